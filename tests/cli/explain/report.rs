//! What people see: the text, the page and the viewer.

use tempfile::TempDir;

use super::*;
use crate::screens::pty::{self, Pty};

fn report(solution: &str, options: &[&str]) -> Option<String> {
    let ran = run(&mut check_command(solution, options)?, "");
    assert_eq!((ran.code, ran.stderr.as_str()), (Some(1), ""), "{ran:?}");
    Some(ran.stdout)
}

/// As Windows Terminal opens.
const SCREEN_ROWS: usize = 30;

macro_rules! snapshots {
    ($($test:ident: $solution:literal $(, $option:literal)*;)*) => {$(
        #[test]
        fn $test() {
            let Some(report) = report($solution, &[$($option),*]) else { return };
            assert!(report.lines().count() <= SCREEN_ROWS, "taller than a screen:\n{report}");
            // The command, the place and its line are never wrapped.
            let fits = |line: &str| line.chars().count() <= 80 || line.contains($solution) || line.contains(" | ");
            assert!(report.lines().all(fits), "too wide:\n{report}");
            insta::assert_snapshot!(report);
        }
    )*};
}

snapshots! {
    a_snake_that_survives: "mistakes/boj-3190/start-not-body.py";
    a_snake_that_strays: "mistakes/boj-3190/turns-swapped.py", "--ascii";
    a_pair: "mistakes/leetcode-353/tail-still-there+width-height-swapped.py";
    two_grids: "mistakes/bomberman/cleared-before-blast.py";
    a_missed_overlap: "mistakes/boj-10875/head-on-missed.py";
    no_name: "unlisted/leetcode-353/neck-is-no-bite.py";
}

#[test]
fn the_page_has_the_report_and_keeps_output_as_text() {
    let folder = TempDir::new().unwrap();
    let page = folder.path().join("report.html");
    let script = format!(
        r"printf '</pre><script>alert(1)</script>\033[2J\n'; '{}' solve",
        env!("CARGO_BIN_EXE_gridtick")
    );
    let mut command = gridtick(["check", "3190", "--html", page.to_str().unwrap()]);
    let ran = run(command.args(PATIENT).args(["--", "sh", "-c", &script]), "");
    assert!(ran.stdout.contains("<script>alert(1)") && !ran.stdout.contains('\x1b'), "{ran:?}");
    let html = fs::read_to_string(page).unwrap();
    for part in [
        "Other text is printed around the answer",
        "&lt;script&gt;alert(1)",
        "2\n0\n1\n1 D",
        "<grid-replay>",
    ] {
        assert!(html.contains(part), "the page lacks {part}");
    }
    assert!(!html.contains("<script>alert") && !html.contains('\x1b'));
}

#[test]
#[ignore = "slow"]
fn the_longest_games_get_a_page_too() {
    let folder = TempDir::new().unwrap();
    let page = folder.path().join("report.html");
    for (solution, mistake) in [
        ("mistakes/boj-10875/time-overflows.c", "The time overflows"),
        ("mistakes/bomberman/steps-every-second.recursion.py", "Every second"),
    ] {
        let Some(mut command) = check_command(solution, &["--html", page.to_str().unwrap()]) else {
            continue;
        };
        assert_eq!(run(&mut command, "").code, Some(1));
        assert!(fs::read_to_string(&page).unwrap().contains(&format!("<h2>{mistake}")));
    }
}

#[test]
fn every_verdict_gets_a_page_that_names_the_file_and_not_its_folder() {
    let Some(_) = tool("python3") else { return };
    let folder = TempDir::new().unwrap();
    let [page, file] = ["report.html", "ana.py"].map(|name| folder.path().join(name));
    fs::write(&file, "print(1 <\n").unwrap();
    let check = || gridtick(["check", "3190", "--cases", "2", "--html", page.to_str().unwrap()]);
    assert_eq!(run(check().arg(&file), "").code, Some(1));
    assert!(fs::read_to_string(&page).unwrap().contains("<title>ana.py: compile error (boj-3190)"));
    let ran = run(check().args(["--", env!("CARGO_BIN_EXE_gridtick"), "solve"]), "");
    assert_eq!(ran.code, Some(0), "{ran:?}");
    assert!(fs::read_to_string(&page).unwrap().contains("accepted on 2 cases"));
}

#[test]
fn watching_needs_a_terminal() {
    let ran = run(&mut gridtick(["check", "3190", "--watch", "--", "true"]), "");
    assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), ""));
    assert!(ran.stderr.contains("not a terminal"), "{ran:?}");
}

#[test]
fn the_viewer_opens_where_the_games_part_and_leaves_the_report() {
    let Some(_) = tool("python3") else { return };
    let arguments = format!(
        "check 3190 tests/solutions/mistakes/boj-3190/apple-stays.py --watch {}",
        PATIENT.join(" ")
    );
    let data = TempDir::new().unwrap();
    let mut terminal = Pty::start_in(80, 40, pty::gridtick(&arguments, data.path()));
    terminal.shows("boj-3190: wrong answer").shows("moved up to (1,2)").press("q");
    let left = terminal.exits_with(1);
    assert!(left.contains("An eaten apple stays") && left.contains("Your output  6"), "{left}");
}
