//! `gridtick render`.

mod advice;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use gridtick_draw::picture::{self, FrameSelection, PictureFormat, PictureOptions, Seconds, Theme};
use gridtick_problems::frame::Playback;

use self::advice::Advisor;
use crate::arguments::input::{Input, Loaded};
use crate::arguments::locale;
use crate::arguments::range::Range;
use crate::arguments::view::WindowArgs;
use crate::files::{self, Kind};
use crate::messages::{self, stderr_text};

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

    /// Put N frames side by side in a PNG [default: as many as fit]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=120))]
    columns: Option<u8>,

    /// Draw Bomberman's bombs alone, without their seconds or blasts, as the answer has them
    #[arg(long)]
    bombs_only: bool,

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
  gridtick render bombs.txt -o period.png --at 1,3,5,7 --columns 2 --bombs-only
  gridtick render input.txt -o replay.html --title 'Tail first'";

#[derive(Clone, Copy, clap::ValueEnum)]
enum ThemeArg {
    Light,
    Dark,
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let format = format_of(&self.output)?;
        let is_png = format == PictureFormat::Png;
        ensure!(self.columns.is_none() || is_png, stderr_text!("render-columns"));
        files::check_writable(&self.output, Kind::Picture(format))?;
        let loaded = self.input.load()?;
        let playback = &*loaded.scenario.playback();
        ensure!(
            !self.bombs_only || playback.board_info().look.answer_layer.is_some(),
            stderr_text!("render-bombs-only", problem = loaded.problem.id)
        );
        picture::add_font(picture::HANGUL_FONT)?;
        let options = self.options(playback, &loaded)?;
        let advisor = Advisor { playback, format, options: &options, events: self.events };
        let selection = match self.range.listed(playback)? {
            Some(times) => FrameSelection::listed(playback, times, format, &options),
            None => {
                FrameSelection::new(playback, self.seconds(playback, format)?, format, &options)
            }
        };
        let selection = selection.map_err(|error| advisor.explain(error))?;

        let bar = messages::progress(stderr_text!("bar-drawing"), selection.times().len() as u64);
        files::stop_cleanly_on_interrupt(&self.output)?;
        files::replace(&self.output, Kind::Picture(format), |out| {
            let written = picture::write(out, &selection, &mut || bar.inc(1));
            written.map_err(|error| advisor.explain(error))
        })?;
        bar.finish_and_clear();
        if selection.skips() && !self.events {
            messages::note(stderr_text!(
                "note-events-only",
                unit = playback.board_info().unit,
                last = playback.overview_end(),
                count = selection.times().len()
            ));
        }
        let bytes = fs::metadata(&self.output).map_or(0, |file| file.len());
        if let Some(warning) = advisor.too_heavy(&selection, bytes) {
            messages::warning(format_args!("{warning}"));
        }
        Ok(ExitCode::SUCCESS)
    }

    fn options(&self, playback: &dyn Playback, loaded: &Loaded) -> Result<PictureOptions> {
        // A page is made to be shared, and the folders on the way to its input are private.
        let file = Path::new(&loaded.name).file_name().unwrap_or_default();
        Ok(PictureOptions {
            title: self.title.clone().filter(|title| !title.trim().is_empty()),
            name: Some(format!("{}: {}", loaded.problem.id, file.display())),
            theme: self.theme.map(|theme| match theme {
                ThemeArg::Light => Theme::Light,
                ThemeArg::Dark => Theme::Dark,
            }),
            speed: self.speed,
            scale: self.scale,
            window: self.view.window.map(|size| (size.height.into(), size.width.into())),
            columns: self.columns,
            only_layer: playback.board_info().look.answer_layer.filter(|_| self.bombs_only),
            locale: locale::of_files(),
            centre: self.view.centre(playback.board_info())?,
        })
    }

    fn seconds(&self, playback: &dyn Playback, format: PictureFormat) -> Result<Seconds> {
        let Range { from, to, .. } = self.range;
        if !self.events && from.or(to).is_none() {
            let last = Seconds::Each(playback.last(), playback.last());
            return Ok(if format == PictureFormat::Png { last } else { Seconds::Whole });
        }
        let is_late = from.is_some_and(|from| from > playback.overview_end());
        let end = if is_late { playback.last() } else { playback.overview_end() };
        let (from, to) = self.range.span(playback, end)?.into_inner();
        Ok(if self.events { Seconds::Events(from, to) } else { Seconds::Each(from, to) })
    }
}

fn format_of(path: &Path) -> Result<PictureFormat> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    Ok(match ending.as_str() {
        "gif" => PictureFormat::Gif,
        "svg" => PictureFormat::Svg,
        "png" => PictureFormat::Png,
        "html" | "htm" => PictureFormat::Html,
        _ => bail!(stderr_text!("render-unknown", file = path.display())),
    })
}

fn speed(text: &str) -> Result<f64, String> {
    let speed = text.parse().ok().filter(|speed| (0.1..=50.0).contains(speed));
    speed.ok_or_else(|| stderr_text!("bad-picture-speed"))
}
