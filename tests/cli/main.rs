//! The `gridtick` command, run as a user runs it. One test program keeps the link time short.

mod check;
mod classroom;
mod docs;
mod explain;
mod generate;
mod library;
mod locale;
mod overwriting;
mod reading;
mod render;
mod run;
mod screens;
mod solve;
mod streams;
mod support;
mod trace;
mod validate;
