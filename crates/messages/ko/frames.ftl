### What happens in each second, and what stands on a board.
### $unit is "second", "move" or "step".

time-label = { $unit ->
    [move] { NTH($time) } 이동
    [step] { $time }단계
   *[second] { $time }초
}
time-heading = { $unit ->
    [move] 이동 { $time }
    [step] { $time }단계
   *[second] { $time }초
}

two-clauses = { $first }, { $second }

totals-after-skip = { $unit ->
    [move] 이동 { $skipped }번 건너뜀, { $totals }
    [step] { $skipped }단계 건너뜀, { $totals }
   *[second] { $skipped }초 건너뜀, { $totals }
}

picture-title = 1초씩 보는 게임
picture-partial = 가로 { $cols }칸, 세로 { $rows }칸인 보드의 일부입니다.
picture-skips = { $unit ->
    [move] 새로운 일이 없는 이동은 건너뜁니다.
    [step] 새로운 일이 없는 단계는 건너뜁니다.
   *[second] 새로운 일이 없는 시간은 건너뜁니다.
}
map-heading = 머리가 지나온 길
map-scale = { $cells }칸
