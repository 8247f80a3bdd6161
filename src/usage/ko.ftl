### `--help`, and mistakes in the arguments. The English is in the doc comments, and in clap.

clap-usage = 사용법:
clap-commands = 명령:
clap-arguments = 인자:
clap-options = 옵션:
clap-explaining = 틀린 이유 찾기:
clap-examples = 예:
clap-help-command = 이 도움말이나 명령별 도움말 보기
clap-long-help = 도움말 보기(요약은 -h)
clap-short-help = 도움말 보기(자세히는 --help)
clap-help = 도움말 보기
clap-version = 버전 보기
clap-default = { $help } [기본값: { $value }]
clap-values = { $help } [가능한 값: { $values }]
clap-no-command = `{ $name }` 명령은 없습니다
clap-unknown = 알 수 없는 인자입니다: { $argument }
clap-missing = 필요한 인자가 빠졌습니다: { $argument }
clap-conflict = 함께 쓸 수 없는 인자입니다: { $argument }, { $other }
clap-no-value = { $argument } 옵션에 값이 빠졌습니다
clap-bad-value = { $argument }에는 `{ $value }` 값을 쓸 수 없습니다. { $why }
clap-not-allowed = 허용하는 값인지 확인하세요
clap-near = 비슷한 이름: { $near }
clap-more = 사용법은 --help 옵션으로 볼 수 있습니다.

help-gridtick = 격자 시뮬레이션 풀이를 채점하고, 왜 틀렸는지 알려 줍니다
help-gridtick-after =
    예:
      gridtick check BOJ_3190.java   풀이 채점하기
      gridtick describe 3190         문제 읽기
      gridtick watch input.txt       게임을 1초씩 보기

help-any-locale = 결과, 문제 설명, 그림에 쓸 언어 [기본값: $GRIDTICK_LOCALE, 터미널에서는 시스템 언어]
help-any-problem = 문제 이름이나 번호, 또는 ./mine 같은 문제 폴더
help-any-solution = 소스 파일
help-any-command = 소스 파일 대신 실행할 명령과 그 인자
help-any-file = 입력 파일. 생략하거나 `-`이면 표준 입력
help-any-json = JSON 객체 하나로 출력
help-any-ascii = ASCII 문자로만 그리기
help-any-at = 5 또는 1,3,5,7처럼 지정한 시각만. 0은 처음 모습
help-any-from = A초부터
help-any-to = B초까지
help-any-window = 가로 W칸, 세로 H칸까지만 표시
help-any-centre = 게임을 따라가지 않고 이 칸을 가운데에 고정
help-any-seed = 케이스를 만드는 시드. 같은 시드는 어디서나 같은 케이스를 만듭니다
help-any-cases = 기본 케이스 대신 N개를 만들어 채점
help-any-tests = 이 파일이나 폴더, zip에 든 입력을 먼저 실행
help-any-time-limit = 케이스 하나의 시간 제한. 문제의 제한과 언어별 추가 시간 대신 씁니다
help-any-memory-limit = 메모리 제한. 문제의 제한과 언어별 추가 메모리 대신 씁니다
help-any-language = 확장자로 알 수 없을 때 쓸 언어
help-any-compiler = 컴파일러나 인터프리터. 옵션도 함께 적을 수 있습니다
help-any-sanitize = C, C++, Rust에서 잘못된 인덱스와 오버플로 잡아내기
help-any-jobs = 동시에 실행할 개수 [기본값: 코어 수]
help-any-shrink-time = 반례를 줄이는 데 쓸 시간
help-any-no-shrink = 반례를 줄이지 않고, 원인도 찾지 않기
help-any-show-fix = 고칠 줄뿐 아니라 고친 내용도 보기
help-any-search-time = 고칠 곳을 찾는 데 쓸 작업량(코어 두 개 기준의 초). 0이면 찾지 않습니다 [기본값: 6]

