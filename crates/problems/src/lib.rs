//! Everything gridtick knows about each problem, behind one seam: [`Problem`].
//!
//! This crate is a part of the `gridtick` command and promises no stable API. The library to
//! depend on is `gridtick-rules`.

mod candidate;
pub mod cases;
pub mod catalog;
pub mod drivers;
pub mod format;
pub mod frame;
pub mod input;
mod judge;
pub mod language;
pub mod lesson;
pub mod mistakes;
pub mod naming;
mod problem;
pub mod simulation;
pub mod snake;
mod unformatted;

pub use candidate::{Candidate, Neighbour};
pub use catalog::{UnknownProblem, all, find};
pub use judge::Judge;
pub use language::Language;
pub use problem::{JudgeHabits, Oracle, OracleError, Problem, Reference, Rules, Scenario};
