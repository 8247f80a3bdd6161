//! The truth that the matcher is measured against: a mutant's trace beside its right twin's.

use std::ops::RangeInclusive;

use gridtick_problems::cases::Case;

use super::code::Code;
use super::game::{Game, Held, Pace};
use super::reading::Reading;
use super::track::{self, Course, Outcome, Track};
use super::{games, trust};
use crate::Solution;
use crate::runner::TracedRun;

/// A variable that follows the game in a right program, as that program's mutant has it.
pub struct Twin {
    /// As a [`Divergence`](crate::report::Divergence) names it.
    pub variable: String,
    /// The first step after which it holds something else, or that the mutant does not reach, or does
    /// not end in as its twin does. A step of a leap counts as the whole leap.
    pub first_wrong: Option<RangeInclusive<u64>>,
    /// Whether its values are all right, and only the lines that run after the last one differ.
    pub is_whole: bool,
    /// Its cells in that step, if it holds several: as it is read in each step, and as it next changes.
    pub boards: Vec<Vec<[i64; 2]>>,
}

/// `right` has the right program's runs of `cases`, and `mutant` is the other's run of the first. The
/// two programs have the same lines. The mutant is read in the way, and on the line, that were found
/// in the right program.
pub fn twins(
    solution: &Solution,
    cases: &[Case],
    right: &[TracedRun],
    mutant: &TracedRun,
) -> Option<Vec<Twin>> {
    let code = Code::new(solution.source.as_ref()?);
    let twins = games(solution, &code, cases, right)?;
    let mutants = games(solution, &code, cases, std::slice::from_ref(mutant))?;
    let readings = track::readings(&twins, &code);
    let twin = |right: &Track| {
        let reading =
            Reading::new(&mutants, right.reading.variables.clone(), right.reading.decoding);
        let own = track::follow(&mutants, &reading, right.target, right.clock);
        let (course, mut boards) = (&own.courses[0], Vec::new());
        if let Outcome::Differs(step) = course.outcome {
            let unchanged =
                course.seen.last().filter(|_| !right.clock.is_exact).map(|(_, step)| *step);
            let mut ticks = mutants[0].ticks(right.clock.line).iter().copied();
            let changed = ticks.find(|&tick| tick > step && own.held(0, tick) != own.held(0, step));
            let is_unchanged =
                course.seen.last().is_some_and(|(_, seen)| own.held(0, *seen) == own.held(0, step));
            for step in
                [Some(step), unchanged, changed.filter(|_| is_unchanged)].into_iter().flatten()
            {
                if let Some(Held::Cells(cells)) = own.held(0, step) {
                    boards.push(
                        cells.iter().map(|cell| twins[0].board.numbering.pair(*cell)).collect(),
                    );
                }
            }
        }
        let first_wrong = first_wrong(&twins[0], &mutants[0], right, course);
        Twin {
            variable: right.reading.name(),
            first_wrong,
            is_whole: course.outcome == Outcome::Whole(None),
            boards,
        }
    };
    let follows = |track: &&Track| {
        let whole = track.courses.iter().filter(|course| course.is_whole()).count();
        !track.courses.iter().any(Course::strays) && whole >= 3
    };
    Some(trust::trusted(&twins, &code, &readings).iter().filter(follows).map(twin).collect())
}

fn first_wrong(
    twin: &Game,
    mutant: &Game,
    right: &Track,
    course: &Course,
) -> Option<RangeInclusive<u64>> {
    let states = twin.states(right.target);
    let after = |index: usize| index.checked_sub(1).map_or(0, |before| states[before].0 + 1);
    let since_last_state = |game: &Game, course: &Course| {
        let from = course.seen.last().map_or(0, |(_, step)| *step);
        game.trace.lines.get(from..).map(<[usize]>::to_vec)
    };
    let ends_otherwise = match twin.repeats {
        true => course.overshoots() && !right.courses[0].overshoots(),
        false => since_last_state(twin, &right.courses[0]) != since_last_state(mutant, course),
    };
    match course.outcome {
        // The program stopped when it had tried that head, or tried the same again.
        Outcome::Ends if right.target.pace == Pace::Tries => {
            Some(after(course.next).saturating_sub(1)..=after(course.next))
        }
        // An inexact clock passes over the steps that change nothing in the right game.
        Outcome::Ends | Outcome::Differs(_) => {
            let unseen = course.seen.last().map_or(course.next, |(index, _)| index + 1);
            Some(after(unseen)..=states[course.next].0)
        }
        Outcome::Whole(_) if ends_otherwise => {
            Some(after(states.len()).min(twin.made + 1)..=twin.made + 1)
        }
        _ => None,
    }
}
