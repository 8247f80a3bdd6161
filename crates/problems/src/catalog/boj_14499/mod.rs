//! Baekjoon 14499: a die that rolls over a map, and trades numbers with it.

use gridtick_messages::{ErrorText, Texts, texts};
use std::sync::Arc;

use gridtick_rules::{Cell, Direction};

use crate::Problem;
use crate::cases::Random;
use crate::format::{Breach, Values};
use crate::frame::Colour::*;
use crate::frame::piece::{Glyph, Shape, fill};
use crate::frame::{Content, Layer, Look, Mark, Numbering, Piece, TimeUnit, numeral};
use crate::lesson::Lesson;
use crate::simulation::pieces::NUMBER;
use crate::simulation::{self, Description, Grid, Log, Simulation};

pub(super) fn problems() -> [Problem; 1] {
    [simulation::problem::<Table>()]
}

/// The sides come in the order of [`Direction`].
const FACES: [&str; 6] = ["north", "east", "south", "west", "top", "bottom"];
const TOP: usize = 4;
const BOTTOM: usize = 5;

#[derive(Clone)]
struct Table {
    map: Grid<u8>,
    die: Cell,
    faces: [u8; 6],
    commands: Arc<[i64]>,
    obeyed: usize,
    printed: String,
}

impl Simulation for Table {
    const DESCRIPTION: Description = Description {
        id: "boj-14499",
        resources: (2, 512),
        format: include_str!("format.txt"),
        past_limits: &[("n", 1000), ("m", 1000), ("k", 1_000_000)],
        lesson: Lesson {
            samples: &[
                "4 2 0 0 8/0 2/3 4/5 6/7 8/4 4 4 1 3 3 3 2",
                "3 3 1 1 9/1 2 3/4 0 5/6 7 8/1 3 2 2 4 4 1 1 3",
                "2 2 0 0 16/0 2/3 4/4 4 4 4 1 1 1 1 3 3 3 3 2 2 2 2",
                "3 3 0 0 16/0 1 2/3 4 5/6 7 8/4 4 1 1 3 3 2 2 4 4 1 1 3 3 2 2",
            ],
            solution: include_str!("solution.cpp"),
            promises: include_str!("promises.cpp"),
            handwritten: None,
        },
        look: &LOOK,
        numbering: Numbering::RowCol { first: 0 },
        unit: TimeUnit::Step,
        situations: &[
            "ignored",
            "took",
            "rolls-sideways",
            "rolls-lengthways",
            "copies-a-number",
            "shows-a-number",
            "x-is-not-y",
        ],
        mistakes: &["x-y-swapped", "cell-not-cleared", "prints-when-ignored", "face-given-away"],
        recipes: &[
            ("random", |input, random| lay_out(input, random, false)),
            ("on-the-map", |input, random| lay_out(input, random, true)),
        ],
    };

    const ANSWERS_WITH_A_LIST: bool = true;

    fn promises(input: &Values) -> Result<(), Breach> {
        let (row, col) = (input.number("x") as usize, input.number("y") as usize);
        let is_taken = input.rows("board")[row][col] != 0;
        Breach::at("board", is_taken.then_some(row), ErrorText("promise-die-cell"))
    }

    fn start(input: &Values, log: &mut Log) -> Self {
        let (x, y) = (input.number("x"), input.number("y"));
        log.fact_if(x != y, "x-is-not-y");
        Self {
            map: Grid::of(input.rows("board"), |number| number as u8),
            die: if log.has("x-y-swapped") { Cell::new(y, x) } else { Cell::new(x, y) },
            faces: [0; 6],
            commands: input.all("commands").collect(),
            obeyed: 0,
            printed: String::new(),
        }
    }

