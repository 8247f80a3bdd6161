//! An input of any problem, to shrink and to test hypotheses on.

use std::collections::BTreeSet;
use std::hash::Hash;
use std::ops::Deref;
use std::sync::Arc;

use foldhash::HashSet;

use super::{
    Behaviour, Change, Hypothesis, Mistake, Moment, Neighbour, Prediction, Situation,
    normalized_lines,
};
use crate::cases::Case;
use crate::{Problem, Scenario, input};

/// How much a reader has to understand. The first measure that differs decides.
pub type InputSize = [u64; 4];

/// Smaller inputs, all made by one kind of edit, the largest edit first.
pub type Pass = Edits<EditableInput>;

/// Inputs that one kind of small change gives.
pub type Changes = Edits<(Change, EditableInput)>;

/// The results of one kind of edit, the largest edit first.
pub(crate) type Edits<T> = Box<dyn Iterator<Item = T>>;

/// What the program did on the input that is being shrunk.
#[derive(Clone, Copy, Debug)]
pub struct FailedRun<'a> {
    /// What it printed.
    pub output: &'a str,
    /// Whether it exceeded the time or the memory limit. The smallest input that does so depends
    /// on the machine, so edits then make a large number tiny or do not change it.
    pub is_over_a_limit: bool,
}

/// An input as plain parts, which each problem calls its `Setup`. It may break the judge's limits
/// and promises; then it is never run.
pub trait Editable: Send + Sync + 'static {
    /// The game, unless the parts make no sense.
    fn scenario(&self) -> Option<Box<dyn Scenario>>;

    /// What shrinking makes smaller.
    fn size(&self) -> InputSize;

    /// Strictly smaller inputs that may fail as this one does. The number of passes is the same for
    /// every input of a problem.
    fn smaller(&self, run: FailedRun) -> Vec<Pass>;

    /// Inputs that are one small change away, the most informative kind first.
    fn changes(&self) -> Vec<Changes>;

    /// The situations that the right game is in.
    fn situations(&self) -> BTreeSet<Situation>;

    /// What a program with these mistakes may do, apart from extra output.
    fn predict(&self, hypothesis: &Hypothesis) -> Prediction;

    /// If `mistake` is a condition on the input, a nearly equal input that does not meet it.
    fn control(&self, hypothesis: &Hypothesis, mistake: &Mistake) -> Option<EditableInput>;

    /// What to show, for a program with these mistakes that printed `output`.
    fn moment(&self, hypothesis: &Hypothesis, output: &str) -> Moment;

    /// The same as its problem's [`normalized_output`](super::Mistakes::normalized_output).
    fn normalized_output(&self, output: &str) -> String {
        normalized_lines(output)
    }
}

/// An [`Editable`] of any problem, which is cheap to clone.
#[derive(Clone)]
pub struct EditableInput(Arc<dyn Editable>);

impl EditableInput {
    /// Reads an input in the judge's format.
    pub fn read(problem: &'static dyn Problem, input: &str) -> Option<Self> {
        problem.editable(&*input::read_str(input, Some(problem)).ok()?.scenario)
    }

    /// The input with its answer, if it keeps all of the judge's limits and promises.
    pub fn case(&self, problem: &dyn Problem) -> Option<Case> {
        let scenario = self.scenario()?;
        let input = scenario.input();
        let is_valid = input::validate(problem, input.as_bytes()).is_empty();
        is_valid.then(|| Case { name: String::new(), input, answer: scenario.answer() })
    }

    /// The valid inputs among its [`changes`](Editable::changes). Each is made when it is asked for.
    pub fn neighbours<'p>(
        &self,
        problem: &'p dyn Problem,
    ) -> impl Iterator<Item = Neighbour> + use<'p> {
        let changes = self.changes().into_iter().flatten();
        changes.filter_map(|(change, input)| {
            Some(Neighbour { change, case: input.case(problem)?, input })
        })
    }

    /// Whether a program with these mistakes may behave in this way.
    pub fn allows(&self, hypothesis: &Hypothesis, behaviour: Behaviour) -> bool {
        let normalize = |output: &str| self.normalized_output(output);
        hypothesis.allows(&self.predict(hypothesis), behaviour, &normalize)
    }
}

impl<T: Editable> From<T> for EditableInput {
    fn from(setup: T) -> Self {
        Self(Arc::new(setup))
    }
}

impl Deref for EditableInput {
    type Target = dyn Editable;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

/// One kind of edit: `edit` applied to `subject` with each of `choices`, lazily.
pub(crate) fn edits<T: Clone + 'static, C, I: IntoIterator + 'static>(
    subject: &T,
    choices: impl IntoIterator<Item = C, IntoIter: 'static>,
    edit: impl Fn(T, C) -> I + 'static,
) -> Edits<I::Item> {
    let subject = subject.clone();
    Box::new(choices.into_iter().flat_map(move |choice| edit(subject.clone(), choice)))
}

/// One kind of change: `change` applied to a copy of `original` with each of `choices`, lazily.
pub(crate) fn changes<T: Editable + Clone + Eq, C>(
    original: &T,
    choices: impl IntoIterator<Item = C, IntoIter: 'static>,
    change: impl Fn(&mut T, C) -> Change + 'static,
) -> Changes {
    let unchanged = original.clone();
    edits(original, choices, move |mut setup, choice| {
        let change = change(&mut setup, choice);
        (setup != unchanged).then(|| (change, setup.into()))
    })
}

/// Of each kind of edit, the distinct results that are smaller than `original`.
pub(crate) fn passes<T: Editable + Clone + Eq + Hash>(
    original: &T,
    kinds: Vec<Edits<T>>,
) -> Vec<Pass> {
    let size = original.size();
    let pass = |edits: Edits<T>| -> Pass {
        let mut seen = HashSet::default();
        let smaller = edits.filter(move |setup| setup.size() < size && seen.insert(setup.clone()));
        Box::new(smaller.map(T::into))
    };
    kinds.into_iter().map(pass).collect()
}

/// The distinct inputs of all the lists, from small to large.
pub(crate) fn by_size<T: Editable + Clone + Eq + Hash, const N: usize>(
    lists: [Vec<T>; N],
) -> Vec<EditableInput> {
    let (mut setups, mut seen) = (lists.concat(), HashSet::default());
    setups.retain(|setup| seen.insert(setup.clone()));
    setups.sort_by_cached_key(T::size);
    setups.into_iter().map(T::into).collect()
}
