//! Judges an edited program as a verdict is judged.

use std::collections::HashSet;
use std::time::Duration;

use gridtick_problems::cases::Case;

use super::budget::Budget;
use crate::judge::{Outcomes, confirm_heaviest, count_passed, failures, judge};
use crate::runner::{Build, Error};
use crate::tester::{self, Tester};
use crate::{Outcome, Runner, habits};

/// After this many runs over a limit, the other cases are taken to fail.
const MOST_OVER_A_LIMIT: usize = 2;
const SHORT_INPUT: usize = 2000;
/// A long input costs about this many rounds of loops for each byte.
const ROUNDS_PER_BYTE: usize = 10;
/// An edit that leaves this many failures for each that it mends is never reported by itself.
const WEAK_FACTOR: usize = 4;
const LEAST_LIMIT: Duration = Duration::from_millis(250);
const SLOWEST_FACTOR: u32 = 4;

/// A case, and how the program as edited so far does on it.
#[derive(Clone)]
pub(super) struct Standing {
    pub(super) case: Case,
    /// `None` if it was given up.
    pub(super) outcome: Option<Outcome>,
}

impl Standing {
    pub(super) fn passes(&self) -> bool {
        self.outcome.as_ref().is_some_and(|outcome| !outcome.failed())
    }
}

pub(super) enum Judged {
    /// It does not compile, mends nothing, or loses a case.
    Refuted {
        lost: Option<usize>,
    },
    /// It passes the suite, and fails this case from another seed.
    Overfitted(Case),
    Better(Outcomes),
    /// With the number of new cases that it passed too.
    Accepted(Outcomes, usize),
}

pub(super) struct Prover<'t, 'a, R> {
    pub(super) tester: &'t Tester<'a, R>,
    pub(super) budget: &'t Budget,
    pub(super) seed: u64,
}

impl<R: Runner> Prover<'_, '_, R> {
    /// `text` must pass the case `target` and, unless it `may_lose` some, each that passes in `standings`.
    pub(super) async fn judge(
        &self,
        text: &str,
        standings: &[Standing],
        target: usize,
        may_lose: bool,
    ) -> Result<Judged, Error> {
        self.budget.pay_for_build(0);
        let Ok(program) = self.tester.runner.rebuild(text, Build::Real).await? else {
            return Ok(Judged::Refuted { lost: None });
        };
        let tester = Tester::new(self.tester.solution, &program, &|_| ());
        let full = tester.solution.limits.time;
        let finished = standings
            .iter()
            .filter(|standing| standing.passes())
            .filter_map(|standing| standing.outcome.as_ref());
        let slowest = finished.map(|outcome| outcome.run.usage.time).max().unwrap_or(full);
        // An edit that needs far more time than the program did is not worth the wait.
        let limit = (slowest * SLOWEST_FACTOR).max(LEAST_LIMIT).max(full / 4).min(full);
        let budget = tester::Budget { shorter_limit: Some(limit), ..Default::default() };

        let must_pass = |at: usize| standings[at].passes() && !may_lose;
        let order: Vec<_> =
            [target].into_iter().chain((0..standings.len()).filter(|&at| at != target)).collect();
        let (mut over_a_limit, mut lost, mut mended, mut failed) = (0, None, 0, 0);
        let mut is_cut = false;
        let stop_at = |index: usize, outcome: &mut Outcome| {
            let rounds = standings[order[index]].case.input.len() * ROUNDS_PER_BYTE;
            self.budget.pay_for_run(&outcome.run, rounds.try_into().unwrap_or(u32::MAX), limit);
            over_a_limit += usize::from(outcome.run.exceeded.is_some());
            let at = order[index];
            lost = (outcome.failed() && (at == target || must_pass(at))).then_some(at);
            mended += usize::from(!outcome.failed() && !standings[at].passes());
            failed += usize::from(outcome.failed());
            // The long cases come last. Only an edit that may be reported needs them counted.
            let is_long =
                standings[at].case.input.len() > SHORT_INPUT || outcome.run.exceeded.is_some();
            is_cut = is_long && failed > WEAK_FACTOR * mended;
            lost.is_some() || over_a_limit >= MOST_OVER_A_LIMIT || is_cut
        };
        let ordered: Vec<_> = order.iter().map(|&at| &standings[at].case).collect();
        let runs = tester.run_until(&ordered, budget, stop_at).await?;
        let mut outcomes: Outcomes = vec![None; standings.len()];
        order.iter().zip(runs).for_each(|(&at, outcome)| outcomes[at] = Some(outcome));
        if lost.is_some() || tester.is_interrupted() {
            return Ok(Judged::Refuted { lost });
        }
        if is_cut {
            return Ok(Judged::Better(outcomes));
        }
        // What was given up must still not be lost.
        let unrun: Vec<_> =
            (0..standings.len()).filter(|&at| outcomes[at].is_none() && must_pass(at)).collect();
        let cases: Vec<_> = unrun.iter().map(|&at| &standings[at].case).collect();
        for (&at, outcome) in
            unrun.iter().zip(tester.run_until(&cases, budget, |_, outcome| outcome.failed()).await?)
        {
            outcomes[at] = Some(outcome);
        }
        let cases: Vec<_> = standings.iter().map(|standing| &standing.case).collect();
        // Otherwise it is no proof, and each confirmation would wait out the limit.
        if over_a_limit == 0 {
            confirm_heaviest(&tester, &cases, &mut outcomes).await?;
        }
        let is_lost =
            |&at: &usize| must_pass(at) && outcomes[at].as_ref().is_none_or(Outcome::failed);
        if let Some(lost) = (0..standings.len()).find(is_lost) {
            return Ok(Judged::Refuted { lost: Some(lost) });
        }
        if count_passed(&outcomes) < cases.len()
            || habits::try_out(&tester, &cases, &mut outcomes.clone()).await?.is_some()
        {
            return Ok(Judged::Better(outcomes));
        }

        // The first suite has shown that it keeps to the limits on the largest inputs.
        let known: HashSet<_> = cases.iter().map(|case| &case.input).collect();
        let second = tester.solution.problem.cases(self.seed.wrapping_add(1), None)?;
        let second: Vec<_> = second
            .iter()
            .filter(|case| case.input.len() <= SHORT_INPUT && !known.contains(&case.input))
            .collect();
        let again = judge(&tester, &second).await?;
        Ok(match failures(&again).next() {
            Some((at, _)) => Judged::Overfitted(second[at].clone()),
            None if count_passed(&again) < second.len() || tester.is_interrupted() => {
                Judged::Refuted { lost: None }
            }
            None => Judged::Accepted(outcomes, second.len()),
        })
    }
}
