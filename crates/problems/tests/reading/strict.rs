//! `validate`.

use gridtick_problems::{find, input};

use crate::{SAMPLES, lines};

fn violations(problem: &str, input: &str) -> Vec<String> {
    input::validate(find(problem).unwrap(), input.as_bytes())
        .iter()
        .map(ToString::to_string)
        .collect()
}

#[test]
fn samples_are_valid_with_or_without_the_last_line_end() {
    for (problem, input, _) in SAMPLES {
        assert_eq!(violations(problem, input), [""; 0]);
        assert_eq!(violations(problem, input.trim_end()), [""; 0]);
    }
}

#[test]
fn every_violation_is_listed_with_its_place() {
    let cases: &[(&str, &str, &[&str])] = &[
        ("3190", "", &["1:1: expected an input"]),
        ("3190", "\u{feff}6/0/1/3 D", &["1:1: a byte order mark"]),
        ("3190", "Input/6/0/1/3 D", &["1:1: a title"]),
        ("3190", "6\r/0\r/1/3 D", &["1:2: the line does not end in a lone LF (2 times"]),
        (
            "3190",
            " 6 //0/1/3  D//",
            &["1:1: a space where the format has none (3 times", "2:1: a blank line (2 times"],
        ),
        (
            "3190",
            "6 0/1/3\tD ",
            &[
                "1:2: a space where the format has none (2 times",
                "1:3: a line break is missing",
                "3:2: a tab",
            ],
        ),
        (
            "3190",
            "06/0/2/3 d/4 R",
            &["1:1: a leading zero", "4:3: a lower-case", "5:3: a right turn is `D`"],
        ),
        (
            "3190",
            "101/0/0",
            &[
                "1:1: the board's side is 101, but the judge allows 2 to 100",
                "3:1: the number of turns is 0",
            ],
        ),
        (
            "3190",
            "6/5/1 1/2 2/2 2/2 2/7 0/3/5 X/5 L/10001 L",
            &[
                "3:1: an apple is on the start",
                "5:1: the apple at (2,2) is repeated (2 times",
                "7:1: the apple is off",
                "7:3: the apple is off",
                "9:3: expected `L` or `D`",
                "10:1: times must rise",
                "11:1: the second of turn 3 is 10001",
            ],
        ),
        ("3190", "6/0/1/3 D/Output/9", &["5:1: expected the end"]),
        (
            "10875",
            "100000001/2/0 L/200000001 R",
            &["1:1: the board's reach", "3:1: the time of turn 1 is 0", "4:1: the time of turn 2"],
        ),
        (
            "bomberman",
            "4 3 0/o0./../..../.X.",
            &[
                "1:5: the number of seconds is 0",
                "2:1: a lower-case",
                "2:2: the digit 0",
                "3:3: row 2 is too short",
                "4:4: row 3 is too long",
                "5:2: expected `.`",
            ],
        ),
        ("bomberman", "1 1 201/O", &[]),
        ("bomberman", "22222224 4 1/`9.1", &["1:1: the number of rows", "2:1: row 1 is too short"]),
        (
            "16918",
            "1 1 201/O",
            &["1:5: the number of seconds is 201, but the judge allows 1 to 200"],
        ),
        ("353", r#"[[3,2,[[0,1]]],["R"]]"#, &["1:1: the array of calls is missing"]),
        ("353", r#"["SnakeGame","move"]/[[3,2,[]],["R"]]"#, &["2:7: there are 0 foods"]),
        (
            "353",
            r#"["SnakeGame", 'Move',]/[[3,2,[[0,1]]],["r"]]"#,
            &[
                "1:14: a space",
                "1:15: a quote other than a plain `\"` (2 times",
                "1:16: expected `move`",
                "1:21: a trailing comma",
                "2:18: a lower-case",
            ],
        ),
        (
            "353",
            r#"["SnakeGame","move","move","move"]/[[10001,1,[[0,1],[0,0],[1,0]]],["R"],["U"],["R"]]"#,
            &[
                "2:3: the width is 10001",
                "2:18: food 2 appears on the snake",
                "2:24: food 3, [1,0], is off",
                "2:44: moves go on",
            ],
        ),
    ];
    let wrong: Vec<_> = (cases.iter())
        .map(|&(problem, input, expected)| (input, expected, violations(problem, &lines(input))))
        .filter(|(_, expected, got)| {
            got.len() != expected.len()
                || got.iter().zip(*expected).any(|(got, start)| !got.starts_with(start))
        })
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_move_past_the_judges_limit_is_pointed_at() {
    let game = |pairs: usize, more: usize| {
        let calls = r#","move""#.repeat(2 * pairs + more);
        let moves = r#",["R"],["L"]"#.repeat(pairs) + &r#",["R"]"#.repeat(more);
        violations("353", &format!("[\"SnakeGame\"{calls}]\n[[2,1,[[0,1]]]{moves}]\n"))
    };
    assert_eq!(game(5000, 0), [""; 0]);
    assert_eq!(game(5000, 1), ["2:60016: there are 10001 moves, but the judge allows 0 to 10000"]);
}

#[test]
fn an_escaped_line_break_between_spaced_cells_is_passed() {
    let bomberman = gridtick_problems::find("bomberman").unwrap();
    let text = r"1 2 1 O\n.";
    assert!(!gridtick_problems::input::validate(bomberman, text.as_bytes()).is_empty());
    assert_eq!(
        gridtick_problems::input::read_str(text, Some(bomberman)).unwrap().scenario.answer(),
        "O.\n"
    );
}
