//! Finds a program's own snake among its variables, by their values.
//!
//! A [`Reading`](reading::Reading) turns variables into cells, and a [`Clock`] divides a trace into
//! rounds. A reading that follows the right snake for long enough is a [`Track`]. The first game is
//! the counterexample; the others are only evidence.

mod body;
mod clock;
mod compare;
mod game;
mod lines;
mod reading;
mod shape;
mod stop;
mod track;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use gridtick_rules::Cell;

use super::code::Code;
use super::format::shown_name;
use super::{Divergence, OwnGame, SnakeCells, TracedCase};
use clock::Clock;
use compare::Finding;
use game::{Game, Pace};
use shape::Shape;
pub(super) use shape::marks;
use track::{LEAST_EVIDENCE, Part, Track};

/// The program's snake, as far as it was found.
struct Found<'a> {
    code: &'a Code<'a>,
    pace: Pace,
    games: Vec<Game<'a>>,
    clock: Clock<'a>,
    /// The best first. There is at least one.
    tracks: Vec<Track<'a>>,
}

pub(super) fn divergence(cases: &[TracedCase], code: &Code) -> Option<Divergence> {
    let games = |pace| cases.iter().map(|case| Game::new(case, pace)).collect::<Vec<_>>();
    let is_trail = games(Pace::Segment)[0].is_trail();
    let by_segment = || is_trail.then(|| Found::new(games(Pace::Segment), Pace::Segment, code))?;
    let Some(found) = Found::new(games(Pace::Second), Pace::Second, code).or_else(by_segment)
    else {
        return stop::in_the_first_second(&games(Pace::Second), code);
    };
    Some(found.describe(&found.first_difference()?))
}

impl<'a> Found<'a> {
    fn new(games: Vec<Game<'a>>, pace: Pace, code: &'a Code<'a>) -> Option<Self> {
        let mut readings = reading::candidates(&games, code, LEAST_EVIDENCE);
        readings.retain(|reading| pace == Pace::Second || reading.shape.is_head());
        let readings: Vec<_> = readings.into_iter().map(Rc::new).collect();
        let sampled = clock::candidates(&games).into_iter().map(|clock| {
            let is_clock = |name: &&str| clock.counter == Some(name);
            let others = readings.iter().filter(|reading| !reading.variables.iter().any(is_clock));
            let tracks: Vec<_> = others.filter_map(|it| track::best(it, &games, &clock)).collect();
            (clock, tracks)
        });
        let (clock, mut tracks) = sampled.min_by_key(|(clock, tracks)| {
            // Only exact rounds count: in the middle of a round, a wrong snake may still have its head.
            let best = |is_body| {
                tracks
                    .iter()
                    .filter(|it| it.is_body() == is_body)
                    .map(|it| it.exact_moves + 1)
                    .max()
            };
            let score = best(true).unwrap_or(0) + best(false).unwrap_or(0);
            (Reverse(score), clock.lags(&games).len())
        })?;
        // Where `x, y` and `nx, ny` are equal, `x, ny` fits too. A true pair is made together.
        tracks.sort_by_key(|it| {
            let made =
                |name: &&str| games[0].trace.changes(name).first().map_or(0, |(step, _)| *step);
            let steps = || it.reading.variables.iter().map(made);
            steps().max().zip(steps().min()).map(|(last, first)| last - first)
        });
        rank(&mut tracks);
        drop_false_pairs(&mut tracks, &games, &clock);
        // A counter beside any 0 looks like a head that goes straight, so that alone is no snake.
        if !tracks.iter().any(|it| it.is_body() || it.turns(&games)) {
            return None;
        }

        let (exact, followed) = (|it: &Track| it.exact_moves, |it: &Track| it.followed_moves);
        let best_body = tracks.iter().filter(|it| it.is_body()).map(exact).max().unwrap_or(0);
        if best_body < tracks.iter().map(followed).max()? {
            let counters: Vec<_> = clock::counters(&games).into_iter().collect();
            let ranges = tracks.iter().filter(|track| track.is_body());
            let ranges =
                ranges.filter_map(|it| track::best_range(&it.reading, &counters, &games, &clock));
            let range = ranges.filter(|it| it.exact_moves > best_body).max_by_key(Track::score);
            tracks.extend(range);
            rank(&mut tracks);
        }
        Some(Self { code, pace, games, clock, tracks })
    }

