//! The snake as a list of cells, with every rule spelled out.

use gridtick_rules::snake::{Death, Food, Replay, Step, TailRule};
use gridtick_rules::{Board, Cell, Direction};

#[derive(Clone)]
pub(crate) struct Model {
    pub(crate) board: Board,
    pub(crate) rule: TailRule,
    /// From head to tail.
    pub(crate) body: Vec<Cell>,
    pub(crate) food: Food,
}

impl Model {
    pub(crate) fn new(board: Board, rule: TailRule, start: Cell, food: Food) -> Self {
        Self { board, rule, body: vec![start], food }
    }

    pub(crate) fn obstacles(&self) -> &[Cell] {
        &self.body[..self.body.len() - usize::from(self.rule == TailRule::TailFirst)]
    }

    pub(crate) fn step(&mut self, direction: Direction) -> Step {
        let cell = self.body[0].neighbour(direction);
        if !self.board.contains(cell) {
            return Step::Died(Death::Wall { side: direction, cell });
        }
        if self.obstacles().contains(&cell) {
            return Step::Died(Death::Bite { cell });
        }
        self.body.insert(0, cell);
        match &mut self.food {
            Food::InOrder(food) if food.first() == Some(&cell) => drop(food.drain(..1)),
            Food::AllAtOnce(food) if food.contains(&cell) => food.retain(|&other| other != cell),
            _ if self.rule == TailRule::NeverMoves => return Step::Moved,
            _ => {
                self.body.pop();
                return Step::Moved;
            }
        }
        Step::Ate
    }

    fn corners(&self) -> Vec<Cell> {
        let bends = self.body.windows(3).filter(|three| {
            let step = |a: Cell, b: Cell| (a.row - b.row, a.col - b.col);
            step(three[0], three[1]) != step(three[1], three[2])
        });
        let tail = self.body[1..].last().copied();
        [self.body[0]].into_iter().chain(bends.map(|three| three[1])).chain(tail).collect()
    }

    /// Plays `moves` up to a death, and compares every second with `replay`.
    pub(crate) fn assert_replayed_by(
        mut self,
        moves: impl Iterator<Item = Direction>,
        replay: &Replay,
    ) {
        let (mut meals, mut death, mut last) = (Vec::new(), None, 0);
        assert_eq!(replay.corners(0).collect::<Vec<_>>(), self.body);
        for (second, direction) in (1..).zip(moves) {
            match self.step(direction) {
                Step::Moved => {}
                Step::Ate => meals.push(second),
                Step::Died(how) => death = Some(how),
            }
            assert_eq!(replay.corners(second).collect::<Vec<_>>(), self.corners(), "at {second}");
            assert_eq!(replay.length(second), self.body.len() as u64);
            assert_eq!(replay.heading(second), direction);
            assert_eq!(Some(&replay.tail(second)), self.body.last());
            if second % 16 == 1 || death.is_some() {
                assert!(replay.body(second).eq(self.body.iter().copied()), "at {second}");
                let cells = [self.body[0], self.body[self.body.len() / 2], replay.tail(second)];
                for cell in
                    cells.into_iter().flat_map(|it| Direction::ALL.map(|way| it.neighbour(way)))
                {
                    assert_eq!(replay.occupies(second, cell), self.body.contains(&cell));
                }
                assert!(cells.into_iter().all(|cell| replay.occupies(second, cell)));
            }
            last = second;
            if death.is_some() {
                break;
            }
        }
        assert_eq!(
            (replay.last_second(), replay.death(), replay.meals()),
            (last, death, &meals[..])
        );
    }
}
