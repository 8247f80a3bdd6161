### A title for each symptom and warning, by its id. A mistake's is in its problem's folder. A title also
### stands in a teacher's table, so it says neither "you" nor "my".

heading-extra-output = 답 말고 다른 것도 출력함
heading-crash = 실행 중 에러가 남
heading-undefined-behaviour = 정의되지 않은 동작이 있음
heading-no-output = 답을 내지 않음
heading-out-of-bounds = 배열 범위를 벗어남
heading-shared-state = 이전 게임의 상태가 남음
heading-same-output = 늘 같은 답을 냄
heading-input-not-read = 표준 입력을 읽지 않음
heading-input-misread = 입력의 줄바꿈을 잘못 처리함
heading-output-format = 출력 형식이 다름
heading-never-ends = 프로그램이 끝나지 않음
heading-too-slow = 큰 입력에서 너무 느림
heading-too-much-memory = 큰 입력에서 메모리를 너무 많이 씀
heading-odd-food = LeetCode의 예외적인 먹이에서 틀릴 수 있음
heading-types-not-checked = 타입을 검사하지 못함
heading-sibling-file = 파일이 여러 개임
heading-missing-import = import 문이 빠짐
heading-other-shape = 채점 서버가 받는 형태가 아님
heading-mended = 제출하기 전에 손봐야 함
heading-starter = 아직 이 문제의 풀이가 아님
heading-advice = 이대로는 실행할 수 없음
