//! `gridtick grade`: judges a whole class.

mod grader;
mod imports;
mod listing;
mod pages;
mod people;
mod roles;
mod roster;
mod seating;
mod stamp;
mod steady;
mod submissions;
mod topic;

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
use gridtick_report::class::{Class, RosterColumns, Row, Skip};

use super::check::suite::SuiteArgs;
use crate::arguments::fix::FixArgs;
use crate::arguments::solution::LimitArgs;
use crate::arguments::{self, locale};
use crate::files::{self, Kind};
use crate::folder::Folder;
use crate::messages::{self, stderr_text};
use crate::{INTERRUPTED, TROUBLE, streams};
use grader::Grader;
use listing::Listing;
use pages::Pages;
use roster::Roster;
use submissions::{Submission, Submissions};

/// Judge a whole class
///
/// Takes files, folders and zips as people hand them in, in any mix of the languages that `check` takes.
/// Everybody gets a row, and people are grouped by what went wrong. On Linux a solution is
/// confined to its own files and a scratch folder, without a network. Elsewhere you are asked first.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The problem's name or number, or a folder such as ./mine
    #[arg(value_parser = arguments::problem_or_folder())]
    problem: &'static Problem,

    /// Source files, and folders or zips to look through
    #[arg(required = true, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,

    /// A CSV of the class. The marks keep its order and its columns
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    roster: Option<PathBuf>,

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
  gridtick grade 3190 download.zip --roster class.csv --csv marks.csv --html reports
  gridtick grade bomberman */week3/bomberman.* --seed 2718";

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        Interrupt::exit_on_signals().with_context(|| stderr_text!("cannot-catch"))?;
        self.html.as_deref().map(Pages::check_folder).transpose()?;
        let (problem, seed) = (self.problem, self.suite.seed);
        let roster = self.roster.as_deref().map(Roster::read).transpose()?;
        let roster_cells = roster
            .as_ref()
            .map(|roster| RosterColumns {
                headings: roster.headings.clone(),
                rows: roster.rows.clone(),
            })
            .unwrap_or_default();
        let marks = Kind::Marks(&roster_cells);
        // Its folder may be that of the pages, which is made later.
        let csv = self.csv.as_deref();
        csv.filter(|csv| csv.exists()).map(|csv| files::check_writable(csv, marks)).transpose()?;
        for path in self.paths.iter().chain(&self.allow_read) {
            path.metadata().with_context(|| stderr_text!("cannot-read", file = path.display()))?;
        }
        let is_confined = self.is_confined()?;
        let (cases, own_cases) = self.suite.gather(problem)?;
        own_cases.warn_of_outside_limits();
        // Why a solution is not judged goes into its row.
        let is_for_files = self.json || self.csv.is_some() || self.html.is_some();
        if is_for_files { locale::of_files() } else { locale::of_stdout() }.use_for_errors();
        let interrupt = Interrupt::on_signals()?;
        let ours = self.html.iter().chain(Folder::of(problem).map(|folder| &folder.path));
        let listing = Listing::read(
            &self.paths,
            &Vec::from_iter(
                ours.filter(|path| path.is_dir()).filter_map(|path| path.canonicalize().ok()),
            ),
        )?;
        let mut found = Submissions::find(problem, &listing)?;
        ensure!(!interrupt.is_raised(), gridtick_judge::Error::Interrupted);
        let mut rows = seating::seat(&mut found, roster.as_ref());
        let mut skipped = std::mem::take(&mut found.skipped);
        let class = Class {
            problem,
            seed,
            locale: locale::of_files(),
            rows: &[],
            roster: &roster_cells,
            skipped: &[],
        };
        if found.solutions.is_empty() {
            let class = Class { locale: locale::of_stderr(), skipped: &skipped, ..class };
            bail!("{}\n{}", stderr_text!("grade-no-solution-at-all"), class.skipped_text());
        }
        let labels = found.solutions.iter().map(|solution| solution.author.label.as_str());
        let pages = self.html.as_deref().map(|folder| Pages::new(folder, labels)).transpose()?;
        csv.map(|csv| files::check_writable(csv, marks)).transpose()?;

        let grader = Grader {
            args: &self,
            submissions: &found.solutions,
            cases: &cases,
            confinement: is_confined.then(|| self.confinement(&listing)),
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
        let unfinished = graded.iter().filter(|row| row.is_none()).count();
        let code = |row: &Row| {
            row.verdict().map_or(TROUBLE, |verdict| (verdict != Verdict::Accepted).into())
        };
        let code = graded.iter().flatten().map(code).max().unwrap_or(0);
        for (row, Submission { author, .. }) in graded.into_iter().zip(found.solutions) {
            skipped.extend(row.is_none().then(|| (author.file.clone(), Skip::Interrupted)));
            rows.push(row.unwrap_or_else(|| Row::unfinished(author)));
        }
        Row::arrange(&mut rows, roster.is_some());
        self.show(Class { rows: &rows, skipped: &skipped, ..class }, pages)?;
        if unfinished > 0 {
            messages::note(stderr_text!("grade-interrupted", count = unfinished));
            return Ok(ExitCode::from(INTERRUPTED));
        }
        Ok(ExitCode::from(code))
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

    fn confinement(&self, listing: &Listing) -> Confinement {
        let named = [&self.paths, &self.suite.tests].into_iter().flatten();
        let private = named
            .chain(&self.roster)
            .chain(&self.csv)
            .chain(&self.html)
            .chain([&listing.root])
            .cloned();
        let secret = Folder::of(self.problem).map(|folder| folder.path.clone());
        Confinement::new(&Vec::from_iter(private), secret.as_slice(), &self.allow_read)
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
            let keeps_rows = class.is_unfinished() && path.is_file();
            let earlier = if keeps_rows { fs::read(path)? } else { Vec::new() };
            files::replace(path, Kind::Marks(class.roster), |out| Ok(class.csv(out, &earlier)?))?;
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
