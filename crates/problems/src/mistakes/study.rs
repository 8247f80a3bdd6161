//! What a problem's `mistakes` folder supplies, in its own types.

use std::fmt::Debug;
use std::hash::Hash;

use foldhash::HashSet;

use super::hypothesis::EXTRA_OUTPUT;
use super::{Clue, EditableInput, Hypothesis, Mistake, Mistakes, Moment, Prediction, Size};
use crate::Scenario;
use crate::drivers::filled_lines;

/// One form of a mistake: a variation of the plain model, or a condition on the input.
pub(crate) trait Flaw: Copy + Debug + PartialEq + 'static {
    /// The forms of one mistake stand together, the usual one first.
    const ALL: &[Self];

    fn mistake(self) -> &'static Mistake;

    /// Whether it allows any output on the inputs that bring it out.
    fn is_loose(self) -> bool {
        false
    }
}

/// One kind of edit, as the inputs that it gives, the boldest first.
pub(crate) type Edits<P> = Box<dyn Iterator<Item = P>>;

/// An input as plain parts that can be edited. It need not keep the judge's promises: those that
/// do not are never run.
pub(crate) trait Plan: Clone + Eq + Hash + Send + Sync + 'static {
    type Flaw: Flaw;

    fn scenario(&self) -> Option<Box<dyn Scenario>>;

    fn size(&self) -> Size;

    /// Edits that may keep a failure. Results that are not smaller are passed over.
    fn edits(&self, clue: Clue) -> Vec<Edits<Self>>;

    /// What the plain model does with these flaws.
    fn predict(&self, flaws: &[Self::Flaw]) -> Prediction;

    /// For a flaw that is a condition on the input, a near-identical input that does not meet it.
    fn control(&self, flaw: Self::Flaw) -> Option<Self>;

    fn moment(&self, flaws: &[Self::Flaw], output: &str) -> Moment;

    /// The part of an output that counts.
    fn normalized_output(output: &str) -> String {
        normalized_lines(output)
    }
}

pub(crate) fn normalized_lines(output: &str) -> String {
    filled_lines(output).collect::<Vec<_>>().join("\n")
}

/// Implemented by the problem itself.
pub(crate) trait Study {
    type Plan: Plan;

    fn plan(&self, scenario: &dyn Scenario) -> Option<Self::Plan>;

    /// The smallest inputs of each kind. They serve as probes too.
    fn tiny_plans(&self) -> Vec<Self::Plan>;

    /// Small, eventful inputs.
    fn probe_plans(&self) -> Vec<Self::Plan>;

    /// Inputs that take a wasteful program over a limit. They serve as tiny inputs too.
    fn costly_plans(&self) -> Vec<Self::Plan> {
        Vec::new()
    }
}

impl<S: Study> Mistakes for S {
    fn mistakes(&self) -> Vec<&'static Mistake> {
        let flaws = <S::Plan as Plan>::Flaw::ALL.iter();
        let mut mistakes: Vec<_> = flaws.map(|flaw| flaw.mistake()).collect();
        mistakes.dedup();
        mistakes.push(&EXTRA_OUTPUT);
        mistakes
    }

    fn hypotheses(&self) -> Vec<Hypothesis> {
        Hypothesis::all::<<S::Plan as Plan>::Flaw>()
    }

    fn specimen(&self, scenario: &dyn Scenario) -> Option<EditableInput> {
        self.plan(scenario).map(EditableInput::new)
    }

    fn tiny(&self) -> Vec<EditableInput> {
        by_size([self.tiny_plans(), self.costly_plans()].concat())
    }

    fn probes(&self) -> Vec<EditableInput> {
        let mut probes = by_size([self.tiny_plans(), self.probe_plans()].concat());
        probes.extend(by_size(self.costly_plans()));
        probes
    }

    fn normalized_output(&self, output: &str) -> String {
        S::Plan::normalized_output(output)
    }
}

fn by_size<P: Plan>(mut plans: Vec<P>) -> Vec<EditableInput> {
    let mut seen = HashSet::default();
    plans.retain(|plan| seen.insert(plan.clone()));
    plans.sort_by_cached_key(P::size);
    plans.into_iter().map(EditableInput::new).collect()
}

/// One kind of edit: `edit` applied to `subject` with each of `choices`, when it is asked for.
pub(crate) fn edits<T: Clone + 'static, C, P, I>(
    subject: &T,
    choices: impl IntoIterator<Item = C, IntoIter: 'static>,
    edit: impl Fn(T, C) -> I + 'static,
) -> Edits<P>
where
    I: IntoIterator<Item = P> + 'static,
{
    let subject = subject.clone();
    Box::new(choices.into_iter().flat_map(move |choice| edit(subject.clone(), choice)))
}
