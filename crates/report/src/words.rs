//! The sentences of a report, which the terminal and the page share.

use std::ops::Range;
use std::time::Duration;

use gridtick_explain::Verdict;
use gridtick_explain::report::{CutShort, Diagnosis, Failure, Tally};
use gridtick_explain::runner::Exit;
use gridtick_messages::{Locale, message, phrase};
use gridtick_problems::drivers::{Difference, Location};
use gridtick_rules::Cell;

use crate::{ShowFix, View};

/// How many characters of a wrong line are quoted.
const QUOTED: usize = 24;

impl View<'_> {
    /// The verdict in words, such as "wrong answer".
    pub fn verdict(&self) -> String {
        message!(self.locale, &format!("verdict-{}", self.report.verdict().code()))
    }

    /// What follows the verdict's code.
    pub(crate) fn headline(&self) -> String {
        let (total, verdict) = (self.report.cases.total, self.verdict());
        let Some(Failure { number, original, .. }) = self.report.failure() else {
            let is_accepted = self.report.verdict() == Verdict::Accepted;
            return if is_accepted {
                message!(self.locale, "accepted", total = total)
            } else {
                verdict
            };
        };
        if *number > total {
            return message!(
                self.locale,
                "failed-sample",
                verdict = verdict,
                number = original.name
            );
        }
        // A made case's name tells a reader nothing. A class does not see the teacher's folders.
        let is_a_file = original.name.contains(['.', '/', '\\']);
        let own_name = original.name.rsplit(['/', '\\']).next().filter(|_| self.author.is_some());
        match is_a_file {
            true => message!(
                self.locale,
                "failed",
                verdict = verdict,
                name = own_name.unwrap_or(&original.name)
            ),
            false => verdict,
        }
    }

    /// How far the program has come.
    pub(crate) fn progress(&self) -> String {
        let (Tally { passed, given_up, total }, samples) = (self.report.cases, self.report.samples);
        let id =
            if samples.total == samples.given_up { "progress" } else { "progress-with-samples" };
        let progress = message!(
            self.locale,
            id,
            passed = passed,
            total = total,
            samples_passed = samples.passed,
            samples = samples.total
        );
        let stopped =
            self.report.failure().is_some_and(|it| it.cut_short == Some(CutShort::Interrupted));
        let id = if stopped { "not-run" } else { "given-up" };
        match given_up {
            0 => progress,
            _ => format!("{progress} {}", message!(self.locale, id, count = given_up)),
        }
    }

    pub(crate) fn usage(&self) -> String {
        let (most, limits) = (self.report.usage, self.report.solution.limits);
        self.about_limits(message!(
            self.locale,
            "usage",
            time = self.duration(most.time),
            time_limit = self.duration(limits.time),
            memory = most.memory_bytes.div_ceil(1 << 20),
            memory_limit = limits.memory_mb,
        ))
    }

    /// Which shapes of file the problem takes.
    pub(crate) fn shapes(&self) -> String {
        let (locale, solution) = (self.locale, &self.report.solution);
        let driver =
            solution.source.as_ref().and_then(|it| solution.problem.drivers.driver(it.language));
        let problem = solution.problem.name();
        match driver.map(|driver| driver.calls) {
            Some([call]) => message!(locale, "shapes-function", problem = problem, call = call),
            Some([new, call]) => {
                message!(locale, "shapes-class", problem = problem, constructor = new, call = call)
            }
            _ => message!(locale, "shapes-program", problem = problem),
        }
    }

    /// How the run ended. `None` where that would only repeat both outputs.
    pub(crate) fn what_happened(&self, Failure { case, outcome, .. }: &Failure) -> Option<String> {
        let (locale, limits) = (self.locale, self.report.solution.limits);
        if let Some(wrong) = &outcome.difference {
            let repeats = wrong.expected.as_deref() == Some(case.answer.trim())
                && wrong.actual.as_deref() == Some(outcome.run.output.trim());
            let in_grid = || {
                let Location::Character(line, column) = wrong.location else { return None };
                let (expected, actual) = wrong.expected.as_ref().zip(wrong.actual.as_ref())?;
                let cell = self.cell_of_answer(line - 1, column - 1)?;
                Some(message!(
                    locale,
                    "differs-in-cell",
                    cell = cell,
                    expected = expected,
                    actual = actual
                ))
            };
            return (!repeats).then(|| in_grid().unwrap_or_else(|| difference(locale, wrong)));
        }
        Some(match (outcome.verdict, outcome.run.exit) {
            (Verdict::TimeLimit, _) => {
                self.about_limits(message!(locale, "over-time", limit = self.duration(limits.time)))
            }
            (Verdict::MemoryLimit, _) => {
                self.about_limits(message!(locale, "over-memory", limit = limits.memory_mb))
            }
            (Verdict::OutputLimit, _) => message!(locale, "over-output"),
            (_, Exit::Success) => return None,
            // The usual code for an exception, which the symptom names.
            (_, Exit::Code(1)) if !outcome.run.stderr.is_empty() => return None,
            (_, Exit::Code(code)) => message!(locale, "exit-code", code = code),
            (_, Exit::Signal(signal)) => message!(locale, "exit-signal", signal = signal),
            (_, Exit::BadAccess) => message!(locale, "exit-bad-access"),
            (_, Exit::Aborted) => message!(locale, "exit-aborted"),
            (_, Exit::DivisionByZero) => message!(locale, "exit-division-by-zero"),
            (_, Exit::IllegalInstruction) => message!(locale, "exit-illegal-instruction"),
        })
    }

    /// Where the answer is the board, a place in it is named as the board's cells are.
    fn cell_of_answer(&self, row: usize, col: usize) -> Option<String> {
        let info = *self.report.failure()?.scenario.as_ref()?.playback().board_info();
        info.look.answer_layer.map(|_| info.numbering.name(Cell::new(row as i64, col as i64)))
    }

    /// Which part of a large answer is shown.
    pub(crate) fn part_of_grid(&self, rows: &Range<usize>, cols: &Range<usize>) -> String {
        let last = self.cell_of_answer(rows.end.saturating_sub(1), cols.end.saturating_sub(1));
        match self.cell_of_answer(rows.start, cols.start).zip(last) {
            Some((first, last)) => {
                message!(self.locale, "part-of-board", first = first, last = last)
            }
            None => message!(
                self.locale,
                "part-of-grid",
                first_line = rows.start + 1,
                last_line = rows.end,
                first_column = cols.start + 1,
                last_column = cols.end
            ),
        }
    }

    pub(crate) fn cut_short(&self, failure: &Failure) -> Option<String> {
        Some(match failure.cut_short? {
            CutShort::OutOfTime => message!(self.locale, "shrinking-out-of-time"),
            CutShort::Interrupted => message!(self.locale, "shrinking-interrupted"),
        })
    }

    /// The title of a mistake, a symptom or a warning.
    pub(crate) fn heading(&self, id: &str) -> String {
        self.say(&phrase!(format!("heading-{id}")))
    }

    pub(crate) fn explanation(&self, mistake: &str) -> String {
        self.say(&phrase!(format!("mistake-{mistake}")))
    }

    pub(crate) fn file_name(&self) -> &str {
        self.report.solution.source.as_ref().map_or("", |source| &source.name)
    }

    /// What to do now. The command that it speaks of follows it.
    pub(crate) fn next_step(&self, failure: &Failure) -> String {
        let has_a_cause =
            matches!(failure.diagnosis, Diagnosis::Named(_) | Diagnosis::Partly { .. })
                || failure.fix.is_some()
                || failure.starter.is_some()
                || failure.symptom.is_some()
                || failure.divergence.is_some();
        let id = match self.run_command {
            None => "next-save",
            _ if failure.fix.is_some() && self.show_fix == ShowFix::OnRequest => "next-fix",
            _ if has_a_cause => "next-change",
            _ => "next-watch",
        };
        message!(self.locale, id)
    }

    fn about_limits(&self, sentence: String) -> String {
        if self.report.solution.limits.are_ours {
            return format!("{sentence} {}", message!(self.locale, "limits-are-ours"));
        }
        sentence
    }

    fn duration(&self, time: Duration) -> String {
        match time.as_millis() {
            millis @ ..1000 => message!(self.locale, "milliseconds", count = millis),
            millis => message!(self.locale, "seconds", count = millis as f64 / 1000.0),
        }
    }
}

/// Where an output first goes wrong, and how.
pub fn difference(
    locale: Locale,
    Difference { location, expected, actual }: &Difference,
) -> String {
    if *location == Location::Checker {
        return message!(locale, "checker-refuses", words = actual.as_deref().unwrap_or_default());
    }
    let [expected, actual] = [expected, actual].map(|text| match text.as_deref() {
        Some(text) => match text.char_indices().nth(QUOTED) {
            Some((end, _)) => format!("`{}...`", &text[..end]),
            None => format!("`{text}`"),
        },
        None if matches!(location, Location::Character(..)) => message!(locale, "end-of-line"),
        None => message!(locale, "end-of-output"),
    });
    let (id, number, column) = match *location {
        Location::Line(line) => ("differs-in-line", line, 0),
        Location::Character(line, column) => ("differs-in-column", line, column),
        Location::Call(call) => ("differs-in-call", call, 0),
        Location::NotAList | Location::Checker => ("not-a-list", 0, 0),
    };
    message!(locale, id, number = number, column = column, expected = expected, actual = actual)
}
