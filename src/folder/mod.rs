//! A person's own problem: a folder of cases and programs. `docs/your-own-problem.md` has the layouts.

mod cases;
mod helper;
mod kattis;
mod layout;
mod oracle;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use anyhow::{Context, Result, ensure};
use gridtick_messages::NO_TEXTS;
use gridtick_problems::cases::Case;
use gridtick_problems::input::printable;
use gridtick_problems::{Oracle, Problem};

use crate::messages::stderr_text;
use cases::Draft;
use layout::Layout;

static OPEN: Mutex<Vec<&Folder>> = Mutex::new(Vec::new());

/// A seed and a count.
type SuiteKey = (u64, Option<usize>);

pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    layout: Layout,
    problem: OnceLock<&'static Problem>,
    given: OnceLock<Vec<Draft>>,
    /// Whether the reference's output can stand for an answer file.
    is_output_an_answer: OnceLock<bool>,
    /// Each proof asks for the next seed's, and so does each person of a class.
    suites: Mutex<HashMap<SuiteKey, Vec<Case>>>,
    /// The first fault of one of its programs.
    pub(crate) fault: OnceLock<String>,
}

impl Folder {
    /// Whether PROBLEM is meant as a folder.
    pub(crate) fn is_named_by(name: &str) -> bool {
        name.contains(['/', '\\']) || matches!(name, "." | "..")
    }

    /// Reads its settings. Its programs are built when they are first needed.
    pub(crate) fn open(path: &Path) -> Result<&'static Problem> {
        ensure!(path.is_dir(), stderr_text!("folder-missing", folder = path.display()));
        // Without a slash at the end, which Windows takes for an escape before a quote.
        let path = PathBuf::from_iter(path.components());
        let is_bare = !Self::is_named_by(&path.to_string_lossy());
        let path = if is_bare { Path::new(".").join(path) } else { path };
        let layout = Layout::read(&path)?;
        let real = path
            .canonicalize()
            .with_context(|| stderr_text!("cannot-read", file = path.display()))?;
        let (problem, given, is_output_an_answer, suites, fault) = Default::default();
        let folder: &Self = Box::leak(Box::new(Self {
            path,
            layout,
            problem,
            given,
            is_output_an_answer,
            suites,
            fault,
        }));
        let (layout, id) = (&folder.layout, folder.path.display().to_string().leak());
        let name = real.file_name().unwrap_or_default().to_string_lossy();
        let problem = Problem {
            own_title: Some(printable(layout.title.as_deref().unwrap_or(&name))),
            judge: layout.judge,
            time_limit: layout.time_limit,
            format: layout.format.as_ref().map(Arc::clone),
            drivers: &layout.comparison,
            ..Problem::new(id, 0, layout.memory_limit_mb, &NO_TEXTS, Oracle::Reference(folder))
        };
        let problem = folder.problem.get_or_init(|| Box::leak(Box::new(problem)));
        OPEN.lock().unwrap_or_else(PoisonError::into_inner).push(folder);
        Ok(problem)
    }

    /// The folder that `problem` was read from.
    pub(crate) fn of(problem: &Problem) -> Option<&'static Self> {
        let open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
        open.iter().copied().find(|folder| std::ptr::eq(folder.problem(), problem))
    }

    /// Ends the programs of every folder, and removes their files.
    pub(crate) fn close_all() {
        let open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
        open.iter().flat_map(|folder| folder.layout.helpers()).for_each(helper::Helper::close);
    }

    fn problem(&self) -> &'static Problem {
        self.problem.get().expect("`open` has made it")
    }

    /// Whether it can tell a valid input from another.
    pub(crate) fn can_validate(&self) -> bool {
        self.layout.format.is_some() || !self.layout.validators.is_empty()
    }
}
