//! What is to be said where the variables follow the whole game.

use gridtick_problems::frame::Content;
use gridtick_rules::Cell;

use super::difference::{Finding, distance};
use super::format::End;
use super::game::{Game, Pace, Target};
use super::shape::Shape;
use super::track::{Course, Outcome, Track};
use super::trust::proofs;
use crate::divergence::{Difference, Part};

pub(super) fn find<'a>(games: &[Game], tracks: &'a [Track<'a>]) -> Option<Finding<'a>> {
    let (game, end) = (&games[0], games[0].trace.lines.len());
    let is_whole = |track: &&Track| {
        track.target.part != Part::Rest
            && track.courses[0].is_whole()
            && game.is_complete(track.target)
    };
    let mut whole = Vec::from_iter(tracks.iter().filter(is_whole));
    whole.sort_by_key(|track| track.reading.shape().is_none_or(Shape::is_one_cell));
    // A cell that only looks ahead goes on, while the one that moves does not.
    let looks_ahead = |track: &Track| {
        let stays = |other: &&Track| other.target == track.target && !other.courses[0].overshoots();
        track.is_one_cell() && track.target.part == Part::Whole && whole.iter().any(stays)
    };
    if let Some(track) = whole.iter().find(|track| !looks_ahead(track) && goes_on(games, track)) {
        let step =
            if let Outcome::Whole(Some(step)) = track.courses[0].outcome { step } else { end };
        return Some(Finding {
            track,
            second: Some(game.made + 1),
            difference: Difference::WentOn,
            step,
        });
    }
    let differs = |track: &Track| matches!(track.courses[0].outcome, Outcome::Differs(_));
    // One layer may be right while the fault is in another.
    let is_followed = |target: Target| {
        whole.iter().any(|track| track.target.layer == target.layer)
            || matches!(game.layers[target.layer].content, Content::Number(_))
    };
    game.targets().all(is_followed).then_some(())?;
    let track = whole.into_iter().find(|track| {
        let is_all_of_it = match track.target.pace {
            _ if track.is_an_end() => false,
            Pace::Tries => game.collision.is_some(),
            pace => track.target.part == Part::Whole || pace == Pace::Events,
        };
        let is_in_step = game.repeats || more_steps(games, track).is_none_or(|more| more == 0);
        is_all_of_it && is_in_step && proofs(track) >= 2 && !track.courses[0].overshoots()
    })?;
    let (difference, step) = (Difference::OnlyTheAnswer, track.courses[0].seen.last()?.1);
    (game.trace.end == Some(End::Exit) && !tracks.iter().any(differs)).then_some(Finding {
        track,
        second: None,
        difference,
        step,
    })
}

/// Whether the program is seen to make a step after the right game's last.
fn goes_on(games: &[Game], track: &Track) -> bool {
    let (game, course, ended) = (&games[0], &track.courses[0], ended(games, track));
    if game.repeats {
        return course.overshoots()
            && track.is_printed(game, 0)
            && !game.is_answered
            && proofs(track) > 0;
    }
    let is_usual = |(game, index): (&Game, usize)| {
        let is_alike = if track.is_one_cell() {
            track.courses[index].overshoots()
        } else {
            next_cell(game, index, track).is_some_and(|cell| game.collision != Some(cell))
        };
        game.is_answered && is_alike
    };
    let ends_alike =
        |(other, _): &(&Game, _)| other.collision.is_some() == game.collision.is_some();
    let is_the_only_one = ended.len() >= 2
        && ended.iter().any(ends_alike)
        && !ended.iter().any(|(_, own)| own.overshoots());
    let is_past_the_try = |cell| {
        game.collision != Some(cell) && (!track.is_one_cell() || track.target.pace == Pace::Tries)
    };
    let moves_on = next_cell(game, 0, track).is_some_and(|cell| {
        is_the_only_one || is_past_the_try(cell) && !games.iter().zip(0..).skip(1).any(is_usual)
    });
    moves_on || ended.iter().any(|(game, _)| game.is_answered) && more_steps(games, track) > Some(0)
}

/// A cell next to the last state that the variable gets after it.
fn next_cell(game: &Game, index: usize, track: &Track) -> Option<Cell> {
    let Outcome::Whole(Some(step)) = track.courses[index].outcome else { return None };
    let last = game.states(track.target).last()?.1.cells();
    let is_next = |&cell: &Cell| last.iter().map(|&old| distance(old, cell)).min() == Some(1);
    track.held(index, step)?.cells().iter().copied().find(is_next)
}

/// The other games that the track follows to their end: those that are answered rightly, if any is.
fn ended<'a>(games: &'a [Game], track: &'a Track) -> Vec<(&'a Game, &'a Course)> {
    let others = games.iter().zip(&track.courses).skip(1);
    let mut ended =
        Vec::from_iter(others.filter(|(game, own)| own.is_whole() && game.trace.end.is_some()));
    if ended.iter().any(|(game, _)| game.is_answered) {
        ended.retain(|(game, _)| game.is_answered);
    }
    ended
}

/// Some lines run once for each step that is made, in every game that ends rightly. How many more
/// times they all run in the counterexample than it has steps.
fn more_steps(games: &[Game], track: &Track) -> Option<i64> {
    let more = |game: &Game, line: usize| {
        let steps =
            game.states(track.target).iter().filter(|(time, _)| (1..=game.made).contains(time));
        game.ticks(line).len() as i64 - steps.count() as i64
    };
    let ended = ended(games, track);
    let first = ended.first()?.0;
    let lines =
        first.ticks.keys().filter(|&&line| ended.iter().all(|(game, _)| more(game, line) == 0));
    // In games of one length, a line may run that often by chance.
    let is_varied = ended.iter().any(|(game, _)| game.made != first.made);
    lines.map(|&line| more(&games[0], line)).min().filter(|&more| is_varied || more > 1)
}
