use std::collections::HashSet;
use std::fs;
use std::process::Command;

use gridtick_messages::Locale;
use gridtick_problems::Language;
use serde_json::Value;
use tempfile::tempdir;

use super::{ids, printed_in, run_in};
use crate::support::{compiler, run, tool};

fn starters_get_wa(language: Language) {
    let extension = language.extensions()[0];
    if tool(compiler(&format!("starter.{extension}"))).is_none() {
        return;
    }
    let (folder, mut seen) = (tempdir().unwrap(), HashSet::new());
    for id in ids() {
        let file = format!("{id}.{extension}");
        printed_in(folder.path(), &format!("new {id} {file}"));
        let source = fs::read_to_string(folder.path().join(&file)).unwrap();
        assert_eq!(source.matches("TODO").count(), 1, "{file}");
        // Starters that differ only in their heading are built once.
        if !seen.insert(source.split_once("\n\n").unwrap().1.to_owned()) {
            continue;
        }
        let options = "--json --time-limit 60 --cases 1 --no-shrink";
        let ran = run_in(folder.path(), &format!("check {id} {file} {options}"));
        assert_eq!(ran.code, Some(1), "{file}: {ran:?}");
        let report: Value = serde_json::from_str(&ran.stdout).unwrap();
        assert_eq!(report["verdict"], "WA", "{file}: {ran:?}");
        assert_ne!(report["counterexample"]["actual"], "", "{file} prints something");
    }
}

macro_rules! languages {
    ($($(#[$slow:meta])? $test:ident: $language:ident,)*) => {$(
        #[test]
        $(#[$slow])?
        fn $test() {
            starters_get_wa(Language::$language);
        }
    )*};
}

languages! {
    python_starters_get_wa: Python,
    c_starters_get_wa: C,
    #[ignore = "slow"] cpp_starters_get_wa: Cpp,
    #[ignore = "slow"] java_starters_get_wa: Java,
    #[ignore = "slow"] kotlin_starters_get_wa: Kotlin,
    javascript_starters_get_wa: JavaScript,
    go_starters_get_wa: Go,
    #[ignore = "slow"] csharp_starters_get_wa: CSharp,
    rust_starters_get_wa: Rust,
    #[ignore = "slow"] typescript_starters_get_wa: TypeScript,
}

#[test]
fn python_starters_leave_their_annotations_unevaluated() {
    // Before Python 3.9, `list[int]` is an error.
    for problem in gridtick_problems::all() {
        let starter =
            gridtick_problems::lesson::starter(problem, Language::Python, Locale::ENGLISH).unwrap();
        assert!(starter.contains("\nfrom __future__ import annotations\n"), "{starter}");
    }
}

#[test]
fn java_starters_name_their_class_as_the_judge_does() {
    let folder = tempdir().unwrap();
    for (id, class) in [("bomberman", "Solution"), ("boj-16918", "Main"), ("353", "SnakeGame")] {
        printed_in(folder.path(), &format!("new {id} {class}.java"));
        let source = fs::read_to_string(folder.path().join(format!("{class}.java"))).unwrap();
        assert!(source.contains(&format!("class {class} {{")), "{source}");
    }
}

#[test]
fn an_es_module_runs_by_itself() {
    let Some(node) = tool("node") else { return };
    let folder = tempdir().unwrap();
    printed_in(folder.path(), "new bomberman bombs.mjs");
    let ran = run(Command::new(node).arg(folder.path().join("bombs.mjs")), "1 2 1\nO.\n");
    assert_eq!(ran.stdout, "0\n", "{ran:?}");
}

#[test]
fn nothing_is_overwritten() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("mine.py"), "my work").unwrap();
    let ran = run_in(folder.path(), "new 3190 mine.py");
    assert_eq!(ran.code, Some(2));
    assert!(ran.stderr.contains("mine.py already exists"), "{ran:?}");
    assert_eq!(fs::read_to_string(folder.path().join("mine.py")).unwrap(), "my work");
}

#[test]
fn a_bad_name_is_refused_and_leaves_nothing() {
    let folder = tempdir().unwrap();
    for (file, cause) in [("a.rb", ".py .c .cpp"), ("a", "language"), ("no/a.py", "cannot create")]
    {
        let ran = run_in(folder.path(), &format!("new 3190 {file}"));
        assert!(ran.code == Some(2) && ran.stderr.contains(cause), "{ran:?}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
