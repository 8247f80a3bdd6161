//! `gridtick describe`.

mod markdown;
mod storyboard;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use gridtick_draw::text::Charset;
use gridtick_problems::lesson::{self, Block, Statement};
use gridtick_problems::{Problem, input};

use crate::arguments;
use crate::arguments::view::DisplayArgs;

/// List the problems, or print one's statement
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridtick describe
  gridtick describe boj-3190
  gridtick describe bomberman --markdown > handout.md")]
pub(super) struct Args {
    /// The problem whose rules, formats, limits and samples to print
    #[arg(value_parser = arguments::problem())]
    problem: Option<&'static dyn Problem>,

    /// Print the statement as Markdown
    #[arg(long, requires = "problem")]
    markdown: bool,

    #[command(flatten)]
    display: DisplayArgs,
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let mut out = crate::streams::stdout();
        let Some(problem) = self.problem else {
            list(&mut out)?;
            return Ok(ExitCode::SUCCESS);
        };
        let title = format!("{}: {}", problem.info().id, problem.info().title);
        let blocks = blocks(problem, self.display.charset())?;
        if self.markdown {
            markdown::write(&mut out, &title, &blocks)?;
        } else {
            terminal::write(&mut out, &title, &blocks, self.display.colour())?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn list(out: &mut dyn Write) -> io::Result<()> {
    let infos = gridtick_problems::all().map(Problem::info);
    let width = infos.clone().map(|info| info.id.len()).max().unwrap_or(0);
    for info in infos {
        writeln!(out, "{:width$}  {}", info.id, info.title)?;
    }
    writeln!(out, "\n`gridtick describe PROBLEM` prints a statement. A bare number works too.")
}

fn blocks(problem: &'static dyn Problem, charset: Charset) -> Result<Vec<Block>> {
    let statement = Statement::of(problem);
    let credit = statement.credit();
    let mut blocks = statement.blocks;
    blocks.push(Block::Paragraph(statement.resources));
    for (index, sample) in lesson::samples(problem).into_iter().enumerate() {
        let scenario = input::read_str(&sample.input, Some(problem))?.scenario;
        blocks.extend([
            Block::Heading(format!("Sample {}", sample.name)),
            Block::Paragraph("Input:".to_owned()),
            Block::Verbatim(sample.input),
            Block::Paragraph("Output:".to_owned()),
            Block::Verbatim(sample.answer),
        ]);
        if index == 0 {
            blocks.extend(storyboard::blocks(&*scenario.playback(), charset)?);
        }
    }
    blocks.extend([Block::Heading("Source".to_owned()), Block::Paragraph(credit)]);
    Ok(blocks)
}
