//! A GIF in which each frame holds only what changed.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::lzw::{Lzw, common_prefix};
use super::painter::Bitmap;
use super::palette::TRANSPARENT;
use crate::picture::scene::Area;

pub(super) struct Animation<'a> {
    encoder: Encoder<&'a mut dyn Write>,
    lzw: Lzw,
    /// What the frames so far leave on the screen.
    shown: Bitmap,
}

impl<'a> Animation<'a> {
    pub(super) fn new(out: &'a mut dyn Write, like: &Bitmap, palette: &[u8]) -> io::Result<Self> {
        let mut encoder =
            Encoder::new(out, like.width as u16, like.height as u16, palette).map_err(to_io)?;
        encoder.set_repeat(Repeat::Infinite).map_err(to_io)?;
        let shown = Bitmap { pixels: vec![TRANSPARENT; like.pixels.len()], ..*like };
        Ok(Self { encoder, lzw: Lzw::new(), shown })
    }

    /// Shows `bitmap` for `delay` hundredths of a second. Its pixels are overwritten.
    pub(super) fn show(&mut self, bitmap: &mut Bitmap, delay: u16) -> io::Result<()> {
        let area = changed_area(&self.shown, bitmap);
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            left: area.x as u16,
            top: area.y as u16,
            width: area.width as u16,
            height: area.height as u16,
            buffer: self.lzw.encode(&self.shown.copy(area), &bitmap.copy(area)).into(),
            ..Frame::default()
        };
        std::mem::swap(&mut self.shown, bitmap);
        self.encoder.write_lzw_pre_encoded_frame(&frame).map_err(to_io)
    }

    pub(super) fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map(drop).map_err(to_io)
    }
}

/// The smallest area that holds every difference, or one pixel if there is none.
fn changed_area(old: &Bitmap, new: &Bitmap) -> Area {
    let (mut left, mut right, mut top, mut bottom) = (new.width, 0, new.height, 0);
    let rows = old.pixels.chunks(old.width).zip(new.pixels.chunks(new.width));
    for (y, (old, new)) in rows.enumerate().filter(|(_, (old, new))| old != new) {
        left = common_prefix(&old[..left], &new[..left]);
        if old[right..] != new[right..] {
            right = old.iter().zip(new).rposition(|(old, new)| old != new).map_or(right, |x| x + 1);
        }
        (top, bottom) = (top.min(y), y + 1);
    }
    match bottom {
        0 => Area::new(0, 0, 1, 1),
        _ => Area::between(left as i32, top as i32, right as i32, bottom as i32),
    }
}

fn to_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
