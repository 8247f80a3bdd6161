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
        let mut grid = TileGrid { window, tiles: vec![Tile::Empty; window.rows * window.cols] };
        self.paint_food(time, &mut grid);
        let mut corners = self.replay.corners(time);
        let head = self.replay.head(time);
        let mut nearer = corners.next().unwrap_or(head);
        let (mut neck, mut towards_head) = (None, None);
        for farther in corners {
            let towards_tail = direction(nearer, farther);
            match towards_head {
                None => neck = Some(towards_tail),
                Some(to) => grid.set(nearer, Tile::Body { from: towards_tail, to }),
            }
            let to = towards_tail.opposite();
            grid.fill_between(nearer, farther, Tile::Body { from: towards_tail, to });
            (nearer, towards_head) = (farther, Some(to));
        }
        // After eating food that lay under the tail, two pieces share a cell. Draw the newer.
        if let Some(to) = towards_head.filter(|_| !grid.has_body(nearer)) {
            grid.set(nearer, Tile::Tail { to });
        }
        grid.set(head, Tile::Head { heading: self.heading(time), neck });
        grid.tiles
    }

    fn paint_food(&self, time: u64, grid: &mut TileGrid) {
        match &self.food_history {
            FoodHistory::Queue(food) => {
                if let Some(&cell) = food.get(self.replay.score(time) as usize) {
                    grid.set(cell, Tile::Food);
                }
            }
            FoodHistory::Spread(apples) => {
                let Window { corner, rows, cols } = grid.window;
                let from = |cell: Cell| apples.partition_point(|&(apple, _)| apple < cell);
                for row in corner.row..corner.row + rows as i64 {
                    let left = Cell::new(row, corner.col);
                    let shown = from(left)..from(left.shifted(Direction::Right, cols as i64));
                    for &(apple, _) in apples[shown].iter().filter(|&&(_, gone)| gone > time) {
                        grid.set(apple, Tile::Food);
                    }
                }
            }
        }
    }
}

struct TileGrid {
    window: Window,
    tiles: Vec<Tile>,
}

impl TileGrid {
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
