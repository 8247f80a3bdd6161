//! Ranks the lines to look at: one backward slice from the difference, by the names that each line
//! uses, weighted by how much more a line runs in wrong steps than in right ones.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use super::code::Code;
use super::format::{Trace, identifier};
use super::game::Game;
use super::track::{Outcome, Track};
use crate::report::Difference;

const MOST_LINES: usize = 4;
/// What is left of a weight, one dependence further back.
const FADE: f64 = 0.8;
const LEAST_WEIGHT: f64 = 0.1;

/// `span` has the steps from the last right state to the difference.
pub(super) fn lines(
    games: &[Game],
    code: &Code,
    track: &Track,
    difference: Difference,
    span: Range<usize>,
) -> Vec<usize> {
    let mut slice = Slice {
        code,
        trace: &games[0].trace,
        span,
        weights: BTreeMap::new(),
        queue: VecDeque::new(),
    };
    let (trace, end) = (slice.trace, slice.span.end);
    match difference {
        Difference::Cells { .. } | Difference::Number { .. } => {
            track
                .reading
                .variables
                .iter()
                .for_each(|variable| slice.add_variable(variable, end, 1.0, true));
        }
        Difference::Stopped | Difference::WentOn => {
            let exits = slice.span.clone().rev().filter(|&step| {
                code.is_branch(trace.lines[step]) && code.can_exit(trace.lines[step])
            });
            let fade = if difference == Difference::Stopped { FADE } else { 1.0 };
            let mut weight = 1.0;
            for step in exits.take(200) {
                if slice.add_step(step, weight) {
                    weight *= fade;
                }
            }
        }
        Difference::OnlyTheAnswer => {
            let last =
                slice.span.clone().rev().find(|&step| code.gives_an_answer(trace.lines[step]));
            last.into_iter().for_each(|step| _ = slice.add_step(step, 1.0));
        }
    }
    while let Some((step, weight)) = slice.queue.pop_front() {
        slice.add_causes(step, weight * FADE);
    }
    let weighted = slice
        .weights
        .into_iter()
        .map(|(line, weight)| (weight * suspicion(games, track, line), line));
    let mut ranked = Vec::from_iter(weighted.filter(|&(_, line)| code.is_worth_quoting(line)));
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().take(MOST_LINES).map(|(_, line)| line).collect()
}

/// From 1 for a line that runs in every step, up to 3 for one that runs only in and just before the
/// wrong ones.
fn suspicion(games: &[Game], track: &Track, line: usize) -> f64 {
    let mut counts = [[0.0; 2]; 2];
    for (game, course) in games.iter().zip(&track.courses) {
        let mut add = |is_wrong: bool, span: Range<usize>| {
            counts[usize::from(is_wrong)]
                [usize::from(game.ticks(line).iter().any(|step| span.contains(step)))] += 1.0;
        };
        let steps = Vec::from_iter(course.seen.iter().map(|(_, step)| *step));
        let right = steps.len().saturating_sub(if course.strays() { 1 } else { 0 });
        steps[..right].array_windows().for_each(|&[from, to]| add(false, from..to));
        let from = right.checked_sub(1).map_or(0, |before| steps[before]);
        match course.outcome {
            Outcome::Differs(step) => add(true, from..step),
            Outcome::Ends => add(true, from..game.trace.lines.len()),
            Outcome::Whole(_) | Outcome::Unknown => {}
        }
    }
    let [right, wrong] = counts.map(|[without, with]: [f64; 2]| with / (with + without).max(1.0));
    1.0 + 2.0 * (wrong - right).max(0.0)
}

struct Slice<'a> {
    code: &'a Code<'a>,
    trace: &'a Trace,
    span: Range<usize>,
    weights: BTreeMap<usize, f64>,
    /// Steps whose causes are still to be added.
    queue: VecDeque<(usize, f64)>,
}

impl Slice<'_> {
    /// Whether this is the greatest weight that the step's line has had.
    fn add_step(&mut self, step: usize, weight: f64) -> bool {
        let known = self.weights.entry(self.trace.lines[step]).or_default();
        let is_new = weight > *known && weight >= LEAST_WEIGHT;
        if is_new {
            *known = weight;
            self.queue.push_back((step, weight));
        }
        is_new
    }

    /// The values that the step's line names, and the branch that chose to run it.
    fn add_causes(&mut self, step: usize, weight: f64) {
        let (code, trace, line) = (self.code, self.trace, self.trace.lines[step]);
        let mut latest = BTreeMap::new();
        for (variable, history) in
            trace.variables.iter().filter(|(name, _)| code.mentions(line, identifier(name)))
        {
            let Some(&(at, _)) = history.last_before(step) else { continue };
            let best = latest.entry(identifier(variable)).or_insert((at, variable));
            *best = (*best).max((at, variable));
        }
        latest
            .into_values()
            .for_each(|(_, variable)| self.add_variable(variable, step, weight, false));
        let guard =
            code.parent(line).filter(|&parent| code.is_branch(parent) && !code.is_loop(parent));
        let guard = (0..step).rev().find(|&at| Some(trace.lines[at]) == guard);
        guard.into_iter().for_each(|at| _ = self.add_step(at, weight));
    }

    /// What gave `variable` its value before `step`, and the branches that chose not to change it.
    fn add_variable(&mut self, variable: &str, step: usize, weight: f64, is_the_difference: bool) {
        let (code, trace, word) = (self.code, self.trace, identifier(variable));
        let changes = &trace.changes(variable)
            [..trace.changes(variable).partition_point(|(at, _)| *at < step)];
        let recent = changes
            .iter()
            .rev()
            .take_while(|(at, _)| is_the_difference && self.span.contains(at))
            .count();
        for (at, _) in changes.iter().rev().take(recent.max(1)) {
            // What was read from the input and never changed is seldom at fault.
            self.add_step(
                *at,
                if changes.len() == 1 && *at < self.span.start {
                    weight * FADE.powi(3)
                } else {
                    weight
                },
            );
        }
        let ran = &trace.lines[self.span.clone()];
        let idle = code.numbers().filter(|&line| code.changes(line, word) && !ran.contains(&line));
        for guard in idle.filter_map(|line| code.guard_among(line, ran)) {
            let at = self.span.clone().rev().find(|&at| trace.lines[at] == guard);
            at.into_iter().for_each(|at| _ = self.add_step(at, weight * FADE));
        }
    }
}
