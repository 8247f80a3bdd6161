//! What looking inside a program finds.

use std::collections::BTreeSet;
use std::io::{self, Write};

use gridtick_problems::frame::{BoardInfo, Content, Frame, Layer, Playback, Window};
use gridtick_rules::Cell;

/// Where the program's own game first differs from the right one, on the counterexample.
#[derive(Clone, Debug)]
pub struct Divergence {
    /// The first step whose state the program does not reach. `None` where it reaches them all.
    pub second: Option<u64>,
    /// How it differs.
    pub difference: Difference,
    /// The variable that was read. Two are joined by a comma.
    pub variable: String,
    /// What it held then, as the program has it.
    pub value: String,
    /// The part of the right game's layer that it holds.
    pub part: Part,
    /// The variable as that layer, after each step up to the difference. There is at least one.
    pub states: Vec<(u64, Layer)>,
    /// At most four lines of the person's file, from 1, the likeliest first.
    pub lines: Vec<usize>,
    /// The lines that ran up to the difference, and those beside them that they kept from running.
    pub(crate) could_be_from: BTreeSet<usize>,
    /// Whether the variable was read after every step, so that `second` is exact.
    pub(crate) is_exact: bool,
}

/// How much of a layer a variable holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The program ends, and the variable is still as it was.
    Stopped,
    /// The program makes a step that ends the right game, or comes after its end.
    WentOn,
    /// The variable follows the right game to its end, and the program ends there too.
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
    /// The variable as a layer, where it differs.
    pub fn layer(&self) -> &Layer {
        &self.states[self.states.len() - 1].1
    }

    /// The variable alone, on an empty board.
    pub fn playback(&self, board_info: BoardInfo) -> impl Playback {
        OwnPlayback { states: &self.states, board_info }
    }
}

struct OwnPlayback<'a> {
    states: &'a [(u64, Layer)],
    board_info: BoardInfo,
}

impl OwnPlayback<'_> {
    /// `None` before the variable was first read.
    fn layer(&self, time: u64) -> Option<&Layer> {
        self.states.iter().rfind(|(second, _)| *second <= time).map(|(_, layer)| layer)
    }
}

impl Playback for OwnPlayback<'_> {
    fn board_info(&self) -> &BoardInfo {
        &self.board_info
    }

    fn last(&self) -> u64 {
        self.states[self.states.len() - 1].0
    }

    fn focus(&self, time: u64) -> Option<Cell> {
        match &self.layer(time)?.content {
            Content::Cell(cell) => Some(*cell),
            Content::Chain(cells) => cells.first().copied(),
            _ => None,
        }
    }

    fn next_event(&self, time: u64) -> Option<u64> {
        self.states.iter().map(|(second, _)| *second).find(|&second| second > time)
    }

    fn previous_event(&self, time: u64) -> Option<u64> {
        self.states.iter().map(|(second, _)| *second).rfind(|&second| second < time)
    }

    fn frame(&self, time: u64, window: Window) -> Frame {
        let layers = self.layer(time).map(|layer| layer.clone().cropped(&self.board_info, window));
        Frame {
            time,
            window,
            layers: Vec::from_iter(layers),
            collision: None,
            facts: Vec::new(),
            totals: None,
        }
    }

    fn write_json(&self, time: u64, out: &mut dyn Write) -> io::Result<()> {
        write!(out, r#"{{"time":{time}}}"#)
    }
}
