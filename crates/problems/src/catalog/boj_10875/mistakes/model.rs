//! The game straight by straight, as people write it, with each flaw where they put it. A game can
//! last 10^11 seconds, so each straight is tested against every earlier one.

use gridtick_rules::{Cell, Direction, Turn};

use super::Plan;
use super::catalogue::{Flaw, Takes};
use crate::snake::track::Track;

/// The cells of one straight, both ends included. The start is `(0, 0)`.
#[derive(Clone, Copy)]
struct Segment {
    from: Cell,
    to: Cell,
    way: Direction,
}

/// `None` where the flaws leave a straight of no length or less, which programs treat variously.
pub(super) fn play(plan: &Plan, flaws: &[Flaw]) -> Option<Track> {
    let has = |flaw| flaws.contains(&flaw);
    let stops = [Flaw::StopsAfterLastTurn, Flaw::StopsOneLater, Flaw::StopsSilently];
    let is_rising = plan.turns.is_sorted_by(|(a, _), (b, _)| a < b);
    if has(Flaw::TimesAbsolute) && !is_rising {
        return None;
    }
    let mut before = 0;
    let turns = plan.turns.iter().map(|&(time, turn)| {
        let wait = if has(Flaw::TimesAbsolute) { time - before } else { time };
        before = time;
        (wait as i64, Some(turn))
    });
    let last = (!stops.into_iter().any(has)).then_some((2 * plan.radius as i64 + 1, None));
    let (mut head, mut way) = (Cell::default(), Direction::Right);
    let (mut body, mut track) = (Vec::new(), Track::default());
    for (length, turn) in turns.chain(last) {
        let next = Segment { from: head, to: head.shifted(way, length), way };
        let death = death(next, &body, plan.radius as i64, flaws);
        track.go(way, death.unwrap_or(length) as u64);
        if death.is_some() {
            track.died = true;
            break;
        }
        body.push(next);
        (head, way) = (next.to, turn.map_or(way, |turn| way.turned(turn)));
    }
    Some(track)
}

/// How many seconds into `next` the snake dies.
fn death(next: Segment, body: &[Segment], radius: i64, flaws: &[Flaw]) -> Option<i64> {
    let far_crossing = flaws.iter().find_map(|flaw| match *flaw {
        Flaw::FarCrossing { takes, wall_first } => Some((takes, wall_first)),
        _ => None,
    });
    let (takes, wall_first) = far_crossing.unwrap_or((Takes::Nearest, false));
    let to_wall = radius + 1 - along(next.way, next.from);
    let wall = (along(next.way, next.to) > radius).then_some(to_wall);
    let is_parallel = |old: &Segment| old.way == next.way || old.way == next.way.opposite();
    let [tests_none, tests_across] =
        [Flaw::NoSelfCollision, Flaw::HeadOnMissed].map(|flaw| flaws.contains(&flaw));
    let is_tested = |old: &&Segment| !(tests_none || tests_across && is_parallel(old));
    let mut bites = body.iter().filter(is_tested).filter_map(|&old| next.meets(old));
    let bite = match takes {
        Takes::Nearest => bites.min(),
        Takes::Oldest => bites.next(),
        Takes::Newest => bites.next_back(),
    };
    if wall_first { wall.or(bite) } else { bite.or(wall) }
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
