//! A statement as wrapped text.

use std::io::{self, IsTerminal, Write};

use anstyle::{AnsiColor, Style};
use gridtick_draw::text::width;
use gridtick_problems::lesson::Block;

/// The longest line.
pub(super) const WIDTH: usize = 80;

pub(super) fn write(
    out: &mut dyn Write,
    title: &str,
    blocks: &[Block],
    colour: bool,
) -> io::Result<()> {
    let terminal = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    let columns = terminal.map(|(columns, _)| usize::from(columns)).filter(|&columns| columns > 0);
    let plain = textwrap::Options::new(columns.unwrap_or(WIDTH).min(WIDTH)).break_words(false);
    let bulleted = plain.clone().initial_indent("- ").subsequent_indent("  ");
    let prose = |text: &str, options| {
        let filled = textwrap::fill(text, options);
        if colour { with_coloured_code(&filled) } else { filled }
    };
    let heading = |text: &str, rule: &str| {
        let bold = if colour { Style::new().bold() } else { Style::new() };
        format!("{bold}{text}{bold:#}\n{}", rule.repeat(width(text)))
    };
    writeln!(out, "{}", heading(title, "="))?;
    for block in blocks {
        writeln!(out)?;
        match block {
            Block::Heading(text) => writeln!(out, "{}", heading(text, "-"))?,
            Block::Paragraph(text) => writeln!(out, "{}", prose(text, &plain))?,
            Block::List(items) => {
                items.iter().try_for_each(|item| writeln!(out, "{}", prose(item, &bulleted)))?;
            }
            // Not indented, so that a sample can be copied as it is.
            Block::Verbatim(lines) => write!(out, "{lines}")?,
        }
    }
    Ok(())
}

fn with_coloured_code(text: &str) -> String {
    let styles = [Style::new(), AnsiColor::Cyan.on_default()].into_iter().cycle();
    text.split('`').zip(styles).map(|(part, style)| format!("{style}{part}{style:#}")).collect()
}
