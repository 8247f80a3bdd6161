//! Baekjoon 11559: Puyo Puyo, in which groups of four vanish and the rest drops.

use gridtick_messages::{ErrorText, Texts, texts};
use gridtick_rules::Cell;

use crate::Problem;
use crate::cases::Random;
use crate::format::{Breach, Values};
use crate::frame::Colour::*;
use crate::frame::piece::{SQUARE, Shape, disc, fill, glyph, line, star};
use crate::frame::{Content, Layer, Look, Mark, Numbering, Piece, TimeUnit};
use crate::lesson::Lesson;
use crate::simulation::{self, Description, Grid, Log, Simulation};

pub(super) fn problems() -> [Problem; 1] {
    [simulation::problem::<Field>()]
}

const EMPTY: u8 = b'.';
const COLOURS: &[u8; 5] = b"RGBPY";

#[derive(Clone)]
struct Field {
    pieces: Grid<u8>,
    links: u32,
}

impl Simulation for Field {
    const DESCRIPTION: Description = Description {
        id: "boj-11559",
        resources: (1, 256),
        format: include_str!("format.txt"),
        past_limits: &[],
        lesson: Lesson {
            samples: &[
                "....../....../....../....../....../....../....../....../.Y..../.YG.../RRYG../\
                 RRYGG.",
            ],
            solution: include_str!("solution.cpp"),
            promises: include_str!("promises.cpp"),
            handwritten: None,
        },
        look: &LOOK,
        numbering: Numbering::RowCol { first: 0 },
        unit: TimeUnit::Step,
        situations: &[
            "vanished",
            "no-link",
            "second-link",
            "two-groups",
            "group-of-4",
            "large-group",
            "dropped",
            "drops-far",
            "top-row-drops",
        ],
        mistakes: &["counts-groups", "three-vanish", "needs-five", "drops-one-cell"],
        recipes: &[
            ("low", |input, random| pile(input, random, 1..=4, 0)),
            ("high", |input, random| pile(input, random, 5..=16, 0)),
            ("chain", |input, random| pile(input, random, 3..=16, 40)),
        ],
    };

    fn promises(input: &Values) -> Result<(), Breach> {
        let is_empty = |cell: &i64| *cell == i64::from(EMPTY);
        let floats = |[above, below]: &[Vec<i64>; 2]| {
            above.iter().zip(below).any(|(a, b)| !is_empty(a) && is_empty(b))
        };
        Breach::at(
            "field",
            input.rows("field").array_windows().position(floats),
            ErrorText("promise-floating"),
        )
    }

    fn start(input: &Values, _: &mut Log) -> Self {
        Self { pieces: Grid::of(input.rows("field"), |letter| letter as u8), links: 0 }
    }

    fn step(&mut self, log: &mut Log) -> bool {
        let groups = self
            .groups(4 + usize::from(log.has("needs-five")) - usize::from(log.has("three-vanish")));
        if groups.is_empty() {
            log.fact("no-group", &[]);
            log.fact_if(self.links == 0, "no-link");
            return false;
        }
        let gone = groups.concat();
        gone.iter().for_each(|&cell| self.pieces[cell] = EMPTY);
        log.fact("vanished", &[("groups", groups.len() as i64), ("pieces", gone.len() as i64)]);
        log.fact_if(groups.len() > 1, "two-groups");
        log.fact_if(self.links > 0, "second-link");
        groups.iter().for_each(|group| {
            log.fact(if group.len() > 4 { "large-group" } else { "group-of-4" }, &[])
        });
        self.links += if log.has("counts-groups") { groups.len() as u32 } else { 1 };
        self.drop(log);
        true
    }

    fn size(&self) -> (usize, usize) {
        (self.pieces.rows, self.pieces.cols)
    }

    fn layers(&self) -> Vec<Layer> {
        let pieces = self.pieces.numbers(|&piece| if piece == EMPTY { 0 } else { piece.into() });
        vec![
            Layer::new("vanishing", Content::Set(self.groups(4).concat()), VANISHING.mark(0))
                .hint(),
            Layer::new("field", pieces, PUYO.mark(0)),
            Layer::number("links", self.links).hint(),
        ]
    }

    fn answer(&self) -> String {
        format!("{}\n", self.links)
    }
}

