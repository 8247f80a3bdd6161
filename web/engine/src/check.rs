//! Checks a solution, or runs it on one input.

use std::time::Duration;

use gridtick_explain::report::Conclusion;
use gridtick_explain::runner::{Error, Run};
use gridtick_explain::source::Source;
use gridtick_explain::{CompileError, Progress, Report, Settings};
use gridtick_problems::Language;
use gridtick_problems::cases::Case;
use gridtick_report::{ShowFix, View};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::program::{FILE_NAME, Program, Python};
use crate::{Result, input, locale};

/// The command's default seed, so that both have the same cases.
const SEED: u64 = 0;
/// Three times the command's, since Python is slower here and runs one case at a time.
const SHRINK_TIME: Duration = Duration::from_secs(30);

#[wasm_bindgen]
extern "C" {
    /// Shows the steps of a check.
    pub type Listener;

    #[wasm_bindgen(method)]
    fn progress(this: &Listener, step: &str, count: usize);

    /// Shows the verdict and the input, while the cause is looked for.
    #[wasm_bindgen(method)]
    fn found(this: &Listener, html: &str);
}

/// What came of a check or a run. It can be shown in any language.
#[wasm_bindgen]
pub struct Judged {
    report: Report,
    single_run: Option<(Case, Run)>,
}

#[wasm_bindgen]
impl Judged {
    /// The HTML, the lines to mark, and the object that `check --json` prints.
    pub fn show(&self, tag: &str) -> String {
        let (report, view) = (&self.report, View::new(&self.report, locale(tag)));
        let view = View { show_fix: ShowFix::OnRequest, ..view };
        let html = match &self.single_run {
            Some((case, run)) => view.embedded_run(case, run),
            None => view.embedded(),
        };
        let suspects = self.syntax_error_line().map_or_else(|| view.suspects(), |line| vec![line]);
        let input = report.failure().map(|failure| &failure.case.input);
        json!({ "html": html, "suspects": suspects, "input": input, "json": view.json() })
            .to_string()
    }

    fn syntax_error_line(&self) -> Option<usize> {
        let Conclusion::NotCompiled(error) = &self.report.conclusion else { return None };
        let (_, rest) = error.messages.rsplit_once(&format!("{FILE_NAME}\", line "))?;
        rest.split([',', '\n']).next()?.parse().ok()
    }
}

/// Judges `code` on the default cases. There is no result if it is stopped before a verdict.
#[wasm_bindgen]
pub async fn check(
    problem: String,
    code: String,
    python: Python,
    listener: Listener,
    tag: String,
) -> Result<Option<Judged>> {
    let problem = gridtick_problems::find(&problem)?;
    let built = Program::build(problem, &code, python).await.map_err(failure)?;
    let Some(program) = built else { return Ok(None) };
    let cases = problem.cases(SEED, None).map_err(failure)?;
    if let Some(judged) = not_compiled(&program, cases.len()) {
        return Ok(Some(judged));
    }
    listener.progress("cases", cases.len());
    let on_progress = &|progress| match progress {
        Progress::Ran => listener.progress("ran", 1),
        Progress::Shrunk(bytes) => listener.progress("shrinking", bytes),
        Progress::Confirming => listener.progress("confirming", 0),
        Progress::Diagnosing => listener.progress("diagnosing", 0),
        Progress::Searching => listener.progress("searching", 0),
    };
    let on_failure =
        &|report: &Report| listener.found(&View::new(report, locale(&tag)).embedded_so_far());
    let settings = Settings {
        shrink_time: Some(SHRINK_TIME),
        on_failure,
        on_progress,
        ..Settings::new(&cases, SEED)
    };
    let report = gridtick_explain::check(&program.solution, &program, settings).await;
    Ok(report.map_err(failure)?.map(|report| Judged { report, single_run: None }))
}

/// Runs `code` on the input in `text`. There is no result if it is stopped.
#[wasm_bindgen]
pub async fn run(
    problem: String,
    code: String,
    python: Python,
    text: String,
) -> Result<Option<Judged>> {
    let reading = input::read(&text, &problem)?;
    let (input, answer) = (reading.scenario.input(), reading.scenario.answer());
    let case = Case { name: String::new(), input, answer };
    let built = Program::build(reading.problem, &code, python).await.map_err(failure)?;
    let Some(program) = built else { return Ok(None) };
    if let Some(judged) = not_compiled(&program, 0) {
        return Ok(Some(judged));
    }
    let ran = gridtick_explain::run(&program.solution, &program, &case).await.map_err(failure)?;
    Ok(ran.map(|(report, run)| Judged { report, single_run: Some((case, run)) }))
}

/// A Python file's text, in whatever encoding it was saved.
#[wasm_bindgen(js_name = decodeSource)]
pub fn decode_source(bytes: &[u8]) -> String {
    Source::new(FILE_NAME, bytes, Language::Python).text
}

fn not_compiled(program: &Program, total: usize) -> Option<Judged> {
    let error = CompileError::refused(program.compile_error.as_ref()?);
    let report = Report::not_compiled(&program.solution, SEED, total, error);
    Some(Judged { report, single_run: None })
}

fn failure(error: Error) -> JsError {
    JsError::new(&error.to_string())
}
