//! A simulation's cases, which are found by playing random inputs.

use super::game::Game;
use super::{Described, Simulation};
use crate::cases::{Random, Recipes};
use crate::format::Scale;
use crate::mistakes::Model;

pub(super) const TINY_CASES: usize = 24;
/// The tiny and the mixed cases fill the small part of a suite up to this.
const SMALL_CASES: usize = 150;
/// The most steps of a game that is meant to be watched.
const SHOWCASE_STEPS: u64 = 60;

impl<S: Simulation> Described<S> {
    /// The samples, the smallest games, each situation at three sizes, and a mix.
    pub(super) fn small_recipes(&self) -> Recipes {
        let this = self.clone();
        let mut recipes = Recipes::new(move |random| {
            let games = (0..40).filter_map(|_| this.any_game(random, Scale::Small(7)));
            games.filter(|game| game.steps() <= SHOWCASE_STEPS).max_by_key(|game| {
                let own = game
                    .situations()
                    .into_iter()
                    .filter(|name| S::DESCRIPTION.situations.contains(&&**name));
                (own.count(), game.steps())
            })
        });
        for sample in S::DESCRIPTION.lesson.samples {
            let input = self.format.values(&sample.replace('/', "\n")).expect("a sample is valid");
            recipes.add_fixed("sample", Game::<S>::new(input));
        }
        let tiny = (0..TINY_CASES as i64 / 2).map(|index| ("tiny".to_owned(), None, 1 + index / 6));
        let situations = S::DESCRIPTION.situations.iter().flat_map(|&name| {
            [2, 4, 8].map(|spread| (format!("situation-{name}"), Some(name), spread))
        });
        let mixed = (0..).map(|index| ("mixed".to_owned(), None, 3 + index % 10));
        for (aim, situation, spread) in tiny.chain(situations).chain(mixed).take(SMALL_CASES) {
            let this = self.clone();
            recipes.add(aim, move |random| {
                // Some situations need more room, which a few tries get.
                let scale = Scale::Small(if situation.is_some() && random.percent(5) {
                    12
                } else {
                    spread
                });
                this.any_game(random, scale)
                    .filter(|game| situation.is_none_or(|name| game.situations().contains(name)))
            });
        }
        recipes
    }

    /// Each kind of case at a middling size, and the longest of a few at the limits.
    pub(super) fn add_large_recipes(&self, recipes: &mut Recipes) {
        for (kind, (name, _)) in S::DESCRIPTION.recipes.iter().enumerate() {
            for (family, scale, tries) in [
                ("medium", Scale::Small(25), 2),
                ("medium", Scale::Small(40), 2),
                ("limit", Scale::Limits, 1),
                ("limit", Scale::Limits, 4),
            ] {
                let this = self.clone();
                recipes.add_heavy(format!("{family}-{name}"), move |random| {
                    (0..tries)
                        .filter_map(|_| this.game(random, scale, kind))
                        .max_by_key(Game::steps)
                });
            }
        }
    }

    fn any_game(&self, random: &mut Random, scale: Scale) -> Option<Game<S>> {
        let kind = random.among(0..=S::DESCRIPTION.recipes.len() as i64 - 1);
        self.game(random, scale, kind as usize)
    }

    fn game(&self, random: &mut Random, scale: Scale, kind: usize) -> Option<Game<S>> {
        let mut input = self.format.sample(random, scale)?;
        S::DESCRIPTION.recipes[kind].1(&mut input, random);
        (S::promises(&input).is_ok() && !S::is_disputed(&input))
            .then(|| Game::new(input))
            .filter(|game| !game.is_too_long())
    }
}
