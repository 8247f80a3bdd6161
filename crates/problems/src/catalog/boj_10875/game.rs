//! One game of boj-10875.

use std::io::{self, Write};
use std::sync::OnceLock;

use gridtick_rules::snake::{TailRule, Timetable};
use gridtick_rules::{Board, Cell, Error, Turn};

use crate::frame::{BoardInfo, Look, Numbering, TimeUnit};
use crate::mistakes::Model;
use crate::snake::look::{BODY_ENTRY, CRASH_ENTRY, HEAD_ENTRY, TAIL_ENTRY, look};
use crate::snake::{Ending, Timetabled};

static LOOK: Look = look(&super::TEXTS, &[HEAD_ENTRY, BODY_ENTRY, TAIL_ENTRY, CRASH_ENTRY]);

/// One game of boj-10875.
#[derive(Clone, Debug)]
pub struct Game {
    radius: u64,
    turns: Vec<(u64, Turn)>,
    timetable: Timetable,
    ending: OnceLock<Ending>,
}

impl Game {
    /// A game on x, y in `-radius..=radius`. Each turn's time counts from the turn before.
    pub fn new(radius: u64, turns: Vec<(u64, Turn)>) -> Result<Self, Error> {
        let side = radius.saturating_mul(2).saturating_add(1);
        // No snake survives a wait as long as the side, so capping it there changes nothing but
        // keeps the sum from overflowing.
        let from_start = turns.iter().scan(0, |second, &(wait, turn)| {
            *second += wait.min(side).min(Board::MAX_SIDE);
            Some((*second, turn))
        });
        let timetable =
            Timetable::new(Board::new(side, side)?, TailRule::NeverMoves, from_start.collect())?
                .starting_on(Cell::new(radius as i64, radius as i64))?;
        Ok(Self { radius, turns, timetable, ending: OnceLock::new() })
    }

    /// The statement's L.
    pub fn radius(&self) -> u64 {
        self.radius
    }

    /// Each turn with the seconds since the one before.
    pub fn turns(&self) -> &[(u64, Turn)] {
        &self.turns
    }
}

impl Timetabled for Game {
    fn timetable(&self) -> &Timetable {
        &self.timetable
    }

    fn board_info(&self) -> BoardInfo {
        let side = self.timetable.board().width();
        let numbering = Numbering::Centred { radius: self.radius as i64 };
        BoardInfo { rows: side, cols: side, numbering, look: &LOOK, unit: TimeUnit::Second }
    }

    fn known_ending(&self) -> &OnceLock<Ending> {
        &self.ending
    }

    fn parts(&self) -> Box<dyn Model> {
        Box::new(super::mistakes::Parts::from(self))
    }

    fn write_timetable(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}\n{}", self.radius, self.turns.len())?;
        self.turns.iter().try_for_each(|&(wait, turn)| {
            writeln!(out, "{wait} {}", if turn == Turn::Left { 'L' } else { 'R' })
        })
    }
}
