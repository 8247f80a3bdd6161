//! Which language each output is in, and that Korean fits where English does.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use gridtick_draw::text::width;
use portable_pty::CommandBuilder;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::screens::pty::{self, Pty};
use crate::support::{Ran, gridtick, root, run, tool};

const KOREAN_SYSTEM: [(&str, &str); 2] = [("LC_ALL", "ko_KR.UTF-8"), ("LANGUAGE", "ko_KR:ko")];

fn is_korean(text: &str) -> bool {
    text.contains(|letter| ('가'..='힣').contains(&letter))
}

/// Runs `line` in `folder` on a Korean system, with its output piped.
fn piped(folder: impl AsRef<Path>, line: &str) -> Ran {
    run(gridtick(line.split(' ')).envs(KOREAN_SYSTEM).current_dir(folder), "")
}

/// `line` in `folder`, for a terminal on a Korean system.
fn on_korean_system(folder: &TempDir, line: &str) -> CommandBuilder {
    let mut command = pty::gridtick(line, folder.path());
    command.env_remove("GRIDTICK_LOCALE");
    command.cwd(folder.path());
    KOREAN_SYSTEM.into_iter().for_each(|(name, value)| command.env(name, value));
    command
}

/// A folder with a sample of boj-3190 as `game.in`.
fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    fs::copy(root().join("examples/boj-3190/1.in"), folder.path().join("game.in")).unwrap();
    folder
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[track_caller]
fn assert_fits_80_columns(text: &str) {
    // The command is one line however long it is, so that it can be copied.
    let fits = |line: &str| width(line) <= 80 || line.starts_with("gridtick run ");
    assert!(text.lines().all(fits), "too wide:\n{text}");
}

#[test]
fn the_flag_comes_before_the_variable_and_a_pipe_ignores_the_system() {
    for (line, variable, wants_korean) in [
        ("describe", "", false),
        ("describe --locale ko", "", true),
        ("--locale ko_KR.UTF-8 describe", "", true),
        ("describe", "ko", true),
        ("describe --locale en", "ko", false),
        ("describe --locale KO", "no such language", true),
    ] {
        let mut command = gridtick(line.split(' '));
        let ran = run(command.envs(KOREAN_SYSTEM).env("GRIDTICK_LOCALE", variable), "");
        assert_eq!((ran.code, is_korean(&ran.stdout)), (Some(0), wants_korean), "{line}: {ran:?}");
    }
}

#[test]
fn an_unknown_language_is_refused_with_the_known_ones() {
    let flag = run(&mut gridtick(["describe", "--locale", "kr"]), "");
    let variable = run(gridtick(["describe"]).env("GRIDTICK_LOCALE", "kr"), "");
    let known = gridtick_messages::UnknownLocale.to_string();
    assert!(known.starts_with("expected en or ") && known.contains("ko"));
    for (ran, source) in [(flag, "--locale"), (variable, "GRIDTICK_LOCALE")] {
        assert_eq!(ran.code, Some(2));
        assert!(["'kr'", source, &known].iter().all(|it| ran.stderr.contains(it)), "{ran:?}");
    }
}

// Other systems keep their language outside the environment.
#[cfg(target_os = "linux")]
#[test]
fn the_systems_language_reaches_the_terminal_and_no_file_or_json() {
    let folder = folder();
    let shown = |line: &str, code| Pty::start(on_korean_system(&folder, line)).exits_with(code);
    let report = shown("check 3190 --cases 1 --no-shrink --html report.html -- true", 1);
    assert!(report.contains("report.html 파일을 만들었습니다") && report.contains("\n정답 "));
    assert!(shown("new 3190 my.py", 0).contains("--locale ko"));
    shown("render game.in -o game.svg", 0);
    for name in ["report.html", "my.py", "game.svg"] {
        assert!(!is_korean(&read(&folder, name)), "{name}");
    }
    assert!(!is_korean(&shown("check 3190 --cases 1 --json -- true", 1)));
    assert!(!is_korean(&shown("describe --locale en", 0)));

    let mut legacy = on_korean_system(&folder, "describe");
    legacy.env("LC_ALL", "ko_KR.EUC-KR");
    assert!(Pty::start(legacy).exits_with(0).is_ascii());
}

