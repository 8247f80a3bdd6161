//! One run: a fresh folder and a fresh process.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridtick_explain::runner::{Limit, Mode, Run, Variant};
use gridtick_messages::{ErrorText, error_args};

use super::Program;
use super::scratch::Scratch;
use crate::Error;
use crate::error::Doing;
use crate::os::{self, Invocation, Job, JobResult};

/// The most that a built-in problem's answer may be: a hundred times the longest right one.
const ANSWER_BYTES: u64 = 4 << 20;

/// The most that may be written in all, debug prints beside a driver's answer included.
const WRITTEN_BYTES: u64 = 64 << 20;

/// How much of the prints beside an answer is kept to show.
const PRINTED_BYTES: u64 = 64 << 10;

/// How much of a flood is kept to show.
const FLOOD_BYTES: u64 = 4 << 10;

/// What one run is given.
#[derive(Clone, Copy, Default)]
pub struct Call<'a> {
    /// Its standard input.
    pub input: &'a str,
    /// Its command line.
    pub arguments: &'a [String],
    /// The name and text of each file in its folder.
    pub files: &'a [(&'a str, &'a str)],
    /// For a switched program.
    pub variant: Option<&'a Variant>,
    /// A file that it may write, which is added to its standard error.
    pub log: Option<&'a str>,
}

/// The folder that one run works in, with its input and output.
pub(super) struct RunFolder(Scratch);

impl RunFolder {
    pub(super) fn new(scratch: &Scratch) -> io::Result<Self> {
        scratch.subfolder("run-").map(Self)
    }

    /// Removes all but the standard streams, which a warm runtime holds open.
    pub(super) fn clear(&self) -> io::Result<()> {
        for entry in fs::read_dir(self.work())? {
            let path = entry?.path();
            if path != self.stdin() && path != self.stdout() {
                fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path))?;
            }
        }
        Ok(())
    }

    fn stdin(&self) -> PathBuf {
        self.work().join("gridtick.stdin")
    }

    fn stdout(&self) -> PathBuf {
        self.work().join("gridtick.stdout")
    }

    pub(super) fn work(&self) -> &Path {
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
        call: Call,
        time_limit: Duration,
        mode: Mode,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        if mode == Mode::Quick
            && call.arguments.is_empty()
            && let Some(run) = self.run_warm(call, time_limit, cancelled)
        {
            return Ok(Some(run));
        }
        if cancelled() {
            return Ok(None);
        }
        let folder = RunFolder::new(&self.scratch)
            .and_then(|folder| self.lay_out(&folder, call).map(|()| folder))
            .doing(ErrorText("doing-write"))?;
        let copies = self.link_copies(&folder).doing(ErrorText("doing-copy"))?;
        let invocation = &self.built.invocation.clone().args(call.arguments);
        let mut supervisor = self.idle_supervisors.take().unwrap_or_default();
        let ended = supervisor.run(&self.job(invocation, &folder, time_limit, mode), cancelled);
        self.idle_supervisors.put(supervisor);
        let ended =
            ended.doing(error_args!("doing-run", program = invocation.program.display()))?;
        let mut run = ended.map(|ended| self.collect(&folder, &ended));
        if let Some((run, log)) = run.as_mut().zip(call.log) {
            run.stderr +=
                &os::text(&read_start(&folder.work().join(log), FLOOD_BYTES).unwrap_or_default());
        }
        copies.into_iter().for_each(|copies| self.idle_copies.put(copies));
        Ok(run)
    }

    pub(super) fn lay_out(
        &self,
        folder: &RunFolder,
        Call { input, files, variant, .. }: Call,
    ) -> io::Result<()> {
        files.iter().try_for_each(|(name, text)| fs::write(folder.work().join(name), text))?;
        if let Some(variant) = variant {
            fs::write(folder.work().join("gridtick.variant"), variant.to_string())?;
        }
        // A real file, because programs open /dev/stdin, seek in it and ask for its size.
        fs::write(folder.stdin(), input)?;
        if self.built.is_driven {
            let words = self.solution.problem.drivers.driver_words(input);
            fs::write(folder.work().join("gridtick.words"), words)?;
        }
        Ok(())
    }

    /// Links into `folder` a set of copies that no other run is using, and gives that set.
    fn link_copies(&self, folder: &RunFolder) -> io::Result<Option<Scratch>> {
        if self.built.copies.is_empty() {
            return Ok(None);
        }
        let make = || {
            let copies = self.scratch.subfolder("copies-")?;
            self.built.copies.make_in(copies.path()).map(|()| copies)
        };
        let copies = self.idle_copies.take().map_or_else(make, Ok)?;
        for copy in fs::read_dir(copies.path())?.flatten() {
            os::link(&copy.path(), &folder.work().join(copy.file_name()))?;
        }
        Ok(Some(copies))
    }

    pub(super) fn job(
        &self,
        invocation: &Invocation,
        folder: &RunFolder,
        time: Duration,
        mode: Mode,
    ) -> Job {
        let mut invocation = (invocation.clone())
            .env("OUTPUT_PATH", folder.answer())
            .env(os::TEMPORARY_VARIABLE, folder.work())
            .env("PWD", folder.work())
            // Node would colour the numbers that it prints.
            .without_env(&["FORCE_COLOR"]);
        if mode == Mode::Twice {
            invocation = invocation.env("GRIDTICK_TWICE", "1");
        }
        let input_bytes = folder.stdin().metadata().map_or(0, |file| file.len());
        let mut job = Job {
            invocation,
            folder: folder.work().into(),
            stdin: Some(folder.stdin().into()),
            stdout: folder.stdout().into(),
            merges_stderr: false,
            time,
            memory_bytes: self.solution.limits.memory_bytes(),
            answer_file: Some(folder.answer().into()),
            answer_bytes: if self.built.is_driven { WRITTEN_BYTES } else { self.answer_bytes() },
            written_bytes: Some(WRITTEN_BYTES + input_bytes + self.built.copies.bytes()),
            is_served: false,
            access: None,
        };
        if let Some(confinement) = &self.options.confinement {
            confinement.apply(&mut job, self.scratch.path());
        }
        job
    }

    fn answer_bytes(&self) -> u64 {
        if self.solution.problem.rules().is_some() { ANSWER_BYTES } else { WRITTEN_BYTES }
    }

    pub(super) fn collect(&self, folder: &RunFolder, ended: &JobResult) -> Run {
        let flooded = ended.exceeded == Some(Limit::Output);
        let files = fs::read_dir(folder.work()).into_iter().flatten().flatten();
        let (output, prints) =
            self.read_output(folder, if flooded { FLOOD_BYTES } else { self.answer_bytes() });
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
    pub(super) fn read_output(&self, folder: &RunFolder, most: u64) -> (String, String) {
        let read = |path: PathBuf, most| os::text(&read_start(&path, most).unwrap_or_default());
        let answer = read(folder.answer(), most);
        if self.built.is_driven || !answer.trim_ascii().is_empty() {
            (answer, read(folder.stdout(), PRINTED_BYTES))
        } else {
            (read(folder.stdout(), most), String::new())
        }
    }
}

/// The first `most` bytes of a file.
pub(super) fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
