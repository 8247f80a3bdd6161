//! `gridtick solve`, and what every subcommand shares.

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;

use crate::support::{gridtick, root, run};

#[test]
fn every_example_gets_its_answer_from_a_file_and_from_standard_input() {
    let folders = fs::read_dir(root().join("examples")).unwrap();
    let folders = folders.filter(|folder| {
        gridtick_problems::find(&folder.as_ref().unwrap().file_name().to_string_lossy()).is_ok()
    });
    let files = folders.flat_map(|folder| fs::read_dir(folder.unwrap().path()).unwrap());
    let inputs: Vec<_> = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|e| e == "in"))
        .collect();
    assert!(inputs.len() >= 7);
    for input in inputs {
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        let text = fs::read(&input).unwrap();
        for ran in [
            run(gridtick(["solve"]).arg(&input), ""),
            run(&mut gridtick(["solve"]), &text),
            run(&mut gridtick(["solve", "-"]), &text),
        ] {
            assert_eq!(
                (ran.code, &*ran.stdout, &*ran.stderr),
                (Some(0), &*expected, ""),
                "{input:?}"
            );
        }
    }
}

#[test]
fn json_has_the_problem_the_answer_and_the_end() {
    let cases = [
        (
            "6 0 1 3 D",
            r#"{"problem":"boj-3190","answer":9,"end":{"time":9,"cause":"wall","cell":[7,4]}}"#,
        ),
        (
            "3 4 2 L 2 L 1 L 5 R",
            r#"{"problem":"boj-10875","answer":7,"end":{"time":7,"cause":"body","cell":[1,0]}}"#,
        ),
        ("2 3 3 O.. ...", r#"{"problem":"bomberman","answer":["..O",".OO"],"end":null}"#),
        (
            r#"[[2,1,[[0,1]]],["R"],["L"]]"#,
            r#"{"problem":"leetcode-353","answer":[1,1],"end":null}"#,
        ),
        ("[[2,1,[]]]", r#"{"problem":"leetcode-353","answer":[],"end":null}"#),
        (
            r#"[[2,1,[]],["U"]]"#,
            r#"{"problem":"leetcode-353","answer":[-1],"end":{"time":1,"cause":"wall","cell":[-1,0]}}"#,
        ),
    ];
    for (input, json) in cases {
        assert_eq!(run(&mut gridtick(["solve", "--json"]), input).stdout, format!("{json}\n"));
    }
}

#[test]
fn a_large_grid_is_the_same_as_text_and_as_json() {
    let rows: Vec<_> =
        (0..3500).map(|row| ".".repeat(row % 997) + "O" + &".".repeat(999 - row % 997)).collect();
    let input = format!("3500 1000 5\n{}\n", rows.join("\n"));
    let expected = gridtick_rules::bomber_man(5, &rows).unwrap();
    assert!(run(&mut gridtick(["solve"]), &input).stdout == expected.join("\n") + "\n");
    let json = run(&mut gridtick(["solve", "--json"]), &input).stdout;
    assert!(
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["answer"]
            == serde_json::json!(expected)
    );
}

#[test]
fn a_large_grid_goes_whole_between_what_else_is_written_to_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("in"), folder.path().join("out"));
    let row = |row: usize| format!("{}O{}\n", ".".repeat(row), ".".repeat(2099 - row));
    let grid: String = (0..2100).map(row).collect();
    fs::write(&input, format!("2100 2100 1\n{grid}")).unwrap();
    for append in [false, true] {
        fs::write(&output, "").unwrap();
        let mut file = fs::File::options().write(true).append(append).open(&output).unwrap();
        file.write_all(b"before\n").unwrap();
        let mut solve = gridtick(["solve"]);
        assert!(solve.arg(&input).stdout(file.try_clone().unwrap()).status().unwrap().success());
        file.write_all(b"after\n").unwrap();
        assert!(fs::read_to_string(&output).unwrap() == format!("before\n{grid}after\n"));
    }
}

#[test]
fn a_problem_is_named_by_id_or_number_and_a_typo_gets_a_suggestion() {
    for name in ["boj-10875", "10875", "BOJ-10875"] {
        assert_eq!(run(&mut gridtick(["solve", "--problem", name]), "5 0").stdout, "6\n");
    }
    for (typo, meant) in [
        ("bomberma", "bomberman"),
        ("3109", "boj-3190"),
        ("lc353", "leetcode-353"),
        ("boj16918", "boj-16918"),
    ] {
        let ran = run(&mut gridtick(["solve", "--problem", typo]), "");
        assert_eq!(ran.code, Some(2));
        assert!(ran.stderr.contains(&format!("Did you mean {meant}?")), "{}", ran.stderr);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = gridtick(["solve"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    write!(child.stdin.take().unwrap(), "1 5000000 2 {}", ".".repeat(5_000_000)).unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
#[cfg(target_os = "linux")]
fn narrow_pipes_are_widened_and_wide_ones_are_left() {
    use rustix::pipe::{fcntl_getpipe_size, fcntl_setpipe_size};
    for (before, after) in [(64 << 10, 512 << 10), (1 << 20, 1 << 20)] {
        let (input, mut feed) = std::io::pipe().unwrap();
        let (mut answer, output) = std::io::pipe().unwrap();
        fcntl_setpipe_size(&input, before).unwrap();
        fcntl_setpipe_size(&output, before).unwrap();
        feed.write_all(b"1 3 3 O..").unwrap();
        drop(feed);
        let status = gridtick(["solve"]).stdin(input.try_clone().unwrap()).stdout(output).status();
        assert!(status.unwrap().success());
        assert_eq!(std::io::read_to_string(&mut answer).unwrap(), "..O\n");
        assert_eq!([fcntl_getpipe_size(input), fcntl_getpipe_size(answer)], [Ok(after); 2]);
    }
}
