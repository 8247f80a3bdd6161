//! `gridtick render`: which seconds it draws, and what it refuses.

#[cfg(unix)]
mod browser;
mod decode;
#[cfg(unix)]
mod page;
mod pixels;
#[cfg(unix)]
mod report;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::support::{Ran, gridtick, root, run};

const FORMATS: [&str; 4] = ["gif", "svg", "png", "html"];
/// A boj-10875 game of 470000001 seconds.
const FAR: &str = "100000000 6 50000000 L 70000000 L 120000000 L 30000000 L 40000000 R 90000000 R";
/// A boj-3190 game that ends far from the start of a 100 by 100 board.
const FAR_CORNER: &str = "100 5 1 50 60 90 70 90 80 90 85 90 4 89 D 180 L 181 L 182 L";

struct Rendered {
    ran: Ran,
    path: PathBuf,
    folder: TempDir,
}

impl Rendered {
    fn bytes(&self) -> Vec<u8> {
        assert_eq!(self.ran.code, Some(0), "{}", self.ran.stderr);
        fs::read(&self.path).unwrap()
    }

    fn text(&self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }

    fn refusal(&self) -> &str {
        assert_eq!(self.ran.code, Some(2), "{}", self.ran.stderr);
        assert_eq!(fs::read_dir(&self.folder).unwrap().count(), 0, "something was left behind");
        &self.ran.stderr
    }
}

fn render(input: &str, ending: &str, flags: &[&str]) -> Rendered {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(format!("out.{ending}"));
    let ran = run(gridtick(["render", "-o"]).arg(&path).args(flags), input);
    Rendered { ran, path, folder }
}

fn example(name: &str) -> String {
    fs::read_to_string(root().join("examples").join(name)).unwrap()
}

fn leetcode(width: u32, height: u32, food: &str, moves: &str) -> String {
    let calls = ",\"move\"".repeat(moves.len());
    let arguments: String = moves.chars().map(|letter| format!(",[\"{letter}\"]")).collect();
    format!("[\"SnakeGame\"{calls}]\n[[{width},{height},{food}]{arguments}]\n")
}

fn bomberman(side: usize, seconds: u64) -> String {
    let cell = |at: usize| if (at * at / 7).is_multiple_of(5) { 'O' } else { '.' };
    let row = |row| (0..side).map(|col| cell(row * side + col)).chain(['\n']).collect::<String>();
    format!("{side} {side} {seconds}\n{}", (0..side).map(row).collect::<String>())
}

fn seconds_in_svg(svg: &str) -> Vec<u64> {
    svg.replace(">Move ", ">Second ")
        .split(">Second ")
        .skip(1)
        .map(|rest| rest.split('<').next().unwrap().parse().unwrap())
        .collect()
}

#[test]
fn a_snake_is_drawn_whole_or_over_the_range_given() {
    let seconds = |flags| seconds_in_svg(&render(&example("boj-3190/1.in"), "svg", flags).text());
    assert_eq!(seconds(&[]), Vec::from_iter(0..=9));
    assert_eq!(seconds(&["--from", "7"]), [7, 8, 9]);
    assert_eq!(seconds(&["--from", "2", "--to", "4"]), [2, 3, 4]);
    assert_eq!(seconds(&["--at", "5"]), [5]);
    assert_eq!(seconds(&["--events"]), [0, 3, 5, 9]);
}

#[test]
fn bomberman_stops_at_the_first_late_second_that_looks_like_n() {
    for (n, end) in [(3, 3), (9, 9), (10, 6), (11, 7), (999_999_997, 9), (1_000_000_000, 8)] {
        let svg = render(&bomberman(4, n), "svg", &[]).text();
        assert_eq!(seconds_in_svg(&svg), Vec::from_iter(0..=end), "n = {n}");
        assert!(n == end || svg.contains(&format!(" {n}")), "no caption names second {n}");
    }
    let late = render(&bomberman(4, 1000), "svg", &["--from", "998"]).text();
    assert_eq!(seconds_in_svg(&late), [998, 999, 1000]);
}

