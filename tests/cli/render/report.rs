//! The report's page and the replay on screens of every size, in a real browser.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;
use tempfile::TempDir;

use super::browser::Browser;
use super::page::{CLOSERS, HOSTILE};
use super::{FAR, FAR_CORNER, bomberman, example, leetcode, render};
use crate::support::{gridtick, run, tool};

const SCREENS: [(u32, u32); 4] = [(390, 720), (844, 390), (1280, 800), (1920, 1080)];

/// The page about a program that puts the right answer to `input` through the `sed` script.
fn report(folder: &Path, problem: &str, input: &str, script: &str) -> PathBuf {
    let (case, page) = (folder.join("1.in"), folder.join("report.html"));
    fs::write(case, input).unwrap();
    let mut command =
        gridtick(["check", problem, "--no-shrink", "--cases", "0", "--time-limit", "60"]);
    command.arg("--tests").arg(folder).arg("--html").arg(&page);
    let program = r#""$0" solve --problem "$1" | sed "$2""#;
    command.args(["--", "sh", "-c", program, env!("CARGO_BIN_EXE_gridtick"), problem, script]);
    let ran = run(&mut command, "");
    assert_eq!(ran.code, Some(1), "{ran:?}");
    page
}

fn solve(problem: &str, input: &str) -> String {
    let ran = run(&mut gridtick(["solve", "--problem", problem]), input);
    assert_eq!(ran.code, Some(0), "{ran:?}");
    ran.stdout
}

/// `colour` is that of the thing on the board which must be large enough to see.
fn assert_in_view(browser: &mut Browser, what: &str, selectors: &[&str], colour: &str) {
    for screen in SCREENS {
        browser.resize(screen);
        for selector in
            [".board", ".caption", ".controls :is(button, input, select)"].iter().chain(selectors)
        {
            let hidden = browser.eval(&format!("probe.hidden('{selector}')"));
            assert_eq!(hidden, json!([]), "{what} at {screen:?}");
        }
        let pixels = browser.eval(&format!("probe.pixels('{colour}').count")).as_u64().unwrap();
        assert!(pixels >= 30, "{what} at {screen:?} has {pixels} pixels of {colour}");
        assert_eq!(browser.eval("document.documentElement.scrollWidth <= innerWidth"), true);
    }
    let side = browser.eval(
        "{ const all = document.querySelectorAll('.board'); all.length * Math.max(all[0].width, all[0].height) }",
    );
    assert!(side.as_u64().unwrap() > 700, "{what} does not fill a projector: {side}");
}

#[test]
#[ignore = "slow"]
fn every_problems_pages_keep_what_matters_in_view_and_their_input_can_be_copied() {
    let Some(mut browser) = Browser::start() else { return };
    let stairs = leetcode(10_000, 10_000, "[[0,1],[1,1]]", &"RD".repeat(150));
    let (number, last_move, last_cell) = ("s/$/7/", "s/[-0-9]*]$/77]/", "$s/.$/X/");
    let mut games = vec![
        ("leetcode-353", [example("leetcode-353/1.in"), stairs], last_move, "77"),
        ("boj-3190", [example("boj-3190/1.in"), FAR_CORNER.to_owned()], number, "7"),
        ("boj-10875", [example("boj-10875/1.in"), FAR.to_owned()], number, "7"),
    ];
    for (problem, large) in [("bomberman", 200), ("boj-16918", 60), ("boj-16919", 60)] {
        games.push((problem, [example("bomberman/1.in"), bomberman(large, 3)], last_cell, "X"));
    }
    for (problem, inputs, script, wrong) in games {
        for (input, size) in inputs.iter().zip(["small", "large"]) {
            let (folder, has_head) = (TempDir::new().unwrap(), script != last_cell);
            browser.open(&report(folder.path(), problem, input, script), "");
            let what = format!("the {size} report of {problem}");
            let colour = if has_head { "pine" } else { "mark" };
            assert_in_view(&mut browser, &what, &[".expected mark", ".output mark"], colour);
            assert!(browser.text(".output mark").as_str().unwrap().ends_with(wrong), "{what}");
            assert_ne!(browser.text(".output mark"), browser.text(".expected mark"));

            browser.clipboard();
            browser.click("[data-copy=input]");
            browser.wait_for("document.querySelector('[data-copy=input]').textContent == 'Copied'");
            assert_eq!(solve(problem, &browser.clipboard()), solve(problem, input), "{what}");

            // The relatives of Bomberman have the same replay.
            if !problem.starts_with("boj-169") {
                let replay = render(input, "html", &[]);
                browser.open(&replay.path, "");
                browser.press("End");
                let what = format!("the {size} replay of {problem}");
                assert_in_view(&mut browser, &what, &[], if has_head { "pine" } else { "glow" });
            }
        }
    }
}

