//! Bomberman as a playback.

use std::io::{self, Write};
use std::sync::OnceLock;

use gridtick_messages::{Phrase, phrase};
use gridtick_rules::Cell;

use super::Game;
use super::look::{BOMB, CLEARED, EXPLODED, FUSE, LOOK};
use super::print::write_json_rows;
use crate::frame::{BoardInfo, Content, Frame, Layer, Numbering, Playback, TimeUnit, Window};
use crate::input::limits;

/// From this second on, frames repeat every four seconds.
const CYCLE_START: u64 = 6;

pub(super) struct BombPlayback<'a> {
    game: &'a Game,
    board_info: BoardInfo,
    /// The bombs in each second up to the end of the first cycle, counted when first needed.
    bombs: [OnceLock<u64>; CYCLE_START as usize + 4],
}

impl<'a> BombPlayback<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        let (rows, cols) = (game.grid.rows(), game.grid.cols());
        let board_info = BoardInfo {
            rows,
            cols,
            numbering: Numbering::RowCol { first: 0 },
            look: &LOOK,
            unit: TimeUnit::Second,
        };
        Self { game, board_info, bombs: Default::default() }
    }

    fn bombs(&self, time: u64) -> u64 {
        *self.bombs[earliest_equal_second(time) as usize]
            .get_or_init(|| self.game.grid.at(time).bombs())
    }

    fn fact(&self, time: u64) -> Phrase {
        let bombs = self.change(time).map_or(0, |(_, bombs)| bombs);
        match time {
            0 => phrase!("event-grid-given"),
            1 => phrase!("event-waited"),
            _ if time.is_multiple_of(2) => phrase!("event-planted", bombs = bombs),
            _ => phrase!(
                "event-exploded",
                bombs = bombs,
                cleared = self.bombs(time - 1) - self.bombs(time)
            ),
        }
    }

    /// The JSON name of what changed the grid in this second, and its number of bombs.
    fn change(&self, time: u64) -> Option<(&'static str, u64)> {
        let change = match time {
            0 | 1 => return None,
            _ if time.is_multiple_of(2) => ("plant", self.bombs(time) - self.bombs(time - 1)),
            _ => ("blast", self.bombs(time - 2)),
        };
        (change.1 > 0).then_some(change)
    }

    /// The value of [`FUSE`] in a cell, or 0.
    fn fuse(&self, time: u64, cell: Cell) -> i32 {
        match self.game.grid.at(time).fuse(cell) {
            Some(fuse) => fuse.into(),
            None if time < 3 => 0,
            None if self.game.grid.at(time - 1).fuse(cell) == Some(1) => EXPLODED,
            None => CLEARED,
        }
    }
}

/// The earliest second whose frame is that of `time`.
fn earliest_equal_second(time: u64) -> u64 {
    time.checked_sub(CYCLE_START).map_or(time, |past| CYCLE_START + past % 4)
}

impl Playback for BombPlayback<'_> {
    fn board_info(&self) -> &BoardInfo {
        &self.board_info
    }

    fn last(&self) -> u64 {
        self.game.seconds
    }

    fn horizon(&self) -> u64 {
        limits::SECONDS
    }

    fn overview_end(&self) -> u64 {
        earliest_equal_second(self.last())
    }

    fn focus(&self, _time: u64) -> Option<Cell> {
        None
    }

    // Every cycle has an event, so these searches end within a few seconds of the game.
    fn next_event(&self, time: u64) -> Option<u64> {
        (time.saturating_add(1)..=self.horizon()).find(|&time| self.change(time).is_some())
    }

    fn previous_event(&self, time: u64) -> Option<u64> {
        (0..time).rfind(|&time| self.change(time).is_some())
    }

    fn frame(&self, time: u64, window: Window) -> Frame {
        let fuses = Vec::from_iter(window.cells().map(|cell| self.fuse(time, cell)));
        let bombs = window.cells().zip(&fuses).filter(|(_, fuse)| (1..EXPLODED).contains(fuse));
        let layers = vec![
            Layer::new("bombs", Content::Set(bombs.map(|(cell, _)| cell).collect()), BOMB.mark(0))
                .hidden(),
            Layer::new("fuses", Content::Grid(fuses), FUSE.mark(0)).hint(),
        ];
        let mut facts = vec![self.fact(time)];
        if time == self.overview_end() && time != self.last() {
            facts.push(phrase!("event-same-as", second = self.last()));
        }
        let totals = Some(phrase!("totals-bombs", bombs = self.bombs(time)));
        Frame { time, window, layers, collision: None, facts, totals }
    }

    fn write_json(&self, time: u64, out: &mut dyn Write) -> io::Result<()> {
        write!(out, r#"{{"time":{time},"events":["#)?;
        if let Some((kind, bombs)) = self.change(time) {
            write!(out, r#"{{"kind":"{kind}","bombs":{bombs}}}"#)?;
        }
        write!(out, r#"],"grid":"#)?;
        write_json_rows(self.game.grid.at(time), out)?;
        write!(out, "}}")
    }
}
