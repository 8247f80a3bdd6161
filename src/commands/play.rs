//! `gridtick play`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use gridtick_problems::Problem;

use crate::arguments;
use crate::arguments::view::{Dimensions, DisplayArgs};
use crate::messages::stderr_text;
use crate::screens::{self, Settings};

/// Play snake under a problem's rules
#[derive(clap::Args)]
#[command(after_help = examples())]
pub(super) struct Args {
    /// Whose rules to play by, as with --problem
    #[arg(value_name = "PROBLEM", value_parser = arguments::problem(), conflicts_with = "problem")]
    #[arg(hide_possible_values = true)]
    named: Option<&'static Problem>,

    /// Whose rules to play by
    #[arg(long, short, value_name = "PROBLEM", value_parser = arguments::problem(), default_value = playable()[0])]
    #[arg(hide_possible_values = true)]
    problem: &'static Problem,

    /// The board's columns and rows, 2 to 100 each [default: one that fits the window]
    #[arg(long, value_name = "WxH")]
    size: Option<Dimensions>,

    /// Moves per second
    #[arg(long, value_name = "N", default_value = "8", value_parser = speed)]
    #[arg(allow_negative_numbers = true)]
    speed: f64,

    /// Place the food the same way in every game
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Write the last game to FILE, as an input that solve, watch and render replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    #[command(flatten)]
    display: DisplayArgs,
}

fn examples() -> String {
    format!(
        "\
The problems that can be played are {}.
Steer with the arrows, WASD or hjkl; space pauses, r restarts and q quits.

Examples:
  gridtick play
  gridtick play 3190 --size 10x10 --speed 5 --record game.txt",
        playable().join(" and ")
    )
}

fn playable() -> Vec<&'static str> {
    let problems = gridtick_problems::all().filter(|problem| problem.playable.is_some());
    problems.map(|problem| problem.id).collect()
}

fn speed(text: &str) -> Result<f64, String> {
    let speed = text.parse().ok().filter(|speed| (0.1..=1000.0).contains(speed));
    speed.ok_or_else(|| stderr_text!("bad-play-speed"))
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let Self { named, problem, size, speed, seed, record, display } = self;
        let problem = named.unwrap_or(problem);
        let id = problem.id;
        let game = problem
            .playable
            .with_context(|| stderr_text!("play-other", id = id, ids = playable().join(" and ")))?;
        let size = size.unwrap_or_else(|| screens::default_board(game.rules(), display));
        screens::play(&Settings { id, game, size, speed, seed, record, display })
    }
}
