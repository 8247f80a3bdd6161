//! Lays frames out. Nothing here knows a file format.

mod board;
mod camera;
mod item;
mod labels;
mod map;
mod picture_layout;

use gridtick_problems::frame::{BoardInfo, Look, Window};

use self::board::BoardLayout;
pub(super) use self::board::axes;
pub(super) use self::camera::{view_size, windows};
pub(super) use self::item::{Anchor, Area, Item, Placed, Text};
use self::labels::FrameLabels;
pub(super) use self::map::Route;
use self::map::RouteMap;
pub(super) use self::picture_layout::{PictureLayout, legend};
use super::sprite::DETAILED_FROM;
use super::{FrameSelection, PictureOptions};

/// Between the board and the map.
const GAP: i32 = 16;

/// How much room a frame may take.
pub(super) struct SizeLimits {
    /// Cells shrink from `largest_cell` until the board fits this width and height.
    pub(super) board: (usize, usize),
    pub(super) largest_cell: usize,
    /// Cells keep at least this size until the board is 1.5 times as wide as `board` allows.
    pub(super) good_cell: usize,
    pub(super) least_width: i32,
    /// The rows and columns shown of a huge board.
    pub(super) window_side: usize,
}

impl SizeLimits {
    pub(super) const FULL: Self = Self {
        board: (640, 420),
        largest_cell: 64,
        good_cell: DETAILED_FROM as usize,
        least_width: 400,
        window_side: 15,
    };
    /// A long GIF is drawn smaller, to keep the file small.
    pub(super) const LONG_GIF: Self = Self { board: (480, 330), good_cell: 8, ..Self::FULL };
    /// One of a sheet's frames.
    pub(super) const SHEET: Self = Self {
        board: (360, 220),
        largest_cell: 44,
        least_width: 200,
        window_side: 9,
        ..Self::FULL
    };

    fn cell(&self, (rows, cols): (usize, usize), look: &Look) -> i32 {
        let (width, height) = self.board;
        let legible = if look.is_dense { 5 } else { 8 };
        let good = self.good_cell + 4 * (look.cell_chars - 1);
        let smallest = (width * 3 / 2 / rows.max(cols)).clamp(legible, good);
        (width / cols).min(height / rows).clamp(smallest, self.largest_cell) as i32
    }
}

/// The layout that all the frames of a selection share. A frame's top left corner is the origin.
pub(super) struct Scene<'a> {
    selection: &'a FrameSelection<'a>,
    windows: Vec<Window>,
    words: Vec<FrameLabels>,
    board: BoardLayout,
    map: Option<RouteMap>,
    words_area: Area,
    pub(super) width: i32,
    pub(super) height: i32,
}

/// What one frame adds to [`Scene::floor`] and [`Scene::map_background`], bottom first.
pub(super) struct FrameItems {
    /// The walls and numbers, if they differ from the last frame's.
    pub(super) border: Option<Vec<Item>>,
    /// The newest part of the route, which stays for all later frames.
    pub(super) trail: Vec<Item>,
    pub(super) pieces: Vec<Item>,
    pub(super) crash: Vec<Item>,
    pub(super) pins: Vec<Item>,
    pub(super) words: Vec<Item>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(selection: &'a FrameSelection<'a>, size: &SizeLimits) -> Self {
        let board_info = *selection.playback.board_info();
        let view = view_size(&board_info, selection.options, size);
        let windows =
            windows(selection.playback, &selection.times, view, selection.options.centre, 2);
        let board = BoardLayout::new(board_info, &windows, size.cell(view, board_info.look));
        let (words, words_area) = (FrameLabels::of(selection), Area::default());
        let mut scene =
            Self { selection, windows, words, board, map: None, words_area, width: 0, height: 0 };
        scene.arrange(size);
        scene
    }

