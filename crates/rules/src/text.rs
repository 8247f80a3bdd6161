//! `Display` and `FromStr` for the small types. Each reads back what it writes.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use crate::snake::{Death, Step, TailRule};
use crate::{Board, Cell, Direction, Error, Turn};

fn or_unreadable<T>(value: Option<T>, expected: &'static str, text: &str) -> Result<T, Error> {
    value.ok_or_else(|| Error::Unreadable { expected, text: text.to_owned() })
}

fn number_pair<T: FromStr>(text: &str, separator: char) -> Option<(T, T)> {
    let (first, second) = text.split_once(separator)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// The one of `candidates` that displays as `text`.
fn displayed_as<T: Display>(text: &str, candidates: impl IntoIterator<Item = T>) -> Option<T> {
    candidates.into_iter().find(|candidate| candidate.to_string() == text)
}

/// `(row,col)`, such as `(1,2)`.
impl Display for Cell {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({},{})", self.row, self.col))
    }
}

/// `(row,col)`. The brackets may be left out, and there may be spaces around the numbers.
impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let inside = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let pair = number_pair(inside.unwrap_or(text), ',');
        or_unreadable(pair.map(|(row, col)| Self::new(row, col)), "a cell as (row,col)", text)
    }
}

/// `U`, `R`, `D` or `L`.
impl Display for Direction {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// `U`, `R`, `D` or `L`.
impl FromStr for Direction {
    type Err = Error;

    fn from_str(letter: &str) -> Result<Self, Error> {
        match letter {
            "U" => Ok(Self::Up),
            "R" => Ok(Self::Right),
            "D" => Ok(Self::Down),
            "L" => Ok(Self::Left),
            other => Err(Error::UnknownDirection(other.to_owned())),
        }
    }
}

/// `L` or `R`.
impl Display for Turn {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Left { "L" } else { "R" })
    }
}

/// `L` or `R`, and also `D`, which is how Baekjoon 3190 writes a right turn.
impl FromStr for Turn {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let turn = match text {
            "L" => Some(Self::Left),
            "R" | "D" => Some(Self::Right),
            _ => None,
        };
        or_unreadable(turn, "a turn: L, R or D", text)
    }
}

/// The width first, such as `3x2`.
impl Display for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.width(), self.height()))
    }
}

/// The width first, such as `3x2`.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (width, height) =
            or_unreadable(number_pair(text, 'x'), "a board as WIDTHxHEIGHT", text)?;
        Self::new(width, height)
    }
}

/// `tail-first`, `head-first` or `never-moves`.
impl Display for TailRule {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::TailFirst => "tail-first",
            Self::HeadFirst => "head-first",
            Self::NeverMoves => "never-moves",
        })
    }
}

impl FromStr for TailRule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rule = displayed_as(text, [Self::TailFirst, Self::HeadFirst, Self::NeverMoves]);
        or_unreadable(rule, "tail-first, head-first or never-moves", text)
    }
}

/// Such as `hit the top wall at (-1,0)` or `hit itself at (2,3)`.
impl Display for Death {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const WALLS: [&str; 4] = ["top", "right", "bottom", "left"];
        f.pad(&match *self {
            Self::Wall { side, cell } => format!("hit the {} wall at {cell}", WALLS[side as usize]),
            Self::Bite { cell } => format!("hit itself at {cell}"),
        })
    }
}

impl FromStr for Death {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let cell = text.rsplit_once(" at ").and_then(|(_, cell)| cell.parse().ok());
        let death = cell.and_then(|cell| {
            let walls = Direction::ALL.map(|side| Self::Wall { side, cell });
            displayed_as(text, walls.into_iter().chain([Self::Bite { cell }]))
        });
        or_unreadable(death, "a death such as \"hit itself at (2,3)\"", text)
    }
}

/// `moved`, `ate`, or the [`Death`].
impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moved => f.pad("moved"),
            Self::Ate => f.pad("ate"),
            Self::Died(death) => death.fmt(f),
        }
    }
}

impl FromStr for Step {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let step = text.parse().ok().map(Self::Died);
        let step = step.or_else(|| displayed_as(text, [Self::Moved, Self::Ate]));
        or_unreadable(step, "moved, ate or a death", text)
    }
}
