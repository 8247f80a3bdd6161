//! A Python solution that runs in the page's sandbox.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Duration;

use gridtick_explain::runner::{Batch, Build, Error, Exit, Limit, Mode, Run, Usage, Variant};
use gridtick_explain::runner::{TracedRun, Traces, Untraced};
use gridtick_explain::source::{Source, python};
use gridtick_explain::{LimitOptions, Limits, Runner, Solution};
use gridtick_problems::{Language, Problem};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_time::Instant;

/// What the person's code is called in reports.
pub(crate) const FILE_NAME: &str = "solution.py";
/// The tracer stops itself well before this, unless the program hangs in a library.
const TRACE_TIME: Duration = Duration::from_secs(10);
/// Pointers here have 32 bits, so the same lists take twice the memory on a judge.
const MEMORY_FACTOR: u64 = 2;

#[wasm_bindgen]
extern "C" {
    /// The page's way to Python. `web/src/python/protocol.ts` describes the messages.
    #[derive(Clone)]
    pub type Python;

    /// Gives the reply as JSON, which is `null` once the person has asked to stop.
    #[wasm_bindgen(method, catch)]
    async fn ask(this: &Python, request: String) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, getter, js_name = isStopped)]
    fn is_stopped(this: &Python) -> bool;
}

#[derive(Deserialize)]
struct Built {
    error: Option<String>,
    imports: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Ran {
    output: String,
    prints: String,
    stderr: String,
    trace: String,
    code: i32,
    exceeded: Option<Limit>,
    milliseconds: u64,
    memory_bytes: u64,
    ignored_stdin: bool,
    files: Vec<String>,
}

pub(crate) struct Program {
    pub(crate) solution: Solution,
    pub(crate) compile_error: Option<String>,
    python: Python,
    /// The request that builds it, and the one that the page's Python was given last.
    build: Rc<Value>,
    built: Rc<RefCell<Rc<Value>>>,
}

impl Program {
    /// `None` if it was stopped.
    pub(crate) async fn build(
        problem: &'static Problem,
        code: &str,
        python: Python,
    ) -> Result<Option<Self>, Error> {
        let mut source = Source::new(FILE_NAME, code.as_bytes(), Language::Python);
        let entry = problem.drivers.driver(source.language).and_then(|driver| source.entry(driver));
        let entry = entry.filter(|entry| source.is_driven_by(entry));
        let request = json!({
            "kind": "build",
            "name": FILE_NAME,
            "code": python::without_coding_line(&source.text),
            "entry": entry.as_ref().map(|entry| entry.name),
            "driver": entry.as_ref().map(|entry| entry.driver.source),
        });
        let Some(Built { error, imports }) = ask(&python, &request).await? else { return Ok(None) };
        source.extras.extend(entry.iter().flat_map(|entry| python::extras(entry, &imports)));
        let limits = Limits::new(problem, Some(source.language), LimitOptions::default());
        let solution =
            Solution { problem, source: Some(source), is_driven: entry.is_some(), limits };
        let build = Rc::new(request);
        let built = Rc::new(RefCell::new(Rc::clone(&build)));
        Ok(Some(Self { solution, compile_error: error, python, build, built }))
    }

    async fn run_once(
        &self,
        input: &str,
        variant: Option<&Variant>,
        time: Duration,
        how: &str,
    ) -> Result<Option<Ran>, Error> {
        if !Rc::ptr_eq(&self.built.replace(Rc::clone(&self.build)), &self.build) {
            ask::<Built>(&self.python, &self.build).await?;
        }
        let Solution { problem, is_driven, limits, .. } = self.solution;
        let request = json!({
            "kind": "run",
            "how": how,
            "input": input,
            "words": is_driven.then(|| problem.drivers.driver_words(input)),
            "variant": variant.map(Variant::to_string),
            "milliseconds": time.as_millis() as u64,
            "memoryBytes": limits.memory_bytes() / MEMORY_FACTOR,
        });
        ask(&self.python, &request).await
    }
}

impl Runner for Program {
    async fn run(
        &self,
        batch: Batch<'_>,
        mut on_run: impl FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let how = match batch.mode {
            Mode::Quick | Mode::Fresh => "once",
            Mode::Twice => "twice",
            Mode::Sanitized => return Ok(()),
        };
        for (index, input) in batch.inputs.iter().enumerate() {
            let variant = batch.variants.get(index);
            let left = batch.deadline.map(|end| end.saturating_duration_since(Instant::now()));
            let time = left.unwrap_or(Duration::MAX).min(batch.time_limit);
            if time.is_zero() {
                break;
            }
            let Some(ran) = self.run_once(input, variant, time, how).await? else { break };
            let hit_the_deadline = time < batch.time_limit && ran.exceeded == Some(Limit::Time);
            if hit_the_deadline
                || on_run(Run { was_warm: variant.is_some(), ..ran.into() }).is_break()
            {
                break;
            }
        }
        Ok(())
    }

    async fn trace(&self, inputs: &[&str]) -> Traces {
        let mut runs = Vec::new();
        for input in inputs {
            let Ok(Some(ran)) = self.run_once(input, None, TRACE_TIME, "traced").await else {
                return Traces::Unavailable;
            };
            if runs.is_empty() && ran.trace.is_empty() {
                return Traces::Missing(Untraced::from_messages(&ran.stderr));
            }
            runs.push(TracedRun { output: ran.output, trace: ran.trace });
        }
        Traces::Recorded(runs)
    }

    async fn rebuild(&self, text: &str, _: Build) -> Result<Result<Self, String>, Error> {
        let mut build = Value::clone(&self.build);
        build["code"] = python::without_coding_line(text).into();
        let build = Rc::new(build);
        self.built.replace(Rc::clone(&build));
        let (solution, python, built) =
            (self.solution.clone(), self.python.clone(), Rc::clone(&self.built));
        Ok(match ask(&self.python, &build).await? {
            Some(Built { error: None, .. }) => {
                Ok(Self { solution, compile_error: None, python, build, built })
            }
            failed => Err(failed.and_then(|built| built.error).unwrap_or_default()),
        })
    }

    fn is_interrupted(&self) -> bool {
        self.python.is_stopped()
    }
}

impl From<Ran> for Run {
    fn from(ran: Ran) -> Self {
        let time = Duration::from_millis(ran.milliseconds);
        Self {
            output: ran.output,
            prints: ran.prints,
            stderr: ran.stderr,
            exit: if ran.code == 0 { Exit::Success } else { Exit::Code(ran.code) },
            exceeded: ran.exceeded,
            usage: Usage { time, memory_bytes: ran.memory_bytes * MEMORY_FACTOR },
            ignored_stdin: ran.ignored_stdin,
            files: ran.files,
            was_warm: false,
        }
    }
}

async fn ask<T: DeserializeOwned>(python: &Python, request: &Value) -> Result<Option<T>, Error> {
    let reply = python.ask(request.to_string()).await.map_err(|error| format!("{error:?}"))?;
    Ok(serde_json::from_str(&reply.as_string().unwrap_or_default())?)
}
