//! A snake game's tiles.

use gridtick_rules::{Cell, Direction};

use super::playback::{FoodHistory, SnakePlayback};
use crate::frame::{Crash, Tile, Window};

impl SnakePlayback<'_> {
    pub(super) fn crash(&self, time: u64) -> Option<Crash> {
        let death = self.replay.death().filter(|_| time >= self.replay.last_second())?;
        let heading = self.replay.heading(time);
        Some(Crash { cell: death.cell(), heading, cause: super::cause(death) })
    }

    /// Where the head faces once the second's move and turn are made.
    pub(super) fn heading(&self, time: u64) -> Direction {
        let moved = self.replay.heading(time);
        self.turn_at(time).map_or(moved, |turn| moved.turned(turn))
    }

    pub(super) fn tiles(&self, time: u64, window: Window) -> Vec<Tile> {
        let mut canvas = Canvas { window, tiles: vec![Tile::Empty; window.rows * window.cols] };
        self.paint_food(time, &mut canvas);
        let mut corners = self.replay.corners(time);
        let head = self.replay.head(time);
        let mut nearer = corners.next().unwrap_or(head);
        let (mut neck, mut headwards) = (None, None);
        for farther in corners {
            let tailwards = direction(nearer, farther);
            match headwards {
                None => neck = Some(tailwards),
                Some(to) => canvas.set(nearer, Tile::Body { from: tailwards, to }),
            }
            let to = tailwards.opposite();
            canvas.fill_between(nearer, farther, Tile::Body { from: tailwards, to });
            (nearer, headwards) = (farther, Some(to));
        }
        // After a meal under the tail two pieces share a cell, and the newer one shows.
        if let Some(to) = headwards.filter(|_| !canvas.has_body(nearer)) {
            canvas.set(nearer, Tile::Tail { to });
        }
        canvas.set(head, Tile::Head { heading: self.heading(time), neck });
        canvas.tiles
    }

    fn paint_food(&self, time: u64, canvas: &mut Canvas) {
        match &self.food_history {
            FoodHistory::Queue(food) => {
                if let Some(&cell) = food.get(self.replay.score(time) as usize) {
                    canvas.set(cell, Tile::Food);
                }
            }
            FoodHistory::Spread(apples) => {
                let Window { corner, rows, cols } = canvas.window;
                let from = |cell: Cell| apples.partition_point(|&(apple, _)| apple < cell);
                for row in corner.row..corner.row + rows as i64 {
                    let left = Cell::new(row, corner.col);
                    let shown = from(left)..from(left.shifted(Direction::Right, cols as i64));
                    for &(apple, _) in apples[shown].iter().filter(|&&(_, gone)| gone > time) {
                        canvas.set(apple, Tile::Food);
                    }
                }
            }
        }
    }
}

struct Canvas {
    window: Window,
    tiles: Vec<Tile>,
}

impl Canvas {
    fn set(&mut self, cell: Cell, tile: Tile) {
        if let Some(index) = self.window.index(cell) {
            self.tiles[index] = tile;
        }
    }

    fn has_body(&self, cell: Cell) -> bool {
        self.window.index(cell).is_some_and(|index| matches!(self.tiles[index], Tile::Body { .. }))
    }

    /// Fills the cells strictly between two in one row or column, as far as they are in view.
    fn fill_between(&mut self, a: Cell, b: Cell, tile: Tile) {
        let Window { corner, rows, cols } = self.window;
        let in_view = |a: i64, b: i64, start: i64, len: usize| {
            let (low, high) = if a == b { (a, a + 1) } else { (a.min(b) + 1, a.max(b)) };
            low.max(start)..high.min(start + len as i64)
        };
        let cols = in_view(a.col, b.col, corner.col, cols);
        for row in in_view(a.row, b.row, corner.row, if cols.is_empty() { 0 } else { rows }) {
            cols.clone().for_each(|col| self.set(Cell::new(row, col), tile));
        }
    }
}

fn direction(from: Cell, to: Cell) -> Direction {
    match ((to.row - from.row).signum(), to.col > from.col) {
        (-1, _) => Direction::Up,
        (1, _) => Direction::Down,
        (_, true) => Direction::Right,
        (_, false) => Direction::Left,
    }
}
