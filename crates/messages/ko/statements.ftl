### What `describe` prints around a problem's `statement`. That has paragraphs, `## ` headings, `- ` lists
### and `code`, and each of its arguments is one of the judge's limits, worded as `range`.

range = { $least } 이상 { $most } 이하
resources = 입력 하나에 시간 제한은 { $seconds }초, 메모리 제한은 { $memory } MB입니다.
resources-judges = { resources } 채점 서버의 제한과 같습니다.
resources-ours = { resources } 채점 서버의 제한이 알려져 있지 않아 gridtick이 정한 값입니다.
credit = 이 문제의 출처는 { $source }입니다. 설명과 그림은 gridtick이 새로 만들었습니다.

describe-hint = `gridtick describe 문제` 명령으로 문제 설명을 봅니다. 번호만 적어도 됩니다.
describe-input = 입력:
describe-output = 출력:
describe-source = 출처
describe-storyboard = { $unit ->
    [move] 처음 모습과, 이벤트가 일어난 이동 직후의 모습입니다.
    [step] 처음 모습과, 이벤트가 일어난 단계 직후의 모습입니다.
   *[second] 처음 모습과, 이벤트가 일어난 직후의 모습입니다.
}
describe-event = { $time }: { $caption }
