//! The game second by second, as people write it, with each flaw where they put it.

use std::collections::VecDeque;

use foldhash::HashSet;
use gridtick_rules::{Cell, Direction, Turn};

use super::{Flaw, Plan};
use crate::snake::mirror;
use crate::snake::track::Track;

pub(super) fn play(plan: &Plan, flaws: &[Flaw]) -> Track {
    let has = |flaw| flaws.contains(&flaw);
    let stops = [Flaw::StopsAfterLastTurn, Flaw::StopsOneLater, Flaw::StopsSilently];
    let turns = timetable(plan, flaws);
    let last_second = turns.last().filter(|_| stops.into_iter().any(has)).map(|&(at, _)| at);
    let early = u64::from(has(Flaw::TurnsBeforeMove) || has(Flaw::TurnsBeforeMoveStuck));
    let is_stuck = has(Flaw::TurnsBeforeMoveStuck) && turns.first().is_some_and(|&(at, _)| at == 1);
    let mut turns = turns.into_iter().filter(|_| !is_stuck).peekable();
    let mut heading = if has(Flaw::StartsDownwards) { Direction::Down } else { Direction::Right };
    let (mut snake, mut track) = (Snake::new(plan, flaws), Track::default());
    for second in (1..).take_while(|&second| last_second.is_none_or(|last| second <= last)) {
        if let Some((_, turn)) = turns.next_if(|&(at, _)| at + 1 == second + early) {
            heading = heading.turned(turn);
        }
        track.go(heading, 1);
        let length = snake.body.len();
        if !snake.survives(heading) {
            track.died = true;
            break;
        }
        track.growth.extend((snake.body.len() > length).then_some(second));
    }
    track
}

fn timetable(plan: &Plan, flaws: &[Flaw]) -> Vec<(u64, Turn)> {
    let mut clock = 0;
    let understood = |&(second, turn): &(u64, Turn)| {
        clock = if flaws.contains(&Flaw::TimesRelative) { clock + second } else { second };
        (clock, turn)
    };
    let mut turns: Vec<_> = plan.turns.iter().map(understood).collect();
    if flaws.contains(&Flaw::TurnsSwapped) {
        mirror(&mut turns);
    }
    turns
}

struct Snake<'a> {
    side: i64,
    flaws: &'a [Flaw],
    /// The head first.
    body: VecDeque<Cell>,
    /// The cells that the program takes for body.
    marked: HashSet<Cell>,
    apples: HashSet<Cell>,
}

impl<'a> Snake<'a> {
    fn new(plan: &Plan, flaws: &'a [Flaw]) -> Self {
        let has = |flaw| flaws.contains(&flaw);
        let shift = i64::from(has(Flaw::ApplesFromZero));
        let place = |&Cell { row, col }: &Cell| {
            let (row, col) = if has(Flaw::RowColumnSwapped) { (col, row) } else { (row, col) };
            Cell::new(row + shift, col + shift)
        };
        let start = Cell::default();
        let marks_start = !has(Flaw::StartNotBody) && !has(Flaw::StartNotBodyClearsFirst);
        let marked = marks_start.then_some(start).into_iter().collect();
        let apples = plan.apples.iter().map(place).collect();
        Self { side: plan.side, flaws, body: [start].into(), marked, apples }
    }

    fn survives(&mut self, heading: Direction) -> bool {
        let flaws = self.flaws;
        let has = |flaw| flaws.contains(&flaw);
        let head = self.body[0].neighbour(heading);
        let eats = self.apples.contains(&head);
        if has(Flaw::TailMovesFirst) && !eats {
            self.move_tail();
        }
        let is_on_board = [head.row, head.col].iter().all(|at| (0..self.side).contains(at));
        let takes_tail = has(Flaw::TailNotTested) && self.body.back() == Some(&head);
        let bites = self.marked.contains(&head) && !takes_tail && !has(Flaw::NoSelfCollision);
        if !is_on_board || bites {
            return false;
        }
        self.body.push_front(head);
        if eats && has(Flaw::AppleStaysInGrid) {
            return true;
        }
        self.marked.insert(head);
        if eats && !has(Flaw::AppleStays) {
            self.apples.remove(&head);
        }
        if !eats && !has(Flaw::TailMovesFirst) {
            self.move_tail();
        }
        if has(Flaw::StartNotBodyClearsFirst) {
            self.marked.insert(head);
        }
        true
    }

    fn move_tail(&mut self) {
        let Some(tail) = self.body.pop_back() else { return };
        // A cell that the snake lies on twice stays taken, for a program that searches a list.
        if !(self.flaws.contains(&Flaw::TailNotTested) && self.body.contains(&tail)) {
            self.marked.remove(&tail);
        }
        if self.flaws.contains(&Flaw::AppleStaysInGrid) {
            self.apples.remove(&tail);
        }
    }
}
