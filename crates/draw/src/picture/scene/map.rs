//! The head's route, to scale, beside a window that shows only a part of the board.

use gridtick_messages::{Locale, message};
use gridtick_problems::frame::{BoardInfo, Playback, Window};
use gridtick_rules::Cell;

use super::board::walls;
use super::item::{Anchor, Area, Item};
use crate::picture::font::Font;
use crate::picture::sprite::Sprite;
use gridtick_problems::frame::Colour;

/// A route with more corners than this gets no map.
const MOST_CORNERS: usize = 100_000;
/// Between the route and the map's edge.
const PADDING: i32 = 18;
/// Under the map, for its scale.
pub(super) const SCALE_HEIGHT: i32 = 22;

/// Where the head was, from second 0 on. Between two points it went straight.
pub(crate) struct Route(pub(crate) Vec<(u64, Cell)>);

impl Route {
    /// The route up to the last of `times`, with a point for each of them.
    pub(crate) fn of(playback: &dyn Playback, times: &[u64]) -> Option<Self> {
        let mut route = Self(vec![(0, playback.focus(0)?)]);
        for &time in times.iter().filter(|&&time| time > 0) {
            route.extend_to(playback, time)?;
        }
        Some(route)
    }

    pub(super) fn lies_in(&self, window: Window) -> bool {
        self.0.iter().all(|&(_, cell)| window.index(cell).is_some())
    }

    /// A head that is n cells further along a row or column after n seconds has not turned.
    /// Any other span of time is split in two, at an event if it has one.
    fn extend_to(&mut self, playback: &dyn Playback, end: u64) -> Option<()> {
        let mut goals = vec![end];
        while let Some(&goal) = goals.last() {
            let (&(time, from), to) = (self.0.last()?, playback.focus(goal)?);
            let distance = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
            if goal - time == 1 || distance == goal - time {
                self.0.push((goal, to));
                goals.pop();
            } else {
                let event = playback.next_event(time).filter(|&event| event < goal);
                goals.push(event.unwrap_or(time.midpoint(goal)));
            }
            if self.0.len() > MOST_CORNERS {
                return None;
            }
        }
        Some(())
    }
}

pub(super) struct RouteMap {
    route: Route,
    board_info: BoardInfo,
    pub(super) area: Area,
    /// The row and column at the map's middle.
    middle: (f64, f64),
    pixels_per_cell: f64,
}

impl RouteMap {
    pub(super) fn new(route: Route, board_info: BoardInfo, area: Area) -> Self {
        let extent = |along: fn(&Cell) -> i64| {
            let places = route.0.iter().map(|(_, cell)| along(cell));
            let (low, high) = (places.clone().min().unwrap_or(0), places.max().unwrap_or(0));
            ((low + high) as f64 / 2.0, (high - low + 1) as f64)
        };
        let ((row, rows), (col, cols)) = (extent(|cell| cell.row), extent(|cell| cell.col));
        let fit = |pixels: i32, cells: f64| f64::from(pixels - 2 * PADDING) / cells;
        let pixels_per_cell = fit(area.width, cols).min(fit(area.height, rows)).min(8.0);
        Self { route, board_info, area, middle: (row, col), pixels_per_cell }
    }

    /// What never changes: the background, the walls that are in view, a heading and a scale.
    pub(super) fn background(&self, locale: Locale) -> Vec<Item> {
        let area = self.area;
        let (left, top) = self.point(-0.5, -0.5);
        let (right, bottom) =
            self.point(self.board_info.rows as f64 - 0.5, self.board_info.cols as f64 - 0.5);
        // The route's line and the pin need room even when a cell is smaller than a pixel.
        let board = Area::between(left, top, right, bottom).grown(2);
        let sides = [
            board.y > area.y + 3,
            board.right() < area.right() - 3,
            board.bottom() < area.bottom() - 3,
            board.x > area.x + 3,
        ];
        let floor = Area::between(
            board.x.max(area.x),
            board.y.max(area.y),
            board.right().min(area.right()),
            board.bottom().min(area.bottom()),
        );
        let mut items = vec![
            Item::Rect(area.grown(1), Colour::Grid),
            Item::Rect(area, Colour::Paper),
            Item::Rect(floor, Colour::Floor),
        ];
        items.extend(walls(floor, sides));
        items.push(label((area.x, area.y - 12), message!(locale, "map-heading")));
        items.extend(self.scale(locale));
        items
    }

    fn scale(&self, locale: Locale) -> [Item; 4] {
        let most = f64::from(self.area.width / 4) / self.pixels_per_cell;
        let power = 10_u64.pow(most.max(1.0).log10() as u32);
        let cells = [5 * power, 2 * power].into_iter().find(|&cells| cells as f64 <= most);
        let cells = cells.unwrap_or(power);
        let length = (cells as f64 * self.pixels_per_cell).round() as i32;
        let (x, y) = (self.area.x, self.area.bottom() + 12);
        let rule = |area| Item::Rect(area, Colour::Muted);
        [
            rule(Area::new(x, y, length, 1)),
            rule(Area::new(x, y - 3, 1, 7)),
            rule(Area::new(x + length, y - 3, 1, 7)),
            label((x + length + 8, y + 5), message!(locale, "map-scale", cells = cells)),
        ]
    }

    /// The part of the route after second `since`, up to second `until`.
    pub(super) fn trail(&self, since: u64, until: u64) -> Vec<Item> {
        let stretches = self.route.0[self.index(since)..=self.index(until)].windows(2);
        let ends = stretches.map(|pair| (self.point_of(pair[0].1), self.point_of(pair[1].1)));
        ends.filter(|(from, to)| from != to)
            .map(|((x0, y0), (x1, y1))| {
                Area::between(x0.min(x1), y0.min(y1), x0.max(x1), y0.max(y1))
            })
            .map(|line| Item::Rect(line.grown(1), Colour::Green))
            .collect()
    }

    /// The start and the head.
    pub(super) fn pins(&self, time: u64, crashed: bool) -> Vec<Item> {
        let at = |time| self.point_of(self.route.0[self.index(time)].1);
        let (size, head) = if crashed { (20, Sprite::Impact) } else { (14, Sprite::Pin) };
        vec![Item::mark_around(at(0), 10, Sprite::Origin), Item::mark_around(at(time), size, head)]
    }

    fn index(&self, time: u64) -> usize {
        self.route.0.partition_point(|&(distanceed, _)| distanceed < time)
    }

    fn point_of(&self, cell: Cell) -> (i32, i32) {
        self.point(cell.row as f64, cell.col as f64)
    }

    fn point(&self, row: f64, col: f64) -> (i32, i32) {
        let offset = |cells: f64| (cells * self.pixels_per_cell).clamp(-1e6, 1e6).round() as i32;
        (
            self.area.x + self.area.width / 2 + offset(col - self.middle.1),
            self.area.y + self.area.height / 2 + offset(row - self.middle.0),
        )
    }
}

fn label(at: (i32, i32), text: String) -> Item {
    Item::text(at, Anchor::Start, Font::LABEL, Colour::Muted, text)
}
