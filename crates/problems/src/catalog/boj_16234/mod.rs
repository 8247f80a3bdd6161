//! Baekjoon 16234: neighbours with a fitting difference share out their populations.

use gridtick_messages::{Texts, texts};
use gridtick_rules::Cell;

use crate::Problem;
use crate::cases::Random;
use crate::format::Values;
use crate::frame::Colour::*;
use crate::frame::piece::{glyph, shade};
use crate::frame::{Layer, Look, Mark, Numbering, Piece, TimeUnit};
use crate::lesson::Lesson;
use crate::simulation::pieces::NUMBER;
use crate::simulation::{self, Description, Grid, Log, Simulation};

pub(super) fn problems() -> [Problem; 1] {
    [simulation::problem::<Land>()]
}

#[derive(Clone)]
struct Land {
    people: Grid<i32>,
    least: i32,
    most: i32,
    /// Each cell's latest group. Groups are numbered from 1, through all days.
    groups: Grid<u64>,
    /// How many there were before the latest day, and how many there are.
    earlier_groups: u64,
    all_groups: u64,
    /// The cells of the latest day's groups. Every later link has an end among them.
    members: Vec<Cell>,
    days: u32,
}

impl Simulation for Land {
    const DESCRIPTION: Description = Description {
        id: "boj-16234",
        resources: (2, 512),
        format: include_str!("format.txt"),
        past_limits: &[("n", 500)],
        lesson: Lesson {
            samples: &[
                "2 20 50/50 30/20 40",
                "2 40 50/50 30/20 40",
                "2 20 50/50 30/30 40",
                "3 5 10/10 15 20/20 30 25/40 22 10",
                "4 10 50/10 100 20 90/80 100 60 70/70 20 30 40/50 20 100 10",
            ],
            solution: include_str!("solution.cpp"),
            promises: include_str!("promises.cpp"),
            handwritten: None,
        },
        look: &LOOK,
        numbering: Numbering::RowCol { first: 0 },
        unit: TimeUnit::Step,
        situations: &[
            "moved",
            "still",
            "second-day",
            "two-groups",
            "large-group",
            "rounded-down",
            "average-0",
            "link-at-l",
            "link-at-r",
            "links-after-averaging",
        ],
        mistakes: &["l-excluded", "r-excluded", "averaged-cell-rejoins", "counts-groups"],
        recipes: &[
            ("narrow", |input, random| settle(input, random, 0..=60, 3)),
            ("near-0", |input, random| settle(input, random, 0..=0, 2)),
            ("slow", |input, random| {
                input.set("l", 1);
                input.set("r", random.among(1..=12));
                settle(input, random, 0..=20, 6);
            }),
            ("wide", |input, random| {
                input.set("l", random.any_size(1..=100));
                input.set("r", random.among(input.number("l")..=100));
                settle(input, random, 0..=0, 100);
            }),
        ],
    };

    const PROMISED_STEPS: u64 = 2000;

    fn start(input: &Values, _: &mut Log) -> Self {
        let people = Grid::of(input.rows("people"), |value| value as i32);
        Self {
            least: input.number("l") as i32,
            most: input.number("r") as i32,
            groups: people.map(|_| 0),
            earlier_groups: 0,
            all_groups: 0,
            members: people.cells().collect(),
            days: 0,
            people,
        }
    }

    fn step(&mut self, log: &mut Log) -> bool {
        let (earlier, mut members) = (self.all_groups, Vec::with_capacity(self.members.len()));
        // A mistake may leave links anywhere, and depend on the order of the search.
        let seeds =
            if log.has_mistakes() { self.people.cells().collect() } else { self.members.clone() };
        for seed in seeds {
            if self.groups[seed] <= earlier {
                self.unite(seed, earlier, &mut members, log);
            }
        }
        let count = (self.all_groups - earlier) as i64;
        if count == 0 {
            log.fact("no-link", &[]);
            log.fact_if(self.days == 0, "still");
            return false;
        }
        log.fact("moved", &[("groups", count), ("cells", members.len() as i64)]);
        log.fact_if(count > 1, "two-groups");
        log.fact_if(self.days > 0, "second-day");
        self.days += if log.has("counts-groups") { count as u32 } else { 1 };
        (self.earlier_groups, self.members) = (earlier, members);
        true
    }

