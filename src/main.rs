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

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use gridtick_problems::input::printable;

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
        commands::Cli::try_parse_from(&words).map_or_else(print_usage, commands::Cli::run)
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

/// Prints the help, the version, or what is wrong with the arguments.
fn print_usage(usage: clap::Error) -> anyhow::Result<ExitCode> {
    if !usage.use_stderr() {
        usage.print().and_then(|()| io::stdout().flush())?;
        return Ok(ExitCode::SUCCESS);
    }
    // clap quotes a bad argument as it is, so let it quote a copy without control characters.
    let escaped = |word: OsString| printable(&word.to_string_lossy());
    let again = commands::Cli::try_parse_from(wild::args_os().map(escaped));
    again.err().filter(clap::Error::use_stderr).unwrap_or(usage).print().ok();
    Ok(ExitCode::from(TROUBLE))
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
