//! A replay as JSON. `data.js` describes each key.

use std::fmt::Write;

use foldhash::HashMap;
use gridtick_messages::message;
use gridtick_problems::frame::piece::Shape;
use gridtick_problems::frame::{BoardInfo, Frame, Tile, Window};
use gridtick_rules::Cell;
use serde::Serialize;
use serde_json::{Value, json};

use super::{Replay, ShownGame};
use crate::picture::scene::{self, Route, SizeLimits};
use crate::picture::sprite::{DETAILED_FROM, Sprite};
use crate::words;

/// The rows and columns that a frame covers of a board that is too large to be covered whole.
const WINDOW_SIDE: usize = 61;

/// The `player-*` messages that the script shows.
const WORDS: [&str; 15] = [
    "player",
    "board",
    "time",
    "start",
    "back",
    "play",
    "pause",
    "forward",
    "end",
    "key-frame",
    "speed",
    "zoom-in",
    "zoom-out",
    "keys",
    "missing",
];

#[derive(Serialize)]
struct GameData<'a> {
    label: &'a Option<String>,
    frames: Vec<FrameData>,
    route: Vec<(usize, i64, i64)>,
}

#[derive(Serialize)]
struct FrameData {
    caption: String,
    status: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    window: Option<[i64; 4]>,
    tiles: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    focus: Option<[i64; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<[i64; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    overlays: Vec<(f64, f64, u32, f64)>,
}

pub(super) fn json(replay: &Replay, progress: &mut dyn FnMut()) -> String {
    let Replay { times, numbering, options, .. } = replay;
    let (board, locale) = (replay.games[0].playback.board_info(), options.locale);
    let mut sprites = SpriteTable::default();
    sprites.index(Sprite::Tile(Tile::default()));
    let games: Vec<_> =
        replay.games.iter().map(|game| game_data(replay, game, &mut sprites, progress)).collect();
    let legend = scene::legend(board, options).into_iter();
    let legend: Vec<_> = legend.map(|(sprite, meaning)| (sprites.index(sprite), meaning)).collect();
    let time = |&time: &u64| (time.to_string(), words::time_heading(board, time, locale));
    let word = |id: &str| message!(locale, &format!("player-{id}"), unit = board.unit);
    let numbers = |label: &dyn Fn(i64) -> i64| [label(0), label(1) - label(0)];
    let skips = replay.skips.then(|| message!(locale, "picture-skips", unit = board.unit));
    json!({
        "board": [0, 0, board.rows, board.cols],
        "rowNumbers": numbers(&|row| numbering.row_label(row)),
        "colNumbers": numbers(&|col| numbering.col_label(col)),
        "axes": scene::axes(*board),
        "sprites": sprites.shapes(),
        "detailedFrom": DETAILED_FROM,
        "times": Vec::from_iter(times.iter().map(time)),
        "delay": 1000.0 / scene::speed(board, times.len(), replay.skips, options),
        "keyFrame": replay.key_time.and_then(|time| times.binary_search(&time).ok()),
        "games": games,
        "legend": legend,
        "notes": skips.unwrap_or_default(),
        "words": Value::from_iter(WORDS.map(|id| (id, word(id)))),
    })
    .to_string()
}

fn game_data<'a>(
    replay: &Replay,
    ShownGame { playback, label, marks, note }: &'a ShownGame,
    sprites: &mut SpriteTable,
    progress: &mut dyn FnMut(),
) -> GameData<'a> {
    let (board, options) = (playback.board_info(), &replay.options);
    let times: Vec<_> = replay.times.iter().map(|&time| time.min(playback.horizon())).collect();
    let limits = SizeLimits { window_side: WINDOW_SIDE, ..SizeLimits::FULL };
    let size = scene::view_size(board, options, &limits);
    let windows = scene::windows(*playback, &times, size, options.centre, WINDOW_SIDE / 4);

