//! The situations and the neighbours of inputs, as the report words them.

use std::collections::BTreeSet;

use gridtick_messages::{Locale, Phrase};
use gridtick_problems::{Candidate, Problem, all, find};

/// `/` stands for a line break. For leetcode-353 it is the constructor's arguments, and the moves.
fn read(problem: &str, text: &str) -> Candidate {
    let text = match text.split_once("]] ") {
        Some((board, moves)) => {
            let arguments: String = moves.chars().map(|way| format!(",[\"{way}\"]")).collect();
            format!("[\"SnakeGame\"{}]\n[[{board}]]]{arguments}]", ",\"move\"".repeat(moves.len()))
        }
        None => text.replace('/', "\n"),
    };
    find(problem).unwrap().candidates(vec![text]).unwrap().remove(0).unwrap()
}

#[track_caller]
fn assert_situations(problem: &str, input: &str, expected: &str) {
    let ids = read(problem, input).situations();
    assert_eq!(ids, expected.split_whitespace().map(String::from).collect());
}

fn sentence(problem: &Problem, change: &Phrase) -> String {
    Locale::ENGLISH.with(problem.texts).say(change)
}

/// Among the shared messages and those of every problem.
fn ids_starting(prefix: &str) -> BTreeSet<String> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = std::fs::read_dir(root.join("src/catalog"))
        .unwrap()
        .map(|folder| folder.unwrap().path().join("en.ftl"));
    let files = folders
        .chain(["../messages/en/situations.ftl", "src/snake/en.ftl"].map(|file| root.join(file)));
    let messages: String = files.filter_map(|file| std::fs::read_to_string(file).ok()).collect();
    let ids = messages.lines().filter_map(|line| Some(line.split_once(" = ")?.0.to_owned()));
    ids.filter(|id| id.starts_with(prefix)).collect()
}

#[test]
fn a_snake_that_fills_the_board_and_hits_its_tail() {
    assert_situations(
        "3190",
        "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        "ends-on-body ends-on-body-heading-up ends-on-tail ends-on-start ends-after-last-turn
         ends-after-meal eats eats-twice apple-at-far-wall moves-right moves-down moves-left moves-up
         turns turns-to-right turns-in-first-second turns-while-eating turns-while-heading-right-right
         turns-while-heading-right-down turns-while-heading-right-left",
    );
}

#[test]
fn a_turn_that_is_never_made_is_no_turn() {
    assert_situations(
        "3190",
        "11/0/1/11 L",
        "ends-on-wall ends-on-wall-heading-right ends-before-last-turn ends-at-turn eats-nothing
         never-turns moves-right lasts-over-ten",
    );
}

#[test]
fn a_snake_of_two_cells_that_reverses() {
    assert_situations(
        "353",
        "2,1,[[0,1]] RLR",
        "survives eats food-runs-out reverses follows-tail returns-to-cell returns-to-start
         returns-to-meal moves-right moves-left not-square wide thin one-row",
    );
    assert!(read("353", "3,1,[[0,2],[0,1]] R").situations().contains("passes-later-food"));
    assert!(!read("353", "2,1,[[0,1]] R").situations().contains("food-runs-out"));
}

#[test]
fn only_a_collision_along_one_line_is_head_on() {
    let is_head_on = |input| read("10875", input).situations().contains("ends-head-on");
    assert!(is_head_on("1/4/1 L/1 L/2 L/1 L"));
    assert!(!is_head_on("1/3/1 L/1 L/1 L"));
}

#[test]
fn two_bombs_in_a_column() {
    assert_situations(
        "bomberman",
        "3 1 9/O/O/.",
        "blast-second second-five over-five-seconds has-bombs neighbouring-bombs blast-clears-all
         bomb-on-edge bomb-on-edge-facing-up bomb-on-edge-facing-left bomb-on-edge-facing-right
         not-square tall thin one-column",
    );
}

#[test]
fn the_suites_are_in_every_situation_and_end_as_the_engine_says() {
    let mut seen = BTreeSet::new();
    for problem in all().filter(|problem| !problem.id.starts_with("boj-1691")) {
        for case in problem.cases(0, None).unwrap() {
            let input = Candidate::of(problem, &case);
            let (found, end) = (input.situations(), input.scenario.unwrap().json_end());
            assert_eq!(found.contains("ends-on-body"), end.contains("body"));
            assert_eq!(found.contains("ends-on-wall"), end.contains("wall"));
            for id in found.into_iter().map(|name| format!("situation-{name}")) {
                assert!(Locale::ENGLISH.with(problem.texts).has(&id), "{id}");
                seen.insert(id);
            }
        }
    }
    assert_eq!(seen, ids_starting("situation-"));
}

#[test]
fn each_neighbour_is_the_input_that_its_sentence_describes() {
    let neighbours = read("3190", "2/1/1 2/1/1 D").neighbours().unwrap().into_iter();
    let found = neighbours.map(|neighbour| {
        format!(
            "{} {}",
            neighbour.case.input.replace('\n', "/"),
            sentence(find("3190").unwrap(), &neighbour.change)
        )
    });
    let expected = [
        "2/0/1/1 D/ Without line 3 (`1 2`), your program is right.",
        "2/1/1 2/1/1 L/ With `1 L` in place of `1 D` in line 5, your program is right.",
        "2/1/1 2/1/2 D/ With `2 D` in place of `1 D` in line 5, your program is right.",
        "2/1/2 2/1/1 D/ With `2 2` in place of `1 2` in line 3, your program is right.",
        "3/1/1 2/1/1 D/ With n = 3 in place of 2, your program is right.",
        "4/1/1 2/1/1 D/ With n = 4 in place of 2, your program is right.",
    ];
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

#[test]
fn the_neighbours_of_tiny_inputs_are_distinct_and_have_every_change() {
    let mut seen = BTreeSet::new();
    for problem in all() {
        let tiny = problem.candidates(problem.rules().unwrap().tiny()).unwrap();
        for input in tiny.into_iter().flatten().filter(|input| input.case.input.len() < 200) {
            let mut inputs = BTreeSet::from([input.case.input.clone()]);
            for neighbour in input.neighbours().unwrap() {
                assert!(inputs.insert(neighbour.case.input), "{:?}", neighbour.change);
                assert!(sentence(problem, &neighbour.change).ends_with(", your program is right."));
                seen.insert(neighbour.change.id);
            }
        }
    }
    assert_eq!(seen, ids_starting("change-"));
}
