//! The kinds of output. Each replaces only a file of its own kind.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use gridtick_draw::picture::{Page, PictureFormat};
use gridtick_problems::input;
use gridtick_report::class::{Class, RosterColumns};

/// Enough of a file's start to tell its kind.
const START_BYTES: u64 = 1024;

#[derive(Clone, Copy)]
pub(crate) enum Kind<'a> {
    /// A picture, or a page that gridtick wrote.
    Picture(PictureFormat),
    /// The table of `grade --csv`, with nothing added but what this roster has.
    Marks(&'a RosterColumns),
    /// A game's input.
    Recording,
    /// Whatever is there: the person has asked for that, or it has just been read.
    Any,
}

impl Kind<'_> {
    pub(crate) const PAGE: Self = Self::Picture(PictureFormat::Html);

    /// Whether the regular file at `path` is of this kind, or holds nothing that could be lost.
    pub(crate) fn includes(self, path: &Path) -> io::Result<bool> {
        let mut bytes = Vec::new();
        File::open(path)?.take(START_BYTES).read_to_end(&mut bytes)?;
        let start = String::from_utf8_lossy(&bytes);
        Ok(match self {
            _ if bytes.is_empty() => true,
            Self::Picture(PictureFormat::Gif) => bytes.starts_with(b"GIF8"),
            Self::Picture(PictureFormat::Png) => bytes.starts_with(b"\x89PNG"),
            Self::Picture(PictureFormat::Svg) => start.starts_with("<svg xmlns='"),
            Self::Picture(PictureFormat::Html) => Page::is_start_of_one(&start),
            Self::Marks(roster) => {
                Class::is_start_of_csv(&bytes) && roster.has_all_added_to(File::open(path)?)
            }
            Self::Recording => input::read(File::open(path)?, None).is_ok(),
            Self::Any => true,
        })
    }

    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Picture(PictureFormat::Gif) => "gif",
            Self::Picture(PictureFormat::Png) => "png",
            Self::Picture(PictureFormat::Svg) => "svg",
            Self::Picture(PictureFormat::Html) => "page",
            Self::Marks(_) => "marks",
            Self::Recording | Self::Any => "game",
        }
    }
}
