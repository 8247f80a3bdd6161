//! The full-screen viewer and game.

mod paint;
mod play;
mod terminal;
mod watch;

pub(crate) use play::{Settings, default_board, play};
pub(crate) use terminal::require_terminal;
pub(crate) use watch::watch;
