//! `gridtick grade`: judges a whole class.

mod grader;
mod imports;
mod pages;
mod steady;
mod submissions;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::ValueHint;
use gridtick_explain::Verdict;
use gridtick_judge::{Confinement, Interrupt, Protection};
use gridtick_problems::Problem;
use gridtick_report::class::{Class, Skip};

use super::check::suite::SuiteArgs;
use crate::arguments::solution::LimitArgs;
use crate::arguments::{self, locale};
use crate::messages::{self, stderr_text};
use crate::{INTERRUPTED, TROUBLE, files, streams};
use grader::Grader;
use pages::Pages;
use submissions::Submissions;

/// Judge a whole class
///
/// Takes files and folders as people hand them in, in any mix of the languages that `check` takes.
/// Each solution gets a row, and people are grouped by their mistakes. On Linux a solution is
/// confined to its own files and a scratch folder, and cannot use TCP.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The problem's name or number
    #[arg(value_parser = arguments::problem())]
    problem: &'static dyn Problem,

    /// Source files, and folders to look through
    #[arg(required = true, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,

    /// Write the table for a spreadsheet
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    csv: Option<PathBuf>,

    /// Write an index, and a report for each person
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    html: Option<PathBuf>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    suite: SuiteArgs,

    #[command(flatten)]
    limits: LimitArgs,

    /// Give the marks only, and name no mistake
    #[arg(long)]
    no_shrink: bool,

    /// How many programs run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// Let every solution read this too, if a toolchain needs it
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    allow_read: Vec<PathBuf>,

    /// Let the solutions do whatever you can
    #[arg(long, conflicts_with = "allow_read")]
    no_confine: bool,
}

const EXAMPLES: &str = "\
Examples:
  gridtick grade 3190 submissions
  gridtick grade 3190 submissions --csv marks.csv --html reports
  gridtick grade bomberman */week3/bomberman.* --seed 2718";

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        Interrupt::exit_on_signals().context("cannot catch Ctrl-C")?;
        let found = Submissions::find(self.problem, &self.paths, self.html.as_deref())?;
        let skipped = found.skipped.iter().map(|(path, why)| (path.display().to_string(), *why));
        let (mut rows, mut skipped) = (Vec::new(), Vec::from_iter(skipped));
        let (problem, seed) = (self.problem, self.suite.seed);
        if found.solutions.is_empty() {
            let class =
                Class { problem, seed, locale: locale::of_stderr(), rows: &[], skipped: &skipped };
            bail!("there is no solution to grade\n{}", class.skipped_text());
        }
        let (cases, own_cases) = self.suite.gather(problem)?;
        own_cases.warn_of_outside_limits();
        let pages = self.prepare_outputs(&found)?;

        let grader = Grader {
            args: &self,
            submissions: &found.solutions,
            cases: &cases,
            confinement: self.confinement(&found)?,
            interrupt: Interrupt::on_signals().context("cannot catch Ctrl-C")?,
            pages: pages.as_ref(),
            bar: messages::progress(stderr_text!("grade-progress"), found.solutions.len() as u64),
        };
        grader.bar.tick();
        let graded = grader.grade_all(gridtick_judge::jobs(self.jobs));
        drop(grader);
        for (row, submission) in graded.into_iter().zip(&found.solutions) {
            match row {
                Some(row) => rows.push(row),
                None => skipped.push((submission.author.file.clone(), Skip::Interrupted)),
            }
        }
        self.show(
            Class { problem, seed, locale: locale::of_files(), rows: &rows, skipped: &skipped },
            pages,
        )?;
        let unfinished = found.solutions.len() - rows.len();
        if unfinished > 0 {
            messages::note(stderr_text!("grade-interrupted", count = unfinished));
            return Ok(ExitCode::from(INTERRUPTED));
        }
        let code =
            |verdict: Option<_>| verdict.map_or(TROUBLE, |it| (it != Verdict::Accepted).into());
        Ok(ExitCode::from(rows.iter().map(|row| code(row.verdict())).max().unwrap_or(0)))
    }

    /// Before the work, so that none is wasted.
    fn prepare_outputs(&self, found: &Submissions) -> Result<Option<Pages>> {
        let helpers = found.skipped.iter().filter(|(_, why)| *why == Skip::Helper);
        let read = (found.solutions.iter().map(|it| it.path.clone()))
            .chain(helpers.map(|(path, _)| path.clone()))
            .chain(self.suite.files_read());
        self.csv.as_deref().map(|csv| files::ensure_not_an_input(csv, read)).transpose()?;
        let labels = found.solutions.iter().map(|it| it.author.label.as_str());
        let pages = self.html.as_deref().map(|folder| Pages::new(folder, labels)).transpose()?;
        self.csv.as_deref().map(files::check_writable).transpose()?;
        Ok(pages)
    }

    /// Warns of whatever the solutions will not be kept from.
    fn confinement(&self, found: &Submissions) -> Result<Option<Confinement>> {
        for path in &self.allow_read {
            path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
        }
        let protection = if self.no_confine { Protection::None } else { Protection::available() };
        let warning = match protection {
            Protection::None if self.no_confine => Some("grade-not-confined"),
            Protection::None => Some("grade-cannot-confine"),
            Protection::Files => Some("grade-files-only"),
            Protection::FilesAndTcp => None,
        };
        warning.inspect(|id| messages::warning(stderr_text!(id)));
        let private =
            (self.paths.iter().chain(&self.suite.tests).chain(&self.csv).chain(&self.html))
                .chain([&found.root])
                .cloned();
        let confine = || Confinement::new(&Vec::from_iter(private), &self.allow_read);
        Ok((protection != Protection::None).then(confine))
    }

    /// One output that fails does not cost the others.
    fn show(&self, class: Class, pages: Option<Pages>) -> Result<()> {
        let printed = if self.json {
            writeln!(streams::stdout(), "{}", class.json())
        } else {
            let size =
                io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
            let class = Class { locale: locale::of_stdout(), ..class };
            writeln!(anstream::stdout(), "{}", class.text(size.map(|(columns, _)| columns.into())))
        };
        let csv = self.csv.iter().try_for_each(|path| {
            files::replace(path, |out| Ok(class.csv(out)?))
                .map(|()| messages::note(stderr_text!("note-wrote", file = path.display())))
        });
        pages.map_or(Ok(()), |pages| pages.finish(class)).and(csv)?;
        if self.csv.is_some() || self.html.is_some() {
            messages::note_language_of_files();
        }
        match printed {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        }
    }
}
