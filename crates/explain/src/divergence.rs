//! What looking inside a program finds.

use std::collections::BTreeSet;
use std::io::{self, Write};

use gridtick_messages::phrase;
use gridtick_problems::frame::{BoardInfo, Content, Frame, Layer, Playback, Window};
use gridtick_rules::Cell;

/// Where the program's own game first differs from the right one, on the counterexample.
#[derive(Clone, Debug)]
pub struct Divergence {
    /// The first step whose state the program does not reach. `None` where it reaches them all.
    pub second: Option<u64>,
    /// The step after the last that it was seen to reach. It is `second` unless steps went unseen.
    pub earliest: Option<u64>,
    /// How it differs.
    pub difference: Difference,
    /// The variable that was read. Two are joined by a comma.
    pub variable: String,
    /// The part of the right game's layer that it holds.
    pub part: Part,
    /// The variable after each step up to the difference. There is at least one.
    pub samples: Vec<Sample>,
    /// At most four lines of the person's file, from 1, the likeliest first.
    pub lines: Vec<usize>,
    /// The lines that ran up to the difference, and those beside them that they kept from running.
    pub(crate) could_be_from: BTreeSet<usize>,
    /// Whether the variable was read after every step, so that `second` is exact.
    pub(crate) is_exact: bool,
}

/// A variable after one step.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The step.
    pub second: u64,
    /// What it holds, as a layer of the game.
    pub layer: Layer,
    /// The same as the program has it, after its name. It is printable, and cut if it is long.
    pub value: String,
}

/// How much of a layer a variable holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// All of it.
    Whole,
    /// Of a chain, the head.
    Head,
    /// Of a chain, all but the head.
    Rest,
}

/// How a program's game differs from the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Difference {
    /// The first cell that the variable has too many, and the first that it lacks. One may be `None`.
    Cells { extra: Option<Cell>, missing: Option<Cell> },
    /// A number, in a cell of a grid or by itself.
    Number { cell: Option<Cell>, own: i64, right: i64 },
    /// The variable changes no more, though the right game goes on.
    Stopped,
    /// The program makes a step that ends the right game, or comes after its end.
    WentOn,
    /// The variable shows no difference, and changes no more when the right game is over.
    OnlyTheAnswer,
}

impl Difference {
    /// The cell to point out in the right game, and the one in the program's.
    pub fn marks(self) -> [Option<Cell>; 2] {
        match self {
            Self::Cells { extra, missing } => [missing.or(extra), extra.or(missing)],
            Self::Number { cell, .. } => [cell; 2],
            Self::Stopped | Self::WentOn | Self::OnlyTheAnswer => [None; 2],
        }
    }
}

impl Divergence {
    /// The variable where it differs.
    pub fn last(&self) -> &Sample {
        &self.samples[self.samples.len() - 1]
    }

    /// The variable alone, on an empty board.
    pub fn playback(&self, board_info: BoardInfo) -> impl Playback {
        OwnPlayback { divergence: self, board_info }
    }
}

struct OwnPlayback<'a> {
    divergence: &'a Divergence,
    board_info: BoardInfo,
}

impl OwnPlayback<'_> {
    /// `None` before the variable was first read.
    fn sample(&self, time: u64) -> Option<&Sample> {
        self.divergence.samples.iter().rfind(|sample| sample.second <= time)
    }

    fn seconds(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.divergence.samples.iter().map(|sample| sample.second)
    }
}

impl Playback for OwnPlayback<'_> {
    fn board_info(&self) -> &BoardInfo {
        &self.board_info
    }

    fn last(&self) -> u64 {
        self.divergence.last().second
    }

    fn focus(&self, time: u64) -> Option<Cell> {
        match &self.sample(time)?.layer.content {
            Content::Cell(cell) => Some(*cell),
            Content::Chain(cells) => cells.first().copied(),
            _ => None,
        }
    }

    fn next_event(&self, time: u64) -> Option<u64> {
        self.seconds().find(|&second| second > time)
    }

    fn previous_event(&self, time: u64) -> Option<u64> {
        self.seconds().rfind(|&second| second < time)
    }

    fn frame(&self, time: u64, window: Window) -> Frame {
        let sample = self.sample(time);
        let layer = sample.map(|sample| sample.layer.clone().cropped(&self.board_info, window));
        let fact = match sample {
            Some(Sample { value, second, .. }) if *second == time => {
                phrase!("trace-value", value = value)
            }
            _ => phrase!("trace-not-read"),
        };
        let (layers, facts) = (Vec::from_iter(layer), vec![fact]);
        Frame { time, window, layers, collision: None, facts, totals: None }
    }

    fn write_json(&self, time: u64, out: &mut dyn Write) -> io::Result<()> {
        write!(out, r#"{{"time":{time}}}"#)
    }
}
