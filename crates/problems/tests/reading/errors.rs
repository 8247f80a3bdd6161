//! Inputs that are refused, with the place and the cause.

use gridtick_problems::input::read_str;

use crate::{SAMPLES, lines, read, refusal};

#[test]
fn each_error_names_its_place_and_cause() {
    let cases = [
        ("", "1:1", "the input is empty"),
        (" //", "1:1", "the input is empty"),
        ("PK\u{3}\u{4}\0\0", "1:5", "not text"),
        ("just some words", "1:1", "found only text"),
        ("5/0", "1:1", "boj-3190 or boj-10875"),
        ("5/0/Output/6", "1:1", "--problem"),
        ("Input: 5/0", "1:8", "--problem"),
        ("Problem: 3190/Input/6/0/1/3 X", "6:3", "found `X`"),
        ("6,0,1,3,D", "1:2", "a space or a line break"),
        (r#"["SnakeGame"]/"move"]/[[3,2,[]]]"#, "2:7", "the array of arguments"),
        // Counts.
        ("3 2 1/../O.", "3:3", "too few rows"),
        ("3 2 1/../O./Output/..", "4:1", "too few rows"),
        ("3 6 1/....../O...../Output/..", "4:1", "too few rows"),
        ("1 2 1/../O.", "3:1", "too many rows"),
        ("6/3/3 4/2 5/2/3 D/15 L", "5:1", "too few apples"),
        ("6/3/3 4/2 5", "4:4", "too few apples"),
        ("6/1/3 4/2 5/1/3 D", "4:1", "too many apples"),
        ("6/0/3 4/1/3 D", "3:1", "too many apples"),
        ("6/1/3 4/3/3 D/15 L/", "6:5", "too few turns"),
        ("6/1/3 4/1/3 D/15 L", "6:1", "too many turns"),
        ("3/2/2 L", "3:4", "too few turns"),
        ("3/1/2 L/2 R", "4:1", "too many turns"),
        (r#"["SnakeGame","move","move"]/[[3,2,[]],["R"]]"#, "2:16", "too few arguments"),
        (r#"["SnakeGame","move"]/[[3,2,[]],["R"],["R"]]"#, "2:17", "too many arguments"),
        (r#"[[3,2,[],4],["R"]]"#, "1:10", "too many arguments"),
        (r#"[[3,2],["R"]]"#, "1:3", "the list of food"),
        ("Given width = 4, and food = [[0,1],[1,1]].", "1:31", "written as words or code"),
        (r#"[[3,2,[[1]]],["R"]]"#, "1:10", "the column of food 1"),
        (r#"[[3,2,[]],["R","D"]]"#, "1:16", "a move takes one"),
        (r#"[[3,2,[]],[]]"#, "1:12", "`U`, `D`, `L` or `R`"),
        (r#"[[3,2,[]],["R"]"#, "1:16", "the input ends"),
        (r#"["SnakeGame","move"]"#, "1:21", "the array of arguments"),
        // Ragged rows.
        ("2 3 1/../O..", "2:3", "row 1 is too short"),
        ("2 3 1/.../O...", "3:4", "row 2 is too long"),
        ("2 2 1 O.. .", "1:9", "row 1 is too long"),
        ("2 4 1/.. ../....", "2:3", "row 1 is too short"),
        // Letters.
        ("2 3 1/.../.X.", "3:2", "expected `.` or `O`, but found `X`"),
        ("1 3 1/XXX", "2:1", "expected `.` or `O`"),
        ("1 1 1/X", "2:1", "expected `.` or `O`"),
        ("1 3 1/…", "2:1", "ellipsis"),
        ("6/1/3 4/1/3 X", "5:3", "`L` or `D`"),
        ("6/1/3 4/1/3 Left", "5:3", "found `Left`"),
        ("3/1/2 D", "3:3", "`L` or `R`"),
        (r#"[[3,2,[]],["N"]]"#, "1:13", "found `N`"),
        (r#"[[3,2,[]],["R]]"#, "1:14", "a closing quote"),
        (r#"["SnakeGame","eat"]/[[3,2,[]],["R"]]"#, "1:15", "expected `move`"),
        // Numbers.
        ("6/1/-3 4/1/3 D", "3:1", "negative"),
        ("-6/0/1/3 D", "1:1", "negative"),
        ("1 1 -3/O", "1:5", "negative"),
        (r#"[[3,2,[[-1,0]]],["R"]]"#, "1:9", "negative"),
        ("1 1 99999999999999999999/O", "1:5", "overflows"),
        ("1 1 1e9/O", "1:5", "plain digits"),
        ("6/1/3 4.5/1/3 D", "3:3", "found `4.5`"),
        ("0/0/1/3 D", "1:1", "at least 1"),
        ("0 3 1/...", "1:1", "at least 1"),
        ("3/2/2 L/0 L", "4:1", "at least 1"),
        ("6/1/7 4/1/3 D", "3:1", "off the board"),
        ("6/1/3 0/1/3 D", "3:3", "cells count from 1"),
        ("2/1/1 0/0", "3:3", "cells count from 1"),
        ("6/0/2/3 D/3 L", "5:1", "times must rise"),
        ("6/0/1/0 D", "4:1", "times must rise"),
        // Leftovers.
        ("6/0/1/3 D/9 9", "5:1", "leftover data"),
        ("6/0/1/3 D/5L", "5:1", "too many turns"),
        ("6/0/1/3 D D", "4:5", "leftover data"),
        ("6/0/1/3 D/x D", "5:1", "leftover data"),
        ("6/0/1/3 D/---/9/9", "6:1", "leftover data"),
        ("6/0/1/3 D/Input 2/6/0/1/3 D", "6:1", "a second input"),
        ("6/0/1/3 D/oops/4 L", "6:1", "leftover data"),
        ("1 5 1/...../..XX.", "3:1", "too many rows"),
        ("1 5 1/...../XO.O.", "3:1", "leftover data"),
        (r#"[[3,2,[]],["R"]],["D"]]"#, "1:17", "leftover data"),
        (r#"[[3,2,[]],["R"]]]"#, "1:17", "leftover data"),
        ("2 2 1/../O.//..", "5:1", "too many rows"),
        ("6 # N/1 # K/3 4/1/3 D # turn/4 L # turn", "6:1", "too many turns"),
        ("> 3/> 2/> 2 L", "3:6", "too few turns"),
        ("> 2 2 1/> ../> O./> ../> ..", "4:3", "too many rows"),
        // Damaged data is no title.
        ("6x/6/0/1/3 D", "1:1", "found `6x`"),
        ("Input/3 D/6/0/1/3 D", "2:3", "found `D`"),
        ("..O./1 2 1/..", "1:1", "found `..O.`"),
        (r#""SnakeGame","move"]/[[3,2,[]],["R"]]"#, "1:19", "expected `[`"),
        (r#"["SnakeGame" "move"]/[[3,2,[]],["R"]]"#, "1:14", "expected `,` or `]`"),
        ("Sample Input 1/6/1/3 x/1/3 D", "4:3", "skipped as a title"),
    ];
    let wrong: Vec<_> = (cases.iter())
        .map(|&(input, place, cause)| (input, place, cause, refusal(lines(input))))
        .filter(|(_, place, cause, error)| {
            !(error.starts_with(&format!("{place}: "))
                && error.contains(cause)
                && error.contains('^'))
        })
        .map(|(input, place, cause, error)| {
            format!("{input} should give {place}, {cause}:\n{error}")
        })
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn the_caret_stands_under_the_place_after_wide_characters() {
    let expected = "\
1:13: expected `L` or `D` for turn 1, but found `up`
 1 | 입력: 6 0 1 3 up
   |               ^^";
    let error = refusal("입력: 6 0 1 3 up\n");
    assert!(error.starts_with(expected), "{error}");
}

#[test]
fn a_long_line_is_quoted_only_around_the_place() {
    let side = ".".repeat(3_000_000);
    let error = refusal(format!("1 6000001 3\n{side}\u{1b}{side}\n"));
    assert!(error.starts_with("2:3000001: ") && error.len() < 400, "{error}");
    assert!(error.contains(r"...\u{1b}...") && !error.contains('\u{1b}'), "{error}");
}

#[test]
fn a_sample_that_loses_a_line_is_never_answered() {
    for (_, input, _) in &SAMPLES[1..] {
        for title in ["", "Input\n", "Sample Input 0\n"] {
            for (lost, (mark, remark)) in (0..input.lines().count()).flat_map(|lost| {
                [("", ""), ("> ", ""), ("", " # a remark")].map(|form| (lost, form))
            }) {
                let kept = input.lines().enumerate().filter(|&(index, _)| index != lost);
                let text = kept
                    .fold(title.to_owned(), |text, (_, line)| text + mark + line + remark + "\n");
                assert!(read(&text).is_err(), "{text}");
            }
        }
    }
}

#[test]
fn naming_the_problem_settles_a_doubt_and_a_wrong_name_gets_a_hint() {
    let named = |text: &str, id| read_str(&lines(text), gridtick_problems::find(id).ok());
    assert_eq!(named("5/0", "10875").unwrap().scenario.answer(), "6\n");
    let error = named("1 2 3/O.", "3190").err().unwrap().to_string();
    assert!(error.contains("this looks like an input of bomberman"), "{error}");
}
