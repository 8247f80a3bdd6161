//! `gridtick describe`.

mod markdown;
pub(super) mod storyboard;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use gridtick_draw::text::Charset;
use gridtick_messages::{Locale, message};
use gridtick_problems::lesson::{Block, Statement};
use gridtick_problems::{Problem, input};

use crate::arguments::view::DisplayArgs;
use crate::arguments::{self, locale};
use crate::messages::stderr_text;

/// List the problems, or print one's statement
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridtick describe
  gridtick describe boj-3190
  gridtick describe bomberman --markdown > handout.md
  gridtick describe 14503 --format")]
pub(super) struct Args {
    /// The problem whose rules, formats, limits and samples to print
    #[arg(value_parser = arguments::problem())]
    problem: Option<&'static Problem>,

    /// Print the statement as Markdown
    #[arg(long, requires = "problem")]
    markdown: bool,

    /// Print the input's format, in the language of a format.txt
    #[arg(long, requires = "problem", conflicts_with = "markdown")]
    format: bool,

    #[command(flatten)]
    display: DisplayArgs,
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let (mut out, locale) = (crate::streams::stdout(), locale::of_stdout());
        let Some(problem) = self.problem else {
            list(&mut out, locale)?;
            return Ok(ExitCode::SUCCESS);
        };
        if self.format {
            let format = problem
                .format
                .as_ref()
                .with_context(|| stderr_text!("no-format", problem = problem.id))?;
            write!(out, "{}", format.text())?;
            return Ok(ExitCode::SUCCESS);
        }
        let title = format!("{}: {}", problem.id, problem.title(locale));
        let blocks = blocks(problem, self.display.charset(), locale)?;
        if self.markdown {
            markdown::write(&mut out, &title, &blocks)?;
        } else {
            terminal::write(&mut out, &title, &blocks, self.display.colour())?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn list(out: &mut dyn Write, locale: Locale) -> io::Result<()> {
    let width = gridtick_problems::all().map(|problem| problem.id.len()).max().unwrap_or(0);
    for problem in gridtick_problems::all() {
        writeln!(out, "{:width$}  {}", problem.id, problem.title(locale))?;
    }
    writeln!(out, "\n{}", message!(locale, "describe-hint"))
}

fn blocks(problem: &'static Problem, charset: Charset, locale: Locale) -> Result<Vec<Block>> {
    let Statement { mut blocks, resources, credit, .. } = Statement::of(problem, locale);
    blocks.push(Block::Paragraph(resources));
    let pictured = problem.pictured_sample().map(|sample| sample.name);
    for sample in problem.samples() {
        let scenario = input::read_str(&sample.input, Some(problem))?.scenario;
        blocks.extend([
            Block::Heading(message!(locale, "sample", number = sample.name)),
            Block::Paragraph(message!(locale, "describe-input")),
            Block::Verbatim(sample.input),
            Block::Paragraph(message!(locale, "describe-output")),
            Block::Verbatim(sample.answer),
        ]);
        if pictured.as_ref() == Some(&sample.name) {
            blocks.extend(storyboard::blocks(&*scenario.playback(), charset, locale)?);
        }
    }
    blocks.extend([Block::Heading(message!(locale, "describe-source")), Block::Paragraph(credit)]);
    Ok(blocks)
}
