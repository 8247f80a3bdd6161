//! GIF and PNG.

mod animation;
mod coverage;
mod lzw;
mod painter;
mod palette;

use std::io::{self, Write};

use gridtick_problems::input::printable;

use self::animation::Animation;
use self::painter::{Bitmap, Painter};
use super::font::Font;
use super::scene::{FrameItems, Item, PictureLayout, Scene, SizeLimits};
use super::{FrameSelection, PictureError, PictureOptions};

/// With more frames than this, a GIF is drawn smaller and with fewer shades.
const LONG_GIF_FRAMES: usize = 300;
/// Room for the longest sheet of the largest board that is shown whole.
const MOST_PIXELS: usize = 150_000_000;
/// Up to this many pixels, a PNG is drawn at twice the size, to look sharp on any screen.
const DOUBLED_UP_TO: usize = 3_000_000;

pub(super) fn write_gif(
    out: &mut dyn Write,
    selection: &FrameSelection,
    progress: &mut dyn FnMut(),
) -> Result<(), PictureError> {
    let options = selection.options;
    let is_long = selection.times.len() > LONG_GIF_FRAMES;
    let scene =
        Scene::new(selection, if is_long { &SizeLimits::LONG_GIF } else { &SizeLimits::FULL });
    let layout = PictureLayout::new(&scene, 1);
    let (mut painter, mut empty_board) = start(&layout, options, 1)?;
    if is_long {
        painter.palette.coarsen();
    }
    let origin = layout.places[0];
    painter.paint(&mut empty_board, origin, &scene.floor());
    painter.paint(&mut empty_board, origin, &scene.map_background());

    let mut animation = Animation::new(out, &empty_board, &painter.palette.bytes())?;
    let (mut background, mut bitmap) = (empty_board.clone(), empty_board.clone());
    let (delay, last_delay) = scene.delays();
    for (frame_items, number) in scene.all_frame_items().zip(1..) {
        if let Some(border) = &frame_items.border {
            background.pixels.copy_from_slice(&empty_board.pixels);
            painter.paint(&mut background, origin, border);
        }
        painter.paint(&mut empty_board, origin, &frame_items.trail);
        painter.paint(&mut background, origin, &frame_items.trail);
        bitmap.pixels.copy_from_slice(&background.pixels);
        for items in foreground(&frame_items) {
            painter.paint(&mut bitmap, origin, items);
        }
        animation.show(&mut bitmap, if number == scene.frames() { last_delay } else { delay })?;
        progress();
    }
    Ok(animation.finish()?)
}

pub(super) fn write_png(
    out: &mut dyn Write,
    selection: &FrameSelection,
    progress: &mut dyn FnMut(),
) -> Result<(), PictureError> {
    let options = selection.options;
    let scene = Scene::new(
        selection,
        if selection.times.len() == 1 { &SizeLimits::FULL } else { &SizeLimits::SHEET },
    );
    let layout = PictureLayout::new(&scene, scene.frames());
    let is_small = layout.width as usize * layout.height as usize <= DOUBLED_UP_TO;
    let (mut painter, mut bitmap) = start(&layout, options, if is_small { 2 } else { 1 })?;

    let (mut background, mut border) =
        ([scene.floor(), scene.map_background()].concat(), Vec::new());
    for (mut frame_items, &origin) in scene.all_frame_items().zip(&layout.places) {
        background.append(&mut frame_items.trail);
        border = frame_items.border.take().unwrap_or(border);
        for items in [&background[..], &border].into_iter().chain(foreground(&frame_items)) {
            painter.paint(&mut bitmap, origin, items);
        }
        progress();
    }
    Ok(encode_png(out, &bitmap, painter.palette.bytes())?)
}

fn foreground(frame_items: &FrameItems) -> [&[Item]; 4] {
    [&frame_items.pieces, &frame_items.crash, &frame_items.pins, &frame_items.words]
}

/// A bitmap with all of `layout` but its frames.
fn start(
    layout: &PictureLayout,
    options: &PictureOptions,
    usual_scale: u8,
) -> Result<(Painter, Bitmap), PictureError> {
    let title = printable(options.title.as_deref().unwrap_or_default());
    // One message shows whether the fonts have the language's script.
    let letters = title + &gridtick_messages::message!(options.locale, "picture-title");
    if let Some(missing) = letters.chars().find(|&letter| Font::TITLE.glyph(letter).is_none()) {
        return Err(PictureError::NoGlyph(missing));
    }
    let scale = options.scale.unwrap_or(usual_scale).max(1);
    let [width, height] =
        [layout.width, layout.height].map(|side| side as usize * usize::from(scale));
    if width * height > MOST_PIXELS || width.max(height) > u16::MAX.into() {
        return Err(PictureError::TooLarge { width, height });
    }
    let mut painter = Painter::new(options.theme.unwrap_or_default(), scale.into());
    let mut bitmap = Bitmap::blank(width, height);
    painter.paint(&mut bitmap, (0, 0), &layout.items);
    Ok((painter, bitmap))
}

fn encode_png(out: &mut dyn Write, bitmap: &Bitmap, palette: Vec<u8>) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, bitmap.width as u32, bitmap.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    // Filters subtract neighbouring values, which makes a file of palette indices larger.
    encoder.set_filter(png::Filter::NoFilter);
    let write = || {
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&bitmap.pixels)?;
        writer.finish()
    };
    write().map_err(|error| match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    })
}
