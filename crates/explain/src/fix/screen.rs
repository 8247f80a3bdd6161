//! Tries many edits quickly, on a few small cases. Only a proof makes one of them a finding.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::time::Duration;

use gridtick_problems::cases::Case;
use gridtick_problems::input;

use super::budget::Budget;
use super::code::{Code, Gap};
use super::edit::{Change, Edit, Kind};
use super::proof::Standing;
use super::runtime::{self, STOPPED};
use super::switch::Switched;
use crate::naming::evenly_spaced;
use crate::runner::{Batch, Build, Error, Exit, Mode, Run, Variant};
use crate::{Outcome, Runner, Solution};

const FAILING_CASES: usize = 12;
const PASSING_CASES: usize = 20;
const MOST_LOST: usize = 2;
const LUCKY_CASES: usize = 10;
const SHORT_INPUT: usize = 600;

/// A case's first fuel is this, and more for each cell in each second of its game.
const LEAST_FUEL: u64 = 300;
const FUEL_PER_CELL: u64 = 4;
/// A small case needs no more than this at first, and no case gets more than the second.
const SMALL_FUEL: u32 = 20_000;
const MOST_FUEL: u32 = 30_000_000;
/// A variant gets this many times what the program needed.
const SPARE_FUEL: u32 = 4;
/// For a program that ends on no case, and may first fill a large table.
const UNKNOWN_FUEL: u32 = 40_000;

/// For what uses no fuel, such as a library's loop.
const TIME_LIMIT: Duration = Duration::from_millis(400);
const MOST_BUILDS: usize = 10;

/// A case that variants are tried on.
pub(super) struct Sample {
    /// Its index among the standings.
    pub(super) index: usize,
    case: Case,
    fuel: u32,
    /// What the program's quickest run took. On Windows, starting it may alone use up [`TIME_LIMIT`].
    start_time: Duration,
}

/// The samples of one round. A passing one that refutes a variant moves to the front.
pub(super) struct Samples {
    pub(super) failing: Vec<Sample>,
    pub(super) passing: Vec<Sample>,
    /// Whether so few cases pass that all of them may pass by luck.
    passes_little: bool,
}

impl Sample {
    pub(super) fn new(solution: &Solution, index: usize, case: &Case) -> Self {
        let work = input::read_str(&case.input, Some(solution.problem)).map_or(0, |reading| {
            let playback = reading.scenario.playback();
            let cells = playback.board_info().rows.saturating_mul(playback.board_info().cols);
            cells.saturating_mul(playback.last().saturating_add(1)).saturating_mul(FUEL_PER_CELL)
        });
        let fuel =
            work.saturating_add(LEAST_FUEL).min(SMALL_FUEL.into()).try_into().unwrap_or(SMALL_FUEL);
        Self { index, case: case.clone(), fuel, start_time: Duration::ZERO }
    }

    pub(super) fn is_small(&self) -> bool {
        self.fuel < SMALL_FUEL
    }
}

impl Samples {
    /// Adds a case that has not been calibrated, with ample fuel.
    pub(super) fn add(&mut self, sample: Option<Sample>, passes: bool) {
        let most = self.passing.iter().chain(&self.failing).map(|sample| sample.fuel).max();
        let samples = if passes { &mut self.passing } else { &mut self.failing };
        if let Some(sample) = sample.filter(|new| samples.iter().all(|old| old.index != new.index))
        {
            let factor = if sample.is_small() { SPARE_FUEL } else { SPARE_FUEL * 64 };
            samples.push(Sample { fuel: most.unwrap_or(0).max(sample.fuel * factor), ..sample });
        }
    }

