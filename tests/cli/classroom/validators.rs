//! The packages' C++ validators, held to gridtick's own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridtick_problems::lesson::Programs;
use gridtick_problems::{Problem, find, input};
use tempfile::tempdir;

use crate::support::{run, tool};

/// Each limit's last good value and its neighbours, and numbers that are badly written.
const NUMBERS: &str = "0 1 2 3 100 101 200 201 9999 10000 10001 100000000 100000001 200000000 \
    200000001 1000000000 1000000001 4294967297 18446744073709551617 01 -1 +1 1.0";

fn build(source: &str, folder: &Path) -> Option<PathBuf> {
    let program = folder.join("validator");
    let mut compiler = Command::new(tool("g++")?);
    compiler.args(["-std=c++11", "-Wall", "-Werror", "-x", "c++", "-", "-o"]).arg(&program);
    let ran = run(&mut compiler, source);
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    Some(program)
}

/// `input` with each of many single edits.
fn damaged(input: &str) -> Vec<String> {
    let splice =
        |from: usize, to: usize, new: &str| format!("{}{new}{}", &input[..from], &input[to..]);
    let mut edited = vec![String::new(), format!("\u{feff}{input}"), input.replace('\n', "\r\n")];
    edited.extend(["\n", " ", "1\n", "\0"].map(|more| format!("{input}{more}")));
    for (at, character) in input.char_indices() {
        edited.push(splice(at, at + 1, ""));
        edited.push(splice(at, at, [" ", "\n", "\t"][at % 3]));
        let starts_number = !input[..at].ends_with(|c: char| c.is_ascii_digit());
        if character.is_ascii_digit() && starts_number {
            let end = at + input[at..].bytes().take_while(u8::is_ascii_digit).count();
            edited.extend(NUMBERS.split(' ').map(|number| splice(at, end, number)));
        } else if character.is_ascii_uppercase() {
            edited.extend(
                ["U", "D", "L", "R", "l", "o", "0"].map(|letter| splice(at, at + 1, letter)),
            );
        }
    }
    edited
}

/// Lists at and past their longest, and promises that no single edit breaks. Each is tried on
/// every problem.
fn long_and_subtle() -> Vec<String> {
    let lines = |count: usize, line: &dyn Fn(usize) -> String| {
        format!("{count}\n{}", (1..=count).map(|number| line(number) + "\n").collect::<String>())
    };
    let calls = |setup: &str, moves: &str| {
        let arguments: String = moves.chars().map(|letter| format!(",[\"{letter}\"]")).collect();
        format!("[\"SnakeGame\"{}]\n[[{setup}]{arguments}]\n", ",\"move\"".repeat(moves.len()))
    };
    let mut inputs = vec![
        calls("2,2,[]", "R"),
        calls("2,2,[[0,1]]", ""),
        calls("2,2,[[0,1],[0,0]]", "R"),
        calls("2,2,[[1,1],[0,0]]", "RD"),
        calls("2,2,[[0,1],[1,1],[1,0]]", "RDLUR"),
        calls("3,1,[[0,1],[0,2]]", "RRLL"),
    ];
    for over in [0, 1] {
        inputs.extend([
            calls("2,2,[[1,1]]", &("RL".repeat(5000) + &"R".repeat(over))),
            calls(&format!("2,2,[{}]", vec!["[1,1]"; 50 + over].join(",")), "R"),
            format!(
                "100\n{}1\n1 D\n",
                lines(100 + over, &|n| format!("{} {}", n / 50 + 2, n % 50 + 1))
            ),
            format!("100\n0\n{}", lines(100 + over, &|n| format!("{n} L"))),
            format!("100\n{}", lines(1000 + over, &|_| "1 L".to_owned())),
            format!("{} 1 1\n{}", 200 + over, "O\n".repeat(200 + over)),
            format!("1 {} 1\n{}\n", 200 + over, ".".repeat(200 + over)),
            format!("2\n2\n1 2\n{} 2\n1\n1 D\n", 2 - over),
            format!("2\n1\n1 {}\n1\n1 D\n", 2 - over),
        ]);
    }
    inputs
}

fn disagreements(problem: &'static Problem, validator: &Path) -> Vec<String> {
    let samples = problem.samples();
    let mut inputs = [damaged(&samples[0].input), long_and_subtle()].concat();
    inputs.extend(
        samples.into_iter().chain(problem.cases(1, Some(20)).unwrap()).map(|case| case.input),
    );
    let mut verdicts = [0, 0];
    inputs.retain(|input| {
        let is_valid = input::validate(problem, input.as_bytes()).is_empty();
        verdicts[usize::from(is_valid)] += 1;
        run(&mut Command::new(validator), input).code != Some(if is_valid { 42 } else { 43 })
    });
    assert!(verdicts.iter().all(|&count| count >= 20), "both verdicts are tried: {verdicts:?}");
    inputs
}

#[test]
#[ignore = "slow"]
fn input_validators_agree_with_validate() {
    for problem in gridtick_problems::all() {
        let folder = tempdir().unwrap();
        let Some(validator) = build(&Programs::of(problem).input_validator, folder.path()) else {
            return;
        };
        assert_eq!(disagreements(problem, &validator), [""; 0], "{}", problem.id);
    }
}

#[test]
fn the_output_validator_ignores_spacing_and_nothing_else() {
    let folder = tempdir().unwrap();
    let source = Programs::of(find("leetcode-353").unwrap()).output_validator.unwrap();
    let Some(validator) = build(source, folder.path()) else { return };
    fs::write(folder.path().join("answer"), "[null,9,10,-1]\n").unwrap();
    let judge = |output: &str| {
        let mut command = Command::new(&validator);
        run(command.args(["input", "answer", "."]).current_dir(folder.path()), output).code
    };
    for right in ["[null,9,10,-1]", "[null, 9, 10, -1]\r\n", "\n[ null ,\t9,\n10 , -1 ]\n\n"] {
        assert_eq!(judge(right), Some(42), "{right:?}");
    }
    for wrong in [
        "",
        "[null,9,1 0,-1]",
        "[null,9,10,- 1]",
        "[null 9 10 -1]",
        "[null,9,10]",
        "[null,9,10,-1",
        "[null,9,10,-1,-1]",
        "[null,9,10,-1] done",
        "[null,9,10,-1]\0",
        "[None,9,10,-1]",
        "[null,9,11,-1]",
    ] {
        assert_eq!(judge(wrong), Some(43), "{wrong:?}");
    }
    let message = fs::read_to_string(folder.path().join("judgemessage.txt")).unwrap();
    assert_eq!(message, "move 2: expected '10', found '11'\n");
}
