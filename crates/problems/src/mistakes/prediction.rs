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
    /// What a loop over very many seconds leads to.
    pub(crate) const TOO_MANY_STEPS: &[Self] =
        &[Self::Time, Self::Memory, Self::StackOverflow, Self::Fault];
}

/// What a program did on one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour<'a> {
    /// It ended well, with this output.
    Printed(&'a str),
    /// It did not.
    Failed(RunFailure),
}

/// Everything that a hypothesis allows a program to do on one input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prediction {
    /// Each is normalized.
    outputs: Vec<String>,
    any_output: bool,
    failures: Vec<RunFailure>,
}

impl Prediction {
    pub(crate) fn prints(normalized_output: impl ToString) -> Self {
        Self::prints_one_of(vec![normalized_output.to_string()])
    }

    pub(crate) fn prints_one_of(mut outputs: Vec<String>) -> Self {
        outputs.dedup();
        Self { outputs, ..Self::default() }
    }

    pub(crate) fn fails(failures: &[RunFailure]) -> Self {
        Self::default().or_fails(true, failures)
    }

    /// For an input on which programs with the mistake fail in many different ways.
    pub(crate) fn anything() -> Self {
        Self { any_output: true, ..Self::fails(RunFailure::BAD_INDEX) }
    }

    pub(crate) fn or_fails(mut self, may: bool, failures: &[RunFailure]) -> Self {
        self.failures.extend(failures.iter().filter(|_| may));
        self
    }

    /// Whether one run is sure to refute this or `other`.
    pub fn excludes(&self, other: &Self) -> bool {
        let share_an_output = if self.any_output || other.any_output {
            self.may_finish() && other.may_finish()
        } else {
            self.outputs.iter().any(|output| other.outputs.contains(output))
        };
        !share_an_output && !self.failures.iter().any(|failure| other.failures.contains(failure))
    }

    /// Whether the run is worth making as a check: it can refute this, and should be over soon.
    pub fn is_a_quick_test(&self) -> bool {
        !self.any_output && !self.failures.contains(&RunFailure::Time)
    }

    /// The outputs that it allows, unless it allows any.
    pub fn outputs(&self) -> &[String] {
        &self.outputs
    }

    pub(crate) fn allows_output(&self, normalized_output: &str) -> bool {
        self.any_output || self.outputs.iter().any(|output| output == normalized_output)
    }

    /// The failures that it allows.
    pub fn failures(&self) -> &[RunFailure] {
        &self.failures
    }

    fn may_finish(&self) -> bool {
        self.any_output || !self.outputs.is_empty()
    }
}
