//! Chains edits, each the best that one round finds.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use gridtick_problems::cases::Case;

use super::budget::{Budget, SearchTime};
use super::code::Code;
use super::edit::{Edit, Kind, Splice};
use super::proof::{Judged, Prover, Standing};
use super::screen::{self, Sample, Samples, Screen};
use super::{Fix, Step, diff, edits, switch};
use crate::judge::Outcomes;
use crate::runner::Error;
use crate::source::Source;
use crate::tester::Tester;
use crate::{Outcome, Runner, Verdict};

/// Far above any solution of these problems.
const MOST_TOKENS: usize = 10_000;
const MOST_STEPS: usize = 4;
/// How many edits that mend only some samples are judged, until one holds.
const MOST_PROMISING: usize = 3;
/// How many variants are run before the first that survive are looked at.
const CHUNK: usize = 48;
/// A build that costs at most this is cheap enough to make for one edit, in microseconds.
const CHEAP_BUILD: u64 = 400_000;

/// Short of acceptance, an edit is reported if it mends this many cases, and this share of the failures.
const LEAST_MENDED: usize = 8;
const LEAST_PERCENT: usize = 50;
/// A trap is no coincidence, so it needs less.
const LEAST_PERCENT_OF_A_TRAP: usize = 20;

/// `cases` start with the `total` that were made from `seed`, and `outcomes` are the program's own on them.
pub(crate) async fn search(
    tester: &Tester<'_, impl Runner>,
    cases: &[&Case],
    outcomes: &Outcomes,
    (total, seed): (usize, u64),
    time: SearchTime,
) -> Result<Option<Fix>, Error> {
    let Some(original) = &tester.solution.source else { return Ok(None) };
    if original.indices().len() > MOST_TOKENS || time == SearchTime::Given(Default::default()) {
        return Ok(None);
    }
    let budget = &Budget::new(time, original.language);
    let standings = cases
        .iter()
        .zip(outcomes)
        .map(|(&case, outcome)| Standing { case: case.clone(), outcome: outcome.clone() });
    let mut search = Search {
        prover: Prover { tester, budget, seed },
        standings: standings.collect(),
        letters: letters(cases),
        refused: HashSet::new(),
    };
    let passed = |standings: &[Standing]| {
        standings[..total].iter().filter(|standing| standing.passes()).count()
    };

    let (mut source, mut history) = (original.clone(), Vec::<Vec<Splice>>::new());
    let (mut steps, mut reported, mut is_clear) = (Vec::new(), None, true);
    while steps.len() < MOST_STEPS && !search.is_over() {
        let (code, before) = (Code::new(&source), passed(&search.standings));
        let Some(Found { edit, outcomes, complete, had_new_cases }) = search.round(&code).await?
        else {
            break;
        };
        let is_lost = |(old, new): (&Standing, &Option<Outcome>)| {
            old.passes() && new.as_ref().is_none_or(Outcome::failed)
        };
        is_clear &= !search.standings.iter().zip(&outcomes).any(is_lost);
        search
            .standings
            .iter_mut()
            .zip(outcomes)
            .for_each(|(standing, outcome)| standing.outcome = outcome);
        let in_original = |tokens| {
            history
                .iter()
                .rev()
                .fold(code.bytes(tokens), |bytes, splices| diff::before(bytes, splices))
        };
        let mut marks: Vec<_> = edit
            .marks(&code)
            .into_iter()
            .map(|tokens| diff::mark(&original.text, in_original(tokens)))
            .collect();
        marks.sort_by_key(|mark| (mark.line, mark.bytes.start));
        steps.push(Step { kind: edit.kind, marks });
        history.push(edit.splices(&code));
        let (text, passed) = (edit.apply(&code), passed(&search.standings));

        let share = if edit.kind.is_a_trap() { LEAST_PERCENT_OF_A_TRAP } else { LEAST_PERCENT };
        let mended = passed.saturating_sub(before);
        let helps = mended >= LEAST_MENDED && mended * 100 >= (total - before) * share;
        is_clear &= helps;
        if complete || is_clear {
            reported = Some(Fix {
                steps: steps.clone(),
                passed,
                complete,
                had_new_cases,
                diff: diff::unified(original, &text),
            });
        }
        if complete || search.standings.iter().all(Standing::passes) {
            break;
        }
        if helps {
            budget.renew();
        }
        source = Source::new(&source.name, text.as_bytes(), source.language);
    }
    Ok(reported)
}

/// The characters of the problem that a program may have to name.
fn letters(cases: &[&Case]) -> BTreeSet<char> {
    let words =
        cases.iter().flat_map(|case| case.input.split(|c: char| !c.is_alphabetic() && c != '.'));
    words.filter(|word| !word.contains(char::is_lowercase)).flat_map(str::chars).collect()
}

struct Found {
    edit: Edit,
    outcomes: Outcomes,
    complete: bool,
    had_new_cases: bool,
}

