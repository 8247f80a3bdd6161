//! What divides a trace into rounds: a line that runs once in each, or a variable that counts them.

use std::collections::BTreeSet;
use std::ops::Range;

use super::game::Game;
use crate::trace::format::Trace;

pub(super) struct Clock<'a> {
    pub(super) counter: Option<&'a str>,
    /// For each game.
    pub(super) ticks: Vec<Ticks>,
}

#[derive(PartialEq)]
pub(super) struct Ticks {
    /// The step of each tick.
    pub(super) steps: Vec<usize>,
    /// The number of steps, if the program was seen to end with no tick missed.
    pub(super) end: Option<usize>,
}

impl Ticks {
    fn new(trace: &Trace, mut steps: Vec<usize>) -> Self {
        let lines: BTreeSet<_> = steps.iter().map(|&step| trace.lines[step]).collect();
        let mut gaps = trace.gaps.iter();
        let gap = gaps.find(|(_, skipped)| skipped.iter().any(|line| lines.contains(line)));
        steps.retain(|step| gap.is_none_or(|(at, _)| step < at));
        Self { steps, end: (trace.end.is_some() && gap.is_none()).then_some(trace.lines.len()) }
    }

    /// The step before which a variable shows `round`. One that is updated before the tick is
    /// `ahead` by 1, and has no such step for the start.
    pub(super) fn boundary(&self, round: usize, ahead: usize) -> Option<usize> {
        let index = round.checked_sub(ahead)?;
        self.steps.get(index).copied().or(self.end.filter(|_| index == self.steps.len()))
    }

    /// The steps that lead up to that one from the round before.
    pub(super) fn span(&self, round: usize, ahead: usize) -> Range<usize> {
        let start = round.checked_sub(1).and_then(|before| self.boundary(before, ahead));
        let last = self.end.or(self.steps.last().copied()).unwrap_or(0);
        start.unwrap_or(0)..self.boundary(round, ahead).unwrap_or(last)
    }
}

impl Clock<'_> {
    /// By how much the round in which the game ends exceeds the number of ticks, in the games that
    /// the program ends in the right second.
    pub(super) fn lags(&self, games: &[Game]) -> BTreeSet<i64> {
        let lag = |(game, ticks): (&Game, &Ticks)| {
            let is_usable = game.death.is_some() && game.ends_rightly() && ticks.end.is_some();
            is_usable.then(|| game.states.len() as i64 - ticks.steps.len() as i64)
        };
        games.iter().zip(&self.ticks).filter_map(lag).collect()
    }

    fn is_possible(&self, games: &[Game]) -> bool {
        if !games[0].is_steered() {
            return self.lags(games).iter().all(|lag| (-1..=2).contains(lag));
        }
        games.iter().zip(&self.ticks).all(|(game, ticks)| {
            let extra = ticks.steps.len() as i64 - game.answers.len() as i64;
            // A move that crashes has no answer, and answers before it may be lost in a buffer.
            extra == 0 || game.has_crashed || ticks.end.is_none()
        })
    }
}

/// The clocks that fit the games' lengths, those that tick earliest in a round first.
pub(super) fn candidates<'a>(games: &[Game<'a>]) -> Vec<Clock<'a>> {
    let clock = |counter, steps: &dyn Fn(&Trace) -> Vec<usize>| {
        let ticks = games.iter().map(|game| Ticks::new(game.trace, steps(game.trace)));
        Clock { counter, ticks: ticks.collect() }
    };
    let lines: BTreeSet<_> = games.iter().flat_map(|game| &game.trace.lines).collect();
    let by_line = lines.into_iter().filter(|line| **line != 0).map(|&line| {
        clock(None, &|trace| (0..trace.lines.len()).filter(|&at| trace.lines[at] == line).collect())
    });
    let by_counter =
        counters(games).into_iter().map(|name| clock(Some(name), &|trace| increments(trace, name)));
    let mut clocks: Vec<_> = by_counter.chain(by_line).filter(|it| it.is_possible(games)).collect();
    let first_ticks = |clock: &Clock| -> usize {
        let first = |(game, ticks): (&Game, &Ticks)| {
            ticks.steps.first().map_or(game.trace.lines.len(), |at| *at)
        };
        games.iter().zip(&clock.ticks).map(first).sum()
    };
    clocks.sort_by_cached_key(first_ticks);
    clocks.dedup_by(|a, b| a.ticks == b.ticks);
    clocks
}

/// The variables that go up by 1 several times in a row.
pub(super) fn counters<'a>(games: &[Game<'a>]) -> BTreeSet<&'a str> {
    let in_game = |game: &Game<'a>| {
        let trace = game.trace;
        trace
            .variables
            .keys()
            .map(String::as_str)
            .filter(move |name| increments(trace, name).len() >= 3)
    };
    games.iter().flat_map(in_game).collect()
}

/// Whether `variable` goes up by 1 and changes in no other way.
pub(super) fn only_counts(games: &[Game], variable: &str) -> bool {
    let counts = |game: &Game| {
        increments(game.trace, variable).len() + 1 >= game.trace.changes(variable).len()
    };
    games.iter().all(counts) && games.iter().any(|game| game.trace.changes(variable).len() > 2)
}

/// The steps of the longest run of changes by +1.
fn increments(trace: &Trace, variable: &str) -> Vec<usize> {
    let runs = trace.changes(variable).chunk_by(|(_, a), (_, b)| {
        a.number().zip(b.number()).is_some_and(|(a, b)| a.checked_add(1) == Some(b))
    });
    let longest = runs.max_by_key(|run| run.len()).unwrap_or_default();
    longest.iter().skip(1).map(|(step, _)| *step).collect()
}
