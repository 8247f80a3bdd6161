//! The situations and the neighbours of inputs, as the report words them.

use std::collections::BTreeSet;

use gridtick_messages::{Locale, message};
use gridtick_problems::frame::Cause;
use gridtick_problems::mistakes::{Change, EditableInput, Situation};
use gridtick_problems::{all, find};

const MESSAGES: &str = include_str!("../../messages/en/situations.ftl");

/// `/` stands for a line break. For leetcode-353 it is the constructor's arguments, and the moves.
fn read(problem: &str, text: &str) -> EditableInput {
    let text = match text.split_once("]] ") {
        Some((board, moves)) => {
            let arguments: String = moves.chars().map(|way| format!(",[\"{way}\"]")).collect();
            format!("[\"SnakeGame\"{}]\n[[{board}]]]{arguments}]", ",\"move\"".repeat(moves.len()))
        }
        None => text.replace('/', "\n"),
    };
    EditableInput::read(find(problem).unwrap(), &text).unwrap()
}

#[track_caller]
fn assert_situations(problem: &str, input: &str, expected: &str) {
    let ids = read(problem, input).situations().into_iter().map(Situation::message_id);
    let ids: BTreeSet<_> = ids.map(|id| id.replace("situation-", "")).collect();
    assert_eq!(ids, expected.split_whitespace().map(String::from).collect());
}

fn sentence(change: Change) -> String {
    let (id, arguments) = change.message();
    Locale::ENGLISH.message(id, &arguments)
}

fn ids_starting(prefix: &str) -> BTreeSet<String> {
    let ids = MESSAGES.lines().filter_map(|line| Some(line.split_once(" = ")?.0.to_owned()));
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
    assert!(read("353", "3,1,[[0,2],[0,1]] R").situations().contains(&Situation::PassesLaterFood));
    assert!(!read("353", "2,1,[[0,1]] R").situations().contains(&Situation::FoodRunsOut));
}

#[test]
fn only_a_collision_along_one_line_is_head_on() {
    let is_head_on = |input| read("10875", input).situations().contains(&Situation::EndsHeadOn);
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
    for problem in all().filter(|problem| !problem.info().id.starts_with("boj-1691")) {
        for case in problem.cases(0, None) {
            let input = EditableInput::read(problem, &case.input).unwrap();
            let (found, ending) = (input.situations(), input.scenario().unwrap().ending());
            let cause = ending.map(|ending| ending.cause);
            assert_eq!(found.contains(&Situation::EndsOnBody), cause == Some(Cause::Body));
            assert_eq!(found.contains(&Situation::EndsOnWall), cause == Some(Cause::Wall));
            seen.extend(found.into_iter().map(Situation::message_id));
        }
    }
    assert_eq!(seen, ids_starting("situation-"));
    assert_eq!(
        message!(Locale::ENGLISH, &Situation::EndsOnBody.message_id()),
        "The snake hits its own body."
    );
}

#[test]
fn each_neighbour_is_the_input_that_its_sentence_describes() {
    let neighbours = read("3190", "2/1/1 2/1/1 D").neighbours(find("3190").unwrap());
    let found = neighbours
        .map(|it| format!("{} {}", it.case.input.replace('\n', "/"), sentence(it.change)));
    let expected = [
        "2/0/1/1 D/ Without the apple on (1,2), your program is right.",
        "2/1/1 2/1/1 L/ With L in place of D at second 1, your program is right.",
        "2/1/1 2/1/2 D/ With the turn of second 1 moved to second 2, your program is right.",
        "2/1/2 2/1/1 D/ With the apple on (1,2) moved to (2,2), your program is right.",
        "3/1/1 2/1/1 D/ With N = 3 in place of 2, your program is right.",
    ];
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

#[test]
fn the_neighbours_of_tiny_inputs_are_distinct_and_have_every_change() {
    let mut seen = BTreeSet::new();
    for problem in all() {
        for input in problem.tiny().into_iter().filter(|input| input.size()[0] < 20) {
            let mut inputs = BTreeSet::from([input.case(problem).unwrap().input]);
            for neighbour in input.neighbours(problem) {
                assert!(inputs.insert(neighbour.case.input), "{:?}", neighbour.change);
                assert!(sentence(neighbour.change).ends_with(", your program is right."));
                seen.insert(neighbour.change.message().0.to_owned());
            }
        }
    }
    assert_eq!(seen, ids_starting("change-"));
}
