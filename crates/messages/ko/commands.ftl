### What a command refuses, or cannot do.

cannot-open-problem = { $name } 파일을 열 수 없습니다(문제를 지정하려면 --problem { $name }처럼 적으세요)
cannot-open = { $name } 파일을 열 수 없습니다
is-a-folder = { $name } 경로는 파일이 아니라 폴더입니다
cannot-write = { $file } 파일을 쓸 수 없습니다
cannot-write-in = { $folder } 폴더에 쓸 수 없습니다
cannot-create = { $file } 경로를 만들 수 없습니다
cannot-create-folder = { $folder } 폴더를 만들 수 없습니다
cannot-list = { $folder } 폴더의 목록을 읽을 수 없습니다
cannot-remove = { $file } 파일을 지울 수 없습니다
cannot-rename = { $file } 파일의 이름을 바꿀 수 없습니다
cannot-catch = Ctrl-C 처리를 설정하지 못했습니다
range-backwards = --from { $from } 값이 --to { $to } 값보다 큽니다
bad-second = 시간은 0 이상 10^18 이하의 정수입니다
source-notebook = { $name } 파일은 노트북인데, 채점 서버에는 코드만 낼 수 있습니다. .py 파일로 내보내거나 코드를 옮겨 적고 그 파일을 지정하세요
source-markdown = { $name } 파일은 Markdown인데, 채점 서버에는 코드만 낼 수 있습니다. ``` 표시 사이의 코드를 my.py나 my.cpp 같은 파일에 옮기고 그 파일을 지정하세요
source-text = { $name } 파일의 언어를 알 수 없습니다. --language 옵션으로 지정하세요({ $names })
source-unknown = 확장자로는 { $name } 파일의 언어를 알 수 없습니다. --language 옵션으로 지정하거나({ $names }), 명령으로 실행하세요: gridtick check { $problem } -- 명령
source-too-large = { $name } 파일은 4 MB가 넘어 풀이로 보기에는 너무 큽니다
bad-time = 1.5처럼 0.001 이상 86400 이하의 초를 적으세요
bad-memory = 256처럼 MB 단위의 정수를 적으세요
bad-choice = 다음 중 하나를 적으세요: { $names }
bad-size = 크기는 20x12처럼 열 수와 행 수로 적으며, 각각 1 이상 2000 이하입니다
bad-cell = 칸은 3,4처럼 수 두 개로 적습니다
bad-play-speed = 속도는 초당 0.1칸 이상 1000칸 이하입니다
bad-picture-speed = 속도는 초당 0.1장면 이상 50장면 이하입니다
instead-of-watch-flag = --watch 옵션을 빼거나 --html 옵션을 쓰세요
instead-of-play = 게임을 하려면 터미널이 필요합니다. 한 게임은 --record 옵션으로 저장할 수 있습니다
instead-of-watch = `gridtick trace` 명령은 같은 장면을 텍스트로 출력합니다
tests-none = { $folder } 안에 .in 파일이나 다른 입력이 없습니다
no-case = 실행할 케이스가 없습니다
no-format = { $problem } 문제의 입력은 JSON이어서 형식으로 나타낼 수 없습니다
gen-needs-folder = 케이스 { $count }개를 쓰려면 폴더가 필요합니다. `-o 폴더` 옵션을 붙이거나 `--count` 옵션을 빼세요
gen-special-file = { $file } 파일이 링크이거나 특수 파일이어서 아무것도 쓰지 않았습니다. 다른 곳으로 옮기세요
gen-other-content = { $file } 파일에 다른 내용이 있어 아무것도 쓰지 않았습니다. 다른 폴더를 지정하거나, 덮어쓰려면 --force 옵션을 붙이세요
pages-foreign = { $folder } 폴더에 gridtick의 페이지가 아닌 { $file } 항목이 있어 페이지를 쓰지 않았습니다. --html 옵션에 새 폴더를 지정하세요
new-unknown = { $name } 파일의 언어를 알 수 없습니다. 확장자는 다음 중 하나여야 합니다: { $endings }
new-exists = { $name } 파일이 이미 있습니다. `new` 명령은 덮어쓰지 않으니 다른 이름을 쓰세요
pack-zip-exists = { $file } 파일이 이미 있습니다. `pack` 명령은 덮어쓰지 않으니 새 zip 파일을 지정하세요
pack-folder-exists = { $folder } 경로가 이미 있습니다. `pack` 명령은 덮어쓰지 않으니 새 폴더나 빈 폴더를 지정하세요
pack-flat = --flat 옵션은 --format hackerrank에서만 씁니다
play-other = { $id } 문제는 직접 해 볼 수 없습니다. 할 수 있는 문제: { $ids }
play-refused = { $problem } 문제는 { $size } 보드에서 할 수 없습니다
play-printed = 대신 게임을 위에 출력했습니다
render-shorter-list = --at 옵션의 목록을 줄이세요
render-smaller = --scale 값이나 --window 값을 줄이거나 장면 수를 줄이세요
render-other-title = --title 값을 바꾸거나 .svg, .html 파일로 만드세요
render-smaller-window = --window 값을 줄이세요
render-list-of = --at 옵션의 목록을 { $most }개 이하로 줄이세요
render-heavy =
    파일이 { $size } MB입니다. { $most } MB가 넘으면 글에 올리기 어렵습니다
    { $advice }
render-part = 일부만(--from { $from } --to { $fits_until }{ $flag }) 그리거나 { $to }{ unit-name }만(--at { $to })
render-events = 새로운 일이 있는 { unit-name }만(--events) 그리거나, { $part } 그리세요
render-draw = { $part } 그리세요
render-columns = --columns 옵션은 .png 파일에서만 씁니다
render-bombs-only = --bombs-only 옵션은 봄버맨에서만 쓰는데, 이 입력은 { $problem } 문제입니다
render-unknown = { $file } 파일의 그림 형식을 알 수 없습니다. 확장자를 .gif, .svg, .png, .html 중에서 고르세요
file-is-folder = 폴더입니다
file-link-loop = 링크가 서로를 가리킵니다
file-in-use = 다른 프로그램에서 열려 있습니다. 닫은 뒤 다시 시도하세요
file-read-only = 읽기 전용입니다
scores-no-home = 홈 폴더가 없습니다
scores-locked = { $file } 파일을 다른 프로그램이 쓰고 있습니다
scores-damaged = { $file } 파일이 손상되었습니다(다른 곳으로 옮기면 새로 시작합니다)
scores-newer = { $file } 파일은 더 새로운 gridtick에서 만든 것입니다(파일은 버전 { $version }, 읽을 수 있는 것은 버전 { $ours })
scores-no-version = { $file }: 없는 버전입니다({ $version })
terminal-none = 표준 출력이 터미널이 아닙니다. { $instead }
terminal-dumb = 이 터미널은 전체 화면을 표시할 수 없습니다(TERM=dumb). { $instead }
terminal-signals = 시그널 처리를 설정하지 못했습니다
terminal-size = 터미널 크기를 알 수 없습니다
terminal-no-keys = 키 입력을 받을 터미널이 없습니다
terminal-keyboard = 키 입력을 읽을 수 없습니다
valid = 올바른 입력입니다
range-past-end = 게임은 { $last }{ unit-name }에 끝나므로 { $second }{ unit-name }의 모습은 없습니다
file-other-kind = 이미 있는 파일이고 { $kind ->
    [gif] GIF가
    [png] PNG가
    [svg] gridtick이 만든 SVG가
    [page] gridtick이 만든 페이지가
    [marks] gridtick의 열만 있는 채점표가
   *[game] 게임 기록이
} 아니어서 덮어쓰지 않습니다. 다른 이름을 쓰세요
system-error = { $kind ->
    [NotFound] 그런 파일이나 폴더가 없습니다
    [PermissionDenied] 권한이 없습니다
    [NotADirectory] 경로 중간에 폴더가 아닌 것이 있습니다
    [IsADirectory] 파일이 아니라 폴더입니다
    [AlreadyExists] 같은 이름이 이미 있습니다
    [StorageFull] 디스크에 남은 공간이 없습니다
   *[other] { $words }
}
source-other-language = gridtick은 { $language } 코드를 직접 빌드하지 않지만, 명령으로 주면 채점합니다: gridtick check { $problem } -- { $command }
source-none = { $folder } 폴더에 소스 파일이 없습니다
source-several = { $folder } 폴더에 프로그램이 여러 개 있습니다. 하나를 지정하세요: { $files }
source-near = { $file } 파일을 읽을 수 없습니다. 비슷한 이름의 파일: { $near }
solution-missing = 채점할 파일도 적으세요: gridtick check { $problem } 파일
problem-found = { $place ->
    [path] 경로를
   *[source] 소스를
} 보고 { $problem } 문제로 채점합니다
problem-ask = { $file } 파일은 어느 문제의 풀이인가요?
problem-prompt = 문제 번호나 이름:
problem-unknown = { $file } 파일이 어느 문제의 풀이인지 알 수 없습니다. 문제를 함께 적으세요: gridtick check 문제 파일
problem-candidates = 후보: { $ids }
run-outside-limits = 이 입력은 문제의 제한을 벗어나므로({ $limit }) 맞는 풀이도 틀릴 수 있습니다.
unit-name = { $unit ->
    [move] 회차
    [step] 단계
   *[second] 초
}
