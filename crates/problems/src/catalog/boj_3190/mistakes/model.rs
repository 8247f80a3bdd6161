//! The game second by second, as people write it, with each bug where they put it.

use std::collections::VecDeque;

use foldhash::HashSet;
use gridtick_rules::{Cell, Direction, Turn};

use super::{Bug, Parts};
use crate::snake::cases::TURNS;
use crate::snake::mirror;
use crate::snake::model_game::ModelGame;

pub(super) fn play(parts: &Parts, bugs: &[Bug]) -> ModelGame {
    let has = |bug| bugs.contains(&bug);
    let stops = [Bug::StopsAfterLastTurn, Bug::StopsOneLater, Bug::StopsSilently];
    let turns = timetable(parts, bugs);
    let last_second = turns.last().filter(|_| stops.into_iter().any(has)).map(|&(at, _)| at);
    let early = u64::from(has(Bug::TurnsBeforeMove) || has(Bug::TurnsBeforeMoveStuck));
    let is_stuck = has(Bug::TurnsBeforeMoveStuck) && turns.first().is_some_and(|&(at, _)| at == 1);
    let mut turns = turns.into_iter().filter(|_| !is_stuck).peekable();
    let mut heading = if has(Bug::StartsDownwards) { Direction::Down } else { Direction::Right };
    let (mut snake, mut game) = (ModelSnake::new(parts, bugs), ModelGame::default());
    for second in (1..).take_while(|&second| last_second.is_none_or(|last| second <= last)) {
        if let Some((_, turn)) = turns.next_if(|&(at, _)| at + 1 == second + early) {
            heading = if has(Bug::NeverTurns) { heading } else { heading.turned(turn) };
        }
        game.go(heading, 1);
        let length = snake.body.len();
        let ignores_body =
            has(Bug::NoSelfCollision) || has(Bug::LastRunIgnoresBody) && turns.peek().is_none();
        if !snake.survives(heading, ignores_body) {
            game.died = true;
            break;
        }
        game.growth.extend((snake.body.len() > length).then_some(second));
    }
    game
}

fn timetable(parts: &Parts, bugs: &[Bug]) -> Vec<(u64, Turn)> {
    let mut clock = 0;
    let understood = |&(second, turn): &(u64, Turn)| {
        clock = if bugs.contains(&Bug::TimesRelative) { clock + second } else { second };
        let always = TURNS.into_iter().find(|&way| bugs.contains(&Bug::AlwaysTurns(way)));
        (clock, always.unwrap_or(turn))
    };
    let mut turns: Vec<_> = parts.turns.iter().map(understood).collect();
    if bugs.contains(&Bug::TurnsSwapped) {
        mirror(&mut turns);
    }
    turns
}

struct ModelSnake<'a> {
    side: i64,
    bugs: &'a [Bug],
    /// The head first.
    body: VecDeque<Cell>,
    /// The cells that the program takes for body.
    marked: HashSet<Cell>,
    apples: HashSet<Cell>,
}

impl<'a> ModelSnake<'a> {
    fn new(parts: &Parts, bugs: &'a [Bug]) -> Self {
        let has = |bug| bugs.contains(&bug);
        let shift = i64::from(has(Bug::ApplesFromZero));
        let place = |&Cell { row, col }: &Cell| {
            let (row, col) = if has(Bug::RowColumnSwapped) { (col, row) } else { (row, col) };
            Cell::new(row + shift, col + shift)
        };
        let start = Cell::default();
        let marks_start = !has(Bug::StartNotBody) && !has(Bug::StartNotBodyClearsFirst);
        let marked = marks_start.then_some(start).into_iter().collect();
        let apples = parts.apples.iter().map(place).collect();
        Self { side: parts.side, bugs, body: [start].into(), marked, apples }
    }

    fn survives(&mut self, heading: Direction, ignores_body: bool) -> bool {
        let bugs = self.bugs;
        let has = |bug| bugs.contains(&bug);
        let head = self.body[0].neighbour(heading);
        let eats = self.apples.contains(&head);
        if has(Bug::TailMovesFirst) && !eats {
            self.move_tail();
        }
        let is_on_board = [head.row, head.col].iter().all(|at| (0..self.side).contains(at));
        let takes_tail = has(Bug::TailNotTested) && self.body.back() == Some(&head);
        let hits_body = self.marked.contains(&head) && !takes_tail && !ignores_body;
        if !is_on_board || hits_body {
            return false;
        }
        self.body.push_front(head);
        if eats && has(Bug::AppleStaysInGrid) {
            return true;
        }
        self.marked.insert(head);
        if eats && !has(Bug::AppleStays) {
            self.apples.remove(&head);
        }
        if !eats && !has(Bug::TailMovesFirst) {
            self.move_tail();
        }
        if has(Bug::StartNotBodyClearsFirst) {
            self.marked.insert(head);
        }
        true
    }

    fn move_tail(&mut self) {
        let Some(tail) = self.body.pop_back() else { return };
        // A cell that the snake lies on twice stays taken, for a program that searches a list.
        if !(self.bugs.contains(&Bug::TailNotTested) && self.body.contains(&tail)) {
            self.marked.remove(&tail);
        }
        if self.bugs.contains(&Bug::AppleStaysInGrid) {
            self.apples.remove(&tail);
        }
    }
}
