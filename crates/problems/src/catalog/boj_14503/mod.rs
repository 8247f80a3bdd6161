//! Baekjoon 14503: a robot vacuum that turns left, advances and backs up.

use gridtick_messages::{ErrorText, Texts, texts};
use gridtick_rules::{Cell, Direction, Turn};

use crate::Problem;
use crate::cases::Random;
use crate::format::{Breach, Values};
use crate::frame::Colour::*;
use crate::frame::piece::{SQUARE, arrow, disc, facing, fill, glyph, shade};
use crate::frame::{Content, Layer, Look, Mark, Numbering, Piece, TimeUnit};
use crate::lesson::Lesson;
use crate::simulation::{self, Description, Grid, Log, Simulation};

pub(super) fn problems() -> [Problem; 1] {
    [simulation::problem::<Vacuum>()]
}

#[derive(Clone, Copy, PartialEq)]
enum Surface {
    Dirty,
    Wall,
    Clean,
}

#[derive(Clone)]
struct Vacuum {
    room: Grid<Surface>,
    robot: Cell,
    heading: Direction,
    cleaned: u32,
    turns_in_a_row: u8,
    backs_in_a_row: u32,
}

impl Simulation for Vacuum {
    const DESCRIPTION: Description = Description {
        id: "boj-14503",
        resources: (2, 512),
        format: include_str!("format.txt"),
        past_limits: &[("n", 1000), ("m", 1000)],
        lesson: Lesson {
            samples: &[
                "3 3/1 1 0/1 1 1/1 0 1/1 1 1",
                "11 10/7 4 0/1 1 1 1 1 1 1 1 1 1/1 0 0 0 0 0 0 0 0 1/1 0 0 0 1 1 1 1 0 1/\
                 1 0 0 1 1 0 0 0 0 1/1 0 1 1 0 0 0 0 0 1/1 0 0 0 0 0 0 0 0 1/1 0 0 0 0 0 0 1 0 1/\
                 1 0 0 0 0 0 1 1 0 1/1 0 0 0 0 0 1 1 0 1/1 0 0 0 0 0 0 0 0 1/1 1 1 1 1 1 1 1 1 1",
            ],
            solution: include_str!("solution.cpp"),
            promises: include_str!("promises.cpp"),
            handwritten: None,
        },
        look: &LOOK,
        numbering: Numbering::RowCol { first: 0 },
        unit: TimeUnit::Step,
        situations: &[
            "advanced",
            "turned",
            "backed-up",
            "starts-sideways",
            "starts-lengthways",
            "full-circle",
            "backs-up-twice",
            "cleans-after-backing",
            "leaves-dirt",
        ],
        mistakes: &[
            "east-west-swapped",
            "turns-right",
            "never-backs-up",
            "counts-again",
            "wall-sought-ahead",
        ],
        recipes: &[
            ("open", |input, random| furnish(input, random, 0..=8)),
            ("cluttered", |input, random| furnish(input, random, 10..=35)),
        ],
    };

    fn promises(input: &Values) -> Result<(), Breach> {
        let (room, start) = (input.rows("room"), start_cell(input));
        let is_open = |(row, cells): (usize, &Vec<i64>)| {
            (0..cells.len()).any(|col| is_on_border(input, row, col) && cells[col] == 0)
        };
        Breach::at("room", room.iter().enumerate().position(is_open), ErrorText("promise-border"))?;
        let is_in_a_wall = room[start.row as usize][start.col as usize] == 1;
        Breach::at("r", is_in_a_wall.then_some(0), ErrorText("promise-robot"))
    }

    fn start(input: &Values, log: &mut Log) -> Self {
        let room =
            Grid::of(
                input.rows("room"),
                |value| if value == 1 { Surface::Wall } else { Surface::Dirty },
            );
        let code = input.number("d") as usize;
        let heading =
            Direction::ALL[if log.has("east-west-swapped") { (4 - code) % 4 } else { code }];
        let mut vacuum = Self {
            room,
            robot: start_cell(input),
            heading,
            cleaned: 0,
            turns_in_a_row: 0,
            backs_in_a_row: 0,
        };
        vacuum.clean();
        vacuum.log("started", log);
        log.fact(["starts-lengthways", "starts-sideways"][code % 2], &[]);
        vacuum
    }

    fn step(&mut self, log: &mut Log) -> bool {
        if !Direction::ALL.into_iter().any(|side| self.sees(side, Surface::Dirty)) {
            return self.back_up(log);
        }
        self.heading =
            self.heading.turned(if log.has("turns-right") { Turn::Right } else { Turn::Left });
        self.turns_in_a_row += 1;
        if !self.sees(self.heading, Surface::Dirty) {
            self.log("turned", log);
            return true;
        }
        log.fact_if(self.turns_in_a_row == 4, "full-circle");
        log.fact_if(self.backs_in_a_row > 0, "cleans-after-backing");
        (self.robot, self.turns_in_a_row, self.backs_in_a_row) =
            (self.robot.neighbour(self.heading), 0, 0);
        self.clean();
        self.log("advanced", log);
        true
    }