#[test]
fn a_list_of_seconds_is_drawn_in_order_without_a_note_about_gaps() {
    let listed = render(&example("boj-3190/1.in"), "svg", &["--at", "7,1,3, 3"]);
    assert_eq!(seconds_in_svg(&listed.text()), [1, 3, 7]);
    assert!(!listed.text().contains("skipped") && listed.ran.stderr.is_empty());
    let traced = run(&mut gridtick(["trace", "--bare", "--at", "7,1,3"]), example("boj-3190/1.in"));
    let headings = traced.stdout.lines().filter(|line| line.starts_with("second"));
    assert_eq!(Vec::from_iter(headings), ["second 1", "second 3", "second 7"]);
}

#[test]
fn leetcode_counts_moves_and_its_last_frame_keeps_the_score() {
    let game = example("leetcode-353/1.in");
    let traced = run(&mut gridtick(["trace"]), &game).stdout;
    for text in [traced, render(&game, "svg", &["--events"]).text()] {
        let text = text.to_lowercase();
        assert!(text.contains("move 6") && text.contains("score 2, answer -1"), "{text}");
        assert!(!text.contains("second"), "{text}");
    }
}

#[test]
fn a_heavy_picture_gets_a_warning_with_flags_that_make_it_light() {
    let laps = leetcode(10_000, 10_000, "[[0,1]]", &"RDLU".repeat(1000));
    let heavy = render(&laps, "svg", &[]);
    let warning = &heavy.ran.stderr;
    assert!(heavy.bytes().len() > 1_000_000 && warning.contains("too heavy"), "{warning}");
    let part = warning.split_once("a part with ").unwrap().1.split_once(',').unwrap().0;
    assert!(warning.contains("with --events"), "{warning}");
    for flags in [part, "--events"] {
        let light = render(&laps, "svg", &Vec::from_iter(flags.split(' ')));
        assert!(light.bytes().len() < 1_000_000 && light.ran.stderr.is_empty(), "{flags}");
    }
}

#[test]
fn a_png_shows_the_last_second() {
    for (input, last) in [(FAR, "470000001"), (&bomberman(4, 999_999_999), "999999999")] {
        assert!(render(input, "png", &[]).bytes() == render(input, "png", &["--at", last]).bytes());
    }
}

#[test]
fn a_very_long_game_is_drawn_by_its_events_and_says_so() {
    let rendered = render(FAR, "svg", &[]);
    let svg = rendered.text();
    let turns = [0, 50, 120, 240, 270, 310, 400].map(|millions| millions * 1_000_000);
    assert_eq!(seconds_in_svg(&svg), [&turns[..], &[470_000_001]].concat());
    for words in ["are skipped.", "skipped 49999999 s", "route so far"] {
        assert!(svg.contains(words), "{words}");
    }
    assert!(rendered.ran.stderr.contains("only the 8 in which something happens"));
}

#[test]
#[ignore = "slow"]
fn the_largest_games_within_the_judges_limits_fit_every_format() {
    let laps = leetcode(10_000, 10_000, "[[0,1]]", &"RDLU".repeat(2500));
    let turns: String = (0..1000).map(|turn| format!("{} L\n", 99_999_000 + turn / 2)).collect();
    let spiral = format!("100000000\n1000\n{turns}");
    for (input, frames, megabytes) in
        [(laps, 10_001, 12), (spiral, 1002, 8), (bomberman(200, 9), 10, 2)]
    {
        for ending in FORMATS {
            let bytes = render(&input, ending, &[]).bytes();
            assert!(bytes.len() < megabytes * 1_000_000, "{frames}, {ending}: {}", bytes.len());
            let text = || str::from_utf8(&bytes).unwrap();
            match ending {
                "gif" => assert_eq!(decode::delays(&bytes).len(), frames),
                "svg" => assert_eq!(seconds_in_svg(text()).len(), frames),
                "html" => assert_eq!(text().matches("\"caption\":").count(), frames),
                _ => assert!(decode::png(&bytes).width > 400),
            }
        }
    }
}

#[test]
fn odd_boards_and_windows_fit_every_format() {
    let cases: [(&str, &[&str]); 7] = [
        (&leetcode(1, 1, "[]", "U"), &[]),
        (&leetcode(120, 1, "[[0,1]]", "RD"), &[]),
        (&leetcode(1, 1_000_000_000, "[[1,0]]", "DDL"), &["--scale", "3"]),
        (&bomberman(1, 3), &["--theme", "dark"]),
        (&bomberman(30, 3), &["--window", "3x2", "--centre", "29,29"]),
        (FAR, &["--window", "1", "--events"]),
        (FAR, &["--centre", "-100000000,100000000", "--to", "2"]),
    ];
    for (input, flags) in cases {
        for ending in FORMATS {
            assert!(render(input, ending, flags).bytes().len() > 1000, "{input} {ending}");
        }
    }
}

