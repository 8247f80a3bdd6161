//! Classes as course systems and IDEs hand them in.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

const EIGHT: &str = "input()\nprint(8)\n";
const USES_GAME: &str = "import game\ninput()\nprint(game.nine)\n";
const MAIN: &str = "public class Main { public static void main(String[] a) throws Exception {\n\
    System.in.read(); System.out.println(new Cell().nine); } }";
const CELL: &str = "public class Cell { int nine = 9; }";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn graded(files: &[(&str, &str)]) -> Option<Vec<String>> {
    Some(verdicts(&Office::with(files)?.quick_json(&["class"])))
}

#[test]
fn a_project_is_one_solution_and_its_tests_are_none() {
    let guarded =
        "def main():\n    input()\n    print(9)\nif __name__ == '__main__':\n    main()\n";
    let Some(rows) = graded(&[
        ("hw1-ann/snake.py", guarded),
        ("hw1-ann/snake_test.py", "import snake\nassert snake.main\n"),
        ("hw1-ann/.github/workflows/a.yml", ""),
        ("hw1-ben-2/main.py", "from lib.game import play\nplay()\n"),
        ("hw1-ben-2/lib/game.py", "def play():\n    input()\n    print(9)\n"),
        ("hw1-ben-2/old.py", EIGHT),
        ("hw1-ben-2/.git/HEAD", ""),
        ("zoe/test.py", NINE),
    ]) else {
        return;
    };
    assert_eq!(rows, ["ann AC", "ben-2 AC", "ben-2 WA", "zoe AC"]);
}

#[test]
#[ignore = "slow"]
fn projects_of_ides_are_built_whole() {
    let cpp =
        "#include \"game.h\"\n#include <cstdio>\nint main() { getchar(); printf(\"%d\", nine()); }";
    let files = [
        ("ann/src/Main.java", MAIN),
        ("ann/src/Cell.java", CELL),
        ("ben/main.cpp", cpp),
        ("ben/game.h", "int nine();"),
        ("ben/game.cpp", "#include \"game.h\"\nint nine() { return 9; }"),
        ("ben/cmake-build-debug/CMakeFiles/3.2/CompilerIdC/CMakeCCompilerId.c", "int main() {}"),
        ("cat/Snake/Snake.cpp", &cpp.replace("game.h", "stdafx.h")),
        ("cat/Snake/stdafx.h", "inline int nine() { return 9; }"),
        ("cat/Snake/stdafx.cpp", "#include \"stdafx.h\""),
        ("dan/src/app/Main.java", &format!("package app; import app.model.Cell; {MAIN}")),
        (
            "dan/src/app/model/Cell.java",
            "package app.model; public class Cell { public int nine = 9; }",
        ),
        // Another person's class is not found for them.
        ("eve/Main.java", MAIN),
        ("leefay_1001_50001_Main-1.java", MAIN),
        ("leefay_1001_50002_Cell.java", CELL),
    ];
    let Some(office) = tool("javac").and(tool("g++")).and(Office::with(&files)) else { return };
    assert_eq!(
        verdicts(&office.quick_json(&["class"])),
        ["ann AC", "ben AC", "cat AC", "dan AC", "eve CE", "leefay AC"]
    );
    let mut check =
        gridtick(["check", "3190", "class/ann/src/Main.java", "--json", "--cases", "0", "--tests"]);
    let report = json(&run(
        check.arg(root().join("examples/boj-3190/1.in")).current_dir(&office.folder),
        "",
    ));
    assert_eq!(
        (&report["verdict"], &report["warnings"][0]["id"]),
        (&"AC".into(), &"sibling-file".into())
    );
}

#[test]
fn moodles_zip_gives_everybody_a_row_and_a_page_of_their_own() {
    let Some(office) = Office::with(&[]) else { return };
    let project = zip(&[("p/main.py", USES_GAME.as_bytes()), ("p/game.py", b"nine = 1 // 0")]);
    let download = zip(&[
        ("Ann Lee_1001_assignsubmission_file/main.py", NINE.as_bytes()),
        ("Ann Lee_1001_assignsubmission_onlinetext/onlinetext.html", b"<p>see the file</p>"),
        ("Ben Oh_1002_assignsubmission_file/work.zip", &project),
        ("Cat Yu_1003_assignsubmission_onlinetext/onlinetext.html", b"<p>print(9)</p>"),
        ("김철수_1004_assignsubmission_file/a.py", NINE.as_bytes()),
        ("김철수_1005_assignsubmission_file/broken.zip", b"PK"),
    ]);
    fs::write(office.path("download.zip"), download).unwrap();
    let class = office.quick_json(&["download.zip", "--html", "pages"]);
    assert_eq!(
        verdicts(&class),
        ["Ann Lee AC", "Ben Oh RE", "Cat Yu null", "김철수 (1004) AC", "김철수 (1005) null"]
    );
    assert!(columns(&class, "solutions", &["finding"])[2].ends_with(": onlinetext.html"));
    assert!(columns(&class, "solutions", &["file"])[1].ends_with("_file/work.zip/p/main.py"));
    let page = office
        .read(&format!("pages/{}", columns(&class, "solutions", &["page"])[1]))
        .replace('\\', "/");
    assert!(
        page.contains("<h1>Ben Oh ")
            && page.contains("work.zip/p/game.py")
            && !page.contains("/zip-"),
        "{page}"
    );
    assert!(office.read("pages/index.html").contains("2 of 5 people accepted"));
}

