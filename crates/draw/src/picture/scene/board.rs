//! The board: walls, grid, row and column numbers, and what stands in the cells.

use gridtick_problems::frame::{BoardInfo, Frame, Numbering, Window};
use gridtick_rules::Cell;

use super::item::{Anchor, Area, Item, Placed};
use crate::picture::font::Font;
use crate::picture::sprite::Sprite;
use gridtick_problems::frame::Colour;

const WALL: i32 = 3;
/// From the cells to their numbers, with room for a crash into the wall.
const NUMBER_GAP: i32 = 12;
/// Smaller cells have no lines between them.
const GRID_FROM: i32 = 8;

pub(super) struct BoardLayout {
    board_info: BoardInfo,
    cell: i32,
    /// The cells alone.
    pub(super) cells: Area,
    /// With walls and numbers.
    pub(super) bounds: Area,
}

impl BoardLayout {
    /// A board at the origin with room for the numbers of all of `windows`.
    pub(super) fn new(board_info: BoardInfo, windows: &[Window], cell: i32) -> Self {
        let size = windows[0];
        let widest = |room: fn(Numbering, Window) -> i32| {
            windows.iter().map(|&window| room(board_info.numbering, window)).max().unwrap_or(0)
        };
        let overhang = (widest(col_number_room) - cell) / 2 + 1;
        let axes_room =
            axes(board_info).map_or(0, |axes| Font::LABEL.padded_width(axes) + overhang.max(0));
        let left = widest(row_number_room).max(axes_room);
        let cells = Area::new(
            (left + NUMBER_GAP).max(overhang),
            Font::LABEL.size + NUMBER_GAP,
            size.cols as i32 * cell,
            size.rows as i32 * cell,
        );
        let right = cells.right() + overhang.max(NUMBER_GAP);
        Self {
            board_info,
            cell,
            cells,
            bounds: Area::new(0, 0, right, cells.bottom() + NUMBER_GAP),
        }
    }

    pub(super) fn cell_size(&self) -> i32 {
        self.cell
    }

    pub(super) fn shift_right(&mut self, by: i32) {
        self.cells.x += by;
        self.bounds.x += by;
    }

    pub(super) fn floor(&self) -> Vec<Item> {
        let Area { x, y, width, height } = self.cells;
        let mut items = vec![Item::Rect(self.cells, Colour::Floor)];
        if self.cell >= GRID_FROM {
            let steps = |length: i32| (0..=length).step_by(self.cell as usize);
            let lines = steps(width)
                .map(|across| Area::new(x + across, y, 1, height + 1))
                .chain(steps(height).map(|down| Area::new(x, y + down, width, 1)));
            items.extend(lines.map(|line| Item::Rect(line, Colour::Grid)));
        }
        items
    }

    /// The numbers, and a wall on each side where the board ends.
    pub(super) fn border(&self, window: Window) -> Vec<Item> {
        let Cell { row, col } = window.corner;
        let mut items = walls(
            self.cells,
            [
                row == 0,
                col as u64 + window.cols as u64 == self.board_info.cols,
                row as u64 + window.rows as u64 == self.board_info.rows,
                col == 0,
            ],
        );
        let (left, top) = (self.cells.x - NUMBER_GAP, self.cells.y - NUMBER_GAP);
        let number = |at, anchor, text| Item::text(at, anchor, Font::LABEL, Colour::Muted, text);
        let corner = (self.bounds.x, top);
        items.extend(
            axes(self.board_info).map(|axes| number(corner, Anchor::Start, axes.to_owned())),
        );

        let numbering = self.board_info.numbering;
        let rows = (0..window.rows as i64).map(|down| numbering.row_label(row + down));
        for (offset, label, sparse) in self.spaced(rows, Font::LABEL.size + 3) {
            let y = self.cells.y + offset;
            items.push(number((left, y + 5), Anchor::End, label.to_string()));
            items.extend(sparse.then(|| Item::Rect(Area::new(left + 4, y, 5, 1), Colour::Muted)));
        }
        let cols = (0..window.cols as i64).map(|across| numbering.col_label(col + across));
        let room = col_number_room(numbering, window);
        for (offset, label, sparse) in self.spaced(cols, room + 4 + room / 5) {
            let x = self.cells.x + offset;
            items.push(number((x, top), Anchor::Middle, label.to_string()));
            items.extend(sparse.then(|| Item::Rect(Area::new(x, top + 4, 1, 5), Colour::Muted)));
        }
        items
    }

