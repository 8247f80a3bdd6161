//! `gridtick trace`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;
use gridtick_draw::text::{self, Drawing};
use gridtick_problems::frame::{BoardInfo, Playback, Window};

use crate::arguments::input::Input;
use crate::arguments::locale;
use crate::arguments::range::Range;
use crate::arguments::view::{DisplayArgs, WindowArgs};
use crate::messages::{self, stderr_text};

/// Print every second of a game, as text or JSON lines
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,

    #[command(flatten)]
    range: Range,

    /// Print one JSON object a second, for the whole board
    #[arg(long, conflicts_with_all = ["bare", "window", "centre"])]
    json: bool,

    /// Print the cells alone, to diff against your own prints
    #[arg(long)]
    bare: bool,

    #[command(flatten)]
    look: DisplayArgs,

    #[command(flatten)]
    view: WindowArgs,
}

const EXAMPLES: &str = "\
Examples:
  gridtick trace input.txt
  gridtick trace input.txt --at 1,3,5,7
  gridtick trace input.txt --from 5 --to 9 --json
  gridtick trace input.txt --bare | diff - my-prints.txt
  gridtick trace big.txt --at 999999999 --window 30x10 --centre 150,80";

/// A side up to this long is shown whole, which covers the judges' grids.
const LONGEST_WHOLE_SIDE: u64 = 200;
/// The room that a longer side gets, in characters.
const USUAL_WIDTH: usize = 80;
const USUAL_HEIGHT: usize = 24;

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let loaded = self.input.load()?;
        let playback = loaded.scenario.playback();
        let seconds: Box<dyn Iterator<Item = u64>> = match self.range.listed(&*playback)? {
            Some(seconds) => Box::new(seconds.into_iter()),
            None => Box::new(self.range.span(&*playback, playback.last())?),
        };
        let mut out = BufWriter::with_capacity(1 << 16, crate::streams::stdout());
        if self.json {
            for second in seconds {
                playback.write_json(second, &mut out)?;
                writeln!(out)?;
            }
        } else {
            self.write_text(&*playback, seconds, &mut out)?;
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }

    fn write_text(
        &self,
        playback: &dyn Playback,
        seconds: impl Iterator<Item = u64>,
        out: &mut impl Write,
    ) -> Result<()> {
        let board_info = playback.board_info();
        let centre = self.view.centre(board_info)?;
        let (rows, cols) = match self.view.window {
            Some(size) => (size.height.into(), size.width.into()),
            None => self.usual_window(board_info),
        };
        let (charset, colour) = (self.look.charset(), self.look.colour());
        let locale = locale::of_stdout();
        let show = |drawing: Drawing| if colour { drawing.coloured() } else { drawing.to_string() };
        if !self.bare {
            write!(out, "{}", show(text::legend(board_info, charset, locale)))?;
        }
        for second in seconds {
            let window = match centre {
                Some(centre) => Window::around(board_info, centre, rows, cols),
                None => Window::following(playback, second, rows, cols),
            };
            let frame = playback.frame(second, window);
            if self.bare {
                write!(out, "second {second}\n{}", text::bare(&frame))?;
            } else {
                write!(out, "\n{}", show(text::frame(board_info, &frame, charset, locale)))?;
            }
        }
        Ok(())
    }

    /// The rows and columns to show. It says so if they are not the whole board.
    fn usual_window(&self, board_info: &BoardInfo) -> (usize, usize) {
        let side =
            |whole: u64, part| if whole <= LONGEST_WHOLE_SIDE { whole as usize } else { part };
        let (rows, cols) = text::capacity(board_info, USUAL_WIDTH, USUAL_HEIGHT);
        let (rows, mut cols) = (side(board_info.rows, rows), side(board_info.cols, cols));
        if let Some(width) = terminal_width() {
            // Lines that wrap cannot be read.
            cols = cols.min(if self.bare {
                width
            } else {
                text::capacity(board_info, width, 0).1.max(1)
            });
        }
        if (rows as u64, cols as u64) != (board_info.rows, board_info.cols) {
            let shown = format!("{cols}x{rows}");
            let whole = format!("{}x{}", board_info.cols, board_info.rows);
            messages::note(stderr_text!("note-part-of-board", shown = shown, whole = whole));
        }
        (rows, cols)
    }
}

fn terminal_width() -> Option<usize> {
    let size = io::stdout().is_terminal().then(crossterm::terminal::size)?;
    size.ok().map(|(width, _)| width.into()).filter(|width| *width > 0)
}
