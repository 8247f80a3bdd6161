//! `gridtick solve`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;

use crate::arguments;
use crate::arguments::input::{Input, Loaded};
use crate::folder::Folder;
use crate::streams::{self, Reservation};

/// Print the judge's exact answer to an input
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridtick solve input.txt
  echo '1 3 3 O..' | gridtick solve --json")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,

    /// Print one JSON object: the problem, the answer and how the game ended
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        if let Some((problem, folder)) =
            self.input.problem.and_then(|problem| Some((problem, Folder::of(problem)?)))
        {
            let (name, source) = arguments::open(self.input.path())?;
            let answer = folder.case(&name, source)?.answer;
            let object = serde_json::json!({"problem": problem.id, "answer": answer, "end": null});
            let text = if self.json { format!("{object}\n") } else { answer };
            streams::stdout().write_all(text.as_bytes())?;
            return Ok(ExitCode::SUCCESS);
        }
        let Loaded { problem, scenario, .. } = self.input.load()?;
        let mut out = streams::bulk_stdout()?;
        if self.json {
            write!(out, r#"{{"problem":"{}","answer":"#, problem.id)?;
            scenario.write_json_answer(&mut out)?;
            writeln!(out, r#","end":{}}}"#, scenario.json_end())?;
        } else {
            let _space = Reservation::new(&out.get_ref().0, scenario.answer_len().unwrap_or(0));
            #[cfg(target_os = "linux")]
            if crate::parallel_write::suits(&out.get_ref().0, &*scenario) {
                crate::parallel_write::write(&out.get_ref().0, &*scenario)?;
                return Ok(ExitCode::SUCCESS);
            }
            scenario.write_answer(&mut out).and_then(|()| out.flush())?;
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}