help-check =
    풀이를 채점하고 틀린 이유 찾기

    완전한 프로그램, LeetCode 형식의 클래스, HackerRank 형식의 함수를 모두 받습니다. 언어는 Python, C, C++, Java, Kotlin, JavaScript, TypeScript, Go, C#, Rust입니다. 틀리면 가장 작은 반례를 보여 주고, 조금만 고쳐서 통과하는 경우에는 고칠 줄도 알려 줍니다. 샌드박스가 아니므로 풀이는 사용자와 같은 권한으로 실행됩니다.
help-check-problem = 문제 이름이나 번호, 또는 ./mine 같은 문제 폴더. 생략하면 파일의 경로와 내용에서 찾습니다
help-check-solution = 소스 파일, 또는 그 파일이 든 폴더
help-check-save = 반례를 DIR 폴더에 저장. --tests 옵션으로 다시 읽을 수 있습니다
help-check-watch = 틀리기 시작하는 순간을 전체 화면으로 보기
help-check-html = 결과와 리플레이를 웹 페이지 하나로 저장

help-run =
    입력 하나나 예제로 풀이 실행하기

    `check` 명령과 같은 방법으로 빌드하므로 클래스나 함수만 있는 파일도 실행됩니다. 디버깅 출력과 답을 정답과 함께 보여 주고, 답이 다르면 종료 코드는 1입니다.
help-run-file = 입력 파일 [기본값: 파이프로 받은 내용, 없으면 예제]
help-run-input = 입력 내용. 한 줄로 적어도 됩니다

help-submission =
    제출할 코드 출력하기

    `check` 명령은 Java의 패키지 선언, 특수 공백, 빠진 import처럼 채점 서버가 받지 않는 것도 받아 줍니다. 이 명령은 그런 곳을 손본 코드를 출력하고 무엇을 바꿨는지 알려 줍니다. 빌드만 하고 채점은 하지 않습니다.

help-grade =
    한 반의 제출물을 한꺼번에 채점하기

    내려받은 zip이나 폴더를 그대로 주면 됩니다. 학생마다 한 줄씩 결과가 나오고, 같은 실수를 한 학생끼리 묶어 보여 줍니다. Linux에서는 풀이가 자기 파일과 임시 폴더에만 접근할 수 있고 네트워크도 쓸 수 없습니다. 다른 운영체제에서는 실행하기 전에 묻습니다.
help-grade-paths = 제출물이 든 zip, 폴더 또는 소스 파일
help-grade-roster = 학생 명단(CSV). 미제출자를 포함해 명단 순서대로 정리합니다
help-grade-csv = 스프레드시트용 채점표 저장
help-grade-html = 전체 목록과 학생별 결과 페이지 저장
help-grade-no-shrink = 점수만 내고 원인은 찾지 않기
help-grade-allow-read = 개발 도구에 필요할 때, 모든 풀이가 이 경로도 읽게 허용
help-grade-unconfined = 풀이를 격리하지 않고 실행

help-describe = 문제 목록이나 문제 설명 보기
help-describe-problem = 규칙, 입출력 형식, 제한, 예제를 볼 문제
help-describe-markdown = 문제 설명을 Markdown으로 출력
help-describe-format = 입력 형식을 format.txt의 문법으로 출력

help-new =
    입력을 읽는 부분까지 짜 놓은 시작 코드 만들기

    언어는 확장자로 정합니다(py, c, cpp, java, kt, js, ts, go, cs, rs). 이미 있는 파일은 덮어쓰지 않습니다.
help-new-file = 만들 파일

help-solve = 입력의 정답 출력하기
help-solve-problem = 문제. 생략하면 입력을 보고 알아냅니다
help-solve-json = 문제, 정답, 게임이 끝난 이유를 JSON 객체 하나로 출력

