//! From a solution to its report.

use anyhow::{Result, anyhow};
use gridtick_explain::{CompileError, Report, Settings, Solution, runner};
use gridtick_judge::{Error, Options, Program};

/// Builds `solution`, has `check` judge it, and makes sure that a failure is the solution's fault.
///
/// It gives the program too if there is one, and `None` if it was interrupted before a verdict.
pub(crate) fn build_and_check(
    solution: &Solution,
    options: Options,
    Settings { cases, seed, .. }: Settings,
    check: impl FnOnce(&Program) -> Result<Option<Report>, runner::Error>,
) -> Result<Option<(Report, Option<Program>)>> {
    let program = match Program::build(solution, options.clone()) {
        Ok(program) => program,
        Err(Error::Interrupted) => return Ok(None),
        Err(Error::Compile(error)) => {
            return Ok(Some((not_compiled(solution, &options, seed, cases.len(), error), None)));
        }
        Err(error) => return Err(error.into()),
    };
    let Some(report) = check(&program).map_err(|error| anyhow!(error))? else { return Ok(None) };
    match program.rule_out_own_fault(&report) {
        // An interrupt during shrinking still leaves a report.
        Ok(()) | Err(Error::Interrupted) => Ok(Some((report, Some(program)))),
        Err(error) => Err(error.into()),
    }
}

/// The report on a file that does not compile, which says if the judge's toolchain might take it.
pub(crate) fn not_compiled(
    solution: &Solution,
    options: &Options,
    seed: u64,
    total: usize,
    error: CompileError,
) -> Report {
    let toolchain = gridtick_judge::other_toolchain(solution, options);
    Report { toolchain, ..Report::not_compiled(solution, seed, total, error) }
}
