//! Whole games, each about one situation.

use std::iter::repeat;

use gridtick_rules::{Cell, Direction, Turn};

use super::{GameBuilder, Player, TURNS};

const START: Cell = Cell::new(0, 0);

impl Player<'_> {
    /// Goes to the middle of a small board, or near the far corner of a large one.
    pub(crate) fn go_near_far_corner(&mut self) -> Option<()> {
        let Cell { row, col } = self.builder.far_corner();
        let mut near = |edge: i64| self.random.among((edge - 6).max(0)..=edge);
        let site = Cell::new(near(row), near(col));
        self.travel(site, 0)
    }

    /// Grows to `reach` and closes a loop of `length`. If it lives, it makes a few more moves.
    pub(crate) fn meet_body(
        &mut self,
        reach: i64,
        length: i64,
        heading: Direction,
        turn: Turn,
    ) -> Option<()> {
        self.go_near_far_corner()?;
        self.attempt(|player| {
            player.grow_to(reach)?;
            player.circle(length, heading, turn)?;
            let moves = if player.builder.is_dead() { 0 } else { player.random.among(1..=4) };
            player.wander(moves, 30)
        })
    }

    /// Closes a loop that would be safe without a meal on its last side.
    pub(crate) fn eat_and_hit_body(&mut self, heading: Direction) -> Option<()> {
        let (length, turn) = (2 * self.random.among(4..=6), self.random.pick(&TURNS));
        self.go_near_far_corner()?;
        self.attempt(|player| {
            player.grow_to(length - 1)?;
            let mut moves = player.rectangle(length, heading, turn);
            moves.ends_with(&[heading; 3]).then(|| moves.pop())?;
            player.follow(moves)?;
            player.builder.eat()?;
            player.builder.crash(heading)
        })
    }

    /// A cell on each of `walls`: a corner for two, and between the corners for one. On a large
    /// board it is as far from the start as that allows.
    fn cell_on(&mut self, walls: &[Direction]) -> Cell {
        let Cell { row, col } = self.builder.far_corner();
        let mut along = |low, high, edge: i64| match edge {
            _ if walls.contains(&low) => 0,
            _ if walls.contains(&high) || edge < 2 => edge,
            _ => self.random.among((edge - 8).max(1)..=edge - 1),
        };
        let row = along(Direction::Up, Direction::Down, row);
        Cell::new(row, along(Direction::Left, Direction::Right, col))
    }

    pub(crate) fn hit_wall(&mut self, wall: Direction) -> Option<()> {
        self.go_near_far_corner()?;
        let moves = self.random.among(1..=6);
        self.wander(moves, 40)?;
        let beside_wall = self.cell_on(&[wall]);
        self.travel(beside_wall, 0)?;
        self.builder.crash(wall)
    }

    pub(crate) fn eat_beside(&mut self, walls: &[Direction]) -> Option<()> {
        let place = self.cell_on(walls);
        if place == START {
            self.wander(4, 50)?;
        }
        self.travel(place, 0)?;
        self.builder.eat()?;
        self.prove_length()
    }

    /// Eats, leaves, and crosses that cell again.
    pub(crate) fn return_to_meal(&mut self, eat_again: bool) -> Option<()> {
        self.go_near_far_corner()?;
        self.attempt(|player| {
            let before = player.random.among(1..=4);
            player.wander(before, 40)?;
            player.wander(1, 0)?;
            player.builder.eat()?;
            let place = player.builder.head();
            player.wander(6, 20)?;
            player.travel(place, 0)?;
            if eat_again { player.builder.eat() } else { Some(()) }
        })?;
        self.prove_length()
    }

    /// Eats on every move of a loop from the start, so that the tail is still there.
    pub(crate) fn meet_tail_on_start(&mut self, heading: Direction, turn: Turn) -> Option<()> {
        let length = 2 * self.random.among(2..=6);
        let mut moves = self.rectangle(length, heading, turn);
        moves.pop();
        moves
            .into_iter()
            .try_for_each(|way| self.builder.step(way).and_then(|()| self.builder.eat()))?;
        self.builder
            .crash(heading)
            .or_else(|| self.builder.step(heading).and_then(|()| self.wander(3, 0)))
    }

    /// Comes back to the start cell, which is free again.
    pub(crate) fn return_to_start(&mut self) -> Option<()> {
        self.grow_to(3)?;
        self.wander(2, 0)?;
        self.travel(START, 0)
    }

    /// Covers every cell, chases its tail where the board and the rules allow it, and dies.
    pub(crate) fn fill_board(&mut self) -> Option<()> {
        let tour = tour(self.builder.far_corner());
        for &cell in &tour[1..] {
            self.step_onto(cell)?;
            self.builder.eat()?;
        }
        let chase = self.random.among(1..=2 * tour.len() as i64) as usize;
        tour.iter().cycle().take(chase).try_for_each(|&cell| self.step_onto(cell));
        self.die()
    }

    fn step_onto(&mut self, cell: Cell) -> Option<()> {
        let head = self.builder.head();
        self.builder.step(Direction::ALL.into_iter().find(|&way| head.neighbour(way) == cell)?)
    }

    /// Circles right behind its tail for as long as `goes_on` holds.
    pub(crate) fn chase_tail(
        &mut self,
        turn: Turn,
        goes_on: impl Fn(&GameBuilder) -> bool,
    ) -> Option<()> {
        let length = self.builder.reach() + 1;
        let lap = self.attempt(|player| {
            let heading = player.random.pick(&Direction::ALL);
            let lap = player.rectangle(length, heading, turn);
            player.follow(lap.iter().copied()).map(|()| lap)
        })?;
        for &direction in lap.iter().cycle() {
            if !goes_on(&self.builder) {
                break;
            }
            self.builder.step(direction)?;
        }
        Some(())
    }

    /// Lies on cells such as (1,11) and (11,1) at once, counted from 0 or from 1. A key that joins
    /// their digits takes them for one cell.
    pub(crate) fn span_look_alikes(&mut self) -> Option<()> {
        self.travel(Cell::new(0, 10), 100)?;
        for (row, col) in [(1, 10), (1, 11), (11, 1), (11, 0), (10, 0)] {
            self.travel(Cell::new(row, col), 100)?;
        }
        Some(())
    }

    /// Sidesteps and then runs straight, eating all the way. For each k below the length, the body
    /// then holds two cells that a key such as `row * k + col` takes for one.
    pub(crate) fn stretch_out(&mut self, heading: Direction) -> Option<()> {
        use Direction::{Down, Left, Right, Up};
        let sidestep =
            if heading == Right { [Right, Down, Right, Up] } else { [Right, Right, Down, Left] };
        let mut moves = sidestep.into_iter().chain(repeat(heading));
        while moves.next().and_then(|way| self.builder.step(way)).is_some() {
            self.builder.eat();
        }
        Some(())
    }

    /// Plays freely, prefers moves that just miss the tail, and mostly ends on the body.
    pub(crate) fn play_freely(&mut self, moves: i64) -> Option<()> {
        let eat_percent = self.random.among(15..=70);
        let is_a_near_miss = |builder: &GameBuilder, way| {
            let close = |length| length > 2 && length <= builder.reach() + 2;
            builder.is_safe(way) && builder.loop_length(way).is_some_and(close)
        };
        while self.builder.time() < moves {
            let moved = match self.choose(is_a_near_miss).filter(|_| self.random.percent(50)) {
                Some(direction) => self.builder.step(direction),
                None => self.wander(1, eat_percent),
            };
            if moved.is_none() {
                break;
            }
        }
        if self.random.percent(75) {
            self.die();
        }
        (2 * self.builder.time() >= moves).then_some(())
    }
}

/// Every cell once, row by row. With an even number of rows, the first column leads back to the start.
fn tour(corner: Cell) -> Vec<Cell> {
    let first_col = i64::from(corner.row % 2 == 1 && corner.col > 0);
    let rows = (0..=corner.row).flat_map(|row| {
        let col = move |step| if row % 2 == 0 { first_col + step } else { corner.col - step };
        (0..=corner.col - first_col).map(move |step| Cell::new(row, col(step)))
    });
    let home = (1..=corner.row * first_col).rev().map(|row| Cell::new(row, 0));
    (first_col == 1).then_some(START).into_iter().chain(rows).chain(home).collect()
}