struct Search<'t, 'a, R> {
    prover: Prover<'t, 'a, R>,
    standings: Vec<Standing>,
    letters: BTreeSet<char>,
    /// The edits that did not compile in an earlier round.
    refused: HashSet<Vec<[String; 3]>>,
}

/// An edit that does better on the samples.
struct Promising<'e> {
    edit: &'e Edit,
    mended: usize,
    /// A case can pass by luck. An edit that loses some is only ever shown in a chain that ends accepted.
    lost: usize,
    /// The standing of a case that it mends.
    target: usize,
}

/// What one round has learnt so far.
struct Round<'e> {
    code: &'e Code<'e>,
    samples: Samples,
    promising: Vec<Promising<'e>>,
    /// The best that has been judged.
    best: Option<Found>,
}

impl Round<'_> {
    fn is_complete(&self) -> bool {
        self.best.as_ref().is_some_and(|found| found.complete)
    }

    /// Whether some edit is so plainly right that the next round should start from it.
    fn has_a_sure_step(&self, only_traps: bool) -> bool {
        let failing = self.samples.failing.len();
        let is_sure = |&Promising { edit, mended, lost, .. }: &Promising| match edit.rank == 0 {
            true => mended * 100 >= failing * LEAST_PERCENT_OF_A_TRAP,
            false => !only_traps && lost == 0 && mended * 100 >= failing * LEAST_PERCENT,
        };
        self.best.is_some() && !only_traps || self.promising.iter().any(is_sure)
    }
}

impl<R: Runner> Search<'_, '_, R> {
    fn is_over(&self) -> bool {
        self.prover.budget.left() == 0 || self.prover.tester.is_interrupted()
    }

    async fn round(&mut self, code: &Code<'_>) -> Result<Option<Found>, Error> {
        let (tester, budget) = (self.prover.tester, self.prover.budget);
        let samples = Samples::choose(tester.solution, &self.standings);
        let Some(first) = samples.failing.first() else { return Ok(None) };
        let (target, is_small) = (first.index, first.is_small());
        let verdict = self.standings[target].outcome.as_ref().map(|outcome| outcome.verdict);
        if !is_small && !matches!(verdict, Some(Verdict::WrongAnswer | Verdict::RuntimeError)) {
            // It is too slow or too large, which no small edit mends.
            return Ok(None);
        }
        let failed = self.standings.iter().filter(|standing| !standing.passes());
        let wrong =
            failed.filter_map(|it| Some([&*it.case.answer, &it.outcome.as_ref()?.run.output]));
        // A built-in problem's answers have no words.
        let wrong = Vec::from_iter(wrong.filter(|_| tester.solution.problem.rules().is_none()));
        let (edits, probes) = (edits::propose(code, &self.letters, &wrong), screen::probes(code));
        let (mut shared, mut alone): (Vec<_>, Vec<_>) = edits
            .iter()
            .filter(|edit| !self.refused.contains(&edit.wording(code)))
            .partition(|edit| switch::is_switchable(code, edit));
        let is_about_size = |edit: &mut &Edit| matches!(edit.kind, Kind::TooSmall | Kind::Overflow);
        let mut sizes: Vec<_> = alone.extract_if(.., is_about_size).collect();
        sizes.sort_by_key(|edit| {
            (edit.kind == Kind::Overflow) == (verdict == Some(Verdict::RuntimeError))
        });
        let mut round = Round { code, samples, promising: Vec::new(), best: None };
        let half = budget.left() / 2;
        if !is_small {
            self.try_alone(&mut round, &mut sizes, target, half).await?;
        }
        let mut traps = alone.extract_if(.., |edit| edit.rank == 0).collect();
        self.try_alone(&mut round, &mut traps, target, half).await?;

        let mut coverage = None::<HashMap<_, _>>;
        while !shared.is_empty() && !self.is_over() && !round.is_complete() {
            let probes = if coverage.is_none() { &probes[..] } else { &[] };
            let taken: Vec<_> = shared.drain(..shared.len().min(budget.prices.batch)).collect();
            let batch = probes.iter().chain(taken.iter().copied());
            let Some(mut screen) =
                Screen::build((tester.runner, tester.solution, budget), code, batch).await?
            else {
                break;
            };
            let built: HashSet<_> = screen.variants.iter().map(|(number, _)| *number).collect();
            let refused =
                (probes.len() + 1..).zip(taken).filter(|(number, _)| !built.contains(number));
            self.refused.extend(refused.map(|(_, edit)| edit.wording(code)));
            let is_first = coverage.is_none();
            if is_first {
                screen.calibrate(&mut round.samples, &self.standings).await?;
                let Some(sample) = round.samples.failing.first() else { break };
                let coverage = coverage.insert(screen.coverage(probes.len(), sample).await?);
                screen.variants.retain(|(_, edit)| screen::is_covered(code, coverage, edit));
                shared.retain(|edit| screen::is_covered(code, coverage, edit));
                alone.retain(|edit| screen::is_covered(code, coverage, edit));
            }
            self.try_shared(&mut round, &screen, 0).await?;
            // The smallest failure may need two edits at once.
            if is_first && !round.has_a_sure_step(false) && round.samples.failing.len() > 2 {
                screen.variants.retain(|(_, edit)| edit.rank <= 1);
                let middle = round.samples.failing.len() / 2;
                self.try_shared(&mut round, &screen, middle).await?;
            }
            if is_first && budget.prices.build <= CHEAP_BUILD && !round.has_a_sure_step(false) {
                self.try_alone(&mut round, &mut alone, target, budget.left() / 2).await?;
            }
            if round.has_a_sure_step(false) || budget.left() < half && !round.promising.is_empty() {
                break;
            }
        }
        round
            .promising
            .retain(|candidate| candidate.lost == 0 || candidate.mended > 2 * candidate.lost);
        round.promising.sort_by_key(|candidate| Reverse(candidate.mended - 2 * candidate.lost));
        let best = std::mem::take(&mut round.promising).into_iter().take(MOST_PROMISING);
        for (index, Promising { edit, target, .. }) in best.enumerate() {
            if round.best.is_none() && !tester.is_interrupted() && (index == 0 || !self.is_over()) {
                self.judge(&mut round, edit, target, true).await?;
            }
        }
        if round.best.is_none() {
            sizes.retain(|_| verdict == Some(Verdict::RuntimeError) || !is_small);
            alone.retain(|edit| edit.rank <= 1 || budget.prices.build <= CHEAP_BUILD);
            self.try_alone(&mut round, &mut [sizes, alone].concat(), target, 0).await?;
        }
        Ok(round.best)
    }

