//! LeetCode 353: a snake steered move by move.

mod cases;
mod drivers;
mod format;
mod game;
mod lesson;
mod mistakes;
mod playing;
mod punctuation;

use std::time::Duration;

pub use game::Game;

use crate::snake::playing::Playable;
use crate::{Info, Problem};

pub(crate) const PROBLEMS: &[&dyn Problem] = &[&Leetcode353];

struct Leetcode353;

impl Problem for Leetcode353 {
    fn info(&self) -> &Info {
        const INFO: Info = Info {
            id: "leetcode-353",
            title: "A snake steered move by move",
            time_limit: Duration::from_secs(2),
            memory_limit_mb: 512,
            limits_are_the_judges: false,
        };
        &INFO
    }

    fn playable(&self) -> Option<&dyn Playable> {
        Some(self)
    }
}
