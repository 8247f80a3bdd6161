//! Baekjoon 16236: a shark that swims to the nearest smaller fish, and grows.

use gridtick_messages::{ErrorText, Texts, texts};
use std::cmp::Ordering;

use gridtick_rules::{Cell, Direction};

use crate::Problem;
use crate::cases::Random;
use crate::format::{Breach, Values};
use crate::frame::Colour::*;
use crate::frame::piece::{disc, fill, glyph, line, numbered, shade};
use crate::frame::{ANY, Content, Layer, Look, Mark, Numbering, Piece, TimeUnit, numeral};
use crate::lesson::Lesson;
use crate::simulation::pieces::FLOW;
use crate::simulation::{self, Description, Grid, Log, Simulation};

pub(super) fn problems() -> [Problem; 1] {
    [simulation::problem::<Sea>()]
}

/// How the input writes the shark.
const SHARK_CODE: i64 = 9;

#[derive(Clone)]
struct Sea {
    fish: Grid<i32>,
    shark: Cell,
    home: Cell,
    size: i32,
    eaten: i32,
    seconds: u32,
    /// The latest search that reached each cell, and the cell that it came from.
    reached: Grid<(u32, Cell)>,
    searches: u32,
    /// Of the latest meal: the way back to where the shark was, and the fish that were as near.
    path: Vec<Cell>,
    rivals: Vec<Cell>,
}

impl Simulation for Sea {
    const DESCRIPTION: Description = Description {
        id: "boj-16236",
        resources: (2, 512),
        format: include_str!("format.txt"),
        past_limits: &[("n", 200)],
        lesson: Lesson {
            samples: &[
                "3/0 0 0/0 0 0/0 9 0",
                "3/0 0 1/0 0 0/0 9 0",
                "4/4 3 2 1/0 0 0 0/0 0 9 0/1 2 3 4",
                "6/5 4 3 2 3 4/4 3 2 3 4 5/3 2 9 5 6 6/2 1 2 3 4 5/3 2 1 6 5 4/6 6 6 6 6 6",
                "6/6 0 6 0 6 1/0 0 0 0 0 2/2 3 4 5 6 6/0 0 0 0 0 2/0 2 0 0 0 0/3 9 3 0 0 1",
                "6/1 1 1 1 1 1/2 2 6 2 2 3/2 2 5 2 2 3/2 2 2 4 6 3/0 0 0 0 0 6/0 0 0 0 0 9",
            ],
            solution: include_str!("solution.cpp"),
            promises: include_str!("promises.cpp"),
            handwritten: None,
        },
        look: &LOOK,
        numbering: Numbering::RowCol { first: 0 },
        unit: TimeUnit::Step,
        situations: &[
            "ate",
            "grew",
            "took-top",
            "took-left",
            "search-order-misleads",
            "detour",
            "passes-equal",
            "crosses-start",
            "out-of-reach",
            "outgrows-9",
        ],
        mistakes: &["first-found", "equal-fish-block", "start-not-cleared", "larger-fish-passed"],
        recipes: &[
            ("small-fish", |input, random| stock(input, random, 30..=90, 3)),
            ("sparse", |input, random| stock(input, random, 5..=40, 4)),
            ("crowded", |input, random| stock(input, random, 70..=100, 6)),
        ],
    };

    fn promises(input: &Values) -> Result<(), Breach> {
        let (sea, side) = (input.rows("sea"), input.number("n") as usize);
        let is_odd = |row: &Vec<i64>| row.contains(&7) || row.contains(&8);
        Breach::at("sea", sea.iter().position(is_odd), ErrorText("promise-sea"))?;
        let mut sharks = input.all("sea").enumerate().filter(|&(_, value)| value == SHARK_CODE);
        Breach::at("sea", sharks.next().is_none().then_some(0), ErrorText("promise-no-shark"))?;
        Breach::at("sea", sharks.next().map(|(at, _)| at / side), ErrorText("promise-two-sharks"))
    }

    fn start(input: &Values, log: &mut Log) -> Self {
        let mut fish = Grid::of(input.rows("sea"), |value| value as i32);
        let shark = fish.cells_where(|&value| i64::from(value) == SHARK_CODE)[0];
        if !log.has("start-not-cleared") {
            fish[shark] = 0;
        }
        let (reached, path, rivals) = (fish.map(|_| (0, shark)), vec![shark], Vec::new());
        Self {
            fish,
            shark,
            size: 2,
            eaten: 0,
            seconds: 0,
            reached,
            searches: 0,
            path,
            rivals,
            home: shark,
        }
    }

    fn step(&mut self, log: &mut Log) -> bool {
        let mut nearest = self.nearest(log);
        let Some(&first) = nearest.first() else {
            let sees_a_meal = self.fish.values.iter().any(|fish| (1..self.size).contains(fish));
            log.fact(if sees_a_meal { "out-of-reach" } else { "nothing-to-eat" }, &[]);
            return false;
        };
        nearest.sort_unstable_by_key(|cell| (cell.row, cell.col));
        let meal = if log.has("first-found") { first } else { nearest[0] };
        let back = |cell: &Cell| (*cell != self.shark).then(|| self.reached[*cell].1);
        self.path = std::iter::successors(Some(meal), back).collect();
        let (distance, between) = (self.path.len() as i64 - 1, &self.path[1..self.path.len() - 1]);
        let fish = self.fish[meal].into();
        log.fact(
            "ate",
            &[("row", meal.row), ("col", meal.col), ("fish", fish), ("distance", distance)],
        );
        if let Some(rival) = nearest.get(1) {
            let choice = if rival.row == meal.row { "took-left" } else { "took-top" };
            log.fact(choice, &[("count", nearest.len() as i64)]);
        }
        log.fact_if(first != meal, "search-order-misleads");
        let straight = (meal.row - self.shark.row).abs() + (meal.col - self.shark.col).abs();
        log.fact_if(distance > straight, "detour");
        log.fact_if(between.iter().any(|&cell| self.fish[cell] > 0), "passes-equal");
        log.fact_if(between.contains(&self.home), "crosses-start");

        (self.fish[meal], self.shark, self.rivals) = (0, meal, nearest.split_off(1));
        (self.eaten, self.seconds) = (self.eaten + 1, self.seconds + distance as u32);
        if self.eaten == self.size {
            (self.size, self.eaten) = (self.size + 1, 0);
            log.fact("grew", &[("size", self.size.into())]);
            log.fact_if(self.size == 10, "outgrows-9");
        }
        true
    }

