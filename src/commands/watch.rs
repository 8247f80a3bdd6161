//! `gridtick watch`.

use std::process::ExitCode;

use anyhow::Result;

use crate::arguments::input::Input;
use crate::arguments::range;
use crate::arguments::view::DisplayArgs;
use crate::screens;

/// Step through a game on a full screen, forwards and backwards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,

    /// Open at second T instead of the start
    #[arg(long, value_name = "T", value_parser = range::second, allow_negative_numbers = true)]
    at: Option<u64>,

    #[command(flatten)]
    display: DisplayArgs,
}

const EXAMPLES: &str = "\
The keys are shown on the screen; q quits.

Examples:
  gridtick watch input.txt
  gridtick watch input.txt --at 40
  echo 3 1 2 L | gridtick watch";

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let loaded = self.input.load()?;
        let playback = loaded.scenario.playback();
        let second = self.at.unwrap_or(0);
        range::ensure_in_game(second, &*playback)?;
        let title = format!("{}: {}", loaded.problem.id, loaded.name);
        screens::watch(&*playback, &title, second, self.display)
    }
}
