//! Runs a program under its language's tracer.

use std::io;
use std::path::Path;
use std::time::Duration;

use gridtick_explain::Runner;
use gridtick_explain::runner::Mode;
use gridtick_explain::runner::{TracedRun, Traces, Untraced};
use gridtick_messages::ErrorText;
use gridtick_problems::Language;

use super::run::{RunFolder, read_start};
use super::{Options, Program};
use crate::error::Doing;
use crate::os::{self, Invocation, Job, find_program};
use crate::toolchains::{BuildDir, copy_name, javac_for};
use crate::{Error, trace};

/// For each run. Tracers stop themselves well before this, unless the program hangs in a library.
const TIME: Duration = Duration::from_secs(10);
/// For the tracer, beside what the program may use.
const MEMORY_BYTES: u64 = 512 << 20;
const TRACE_BYTES: u64 = 8 << 20;
const OUTPUT_BYTES: u64 = 1 << 20;

impl Program {
    pub(super) fn record(&self, inputs: &[&str]) -> Result<Traces, Error> {
        let Some(source) = &self.solution.source else { return Ok(Traces::Unavailable) };
        let copy = copy_name(source);
        let lay_out = |input: &str| {
            let folder = RunFolder::new(&self.scratch)?;
            self.lay_out(&folder, super::Call { input, ..Default::default() }).map(|()| folder)
        };
        let folders = inputs.iter().map(|input| lay_out(input));
        let folders: Vec<_> = folders.collect::<io::Result<_>>().doing(ErrorText("doing-write"))?;
        let name = |folder: &RunFolder| {
            folder.work().file_name().unwrap_or_default().display().to_string()
        };
        let runs: Vec<_> = folders.iter().map(|folder| format!("../{}", name(folder))).collect();
        // The JVM and gdb take all runs in one session, which has a folder of its own.
        let session = lay_out("").doing(ErrorText("doing-write"))?;
        let dir =
            BuildDir::new(session.work().join("tracer"), &self.options, self.solution.limits)?;
        let built = &self.built.invocation;
        let messages = match source.language {
            Language::Python => {
                let tracer =
                    trace::python(built, &self.scratch.path().join("build").join(copy), &dir)?;
                let runs = folders.iter().map(|folder| self.run_tracer(&tracer, folder, 1, self));
                runs.collect::<Result<Vec<_>, _>>()?.swap_remove(0)
            }
            Language::Java | Language::Kotlin => {
                // Kotlin also runs on a Java that has no compiler for the tracer.
                let Some(javac) = javac_for(built) else { return Ok(Traces::Unavailable) };
                let tracer = trace::jvm(javac, built, &copy, &runs, &dir)?;
                self.run_tracer(&tracer, &session, runs.len(), self)?
            }
            Language::C | Language::Cpp if os::CAN_TRACE_WITH_GDB => {
                let Some(gdb) = find_program("gdb") else {
                    return Ok(Traces::Missing(Untraced::NeedsGdb));
                };
                let options =
                    Options { sanitize: false, for_debugger: true, ..self.options.clone() };
                let program = Program::build(&self.solution, options)?;
                let tracer = trace::gdb(&gdb, &program.built.invocation, &copy, &runs, &dir)?;
                self.run_tracer(&tracer, &session, runs.len(), &program)?
            }
            Language::C
            | Language::Cpp
            | Language::JavaScript
            | Language::TypeScript
            | Language::Go
            | Language::CSharp
            | Language::Rust => {
                return Ok(Traces::Unavailable);
            }
        };
        let run = |folder: &RunFolder| TracedRun {
            output: self.read_output(folder, OUTPUT_BYTES).0,
            trace: read_text(&folder.work().join("gridtick.trace")),
        };
        let runs: Vec<_> = folders.iter().map(run).collect();
        // A tracer writes at least how a run ended, unless it has stopped that run.
        let has_failed =
            runs.iter().all(|run| run.trace.is_empty()) || messages.contains(trace::FAILED);
        Ok(if has_failed {
            Traces::Missing(Untraced::from_messages(&messages))
        } else {
            Traces::Recorded(runs)
        })
    }

    /// Gives the tracer's standard error.
    fn run_tracer(
        &self,
        tracer: &Invocation,
        folder: &RunFolder,
        runs: usize,
        traced: &Self,
    ) -> Result<String, Error> {
        let job = self.job(tracer, folder, TIME * runs as u32, Mode::Fresh);
        let mut job = Job {
            // Each run finds this file in its own folder.
            invocation: job.invocation.env("OUTPUT_PATH", "gridtick.answer"),
            memory_bytes: job.memory_bytes + MEMORY_BYTES,
            ..job
        };
        if let Some(access) = &mut job.access {
            // A session writes in the folder of each of its runs.
            access.writable.push(self.scratch.path().into());
            access.readable.push(traced.scratch.path().into());
            // The JVM's debugger needs a TCP port, and the program runs in the same process.
            access.has_own_network = self
                .solution
                .source
                .iter()
                .any(|source| matches!(source.language, Language::Java | Language::Kotlin));
        }
        let mut supervisor = self.idle_supervisors.take().unwrap_or_default();
        let ended = supervisor.run(&job, &|| self.is_interrupted());
        self.idle_supervisors.put(supervisor);
        Ok(ended.doing(ErrorText("doing-trace"))?.map(|ended| ended.stderr).unwrap_or_default())
    }
}

fn read_text(path: &Path) -> String {
    os::text(&read_start(path, TRACE_BYTES).unwrap_or_default())
}
