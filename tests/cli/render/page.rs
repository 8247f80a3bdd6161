//! The page and the animated SVG, in a real browser.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use super::browser::Browser;
use super::{FAR, FAR_CORNER, example, render};
use crate::support::{gridtick, run};

pub(super) const HOSTILE: &str =
    "<!--<script><img src=x onerror=\"hacked=1\">]]>&amp;'{{script}}뱀";
pub(super) const CLOSERS: &str = "</title></text></h1></pre></script><script>hacked=1</script>";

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
#[ignore = "slow"]
fn the_page_follows_its_link_keys_buttons_and_scrubber() {
    let Some(mut browser) = Browser::start() else { return };
    let page = render(&example("boj-3190/1.in"), "html", &[]);
    browser.open(&page.path, "#t=5");
    assert_eq!(browser.text(".caption"), "ate the apple at (3,4)");
    assert_eq!(browser.eval("probe.cell('pine', 6)"), json!([2, 3]));
    assert_eq!(browser.eval("probe.cell('green', 6)")[1], 3);

    for (key, second) in
        [("ArrowRight", 6), ("End", 9), ("ArrowRight", 9), ("ArrowLeft", 8), ("Home", 0)]
    {
        browser.press(key);
        assert_eq!(browser.text(".clock"), format!("Second {second}"), "{key}");
    }
    browser.wait_for("location.hash == '#t=0'");
    assert_eq!(browser.eval("probe.cell('pine', 6)"), json!([0, 0]));
    for (button, second) in [(".forward", 1), (".end", 9), (".back", 8), (".start", 0)] {
        browser.click(button);
        assert_eq!(browser.text(".clock"), format!("Second {second}"), "{button}");
    }
    browser.click(".scrubber");
    browser.wait_for("/^#t=[45]$/.test(location.hash)");

    for (fragment, second, has_notice) in [("99", 9, true), ("junk", 0, true), ("2", 2, false)] {
        browser.eval(&format!("location.hash = '#t={fragment}'"));
        browser.wait_for(&format!(
            "document.querySelector('.clock').textContent == 'Second {second}'"
        ));
        assert_eq!(browser.text(".notice") != "", has_notice, "{fragment}");
    }
    for key in ["+", "+", "+", " "] {
        browser.press(key);
    }
    browser.wait_for("location.hash == '#t=9'");
    assert_eq!(browser.eval("document.querySelector('.speed').value"), "8");
    assert_eq!(browser.eval("performance.getEntriesByType('resource').length"), 0);

    let slow = render(FAR_CORNER, "html", &["--speed", "2"]);
    browser.open(&slow.path, "");
    browser.press(" ");
    browser.wait_for("/^#t=[1-9]/.test(location.hash)");
    assert_eq!(browser.eval("document.querySelector('.play').title"), "Pause (Space)");

    let still = render(&example("boj-3190/1.in"), "html", &["--at", "5"]);
    browser.open(&still.path, "");
    assert_eq!(browser.eval("document.querySelector('.play, .scrubber')"), json!(null));
}

#[test]
fn the_page_keeps_its_theme_and_fits_a_small_phone() {
    let Some(mut browser) = Browser::start() else { return };
    let background = "getComputedStyle(document.body).backgroundColor";
    let page = render(FAR, "html", &["--title", &"W".repeat(200)]);
    browser.open(&page.path, "");
    for size in [(320, 480), (600, 400)] {
        browser.resize(size);
        assert_eq!(browser.eval("probe.hidden('.board, .caption, .controls button')"), json!([]));
        assert_eq!(browser.eval("document.documentElement.scrollWidth"), size.0);
    }
    for (scheme, colour) in [("dark", "rgb(15, 20, 27)"), ("light", "rgb(255, 255, 255)")] {
        let features = json!([{"name": "prefers-color-scheme", "value": scheme}]);
        browser.call("Emulation.setEmulatedMedia", json!({"features": features}));
        assert_eq!(browser.eval(background), colour);
        browser.wait_for("probe.pixels('pine').count > 0");
    }
    browser.press("t");
    browser.wait_for("probe.pixels('pine').count > 0");
    browser.open(&page.path, "");
    assert_eq!(browser.eval(background), "rgb(15, 20, 27)");
}

#[test]
fn a_large_board_zooms_by_key_button_and_touch_and_keeps_its_head_in_view() {
    let Some(mut browser) = Browser::start() else { return };
    let page = render(FAR_CORNER, "html", &[]);
    browser.open(&page.path, "#t=150");
    browser.resize((390, 720));
    let head = |browser: &mut Browser| browser.eval("probe.pixels('pine').count").as_u64().unwrap();
    let mut sizes = vec![head(&mut browser)];
    browser.press("z");
    sizes.push(head(&mut browser));
    browser.click(".zoom-in");
    sizes.push(head(&mut browser));
    let touch = |browser: &mut Browser, kind: &str, places: &[u32]| {
        let points = (0..).zip(places).map(|(id, x)| json!({"id": id, "x": x, "y": 250}));
        browser.call(
            "Input.dispatchTouchEvent",
            json!({"type": kind, "touchPoints": Vec::from_iter(points)}),
        );
    };
    touch(&mut browser, "touchStart", &[160, 240]);
    touch(&mut browser, "touchMove", &[130, 270]);
    touch(&mut browser, "touchEnd", &[]);
    browser.resize((390, 720));
    sizes.push(head(&mut browser));
    assert!(sizes[0] > 50 && sizes.is_sorted_by(|a, b| a < b), "{sizes:?}");

    // Only the overview still shows the head after the view has left it.
    for key in ["a", "a", "a"] {
        browser.press(key);
    }
    assert!(head(&mut browser) < 20);
    browser.press("ArrowRight");
    assert_eq!(head(&mut browser), sizes[3]);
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
fn titles_and_file_names_stay_text() {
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
}
