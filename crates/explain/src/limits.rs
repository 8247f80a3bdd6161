//! The time and memory that a solution gets.

use std::time::Duration;

use gridtick_problems::language::Allowance;
use gridtick_problems::{Info, Language};

/// The most that a slow runtime gets on top of a memory limit that is ours.
const MOST_EXTRA_MB: u64 = 128;

/// What the person asked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct LimitOptions {
    /// Replaces the problem's time limit and the language's extra.
    pub time: Option<Duration>,
    /// The same for memory.
    pub memory_mb: Option<u64>,
    /// Whether the program is built with run-time checks, which need more of both.
    pub sanitize: bool,
}

/// What one case may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Elapsed time, less the time spent waiting for a free core.
    pub time: Duration,
    /// Resident memory, in MB of 2^20 bytes.
    pub memory_mb: u64,
    /// Whether they are neither the judge's nor the person's.
    pub are_ours: bool,
}

impl Limits {
    /// The problem's limits with the language's extra, unless the person set their own. A command
    /// could be in any language, so it gets what Python does.
    pub fn new(info: &Info, language: Option<Language>, options: LimitOptions) -> Self {
        let description = language.unwrap_or(Language::Python).description();
        let Allowance { seconds, megabytes } =
            description.sanitized.filter(|_| options.sanitize).unwrap_or(description.allowance);
        let time = info.time_limit * seconds.0 + Duration::from_secs(seconds.1);
        let mut memory_mb = info.memory_limit_mb * megabytes.0 + megabytes.1;
        if !info.limits_are_the_judges && !options.sanitize {
            // Twice our own generous limit would let in an array of the largest board, which the
            // judges' limits are there to keep out.
            memory_mb = memory_mb.min(info.memory_limit_mb + MOST_EXTRA_MB);
        }
        let are_default = options.time.is_none() && options.memory_mb.is_none();
        Self {
            time: options.time.unwrap_or(time),
            memory_mb: options.memory_mb.unwrap_or(memory_mb),
            are_ours: are_default && !info.limits_are_the_judges,
        }
    }

    /// The memory limit in bytes.
    pub fn memory_bytes(self) -> u64 {
        self.memory_mb.saturating_mul(1 << 20)
    }
}
