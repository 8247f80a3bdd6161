//! What a program did, and what a hypothesis says that it will do.

/// A way to end without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunFailure {
    /// An exception or a bad exit code.
    Crash,
    /// A segmentation fault, which may be a bad index or a full stack.
    Fault,
    /// A full stack.
    StackOverflow,
    /// The time limit.
    Time,
    /// The memory limit.
    Memory,
    /// The output limit.
    Flood,
}

impl RunFailure {
    /// What a bad index leads to.
    pub(crate) const BAD_INDEX: &[Self] = &[Self::Crash, Self::Fault];
    /// What doing a little work for each of very many seconds leads to.
    pub(crate) const TOO_MANY_STEPS: &[Self] =
        &[Self::Time, Self::Memory, Self::StackOverflow, Self::Fault];
}

/// What a program did on one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour<'a> {
    /// It ended well, with this output.
    Printed(&'a str),
    /// It did not.
    Broke(RunFailure),
}

/// Everything that a hypothesis allows a program to do on one input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prediction {
    /// The gist of each output.
    pub(super) outputs: Vec<String>,
    pub(super) any_output: bool,
    pub(super) mishaps: Vec<RunFailure>,
}

impl Prediction {
    pub(crate) fn prints(normalized_output: impl ToString) -> Self {
        Self::prints_one_of(vec![normalized_output.to_string()])
    }

    pub(crate) fn prints_one_of(mut outputs: Vec<String>) -> Self {
        outputs.dedup();
        Self { outputs, ..Self::default() }
    }

    pub(crate) fn breaks(mishaps: &[RunFailure]) -> Self {
        Self::default().or_breaks(true, mishaps)
    }

    /// For an input on which programs with the mistake go wrong each in their own way.
    pub(crate) fn anything() -> Self {
        Self { any_output: true, ..Self::breaks(RunFailure::BAD_INDEX) }
    }

    pub(crate) fn or_breaks(mut self, may: bool, mishaps: &[RunFailure]) -> Self {
        self.mishaps.extend(mishaps.iter().filter(|_| may));
        self
    }

    /// Whether one run is sure to refute this or `other`.
    pub fn excludes(&self, other: &Self) -> bool {
        let share_an_output = if self.any_output || other.any_output {
            self.may_finish() && other.may_finish()
        } else {
            self.outputs.iter().any(|output| other.outputs.contains(output))
        };
        !share_an_output && !self.mishaps.iter().any(|mishap| other.mishaps.contains(mishap))
    }

    /// Whether the run is worth making as a check: it can refute this, and should be over soon.
    pub fn is_a_quick_test(&self) -> bool {
        !self.any_output && !self.mishaps.contains(&RunFailure::Time)
    }

    /// The outputs that it allows, unless it allows any.
    pub fn outputs(&self) -> &[String] {
        &self.outputs
    }

    /// The mishaps that it allows.
    pub fn mishaps(&self) -> &[RunFailure] {
        &self.mishaps
    }

    fn may_finish(&self) -> bool {
        self.any_output || !self.outputs.is_empty()
    }
}
