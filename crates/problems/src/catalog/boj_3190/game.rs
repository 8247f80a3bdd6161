//! One game of boj-3190.

use std::io::{self, Write};
use std::sync::OnceLock;

use gridtick_rules::snake::{TailRule, Timetable};
use gridtick_rules::{Board, Cell, Error, Turn};

use crate::Ending;
use crate::frame::{BoardInfo, FoodKind, Numbering, Pieces, TimeUnit};
use crate::snake::Timetabled;

const NUMBERING: Numbering = Numbering::RowCol { first: 1 };

/// One game of boj-3190.
#[derive(Clone, Debug)]
pub struct Game {
    timetable: Timetable,
    ending: OnceLock<Option<Ending>>,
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
        let pieces = Pieces::Snake { food: Some(FoodKind::Apple) };
        BoardInfo {
            rows: self.side(),
            cols: self.side(),
            numbering: NUMBERING,
            pieces,
            unit: TimeUnit::Second,
        }
    }

    fn known_ending(&self) -> &OnceLock<Option<Ending>> {
        &self.ending
    }

    fn write_timetable(&self, out: &mut dyn Write) -> io::Result<()> {
        let input = self.timetable.judge_input().expect("`new` follows this judge's rules");
        out.write_all(input.as_bytes())
    }
}
