//! The situations that every snake which eats can get into.

use gridtick_rules::Direction::{self, Down, Left, Right, Up};
use gridtick_rules::{Cell, Turn};

use super::{BuilderRules, GameBuilder, Player, TURNS, board, word};
use crate::Scenario;
use crate::cases::{Random, Recipes};

/// How far from the far corner a scene that is played there may end.
const MOST_FROM_CORNER: i64 = 16;

/// A board's width and height.
pub(crate) type PickBoard = fn(&mut Random) -> (i64, i64);

/// The rules and the boards on which one problem plays the scenes.
pub(crate) struct Script<G> {
    pub(crate) rules: BuilderRules,
    /// Each shape of small board, with its word for a case's name.
    pub(crate) small: &'static [(&'static str, PickBoard)],
    /// A board on whose far side the coordinates are large.
    pub(crate) far: PickBoard,
    /// Turns what was played into the problem's game.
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
            let builder = GameBuilder::new(self.rules, board(width, height), Cell::new(0, 0));
            let mut player = Player::new(builder, random);
            scene(&mut player)?;
            (self.finish)(&mut player)
        }
    }

    /// Adds `scene` on a small board, and again far from the origin.
    pub(crate) fn near_and_far(
        &'static self,
        recipes: &mut Recipes,
        aim: &str,
        scene: impl Fn(&mut Player<'_>) -> Option<()> + Copy + 'static,
    ) {
        recipes.add(aim, self.recipe(self.any_small(), scene));
        let stays_far = move |player: &mut Player<'_>| {
            scene(player)?;
            let (head, corner) = (player.builder.head(), player.builder.far_corner());
            (corner.row - head.row <= MOST_FROM_CORNER && corner.col - head.col <= MOST_FROM_CORNER)
                .then_some(())
        };
        recipes.add(format!("{aim}-far"), self.recipe(self.far, stays_far));
    }

    /// The recipes of the scenes that the problems share.
    pub(crate) fn recipes(&'static self) -> Recipes {
        let mut recipes = Recipes::new(self.recipe(self.any_small(), |player| {
            let moves = player.random.among(20..=40);
            player.play_freely(moves).filter(|()| player.builder.score() >= 4)
        }));
        self.add_loops(&mut recipes);
        self.add_walls(&mut recipes);
        self.add_meals(&mut recipes);
        self.add_start(&mut recipes);
        self.add_long_snakes(&mut recipes);
        for moves in (4..=100).step_by(4) {
            recipes.add(
                "mixed",
                self.recipe(self.any_small(), move |player| player.play_freely(moves)),
            );
        }
        recipes
    }

    fn any_small(&'static self) -> impl Fn(&mut Random) -> (i64, i64) + 'static {
        |random| random.pick(self.small).1(random)
    }

    fn every_board(&self) -> impl Iterator<Item = (&'static str, PickBoard)> {
        self.small.iter().copied().chain([("far", self.far)])
    }

    fn add_loops(&'static self, recipes: &mut Recipes) {
        // Each with the loop's least length, and how much further than that the body reaches.
        let loops = [
            ("follow-tail", 4, -1, Turn::Left),
            ("bite-rear", 4, 0, Turn::Right),
            ("bite-middle", 6, 3, Turn::Left),
        ];
        for heading in Direction::ALL {
            for (aim, least, beyond, turn) in loops {
                self.near_and_far(recipes, &format!("{aim}-{}", word(heading)), move |player| {
                    let length = least + 2 * player.random.any_size(0..=3);
                    player.meet_body(length + beyond, length, heading, turn)
                });
            }
            let eat_and_hit_body =
                self.recipe(self.any_small(), move |p| p.eat_and_hit_body(heading));
            recipes.add(format!("bite-after-meal-{}", word(heading)), eat_and_hit_body);
            let tightest = if self.rules.timetabled { 4 } else { 2 };
            self.near_and_far(recipes, &format!("bite-neck-{}", word(heading)), move |player| {
                let reach = tightest + player.random.among(1..=4);
                player.meet_body(reach, tightest, heading, Turn::Right)
            });
        }
    }

    fn add_walls(&'static self, recipes: &mut Recipes) {
        for (shape, size) in self.every_board() {
            for wall in Direction::ALL {
                let aim = format!("wall-{}-{shape}", word(wall));
                recipes.add(aim, self.recipe(size, move |player| player.hit_wall(wall)));
            }
        }
    }

    fn add_meals(&'static self, recipes: &mut Recipes) {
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
                recipes.add(aim, self.recipe(size, |player| player.eat_beside(walls)));
            }
        }
        self.near_and_far(recipes, "return-to-meal", |player| player.return_to_meal(false));
    }

    fn add_start(&'static self, recipes: &mut Recipes) {
        let small = || self.any_small();
        recipes.add("start-tail", self.recipe(small(), |p| p.meet_tail_on_start(Up, Turn::Right)));
        recipes.add(
            "start-crossed",
            self.recipe(small(), |player| {
                player.return_to_start()?;
                player.prove_length()
            }),
        );
    }

    fn add_long_snakes(&'static self, recipes: &mut Recipes) {
        let square = |least: i64| {
            move |random: &mut Random| {
                let side = random.among(least..=least + 8);
                (side, side)
            }
        };
        for reach in [9, 17, 33, 65].into_iter().filter(|&reach| reach < self.rules.most_meals) {
            let scene = move |player: &mut Player<'_>| {
                player.straight_percent = 80;
                player.grow_to(reach)?;
                player.prove_length()
            };
            recipes.add(
                format!("long-snake-{}", reach + 1),
                self.recipe(square(reach / 2 + 2), scene),
            );
        }
        for length in [4, self.rules.most_meals / 4 * 2] {
            let scene = move |player: &mut Player<'_>| {
                player.straight_percent = 80;
                player.grow_to(self.rules.most_meals)?;
                player.circle_any_way(length)
            };
            recipes.add("long-snake-bitten", self.recipe(square(self.rules.most_meals / 2), scene));
        }
        for heading in [Right, Down] {
            recipes.add("long-straight", self.recipe(self.far, move |p| p.stretch_out(heading)));
        }
        recipes.add("long-look-alike-cells", self.recipe(square(12), |p| p.span_look_alikes()));
        for (turn, turns) in TURNS.into_iter().flat_map(|turn| [(turn, 17), (turn, 65)]) {
            let scene = move |player: &mut Player<'_>| {
                player.go_near_far_corner()?;
                let reach = 2 * player.random.among(1..=5) + 1;
                player.grow_to(reach)?;
                player.chase_tail(turn, |builder| builder.turn_count() < turns)?;
                player.prove_length()
            };
            recipes.add("follow-tail-laps", self.recipe(square(5), scene));
        }
    }
}
