//! Keys sent together are each read before their move, so these games do not depend on timing.

use std::fs;
use std::path::PathBuf;

use gridtick_problems::snake::playing::Round;
use gridtick_rules::Direction::{self, Down, Left, Right};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::pty::{self, DOWN, LEFT, Pty, RIGHT, UP};
use crate::support::{gridtick, run};

const SAMPLE_SCORES: &str = include_str!("scores-v1.json");

/// A scratch folder that the game runs in and keeps its data in.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with_scores(scores: &str) -> Self {
        let home = Self::new();
        fs::create_dir(home.path("gridtick")).unwrap();
        fs::write(home.path("gridtick/scores.json"), scores).unwrap();
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn start(&self, args: &str) -> Pty {
        let mut command = pty::gridtick(&format!("play {args}"), self.0.path());
        command.cwd(self.0.path());
        Pty::start(command)
    }

    fn play(&self, args: &str) -> Pty {
        let mut pty = self.start(args);
        pty.shows("Press an arrow key to start").shows("q quit");
        pty
    }

    /// Wins on a 2x2 board in three moves, and gives what is left on the terminal.
    fn win(&self, args: &str) -> String {
        let seed = seed_that_scores("353", 2, &[Right, Down, Left], 3);
        let mut pty = self.play(&format!("--size 2x2 --speed 50 --seed {seed} {args}"));
        pty.press("dsa").shows("You win!").press("q").exits_with(0)
    }

    /// The head's cell in each second of the recording.
    fn replayed_heads(&self) -> Value {
        let ran = run(&mut gridtick(["trace", "--json", "--from", "1"]), self.read("game.txt"));
        assert_eq!(ran.stderr, "");
        ran.stdout
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()["head"].take())
            .collect()
    }

    fn solved(&self) -> Value {
        let ran = run(&mut gridtick(["solve", "--json"]), self.read("game.txt"));
        serde_json::from_str(&ran.stdout).unwrap()
    }
}

fn seed_that_scores(problem: &str, side: u16, moves: &[Direction], score: u64) -> u64 {
    let game = gridtick_problems::find(problem).unwrap().playable.unwrap();
    let scores = |seed: &u64| {
        let mut round = Round::new(game, [side, side], *seed).unwrap();
        moves.iter().for_each(|direction| round.step(*direction));
        round.score() == score && round.moves() == moves
    };
    (0..1000).find(scores).unwrap()
}

#[test]
fn it_fits_80x24_and_waits_for_the_first_key() {
    insta::assert_snapshot!(Home::new().play("--seed 1 --speed 1000").text());
    insta::assert_snapshot!(Home::new().play("--seed 1 --problem 3190 --ascii").text());
}

#[test]
fn arrows_wasd_and_hjkl_steer_and_the_recording_replays() {
    for keys in [&[RIGHT, DOWN, LEFT, UP].concat(), "dsaw", "ljhk"] {
        for (problem, heads, cell) in [
            ("353", json!([[0, 1], [1, 1], [1, 0], [0, 0]]), [-1, 0]),
            ("3190", json!([[1, 2], [2, 2], [2, 1], [1, 1]]), [0, 1]),
        ] {
            let home = Home::new();
            let mut pty =
                home.play(&format!("--problem {problem} --seed 1 --speed 50 --record game.txt"));
            pty.press(keys).shows("Game over").shows("wall");
            // It is written when the game ends, not only on the way out.
            assert_eq!(
                home.replayed_heads().as_array().unwrap()[..4],
                heads.as_array().unwrap()[..]
            );
            assert_eq!(home.solved()["end"], json!({"time": 5, "cause": "wall", "cell": cell}));
            let unit = if problem == "3190" { "second" } else { "move" };
            assert!(pty.press("q").exits_with(0).starts_with(&format!("game over at {unit} 5")));
        }
    }
}

#[test]
fn a_reverse_is_ignored() {
    let home = Home::new();
    let mut pty = home.play("--size 5x3 --speed 50 --record game.txt");
    pty.press("da").shows("Game over");
    assert_eq!(home.solved()["end"], json!({"time": 5, "cause": "wall", "cell": [0, 5]}));
}

#[test]
fn an_unknown_key_does_not_hold_up_the_game() {
    let home = Home::new();
    home.play("--speed 50")
        .press("d")
        .hides("Press an arrow key")
        .press("\x1b[99~")
        .shows("Game over");
}

#[test]
fn a_full_board_wins_and_replays() {
    let home = Home::new();
    assert!(home.win("--record game.txt").starts_with("won at move 3 with score 3 (best 3,"));
    assert_eq!(home.solved(), json!({"problem": "leetcode-353", "answer": [1, 2, 3], "end": null}));
}

#[test]
fn eating_every_apple_wins_and_the_first_move_is_to_the_right() {
    let home = Home::new();
    let seed = seed_that_scores("3190", 3, &[Right, Down], 1);
    let mut pty = home.play(&format!("--problem 3190 --size 3 --seed {seed} --record game.txt"));
    pty.press("s").shows("You win!").press("q").exits_with(0);
    assert_eq!(home.read("game.txt"), "3\n1\n2 2\n1\n1 D\n");
}

#[test]
fn a_game_is_recorded_however_it_is_left() {
    for (leave, code) in [("q", 0), ("rq", 0), ("\x03", 130), ("TERM", 143)] {
        let home = Home::new();
        let mut pty = home.play("--speed 0.1 --record game.txt");
        pty.press("s ").shows("Paused");
        if leave == "TERM" {
            pty.signal(leave)
        } else {
            pty.press(leave)
        };
        assert!(pty.exits_with(code).contains("recorded in game.txt"));
        assert_eq!(home.replayed_heads(), json!([[1, 0]]));
    }
}

