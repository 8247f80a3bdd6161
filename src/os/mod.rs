//! What the front end needs of the operating system. `unix` and `windows` define the same names.

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod memory;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(crate) use unix::*;
#[cfg(windows)]
pub(crate) use windows::*;
