//! Chooses the tracks to believe.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::code::Code;
use super::format::identifier;
use super::game::{Game, Held, Pace, Target};
use super::reading::Reading;
use super::shape::{Item, Shape};
use super::track::{self, Course, Outcome, Track};
use crate::divergence::Part;

/// What a track must follow in a game, for its reaching that game's end to count.
const LEAST_CHANGES_IN_A_WHOLE_GAME: usize = 2;

/// The best first. Each variable keeps its best reading as one cell, and its best as anything else.
pub(super) fn trusted<'a>(games: &[Game], code: &Code, readings: &'a [Reading]) -> Vec<Track<'a>> {
    let anchors = |track: &Track| {
        let of_game = |(game, index)| [track.starts(game, index), track.is_printed(game, index)];
        games.iter().zip(0..).flat_map(of_game).filter(|&holds| holds).count()
    };
    let mut tracks = track::all(games, readings);
    tracks.retain(|track| !may_be_chance(games, code, track));
    tracks.sort_by_cached_key(|track| {
        (Reverse(track.score(games, anchors(track))), track.reading.variables.len())
    });
    let is_a_body = |track: &&Track| {
        !track.is_one_cell() && is_no_accident(games, track) && is_credible(games, track, true)
    };
    let body = tracks
        .iter()
        .find(is_a_body)
        .map(|body| Vec::from_iter(body.courses.iter().map(|own| own.next)));
    let (mut kept, mut met): (Vec<Track>, Vec<_>) = Default::default();
    for track in tracks {
        let (kind, names) = ((track.target.layer, track.is_one_cell()), &track.reading.variables);
        // A program either leaps or steps. What else changes at the events is no head, but the food.
        let leaps = |track: &Track| track.target.pace == Pace::Events;
        let is_taken = names.iter().any(|name| met.contains(&(kind, *name)))
            || kept.first().is_some_and(|best| leaps(best) != leaps(&track));
        let is_best = !kept.iter().any(|other| (other.target.layer, other.is_one_cell()) == kind);
        // A body vouches for a head that keeps up with it.
        let keeps_up =
            |body: &Vec<usize>| track.courses.iter().zip(body).all(|(own, next)| own.next >= *next);
        let is_a_pair =
            matches!(track.reading.shape(), Some(Shape::TwoNumbers | Shape::One(Item::Fields(..))));
        let is_vouched_for = is_a_pair
            && track.target.part == Part::Head
            && !leaps(&track)
            && body.as_ref().is_some_and(keeps_up);
        let is_kept = !is_taken
            && (is_vouched_for && is_wrong_elsewhere(games)
                || is_no_accident(games, &track) && is_credible(games, &track, is_best));
        if !is_taken {
            met.extend(names.iter().map(|name| (kind, *name)));
        }
        kept.extend(is_kept.then_some(track));
    }
    kept
}

fn may_be_chance(games: &[Game], code: &Code, track: &Track) -> bool {
    // A cell that looks around passes through the right ones, but does not start and end with them.
    let is_off = |(game, course): (&Game, &Course)| {
        let starts_late = track.target.part == Part::Whole
            && course.seen.first().is_none_or(|(index, _)| *index > 0);
        starts_late || game.is_answered && course.overshoots()
    };
    let looks_around = !track.clock.is_exact
        && track.is_one_cell()
        && games.iter().zip(&track.courses).any(is_off);
    looks_around
        || match (track.reading.shape(), &track.reading.variables[..]) {
            // Small numbers agree by chance.
            (None | Some(Shape::One(Item::Packed(_))), _) => {
                proofs(track) < 2 || strays_unnoticed(games, track)
            }
            // Beside a column, a heading or a clock looks like a row up to the first turn.
            (Some(Shape::TwoNumbers), [a, b]) => {
                proofs(track) == 0 && !code.couples(identifier(a), identifier(b))
            }
            _ => false,
        }
}