#[test]
fn renamed_files_get_their_names_back() {
    let Some(rows) = graded(&[
        ("leeann_1001_50001_main.py", USES_GAME),
        ("leeann_1001_50002_game-1.py", "nine = 9"),
        ("ohben_LATE_1002_50003_main-2.py", USES_GAME),
        ("ohben_LATE_1002_50004_game.py", "nine = 8"),
        ("main - Cat Yu.py", NINE),
        ("report - Cat Yu.pdf", ""),
        ("report - Dan Ko.pdf", ""),
        ("README.md", ""),
    ]) else {
        return;
    };
    assert_eq!(rows, ["Cat Yu AC", "Dan Ko null", "leeann AC", "ohben WA"]);
}

#[test]
fn of_a_collection_only_this_problems_files_are_judged() {
    let Some(by_person) = graded(&[
        ("ann/백준/Gold/3190.\u{2005}뱀/뱀.py", NINE),
        ("ann/백준/Platinum/10875.\u{2005}뱀/뱀.py", EIGHT),
        ("ann/프로그래머스/올바른 괄호.py", EIGHT),
        ("ben/백준/Bronze/1000.\u{2005}A＋B/A＋B.py", EIGHT),
        ("cat/2024/main.py", NINE),
    ]) else {
        return;
    };
    assert_eq!(by_person, ["ann AC", "ben null", "cat AC"]);
    let mut by_problem =
        vec![("[3190]뱀/Ann-Lee.py".to_owned(), NINE), ("[3190]뱀/Ben-Oh.py".to_owned(), NINE)];
    let mut by_title = vec![("ann/3190.py".to_owned(), NINE), ("dan/1450.py".to_owned(), EIGHT)];
    for number in 1000..1004 {
        by_problem.extend(
            ["Ann-Lee", "Ben-Oh"].map(|name| (format!("week1/[{number}]/{name}.py"), EIGHT)),
        );
        by_title.extend(["ann", "ben"].map(|name| (format!("{name}/{number}.py"), EIGHT)));
        by_title.push((format!("cat/{}.py", "a".repeat(number - 999)), EIGHT));
    }
    for (files, rows) in [
        (by_problem, &["Ann-Lee.py AC", "Ben-Oh.py AC"][..]),
        (by_title, &["ann AC", "ben null", "cat null", "dan null"]),
    ] {
        let files = Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), *text)));
        assert_eq!(graded(&files).unwrap(), rows);
    }
    let mut by_week = vec![
        ("week2/boj_3190_ann.py".to_owned(), NINE),
        ("week2/boj_3190_ben.py".to_owned(), EIGHT),
    ];
    for number in [1000, 1001, 1002] {
        by_week.extend(["ann", "ben"].map(|name| (format!("week1/boj_{number}_{name}.py"), EIGHT)));
    }
    let with_words = by_week.iter().map(|(name, text)| (name.replace("boj", "Main_G5"), *text));
    let more = ["cat", "dan"].map(|name| (format!("week2/Main_G5_3190_{name}.py"), NINE));
    let with_words = Vec::from_iter(with_words.chain(more));
    let with_words = Vec::from_iter(with_words.iter().map(|(name, text)| (name.as_str(), *text)));
    assert_eq!(graded(&with_words).unwrap(), ["ann AC", "ben WA", "cat AC", "dan AC"]);
    let by_week = Vec::from_iter(by_week.iter().map(|(name, text)| (name.as_str(), *text)));
    assert_eq!(graded(&by_week).unwrap(), ["ann AC", "ben WA"]);
}

