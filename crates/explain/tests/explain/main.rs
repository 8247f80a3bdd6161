//! Whole checks, with a function as the program.

mod flakiness;
mod naming;
mod shrinking;
mod support;
mod verdicts;
