//! The cells of decoded GIFs and PNGs.

use gridtick_problems::frame::{Piece, Window};
use gridtick_problems::input::read_str;
use gridtick_rules::{Cell, Direction};

use super::decode::{self, Image, Rect};
use super::{FAR, bomberman, example, render};

const HEAD: u32 = 0x13795b;
const BODY: u32 = 0x34b27b;
const PUPIL: u32 = 0x10231c;
const RED: u32 = 0xe5383b;
const SPARK: u32 = 0xffd23f;
const FLAME: u32 = 0xf58a1f;

/// One cell of a board in an image.
struct Patch<'a> {
    image: &'a Image,
    x: usize,
    y: usize,
    side: usize,
}

fn patches(image: &Image, board: Rect, cols: usize) -> Vec<Patch<'_>> {
    let side = board.width / cols;
    let patch =
        |at| Patch { image, x: board.x + at % cols * side, y: board.y + at / cols * side, side };
    (0..board.height / side * cols).map(patch).collect()
}

impl Patch<'_> {
    /// Where `colour` is, in hundredths of the side from the middle.
    fn spots(&self, colour: u32) -> Vec<(i64, i64)> {
        let from_middle = |at: usize| (100 * at / self.side) as i64 - 50;
        let all = (0..self.side * self.side).map(|at| (at % self.side, at / self.side));
        all.filter(|&(x, y)| self.image.at(self.x + x, self.y + y) == colour)
            .map(|(x, y)| (from_middle(x), from_middle(y)))
            .collect()
    }

    fn percent(&self, colour: u32) -> usize {
        100 * self.spots(colour).len() / (self.side * self.side)
    }

    /// `H` head, `#` body, `1` to `3` a bomb (or `1` food: both are red), `X` went off, `x` cleared.
    fn letter(&self) -> char {
        let is_cleared = self.percent(0xffe8c2) > 15;
        let marks = [(HEAD, 'H'), (BODY, '#'), (RED, '1'), (0x2b3445, '2'), (0xaab6c8, '3')];
        match marks.into_iter().find(|&(colour, _)| self.percent(colour) > 14) {
            Some((_, letter)) => letter,
            None if is_cleared && self.percent(FLAME) > 8 => 'X',
            None if is_cleared => 'x',
            None => '.',
        }
    }

    /// The sides that the snake's body crosses.
    fn joins(&self) -> Vec<Direction> {
        let (middle, far) = (self.side / 2, self.side - 1);
        let edges = [(middle, 0), (far, middle), (middle, far), (0, middle)];
        let sides = Direction::ALL.into_iter().zip(edges);
        sides
            .filter(|(_, (x, y))| self.image.at(self.x + x, self.y + y) == BODY)
            .map(|(side, _)| side)
            .collect()
    }

    /// The side that the pupils are nearest to.
    fn gaze(&self) -> Direction {
        let towards = |side: &Direction| {
            let step = Cell::default().neighbour(*side);
            self.spots(PUPIL).iter().map(|(x, y)| x * step.col + y * step.row).sum::<i64>()
        };
        Direction::ALL.into_iter().max_by_key(towards).unwrap()
    }
}

fn letters(image: &Image, board: Rect, cols: usize) -> String {
    let letters: Vec<_> = patches(image, board, cols).iter().map(Patch::letter).collect();
    letters.chunks(cols).map(String::from_iter).collect::<Vec<_>>().join("/")
}

