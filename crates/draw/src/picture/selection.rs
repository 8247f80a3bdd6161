//! Chooses the seconds that a picture shows.

use std::iter;

use gridtick_problems::frame::Playback;

use super::scene::{SizeLimits, view_size};
use super::{PictureError, PictureFormat, PictureOptions};

/// About twice the longest game that a judge's limits allow to be shown second by second.
const MOST_FRAMES: usize = 20_000;
const MOST_SHEET_FRAMES: usize = 120;
/// Where every cell may change in every second, files grow with frames times cells. This is 64
/// frames of the largest grid that a judge allows.
const MOST_DENSE_CELLS: usize = 64 * 200 * 200;
/// Enough for the overview of a game that repeats, whatever the window.
const LEAST_DENSE_FRAMES: usize = 10;

/// Which seconds to draw. A range includes both ends, which are at most the playback's horizon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seconds {
    /// The game from its start: every second or, if those are too many, its events.
    Whole,
    /// Every second of a range.
    Each(u64, u64),
    /// The ends of a range and, between them, the seconds with an event.
    Events(u64, u64),
}

/// The seconds of one game that go into one file: at least one, in rising order.
pub struct FrameSelection<'a> {
    pub(super) playback: &'a dyn Playback,
    pub(super) times: Vec<u64>,
    is_listed: bool,
    pub(super) format: PictureFormat,
    pub(super) options: &'a PictureOptions,
}

impl<'a> FrameSelection<'a> {
    /// Picks the frames for a file of `format`.
    ///
    /// # Errors
    /// [`PictureError::TooLong`] if they are more than such a file holds.
    ///
    /// # Panics
    /// If a range runs backwards or past the playback's horizon.
    pub fn new(
        playback: &'a dyn Playback,
        seconds: Seconds,
        format: PictureFormat,
        options: &'a PictureOptions,
    ) -> Result<Self, PictureError> {
        let (from, to) = match seconds {
            Seconds::Each(from, to) | Seconds::Events(from, to) => (from, to),
            Seconds::Whole => {
                let [each, events] =
                    [Seconds::Each, Seconds::Events].map(|of| of(0, playback.overview_end()));
                return Self::new(playback, each, format, options)
                    .or_else(|error| Self::new(playback, events, format, options).or(Err(error)));
            }
        };
        assert!(
            from <= to && to <= playback.horizon(),
            "seconds {from} to {to} are not in the game"
        );
        let next = |time| match seconds {
            Seconds::Events(..) => playback.next_event(time).map_or(to, |event| event.min(to)),
            _ => time + 1,
        };
        let most = frame_limit(playback, format, options);
        let steps = iter::successors(Some(from), |&time| (time < to).then(|| next(time)));
        let times: Vec<_> = steps.take(most + 1).collect();
        if times.len() > most {
            return Err(PictureError::TooLong {
                unit: playback.board_info().unit,
                from,
                to,
                most,
                fits_until: times[most - 1],
            });
        }
        Ok(Self { playback, times, is_listed: false, format, options })
    }

    /// Takes exactly `times`, which rise and are in the game.
    ///
    /// # Errors
    /// [`PictureError::ListTooLong`] if they are more than such a file holds.
    pub fn listed(
        playback: &'a dyn Playback,
        times: Vec<u64>,
        format: PictureFormat,
        options: &'a PictureOptions,
    ) -> Result<Self, PictureError> {
        let most = frame_limit(playback, format, options);
        if times.len() > most {
            return Err(PictureError::ListTooLong { count: times.len(), most });
        }
        Ok(Self { playback, times, is_listed: true, format, options })
    }

    /// The seconds, in order.
    pub fn times(&self) -> &[u64] {
        &self.times
    }

    /// Whether the seconds were named one by one.
    pub fn is_listed(&self) -> bool {
        self.is_listed
    }

    /// Whether seconds without an event are left out.
    pub fn skips(&self) -> bool {
        !self.is_listed && self.times.windows(2).any(|pair| pair[1] - pair[0] > 1)
    }
}

fn frame_limit(playback: &dyn Playback, format: PictureFormat, options: &PictureOptions) -> usize {
    let most = if format == PictureFormat::Png { MOST_SHEET_FRAMES } else { MOST_FRAMES };
    let (rows, cols) = view_size(playback.board_info(), options, &SizeLimits::FULL);
    match playback.board_info().look.is_dense {
        true => (MOST_DENSE_CELLS / (rows * cols)).clamp(LEAST_DENSE_FRAMES, most),
        false => most,
    }
}
