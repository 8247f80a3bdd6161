//! Which files get a row, and whose they are.

use super::*;

#[test]
fn every_file_has_a_row_or_is_listed() {
    let Some(office) = Office::with(&[
        ("ann/src/main.py", "import fast, lib.grid\nprint(fast.answer + lib.grid.one)"),
        ("ann/src/fast.py", "input()\nanswer = 8"),
        ("ann/src/lib/grid.py", "one = 1"),
        ("ann/.idea/a.py", NINE),
        ("ben/first.py", ""),
        ("ben/second.py.txt", NINE),
        ("cat.zip", ""),
        ("dan/snake.rb", ""),
        ("dan/notes.ipynb", ""),
        ("eve.PY", "from common import nine\ninput()\nprint(nine)"),
        ("common.py", "nine = 9"),
        ("fay/Main.java", "class Main {}"),
        ("__MACOSX/._eve.PY", ""),
        // As macOS stores 김.
        ("\u{1100}\u{1175}\u{11b7}/뱀 1.py", "def ("),
    ]) else {
        return;
    };
    fs::create_dir(office.path("class/gus")).unwrap();
    let mut command = office.quick(&["class", "./class/eve.PY", "--json"]);
    let ran = office.finish(command.env("JAVAC", "no-such-javac"));
    let class = json(&ran);
    assert_eq!(
        verdicts(&class),
        [
            "ann AC",
            "ben CE",
            "ben AC",
            "cat null",
            "dan null",
            "eve.PY AC",
            "fay JE",
            "gus null",
            "김 CE"
        ]
    );
    assert!(class["solutions"][6]["finding"].as_str().unwrap().contains("no-such-javac"));
    assert_eq!(ran.code, Some(2));
    assert_eq!(
        columns(&class, "skipped", &["file", "reason"]),
        [
            "class/__MACOSX generated",
            "class/ann/.idea generated",
            "class/ann/src/fast.py helper",
            "class/ann/src/lib/grid.py helper",
            "class/cat.zip archive",
            "class/common.py helper",
            "class/dan/notes.ipynb document",
            "class/dan/snake.rb not-source",
            "class/gus empty",
        ]
    );
}

#[test]
fn importing_a_classmates_program_does_not_take_away_its_row() {
    let files =
        [("a/ann.py", "import ben"), ("a/ben.py", NINE), ("a/cat.py", NINE), ("b/dan.py", NINE)];
    let Some(office) = Office::with(&files) else { return };
    let names = columns(&office.quick_json(&["class"]), "solutions", &["file"]);
    assert_eq!(
        names,
        ["a/ann.py", "a/ben.py", "a/cat.py", "b/dan.py"].map(|file| format!("class/{file}"))
    );
}

#[cfg(unix)]
#[test]
fn links_and_pipes_are_not_opened() {
    let Some(office) = Office::with(&[("ann/a.py", NINE)]) else { return };
    std::os::unix::fs::symlink("ann/a.py", office.path("class/ben.py")).unwrap();
    std::os::unix::fs::symlink(".", office.path("class/loop")).unwrap();
    assert!(Command::new("mkfifo").arg(office.path("class/cat.py")).status().unwrap().success());
    let ran = office.finish(&mut office.quick(&["class", "--json"]));
    assert_eq!(
        (verdicts(&json(&ran)), ran.code),
        (["ann AC", "ben null", "loop null"].map(String::from).into(), Some(0))
    );
    assert_eq!(columns(&json(&ran), "skipped", &["reason"]), ["link", "not-source", "link"]);
    let named = office.quick_json(&["class/ann", "class/ben.py"]);
    assert_eq!(verdicts(&named), ["ann AC", "ben.py AC"]);
}

#[test]
fn bad_usage_is_refused_before_any_work() {
    let Some(office) = Office::with(&[("ann.py", NINE), ("ben/all.zip", "")]) else { return };
    for (arguments, cause) in [
        (&["class", "nobody"][..], "cannot read nobody"),
        (&["class/ben"], "all.zip"),
        (&["class", "--csv", "class/ann.py"], "not overwritten"),
        (&["class", "--csv", "no/marks.csv"], "cannot write"),
        (&["class", "--html", "class/ann.py"], "cannot create"),
        (&["class", "--allow-read", "nothing"], "cannot read nothing"),
    ] {
        let ran = office.finish(&mut office.command(arguments));
        assert!(
            ran.code == Some(2) && ran.stdout.is_empty() && ran.stderr.contains(cause),
            "{ran:?}"
        );
    }
    assert_eq!(office.read("class/ann.py"), NINE);
}
