//! The `--at`, `--from` and `--to` arguments that choose seconds of a playback.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use gridtick_problems::frame::Playback;

use crate::messages;

#[derive(clap::Args, Clone, Copy, Debug, Default)]
pub(crate) struct Range {
    /// Only second T; 0 is the start
    #[arg(long, value_name = "T", conflicts_with_all = ["from", "to"])]
    #[arg(value_parser = second, allow_negative_numbers = true)]
    pub(crate) at: Option<u64>,

    /// Start at second A
    #[arg(long, value_name = "A", value_parser = second, allow_negative_numbers = true)]
    pub(crate) from: Option<u64>,

    /// Stop after second B
    #[arg(long, value_name = "B", value_parser = second, allow_negative_numbers = true)]
    pub(crate) to: Option<u64>,
}

impl Range {
    /// The seconds asked for. With neither `--at` nor `--to` they run to `default_end`.
    pub(crate) fn seconds(
        self,
        playback: &dyn Playback,
        default_end: u64,
    ) -> Result<RangeInclusive<u64>> {
        let horizon = playback.horizon();
        let from = self.at.or(self.from).unwrap_or(0);
        let to = self.at.or(self.to).unwrap_or(default_end.max(from));
        ensure!(from <= to, "--from {from} is after --to {to}");
        ensure!(from <= horizon, "there is no second {from}: the game ends at second {horizon}");
        if to > horizon {
            messages::note(format_args!("the game ends at second {horizon}, before --to {to}"));
        }
        Ok(from..=to.min(horizon))
    }
}

pub(crate) fn second(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "a second is a whole number from 0 to 10^18")
}
