//! The flags that say what to make of a failure, and what they set going.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::ValueHint;
use gridtick_judge::explain::{Effort, Explanation, Progress, Stop};
use gridtick_judge::{Judgement, Program};
use gridtick_problems::cases::Case;
use gridtick_problems::{Problem, Scenario, input};

use super::{Finding, page, parse_time};
use crate::arguments::view::DisplayArgs;
use crate::screens;
use crate::{files, messages};

#[derive(clap::Args)]
#[group(id = "explaining")]
#[command(next_help_heading = "Explaining a failure")]
pub(super) struct Args {
    /// Time to spend on shrinking it
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_time)]
    shrink_time: Duration,

    /// Report it as it was found, and name no mistake
    #[arg(long, conflicts_with = "shrink_time")]
    no_shrink: bool,

    /// Open it in the viewer, at the second that matters
    #[arg(long, conflicts_with = "json")]
    watch: bool,

    /// Write the report, with a replay, as one web page
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) html: Option<PathBuf>,

    #[command(flatten)]
    pub(super) look: DisplayArgs,
}

impl Args {
    /// Before the work, so that none is wasted.
    pub(super) fn check_terminal(&self) -> Result<()> {
        if self.watch {
            screens::require_terminal("Leave out --watch, or use --html FILE")?;
        }
        Ok(())
    }

    pub(super) fn explain(
        &self,
        program: &Program,
        cases: &[Case],
        judgement: &Judgement,
    ) -> Result<Option<Explanation>> {
        let Some((index, outcome)) = judgement.failure() else { return Ok(None) };
        if self.no_shrink {
            return Ok(Some(Explanation::bare(&cases[index], outcome)));
        }
        let (start, seconds) = (Instant::now(), self.shrink_time.as_secs_f64().ceil() as u64);
        let bar = messages::progress("Shrinking", seconds);
        let on_progress = |progress| match progress {
            Progress::Ran => bar.set_position(start.elapsed().as_secs().min(seconds)),
            Progress::Shrunk(bytes) => {
                bar.set_message(format!("s, down to {bytes} bytes (Ctrl-C reports that)"));
            }
            Progress::Confirming => bar.set_message("s, confirming at the full time limit"),
            Progress::Naming => bar.set_message("s, trying the known mistakes"),
        };
        let effort = Effort { budget: self.shrink_time, on_progress: &on_progress };
        Ok(program.explain(cases, judgement, effort)?)
    }
}

/// Does what `--html` and `--watch` ask for.
pub(super) fn show(args: &super::Args, finding: Finding) -> Result<()> {
    let Args { html, watch, look, .. } = &args.explaining;
    let (Finding::Judged(judged), Some(failure)) = (&finding, finding.failure().cloned()) else {
        if let Some(path) = html {
            messages::note(format_args!("no case failed, so {} is not written", path.display()));
        }
        return Ok(());
    };
    let scenario = scenario(args.problem, &failure)?;
    if let Some(path) = html {
        files::replace(path, |out| {
            page::write(out, args, judged, &failure, &*scenario.playback())
        })?;
        messages::note(format_args!("wrote {}", path.display()));
    }
    // The viewer may be open for long, or be killed, so the program's files go first.
    drop(finding);
    if *watch && failure.stop != Stop::Interrupted {
        let playback = scenario.playback();
        let second = failure.moment.as_ref().map_or(playback.last(), |moment| moment.second);
        let title = format!("{}: {}", args.problem.info().id, failure.outcome.verdict.words());
        screens::watch(&*playback, &title, second, *look)?;
    }
    Ok(())
}

pub(super) fn scenario(
    problem: &'static dyn Problem,
    failure: &Explanation,
) -> Result<Box<dyn Scenario>> {
    let reading = input::read_str(&failure.case.input, Some(problem));
    Ok(reading.context("cannot read the failing input back")?.scenario)
}