#[test]
fn too_long_a_range_is_refused_with_flags_that_work() {
    let refused = render(FAR, "gif", &["--from", "5"]);
    assert!(refused.refusal().contains("with --events, a part with --from 5 --to 20004"));
    let refused = render(&bomberman(200, 9), "svg", &["--to", "1000000000"]);
    assert!(refused.refusal().contains("draw a part with --from 0 --to 63, or one second"));

    let refused = render(&bomberman(2, 9), "png", &["--to", "1000000"]);
    assert!(refused.refusal().contains("--from 0 --to 119"));
    let sheet = render(&bomberman(2, 9), "png", &["--from", "0", "--to", "119", "--scale", "1"]);
    assert_eq!(decode::png(&sheet.bytes()).boards().len(), 120);
}

#[test]
fn bad_requests_are_named_and_write_nothing() {
    let game = example("boj-3190/1.in");
    let cases: [(&str, &str, &[&str], &str); 10] = [
        (&game, "png", &["--at", "1,10"], "there is no second 10"),
        (&game, "gif", &["--columns", "2"], "write a .png"),
        (&game, "png", &["--bombs-only"], "is for Bomberman"),
        (&game, "jpg", &[], ".gif, .svg, .png or .html"),
        (&game, "png", &["--at", "10"], "the game ends at second 9"),
        (&game, "gif", &["--speed", "NaN"], "from 0.1 to 50"),
        (&game, "gif", &["--title", "뱀 蛇"], "has no '蛇'"),
        (&game, "svg", &["--centre", "0,0"], "off the board"),
        (FAR, "png", &["--window", "2000"], "smaller --scale or --window"),
        ("", "gif", &[], "empty"),
    ];
    for (input, ending, flags, cause) in cases {
        let rendered = render(input, ending, flags);
        assert!(rendered.refusal().contains(cause), "{}", rendered.refusal());
    }
}

#[test]
fn a_gif_keeps_the_speed_and_rests_on_the_last_frame() {
    let gif = render(&example("leetcode-353/1.in"), "GIF", &["--speed", "5"]).bytes();
    assert_eq!(decode::delays(&gif), [20, 20, 20, 20, 20, 20, 250]);
}

#[test]
fn the_readmes_gif_is_what_render_makes() {
    let made = render(&example("leetcode-353/demo.in"), "gif", &["--speed", "4"]).bytes();
    let kept = fs::read(root().join("docs/demo.gif")).unwrap();
    assert_eq!(decode::delays(&made), decode::delays(&kept));
    for (made, kept) in decode::gif(&made).iter().zip(decode::gif(&kept)) {
        // Sines differ in their last bit between systems, which can move an edge by one shade.
        let differing = made.pixels.iter().zip(&kept.pixels).filter(|(a, b)| a != b).count();
        assert!(made.width == kept.width && differing < 20, "remake it as docs/render.md says");
    }
}

#[test]
fn the_docs_sheet_of_bombs_shows_the_period_in_its_columns() {
    let flags = ["--from", "1", "--to", "12", "--columns", "4", "--bombs-only", "--scale", "1"];
    let sheet = decode::png(&render(&example("bomberman/period.in"), "png", &flags).bytes());
    let boards = sheet.boards();
    assert!(boards[3].y == boards[0].y && boards[4].x == boards[0].x);
    let pixels = |second: usize| {
        let decode::Rect { x, y, width, height } = boards[second - 1];
        Vec::from_iter((0..width * height).map(|at| sheet.at(x + at % width, y + at / width)))
    };
    assert!(pixels(1) != pixels(5) && pixels(3) != pixels(5));
    assert!((2..=8).all(|second| pixels(second) == pixels(second + 4)));

    let kept = decode::png(&fs::read(root().join("docs/period.png")).unwrap());
    let differing = sheet.pixels.iter().zip(&kept.pixels).filter(|(a, b)| a != b).count();
    assert!(sheet.width == kept.width && differing < 200, "remake it as docs/rules.md says");
}
