//! Baekjoon 17144: dust that spreads, and a purifier that blows it round two loops.

use gridtick_messages::{ErrorText, Texts, texts};
use std::sync::Arc;

use gridtick_rules::{Cell, Direction};

use crate::Problem;
use crate::cases::Random;
use crate::format::{Breach, Values};
use crate::frame::Colour::*;
use crate::frame::piece::{Glyph, SQUARE, fill, line};
use crate::frame::{ANY, Content, Layer, Look, Mark, Numbering, Piece, TimeUnit, direction};
use crate::lesson::Lesson;
use crate::simulation::pieces::{FLOW, NUMBER};
use crate::simulation::{self, Description, Grid, Log, Simulation};

pub(super) fn problems() -> [Problem; 1] {
    [simulation::problem::<Room>()]
}

#[derive(Clone)]
struct Room {
    /// 0 in the purifier's cells.
    dust: Grid<i32>,
    /// How many neighbours each cell gives dust to.
    takers: Arc<Grid<i32>>,
    /// The cells of each loop against the wind, from the purifier's to the one beside it.
    loops: Arc<[Vec<Cell>; 2]>,
    seconds_left: i64,
}

impl Simulation for Room {
    const DESCRIPTION: Description = Description {
        id: "boj-17144",
        resources: (1, 512),
        format: include_str!("format.txt"),
        past_limits: &[("r", 500), ("c", 500), ("t", 10_000)],
        lesson: Lesson {
            samples: &[
                "7 8 1/0 0 0 0 0 0 0 9/0 0 0 0 3 0 0 8/-1 0 5 0 0 0 22 0/-1 8 0 0 0 0 0 0/\
                 0 0 0 0 0 10 43 0/0 0 5 0 15 0 0 0/0 0 40 0 0 0 20 0",
                "7 8 2/0 0 0 0 0 0 0 9/0 0 0 0 3 0 0 8/-1 0 5 0 0 0 22 0/-1 8 0 0 0 0 0 0/\
                 0 0 0 0 0 10 43 0/0 0 5 0 15 0 0 0/0 0 40 0 0 0 20 0",
                "7 8 3/0 0 0 0 0 0 0 9/0 0 0 0 3 0 0 8/-1 0 5 0 0 0 22 0/-1 8 0 0 0 0 0 0/\
                 0 0 0 0 0 10 43 0/0 0 5 0 15 0 0 0/0 0 40 0 0 0 20 0",
                "7 8 4/0 0 0 0 0 0 0 9/0 0 0 0 3 0 0 8/-1 0 5 0 0 0 22 0/-1 8 0 0 0 0 0 0/\
                 0 0 0 0 0 10 43 0/0 0 5 0 15 0 0 0/0 0 40 0 0 0 20 0",
                "7 8 5/0 0 0 0 0 0 0 9/0 0 0 0 3 0 0 8/-1 0 5 0 0 0 22 0/-1 8 0 0 0 0 0 0/\
                 0 0 0 0 0 10 43 0/0 0 5 0 15 0 0 0/0 0 40 0 0 0 20 0",
                "7 8 20/0 0 0 0 0 0 0 9/0 0 0 0 3 0 0 8/-1 0 5 0 0 0 22 0/-1 8 0 0 0 0 0 0/\
                 0 0 0 0 0 10 43 0/0 0 5 0 15 0 0 0/0 0 40 0 0 0 20 0",
                "7 8 30/0 0 0 0 0 0 0 9/0 0 0 0 3 0 0 8/-1 0 5 0 0 0 22 0/-1 8 0 0 0 0 0 0/\
                 0 0 0 0 0 10 43 0/0 0 5 0 15 0 0 0/0 0 40 0 0 0 20 0",
                "7 8 50/0 0 0 0 0 0 0 9/0 0 0 0 3 0 0 8/-1 0 5 0 0 0 22 0/-1 8 0 0 0 0 0 0/\
                 0 0 0 0 0 10 43 0/0 0 5 0 15 0 0 0/0 0 40 0 0 0 20 0",
            ],
            solution: include_str!("solution.cpp"),
            promises: include_str!("promises.cpp"),
            handwritten: None,
        },
        look: &LOOK,
        numbering: Numbering::RowCol { first: 0 },
        unit: TimeUnit::Second,
        situations: &[
            "spreads",
            "spreads-beside-purifier",
            "upper-purifies",
            "lower-purifies",
            "dust-at-outlet",
            "dust-rounds-a-corner",
            "purifier-off-centre",
        ],
        mistakes: &["spreads-during-scan", "spreads-into-purifier", "outlet-not-cleared"],
        recipes: &[
            ("specks", |input, random| soil(input, random, 3..=15, 40)),
            ("thin", |input, random| soil(input, random, 20..=100, 12)),
            ("thick", |input, random| soil(input, random, 10..=100, 1000)),
        ],
    };