    /// Centres the board and any map over the words.
    fn arrange(&mut self, size: &SizeLimits) {
        let route = self
            .is_partial()
            .then(|| Route::of(self.selection.playback, &self.selection.times))
            .flatten();
        // A map adds nothing to a window that holds the whole route.
        let route = route.filter(|route| !route.lies_in(self.windows[0]));
        let map_side = self.board.cells.height.clamp(size.least_width * 3 / 4, size.board.1 as i32);
        let top_width = self.board.bounds.width + route.as_ref().map_or(0, |_| GAP + map_side + 1);
        let least_widths = self.words.iter().map(FrameLabels::least_width);
        self.width = least_widths.fold(top_width.max(size.least_width), i32::max);
        self.board.shift_right((self.width - top_width) / 2);

        let map_area =
            Area::new(self.board.bounds.right() + GAP, self.board.cells.y, map_side, map_side);
        let board_info = *self.selection.playback.board_info();
        self.map = route.map(|route| RouteMap::new(route, board_info, map_area));
        let top_height = self.board.bounds.height.max(self.map_bounds().map_or(0, Area::bottom));
        let words_height = self.words.iter().map(|words| words.height(self.width)).max();
        self.words_area = Area::new(0, top_height + 2, self.width, words_height.unwrap_or(0));
        self.height = self.words_area.bottom();
    }

    fn is_partial(&self) -> bool {
        let (board_info, window) = (self.selection.playback.board_info(), self.windows[0]);
        (window.rows as u64, window.cols as u64) != (board_info.rows, board_info.cols)
    }

    pub(super) fn frames(&self) -> usize {
        self.windows.len()
    }

    /// How long each frame stays, and the last one, in the hundredths of a second that GIF counts.
    pub(super) fn delays(&self) -> (u16, u16) {
        let FrameSelection { playback, options, .. } = self.selection;
        let speed = speed(playback.board_info(), self.frames(), self.selection.skips(), options);
        // Browsers slow anything shorter than 2 down to 10.
        let delay = ((100.0 / speed).round() as u16).max(2);
        (delay, delay.max(250))
    }

    fn map_bounds(&self) -> Option<Area> {
        let area = self.map.as_ref()?.area;
        Some(Area::between(area.x - 1, 0, area.right() + 1, area.bottom() + map::SCALE_HEIGHT))
    }

    pub(super) fn floor(&self) -> Vec<Item> {
        self.board.floor()
    }

    pub(super) fn map_background(&self) -> Vec<Item> {
        self.map.as_ref().map_or(Vec::new(), |map| map.background(self.selection.options.locale))
    }

    pub(super) fn all_frame_items(&self) -> impl Iterator<Item = FrameItems> {
        (0..self.frames()).map(|index| self.frame_items(index))
    }

    fn frame_items(&self, index: usize) -> FrameItems {
        let (time, window) = (self.selection.times[index], self.windows[index]);
        let frame =
            self.selection.playback.frame(time, window).only(self.selection.options.only_layer);
        let before = index.checked_sub(1);
        let has_moved = before.is_none_or(|before| self.windows[before] != window);
        let since = before.map_or(0, |before| self.selection.times[before]);
        let map = self.map.as_ref();
        FrameItems {
            border: has_moved.then(|| self.board.border(window)),
            trail: map.map_or(Vec::new(), |map| map.trail(since, time)),
            pieces: self.board.pieces(&frame),
            crash: self.board.crash(&frame),
            pins: map.map_or(Vec::new(), |map| map.pins(time, frame.collision.is_some())),
            words: self.words[index].items(self.words_area),
        }
    }
}

/// Frames a second. Unless the options say otherwise, a longer game plays faster.
pub(super) fn speed(
    board: &BoardInfo,
    frames: usize,
    skips: bool,
    options: &PictureOptions,
) -> f64 {
    options.speed.unwrap_or(match (board.look.is_dense, skips) {
        (true, _) => (frames as f64 / 40.0).clamp(1.0, 10.0).floor(),
        (_, true) => (frames as f64 / 40.0).clamp(1.0, 10.0),
        _ => (frames as f64 / 20.0).clamp(2.0, 20.0),
    })
}
