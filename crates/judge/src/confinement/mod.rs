//! Decides what other people's programs may use. `os/confine.rs` enforces it.

mod toolchain;

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::{env, fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::os::{self, Access, Job, find_program};

const SYSTEM: [&str; 17] = [
    "/bin",
    "/etc",
    "/gnu/store",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/proc/cgroups",
    "/proc/cpuinfo",
    "/proc/filesystems",
    "/proc/meminfo",
    "/proc/stat",
    "/proc/sys",
    "/sbin",
    "/snap",
    "/sys",
    "/usr",
];

/// What compilers start by name: `kotlinc` needs `java`, `tsc` needs `node`, and `rustc` needs `cc`.
const HELPERS: [&str; 3] = ["java", "node", "cc"];

/// Variables that say where a part of a toolchain is. They are kept, and what they name is readable.
const PATH_VARIABLES: [&str; 10] = [
    "C_INCLUDE_PATH",
    "CPATH",
    "CPLUS_INCLUDE_PATH",
    "DOTNET_ROOT",
    "GOROOT",
    "JAVA_HOME",
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "PYTHONHOME",
    "PYTHONPATH",
];

/// The other variables that are kept. Any more might hold a password or a token.
const PLAIN_VARIABLES: [&str; 5] = ["HOME", "LANG", "LC_ALL", "LC_CTYPE", "PYTHONUSERBASE"];

/// Folders in the home folder that are private, although `~/.local` may be a toolchain's.
const PRIVATE_IN_HOME: [&str; 3] = ["", ".local/share", ".local/state"];

/// Limits a build and its runs to the system, the toolchain and the person's own files.
#[derive(Clone, Debug)]
pub struct Confinement {
    shared: Arc<Shared>,
    own: Vec<PathBuf>,
}

/// What is the same for a whole class.
#[derive(Debug)]
struct Shared {
    private: Vec<PathBuf>,
    secret: Vec<PathBuf>,
    readable: Vec<PathBuf>,
    environment: Vec<(String, OsString)>,
    /// For each tool that has been used: the real program, and what it needs to read.
    tools: Mutex<HashMap<OsString, (PathBuf, Vec<PathBuf>)>>,
    clean_cache: OnceLock<Option<TempDir>>,
}

impl Confinement {
    /// `private` paths cannot be read even where they lie within the system or a toolchain. The same
    /// goes for the home folder and the temporary one. `allowed` paths count as a toolchain's.
    /// `secret` ones cannot be read even where they lie within a solution's own folder.
    pub fn new(private: &[PathBuf], secret: &[PathBuf], allowed: &[PathBuf]) -> Self {
        let in_home = env::home_dir().map(|home| PRIVATE_IN_HOME.map(|name| home.join(name)));
        let private = private.iter().chain(secret).cloned().chain(in_home.into_iter().flatten());
        let private = resolved(private.chain([os::temporary_folder()]));

        let helpers: Vec<_> = HELPERS.iter().filter_map(find_program).collect();
        let helpers: Vec<_> = helpers.into_iter().map(toolchain::past_shim).collect();
        let roots = (SYSTEM.iter().map(PathBuf::from))
            .chain(allowed.iter().cloned())
            .chain(PATH_VARIABLES.into_iter().flat_map(paths_in))
            .chain(helpers.iter().flat_map(|helper| toolchain::installation(helper)));
        let readable = without(resolved(roots), &private);

        let kept = PATH_VARIABLES.into_iter().chain(PLAIN_VARIABLES);
        let mut environment: Vec<_> =
            kept.filter_map(|name| Some((name.to_owned(), env::var_os(name)?))).collect();
        environment.push(("PATH".to_owned(), search_path(&helpers, &readable)));
        let (tools, clean_cache) = Default::default();
        let shared = Shared {
            private,
            secret: resolved(secret.iter().cloned()),
            readable,
            environment,
            tools,
            clean_cache,
        };
        Self { shared: Arc::new(shared), own: Vec::new() }
    }

    /// The same for a solution that may also read the files and folders in `own`.
    pub fn with_own(&self, own: &[PathBuf]) -> Self {
        Self {
            shared: Arc::clone(&self.shared),
            own: without(resolved(own.iter().cloned()), &self.shared.secret),
        }
    }

    /// Whether the solution may read `file`, so that we may read it for the solution.
    pub(crate) fn is_own(&self, file: &Path) -> bool {
        fs::canonicalize(file).is_ok_and(|real| self.own.iter().any(|own| real.starts_with(own)))
    }

    /// Confines `job`, which may read `scratch` and write in its own folder.
    pub(crate) fn apply(&self, job: &mut Job, scratch: &Path) {
        let mut readable = [&self.shared.readable[..], &self.own, &[scratch.to_owned()]].concat();
        if !Path::new(&job.invocation.program).starts_with(scratch) {
            job.invocation.program = self.real_tool(&job.invocation.program).into();
        }
        // A built program needs its compiler's libraries too.
        let tools = self.shared.tools.lock().unwrap_or_else(PoisonError::into_inner);
        readable.extend(tools.values().flat_map(|(_, needs)| needs.clone()));
        // Python lists a folder to import a file from it.
        let listable =
            self.own.iter().filter(|path| path.is_file()).filter_map(|path| path.parent());
        job.access = Some(Access {
            environment: self.shared.environment.clone(),
            readable: readable.into_iter().map(Into::into).collect(),
            listable: listable.map(Into::into).collect(),
            writable: vec![job.folder.clone()],
            is_a_compiler: job.written_bytes.is_none(),
            has_own_network: false,
        });
    }

    fn real_tool(&self, program: &OsString) -> PathBuf {
        let Shared { tools, environment, private, .. } = &*self.shared;
        let find = || {
            let real = toolchain::past_shim(program.into());
            let libraries = toolchain::python_libraries(&real, environment);
            let needs = resolved(toolchain::installation(&real).into_iter().chain(libraries));
            (real, without(needs, private))
        };
        let mut tools = tools.lock().unwrap_or_else(PoisonError::into_inner);
        tools.entry(program.clone()).or_insert_with(find).0.clone()
    }

    /// Fills `cache` with what `fill` puts there. Only the first solution waits for `fill`, and the
    /// others get a copy. A cache that they shared would let one read or change another's build.
    pub(crate) fn start_cache(&self, cache: &Path, fill: impl FnOnce()) -> io::Result<()> {
        let clean = self.shared.clean_cache.get_or_init(|| {
            fill();
            let clean = TempDir::with_prefix_in("gridtick-", os::temporary_folder()).ok()?;
            copy_folder(cache, clean.path()).ok().map(|()| clean)
        });
        clean
            .iter()
            .filter(|_| !cache.exists())
            .try_for_each(|clean| copy_folder(clean.path(), cache))
    }
}

fn paths_in(variable: &str) -> Vec<PathBuf> {
    let value = env::var_os(variable).unwrap_or_default();
    env::split_paths(&value).filter(|path| path.is_absolute()).collect()
}

/// The PATH without what cannot be run, at which a shell would stop looking.
fn search_path(helpers: &[PathBuf], readable: &[PathBuf]) -> OsString {
    let mut folders = paths_in("PATH");
    let of_helpers: Vec<_> = helpers.iter().filter_map(|helper| helper.parent()).collect();
    folders.retain(|folder| {
        let real = fs::canonicalize(folder).unwrap_or_default();
        of_helpers.contains(&&**folder) || readable.iter().any(|root| real.starts_with(root))
    });
    let behind_shims =
        of_helpers.iter().copied().filter(|folder| !folders.iter().any(|on| on == folder));
    env::join_paths(behind_shims.chain(folders.iter().map(PathBuf::as_path))).unwrap_or_default()
}

/// Those that exist, once each, with their links followed.
fn resolved(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut paths: Vec<_> = paths.filter_map(|path| fs::canonicalize(path).ok()).collect();
    paths.sort();
    paths.dedup();
    paths
}

/// Landlock can only allow. So a root that holds a private path is replaced by its other entries.
/// A root within a private folder, such as a toolchain in the home folder, stays.
fn without(mut roots: Vec<PathBuf>, private: &[PathBuf]) -> Vec<PathBuf> {
    let mut allowed = Vec::new();
    while let Some(root) = roots.pop() {
        if !private.iter().any(|path| path.starts_with(&root)) {
            allowed.push(root);
        } else if !private.contains(&root) {
            let entries = fs::read_dir(root).into_iter().flatten().flatten();
            roots.extend(entries.map(|entry| entry.path()).filter(|path| !path.is_symlink()));
        }
    }
    allowed
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_private_folder_is_cut_out_of_a_root_and_a_root_within_it_stays() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        for name in ["usr/lib", "usr/src/class/venv", "usr/src/class/ann", "usr/src/linux"] {
            fs::create_dir_all(path(name)).unwrap();
        }
        #[cfg(unix)]
        os::link(&path("usr/src/class"), &path("usr/link")).unwrap();
        let roots = ["usr", "usr/src/class", "usr/src/class/venv"].map(path).into();
        let mut allowed = without(roots, &[path("usr/src/class")]);
        allowed.sort();
        assert_eq!(allowed, ["usr/lib", "usr/src/class/venv", "usr/src/linux"].map(path));
    }
}