#[test]
fn files_and_json_are_korean_when_asked_and_keep_their_keys() {
    let folder = folder();
    let json = |flags| -> Value {
        let line = format!("check 3190 --cases 1 --json {flags} -- true");
        serde_json::from_str(&piped(&folder, &line).stdout).unwrap()
    };
    let [english, korean] = ["--locale en", "--locale ko --html report.html"].map(json);
    assert!(english.as_object().unwrap().keys().eq(korean.as_object().unwrap().keys()));
    assert_eq!([&korean["verdict"], &korean["symptom"]["id"]], ["WA", "no-output"]);
    assert!(is_korean(korean["symptom"]["explanation"].as_str().unwrap()));

    for name in ["game.html", "game.svg"] {
        piped(&folder, &format!("render game.in -o {name} --locale ko"));
    }
    for (name, language) in
        [("report.html", "lang=\"ko\""), ("game.html", "lang=\"ko\""), ("game.svg", "lang='ko'")]
    {
        let text = read(&folder, name);
        assert!(text.contains(language) && text.contains("벽에 부딪힘"), "{name}");
    }
}

#[test]
fn a_statement_fits_80_columns_and_its_headings_are_underlined() {
    for problem in gridtick_problems::all() {
        let text = piped(root(), &format!("describe {} --locale ko", problem.id)).stdout;
        assert_fits_80_columns(&text);
        assert!(text.contains("\n제한\n----\n") && text.contains("\n예제 1\n------\n"), "{text}");
        // Two boards' labels are as far apart as their top corners.
        let board = *problem.scenario(&problem.samples()[0].input).unwrap().playback().board_info();
        let start = gridtick_draw::words::time_label(&board, 0, "ko".parse().unwrap());
        let labels = text.lines().find(|line| line.starts_with(&start)).unwrap();
        // The dust's board is too wide for a second beside it.
        if problem.id == "boj-17144" {
            continue;
        }
        let second = labels.len() - labels.split_once("  ").unwrap().1.trim_start().len();
        let tops = text.lines().find(|line| line.matches('┌').count() > 1).unwrap();
        let corners = Vec::from_iter(tops.match_indices('┌').map(|(at, _)| at));
        assert_eq!(width(&labels[..second]), width(&tops[corners[0]..corners[1]]), "{text}");
    }
}

/// The Korean report of `solution` on `input`, from the first line that does not count cases.
fn report(folder: &TempDir, problem: &str, input: &str, solution: &str) -> String {
    fs::write(folder.path().join("case.in"), input).unwrap();
    let line = format!("check {problem} --cases 0 --tests case.in --locale ko {solution}");
    let report = piped(folder, &line).stdout;
    assert_fits_80_columns(&report);
    report.splitn(3, '\n').last().unwrap().to_owned()
}

#[test]
fn two_games_line_up() {
    let Some(_) = tool("python3") else { return };
    let (folder, input) = (folder(), "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n");
    let solution = root().join("tests/solutions/mistakes/boj-3190/start-not-body.py");
    fs::copy(solution, folder.path().join("my.py")).unwrap();
    insta::assert_snapshot!(
        "two_games",
        report(&folder, "3190", input, "my.py --shrink-time 3600 --search-time 0")
    );
}

#[test]
fn two_grids_line_up() {
    let folder = folder();
    // It is wrong on one input only, so shrinking keeps that one.
    let script = format!(
        "input=$(xargs); [ \"$input\" = '1 3 3 OO.' ] && echo ..O || echo $input | '{}' solve -p bomberman",
        env!("CARGO_BIN_EXE_gridtick")
    );
    fs::write(folder.path().join("my.sh"), script).unwrap();
    let report = report(&folder, "bomberman", "1 3 3\nOO.\n", "--shrink-time 3600 -- sh my.sh");
    assert!(report.contains("\n정답        실제 출력\n .  . [.]    .  . [O]\n"), "{report}");
}

