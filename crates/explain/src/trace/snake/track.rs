//! How well a reading follows the right snake, round by round.

use std::ops::Range;
use std::rc::Rc;

use gridtick_rules::Cell;

use super::clock::{Clock, Ticks};
use super::game::Game;
use super::reading::{Bound, Reading};

/// The moves that a reading must follow, over all games, to be taken for the snake or its head.
pub(super) const LEAST_EVIDENCE: usize = 5;
const LEAST_IN_A_ROW: usize = 3;

/// Which of the snake's cells a variable is meant to hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Head,
    Whole,
    WithoutHead,
    WithoutTail,
}

impl Part {
    /// That part of `snake`, which has its head first.
    pub(super) fn of(self, snake: &[Cell]) -> &[Cell] {
        match self {
            Self::Head => &snake[..1],
            Self::Whole => snake,
            Self::WithoutHead => &snake[1..],
            Self::WithoutTail => &snake[..snake.len() - 1],
        }
    }
}

/// A reading, sampled once in each round.
pub(super) struct Track<'a> {
    pub(super) reading: Rc<Reading<'a>>,
    pub(super) part: Part,
    /// 1 if it is updated before the clock ticks.
    pub(super) ahead: usize,
    /// For each game, the number of rounds from the first in which it holds just its part.
    pub(super) exact: Vec<usize>,
    /// For each game, the number of rounds from the first in which it moves with the head.
    pub(super) followed: Vec<usize>,
    /// How many rounds it is exact in, and changes.
    pub(super) exact_moves: usize,
    /// How many rounds it follows the head in, and changes.
    pub(super) followed_moves: usize,
    /// Whether it ever holds the start cell. Some right programs never store it.
    pub(super) has_start: bool,
}

impl<'a> Track<'a> {
    fn new(
        reading: &Rc<Reading<'a>>,
        part: Part,
        ahead: usize,
        games: &[Game],
        clock: &Clock,
    ) -> Self {
        let (exact, followed) = (vec![0; games.len()], vec![0; games.len()]);
        let has_start = games.iter().zip(&reading.histories).zip(&clock.ticks).any(
            |((game, history), ticks)| {
                let changes = history.within(&(0..ticks.span(1, ahead).end));
                changes.iter().flat_map(|(_, entries)| entries).any(|it| Some(it.0) == game.head(0))
            },
        );
        let reading = Rc::clone(reading);
        let mut track = Self {
            reading,
            part,
            ahead,
            exact,
            followed,
            exact_moves: 0,
            followed_moves: 0,
            has_start,
        };
        for (index, game) in games.iter().enumerate() {
            let mut previous = track.sample(games, clock, index, 0).unwrap_or_default();
            for round in 1..=game.last_round() {
                let Some(cells) = track.sample(games, clock, index, round) else { break };
                // A snake that follows its tail covers the same cells as one that does not move.
                let span = track.span(&clock.ticks[index], round);
                let is_untouched =
                    track.is_plain() && track.reading.histories[index].within(&span).is_empty();
                let is_exact = track.exact[index] == round - 1
                    && !is_untouched
                    && track.is_exact(game, round, &cells);
                let follows = track.followed[index] == round - 1
                    && (is_exact
                        || (track.is_plain() && moves_with_head(game, round, &previous, &cells)));
                if !follows {
                    break;
                }
                let moved = usize::from(cells != previous);
                track.followed[index] = round;
                track.followed_moves += moved;
                if is_exact {
                    track.exact[index] = round;
                    track.exact_moves += moved;
                }
                previous = cells;
            }
        }
        track
    }

    pub(super) fn sample(
        &self,
        games: &[Game],
        clock: &Clock,
        game: usize,
        round: usize,
    ) -> Option<Vec<Cell>> {
        self.reading.cells(games, game, clock.ticks[game].boundary(round, self.ahead)?)
    }

    /// Whether it lists a cell twice in the counterexample, as a body does that holds the changing
    /// head itself. Its cells then do not tell its length.
    pub(super) fn has_repeats(&self, games: &[Game], clock: &Clock, round: usize) -> bool {
        let step = clock.ticks[0].boundary(round, self.ahead);
        let listed = step.and_then(|step| self.reading.histories[0].before(step)).map(Vec::len);
        self.reading.bounds.is_empty()
            && listed > self.sample(games, clock, 0, round).map(|cells| cells.len())
    }

    pub(super) fn span(&self, ticks: &Ticks, round: usize) -> Range<usize> {
        ticks.span(round, self.ahead)
    }

