//! From recipes to a suite.

use std::collections::BTreeMap;

use foldhash::HashSet;

use super::{Case, Random, numbered};
use crate::Scenario;

/// Tries at one case. Most recipes succeed within ten, and the strictest within a few hundred.
const TRIES: u32 = 20_000;
/// The times that a recipe may give a case which the suite has, before it is skipped.
const REPEATS: usize = 8;
/// In a long suite, a heavy recipe is used in one round out of this many.
const HEAVY_EVERY: u64 = 8;

/// Gives `None` where the game did not go as the recipe needs, and is then tried again.
type Generator = Box<dyn Fn(&mut Random) -> Option<Box<dyn Scenario>>>;

/// The recipes of a problem's default suite, one for each case.
pub struct Recipes {
    list: Vec<Recipe>,
}

struct Recipe {
    /// Words joined by `-`, of which the first names the family.
    aim: String,
    kind: RecipeKind,
    make: Generator,
}

#[derive(Clone, Copy)]
enum RecipeKind {
    Fixed,
    Light,
    Heavy,
}

impl Recipes {
    /// A list that starts with the recipe for the showcase.
    pub(crate) fn new<G: Scenario>(showcase: impl Fn(&mut Random) -> Option<G> + 'static) -> Self {
        let mut recipes = Self { list: Vec::new() };
        recipes.add("mixed", showcase);
        recipes
    }

    /// Adds a case that differs by seed.
    pub(crate) fn add<G: Scenario>(
        &mut self,
        aim: impl Into<String>,
        make: impl Fn(&mut Random) -> Option<G> + 'static,
    ) {
        self.push(aim.into(), RecipeKind::Light, make);
    }

    /// Adds a case that is long to write down or slow to solve, so that long suites have few.
    pub(crate) fn add_heavy<G: Scenario>(
        &mut self,
        aim: impl Into<String>,
        make: impl Fn(&mut Random) -> Option<G> + 'static,
    ) {
        self.push(aim.into(), RecipeKind::Heavy, make);
    }

    /// Adds a case that is the same for every seed.
    pub(crate) fn add_fixed<G: Scenario + Clone>(&mut self, aim: &str, game: G) {
        self.push(aim.into(), RecipeKind::Fixed, move |_| Some(game.clone()));
    }

    fn push<G: Scenario>(
        &mut self,
        aim: String,
        kind: RecipeKind,
        make: impl Fn(&mut Random) -> Option<G> + 'static,
    ) {
        let make: Generator = Box::new(move |random| Some(Box::new(make(random)?)));
        self.list.push(Recipe { aim, kind, make });
    }

    pub(super) fn showcase(&self, seed: u64) -> Case {
        let recipe = &self.list[0];
        let game = recipe.generate(&mut Random::new(seed, 0));
        Case { name: recipe.aim.clone(), input: game.input(), answer: game.answer() }
    }

    /// Repeats the list until there are enough cases, so a longer suite holds every case of
    /// a shorter one.
    pub(crate) fn suite(&self, seed: u64, count: Option<usize>) -> Vec<Case> {
        let count = count.unwrap_or(self.list.len());
        let order = self.spread(seed);
        let turns = (0..).flat_map(|round| order.iter().map(move |&index| (round, index)));
        let (mut cases, mut seen) = (Vec::new(), HashSet::default());
        for (round, index) in turns {
            if cases.len() == count {
                break;
            }
            let recipe = &self.list[index];
            let mut random = Random::new(seed, round << 32 | index as u64);
            for _ in 0..recipe.repeats_in(round) {
                let game = recipe.generate(&mut random);
                let input = game.input();
                if seen.insert(input.clone()) {
                    cases.push(Case { name: recipe.aim.clone(), input, answer: game.answer() });
                    break;
                }
            }
        }
        numbered(cases)
    }

    /// The recipes in an order of which any beginning is a fair sample: one of each family, and
    /// then each family in proportion to its size.
    fn spread(&self, seed: u64) -> Vec<usize> {
        let mut families = BTreeMap::<_, Vec<_>>::new();
        for (index, recipe) in self.list.iter().enumerate() {
            families.entry(recipe.aim.split('-').next()).or_default().push(index);
        }
        let mut random = Random::new(seed, u64::MAX);
        let mut ranked = Vec::new();
        for mut members in families.into_values() {
            let (first, size) = (members[0], members.len());
            // The showcase stays in front, so that it is the suite of one.
            random.shuffle(&mut members[usize::from(first == 0)..]);
            let ranks = members.into_iter().enumerate();
            ranked.extend(ranks.map(|(rank, index)| (rank * 1000 / size, first, index)));
        }
        ranked.sort_unstable();
        ranked.into_iter().map(|(.., index)| index).collect()
    }
}

impl Recipe {
    fn generate(&self, random: &mut Random) -> Box<dyn Scenario> {
        let game = (0..TRIES).find_map(|_| (self.make)(random));
        game.unwrap_or_else(|| panic!("the recipe {} never succeeds", self.aim))
    }

    fn repeats_in(&self, round: u64) -> usize {
        match self.kind {
            RecipeKind::Fixed => usize::from(round == 0),
            RecipeKind::Heavy => usize::from(round.is_multiple_of(HEAVY_EVERY)),
            RecipeKind::Light => REPEATS,
        }
    }
}
