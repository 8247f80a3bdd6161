//! The situations that every snake which eats can get into.

use gridtick_rules::Direction::{self, Down, Left, Right, Up};
use gridtick_rules::{Cell, Turn};

use super::{Player, Rules, TURNS, Walk, board, word};
use crate::Scenario;
use crate::cases::{Plan, Random};

/// How far from the far corner a scene that is played there may end.
const STRAY: i64 = 16;

/// A board's width and height.
pub(crate) type Size = fn(&mut Random) -> (i64, i64);

/// How one problem stages the scenes.
pub(crate) struct Script<G> {
    pub(crate) rules: Rules,
    /// Each shape of small board, with its word for a case's name.
    pub(crate) small: &'static [(&'static str, Size)],
    /// A board on whose far side the coordinates are large.
    pub(crate) far: Size,
    /// Writes a walk down as the problem's game.
    pub(crate) finish: fn(&mut Player<'_>) -> Option<G>,
}

impl<G: Scenario> Script<G> {
    /// The recipe that plays `scene` on a board of `size`.
    pub(crate) fn recipe(
        &'static self,
        size: impl Fn(&mut Random) -> (i64, i64) + 'static,
        scene: impl Fn(&mut Player<'_>) -> Option<()> + 'static,
    ) -> impl Fn(&mut Random) -> Option<G> + 'static {
        move |random| {
            let (width, height) = size(random);
            let walk = Walk::new(self.rules, board(width, height), Cell::new(0, 0));
            let mut player = Player::new(walk, random);
            scene(&mut player)?;
            (self.finish)(&mut player)
        }
    }

    /// Adds `scene` on a small board, and again far from the origin.
    pub(crate) fn near_and_far(
        &'static self,
        plan: &mut Plan,
        aim: &str,
        scene: impl Fn(&mut Player<'_>) -> Option<()> + Copy + 'static,
    ) {
        plan.add(aim, self.recipe(self.any_small(), scene));
        let stays_far = move |player: &mut Player<'_>| {
            scene(player)?;
            let (head, corner) = (player.walk.head(), player.walk.far_corner());
            (corner.row - head.row <= STRAY && corner.col - head.col <= STRAY).then_some(())
        };
        plan.add(format!("{aim}-far"), self.recipe(self.far, stays_far));
    }

    /// A plan with the scenes that the problems share.
    pub(crate) fn plan(&'static self) -> Plan {
        let mut plan = Plan::new(self.recipe(self.any_small(), |player| {
            let moves = player.random.among(20..=40);
            player.tangle(moves).filter(|()| player.walk.score() >= 4)
        }));
        self.add_loops(&mut plan);
        self.add_walls(&mut plan);
        self.add_meals(&mut plan);
        self.add_start(&mut plan);
        self.add_long_snakes(&mut plan);
        for moves in (4..=100).step_by(4) {
            plan.add("mixed", self.recipe(self.any_small(), move |player| player.tangle(moves)));
        }
        plan
    }

    fn any_small(&'static self) -> impl Fn(&mut Random) -> (i64, i64) + 'static {
        |random| random.pick(self.small).1(random)
    }

    fn every_board(&self) -> impl Iterator<Item = (&'static str, Size)> {
        self.small.iter().copied().chain([("far", self.far)])
    }

    fn add_loops(&'static self, plan: &mut Plan) {
        // Each with the loop's least length, and how much further than that the body reaches.
        let loops = [
            ("follow-tail", 4, -1, Turn::Left),
            ("bite-rear", 4, 0, Turn::Right),
            ("bite-middle", 6, 3, Turn::Left),
        ];
        for heading in Direction::ALL {
            for (aim, least, beyond, turn) in loops {
                self.near_and_far(plan, &format!("{aim}-{}", word(heading)), move |player| {
                    let length = least + 2 * player.random.any_size(0..=3);
                    player.meet_body(length + beyond, length, heading, turn)
                });
            }
            let eat_and_bite = self.recipe(self.any_small(), move |p| p.eat_and_bite(heading));
            plan.add(format!("bite-after-meal-{}", word(heading)), eat_and_bite);
            let tightest = if self.rules.timetabled { 4 } else { 2 };
            self.near_and_far(plan, &format!("bite-neck-{}", word(heading)), move |player| {
                let reach = tightest + player.random.among(1..=4);
                player.meet_body(reach, tightest, heading, Turn::Right)
            });
        }
    }

    fn add_walls(&'static self, plan: &mut Plan) {
        for (shape, size) in self.every_board() {
            for wall in Direction::ALL {
                let aim = format!("wall-{}-{shape}", word(wall));
                plan.add(aim, self.recipe(size, move |player| player.hit_wall(wall)));
            }
        }
    }

    fn add_meals(&'static self, plan: &mut Plan) {
        let places: [(&str, &[Direction]); 7] = [
            ("top", &[Up]),
            ("right", &[Right]),
            ("bottom", &[Down]),
            ("left", &[Left]),
            ("top-right", &[Up, Right]),
            ("bottom-right", &[Down, Right]),
            ("bottom-left", &[Down, Left]),
        ];
        for (shape, size) in self.every_board() {
            for (place, walls) in places {
                let aim = format!("eat-{place}-{shape}");
                plan.add(aim, self.recipe(size, |player| player.eat_beside(walls)));
            }
        }
        self.near_and_far(plan, "return-to-meal", |player| player.return_to_meal(false));
    }

    fn add_start(&'static self, plan: &mut Plan) {
        let small = || self.any_small();
        plan.add("start-tail", self.recipe(small(), |p| p.meet_tail_on_start(Up, Turn::Right)));
        plan.add(
            "start-crossed",
            self.recipe(small(), |player| {
                player.return_to_start()?;
                player.prove_length()
            }),
        );
    }

    fn add_long_snakes(&'static self, plan: &mut Plan) {
        let square = |least: i64| {
            move |random: &mut Random| {
                let side = random.among(least..=least + 8);
                (side, side)
            }
        };
        for reach in [9, 17, 33, 65].into_iter().filter(|&reach| reach < self.rules.most_meals) {
            let scene = move |player: &mut Player<'_>| {
                player.steadiness = 80;
                player.grow_to(reach)?;
                player.prove_length()
            };
            plan.add(
                format!("long-snake-{}", reach + 1),
                self.recipe(square(reach / 2 + 2), scene),
            );
        }
        for length in [4, self.rules.most_meals / 4 * 2] {
            let scene = move |player: &mut Player<'_>| {
                player.steadiness = 80;
                player.grow_to(self.rules.most_meals)?;
                player.circle_any_way(length)
            };
            plan.add("long-snake-bitten", self.recipe(square(self.rules.most_meals / 2), scene));
        }
        for heading in [Right, Down] {
            plan.add("long-straight", self.recipe(self.far, move |p| p.stretch_out(heading)));
        }
        plan.add("long-look-alike-cells", self.recipe(square(12), |p| p.span_look_alikes()));
        for (turn, turns) in TURNS.into_iter().flat_map(|turn| [(turn, 17), (turn, 65)]) {
            let scene = move |player: &mut Player<'_>| {
                player.settle()?;
                let reach = 2 * player.random.among(1..=5) + 1;
                player.grow_to(reach)?;
                player.chase_tail(turn, |walk| walk.turn_count() < turns)?;
                player.prove_length()
            };
            plan.add("follow-tail-laps", self.recipe(square(5), scene));
        }
    }
}
