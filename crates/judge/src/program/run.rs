//! One run: a fresh folder and a fresh process.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{MutexGuard, PoisonError};
use std::time::Duration;

use gridtick_explain::runner::{Limit, Mode, Run};
use tempfile::TempDir;

use super::Program;
use crate::Error;
use crate::error::Doing;
use crate::os::{self, Job, JobResult, Supervisor};

/// The most that an answer may be: a hundred times the longest right one.
const ANSWER_BYTES: u64 = 4 << 20;

/// The most that may be written in all, debug prints beside a driver's answer included.
const WRITTEN_BYTES: u64 = 64 << 20;

/// How much of the prints beside an answer is kept to show.
const PRINTED_BYTES: u64 = 64 << 10;

/// How much of a flood is kept to show.
const FLOOD_BYTES: u64 = 4 << 10;

/// The folder that one run works in, with its input and output.
struct RunFolder(TempDir);

impl RunFolder {
    fn stdin(&self) -> PathBuf {
        self.work().join("gridtick.stdin")
    }

    fn stdout(&self) -> PathBuf {
        self.work().join("gridtick.stdout")
    }

    fn work(&self) -> &Path {
        self.0.path()
    }

    /// Where drivers and HackerRank's stubs write.
    fn answer(&self) -> PathBuf {
        self.work().join("gridtick.answer")
    }
}

impl Program {
    /// `None` if it was cancelled.
    pub(super) fn run_once(
        &self,
        input: &str,
        time_limit: Duration,
        mode: Mode,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        if cancelled() {
            return Ok(None);
        }
        let folder = self.lay_out(input).doing("write to the scratch folder")?;
        let mut supervisor = self.idle_supervisors().pop().unwrap_or_default();
        let ended = supervisor.run(&self.job(&folder, time_limit, mode), cancelled);
        self.idle_supervisors().push(supervisor);
        let program = self.built.invocation.program.display();
        Ok(ended.doing(format!("run {program}"))?.map(|ended| self.collect(&folder, &ended)))
    }

    fn idle_supervisors(&self) -> MutexGuard<'_, Vec<Supervisor>> {
        self.idle_supervisors.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lay_out(&self, input: &str) -> io::Result<RunFolder> {
        let folder = RunFolder(tempfile::Builder::new().prefix("run-").tempdir_in(&self.scratch)?);
        // A real file, because programs open /dev/stdin, seek in it and ask for its size.
        fs::write(folder.stdin(), input)?;

        if self.built.is_driven {
            fs::write(
                folder.work().join("gridtick.words"),
                self.solution.problem.driver_words(input),
            )?;
        }
        for target in &self.built.links {
            os::symlink(target, folder.work().join(target.file_name().unwrap_or_default()))?;
        }
        Ok(folder)
    }

    fn job(&self, folder: &RunFolder, time: Duration, mode: Mode) -> Job {
        let mut invocation = (self.built.invocation.clone())
            .env("OUTPUT_PATH", folder.answer())
            .env("TMPDIR", folder.work())
            .env("PWD", folder.work())
            // Node would colour the numbers that it prints.
            .without_env(&["FORCE_COLOR"]);
        if mode == Mode::Twice {
            invocation = invocation.env("GRIDTICK_TWICE", "1");
        }
        Job {
            invocation,
            folder: folder.work().into(),
            stdin: Some(folder.stdin().into()),
            stdout: folder.stdout().into(),
            merges_stderr: false,
            time,
            memory_bytes: self.solution.limits.memory_bytes(),
            answer_file: Some(folder.answer().into()),
            answer_bytes: if self.built.is_driven { WRITTEN_BYTES } else { ANSWER_BYTES },
            written_bytes: Some(WRITTEN_BYTES),
        }
    }

    fn collect(&self, folder: &RunFolder, ended: &JobResult) -> Run {
        let flooded = ended.exceeded == Some(Limit::Output);
        let files = fs::read_dir(folder.work()).into_iter().flatten().flatten();
        let (output, prints) =
            self.read_output(folder, if flooded { FLOOD_BYTES } else { ANSWER_BYTES });
        Run {
            output,
            prints,
            was_warm: false,
            stderr: self.built.renaming.tidy(&ended.stderr),
            exit: ended.exit,
            exceeded: ended.exceeded,
            usage: ended.usage,
            ignored_stdin: !ended.read_stdin,
            files: files.filter_map(|file| file.file_name().into_string().ok()).collect(),
        }
    }

    /// The answer, and what was printed beside it.
    fn read_output(&self, folder: &RunFolder, most: u64) -> (String, String) {
        let read = |path: PathBuf, most| {
            String::from_utf8_lossy(&read_start(&path, most).unwrap_or_default()).into_owned()
        };
        let answer = read(folder.answer(), most);
        if self.built.is_driven || !answer.trim_ascii().is_empty() {
            (answer, read(folder.stdout(), PRINTED_BYTES))
        } else {
            (read(folder.stdout(), most), String::new())
        }
    }
}

/// The first `most` bytes of a file.
fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
