//! The facts that a check found. They hold no sentences, and outlive the program.

use std::rc::Rc;

use gridtick_problems::cases::Case;
use gridtick_problems::mistakes::{Mistake, Moment, Neighbour};
use gridtick_problems::{Problem, Scenario, input};

use crate::CompileError;
pub use crate::crash::{Crash, DECLARED, FREED};
use crate::fix::Fix;
pub use crate::pattern::Pattern;
use crate::runner::{Error, Usage};
use crate::source::{Advice, OtherToolchain};
pub use crate::starter::Starter;
pub use crate::symptom::Symptom;
use crate::trace::{Divergence, Untraced};
pub use crate::warning::Warning;
use crate::{Outcome, Solution, Submission, Verdict};

/// The result of checking one solution.
pub struct Report {
    /// What was checked.
    pub solution: Solution,
    /// The seed that the cases were made from.
    pub seed: u64,
    /// How the cases went.
    pub cases: Tally,
    /// How the statement's samples went.
    pub samples: Tally,
    /// The slowest time and the peak memory.
    pub usage: Usage,
    /// The verdict, with what is known about it.
    pub conclusion: Conclusion,
    /// What to know beside the verdict.
    pub warnings: Vec<Warning>,
    /// For a file that does not compile, how the toolchain differs from the judge's.
    pub toolchain: Option<OtherToolchain>,
}

/// A count of cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Those that passed.
    pub passed: usize,
    /// Those that were left without a verdict, after several runs had exceeded a limit.
    pub given_up: usize,
    /// All of them.
    pub total: usize,
}

/// What came of a check.
pub enum Conclusion {
    /// The file is not a program.
    NotCompiled(CompileError),
    /// Every case passed.
    Accepted,
    /// A case failed.
    Failed(Box<Failure>),
}

/// The first case that failed, and all that was found out from it.
#[derive(Clone)]
pub struct Failure {
    /// Its number from 1, among the cases and then the samples.
    pub number: usize,
    /// The case as it was found.
    pub original: Case,
    /// The smallest input found to fail in the same way.
    pub case: Case,
    /// That input, read.
    pub scenario: Rc<dyn Scenario>,
    /// What the program did on it.
    pub outcome: Outcome,
    /// Why shrinking ended early, if it did.
    pub cut_short: Option<CutShort>,
    /// What all the failing games have in common.
    pub pattern: Option<Pattern>,
    /// An input that passes, one small change from the counterexample.
    pub contrast: Option<Neighbour>,
    /// Whether the file is a starter that cannot pass.
    pub starter: Option<Starter>,
    /// What the program plainly does.
    pub symptom: Option<Symptom>,
    /// What is wrong with the program.
    pub diagnosis: Diagnosis,
    /// What to show of the game.
    pub moment: Option<Moment>,
    /// Where the program's own game first differs.
    pub divergence: Option<Divergence>,
    /// Edits that were seen to help.
    pub fix: Option<Fix>,
    /// Why the program's own game could not be looked for.
    pub untraced: Option<Untraced>,
}

impl Failure {
    /// A failure of which nothing is known yet.
    pub(crate) fn new(
        problem: &'static dyn Problem,
        number: usize,
        case: &Case,
        outcome: Outcome,
    ) -> Result<Self, Error> {
        Ok(Self {
            number,
            original: case.clone(),
            case: case.clone(),
            scenario: input::read_str(&case.input, Some(problem))?.scenario.into(),
            outcome,
            cut_short: None,
            pattern: None,
            contrast: None,
            starter: None,
            symptom: None,
            diagnosis: Diagnosis::NotSought,
            moment: None,
            divergence: None,
            fix: None,
            untraced: None,
        })
    }

    /// Whether some edits make the program pass.
    pub fn is_proved(&self) -> bool {
        self.fix.as_ref().is_some_and(|fix| fix.complete)
    }

    /// The lines of the person's file to look at, the likeliest first.
    pub fn suspects(&self) -> Vec<usize> {
        let mut suspects = self.fix.as_ref().map(Fix::lines).unwrap_or_default();
        if self.is_proved() {
            return suspects;
        }
        let traced = self.divergence.iter().flat_map(|divergence| &divergence.lines);
        for line in self.symptom.as_ref().and_then(Symptom::line).iter().chain(traced) {
            suspects.extend((!suspects.contains(line)).then_some(line));
        }
        suspects
    }
}

/// Why shrinking ended while there was more to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutShort {
    /// Its time ran out.
    OutOfTime,
    /// The person asked us to stop.
    Interrupted,
}

/// What is wrong with a program.
#[derive(Clone, Debug)]
pub enum Diagnosis {
    /// Known mistakes that predict every run. The first is the one that the input shows.
    Named(Vec<&'static Mistake>),
    /// No known mistake predicts every run, or several do that cannot be told apart.
    NothingFits,
    /// On the same input, it also did this.
    Flaky(Box<Outcome>),
    /// None was asked for, or the search was interrupted.
    NotSought,
}

impl Report {
    /// The report on a file that is not a program, with what the compiler said.
    pub fn not_compiled(solution: &Solution, seed: u64, total: usize, error: CompileError) -> Self {
        Self {
            solution: solution.clone(),
            seed,
            cases: Tally { total, ..Tally::default() },
            samples: Tally::default(),
            usage: Usage::default(),
            conclusion: Conclusion::NotCompiled(error),
            warnings: Vec::new(),
            toolchain: None,
        }
    }

    /// The verdict on the whole.
    pub fn verdict(&self) -> Verdict {
        match &self.conclusion {
            Conclusion::NotCompiled(_) => Verdict::CompileError,
            Conclusion::Accepted => Verdict::Accepted,
            Conclusion::Failed(failure) => failure.outcome.verdict,
        }
    }

    /// Why the file does not compile or start, if that is known.
    pub fn advice(&self) -> Option<Advice> {
        let source = self.solution.source.as_ref()?;
        match &self.conclusion {
            Conclusion::NotCompiled(error) => source.compile_advice(self.solution.problem, error),
            Conclusion::Failed(failure) if self.verdict() == Verdict::RuntimeError => {
                source.run_advice(&failure.outcome.run.stderr)
            }
            _ => None,
        }
    }

    /// What to hand in, unless that is the file as it stands, or the file does not compile.
    pub fn submission(&self) -> Option<Submission> {
        let submission = Submission::of(&self.solution)?;
        let differs = !submission.mends.is_empty() || submission.obstacle.is_some();
        (differs && self.verdict() != Verdict::CompileError).then_some(submission)
    }

    /// The failed case, if there is one.
    pub fn failure(&self) -> Option<&Failure> {
        match &self.conclusion {
            Conclusion::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}
