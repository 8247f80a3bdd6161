//! The flags that say what to do with a failure.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::ValueHint;
use gridtick_explain::report::CutShort;
use gridtick_report::View;

use crate::arguments::fix::FixArgs;
use crate::arguments::locale;
use crate::arguments::solution::parse_time;
use crate::arguments::view::DisplayArgs;
use crate::messages::{self, stderr_text};
use crate::{files, screens};

#[derive(clap::Args)]
#[group(id = "explaining")]
#[command(next_help_heading = "Explaining a failure")]
pub(super) struct Args {
    /// Time to spend on shrinking it
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_time)]
    shrink_time: Duration,

    /// Report it as it was found, and look for no cause
    #[arg(long, conflicts_with = "shrink_time")]
    no_shrink: bool,

    #[command(flatten)]
    pub(super) fix: FixArgs,

    /// Open it in the viewer, at the second that matters
    #[arg(long, conflicts_with = "json")]
    watch: bool,

    /// Write the report, with a replay, as one web page
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) html: Option<PathBuf>,

    #[command(flatten)]
    pub(super) display: DisplayArgs,
}

impl Args {
    /// Before the work, so that none is wasted.
    pub(super) fn check_terminal(&self) -> Result<()> {
        if self.watch {
            screens::require_terminal(&stderr_text!("instead-of-watch-flag"))?;
        }
        Ok(())
    }

    pub(super) fn shrink_time(&self) -> Option<Duration> {
        (!self.no_shrink).then_some(self.shrink_time)
    }

    /// Does what `--html` and `--watch` ask for.
    pub(super) fn show(&self, view: View) -> Result<()> {
        if let Some(path) = &self.html {
            files::replace(path, files::Kind::PAGE, |out| {
                Ok(View { locale: locale::of_files(), ..view }.page(out)?)
            })?;
            messages::note(stderr_text!("note-wrote", file = path.display()));
            messages::note_language_of_files();
        }
        let Some(failure) = view.report.failure() else { return Ok(()) };
        if self.watch
            && failure.cut_short != Some(CutShort::Interrupted)
            && let Some(scenario) = &failure.scenario
        {
            let playback = scenario.playback();
            let second = failure.moment.as_ref().map_or(playback.last(), |moment| moment.second);
            let title = format!("{}: {}", view.report.solution.problem.id, view.verdict());
            screens::watch(&*playback, &title, second, self.display)?;
        }
        Ok(())
    }
}
