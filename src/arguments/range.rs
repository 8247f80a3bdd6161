//! The `--at`, `--from` and `--to` arguments that choose seconds of a playback.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use gridtick_problems::frame::Playback;

use crate::messages::{self, stderr_text};

#[derive(clap::Args, Debug)]
pub(crate) struct Range {
    /// Only these seconds, such as 5 or 1,3,5,7; 0 is the start
    #[arg(long, value_name = "T", value_delimiter = ',', conflicts_with_all = ["from", "to"])]
    #[arg(value_parser = second, allow_negative_numbers = true)]
    at: Vec<u64>,

    /// Start at second A
    #[arg(long, value_name = "A", value_parser = second, allow_negative_numbers = true)]
    pub(crate) from: Option<u64>,

    /// Stop after second B
    #[arg(long, value_name = "B", value_parser = second, allow_negative_numbers = true)]
    pub(crate) to: Option<u64>,
}

impl Range {
    /// The seconds of `--at`, if it was given: each once, in rising order.
    pub(crate) fn listed(&self, playback: &dyn Playback) -> Result<Option<Vec<u64>>> {
        let mut seconds = self.at.clone();
        seconds.sort_unstable();
        seconds.dedup();
        let Some(&last) = seconds.last() else { return Ok(None) };
        ensure_in_game(last, playback)?;
        Ok(Some(seconds))
    }

    /// The seconds of `--from` and `--to`. Without `--to` they run to `default_end`.
    pub(crate) fn span(
        &self,
        playback: &dyn Playback,
        default_end: u64,
    ) -> Result<RangeInclusive<u64>> {
        let (horizon, unit) = (playback.horizon(), playback.board_info().unit);
        let from = self.from.unwrap_or(0);
        let to = self.to.unwrap_or(default_end.max(from));
        ensure!(from <= to, stderr_text!("range-backwards", from = from, to = to));
        ensure_in_game(from, playback)?;
        if to > horizon {
            messages::note(stderr_text!("note-ends-early", unit = unit, last = horizon, to = to));
        }
        Ok(from..=to.min(horizon))
    }
}

pub(crate) fn ensure_in_game(second: u64, playback: &dyn Playback) -> Result<()> {
    let (horizon, unit) = (playback.horizon(), playback.board_info().unit);
    ensure!(
        second <= horizon,
        stderr_text!("range-past-end", unit = unit, second = second, last = horizon)
    );
    Ok(())
}

pub(crate) fn second(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| stderr_text!("bad-second"))
}
