//! How far a reading follows a part of the right game, when it is sampled on one line.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::code::Code;
use super::format::History;
use super::game::{Game, Held, Pace, Target};
use super::reading::{self, Reading};
use super::shape::Shape;
use crate::report::Part;

/// The changes of the right game that a track must follow, in all games together.
const LEAST_CHANGES: usize = 3;
/// A value that lasts for no more lines than this may be half made.
const BRIEF: usize = 3;

/// When a reading is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clock {
    /// Just before each run of this line.
    pub(super) line: usize,
    /// The state that the first sample shows: 0, or 1 on a line that comes after the update.
    pub(super) first: usize,
    /// Whether each sample is one step. Otherwise a state may be seen several times, or a step that
    /// changes nothing not at all.
    pub(super) is_exact: bool,
}

/// A reading of one target.
pub(super) struct Track<'a> {
    pub(super) reading: &'a Reading<'a>,
    pub(super) target: Target,
    pub(super) clock: Clock,
    /// One for each game.
    pub(super) courses: Vec<Course>,
}

/// How a track goes in one game.
pub(super) struct Course {
    /// Each state that it showed, by its index, with the step before which it did.
    pub(super) seen: Vec<(usize, usize)>,
    /// How many of those differ from the state before them.
    pub(super) changes: usize,
    /// The index of the first state that it did not show.
    pub(super) next: usize,
    pub(super) outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// It showed the last state, and then something else before this step, if it did.
    Whole(Option<usize>),
    /// Before this step it held something else.
    Differs(usize),
    /// The program ended.
    Ends,
    /// The trace does not say.
    Unknown,
}

impl Course {
    pub(super) fn is_whole(&self) -> bool {
        matches!(self.outcome, Outcome::Whole(_))
    }

    pub(super) fn overshoots(&self) -> bool {
        matches!(self.outcome, Outcome::Whole(Some(_)))
    }

    pub(super) fn strays(&self) -> bool {
        matches!(self.outcome, Outcome::Differs(_) | Outcome::Ends)
    }
}

