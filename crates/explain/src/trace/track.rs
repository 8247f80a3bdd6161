//! How far a reading follows a part of the right game, when it is sampled on one line.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::code::Code;
use super::game::{Game, Held, Pace, Target};
use super::reading::{self, Reading};
use super::shape::Shape;
use crate::report::Part;

/// The changes of the right game that a track must follow, in all games together.
const LEAST_CHANGES: usize = 4;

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

    pub(super) fn strays(&self) -> bool {
        matches!(self.outcome, Outcome::Differs(_) | Outcome::Ends)
    }
}

impl Track<'_> {
    pub(super) fn held(&self, game: usize, step: usize) -> Option<&Held> {
        self.reading.histories[game].before(step)?.as_ref()
    }

    pub(super) fn is_one_cell(&self) -> bool {
        self.reading.shape().is_some_and(Shape::is_one_cell)
    }

    pub(super) fn changes(&self) -> usize {
        self.courses.iter().map(|course| course.changes).sum()
    }

    /// The one score. What follows the longest is best, and then what leaves the least open.
    pub(super) fn score(&self) -> impl Ord + use<> {
        let count =
            |holds: fn(&Course) -> bool| self.courses.iter().filter(|course| holds(course)).count();
        let whole = count(|course| course.is_whole() && course.changes > 0);
        let starts = count(|course| course.seen.first().is_some_and(|(index, _)| *index == 0));
        // While a chain grows, its rest is what it all was a step before.
        let luck = if self.target.part == Part::Rest { self.courses.len() } else { 0 };
        let Clock { is_exact, first, .. } = self.clock;
        let overshoots = count(|course| matches!(course.outcome, Outcome::Whole(Some(_))));
        (
            self.changes().saturating_sub(luck),
            whole,
            self.target.pace == Pace::Each,
            is_exact,
            starts,
            first,
            Reverse(overshoots),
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
    let clocks = lines.into_iter().flat_map(|&line| {
        [(0, true), (1, true), (0, false), (1, false)].map(|(first, is_exact)| Clock {
            line,
            first,
            is_exact,
        })
    });
    let clocks = Vec::from_iter(clocks);
    let pairs =
        readings.iter().flat_map(|reading| games[0].targets().map(move |target| (reading, target)));
    let best = pairs.filter(|&(reading, target)| turns_up(games, reading, target)).filter_map(
        |(reading, target)| {
            // Any counter counts 1, 2, 3, so a number has to do that at the right times.
            let clocks = clocks.iter().filter(|clock| clock.is_exact || reading.shape().is_some());
            clocks.map(|&clock| follow(games, reading, target, clock)).max_by_key(Track::score)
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
    let skip_unchanged = |course: &mut Course| {
        while !is_exact
            && course.next > 0
            && states.get(course.next).is_some_and(|(_, state)| *state == states[course.next - 1].1)
        {
            course.next += 1;
        }
    };
    skip_unchanged(&mut course);
    for &step in game.ticks(line) {
        let held = track.held(index, step);
        match (states.get(course.next), held) {
            (Some((_, state)), Some(held)) if held.is(state) => accept(&mut course, step),
            (None, Some(held)) if is_previous(&course, held) => {}
            (Some(_), Some(held)) if !is_exact && is_previous(&course, held) => {}
            (None, _) => return Course { outcome: Outcome::Whole(Some(step)), ..course },
            (Some(_), Some(_)) => return Course { outcome: Outcome::Differs(step), ..course },
            (Some(_), None) => return course,
        }
        skip_unchanged(&mut course);
    }
    // The last state may be made after the line has run for the last time.
    let (history, last_tick) =
        (&track.reading.histories[index].0, game.ticks(line).last().copied().unwrap_or(0));
    let later =
        &history[history.partition_point(|(step, _)| *step < last_tick).saturating_sub(1)..];
    let shows_next = |held: &Option<Held>| {
        held.as_ref().zip(states.get(course.next)).is_some_and(|(held, (_, state))| held.is(state))
    };
    if let Some((step, _)) = later.iter().find(|(_, held)| shows_next(held)) {
        accept(&mut course, (step + 1).max(last_tick));
        skip_unchanged(&mut course);
    }
    let (end, is_watched) = (
        game.trace.lines.len(),
        game.trace.end.is_some() && game.trace.unwatched_from(line) == usize::MAX,
    );
    course.outcome = match track.held(index, end) {
        _ if course.next == states.len() => Outcome::Whole(None),
        // Where a game repeats, a program may know that and stop.
        _ if !is_watched || game.end.is_none() => Outcome::Unknown,
        Some(held) if is_previous(&course, held) => Outcome::Ends,
        Some(_) => Outcome::Differs(end),
        None => Outcome::Unknown,
    };
    course
}
