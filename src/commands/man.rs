//! `gridtick man`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use gridtick_messages::Locale;

const EXIT_STATUS: [(&str, &str); 3] = [
    ("0", "Success."),
    ("1", "A negative verdict from check or validate."),
    ("2", "Bad usage, bad input, or a failure of gridtick's own."),
];

/// Print the manual page, which covers every subcommand
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridtick man > gridtick.1 && man ./gridtick.1
  gridtick man > ~/.local/share/man/man1/gridtick.1")]
pub(super) struct Args {}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let mut command = super::Cli::command().disable_help_subcommand(true);
        command.build();
        let mut out = crate::streams::stdout();
        let man = Man::new(command.clone());
        man.render_title(&mut out)?;
        for render in [
            Man::render_name_section,
            Man::render_synopsis_section,
            Man::render_description_section,
        ] {
            out.write_all(section(&man, render)?.as_bytes())?;
        }
        write!(out, "{}{}", examples(&command), section(&man, Man::render_options_section)?)?;
        writeln!(out, ".SH COMMANDS")?;
        command
            .get_subcommands()
            .try_for_each(|subcommand| write_subcommand(&mut out, subcommand))?;
        writeln!(out, ".SH PROBLEMS")?;
        for problem in gridtick_problems::all() {
            write!(out, "{}", entry(problem.id, &problem.title(Locale::ENGLISH)))?;
        }
        writeln!(out, ".SH \"EXIT STATUS\"")?;
        for (code, meaning) in EXIT_STATUS {
            write!(out, "{}", entry(code, meaning))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

type Render = fn(&Man, &mut dyn Write) -> io::Result<()>;

/// clap_mangen gives each subcommand a page. Here those pages' sections become one subsection.
fn write_subcommand(out: &mut dyn Write, command: &Command) -> io::Result<()> {
    writeln!(out, ".SS \"gridtick {}\"", command.get_name())?;
    // The problems are listed once, in a section of their own.
    let man = Man::new(command.clone().mut_args(|arg| {
        if arg.get_id() == "problem" { arg.hide_possible_values(true) } else { arg }
    }));
    for render in
        [Man::render_synopsis_section, Man::render_description_section, Man::render_options_section]
    {
        for line in section(&man, render)?.lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    write!(out, "{}", examples(command))
}

/// A section without the preamble that the title has already written.
fn section(man: &Man, render: Render) -> io::Result<String> {
    let mut bytes = Vec::new();
    render(man, &mut bytes)?;
    Ok(without_preamble(&String::from_utf8_lossy(&bytes)))
}

fn without_preamble(roff: &str) -> String {
    roff.strip_prefix(&Roff::new().render()).unwrap_or(roff).to_owned()
}

fn entry(term: &str, meaning: &str) -> String {
    without_preamble(
        &Roff::new().control("TP", []).text([bold(term)]).text([roman(meaning)]).render(),
    )
}

/// The end of `--help`, with its lines kept as they are.
fn examples(command: &Command) -> String {
    let Some(text) = command.get_after_long_help().or(command.get_after_help()) else {
        return String::new();
    };
    let mut roff = Roff::new();
    roff.control("PP", []).control("nf", []).text([roman(text.to_string())]).control("fi", []);
    without_preamble(&roff.render())
}
