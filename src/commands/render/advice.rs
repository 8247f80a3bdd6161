//! The flags that fix a picture which is too long, too large or too heavy.

use anyhow::anyhow;
use gridtick_draw::picture::{
    FrameSelection, PictureError, PictureFormat, PictureOptions, Seconds,
};
use gridtick_problems::frame::Playback;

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
            PictureError::ListTooLong { .. } => "give --at a shorter list".to_owned(),
            PictureError::TooLarge { .. } => {
                "use a smaller --scale or --window, or fewer frames".to_owned()
            }
            PictureError::NoGlyph(_) => {
                "change the --title, or write an .svg or .html file".to_owned()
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
            "use a smaller --window".to_owned()
        } else if selection.is_listed() {
            format!("give --at a list of at most {most}")
        } else {
            let last = times[times.len() - 1];
            self.shorten(times[0], last, most, times[most - 1], selection.skips())
        };
        Some(format!(
            "the file has {:.1} MB, and more than {} MB is too heavy to post\n{advice}",
            bytes as f64 / MEGABYTE as f64,
            limit / MEGABYTE
        ))
    }

    /// Ways to draw at most `most` frames of the seconds `from` to `to`.
    fn shorten(&self, from: u64, to: u64, most: usize, fits_until: u64, events: bool) -> String {
        let unit = self.playback.board_info().unit;
        let flag = if events { " --events" } else { "" };
        let part = format!(
            "a part with --from {from} --to {fits_until}{flag}, or one {unit} with --at {to}"
        );
        let by_events = FrameSelection::new(
            self.playback,
            Seconds::Events(from, to),
            self.format,
            self.options,
        );
        if by_events.is_ok_and(|selection| selection.times().len() <= most) {
            format!("draw only the {unit}s in which something happens with --events, {part}")
        } else {
            format!("draw {part}")
        }
    }
}
