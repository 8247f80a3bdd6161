//! Ways in which the real judge may fail a program that passes every case here.

use gridtick_problems::cases::Case;
use gridtick_problems::input;

use crate::crash::Crash;
use crate::naming::evenly_spaced;
use crate::runner::{Error, Mode};
use crate::source::Extra;
use crate::tester::{Budget, Tester};
use crate::{Outcome, Runner};

/// How many cases are played twice, and how many are run with sanitizers.
const CASES_TWICE: usize = 8;
const CASES_SANITIZED: usize = 60;
/// Large cases find nothing that these do not, and are slow with sanitizers.
const SHORT_INPUT: usize = 2000;

/// Something to know about a program that is accepted.
#[derive(Clone, Debug)]
pub enum Warning {
    /// It fails a game that it plays after another, in the same process.
    SharedState,
    /// It reads or writes outside an array.
    OutOfBounds(Crash),
    /// It fails this case, which breaks the statement's promises as the judge's own have.
    OddFood(Case),
    /// Its build was given something that the judge does not give.
    NotOnTheJudge(Extra),
}

impl Warning {
    /// Its name, which scripts read.
    pub fn id(&self) -> &'static str {
        match self {
            Self::SharedState => "shared-state",
            Self::OutOfBounds(_) => "out-of-bounds",
            Self::OddFood(_) => "odd-food",
            Self::NotOnTheJudge(Extra::Sibling(_)) => "sibling-file",
            Self::NotOnTheJudge(Extra::Import(_)) => "missing-import",
        }
    }
}

pub(crate) async fn find(
    tester: &Tester<'_, impl Runner>,
    cases: &[&Case],
) -> Result<Vec<Warning>, Error> {
    let (problem, source) = (tester.solution.problem, tester.solution.source.as_ref());
    let habits = problem.judge_habits();
    let short: Vec<_> = cases.iter().copied().filter(|it| it.input.len() <= SHORT_INPUT).collect();
    let mut warnings = Vec::new();
    if habits.shares_a_process && tester.solution.is_driven {
        let some: Vec<_> = evenly_spaced(short.clone(), CASES_TWICE).collect();
        let failure = first_failure(tester, &some, Mode::Twice).await?;
        warnings.extend(failure.map(|_| Warning::SharedState));
    }
    if source.is_some_and(|source| habits.sanitizes.contains(&source.language)) {
        let some: Vec<_> = evenly_spaced(short, CASES_SANITIZED).collect();
        let failure = first_failure(tester, &some, Mode::Sanitized).await?;
        // Our build also stops at an overflow, which the judge's lets pass.
        let is_about_memory = |stderr: &str| {
            ["AddressSanitizer", "out of bounds", "null pointer"]
                .iter()
                .any(|it| stderr.contains(it))
        };
        let failure = failure.filter(|outcome| is_about_memory(&outcome.run.stderr));
        warnings.extend(failure.map(|it| Warning::OutOfBounds(Crash::of(source, &it.run))));
    }
    for &odd in habits.odd_inputs {
        let answer = input::read_str(odd, Some(problem))?.scenario.answer();
        let case = Case { name: String::new(), input: odd.to_owned(), answer };
        if first_failure(tester, &[&case], Mode::Quick).await?.is_some() {
            warnings.push(Warning::OddFood(case));
            break;
        }
    }
    Ok(warnings)
}

/// A run that exceeds a limit is no evidence here, since these runs do more than the judge's.
async fn first_failure(
    tester: &Tester<'_, impl Runner>,
    cases: &[&Case],
    mode: Mode,
) -> Result<Option<Outcome>, Error> {
    let budget = Budget { mode: Some(mode), ..Budget::default() };
    let mut outcomes = tester.run_until(cases, budget, |_, outcome| outcome.failed()).await?;
    Ok(outcomes.pop_if(|last| last.failed() && last.run.exceeded.is_none()))
}
