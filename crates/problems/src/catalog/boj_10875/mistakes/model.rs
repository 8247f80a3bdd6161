//! The game segment by segment, as people write it, with each bug where they put it. A game can
//! last 10^11 seconds, so each segment is tested against every earlier one.

use gridtick_rules::{Cell, Direction, Turn};

use super::Parts;
use super::catalogue::{Bug, Crossing};
use crate::snake::model_game::ModelGame;

/// The cells of one segment, both ends included. The start is `(0, 0)`.
#[derive(Clone, Copy)]
struct Segment {
    from: Cell,
    to: Cell,
    way: Direction,
}

/// `None` where the bugs leave a segment of no length or less, which programs treat variously.
pub(super) fn play(parts: &Parts, bugs: &[Bug]) -> Option<ModelGame> {
    let has = |bug| bugs.contains(&bug);
    let stops = bugs.iter().any(|bug| match bug {
        Bug::StopsAfterLastTurn | Bug::StopsOneLater | Bug::StopsSilently => true,
        Bug::LastRunHitsItsStart { .. } => !parts.turns.is_empty(),
        _ => false,
    });
    let is_rising = parts.turns.is_sorted_by(|(a, _), (b, _)| a < b);
    if has(Bug::TimesAbsolute) && !is_rising {
        return None;
    }
    let mut before = 0;
    let turns = parts.turns.iter().map(|&(time, turn)| {
        let wait = if has(Bug::TimesAbsolute) { time - before } else { time };
        before = time;
        (wait as i64, Some(if has(Bug::TurnsOneWay) { Turn::Left } else { turn }))
    });
    let last = (!stops).then_some((2 * parts.radius as i64 + 1, None));
    let (mut head, mut way) = (Cell::default(), Direction::Right);
    let start = Cell::new(parts.radius as i64, parts.radius as i64);
    let (mut body, mut game) = (Vec::new(), ModelGame { start, ..ModelGame::default() });
    for (length, turn) in turns.chain(last) {
        let next = Segment { from: head, to: head.shifted(way, length), way };
        let tested = if turn.is_none() && has(Bug::LastRunIgnoresBody) { &[] } else { &body[..] };
        let death = death(next, tested, parts.radius as i64, bugs);
        game.go(way, death.unwrap_or(length) as u64);
        if death.is_some() {
            game.died = true;
            break;
        }
        body.push(next);
        let turn = turn.filter(|_| !has(Bug::NeverTurns));
        (head, way) = (next.to, turn.map_or(way, |turn| way.turned(turn)));
    }
    Some(game)
}

/// How many seconds into `next` the snake dies.
fn death(next: Segment, body: &[Segment], radius: i64, bugs: &[Bug]) -> Option<i64> {
    let far_crossing = bugs.iter().find_map(|bug| match *bug {
        Bug::FarCrossing { takes, wall_first } => Some((takes, wall_first)),
        _ => None,
    });
    let (takes, wall_first) = far_crossing.unwrap_or((Crossing::Nearest, false));
    let to_wall = radius + 1 - along(next.way, next.from);
    let wall = (along(next.way, next.to) > radius).then_some(to_wall);
    let is_parallel = |old: &Segment| old.way == next.way || old.way == next.way.opposite();
    let is_skipped = |old| {
        bugs.contains(&Bug::NoSelfCollision)
            || bugs.contains(&Bug::HeadOnMissed) && is_parallel(old)
    };
    let mut hits = body.iter().filter(|&old| !is_skipped(old)).filter_map(|&old| next.meets(old));
    let hit = match takes {
        Crossing::Nearest => hits.min(),
        Crossing::Oldest => hits.next(),
        Crossing::Newest => hits.next_back(),
    };
    if wall_first { wall.or(hit) } else { hit.or(wall) }
}

impl Segment {
    /// The first second in which the head is on `old`.
    fn meets(self, old: Self) -> Option<i64> {
        let span = |way| {
            let [a, b] = [old.from, old.to].map(|end| along(way, end) - along(way, self.from));
            (a.min(b), a.max(b))
        };
        let (near, far) = span(self.way);
        let (left, right) = span(self.way.turned(Turn::Right));
        let length = along(self.way, self.to) - along(self.way, self.from);
        (left <= 0 && right >= 0 && far >= 1 && near <= length).then_some(near.max(1))
    }
}

/// How far `cell` lies from the start in the direction `way`.
fn along(way: Direction, cell: Cell) -> i64 {
    match way {
        Direction::Up => -cell.row,
        Direction::Right => cell.col,
        Direction::Down => cell.row,
        Direction::Left => -cell.col,
    }
}
