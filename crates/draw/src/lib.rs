//! Draws frames as text, SVG, PNG, GIF or HTML. It reads frames only, and knows no game's rules.
//!
//! This crate is a part of the `gridtick` command and promises no stable API. The library to
//! depend on is `gridtick-rules`.

pub mod picture;
pub mod text;
pub mod words;
