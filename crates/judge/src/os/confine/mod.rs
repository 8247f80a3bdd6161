//! Keeps a program away from files and the network. Only Linux can, with Landlock.

#[cfg(target_os = "linux")]
mod linux;

use std::ffi::OsString;

use serde::{Deserialize, Serialize};

#[cfg(target_os = "linux")]
pub(super) use linux::confine;

/// All that a confined program, and whatever it starts, may use. A folder includes all that is in it.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Access {
    /// Its whole environment, before the changes of its `Invocation`.
    pub(crate) environment: Vec<(String, OsString)>,
    /// What it may read and execute.
    pub(crate) readable: Vec<OsString>,
    /// Folders in which it may see the names of the files.
    pub(crate) listable: Vec<OsString>,
    pub(crate) writable: Vec<OsString>,
    /// Gives it a network that holds nothing but itself. Many systems refuse, and then it does not start.
    pub(crate) has_own_network: bool,
}

/// What this system can keep a program away from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protection {
    /// Nothing.
    None,
    /// Files, but not the network.
    Files,
    /// Files and TCP.
    FilesAndTcp,
}

impl Protection {
    /// Asks the system.
    pub fn available() -> Self {
        #[cfg(target_os = "linux")]
        return linux::protection();
        #[cfg(not(target_os = "linux"))]
        Self::None
    }
}