/// Checks that the boards are seconds `first` and on of `input`.
fn assert_shows(input: &str, first: u64, boards: &[(&Image, Rect)]) {
    let scenario = read_str(input, None).unwrap().scenario;
    let playback = scenario.playback();
    let window = Window::around(playback.board_info(), Cell::default(), 200, 200);
    for (&(image, board), time) in boards.iter().zip(first..) {
        let frame = playback.frame(time, window);
        let patches = patches(image, board, window.cols);
        assert_eq!(patches.len(), frame.tiles().len());
        for (index, (patch, &tile)) in patches.iter().zip(&frame.tiles()).enumerate() {
            let mark = tile.figure.unwrap_or(Piece::NONE.mark(0));
            let letter = match mark.glyph().symbols {
                "◆**" => '1',
                "**." => 'X',
                "++." => 'x',
                fuse if fuse.ends_with('O') => fuse.chars().next().unwrap(),
                other => other.chars().last().unwrap(),
            };
            let mut joins = Vec::from_iter(mark.ahead.into_iter().chain(mark.behind));
            joins.sort();
            let place = format!("second {time}, cell {index}, {tile:?}");
            assert_eq!(patch.letter(), letter, "{place}");
            if frame.collision.is_some() {
                let has_impact = !patch.spots(SPARK).is_empty();
                assert!(letter != 'H' || has_impact, "{place}: no sign of the crash");
                continue;
            }
            assert_eq!(patch.joins(), joins, "{place}");
            if let Some(heading) = mark.heading {
                assert_eq!(patch.gaze(), heading, "{place}");
            }
        }
    }
}

#[test]
fn every_cell_of_every_gif_frame_is_the_games() {
    let games = [
        (example("leetcode-353/demo.in"), 36),
        (example("boj-3190/1.in"), 10),
        (example("boj-3190/3.in"), 14),
        (example("boj-10875/1.in"), 8),
        (example("bomberman/1.in"), 4),
        (bomberman(90, 5), 6),
    ];
    for (input, frames) in games {
        let screens = decode::gif(&render(&input, "gif", &[]).bytes());
        let board = screens[0].boards()[0];
        assert_eq!(screens.len(), frames);
        assert_shows(&input, 0, &screens.iter().map(|screen| (screen, board)).collect::<Vec<_>>());
    }
}

#[test]
fn a_png_has_the_samples_cells() {
    let image = decode::png(&render(&example("bomberman/1.in"), "png", &[]).bytes());
    let expected = "222x222/22xXx22/222xXx2/xx22x22/XXx2222/XXx2222";
    assert_eq!(letters(&image, image.boards()[0], 7), expected);

    let image = decode::png(&render(&example("boj-3190/1.in"), "png", &["--at", "5"]).bytes());
    assert_eq!(letters(&image, image.boards()[0], 6), "....../...#1./...H../....../..1.../......");
}

#[test]
fn a_sheet_has_each_second_in_reading_order() {
    for name in ["leetcode-353/demo.in", "boj-3190/1.in", "boj-10875/1.in", "bomberman/1.in"] {
        let input = example(name);
        let image = decode::png(&render(&input, "png", &["--from", "1", "--to", "6"]).bytes());
        let boards: Vec<_> = image.boards().into_iter().map(|board| (&image, board)).collect();
        assert_eq!(boards.len(), 6);
        assert_shows(&input, 1, &boards);
    }
}

#[test]
fn a_gif_frame_is_the_png_of_its_second() {
    // Letters too: nothing of an earlier frame may be left over.
    let input = example("boj-3190/1.in");
    let screens = decode::gif(&render(&input, "gif", &[]).bytes());
    for second in [4, 9] {
        let flags = ["--at", &second.to_string(), "--scale", "1"];
        let still = decode::png(&render(&input, "png", &flags).bytes());
        assert!(screens[second].pixels.starts_with(&still.pixels), "second {second}");
    }
}

#[test]
fn the_window_keeps_the_head_in_view_while_the_route_grows() {
    let screens = decode::gif(&render(FAR, "gif", &[]).bytes());
    let count = |screen: &Image, colour, on_map: bool| {
        let is_wanted = |at: usize| (at % screen.width > screen.width * 11 / 20) == on_map;
        screen
            .pixels
            .iter()
            .enumerate()
            .filter(|&(at, &pixel)| pixel == colour && is_wanted(at))
            .count()
    };
    assert!(screens.iter().all(|screen| count(screen, HEAD, false) > 100));
    let route: Vec<_> = screens.iter().map(|screen| count(screen, BODY, true)).collect();
    assert!(route.len() == 8 && route.is_sorted_by(|a, b| a < b), "{route:?}");
}
