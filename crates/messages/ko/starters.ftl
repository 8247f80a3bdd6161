### The starters' comments. In a starter, `{starter-NAME}` stands for the message of that id.
### Each is one line that ends in an ASCII character: a compiler that takes the file for a two-byte
### encoding could otherwise swallow the line end. Names from the code are not translated.

starter-statement = 문제 보기: gridtick describe { $problem }

## leetcode-353

starter-called = LeetCode에서처럼 채점 서버가 입력을 읽고 이 코드를 호출합니다.
starter-food = 먹이의 위치는 행, 열 순서이며 0부터 셉니다.
starter-direction = direction은 "U", "D", "L", "R" 중 하나입니다.
starter-todo-score = TODO: 이번 이동 뒤의 점수를 반환하세요. 게임이 끝나면 -1을 반환하세요.

## boj-3190

starter-apple = 사과의 위치는 행, 열 순서이며 1부터 셉니다.
starter-side-l-d = side가 L이면 좌회전, D이면 우회전입니다.
starter-second-and-side = 방향 전환은 시간(그 초가 끝난 뒤)과 방향(L 또는 D)의 쌍입니다.
starter-seconds-and-sides = i번째 방향 전환은 seconds[i]초가 끝난 뒤에 일어나며, sides[i]는 L 또는 D입니다.
starter-todo-end = TODO: 게임이 몇 초에 끝나는지 반환하세요.

## boj-10875

starter-reach = reach는 문제의 L입니다.
starter-wait = 직전 방향 전환부터 흐른 시간(초)입니다.
starter-side-l-r = side가 L이면 좌회전, R이면 우회전입니다.
starter-wait-and-side = 방향 전환은 직전 방향 전환부터 흐른 시간(초)과 방향(L 또는 R)의 쌍입니다.
starter-waits-and-sides = i번째 방향 전환은 직전 방향 전환의 waits[i]초 뒤에 일어나며, sides[i]는 L 또는 R입니다.
starter-todo-death = TODO: 뱀이 몇 초에 죽는지 반환하세요.

## bomberman

starter-grid = 각 행에서 '.'은 빈칸, 'O'는 폭탄입니다.
starter-columns = 열의 수이며, 각 행의 길이와 같습니다.
starter-todo-rows = TODO: n초가 끝난 뒤의 격자를 행의 목록으로 반환하세요.
