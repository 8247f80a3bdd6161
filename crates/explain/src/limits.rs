//! The time and memory that a solution gets.

use std::time::Duration;

use gridtick_problems::language::Allowance;
use gridtick_problems::{Language, Problem};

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
    /// Whether it runs on PyPy, which needs more memory than Python.
    pub is_pypy: bool,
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
    pub fn new(problem: &Problem, language: Option<Language>, options: LimitOptions) -> Self {
        let description = language.unwrap_or(Language::Python).description();
        let usual = if options.is_pypy { Allowance::PYPY } else { description.allowance };
        let Allowance { seconds, megabytes } =
            description.sanitized.filter(|_| options.sanitize).unwrap_or(usual);
        let time = problem.time_limit * seconds.0 + Duration::from_secs(seconds.1);
        let mut memory_mb = problem.memory_limit_mb * megabytes.0 + megabytes.1;
        if !problem.judge.has_known_limits() && !options.sanitize {
            // Twice our own generous limit would let in an array of the largest board, which the
            // judges' limits are there to keep out.
            memory_mb = memory_mb.min(problem.memory_limit_mb + MOST_EXTRA_MB);
        }
        let are_default = options.time.is_none() && options.memory_mb.is_none();
        Self {
            time: options.time.unwrap_or(time),
            memory_mb: options.memory_mb.unwrap_or(memory_mb),
            are_ours: are_default && !problem.judge.has_known_limits(),
        }
    }

    /// The memory limit in bytes.
    pub fn memory_bytes(self) -> u64 {
        self.memory_mb.saturating_mul(1 << 20)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn baekjoons_limits_and_allowances() {
        for (problem, language, is_pypy, seconds, megabytes) in [
            ("boj-10875", Language::C, false, 1, 256),
            ("boj-16919", Language::Java, false, 5, 1040),
            ("boj-3190", Language::Go, false, 3, 640),
            ("boj-3190", Language::Rust, false, 1, 144),
            ("boj-3190", Language::TypeScript, false, 5, 256),
            ("boj-3190", Language::Python, false, 5, 288),
            ("boj-3190", Language::Python, true, 5, 384),
        ] {
            let problem = gridtick_problems::find(problem).unwrap();
            let options = LimitOptions { is_pypy, ..LimitOptions::default() };
            let limits = Limits::new(problem, Some(language), options);
            assert_eq!((limits.time.as_secs(), limits.memory_mb), (seconds, megabytes));
        }
    }
}
