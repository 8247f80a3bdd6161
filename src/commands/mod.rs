//! The command line: one module per subcommand.

mod check;
mod completions;
mod describe;
mod generate;
mod grade;
mod man;
mod new;
mod pack;
mod play;
mod render;
mod run;
mod solve;
mod submission;
mod trace;
mod validate;
mod watch;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::arguments::locale::LocaleArgs;
pub(crate) use check::run_command::quoted;

/// Judge your solution of a grid simulation, and see why it fails.
#[derive(Parser)]
#[command(name = "gridtick", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,

    #[command(flatten)]
    locale: LocaleArgs,
}

const EXAMPLES: &str = "\
Examples:
  gridtick check BOJ_3190.java   judge your solution
  gridtick describe 3190         read the problem
  gridtick watch input.txt       see every second";

#[derive(Subcommand)]
enum Command {
    Check(check::Args),
    Run(run::Args),
    Submission(submission::Args),
    Describe(describe::Args),
    New(new::Args),
    Solve(solve::Args),
    Trace(trace::Args),
    Watch(watch::Args),
    Render(render::Args),
    Play(play::Args),
    Grade(grade::Args),
    Gen(generate::Args),
    Validate(validate::Args),
    Pack(pack::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Cli {
    pub(crate) fn run(self) -> Result<ExitCode> {
        match self.command {
            Command::Solve(args) => args.run(),
            Command::Validate(args) => args.run(),
            Command::Trace(args) => args.run(),
            Command::Watch(args) => args.run(),
            Command::Render(args) => args.run(),
            Command::Play(args) => args.run(),
            Command::Gen(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Run(args) => args.run(),
            Command::Submission(args) => args.run(),
            Command::Grade(args) => args.run(),
            Command::Describe(args) => args.run(),
            Command::New(args) => args.run(),
            Command::Pack(args) => args.run(),
            Command::Completions(args) => args.run(),
            Command::Man(args) => args.run(),
        }
    }
}
