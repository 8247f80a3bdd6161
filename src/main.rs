//! The `gridtick` command.

mod archive;
mod arguments;
mod commands;
mod encoding;
mod files;
mod folder;
mod messages;
mod os;
#[cfg(target_os = "linux")]
mod parallel_write;
mod screens;
mod streams;
mod test_files;
mod usage;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// Bad usage, bad input, or a failure of our own.
const TROUBLE: u8 = 2;
/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    gridtick_judge::supervise_if_asked();
    os::start(run)
}

fn run() -> ExitCode {
    // Windows' shells leave `*.in` to the program.
    let words = Vec::from_iter(wild::args_os());
    let outcome = arguments::locale::choose(&words).and_then(|()| {
        arguments::locale::of_stderr().use_for_errors();
        commands::Cli::try_parse_from(&words).map_or_else(usage::print, commands::Cli::run)
    });
    folder::Folder::close_all();
    match outcome {
        Ok(code) => code,
        Err(_) if files::is_interrupted() => ExitCode::from(INTERRUPTED),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            messages::error(&error);
            ExitCode::from(TROUBLE)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
