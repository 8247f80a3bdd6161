//! The program's own game beside the right one, where they first differ.

use gridtick_draw::text::{self, Drawing, TextStyle};
use gridtick_draw::words;
use gridtick_explain::report::{Difference, Divergence, Failure, Part};
use gridtick_explain::runner::Untraced;
use gridtick_messages::{message, phrase};
use gridtick_problems::frame::{BoardInfo, Content, Mark, Playback, Window};
use gridtick_problems::input::printable;
use gridtick_rules::Cell;
use serde::Serialize;

use crate::View;

/// Few enough for two boards to stand side by side.
const BOARD_ROWS: usize = 7;
const BOARD_COLS: usize = 9;
const GAP: usize = 4;

#[derive(Serialize)]
pub(crate) struct DivergenceJson<'a> {
    second: Option<u64>,
    variable: &'a str,
    value: &'a str,
    yours: Option<Vec<[i64; 2]>>,
    lines: &'a [usize],
    explanation: String,
}

impl View<'_> {
    pub(crate) fn divergence_json<'a>(&self, failure: &'a Failure) -> Option<DivergenceJson<'a>> {
        let divergence @ Divergence { second, variable, lines, .. } =
            failure.divergence.as_ref()?;
        let cells = match (&divergence.last().layer.content, divergence.difference) {
            (_, Difference::Stopped | Difference::OnlyTheAnswer) => None,
            (Content::Chain(cells) | Content::Set(cells), _) => Some(cells),
            _ => None,
        };
        let yours = cells.map(|cells| {
            cells.iter().map(|cell| board_info(failure).numbering.pair(*cell)).collect()
        });
        let explanation = self.divergence_sentence(failure, divergence);
        Some(DivergenceJson {
            second: *second,
            variable,
            value: &divergence.last().value,
            yours,
            lines,
            explanation,
        })
    }

    pub(crate) fn untraced(&self, failure: &Failure) -> Option<String> {
        Some(match failure.untraced.as_ref()? {
            Untraced::NeedsGdb => message!(self.locale, "trace-needs-gdb"),
            Untraced::Failed(cause) => {
                message!(self.locale, "trace-failed", cause = self.first_lines(cause, 1).concat())
            }
        })
    }

    pub(crate) fn divergence_heading(&self, failure: &Failure, divergence: &Divergence) -> String {
        let label = |time: Option<u64>| {
            words::time_label(&board_info(failure), time.unwrap_or(0), self.locale)
        };
        let Divergence { second, earliest, variable, .. } = divergence;
        let id = match second {
            None => "trace-heading-answer",
            Some(0) => "trace-heading-start",
            Some(_) if earliest < second => "trace-heading-between",
            Some(_) => "trace-heading",
        };
        message!(
            self.locale,
            id,
            variable = printable(variable),
            time = label(*second),
            earliest = label(*earliest)
        )
    }

    pub(crate) fn divergence_sentence(&self, failure: &Failure, divergence: &Divergence) -> String {
        let (Divergence { difference, variable, part, .. }, name) =
            (divergence, divergence.last().layer.name);
        let (mut own, mut right) = (String::new(), String::new());
        let is_one_cell = matches!(divergence.last().layer.content, Content::Cell(_));
        let (id, [cell, other]) = match *difference {
            Difference::Cells { extra, missing } if is_one_cell => {
                let BoardInfo { rows, cols, .. } = board_info(failure);
                let is_off = |cell: Option<Cell>| {
                    cell.is_some_and(|Cell { row, col }| row as u64 >= rows || col as u64 >= cols)
                };
                let id = match [extra, missing].map(is_off) {
                    [false, true] => "trace-should-leave",
                    [true, false] => "trace-off-board",
                    _ => "trace-other-cell",
                };
                (id, [extra, missing])
            }
            Difference::Cells { extra, missing: None } => ("trace-extra-cell", [extra, None]),
            Difference::Cells { extra: None, missing } => ("trace-missing-cell", [missing, None]),
            Difference::Cells { extra, missing } => ("trace-extra-and-missing", [extra, missing]),
            Difference::Number { cell, own: held, right: wanted } => {
                let word = |number: i64| match (cell, number.try_into()) {
                    (Some(_), Ok(value)) => Mark { value, ..divergence.last().layer.mark }.word(),
                    _ => number.to_string(),
                };
                (own, right) = (word(held), word(wanted));
                (
                    if cell.is_some() { "trace-other-value" } else { "trace-other-number" },
                    [cell, None],
                )
            }
            Difference::Stopped => ("trace-stopped", [None; 2]),
            Difference::WentOn => ("trace-went-on", [None; 2]),
            Difference::OnlyTheAnswer => ("trace-answer-wrong", [None; 2]),
        };
        let [cell, other] = [cell, other].map(|cell| {
            cell.map_or(String::new(), |cell| board_info(failure).numbering.name(cell))
        });
        let part = match part {
            Part::Whole => "",
            Part::Head => "-head",
            Part::Rest => "-rest",
        };
        let what = self.say(&phrase!(format!("layer-{name}{part}")));
        let differs = self.say(&phrase!(
            id,
            variable = variable,
            what = what,
            cell = cell,
            other = other,
            own = own,
            right = right
        ));
        let right_game =
            self.right_step(failure, divergence).filter(|_| id != "trace-should-leave");
        Vec::from_iter([differs].into_iter().chain(right_game)).join(" ")
    }

    /// What happens in the step in which the games first differ.
    pub(crate) fn right_step(&self, failure: &Failure, divergence: &Divergence) -> Option<String> {
        let (time, playback) = (divergence.second?, failure.scenario.as_ref()?.playback());
        let info = playback.board_info();
        let frame =
            playback.frame(time.min(playback.last()), Window::around(info, Cell::default(), 1, 1));
        Some(message!(
            self.locale,
            "trace-right-game",
            caption = words::caption(info, &frame, self.locale)
        ))
    }

    /// The variable as the program has it, so that the person can check the board against it.
    pub(crate) fn divergence_value(&self, divergence: &Divergence, columns: usize) -> String {
        fitted(divergence.last().value.clone(), columns)
    }

    /// Both boards side by side under their labels, with the cells in question in brackets.
    pub(crate) fn both_games(&self, failure: &Failure, divergence: &Divergence) -> Vec<String> {
        let (Some(time), Some(scenario)) = (divergence.second, &failure.scenario) else {
            return Vec::new();
        };
        let (right, layer) = (scenario.playback(), &divergence.last().layer);
        if matches!(layer.content, Content::Number(_)) {
            return Vec::new();
        }
        let labels = ["trace-label-right", "trace-label-yours"];
        let labels =
            labels.map(|id| message!(self.locale, id, variable = printable(&divergence.variable)));
        let (board_info, marks) = (*right.board_info(), divergence.difference.marks());
        let own = divergence.playback(board_info);
        let sides: [(&dyn Playback, _); 2] = [(&*right, marks[0]), (&own, marks[1])];
        let in_focus = sides
            .iter()
            .flat_map(|(game, mark)| mark.iter().copied().chain(game.focus(time.min(game.last()))));
        let columns = (BOARD_COLS * 2 / (board_info.look.cell_chars + 1)).max(6);
        let shared = window_with(&board_info, &Vec::from_iter(in_focus), columns);
        let boards = sides.map(|(game, mark)| {
            let time = time.min(game.last());
            let centre = mark.or(game.focus(time)).unwrap_or_default();
            let frame = game.frame(
                time,
                shared.unwrap_or_else(|| Window::around(&board_info, centre, BOARD_ROWS, columns)),
            );
            text::board(
                &board_info,
                &frame.only(board_info.look.answer_layer),
                self.charset,
                mark.as_slice(),
            )
        });

        let column = boards[0].width().max(text::width(&labels[0])) + GAP;
        let strong = TextStyle::Strong.ansi();
        let labels = text::padded(&labels[0], column) + &labels[1];
        let mut lines = vec![format!("{strong}{labels}{strong:#}")];
        let [left, right] = boards.each_ref().map(Drawing::coloured);
        for (row, (left, right)) in left.lines().zip(right.lines()).enumerate() {
            lines.push(format!(
                "{left}{}{right}",
                " ".repeat(column - boards[0].lines()[row].len())
            ));
        }
        lines
    }
}

/// A divergence is found only where the game is known.
fn board_info(failure: &Failure) -> BoardInfo {
    *failure.scenario.as_ref().expect("the game is known").playback().board_info()
}

fn fitted(line: String, columns: usize) -> String {
    if text::width(&line) <= columns {
        line
    } else {
        format!("{}...", text::truncated(&line, columns - 3))
    }
}

/// A window that has all of `cells`, or the edge beside those that are off the board.
fn window_with(board_info: &BoardInfo, cells: &[Cell], columns: usize) -> Option<Window> {
    let middle = |coordinate: fn(&Cell) -> i64, most: usize| {
        let (low, high) =
            (cells.iter().map(coordinate).min()?, cells.iter().map(coordinate).max()?);
        (high - low < most as i64).then_some((low + high + 1) / 2)
    };
    let centre = Cell::new(middle(|cell| cell.row, BOARD_ROWS)?, middle(|cell| cell.col, columns)?);
    Some(Window::around(board_info, centre, BOARD_ROWS, columns))
}
