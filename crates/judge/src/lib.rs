//! Builds and runs a solution.
//!
//! [`Program::build`] turns a person's file or command into a [`Program`], which is a
//! [`Runner`](gridtick_explain::Runner). On Unix, programs are started by copies of the running
//! executable, so its `main` must begin with [`supervise_if_asked`].
//!
//! This crate is a part of the `gridtick` command and promises no stable API. The library to
//! depend on is `gridtick-rules`.

mod confinement;
mod error;
mod os;
mod program;
mod stderr;
mod toolchains;
mod trace;

pub use confinement::Confinement;
pub use error::Error;
pub use os::{Interrupt, can_confine, supervise_if_asked};
pub use program::{Call, Options, Program, jobs, other_toolchain};