    fn size(&self) -> (usize, usize) {
        (self.fish.rows, self.fish.cols)
    }

    fn layers(&self) -> Vec<Layer> {
        let sized = |order| {
            Content::Set(self.fish.cells_where(|&fish| fish > 0 && fish.cmp(&self.size) == order))
        };
        // Some programs move the 9 along with the shark.
        let mut fish = self.fish.clone();
        fish[self.shark] = ANY;
        vec![
            Layer::new("edible", sized(Ordering::Less), EDIBLE.mark(0)).hint(),
            Layer::new("larger", sized(Ordering::Greater), LARGER.mark(0)).hint(),
            Layer::new("path", Content::Chain(self.path.clone()), FLOW.mark(0)).hint(),
            Layer::new("as_near", Content::Set(self.rivals.clone()), RIVAL.mark(0)).hint(),
            Layer::new("fish", Content::Grid(fish.values), FISH.mark(0)),
            Layer::new("shark", Content::Cell(self.shark), SHARK.mark(self.size)),
            Layer::number("size", self.size),
            Layer::number("eaten", self.eaten).hint(),
            Layer::number("seconds", self.seconds),
        ]
    }

    fn answer(&self) -> String {
        format!("{}\n", self.seconds)
    }
}

impl Sea {
    /// The nearest edible fish, in the order of a search that goes up, left, right and down.
    fn nearest(&mut self, log: &Log) -> Vec<Cell> {
        let passable = match log.has("larger-fish-passed") {
            true => i32::MAX,
            false => self.size - i32::from(log.has("equal-fish-block")),
        };
        self.searches += 1;
        self.reached[self.shark].0 = self.searches;
        let (mut queue, mut next, mut found) = (vec![self.shark], 0, Vec::new());
        while found.is_empty() && next < queue.len() {
            let ring = next..queue.len();
            next = ring.end;
            for at in ring {
                for cell in self.fish.neighbours(queue[at]) {
                    if self.reached[cell].0 != self.searches && self.fish[cell] <= passable {
                        self.reached[cell] = (self.searches, queue[at]);
                        queue.push(cell);
                        found.extend((1..self.size).contains(&self.fish[cell]).then_some(cell));
                    }
                }
            }
        }
        found
    }
}

/// Fish in some percentage of the cells, the small ones commonest, and one shark.
fn stock(
    input: &mut Values,
    random: &mut Random,
    percents: std::ops::RangeInclusive<i64>,
    largest: i64,
) {
    let (percent, side) = (random.among(percents), input.number("n"));
    let shark = random.among(0..=side * side - 1);
    input.fill("sea", |row, col, _| match random.percent(percent) {
        _ if row * side + col == shark => SHARK_CODE,
        true => random.among(1..=largest).min(random.among(1..=largest + 2)),
        false => 0,
    });
}

static TEXTS: Texts = texts!["."];

static EDIBLE: Piece = Piece::ground(|_| glyph("+++", Green), |_, _| shade(Moss));
static LARGER: Piece = Piece::ground(
    |_| glyph("###", Red),
    |_, _| shade(Rose).into_iter().chain([line(Red, 5.0, "M4 22L22 4M78 96L96 78")]).collect(),
);
static RIVAL: Piece = Piece::ground(
    |_| glyph("???", Flame),
    |_, _| shade(Moss).into_iter().chain([line(Flame, 7.0, "M6 6H94V94H6Z")]).collect(),
);
static FISH: Piece = Piece::figure(
    |mark| numbered("   ", mark, Text),
    |mark, _| {
        let body = fill(Silver, "M10 50Q38 6 72 44L90 28V72L72 56Q38 94 10 50Z");
        vec![body, numeral(mark.value, Ink, [41.0, 50.0, 30.0, 28.0])]
    },
);
static SHARK: Piece = Piece::figure(
    |mark| numbered("@@9", mark, Blue),
    |mark, _| {
        let body =
            [disc(50, 57, 37), "M30 30Q42 6 66 3Q60 18 70 30Z".into()].map(|path| fill(Blue, path));
        let size = (mark.value > 0).then(|| numeral(mark.value, Paper, [50.0, 57.0, 46.0, 36.0]));
        body.into_iter().chain(size).collect()
    },
);

static LEGEND: [(Mark, &str); 5] = [
    (SHARK.mark(2), "legend-shark"),
    (EDIBLE.mark(0), "legend-edible"),
    (LARGER.mark(0), "legend-larger"),
    (Mark { ahead: Some(Direction::Right), ..FLOW.mark(0) }, "legend-path"),
    (RIVAL.mark(0), "legend-rival"),
];
static LOOK: Look = Look::new(&TEXTS, &LEGEND, 3, false);