impl Track<'_> {
    pub(super) fn held(&self, game: usize, step: usize) -> Option<&Held> {
        self.reading.histories[game].before(step)?.as_ref()
    }

    pub(super) fn values(&self, game: usize) -> impl Iterator<Item = &Held> {
        self.reading.histories[game].0.iter().flat_map(|(_, held)| held)
    }

    pub(super) fn is_one_cell(&self) -> bool {
        self.reading.shape().is_some_and(Shape::is_one_cell)
    }

    /// Whether it reads only one end of a list.
    pub(super) fn is_an_end(&self) -> bool {
        matches!(self.reading.shape(), Some(Shape::First(_) | Shape::Last(_)))
    }

    pub(super) fn is_packed(&self) -> bool {
        self.reading.shape().and_then(Shape::stride).is_some()
    }

    pub(super) fn changes(&self) -> usize {
        self.courses.iter().map(|course| course.changes).sum()
    }

    /// Whether it ends as the program's answer, where that is a layer.
    pub(super) fn is_printed(&self, game: &Game, index: usize) -> bool {
        let last = self.held(index, game.trace.lines.len());
        last.zip(game.printed.as_ref()).is_some_and(|(last, printed)| last.is(printed))
    }

    /// Whether it differs, and is soon right again. That may be on purpose, or a step seen half made.
    pub(super) fn recovers(&self, game: &Game, index: usize) -> bool {
        let Course { next, outcome: Outcome::Differs(step), .. } = self.courses[index] else {
            return false;
        };
        let states = game.states(self.target);
        if game.repeats || next == 0 {
            let values =
                self.reading.histories[index].0.iter().filter(|(at, _)| *at >= step || next == 0);
            return values.flat_map(|(_, held)| held).any(|held| held.is(&states[next].1));
        }
        // A count may be kept late, and catch up.
        let last = self.held(index, game.trace.lines.len());
        if matches!(last, Some(Held::Number(_))) && last == states.last().map(|(_, state)| state) {
            return true;
        }
        let tick = game.ticks(self.clock.line).iter().find(|&&tick| tick > step);
        let held = self.held(index, tick.copied().unwrap_or(game.trace.lines.len()));
        held != self.held(index, step)
            && held.zip(states.get(next + 1)).is_some_and(|(held, (_, state))| held.is(state))
    }

    /// Whether it ever holds the game's first state.
    pub(super) fn starts(&self, game: &Game, index: usize) -> bool {
        let start = game.states(self.target).first();
        start.is_some_and(|(_, start)| self.values(index).any(|held| held.is(start)))
    }

    /// The one score, with `anchors` added. What follows the longest is best, and then what leaves the
    /// least open. The counterexample counts for little, as it is so small that things agree by chance.
    pub(super) fn score(&self, games: &[Game], anchors: usize) -> impl Ord + use<> {
        let count =
            |holds: fn(&Course) -> bool| self.courses.iter().filter(|own| holds(own)).count();
        let (Clock { is_exact, first, line }, own) = (self.clock, &self.courses[0]);
        // While a chain grows, its rest is what it all was a step before.
        let luck = if self.target.part == Part::Rest { games.len() } else { 0 };
        // A head that is tried never ends short of a right answer.
        let others =
            games.iter().zip(&self.courses).skip(1).filter(|_| self.target.pace == Pace::Tries);
        let unnoticed =
            others.filter(|(game, own)| game.is_answered && own.outcome == Outcome::Ends).count();
        let follows = (self.changes() - own.changes + anchors).saturating_sub(luck + unnoticed);
        let overshoots = count(Course::overshoots);
        // A head that goes too far may be one that is tried, and a game that repeats comes round again.
        let is_spoilt = self.target.part == Part::Head || games[0].repeats;
        let whole =
            count(Course::is_whole) as isize - if is_spoilt { 2 * overshoots as isize } else { 0 };
        let starts = count(|course| course.seen.first().is_some_and(|(index, _)| *index == 0));
        // A line that is exact runs in every round unless it is in a branch. Of the others, an outer
        // one runs less often, and not in the middle of a step. One before the loop runs once.
        let ticks = Vec::from_iter(games.iter().map(|game| game.ticks(line).len()));
        let is_in_the_loop = games[0].repeats || ticks.iter().any(|&ticks| ticks > 1);
        let runs = ticks.iter().sum::<usize>() as isize;
        let plainness =
            (Reverse(self.target.pace), is_exact, own.changes, starts, first, is_in_the_loop);
        // A value in the middle of a step is soon replaced.
        let lasts = |(course, history): (&Course, &History<_>)| {
            let Outcome::Differs(step) = course.outcome else { return None };
            let next = history.0.partition_point(|(at, _)| *at < step);
            Some(history.0.get(next)?.0 - history.0.get(next.checked_sub(1)?)?.0)
        };
        let are_brief = self.courses.iter().zip(&self.reading.histories).filter_map(lasts);
        let brief = are_brief.filter(|&lines| lines <= BRIEF).count();
        (
            follows,
            whole,
            Reverse(brief),
            plainness,
            Reverse(overshoots),
            if is_exact { runs } else { -runs },
        )
    }
}

/// The readings in which enough states of the right games turn up at all.
pub(super) fn readings<'a>(games: &'a [Game], code: &Code) -> Vec<Reading<'a>> {
    reading::all(games, code, &|reading| {
        games[0].targets().any(|target| turns_up(games, reading, target))
    })
}

fn turns_up(games: &[Game], reading: &Reading, target: Target) -> bool {
    let in_game = |(index, game): (usize, &Game)| {
        let (states, history) = (game.states(target), &reading.histories[index].0);
        let mut values = history.iter().filter_map(|(_, held)| held.as_ref());
        let changed = states.array_windows().filter(|[before, after]| before.1 != after.1);
        changed.take_while(|[_, (_, state)]| values.any(|held| held.is(state))).count()
    };
    games.iter().enumerate().map(in_game).sum::<usize>() >= LEAST_CHANGES
}

