//! The report's page and the replay on screens of every size, in a real browser.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;
use tempfile::TempDir;

use super::browser::Browser;
use super::page::{CLOSERS, HOSTILE};
use super::{FAR, FAR_CORNER, bomberman, example, leetcode, render};
use crate::support::{gridtick, run};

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
        "{ const { width, height } = document.querySelector('.board'); Math.max(width, height) }",
    );
    assert!(side.as_u64().unwrap() > 700, "{what} does not fill a projector: {side}");
}

#[test]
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
            let colour = if has_head { "head" } else { "mark" };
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
                assert_in_view(&mut browser, &what, &[], if has_head { "head" } else { "glow" });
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
