//! The page and the animated SVG, in a real browser.

use std::fs::{self, File};

use gridtick_draw::picture::{Article, Section, write_article};
use gridtick_problems::input::read_str;
use serde_json::json;
use tempfile::TempDir;

use super::browser::Browser;
use super::{FAR, bomberman, example, render};
use crate::support::{gridtick, run};

const HOSTILE: &str = "<!--<script><img src=x onerror=\"hacked=1\">]]>&amp;'{{script}}뱀";
const CLOSERS: &str = "</title></text></h1></pre></script><script>hacked=1</script>";

/// The cells, counted from 0, whose sprites show under `root`, on a board of `cols` columns.
fn occupied(root: &str, cols: usize) -> String {
    format!(
        "{{ const floor = document.querySelector('{root} > path').getBBox(), side = floor.width / {cols};
            [...document.querySelectorAll('{root} use')]
              .filter(use => use.getBoundingClientRect().width > 0)
              .map(use => [(use.y.baseVal.value - floor.y) / side, (use.x.baseVal.value - floor.x) / side])
              .sort().join(' ') }}"
    )
}

#[test]
fn the_page_follows_its_link_keys_buttons_and_scrubber() {
    let Some(mut browser) = Browser::start() else { return };
    let page = render(&example("boj-3190/1.in"), "html", &[]);
    browser.open(&page.path, "#t=5");
    assert_eq!(browser.text("#caption"), "ate the apple at (3,4)");
    assert_eq!(browser.eval(&occupied("#board", 6)), "1,3 1,4 2,3 4,2");

    for (key, second) in
        [("ArrowRight", 6), ("End", 9), ("ArrowRight", 9), ("ArrowLeft", 8), ("Home", 0)]
    {
        browser.press(key);
        assert_eq!(browser.text("#clock"), format!("Second {second}"), "{key}");
        assert_eq!(browser.eval("location.hash"), format!("#t={second}"));
    }
    assert_eq!(browser.eval(&occupied("#board", 6)), "0,0 1,4 2,3 4,2");
    for (button, second) in [("#forward", 1), ("#end", 9), ("#back", 8), ("#start", 0)] {
        browser.click(button);
        assert_eq!(browser.text("#clock"), format!("Second {second}"), "{button}");
    }
    browser.click("#scrubber");
    browser.wait_for("/^#t=[45]$/.test(location.hash)");

    browser.eval("location.hash = '#t=2'");
    browser.wait_for("document.getElementById('clock').textContent == 'Second 2'");
    for key in ["+", "+", "+", " "] {
        browser.press(key);
    }
    browser.wait_for("location.hash == '#t=9'");
    assert_eq!(browser.eval("document.getElementById('speed').value"), "8");
    assert_eq!(browser.eval("document.getElementById('play').ariaPressed"), "false");
    assert_eq!(browser.eval("performance.getEntriesByType('resource').length"), 0);
}

#[test]
fn the_page_has_two_themes_and_fits_a_phone() {
    let Some(mut browser) = Browser::start() else { return };
    let background = "getComputedStyle(document.body).backgroundColor";
    let long_title = "W".repeat(200);
    for input in [FAR, &bomberman(200, 3)] {
        let page = render(input, "html", &["--title", &long_title]);
        browser.open(&page.path, "#t=junk");
        assert_eq!(browser.text("#clock"), "Second 0");
        let phone = json!({"width": 320, "height": 640, "deviceScaleFactor": 1, "mobile": true});
        browser.call("Emulation.setDeviceMetricsOverride", phone);
        assert_eq!(browser.eval("document.documentElement.scrollWidth"), 320);

        for (scheme, colour) in [("light", "rgb(255, 255, 255)"), ("dark", "rgb(15, 20, 27)")] {
            let features = json!([{"name": "prefers-color-scheme", "value": scheme}]);
            browser.call("Emulation.setEmulatedMedia", json!({"features": features}));
            assert_eq!(browser.eval(background), colour);
        }
        browser.press("t");
        assert_eq!(browser.eval(background), "rgb(255, 255, 255)");
    }
    browser.click("#board");
    assert_eq!(browser.eval("document.getElementById('board').clientWidth > 1000"), true);
    assert_eq!(browser.eval("document.documentElement.scrollWidth"), 320);
}

#[test]
fn the_svg_shows_one_second_at_a_time_and_loops() {
    let Some(mut browser) = Browser::start() else { return };
    let svg = render(&example("boj-3190/1.in"), "svg", &["--speed", "1"]);
    browser.open(&svg.path, "");
    browser.eval("document.documentElement.pauseAnimations()");
    let clocks = "[...document.querySelectorAll('text')]
        .filter(text => text.getBoundingClientRect().width > 0 && /^Second/.test(text.textContent))
        .map(text => text.textContent).join()";
    let (start, fifth) = ("0,0 1,4 2,3 4,2", "1,3 1,4 2,3 4,2");
    // One round takes 11.5 s, since the last frame rests.
    for (time, second, cells) in
        [(0.5, 0, start), (5.5, 5, fifth), (12.0, 0, start), (17.0, 5, fifth)]
    {
        browser.eval(&format!("document.documentElement.setCurrentTime({time})"));
        browser.wait_for(&format!("{clocks} == 'Second {second}'"));
        assert_eq!(browser.eval(&occupied("svg > g", 6)), cells, "at {time} s");
    }
}

#[test]
fn titles_file_names_and_reports_stay_text() {
    let Some(mut browser) = Browser::start() else { return };
    let (folder, game) = (TempDir::new().unwrap(), example("bomberman/1.in"));
    let hostile = format!("{CLOSERS}{HOSTILE}");
    let is_clean = "!window.hacked && !document.querySelector('img, parsererror')";
    for ending in ["svg", "html"] {
        let titled = render(&game, ending, &["--title", &format!("{hostile}\u{1}\u{ffff}")]);
        browser.open(&titled.path, "");
        assert_eq!(browser.text("title"), format!("{hostile}\\u{{1}}\u{fffd}"));
        assert_eq!(browser.eval(is_clean), true);

        let (input, output) =
            (folder.path().join(HOSTILE), folder.path().join(format!("a.{ending}")));
        fs::write(&input, &game).unwrap();
        assert_eq!(run(gridtick(["render", "-o"]).args([&output, &input]), "").code, Some(0));
        browser.open(&output, "");
        assert_eq!(browser.text("title"), format!("bomberman: {HOSTILE}"));
        assert_eq!(browser.eval(is_clean), true);
    }

    let output = format!("\n\t{hostile}\n2");
    let sections = vec![Section::prose(&hostile, &hostile), Section::verbatim("Output", &output)];
    let report = Article { title: hostile.clone(), sections, open_at: Some(12_345_678) };
    let (scenario, path) = (read_str(FAR, None).unwrap().scenario, folder.path().join("b.html"));
    write_article(&mut File::create(&path).unwrap(), &*scenario.playback(), &report).unwrap();
    browser.open(&path, "");
    for selector in ["h1", "h2", "article p"] {
        assert_eq!(browser.text(selector), hostile);
    }
    assert_eq!(browser.text("pre"), output);
    assert_eq!(browser.text("#clock"), "Second 12345678");
    assert_eq!(browser.eval(is_clean), true);
}
