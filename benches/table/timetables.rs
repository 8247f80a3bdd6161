//! Large timetables, built so that their answers are known.

use std::fmt::Write;

use crate::grids::{Work, noise};

const SIDE: u64 = 1_000_000_000;

/// Makes a game with this many turns.
type Shape = fn(u64) -> Work;

pub(crate) const SHAPES: [(&str, Shape); 4] = [
    ("boj-3190, 10^6 turns and apples: spiral", sparse_spiral),
    ("The same counts: comb, apples on one line", comb),
    ("The same counts: just behind its tail", tail_chase),
    ("boj-10875, spiral of 10^6 turns", |turns| growing_spiral(turns).0),
];

/// A path from the top left, as each leg's length and the letter of the turn after it.
type Legs = Vec<(u64, char)>;

/// Writes a boj-3190 game with an apple on a random cell of each leg, in shuffled order, or with all
/// of them on the first leg. It ends at a wall.
fn boj_3190(legs: &Legs, on_one_line: bool) -> Work {
    let (mut next, mut turns, mut apples) = (noise(), String::new(), Vec::new());
    let (mut second, mut head, mut heading) = (0, (1_i64, 1_i64), (0_i64, 1_i64));
    for (index, &(length, letter)) in legs.iter().enumerate() {
        let along =
            |steps: u64| (head.0 + heading.0 * steps as i64, head.1 + heading.1 * steps as i64);
        apples.push(if on_one_line { (1, index as i64 + 2) } else { along(1 + next() % length) });
        (second, head) = (second + length, along(length));
        heading = if letter == 'D' { (heading.1, -heading.0) } else { (-heading.1, heading.0) };
        writeln!(turns, "{second} {letter}").unwrap();
    }
    (1..apples.len()).for_each(|index| apples.swap(index, next() as usize % (index + 1)));
    let mut input = format!("{SIDE}\n{}\n", apples.len());
    apples.iter().for_each(|(row, col)| writeln!(input, "{row} {col}").unwrap());
    write!(input, "{}\n{turns}", legs.len()).unwrap();
    let along = head.0 * heading.0 + head.1 * heading.1;
    let to_wall = if along < 0 { -along } else { SIDE as i64 + 1 - along };
    Work {
        input: input.into_bytes(),
        answer: format!("{}\n", second + to_wall as u64).into_bytes(),
    }
}

/// Legs so long that the body is always on the last one or two.
fn sparse_spiral(turns: u64) -> Work {
    let leg = |index: u64| (SIDE - 1 - index.saturating_sub(1) / 2, 'D');
    boj_3190(&(0..turns).map(leg).collect(), false)
}

/// A long run of apples, and then a tight comb that the body covers for a great many legs.
fn comb(turns: u64) -> Work {
    let teeth = [(2, 'L'), (1, 'L'), (2, 'D'), (1, 'D')].into_iter().cycle();
    let start = [(turns + 1, 'D'), (5, 'L'), (1, 'D')];
    boj_3190(&start.into_iter().chain(teeth).take(turns as usize).collect(), true)
}

/// Laps of a square with the head three cells behind the tail.
fn tail_chase(turns: u64) -> Work {
    let side = turns / 4 + 1;
    let apples = (1..=turns).map(|step| match step / side {
        0 => (1, 1 + step),
        1 => (1 + step - side, 1 + side),
        2 => (1 + side, 1 + 3 * side - step),
        _ => (1 + 4 * side - step, 1),
    });
    let mut input = format!("{SIDE}\n{turns}\n");
    apples.for_each(|(row, col)| writeln!(input, "{row} {col}").unwrap());
    writeln!(input, "{turns}").unwrap();
    (1..=turns).for_each(|turn| writeln!(input, "{} D", turn * side).unwrap());
    Work { input: input.into_bytes(), answer: format!("{}\n", turns * side + SIDE).into_bytes() }
}

/// boj-10875's tight outward spiral, whose last turn points back into it. Also gives its legs.
pub(crate) fn growing_spiral(turns: u64) -> (Work, Legs) {
    let mut legs: Legs = (0..turns - 1).map(|index| (index / 2 + 1, 'L')).collect();
    legs.push((2, 'L'));
    let mut input = format!("{SIDE}\n{turns}\n");
    legs.iter().for_each(|(length, letter)| writeln!(input, "{length} {letter}").unwrap());
    let answer = legs.iter().map(|leg| leg.0).sum::<u64>() + 1;
    (Work { input: input.into_bytes(), answer: format!("{answer}\n").into_bytes() }, legs)
}

/// The usual solution of boj-10875 for a spiral to the left: each new segment against every older one.
pub(crate) fn every_pair(legs: &Legs) -> u64 {
    let mut boxes = vec![[0_i32; 4]];
    let (mut second, [mut x, mut y], [mut dx, mut dy]) = (0, [0, 0], [1, 0]);
    for length in legs.iter().map(|leg| leg.0 as i32).chain([SIDE as i32]) {
        let (ends_x, ends_y) = ([x + dx, x + dx * length], [y + dy, y + dy * length]);
        let new = [
            ends_x[0].min(ends_x[1]),
            ends_x[0].max(ends_x[1]),
            ends_y[0].min(ends_y[1]),
            ends_y[0].max(ends_y[1]),
        ];
        let met = boxes.iter().filter(|old| {
            old[0] <= new[1] && new[0] <= old[1] && old[2] <= new[3] && new[2] <= old[3]
        });
        let distance = |old: &[i32; 4]| {
            x.abs_diff(x.clamp(old[0], old[1])) + y.abs_diff(y.clamp(old[2], old[3]))
        };
        if let Some(nearest) = met.map(distance).min() {
            return second + u64::from(nearest.max(1));
        }
        boxes.push(new);
        (second, [x, y], [dx, dy]) = (second + length as u64, [ends_x[1], ends_y[1]], [-dy, dx]);
    }
    unreachable!("the snake hits itself at the end of the spiral")
}
