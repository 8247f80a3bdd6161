//! One snake move on a half-full board, beside the textbook `HashSet` and `VecDeque`, and previews
//! beside moves.

use std::collections::{HashSet, VecDeque};
use std::hint::black_box;
use std::time::Instant;

use criterion::{Criterion, Throughput};
use gridtick_rules::snake::{Food, Snake, TailRule};
use gridtick_rules::{Board, Cell, Direction};

struct Textbook {
    side: i32,
    body: VecDeque<(i32, i32)>,
    covered: HashSet<(i32, i32)>,
    food: VecDeque<(i32, i32)>,
}

impl Textbook {
    fn step(&mut self, direction: Direction) -> bool {
        let (row, col) = self.body[0];
        let head = match direction {
            Direction::Up => (row - 1, col),
            Direction::Down => (row + 1, col),
            Direction::Left => (row, col - 1),
            Direction::Right => (row, col + 1),
        };
        if self.food.pop_front_if(|food| *food == head).is_none() {
            self.covered.remove(&self.body.pop_back().unwrap());
        }
        self.body.push_front(head);
        let board = 0..self.side;
        board.contains(&head.0) && board.contains(&head.1) && self.covered.insert(head)
    }
}

/// A closed walk through every cell of a board with an even side.
fn tour(side: usize) -> Vec<Direction> {
    let mut moves = vec![Direction::Right];
    for row in 0..side {
        moves.extend(vec![if row % 2 == 0 { Direction::Right } else { Direction::Left }; side - 2]);
        moves.push(if row + 1 < side { Direction::Down } else { Direction::Left });
    }
    moves.extend(vec![Direction::Up; side - 1]);
    moves
}

fn compare(criterion: &mut Criterion, side: usize, target: f64) {
    let tour = tour(side);
    let cells = tour.iter().scan(Cell::new(0, 0), |cell, &direction| {
        *cell = cell.neighbour(direction);
        Some(*cell)
    });
    let food: Vec<_> = cells.take(side * side / 2 - 1).collect();
    let narrow = |cell: Cell| (cell.row as i32, cell.col as i32);
    let mut textbook = Textbook {
        side: side as i32,
        body: [(0, 0)].into(),
        covered: [(0, 0)].into(),
        food: food.iter().copied().map(narrow).collect(),
    };
    let board = Board::new(side as u64, side as u64).unwrap();
    let mut snake = Snake::new(board, TailRule::TailFirst, Food::InOrder(food));

    let mut ours = || assert!(black_box(&tour).iter().all(|&way| !snake.step(way).is_fatal()));
    let mut theirs = || assert!(black_box(&tour).iter().all(|&way| textbook.step(way)));
    // One lap eats all the food.
    ours();
    theirs();
    let mut group = criterion.benchmark_group(format!("half-full {side}x{side}"));
    group.throughput(Throughput::Elements(tour.len() as u64)).sample_size(20);
    group.bench_function("gridtick", |bencher| bencher.iter(&mut ours));
    group.bench_function("HashSet and VecDeque", |bencher| bencher.iter(&mut theirs));
    group.finish();

    let mut pairs =
        [(); 11].map(|()| (nanos_a_move(&tour, &mut ours), nanos_a_move(&tour, &mut theirs)));
    let (ours, theirs) = with_median_ratio(&mut pairs);
    println!(
        "{side}x{side}: {ours:.2} ns against {theirs:.1} ns, {:.1} times faster (target {target})\n",
        theirs / ours
    );

    assert_eq!(snake.length() as usize, side * side / 2);
    assert!(snake.body().map(narrow).eq(textbook.body));
    if side == 32 {
        compare_previews(snake, &tour);
    }
}

/// Previews all four moves at each cell of the tour, beside making four moves.
fn compare_previews(mut snake: Snake, tour: &[Direction]) {
    // The snake is at the start of the tour, and each lap brings it back there.
    let mut lap = |previews: bool| {
        for &way in black_box(tour) {
            if previews {
                // Like the moves, the previews are only asked whether they are fatal.
                let mut safe = 0;
                for &way in black_box(&Direction::ALL) {
                    safe += u32::from(!snake.preview(way).is_fatal());
                }
                assert!(black_box(safe) > 0);
            }
            assert!(!snake.step(way).is_fatal());
        }
    };
    let mut pairs = [(); 11].map(|()| {
        let [both, moves] = [true, false].map(|it| nanos_a_move(tour, &mut || lap(it)));
        (both - moves, 4.0 * moves)
    });
    let (previews, moves) = with_median_ratio(&mut pairs);
    println!(
        "32x32: four previews take {previews:.1} ns and four moves {moves:.1} ns, a ratio of {:.2} (target 1)\n",
        previews / moves
    );
}

fn nanos_a_move(tour: &[Direction], lap: &mut dyn FnMut()) -> f64 {
    let (laps, start) = (2_000_000 / tour.len(), Instant::now());
    (0..laps).for_each(|_| lap());
    start.elapsed().as_nanos() as f64 / (laps * tour.len()) as f64
}

fn with_median_ratio(pairs: &mut [(f64, f64)]) -> (f64, f64) {
    pairs.sort_by(|a, b| (a.1 / a.0).total_cmp(&(b.1 / b.0)));
    pairs[pairs.len() / 2]
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    compare(&mut criterion, 32, 4.0);
    compare(&mut criterion, 1000, 15.0);
}
