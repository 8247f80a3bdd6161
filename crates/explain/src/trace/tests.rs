//! A model of one boj-3190 program writes traces in many styles, with one slip at a time. The first
//! wrong second comes from comparing the model's own states, with the slip and without it.

use std::collections::VecDeque;

use gridtick_problems::frame::Content;
use gridtick_problems::{Language, input};
use serde_json::{Value as Json, json};

use super::*;
use crate::source::Source;
use crate::{LimitOptions, Limits};

const PROGRAM: &str = "\
apples, turns = read()
snake, rows, cols, size, x, y, d, t = start()
while True:
    t += 1
    x, y = ahead(x, y, d)
    if outside(x, y) or covers(snake, x, y):
        break
    add(snake, x, y)
    if (x, y) in apples:
        size += 1
    else:
        remove(snake)
    if t in turns:
        d = turned(d)
print(t)
";

const GAMES: [&str; 6] = [
    "4/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
    "3/1/3 3/4/1 D/2 D/3 D/4 D",
    "5/4/1 3/1 4/2 4/2 3/3/3 D/4 D/5 D",
    "3/0/1/1 D",
    "6/3/3 4/2 5/5 3/3/3 D/15 L/17 D",
    "4/1/1 2/2/2 D/3 L",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    None,
    RemovesHead,
    KeepsTail,
    NeverGrows,
    NeverTurns,
    AlwaysTurnsLeft,
    IgnoresBody,
    WallTooNear,
    PrintsOneMore,
}

type Pair = [i64; 2];

/// The program's state. Cells count from 0, and the tail is first.
struct Model {
    side: i64,
    body: VecDeque<Pair>,
    /// Every cell that was added.
    path: Vec<Pair>,
}

/// How a program keeps its snake: its variables by name.
type Style = fn(&Model) -> Json;

fn each(model: &Model, item: impl Fn(i64, i64) -> Json) -> Vec<Json> {
    model.body.iter().map(|&[row, col]| item(row, col)).collect()
}

fn grid(model: &Model, border: i64, mark: impl Fn(Pair) -> Json) -> Json {
    let range = || -border..model.side + border;
    json!({ "snake": range().map(|row| range().map(|col| mark([row, col])).collect()).collect::<Vec<Json>>() })
}

const STYLES: [(&str, Style); 11] = [
    ("pairs", |it| json!({ "snake": it.body })),
    ("column first, from 1", |it| json!({ "snake": each(it, |r, c| json!([c + 1, r + 1])) })),
    ("objects", |it| json!({ "snake": each(it, |r, c| json!({ "age": 7, "r": r, "c": c })) })),
    ("packed", |it| json!({ "snake": each(it, |r, c| json!(r * it.side + c)) })),
    ("strings", |it| json!({ "snake": each(it, |r, c| json!(format!("{r},{c}"))) })),
    ("keys", |it| json!({ "snake": { "#map": each(it, |r, c| json!([[r, c], 1])) } })),
    ("a field", |it| json!({ "game": { "snake": it.body, "side": it.side } })),
    (
        "parallel lists",
        |it| json!({ "rows": each(it, |r, _| json!(r)), "cols": each(it, |_, c| json!(c)) }),
    ),
    ("linked list", |it| {
        let link = |next, &[r, c]: &Pair| json!({ "r": r, "c": c, "next": next });
        json!({ "snake": it.body.iter().fold(Json::Null, link) })
    }),
    ("marked grid", |it| grid(it, 0, |cell| json!(if it.body.contains(&cell) { 2 } else { 0 }))),
    ("grid of letters with a border", |it| {
        grid(it, 1, |cell| json!(if it.body.contains(&cell) { "S" } else { "." }))
    }),
];

/// These keep cells that the snake has left, and `size` says how many still count.
const TRAILS: [(&str, Style); 2] = [
    ("path", |it| json!({ "snake": it.path })),
    ("grid of times", |it| {
        grid(it, 0, |cell| json!(it.path.iter().rposition(|it| *it == cell).map_or(0, |at| at + 1)))
    }),
];

