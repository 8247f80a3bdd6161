//! GIF and PNG.

mod animation;
mod lzw;
mod painter;
mod palette;
mod stencil;

use std::io::{self, Write};

use gridtick_problems::input::printable;

use self::animation::Animation;
use self::painter::{Canvas, Painter};
use super::font::Font;
use super::scene::{Item, Poster, Scene, Shot, Size};
use super::{Error, Options, Reel};

/// With more frames than this, a GIF is drawn smaller and with fewer shades.
const LONG_GIF: usize = 300;
/// Room for the longest sheet of the largest board that is shown whole.
const MOST_PIXELS: usize = 150_000_000;
/// Up to this many pixels, a PNG is drawn at twice the size, to look sharp on any screen.
const DOUBLED_UP_TO: usize = 3_000_000;

pub(super) fn write_gif(
    out: &mut dyn Write,
    reel: &Reel,
    progress: &mut dyn FnMut(),
) -> Result<(), Error> {
    let options = reel.options;
    let is_long = reel.times.len() > LONG_GIF;
    let scene = Scene::new(reel, if is_long { &Size::LEAN } else { &Size::FULL });
    let poster = Poster::new(&scene, options.title.as_deref(), 1);
    let (mut painter, mut bare) = start(&poster, options, 1)?;
    if is_long {
        painter.palette.coarsen();
    }
    let origin = poster.places[0];
    painter.paint(&mut bare, origin, &scene.floor());
    painter.paint(&mut bare, origin, &scene.map_ground());

    let mut animation = Animation::new(out, &bare, &painter.palette.bytes())?;
    let (mut ground, mut canvas) = (bare.clone(), bare.clone());
    let (delay, last_delay) = scene.delays();
    for (shot, number) in scene.shots().zip(1..) {
        if let Some(surround) = &shot.surround {
            ground.pixels.copy_from_slice(&bare.pixels);
            painter.paint(&mut ground, origin, surround);
        }
        painter.paint(&mut bare, origin, &shot.trail);
        painter.paint(&mut ground, origin, &shot.trail);
        canvas.pixels.copy_from_slice(&ground.pixels);
        for items in foreground(&shot) {
            painter.paint(&mut canvas, origin, items);
        }
        animation.show(&mut canvas, if number == scene.frames() { last_delay } else { delay })?;
        progress();
    }
    Ok(animation.finish()?)
}

pub(super) fn write_png(
    out: &mut dyn Write,
    reel: &Reel,
    progress: &mut dyn FnMut(),
) -> Result<(), Error> {
    let options = reel.options;
    let scene = Scene::new(reel, if reel.times.len() == 1 { &Size::FULL } else { &Size::SMALL });
    let poster = Poster::new(&scene, options.title.as_deref(), scene.frames());
    let is_small = poster.width as usize * poster.height as usize <= DOUBLED_UP_TO;
    let (mut painter, mut canvas) = start(&poster, options, if is_small { 2 } else { 1 })?;

    let (mut ground, mut surround) = ([scene.floor(), scene.map_ground()].concat(), Vec::new());
    for (mut shot, &origin) in scene.shots().zip(&poster.places) {
        ground.append(&mut shot.trail);
        surround = shot.surround.take().unwrap_or(surround);
        for items in [&ground[..], &surround].into_iter().chain(foreground(&shot)) {
            painter.paint(&mut canvas, origin, items);
        }
        progress();
    }
    Ok(encode_png(out, &canvas, painter.palette.bytes())?)
}

fn foreground(shot: &Shot) -> [&[Item]; 4] {
    [&shot.pieces, &shot.crash, &shot.pins, &shot.words]
}

/// A canvas with all of `poster` but its frames.
fn start(poster: &Poster, options: &Options, usual_scale: u8) -> Result<(Painter, Canvas), Error> {
    let title = printable(options.title.as_deref().unwrap_or_default());
    if let Some(missing) = title.chars().find(|&letter| Font::TITLE.glyph(letter).is_none()) {
        return Err(Error::NoGlyph(missing));
    }
    let scale = options.scale.unwrap_or(usual_scale).max(1);
    let [width, height] =
        [poster.width, poster.height].map(|side| side as usize * usize::from(scale));
    if width * height > MOST_PIXELS || width.max(height) > u16::MAX.into() {
        return Err(Error::TooLarge { width, height });
    }
    let mut painter = Painter::new(options.theme.unwrap_or_default(), scale.into());
    let mut canvas = Canvas::blank(width, height);
    painter.paint(&mut canvas, (0, 0), &poster.items);
    Ok((painter, canvas))
}

fn encode_png(out: &mut dyn Write, canvas: &Canvas, palette: Vec<u8>) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, canvas.width as u32, canvas.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    // Differences between palette indices mean nothing, so filters only hurt.
    encoder.set_filter(png::Filter::NoFilter);
    let write = || {
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&canvas.pixels)?;
        writer.finish()
    };
    write().map_err(|error| match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    })
}
