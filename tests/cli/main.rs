//! The `gridtick` command, run as a user runs it. One test program keeps the link time short.
//!
//! The tests that need a Unix shell, signals or links are left out on Windows, where `.ci/smoke.py`
//! covers those commands.
#![cfg_attr(windows, allow(dead_code))]

#[cfg(unix)]
mod check;
mod classroom;
mod docs;
#[cfg(unix)]
mod explain;
mod generate;
mod grade;
mod library;
#[cfg(unix)]
mod locale;
// For the one test that opens a screen directly.
#[cfg(unix)]
#[allow(dead_code)]
#[path = "../../src/os/unix.rs"]
mod os;
#[cfg(unix)]
mod overwriting;
mod reading;
mod render;
#[cfg(unix)]
mod run;
#[cfg(unix)]
mod screens;
mod solve;
#[cfg(unix)]
mod streams;
mod support;
mod trace;
mod validate;
