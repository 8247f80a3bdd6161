//! One game of Bomberman.

use std::io::{self, Write};

use gridtick_rules::Error;
use gridtick_rules::bomberman::Grid;

use super::playback::BombPlayback;
use super::print::{write_json_rows, write_rows};
use crate::Scenario;
use crate::frame::Playback;
use crate::mistakes::Model;

/// One game of Bomberman.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) grid: Grid,
    pub(super) seconds: u64,
}

impl Game {
    /// The game that asks for rows of `.` and `O` after `seconds`.
    pub fn new(rows: &[impl AsRef<str>], seconds: u64) -> Result<Self, Error> {
        Ok(Self { grid: Grid::from_rows(rows)?, seconds })
    }

    /// The bombs of second 0.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The statement's n.
    pub fn seconds(&self) -> u64 {
        self.seconds
    }
}

impl Scenario for Game {
    fn write_input(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{} {} {}", self.grid.rows(), self.grid.cols(), self.seconds)?;
        write_rows(self.grid.at(0), out)
    }

    fn write_answer(&self, out: &mut dyn Write) -> io::Result<()> {
        write_rows(self.grid.at(self.seconds), out)
    }

    fn answer_len(&self) -> Option<u64> {
        Some(self.grid.at(self.seconds).text_len())
    }

    fn answer_part<'b>(&self, offset: u64, buffer: &'b mut [u8]) -> Option<&'b [u8]> {
        Some(self.grid.at(self.seconds).read_text(offset, buffer))
    }

    fn write_json_answer(&self, out: &mut dyn Write) -> io::Result<()> {
        write_json_rows(self.grid.at(self.seconds), out)
    }

    fn model(&self) -> Box<dyn Model> {
        Box::new(super::mistakes::Parts::from(self))
    }

    fn playback(&self) -> Box<dyn Playback + '_> {
        Box::new(BombPlayback::new(self))
    }
}