    fn size(&self) -> (usize, usize) {
        (self.people.rows, self.people.cols)
    }

    fn layers(&self) -> Vec<Layer> {
        // In reading order, whatever the order of the search.
        let mut numbers = vec![0; (self.all_groups - self.earlier_groups) as usize + 1];
        let mut count = 0;
        let groups = self.groups.numbers(|group| {
            let index = group.saturating_sub(self.earlier_groups) as usize;
            if index > 0 && numbers[index] == 0 {
                count += 1;
                numbers[index] = count;
            }
            numbers[index]
        });
        vec![
            Layer::new("groups", groups, GROUP.mark(0)).hint(),
            Layer::new("people", self.people.numbers(|people| *people), NUMBER.mark(0)),
            Layer::number("l", self.least).hint(),
            Layer::number("r", self.most).hint(),
        ]
    }

    fn answer(&self) -> String {
        format!("{}\n", self.days)
    }
}

impl Land {
    /// Finds the group of `seed`, adds it to `members` and averages it. Groups above `earlier` are today's.
    fn unite(&mut self, seed: Cell, earlier: u64, members: &mut Vec<Cell>, log: &mut Log) {
        let least = self.least + i32::from(log.has("l-excluded"));
        let most = self.most - i32::from(log.has("r-excluded"));
        let (group, first) = (self.all_groups + 1, members.len());
        let taken = if log.has("averaged-cell-rejoins") { group - 1 } else { earlier };
        let former = std::mem::replace(&mut self.groups[seed], group);
        members.push(seed);
        let (mut next, mut total) = (first, 0);
        while let Some(&cell) = members.get(next) {
            let people = self.people[cell];
            for other in self.people.neighbours(cell) {
                let difference = (people - self.people[other]).abs();
                if difference < least || difference > most {
                    continue;
                } else if self.groups[other] <= taken {
                    self.groups[other] = group;
                    members.push(other);
                    log.fact_if(difference == least, "link-at-l");
                    log.fact_if(difference == most, "link-at-r");
                } else {
                    log.fact_if(self.groups[other] != group, "links-after-averaging");
                }
            }
            (next, total) = (next + 1, total + people);
        }
        let size = (next - first) as i32;
        if size == 1 {
            self.groups[seed] = former;
            members.pop();
            return;
        }
        members[first..].iter().for_each(|&cell| self.people[cell] = total / size);
        self.all_groups = group;
        log.fact_if(size > 2, "large-group");
        log.fact_if(total % size > 0, "rounded-down");
        log.fact_if(total < size, "average-0");
    }
}

/// Populations from one of `lowest` on, which differ by up to so many times R.
fn settle(
    input: &mut Values,
    random: &mut Random,
    lowest: std::ops::RangeInclusive<i64>,
    times: i64,
) {
    let lowest = random.among(lowest);
    let highest = (lowest + random.among(1..=times) * input.number("r")).min(100);
    input.fill("people", |_, _, _| random.among(lowest..=highest));
}

static TEXTS: Texts = texts!["."];

static GROUP: Piece = Piece::ground(
    |mark| {
        const LETTERS: &str =
            "aa bb cc dd ee ff gg hh ii jj kk mm nn pp qq rr ss tt uu vv ww yy zz ";
        let at = 3 * (mark.value - 1).rem_euclid(LETTERS.len() as i32 / 3) as usize;
        glyph(&LETTERS[at..at + 3], [Blue, Flame, Green, Red, Mark][at / 3 % 5])
    },
    |mark, _| shade([Sky, Glow, Moss, Rose, Lilac][(mark.value - 1).rem_euclid(5) as usize]),
);

static LEGEND: [(Mark, &str); 2] =
    [(GROUP.mark(1), "legend-group"), (GROUP.mark(2), "legend-other-group")];
static LOOK: Look = Look::new(&TEXTS, &LEGEND, 4, true);
