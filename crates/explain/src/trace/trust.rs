//! Chooses the tracks to believe.

use std::cmp::Reverse;

use gridtick_rules::Cell;

use super::code::Code;
use super::format::identifier;
use super::game::{Game, Held, Target};
use super::reading::Reading;
use super::track::{self, Course, Track};
use crate::report::Part;

/// What a track must follow in a game, for its reaching that game's end to count.
const LEAST_CHANGES_IN_A_WHOLE_GAME: usize = 2;

/// The best first. Each variable keeps its best reading as one cell, and its best as anything else.
pub(super) fn trusted<'a>(games: &[Game], code: &Code, readings: &'a [Reading]) -> Vec<Track<'a>> {
    // Where `x, y` and `nx, ny` are equal, `x, ny` fits too. A true pair is made together.
    let spread = |track: &Track| {
        let first_step = |name| games[0].trace.changes(name).first().map_or(0, |(step, _)| *step);
        let made = track.reading.variables.iter().map(|name| first_step(name));
        made.clone().max().unwrap_or(0) - made.min().unwrap_or(0)
    };
    let mut tracks = track::all(games, readings);
    tracks.sort_by_cached_key(|track| {
        (Reverse(track.score()), track.reading.variables.len(), spread(track))
    });
    let lists = Vec::from_iter(tracks.iter().filter(|track| !track.is_one_cell()).take(1));
    let lists = Vec::from_iter(lists.iter().flat_map(|track| track.reading.variables.clone()));
    let mut kept: Vec<Track> = Vec::new();
    for track in tracks {
        let mut alike = kept.iter().filter(|other| {
            other.target.layer == track.target.layer && other.is_one_cell() == track.is_one_cell()
        });
        let is_best = alike.clone().next().is_none();
        let is_taken = alike.any(|other| {
            other.reading.variables.iter().any(|name| track.reading.variables.contains(name))
        });
        // A counter beside any constant looks like a cell that goes straight.
        let is_a_cell = has_turned(games, &track) || is_stored(&games[0], code, &track, &lists);
        if !is_taken && (is_a_cell || !track.is_one_cell()) && is_credible(games, &track, is_best) {
            kept.push(track);
        }
    }
    kept
}

/// A variable may differ from the game on purpose, and then does so in games that are answered
/// rightly too. So may one that is wrong, but that is believed only of a layer's best track.
fn is_credible(games: &[Game], track: &Track, is_best: bool) -> bool {
    let others = || games.iter().zip(&track.courses).skip(1);
    let is_proof =
        |course: &Course| course.is_whole() && course.changes >= LEAST_CHANGES_IN_A_WHOLE_GAME;
    let proofs = others().filter(|(_, course)| is_proof(course)).count();
    let strays_unnoticed = others().any(|(game, course)| game.is_answered && course.strays());
    let is_wrong_elsewhere = others().any(|(game, _)| !game.is_answered);
    match track.reading.shape() {
        None => proofs >= 2 && !strays_unnoticed,
        Some(_) if proofs >= 1 && !strays_unnoticed => true,
        Some(_) => is_best && is_wrong_elsewhere && !is_a_trail(games, track),
    }
}

/// Whether it keeps every cell that a chain's head was on, and the head may go there again.
fn is_a_trail(games: &[Game], track: &Track) -> bool {
    games.iter().enumerate().filter(|(_, game)| game.is_answered).any(|(index, game)| {
        let heads = game.states(Target { part: Part::Head, ..track.target });
        let heads = Vec::from_iter(heads.iter().filter_map(|(_, head)| cell(head)));
        let returns = (1..heads.len()).any(|at| heads[..at].contains(&heads[at]));
        let mut values = track.reading.histories[index].0.iter().flat_map(|(_, held)| held);
        let has_all = |held: &Held| {
            matches!(held, Held::Cells(cells) if heads[1..].iter().all(|head| cells.contains(head)))
        };
        returns && track.courses[index].strays() && values.any(has_all)
    })
}

fn has_turned(games: &[Game], track: &Track) -> bool {
    games.iter().zip(&track.courses).any(|(game, course)| {
        let states = game.states(track.target);
        let cells = Vec::from_iter(course.seen.iter().filter_map(|&(at, _)| cell(&states[at].1)));
        cells.iter().any(|cell| cell.row != cells[0].row)
            && cells.iter().any(|cell| cell.col != cells[0].col)
    })
}

/// Whether a line that changes one of `lists` has all of the track's variables, which are others.
fn is_stored(game: &Game, code: &Code, track: &Track, lists: &[&str]) -> bool {
    let changes = lists.iter().flat_map(|name| game.trace.changes(name).iter().skip(1));
    changes.filter_map(|(step, _)| game.trace.lines.get(*step)).any(|&line| {
        let is_there = |name: &&str| !lists.contains(name) && code.mentions(line, identifier(name));
        track.reading.variables.len() == 2 && track.reading.variables.iter().all(is_there)
    })
}

fn cell(held: &Held) -> Option<Cell> {
    if let Held::Cell(cell) = held { Some(*cell) } else { None }
}
