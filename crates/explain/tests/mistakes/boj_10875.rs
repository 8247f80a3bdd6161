//! Each run is a box that is tested against the boxes before it.

use crate::{Abort, Limit, Output, Slips, letters, numbers};

fn run(input: &str, slips: Slips) -> Output {
    let has = |slip| slips.has(slip);
    let numbers = numbers(input);
    let mut runs: Vec<_> = numbers[2..].iter().copied().zip(letters(input)).collect();
    if !has("stops-after-last-turn") {
        runs.push((if has("last-run-too-short") { 1000 } else { 1_000_000_000 }, '.'));
    }
    let total = play(numbers[0] - i64::from(has("edge-is-a-wall")), &runs, slips);
    match () {
        () if has("steps-every-second") && total > 10_000_000 => Err(Abort::Exceeds(Limit::Time)),
        () if has("time-overflows") => Ok(format!("{}\n", total as i32)),
        () if has("extra-output") => Ok(format!("answer: {total}\n")),
        () => Ok(format!("{total}\n")),
    }
}

fn play(limit: i64, runs: &[(i64, char)], slips: Slips) -> i64 {
    let has = |slip| slips.has(slip);
    let (tests_none, tests_across) = (has("no-self-collision"), has("head-on-missed"));
    let (far_end, misses_touch) = (has("head-on-missed.far-end"), has("touching-is-missed"));
    let mut boxes: Vec<[i64; 4]> = Vec::new();
    let (mut x, mut y, mut dx, mut dy, mut total) = (0, 0, 1, 0, 0);
    for &(time, letter) in runs {
        let (wait, is_last) =
            (if has("times-absolute") { time - total } else { time }, letter == '.');
        if is_last && has("stops-after-last-turn.own-start") && !boxes.is_empty() {
            return total;
        }
        let (to_x, to_y) = (x + dx * wait, y + dy * wait);
        let (x1, x2, y1, y2) =
            (to_x.min(x + dx), to_x.max(x + dx), to_y.min(y + dy), to_y.max(y + dy));
        let first = match () {
            () if tests_none || is_last && has("last-run-ignores-body") => boxes.len(),
            () if has("forgets-old-segments") => boxes.len().saturating_sub(4),
            () => 0,
        };
        let mut hits = Vec::new();
        for &[left, right, low, high] in &boxes[first..] {
            let meets = left <= x2 - i64::from(misses_touch && dx != 0)
                && x1 <= right
                && low <= y2
                && y1 <= high;
            if meets && !(tests_across && (left == right) == (dx == 0)) {
                let near = (left - x).max(x - right).max(low - y).max(y - high);
                hits.push(if far_end && dx == 1 { right - x } else { near });
            }
        }
        hits.retain(|&hit| !far_end || hit <= wait);
        if to_x.abs().max(to_y.abs()) > limit {
            hits.retain(|_| !has("far-crossing-first.wall"));
            hits.push(limit + 1 - x * dx - y * dy);
        }
        if let Some(hit) = if has("far-crossing-first") { hits.first() } else { hits.iter().min() }
        {
            return total + hit - i64::from(has("time-off-by-one"));
        }
        boxes.push([x.min(x1), x.max(x2), y.min(y1), y.max(y2)]);
        (x, y, total) = (to_x, to_y, total + wait);
        if !has("never-turns") {
            let is_left = (letter == 'L' || has("turns-one-way")) && !has("turns-one-way.right");
            (dx, dy) = if is_left { (-dy, dx) } else { (dy, -dx) };
        }
    }
    total
}

programs! {
    "boj-10875";
    named {
        extra_output: "extra-output", "WA", "1/0";
        far_crossing_first_and_head_on_missed: "far-crossing-first+head-on-missed", "WA", "1/4/1 L/1 L/2 L/1 L";
        far_crossing_first: "far-crossing-first", "WA", "2/5/1 R/1 R/1 L/1 L/1 L";
        far_crossing_first_wall: "far-crossing-first.wall", "WA", "1/3/1 L/1 L/1 L";
        head_on_missed: "head-on-missed", "WA", "1/4/1 L/1 L/2 L/1 L";
        no_self_collision: "no-self-collision", "WA", "1/3/1 L/1 L/1 L";
        steps_every_second: "steps-every-second", "TLE", "100000000/0";
        stops_after_last_turn: "stops-after-last-turn", "WA", "1/0";
        time_off_by_one: "time-off-by-one", "WA", "1/0";
        time_overflows: "time-overflows", "WA", &format!("100000000/11{}", "/200000000 L".repeat(11));
        times_absolute: "times-absolute", "WA", "1/2/1 L/1 L";
        never_turns: "never-turns", "WA", "1/1/1 L";
        always_turns_left: "turns-one-way", "WA", "1/2/1 L/1 R";
        always_turns_right: "turns-one-way.right", "WA", "1/2/1 L/1 R";
        last_run_ignores_body: "last-run-ignores-body", "WA", "1/3/1 L/1 L/1 L";
        last_run_hits_its_own_start: "stops-after-last-turn.own-start", "WA", "1/1/1 L";
        measures_to_the_far_end: "head-on-missed.far-end", "WA", "1/4/1 L/1 L/2 L/1 L";
    }
    unlisted {
        edge_is_a_wall: "edge-is-a-wall", "WA", "1/0";
        forgets_old_segments: "forgets-old-segments", "WA", "2/5/1 R/1 L/1 L/2 L/2 L";
        last_run_too_short: "last-run-too-short", "WA", "1000/0";
        touching_is_missed: "touching-is-missed", "WA", "2/4/1 R/2 L/1 L/1 L";
    }
}
