//! What keeps a solution from being run.

use std::fmt::Display;
use std::io;

use gridtick_explain::CompileError;
use gridtick_messages::error_text;

/// Why a solution could not be run.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The solution's own fault, and so a verdict.
    #[error("{}", error_text!("setup-not-compiled"))]
    Compile(CompileError),
    /// A signal asked us to stop.
    #[error("interrupted")]
    Interrupted,
    /// Something that the person must put right, such as a missing compiler.
    #[error("{0}")]
    Setup(String),
    /// The system refused.
    #[error("{}", error_text!("setup-cannot", doing = doing, reason = reason))]
    System {
        /// What was tried.
        doing: String,
        /// Not a `source`: a broken pipe here is a failure, unlike one on standard output.
        reason: io::Error,
    },
}

/// Says what was being done when the system refused.
pub(crate) trait Doing<T> {
    fn doing(self, what: impl Display) -> Result<T, Error>;
}

impl<T> Doing<T> for io::Result<T> {
    fn doing(self, what: impl Display) -> Result<T, Error> {
        self.map_err(|reason| Error::System { doing: what.to_string(), reason })
    }
}
