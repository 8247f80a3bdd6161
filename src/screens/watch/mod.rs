//! The full-screen viewer.

mod clock;
mod view;
mod viewer;

use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use gridtick_problems::frame::Playback;

use super::require_terminal;
use super::terminal::{Screen, Wake};
use crate::arguments::locale;
use crate::arguments::view::DisplayArgs;
use crate::messages::stderr_text;
use viewer::Viewer;

/// Shows `playback` under `title`, paused at `second` or at its end if that is sooner, until the user
/// quits. The exit code is a success unless Ctrl-C or a signal ended it.
pub(crate) fn watch(
    playback: &dyn Playback,
    title: &str,
    second: u64,
    display: DisplayArgs,
) -> Result<ExitCode> {
    require_terminal(&stderr_text!("instead-of-watch"))?;
    let mut viewer = Viewer::new(playback, second, locale::of_stdout());
    let mut screen = Screen::open(display.colour())?;
    let charset = display.charset();
    loop {
        screen.draw(|buffer| view::draw(&mut viewer, title, charset, buffer))?;
        let wake = screen.wait(viewer.clock.next_change(Instant::now()))?;
        let now = Instant::now();
        viewer.clock.advance(now);
        match wake {
            Wake::Key(key) if viewer.press(key, now).is_break() => return Ok(ExitCode::SUCCESS),
            Wake::Stop(code) => return Ok(code),
            Wake::Key(_) | Wake::Deadline | Wake::Redraw => {}
        }
    }
}
