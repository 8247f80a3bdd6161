//! Grades several solutions at once, and then confirms their time-outs one at a time.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use gridtick_explain::runner::{Batch, Limit, Mode, Run};
use gridtick_explain::{Report, Runner, Settings, Solution};
use gridtick_judge::{Confinement, Interrupt, Options, Program};
use gridtick_problems::cases::Case;
use gridtick_problems::input::printable;
use gridtick_report::class::Row;
use gridtick_report::{ShowFix, View};
use indicatif::ProgressBar;

use super::Args;
use super::pages::Pages;
use super::steady::{Steady, Surroundings};
use super::submissions::Submission;
use crate::arguments::locale;
use crate::arguments::solution::read_source;
use crate::commands::check::judging::build_and_check;
use crate::commands::check::run_command::run_command;
use crate::folder::Folder;
use crate::messages::stderr_text;

/// As in `check`.
const SHRINK_TIME: Duration = Duration::from_secs(10);

pub(super) struct Grader<'a> {
    pub(super) args: &'a Args,
    pub(super) submissions: &'a [Submission],
    pub(super) cases: &'a [Case],
    pub(super) confinement: Option<Confinement>,
    pub(super) interrupt: Interrupt,
    pub(super) pages: Option<&'a Pages>,
    pub(super) bar: ProgressBar,
}

struct Graded {
    row: Row,
    /// The input on which it ran out of time while other programs were running.
    unconfirmed: Option<String>,
}

