//! Lines of styled characters.

use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};
use gridtick_problems::frame::Colour;
use unicode_width::UnicodeWidthChar;

/// What a character stands for, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    /// Ordinary text.
    Plain,
    /// A title or a key.
    Strong,
    /// Numbers, empty cells and other background.
    Faint,
    /// A piece of this colour.
    Piece(Colour),
    /// The fatal move.
    Crash,
    /// The brackets around a marked cell.
    Mark,
}

impl TextStyle {
    /// Only the terminal's own colours are used, so that it suits light and dark themes.
    pub fn ansi(self) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Strong => Style::new().bold(),
            Self::Faint => Style::new().dimmed(),
            Self::Piece(colour) => match colour {
                Colour::Muted | Colour::Silver => Style::new().dimmed(),
                Colour::Pine => AnsiColor::Green.on_default().bold(),
                Colour::Green => AnsiColor::Green.on_default(),
                Colour::Red => AnsiColor::Red.on_default(),
                Colour::Flame => AnsiColor::Yellow.on_default().bold(),
                Colour::Spark => AnsiColor::Yellow.on_default(),
                Colour::Blue => AnsiColor::Blue.on_default().bold(),
                Colour::Sky => AnsiColor::Cyan.on_default(),
                Colour::Mark => AnsiColor::Magenta.on_default(),
                _ => Style::new(),
            },
            Self::Crash => AnsiColor::Red.on_default().bold(),
            Self::Mark => AnsiColor::Magenta.on_default().bold(),
        }
    }
}

/// One character. On a board each is one column wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StyledChar {
    /// What is shown.
    pub symbol: char,
    /// What it stands for.
    pub style: TextStyle,
}

impl StyledChar {
    /// A space.
    pub const BLANK: Self = Self::new(' ', TextStyle::Plain);

    /// `symbol` in `style`.
    pub const fn new(symbol: char, style: TextStyle) -> Self {
        Self { symbol, style }
    }

    /// The columns that it takes.
    pub fn width(self) -> usize {
        self.symbol.width().unwrap_or(0)
    }
}

/// Lines of characters. `Display` writes them without colour, each with its line end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    lines: Vec<Vec<StyledChar>>,
}

impl Drawing {
    /// Its lines, from the top.
    pub fn lines(&self) -> &[Vec<StyledChar>] {
        &self.lines
    }

    /// The columns of its widest line.
    pub fn width(&self) -> usize {
        self.lines.iter().map(|line| line.iter().map(|it| it.width()).sum()).max().unwrap_or(0)
    }

    /// Its lines with ANSI colours.
    pub fn coloured(&self) -> String {
        let mut text = String::new();
        for line in &self.lines {
            // A space has no colour, so it need not end a run.
            let mut style = Style::new();
            for character in line {
                let wanted = character.style.ansi();
                if character.symbol != ' ' && wanted != style {
                    write!(text, "{style:#}{wanted}").expect("writing to memory cannot fail");
                    style = wanted;
                }
                text.push(character.symbol);
            }
            writeln!(text, "{style:#}").expect("writing to memory cannot fail");
        }
        text
    }

    pub(super) fn append(&mut self, below: Self) {
        self.lines.extend(below.lines);
    }

    pub(super) fn new_line(&mut self) {
        self.lines.push(Vec::with_capacity(self.lines.last().map_or(0, Vec::len)));
    }

    pub(super) fn push(&mut self, character: StyledChar) {
        self.last_line().push(character);
    }

    pub(super) fn write(&mut self, text: &str, style: TextStyle) {
        self.last_line().extend(text.chars().map(|symbol| StyledChar::new(symbol, style)));
    }

    /// Fills the last line with spaces up to `column`.
    pub(super) fn pad_to(&mut self, column: usize) {
        let line = self.last_line();
        line.resize(column.max(line.len()), StyledChar::BLANK);
    }

    pub(super) fn at(&mut self, line: usize, column: usize) -> &mut StyledChar {
        &mut self.lines[line][column]
    }

    fn last_line(&mut self) -> &mut Vec<StyledChar> {
        self.lines.last_mut().expect("a line was started")
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for line in &self.lines {
            text.extend(line.iter().map(|character| character.symbol));
            text.push('\n');
        }
        f.write_str(&text)
    }
}
