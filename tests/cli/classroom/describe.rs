use std::fs;

use gridtick_problems::{Problem, input};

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
        let id = problem.id;
        let statement = printed(&format!("describe {id}"));
        let board_info =
            *problem.scenario(&problem.samples()[0].input).unwrap().playback().board_info();
        let start =
            &format!("\n{}", gridtick_draw::words::time_label(&board_info, 0, Default::default()));
        for part in ["\nInput\n", "\nOutput\n", "\nLimits\n", start, "┌─", "\nSource\n"] {
            assert!(statement.contains(part), "{id} lacks {part:?}");
        }
        for sample in problem.samples() {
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
        let samples = problem.samples();
        // Problems that share a format share the folder of the one that it is recognised as.
        let owner = input::read_str(&samples[0].input, None).unwrap().problem.id;
        let read =
            |name: String| fs::read_to_string(root().join("examples").join(owner).join(name));
        for sample in &samples {
            assert_eq!(read(format!("{}.in", sample.name)).unwrap(), sample.input);
            assert_eq!(read(format!("{}.out", sample.name)).unwrap(), sample.answer);
        }
        let sharing = gridtick_problems::all().map(Problem::samples);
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

#[test]
fn the_format_is_printed_as_a_file_that_reads_the_samples() {
    for problem in gridtick_problems::all() {
        let ran = run(&mut gridtick(["describe", problem.id, "--format"]), "");
        if problem.format.is_none() {
            assert!(ran.code == Some(2) && ran.stderr.contains("JSON"), "{ran:?}");
            continue;
        }
        let format =
            std::sync::Arc::new(ran.stdout.parse::<gridtick_problems::format::Format>().unwrap());
        for case in problem.samples().into_iter().chain(problem.cases(0, Some(30)).unwrap()) {
            assert_eq!(
                format.values(&case.input).map(|values| values.to_string()),
                Some(case.input)
            );
        }
    }
    assert!(printed("describe 16918 --format").starts_with("r:1..200 c:1..200 n:1..200\n"));
}
