//! Compares `Snake`, `Timetable` and `Replay` with a plain model.

mod leaping;
mod model;
mod printing;
mod random;
mod searching;
mod stepping;

use gridtick_rules::snake::TailRule;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

const RULES: [TailRule; 3] = [TailRule::TailFirst, TailRule::HeadFirst, TailRule::NeverMoves];
