//! How compilers and interpreters are named and called.

use std::path::Path;

/// Names the folder for temporary files.
pub(crate) const TEMPORARY_VARIABLE: &str = "TMPDIR";

pub(crate) const PYTHON_NAMES: &[&str] = &["python3", "python", "pypy3"];

/// For every build of C and C++.
pub(crate) const C_FLAGS: &[&str] = &["-lm", "-pthread"];

/// Older sanitizers crash at random where Linux loads a movable program into their address range.
pub(crate) const SANITIZER_FLAGS: &[&str] = &[
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    #[cfg(target_os = "linux")]
    "-fno-pie",
    #[cfg(target_os = "linux")]
    "-no-pie",
];

/// What `rustc` needs to give a program its stack. Here the supervisor does that.
pub(crate) fn rustc_flag(_verbose_version: impl FnOnce() -> String) -> Option<&'static str> {
    None
}

/// The words of a command line, quoted as for a shell.
pub(crate) fn split_command(line: &str) -> Option<Vec<String>> {
    shell_words::split(line).ok()
}

/// What a program wrote, as it would be on a judge.
pub(crate) fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Whether a file that was found on the `PATH` is a program.
pub(crate) fn is_runnable(_: &Path) -> bool {
    true
}
