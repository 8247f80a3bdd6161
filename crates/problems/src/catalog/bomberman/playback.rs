//! Bomberman as a playback.

use std::io::{self, Write};
use std::sync::OnceLock;

use gridtick_rules::Cell;

use super::Game;
use super::print::write_json_rows;
use crate::frame::{BoardInfo, Frame, Numbering, Pieces, Playback, Tile, Window};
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
        };
        Self { game, board_info, bombs: Default::default() }
    }

    fn bombs(&self, time: u64) -> u64 {
        *self.bombs[lookalike(time) as usize].get_or_init(|| self.game.grid.at(time).bombs())
    }

    /// The bombs planted or gone off in a second from 2 on.
    fn happening(&self, time: u64) -> Option<(Happening, u64)> {
        let (happening, bombs) = match time {
            0 | 1 => return None,
            _ if time.is_multiple_of(2) => {
                (Happening::Plant, self.bombs(time) - self.bombs(time - 1))
            }
            _ => (Happening::Blast, self.bombs(time - 2)),
        };
        (bombs > 0).then_some((happening, bombs))
    }

    fn caption(&self, time: u64) -> String {
        let mut caption = match self.happening(time) {
            Some((Happening::Plant, bombs)) => format!("planted {}", counted(bombs, "bomb")),
            Some((Happening::Blast, bombs)) => {
                let cleared = counted(self.bombs(time - 1) - self.bombs(time), "cell");
                format!("{} went off and cleared {cleared}", counted(bombs, "bomb"))
            }
            None if time == 0 => "the grid as given".to_owned(),
            None if time == 1 => "nothing happens in second 1".to_owned(),
            None if time.is_multiple_of(2) => "no empty cell to plant a bomb on".to_owned(),
            None => "no bomb is due".to_owned(),
        };
        if time == self.overview_end() && time != self.last() {
            caption += &format!("; second {} looks the same", self.last());
        }
        caption
    }

    fn tile(&self, time: u64, cell: Cell) -> Tile {
        match self.game.grid.at(time).fuse(cell) {
            Some(fuse) => Tile::Bomb { fuse },
            None if time < 3 => Tile::Empty,
            None => Tile::Cleared { exploded: self.game.grid.at(time - 1).fuse(cell) == Some(1) },
        }
    }
}

#[derive(Clone, Copy)]
enum Happening {
    Plant,
    Blast,
}

/// The earliest second whose frame is that of `time`.
fn lookalike(time: u64) -> u64 {
    time.checked_sub(CYCLE_START).map_or(time, |past| CYCLE_START + past % 4)
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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
        lookalike(self.last())
    }

    fn focus(&self, _time: u64) -> Option<Cell> {
        None
    }

    // Every cycle has an event, so these searches end within a few seconds of the game.
    fn next_event(&self, time: u64) -> Option<u64> {
        (time.saturating_add(1)..=self.horizon()).find(|&time| self.happening(time).is_some())
    }

    fn previous_event(&self, time: u64) -> Option<u64> {
        (0..time).rfind(|&time| self.happening(time).is_some())
    }

    fn frame(&self, time: u64, window: Window) -> Frame {
        let Window { corner, rows, cols } = window;
        let tiles = (corner.row..corner.row + rows as i64)
            .flat_map(|row| {
                (corner.col..corner.col + cols as i64).map(move |col| Cell::new(row, col))
            })
            .map(|cell| self.tile(time, cell))
            .collect();
        let (caption, status) = (self.caption(time), counted(self.bombs(time), "bomb"));
        Frame { time, window, tiles, crash: None, caption, status }
    }

    fn write_json(&self, time: u64, out: &mut dyn Write) -> io::Result<()> {
        write!(out, r#"{{"time":{time},"events":["#)?;
        match self.happening(time) {
            Some((Happening::Plant, bombs)) => {
                write!(out, r#"{{"kind":"plant","bombs":{bombs}}}"#)?
            }
            Some((Happening::Blast, bombs)) => {
                write!(out, r#"{{"kind":"blast","bombs":{bombs}}}"#)?
            }
            None => {}
        }
        write!(out, r#"],"grid":"#)?;
        write_json_rows(self.game.grid.at(time), out)?;
        write!(out, "}}")
    }
}