    fn size(&self) -> (usize, usize) {
        (self.room.rows, self.room.cols)
    }

    fn layers(&self) -> Vec<Layer> {
        let cells = |wanted| Content::Set(self.room.cells_where(|surface| *surface == wanted));
        vec![
            Layer::new("walls", cells(Surface::Wall), WALL.mark(0)).hint(),
            Layer::new("dirty", cells(Surface::Dirty), DIRT.mark(0)).hint(),
            Layer::new("clean", cells(Surface::Clean), CLEAN.mark(0)),
            Layer::new("robot", Content::Cell(self.robot), ROBOT.mark(0).facing(self.heading)),
            Layer::number("cleaned", self.cleaned),
        ]
    }

    fn answer(&self) -> String {
        format!("{}\n", self.cleaned)
    }
}

impl Vacuum {
    fn sees(&self, side: Direction, surface: Surface) -> bool {
        self.room.get(self.robot.neighbour(side)) == Some(&surface)
    }

    fn clean(&mut self) {
        self.room[self.robot] = Surface::Clean;
        self.cleaned += 1;
    }

    fn back_up(&mut self, log: &mut Log) -> bool {
        let behind = self.heading.opposite();
        let tested = if log.has("wall-sought-ahead") { self.heading } else { behind };
        if self.sees(tested, Surface::Wall) || log.has("never-backs-up") {
            self.log("halted", log);
            log.fact_if(self.room.values.contains(&Surface::Dirty), "leaves-dirt");
            return false;
        } else if self.sees(behind, Surface::Wall) {
            return log.lose_track();
        }
        self.robot = self.robot.neighbour(behind);
        self.cleaned += u32::from(log.has("counts-again"));
        self.backs_in_a_row += 1;
        self.log("backed-up", log);
        log.fact_if(self.backs_in_a_row == 2, "backs-up-twice");
        true
    }

    fn log(&self, fact: &'static str, log: &mut Log) {
        log.fact(
            fact,
            &[("row", self.robot.row), ("col", self.robot.col), ("heading", self.heading as i64)],
        );
    }
}

fn start_cell(input: &Values) -> Cell {
    Cell::new(input.number("r"), input.number("c"))
}

fn is_on_border(input: &Values, row: usize, col: usize) -> bool {
    [0, input.number("n") - 1].contains(&(row as i64))
        || [0, input.number("m") - 1].contains(&(col as i64))
}

/// Walls in the border and in some percentage of the rest, and the robot somewhere inside.
fn furnish(input: &mut Values, random: &mut Random, percents: std::ops::RangeInclusive<i64>) {
    let (percent, rows, cols) = (random.among(percents), input.number("n"), input.number("m"));
    input.set("r", random.among(1..=rows - 2));
    input.set("c", random.among(1..=cols - 2));
    for (row, col) in
        (0..rows as usize).flat_map(|row| (0..cols as usize).map(move |col| (row, col)))
    {
        let is_start = Cell::new(row as i64, col as i64) == start_cell(input);
        input.rows_mut("room")[row][col] =
            (is_on_border(input, row, col) || random.percent(percent) && !is_start).into();
    }
}

static TEXTS: Texts = texts!["."];

static WALL: Piece = Piece::figure(|_| glyph("■##", Wall), |_, _| shade(Wall));
static DIRT: Piece = Piece::figure(
    |_| glyph("~~~", Spark),
    |_, _| {
        vec![fill(Glow, SQUARE), fill(Flame, disc(30, 34, 8) + &disc(68, 44, 6) + &disc(44, 70, 7))]
    },
);
static CLEAN: Piece = Piece::ground(|_| glyph("○oo", Sky), |_, _| shade(Sky));
static ROBOT: Piece = Piece::figure(
    |mark| arrow(mark, Blue),
    |mark, _| {
        let nose = mark
            .heading
            .map(|heading| facing(heading, vec![fill(White, "M50 20L72 64L50 54L28 64Z")]));
        [fill(Blue, disc(50, 50, 44))].into_iter().chain(nose.unwrap_or_default()).collect()
    },
);

static LEGEND: [(Mark, &str); 4] = [
    (ROBOT.mark(0).facing(Direction::Up), "legend-robot"),
    (DIRT.mark(0), "legend-dirty"),
    (CLEAN.mark(0), "legend-clean"),
    (WALL.mark(0), "legend-wall"),
];
static LOOK: Look = Look::new(&TEXTS, &LEGEND, 1, false);
