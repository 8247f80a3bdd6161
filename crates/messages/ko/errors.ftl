### Errors of the command.

cannot-read = { $file } 파일을 읽을 수 없습니다
too-large = { $file } 파일이 너무 큽니다({ $megabytes } MB 초과)
zip-too-large = 압축을 풀면 { $megabytes } MB나 파일 { $files }개를 넘습니다
zip-unreadable = 손상되었거나, 암호가 걸려 있거나, 링크가 들어 있습니다. 직접 압축을 풀어 주세요
