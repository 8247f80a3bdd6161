//! `--tests`, `--save` and `--html`: the person's files.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::process::Stdio;

use super::{Desk, json};
use crate::support::Ran;

/// An input of boj-3190 whose answer is 2.
const GAME: &str = "2\n0\n1\n9 D\n";

/// Checks a program that always answers 2 on `tests` alone.
fn check(desk: &Desk, tests: &str) -> Ran {
    desk.check("3190", &["--cases", "0", "--tests", tests, "--json", "--", "echo", "2"])
}

#[test]
fn every_layout_of_tests_is_run_and_its_answers_are_compared() {
    let desk = Desk::new();
    let layouts = [
        ("a.in", "a.out"),
        ("b.txt", "b.ans"),
        ("1/input.txt", "1/output.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("in2.txt", "out2.txt"),
    ];
    for (input, answer) in layouts {
        desk.write(&format!("t/{input}"), GAME);
        desk.write(&format!("t/{answer}"), "3\n");
    }
    desk.write("t/two.in", format!("Input 1\n{GAME}Output 1\n2\nInput 2\n{GAME}Output 2\n5\n"));
    desk.write("t/._a.in", "\0\u{5}\u{16}\u{7}");
    desk.write("t/notes.txt", "ask about these");
    desk.write("t/c.dat", GAME);
    let ran = check(&desk, "t");
    assert_eq!((ran.code, json(&ran)["cases"].as_u64()), (Some(0), Some(7)), "{ran:?}");
    for (_, answer) in layouts {
        assert!(ran.stderr.contains(&format!("t/{answer} is not the answer")), "{ran:?}");
    }
    for said in ["two.in:14:1: the output given here differs", "notes.txt:1:1: ", "t/c.dat"] {
        assert!(ran.stderr.contains(said), "{said}: {ran:?}");
    }
    assert_eq!(ran.stderr.lines().count(), 8, "{ran:?}");
    assert_eq!(json(&check(&desk, "t/two.in"))["cases"], 2);
}

#[test]
fn an_answer_file_may_be_utf_16_and_a_huge_one_is_not_read_whole() {
    let desk = Desk::new();
    for name in ["t/1.in", "t/2.in", "t/3.in"] {
        desk.write(name, GAME);
    }
    desk.write("t/1.out", b"\xFF\xFE2\0\r\0\n\0");
    desk.write("t/2.out", "\u{feff}2");
    File::create(desk.path("t/3.out")).unwrap().set_len(600 << 20).unwrap();
    let warning = "warning: t/3.out is not the answer, so it is not used. It is far too long.\n";
    assert_eq!(check(&desk, "t").stderr, warning);
}

#[test]
fn a_case_outside_the_limits_is_run_and_its_failure_is_only_a_warning() {
    let desk = Desk::new();
    desk.write("t/within.in", GAME);
    desk.write("t/late.in", "2\n0\n1\n20000 D\n");
    desk.write("t/vast.in", "1000\n0\n1\n9 D\n");
    let ran = check(&desk, "t");
    assert_eq!((ran.code, json(&ran)["verdict"].as_str()), (Some(0), Some("AC")));
    let lines: Vec<_> = ran.stderr.lines().collect();
    assert!(lines[0].starts_with("note: t/late.in") && lines[0].contains("passes"), "{ran:?}");
    assert!(lines[1].starts_with("warning: t/vast.in") && lines[1].contains("WA"), "{ran:?}");
}

#[test]
fn a_bad_output_path_is_found_before_the_program_runs() {
    let desk = Desk::new();
    desk.write("file", "");
    let touch = format!("touch {}", desk.path("ran").display());
    for option in
        [["--save", "file"], ["--save", "file/t"], ["--html", "gone/a.html"], ["--html", "."]]
    {
        let ran = desk.check("3190", &[&option[..], &["--", "sh", "-c", &touch]].concat());
        assert!(ran.code == Some(2) && ran.stderr.contains("cannot write"), "{ran:?}");
        assert!(!desk.path("ran").exists(), "{option:?}");
    }
}

#[test]
fn checks_that_save_into_one_folder_each_take_a_free_number() {
    let desk = Desk::new();
    desk.write("kept/notes", "");
    symlink("../elsewhere", desk.path("kept/failure-1.in")).unwrap();
    let inputs = ["3", "4", "5", "6"].map(|side| format!("{side}\n0\n1\n9 D\n"));
    let children = [0, 1, 2, 3].map(|index| {
        let name = format!("{index}.in");
        desk.write(&name, &inputs[index]);
        let options = ["--cases", "0", "--tests", &name, "--save", "kept", "--", "echo", "0"];
        desk.command("3190", &options).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    });
    assert_eq!(children.map(|mut child| child.wait().unwrap().code()), [Some(1); 4]);
    let mut saved = [2, 3, 4, 5]
        .map(|number| fs::read_to_string(desk.path(&format!("kept/failure-{number}.in"))).unwrap());
    saved.sort();
    assert!(saved == inputs && !desk.path("elsewhere").exists());
}

#[test]
fn a_page_written_to_standard_output_is_appended_to_its_log() {
    let desk = Desk::new();
    desk.write("log", "earlier\n");
    let log = File::options().append(true).open(desk.path("log")).unwrap();
    let options = ["--cases", "1", "--html", "/dev/stdout", "--", "echo", "0"];
    assert_eq!(desk.command("3190", &options).stdout(log).output().unwrap().status.code(), Some(1));
    let log = fs::read_to_string(desk.path("log")).unwrap();
    assert!(log.starts_with("earlier\nWA") && log.contains("</html>"), "{log}");
}
