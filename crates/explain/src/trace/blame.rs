//! Collects the lines to quote. It follows values backwards by the names that each line uses.

use std::collections::BTreeMap;
use std::ops::Range;

use super::code::Code;
use super::format::{Trace, Value, identifier};

const MOST_LINES: usize = 4;

/// A variable that a line uses, with its last change before that.
pub(super) struct Input<'a> {
    pub(super) variable: &'a str,
    pub(super) step: usize,
    pub(super) value: &'a Value,
}

pub(super) struct Blame<'a> {
    code: &'a Code<'a>,
    /// The counterexample's, which all steps refer to.
    trace: &'a Trace,
    /// The counterexample's and the others.
    traces: Vec<&'a Trace>,
    lines: Vec<usize>,
}

impl<'a> Blame<'a> {
    pub(super) fn new(code: &'a Code<'a>, traces: Vec<&'a Trace>) -> Self {
        Self { code, trace: traces[0], traces, lines: Vec::new() }
    }

    /// Adds lines that are less likely than those so far.
    pub(super) fn add(&mut self, lines: impl IntoIterator<Item = usize>) {
        for line in lines {
            if self.code.is_worth_quoting(line) && !self.lines.contains(&line) {
                self.lines.push(line);
            }
        }
    }

    pub(super) fn add_steps(&mut self, steps: impl IntoIterator<Item = usize>) {
        let trace = self.trace;
        self.add(steps.into_iter().map(|step| trace.lines[step]));
    }

    /// Adds the branch that chose to run `step`.
    pub(super) fn add_guard(&mut self, step: usize) {
        let parent = self.code.parent(self.trace.lines[step]);
        let is_loop = |line| self.code.mentions(line, "while") || self.code.mentions(line, "for");
        self.add(parent.filter(|&line| self.code.is_branch(line) && !is_loop(line)));
    }

    pub(super) fn finish(mut self) -> Vec<usize> {
        self.lines.truncate(MOST_LINES);
        self.lines
    }

    /// The branches that ran in `span`, the last first.
    pub(super) fn branches(&self, span: &Range<usize>) -> Vec<usize> {
        let mut branches = Vec::new();
        for &line in self.ran(span).iter().rev() {
            if self.code.is_branch(line) && !branches.contains(&line) {
                branches.push(line);
            }
        }
        branches
    }

