//! The `gridtick run` command that repeats a failure.

use std::path::Path;

use gridtick_problems::cases::Case;

/// A longer command is no longer easy to copy.
const MOST_INPUT_BYTES: usize = 1500;

impl super::Args {
    /// `None` if the input is too long for a command line, and was not saved.
    pub(super) fn run_command(&self, case: &Case, saved: Option<&Path>) -> Option<String> {
        let path = |path: &Path| {
            let text = path.to_string_lossy();
            if text.starts_with('-') { format!("./{text}") } else { text.into_owned() }
        };
        let mut words = ["gridtick", "run", self.problem.info().id].map(String::from).to_vec();
        words.extend(self.solution.as_deref().map(path));
        let input = gridtick_report::one_line(&case.input);
        match saved {
            _ if input.len() <= MOST_INPUT_BYTES => words.extend(["--input".to_owned(), input]),
            Some(saved) if self.solution.is_some() => words.push(path(saved)),
            _ => return None,
        }
        words.extend(self.build.flags());
        words.extend(crate::arguments::locale::flag());
        if !self.command.is_empty() {
            words.push("--".to_owned());
            words.extend(self.command.iter().map(|word| word.to_string_lossy().into_owned()));
        }
        Some(words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" "))
    }
}

/// Double quotes work in every shell, so they are used unless a shell would expand something there.
fn quoted(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./+".contains(c)) {
        word.to_owned()
    } else if !word.contains(crate::os::SPECIAL_IN_QUOTES) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
