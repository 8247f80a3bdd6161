### What keeps a solution from being run, or a picture from being made.

picture-long-list = { $count }장면은 너무 많습니다. 이 형식의 파일에는 { $most }장면까지 담을 수 있습니다
picture-too-large = { $width }×{ $height } 픽셀은 너무 커서 그릴 수 없습니다
picture-no-glyph = GIF와 PNG에 쓰는 글꼴에 없는 글자입니다: { $letter }
picture-not-a-font = 추가한 글꼴이 TrueType이나 OpenType 파일이 아닙니다
picture-cut-short = 그림을 끝까지 쓰지 못했습니다
setup-not-compiled = 풀이가 컴파일되지 않습니다
setup-cannot = { $doing } 못했습니다: { $reason }
doing-write = 임시 폴더에 쓰지
doing-copy = 명령에 적힌 파일을 복사하지
doing-run = { $program } 프로그램을 실행하지
doing-read = { $folder } 폴더를 읽지
doing-scratch = { $folder } 안에 임시 폴더를 만들지
doing-trace = 추적 도구를 실행하지
setup-empty-command = 명령이 비어 있습니다
setup-no-command = `{ $name }` 명령이 없습니다
setup-not-on-path = `{ $name }` 명령은 PATH에 없습니다. ./{ $name }처럼 적어 보세요
setup-not-executable = { $name } 파일은 실행 파일이 아닙니다. 소스 파일을 채점하려면 `--` 없이 적으세요
setup-large-copy = 명령은 임시 폴더에서 실행하며 명령에 적힌 파일을 그곳에 복사하는데, { $file } 항목은 너무 큽니다(모두 합쳐 { $most_megabytes } MB, 파일 { $most_files }개까지). 절대 경로로 적으세요
remedy-sortedcontainers = `apt install python3-sortedcontainers` 명령이나 pip로 설치하세요
remedy-gods = 대신 슬라이스나 맵, `container/list` 패키지를 쓰세요
remedy-lodash = 소스 파일이 있는 폴더에서 `npm install lodash` 명령으로 설치하세요
remedy-npm = 소스 파일이 있는 폴더에서 `npm install` 뒤에 패키지 이름을 적어 설치하세요
setup-lacks-library = 컴파일러의 라이브러리를 찾지 못해 실행되지 않습니다: { $line }
setup-refused = 격리 환경에서 막힌 동작 때문에 멈췄습니다({ $line }). 코드를 읽어 보고 믿을 수 있다면 --unconfined 옵션으로 채점하세요
setup-over-limit = 제한을 넘깁니다({ $limit })
setup-prints-nothing = 아무것도 출력하지 않습니다
setup-exit-code = 종료 코드 { $code }번으로 끝납니다
setup-crashes = 비정상 종료됩니다
setup-cannot-write = { $folder } 폴더에 쓸 수 없습니다: { $reason }. { $variable } 환경 변수로 다른 폴더를 지정하세요
setup-cannot-execute = { $folder } 폴더에서는 프로그램을 실행할 수 없습니다. { $variable } 환경 변수로 다른 폴더를 지정하세요
setup-missing-package = { $name } 패키지가 LeetCode에는 있지만 이 컴퓨터에는 없어 채점하지 못했습니다. { $remedy }
setup-no-tool = `{ $names }` 명령이 PATH에 없습니다. --compiler 옵션으로 지정하거나 다음을 설치하세요: { $install }
setup-no-chosen-tool = { $chooser }에 적힌 `{ $chosen }` 명령이 없습니다. 이름을 바로잡거나 다음을 설치하세요: { $install }
setup-broken-tool =
    { $program } 프로그램이 동작하지 않습니다.
    { $output }
install-c = C 컴파일러(`apt install gcc`, `xcode-select --install`, Windows에서는 MinGW-w64)
install-cpp = C++ 컴파일러(`apt install g++`, `xcode-select --install`, Windows에서는 MinGW-w64)
install-csharp = .NET SDK(`brew install dotnet`) 또는 Mono(`apt install mono-mcs`)
install-go = Go(`apt install golang-go`, `brew install go`, `winget install GoLang.Go`)
install-node = Node.js(`apt install nodejs`, `brew install node`, `winget install OpenJS.NodeJS`)
install-java = JDK(`apt install default-jdk`, `brew install --cask temurin`, `winget install Microsoft.OpenJDK.21`)
install-kotlin = Kotlin 컴파일러(`sdk install kotlin`, `brew install kotlin`)
install-python = Python 3(`apt install python3`, `brew install python`, Windows에서는 python.org)
install-rust = Rust(rustup 또는 `apt install rustc`)
install-typescript = TypeScript(`npm install -g typescript`) 또는 Node.js 22.13 이상
setup-no-mono = `mono` 명령이 PATH에 없습니다. 다음을 설치하세요: { $install }
setup-no-sdk = `dotnet`에 SDK가 없습니다. `--compiler mcs` 옵션을 쓰거나 다음을 설치하세요: { $install }
setup-no-java = `java` 명령이 PATH에 없습니다. 다음을 설치하세요: { $install }
setup-java-folder = Java가 임시 폴더를 쓸 수 없습니다: { $error }
setup-old-python = { $program } 프로그램은 Python { $major }.{ $minor }인데 gridtick에는 3.7 이상이 필요합니다. --compiler 옵션으로 새 버전을 지정하거나, 완전한 프로그램이라면 명령으로 실행하세요: gridtick check 문제 -- { $command } 파일
setup-no-tsc = `tsc` 명령이 PATH에 없고, 이 Node.js만으로는 파일을 실행할 수 없습니다: { $cause }. `npm install -g typescript` 명령으로 TypeScript를 설치하세요
no-main-method = 파일에 `main` 메서드가 없습니다.
no-main-function = 파일에 `main` 함수가 없습니다.
setup-or = ` 또는 `
setup-install =
    { $cause }
    다음을 설치하세요: { $install }
setup-trivial =
    이 컴퓨터에서는 아주 간단한 { $language } 프로그램도 { $verb ->
        [compile] 컴파일되지
       *[run] 실행되지
    } 않아 채점하지 못했습니다. 개발 도구를 고치거나 --compiler 옵션으로 다른 것을 지정하세요. 원인:
    { $cause }
picture-too-long = { $from }{ unit-name }부터 { $to }{ unit-name }까지는 너무 깁니다. 이 형식의 파일에는 { $most }장면까지 담을 수 있습니다
