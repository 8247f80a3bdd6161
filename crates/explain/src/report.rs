//! The facts that a check found. They hold no sentences, and outlive the program.

use std::sync::Arc;

use gridtick_problems::cases::Case;
use gridtick_problems::mistakes::Moment;
use gridtick_problems::{Judge, Neighbour, Problem, Scenario};

use crate::CompileError;
pub use crate::crash::{DECLARED, FREED};
pub use crate::divergence::{Difference, Divergence, Part, Sample};
pub use crate::findings::{Crash, Pattern, Starter, Symptom};
use crate::fix::Fix;
use crate::runner::{Untraced, Usage};
use crate::source::{Advice, OtherToolchain};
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
    /// That input's game, if gridtick knows the rules.
    pub scenario: Option<Arc<dyn Scenario>>,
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
        problem: &'static Problem,
        number: usize,
        case: &Case,
        outcome: Outcome,
    ) -> Self {
        Self {
            number,
            original: case.clone(),
            case: case.clone(),
            scenario: problem.scenario(&case.input).map(Arc::from),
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
        }
    }

    /// Takes back the known mistakes that stronger evidence speaks against.
    pub(crate) fn keep_mistakes(&mut self, is_kept: impl Fn(&str) -> bool) {
        let is_any_left = match &mut self.diagnosis {
            Diagnosis::Named(mistakes) => {
                mistakes.retain(|mistake| is_kept(mistake));
                !mistakes.is_empty()
            }
            Diagnosis::Partly { mistake, .. } => is_kept(mistake),
            _ => return,
        };
        if !is_any_left {
            (self.diagnosis, self.moment) = (Diagnosis::NothingFits, None);
        }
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
    Named(Vec<&'static str>),
    /// A known mistake predicts the answer to this input and to many others, but not every run.
    Partly {
        /// Its id.
        mistake: &'static str,
        /// The failures whose output it predicts.
        explained: usize,
        /// The failures that were compared.
        of: usize,
    },
    /// No known mistake predicts every run, or several do that cannot be told apart.
    NothingFits,
    /// On the same input, it also did this.
    Flaky(Box<Outcome>),
    /// None was asked for, or the search was interrupted.
    NotSought,
}

/// Something to know about a program that is accepted.
pub enum Warning {
    /// It fails a case that breaks the statement's promises, as some of the judge's own have.
    OddFood(Box<Failure>),
    /// It is TypeScript, and was run without `tsc`.
    TypesNotChecked,
}

impl Warning {
    /// Its name, which scripts read.
    pub fn id(&self) -> &'static str {
        match self {
            Self::OddFood(_) => "odd-food",
            Self::TypesNotChecked => "types-not-checked",
        }
    }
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
        let submission =
            Submission::of(&self.solution).filter(|_| self.solution.problem.judge != Judge::Own)?;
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
