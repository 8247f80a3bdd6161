//! The right game, beside what the program did on the same input.

use gridtick_problems::frame::{BoardInfo, Cause, Pieces, TimeUnit, Totals, Window};
use gridtick_rules::Cell;

use crate::trace::TracedCase;
use crate::trace::format::{End, Trace};

/// Tracers keep 256 items of a list, so a list with one for each second is whole up to here.
const MOST_ROUNDS: usize = 250;

/// How much of a game one round of the program's main loop plays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    Second,
    /// From one turn to the next.
    Segment,
}

/// The right snake after one round.
pub(super) struct State {
    pub(super) second: u64,
    /// Head first. At the pace of segments, only the head.
    pub(super) cells: Vec<Cell>,
}

#[derive(Clone, Copy)]
pub(super) struct Death {
    pub(super) second: u64,
    pub(super) cell: Cell,
    pub(super) cause: Cause,
}

pub(super) struct Game<'a> {
    pub(super) board: BoardInfo,
    pub(super) trace: &'a Trace,
    /// The start, and then each round that the snake survives.
    pub(super) states: Vec<State>,
    /// It comes in the round after the last state.
    pub(super) death: Option<Death>,
    /// The program's answer to each move, or the one number that it printed last.
    pub(super) answers: Vec<Option<i64>>,
    pub(super) has_crashed: bool,
}

impl<'a> Game<'a> {
    pub(super) fn new(case: &'a TracedCase, pace: Pace) -> Self {
        let playback = case.scenario.playback();
        let board = *playback.board_info();
        let frame = |second| playback.frame(second, Window::around(&board, Cell::default(), 1, 1));
        let last = playback.last();
        let crash = frame(last).crash;
        let last_alive = last - u64::from(crash.is_some());
        let next = |&second: &u64| match pace {
            Pace::Second => Some(second + 1),
            Pace::Segment => playback.next_event(second),
        };
        let state = |second: u64| {
            let length = match frame(second).totals.filter(|_| pace == Pace::Second) {
                Some(
                    Totals::Length(length)
                    | Totals::Score { length, .. }
                    | Totals::Apples { length, .. },
                ) => length,
                _ => 1,
            };
            let cells = (0..length).filter_map(|age| playback.focus(second.checked_sub(age)?));
            State { second, cells: cells.collect() }
        };
        let seconds = std::iter::successors(Some(0), next).take_while(|&at| at <= last_alive);
        let states: Vec<_> = seconds.take(MOST_ROUNDS).map(state).collect();
        let death = crash.filter(|_| states.len() < MOST_ROUNDS);
        let death = death.map(|it| Death { second: last, cell: it.cell, cause: it.cause });
        let answers = answers(&case.output, is_steered(&board));
        Self {
            board,
            trace: &case.trace,
            states,
            death,
            answers,
            has_crashed: case.trace.end == Some(End::Crash),
        }
    }

    /// Whether the program is called once for each move.
    pub(super) fn is_steered(&self) -> bool {
        is_steered(&self.board)
    }

    /// Whether the tail never moves.
    pub(super) fn is_trail(&self) -> bool {
        self.board.pieces == Pieces::Snake { food: None }
    }

    pub(super) fn last_round(&self) -> usize {
        self.states.len() - 1
    }

    /// Where the head is after `round`, or what it hits in it.
    pub(super) fn head(&self, round: usize) -> Option<Cell> {
        let fatal = self.death.filter(|_| round == self.states.len()).map(|death| death.cell);
        self.states.get(round).map(|state| state.cells[0]).or(fatal)
    }

    /// The second in which the program says that the game ends.
    pub(super) fn claimed_end(&self) -> Option<u64> {
        if self.is_steered() {
            return self.answers.iter().position(|it| *it == Some(-1)).map(|at| at as u64 + 1);
        }
        self.answers.first().and_then(|answer| u64::try_from((*answer)?).ok())
    }

    pub(super) fn ends_rightly(&self) -> bool {
        self.claimed_end() == self.death.map(|death| death.second)
    }

    pub(super) fn is_on_board(&self, cell: Cell) -> bool {
        (0..self.board.rows as i64).contains(&cell.row)
            && (0..self.board.cols as i64).contains(&cell.col)
    }
}

fn is_steered(board: &BoardInfo) -> bool {
    board.unit == TimeUnit::Move
}

fn answers(output: &str, is_steered: bool) -> Vec<Option<i64>> {
    let last_line = output.trim_end().lines().last().unwrap_or_default();
    let number = |text: &str| text.trim_matches([' ', ']']).parse().ok();
    if is_steered {
        last_line.split(',').skip(1).map(number).collect()
    } else {
        vec![number(last_line)]
    }
}