impl Field {
    /// The groups of one colour that have at least `least` pieces.
    fn groups(&self, least: usize) -> Vec<Vec<Cell>> {
        let (mut unseen, mut groups, mut group) = (self.pieces.clone(), Vec::new(), Vec::new());
        for first in self.pieces.cells() {
            let colour = std::mem::replace(&mut unseen[first], EMPTY);
            group.clear();
            group.extend((colour != EMPTY).then_some(first));
            let mut next = 0;
            while let Some(&cell) = group.get(next) {
                for other in unseen.neighbours(cell) {
                    if unseen[other] == colour {
                        unseen[other] = EMPTY;
                        group.push(other);
                    }
                }
                next += 1;
            }
            groups.extend((group.len() >= least).then(|| group.clone()));
        }
        groups
    }

    fn drop(&mut self, log: &mut Log) {
        let mut count = 0;
        for col in 0..self.pieces.cols as i64 {
            let mut floor = self.pieces.rows as i64;
            for row in (0..floor).rev() {
                let piece = std::mem::replace(&mut self.pieces[Cell::new(row, col)], EMPTY);
                if piece != EMPTY {
                    floor = if log.has("drops-one-cell") {
                        (floor - 1).min(row + 1)
                    } else {
                        floor - 1
                    };
                    self.pieces[Cell::new(floor, col)] = piece;
                    count += i64::from(floor > row);
                    log.fact_if(floor > row + 1, "drops-far");
                    log.fact_if(row == 0 && floor > 0, "top-row-drops");
                }
            }
        }
        if count > 0 {
            log.fact("dropped", &[("pieces", count)]);
        }
    }
}

/// Columns of up to one of `heights`. Each of so many `tries` recolours a piece, unless that loses a link.
fn pile(
    input: &mut Values,
    random: &mut Random,
    heights: std::ops::RangeInclusive<i64>,
    tries: u32,
) {
    let (most, mut colours) = (random.among(heights), *COLOURS);
    random.shuffle(&mut colours);
    let colours = &colours[..random.among(2..=5) as usize];
    let tops = [(); 6].map(|()| (12 - random.among(0..=most).max(random.among(0..=most))).max(0));
    input.fill("field", |row, col, _| {
        if row < tops[col as usize] { EMPTY } else { random.pick(colours) }.into()
    });
    let mut best = 0;
    for _ in 0..tries {
        let col = random.among(0..=5) as usize;
        let row = random.among(tops[col].min(11)..=11) as usize;
        let old =
            std::mem::replace(&mut input.rows_mut("field")[row][col], random.pick(colours).into());
        let (mut field, mut log) = (Field::start(input, &mut Log::default()), Log::default());
        while field.step(&mut log) {}
        if field.links < best {
            input.rows_mut("field")[row][col] = old;
        }
        best = best.max(field.links);
    }
}

static TEXTS: Texts = texts!["."];

/// Its value is its letter.
static PUYO: Piece = Piece::figure(
    |mark| match colour(mark) {
        Some(at) => {
            glyph(&"RRRGGGBBBPPPYYY"[3 * at..3 * at + 3], [Red, Green, Blue, Mark, Spark][at])
        }
        None => glyph(if mark.value == 0 { "..." } else { "???" }, Muted),
    },
    |mark, _| puyo(colour(mark)),
);
static VANISHING: Piece = Piece::ground(
    |_| glyph("***", Flame),
    |_, _| {
        vec![fill(Glow, SQUARE), line(Flame, 5.0, "M4 18V4H18M82 4H96V18M96 82V96H82M18 96H4V82")]
    },
);

fn colour(mark: Mark) -> Option<usize> {
    COLOURS.iter().position(|&letter| i32::from(letter) == mark.value)
}

fn puyo(colour: Option<usize>) -> Vec<Shape> {
    match colour {
        Some(0) => vec![fill(Red, disc(50, 50, 36))],
        Some(1) => vec![fill(Green, "M18 18H82V82H18Z")],
        Some(2) => vec![fill(Blue, "M50 12L88 84H12Z")],
        Some(3) => vec![fill(Mark, "M50 8L90 50L50 92L10 50Z")],
        Some(_) => vec![line(Flame, 7.0, star(5, 39.0, 19.0)), fill(Spark, star(5, 39.0, 19.0))],
        None => vec![fill(Muted, disc(50, 50, 20))],
    }
}

const fn entry(letter: u8, id: &'static str) -> (Mark, &'static str) {
    (PUYO.mark(letter as i32), id)
}

static LEGEND: [(Mark, &str); 6] = [
    (VANISHING.mark(0), "legend-vanishing"),
    entry(b'R', "legend-red"),
    entry(b'G', "legend-green"),
    entry(b'B', "legend-blue"),
    entry(b'P', "legend-purple"),
    entry(b'Y', "legend-yellow"),
];
static LOOK: Look = Look::new(&TEXTS, &LEGEND, 2, true);
