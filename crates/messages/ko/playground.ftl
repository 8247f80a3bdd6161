### The playground in `web/`.

web-title = 내 코드가 왜 틀렸는지 확인하기
web-solve = 문제 풀기
web-see = 입력 보기
web-play = 게임
web-play-snake = 뱀 게임
web-theme = 밝은 화면과 어두운 화면 전환
web-problem = 문제
web-input = 입력
web-output = 출력
web-result = 결과
web-cancel = 취소
web-replace = 바꾸기
web-close = 닫기
web-failed = 작업에 실패했습니다: { $reason }

## The first screen

web-headline = 예제는 맞는데 “틀렸습니다”?
web-headline-answer = 이유를 찾아 드립니다.
web-lead = 격자 시뮬레이션 문제 14개의 Python 풀이를 채점합니다. 가장 작은 반례와 처음 어긋나는 순간, 고칠 줄까지 알려 드립니다.
web-try-example = 틀린 예시 채점하기
web-paste-yours = 내 코드 붙여 넣기
web-private = 가입도 설치도 필요 없습니다. 코드는 이 브라우저 밖으로 나가지 않습니다.
web-choose-problem = 문제 고르기
web-more = 다른 기능
web-see-summary = 입력을 붙여 넣으면 정답과 함께 매초의 모습을 리플레이로 보여 줍니다.
web-play-summary = 직접 해 보며 규칙을 익히고, 끝난 게임을 입력으로 열어 보세요.
web-footer = C, C++, Java를 비롯한 다른 9개 언어는 `gridtick check` 명령으로 채점하세요. gridtick은 LeetCode, 백준, HackerRank와 관련이 없습니다.

## Files and links

web-open-file = 파일 열기
web-download = 코드 내려받기
web-copy-link = 링크 복사
web-copy-yourself = 브라우저가 자동 복사를 허용하지 않습니다. 아래 내용을 직접 복사하세요.
web-code-link-copied = 링크를 복사했습니다. 링크가 있는 사람은 누구나 이 코드를 볼 수 있습니다.
web-input-link-copied = 이 입력을 여는 링크를 복사했습니다.
web-link-too-large = 입력이 1 MB를 넘어서 링크에 담을 수 없습니다.
web-damaged-link = 링크가 손상되었거나 너무 커서 읽을 수 없습니다. 복사할 때 뒷부분이 잘렸을 수 있습니다.
web-file-too-large = { $name } 파일은 1 MB를 넘어서 여기서는 열 수 없습니다.
web-file-not-text = { $name } 파일은 텍스트로 읽을 수 없습니다.
web-file-notebook = { $name } 파일은 노트북입니다. .py 파일로 내보내거나 코드만 붙여 넣으세요.

## The code

web-statement = 문제
web-code = 코드
web-your-code = Python 코드입니다. Tab 키는 들여쓰기입니다. 편집기에서 나가려면 Esc 키를 누른 뒤 Tab 키를 누르세요.
web-keys = Ctrl+Enter 채점 · Esc 다음 Tab 편집기에서 나가기
web-starter = 시작 코드로 되돌리기
web-ask-starter = 내 코드를 시작 코드로 바꾸시겠습니까?
web-ask-file = 내 코드를 { $name } 파일의 내용으로 바꾸시겠습니까?
web-ask-keep = { $problem } 문제에 저장해 둔 코드가 있습니다. 이 코드로 바꾸시겠습니까?
web-example-notice = 예시 코드입니다. 여기서 고친 내용은 내 코드로 저장되지 않습니다.
web-link-notice = 링크로 받은 코드입니다. 실행이나 채점을 눌러야만 실행되며, 내 코드로 저장되지 않습니다.
web-keep = 내 코드로 저장
web-replaced = 이전 코드를 바꿨습니다.
web-undo = 되돌리기
web-back-to-own = 내 코드 열기
web-conflict = 다른 탭에서 이 문제의 코드를 저장해서, 지금 이 코드는 저장되지 않고 있습니다. 남길 코드를 고르세요.
web-unreadable = 이 버전의 사이트가 읽을 수 없는 코드가 이 문제에 저장되어 있습니다. 그 코드를 지우지 않으려고 지금 이 코드는 저장하지 않고 있습니다.
web-no-storage = 이 브라우저에 코드가 저장되지 않고 있습니다. 페이지를 떠나기 전에 코드를 내려받으세요.
web-save-this = 이 코드로 덮어쓰기
web-load-other = 다른 탭의 코드 불러오기
web-other-language = { $language } 코드로 보입니다. 브라우저에서는 Python만 실행됩니다. 내 컴퓨터에서 gridtick 명령으로 채점하세요: `gridtick check { $problem } { $file }`

