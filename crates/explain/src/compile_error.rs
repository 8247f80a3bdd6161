//! What a compiler said of a file that it did not build.

use std::fmt::{self, Display};

/// Why a file is not a program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CompileError {
    /// How the build failed.
    pub kind: CompileErrorKind,
    /// The compiler's own words, which may be none.
    pub messages: String,
}

/// How a build failed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CompileErrorKind {
    /// The compiler refused the file.
    #[default]
    Refused,
    /// Its only error is in our driver. The messages begin with that error, without its place.
    InTheCall,
    /// It exceeded a limit of time or memory.
    Stopped,
}

impl CompileError {
    /// A refusal, in these words.
    pub fn refused(messages: impl Into<String>) -> Self {
        Self { kind: CompileErrorKind::Refused, messages: messages.into() }
    }
}

/// In English, for where it stands as a tool's output, such as the JSON's `stderr`.
impl Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, messages } = self;
        match kind {
            CompileErrorKind::Refused => f.write_str(messages),
            CompileErrorKind::InTheCall => write!(f, "in the call: {messages}"),
            CompileErrorKind::Stopped => {
                f.write_str("The compiler was stopped: it took too much time or memory.")?;
                messages.lines().try_for_each(|line| write!(f, "\n{line}"))
            }
        }
    }
}
