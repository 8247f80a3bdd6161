//! Baekjoon 2638: cheese that melts where outside air touches it on two sides.

use gridtick_messages::{ErrorText, Texts, texts};
use gridtick_rules::Cell;

use crate::Problem;
use crate::cases::Random;
use crate::format::{Breach, Values};
use crate::frame::Colour::*;
use crate::frame::piece::{SQUARE, disc, fill, glyph, line, shade};
use crate::frame::{Content, Layer, Look, Mark, Numbering, Piece, TimeUnit};
use crate::lesson::Lesson;
use crate::simulation::{self, Description, Grid, Log, Simulation};

pub(super) fn problems() -> [Problem; 1] {
    [simulation::problem::<Sheet>()]
}

#[derive(Clone, Copy, PartialEq)]
enum Matter {
    Air,
    Hole,
    /// With so many sides on outside air.
    Cheese(u8),
}

#[derive(Clone)]
struct Sheet {
    cells: Grid<Matter>,
    /// The cheese that melts in the next hour.
    melting: Vec<Cell>,
    left: u32,
    hours: u32,
}

impl Simulation for Sheet {
    const DESCRIPTION: Description = Description {
        id: "boj-2638",
        resources: (1, 128),
        format: include_str!("format.txt"),
        past_limits: &[("n", 1000), ("m", 1000)],
        lesson: Lesson {
            samples: &[
                "8 9/0 0 0 0 0 0 0 0 0/0 0 0 1 1 0 0 0 0/0 0 0 1 1 0 1 1 0/0 0 1 1 1 1 1 1 0/\
                 0 0 1 1 1 1 1 0 0/0 0 1 1 0 1 1 0 0/0 0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0 0",
            ],
            solution: include_str!("solution.cpp"),
            promises: include_str!("promises.cpp"),
            handwritten: None,
        },
        look: &LOOK,
        numbering: Numbering::RowCol { first: 0 },
        unit: TimeUnit::Step,
        situations: &[
            "second-hour",
            "opened",
            "spared-by-a-hole",
            "hole-at-a-corner",
            "one-side",
            "hole-stays-shut",
        ],
        mistakes: &["holes-are-air", "one-side-melts", "melts-during-scan", "holes-never-open"],
        recipes: &[
            ("crumbs", |input, random| spread(input, random, 15..=60)),
            ("holes", |input, random| spread(input, random, 65..=90)),
            ("solid", |input, random| spread(input, random, 92..=100)),
        ],
    };

    fn promises(input: &Values) -> Result<(), Breach> {
        let sheet = input.rows("sheet");
        let has_cheese_outside = |(row, cells): (usize, &Vec<i64>)| {
            let is_an_edge = row == 0 || row + 1 == sheet.len();
            cells[0] + cells[cells.len() - 1] > 0 || is_an_edge && cells.contains(&1)
        };
        Breach::at(
            "sheet",
            sheet.iter().enumerate().position(has_cheese_outside),
            ErrorText("promise-cheese"),
        )
    }

    fn is_disputed(input: &Values) -> bool {
        input.all("sheet").all(|cell| cell == 0)
    }

    fn start(input: &Values, log: &mut Log) -> Self {
        let cells =
            Grid::of(
                input.rows("sheet"),
                |cell| if cell == 1 { Matter::Cheese(0) } else { Matter::Hole },
            );
        let left = input.all("sheet").sum::<i64>() as u32;
        let air = match log.has("holes-are-air") {
            true => cells.cells_where(|matter| *matter == Matter::Hole),
            false => vec![Cell::default()],
        };
        let mut sheet = Self { cells, melting: Vec::new(), left, hours: 0 };
        sheet.air(air, true, log);
        sheet
    }

    fn step(&mut self, log: &mut Log) -> bool {
        if self.left == 0 {
            log.fact("gone", &[]);
            return false;
        } else if log.is_listening() {
            self.log_cheese(log);
        }
        let mut melted = std::mem::take(&mut self.melting);
        if log.has("melts-during-scan") {
            melted = self.melt_in_reading_order(log);
        }
        let count = melted.len();
        let opened = self.air(melted, !log.has("holes-never-open"), log) - count;
        (self.left, self.hours) = (self.left - count as u32, self.hours + 1);
        log.fact("melted", &[("cells", count as i64)]);
        if opened > 0 {
            log.fact("opened", &[("cells", opened as i64)]);
        }
        log.fact_if(self.hours == 2, "second-hour");
        true
    }

    fn size(&self) -> (usize, usize) {
        (self.cells.rows, self.cells.cols)
    }

