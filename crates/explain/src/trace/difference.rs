//! Where a track leaves the right game, and whether that can be believed.

use gridtick_problems::frame::{ANY, Window};
use gridtick_rules::Cell;

use super::game::{Game, Held, Pace};
use super::track::{Course, Outcome, Track};
use super::trust::proofs;
use crate::divergence::{Difference, Part};

/// One difference, as a track shows it.
pub(super) struct Finding<'a> {
    pub(super) track: &'a Track<'a>,
    pub(super) second: Option<u64>,
    pub(super) difference: Difference,
    /// The step before which the variable is read.
    pub(super) step: usize,
}

/// Whether `track` makes the step in which another is said to stop, to have a cell that may only be
/// packed wrongly, or to misplace a cell that `track` follows for longer.
pub(super) fn refutes(games: &[Game], track: &Track, finding: &Finding) -> bool {
    let states = &games[0].states(track.target)[..track.courses[0].next];
    let is_made = |[before, after]: &[(u64, Held); 2]| {
        !before.1.is(&after.1) && Some(after.0) >= finding.second
    };
    states.array_windows().any(is_made)
        && match finding.difference {
            Difference::Stopped => track.target.pace != Pace::Tries && shows_the_end(games, track),
            Difference::Cells { .. }
                if finding.track.is_one_cell()
                    && !finding.track.is_an_end()
                    && track.is_one_cell() =>
            {
                track.target.layer == finding.track.target.layer
                    && track.changes() > finding.track.changes()
            }
            Difference::Cells { extra: Some(extra), .. } if finding.track.is_packed() => {
                let before = &games[0].states(finding.track.target)
                    [finding.track.courses[0].next.saturating_sub(1)];
                !track.is_packed() && !before.1.cells().contains(&extra)
            }
            _ => false,
        }
}

/// Where a track leaves the right game in the counterexample.
pub(super) fn stray<'a>(games: &[Game], track: &'a Track<'a>) -> Option<Finding<'a>> {
    let (game, course) = (&games[0], &track.courses[0]);
    let (states, end) = (game.states(track.target), game.trace.lines.len());
    let (second, right) = states.get(course.next)?;
    let (start, before) = &states[course.next.saturating_sub(1)];
    // On a tiny board, a game that repeats is followed by chance.
    let is_luck = game.repeats
        && track.courses[1..].iter().all(|other| other.next < course.next)
        && proofs(track) < 2;
    (!is_luck).then_some(())?;
    let found =
        |second, difference, step| Finding { track, second: Some(second), difference, step };
    let step = match course.outcome {
        Outcome::Differs(step) if step < end || course.next > 0 => step,
        Outcome::Ends if track.target.pace == Pace::Tries => {
            return (*start > 0).then(|| found(*start, Difference::Stopped, end));
        }
        Outcome::Ends if game.repeats && *second == game.made => end,
        Outcome::Ends if shows_the_end(games, track) => {
            return Some(found(*second, Difference::Stopped, end));
        }
        _ => return None,
    };
    let own = track.held(0, step)?;
    let difference = compare(game, own, right)?;
    // A packed number that is off the board, or packed wrongly, reads as some far cell. So may a head
    // that is not set in a step that cannot be made.
    let is_far = |extra| before.cells().iter().all(|&cell| distance(cell, extra) > 1);
    let is_misread = (track.is_packed() || *second > game.made)
        && matches!(difference, Difference::Cells { extra: Some(extra), .. } if is_far(extra));
    // A list may hold the head's own variable, which then changes with it.
    let is_the_head =
        |cell: &&Cell| track.target.part == Part::Whole && right.cells().first() == Some(cell);
    let has_the_head_twice = own.cells().iter().filter(is_the_head).count() > 1;
    let is_half_made = |cell: &Cell| before.cells().contains(cell) || right.cells().contains(cell);
    let stops =
        step == end && !game.repeats && *second < game.made + u64::from(game.collision.is_some());
    let stays = course.next > 0
        && own.is(before)
        && track.target.pace != Pace::Tries
        && game.trace.end.is_some()
        && !game.repeats
        && shows_the_end(games, track)
        && track.reading.histories[0].0.iter().all(|(at, _)| *at < step);
    let difference = match own {
        Held::Cells(cells) if stops && cells.iter().all(is_half_made) => Difference::Stopped,
        _ if stays => Difference::Stopped,
        _ => difference,
    };
    (!track.recovers(game, 0) && !is_misread && !has_the_head_twice)
        .then(|| found(*second, difference, step))
}

/// Whether the variable's last value says which step was the last. It does not if it is also set in a
/// step that cannot be made, and a head may be a step behind unless it was seen not to be.
fn shows_the_end(games: &[Game], track: &Track) -> bool {
    // A head that is behind catches up in a step that cannot be made.
    let ends_right = |(game, course): (&Game, &Course)| {
        course.is_whole()
            && game.made > 0
            && game.collision.is_some() <= games[0].collision.is_some()
    };
    let is_seen = games.iter().zip(&track.courses).any(ends_right);
    let overshoots = track.courses.iter().any(Course::overshoots);
    games[0].repeats || !overshoots && (is_seen || !track.is_one_cell())
}

pub(super) fn distance(a: Cell, b: Cell) -> u64 {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
}

fn compare(game: &Game, own: &Held, right: &Held) -> Option<Difference> {
    Some(match (own, right) {
        (Held::Cell(own), Held::Cell(right)) => {
            Difference::Cells { extra: Some(*own), missing: Some(*right) }
        }
        (Held::Cells(own), Held::Cells(right)) => {
            let is_extra =
                |&(at, cell): &(usize, &Cell)| !right.contains(cell) || own[..at].contains(cell);
            let extra = own.iter().enumerate().find(is_extra).map(|(_, cell)| *cell);
            Difference::Cells {
                extra,
                missing: right.iter().find(|cell| !own.contains(cell)).copied(),
            }
        }
        (Held::Grid(own), Held::Grid(right)) => {
            let mut cells = Window::whole(&game.board).cells().zip(own.iter().zip(right));
            let (cell, (&own, &right)) =
                cells.find(|(_, (own, right))| own != right && **right != i64::from(ANY))?;
            Difference::Number { cell: Some(cell), own, right }
        }
        (&Held::Number(own), &Held::Number(right)) => Difference::Number { cell: None, own, right },
        _ => return None,
    })
}
