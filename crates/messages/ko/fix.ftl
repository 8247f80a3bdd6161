### The proven line. No sentence gives the edit away.

fix-changes = { $steps ->
    [1] 한 군데만
   *[other] { $steps }군데만
} 고치면
fix-at-line = { $line }번 줄: { $what }
fix-complete = { $changes } 케이스 { $total }개를 모두 통과합니다.
fix-complete-on-few = { fix-complete } 이 문제는 케이스를 더 만들 수 없어서, 근거는 이 { $total }개뿐입니다.
fix-partial = { $changes } 틀리던 케이스 { $failed }개 중 { $mended }개를 통과하고, 새로 틀리는 케이스는 없습니다. 고칠 곳이 더 남아 있습니다.
fix-show = 고친 내용 보기

## What kind of thing is wrong

fix-comparison = 비교가 잘못되었습니다.
fix-condition = 조건식이 잘못되었습니다.
fix-missing-bound = 조건식에 범위 검사가 하나 빠졌습니다.
fix-constant = 상수가 잘못되었습니다.
fix-arithmetic = 계산식이 잘못되었습니다.
fix-off-by-one = 값이 1만큼 어긋납니다.
fix-name = 다른 변수나 원소를 써야 합니다.
fix-name-in-many-places = 여러 곳에서 같은 변수를 잘못 쓰고 있습니다.
fix-order = 두 값의 자리가 서로 바뀌었습니다.
fix-call = 다른 함수나 메서드를 호출해야 합니다.
fix-flow = 이곳의 실행 흐름이 잘못되었습니다.
fix-extra-statement = 없어야 하는 문장입니다.
fix-misplaced-statement = 이 문장의 위치가 잘못되었습니다.
fix-missing-statement = 이 문장 바로 앞이나 뒤에 필요한 문장이 빠졌습니다.
fix-too-small = 크기나 상한이 너무 작습니다.
fix-unprinted = 이 호출의 결과를 출력하지 않습니다.
fix-text = 출력하는 문구나 형식이 정답과 다릅니다.
fix-misspelt = 이름이나 글자의 철자가 틀렸습니다.
fix-prints = 이 출력도 채점할 때는 답의 일부로 읽힙니다.
fix-shared-rows = 모든 행이 같은 리스트여서, 한 칸을 바꾸면 모든 행이 함께 바뀝니다.
fix-shared-copy = 완전한 복사본이 아니어서, 한쪽을 바꾸면 다른 쪽도 바뀝니다.
fix-strings-compared = 두 문자열의 내용이 아니라 같은 객체인지를 비교합니다.
fix-objects-compared = 두 객체의 값이 아니라 같은 객체인지를 비교합니다.
fix-negative-remainder = 이 언어에서는 음수를 나눈 나머지가 음수입니다.
fix-overflow = 값이 자료형의 범위를 넘습니다.
fix-text-for-number = 수가 필요한 곳에 문자열을 그대로 쓰고 있습니다.
fix-unsynced-input = 이 문장 뒤로는 C++ 스트림과 C 입출력 함수를 섞어 쓸 수 없습니다.
fix-unordered-ends = 두 끝점을 그대로 저장하지만, 나중에는 작은 쪽이 먼저라고 가정합니다.
fix-fall-through = 이 case가 끝난 뒤 다음 case까지 이어서 실행됩니다.
fix-shadowed = 바깥 변수가 아니라 이름이 같은 지역 변수에 값을 넣습니다.
fix-list-for-tuple = 리스트와 튜플은 내용이 같아도 서로 같지 않습니다.
