//! `gridtick grade`: judges a whole class.

mod grader;
mod imports;
mod pages;
mod steady;
mod submissions;

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueHint;
use gridtick_explain::Verdict;
use gridtick_judge::{Confinement, Interrupt};
use gridtick_problems::Problem;
use gridtick_report::class::{Class, Skip};

use super::check::suite::SuiteArgs;
use crate::arguments::fix::FixArgs;
use crate::arguments::solution::LimitArgs;
use crate::arguments::{self, locale};
use crate::files::{self, Kind};
use crate::folder::Folder;
use crate::messages::{self, stderr_text};
use crate::{INTERRUPTED, TROUBLE, streams};
use grader::Grader;
use pages::Pages;
use submissions::Submissions;

/// Judge a whole class
///
/// Takes files and folders as people hand them in, in any mix of the languages that `check` takes.
/// Each solution gets a row, and people are grouped by their mistakes. On Linux a solution is
/// confined to its own files and a scratch folder, without a network. Elsewhere you are asked first.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The problem's name or number, or a folder such as ./mine
    #[arg(value_parser = arguments::problem_or_folder())]
    problem: &'static Problem,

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

    #[command(flatten)]
    fix: FixArgs,

    /// How many programs run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// Let every solution read this too, if a toolchain needs it
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    allow_read: Vec<PathBuf>,

    /// Let the solutions do whatever you can
    #[arg(long, alias = "no-confine", conflicts_with = "allow_read")]
    unconfined: bool,
}

const EXAMPLES: &str = "\
Examples:
  gridtick grade 3190 submissions
  gridtick grade 3190 submissions --csv marks.csv --html reports
  gridtick grade bomberman */week3/bomberman.* --seed 2718";

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        Interrupt::exit_on_signals().context("cannot catch Ctrl-C")?;
        self.html.as_deref().map(Pages::check_folder).transpose()?;
        // Its folder may be that of the pages, which is made later.
        let csv = self.csv.as_deref();
        csv.filter(|csv| csv.exists())
            .map(|csv| files::check_writable(csv, Kind::Marks))
            .transpose()?;
        let found = Submissions::find(self.problem, &self.paths, self.html.as_deref())?;
        let skipped = found.skipped.iter().map(|(path, why)| (path.display().to_string(), *why));
        let (mut rows, mut skipped) = (Vec::new(), Vec::from_iter(skipped));
        let (problem, seed) = (self.problem, self.suite.seed);
        if found.solutions.is_empty() {
            let class = Class {
                problem,
                seed,
                locale: locale::of_stderr(),
                rows: &[],
                unfinished: &[],
                skipped: &skipped,
            };
            bail!("there is no solution to grade\n{}", class.skipped_text());
        }
        let (cases, own_cases) = self.suite.gather(problem)?;
        own_cases.warn_of_outside_limits();
        let is_confined = self.is_confined()?;
        let interrupt = Interrupt::on_signals().context("cannot catch Ctrl-C")?;
        let labels = found.solutions.iter().map(|solution| solution.author.label.as_str());
        let pages = self.html.as_deref().map(|folder| Pages::new(folder, labels)).transpose()?;
        csv.map(|csv| files::check_writable(csv, Kind::Marks)).transpose()?;

        let grader = Grader {
            args: &self,
            submissions: &found.solutions,
            cases: &cases,
            confinement: is_confined.then(|| self.confinement(&found)).transpose()?,
            interrupt,
            pages: pages.as_ref(),
            bar: messages::progress(stderr_text!("grade-progress"), found.solutions.len() as u64),
        };
        grader.bar.tick();
        let graded = grader.grade_all(gridtick_judge::jobs(self.jobs));
        drop(grader);
        // Its words may quote the reference, so they go to no page.
        if let Some(fault) = Folder::of(problem).and_then(|folder| folder.fault.get()) {
            bail!("{fault}");
        }
        let mut unfinished = Vec::new();
        for (row, submission) in graded.into_iter().zip(&found.solutions) {
            match row {
                Some(row) => rows.push(row),
                None => unfinished.push(submission.author.clone()),
            }
        }
        skipped.extend(unfinished.iter().map(|author| (author.file.clone(), Skip::Interrupted)));
        let (rows, unfinished, skipped) = (&rows, &unfinished, &skipped);
        self.show(
            Class { problem, seed, locale: locale::of_files(), rows, unfinished, skipped },
            pages,
        )?;
        if !unfinished.is_empty() {
            messages::note(stderr_text!("grade-interrupted", count = unfinished.len()));
            return Ok(ExitCode::from(INTERRUPTED));
        }
        let code = |verdict: Option<_>| {
            verdict.map_or(TROUBLE, |verdict| (verdict != Verdict::Accepted).into())
        };
        Ok(ExitCode::from(rows.iter().map(|row| code(row.verdict())).max().unwrap_or(0)))
    }

    /// Fails if the solutions cannot be confined, and the person does not agree to that.
    fn is_confined(&self) -> Result<bool> {
        if self.unconfined {
            messages::warning(stderr_text!("grade-not-confined"));
            return Ok(false);
        }
        if gridtick_judge::can_confine() {
            return Ok(true);
        }
        messages::warning(stderr_text!("grade-cannot-confine"));
        let mut answer = String::new();
        if io::stdin().is_terminal() && io::stderr().is_terminal() {
            eprint!("{} ", stderr_text!("grade-ask-unconfined"));
            io::stdin().read_line(&mut answer)?;
        }
        let agrees = matches!(answer.trim().to_lowercase().as_str(), "y" | "yes");
        ensure!(agrees, stderr_text!("grade-not-run"));
        Ok(false)
    }

    fn confinement(&self, found: &Submissions) -> Result<Confinement> {
        for path in &self.allow_read {
            path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
        }
        let private =
            (self.paths.iter().chain(&self.suite.tests).chain(&self.csv).chain(&self.html))
                .chain([&found.root])
                .cloned();
        let secret = Folder::of(self.problem).map(|folder| folder.path.clone());
        Ok(Confinement::new(&Vec::from_iter(private), secret.as_slice(), &self.allow_read))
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
            let keeps_rows = !class.unfinished.is_empty() && path.is_file();
            let earlier = if keeps_rows { fs::read(path)? } else { Vec::new() };
            files::replace(path, Kind::Marks, |out| Ok(class.csv(out, &earlier)?))?;
            let id = if keeps_rows { "grade-earlier-marks" } else { "note-wrote" };
            messages::note(stderr_text!(id, file = path.display()));
            anyhow::Ok(())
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
