//! docs/mistakes.md ends with tables that are made here from the code.

use std::env;
use std::fmt::Write;

use gridtick_messages::{Locale, message};
use gridtick_problems::Problem;
use gridtick_problems::mistakes::{Hypothesis, RunFailure};

use super::*;

const MARKER: &str =
    "<!-- The rest is generated: UPDATE_DOCS=1 cargo test --test cli catalogue -->\n";

#[test]
fn the_docs_list_the_mistakes_as_the_code_has_them() {
    let path = root().join("docs/mistakes.md");
    let page = fs::read_to_string(&path).unwrap();
    let (prose, tables) = page.split_once(MARKER).unwrap();
    if env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(path, [prose, MARKER, &catalogue()].concat()).unwrap();
    }
    assert_eq!(tables, catalogue(), "run the command in the page's comment");
}

fn catalogue() -> String {
    let problems: Vec<_> = gridtick_problems::all().collect();
    let mut text = String::new();
    for alike in problems.chunk_by(|a, b| a.is_same_game(b)) {
        let ids: Vec<_> = alike.iter().map(|problem| problem.id).collect();
        writeln!(text, "\n## {}\n", ids.join(", ")).unwrap();
        text += "| Mistake | Explanation | Input | Right | Wrong |\n|---|---|---|---|---|\n";
        for mistake in alike[0].mistakes() {
            let words =
                message!(Locale::ENGLISH.with(alike[0].texts), &format!("mistake-{mistake}"))
                    .replace('*', "\\*");
            writeln!(text, "| `{mistake}` | {words} | {} |", example(alike[0], mistake)).unwrap();
        }
    }
    text
}

/// The first probe that the mistake's usual form is sure to fail, with both answers.
fn example(problem: &'static Problem, mistake: &str) -> String {
    let usual =
        problem.hypotheses().into_iter().find(|hypothesis| hypothesis.mistakes() == [mistake]);
    let shown = problem.probes().into_iter().find_map(|probe| {
        let wrong = probe.predict(usual.as_ref()?);
        wrong.excludes(&probe.predict(&Hypothesis::default())).then_some((probe.case, wrong))
    });
    let Some((case, wrong)) = shown else { return "any | | ".to_owned() };
    let input = brief(&serde_json::json!({"counterexample": {"input": case.input}}));
    let wrong = match (wrong.outputs(), wrong.failures()) {
        ([output, ..], _) => code(output),
        (_, [RunFailure::Crash, ..]) => "a crash".to_owned(),
        _ => "over a limit".to_owned(),
    };
    format!("{} | {} | {wrong}", code(&input), code(&case.answer))
}

/// On one line, with the middle of a long text left out.
fn code(text: &str) -> String {
    let text = text.trim_end().replace('\n', "/");
    match text.len() {
        0..=40 => format!("`{text}`"),
        length => format!("`{} ... {}`", &text[..24], &text[length - 10..]),
    }
}
