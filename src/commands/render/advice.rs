//! The flags that fix a picture which is too long, too large or too heavy.

use anyhow::anyhow;
use gridtick_draw::picture::{
    FrameSelection, PictureError, PictureFormat, PictureOptions, Seconds,
};
use gridtick_problems::frame::Playback;

use crate::messages::stderr_text;

const MEGABYTE: u64 = 1_000_000;

/// What was asked for.
pub(super) struct Advisor<'a> {
    pub(super) playback: &'a dyn Playback,
    pub(super) format: PictureFormat,
    pub(super) options: &'a PictureOptions,
    pub(super) events: bool,
}

impl Advisor<'_> {
    /// Adds the flags that would fix `error`.
    pub(super) fn explain(&self, error: PictureError) -> anyhow::Error {
        let advice = match error {
            PictureError::TooLong { from, to, most, fits_until, .. } => {
                self.shorten(from, to, most, fits_until, self.events)
            }
            PictureError::ListTooLong { .. } => stderr_text!("render-shorter-list"),
            PictureError::TooLarge { .. } => {
                stderr_text!("render-smaller")
            }
            PictureError::NoGlyph(_) => {
                stderr_text!("render-other-title")
            }
            PictureError::NotAFont => return error.into(),
            PictureError::Io(error) => return error.into(),
        };
        anyhow!("{error}\n{advice}")
    }

    /// A warning if a file of `bytes` is more than most sites take, or an SVG that slows its page.
    pub(super) fn too_heavy(&self, selection: &FrameSelection, bytes: u64) -> Option<String> {
        let limit = if self.format == PictureFormat::Svg { MEGABYTE } else { 10 * MEGABYTE };
        if bytes <= limit {
            return None;
        }
        let times = selection.times();
        // Frames differ in size, so aim well below the limit.
        let most = (times.len() as u64 * limit * 2 / 3 / bytes) as usize;
        let advice = if most < 2 {
            stderr_text!("render-smaller-window")
        } else if selection.is_listed() {
            stderr_text!("render-list-of", most = most)
        } else {
            let last = times[times.len() - 1];
            self.shorten(times[0], last, most, times[most - 1], selection.skips())
        };
        Some(stderr_text!(
            "render-heavy",
            size = format!("{:.1}", bytes as f64 / MEGABYTE as f64),
            most = limit / MEGABYTE,
            advice = advice
        ))
    }

    /// Ways to draw at most `most` frames of the seconds `from` to `to`.
    fn shorten(&self, from: u64, to: u64, most: usize, fits_until: u64, events: bool) -> String {
        let unit = self.playback.board_info().unit;
        let flag = if events { " --events" } else { "" };
        let part = stderr_text!(
            "render-part",
            from = from,
            fits_until = fits_until,
            flag = flag,
            unit = unit,
            to = to
        );
        let by_events = FrameSelection::new(
            self.playback,
            Seconds::Events(from, to),
            self.format,
            self.options,
        );
        if by_events.is_ok_and(|selection| selection.times().len() <= most) {
            stderr_text!("render-events", unit = unit, part = part)
        } else {
            stderr_text!("render-draw", part = part)
        }
    }
}
