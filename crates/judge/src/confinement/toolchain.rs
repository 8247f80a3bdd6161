//! Finds the files that a compiler or interpreter needs, wherever it is installed.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::os::find_program;

/// Folders at the top of a conda or Homebrew installation, whose packages use each other.
const PACKAGE_FOLDERS: [&str; 2] = ["conda-meta", "Cellar"];

const PYTHON_PATHS: &str = "import sys; print(sys.prefix, sys.base_prefix, *sys.path, sep='\\n')";

/// The program behind a stand-in such as `~/.asdf/shims/javac`, which could not read its settings
/// when confined. pyenv, jenv, goenv, nodenv, asdf and mise all answer `which`.
pub(super) fn past_shim(program: PathBuf) -> PathBuf {
    let real = || {
        let root = program.parent().filter(|folder| folder.ends_with("shims"))?.parent()?;
        let name = root.file_name()?.to_str()?.trim_start_matches('.');
        let manager = find_program(root.join("bin").join(name)).or_else(|| find_program(name))?;
        lines_of(Command::new(manager).arg("which").arg(program.file_name()?)).pop()
    };
    real().and_then(find_program).unwrap_or(program)
}

/// `program`, its folder, and the folder that it was installed into.
pub(super) fn installation(program: &Path) -> Vec<PathBuf> {
    let Ok(real) = program.canonicalize() else { return Vec::new() };
    let folder = real.parent().unwrap_or(&real);
    let holds_packages = |path: &&Path| {
        path.ends_with("node_modules")
            || PACKAGE_FOLDERS.iter().any(|name| path.join(name).is_dir())
    };
    let above_bin =
        folder.parent().filter(|parent| folder.ends_with("bin") && parent.parent().is_some());
    let top = folder.ancestors().find(holds_packages).or(above_bin);
    [&real, folder].into_iter().chain(top).map(Path::to_owned).collect()
}

/// Where `program` looks for modules, if it is Python. A virtual environment and `pip install
/// --user` put them far from it.
pub(super) fn python_libraries(program: &Path, environment: &[(String, OsString)]) -> Vec<PathBuf> {
    let name = program.file_name().unwrap_or_default().to_string_lossy();
    if !name.starts_with("python") && !name.starts_with("pypy") {
        return Vec::new();
    }
    let mut python = Command::new(program);
    lines_of(python.env_clear().envs(environment.iter().cloned()).args(["-c", PYTHON_PATHS]))
}

/// The absolute paths that `command` prints. It does not run in the current folder, which may be
/// the class's.
fn lines_of(command: &mut Command) -> Vec<PathBuf> {
    let printed = command.current_dir("/").output().map(|output| output.stdout).unwrap_or_default();
    let printed = String::from_utf8_lossy(&printed);
    printed.lines().map(PathBuf::from).filter(|path| path.is_absolute()).collect()
}