/// For each reading and each target that it follows, the track with the best clock.
pub(super) fn all<'a>(games: &[Game], readings: &'a [Reading<'a>]) -> Vec<Track<'a>> {
    let lines = BTreeSet::from_iter(games.iter().flat_map(|game| game.ticks.keys()));
    let ways = [(0, true), (1, true), (0, false), (1, false)];
    let clocks = |&line| ways.map(|(first, is_exact)| Clock { line, first, is_exact });
    let clocks = Vec::from_iter(lines.into_iter().flat_map(clocks));
    let pairs =
        readings.iter().flat_map(|reading| games[0].targets().map(move |target| (reading, target)));
    let best = pairs.filter(|&(reading, target)| turns_up(games, reading, target)).filter_map(
        |(reading, target)| {
            // Any counter counts 1, 2, 3, so a number has to do that at the right times.
            let clocks = clocks.iter().filter(|clock| clock.is_exact || reading.shape().is_some());
            let tracks = clocks.map(|&clock| follow(games, reading, target, clock));
            tracks.max_by_key(|track| track.score(games, 0))
        },
    );
    best.filter(|track| track.changes() >= LEAST_CHANGES).collect()
}

pub(super) fn follow<'a>(
    games: &[Game],
    reading: &'a Reading<'a>,
    target: Target,
    clock: Clock,
) -> Track<'a> {
    let mut track = Track { reading, target, clock, courses: Vec::new() };
    track.courses = (0..games.len()).map(|index| course(&track, &games[index], index)).collect();
    track
}

fn course(track: &Track, game: &Game, index: usize) -> Course {
    let (Clock { line, first, is_exact }, states) = (track.clock, game.states(track.target));
    let mut course = Course {
        seen: Vec::new(),
        changes: 0,
        next: first.min(states.len()),
        outcome: Outcome::Unknown,
    };
    let is_previous =
        |course: &Course, held: &Held| course.next > 0 && held.is(&states[course.next - 1].1);
    let accept = |course: &mut Course, step: usize| {
        course.changes +=
            usize::from(course.next > 0 && states[course.next].1 != states[course.next - 1].1);
        course.seen.push((course.next, step));
        course.next += 1;
    };
    let skip_unchanged = |course: &mut Course, is_exact: bool| {
        while !is_exact
            && course.next > 0
            && states.get(course.next).is_some_and(|(_, state)| *state == states[course.next - 1].1)
        {
            course.next += 1;
        }
    };
    skip_unchanged(&mut course, is_exact);
    for &step in game.ticks(line) {
        let held = track.held(index, step);
        match (states.get(course.next), held) {
            (Some((_, state)), Some(held)) if held.is(state) => accept(&mut course, step),
            (None, Some(held)) if is_previous(&course, held) => {}
            (Some(_), Some(held)) if !is_exact && is_previous(&course, held) => {}
            (None, Some(_)) => return Course { outcome: Outcome::Whole(Some(step)), ..course },
            (Some(_), Some(_)) => return Course { outcome: Outcome::Differs(step), ..course },
            (Some(_), None) => return course,
            (None, None) => {}
        }
        skip_unchanged(&mut course, is_exact);
    }
    // The last state may be made after the line has run for the last time.
    let (history, last_tick) =
        (&track.reading.histories[index].0, game.ticks(line).last().copied().unwrap_or(0));
    let since = history.partition_point(|(step, _)| *step < last_tick);
    let later = &history[since.min(history.len().saturating_sub(1))..];
    let shows_next = |held: &Option<Held>| {
        held.as_ref().zip(states.get(course.next)).is_some_and(|(held, (_, state))| held.is(state))
    };
    if let Some((step, _)) = later.iter().find(|(_, held)| shows_next(held)) {
        accept(&mut course, (step + 1).max(last_tick));
    }
    skip_unchanged(&mut course, false);
    let end = game.trace.lines.len();
    let is_watched = game.trace.end.is_some() && !game.unwatched.contains_key(&line);
    let last = track.held(index, end);
    let is_at_the_last = course.next + 1 == states.len() && (game.repeats || last_tick > 0);
    course.outcome = match last {
        _ if course.next == states.len() => {
            Outcome::Whole(last.filter(|held| !is_previous(&course, held)).map(|_| end))
        }
        _ if game.repeats && !track.is_printed(game, index) => Outcome::Unknown,
        _ if game.repeats && game.is_answered => Outcome::Whole(None),
        Some(held) if is_watched && is_previous(&course, held) => Outcome::Ends,
        // Any number of steps may have passed since an inexact clock's last sample.
        Some(_) if is_watched && (is_exact && !game.repeats || is_at_the_last) => {
            Outcome::Differs(end)
        }
        _ => Outcome::Unknown,
    };
    course
}
