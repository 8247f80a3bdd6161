//! Finds what all the failing games have in common, and the passing ones mostly lack.

use std::collections::HashSet;

use gridtick_problems::Candidate;
use gridtick_problems::cases::Case;
use gridtick_problems::mistakes::Situations;

use crate::findings::Pattern;
use crate::judge::Outcomes;
use crate::runner::Error;
use crate::tester::Tester;
use crate::{Runner, Verdict};

/// The share of a pattern's cases that must fail, in percent.
const LEAST_PERCENT: usize = 70;
/// A second situation must rule out this many passing cases, and half of those that the first leaves.
/// Otherwise it says little, and may be a coincidence.
const LEAST_RULED_OUT: usize = 3;
/// The failures inside a pattern, and the passes outside it, that it needs at least.
const LEAST_CASES: usize = 8;
/// The chance that failures spread at random would all fall into one of the patterns tried.
const MOST_CHANCE: f64 = 0.001;

/// With fewer failures than this, more cases are made to test a pattern.
const ENOUGH_FAILURES: usize = 20;
const ROUNDS: u64 = 2;
const MADE_PER_ROUND: usize = 400;
const RUN_PER_SIDE: usize = 16;
const SHORT_INPUT: usize = 2000;

/// A case's situations, and whether it failed.
type Observation = (Situations, bool);

impl Pattern {
    fn holds(&self, situations: &Situations) -> bool {
        self.situations.iter().all(|situation| situations.contains(situation))
    }
}

pub(crate) async fn find(
    tester: &Tester<'_, impl Runner>,
    cases: &[&Case],
    outcomes: &Outcomes,
    seed: u64,
) -> Result<Option<Pattern>, Error> {
    let problem = tester.solution.problem;
    let situations = |case: &Case| Candidate::of(problem, case).situations();
    let mut observations: Vec<Observation> = (cases.iter().zip(outcomes))
        .filter_map(|(case, outcome)| Some((situations(case), outcome.as_ref()?.failed())))
        .collect();
    // Shrinking's inputs are too alike to be counted, but a pattern must hold their failures too.
    let failed_trials = tester.trials.iter().filter(|trial| trial.outcome.failed());
    let other_failures: Vec<_> = failed_trials.map(|trial| trial.input.situations()).collect();
    let mut seen: HashSet<String> = cases.iter().map(|case| case.input.clone()).collect();
    let is_slow = outcomes.iter().flatten().any(|outcome| outcome.run.exceeded.is_some());

    for round in 1..=ROUNDS {
        let Some((guess, _)) = narrowest(&observations, &other_failures) else { return Ok(None) };
        if guess.failed >= ENOUGH_FAILURES || is_slow {
            break;
        }
        let mut made = problem.cases(seed.wrapping_add(round), Some(MADE_PER_ROUND))?;
        made.retain(|case| case.input.len() <= SHORT_INPUT && seen.insert(case.input.clone()));
        let made = made.iter().map(|case| (case, situations(case)));
        let (inside, mut outside): (Vec<_>, Vec<_>) = made.partition(|(_, it)| guess.holds(it));
        // Those that only just miss the pattern test it best.
        outside.sort_by_key(|(_, it)| !guess.situations.iter().any(|one| it.contains(one)));
        let chosen =
            [inside, outside].into_iter().flat_map(|side| side.into_iter().take(RUN_PER_SIDE));
        let (new_cases, new_situations): (Vec<_>, Vec<_>) = chosen.unzip();
        let timed_out = |_, it: &mut crate::Outcome| it.verdict == Verdict::TimeLimit;
        let mut runs = tester.run_until(&new_cases, tester.quick_budget(), timed_out).await?;
        runs.pop_if(|last| last.verdict == Verdict::TimeLimit);
        observations.extend(new_situations.into_iter().zip(runs.iter().map(|run| run.failed())));
    }
    let found = narrowest(&observations, &other_failures);
    Ok(found.filter(|(it, tried)| is_convincing(it, observations.len(), *tried)).map(|(it, _)| it))
}

/// The pattern with the fewest cases among those that hold every failure, and the number of patterns
/// that could have been chosen.
fn narrowest(
    observations: &[Observation],
    other_failures: &[Situations],
) -> Option<(Pattern, usize)> {
    let failures = || observations.iter().filter(|(_, failed)| *failed).map(|(it, _)| it);
    let mut common: Vec<_> = failures().next()?.iter().collect();
    // Of two that say as much, the one with the shorter name is the plainer.
    common.sort_by_key(|name| name.len());
    let choices = common.len();
    common.retain(|one| failures().chain(other_failures).all(|it| it.contains(*one)));
    let counted = |situations: &[&String]| {
        let pattern = Pattern {
            situations: situations.iter().copied().cloned().collect(),
            failed: failures().count(),
            of: 0,
        };
        Pattern { of: observations.iter().filter(|(it, _)| pattern.holds(it)).count(), ..pattern }
    };
    let single = common.iter().map(|&one| counted(&[one])).min_by_key(|pattern| pattern.of)?;
    let pairs = (common.iter().enumerate())
        .flat_map(|(at, &first)| common[at + 1..].iter().map(move |&second| [first, second]));
    let pair = pairs.map(|pair| counted(&pair)).min_by_key(|pattern| pattern.of);
    let needed = LEAST_RULED_OUT.max((single.of - single.failed) / 2);
    let is_better = |pair: &Pattern| single.of - pair.of >= needed;
    let best = pair.filter(is_better).unwrap_or(single);
    (best.of < observations.len()).then_some((best, choices * (choices + 1) / 2))
}

fn is_convincing(&Pattern { failed, of, .. }: &Pattern, total: usize, tried: usize) -> bool {
    let chance: f64 =
        (0..failed).map(|taken| (of - taken) as f64 / (total - taken) as f64).product();
    failed * 100 >= of * LEAST_PERCENT
        && failed.min(total - of) >= LEAST_CASES
        && chance * tried as f64 <= MOST_CHANCE
}
