//! Arguments that several subcommands share.

pub(crate) mod fix;
pub(crate) mod input;
pub(crate) mod locale;
mod problem;
pub(crate) mod range;
pub(crate) mod solution;
pub(crate) mod source_file;
pub(crate) mod view;

pub(crate) use input::open;
pub(crate) use problem::{ProblemOrFile, problem, problem_or_folder};
