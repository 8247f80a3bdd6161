//! Java and Kotlin do the same in a warm JVM as in a fresh one.
//!
//! The command offers no choice between the two, so these tests use the judge as a library. That
//! needs a `main` of their own.

mod habits;
#[allow(dead_code)]
#[path = "../cli/support.rs"]
mod support;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, num::NonZeroUsize};

use gridtick_explain::runner::{Batch, Mode, Run};
use gridtick_explain::source::Source;
use gridtick_explain::{Limits, Outcome, Runner, Solution};
use gridtick_judge::{Options, Program};
use gridtick_problems::{Language, Problem};
use libtest_mimic::{Arguments, Trial};

use support::{compiler, root, tool};

fn main() {
    gridtick_judge::supervise_if_asked();
    let folder = root().join("tests/solutions");
    let mut trials = habits::trials();
    for path in files_under(&folder) {
        // Those need a newer JDK or add no habit, and each costs a build.
        let is_left_out =
            ["judges", "proofs", "slips"].iter().any(|it| path.starts_with(folder.join(it)));
        if !is_left_out
            && matches!(Language::of_file(&path), Some(Language::Java | Language::Kotlin))
        {
            let name = path.strip_prefix(&folder).unwrap().display().to_string();
            let is_slow = name.ends_with(".kt");
            trials
                .push(trial(&name, move || agrees_on_a_fixture(&path)).with_ignored_flag(is_slow));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn agrees_on_a_fixture(path: &Path) {
    let named = |folder: &Path| gridtick_problems::find(folder.file_name()?.to_str()?).ok();
    let problem = path.ancestors().find_map(named).expect("a fixture is in its problem's folder");
    let name = path.file_name().unwrap().to_str().unwrap();
    let text = fs::read_to_string(path).unwrap();
    let Some(program) = build(problem, name, &text, 3) else { return };
    let cases = problem.cases(0, Some(40)).unwrap();
    let inputs: Vec<_> = cases.iter().map(|case| case.input.as_str()).collect();
    let warm = runs(&program, &inputs, Mode::Quick);
    assert!(warm.iter().any(|run| run.was_warm));

    // Fresh runs are slow, so only every tenth case gets one, and the first failure.
    let fails = |&at: &usize| {
        Outcome::new(program.solution(), &cases[at], warm[at].clone()).unwrap().failed()
    };
    let failure = (0..cases.len()).find(fails);
    for at in (9..cases.len()).step_by(10).chain(failure) {
        assert_alike(&warm[at], &runs(&program, &[inputs[at]], Mode::Fresh)[0]);
    }
    if path.starts_with(root().join("tests/solutions/right")) {
        assert_eq!(failure, None, "{:?}", failure.map(|at| &warm[at]));
    }
    if path.file_stem().is_some_and(|stem| stem == "class") {
        // These keep their score in a static field. Without its reset, a second game in one process differs.
        let program =
            build(problem, name, &support::changed(&text, &[("    eaten = 0", "")]), 3).unwrap();
        let scores = (0..cases.len()).find(|&at| cases[at].answer.contains(",0,1")).unwrap();
        assert_ne!(runs(&program, &[inputs[scores]], Mode::Twice)[0].output, warm[scores].output);
    }
}

/// `None` if the compiler is missing.
fn build(problem: &'static Problem, name: &str, text: &str, seconds: u64) -> Option<Program> {
    tool(compiler(name))?;
    let source = Source::new(name, text.as_bytes(), Language::of_file(name.as_ref()).unwrap());
    let limits = Limits { time: Duration::from_secs(seconds), memory_mb: 256, are_ours: false };
    let solution = Solution { problem, source: Some(source), is_driven: false, limits };
    let options = Options { jobs: NonZeroUsize::new(1), ..Options::default() };
    Some(Program::build(&solution, options).unwrap())
}

fn runs(program: &Program, inputs: &[&str], mode: Mode) -> Vec<Run> {
    let batch = Batch {
        variants: &[],
        inputs,
        time_limit: program.solution().limits.time,
        deadline: None,
        mode,
    };
    let mut runs = Vec::new();
    let on_run = |run| {
        runs.push(run);
        ControlFlow::Continue(())
    };
    pollster::block_on(program.run(batch, on_run)).unwrap();
    assert_eq!(runs.len(), inputs.len());
    runs
}

#[track_caller]
fn assert_alike(warm: &Run, fresh: &Run) {
    let seen = |run: &Run| {
        let Run { output, prints, stderr, exit, exceeded, ignored_stdin, mut files, .. } =
            run.clone();
        files.sort();
        (output, prints, stderr, exit, exceeded, ignored_stdin, files)
    };
    assert!(!fresh.was_warm);
    assert_eq!(seen(warm), seen(fresh));
}
