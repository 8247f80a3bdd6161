//! The commands that a report suggests.

use std::ffi::OsString;
use std::path::Path;

use gridtick_problems::Problem;
use gridtick_problems::cases::Case;

/// A longer command is no longer easy to copy.
const MOST_INPUT_BYTES: usize = 1500;

impl super::Args {
    pub(super) fn run_command(
        &self,
        problem: &Problem,
        case: &Case,
        saved: Option<&Path>,
    ) -> Option<String> {
        let (file, flags) = (self.solution.as_deref(), self.build.flags());
        run_command(problem, file, &self.command, flags, case, saved)
    }

    pub(super) fn submission_command(&self, problem: &Problem) -> Option<String> {
        let words = ["gridtick", "submission", problem.id].map(String::from);
        let file = path(self.solution.as_deref()?);
        Some(command_line(words.into_iter().chain([file]).chain(self.build.toolchain.flags())))
    }
}

fn path(path: &Path) -> String {
    let text = path.to_string_lossy();
    if text.starts_with('-') { format!("./{text}") } else { text.into_owned() }
}

fn command_line(words: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(words.into_iter().map(|word| quoted(&word))).join(" ")
}

/// For the solution in `file`, or else for `command`. `None` if the input is too long for a command
/// line, and was not saved.
pub(crate) fn run_command(
    problem: &Problem,
    file: Option<&Path>,
    command: &[OsString],
    flags: Vec<String>,
    case: &Case,
    saved: Option<&Path>,
) -> Option<String> {
    let mut words = ["gridtick", "run", problem.id].map(String::from).to_vec();
    words.extend(file.map(path));
    let input = gridtick_report::one_line(&case.input);
    // Only a reader that knows the format can put the lines back.
    let keeps_its_lines =
        problem.rules().is_some() || problem.format.is_some() || case.input == format!("{input}\n");
    let given = Some(Path::new(problem.id).join(&case.name)).filter(|given| given.is_file());
    match saved.or(given.as_deref().filter(|_| problem.rules().is_none())) {
        _ if input.len() <= MOST_INPUT_BYTES && keeps_its_lines => {
            words.extend(["--input".to_owned(), input])
        }
        Some(saved) if file.is_some() => words.push(path(saved)),
        _ => return None,
    }
    words.extend(flags);
    words.extend(crate::arguments::locale::flag());
    if !command.is_empty() {
        words.push("--".to_owned());
        words.extend(command.iter().map(|word| word.to_string_lossy().into_owned()));
    }
    Some(command_line(words))
}

/// Double quotes work in every shell, so they are used unless a shell would expand something there.
pub(crate) fn quoted(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./+".contains(c)) {
        word.to_owned()
    } else if !word.contains(crate::os::SPECIAL_IN_QUOTES) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