    let pair = |cell: Cell| [cell.row, cell.col];
    let mut shown = Vec::new();
    let mut frames = Vec::new();
    for (index, (&time, &window)) in times.iter().zip(&windows).enumerate() {
        let frame = playback.frame(time, window).only(options.only_layer);
        let Window { corner, rows, cols } = window;
        let has_moved = index == 0 || windows[index - 1] != window;
        if has_moved {
            shown = vec![None; rows * cols];
        }
        let previous = times[index.saturating_sub(1)];
        let skipped = if replay.skips { (time - previous).saturating_sub(1) } else { 0 };
        let status = if time < replay.times[index] {
            message!(options.locale, "player-stays", unit = board.unit, time = time)
        } else {
            words::totals_after_skip(board, &frame, skipped, options.locale)
        };
        let is_key = replay.key_time == Some(replay.times[index]);
        frames.push(FrameData {
            note: note.clone().filter(|_| is_key),
            caption: words::caption(board, &frame, options.locale),
            status,
            window: has_moved.then_some([corner.row, corner.col, rows as i64, cols as i64]),
            tiles: changes(&mut shown, &frame, sprites),
            focus: options.centre.or_else(|| playback.focus(time)).map(pair),
            marks: marks.iter().copied().filter(|_| is_key).map(pair).collect(),
            overlays: overlays(board, &frame, sprites),
        });
        progress();
    }
    let is_whole = (size.0 as u64, size.1 as u64) == (board.rows, board.cols);
    let route = (!is_whole).then(|| Route::of(*playback, &times)).flatten();
    let point = |(time, cell): (u64, Cell)| {
        (times.partition_point(|&shown| shown < time), cell.row, cell.col)
    };
    let route = route.into_iter().flat_map(|route| route.0).map(point).collect();
    GameData { label, frames, route }
}

/// What turns `shown` into `frame`, in the form that `TileReader` reads. It also updates `shown`.
fn changes(shown: &mut [Option<Sprite>], frame: &Frame, sprites: &mut SpriteTable) -> String {
    let mut text = String::new();
    let mut next = 0;
    for (place, (old, tile)) in shown.iter_mut().zip(frame.tiles()).enumerate() {
        let new = Sprite::of(tile);
        if new == *old {
            continue;
        }
        if place > next {
            write!(text, "{}", place - next).expect("writing to memory cannot fail");
        }
        text.extend(char::from_u32(u32::from('A') + new.map_or(0, |sprite| sprites.index(sprite))));
        (*old, next) = (new, place + 1);
    }
    text
}

/// The marks of the fatal move: a box around the piece that was hit, and a burst on its edge.
fn overlays(
    board: &BoardInfo,
    frame: &Frame,
    sprites: &mut SpriteTable,
) -> Vec<(f64, f64, u32, f64)> {
    let Some(crash) = frame.collision else { return Vec::new() };
    let head = crash.cell.neighbour(crash.heading.opposite());
    let mut between = |a: Cell, b: Cell, sprite, size| {
        ((a.row + b.row) as f64 / 2.0, (a.col + b.col) as f64 / 2.0, sprites.index(sprite), size)
    };
    let target =
        board.contains(crash.cell).then(|| between(crash.cell, crash.cell, Sprite::Target, 1.0));
    target.into_iter().chain([between(head, crash.cell, Sprite::Impact, 0.6)]).collect()
}

/// The sprites in use, each with its number.
#[derive(Default)]
struct SpriteTable(HashMap<Sprite, u32>);

impl SpriteTable {
    fn index(&mut self, sprite: Sprite) -> u32 {
        let fresh = self.0.len() as u32;
        *self.0.entry(sprite).or_insert(fresh)
    }

    fn shapes(&self) -> Value {
        let at_size = |sprite: Sprite, size| -> Value {
            let json = |shape: Shape| {
                json!([shape.path, shape.colour.name(), shape.stroke, shape.degrees])
            };
            sprite.shapes(size).into_iter().map(json).collect()
        };
        let both = |(&sprite, _)| json!({"detailed": at_size(sprite, DETAILED_FROM), "plain": at_size(sprite, 0)});
        let mut sprites = Vec::from_iter(&self.0);
        sprites.sort_by_key(|(_, index)| **index);
        sprites.into_iter().map(both).collect()
    }
}