    pub(super) fn choose(solution: &Solution, standings: &[Standing]) -> Self {
        let outcomes = standings.iter().filter_map(|standing| standing.outcome.as_ref());
        let finished = outcomes.filter(|outcome| outcome.run.exceeded.is_none());
        let start_time = finished.map(|outcome| outcome.run.usage.time).min().unwrap_or_default();
        let choose = |passes: bool, count: usize| {
            let all = || {
                standings
                    .iter()
                    .enumerate()
                    .filter(move |(_, standing)| standing.passes() == passes)
            };
            let sample = |(index, standing): (usize, &Standing)| Sample {
                start_time,
                ..Sample::new(solution, index, &standing.case)
            };
            let short = all().filter(|(_, standing)| standing.case.input.len() <= SHORT_INPUT);
            let mut small: Vec<_> = short.map(sample).filter(Sample::is_small).collect();
            if small.is_empty() && !passes {
                small.extend(all().take(2).map(sample));
            }
            small.sort_by_key(|sample| (sample.case.input.len(), sample.fuel));
            evenly_spaced(small, count).collect()
        };
        let passes_little =
            standings.iter().filter(|standing| standing.passes()).count() <= LUCKY_CASES;
        Self {
            failing: choose(false, FAILING_CASES),
            passing: choose(true, PASSING_CASES),
            passes_little,
        }
    }
}

/// A built program with variants. Number 0 is the program as it is.
pub(super) struct Screen<'a, R> {
    program: R,
    solution: &'a Solution,
    budget: &'a Budget,
    /// The edits that compile, by their numbers.
    pub(super) variants: Vec<(usize, &'a Edit)>,
}

impl<'a, R: Runner> Screen<'a, R> {
    /// Leaves out the variants that the compiler refuses. `None` if that is not enough.
    pub(super) async fn build(
        (runner, solution, budget): (&R, &'a Solution, &'a Budget),
        code: &Code<'_>,
        edits: impl IntoIterator<Item = &'a Edit>,
    ) -> Result<Option<Self>, Error> {
        let mut variants: Vec<_> = (1..).zip(edits).collect();
        let name = solution.source.as_ref().map_or("", |source| &source.name);
        let (mut unexplained, mut last_place) = (0, None);
        for _ in 0..MOST_BUILDS {
            budget.pay_for_build(variants.len());
            let switched = Switched::new(code, &variants);
            let messages = match runner.rebuild(&switched.text, Build::Switched).await? {
                Ok(program) => return Ok(Some(Self { program, solution, budget, variants })),
                Err(messages) => messages,
            };
            let blamed = switched.blamed(name, &messages);
            unexplained += usize::from(blamed.is_empty());
            match unexplained {
                _ if runner.is_interrupted() || budget.left() == 0 => break,
                _ if !blamed.is_empty() => {
                    // Some compilers stop at the first error, so its like go with it. A second in the
                    // same statement may be blamed on the wrong variant, so then all of those go.
                    let place = |edit: &Edit| {
                        edit.marks(code).first().map(|mark| code.tokens[mark.start].statement)
                    };
                    let refused = variants
                        .iter()
                        .find(|(number, _)| blamed.len() == 1 && blamed.contains(number));
                    let refused = refused.map(|&(_, edit)| edit);
                    let is_second = refused.is_some_and(|edit| place(edit) == last_place);
                    last_place = refused.and_then(place);
                    let is_alike = |edit: &Edit, other: &Edit| match is_second {
                        true => place(edit) == last_place,
                        false => edit.kind == other.kind && edit.marks(code) == other.marks(code),
                    };
                    variants.retain(|(number, edit)| {
                        !blamed.contains(number)
                            && !refused.is_some_and(|refused| is_alike(edit, refused))
                    });
                }
                _ if messages.contains("too large") => variants.truncate(variants.len() / 2),
                // Such an edit can leave a function without a `return`, which is reported at its end.
                1 => variants.retain(|(_, edit)| !changes_the_flow(edit)),
                2 => variants.truncate(variants.len() / 3),
                _ => break,
            }
        }
        Ok(None)
    }