#[test]
fn names_in_cp949_are_read() {
    let Some(office) = Office::with(&[]) else { return };
    // The writer takes only UTF-8, so the names are put in afterwards.
    let mut download = zip(&[("AAAA/a.py", NINE.as_bytes()), ("BBBB/a.py", EIGHT.as_bytes())]);
    for at in 0..download.len() - 4 {
        match &download[at..at + 4] {
            b"AAAA" => download[at..at + 4].copy_from_slice(b"\xC3\xB6\xBC\xF6"),
            b"BBBB" => download[at..at + 4].copy_from_slice(b"\xBF\xB5\xC8\xF1"),
            _ => {}
        }
    }
    fs::write(office.path("class.zip"), download).unwrap();
    assert_eq!(verdicts(&office.quick_json(&["class.zip"])), ["영희 WA", "철수 AC"]);
    #[cfg(target_os = "linux")]
    {
        use std::os::unix::ffi::OsStrExt;
        for name in [&b"\xC3\xB6\xBC\xF6"[..], b"\xFF\xFE", b"\xFF\xFF"] {
            let folder = office.path("class").join(std::ffi::OsStr::from_bytes(name));
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("main.py"), USES_GAME).unwrap();
            fs::write(folder.join("game.py"), "nine = 9").unwrap();
        }
        let rows = verdicts(&office.quick_json(&["class"]));
        assert!(rows.len() == 3 && rows[0] == "철수 AC" && rows[1] != rows[2], "{rows:?}");
        assert!(rows.iter().all(|row| row.ends_with(" AC")), "{rows:?}");
    }
}

#[test]
fn a_bad_archive_costs_only_its_owners_row_and_leaves_nothing_outside() {
    let Some(office) = Office::with(&[("ann.py", NINE)]) else { return };
    let nested =
        (0..5).fold(zip(&[("a.py", NINE.as_bytes())]), |inner, _| zip(&[("inner.zip", &inner)]));
    let mut linked = ZipWriter::new(Cursor::new(Vec::new()));
    linked
        .add_symlink("main.py", office.path("class/ann.py").display(), SimpleFileOptions::default())
        .unwrap();
    let planted = office.path("planted.py").display().to_string();
    for (name, bytes) in [
        ("ben", nested),
        ("cat", zip(&[("main.py", &vec![b'#'; 5 << 20])])),
        ("dan", linked.finish().unwrap().into_inner()),
        ("eve", zip(&[("../../../planted.py", NINE.as_bytes()), (&planted, b"")])),
    ] {
        fs::write(office.path(&format!("class/{name}.zip")), bytes).unwrap();
    }
    let class = office.quick_json(&["class"]);
    assert_eq!(verdicts(&class)[..5], ["ann.py AC", "ben null", "cat null", "dan null", "eve AC"]);
    // The absolute path, unpacked below the scratch folder, has a hidden folder in it.
    assert_eq!(
        columns(&class, "skipped", &["reason"]),
        ["too-large", "too-large", "link", "generated"]
    );
    assert!(!office.path("planted.py").exists());
}

#[test]
fn a_long_name_wraps_and_the_best_of_several_is_marked() {
    let long = "Wolfeschlegelsteinhausenbergerdorff the Elder/a.py";
    let Some(office) = Office::with(&[(long, NINE), ("ann/new.py", NINE), ("ann/mine.py", EIGHT)])
    else {
        return;
    };
    let text = office.finish(&mut office.quick(&["class"])).stdout;
    let column = |cell: &str| text.lines().find_map(|line| line.find(cell));
    assert!(column("Verdict") == column("AC ") && column("Verdict") == Some(26), "{text}");
    assert!(text.contains("ann/new.py *") && text.contains("2 of 2 people"), "{text}");
}

#[test]
#[ignore = "slow"]
fn people_are_grouped_by_what_their_rows_say_each_group_with_an_example() {
    let slip = fs::read_to_string(root().join("examples/boj-3190/wrong.py")).unwrap();
    let Some(office) = Office::with(&[("ann.py", &slip), ("ben.py", &slip)]) else { return };
    for (flag, group) in [
        ("--seed=0", "fix constant"),
        ("--search-time=0", "divergence snake-differs"),
        ("--no-shrink", "other not-sought"),
    ] {
        let class = json(&office.finish(&mut office.command(&["class", "--json", flag])));
        assert_eq!(columns(&class, "groups", &["kind", "id"]), [group]);
        let [title, example] =
            ["title", "example"].map(|key| class["groups"][0][key].as_str().unwrap());
        assert!(
            columns(&class, "solutions", &["finding"])
                .iter()
                .all(|finding| finding.starts_with(title))
        );
        assert!(example.contains("ann.py: the input `"), "{example}");
    }
}
