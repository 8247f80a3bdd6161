//! An input of any problem, for those who shrink it and test hypotheses on it.

use std::sync::Arc;

use foldhash::HashSet;

use super::study::Plan;
use super::{Behaviour, Hypothesis, Mistake, Moment, Prediction};
use crate::cases::Case;
use crate::{Problem, Scenario, input};

/// How much there is to take in. The first measure that differs decides.
pub type Size = [u64; 4];

/// Smaller inputs, all made by one kind of edit, the boldest first.
pub type Pass = Box<dyn Iterator<Item = EditableInput>>;

/// What is known of a failure that is being shrunk.
#[derive(Clone, Copy, Debug)]
pub struct Clue<'a> {
    /// What the program printed.
    pub output: &'a str,
    /// Whether it went over the time or the memory limit. The size at which it just does so depends
    /// on the machine, so edits then make a large number tiny or leave it alone.
    pub is_over_a_limit: bool,
}

/// An input that can be made smaller, and that says what a [`Hypothesis`] predicts for it.
#[derive(Clone)]
pub struct EditableInput(Arc<dyn AnyPlan>);

impl EditableInput {
    pub(super) fn new(plan: impl Plan) -> Self {
        Self(Arc::new(plan))
    }

    /// Reads an input in the judge's format.
    pub fn read(problem: &'static dyn Problem, input: &str) -> Option<Self> {
        problem.specimen(&*input::read_str(input, Some(problem)).ok()?.scenario)
    }

    /// The input with its answer, if it keeps all of the judge's limits and promises.
    pub fn case(&self, problem: &dyn Problem) -> Option<Case> {
        let scenario = self.0.as_scenario()?;
        let input = scenario.input();
        let is_valid = input::validate(problem, input.as_bytes()).is_empty();
        is_valid.then(|| Case { name: String::new(), input, answer: scenario.answer() })
    }

    /// How much there is to take in.
    pub fn size(&self) -> Size {
        self.0.measure()
    }

    /// Strictly smaller inputs that may fail as this one does. The number of passes is the same for
    /// every input of a problem.
    pub fn smaller(&self, clue: Clue) -> Vec<Pass> {
        self.0.passes(clue)
    }

    /// What a program with these mistakes may do, extra output apart.
    pub fn predict(&self, hypothesis: &Hypothesis) -> Prediction {
        self.0.prediction(hypothesis)
    }

    /// Whether a program with these mistakes may behave so.
    pub fn allows(&self, hypothesis: &Hypothesis, behaviour: Behaviour) -> bool {
        hypothesis.allows(&self.predict(hypothesis), behaviour, self.0.gist_of())
    }

    /// If `mistake` is a condition on the input, a near-identical input that does not meet it.
    pub fn control(&self, hypothesis: &Hypothesis, mistake: &Mistake) -> Option<Self> {
        self.0.control_for(&hypothesis.only(mistake))
    }

    /// What to show, for a program with these mistakes that printed `output`.
    pub fn moment(&self, hypothesis: &Hypothesis, output: &str) -> Moment {
        self.0.moment_for(hypothesis, output)
    }
}

/// A [`Plan`] without its types.
trait AnyPlan: Send + Sync {
    fn as_scenario(&self) -> Option<Box<dyn Scenario>>;
    fn measure(&self) -> Size;
    fn passes(&self, clue: Clue) -> Vec<Pass>;
    fn prediction(&self, hypothesis: &Hypothesis) -> Prediction;
    fn gist_of(&self) -> fn(&str) -> String;
    fn control_for(&self, hypothesis: &Hypothesis) -> Option<EditableInput>;
    fn moment_for(&self, hypothesis: &Hypothesis, output: &str) -> Moment;
}

impl<P: Plan> AnyPlan for P {
    fn as_scenario(&self) -> Option<Box<dyn Scenario>> {
        self.scenario()
    }

    fn measure(&self) -> Size {
        self.size()
    }

    fn passes(&self, clue: Clue) -> Vec<Pass> {
        let size = self.size();
        let pass = |edits: Box<dyn Iterator<Item = P>>| -> Pass {
            let mut seen = HashSet::default();
            let smaller = edits.filter(move |plan| plan.size() < size && seen.insert(plan.clone()));
            Box::new(smaller.map(EditableInput::new))
        };
        self.edits(clue).into_iter().map(pass).collect()
    }

    fn prediction(&self, hypothesis: &Hypothesis) -> Prediction {
        self.predict(&hypothesis.flaws())
    }

    fn gist_of(&self) -> fn(&str) -> String {
        P::normalized_output
    }

    fn control_for(&self, hypothesis: &Hypothesis) -> Option<EditableInput> {
        self.control(*hypothesis.flaws().first()?).map(EditableInput::new)
    }

    fn moment_for(&self, hypothesis: &Hypothesis, output: &str) -> Moment {
        self.moment(&hypothesis.flaws(), output)
    }
}
