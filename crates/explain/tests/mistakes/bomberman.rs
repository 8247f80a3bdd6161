//! A blast makes a new grid, and n chooses how many blasts there are.

use crate::{Abort, BAD_INDEX, Limit, Output, Slips, numbers};

type Grid = Vec<Vec<char>>;

fn run(input: &str, slips: Slips) -> Output {
    let has = |slip| slips.has(slip);
    let (first_line, rows) = input.split_once('\n').unwrap();
    let mut grid: Grid = rows.lines().map(|row| row.chars().collect()).collect();
    let mut n = numbers(first_line)[2];
    if has("steps-every-second") && n > 1_000_000 {
        return Err(Abort::Exceeds(Limit::Time));
    }
    if has("steps-every-second.recursion") && n % 2 == 1 && n > 2000 {
        return Err(Abort::Crash("RecursionError"));
    }
    if has("wrong-period.three") && n > 5 {
        n = n % 3 + 3;
    }
    let blasts = match n {
        1 if has("one-is-five") => 2,
        1 if has("one-is-three") => 1,
        1 => 0,
        _ if n % 2 == 0 => i64::from(has("stops-when-empty") && n % 4 == 0),
        _ if has("wrong-period") => 1,
        _ if has("wrong-period.odd") => 1 + i64::from(n % 3 != 0),
        _ if has("five-is-one") && n % 4 == 1 => 0,
        _ => 1 + i64::from((n % 4 == 1) != has("phases-swapped")),
    };
    let is_empty = |grid: &Grid| !grid.concat().contains(&'O');
    let stops = slips.ids().contains("stops-when-empty");
    for blast_number in 0..blasts {
        if !(stops && blast_number > 0 && is_empty(&grid)) {
            grid = blast(&grid, slips)?;
        }
    }
    if n % 2 == 0 && !(blasts > 0 && is_empty(&grid)) {
        grid = vec![
            vec![if has("zero-for-o.planted") { '0' } else { 'O' }; grid[0].len()];
            grid.len()
        ];
    }
    let text = grid.iter().map(|row| String::from_iter(row) + "\n").collect::<String>();
    let has_zeros = has("zero-for-o")
        || has("zero-for-o.even") && n % 2 == 0
        || has("zero-for-o.five") && blasts == 2;
    let text = if has_zeros { text.replace('O', "0") } else { text };
    Ok(match () {
        () if has("extra-output") => format!("after {n} seconds\n{text}"),
        () if has("extra-output.around") => format!("{rows}\n{text}None\n"),
        () if has("extra-output.prompts") => "row?".repeat(text.lines().count()) + &text,
        () => text,
    })
}

fn blast(grid: &Grid, slips: Slips) -> Result<Grid, Abort> {
    let has = |slip| slips.has(slip);
    let rows = grid.len() as i64;
    let cols = if has("assumes-a-square") { rows } else { grid[0].len() as i64 };
    let bomb = if has("zero-for-o.planted") || has("zero-for-o.odd") { '0' } else { 'O' };
    let mut after = vec![vec![bomb; cols as usize]; rows as usize];
    let mut arms = vec![(-1, 0), (0, -1), (0, 1)];
    arms.extend((!has("no-blast-downwards")).then_some((1, 0)));
    arms.extend((!has("own-cell-stays")).then_some((0, 0)));
    arms.extend(has("diagonal-blast").then_some((1, 1)));
    let searched = if has("sixty-four-columns") { cols.min(64) } else { cols };
    let (wraps, first_row) = (has("wraps-around"), i64::from(has("first-row-never-cleared")));
    for (row, col) in (0..rows).flat_map(|row| (0..searched).map(move |col| (row, col))) {
        if *grid[row as usize].get(col as usize).ok_or(BAD_INDEX)? != 'O'
            || after[row as usize][col as usize] == '.' && has("cleared-before-blast")
        {
            continue;
        }
        if rows == 1 && has("thin-grid") || row + 1 == rows && has("no-lower-edge") {
            return Err(BAD_INDEX);
        }
        for (down, right) in &arms {
            let wrap = |at: i64, side: i64| if at < 0 && wraps { side - 1 } else { at };
            let (y, x) = (wrap(row + down, rows), wrap(col + right, cols));
            if (first_row..rows).contains(&y) && (0..cols).contains(&x) {
                after[y as usize][x as usize] = '.';
            }
        }
    }
    if has("rows-shared") {
        let cell = |col: usize| if after.iter().any(|row| row[col] == '.') { '.' } else { bomb };
        after = vec![(0..cols as usize).map(cell).collect(); rows as usize];
    }
    Ok(after)
}

programs! {
    "bomberman";
    named {
        cleared_before_blast_and_steps_every_second: "cleared-before-blast+steps-every-second", "WA", "1 3 3/OO.";
        cleared_before_blast: "cleared-before-blast", "WA", "1 3 3/OO.";
        extra_output: "extra-output", "WA", "1 1 1/.";
        five_is_one_and_wraps_around: "five-is-one+wraps-around", "WA", "1 2 5/O.";
        five_is_one: "five-is-one", "WA", "1 2 5/O.";
        one_is_five: "one-is-five", "WA", "1 2 1/O.";
        steps_every_second: "steps-every-second", "TLE", "1 1 1000000000/.";
        steps_every_second_recursion: "steps-every-second.recursion", "RE", "1 2 999999999/O.";
        stops_when_empty: "stops-when-empty", "WA", "1 2 5/O.";
        stops_when_empty_shortcut: "stops-when-empty.shortcut", "WA", "1 2 5/O.";
        thin_grid: "thin-grid", "RE", "1 1 3/O";
        wraps_around: "wraps-around", "WA", "1 3 3/O..";
        wrong_period: "wrong-period", "WA", "1 1 9/O";
        wrong_period_odd: "wrong-period.odd", "WA", "1 1 9/O";
        wrong_period_three: "wrong-period.three", "WA", "1 1 9/O";
        zero_for_o_planted: "zero-for-o.planted", "WA", "1 1 2/.";
        zero_for_o: "zero-for-o", "WA", "1 1 2/.";
        one_is_three: "one-is-three", "WA", "1 1 1/.";
        own_cell_stays: "own-cell-stays", "WA", "1 1 3/O";
        zero_in_even_seconds: "zero-for-o.even", "WA", "1 1 2/.";
        zero_in_odd_seconds: "zero-for-o.odd", "WA", "1 1 3/.";
        zero_in_second_five: "zero-for-o.five", "WA", "1 1 5/O";
        prompts_for_each_row: "extra-output.prompts", "WA", "1 1 1/.";
        prints_around_and_five_is_one: "extra-output.around+five-is-one", "WA", "1 2 5/O.";
    }
    unlisted {
        assumes_a_square: "assumes-a-square", "WA", "1 2 3/..";
        diagonal_blast: "diagonal-blast", "WA", "2 2 3/O./..";
        first_row_never_cleared: "first-row-never-cleared", "WA", "1 1 3/O";
        no_blast_downwards: "no-blast-downwards", "WA", "2 1 3/O/.";
        no_lower_edge: "no-lower-edge", "RE", "1 1 3/O";
        phases_swapped: "phases-swapped", "WA", "1 1 3/.";
        rows_shared: "rows-shared", "WA", "2 2 3/O./..";
        sixty_four_columns: "sixty-four-columns", "WA", &format!("1 65 3/{}O", ".".repeat(64));
    }
}
