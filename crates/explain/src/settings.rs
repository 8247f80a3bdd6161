//! What a check is asked to do.

use std::time::Duration;

use gridtick_problems::cases::Case;

use crate::fix::SearchTime;
use crate::{Progress, Report};

/// What to check a solution on, and for how long.
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    /// The cases, in order.
    pub cases: &'a [Case],
    /// Whether to run nothing else: no samples, and none of the judge's odd inputs.
    pub only_these: bool,
    /// The seed that they were made from.
    pub seed: u64,
    /// The time that shrinking may take. Without one, a failure is reported as it was found.
    pub shrink_time: Option<Duration>,
    /// How long to look for an edit that mends it, once it is shrunk.
    pub search_time: SearchTime,
    /// Called with the report so far: when a case has failed, and again when that is shrunk.
    pub on_failure: &'a dyn Fn(&Report),
    /// Called at each step.
    pub on_progress: &'a dyn Fn(Progress),
}

impl<'a> Settings<'a> {
    /// For a verdict on `cases` and the samples, with no shrinking and nothing shown on the way.
    pub fn new(cases: &'a [Case], seed: u64) -> Self {
        let (search_time, on_failure, on_progress) = (SearchTime::Usual, &|_: &Report| (), &|_| ());
        Self {
            cases,
            only_these: false,
            seed,
            shrink_time: None,
            search_time,
            on_failure,
            on_progress,
        }
    }
}
