//! Whole checks, with a function as the program.

mod flakiness;
mod naming;
mod patterns;
mod progress;
mod reference;
mod shrinking;
mod support;
mod symptoms;
mod verdicts;
mod warm;
