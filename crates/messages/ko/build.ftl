## Why a file does not compile or start

calls-do-not-fit-class = 채점 서버의 호출이 이 클래스와 맞지 않습니다. 채점 서버는 `{ $constructor }`, `{ $call }` 순서로 호출합니다. 이름, 매개변수, 반환값이 맞는지, public인지 확인하세요.
calls-do-not-fit-function = 채점 서버의 호출이 이 함수와 맞지 않습니다. 채점 서버는 `{ $call }` 형태로 호출하고 격자의 행들을 돌려받습니다. 매개변수와 반환값을 확인하세요.
in-the-call = 채점 서버가 호출하는 곳: { $messages }
compiler-stopped = 시간이나 메모리를 너무 많이 써서 컴파일러를 중단했습니다.
code-fence = { $line }번 줄에 백틱 세 개가 있습니다. 코드를 복사해 온 페이지에서 딸려 온 것입니다. 그런 줄 사이에 있는 코드만 남기세요.
unclosed-brace = 닫는 중괄호가 빠졌습니다. { $line }번 줄에서 연 중괄호가 파일 끝까지 닫히지 않으니, 그 블록 안을 살펴보세요.
python-2 = Python 2 코드인데 Python 3로 실행되었습니다. `raw_input()`은 `input()`으로, `print x`는 `print(x)`로, `xrange`는 `range`로, 정수끼리의 `/`는 `//`로 바꾸세요. 완전한 프로그램이라면 그대로 실행할 수도 있습니다. 명령의 맨 끝에 `-- python2`와 파일 이름을 차례로 적으세요.
visual-studio-only = `{ $name }` 기능은 Visual Studio 전용이라 채점 서버에서도 컴파일되지 않습니다. 그런 헤더는 지우고, `scanf_s` 대신 `scanf`, `__int64` 대신 `long long`처럼 표준 이름을 쓰세요.
old-toolchain = 이 컴퓨터의 { $language } 도구가 채점 서버보다 오래된 것 같습니다. `{ $feature }` 기능이 없습니다. 새 버전을 설치하고, 그것이 PATH에서 첫 번째가 아니라면 --compiler 옵션으로 지정하세요.
old-mono = Mono는 채점 서버의 .NET보다 오래되어 `{ $feature }` 기능이 없습니다. .NET SDK를 설치하고 `--compiler dotnet` 옵션을 붙이세요.
needs-gcc = 채점 서버의 컴파일러는 이 컴퓨터의 것과 다릅니다. 이 코드는 GCC에서는 컴파일되지만 Clang에서는 되지 않습니다. --compiler 옵션으로 GCC를 지정하거나 표준 C++만 쓰세요. 예를 들어 크기가 변수인 배열은 `vector`로 바꾸면 됩니다.
toolchain-older = 이 컴퓨터의 { $language } 버전은 { $ours }이며 { $judge }의 버전보다 낮습니다. 코드에 문제가 없다면 새 버전을 설치하고 --compiler 옵션으로 지정하세요.
toolchain-clang = 이 컴퓨터의 컴파일러는 Clang이고, 채점 서버는 GCC나 그 라이브러리를 씁니다. 채점 서버에서는 되는 코드라면 --compiler 옵션으로 GCC를 지정하세요. `brew install gcc`로 설치하면 `g++-15` 같은 이름이 생깁니다.
toolchain-mono = 이 컴퓨터의 컴파일러는 Mono이며 채점 서버의 .NET보다 오래되었습니다. 코드에 문제가 없다면 .NET SDK를 설치하고 `--compiler dotnet` 옵션을 붙이세요.
missing-package = `{ $name }` 패키지가 설치되어 있지 않고, 소스 파일과 같은 폴더에도 없습니다. 철자를 확인하세요. 채점 서버에는 표준 라이브러리 말고는 거의 없으므로 쓰지 않는 편이 좋습니다.

## What an accepted file used, and the judge does not have

sibling-file = 같은 폴더에 있는 `{ $name }` 파일을 사용합니다. 채점 서버에는 파일을 하나만 낼 수 있으니, 제출하기 전에 그 코드를 옮겨 넣거나 지우세요.
not-a-program = { $judge }에는 완전한 프로그램을 제출해야 하는데, 이 파일에는 함수만 있습니다. 입력을 읽고 함수를 호출해 결과를 출력하는 코드를 추가하세요.
not-a-class = { $judge }에는 다른 클래스나 네임스페이스로 감싸지 않은 클래스만 제출할 수 있습니다. 제출하기 전에 그 형태로 고치세요.
headline-mended = { $headline } (아래와 같이 손본 코드 기준)
headline-other-files = { $headline } (단, 제출할 수 있는 파일은 하나뿐)
headline-not-a-program = { $headline } (단, 제출은 완전한 프로그램만 가능)
headline-not-a-class = { $headline } (단, 제출은 클래스만 가능)
submission-heading = 제출하기 전에
submission-mended = 코드를 조금 손본 뒤 채점했습니다. 원래 파일 대신 손본 코드를 제출하세요. { $mends }
submission-command = 제출할 코드는 다음 명령으로 출력합니다.
submission-text = 제출할 코드
mend-odd-spaces = 눈에 보이지 않는 특수 공백 문자를 바꿨습니다.
mend-editor-marks = 편집기가 표시한 제출 영역만 남겼습니다.
mend-coding-line = 인코딩을 지정하는 주석을 지웠습니다.
mend-package = 패키지 이름을 지웠습니다.
mend-main-class = 프로그램이 `{ $name }` 클래스에서 시작하도록 바꿨습니다.
mend-not-public = `{ $name }` 앞의 public을 지웠습니다.
mend-import = 빠져 있던 `{ $statement }` 구문을 넣었습니다.
mend-demo = { $line }번 줄에서 시작하는 테스트용 코드를 뺐습니다.
