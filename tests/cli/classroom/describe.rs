use std::fs;

use gridtick_problems::{input, lesson};

use super::{ids, printed};
use crate::support::{gridtick, root, run};

#[test]
fn the_list_has_every_problem() {
    let list = printed("describe");
    let listed: Vec<_> = list.lines().map_while(|line| line.split_whitespace().next()).collect();
    assert_eq!(listed, ids().collect::<Vec<_>>());
}

#[test]
fn a_statement_is_complete_and_fits_80_columns() {
    for problem in gridtick_problems::all() {
        let id = problem.info().id;
        let statement = printed(&format!("describe {id}"));
        let start = if id == "leetcode-353" { "\nmove 0 " } else { "\nsecond 0 " };
        for part in ["\nInput\n", "\nOutput\n", "\nLimits\n", start, "┌─", "\nSource\n"] {
            assert!(statement.contains(part), "{id} lacks {part:?}");
        }
        for sample in lesson::samples(problem) {
            assert!(
                statement.contains(&format!("\n{}\nOutput:\n\n{}\n", sample.input, sample.answer))
            );
        }
        assert!(statement.lines().all(|line| line.chars().count() <= 80), "{statement}");
        assert!(!statement.contains('\x1b'));
        assert!(printed(&format!("describe {id} --ascii")).is_ascii());
    }
}

#[test]
fn the_bomberman_problems_state_their_own_limits() {
    assert!(printed("describe 16918").contains("`n` is 1 to 200."));
    assert!(printed("describe 16919").contains("`n` is 1 to 1,000,000,000."));
}

#[test]
fn colour_takes_the_place_of_backticks() {
    let mut command = gridtick(["describe", "3190"]);
    let statement = run(command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"), "").stdout;
    assert!(statement.contains("\x1b[36mN\x1b[0m is 2 to 100.") && !statement.contains('`'));
}

#[test]
fn the_samples_are_the_files_in_examples() {
    for problem in gridtick_problems::all() {
        let samples = lesson::samples(problem);
        // Problems that share a format share the folder of the one that it is recognised as.
        let owner = input::read_str(&samples[0].input, None).unwrap().problem.info().id;
        let read =
            |name: String| fs::read_to_string(root().join("examples").join(owner).join(name));
        for sample in &samples {
            assert_eq!(read(format!("{}.in", sample.name)).unwrap(), sample.input);
            assert_eq!(read(format!("{}.out", sample.name)).unwrap(), sample.answer);
        }
        let sharing = gridtick_problems::all().map(lesson::samples);
        let sharing = sharing.filter(|others| others[0].input == samples[0].input);
        let most = sharing.map(|others| others.len()).max().unwrap();
        assert!(read(format!("{}.in", most + 1)).is_err(), "{owner} has a further sample");
    }
}

#[test]
fn the_docs_hold_each_statement() {
    for id in ids() {
        let (command, page) =
            (format!("describe {id} --markdown"), format!("docs/problems/{id}.md"));
        let stored = fs::read_to_string(root().join(&page)).unwrap_or_default();
        assert!(stored == printed(&command), "stale: run `cargo run -- {command} > {page}`");
    }
}