    fn layers(&self) -> Vec<Layer> {
        let all = |wanted: fn(&Matter) -> bool| Content::Set(self.cells.cells_where(wanted));
        let melting = all(|matter| matches!(matter, Matter::Cheese(2..)));
        vec![
            Layer::new("air", all(|matter| *matter == Matter::Air), AIR.mark(0)).hint(),
            Layer::new("holes", all(|matter| *matter == Matter::Hole), HOLE.mark(0)).hint(),
            Layer::new("cheese", all(|matter| matches!(matter, Matter::Cheese(_))), CHEESE.mark(0)),
            Layer::new("melting", melting, MELTING.mark(0)).hint(),
            Layer::number("left", self.left).hint(),
        ]
    }

    fn answer(&self) -> String {
        format!("{}\n", self.hours)
    }
}

impl Sheet {
    /// Turns `cells` into air and, if that `spreads`, the holes that they open. Gives how many that makes.
    fn air(&mut self, mut cells: Vec<Cell>, spreads: bool, log: &Log) -> usize {
        let enough = if log.has("one-side-melts") { 1 } else { 2 };
        cells.iter().for_each(|&cell| self.cells[cell] = Matter::Air);
        let mut count = 0;
        while let Some(cell) = cells.pop() {
            count += 1;
            for other in self.cells.neighbours(cell) {
                match &mut self.cells[other] {
                    hole @ Matter::Hole if spreads => {
                        *hole = Matter::Air;
                        cells.push(other);
                    }
                    Matter::Cheese(sides) => {
                        *sides += 1;
                        self.melting.extend((*sides == enough).then_some(other));
                    }
                    _ => {}
                }
            }
        }
        count
    }

    /// The cheese that melts if each cell counts as air at once.
    fn melt_in_reading_order(&self, log: &Log) -> Vec<Cell> {
        let (mut cells, enough) =
            (self.cells.clone(), if log.has("one-side-melts") { 1 } else { 2 });
        let melts = |&cell: &Cell| {
            let sides = cells.neighbours(cell).filter(|&other| cells[other] == Matter::Air).count();
            let melts = matches!(cells[cell], Matter::Cheese(_)) && sides >= enough;
            if melts {
                cells[cell] = Matter::Air;
            }
            melts
        };
        self.cells.cells().filter(melts).collect()
    }

    fn log_cheese(&self, log: &mut Log) {
        for cell in self.cells.cells() {
            let holes =
                || self.cells.neighbours(cell).filter(|&other| self.cells[other] == Matter::Hole);
            match self.cells[cell] {
                Matter::Cheese(sides @ ..2) => {
                    log.fact_if(sides == 1, "one-side");
                    log.fact_if(usize::from(sides) + holes().count() >= 2, "spared-by-a-hole");
                }
                Matter::Hole => {
                    let corner = |[down, across]: [i64; 2]| {
                        self.cells[Cell::new(cell.row + down, cell.col + across)]
                    };
                    let corners = [[-1, -1], [-1, 1], [1, -1], [1, 1]].map(corner);
                    log.fact_if(corners.contains(&Matter::Air), "hole-at-a-corner");
                    log.fact_if(self.hours > 0, "hole-stays-shut");
                }
                _ => {}
            }
        }
    }
}

/// Cheese in some percentage of the cells within the border.
fn spread(input: &mut Values, random: &mut Random, percents: std::ops::RangeInclusive<i64>) {
    let (percent, rows, cols) =
        (random.among(percents), 1..input.number("n") - 1, 1..input.number("m") - 1);
    input.fill("sheet", |row, col, _| {
        (rows.contains(&row) && cols.contains(&col) && random.percent(percent)).into()
    });
}

static TEXTS: Texts = texts!["."];

/// It leaves a gap, so that cells can be counted.
const BLOCK: &str = "M4 4H98V98H4Z";

static AIR: Piece = Piece::ground(|_| glyph("·.0", Blue), |_, _| shade(Sky));
static HOLE: Piece = Piece::ground(
    |_| glyph("○o0", Mark),
    |_, _| vec![fill(Lilac, SQUARE), line(Mark, 7.0, disc(50, 50, 20))],
);
static CHEESE: Piece = Piece::figure(|_| glyph("■#1", Spark), |_, _| vec![fill(Spark, BLOCK)]);
static MELTING: Piece = Piece::figure(
    |_| glyph("×x1", Red),
    |_, _| {
        vec![fill(Flame, BLOCK), fill(Spark, "M50 16Q72 48 72 62A22 22 0 0 1 28 62Q28 48 50 16Z")]
    },
);

static LEGEND: [(Mark, &str); 4] = [
    (CHEESE.mark(0), "legend-cheese"),
    (MELTING.mark(0), "legend-melting"),
    (AIR.mark(0), "legend-air"),
    (HOLE.mark(0), "legend-hole"),
];
static LOOK: Look = Look::new(&TEXTS, &LEGEND, 1, true);
