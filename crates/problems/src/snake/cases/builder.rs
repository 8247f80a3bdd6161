//! A game that is being built. The path comes first, and food is put under the head afterwards,
//! wherever the rules would have let it lie there.

use foldhash::HashMap;
use gridtick_rules::snake::TailRule;
use gridtick_rules::{Board, Cell, Direction, Turn};

/// What a problem lets its snake do.
#[derive(Clone, Copy)]
pub(crate) struct BuilderRules {
    pub(crate) tail: TailRule,
    /// A timetabled snake starts to the right, cannot reverse, and has all its food from the start.
    pub(crate) timetabled: bool,
    pub(crate) most_meals: i64,
    pub(crate) most_turns: i64,
    pub(crate) most_moves: i64,
}

pub(crate) struct GameBuilder {
    rules: BuilderRules,
    board: Board,
    /// The start, and then each move.
    trail: Vec<TrailCell>,
    /// The latest second in which the head was on each cell.
    visits: HashMap<Cell, i64>,
    /// The second of each meal.
    meals: Vec<i64>,
    dead: bool,
}

#[derive(Clone, Copy)]
struct TrailCell {
    cell: Cell,
    heading: Direction,
    turns_so_far: i64,
    visit_before: Option<i64>,
}

impl GameBuilder {
    pub(crate) fn new(rules: BuilderRules, board: Board, start: Cell) -> Self {
        let heading = Direction::Right;
        let trail = vec![TrailCell { cell: start, heading, turns_so_far: 0, visit_before: None }];
        let visits = HashMap::from_iter([(start, 0)]);
        Self { rules, board, trail, visits, meals: Vec::new(), dead: false }
    }

    pub(crate) fn board(&self) -> Board {
        self.board
    }

    pub(crate) fn far_corner(&self) -> Cell {
        Cell::new(self.board.height() as i64 - 1, self.board.width() as i64 - 1)
    }

    pub(crate) fn time(&self) -> i64 {
        self.trail.len() as i64 - 1
    }

    pub(crate) fn head(&self) -> Cell {
        self.latest().cell
    }

    pub(crate) fn heading(&self) -> Direction {
        self.latest().heading
    }

    pub(crate) fn turn_count(&self) -> i64 {
        self.latest().turns_so_far
    }

    pub(crate) fn score(&self) -> i64 {
        self.meals.len() as i64
    }

    pub(crate) fn is_dead(&self) -> bool {
        self.dead
    }

    /// The head's cell in `second`.
    pub(crate) fn cell_at(&self, second: i64) -> Cell {
        self.trail[second as usize].cell
    }

    /// The latest second in which the head was on `cell`.
    pub(crate) fn visit(&self, cell: Cell) -> Option<i64> {
        self.visits.get(&cell).copied()
    }

    pub(crate) fn moves(&self) -> Vec<Direction> {
        self.trail[1..].iter().map(|entry| entry.heading).collect()
    }

    /// Each quarter turn, with the second after which it is made.
    pub(crate) fn turns(&self) -> Vec<(u64, Turn)> {
        let turns = (0..).zip(self.trail.windows(2)).filter_map(|(second, pair)| {
            let fits = |turn: &Turn| pair[0].heading.turned(*turn) == pair[1].heading;
            Some((second, super::TURNS.into_iter().find(fits)?))
        });
        turns.collect()
    }

    /// The food, in the order that it was eaten.
    pub(crate) fn eaten(&self) -> Vec<Cell> {
        self.meals.iter().map(|&second| self.cell_at(second)).collect()
    }

    /// The longest loop that ends on the body. The tail rules differ in this alone.
    pub(crate) fn reach(&self) -> i64 {
        match self.rules.tail {
            TailRule::TailFirst => self.score(),
            TailRule::HeadFirst => self.score() + 1,
            _ => self.time() + 1,
        }
    }

    /// The length of the loop that a move in `direction` would close.
    pub(crate) fn loop_length(&self, direction: Direction) -> Option<i64> {
        Some(self.time() + 1 - self.visit(self.head().neighbour(direction))?)
    }

    pub(crate) fn would_hit_body(&self, direction: Direction) -> bool {
        self.may_steer(direction) && self.loop_length(direction).is_some_and(|n| n <= self.reach())
    }

    pub(crate) fn is_safe(&self, direction: Direction) -> bool {
        self.may_steer(direction)
            && self.board.contains(self.head().neighbour(direction))
            && !self.would_hit_body(direction)
    }

    /// Makes a move that the snake survives, if this is one.
    pub(crate) fn step(&mut self, direction: Direction) -> Option<()> {
        self.is_safe(direction).then(|| self.advance(direction))
    }

    /// Makes a fatal move, if this is one.
    pub(crate) fn crash(&mut self, direction: Direction) -> Option<()> {
        (self.may_steer(direction) && !self.is_safe(direction)).then(|| {
            self.advance(direction);
            self.dead = true;
        })
    }

    /// Goes straight on to the death.
    pub(crate) fn run_out(&mut self) -> Option<()> {
        while self.step(self.heading()).is_some() {}
        if self.dead { Some(()) } else { self.crash(self.heading()) }
    }

    /// Makes the latest move a meal, if food could have been waiting there.
    pub(crate) fn eat(&mut self) -> Option<()> {
        let hungry = !self.dead && self.score() < self.rules.most_meals;
        let moved_on = self.time() > self.meals.last().copied().unwrap_or(0);
        (hungry && moved_on && self.was_left_alone(self.latest().visit_before))
            .then(|| self.meals.push(self.time()))
    }

    /// Whether one more piece of food could lie on `cell` without having been touched.
    pub(crate) fn could_hold_food(&self, cell: Cell) -> bool {
        self.board.contains(cell) && self.was_left_alone(self.visit(cell))
    }

    /// Takes back every move and meal after `second`, and meals beyond `score`.
    pub(super) fn rewind(&mut self, second: i64, score: i64) {
        for TrailCell { cell, visit_before, .. } in self.trail.drain(second as usize + 1..).rev() {
            match visit_before {
                Some(visit) => self.visits.insert(cell, visit),
                None => self.visits.remove(&cell),
            };
        }
        self.meals.truncate(score as usize);
        self.dead = false;
    }

    /// Whether a cell with this latest visit has been clear ever since the next food appeared.
    fn was_left_alone(&self, visit: Option<i64>) -> bool {
        let tail_at_last_meal = match self.meals.last() {
            Some(second) if !self.rules.timetabled => second - self.score(),
            _ => 0,
        };
        visit.is_none_or(|visit| visit < tail_at_last_meal)
    }

    fn may_steer(&self, direction: Direction) -> bool {
        let straight = direction == self.heading();
        let may_turn = self.turn_count() < self.rules.most_turns
            && (!self.rules.timetabled
                || self.time() > 0 && direction != self.heading().opposite());
        !self.dead && self.time() < self.rules.most_moves && (straight || may_turn)
    }

    fn advance(&mut self, heading: Direction) {
        let cell = self.head().neighbour(heading);
        let turns_so_far = self.turn_count() + i64::from(heading != self.heading());
        let visit_before = self.visits.insert(cell, self.time() + 1);
        self.trail.push(TrailCell { cell, heading, turns_so_far, visit_before });
    }

    fn latest(&self) -> &TrailCell {
        &self.trail[self.trail.len() - 1]
    }
}