    fn ran(&self, span: &Range<usize>) -> &'a [usize] {
        self.trace.lines.get(span.clone()).unwrap_or_default()
    }

    /// The last step in `span` on the first branch that was added.
    pub(super) fn likeliest_branch(&self, span: &Range<usize>) -> Option<usize> {
        let line = self.lines.iter().find(|&&line| self.code.is_branch(line))?;
        span.clone().rev().find(|&step| self.trace.lines[step] == *line)
    }

    /// The last step in `span` that uses a variable, which is taken to give the answer.
    pub(super) fn last_reader(&self, span: &Range<usize>) -> Option<usize> {
        const OUTPUT: [&str; 7] = ["print", "println", "printf", "cout", "write", "puts", "return"];
        let readers = span.clone().rev().take(100).filter(|&step| !self.sources(step).is_empty());
        let is_output =
            |step: &usize| OUTPUT.iter().any(|it| self.code.mentions(self.trace.lines[*step], it));
        readers.clone().find(is_output).or(readers.clone().next())
    }

    /// The variables that the line of `step` names, the last changed first.
    pub(super) fn sources(&self, step: usize) -> Vec<Input<'a>> {
        let mut latest: BTreeMap<&str, Input> = BTreeMap::new();
        for (variable, history) in &self.trace.variables {
            let word = identifier(variable);
            let is_named = word != "this" && self.code.mentions(self.trace.lines[step], word);
            if let Some((at, value)) = history.last_before(step).filter(|_| is_named)
                && latest.get(word).is_none_or(|other| other.step < *at)
            {
                latest.insert(word, Input { variable, step: *at, value });
            }
        }
        let mut sources: Vec<_> = latest.into_values().collect();
        sources.sort_by_key(|source| std::cmp::Reverse(source.step));
        sources
    }

    /// The sources of `step` and of its branch, then theirs, through the steps from `start` on.
    pub(super) fn slice(&self, step: usize, start: usize) -> Vec<Input<'a>> {
        let mut found = self.sources(step);
        let branch = self
            .code
            .parent(self.trace.lines[step])
            .filter(|&it| self.code.mentions(it, "if") || self.code.mentions(it, "elif"));
        let branch = (start..step).rev().find(|&at| Some(self.trace.lines[at]) == branch);
        found.extend(branch.map_or(Vec::new(), |at| self.sources(at)));
        let mut next = 0;
        while let Some(step) = found.get(next).map(|source| source.step) {
            for source in if step >= start { self.sources(step) } else { Vec::new() } {
                if found.iter().all(|it| it.variable != source.variable) {
                    found.push(source);
                }
            }
            next += 1;
        }
        found
    }

    /// The line that gave a source its value. An argument gets its value from no line of its own.
    pub(super) fn writer(&self, source: &Input) -> Option<usize> {
        let line = self.trace.lines[source.step];
        let is_named = self.code.mentions(line, identifier(source.variable));
        (is_named || self.code.mentions(line, "return")).then_some(line)
    }

    /// The first line that gives `variable` a value.
    pub(super) fn definition(&self, variable: &str) -> Option<usize> {
        let word = identifier(variable);
        let first = self.trace.changes(variable).first().map(|(step, _)| self.trace.lines[*step]);
        let declared = || self.code.numbers().find(|&line| self.code.mentions(line, word));
        first.filter(|&line| self.code.mentions(line, word)).or_else(declared)
    }

    /// The lines that change `variable` in any trace or assign to it, except its definition.
    fn writers(&self, variable: &str) -> Vec<usize> {
        let word = identifier(variable);
        let seen = self.traces.iter().flat_map(|trace| {
            trace.changes(variable).iter().skip(1).map(|(step, _)| trace.lines[*step])
        });
        let mut lines: Vec<_> =
            seen.chain(self.code.numbers().filter(|&it| self.code.assigns(it, word))).collect();
        lines.sort_unstable();
        lines.dedup();
        let definition = self.definition(variable);
        lines.retain(|&line| Some(line) != definition);
        lines
    }

    pub(super) fn is_reassigned(&self, variable: &str) -> bool {
        !self.writers(variable).is_empty()
    }

    /// The writers of `variable` that did not run in `span`, nor before it only.
    pub(super) fn other_writers(&self, variable: &str, span: &Range<usize>) -> Vec<usize> {
        let first = self.ran(span).iter().filter(|line| **line > 0).min().copied().unwrap_or(0);
        let mut lines = self.writers(variable);
        lines.retain(|line| *line > first && !self.ran(span).contains(line));
        lines
    }

    /// The branches in `span` that chose not to change `variable`.
    pub(super) fn skipped_guards(&self, variable: &str, span: &Range<usize>) -> Vec<usize> {
        let changes = self.trace.changes(variable).iter().filter(|(step, _)| span.contains(step));
        let changed: Vec<_> = changes.map(|(step, _)| self.trace.lines[*step]).collect();
        let idle = self.writers(variable).into_iter().filter(|line| !changed.contains(line));
        let mut guards: Vec<_> = idle.filter_map(|line| self.guard_that_ran(line, span)).collect();
        guards.dedup();
        guards
    }

    /// The innermost branch around `line`, or around a call of its function, that ran in `span`.
    pub(super) fn guard_that_ran(&self, line: usize, span: &Range<usize>) -> Option<usize> {
        let (code, ran) = (self.code, self.ran(span));
        let outwards = |line| {
            std::iter::successors(Some(line), |&at| code.previous_arm(at).or(code.parent(at)))
        };
        let guard =
            |line| outwards(line).find(|at| ran.contains(at)).filter(|&at| code.is_branch(at));
        guard(line).or_else(|| {
            let (header, name) =
                outwards(line).skip(1).find_map(|at| Some((at, code.function_name(at)?)))?;
            code.numbers().filter(|&at| at != header && code.mentions(at, name)).find_map(guard)
        })
    }
}