## Running it

web-run = 실행
web-check = 채점
web-stop = 중지
web-run-input = 실행할 입력
web-no-result = 아직 결과가 없습니다
web-check-hint = 채점을 누르면 여러 케이스로 코드를 검사합니다. 틀린 케이스가 있으면 가장 작은 반례와 원인을 찾습니다.
web-run-hint = 실행을 누르면 입력 하나로 코드를 실행하고, 출력한 내용을 모두 보여 줍니다.
web-python-only = 여기서는 Python만 실행됩니다. 다른 언어는 `gridtick check` 명령으로 채점하세요.
web-working = 진행 중
web-downloading = Python 내려받는 중: { $done } / { $total } MB
web-starting = Python 시작 중
web-running-cases = 케이스 실행 중: { $done } / { $total }
web-shrinking = 더 작은 반례를 찾는 중: 현재 { $bytes }바이트
web-confirming = 제한 시간을 모두 주고 다시 확인하는 중
web-diagnosing = 원인을 찾는 중
web-searching = 코드를 조금씩 바꿔 가며 실행해 보는 중
web-stopped = 결과가 나오기 전에 중지했습니다.
web-python-failed = Python을 실행하지 못해 채점하지 못했습니다. ({ $reason })
web-go-to-line = { $line }번 줄로 이동
web-run-on-this = 이 입력으로 실행
web-see-this = 이 입력 보기
web-save-json = JSON으로 저장
web-times = 여기의 시간과 메모리는 브라우저에서 잰 값이라 채점 서버와 다릅니다. 브라우저의 Python은 채점 서버보다 느립니다.

## An input

web-paste-input = 여기에 입력을 붙여 넣거나 파일을 끌어다 놓으세요.
web-any-problem = 문제 자동 인식
web-see-hint = 문제 페이지나 게시글에서 복사한 입력을 그대로 붙여 넣으세요. 어느 문제의 입력인지는 자동으로 알아냅니다. 예제로 시작할 수도 있습니다.
web-input-error = { $line }번 줄 { NTH($column) } 글자에서 입력을 읽을 수 없습니다
web-answer = 정답
web-replay-cut = { $unit ->
    [move] 게임이 너무 길어서 리플레이는 { NTH($time) } 이동까지만 보여 줍니다.
    [step] 게임이 너무 길어서 리플레이는 { $time }단계까지만 보여 줍니다.
   *[second] 게임이 너무 길어서 리플레이는 { $time }초까지만 보여 줍니다.
}
web-save-game = { $format } 저장
web-save-frame = 이 장면 { $format } 저장
web-drawing = 그림을 그리는 중입니다…
web-drawn = 그림을 저장했습니다.

## The game

web-rules = 규칙
web-board = 보드
web-board-size = { $count } × { $count }
web-speed = 속도
web-moves-a-second = 초당 { $count }칸
web-score = 점수
web-best = 최고 점수
web-pause = 일시 정지
web-restart = 다시 시작
web-play-keys = 방향키나 W A S D 키로 조종합니다. Space 키는 일시 정지, R 키는 다시 시작입니다.
web-play-start = 화면을 밀거나 방향키를 누르세요
web-won = 이겼습니다!
web-lost = 게임 오버
web-play-again = 다시 하기
web-open-game = 입력으로 열기
web-download-failed = 필요한 파일을 내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요.
web-retry = 다시 시도
web-stale = 코드를 고치기 전의 결과입니다. 다시 채점하세요.
web-paste-here = 여기에 Python 코드를 붙여 넣으세요.
web-which-problem = 어느 문제의 풀이인가요?
web-other-problem = { $problem } 문제의 풀이로 보입니다.
web-check-as = { $problem } 문제로 채점
web-unknown-problem = `{ $id }` 문제는 여기에 없습니다.
web-choose-advice = 문제를 잘못 알아본 것 같다면 메뉴에서 직접 고르세요.
