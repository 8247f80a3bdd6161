//! Lays frames out. Nothing here knows a file format.

mod board;
mod camera;
mod item;
mod map;
mod poster;
mod words;

use gridtick_problems::frame::{Pieces, Window};

use self::board::Board;
pub(super) use self::camera::view_size;
pub(super) use self::item::{Anchor, Area, Item, Placed, Text};
use self::map::{Map, Route};
pub(super) use self::poster::{Poster, SWATCH};
use self::words::Words;
use super::Reel;
use super::sprite::DETAILED_FROM;

/// Between the board and the map.
const GAP: i32 = 16;

/// How much room a frame may take.
pub(super) struct Size {
    /// Cells shrink from `largest_cell` until the board fits this width and height.
    board: (usize, usize),
    largest_cell: usize,
    /// Cells stay this large for as long as the board only somewhat outgrows its room.
    good_cell: usize,
    least_width: i32,
    /// The rows and columns shown of a huge board.
    close_up: usize,
}

impl Size {
    pub(super) const FULL: Self = Self {
        board: (640, 420),
        largest_cell: 64,
        good_cell: DETAILED_FROM as usize,
        least_width: 400,
        close_up: 15,
    };
    /// A long GIF, where every pixel counts many times over.
    pub(super) const LEAN: Self = Self { board: (480, 330), good_cell: 8, ..Self::FULL };
    /// One of a sheet's frames.
    pub(super) const SMALL: Self =
        Self { board: (360, 220), largest_cell: 44, least_width: 200, close_up: 9, ..Self::FULL };

    fn cell(&self, (rows, cols): (usize, usize), pieces: Pieces) -> i32 {
        let least = if pieces == Pieces::Bombs { 5 } else { 8 };
        let least = (self.board.0 * 3 / 2 / rows.max(cols)).clamp(least, self.good_cell);
        (self.board.0 / cols).min(self.board.1 / rows).clamp(least, self.largest_cell) as i32
    }
}

/// The layout that all the frames of a reel share. A frame's top left corner is the origin.
pub(super) struct Scene<'a> {
    reel: &'a Reel<'a>,
    windows: Vec<Window>,
    pub(super) words: Vec<Words>,
    board: Board,
    map: Option<Map>,
    words_area: Area,
    pub(super) width: i32,
    pub(super) height: i32,
}

/// What one frame adds to [`Scene::floor`] and [`Scene::map_ground`], bottom first.
pub(super) struct Shot {
    /// The walls and numbers, if they differ from the last frame's.
    pub(super) surround: Option<Vec<Item>>,
    /// The newest part of the route, which stays for all later frames.
    pub(super) trail: Vec<Item>,
    pub(super) pieces: Vec<Item>,
    pub(super) crash: Vec<Item>,
    pub(super) pins: Vec<Item>,
    pub(super) words: Vec<Item>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(reel: &'a Reel<'a>, size: &Size) -> Self {
        let board_info = *reel.playback.board_info();
        let view = view_size(&board_info, reel.options, size);
        let windows = camera::windows(reel, view, reel.options.centre);
        let board = Board::new(board_info, &windows, size.cell(view, board_info.pieces));
        let (words, words_area) = (Words::of(reel), Area::default());
        let mut scene =
            Self { reel, windows, words, board, map: None, words_area, width: 0, height: 0 };
        scene.arrange(size);
        scene
    }

    /// Centres the board and any map over the words.
    fn arrange(&mut self, size: &Size) {
        let route = self.is_partial().then(|| Route::of(self.reel)).flatten();
        // A map adds nothing to a window that holds the whole route.
        let route = route.filter(|route| !route.lies_in(self.windows[0]));
        let map_side = self.board.cells.height.clamp(size.least_width * 3 / 4, size.board.1 as i32);
        let art_width = self.board.outline.width + route.as_ref().map_or(0, |_| GAP + map_side + 1);
        let least_widths = self.words.iter().map(Words::least_width);
        self.width = least_widths.fold(art_width.max(size.least_width), i32::max);
        self.board.shift_right((self.width - art_width) / 2);

        let map_area =
            Area::new(self.board.outline.right() + GAP, self.board.cells.y, map_side, map_side);
        self.map = route.map(|route| Map::new(route, *self.reel.playback.board_info(), map_area));
        let art_height = self.board.outline.height.max(self.map_outline().map_or(0, Area::bottom));
        let words_height = self.words.iter().map(|words| words.height(self.width)).max();
        self.words_area = Area::new(0, art_height + 2, self.width, words_height.unwrap_or(0));
        self.height = self.words_area.bottom();
    }

    fn is_partial(&self) -> bool {
        let (board_info, window) = (self.reel.playback.board_info(), self.windows[0]);
        (window.rows as u64, window.cols as u64) != (board_info.rows, board_info.cols)
    }

    pub(super) fn frames(&self) -> usize {
        self.windows.len()
    }

    /// How long each frame stays, and the last one, in the hundredths of a second that GIF counts.
    pub(super) fn delays(&self) -> (u16, u16) {
        let speed =
            self.reel.options.speed.unwrap_or(match self.reel.playback.board_info().pieces {
                Pieces::Bombs => 1.0,
                Pieces::Snake { .. } if self.reel.skips() => {
                    (self.frames() as f64 / 40.0).clamp(1.0, 10.0)
                }
                Pieces::Snake { .. } => (self.frames() as f64 / 20.0).clamp(2.0, 20.0),
            });
        // Browsers slow anything shorter than 2 down to 10.
        let delay = ((100.0 / speed).round() as u16).max(2);
        (delay, delay.max(250))
    }

    pub(super) fn board_outline(&self) -> Area {
        self.board.outline
    }

    pub(super) fn map_outline(&self) -> Option<Area> {
        let area = self.map.as_ref()?.area;
        Some(Area::between(area.x - 1, 0, area.right() + 1, area.bottom() + map::FOOT))
    }

    pub(super) fn floor(&self) -> Vec<Item> {
        self.board.floor()
    }

    pub(super) fn map_ground(&self) -> Vec<Item> {
        self.map.as_ref().map_or(Vec::new(), Map::ground)
    }

    pub(super) fn shots(&self) -> impl Iterator<Item = Shot> {
        (0..self.frames()).map(|index| self.shot(index))
    }

    fn shot(&self, index: usize) -> Shot {
        let (time, window) = (self.reel.times[index], self.windows[index]);
        let frame = self.reel.playback.frame(time, window);
        let before = index.checked_sub(1);
        let has_moved = before.is_none_or(|before| self.windows[before] != window);
        let since = before.map_or(0, |before| self.reel.times[before]);
        let map = self.map.as_ref();
        Shot {
            surround: has_moved.then(|| self.board.surround(window)),
            trail: map.map_or(Vec::new(), |map| map.trail(since, time)),
            pieces: self.board.pieces(&frame),
            crash: self.board.crash(&frame),
            pins: map.map_or(Vec::new(), |map| map.pins(time, frame.crash.is_some())),
            words: self.words[index].items(self.words_area),
        }
    }
}
