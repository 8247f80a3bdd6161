//! `gridtick gen`, and the mutation study of the suites that it writes.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::{TempDir, tempdir};

use crate::support::{Ran, gridtick, root, run, tool};

/// The problems with a folder of samples and of mutations.
const PROBLEMS: [&str; 4] = ["leetcode-353", "boj-3190", "bomberman", "boj-10875"];

fn generate(args: &[&str], folder: &Path) -> Ran {
    run(gridtick(["gen"]).args(args).arg("-o").arg(folder), "")
}

fn default_suite(problem: &str) -> TempDir {
    let folder = tempdir().unwrap();
    let ran = generate(&[problem], folder.path());
    assert_eq!((ran.code, ran.stdout.as_str(), ran.stderr.as_str()), (Some(0), "", ""));
    folder
}

fn files(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    entries.map(read).collect()
}

#[test]
fn without_a_folder_it_prints_one_input_that_differs_by_seed() {
    for problem in PROBLEMS {
        let print = |seed| run(&mut gridtick(["gen", problem, "--seed", seed]), "").stdout;
        assert_eq!(run(&mut gridtick(["gen", problem]), "").stdout, print("0"));
        assert_ne!(print("0"), print("1"));
        let solved = run(&mut gridtick(["solve", "--json"]), print("1"));
        assert!(solved.stdout.starts_with(&format!(r#"{{"problem":"{problem}""#)), "{solved:?}");
        assert_eq!(solved.stderr, "");
    }
}

#[test]
fn a_folder_gets_each_input_with_its_answer_and_nothing_else() {
    for problem in PROBLEMS {
        let scratch = tempdir().unwrap();
        let folder = scratch.path().join("new folder/시험");
        assert_eq!(generate(&[problem, "--count", "12"], &folder).code, Some(0));
        let files = files(&folder);
        let stems: Vec<_> = files.keys().filter_map(|name| name.strip_suffix(".in")).collect();
        assert_eq!((stems.len(), files.len()), (12, 24));
        for stem in stems {
            let solved =
                run(&mut gridtick(["solve", "--problem", problem]), &files[&format!("{stem}.in")]);
            assert_eq!(solved.stdout, files[&format!("{stem}.out")], "{stem}");
        }
    }
}

#[test]
fn the_default_suite_validates_and_holds_the_samples() {
    for (problem, samples) in PROBLEMS.into_iter().zip([1, 3, 1, 2]) {
        let folder = default_suite(problem);
        let suite = files(folder.path());
        let inputs = suite.keys().filter(|name| name.ends_with(".in"));
        let ran = run(gridtick(["validate", problem]).args(inputs).current_dir(&folder), "");
        assert_eq!(ran.code, Some(0), "{ran:?}");
        for number in 1..=samples {
            let sample =
                fs::read_to_string(root().join(format!("examples/{problem}/{number}.in"))).unwrap();
            assert!(suite.values().any(|text| *text == sample), "{problem} lacks sample {number}");
        }
    }
}

#[test]
fn other_files_in_the_folder_stay_and_are_mentioned() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("mine.in"), "kept").unwrap();
    for _ in 0..2 {
        let ran = generate(&["3190", "--count", "3"], folder.path());
        assert_eq!(ran.code, Some(0));
        assert!(ran.stderr.contains("also holds 1 other .in file,"), "{ran:?}");
    }
    let files = files(folder.path());
    assert_eq!((files.len(), files["mine.in"].as_str()), (7, "kept"));
}

#[test]
fn bad_usage_names_its_cause() {
    let cases: [(&[&str], &str); 6] = [
        (&["3190", "--count", "5"], "add `-o DIR`"),
        (&["3190", "--count", "0"], "0 is not in 1..=100000"),
        (&["3190", "--count", "100001"], "100001 is not in 1..=100000"),
        (&["3190", "--seed", "x"], "invalid value 'x' for '--seed <S>'"),
        (&["bomberma"], "Did you mean bomberman?"),
        (&["3190", "-o", "Cargo.toml"], "cannot create the folder Cargo.toml"),
    ];
    for (args, cause) in cases {
        let ran = run(gridtick(["gen"]).args(args), "");
        assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), ""), "{args:?}");
        assert!(ran.stderr.contains(cause), "{ran:?}");
    }
}

fn study(solution: &Path, cases: &Path) -> Option<Ran> {
    let script = root().join("tests/solutions/mutations/study.py");
    Some(run(Command::new(tool("python3")?).arg(script).arg(solution).arg(cases), ""))
}

fn assert_every_wrong_mutant_is_caught(file: &str) {
    for problem in PROBLEMS {
        let solution = root().join("tests/solutions/mutations").join(problem).join(file);
        let Some(ran) = study(&solution, default_suite(problem).path()) else { return };
        assert_eq!(ran.code, Some(0), "{problem}:\n{}{}", ran.stdout, ran.stderr);
        print!("{problem} {file}: {}", ran.stdout);
    }
}

#[test]
#[ignore = "slow"]
fn every_wrong_python_mutant_is_caught() {
    assert_every_wrong_mutant_is_caught("solution.py");
}

#[test]
#[ignore = "slow"]
fn every_wrong_cpp_mutant_is_caught() {
    if tool("g++").is_some() {
        assert_every_wrong_mutant_is_caught("solution.cpp");
    }
}

#[test]
fn the_samples_alone_let_mutants_through() {
    let solution = root().join("tests/solutions/mutations/boj-3190/solution.py");
    let Some(ran) = study(&solution, &root().join("examples/boj-3190")) else { return };
    assert_eq!(ran.code, Some(1));
    assert!(ran.stdout.contains("survives: {key((1, 1))} -> set()"), "{ran:?}");
}
