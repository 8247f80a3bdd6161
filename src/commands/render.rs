//! `gridtick render`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use gridtick_draw::picture::{
    self, FrameSelection, PictureError, PictureFormat, PictureOptions, Seconds, Theme,
};
use gridtick_messages::Locale;
use gridtick_problems::frame::Playback;

use crate::arguments::input::{Input, Loaded};
use crate::arguments::range::Range;
use crate::arguments::view::WindowArgs;
use crate::{files, messages};

/// Draw a game as an animated GIF or SVG, a PNG, or a page with a player
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,

    /// The file to write; its ending picks the kind: .gif, .svg, .png or .html
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,

    #[command(flatten)]
    range: Range,

    /// Skip the seconds in which nothing new happens
    #[arg(long, conflicts_with = "at")]
    events: bool,

    /// A heading above the board
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// The colours [default: light; a page follows the browser]
    #[arg(long, value_enum)]
    theme: Option<ThemeArg>,

    /// Frames a second, from 0.1 to 50 [default: 1 to 20, faster for longer games]
    #[arg(long, value_name = "N", value_parser = speed)]
    speed: Option<f64>,

    /// Draw a GIF or PNG at N times the size [default: 1; 2 for a PNG that is not huge]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=4))]
    scale: Option<u8>,

    #[command(flatten)]
    view: WindowArgs,
}

const EXAMPLES: &str = "\
Examples:
  gridtick render input.txt -o game.gif
  gridtick render input.txt -o second-5.png --at 5
  gridtick render input.txt -o sheet.png --from 0 --to 8
  gridtick render input.txt -o replay.html --title 'Why the tail matters'";

#[derive(Clone, Copy, clap::ValueEnum)]
enum ThemeArg {
    Light,
    Dark,
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let format = format_of(&self.output)?;
        files::ensure_not_an_input(&self.output, [self.input.path()])?;
        let loaded = self.input.load()?;
        let playback = loaded.scenario.playback();
        let options = self.options(&*playback, &loaded)?;
        let advise = |error| advise(error, &*playback, format, &options, self.events);
        let seconds = self.seconds(&*playback, format)?;
        let selection =
            FrameSelection::new(&*playback, seconds, format, &options).map_err(advise)?;

        let bar = messages::progress("drawing", selection.times().len() as u64);
        files::replace(&self.output, |out| {
            picture::write(out, &selection, &mut || bar.inc(1)).map_err(advise)
        })?;
        bar.finish_and_clear();
        if selection.skips() && !self.events {
            messages::note(format_args!(
                "the game lasts {} seconds, so only the {} in which something happens are drawn; \
                 --from and --to draw every second of a part",
                playback.overview_end(),
                selection.times().len()
            ));
        }
        Ok(ExitCode::SUCCESS)
    }

    fn options(&self, playback: &dyn Playback, loaded: &Loaded) -> Result<PictureOptions> {
        // A page is made to be shared, and the folders on the way to its input are private.
        let file = Path::new(&loaded.name).file_name().unwrap_or_default();
        Ok(PictureOptions {
            title: self.title.clone().filter(|title| !title.trim().is_empty()),
            name: Some(format!("{}: {}", loaded.problem.info().id, file.display())),
            theme: self.theme.map(|theme| match theme {
                ThemeArg::Light => Theme::Light,
                ThemeArg::Dark => Theme::Dark,
            }),
            speed: self.speed,
            scale: self.scale,
            window: self.view.window.map(|size| (size.height.into(), size.width.into())),
            locale: Locale::default(),
            centre: self.view.centre(playback.board_info())?,
        })
    }

    fn seconds(&self, playback: &dyn Playback, format: PictureFormat) -> Result<Seconds> {
        let Range { at, from, to } = self.range;
        if !self.events && at.or(from).or(to).is_none() {
            let last = Seconds::Each(playback.last(), playback.last());
            return Ok(if format == PictureFormat::Png { last } else { Seconds::Whole });
        }
        let is_late = from.is_some_and(|from| from > playback.overview_end());
        let end = if is_late { playback.last() } else { playback.overview_end() };
        let (from, to) = self.range.seconds(playback, end)?.into_inner();
        Ok(if self.events { Seconds::Events(from, to) } else { Seconds::Each(from, to) })
    }
}

/// Adds the flags that would fix `error`.
fn advise(
    error: PictureError,
    playback: &dyn Playback,
    format: PictureFormat,
    options: &PictureOptions,
    events: bool,
) -> anyhow::Error {
    let advice = match error {
        PictureError::TooLong { from, to, fits_until, .. } => {
            let events_fit =
                FrameSelection::new(playback, Seconds::Events(from, to), format, options).is_ok();
            format!(
                "draw {}a part with --from {from} --to {fits_until}{}, or one second with --at {to}",
                if events_fit {
                    "only the seconds in which something happens with --events, "
                } else {
                    ""
                },
                if events { " --events" } else { "" },
            )
        }
        PictureError::TooLarge { .. } => {
            "use a smaller --scale or --window, or fewer seconds".to_owned()
        }
        PictureError::NoGlyph(_) => "change the --title, or write an .svg or .html file".to_owned(),
        PictureError::Io(error) => return error.into(),
    };
    anyhow!("{error}\n{advice}")
}

fn format_of(path: &Path) -> Result<PictureFormat> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    Ok(match ending.as_str() {
        "gif" => PictureFormat::Gif,
        "svg" => PictureFormat::Svg,
        "png" => PictureFormat::Png,
        "html" | "htm" => PictureFormat::Html,
        _ => bail!(
            "cannot tell what kind of picture {} is: end its name in .gif, .svg, .png or .html",
            path.display()
        ),
    })
}

fn speed(text: &str) -> Result<f64, &'static str> {
    let speed = text.parse().ok().filter(|speed| (0.1..=50.0).contains(speed));
    speed.ok_or("a speed is a number of frames a second, from 0.1 to 50")
}
