//! Baekjoon 20056: fireballs that fly over a board without edges, and split in four where they meet.

use gridtick_messages::{ErrorText, Texts, texts};
use std::collections::HashSet;

use gridtick_rules::Cell;

use crate::Problem;
use crate::cases::Random;
use crate::format::{Breach, Values};
use crate::frame::Colour::{Flame, Ink, Red, Spark, Text};
use crate::frame::piece::{Shape, disc, fill, glyph, numbered};
use crate::frame::{Content, Layer, Look, Mark, Numbering, Piece, TimeUnit, numeral};
use crate::lesson::Lesson;
use crate::simulation::{self, Description, Grid, Log, Simulation};

pub(super) fn problems() -> [Problem; 1] {
    [simulation::problem::<Sky>()]
}

/// Rows down and columns across, for each heading.
const STEPS: [[i32; 2]; 8] = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];
/// In the layer of headings, four fireballs with the even ones. One more is four with the odd ones.
const FOUR: i32 = 9;

#[derive(Clone, Copy)]
struct Fireball {
    place: [i32; 2],
    mass: i32,
    speed: i32,
    heading: i32,
}

/// The fireballs that have arrived in one cell.
#[derive(Clone, Copy, Default)]
struct Meeting {
    count: i32,
    odd: i32,
    mass: i32,
    speed: i32,
}

#[derive(Clone)]
struct Sky {
    fireballs: Vec<Fireball>,
    /// Empty between orders.
    meetings: Grid<Meeting>,
    orders_left: i64,
}

impl Simulation for Sky {
    const DESCRIPTION: Description = Description {
        id: "boj-20056",
        resources: (1, 512),
        format: include_str!("format.txt"),
        past_limits: &[("n", 500), ("k", 10_000)],
        lesson: Lesson {
            samples: &[
                "4 2 1/1 1 5 2 2/1 4 7 1 6",
                "4 2 2/1 1 5 2 2/1 4 7 1 6",
                "4 2 3/1 1 5 2 2/1 4 7 1 6",
                "7 5 3/1 3 5 2 4/2 3 5 2 6/5 2 9 1 7/6 2 1 3 5/4 4 2 4 2",
            ],
            solution: include_str!("solution.cpp"),
            promises: include_str!("promises.cpp"),
            handwritten: None,
        },
        look: &LOOK,
        numbering: Numbering::RowCol { first: 1 },
        unit: TimeUnit::Step,
        situations: &[
            "wraps",
            "goes-right-round",
            "split",
            "alike",
            "mixed",
            "three-meet",
            "mixed-with-even-sum",
            "burnt-out",
            "no-fireball",
        ],
        mistakes: &["heading-sets-swapped", "parity-of-sum", "massless-remain", "speed-by-four"],
        recipes: &[
            ("aimed", |input, random| launch(input, random, 3, 60)),
            ("faint", |input, random| launch(input, random, 2, 9)),
            ("scattered", |input, random| launch(input, random, 0, 1000)),
        ],
    };

    fn promises(input: &Values) -> Result<(), Breach> {
        let mut taken = HashSet::new();
        let second = input.all("r").zip(input.all("c")).position(|cell| !taken.insert(cell));
        Breach::at("r", second, ErrorText("promise-same-cell"))
    }

    fn start(input: &Values, log: &mut Log) -> Self {
        let fields = ["r", "c", "mass", "s", "d"].map(|name| input.rows(name));
        let fireball = |index: usize| {
            let [row, col, mass, speed, heading] = fields.map(|rows| rows[index][0] as i32);
            Fireball { place: [row - 1, col - 1], mass, speed, heading }
        };
        let (side, fireballs) =
            (input.number("n") as usize, Vec::from_iter((0..fields[0].len()).map(fireball)));
        log.fact_if(fireballs.is_empty(), "no-fireball");
        let meetings =
            Grid { rows: side, cols: side, values: vec![Meeting::default(); side * side] };
        Self { fireballs, meetings, orders_left: input.number("k") }
    }

    fn step(&mut self, log: &mut Log) -> bool {
        if self.orders_left == 0 {
            return false;
        }
        self.orders_left -= 1;
        let side = self.meetings.rows as i32;
        for ball in &mut self.fireballs {
            let (steps, cells) = (STEPS[ball.heading as usize], ball.speed % side);
            let far = [0, 1].map(|axis| ball.place[axis] + steps[axis] * cells);
            ball.place = far.map(|at| at + side * (i32::from(at < 0) - i32::from(at >= side)));
            log.fact_if(ball.place != far || ball.speed >= side, "wraps");
            log.fact_if(ball.speed >= side, "goes-right-round");
            let Meeting { count, odd, mass, speed } = &mut self.meetings[ball.cell()];
            (*count, *odd) = (*count + 1, *odd + ball.heading % 2);
            (*mass, *speed) = (*mass + ball.mass, *speed + ball.speed);
        }
        log.fact("flew", &[("count", self.fireballs.len() as i64)]);
        let (mut born, mut counts) = (Vec::new(), [0; 2]);
        self.fireballs.retain(|ball| {
            let meeting = std::mem::take(&mut self.meetings[ball.cell()]);
            if meeting.count > 1 {
                counts[usize::from(meeting.mass < 5)] += 1;
                born.extend(meeting.split(ball.place, log).into_iter().flatten());
            }
            meeting.count == 1
        });
        self.fireballs.append(&mut born);
        for (fact, cells) in
            ["split", "burnt-out"].into_iter().zip(counts).filter(|(_, cells)| *cells > 0)
        {
            log.fact(fact, &[("cells", cells)]);
        }
        true
    }