    fn promises(input: &Values) -> Result<(), Breach> {
        let room = input.rows("room");
        let top = room
            .iter()
            .position(|row| row[0] == -1)
            .filter(|top| (2..room.len() - 3).contains(top));
        let message = ErrorText("promise-purifier");
        let is_wrong = |(index, row): (usize, &Vec<i64>)| {
            let has_it = top.is_some_and(|top| (top..top + 2).contains(&index));
            (row[0] == -1) != has_it || row[1..].contains(&-1)
        };
        Breach::at(
            "room",
            room.iter().enumerate().position(is_wrong).or(top.is_none().then_some(0)),
            message,
        )
    }

    fn start(input: &Values, log: &mut Log) -> Self {
        let room = Grid::of(input.rows("room"), |dust| dust as i32);
        let (top, last) = (room.cells_where(|dust| *dust < 0)[0].row, room.cols as i64 - 1);
        let mut takers = room.map(|_| 0);
        let takes = |cell: &Cell| room[*cell] >= 0 || log.has("spreads-into-purifier");
        room.cells()
            .for_each(|cell| takers[cell] = room.neighbours(cell).filter(takes).count() as i32);
        let loops = [(top, 0), (top + 1, room.rows as i64 - 1)].map(|(near, far)| {
            let mut cells = vec![Cell::new(near, 0)];
            for (row, col) in [(far, 0), (far, last), (near, last), (near, 1)] {
                while let Some(&at) = cells.last().filter(|&&at| at != Cell::new(row, col)) {
                    cells.push(at.neighbour(direction(at, Cell::new(row, col))));
                }
            }
            cells
        });
        log.fact_if(2 * (top + 1) != room.rows as i64, "purifier-off-centre");
        let (dust, seconds_left) = (room.map(|dust| (*dust).max(0)), input.number("t"));
        Self { dust, takers: Arc::new(takers), loops: Arc::new(loops), seconds_left }
    }

    fn step(&mut self, log: &mut Log) -> bool {
        if self.seconds_left == 0 {
            return false;
        }
        self.seconds_left -= 1;
        let is_thick = |cell| self.dust[cell] >= 5;
        let mut sides = self.loops.iter().flat_map(|cells| self.dust.neighbours(cells[0]));
        log.fact_if(sides.any(is_thick), "spreads-beside-purifier");
        log.fact_if(log.is_listening() && self.dust.cells().any(is_thick), "spreads");
        if log.has("spreads-during-scan") {
            self.spread_in_reading_order();
        } else {
            self.spread();
        }
        let mut purified = [0; 2];
        for (cells, purified) in self.loops.iter().zip(&mut purified) {
            let outlet = cells[cells.len() - 1];
            log.fact_if(self.dust[outlet] > 0, "dust-at-outlet");
            log.fact_if(
                self.dust[Cell::new(outlet.row, self.dust.cols as i64 - 1)] > 0,
                "dust-rounds-a-corner",
            );
            *purified = self.dust[cells[1]].into();
            cells.array_windows().for_each(|&[to, from]| self.dust[to] = self.dust[from]);
            self.dust[cells[0]] = 0;
            if !log.has("outlet-not-cleared") {
                self.dust[outlet] = 0;
            }
        }
        log.fact("blown", &[("upper", purified[0]), ("lower", purified[1])]);
        log.fact_if(purified[0] > 0, "upper-purifies");
        log.fact_if(purified[1] > 0, "lower-purifies");
        true
    }

