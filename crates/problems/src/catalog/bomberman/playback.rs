//! Bomberman as a playback.

use std::io::{self, Write};
use std::sync::OnceLock;

use gridtick_rules::Cell;

use super::Game;
use super::print::write_json_rows;
use crate::frame::{
    BoardInfo, Event, Frame, Numbering, Pieces, Playback, Tile, TimeUnit, Totals, Window,
};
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
            pieces: Pieces::Bombs,
            unit: TimeUnit::Second,
        };
        Self { game, board_info, bombs: Default::default() }
    }

    fn bombs(&self, time: u64) -> u64 {
        *self.bombs[earliest_equal_second(time) as usize]
            .get_or_init(|| self.game.grid.at(time).bombs())
    }

    fn event(&self, time: u64) -> Event {
        match time {
            0 => Event::GridGiven,
            1 => Event::Waited,
            _ if time.is_multiple_of(2) => Event::Planted(self.bombs(time) - self.bombs(time - 1)),
            _ => Event::Exploded {
                bombs: self.bombs(time - 2),
                cleared: self.bombs(time - 1) - self.bombs(time),
            },
        }
    }

    /// The JSON name of what changed the grid in this second, and its number of bombs.
    fn change(&self, time: u64) -> Option<(&'static str, u64)> {
        match self.event(time) {
            Event::Planted(bombs @ 1..) => Some(("plant", bombs)),
            Event::Exploded { bombs: bombs @ 1.., .. } => Some(("blast", bombs)),
            _ => None,
        }
    }

    fn tile(&self, time: u64, cell: Cell) -> Tile {
        match self.game.grid.at(time).fuse(cell) {
            Some(fuse) => Tile::Bomb { fuse },
            None if time < 3 => Tile::Empty,
            None => Tile::Cleared { exploded: self.game.grid.at(time - 1).fuse(cell) == Some(1) },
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
        let Window { corner, rows, cols } = window;
        let tiles = (corner.row..corner.row + rows as i64)
            .flat_map(|row| {
                (corner.col..corner.col + cols as i64).map(move |col| Cell::new(row, col))
            })
            .map(|cell| self.tile(time, cell))
            .collect();
        let mut events = vec![self.event(time)];
        if time == self.overview_end() && time != self.last() {
            events.push(Event::SameAs(self.last()));
        }
        let totals = Some(Totals::Bombs(self.bombs(time)));
        Frame { time, window, tiles, crash: None, events, totals }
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
