//! Ranks the lines to look at: one backward slice from the difference, by the names that each line
//! uses, weighted by how much more a line runs in wrong steps than in right ones.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use super::code::Code;
use super::format::{Trace, Value, identifier};
use super::game::Game;
use super::track::{Outcome, Track};
use crate::report::Difference;

const MOST_LINES: usize = 4;
/// What is left of a weight, one dependence further back.
const FADE: f64 = 0.8;
const LEAST_WEIGHT: f64 = 0.1;
const MOST_SUSPICION: f64 = 3.0;
/// A test that kept a write from running comes before the writes that ran.
const WITHHELD: f64 = 1.05;

/// `span` has the steps from the last right state to the difference. The variables in `right` are seen to
/// be right then, so what they are made from is too.
pub(super) fn lines(
    games: &[Game],
    code: &Code,
    track: &Track,
    right: &[&str],
    difference: Difference,
    span: Range<usize>,
) -> Vec<usize> {
    let mut slice = Slice {
        code,
        trace: &games[0].trace,
        start: track.courses[0].seen.first().map_or(span.start, |(_, step)| *step),
        span,
        right: right.to_vec(),
        games,
        weights: BTreeMap::new(),
        queue: VecDeque::new(),
    };
    let (trace, end) = (slice.trace, slice.span.end);
    match difference {
        Difference::Cells { .. } | Difference::Number { .. } => {
            // Of the writes to many cells, those that touch the wrong one come first.
            let marks = difference.marks().into_iter().flatten().filter(|_| !track.is_one_cell());
            let has =
                |step, cell| track.held(0, step).is_some_and(|held| held.cells().contains(&cell));
            let touches =
                |&step: &usize| marks.clone().any(|cell| has(step, cell) != has(step + 1, cell));
            let culprit = slice.span.clone().rfind(touches);
            culprit.into_iter().for_each(|step| _ = slice.add_step(step, 1.0));
            let weight = if culprit.is_some() { FADE.powi(5) } else { 1.0 };
            slice.right.extend(track.reading.variables.iter().filter(|_| culprit.is_some()));
            track
                .reading
                .variables
                .iter()
                .for_each(|variable| slice.add_variable(variable, end, weight));
        }
        Difference::Stopped | Difference::WentOn => {
            let latest = |is_wanted: fn(&Code, usize) -> bool| {
                let steps = slice.span.clone().rev();
                Vec::from_iter(steps.filter(|&step| {
                    code.is_branch(trace.lines[step]) && is_wanted(code, trace.lines[step])
                }))
            };
            let mut exits = latest(|code, line| code.can_exit(line));
            if exits.is_empty() {
                exits = latest(|code, line| code.is_loop(line));
            }
            // The test that ended the game was seen to, so nothing outweighs it.
            let mut weight = if difference == Difference::Stopped { MOST_SUSPICION } else { 1.0 };
            for step in exits {
                if slice.add_step(step, weight) && difference == Difference::Stopped {
                    weight = weight.min(1.0) * FADE;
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
        slice.add_causes(step, weight.min(1.0) * FADE);
    }
    // A test may matter through names that the trace does not have.
    for &line in trace.lines[slice.span.clone()].iter().filter(|&&line| code.is_branch(line)) {
        slice.weights.entry(line).or_insert((LEAST_WEIGHT, 0));
    }
    let weighted = slice
        .weights
        .into_iter()
        .map(|(line, (weight, _))| (weight * suspicion(games, track, code.original(line)), line));
    let mut ranked = Vec::from_iter(weighted.filter(|&(_, line)| code.is_worth_quoting(line)));
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().take(MOST_LINES).map(|(_, line)| line).collect()
}

/// From 1 for a line that runs in every step, up to the most for one that runs only in and just before the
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
        let from = steps.get(right.saturating_sub(1)).copied().unwrap_or(0);
        match course.outcome {
            Outcome::Differs(step) => add(true, from..step),
            Outcome::Ends => add(true, from..game.trace.lines.len()),
            Outcome::Whole(_) | Outcome::Unknown => {}
        }
    }
    let [right, wrong] = counts.map(|[without, with]: [f64; 2]| with / (with + without).max(1.0));
    1.0 + (MOST_SUSPICION - 1.0) * (wrong - right).max(0.0)
}

struct Slice<'a> {
    code: &'a Code<'a>,
    games: &'a [Game],
    trace: &'a Trace,
    /// The step at which the game is set up.
    start: usize,
    span: Range<usize>,
    /// The variables that need no more looking into.
    right: Vec<&'a str>,
    /// Each line's weight, and the step that gave it.
    weights: BTreeMap<usize, (f64, usize)>,
    /// Steps whose causes are still to be added.
    queue: VecDeque<(usize, f64)>,
}

impl Slice<'_> {
    /// Whether this is the greatest weight that the step's line has had or, at that weight, its latest run.
    fn add_step(&mut self, step: usize, weight: f64) -> bool {
        let known = self.weights.entry(self.trace.lines[step]).or_default();
        let is_new = (weight, step) > *known && weight >= LEAST_WEIGHT;
        if is_new {
            *known = (weight, step);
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
        latest.retain(|_, (_, variable)| !self.right.contains(&variable.as_str()));
        latest.into_values().for_each(|(_, variable)| self.add_variable(variable, step, weight));
        let guard =
            code.parent(line).filter(|&parent| code.is_branch(parent) && !code.is_loop(parent));
        let guard = (0..step).rev().find(|&at| Some(trace.lines[at]) == guard);
        guard.into_iter().for_each(|at| _ = self.add_step(at, weight));
    }

    /// What gave `variable` its value before `step`, and what chose not to change it.
    fn add_variable(&mut self, variable: &str, step: usize, weight: f64) {
        let (code, trace, word) = (self.code, self.trace, identifier(variable));
        let changes = trace.changes(variable);
        let changes = &changes[..changes.partition_point(|(at, _)| *at < step)];
        if let Some(&(at, _)) = changes.last() {
            // What was read from the input, or counts a loop, is seldom at fault, but a table often is.
            let line = trace.lines[at];
            let is_input = at < self.start && !code.is_a_table(line) || code.is_loop(line);
            self.add_step(at, if is_input { weight * FADE.powi(4) } else { weight });
        }
        // So is the way that a grid is made.
        if let [(at, Value::List(rows)), _, ..] = changes
            && matches!(rows.first(), Some(Value::List(_)))
        {
            self.add_step(*at, weight * FADE);
        }
        for at in (self.span.start..step)
            .filter(|&at| code.changes(trace.lines[at], word) && !code.is_loop(trace.lines[at]))
        {
            self.add_step(at, weight);
        }
        let ran = &trace.lines[self.span.clone()];
        let idle = code.numbers().filter(|&line| code.changes(line, word) && !ran.contains(&line));
        for line in idle {
            let guard = code.guard_among(line, ran).filter(|&guard| !code.is_loop(guard));
            let at = self.span.clone().rfind(|&at| Some(trace.lines[at]) == guard);
            let never_runs =
                self.games.iter().all(|game| game.ticks(code.original(line)).is_empty());
            let weight = weight * if never_runs { MOST_SUSPICION } else { WITHHELD };
            at.into_iter().for_each(|at| _ = self.add_step(at, weight));
        }
    }
}
