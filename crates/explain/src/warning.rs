//! Ways in which the real judge may fail a program that is accepted here.

use gridtick_problems::cases::Case;

use crate::report::{Failure, Warning};
use crate::runner::{Error, Mode};
use crate::tester::Tester;
use crate::{Runner, Settings, trace};

pub(crate) async fn odd_input(
    tester: &Tester<'_, impl Runner>,
    settings: Settings<'_>,
) -> Result<Option<Warning>, Error> {
    let problem = tester.solution.problem;
    for &odd in problem.habits.odd_inputs {
        let Some(answer) = problem.scenario(odd).map(|scenario| scenario.answer()) else {
            continue;
        };
        let case = Case { name: String::new(), input: odd.to_owned(), answer };
        let outcome = tester.run_alone(&case, Mode::Quick).await?;
        if let Some(outcome) = outcome.filter(|it| it.failed() && it.run.exceeded.is_none()) {
            let mut failure = Failure::new(problem, 0, &case, outcome);
            if settings.shrink_time.is_some() {
                trace::look_inside(tester.solution, tester.runner, &mut failure).await;
            }
            return Ok(Some(Warning::OddFood(Box::new(failure))));
        }
    }
    Ok(None)
}
