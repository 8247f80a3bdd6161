//! The plain findings that a failure may have, apart from how they are found.

use crate::FileMisuse;

/// What a failing program plainly does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// It stops with an error.
    Crash(Crash),
    /// The function that starts on this line returns this, which is not the answer's type.
    WrongReturn(usize, String),
    /// It answers wrongly, and a build with sanitizers stops on the same input.
    UndefinedBehaviour(Crash),
    /// It answers rightly, but the judge's sanitizer stops it outside an array.
    OutOfBounds(Crash),
    /// It fails a game that it plays after another, in the same process.
    SharedState,
    /// It prints or returns nothing.
    NoOutput,
    /// It gives one answer whatever the input.
    SameOutput,
    /// It does that, and leaves standard input unread.
    InputNotRead,
    /// It uses a file in place of standard input or output.
    UsesFile(FileMisuse),
    /// It passes when the input's lines end with CRLF.
    NeedsCrlf,
    /// It passes when the input's last line has no line end.
    NeedsNoLastLineEnd,
    /// It has the right answer in the wrong characters, spacing or brackets.
    OutputFormat,
    /// It does not finish even a short game.
    NeverEnds,
    /// It is right wherever it finishes in time.
    TooSlow,
    /// It is right wherever its memory is enough.
    TooMuchMemory,
}

impl Symptom {
    /// Its name, which scripts read.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Crash(_) | Self::WrongReturn(..) => "crash",
            Self::UndefinedBehaviour(_) => "undefined-behaviour",
            Self::NoOutput | Self::UsesFile(FileMisuse { is_written: true, .. }) => "no-output",
            Self::OutOfBounds(_) => "out-of-bounds",
            Self::SharedState => "shared-state",
            Self::SameOutput => "same-output",
            Self::InputNotRead | Self::UsesFile(_) => "input-not-read",
            Self::NeedsCrlf | Self::NeedsNoLastLineEnd => "input-misread",
            Self::OutputFormat => "output-format",
            Self::NeverEnds => "never-ends",
            Self::TooSlow => "too-slow",
            Self::TooMuchMemory => "too-much-memory",
        }
    }

    /// The line of the person's file that it points to.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Crash(crash) | Self::UndefinedBehaviour(crash) | Self::OutOfBounds(crash) => {
                crash.line
            }
            Self::WrongReturn(line, _) => Some(*line),
            Self::UsesFile(misuse) => Some(misuse.line),
            _ => None,
        }
    }
}

/// What is known of a crash.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Crash {
    /// The line of the person's file.
    pub line: Option<usize>,
    /// The runtime's own words, such as `IndexError: list index out of range`.
    pub error: Option<String>,
    /// If it uses an object that has ended, the line where that happened.
    pub ended: Option<usize>,
    /// Whether these come from a second build, with sanitizers.
    pub was_sanitized: bool,
}

/// Situations that every failing game is in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// One or two, which hold together.
    pub situations: Vec<String>,
    /// How many cases failed.
    pub failed: usize,
    /// How many cases are in these situations.
    pub of: usize,
}

/// Why a file that began as a starter cannot pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    /// Its TODO is not done.
    NotFilledIn,
    /// Its first line names this problem, which is another game.
    ForAnotherProblem(&'static str),
}