    /// Hands `on_run` each trial's outcome, in order, until it breaks.
    async fn run(
        &self,
        trials: &[(usize, &Sample)],
        mut on_run: impl FnMut(usize, Outcome) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let inputs: Vec<_> = trials.iter().map(|(_, sample)| sample.case.input.as_str()).collect();
        let variants: Vec<_> =
            trials.iter().map(|&(number, sample)| Variant { number, fuel: sample.fuel }).collect();
        let start_time =
            trials.iter().map(|(_, sample)| sample.start_time).max().unwrap_or_default();
        let batch = Batch {
            variants: &variants,
            ..Batch::new(&inputs, TIME_LIMIT + 3 * start_time, Mode::Quick)
        };
        let (mut index, mut judged) = (0, Ok(()));
        let on_run = |run: Run| {
            let sample = trials[index].1;
            let rounds = if has_stopped(&run) { sample.fuel } else { sample.fuel / SPARE_FUEL / 2 };
            self.budget.pay_for_run(&run, rounds, TIME_LIMIT);
            index += 1;
            match Outcome::new(self.solution, &sample.case, run) {
                Ok(outcome) => on_run(index - 1, outcome)?,
                Err(error) => {
                    judged = Err(error);
                    return ControlFlow::Break(());
                }
            }
            if self.budget.left() == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.program.run(batch, on_run).await.and(judged)
    }

    /// Whether each trial's outcome is `wanted`. It is false for one that was not run.
    async fn each(
        &self,
        trials: &[(usize, &Sample)],
        wanted: impl Fn(&Outcome) -> bool,
    ) -> Result<Vec<bool>, Error> {
        let mut results = vec![false; trials.len()];
        let on_run = |index: usize, outcome: Outcome| {
            results[index] = wanted(&outcome);
            ControlFlow::Continue(())
        };
        self.run(trials, on_run).await.map(|()| results)
    }

    /// Gives each sample its fuel, and drops those on which this build is not like the real one.
    pub(super) async fn calibrate(
        &self,
        samples: &mut Samples,
        standings: &[Standing],
    ) -> Result<(), Error> {
        let mut least = None::<u32>;
        let ends = |sample: &Sample| {
            standings[sample.index]
                .outcome
                .as_ref()
                .is_some_and(|outcome| outcome.run.exceeded.is_none())
        };
        for (samples, should_pass) in [(&mut samples.passing, true), (&mut samples.failing, false)]
        {
            let (mut unsettled, mut unlike): (Vec<_>, Vec<_>) =
                ((0..samples.len()).filter(|&at| ends(&samples[at])).collect(), Vec::new());
            while !unsettled.is_empty() {
                let trials: Vec<_> = unsettled.iter().map(|&at| (0, &samples[at])).collect();
                let mut needs_more = Vec::new();
                let on_run = |index: usize, outcome: Outcome| {
                    if has_stopped(&outcome.run) && trials[index].1.fuel < MOST_FUEL {
                        needs_more.push(unsettled[index]);
                    } else if outcome.failed() == should_pass || outcome.run.exceeded.is_some() {
                        unlike.push(samples[unsettled[index]].index);
                    }
                    ControlFlow::Continue(())
                };
                self.run(&trials, on_run).await?;
                needs_more.iter().for_each(|&at| samples[at].fuel *= 4);
                unsettled = needs_more;
            }
            samples.retain(|sample| !unlike.contains(&sample.index));
            least = samples
                .iter()
                .filter(|sample| ends(sample))
                .map(|sample| sample.fuel)
                .chain(least)
                .min();
        }
        let most_needed = samples.passing.iter().map(|sample| sample.fuel).min().or(least);
        for sample in samples.passing.iter_mut().chain(&mut samples.failing) {
            sample.fuel = sample.fuel.max(most_needed.unwrap_or(UNKNOWN_FUEL)) * SPARE_FUEL;
        }
        Ok(())
    }

    /// Takes the [`probes`] out of the variants, and says for each whether the run of `sample` gets there.
    pub(super) async fn coverage(
        &mut self,
        probes: usize,
        sample: &Sample,
    ) -> Result<HashMap<Gap, bool>, Error> {
        let probes: Vec<_> =
            self.variants.extract_if(.., |(number, _)| *number <= probes).collect();
        let trials: Vec<_> = probes.iter().map(|&(number, _)| (number, sample)).collect();
        let reached = self.each(&trials, |outcome| has_stopped(&outcome.run)).await?;
        let gaps =
            probes.iter().flat_map(|(_, probe)| &probe.changes).filter_map(|change| match change {
                Change::Insert(gap, _) => Some(*gap),
                Change::Replace(..) => None,
            });
        Ok(gaps.zip(reached).collect())
    }

    /// Those of `variants` that pass `sample`.
    pub(super) async fn survivors(
        &self,
        variants: &[(usize, &'a Edit)],
        sample: &Sample,
    ) -> Result<Vec<(usize, &'a Edit)>, Error> {
        let trials: Vec<_> = variants.iter().map(|&(number, _)| (number, sample)).collect();
        let passed = self.each(&trials, |outcome| !outcome.failed()).await?;
        Ok(variants
            .iter()
            .zip(passed)
            .filter_map(|(&variant, passed)| passed.then_some(variant))
            .collect())
    }

    /// How many of the failing samples a variant passes, and how many of the others it fails.
    /// `None` if that is more than a few, which may have passed by luck.
    pub(super) async fn effect(
        &self,
        number: usize,
        samples: &mut Samples,
    ) -> Result<Option<[usize; 2]>, Error> {
        let trials: Vec<_> =
            samples.passing.iter().chain(&samples.failing).map(|sample| (number, sample)).collect();
        let (passing, mut lost, mut mended) = (samples.passing.len(), Vec::new(), 0);
        let most_lost = if samples.passes_little { LUCKY_CASES } else { MOST_LOST };
        let on_run = |index: usize, outcome: Outcome| {
            mended += usize::from(index >= passing && !outcome.failed());
            lost.extend((index < passing && outcome.failed()).then_some(index));
            let is_hopeless = lost.len() > most_lost || outcome.run.exceeded.is_some();
            if is_hopeless { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.run(&trials, on_run).await?;
        lost.iter().for_each(|&lost| samples.passing[..=lost].rotate_right(1));
        // One sample then stands for fewer passing cases than failing ones.
        let counted = if samples.passes_little { lost.len().min(1) } else { lost.len() };
        Ok((lost.len() <= most_lost && mended > 0).then_some([mended, counted]))
    }
}

fn has_stopped(run: &Run) -> bool {
    run.exit == Exit::Code(STOPPED)
}

fn changes_the_flow(edit: &Edit) -> bool {
    let adds_a_jump =
        |change: &Change| matches!(change, Change::Insert(_, text) if text.starts_with("break"));
    matches!(edit.kind, Kind::Flow | Kind::ExtraStatement | Kind::MisplacedStatement)
        || edit.changes.iter().any(adds_a_jump)
}

/// A variant that stops at the start of each stretch of statements that run together.
pub(super) fn probes(code: &Code) -> Vec<Edit> {
    let mut probes = Vec::new();
    for (index, block) in
        code.blocks.iter().enumerate().filter(|(_, block)| block.is_open && block.runs)
    {
        let follows_a_branch =
            |at: usize| at == 0 || !code.statements[block.statements[at - 1]].conditions.is_empty();
        for at in (0..block.statements.len()).filter(|&at| {
            follows_a_branch(at) && code.is_loose(block.statements[at]) || at == 0 && index > 0
        }) {
            let stop = Change::Insert(
                Gap { block: index, index: at },
                runtime::stop(code.language).to_owned(),
            );
            let is_first_label =
                code.at(code.statements[block.statements[at]].tokens.start) == "case";
            probes.extend((!is_first_label).then(|| Edit {
                kind: Kind::MissingStatement,
                rank: 0,
                changes: vec![stop],
            }));
        }
    }
    probes
}

/// Whether the run that gave `coverage` may get to some part of an edit.
pub(super) fn is_covered(code: &Code, coverage: &HashMap<Gap, bool>, edit: &Edit) -> bool {
    edit.changes.iter().any(|change| {
        let mut gap = match change {
            Change::Insert(gap, _) => Some(Gap { index: gap.index.saturating_sub(1), ..*gap }),
            Change::Replace(tokens, _) => Some(code.gap(code.tokens[tokens.start].statement, 0)),
        };
        while let Some(Gap { block, index }) = gap {
            if let Some(&is_reached) =
                (0..=index).rev().find_map(|index| coverage.get(&Gap { block, index }))
            {
                return is_reached;
            }
            gap = code.blocks[block]
                .owner
                .filter(|&owner| code.is_loose(owner))
                .map(|owner| code.gap(owner, 0));
        }
        true
    })
}
