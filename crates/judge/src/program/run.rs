//! One run: a fresh folder, a fresh process, a verdict.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{MutexGuard, PoisonError};
use std::time::Duration;

use gridtick_problems::cases::Case;
use gridtick_problems::drivers::Difference;
use tempfile::TempDir;

use super::Program;
use crate::error::Doing;
use crate::os::{self, Ended, Job, Limit, Supervisor};
use crate::{Error, Exit, Outcome, Verdict, cause};

/// The most that an answer may be: a hundred times the longest right one.
const ANSWER_BYTES: u64 = 4 << 20;

/// The most that may be written in all, debug prints beside a driver's answer included.
const WRITTEN_BYTES: u64 = 64 << 20;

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
    pub(crate) fn run_unless(
        &self,
        case: &Case,
        time_limit: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Outcome>, Error> {
        let folder = self.lay_out(case).doing("write to the scratch folder")?;
        let mut supervisor = self.idle_supervisors().pop().unwrap_or_default();
        let ended = supervisor.run(&self.job(&folder, time_limit), cancelled);
        self.idle_supervisors().push(supervisor);
        let program = self.built.invocation.program.display();
        Ok(ended.doing(format!("run {program}"))?.map(|ended| self.assess(case, &folder, &ended)))
    }

    fn idle_supervisors(&self) -> MutexGuard<'_, Vec<Supervisor>> {
        self.idle_supervisors.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lay_out(&self, case: &Case) -> io::Result<RunFolder> {
        let folder = RunFolder(tempfile::Builder::new().prefix("run-").tempdir_in(&self.scratch)?);
        // A real file, because programs open /dev/stdin, seek in it and ask for its size.
        fs::write(folder.stdin(), &case.input)?;

        if self.built.is_driven {
            fs::write(
                folder.work().join("gridtick.words"),
                self.problem.driver_words(&case.input),
            )?;
        }
        for target in &self.built.links {
            os::symlink(target, folder.work().join(target.file_name().unwrap_or_default()))?;
        }
        Ok(folder)
    }

    fn job(&self, folder: &RunFolder, time: Duration) -> Job {
        let invocation = (self.built.invocation.clone())
            .env("OUTPUT_PATH", folder.answer())
            .env("TMPDIR", folder.work())
            .env("PWD", folder.work())
            // Node would colour the numbers that it prints.
            .without_env(&["FORCE_COLOR"]);
        Job {
            invocation,
            folder: folder.work().into(),
            stdin: Some(folder.stdin().into()),
            stdout: folder.stdout().into(),
            merges_stderr: false,
            time,
            memory_bytes: self.limits.memory_bytes(),
            answer_file: Some(folder.answer().into()),
            answer_bytes: if self.built.is_driven { WRITTEN_BYTES } else { ANSWER_BYTES },
            written_bytes: Some(WRITTEN_BYTES),
        }
    }

    fn assess(&self, case: &Case, folder: &RunFolder, ended: &Ended) -> Outcome {
        let flooded = ended.exceeded == Some(Limit::Output);
        let output = self.read_output(folder, if flooded { FLOOD_BYTES } else { ANSWER_BYTES });
        let (verdict, difference) = self.verdict(case, &output, ended);
        let mut outcome = Outcome {
            verdict,
            output,
            difference,
            stderr: self.built.renaming.tidy(&ended.stderr),
            exit: ended.exit,
            usage: ended.usage,
            cause: None,
        };
        if outcome.failed() {
            let got_input = ended.read_stdin || self.built.is_driven;
            outcome.cause = self.built.named_files.blame(&outcome, got_input, folder.work());
        }
        outcome
    }

    fn read_output(&self, folder: &RunFolder, most: u64) -> String {
        let answer = read_start(&folder.answer(), most).unwrap_or_default();
        let bytes = if self.built.is_driven || !answer.trim_ascii().is_empty() {
            answer
        } else {
            read_start(&folder.stdout(), most).unwrap_or_default()
        };
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn verdict(&self, case: &Case, output: &str, ended: &Ended) -> (Verdict, Option<Difference>) {
        let mishap = match ended.exceeded {
            Some(Limit::Time) => Some(Verdict::TimeLimit),
            Some(Limit::Memory) => Some(Verdict::MemoryLimit),
            Some(Limit::Output) => Some(Verdict::OutputLimit),
            None if ended.exit == Exit::Code(0) => None,
            None if cause::ran_out_of_memory(&ended.stderr) => Some(Verdict::MemoryLimit),
            None => Some(Verdict::RuntimeError),
        };
        let difference = match mishap {
            None => self.problem.compare(&case.answer, output),
            Some(_) if self.built.is_driven => {
                self.problem.compare_unfinished(&case.answer, output)
            }
            Some(_) => None,
        };
        match difference {
            Some(_) => (Verdict::WrongAnswer, difference),
            None => (mishap.unwrap_or(Verdict::Accepted), None),
        }
    }
}

/// The first `most` bytes of a file.
pub(super) fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
