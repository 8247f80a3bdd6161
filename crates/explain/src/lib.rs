//! Turns a program's runs into a verdict and an explanation.
//!
//! [`check`] asks a [`Runner`] for runs, and gives a [`Report`]. Nothing here touches a process, a
//! file or a thread.
//!
//! This crate is a part of the `gridtick` command and promises no stable API. The library to
//! depend on is `gridtick-rules`.

mod answer_position;
mod check;
mod compile_error;
mod contrast;
mod crash;
mod diagnose;
mod divergence;
mod failure_kind;
mod file_use;
mod findings;
pub mod fix;
mod flaky;
mod habits;
mod judge;
mod limits;
mod naming;
mod pattern;
mod prints;
pub mod report;
pub mod runner;
mod settings;
mod shrink;
mod solution;
pub mod source;
mod starter;
pub mod submission;
mod symptom;
mod tester;
pub mod trace;
mod verdict;
mod warning;

pub use answer_position::set_apart;
pub use check::{check, run};
pub use compile_error::{CompileError, CompileErrorKind};
pub use file_use::FileMisuse;
pub use limits::{LimitOptions, Limits};
pub use report::Report;
pub use runner::Runner;
pub use settings::Settings;
pub use solution::Solution;
pub use submission::Submission;
pub use tester::Progress;
pub use verdict::{Outcome, Verdict};