    /// How many rounds a head moves along a row or a column in, whether rightly or not.
    pub(super) fn straight_moves(&self, games: &[Game], clock: &Clock) -> usize {
        let in_game = |game: usize| {
            let rounds = 1..=games[game].last_round();
            let heads: Vec<_> =
                rounds.filter_map(|it| self.sample(games, clock, game, it)?.pop()).collect();
            heads
                .windows(2)
                .filter(|it| (it[0].row == it[1].row) != (it[0].col == it[1].col))
                .count()
        };
        (0..games.len()).map(in_game).sum()
    }

    /// Whether it takes no choice of a range or a part, each of which could fit by chance.
    fn is_plain(&self) -> bool {
        self.reading.bounds.is_empty() && matches!(self.part, Part::Head | Part::Whole)
    }

    fn is_exact(&self, game: &Game, round: usize, cells: &[Cell]) -> bool {
        let snake = &game.states[round].cells;
        let right = self.part.of(snake);
        let is_unmoved_start = |cell: &Cell| !self.has_start && snake.get(round) == Some(cell);
        cells.iter().all(|cell| right.contains(cell))
            && right.iter().all(|cell| cells.contains(cell) || is_unmoved_start(cell))
    }

    pub(super) fn is_body(&self) -> bool {
        self.part != Part::Head
    }

    /// Whether it follows the head round a corner in some game.
    pub(super) fn turns(&self, games: &[Game]) -> bool {
        games.iter().zip(&self.followed).any(|(game, &rounds)| {
            let [start, end] = [0, rounds].map(|round| game.states[round].cells[0]);
            start.row != end.row && start.col != end.col
        })
    }

    fn is_trusted(&self, games: &[Game]) -> bool {
        // Any counter looks like a packed head that goes straight.
        let is_one_number = !self.is_body() && self.reading.shape.is_packed();
        let evidence = if self.is_plain() { self.followed_moves } else { self.exact_moves / 2 };
        evidence >= LEAST_EVIDENCE
            && self.followed.iter().any(|rounds| *rounds >= LEAST_IN_A_ROW)
            && (!is_one_number || self.turns(games))
    }

    pub(super) fn score(&self) -> usize {
        self.exact_moves + self.followed_moves
    }
}

/// Whether the head's new cell is there, and is the only new one.
fn moves_with_head(game: &Game, round: usize, previous: &[Cell], cells: &[Cell]) -> bool {
    let (head, start) = (game.states[round].cells[0], game.states[0].cells[0]);
    let is_expected =
        |cell: &Cell| *cell == head || previous.contains(cell) || (round == 1 && *cell == start);
    cells.len() <= round + 2 && cells.contains(&head) && cells.iter().all(is_expected)
}

/// The best way to sample `reading` by `clock`, if there is enough evidence for it.
pub(super) fn best<'a>(
    reading: &Rc<Reading<'a>>,
    games: &[Game],
    clock: &Clock,
) -> Option<Track<'a>> {
    // The likeliest are last, since the last of equals is taken.
    let parts: &[Part] = match (reading.shape.is_head(), reading.bounds.is_empty()) {
        (true, _) => &[Part::Head],
        (false, true) => &[Part::WithoutTail, Part::WithoutHead, Part::Whole],
        (false, false) => &[Part::Whole],
    };
    let aheads: &[usize] = if games[0].is_steered() { &[0] } else { &[1, 0] };
    let choices = parts.iter().flat_map(|&part| aheads.iter().map(move |&ahead| (part, ahead)));
    let tracks = choices.map(|(part, ahead)| Track::new(reading, part, ahead, games, clock));
    tracks.filter(|track| track.is_trusted(games)).max_by_key(Track::score)
}

/// The best way to read only a range of `reading`, whose ends are among `counters`.
pub(super) fn best_range<'a>(
    reading: &Reading<'a>,
    counters: &[&'a str],
    games: &[Game],
    clock: &Clock,
) -> Option<Track<'a>> {
    let ends = || counters.iter().flat_map(|&name| [(name, 0), (name, 1)]);
    let starts =
        ends().flat_map(|(name, more)| [Bound::From(name, more), Bound::Newest(name, more)]);
    let starts: Vec<_> = std::iter::once(None).chain(starts.map(Some)).collect();
    let limits =
        std::iter::once(None).chain(ends().map(|(name, more)| Some(Bound::Below(name, more))));
    let mut trial = Rc::new(reading.clone());
    let mut best_so_far: Option<(usize, Vec<Bound>)> = None;
    for (limit, start) in
        limits.flat_map(|limit| starts.iter().map(move |start| (limit, *start))).skip(1)
    {
        Rc::make_mut(&mut trial).bounds = limit.into_iter().chain(start).collect();
        let score = best(&trial, games, clock).map(|track| track.score());
        if score > best_so_far.as_ref().map(|(score, _)| *score) {
            best_so_far = score.map(|score| (score, trial.bounds.clone()));
        }
    }
    Rc::make_mut(&mut trial).bounds = best_so_far?.1;
    best(&trial, games, clock)
}