    /// Runs each variant on one failing sample, and those that pass it on the rest.
    async fn try_shared<'e>(
        &mut self,
        round: &mut Round<'e>,
        screen: &Screen<'e, R>,
        sample: usize,
    ) -> Result<(), Error> {
        for chunk in screen
            .variants
            .chunk_by(|a, b| (a.1.rank == 0) == (b.1.rank == 0))
            .flat_map(|group| group.chunks(CHUNK))
        {
            let target = round.samples.failing[sample].index;
            for (number, edit) in screen.survivors(chunk, &round.samples.failing[sample]).await? {
                match screen.effect(number, &mut round.samples).await? {
                    _ if self.is_over() || round.is_complete() => return Ok(()),
                    Some([all, 0]) if all == round.samples.failing.len() => {
                        self.judge(round, edit, target, false).await?
                    }
                    // `YES` for `NO` mends some cases of any program.
                    Some([_, lost]) if lost > 0 && edit.kind == Kind::Text => {}
                    Some([mended, lost]) => {
                        round.promising.push(Promising { edit, mended, lost, target })
                    }
                    None => {}
                }
            }
            if self.is_over() || round.is_complete() || round.has_a_sure_step(true) {
                break;
            }
        }
        Ok(())
    }

    /// Builds each edit by itself, until the budget is down to `floor`.
    async fn try_alone(
        &mut self,
        round: &mut Round<'_>,
        edits: &mut Vec<&Edit>,
        target: usize,
        floor: u64,
    ) -> Result<(), Error> {
        while !edits.is_empty()
            && !self.is_over()
            && self.prover.budget.left() > floor
            && !round.is_complete()
        {
            self.judge(round, edits.remove(0), target, false).await?;
        }
        Ok(())
    }

    /// Whatever case refutes an edit becomes a sample, so that the next such edit costs no build.
    async fn judge(
        &mut self,
        round: &mut Round<'_>,
        edit: &Edit,
        target: usize,
        may_lose: bool,
    ) -> Result<(), Error> {
        let solution = self.prover.tester.solution;
        let judged =
            self.prover.judge(&edit.apply(round.code), &self.standings, target, may_lose).await?;
        let had_new_cases = matches!(judged, Judged::Accepted(_, 1..));
        let (outcomes, complete) = match judged {
            Judged::Accepted(outcomes, _) => (outcomes, true),
            Judged::Better(outcomes) => (outcomes, false),
            Judged::Overfitted(case) => {
                self.standings.push(Standing { case, outcome: None });
                return Ok(());
            }
            Judged::Refuted { lost } => {
                let lost = lost.filter(|&lost| self.standings[lost].passes());
                round
                    .samples
                    .add(lost.map(|at| Sample::new(solution, at, &self.standings[at].case)), true);
                return Ok(());
            }
        };
        let unmended = crate::judge::failures(&outcomes).map(|(at, _)| at).next();
        round
            .samples
            .add(unmended.map(|at| Sample::new(solution, at, &self.standings[at].case)), false);
        let passed = crate::judge::count_passed;
        let so_far = self.standings.iter().filter(|standing| standing.passes()).count();
        if complete
            || passed(&outcomes) > round.best.as_ref().map_or(so_far, |best| passed(&best.outcomes))
        {
            round.best = Some(Found { edit: edit.clone(), outcomes, complete, had_new_cases });
        }
        Ok(())
    }
}
