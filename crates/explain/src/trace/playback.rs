//! The program's own game as frames, so that any viewer can show it beside the right one.

use std::io::{self, Write};

use gridtick_problems::frame::{BoardInfo, Event, Frame, Playback, Tile, Totals, Window};
use gridtick_rules::{Cell, Direction};

use super::snake::towards;
use super::{Divergence, OwnGame, SnakeCells};

impl Divergence {
    /// The program's game on the board of the `right` one, whose food it shows. Its last second is
    /// the one in which the program stopped, or else the last that was traced. Bomberman has one
    /// grid, which every second shows.
    pub fn playback<'a>(&'a self, right: &'a dyn Playback) -> impl Playback + 'a {
        OwnPlayback { game: &self.game, right }
    }
}

struct OwnPlayback<'a> {
    game: &'a OwnGame,
    right: &'a dyn Playback,
}

impl OwnPlayback<'_> {
    /// The snake's cells after `time`, head first. A trail has only its corners.
    fn snake(&self, time: u64) -> Vec<Cell> {
        let OwnGame::Snake { seconds, cells: known, stop } = self.game else { return Vec::new() };
        let time = stop.map_or(time, |stop| time.min(stop.saturating_sub(1)));
        let past = &seconds[..seconds.partition_point(|(second, _)| *second <= time)];
        let Some((second, cells)) = past.last() else { return Vec::new() };
        if *known != SnakeCells::HeadOfTrail {
            return cells.clone();
        }
        let mut corners: Vec<_> = past.iter().rev().flat_map(|(_, head)| head).copied().collect();
        if let (Some(&from), Some((_, next))) = (cells.first(), seconds.get(past.len())) {
            let head =
                next.first().map(|&to| from.shifted(direction(from, to), (time - second) as i64));
            corners.splice(0..0, head.filter(|head| *head != from));
        }
        corners
    }

    fn paint(&self, snake: &[Cell], heading: Direction, frame: &mut Frame) {
        let Frame { window, tiles, .. } = frame;
        let mut set = |cell, tile| window.index(cell).into_iter().for_each(|at| tiles[at] = tile);
        let is_trail = matches!(self.game, OwnGame::Snake { cells: SnakeCells::HeadOfTrail, .. });
        let side = |at: usize, other: usize| {
            let (cell, other) = (snake[at], *snake.get(other)?);
            (is_trail || towards(cell, other) == other).then(|| direction(cell, other))
        };
        for (at, &cell) in snake.iter().enumerate().rev() {
            let (to, from) = (side(at, at.wrapping_sub(1)), side(at, at + 1));
            set(
                cell,
                match (to, from) {
                    _ if at == 0 => Tile::Head { heading, neck: from },
                    (Some(to), Some(from)) => Tile::Body { from, to },
                    _ => Tile::Tail { to: to.or(from).unwrap_or(heading) },
                },
            );
            if let Some(to) = to.filter(|_| is_trail) {
                let between = cells_of(*window).filter(|it| is_between(*it, cell, snake[at - 1]));
                between.for_each(|cell| set(cell, Tile::Body { from: to.opposite(), to }));
            }
        }
    }
}

impl Playback for OwnPlayback<'_> {
    fn board_info(&self) -> &BoardInfo {
        self.right.board_info()
    }

    fn last(&self) -> u64 {
        match self.game {
            OwnGame::Snake { seconds, stop, .. } => {
                stop.or(seconds.last().map(|it| it.0)).unwrap_or(0)
            }
            OwnGame::Bombs(_) => self.right.last(),
        }
    }

    fn focus(&self, time: u64) -> Option<Cell> {
        self.snake(time).first().copied()
    }

    fn next_event(&self, time: u64) -> Option<u64> {
        (time < self.last()).then(|| self.last())
    }

    fn previous_event(&self, _: u64) -> Option<u64> {
        None
    }

    fn frame(&self, time: u64, window: Window) -> Frame {
        let right = self.right.frame(time.min(self.right.last()), window);
        let mut frame = Frame { time, crash: None, events: Vec::new(), totals: None, ..right };
        frame
            .tiles
            .iter_mut()
            .filter(|tile| **tile != Tile::Food)
            .for_each(|tile| *tile = Tile::Empty);
        if let OwnGame::Bombs(bombs) = self.game {
            let places = bombs.iter().filter_map(|bomb| window.index(*bomb));
            places.for_each(|at| frame.tiles[at] = Tile::Bomb { fuse: 3 });
            return frame;
        }
        let snake = self.snake(time);
        let Some(&head) = snake.first() else { return frame };
        let before = time.checked_sub(1).and_then(|time| self.focus(time)).filter(|it| *it != head);
        let earlier =
            time.checked_sub(2).and_then(|time| self.focus(time)).filter(|it| *it != head);
        let from = before.or(snake.get(1).copied()).or(earlier);
        let heading = from.map_or(Direction::Right, |from| direction(from, head));
        self.paint(&snake, heading, &mut frame);
        frame.events.extend(before.map(|_| Event::Moved(head, heading)));
        frame.events.extend((time == 0).then_some(Event::Started(head, None)));
        let has_length = matches!(self.game, OwnGame::Snake { cells: SnakeCells::All, .. });
        frame.totals = has_length.then_some(Totals::Length(snake.len() as u64));
        frame
    }

    fn write_json(&self, time: u64, out: &mut dyn Write) -> io::Result<()> {
        let numbering = self.board_info().numbering;
        let snake: Vec<_> = self.snake(time).into_iter().map(|cell| numbering.pair(cell)).collect();
        Ok(serde_json::to_writer(out, &serde_json::json!({ "time": time, "snake": snake }))?)
    }
}

fn direction(from: Cell, to: Cell) -> Direction {
    match ((to.row - from.row).signum(), to.col < from.col) {
        (-1, _) => Direction::Up,
        (1, _) => Direction::Down,
        (_, true) => Direction::Left,
        (_, false) => Direction::Right,
    }
}

fn cells_of(Window { corner, rows, cols }: Window) -> impl Iterator<Item = Cell> {
    (0..rows * cols)
        .map(move |at| Cell::new(corner.row + (at / cols) as i64, corner.col + (at % cols) as i64))
}

fn is_between(cell: Cell, a: Cell, b: Cell) -> bool {
    let is_within = |it: i64, a: i64, b: i64| (a.min(b)..=a.max(b)).contains(&it);
    cell != a && cell != b && is_within(cell.row, a.row, b.row) && is_within(cell.col, a.col, b.col)
}
