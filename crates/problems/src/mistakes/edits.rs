//! Edits of an input, which are made only when they are asked for.

use std::hash::Hash;

use foldhash::HashSet;

use super::Model;

/// How much a reader has to understand. The first measure that differs decides.
pub type InputSize = [u64; 4];

/// The results of one kind of edit, the largest edit first.
pub type Edits<T> = Box<dyn Iterator<Item = T>>;

/// What the program did on the input that is being shrunk.
#[derive(Clone, Copy, Debug)]
pub struct FailedRun<'a> {
    /// What it printed.
    pub output: &'a str,
    /// Whether it exceeded the time or the memory limit. The smallest input that does so depends
    /// on the machine, so edits then make a large number tiny or do not change it.
    pub is_over_a_limit: bool,
}

/// A model whose parts can be edited. It may then break the judge's limits, and is never run.
pub(crate) trait Setup: Model + Clone + Eq + Hash + 'static {
    /// Its input, unless the parts make no sense.
    fn input(&self) -> Option<String>;
}

/// One kind of edit: `edit` applied to `subject` with each of `choices`.
pub(crate) fn edits<T: Clone + 'static, C, I: IntoIterator + 'static>(
    subject: &T,
    choices: impl IntoIterator<Item = C, IntoIter: 'static>,
    edit: impl Fn(T, C) -> I + 'static,
) -> Edits<I::Item> {
    let subject = subject.clone();
    Box::new(choices.into_iter().flat_map(move |choice| edit(subject.clone(), choice)))
}

/// Of each kind of edit, the distinct results that are smaller than `original`.
pub(crate) fn smaller_inputs<T: Setup>(original: &T, kinds: Vec<Edits<T>>) -> Vec<Edits<String>> {
    let size = original.size();
    let written = |edits: Edits<T>| -> Edits<String> {
        let mut seen = HashSet::default();
        let smaller = edits.filter(move |setup| setup.size() < size && seen.insert(setup.clone()));
        Box::new(smaller.filter_map(|setup| setup.input()))
    };
    kinds.into_iter().map(written).collect()
}

/// The distinct inputs of all the lists, from small to large.
pub(crate) fn by_size<T: Setup, const N: usize>(lists: [Vec<T>; N]) -> Vec<String> {
    let (mut setups, mut seen) = (lists.concat(), HashSet::default());
    setups.retain(|setup| seen.insert(setup.clone()));
    setups.sort_by_cached_key(T::size);
    setups.iter().filter_map(T::input).collect()
}