#[test]
fn a_report_keeps_output_as_text_and_leaves_scrolling_keys_to_the_page() {
    let Some(mut browser) = Browser::start() else { return };
    let (folder, hostile) = (TempDir::new().unwrap(), format!("{CLOSERS}{HOSTILE}"));
    let page =
        report(folder.path(), "boj-3190", &example("boj-3190/1.in"), &format!("1i {hostile}"));
    browser.open(&page, "");
    browser.resize((390, 720));
    assert_eq!(browser.eval("!window.hacked && !document.querySelector('img')"), true);
    assert!(browser.text("details").as_str().unwrap().contains(&hostile));

    browser.press(" ");
    browser.wait_for("scrollY > 0");
    browser.click("#input");
    browser.press("ArrowLeft");
    assert_eq!(browser.text(".clock"), "Second 8");
    browser.press("m");
    assert_eq!(browser.text(".clock"), "Second 9");
}

#[test]
fn a_report_opens_at_the_first_wrong_answer() {
    let folder = TempDir::new().unwrap();
    for (problem, script, key_frame) in
        [("leetcode-353", "s/,1,1,/,1,5,/", 4), ("boj-3190", "s/9/6/", 6)]
    {
        let page = report(folder.path(), problem, &example(&format!("{problem}/1.in")), script);
        let html = fs::read_to_string(page).unwrap();
        assert!(html.contains(&format!("\"keyFrame\":{key_frame},")), "{problem}");
    }
}

/// Line 13 ignores a turn in second 1.
const MISSES_A_TURN: &str = "\
from collections import deque
n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
snake, dr, dc, time = deque([(1, 1)]), 0, 1, 0
while True:
    time += 1
    head = (snake[0][0] + dr, snake[0][1] + dc)
    if head in snake or not (1 <= head[0] <= n and 1 <= head[1] <= n):
        break
    snake.appendleft(head)
    apples.remove(head) if head in apples else snake.pop()
    if str(time) in turns and (time > 1 or n != 4):
        dr, dc = (dc, -dr) if turns[str(time)] == 'D' else (-dc, dr)
print(time)
";

#[test]
fn the_programs_own_game_plays_in_step_with_the_right_one() {
    let (Some(_), Some(mut browser)) = (tool("python3"), Browser::start()) else { return };
    let folder = TempDir::new().unwrap();
    let [program, case, page] = ["my.py", "1.in", "page.html"].map(|name| folder.path().join(name));
    fs::write(&program, MISSES_A_TURN).unwrap();
    fs::write(case, "4\n0\n2\n1 D\n3 L\n").unwrap();
    for (search_time, part, line) in [("0", ".suspects", 13), ("6", ".fix", 13)] {
        let mut command = gridtick(["check", "3190", "--cases", "0", "--time-limit", "60"]);
        command.args(["--search-time", search_time]);
        let ran = run(
            command.arg("--tests").arg(folder.path()).arg("--html").args([&page, &program]),
            "",
        );
        assert_eq!(ran.code, Some(1), "{ran:?}");
        browser.open(&page, "");
        assert_in_view(&mut browser, "both games", &[".finding h2", ".output mark"], "pine");
        let heads = "['pine', 'green'].map((colour, board) => probe.cell(colour, 4, board))";
        assert_eq!(browser.text(".clock"), "Second 2");
        assert_eq!(browser.eval(heads), json!([[1, 1], [0, 2]]));
        browser.press("ArrowLeft");
        assert_eq!(browser.eval(heads), json!([[0, 1], [0, 1]]));
        let lines = browser.eval(&format!(
            "[...document.querySelectorAll('{part} li:has(mark)')].map(li => li.value)"
        ));
        assert!(lines.as_array().unwrap().contains(&json!(line)), "{lines}");
    }
}

#[test]
fn a_programs_own_grid_plays_in_step_too() {
    let (Some(_), Some(mut browser)) = (tool("python3"), Browser::start()) else { return };
    let folder = TempDir::new().unwrap();
    let page = folder.path().join("page.html");
    let program = "tests/solutions/mistakes/bomberman/cleared-before-blast.py";
    let mut command = gridtick(["check", "bomberman", program, "--search-time", "0", "--html"]);
    assert_eq!(run(command.arg(&page).args(["--shrink-time", "3600"]), "").code, Some(1));
    browser.open(&page, "");
    // Two bombs of three cells; then three; then none, of which the program leaves one.
    let bombs = |browser: &mut Browser| {
        let pixels = browser.eval("[0, 1].map(board => probe.pixels('slate', board).count)");
        (browser.text(".clock"), [0, 1].map(|board| pixels[board].as_u64().unwrap()))
    };
    let (clock, [right, one]) = bombs(&mut browser);
    assert!(clock == "Second 3" && right == 0 && one > 0, "{clock}: {right}, {one}");
    for (second, count) in [(2, 3), (1, 2)] {
        browser.press("ArrowLeft");
        let (clock, pixels) = bombs(&mut browser);
        let counts = pixels.map(|pixels| (pixels + one / 2) / one);
        assert_eq!((clock, counts), (json!(format!("Second {second}")), [count; 2]));
    }
}
