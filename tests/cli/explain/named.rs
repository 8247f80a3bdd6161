//! Known mistakes in real programs: each shrinks to the size given here, and gets the names in its
//! file's name and no others. `crates/explain/tests/mistakes` has every mistake, without a compiler.

use super::*;

/// Without these, a time-out alone would take half a minute.
const SHORT_TIME: [&str; 2] = ["--time-limit", "1"];

fn assert_named(solution: &str, verdict: &str, smallest: &str) {
    let steps = solution.contains("steps-every-second.py");
    let options = [&["--json"][..], if steps { &SHORT_TIME[..] } else { &[] }].concat();
    let Some(mut command) = check_command(&format!("mistakes/{solution}"), &options) else {
        return;
    };
    let report = failure(&run(&mut command, ""));
    let named: BTreeSet<_> =
        ["mistake", "also"].iter().filter_map(|key| report[key]["id"].as_str()).collect();
    assert_eq!(named, mistakes_of(solution).collect(), "{report}");
    assert_eq!(report["verdict"], verdict);
    assert_as_small_as(&report, smallest);
}

fn mistakes_of(solution: &str) -> impl Iterator<Item = &str> {
    solution.split(['/', '.']).nth(1).unwrap().split('+')
}

#[test]
fn every_program_has_a_test() {
    assert_eq!(solutions("mistakes"), SOLUTIONS.iter().map(|name| name.to_string()).collect());
}

solution_tests! {
    assert_named;

    #[ignore = "slow"] class_boxed_compare: "leetcode-353/boxed-compare.java", "WA", &format!("129,1,[[0,1]] {}LR", "R".repeat(128));
    class_row_column_swapped: "leetcode-353/row-column-swapped.py", "WA", "2,1,[[0,1]] R";
    class_frozen_body: "leetcode-353/stuck-after-last-food.frozen.py", "WA", "2,1,[[0,1]] RLR";
    class_tail_still_there_and_width_height_swapped: "leetcode-353/tail-still-there+width-height-swapped.py", "WA", "2,1,[[0,1]] R";
    #[ignore = "slow"] class_whole_board_allocated: "leetcode-353/whole-board-allocated.py", "MLE", "10000,10000,[[0,1]] R";

    timetable_apple_stays: "boj-3190/apple-stays.py", "WA", "3/2/1 2/2 2/4/2 D/3 D/4 D/5 D";
    timetable_prints_its_state: "boj-3190/extra-output.state.py", "WA", "2/0/1/1 D";
    timetable_start_not_body: "boj-3190/start-not-body.py", "WA", "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D";
    timetable_turn_table_short: "boj-3190/turn-table-short.py", "RE", "2/0/1/10000 D";
    timetable_turns_swapped: "boj-3190/turns-swapped.py", "WA", "2/0/1/1 D";

    bombs_cleared_before_blast: "bomberman/cleared-before-blast.py", "WA", "1 3 3/OO.";
    bombs_one_is_three: "boj-16918/one-is-three.c", "WA", "1 1 1/.";
    bombs_steps_every_second: "bomberman/steps-every-second.py", "TLE", "1 1 1000000000/.";
    bombs_steps_every_second_recursion: "bomberman/steps-every-second.recursion.py", "RE", "1 2 999999999/O.";
    bombs_wraps_around: "bomberman/wraps-around.py", "WA", "1 3 3/O..";

    endless_head_on_missed: "boj-10875/head-on-missed.py", "WA", "1/4/1 L/1 L/2 L/1 L";
    #[ignore = "slow"] endless_last_run_ignores_body: "boj-10875/last-run-ignores-body.c", "WA", "1/3/1 L/1 L/1 L";
    endless_turns_one_way: "boj-10875/turns-one-way.py", "WA", "1/2/1 L/1 R";
    #[ignore = "slow"] endless_time_overflows: "boj-10875/time-overflows.c", "WA", &format!("100000000/11{}", "/200000000 L".repeat(11));
}