impl Grader<'_> {
    /// A row for each submission, or `None` for one that Ctrl-C left unfinished.
    pub(super) fn grade_all(&self, cores: usize) -> Vec<Option<Row>> {
        let samples = self.args.problem.samples();
        let inputs = &self.cases.iter().chain(&samples).map(|case| case.input.as_str()).collect();
        let confirm = |(index, graded): (usize, Option<Graded>)| {
            let Graded { row, unconfirmed } = graded?;
            let Some(input) = unconfirmed else { return Some(row) };
            self.bar.set_message(stderr_text!("grade-progress-alone"));
            if self.times_out(&self.submissions[index], &input).unwrap_or(false) {
                self.bar.inc(1);
                return Some(row);
            }
            let alone = Surroundings { inputs, is_alone: &|| true };
            Some(self.grade(index, 1, alone)?.row)
        };
        self.grade_at_once(cores, inputs).into_iter().enumerate().map(confirm).collect()
    }

    /// Each solution has one core, unless there are more cores than solutions.
    fn grade_at_once(&self, cores: usize, inputs: &HashSet<&str>) -> Vec<Option<Graded>> {
        let count = self.submissions.len();
        let workers = cores.min(count);
        let (next, working) = (AtomicUsize::new(0), AtomicUsize::new(workers));
        let work = || {
            let surroundings =
                Surroundings { inputs, is_alone: &|| working.load(Ordering::SeqCst) == 1 };
            let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::SeqCst));
            let done: Vec<_> = (indexes.take_while(|&index| index < count))
                .map(|index| (index, self.grade(index, cores / workers, surroundings)))
                .collect();
            working.fetch_sub(1, Ordering::SeqCst);
            done
        };
        let mut all: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> = (1..workers).map(|_| scope.spawn(work)).collect();
            let others = threads
                .into_iter()
                .flat_map(|thread| thread.join().expect("`grade` catches panics"));
            work().into_iter().chain(others).collect()
        });
        all.sort_by_key(|(index, _)| *index);
        all.into_iter().map(|(_, graded)| graded).collect()
    }

    /// Whatever goes wrong with one solution, the others still get their rows.
    fn grade(&self, index: usize, jobs: usize, surroundings: Surroundings) -> Option<Graded> {
        let is_at_fault =
            Folder::of(self.args.problem).is_some_and(|folder| folder.fault.get().is_some());
        if self.interrupt.is_raised() || is_at_fault {
            return None;
        }
        let author = &self.submissions[index].author;
        let judge = AssertUnwindSafe(|| self.judge(index, jobs, surroundings));
        let judged =
            panic::catch_unwind(judge).unwrap_or_else(|_| Err(anyhow!("gridtick crashed")));
        let graded = match judged {
            Ok(graded) => graded?,
            Err(_) if self.interrupt.is_raised() => return None,
            Err(error) => {
                let row = Row::not_judged(author.clone(), |_| format!("{error:#}"));
                Graded { row, unconfirmed: None }
            }
        };
        self.bar.inc(graded.unconfirmed.is_none().into());
        self.bar.set_message(format!("{} {}", graded.row.code(), printable(&author.label)));
        Some(graded)
    }

    fn judge(
        &self,
        index: usize,
        jobs: usize,
        surroundings: Surroundings,
    ) -> Result<Option<Graded>> {
        let submission = &self.submissions[index];
        let (solution, options) = self.prepare(submission, jobs)?;
        let settings = Settings {
            shrink_time: (!self.args.no_shrink).then_some(SHRINK_TIME),
            search_time: self.args.fix.search_time(),
            ..self.args.suite.settings(self.cases)
        };
        let mut unconfirmed = None;
        let checked = build_and_check(&solution, options, settings, |program| {
            let steady = Steady::new(program, solution.limits.time, surroundings);
            let report = gridtick_explain::check(program.solution(), &steady, settings);
            let report = pollster::block_on(report);
            let time_out = steady.time_out.into_inner().filter(|time_out| !time_out.was_alone);
            unconfirmed = time_out.map(|time_out| time_out.input.to_owned());
            report
        })?;
        // After Ctrl-C a report lacks cases, so its marks would be too low.
        let Some((report, _)) = checked.filter(|_| !self.interrupt.is_raised()) else {
            return Ok(None);
        };
        Ok(Some(Graded { row: self.show(index, &report), unconfirmed }))
    }

    fn times_out(&self, submission: &Submission, input: &str) -> Result<bool> {
        if self.interrupt.is_raised() {
            return Ok(false);
        }
        let (solution, options) = self.prepare(submission, 1)?;
        let (program, time_limit) = (Program::build(&solution, options)?, solution.limits.time);
        let inputs = [input];
        let batch = Batch::new(&inputs, time_limit, Mode::Fresh);
        let mut exceeded = None;
        let on_run = |run: Run| {
            exceeded = run.exceeded;
            ControlFlow::Continue(())
        };
        pollster::block_on(program.run(batch, on_run)).map_err(|error| anyhow!(error))?;
        Ok(exceeded == Some(Limit::Time))
    }

    fn prepare(&self, submission: &Submission, jobs: usize) -> Result<(Solution, Options)> {
        let mut source = read_source(&submission.path, submission.language)?;
        // A page shows the person their own paths, and none of the teacher's.
        source.name.clone_from(&submission.own_name);
        let options = Options {
            jobs: NonZeroUsize::new(jobs),
            interrupt: self.interrupt.clone(),
            confinement: self
                .confinement
                .as_ref()
                .map(|confinement| confinement.with_own(&submission.own)),
            ..Options::default()
        };
        Ok((self.args.limits.solution(self.args.problem, Some(source), false, None), options))
    }

    /// Writes the page now, so that no report stays in memory.
    fn show(&self, index: usize, report: &Report) -> Row {
        let Submission { own_name, author, .. } = &self.submissions[index];
        let (file, flags) = (Some(own_name.as_ref()), self.args.limits.flags());
        let command = // The class does not have a teacher's own problem.
            report.failure().filter(|_| self.args.problem.rules().is_some()).and_then(|failure| {
            run_command(self.args.problem, file, &[], flags, &failure.case, None)
        });
        let (locale, charset) = (locale::of_files(), Default::default());
        let view = View {
            charset,
            author: Some(&author.name),
            show_fix: self.args.fix.shown_or(ShowFix::Never),
            run_command: command.as_deref(),
            ..View::new(report, locale)
        };
        let mut row = Row::judged(author.clone(), view);
        row.page = self.pages.and_then(|pages| pages.write(index, view));
        row
    }
}