struct Played {
    run: TracedRun,
    /// The sorted cells after each second that the snake survives, from 0.
    seconds: Vec<Vec<Pair>>,
}

fn play(input: &str, style: Style, slip: Slip) -> Played {
    let words: Vec<_> = input.split_whitespace().collect();
    let number = |at: usize| words[at].parse::<i64>().unwrap();
    let (side, turns_at) = (number(0), 3 + 2 * number(1) as usize);
    let mut apples: Vec<_> =
        (2..turns_at - 1).step_by(2).map(|at| [number(at) - 1, number(at + 1) - 1]).collect();
    let turns: Vec<_> =
        (turns_at..words.len()).step_by(2).map(|at| (number(at), words[at + 1])).collect();

    let mut model = Model { side, body: [[0, 0]].into(), path: vec![[0, 0]] };
    let (mut head, mut heading, mut time, mut size) = ([0, 0], 0, 0, 1);
    let (mut trace, mut seconds) = (String::new(), vec![vec![head]]);
    let mut ran =
        |line: usize, set: Json| trace += &format!("{}\n", json!({ "line": line, "set": set }));
    ran(1, json!({ "apples": apples, "turns": { "#map": turns } }));
    ran(2, style(&model));
    ran(2, json!({ "x": 0, "y": 0, "d": 0, "t": 0, "size": 1 }));
    loop {
        time += 1;
        ran(4, json!({ "t": time }));
        head = [head[0] + [0, 1, 0, -1][heading], head[1] + [1, 0, -1, 0][heading]];
        ran(5, json!({ "x": head[0], "y": head[1] }));
        ran(6, json!({}));
        let wall = side - i64::from(slip == Slip::WallTooNear);
        let hits_body = slip != Slip::IgnoresBody && model.body.contains(&head);
        if head.iter().any(|it| !(0..wall).contains(it)) || hits_body {
            break;
        }
        model.body.push_back(head);
        model.path.push(head);
        ran(8, style(&model));
        ran(9, json!({}));
        if apples.contains(&head) && slip != Slip::NeverGrows {
            apples.retain(|apple| *apple != head);
            size += 1;
            ran(10, json!({ "size": size }));
        } else {
            match slip {
                Slip::RemovesHead => drop(model.body.pop_back()),
                Slip::KeepsTail => {}
                _ => drop(model.body.pop_front()),
            }
            ran(12, style(&model));
        }
        ran(13, json!({}));
        if let Some((_, side)) = turns.iter().find(|it| it.0 == time && slip != Slip::NeverTurns) {
            heading =
                (heading + if *side == "L" || slip == Slip::AlwaysTurnsLeft { 3 } else { 1 }) % 4;
            ran(14, json!({ "d": heading }));
        }
        let mut cells = Vec::from(model.body.clone());
        cells.sort_unstable();
        seconds.push(cells);
    }
    ran(7, json!({}));
    ran(15, json!({}));
    let output = (time + i64::from(slip == Slip::PrintsOneMore)).to_string();
    Played { run: TracedRun { output, trace: trace + "{\"end\":\"exit\"}" }, seconds }
}

fn explain(input: &str, style: Style, slip: Slip) -> Option<Divergence> {
    static EVIDENCE: std::sync::OnceLock<Vec<Case>> = std::sync::OnceLock::new();
    let problem = gridtick_problems::find("3190").unwrap();
    let case = Case {
        name: String::new(),
        input: input.to_owned(),
        answer: problem.scenario(input)?.answer(),
    };
    let cases = [&[case], &EVIDENCE.get_or_init(|| evidence(problem))[..]].concat();
    let runs = Vec::from_iter(cases.iter().map(|case| play(&case.input, style, slip).run));
    let source = Some(Source::new("my.py", PROGRAM.as_bytes(), Language::Python));
    let limits = Limits::new(problem, None, LimitOptions::default());
    divergence(&Solution { problem, source, is_driven: false, limits }, &cases, &runs)
}