#[test]
fn a_game_without_a_move_replaces_no_recording() {
    let home = Home::new();
    fs::write(home.path("game.txt"), "2\n0\n1\n1 D\n").unwrap();
    assert!(home.play("--record game.txt").press("q").exits_with(0).contains("no move was made"));
    assert_eq!(home.read("game.txt"), "2\n0\n1\n1 D\n");
}

#[test]
fn a_recording_that_cannot_be_written_is_not_lost() {
    let home = Home::new();
    assert!(home.start("--record gone/game.txt").exits_with(2).contains("cannot write gone/"));
    fs::create_dir(home.path("gone")).unwrap();
    let mut pty = home.play("--size 2x2 --speed 50 --record gone/game.txt");
    fs::remove_dir(home.path("gone")).unwrap();
    let left = pty.press("d").shows("The game was not recorded").press("q").exits_with(2);
    assert!(left.contains(r#"["R"],["R"]]"#) && left.contains("cannot write gone/"), "{left}");
}

#[test]
fn it_pauses_for_a_key_or_a_resize_and_restarts() {
    let home = Home::new();
    let mut pty = home.play("--speed 0.1 --seed 1");
    let at_start = pty.text();
    pty.press("dp").shows("Paused").press("r").shows(&at_start);
    pty.press("d").hides("Press an arrow key").resize(100, 30).shows("Paused");
    pty.press(" ").hides("Paused").press("q").exits_with(0);
}

#[test]
fn version_1_scores_are_read_and_added_to() {
    let home = Home::with_scores(SAMPLE_SCORES);
    home.play("").shows("best 41");
    home.play("--problem 3190 --speed 2.5").shows("best 22");
    home.play("--speed 9").shows("best 0");

    home.win("");
    let mut expected: Value = serde_json::from_str(SAMPLE_SCORES).unwrap();
    expected["best"].as_array_mut().unwrap().push(json!(
        {"problem": "leetcode-353", "width": 2, "height": 2, "speed": 50.0, "score": 3, "moves": 3}
    ));
    assert_eq!(
        serde_json::from_str::<Value>(&home.read("gridtick/scores.json")).unwrap(),
        expected
    );
    home.play("--size 2x2 --speed 50").shows("best 3");
}

#[test]
fn only_a_better_game_replaces_a_score() {
    for (score, moves, is_replaced) in [(2, 2, true), (3, 9, true), (3, 2, false), (4, 9, false)] {
        let entry = |score, moves| {
            json!({"version": 1, "best": [{
                "problem": "leetcode-353", "width": 2, "height": 2, "speed": 50.0,
                "score": score, "moves": moves,
            }]})
        };
        let home = Home::with_scores(&entry(score, moves).to_string());
        home.win("");
        let stored: Value = serde_json::from_str(&home.read("gridtick/scores.json")).unwrap();
        assert_eq!(stored, if is_replaced { entry(3, 3) } else { entry(score, moves) });
    }
}

#[test]
fn damaged_or_newer_scores_are_reported_and_left_alone() {
    for (scores, report) in [
        (&SAMPLE_SCORES[..90], "is damaged"),
        ("", "is damaged"),
        (r#"{"version": 1, "best": [], "more": 1}"#, "is damaged"),
        (r#"{"version": 2, "tables": {}}"#, "is from a newer gridtick"),
    ] {
        let home = Home::with_scores(scores);
        home.play("").shows("Best scores are not being saved");
        let left = home.win("");
        assert!(left.contains(report), "{left}");
        assert_eq!(home.read("gridtick/scores.json"), scores);
    }
}

#[test]
fn impossible_settings_are_refused() {
    for (args, cause) in [
        ("--problem 3190 --size 8x9", "cannot play boj-3190 on 8x9: its board is square"),
        ("--problem bomberman", "bomberman cannot be played, but leetcode-353 and boj-3190 can"),
        ("--size 1x9", "a side is 2 to 100 cells"),
        ("--size big", "such as 20x12"),
        ("--speed 0", "a speed is 0.1 to 1000"),
        ("--speed nan", "a speed is 0.1 to 1000"),
    ] {
        let ran = run(gridtick(["play"]).args(args.split(' ')), "");
        assert!(ran.code == Some(2) && ran.stderr.contains(cause), "{ran:?}");
    }
}

#[test]
fn it_plays_in_a_small_window_and_the_default_board_fits() {
    let home = Home::new();
    for (width, height, args, most) in
        [(40, 24, "--size 10x10", 99), (80, 12, "", 24 * 6 - 1), (80, 12, "3190", 3)]
    {
        let command = pty::gridtick(&format!("play {args}"), home.0.path());
        let mut pty = Pty::start_in(width, height, command);
        pty.shows("Press an arrow key").shows(&format!("score 0 of {most} ")).shows("q quit");
        pty.press("q").exits_with(0);
    }
}

#[test]
fn a_held_lock_costs_the_score_but_not_the_game() {
    let home = Home::with_scores(SAMPLE_SCORES);
    fs::write(home.path("gridtick/scores.lock"), "theirs").unwrap();
    let lock = fs::File::open(home.path("gridtick/scores.lock")).unwrap();
    lock.lock().unwrap();
    let left = home.win("").replace('\n', "");
    assert!(left.contains("best scores were not saved") && left.contains("holds"), "{left}");
    assert_eq!(home.read("gridtick/scores.json"), SAMPLE_SCORES);
    assert_eq!(home.read("gridtick/scores.lock"), "theirs");
}