#[test]
fn a_korean_starter_runs_and_is_recognised() {
    let Some(_) = tool("python3") else { return };
    let folder = folder();
    piped(&folder, "new 3190 my.py --locale ko");
    assert!(read(&folder, "my.py").contains("# TODO: 게임이 몇 초에 끝나는지 출력하세요.\n"));
    for (problem, finding) in [("3190", "not filled in yet"), ("10875", "is for boj-3190")] {
        let ran = piped(&folder, &format!("check {problem} my.py --cases 1 --no-shrink"));
        assert!(ran.code == Some(1) && ran.stdout.contains(finding), "{ran:?}");
    }
}

#[test]
fn notes_on_tests_are_korean() {
    let folder = folder();
    fs::write(folder.path().join("game.out"), "8\n").unwrap();
    fs::write(folder.path().join("notes.md"), "").unwrap();
    let notes =
        piped(&folder, "check 3190 --cases 0 --tests . --no-shrink --locale ko -- true").stderr;
    for part in ["경고: ", "정답은 `9`", "참고: 이름이 .in이나 .txt로 끝나지 않아"]
    {
        assert!(notes.contains(part), "{notes}");
    }
}

#[test]
fn the_screens_keep_wide_letters_whole() {
    let folder = folder();
    let start = |line: &str| Pty::start(on_korean_system(&folder, &format!("{line} --locale ko")));
    let mut watch = start("watch game.in --at 9");
    watch.shows("► 머리   ━ 몸   ○ 꼬리   ◆ 사과   X 부딪힌 곳").shows("아래쪽 벽에 부딪힘");
    watch.press("g99\r").shows("게임은 9초에 끝납니다").press("q").exits_with(0);

    let mut play = start("play 353 --size 5x3 --speed 50");
    play.shows("방향키를 누르면 시작합니다").press("d").shows("오른쪽 벽에 부딪힘");
    assert!(play.press("q").exits_with(0).starts_with("다섯 번째 이동에서 "));
}

#[test]
fn a_picture_letters_hangul() {
    let folder = folder();
    let picture = |title: &str| {
        let ran =
            piped(&folder, &format!("render game.in -o game.png --locale ko --title {title}"));
        assert_eq!(ran.code, Some(0), "{ran:?}");
        fs::read(folder.path().join("game.png")).unwrap()
    };
    // A font that lacked them would draw the same box for both.
    assert_ne!(picture("뱀"), picture("벽"));
    // A title with a letter that the font lacks is refused, so this one has all the captions'.
    let captions = fs::read_to_string(root().join("crates/messages/ko/frames.ftl")).unwrap();
    let letters = BTreeSet::from_iter(captions.chars().filter(|letter| !letter.is_ascii()));
    picture(&String::from_iter(letters));
}

#[test]
fn help_and_errors_are_korean_to_the_last_word() {
    let folder = folder();
    fs::write(folder.path().join("bad.in"), "6\n2\n3 4\n").unwrap();
    let english =
        regex::Regex::new(r"\b(the|is|of|not|and|Print|Usage|Options|default|error|help:)\b")
            .unwrap();
    for line in [
        "--help",
        "check --help",
        "render -h",
        "chek",
        "check 3190 my.py --sed 1",
        "check 3190 my.py --cases x",
        "check 3190 my.py --time-limit 0",
        "check 3190 missing.py",
        "check 1000 my.py",
        "grade 3190",
        "pack 3190 --format tar -o out",
        "solve bad.in",
        "validate 3190 bad.in",
        "trace game.in --at 99",
        "render game.in -o game.jpg",
        "check 3190 -- no-such-command",
    ] {
        let ran = piped(&folder, &format!("--locale ko {line}"));
        let shown = ran.stdout + &ran.stderr;
        assert!(is_korean(&shown) && !english.is_match(&shown), "{line}: {shown}");
    }
}
