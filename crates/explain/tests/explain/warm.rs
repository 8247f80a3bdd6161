//! A runtime that is kept warm never decides a verdict.

use std::ops::ControlFlow;

use gridtick_explain::runner::{Batch, Error, Limit, Mode, Run};
use gridtick_explain::{Runner, Verdict};

use crate::support::*;

/// A program that does one thing warm and another fresh.
struct Warm(fn(&str) -> Run, fn(&str) -> Run);

impl Runner for Warm {
    async fn run(
        &self,
        batch: Batch<'_>,
        on_run: impl FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let program = |input: &str| match batch.mode {
            Mode::Quick => Run { was_warm: true, ..self.0(input) },
            _ => self.1(input),
        };
        program.run(batch, on_run).await
    }
}

fn right(input: &str) -> Run {
    prints(answer(input))
}

fn verdict(program: Warm) -> Verdict {
    check(solution("3190"), &[case("2\n0\n1\n1 D\n"), case(LARGE)], None, program).verdict()
}

#[test]
fn a_failure_counts_only_in_a_fresh_process() {
    assert_eq!(verdict(Warm(|_| crashes("IllegalStateException"), right)), Verdict::Accepted);
    assert_eq!(
        verdict(Warm(|_| crashes("IllegalStateException"), |_| prints(0))),
        Verdict::WrongAnswer
    );
}

#[test]
fn the_heaviest_cases_are_measured_in_a_fresh_process() {
    let hungry =
        |input: &str| Run { exceeded: (input == LARGE).then_some(Limit::Memory), ..right(input) };
    assert_eq!(verdict(Warm(right, hungry)), Verdict::MemoryLimit);
}
