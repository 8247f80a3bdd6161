//! Times whole processes, file to file.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

pub(crate) const GRIDTICK: &str = env!("CARGO_BIN_EXE_gridtick");

/// The first argument of this program when it only measures another's memory.
const WEIGH: &str = "--weigh";

/// A command whose standard output goes to a fresh file.
pub(crate) struct Job {
    words: Vec<OsString>,
    stdin: Option<PathBuf>,
    output: PathBuf,
}

impl Job {
    pub(crate) fn new(words: &[&dyn AsRef<std::ffi::OsStr>], output: &Path) -> Self {
        Self {
            words: words.iter().map(|word| word.as_ref().into()).collect(),
            stdin: None,
            output: output.into(),
        }
    }

    /// Redirects standard input from a file.
    pub(crate) fn reading(self, input: &Path) -> Self {
        Self { stdin: Some(input.into()), ..self }
    }

    pub(crate) fn solve(input: &Path, output: &Path) -> Self {
        Self::new(&[&GRIDTICK, &"solve", &input], output)
    }

    pub(crate) fn solve_through_pipes(input: &Path, output: &Path) -> Self {
        let script = r#"cat "$1" | "$0" solve | cat"#;
        Self::new(&[&"sh", &"-c", &script, &GRIDTICK, &input], output)
    }

    pub(crate) fn copy(input: &Path, output: &Path) -> Self {
        Self::new(&[&"dd", &"bs=256k", &"status=none", &format!("if={}", input.display())], output)
    }

    pub(crate) fn time(&self) -> Duration {
        let mut command = self.redirected(Command::new(&self.words[0]));
        command.args(&self.words[1..]).stderr(Stdio::null());
        let start = Instant::now();
        assert!(command.status().unwrap().success());
        start.elapsed()
    }

    /// Runs once more, checks the answer, and gives the peak resident memory in MiB.
    pub(crate) fn verify(&self, expected: &[u8]) -> f64 {
        // Linux charges a child with its parent's peak, so a fresh and small parent starts it.
        let mut launcher = self.redirected(Command::new(env::current_exe().unwrap()));
        let ran = launcher.arg(WEIGH).args(&self.words).stderr(Stdio::piped()).output().unwrap();
        let said = String::from_utf8(ran.stderr).unwrap();
        let is_right = ran.status.success() && fs::read(&self.output).unwrap() == expected;
        assert!(is_right, "{:?} is wrong: {said}", self.words);
        said.lines().last().unwrap().parse::<f64>().unwrap() / f64::from(1 << 20)
    }

    fn redirected(&self, mut command: Command) -> Command {
        // Freeing the old file's pages is not part of the work.
        fs::remove_file(&self.output).ok();
        command.stdout(File::create(&self.output).unwrap());
        if let Some(input) = &self.stdin {
            command.stdin(File::open(input).unwrap());
        }
        command
    }
}

/// Acts as the launcher of [`Job::verify`] and exits, if that is what this process is.
pub(crate) fn weigh_if_asked() {
    let words: Vec<_> = env::args_os().skip(1).collect();
    if let [flag, program, args @ ..] = &words[..]
        && flag == WEIGH
    {
        let used = Command::new(program).args(args).spawn().unwrap().wait4().unwrap();
        eprintln!("{}", used.rusage.maxrss);
        std::process::exit(used.status.code().unwrap_or(1));
    }
}

/// Each one's median, in seconds, over `rounds` in which they take turns.
pub(crate) fn medians<const N: usize>(rounds: usize, runs: [&dyn Fn() -> Duration; N]) -> [f64; N] {
    let times: Vec<_> = (0..rounds).map(|_| runs.map(|run| run())).collect();
    std::array::from_fn(|index| {
        let mut own: Vec<_> = times.iter().map(|round| round[index]).collect();
        own.sort();
        own[rounds / 2].as_secs_f64()
    })
}
