//! A board of marks, and a list of the snake's cells, the tail first.

use std::collections::{HashMap, HashSet};

use crate::{BAD_INDEX, Diagnosis, Output, Slips, letters, numbers};

type Cell = (i64, i64);

const STEPS: [Cell; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn run(input: &str, slips: Slips) -> Output {
    let has = |slip| slips.has(slip);
    let numbers = numbers(input);
    let (side, (apples, times)) = (numbers[0], numbers[2..].split_at(2 * numbers[1] as usize));
    let apples = read_apples(apples, slips);
    let turns = read_turns(&times[1..], &letters(input), slips);
    let slots = if has("table-of-a-thousand") {
        1000
    } else if has("turn-table-short") {
        10_000
    } else {
        i64::MAX
    };
    let is_off_board = |&(row, col): &Cell| row.max(col) >= side;
    if turns.keys().any(|&time| time >= slots)
        || has("apples-from-zero.crash") && apples.iter().any(is_off_board)
    {
        return Err(BAD_INDEX);
    }
    let (time, head) = play(side, apples, &turns, slips);
    if time >= slots || has("crashes-when-turns-run-out") && turns.keys().all(|&at| at + 1 < time) {
        return Err(BAD_INDEX);
    }
    let answer = time - i64::from(has("time-off-by-one"));
    Ok(match slips.0.split('+').find_map(|slip| slip.strip_prefix("extra-output")) {
        Some("") => format!("{side}\nhead {head:?}\n{answer}\n"),
        Some(".after") => format!("{answer}\n{}\n", head.1),
        Some(".around") => format!("{side}\n{answer}\nNone\n"),
        Some(".state") => format!("{answer} {head:?}\n"),
        Some(".same-line") => format!("{} {} {answer}\n", head.0, head.1),
        _ => format!("{answer}\n"),
    })
}

fn read_apples(pairs: &[i64], slips: Slips) -> HashSet<Cell> {
    let first = i64::from(!slips.ids().contains("apples-from-zero"));
    let row = usize::from(slips.has("row-column-swapped"));
    let pairs = pairs.chunks(2).rev().skip(usize::from(slips.has("last-apple-not-read")));
    pairs.map(|pair| (pair[row] - first, pair[1 - row] - first)).collect()
}

/// After which second the snake turns, and by how many quarters clockwise.
fn read_turns(times: &[i64], letters: &[char], slips: Slips) -> HashMap<i64, i64> {
    let has = |slip| slips.has(slip);
    let (mut turns, mut total) = (HashMap::new(), 0);
    for (&time, &letter) in times.iter().zip(letters) {
        total += time;
        let time = match () {
            () if has("times-relative") => total,
            () if has("one-digit-times") => time / 10_i64.pow(time.ilog10()),
            () => time + i64::from(has("turns-late")) - i64::from(has("turns-before-move")),
        };
        let is_right = !has("turns-one-way") && (letter == 'D') != has("turns-swapped")
            || has("turns-one-way.right");
        turns.insert(
            time,
            if has("never-turns") {
                0
            } else if is_right {
                1
            } else {
                -1
            },
        );
    }
    turns
}

fn play(
    side: i64,
    mut apples: HashSet<Cell>,
    turns: &HashMap<i64, i64>,
    slips: Slips,
) -> (i64, Cell) {
    let has = |slip| slips.has(slip);
    let last_turn = *turns.keys().max().unwrap();
    let (mut head, mut snake, mut taken) = ((0, 0), vec![(0, 0)], HashSet::new());
    taken.extend((!has("start-not-body")).then_some(head));
    let (mut way, mut time, mut eats) = (i64::from(has("starts-downwards")), 0, false);
    let cols = if has("no-left-wall") {
        -side..side
    } else {
        0..side - i64::from(has("far-wall-too-near"))
    };
    while !(has("stops-after-last-turn") && time == last_turn) {
        if let Some(turn) = turns.get(&time).filter(|_| !(eats && has("no-turn-after-a-meal"))) {
            way = if has("left-turn-does-not-wrap") {
                (way + turn).abs() % 4
            } else {
                (way + turn).rem_euclid(4)
            };
        }
        time += 1;
        head = (head.0 + STEPS[way as usize].0, head.1 + STEPS[way as usize].1);
        let cell = (head.0, head.1.rem_euclid(side));
        eats = apples.contains(&cell);
        let is_tested = !(has("no-self-collision")
            || has("last-run-ignores-body") && time > last_turn
            || has("tail-moves-first") && !eats && cell == snake[0]
            || has("only-five-cells-tested") && !snake.iter().rev().take(5).any(|&at| at == cell));
        if !(0..side).contains(&head.0)
            || !cols.contains(&head.1)
            || is_tested && taken.contains(&cell)
        {
            break;
        }
        snake.push(cell);
        if eats && has("apple-stays.grid") {
            continue;
        }
        if eats && !has("apple-stays") {
            apples.remove(&cell);
        }
        if !eats && !has("tail-never-cleared") {
            let tail = snake.remove(0);
            taken.remove(&tail);
            apples.retain(|&apple| apple != tail || !has("apple-stays.grid"));
        }
        taken.insert(cell);
    }
    (time, head)
}

#[test]
fn the_mistake_that_the_input_shows_comes_first() {
    let report =
        crate::check("3190", &CASES, &|input| run(input, Slips("start-not-body+turns-swapped")));
    let Diagnosis::Named(mistakes) = &report.failure().unwrap().diagnosis else {
        panic!("no name")
    };
    assert_eq!(mistakes[..], ["turns-swapped", "start-not-body"]);
}

#[test]
fn a_print_of_n_is_not_taken_for_the_answer_of_a_snake_that_never_turns() {
    let program = |input: &str| run(input, Slips("extra-output+turns-late"));
    assert_eq!(
        crate::explain("3190", &CASES, &program, "WA", "2/0/1/1 D").0,
        ["extra-output"].into()
    );
}

programs! {
    "boj-3190";
    named {
        apple_stays_and_tail_moves_first: "apple-stays+tail-moves-first", "WA", "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D";
        apple_stays_grid: "apple-stays.grid", "WA", "3/3/1 2/1 3/2 2/3/2 D/3 D/4 D";
        apple_stays: "apple-stays", "WA", "3/2/1 2/2 2/4/2 D/3 D/4 D/5 D";
        apples_from_zero_crash: "apples-from-zero.crash", "RE", "2/1/1 2/1/1 D";
        apples_from_zero: "apples-from-zero", "WA", "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D";
        extra_output_and_stops_after_last_turn: "extra-output+stops-after-last-turn", "WA", "2/0/1/1 D";
        extra_output: "extra-output", "WA", "2/0/1/1 D";
        no_self_collision: "no-self-collision", "WA", "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D";
        row_column_swapped: "row-column-swapped", "WA", "3/3/1 2/1 3/2 2/3/2 D/3 D/4 D";
        start_not_body_and_turn_table_short: "start-not-body+turn-table-short", "RE", "2/0/1/10000 D";
        start_not_body_and_turns_swapped: "start-not-body+turns-swapped", "WA", "2/0/1/1 D";
        start_not_body: "start-not-body", "WA", "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D";
        starts_downwards: "starts-downwards", "WA", "2/0/1/1 D";
        stops_after_last_turn: "stops-after-last-turn", "WA", "2/0/1/1 D";
        tail_moves_first: "tail-moves-first", "WA", "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D";
        time_off_by_one: "time-off-by-one", "WA", "2/0/1/1 D";
        times_relative: "times-relative", "WA", "2/0/2/1 D/2 D";
        turn_table_short: "turn-table-short", "RE", "2/0/1/10000 D";
        turns_before_move: "turns-before-move", "WA", "2/0/1/1 D";
        turns_swapped: "turns-swapped", "WA", "2/0/1/1 D";
        never_turns: "never-turns", "WA", "2/0/1/1 D";
        always_turns_left: "turns-one-way", "WA", "2/0/1/1 D";
        always_turns_right: "turns-one-way.right", "WA", "2/0/1/1 L";
        last_run_ignores_body: "last-run-ignores-body", "WA", "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D";
        prints_its_state: "extra-output.state", "WA", "2/0/1/1 D";
        prints_its_state_and_apple_stays: "extra-output.state+apple-stays", "WA", "3/2/1 2/2 2/4/2 D/3 D/4 D/5 D";
        prints_after_and_start_not_body: "extra-output.after+start-not-body", "WA", "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D";
        prints_around_and_turns_swapped: "extra-output.around+turns-swapped", "WA", "2/0/1/1 D";
        prints_on_the_same_line_and_times_relative: "extra-output.same-line+times-relative", "WA", "2/0/2/1 D/2 D";
        prints_and_never_turns: "extra-output+never-turns", "WA", "2/0/1/1 D";
        prints_and_two_mistakes: "extra-output+apple-stays+tail-moves-first", "WA", "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D";
    }
    unlisted {
        crashes_when_turns_run_out: "crashes-when-turns-run-out", "RE", "2/0/1/1 D";
        far_wall_too_near: "far-wall-too-near", "WA", "2/0/1/1 D";
        last_apple_not_read: "last-apple-not-read", "WA", "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D";
        left_turn_does_not_wrap: "left-turn-does-not-wrap", "WA", "2/0/1/1 L";
        only_five_cells_tested: "only-five-cells-tested", "WA", "3/5/1 2/2 2/3 2/3 1/2 1/3/1 D/3 D/4 D";
        no_left_wall: "no-left-wall", "WA", "2/0/2/1 D/2 D";
        no_turn_after_a_meal: "no-turn-after-a-meal", "WA", "2/1/1 2/1/1 D";
        one_digit_times: "one-digit-times", "WA", "2/0/1/10 D";
        table_of_a_thousand: "table-of-a-thousand", "RE", "2/0/1/1000 D";
        tail_never_cleared: "tail-never-cleared", "WA", "2/0/3/1 D/2 D/3 D";
        turns_late: "turns-late", "WA", "2/0/1/1 D";
    }
}
