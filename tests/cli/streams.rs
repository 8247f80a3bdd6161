//! Standard streams and memory that are not as usual.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};

use crate::support::{gridtick, run};

#[test]
fn non_blocking_pipes_carry_the_whole_input_and_answer() {
    let input = format!("2000 1000 2\n{}", (".".repeat(1000) + "\n").repeat(2000));
    let ((their_input, mut to), (mut from, their_output)) =
        (io::pipe().unwrap(), io::pipe().unwrap());
    rustix::io::ioctl_fionbio(&their_input, true).unwrap();
    rustix::io::ioctl_fionbio(&their_output, true).unwrap();
    let mut child = gridtick(["solve"]).stdin(their_input).stdout(their_output).spawn().unwrap();
    to.write_all(input.as_bytes()).unwrap();
    drop(to);
    // A byte at a time, so that the pipe fills up.
    let answer: Vec<u8> = std::iter::from_fn(|| {
        let mut byte = [0];
        from.read_exact(&mut byte).ok().map(|()| byte[0])
    })
    .collect();
    assert!(child.wait().unwrap().success());
    assert!(answer == ("O".repeat(1000) + "\n").repeat(2000).as_bytes());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_for_every_kind_of_output() {
    for line in ["--help", "solve --help", "--version", "gen 3190", "man", "completions zsh"] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let status = gridtick(line.split(' ')).stdout(full).stderr(Stdio::null()).status().unwrap();
        assert_eq!(status.code(), Some(2), "{line}");
    }
}

#[test]
fn an_escape_sequence_in_a_bad_argument_is_shown_as_text() {
    for words in
        [&["\u{1b}[2J"][..], &["solve", "--\u{1b}[2J"], &["gen", "353", "--seed", "\u{1b}[2J"]]
    {
        let ran = run(gridtick(words).env("CLICOLOR_FORCE", "1"), "");
        assert_eq!(ran.code, Some(2));
        assert!(ran.stderr.contains(r"\u{1b}[2J") && !ran.stderr.contains("\u{1b}[2J"), "{ran:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_is_an_error_and_not_an_abort() {
    let turns: String = (0..1_000_000).map(|turn| format!("{} L\n", turn / 2 + 1)).collect();
    let script = ["-c", r#"ulimit -v 100000 && exec "$0" solve"#, env!("CARGO_BIN_EXE_gridtick")];
    let ran = run(Command::new("sh").args(script), format!("1000000000\n1000000\n{turns}"));
    assert!(ran.code == Some(2) && ran.stderr.contains("out of memory"), "{ran:?}");
}
