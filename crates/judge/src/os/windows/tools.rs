//! How compilers and interpreters are named and called.

use std::path::Path;
use std::process::Command;

/// Names the folder for temporary files. It wins over `TEMP`.
pub(crate) const TEMPORARY_VARIABLE: &str = "TMP";

/// Python's installer and its virtual environments have no `python3`, and the installer may put only
/// the launcher `py` on the `PATH`.
pub(crate) const PYTHON_NAMES: &[&str] = &["python", "py", "python3", "pypy3"];

/// For every build of C and C++, with MinGW.
pub(crate) const C_FLAGS: &[&str] = &[
    // 256 MB, as on Unix, in place of 2 MB.
    "-Wl,--stack,268435456",
    // The first libstdc++ on the PATH may be another compiler's, such as the one in Git.
    "-static",
    // `%lld`, `%zu` and `%Lf` as on Linux.
    "-D__USE_MINGW_ANSI_STDIO=1",
];

/// MinGW's GCC has no sanitizers. This stops at a signed overflow.
pub(crate) const SANITIZER_FLAGS: &[&str] = &["-ftrapv"];

/// What `rustc` needs to give a program a stack of 256 MB. It depends on the linker.
pub(crate) fn rustc_flag(verbose_version: impl FnOnce() -> String) -> Option<&'static str> {
    Some(if verbose_version().contains("windows-msvc") {
        "-Clink-arg=/STACK:268435456"
    } else {
        "-Clink-arg=-Wl,--stack,268435456"
    })
}

/// The words of a command line, quoted as for a shell. A backslash is part of a path.
pub(crate) fn split_command(line: &str) -> Option<Vec<String>> {
    shell_words::split(&line.replace('\\', r"\\")).ok()
}

/// What a program wrote, as it would be on a judge. Runtimes here write CRLF for a line end.
pub(crate) fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n")
}

/// Whether a file that was found on the `PATH` is a program. `PATHEXT` also lists scripts, which only
/// a shell can start.
pub(crate) fn is_runnable(path: &Path) -> bool {
    let is_program = |end: &std::ffi::OsStr| {
        ["exe", "com", "bat", "cmd"].iter().any(|extension| end.eq_ignore_ascii_case(extension))
    };
    path.extension().is_none_or(is_program) && !is_store_stand_in(path)
}

/// Windows comes with a `python` that only says where to get Python. The Store's real Python has the
/// same path, so only running it tells them apart. With an argument it does not open the Store.
fn is_store_stand_in(path: &Path) -> bool {
    path.to_string_lossy().to_lowercase().contains(r"\microsoft\windowsapps\python")
        && !Command::new(path).arg("--version").output().is_ok_and(|ran| ran.status.success())
}