    /// Every 2nd, 5th, 10th... of `labels`, so that they are `room` pixels apart. Each comes with
    /// the offset of its cell's middle, and whether others are left out.
    fn spaced(&self, labels: impl Iterator<Item = i64>, room: i32) -> Vec<(i32, i64, bool)> {
        let step = [1, 2, 5, 10, 20, 50].into_iter().find(|step| step * self.cell >= room);
        let step = step.unwrap_or(100);
        let labels: Vec<_> = labels.collect();
        let is_round = |label: i64| label % i64::from(step) == 0;
        let first_round = labels.iter().position(|&label| is_round(label));
        let first_fits = first_round.is_none_or(|index| index as i32 * self.cell >= room);
        (0..)
            .zip(labels)
            .filter(|&(index, label)| is_round(label) || (index == 0 && first_fits))
            .map(|(index, label)| (index * self.cell + self.cell / 2, label, step > 1))
            .collect()
    }

    pub(super) fn pieces(&self, frame: &Frame) -> Vec<Item> {
        let piece = |(index, tile)| {
            Some(Item::Cell(self.place(index, frame.window.cols, Sprite::of(tile)?)))
        };
        frame.tiles().into_iter().enumerate().filter_map(piece).collect()
    }

    /// The marks of the fatal move, as far as it is in view.
    pub(super) fn crash(&self, frame: &Frame) -> Vec<Item> {
        let Some(crash) = frame.collision else { return Vec::new() };
        let place =
            |cell, sprite| Some(self.place(frame.window.index(cell)?, frame.window.cols, sprite));
        let target = place(crash.cell, Sprite::Target);
        let head = place(crash.cell.neighbour(crash.heading.opposite()), Sprite::Impact);
        let size = (self.cell * 2 / 3).clamp(12, 22);
        // On a small cell the mark moves further out, so that it does not hide the head.
        let distance = self.cell / 2 + if self.cell < size + 4 { size / 3 } else { 0 };
        let step = Cell::default().shifted(crash.heading, distance.into());
        let (dx, dy) = (self.cell / 2 + step.col as i32, self.cell / 2 + step.row as i32);
        let impact = head.map(|at| Item::mark_around((at.x + dx, at.y + dy), size, at.sprite));
        target.map(Item::Mark).into_iter().chain(impact).collect()
    }

    fn place(&self, index: usize, cols: usize, sprite: Sprite) -> Placed {
        let (row, col) = ((index / cols) as i32, (index % cols) as i32);
        let (x, y) = (self.cells.x + col * self.cell, self.cells.y + row * self.cell);
        Placed { x, y, size: self.cell, sprite }
    }
}

/// Walls round `inside`, on the sides given clockwise from the top.
pub(super) fn walls(inside: Area, sides: [bool; 4]) -> Vec<Item> {
    let [top, right, bottom, left] = sides.map(|walled| if walled { WALL } else { 0 });
    let outer = Area::between(
        inside.x - left,
        inside.y - top,
        inside.right() + right,
        inside.bottom() + bottom,
    );
    let strips = [
        Area { height: top, ..outer },
        Area { x: inside.right(), width: right, ..outer },
        Area { y: inside.bottom(), height: bottom, ..outer },
        Area { width: left, ..outer },
    ];
    let built = strips.into_iter().zip(sides).filter(|&(_, walled)| walled);
    built.map(|(strip, _)| Item::Rect(strip, Colour::Wall)).collect()
}

/// Only x and y get a label, because readers expect rows and columns.
pub(crate) fn axes(board_info: BoardInfo) -> Option<&'static str> {
    matches!(board_info.numbering, Numbering::Centred { .. }).then_some("y \\ x")
}

fn row_number_room(numbering: Numbering, window: Window) -> i32 {
    let ends = [window.corner.row, window.corner.row + window.rows as i64 - 1];
    widest_number(ends.map(|row| numbering.row_label(row)))
}

fn col_number_room(numbering: Numbering, window: Window) -> i32 {
    let ends = [window.corner.col, window.corner.col + window.cols as i64 - 1];
    widest_number(ends.map(|col| numbering.col_label(col)))
}

fn widest_number([first, last]: [i64; 2]) -> i32 {
    Font::LABEL.padded_width(&first.to_string()).max(Font::LABEL.padded_width(&last.to_string()))
}