    fn size(&self) -> (usize, usize) {
        (self.meetings.rows, self.meetings.cols)
    }

    fn layers(&self) -> Vec<Layer> {
        let (mut headings, mut masses) = (self.meetings.map(|_| 0), self.meetings.map(|_| 0));
        for ball in &self.fireballs {
            let heading = &mut headings[ball.cell()];
            *heading = if *heading == 0 { ball.heading + 1 } else { FOUR + ball.heading % 2 };
            masses[ball.cell()] = ball.mass;
        }
        let cells = Content::Set(self.fireballs.iter().map(Fireball::cell).collect());
        vec![
            // It shows only where a program's own fireballs are drawn.
            Layer::new("fireballs", cells, FIREBALL.mark(0)).hidden(),
            Layer::new("headings", Content::Grid(headings.values), HEADING.mark(0)).hint(),
            Layer::new("masses", Content::Grid(masses.values), MASS.mark(0)).hint(),
            Layer::number("total", self.total()).hint(),
        ]
    }

    fn answer(&self) -> String {
        format!("{}\n", self.total())
    }
}

impl Sky {
    fn total(&self) -> i64 {
        self.fireballs.iter().map(|ball| i64::from(ball.mass)).sum()
    }
}

impl Fireball {
    fn cell(&self) -> Cell {
        Cell::new(self.place[0].into(), self.place[1].into())
    }
}

impl Meeting {
    fn split(self, place: [i32; 2], log: &mut Log) -> Option<[Fireball; 4]> {
        let are_mixed = self.odd > 0 && self.odd < self.count;
        log.fact(if are_mixed { "mixed" } else { "alike" }, &[]);
        log.fact_if(self.count > 2, "three-meet");
        log.fact_if(are_mixed && self.odd % 2 == 0, "mixed-with-even-sum");
        let go_odd = if log.has("parity-of-sum") { self.odd % 2 == 1 } else { are_mixed };
        let first = i32::from(go_odd != log.has("heading-sets-swapped"));
        let (mass, speed) =
            (self.mass / 5, self.speed / if log.has("speed-by-four") { 4 } else { self.count });
        let four = [0, 2, 4, 6].map(|turn| Fireball { place, mass, speed, heading: first + turn });
        (mass > 0 || log.has("massless-remain")).then_some(four)
    }
}

/// Fireballs in different cells, of up to `most` mass and speed. About so many are `aimed` at one cell.
fn launch(input: &mut Values, random: &mut Random, aimed: i64, most: i64) {
    let count = input.number("m");
    // On a board that is much larger than they need, fireballs seldom meet twice.
    input.set("n", input.number("n").min((count.isqrt() + random.among(1..=4)).max(4)));
    let (side, mut target) = (input.number("n"), [0; 2]);
    let mut free = Vec::from_iter(0..side * side);
    random.shuffle(&mut free);
    let mut taken = vec![false; free.len()];
    for index in 0..input.number("m") as usize {
        if index == 0 || random.among(0..=aimed) == 0 {
            target = [(); 2].map(|()| random.among(0..=side - 1));
        }
        let (speed, heading) = (random.any_size(1..=most), random.among(0..=7));
        let back = |axis: usize| {
            (target[axis] - i64::from(STEPS[heading as usize][axis]) * speed).rem_euclid(side)
        };
        let mut cell = back(0) * side + back(1);
        while std::mem::replace(&mut taken[cell as usize], true) {
            cell = free.pop().expect("there are as many cells as fireballs");
        }
        let values = [cell / side + 1, cell % side + 1, random.among(1..=most), speed, heading];
        for (name, value) in ["r", "c", "mass", "s", "d"].into_iter().zip(values) {
            input.rows_mut(name)[index][0] = value;
        }
    }
}

static TEXTS: Texts = texts!["."];

static FIREBALL: Piece =
    Piece::figure(|_| glyph("●**", Flame), |_, _| vec![fill(Spark, disc(50, 50, 31))]);
static MASS: Piece = Piece::figure(
    |mark| numbered("   ", mark, Text),
    |mark, detailed| {
        let mass = detailed.then(|| numeral(mark.value, Ink, [50.0, 50.0, 46.0, 27.0]));
        [fill(Spark, disc(50, 50, 31))].into_iter().chain(mass).collect()
    },
);
/// Its value is one more than the heading, or from [`FOUR`] on.
static HEADING: Piece = Piece::ground(
    |mark| {
        const ARROWS: [&str; 11] =
            ["...", "↑^0", "↗/1", "→>2", "↘\\3", "↓v4", "↙/5", "←<6", "↖\\7", "+++", "×xx"];
        glyph(ARROWS[mark.value as usize], Red)
    },
    |mark, _| {
        let tip = |heading: i32| Shape { degrees: 45 * heading, ..fill(Red, "M50 0L67 26H33Z") };
        match mark.value - FOUR {
            ..0 => vec![tip(mark.value - 1)],
            first => [0, 2, 4, 6].map(|turn| tip(first + turn)).into(),
        }
    },
);

static LEGEND: [(Mark, &str); 3] = [
    (HEADING.mark(3), "legend-one"),
    (HEADING.mark(FOUR), "legend-even"),
    (HEADING.mark(FOUR + 1), "legend-odd"),
];
static LOOK: Look = Look::new(&TEXTS, &LEGEND, 4, true);
