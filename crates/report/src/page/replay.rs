//! The games that the page replays, and the second that it opens on.

use gridtick_draw::picture::{Replay, ShownGame};
use gridtick_explain::report::{Difference, Divergence, Failure};
use gridtick_messages::message;
use gridtick_problems::drivers::Location;
use gridtick_problems::frame::{Content, Numbering, Playback, TimeUnit};
use gridtick_problems::input::printable;

use super::answers;
use crate::View;

impl View<'_> {
    /// The player: the right game, and the program's own beside it if that is known to differ.
    pub(super) fn replay(&self, failure: &Failure) -> String {
        let Some(scenario) = &failure.scenario else { return String::new() };
        let right = &*scenario.playback();
        let has_a_board = |divergence: &&Divergence| {
            !matches!(divergence.last().layer.content, Content::Number(_))
        };
        match failure.divergence.as_ref().filter(has_a_board) {
            Some(divergence @ Divergence { second: Some(second), .. }) => {
                self.both_replays(right, divergence, *second)
            }
            _ => self.right_replay(right, failure),
        }
    }

    fn both_replays(&self, right: &dyn Playback, divergence: &Divergence, second: u64) -> String {
        let [right_marks, own_marks] = divergence.difference.marks().map(Vec::from_iter);
        let stops = divergence.difference == Difference::Stopped;
        let own = ShownGame {
            playback: &divergence.playback(*right.board_info()),
            label: Some(message!(
                self.locale,
                "trace-label-yours",
                variable = printable(&divergence.variable)
            )),
            marks: own_marks,
            note: stops.then(|| message!(self.locale, "page-stops-here")),
        };
        let games = vec![ShownGame { marks: right_marks, ..self.right_game(right) }, own];
        Replay::about(games, second, self.locale)
            .only(right.board_info().look.answer_layer)
            .html(&mut || ())
    }

    fn right_replay(&self, right: &dyn Playback, failure: &Failure) -> String {
        let mut game = self.right_game(right);
        let mut numbering = right.board_info().numbering;
        if right.board_info().look.answer_layer.is_some() {
            game.marks = answers::wrong_cells(failure);
            // The sentences count an output's lines and columns from 1.
            numbering = Numbering::RowCol { first: 1 };
        } else if let Some(moment) = &failure.moment {
            game.marks.extend(moment.mark);
            game.note = moment.instead.as_ref().map(|instead| self.say(instead));
        }
        let moment = failure.moment.as_ref().map(|moment| moment.second);
        let traced = failure.divergence.as_ref().and_then(|divergence| divergence.second);
        let key_time =
            traced.or(moment).or_else(|| time_of_wrong_answer(right, failure)).unwrap_or(u64::MAX);
        let replay = Replay::about(vec![game], key_time.min(right.last()), self.locale);
        replay.numbered(numbering).html(&mut || ())
    }

    fn right_game<'a>(&self, playback: &'a dyn Playback) -> ShownGame<'a> {
        let label = Some(message!(self.locale, "page-right-game"));
        ShownGame { playback, label, marks: Vec::new(), note: None }
    }
}

/// The move whose answer is wrong or, where the answer is the last second, the one that was given.
fn time_of_wrong_answer(right: &dyn Playback, failure: &Failure) -> Option<u64> {
    let difference = failure.outcome.difference.as_ref()?;
    let is_the_last_second = right.board_info().unit == TimeUnit::Second
        && failure.case.answer.trim() == right.last().to_string();
    match difference.location {
        Location::Call(call) => Some(call as u64),
        _ => difference.actual.as_ref().filter(|_| is_the_last_second)?.parse().ok(),
    }
}
