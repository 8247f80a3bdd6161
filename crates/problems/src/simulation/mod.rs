//! A problem that is described by its format, one step function and the layers of its state.
//! `docs/contributing/adding-a-problem.md` walks through one.

mod cases;
mod game;
mod grid;
pub mod pieces;
mod playback;

use std::marker::PhantomData;
use std::sync::Arc;

pub use grid::Grid;

use crate::cases::{Random, Recipes};
use crate::format::{Breach, Format, Values};
use crate::frame::{Layer, Look, Numbering, TimeUnit};
use crate::input::{InputError, Scanner};
use crate::lesson::Lesson;
use crate::mistakes::Hypothesis;
use crate::problem::built_in_format;
use crate::{Oracle, Problem, Rules, Scenario};
use game::Game;
use gridtick_messages::error_text;

/// Makes a random input keep the promises, and gives it a character.
pub type Recipe = fn(&mut Values, &mut Random);

/// All that is fixed about a simulation.
pub struct Description {
    /// The name on the command line and in JSON.
    pub id: &'static str,
    /// The judge's limits: seconds, and MB.
    pub resources: (u64, u64),
    /// The text of `format.txt`.
    pub format: &'static str,
    /// How far gridtick itself goes with the numbers that may pass the judge's limits.
    pub past_limits: &'static [(&'static str, i64)],
    /// Its samples and its package's programs.
    pub lesson: Lesson,
    /// Its messages and legends.
    pub look: &'static Look,
    /// How the statement writes a cell.
    pub numbering: Numbering,
    /// What it calls a step.
    pub unit: TimeUnit,
    /// The facts that patterns are made of. The cases have each of them.
    pub situations: &'static [&'static str],
    /// The known mistakes, which a step asks its [`Log`] about.
    pub mistakes: &'static [&'static str],
    /// The kinds of case, each with its name.
    pub recipes: &'static [(&'static str, Recipe)],
}

/// The state of a game.
pub trait Simulation: Clone + Send + Sync + 'static {
    /// All that is fixed about it.
    const DESCRIPTION: Description;

    /// Whether the answer is any number of lines, and not one number.
    const ANSWERS_WITH_A_LIST: bool = false;

    /// The most steps that the judge promises a game to take.
    const PROMISED_STEPS: u64 = u64::MAX;

    /// The first promise that `input` breaks, of those that the format cannot state.
    fn promises(_input: &Values) -> Result<(), Breach> {
        Ok(())
    }

    /// Whether accepted programs disagree on this valid input, so that no case may have it.
    fn is_disputed(_input: &Values) -> bool {
        false
    }

    /// The state at step 0.
    fn start(input: &Values, log: &mut Log) -> Self;

    /// Makes one step. Where the game is over it changes nothing, and gives false.
    fn step(&mut self, log: &mut Log) -> bool;

    /// The board's rows and columns.
    fn size(&self) -> (usize, usize);

    /// The state, bottom first. The message `totals` gets each number by its name.
    fn layers(&self) -> Vec<Layer>;

    /// The judge's output, once the game is over.
    fn answer(&self) -> String;
}

/// Something that happens in a step: its name, and the numbers that its caption needs.
type Fact = (&'static str, Vec<(&'static str, i64)>);

/// Takes down what happens in a game, and says which mistakes it is played with.
#[derive(Default)]
pub struct Log {
    /// `None` where only the answer is wanted.
    facts: Option<Vec<Fact>>,
    mistakes: Vec<&'static str>,
    is_lost: bool,
}

impl Log {
    /// Notes a fact. Its caption is the message `fact-NAME`, if there is one.
    #[inline]
    pub fn fact(&mut self, name: &'static str, details: &[(&'static str, i64)]) {
        if let Some(facts) = &mut self.facts {
            facts.push((name, details.to_vec()));
        }
    }

    /// Notes a fact without details, if it `holds`.
    #[inline]
    pub fn fact_if(&mut self, holds: bool, name: &'static str) {
        if holds {
            self.fact(name, &[]);
        }
    }

    /// Whether the game is played with this known mistake.
    #[inline]
    pub fn has(&self, mistake: &str) -> bool {
        self.mistakes.contains(&mistake)
    }

    /// Whether it is played with any.
    pub fn has_mistakes(&self) -> bool {
        !self.mistakes.is_empty()
    }

    /// Whether facts are wanted, so that it is worth looking for those that a step does not come by.
    pub fn is_listening(&self) -> bool {
        self.facts.is_some()
    }

    /// Ends a game that a mistake has led where programs do anything, such as off the board.
    pub fn lose_track(&mut self) -> bool {
        self.is_lost = true;
        false
    }

    fn listening() -> Self {
        Self { facts: Some(Vec::new()), ..Self::default() }
    }

    fn take_facts(&mut self) -> Vec<Fact> {
        self.facts.as_mut().map(std::mem::take).unwrap_or_default()
    }
}

/// The problem that `S` describes.
pub(crate) fn problem<S: Simulation>() -> Problem {
    let Description { id, resources: (seconds, megabytes), format, lesson, look, .. } =
        S::DESCRIPTION;
    let format = built_in_format(format);
    let rules = Described::<S> { format: Arc::clone(&format), state: PhantomData };
    Problem {
        format: Some(format),
        lesson,
        ..Problem::new(id, seconds, megabytes, look.texts, Oracle::Rules(Box::new(rules)))
    }
}

#[derive(Clone)]
struct Described<S> {
    format: Arc<Format>,
    state: PhantomData<S>,
}

impl<S: Simulation> Rules for Described<S> {
    fn read(&self, scan: &mut Scanner<'_>) -> Result<Box<dyn Scenario>, InputError> {
        let input = self.format.read(scan, S::DESCRIPTION.past_limits, S::promises)?;
        let game = Game::<S>::new(input);
        if scan.is_strict() && game.is_too_long() {
            let message = error_text!("promise-steps", most = S::PROMISED_STEPS);
            scan.violation(scan.token_position(), message);
        }
        Ok(Box::new(game))
    }

    fn recipes(&self) -> Recipes {
        let mut recipes = self.small_recipes();
        self.add_large_recipes(&mut recipes);
        recipes
    }

    fn hypotheses(&self) -> Vec<Hypothesis> {
        let catalogue = S::DESCRIPTION.mistakes.iter().map(|&id| (id, &[()][..]));
        Hypothesis::all(&Vec::from_iter(catalogue), &[])
    }

    fn tiny(&self) -> Vec<String> {
        self.probes().into_iter().take(cases::TINY_CASES).collect()
    }

    fn probes(&self) -> Vec<String> {
        self.small_recipes().suite(u64::MAX, None).into_iter().map(|case| case.input).collect()
    }
}
