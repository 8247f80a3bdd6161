//! The truth that the matcher is measured against: a mutant's trace beside its right twin's.

use std::ops::RangeInclusive;

use gridtick_problems::cases::Case;

use super::code::Code;
use super::game::{Game, Held};
use super::reading::Reading;
use super::track::{self, Outcome, Track};
use super::{games, trust};
use crate::Solution;
use crate::runner::TracedRun;

/// What the traces of a right program and of its mutant say of one input.
pub struct Twins {
    /// The first step after which a variable that follows the game in the right program holds
    /// something else in the mutant, or is not reached. A step of a leap counts as the whole leap.
    pub first_wrong: Option<RangeInclusive<u64>>,
    /// Those variables, each with the cells that the mutant has in it then, if it holds several.
    pub held: Vec<(String, Option<Vec<[i64; 2]>>)>,
}

impl Twins {
    /// `right` has the right program's runs of `cases`, and `mutant` is the other's run of the first.
    /// The two programs have the same lines. `None` if no variable follows the right game.
    pub fn compare(
        solution: &Solution,
        cases: &[Case],
        right: &[TracedRun],
        mutant: &TracedRun,
    ) -> Option<Self> {
        let (twins, mutants) =
            (games(solution, cases, right)?, games(solution, cases, std::slice::from_ref(mutant))?);
        let code = Code::new(solution.source.as_ref()?);
        let readings = track::readings(&twins, &code);
        let mut tracks = trust::trusted(&twins, &code, &readings);
        tracks.retain(|track| !track.courses.iter().any(track::Course::strays));
        // The mutant is read in the way, and on the line, that were found in the right program.
        let read = |right: &Track| {
            let reading =
                Reading::new(&mutants, right.reading.variables.clone(), right.reading.decoding);
            let own = track::follow(&mutants, &reading, right.target, right.clock);
            let cells = match own.courses[0].outcome {
                Outcome::Differs(step) if let Some(Held::Cells(cells)) = own.held(0, step) => {
                    Some(cells.iter().map(|cell| twins[0].board.numbering.pair(*cell)).collect())
                }
                _ => None,
            };
            (
                first_wrong(&twins[0], &mutants[0], right, &own.courses[0]),
                (right.reading.name(), cells),
            )
        };
        let (wrong, held): (Vec<_>, Vec<_>) = tracks.iter().map(read).unzip();
        (!held.is_empty()).then_some(Self {
            first_wrong: wrong.into_iter().flatten().min_by_key(|steps| *steps.end()),
            held,
        })
    }
}

fn first_wrong(
    twin: &Game,
    mutant: &Game,
    right: &Track,
    course: &track::Course,
) -> Option<RangeInclusive<u64>> {
    let states = twin.states(right.target);
    let after = |index: usize| index.checked_sub(1).map_or(0, |before| states[before].0 + 1);
    if course.strays() {
        return Some(after(course.next)..=states[course.next].0);
    }
    let last = twin.collision.map_or(twin.end? + 1, |(second, _)| second);
    let since_last_state = |game: &Game, course: &track::Course| {
        let from = course.seen.last().map_or(0, |(_, step)| *step);
        Vec::from_iter(game.trace.lines[from.min(game.trace.lines.len())..].iter().copied())
    };
    let ends_otherwise =
        since_last_state(twin, &right.courses[0]) != since_last_state(mutant, course);
    (matches!(course.outcome, Outcome::Whole(_)) && ends_otherwise)
        .then(|| after(states.len())..=last)
}
