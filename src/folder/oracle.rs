//! What a folder's reference, validators and checker say.

use anyhow::{Error, Result};
use gridtick_explain::runner::{Exit, Run};
use gridtick_judge::{Call, Interrupt};
use gridtick_problems::cases::Case;
use gridtick_problems::{OracleError, Reference};

use super::Folder;
use super::helper::Helper;

const KATTIS_YES: Exit = Exit::Code(42);
const KATTIS_NO: Exit = Exit::Code(43);
/// testlib's codes for a wrong answer, a wrong format, extra output and an early end.
const TESTLIB_NO: [i32; 4] = [1, 2, 4, 8];

/// An uncaught error gives a script the exit code that means "no". Nobody raises these to say that.
const ACCIDENTS: [&str; 11] = [
    "AttributeError",
    "ImportError",
    "IndexError",
    "IndexOutOfBoundsException",
    "KeyError",
    "ModuleNotFoundError",
    "NameError",
    "NullPointerException",
    "ReferenceError",
    "TypeError",
    "ZeroDivisionError",
];

/// A validator, and what it said.
pub(super) type Breach<'a> = (&'a Helper, String);

impl Reference for Folder {
    fn answers(&self, inputs: &[&str]) -> Result<Vec<Option<String>>, OracleError> {
        match self.new_answers(inputs) {
            // What has been found so far is still to be reported.
            Err(_) if Interrupt::was_signalled() => Ok(vec![None; inputs.len()]),
            answers => Ok(answers?),
        }
    }

    fn cases(&self, seed: u64, count: Option<usize>) -> Result<Vec<Case>, OracleError> {
        Ok(self.suite(seed, count)?)
    }

    fn breach(&self, input: &str) -> Result<Option<String>, OracleError> {
        let breach = self.breaches(&[input])?.pop().flatten();
        Ok(breach.map(|(validator, words)| format!("{}: {words}", validator.path.display())))
    }

    fn has_validator(&self) -> bool {
        !self.layout.validators.is_empty()
    }

    fn has_checker(&self) -> bool {
        self.layout.checker.is_some()
    }

    fn refusal(&self, case: &Case, output: &str) -> Result<Option<String>, OracleError> {
        Ok(self.check(case, output)?)
    }
}

impl Folder {
    /// `None` for an input that a validator refuses.
    fn new_answers(&self, inputs: &[&str]) -> Result<Vec<Option<String>>> {
        let Some(reference) = self.answering_reference() else {
            return Ok(vec![None; inputs.len()]);
        };
        let breaches = self.breaches(inputs)?;
        let valid = inputs.iter().zip(&breaches).filter(|(_, breach)| breach.is_none());
        let calls = Vec::from_iter(valid.map(|(input, _)| Call { input, ..Call::default() }));
        let mut answers = self.outputs(reference, &calls)?.into_iter();
        Ok(breaches.iter().map(|breach| breach.is_none().then(|| answers.next())?).collect())
    }

    /// The reference, if what it prints can stand for an answer file.
    pub(super) fn answering_reference(&self) -> Option<&Helper> {
        self.layout.reference.as_ref().filter(|_| self.is_output_an_answer.get() != Some(&false))
    }

    pub(super) fn breaches(&self, inputs: &[&str]) -> Result<Vec<Option<Breach<'_>>>> {
        let calls = Vec::from_iter(inputs.iter().map(|input| Call { input, ..Call::default() }));
        let yes = if self.layout.kattis_flags.is_some() { KATTIS_YES } else { Exit::Success };
        let mut breaches = vec![None; inputs.len()];
        for validator in &self.layout.validators {
            self.run(validator, &calls, |index, run| {
                // Without a format it is also given malformed inputs, which it may refuse in any way.
                let is_on_purpose =
                    matches!(run.exit, Exit::Success | Exit::Code(_) | Exit::Aborted)
                        && !is_accident(&run);
                if !is_on_purpose && self.layout.format.is_some() {
                    return Err(self.crash(validator, &run, calls[index]));
                }
                if run.exit != yes {
                    breaches[index].get_or_insert((validator, last_words(&run)));
                }
                Ok(())
            })?;
        }
        Ok(breaches)
    }

    /// What the checker says against `output`.
    pub(super) fn check(&self, case: &Case, output: &str) -> Result<Option<String>> {
        let Some(checker) = &self.layout.checker else { return Ok(None) };
        let flags = self.layout.kattis_flags.as_ref();
        // testlib's checkers are written for judges that trim the end of each line, and of the text.
        let [output, answer] = &[output, &case.answer].map(|text| match flags {
            Some(_) => text.to_owned(),
            None => Vec::from_iter(text.trim_end().lines().map(str::trim_end)).join("\n"),
        });
        let files = [("input", &*case.input), ("output", output), ("answer", answer)];
        let names =
            if flags.is_some() { ["input", "answer", "./"] } else { ["input", "output", "answer"] };
        let arguments = Vec::from_iter(
            names.map(String::from).into_iter().chain(flags.into_iter().flatten().cloned()),
        );
        let call = Call {
            input: output,
            arguments: &arguments,
            files: &files,
            log: Some("judgemessage.txt"),
            ..Call::default()
        };
        let mut refusal = None;
        self.run(checker, &[call], |_, run| {
            let is_right = match (run.exit, flags) {
                (KATTIS_YES, Some(_)) | (Exit::Success, None) => true,
                (KATTIS_NO, Some(_)) => false,
                (Exit::Code(code), None) if TESTLIB_NO.contains(&code) && !is_uncaught(&run) => {
                    false
                }
                _ => return Err::<(), Error>(self.crash(checker, &run, call)),
            };
            refusal = (!is_right).then(|| last_words(&run));
            Ok(())
        })?;
        Ok(refusal)
    }
}

fn is_accident(run: &Run) -> bool {
    ACCIDENTS.iter().any(|name| run.stderr.contains(name))
}

fn is_uncaught(run: &Run) -> bool {
    is_accident(run)
        || ["Traceback (most", "Exception in thread", "\n    at "]
            .iter()
            .any(|sign| run.stderr.contains(sign))
}

fn last_words(run: &Run) -> String {
    let lines = run.output.lines().chain(run.stderr.lines());
    let line = lines.map(str::trim).rfind(|line| !line.is_empty()).unwrap_or("-");
    line[..line.floor_char_boundary(300)].to_owned()
}
