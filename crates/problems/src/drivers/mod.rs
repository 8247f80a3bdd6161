//! How a solution is called, and how its output is compared.

mod comparison;
mod lines;

pub use comparison::Comparison;
pub use lines::filled_lines;
pub(crate) use lines::{compare_lines, normalized_lines};

use crate::{Judge, Language};

/// How a solution is called, and how its output is compared. The defaults suit a problem whose
/// solutions are whole programs that print lines.
pub trait Drivers: Sync {
    /// What calls a bare class or function in this language, if the judge takes one.
    fn driver(&self, _language: Language) -> Option<Driver> {
        None
    }

    /// An input in the judge's exact format, as the words that the drivers read.
    fn driver_words(&self, input: &str) -> String {
        input.to_owned()
    }

    /// Where `actual` first differs from `expected`, or `None` if it is right.
    fn compare(&self, expected: &str, actual: &str) -> Option<Difference> {
        compare_lines(expected, actual)
    }

    /// Like [`compare`](Self::compare), for what a driver had written when the solution crashed or
    /// hung: `None` unless that much is wrong already.
    fn compare_unfinished(&self, _expected: &str, _actual: &str) -> Option<Difference> {
        None
    }

    /// The part of an output that counts, written as predictions write it.
    fn normalized_output(&self, output: &str) -> String {
        normalized_lines(output)
    }
}

pub(crate) struct WholeProgram;

impl Drivers for WholeProgram {}

/// Code that calls a bare class or function.
///
/// It reads words from the file `gridtick.words` and writes the output to `gridtick.answer`, so
/// whatever the solution reads or prints stays apart. Where the judge shares a process between games,
/// the variable `GRIDTICK_TWICE` makes it play the game once before. Python and JavaScript drivers are a function
/// `drive`, which is handed the entry, the words and somewhere to write. In the other languages
/// these names are filled in:
///
/// | Name | Becomes |
/// |---|---|
/// | `GRIDTICK_ENTRY` | The entry, with the classes and namespaces around it |
/// | `GRIDTICK_NAME` | The entry alone |
/// | `GRIDTICK_OWNER` | What is around it |
/// | `GRIDTICK_CLASS` | In Kotlin, the JVM's name for the class that holds it |
/// | `GRIDTICK_NEW` | What constructs the entry in Java, up to the arguments |
/// | `GRIDTICK_METHOD` | The method |
#[derive(Clone, Copy, Debug)]
pub struct Driver {
    /// The names that the class or function goes by. A file that defines one can be driven.
    pub entries: &'static [&'static str],
    /// For a class, the names that its method goes by, the usual one first.
    pub methods: &'static [&'static str],
    /// The calls that the judge makes: of a function, or of a constructor and then a method.
    pub calls: &'static [&'static str],
    /// Whose habits to follow.
    pub judge: Judge,
    /// The driver's source.
    pub source: &'static str,
}

/// The first place where an output is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Where it is.
    pub location: Location,
    /// What belongs there, or `None` if the line or the output should have ended.
    pub expected: Option<String>,
    /// What is there, in the same way. It may hold any character.
    pub actual: Option<String>,
}

/// A place in an output, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// A whole line.
    Line(usize),
    /// A line and a column.
    Character(usize, usize),
    /// The answer to a move, or with 0 to the constructor.
    Call(usize),
    /// All of an output that should be one JSON list, and is not.
    NotAList,
    /// An output that a checker refuses. `actual` is what that says.
    Checker,
}