    /// The counterexample.
    fn game(&self) -> &Game<'a> {
        &self.games[0]
    }

    fn sample(&self, track: &Track, round: usize) -> Option<Vec<Cell>> {
        track.sample(&self.games, &self.clock, 0, round)
    }

    fn bodies(&self) -> impl Iterator<Item = &Track<'a>> {
        self.tracks.iter().filter(|track| track.is_body())
    }

    /// The tracks that follow the head about as well as any does, outside the counterexample.
    fn leaders(&self) -> impl Iterator<Item = &Track<'a>> {
        let evidence = |track: &Track| track.followed[1..].iter().sum::<usize>();
        let most = self.tracks.iter().map(evidence).max().unwrap_or(0);
        // One track may see the last move of each game, where another does not.
        self.tracks.iter().filter(move |track| evidence(track) + self.games.len() > most)
    }

    fn describe(&self, finding: &Finding) -> Divergence {
        let Finding { track, round, second, kind } = *finding;
        let stop = self.stop();
        let is_alive = |round: usize| stop.is_none_or(|stop| round < stop.round);
        let rounds =
            (0..self.clock.ticks[0].steps.len().min(300) + 2).take_while(|&it| is_alive(it));
        let mut snakes: Vec<Vec<Cell>> = Vec::new();
        for round in rounds {
            let Some(cells) = self.snake(track, round, snakes.last(), second) else { break };
            snakes.push(cells);
        }
        let names: Vec<_> = track.reading.variables.iter().map(|name| shown_name(name)).collect();
        let yours = snakes.get(round).filter(|_| track.is_body() && second.is_some()).cloned();
        let mut seconds: Vec<(u64, Vec<Cell>)> = Vec::new();
        for cells in snakes {
            let second = seconds.last().map_or(0, |(second, before)| match self.pace {
                Pace::Second => second + 1,
                Pace::Segment => second + distance(before[0], cells[0]),
            });
            seconds.push((second, cells));
        }
        let cells = match (track.is_body(), self.game().is_trail()) {
            (true, _) => SnakeCells::All,
            (false, true) => SnakeCells::HeadOfTrail,
            (false, false) => SnakeCells::Head,
        };
        let game = OwnGame::Snake { seconds, cells, stop: stop.and_then(|stop| stop.second) };
        Divergence {
            second,
            kind,
            variable: names.join(", "),
            yours,
            lines: self.lines(finding),
            game,
        }
    }

    /// The program's snake after `round`, with the newest cells first.
    fn snake(
        &self,
        track: &Track,
        round: usize,
        before: Option<&Vec<Cell>>,
        differs: Option<u64>,
    ) -> Option<Vec<Cell>> {
        let right = self.game().states.get(round);
        if round <= track.exact[0] && differs != Some(0) {
            let cells = &right?.cells;
            return Some(if track.is_body() { cells.clone() } else { cells[..1].to_vec() });
        }
        let mut cells = self.sample(track, round).or((round == 0).then(Vec::new))?;
        cells.sort_by_key(|cell| before.and_then(|before| before.iter().position(|it| it == cell)));
        if track.part == Part::WithoutHead {
            let heads = self.leaders().filter(|it| !it.is_body());
            let head = heads.filter_map(|it| self.sample(it, round)).next().unwrap_or_default();
            cells.retain(|cell| !head.contains(cell));
            cells.splice(0..0, head);
        }
        Some(cells)
    }
}

/// Puts the best first, and keeps one way to read each variable as a body and one as a head.
fn rank(tracks: &mut Vec<Track>) {
    let is_outdone = |track: &Track, others: &[(&str, usize)]| {
        let variable = track.reading.variables[0];
        others.iter().any(|&(name, moves)| name == variable && moves >= track.followed_moves)
    };
    // In a grid of times, leaving out the mark 1 would only hide the start cell.
    let whole = tracks.iter().filter(|it| it.has_start && it.reading.shape.has_marks());
    let whole: Vec<_> = whole.map(|it| (it.reading.variables[0], it.followed_moves)).collect();
    tracks.retain(|it| it.has_start || !is_outdone(it, &whole));
    // A head `[row, column]` also reads as a body of two packed cells.
    let heads = tracks.iter().filter(|it| matches!(it.reading.shape, Shape::One(_)));
    let heads: Vec<_> = heads.map(|it| (it.reading.variables[0], it.followed_moves)).collect();
    tracks.retain(|it| !(it.is_body() && it.reading.shape.is_packed() && is_outdone(it, &heads)));
    // Of equals, a whole snake says more than a part, and a list more than a grid.
    tracks.sort_by_key(|it| {
        (Reverse(it.score()), it.part != Part::Whole, !it.has_start, it.reading.shape.has_marks())
    });
    let mut seen = BTreeSet::new();
    tracks.retain(|it| {
        seen.insert((it.reading.variables.clone(), it.is_body(), it.reading.bounds.len()))
    });
}

/// Until the first turn, any variable that is 0 passes for the head's row. The true row is the one
/// that moves when the column does not.
fn drop_false_pairs(tracks: &mut Vec<Track>, games: &[Game], clock: &Clock) {
    let heads = tracks.iter().filter(|it| it.reading.shape == Shape::TwoNumbers);
    let pairs: Vec<_> =
        heads.map(|it| (it.reading.variables.clone(), it.straight_moves(games, clock))).collect();
    let is_beaten = |(names, moves): &&(Vec<&str>, usize)| {
        pairs.iter().any(|(others, most)| {
            *most > moves + games.len() && names.iter().any(|it| others.contains(it))
        })
    };
    tracks.retain(|it| {
        pairs.iter().filter(is_beaten).all(|(names, _)| *names != it.reading.variables)
    });
}

fn distance(a: Cell, b: Cell) -> u64 {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
}

/// The neighbour of `from` on the way to `to`.
pub(super) fn towards(from: Cell, to: Cell) -> Cell {
    Cell::new(from.row + (to.row - from.row).signum(), from.col + (to.col - from.col).signum())
}
