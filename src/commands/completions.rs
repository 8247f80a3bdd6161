//! `gridtick completions`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

/// Print a script that completes subcommands, flags and problems in your shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridtick completions bash > ~/.local/share/bash-completion/completions/gridtick
  gridtick completions fish > ~/.config/fish/completions/gridtick.fish")]
pub(super) struct Args {
    /// The shell that will load the script
    shell: Shell,
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        // The generator panics if a write fails, as it does on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::Cli::command(), "gridtick", &mut script);
        let script = String::from_utf8(script)?;
        let script = match self.shell {
            Shell::Fish => script + &fish_problems(),
            // After `*::` zsh takes every further word for that argument, and completes no flag.
            Shell::Zsh => script.replace("'*::", "'*:"),
            _ => script,
        };
        crate::streams::stdout().write_all(script.as_bytes())?;
        Ok(ExitCode::SUCCESS)
    }
}

/// The generator leaves positional arguments out of fish's script.
fn fish_problems() -> String {
    let command = super::Cli::command();
    let takes_a_problem = |command: &&clap::Command| {
        let names = command.get_positionals().next().and_then(|first| first.get_value_names());
        names.is_some_and(|names| names[0] == "PROBLEM")
    };
    let subcommands: Vec<_> =
        command.get_subcommands().filter(takes_a_problem).map(|it| it.get_name()).collect();
    let ids: Vec<_> = gridtick_problems::all().map(|problem| problem.id).collect();
    let numbers: Vec<_> = ids.iter().filter_map(|id| id.rsplit('-').next()).collect();
    let [subcommands, ids, numbers] = [subcommands, ids, numbers].map(|words| words.join(" "));
    format!(
        "complete -c gridtick -n \"__fish_gridtick_using_subcommand {subcommands}; and not \
         __fish_seen_subcommand_from {ids} {numbers}\" -f -a \"{ids}\"\n"
    )
}
