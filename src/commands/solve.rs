//! `gridtick solve`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;

use crate::arguments::input::{Input, Loaded};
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
