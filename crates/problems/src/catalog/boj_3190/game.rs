//! One game of boj-3190.

use std::io::{self, Write};
use std::sync::OnceLock;

use gridtick_rules::snake::{TailRule, Timetable};
use gridtick_rules::{Board, Cell, Error, Turn};

use crate::frame::{BoardInfo, Look, Numbering, TimeUnit};
use crate::mistakes::Model;
use crate::snake::look::{BODY_ENTRY, CRASH_ENTRY, FOOD, HEAD_ENTRY, TAIL_ENTRY, look};
use crate::snake::{Ending, Timetabled};

const NUMBERING: Numbering = Numbering::RowCol { first: 1 };

static LOOK: Look = look(
    &super::TEXTS,
    &[HEAD_ENTRY, BODY_ENTRY, TAIL_ENTRY, (FOOD.mark(0), "legend-apple"), CRASH_ENTRY],
);

/// One game of boj-3190.
#[derive(Clone, Debug)]
pub struct Game {
    timetable: Timetable,
    ending: OnceLock<Ending>,
}

impl Game {
    /// A game on a square board. Like every [`Cell`], the apples count from 0.
    pub fn new(side: u64, apples: Vec<Cell>, turns: Vec<(u64, Turn)>) -> Result<Self, Error> {
        let timetable = Timetable::new(Board::new(side, side)?, TailRule::HeadFirst, turns)?;
        Ok(Self { timetable: timetable.with_apples(apples)?, ending: OnceLock::new() })
    }

    /// The board's side.
    pub fn side(&self) -> u64 {
        self.timetable.board().width()
    }

    /// The apples, counted from 0.
    pub fn apples(&self) -> &[Cell] {
        self.timetable.apples()
    }

    /// Each turn with its second.
    pub fn turns(&self) -> &[(u64, Turn)] {
        self.timetable.turns()
    }
}

impl Timetabled for Game {
    fn timetable(&self) -> &Timetable {
        &self.timetable
    }

    fn board_info(&self) -> BoardInfo {
        BoardInfo {
            rows: self.side(),
            cols: self.side(),
            numbering: NUMBERING,
            look: &LOOK,
            unit: TimeUnit::Second,
        }
    }

    fn known_ending(&self) -> &OnceLock<Ending> {
        &self.ending
    }

    fn parts(&self) -> Box<dyn Model> {
        Box::new(super::mistakes::Parts::from(self))
    }

    fn write_timetable(&self, out: &mut dyn Write) -> io::Result<()> {
        let input = self.timetable.judge_input().expect("`new` follows this judge's rules");
        out.write_all(input.as_bytes())
    }
}
