//! The first difference between the program's game and the right one.
//!
//! The head's path and the decision to stop come first, since they mean the same in every program.
//! A difference in the body replaces them only where it explains them.

use gridtick_rules::Cell;

use super::game::Pace;
use super::track::Track;
use super::{Found, clock, distance, towards};
use crate::trace::DivergenceKind as Kind;

#[derive(Clone, Copy)]
pub(super) struct Finding<'a> {
    pub(super) track: &'a Track<'a>,
    pub(super) round: usize,
    pub(super) second: Option<u64>,
    pub(super) kind: Kind,
}

impl Found<'_> {
    pub(super) fn first_difference(&self) -> Option<Finding<'_>> {
        let (game, stop) = (self.game(), self.stop());
        let followed = self.leaders().map(|track| track.followed[0]).max()?;
        let played = stop.map_or(usize::MAX, |stop| stop.round.saturating_sub(1));
        let seen = if followed < played.min(game.last_round()) {
            self.wrong_move(followed + 1, true)
        } else {
            self.wrong_end()
        };
        self.wrong_body(seen.as_ref(), played.min(followed + 1)).or(seen)
    }

    /// The track to show for `round`: a body that is right until then, or else the head.
    fn shown(&self, round: usize) -> Option<&Track<'_>> {
        let is_right = |track: &&Track| track.exact[0] + 1 >= round;
        self.bodies()
            .find(is_right)
            .or_else(|| self.leaders().filter(|it| !it.is_body()).find(is_right))
    }

    /// The head's move in `round`, if that is wrong. In a round that is not `finished`, a head that
    /// has not moved means nothing.
    fn wrong_move(&self, round: usize, finished: bool) -> Option<Finding<'_>> {
        let game = self.game();
        let (from, right) = (game.head(round.checked_sub(1)?)?, game.head(round)?);
        let start = game.states[round - 1].second;
        let moves =
            self.leaders().filter(|track| track.followed[0] + 1 >= round).filter_map(|track| {
                let before = self.sample(track, round - 1).unwrap_or(vec![from]);
                let to = self.sample(track, round)?.into_iter().find(|cell| !before.contains(cell));
                // A packed number that leaves the board at one side comes back at the other.
                let has_wrapped =
                    |to: &Cell| track.reading.shape.is_packed() && distance(from, *to) > 1;
                Some((track, to.filter(|to| !has_wrapped(to) || game.is_on_board(right))))
            });
        let mut moves: Vec<_> = moves.collect();
        // Until the first turn, a count of the seconds passes for the head's column.
        let has_timer = |track: &Track| {
            track.reading.variables.iter().any(|name| clock::only_counts(&self.games, name))
        };
        moves.retain(|(track, to)| {
            !has_timer(track) || to.is_some_and(|to| distance(from, to) == 1)
        });
        moves.sort_by_key(|(track, _)| has_timer(track));
        let is_right = |to: Cell| match self.pace {
            Pace::Segment if !finished => towards(from, to) == towards(from, right),
            _ => to == right,
        };
        if moves.iter().any(|(_, to)| to.is_some_and(is_right)) {
            return None;
        }
        let moved = moves.iter().find(|(_, to)| to.is_some());
        let &(track, to) = moved.or(moves.first().filter(|_| finished))?;
        let (second, kind) = match (to, self.pace) {
            (None, _) => (start + 1, Kind::Stayed(towards(from, right))),
            (Some(to), Pace::Second) => (start + 1, Kind::WentElsewhere { to, right }),
            (Some(at), Pace::Segment) if towards(from, at) == towards(from, right) => {
                let shared = distance(from, at).min(distance(from, right));
                (start + shared + 1, Kind::SegmentEnds { at, right })
            }
            (Some(to), Pace::Segment) => (
                start + 1,
                Kind::WentElsewhere { to: towards(from, to), right: towards(from, right) },
            ),
        };
        Some(Finding {
            track: self.shown(round).unwrap_or(track),
            round,
            second: Some(second),
            kind,
        })
    }

    /// What is wrong with a game whose head follows the right path for as long as both go on.
    fn wrong_end(&self) -> Option<Finding<'_>> {
        let (game, stop) = (self.game(), self.stop());
        let round = stop.map_or(usize::MAX, |stop| stop.round).min(game.states.len());
        let end = game.death.map(|death| death.second);
        let stopped = stop.and_then(|stop| stop.second);
        let track = self.shown(round).or(self.leaders().next())?;
        let finding = |second, kind| Some(Finding { track, round, second, kind });

        let is_same_end = stop.is_some_and(|it| it.round == game.states.len()) && !game.has_crashed;
        if stopped == end || (self.pace == Pace::Segment && is_same_end && self.has_steady_error())
        {
            let is_seen_whole = game.is_trail()
                || (track.is_body()
                    && track.exact[0] == game.last_round()
                    && !track.has_repeats(&self.games, &self.clock, game.last_round()));
            let is_wrong = game.is_steered() || !game.ends_rightly();
            return finding(None, Kind::AnswerWrong)
                .filter(|_| is_seen_whole && is_wrong && !game.has_crashed);
        }
        if game.ends_rightly() {
            return None;
        }
        if let Some(elsewhere) = self.wrong_move(round, false) {
            return Some(elsewhere);
        }
        let claimed = game.claimed_end();
        if let Some(second) = stopped.filter(|&second| end.is_none_or(|end| second < end)) {
            let before = game.states.get(round.checked_sub(1)?)?;
            let (from, to) = (before.cells[0], game.head(round)?);
            let (step, moves) = (towards(from, to), second.checked_sub(before.second)? as i64);
            let cell = Cell::new(
                from.row + (step.row - from.row) * moves,
                from.col + (step.col - from.col) * moves,
            );
            let is_tail = before.cells.last() == Some(&cell);
            return finding(
                Some(second),
                if is_tail { Kind::StoppedAtTail(cell) } else { Kind::Stopped(cell) },
            );
        }
        let death = game.death?;
        let has_gone_on = match stop {
            _ if game.is_steered() => game.answers.len() as u64 >= death.second,
            Some(stop) => stop.round > game.states.len() || stopped > end,
            None => self.clock.ticks[0].steps.len() > game.states.len() + 1,
        };
        let agrees = claimed.is_none_or(|claimed| claimed > death.second);
        finding(end, Kind::WentOn(death.cell, death.cause)).filter(|_| has_gone_on && agrees)
    }
}