    fn size(&self) -> (usize, usize) {
        (self.dust.rows, self.dust.cols)
    }

    fn layers(&self) -> Vec<Layer> {
        let (purifier, mut dust) = (self.loops.each_ref().map(|cells| cells[0]), self.dust.clone());
        // Programs keep -1 there, or 0.
        purifier.iter().for_each(|&cell| dust[cell] = ANY);
        let wind = |name, cells: &Vec<Cell>| {
            Layer::new(name, Content::Chain(cells.clone()), FLOW.mark(0)).hint()
        };
        vec![
            wind("upper_wind", &self.loops[0]),
            wind("lower_wind", &self.loops[1]),
            Layer::new("dust", Content::Grid(dust.values), NUMBER.mark(0)),
            Layer::new("purifier", Content::Set(purifier.into()), PURIFIER.mark(0)).hint(),
            Layer::number("total", self.total()).hint(),
        ]
    }

    fn answer(&self) -> String {
        format!("{}\n", self.total())
    }
}

impl Room {
    fn total(&self) -> i64 {
        self.dust.values.iter().map(|&dust| i64::from(dust)).sum()
    }

    /// Whole rows are added at once, which the compiler turns into vector instructions.
    fn spread(&mut self) {
        let add = |to: &mut [i32], from: &[i32]| {
            to.iter_mut().zip(from).for_each(|(to, from)| *to += from)
        };
        let (shares, cols) =
            (self.dust.map(|&dust| (dust as u32 / 5) as i32).values, self.dust.cols);
        let dust = &mut self.dust.values;
        for ((dust, share), takers) in dust.iter_mut().zip(&shares).zip(&self.takers.values) {
            *dust -= share * takers;
        }
        add(dust, &shares[cols..]);
        add(&mut dust[cols..], &shares);
        for (row, shares) in dust.chunks_mut(cols).zip(shares.chunks(cols)) {
            add(row, &shares[1..]);
            add(&mut row[1..], shares);
        }
    }

    fn spread_in_reading_order(&mut self) {
        for cell in self.dust.cells() {
            if self.loops.iter().all(|cells| cells[0] != cell) {
                let share = self.dust[cell] / 5;
                self.dust.neighbours(cell).for_each(|other| self.dust[other] += share);
                self.dust[cell] -= share * self.takers[cell];
            }
        }
    }
}

/// A purifier, and up to `most` dust in some percentage of the other cells.
fn soil(
    input: &mut Values,
    random: &mut Random,
    percents: std::ops::RangeInclusive<i64>,
    most: i64,
) {
    let (percent, top) = (random.among(percents), random.among(2..=input.number("r") - 4));
    input.fill("room", |row, col, _| match random.percent(percent) {
        _ if col == 0 && (top..top + 2).contains(&row) => -1,
        true => random.among(1..=most),
        false => 0,
    });
}

static TEXTS: Texts = texts!["."];

static PURIFIER: Piece = Piece::figure(
    |_| Glyph { symbols: "■# ", number: Some(-1), colour: Blue },
    |_, _| vec![fill(Blue, SQUARE), line(Paper, 8.0, "M24 28H76M24 50H76M24 72H76")],
);

static LEGEND: [(Mark, &str); 2] = [
    (PURIFIER.mark(0), "legend-purifier"),
    (Mark { ahead: Some(Direction::Right), ..FLOW.mark(0) }, "legend-wind"),
];
static LOOK: Look = Look::new(&TEXTS, &LEGEND, 4, true);