/// Holds the first two games that `slip` fails to the model's first wrong second, and to `line`.
fn assert_found(
    styles: &[(&str, Style)],
    slip: Slip,
    line: usize,
    is_kind: fn(Difference) -> bool,
) {
    for &(name, style) in styles {
        let games = GAMES.map(|game| game.replace('/', "\n"));
        let both = games.iter().map(|it| (it, play(it, style, Slip::None), play(it, style, slip)));
        let failed: Vec<_> =
            both.filter(|(_, right, wrong)| right.run.output != wrong.run.output).take(2).collect();
        assert!(!failed.is_empty());
        for (input, right, wrong) in failed {
            let found = explain(input, style, slip).unwrap_or_else(|| panic!("{name}: {input:?}"));
            let Divergence { difference, lines, .. } = &found;
            let context = format!(
                "{slip:?}, {name}: {input:?}: {difference:?} of {} in {lines:?}",
                found.last().value
            );
            let second = (0..=right.seconds.len())
                .find(|&at| right.seconds.get(at) != wrong.seconds.get(at));
            assert_eq!(found.second, second.map(|it| it as u64), "{context}");
            assert!(is_kind(found.difference) && found.lines.contains(&line), "{context}");
            let (Some(expected), Content::Chain(cells) | Content::Set(cells)) =
                (second.and_then(|at| wrong.seconds.get(at)), &found.last().layer.content)
            else {
                continue;
            };
            let mut yours = Vec::from_iter(cells.iter().map(|cell| [cell.row, cell.col]));
            yours.sort_unstable();
            if expected.array_windows().all(|[a, b]| a != b) {
                assert_eq!(&yours, expected, "{context}");
            }
        }
    }
}

#[test]
fn a_wrong_body_is_found_in_every_style() {
    assert_found(&STYLES, Slip::KeepsTail, 9, |found| {
        matches!(found, Difference::Cells { missing: None, .. })
    });
    assert_found(&STYLES, Slip::NeverGrows, 9, |found| {
        matches!(found, Difference::Cells { extra: None, .. })
    });
    assert_found(&STYLES, Slip::RemovesHead, 12, |found| {
        matches!(found, Difference::Cells { missing: Some(_), .. })
    });
}

#[test]
fn a_wrong_turn_is_found_in_every_style() {
    let went_elsewhere =
        |found| matches!(found, Difference::Cells { extra: Some(_), missing: Some(_) });
    assert_found(&STYLES, Slip::AlwaysTurnsLeft, 14, went_elsewhere);
    assert_found(&STYLES, Slip::NeverTurns, 13, went_elsewhere);
}

#[test]
fn a_wrong_end_is_found_in_every_style_and_a_trail_is_not_blamed() {
    let styles = [&STYLES[..], &TRAILS].concat();
    assert_found(&styles, Slip::IgnoresBody, 6, |found| found == Difference::WentOn);
    assert_found(&styles, Slip::WallTooNear, 6, |found| found == Difference::Stopped);
    assert_found(&styles, Slip::PrintsOneMore, 15, |found| found == Difference::OnlyTheAnswer);
}

#[test]
fn a_right_program_has_no_divergence() {
    for (name, style) in STYLES.into_iter().chain(TRAILS) {
        for game in GAMES {
            let found = explain(&game.replace('/', "\n"), style, Slip::None);
            assert_eq!(found.and_then(|found| found.second), None, "{name}: {game}");
        }
    }
}

#[test]
fn the_evidence_is_within_each_judges_limits() {
    for problem in gridtick_problems::all() {
        let cases = evidence(problem);
        assert_eq!(cases.len(), 5, "{}", problem.id);
        for Case { input: text, .. } in cases {
            assert!(input::validate(problem, text.as_bytes()).is_empty(), "{text}");
        }
    }
}

#[test]
fn a_trace_is_read_up_to_where_it_was_cut() {
    let trace =
        Trace::read("{\"line\":3,\"set\":{\"f:x\":1}}\n{\"line\":4,\"set\":{\"f:x\":2}}\n{\"li");
    assert_eq!((&trace.lines[..], trace.end.is_none()), (&[3, 4][..], true));
    assert_eq!(trace.value_before("f:x", 1), Some(&format::Value::Number(1)));
}