/// Any counter counts, and beside a constant it looks like a cell that goes straight, in whichever
/// direction. A track must have turned, or have shown what only the input can have told it.
fn is_no_accident(games: &[Game], track: &Track) -> bool {
    let shown = |(game, course): (&Game, &Course)| {
        let states = game.states(track.target);
        Vec::from_iter(course.seen.iter().map(|&(index, _)| (index, states[index].1.clone())))
    };
    let shown = Vec::from_iter(games.iter().zip(&track.courses).map(shown));
    let turns = |states: &Vec<(usize, Held)>| {
        let cells = Vec::from_iter(states.iter().flat_map(|(_, state)| state.cells()));
        cells.iter().any(|cell| cell.row != cells[0].row)
            && cells.iter().any(|cell| cell.col != cells[0].col)
    };
    let all = shown.concat();
    let varies = |(index, state): &&(usize, Held)| {
        *index > 0 && all.iter().any(|(at, other)| at == index && other != state)
    };
    let varied = BTreeSet::from_iter(all.iter().filter(varies).map(|(index, _)| index));
    // No earlier step can have been misread.
    let is_first_step = matches!(track.reading.shape(), Some(Shape::Items(Item::Fields(..))))
        && track.courses.iter().all(|course| course.next <= 2)
        && track.courses[0].next <= 1;
    let is_always_shown =
        |index: &&usize| track.courses.iter().all(|own| own.next > **index || own.is_whole());
    shown.iter().any(turns)
        || varied.len() >= 2
        || varied.iter().any(is_always_shown)
        || is_first_step
}

fn is_wrong_elsewhere(games: &[Game]) -> bool {
    games[1..].iter().any(|game| !game.is_answered)
}

/// How many other games it follows to their ends.
pub(super) fn proofs(track: &Track) -> usize {
    let is_proof = |own: &&Course| own.is_whole() && own.changes >= LEAST_CHANGES_IN_A_WHOLE_GAME;
    track.courses[1..].iter().filter(is_proof).count()
}

/// A variable may differ from the game on purpose, and then does so in games that are answered
/// rightly too. So may one that is wrong, but that is believed only of a layer's best track, where it
/// ends as the answers do or, if they are no layer, starts as every game does.
fn is_credible(games: &[Game], track: &Track, is_best: bool) -> bool {
    let indexed = || games.iter().zip(0..);
    let printed = indexed().filter(|&(game, index)| track.is_printed(game, index)).count();
    let is_anchored = match games[0].printed {
        Some(_) => track.is_printed(&games[0], 0) && printed > games.len() / 2,
        None => indexed().all(|(game, index)| track.starts(game, index)),
    };
    let is_made_up = track.is_one_cell() || track.reading.variables.len() > 2;
    match proofs(track) {
        _ if is_a_trail(games, track) => false,
        1.. if !strays_unnoticed(games, track) => true,
        2.. if !track.is_one_cell() && !games[0].repeats => {
            !indexed().any(|(game, index)| game.is_answered && track.recovers(game, index))
        }
        // Some counter, or some slice of a table, is right for a step or two.
        0 if is_made_up && track.changes() <= games.len() => false,
        _ => is_best && is_anchored && is_wrong_elsewhere(games),
    }
}

fn strays_unnoticed(games: &[Game], track: &Track) -> bool {
    games
        .iter()
        .zip(&track.courses)
        .skip(1)
        .any(|(game, course)| game.is_answered && course.strays())
}

/// Whether it keeps every cell that a chain's head was on, and nothing shows that to be a fault: the
/// program goes on where the head comes back to one of them, or never gets that far.
fn is_a_trail(games: &[Game], track: &Track) -> bool {
    let head = Target { part: Part::Head, pace: Pace::Each, ..track.target };
    let (mut keeps_all, mut goes_on, mut stops, mut passes) = (true, false, false, false);
    for (index, game) in games.iter().enumerate() {
        let (heads, end) = (game.states(head), game.trace.lines.len());
        let last = track.held(index, end).map_or(&[][..], Held::cells);
        keeps_all &= track.values(index).flat_map(Held::cells).all(|cell| last.contains(cell));
        goes_on |= matches!(track.courses[index].outcome, Outcome::Differs(step) if step < end);
        let is_a_return = |&at: &usize| heads[..at].iter().any(|(_, cell)| *cell == heads[at].1);
        if let Some(back) = (1..heads.len()).find(is_a_return) {
            let start = track.courses[index].seen.first().map_or(0, |(_, step)| *step);
            let changes = game.trace.changes(track.reading.variables[0]).iter();
            let steps = changes
                .filter(|(step, _)| *step >= start)
                .count()
                .max(game.ticks(track.clock.line).len());
            passes |= steps > back + 1;
            stops |= steps + 1 >= back && !game.is_answered;
        }
    }
    let is_a_body = !games[0].states(head).is_empty() && !track.is_one_cell();
    is_a_body && keeps_all && goes_on && (passes || !stops)
}
