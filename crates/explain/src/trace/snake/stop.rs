//! When the program ends its game. Its answer and its clock must agree on that.

use std::collections::BTreeSet;

use super::Found;
use super::game::{Game, Pace};
use super::reading;
use crate::trace::blame::Blame;
use crate::trace::code::Code;
use crate::trace::format::shown_name;
use crate::trace::{Divergence, DivergenceKind, OwnGame, SnakeCells};

#[derive(Clone, Copy)]
pub(super) struct Stop {
    /// The round that the program did not finish.
    pub(super) round: usize,
    /// `None` after a crash, and for a segment that the answer does not fit.
    pub(super) second: Option<u64>,
}

impl Found<'_> {
    /// `None` where the program plays on to the end of the trace.
    pub(super) fn stop(&self) -> Option<Stop> {
        let (game, ticks) = (self.game(), &self.clock.ticks[0]);
        let claimed = game.claimed_end();
        if game.is_steered() {
            let crash = game.has_crashed.then_some(Stop { round: ticks.steps.len(), second: None });
            return claimed.map(|it| Stop { round: it as usize, second: claimed }).or(crash);
        }
        ticks.end?;
        let rounds: Vec<_> = self.lags().iter().map(|lag| ticks.steps.len() as i64 + lag).collect();
        let is_claimed =
            |round: &&i64| claimed.is_some_and(|it| self.round_of(it) as i64 == **round);
        let round = usize::try_from(*rounds.iter().find(is_claimed).or(rounds.first())?).ok()?;
        let second = match self.pace {
            _ if game.has_crashed => None,
            Pace::Second => {
                Some(round as u64).filter(|it| rounds.len() == 1 || claimed == Some(*it))
            }
            Pace::Segment => {
                claimed.filter(|&it| self.round_of(it) == round.min(game.states.len()))
            }
        };
        Some(Stop { round, second })
    }

    /// The round that `second` is in, with all that follow the right game's end as its last.
    fn round_of(&self, second: u64) -> usize {
        match self.pace {
            Pace::Second => second as usize,
            Pace::Segment => self.game().states.partition_point(|state| state.second < second),
        }
    }

    /// By how much the last round may exceed the number of ticks.
    fn lags(&self) -> BTreeSet<i64> {
        let lags = self.clock.lags(&self.games);
        if !lags.is_empty() {
            return lags;
        }
        // No answer is right. If the same lag fits every game, it is the answers that are off.
        let games = self.games.iter().zip(&self.clock.ticks).enumerate();
        let followed = games.filter(|(index, (game, ticks))| {
            ticks.end.is_some() && self.tracks[0].followed[*index] == game.last_round()
        });
        let lags: Vec<_> = followed
            .map(|(_, (game, ticks))| game.states.len() as i64 - ticks.steps.len() as i64)
            .collect();
        let is_steady = lags.len() >= 4 && lags.iter().all(|lag| *lag == lags[0]);
        if is_steady && (0..=1).contains(&lags[0]) {
            return [lags[0]].into();
        }
        // The game did not stop before a move that its snake made.
        let track = self.bodies().next().unwrap_or(&self.tracks[0]);
        let moves = if track.is_body() { track.exact[0] } else { 0 };
        let least = moves as i64 + 1 - self.clock.ticks[0].steps.len() as i64;
        [least.max(track.ahead as i64)].into()
    }

    /// Whether every answer is off by the same number.
    pub(super) fn has_steady_error(&self) -> bool {
        let error = |game: &Game| Some(game.claimed_end()? as i64 - game.death?.second as i64);
        self.games.iter().all(|game| error(game).is_some() && error(game) == error(self.game()))
    }
}

/// A program that ends every game in the first second has no moves to follow. Its snake is the
/// variable that holds just the start cell in every game, and then at most the next cell.
pub(super) fn in_the_first_second(games: &[Game], code: &Code) -> Option<Divergence> {
    let game = &games[0];
    if game.last_round() == 0 || games.iter().any(|game| game.claimed_end() != Some(1)) {
        return None;
    }
    let is_snake = |reading: &reading::Reading| {
        games.iter().zip(&reading.histories).all(|(game, history)| {
            let mut cells = history.0.iter().flat_map(|(_, entries)| entries).map(|it| Some(it.0));
            cells.next() == Some(game.head(0))
                && cells.all(|it| it == game.head(0) || it == game.head(1))
        })
    };
    let mut readings = reading::candidates(games, code, 0);
    readings.retain(|it| !it.shape.is_head() && !it.shape.is_packed() && is_snake(it));
    let reading =
        readings.iter().max_by_key(|it| (it.histories[0].0.len(), !it.shape.has_marks()))?;
    let (start, changes) = reading.histories[0].0.split_first()?;

    let first_answer = game.trace.lines.iter().position(|&line| code.mentions(line, "return"));
    let is_one_call =
        game.is_steered().then_some(first_answer).flatten().filter(|&at| at > start.0);
    let span = start.0..is_one_call.map_or(game.trace.lines.len(), |step| step + 1);
    let mut blame = Blame::new(code, games.iter().map(|game| game.trace).collect());
    blame.add(blame.branches(&span).into_iter().take(1));
    blame.add_steps(changes.iter().map(|(step, _)| *step).filter(|step| span.contains(step)));
    blame.add(blame.branches(&span));
    Some(Divergence {
        second: Some(1),
        kind: DivergenceKind::Stopped(game.head(1)?),
        variable: shown_name(reading.variables[0]).to_owned(),
        yours: None,
        lines: blame.finish(),
        game: OwnGame::Snake {
            seconds: vec![(0, vec![game.head(0)?])],
            cells: SnakeCells::All,
            stop: Some(1),
        },
    })
}