help-trace = 게임의 매초를 텍스트나 JSON으로 출력하기
help-trace-problem = { help-solve-problem }
help-trace-json = 보드 전체를 1초에 하나씩 JSON 객체로 출력
help-trace-bare = 직접 찍어 본 출력과 비교할 수 있게 칸만 출력

help-watch = 게임을 전체 화면에서 앞뒤로 넘겨 보기
help-watch-problem = { help-solve-problem }
help-watch-at = 처음 대신 T초에서 시작
help-watch-after =
    조작법은 화면에 나옵니다. q 키로 끝냅니다.

    예:
      gridtick watch input.txt
      gridtick watch input.txt --at 40

help-render = 게임을 GIF, SVG, PNG나 웹 페이지로 그리기
help-render-problem = { help-solve-problem }
help-render-output = 만들 파일. 형식은 확장자로 정합니다(.gif, .svg, .png, .html)
help-render-events = 새로운 일이 없는 시간은 건너뛰기
help-render-columns = PNG 한 줄에 놓을 장면 수 [기본값: 들어가는 만큼]
help-render-bombs-only = 봄버맨에서 남은 시간과 폭발은 빼고, 정답처럼 폭탄만 그리기
help-render-title = 보드 위에 넣을 제목
help-render-theme = 색 [기본값: light, 웹 페이지는 브라우저 설정]
help-render-speed = 초당 장면 수(0.1~50) [기본값: 게임 길이에 따라 1~20]
help-render-scale = GIF나 PNG를 N배로 그리기 [기본값: 1, 크지 않은 PNG는 2]

help-play = 문제의 규칙대로 뱀 게임 하기
help-play-problem = 규칙을 따를 문제 [기본값: leetcode-353]
help-play-named = 규칙을 따를 문제. --problem 옵션과 같습니다
help-play-size = 보드의 가로와 세로(각각 2~100) [기본값: 창에 맞는 크기]
help-play-speed = 초당 이동 횟수
help-play-seed = 게임마다 먹이를 같은 자리에 놓기
help-play-record = 마지막 게임을 solve, watch, render 명령이 읽는 입력으로 저장
help-play-after =
    leetcode-353과 boj-3190을 할 수 있습니다.
    방향키나 WASD, hjkl로 조종합니다. 스페이스는 일시 정지, r은 다시 시작, q는 종료입니다.

    예:
      gridtick play
      gridtick play 3190 --size 10x10 --speed 5 --record game.txt

help-gen = 테스트 케이스 만들기
help-gen-count = 만들 케이스 수 [기본값: `check` 명령이 쓰는 케이스 전부]
help-gen-output = 케이스마다 .in 파일과 .out 파일을 저장할 폴더
help-gen-force = 이름이 같고 내용이 다른 파일도 덮어쓰기

help-validate =
    입력이 문제의 형식과 제한에 맞는지 검사하기

    어긋나는 곳을 위치와 함께 모두 보여 줍니다. 하나라도 있으면 종료 코드는 1입니다.
help-validate-files = 입력 파일. `-`이면 표준 입력

help-pack =
    직접 운영하는 채점 서버에 올릴 문제 패키지 만들기

    시드가 같으면 똑같은 파일이 나옵니다. 이미 있는 파일은 덮어쓰지 않습니다.
help-pack-problem = 패키지로 만들 문제
help-pack-format = 패키지 형식
help-pack-output = 새 폴더나 빈 폴더. hackerrank 형식이면 새 zip 파일
help-pack-flat = hackerrank 형식에서, 업로드 양식에 맞게 폴더 없이 압축
help-pack-seed = 케이스를 만드는 시드. 시드를 아는 사람은 같은 케이스를 만들 수 있습니다
help-pack-count = 예제와 고정 케이스 외에 만들 케이스 수 [기본값: `gen` 명령과 같음]

help-completions = 셸 자동 완성 스크립트 출력하기
help-completions-shell = 스크립트를 읽을 셸
help-man = 모든 명령을 다루는 man 페이지 출력하기(영어)