    fn step(&mut self, log: &mut Log) -> bool {
        let Some(&command) = self.commands.get(self.obeyed) else { return false };
        self.obeyed += 1;
        let way = way(command);
        let cell = self.die.neighbour(way);
        let Some(&number) = self.map.get(cell) else {
            log.fact("ignored", &[("heading", way as i64)]);
            if log.has("prints-when-ignored") {
                self.print();
            }
            return true;
        };
        let (front, back, old) = (way as usize, way.opposite() as usize, self.faces);
        for (to, from) in [(BOTTOM, front), (front, TOP), (TOP, back), (back, BOTTOM)] {
            self.faces[to] = old[from];
        }
        self.die = cell;
        let bottom = self.faces[BOTTOM];
        if number == 0 {
            self.map[cell] = bottom;
            self.faces[BOTTOM] = if log.has("face-given-away") { 0 } else { bottom };
        } else {
            self.faces[BOTTOM] = number;
            self.map[cell] = if log.has("cell-not-cleared") { number } else { 0 };
        }
        self.print();
        log.fact("rolled", &[("heading", way as i64), ("row", cell.row), ("col", cell.col)]);
        match number {
            0 => log.fact("copied", &[("number", bottom.into())]),
            _ => log.fact("took", &[("number", number.into())]),
        }
        log.fact("printed", &[("number", self.faces[TOP].into())]);
        log.fact(if command <= 2 { "rolls-sideways" } else { "rolls-lengthways" }, &[]);
        log.fact_if(number == 0 && bottom > 0, "copies-a-number");
        log.fact_if(self.faces[TOP] > 0, "shows-a-number");
        true
    }

    fn size(&self) -> (usize, usize) {
        (self.map.rows, self.map.cols)
    }

    fn layers(&self) -> Vec<Layer> {
        let seen =
            self.faces[..=TOP].iter().rev().fold(0, |digits, &face| digits * 10 + i32::from(face));
        let faces =
            FACES.into_iter().zip(self.faces).map(|(name, face)| Layer::number(name, face).hint());
        let map = Layer::new("map", self.map.numbers(|&number| number.into()), NUMBER.mark(0));
        [map, Layer::new("die", Content::Cell(self.die), DIE.mark(seen))]
            .into_iter()
            .chain(faces)
            .collect()
    }

    fn answer(&self) -> String {
        self.printed.clone()
    }
}

impl Table {
    fn print(&mut self) {
        self.printed.extend([char::from(b'0' + self.faces[TOP]), '\n']);
    }
}

fn way(command: i64) -> Direction {
    [Direction::Right, Direction::Left, Direction::Up, Direction::Down][command as usize - 1]
}

/// A map with some share of zeros, and commands. A die that is `kept_on` seldom gets one that it ignores.
fn lay_out(input: &mut Values, random: &mut Random, is_kept_on: bool) {
    let (rows, cols) = (input.number("n"), input.number("m"));
    let mut die = Cell::new(random.among(0..=rows - 1), random.among(0..=cols - 1));
    input.set("x", die.row);
    input.set("y", die.col);
    // A number takes two rolls to come to the top.
    input.set("k", (input.number("k") * 2).min(1000));
    let zeros = random.among(0..=60);
    input.fill("board", |row, col, _| {
        if Cell::new(row, col) == die || random.percent(zeros) { 0 } else { random.among(1..=9) }
    });
    let is_on = |cell: &Cell| (0..rows).contains(&cell.row) && (0..cols).contains(&cell.col);
    input.fill("commands", |_, _, _| {
        let mut commands = [1, 2, 3, 4];
        random.shuffle(&mut commands);
        let stays_on = |command: &i64| is_kept_on && is_on(&die.neighbour(way(*command)));
        let command = commands[..2].iter().copied().find(stays_on).unwrap_or(commands[2]);
        die = Some(die.neighbour(way(command))).filter(is_on).unwrap_or(die);
        command
    });
}

static TEXTS: Texts = texts!["."];

/// Its value has the faces that can be seen as digits, the top first.
static DIE: Piece = Piece::figure(
    |mark| Glyph { symbols: "■##", number: Some(mark.value / 10_000), colour: Red },
    die,
);

/// The die from above, with each side's number on that side.
fn die(mark: Mark, detailed: bool) -> Vec<Shape> {
    let mut shapes = vec![
        fill(Rose, "M14 1H86L99 14V86L86 99H14L1 86V14Z"),
        fill(Red, "M28 28H72V72H28Z"),
        numeral(mark.value / 10_000, White, [50.0, 50.0, 30.0, 27.0]),
    ];
    let sides = [[50.0, 14.0], [86.0, 50.0], [50.0, 86.0], [14.0, 50.0]]
        .into_iter()
        .zip([1, 10, 100, 1000]);
    let side = |([x, y], place): ([f32; 2], i32)| {
        numeral(mark.value / place % 10, Text, [x, y, 16.0, 16.0])
    };
    shapes.extend(sides.map(side).filter(|_| detailed));
    shapes
}

static LEGEND: [(Mark, &str); 1] = [(DIE.mark(0), "legend-die")];
static LOOK: Look = Look::new(&TEXTS, &LEGEND, 2, false);
