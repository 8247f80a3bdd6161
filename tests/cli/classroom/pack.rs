//! The packages' layout. `.ci/packages` has Kattis's own tool run their programs.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use gridtick_problems::input;
use tempfile::tempdir;

use super::{ids, printed_in, run_in};

const FORMATS: [&str; 3] = ["kattis", "oj", "hackerrank"];

/// Every file at or below `path`, by its relative name.
fn tree(path: &Path) -> BTreeMap<String, Vec<u8>> {
    if path.is_file() {
        return [(String::new(), fs::read(path).unwrap())].into();
    }
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(path).unwrap().map(Result::unwrap) {
        for (below, content) in tree(&entry.path()) {
            let name = format!("{}/{below}", entry.file_name().display());
            files.insert(name.trim_end_matches('/').to_owned(), content);
        }
    }
    files
}

fn packed(arguments: &str) -> BTreeMap<String, Vec<u8>> {
    let folder = tempdir().unwrap();
    printed_in(folder.path(), &format!("pack {arguments} -o out"));
    tree(&folder.path().join("out"))
}

#[test]
fn the_seed_decides_every_byte() {
    for format in FORMATS {
        let with = |seed| packed(&format!("3190 --format {format} --count 30 --seed {seed}"));
        let first = with(5);
        assert!(first == with(5) && first != with(6), "{format}");
    }
}

#[test]
fn oj_holds_only_valid_cases_with_their_answers() {
    for problem in gridtick_problems::all() {
        let files = packed(&format!("{} --format oj --count 12", problem.id));
        let stems: Vec<_> = files.keys().filter_map(|name| name.strip_suffix(".in")).collect();
        assert!(stems.len() >= 12 && files.len() == 2 * stems.len(), "{:?}", files.keys());
        assert_eq!(stems[0], "test/sample-1");
        for stem in stems {
            assert_eq!(Path::new(stem).parent(), Some(Path::new("test")));
            let input = &files[&format!("{stem}.in")][..];
            assert!(input::validate(problem, input).is_empty(), "{stem}");
            let answer = input::read(input, Some(problem)).unwrap().scenario.answer();
            assert_eq!(files[&format!("{stem}.out")], answer.as_bytes(), "{stem}");
        }
    }
}

#[test]
fn oj_can_put_its_folder_beside_a_solution() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("mine.py"), "").unwrap();
    printed_in(folder.path(), "pack 3190 --format oj --count 1 -o test");
    assert!(folder.path().join("test/sample-1.in").is_file());
}

#[test]
fn hackerrank_numbers_the_same_cases_from_00() {
    let folder = tempdir().unwrap();
    printed_in(folder.path(), "pack bomberman --format hackerrank --count 12 -o new/cases.zip");
    let mut zip =
        zip::ZipArchive::new(File::open(folder.path().join("new/cases.zip")).unwrap()).unwrap();
    let plain = packed("bomberman --format oj --count 12");
    assert_eq!(zip.len(), plain.len());
    let mut pairs = Vec::new();
    for number in 0..zip.len() / 2 {
        pairs.push(["input/input", "output/output"].map(|stem| {
            let file = zip.by_name(&format!("{stem}{number:02}.txt")).unwrap();
            assert_eq!(file.last_modified().unwrap().year(), 1980, "no clock is read");
            io::read_to_string(file).unwrap().into_bytes()
        }));
    }
    let plain: Vec<_> = plain.into_values().collect();
    assert_eq!(pairs[0], plain[..2]);
    assert!(plain.chunks(2).all(|pair| pairs.iter().any(|zipped| zipped == pair)));
}

#[test]
fn a_flat_zip_has_no_folders_and_names_that_sort_in_order() {
    let folder = tempdir().unwrap();
    printed_in(folder.path(), "pack 10875 --format hackerrank --flat --count 110 -o cases.zip");
    let zip = zip::ZipArchive::new(File::open(folder.path().join("cases.zip")).unwrap()).unwrap();
    let names = |kind| (0..zip.len() / 2).map(move |number| format!("{kind}{number:03}.txt"));
    assert!(zip.len() > 200 && zip.file_names().eq(names("input").chain(names("output"))));
}

#[test]
fn kattis_has_every_part() {
    for id in ids() {
        let files = packed(&format!("{id} --format kattis --count 1"));
        let has = |start: &str| files.keys().any(|name| name.starts_with(start));
        for part in [
            "data/sample/1.ans",
            "data/secret/",
            "submissions/accepted/",
            "submissions/wrong_answer/",
        ] {
            assert!(has(part), "{id} lacks {part}");
        }
        let read = |name: &str| String::from_utf8_lossy(&files[name]);
        assert_eq!(has("output_validators/"), read("problem.yaml").contains("validation: custom"));
        assert!(files["problem_statement/sample.png"].starts_with(b"\x89PNG"));
        let tex = read("problem_statement/problem.en.tex");
        assert!(tex.contains("\\section*{Limits}") && !tex.contains('`'), "{tex}");
        assert!(!tex.lines().any(|line| line.contains('^') && !line.starts_with('%')), "{tex}");
    }
}

#[test]
fn a_folder_name_that_kattis_refuses_gets_a_warning() {
    let folder = tempdir().unwrap();
    for (name, warns) in [("my-snake", true), ("Snake", true), ("snake2/", false)] {
        let ran = run_in(folder.path(), &format!("pack 3190 --format kattis --count 1 -o {name}"));
        assert_eq!((ran.code, ran.stderr.contains("warning")), (Some(0), warns), "{ran:?}");
    }
}

#[test]
fn existing_work_is_left_alone() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("test")).unwrap();
    for name in ["file", "test/mine.in"] {
        fs::write(folder.path().join(name), "my work").unwrap();
    }
    let before = tree(folder.path());
    for format in FORMATS {
        for path in ["file", "test", "."] {
            let ran =
                run_in(folder.path(), &format!("pack 3190 --format {format} --count 1 -o {path}"));
            assert!(ran.code == Some(2) && ran.stderr.contains("already exists"), "{ran:?}");
        }
    }
    assert_eq!(tree(folder.path()), before);
}

#[test]
fn an_empty_folder_is_filled() {
    let folder = tempdir().unwrap();
    printed_in(folder.path(), "pack 3190 --format kattis --count 1 -o .");
    assert!(tree(folder.path()) == packed("3190 --format kattis --count 1"));
}
