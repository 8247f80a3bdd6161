//! Takes the errors in our drivers out of a compiler's messages.

use gridtick_explain::{CompileError, CompileErrorKind};

use super::{COPY, OUR_FILES};

/// The person's own errors. If there are none, the first error in the driver without its place,
/// and the notes that point at the person's lines.
pub(super) fn own_errors(messages: &str) -> CompileError {
    let lines: Vec<_> = messages.lines().filter(|line| !is_an_inclusion(line)).collect();
    let (mut kept, mut call_error) = (Vec::<&str>::new(), None);
    let (mut follows_ours, mut has_own_error) = (false, false);
    for block in lines.chunk_by(|_, line| !starts_block(line)) {
        let is_error = is_an_error(block[0]);
        let ours_from = block.iter().position(|line| is_ours(line)).unwrap_or(block.len());
        let is_theirs = block[..ours_from].iter().any(|line| line.contains(COPY));
        if is_theirs {
            has_own_error |= is_error;
            follows_ours &= !is_error;
            kept.extend(&block[..ours_from]);
        } else if ours_from < block.len() {
            follows_ours = true;
            call_error = call_error.or_else(|| is_error.then(|| sentence(block[0])));
        } else if !follows_ours {
            kept.extend(block);
        }
    }
    match call_error.filter(|_| !has_own_error) {
        Some(error) if error.to_lowercase().contains("gridtick") => CompileError::default(),
        Some(error) => CompileError {
            kind: CompileErrorKind::InTheCall,
            messages: format!("{error}\n{}", kept.join("\n")),
        },
        None => CompileError::refused(kept.join("\n")),
    }
}

fn is_ours(line: &str) -> bool {
    OUR_FILES.iter().any(|name| line.contains(name))
}

fn is_an_inclusion(line: &str) -> bool {
    let is_in_chain =
        line.starts_with("In file included") || line.trim_start().starts_with("from ");
    is_in_chain && (is_ours(line) || line.contains("include/"))
}

fn is_an_error(line: &str) -> bool {
    line.starts_with("error")
        || line.contains(": error")
        || line.contains(": fatal error")
        || is_go_error(line)
}

/// Go does not call its errors that.
fn is_go_error(line: &str) -> bool {
    line.contains(".go:")
}

/// A line that names a place or, in Rust, that comes before one.
fn starts_block(line: &str) -> bool {
    let is_at_margin = !line.starts_with(char::is_whitespace);
    let names_place = line.contains(COPY)
        || is_ours(line)
        || line.contains(": note:")
        || line.contains(": error");
    let is_a_total = line.starts_with("Compilation failed")
        || line.ends_with(" error")
        || line.ends_with(" errors")
        || line.ends_with(" generated.");
    is_at_margin
        && (names_place
            || is_a_total
            || ["error", "note:", "help:"].iter().any(|word| line.starts_with(word)))
}

/// What an error says, without its place and its number.
fn sentence(line: &str) -> &str {
    let from_word =
        line.find("error").filter(|_| !is_go_error(line)).map_or(line, |at| &line[at..]);
    from_word.split_once(": ").map_or(from_word, |(_, sentence)| sentence)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_in_the_driver_go_where_the_person_has_some() {
        let theirs = "gridtick_solution.cpp:3:1: error: expected ';'\n    3 | }\n      | ^";
        let messages = format!(
            "In file included from gridtick_driver.cpp:4:\n{theirs}
gridtick_driver.cpp: In function 'int main()':
gridtick_driver.cpp:25:9: error: no member\n   25 | game->move(direction);
/usr/include/c++/12/bits/move.h:1:1: note: candidate"
        );
        assert_eq!(own_errors(&messages), CompileError::refused(theirs));
    }

    #[test]
    fn a_call_that_does_not_fit_is_one_sentence() {
        for (messages, left) in [
            (
                "./gridtick_driver.go:26:17: game.Move undefined",
                "in the call: game.Move undefined\n",
            ),
            (
                "GridtickDriver.java:9: error: no move\n  game.move();\n1 error",
                "in the call: no move\n",
            ),
            (
                "error[E0599]: no move\n  --> gridtick_driver.rs:9:1\n9 | game.mv()",
                "in the call: no move\n",
            ),
            ("gridtick_driver.cs(9,1): error CS1503: not GridtickDriver.Food", ""),
        ] {
            assert_eq!(own_errors(messages).to_string(), left);
        }
    }
}
