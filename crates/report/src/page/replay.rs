//! The games that the page replays, and the second that it opens on.

use gridtick_draw::picture::{Replay, ShownGame};
use gridtick_explain::report::Failure;
use gridtick_explain::trace::{Divergence, DivergenceKind, OwnGame, SnakeCells};
use gridtick_messages::message;
use gridtick_problems::drivers::Location;
use gridtick_problems::frame::{Numbering, Pieces, Playback};
use gridtick_problems::input::printable;

use super::answers;
use crate::View;

impl View<'_> {
    /// The player: the right game, and the program's own beside it if that is known to differ.
    pub(super) fn replay(&self, failure: &Failure) -> String {
        let right = &*failure.scenario.playback();
        match failure.divergence.as_ref().filter(|it| it.kind != DivergenceKind::AnswerWrong) {
            Some(divergence) => self.both_replays(right, divergence),
            None => self.right_replay(right, failure),
        }
    }

    fn both_replays(&self, right: &dyn Playback, divergence: &Divergence) -> String {
        let key_time = match divergence.kind {
            DivergenceKind::WrongGrid { second, .. } => second,
            _ => divergence.second.unwrap_or(right.last()),
        };
        let label = match (&divergence.game, divergence.kind) {
            (_, DivergenceKind::WrongGrid { .. }) => "page-your-wrong-grid",
            (OwnGame::Bombs(_), _) => "page-your-last-grid",
            (OwnGame::Snake { cells: SnakeCells::Head, .. }, _) => "trace-label-your-head",
            (OwnGame::Snake { .. }, _) => "trace-label-yours",
        };
        let has_stopped = matches!(
            divergence.kind,
            DivergenceKind::Stopped(_) | DivergenceKind::StoppedAtTail(_)
        );
        // Where there are two cells, the program's comes first and the right one last.
        let cells = divergence.kind.cells();
        let own = ShownGame {
            playback: &divergence.playback(right),
            label: Some(message!(self.locale, label, variable = printable(&divergence.variable))),
            marks: Vec::from_iter(cells.first().copied()),
            note: has_stopped.then(|| message!(self.locale, "page-stops-here")),
        };
        let right =
            ShownGame { marks: Vec::from_iter(cells.last().copied()), ..self.right_game(right) };
        // A program's grid has no fuses or blasts to compare with.
        Replay::about(vec![right, own], key_time, self.locale).bombs_only().html(&mut || ())
    }

    fn right_replay(&self, right: &dyn Playback, failure: &Failure) -> String {
        let mut game = self.right_game(right);
        let mut numbering = right.board_info().numbering;
        if right.board_info().pieces == Pieces::Bombs {
            game.marks = answers::wrong_cells(failure);
            // The sentences count an output's lines and columns from 1.
            numbering = Numbering::RowCol { first: 1 };
        } else if let Some(moment) = &failure.moment {
            game.marks.extend(moment.mark);
            game.note = moment.instead.map(|wrong| self.wrong_move(wrong));
        }
        let moment = failure.moment.as_ref().map(|moment| moment.second);
        let key_time = moment.or_else(|| time_of_wrong_answer(right, failure)).unwrap_or(u64::MAX);
        let replay = Replay::about(vec![game], key_time.min(right.last()), self.locale);
        replay.numbered(numbering).html(&mut || ())
    }

    fn right_game<'a>(&self, playback: &'a dyn Playback) -> ShownGame<'a> {
        let label = Some(message!(self.locale, "page-right-game"));
        ShownGame { playback, label, marks: Vec::new(), note: None }
    }
}

/// The move whose answer is wrong, or the second in which the program says that the snake dies.
fn time_of_wrong_answer(right: &dyn Playback, failure: &Failure) -> Option<u64> {
    let difference = failure.outcome.difference.as_ref()?;
    match difference.location {
        Location::Call(call) => Some(call as u64),
        _ if right.board_info().pieces == Pieces::Bombs => None,
        _ => difference.actual.as_ref()?.parse().ok(),
    }
}
