//! The table, the CSV file and the pages.

use super::*;

#[test]
fn the_table_lines_up_under_korean_names_in_both_languages() {
    let files = [("김철수/a.py", NINE), ("ann.py", "input()\nprint(8)")];
    let Some(office) = Office::with(&files) else { return };
    for (locale, heading) in [("en", "Verdict"), ("ko", "결과")] {
        let ran = office.finish(&mut office.quick(&["class", "--locale", locale]));
        let column = |(line, cell): (&str, &str)| {
            gridtick_draw::text::width(line.split(cell).next().unwrap())
        };
        let columns: Vec<_> = ran.stdout.lines().zip([heading, "WA", "AC"]).map(column).collect();
        assert_eq!((columns, ran.code), (vec![8; 3], Some(1)), "{ran:?}");
    }
}

#[test]
fn the_csv_has_a_bom_and_no_formula() {
    let files = [("=1+1.py", NINE), ("@a,b;=c.py", NINE), ("-1/a.py", NINE), ("김.py", "def (")];
    let Some(office) = Office::with(&files) else { return };
    office.finish(office.quick(&[".", "--csv", "../marks.csv"]).current_dir(office.path("class")));
    let csv = office.read("marks.csv").replace('\\', "/");
    let starts = [
        "\u{feff}file,name,language,verdict,passed,total,time_ms,memory_mb,mistake,finding,best",
        r#""./-1/a.py","'-1","Python","AC",1,1,"#,
        r#""./=1+1.py","'=1+1.py","Python","AC",1,1,"#,
        r#""./@a,b;=c.py","'@a,b;=c.py","Python","AC",1,1,"#,
        r#""./김.py","김.py","Python","CE",0,1,"","","","SyntaxError"#,
    ];
    assert_eq!(csv.matches("\r\n").count(), starts.len());
    assert!(csv.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{csv}");
}

#[test]
fn a_page_shows_nothing_of_anyone_else() {
    let people = ["alberta", "benedict", "김철수"];
    let Some(office) = Office::with(&[]) else { return };
    for name in people {
        office.write(
            &format!("class/{name}/main.py"),
            &format!("input()\nraise OSError('by {name}')"),
        );
    }
    let class = office.quick_json(&["class", "--html", "class/pages"]);
    let index = office.read("class/pages/index.html");
    for (name, page) in people.into_iter().zip(columns(&class, "solutions", &["page"])) {
        assert!(index.contains(&format!("href=\"./{page}\"")), "{page}");
        let page = office.read(&format!("class/pages/{page}"));
        assert!(people.iter().all(|other| page.contains(other) == (*other == name)), "{name}");
        assert!(page.contains("gridtick run boj-3190 main.py") && !page.contains("index.html"));
    }
}

#[test]
fn pages_do_not_go_into_a_persons_folder() {
    let files =
        [("ann/a.py", NINE), ("ann/index.html", "hers"), ("ben/a.py", NINE), ("cat/a.zip", "x")];
    let Some(office) = Office::with(&files) else { return };
    for first in ["class/ann", "class/ben", "class/cat"] {
        let ran = office.finish(&mut office.quick(&["--html", first, "class"]));
        assert!(ran.code == Some(2) && ran.stderr.contains("Name a new folder"), "{ran:?}");
    }
    assert_eq!(office.read("class/ann/index.html"), "hers");
    assert_eq!(fs::read_dir(office.path("class/ben")).unwrap().count(), 1);
}

#[test]
fn no_page_outlives_its_verdict() {
    let Some(office) = Office::with(&[("ann.py", NINE), ("ben.py", NINE)]) else { return };
    let arguments = ["class", "--html", "pages", "--csv", "pages/marks.csv"];
    assert_eq!(verdicts(&office.quick_json(&arguments)), ["ann.py AC", "ben.py AC"]);
    fs::remove_file(office.path("class/ben.py")).unwrap();
    let ran = office.finish(office.quick(&arguments).env("PYTHON", "no-such-python"));
    assert!(ran.stdout.contains("JE"), "{ran:?}");
    let names = fs::read_dir(office.path("pages")).unwrap().map(|it| it.unwrap().file_name());
    let names = std::collections::BTreeSet::from_iter(names);
    assert_eq!(Vec::from_iter(names), ["ben-py.html.old", "index.html", "marks.csv"]);
}

#[test]
fn a_table_with_the_teachers_own_column_is_not_replaced() {
    let Some(office) = Office::with(&[("ann.py", NINE)]) else { return };
    let grade = || office.finish(&mut office.quick(&["class", "--csv", "marks.csv"])).code;
    assert_eq!([grade(), grade()], [Some(0); 2]);
    let edited = office.read("marks.csv").replacen("best", "best,bonus", 1);
    office.write("marks.csv", &edited);
    assert_eq!((grade(), office.read("marks.csv")), (Some(2), edited));
}

#[cfg(unix)]
#[test]
fn ctrl_c_loses_no_earlier_mark_and_lists_everybody() {
    use crate::support::{signal, wait_until};
    let Some(office) = Office::with(&[("ann.py", NINE), ("ben.py", NINE)]) else { return };
    let arguments = ["class", "--csv", "marks.csv", "--html", "pages", "-j", "1", "--unconfined"];
    office.quick_json(&arguments);
    let pages =
        || ["index", "ann-py", "ben-py"].map(|name| office.read(&format!("pages/{name}.html")));
    let (earlier_marks, earlier_pages) = (office.read("marks.csv"), pages());

    office.write("class/ann.py", "input()\nprint(8)");
    let hangs =
        format!("import time\nopen({:?}, 'w')\ninput()\ntime.sleep(600)", office.path("started"));
    office.write("class/ben.py", &hangs);
    office.write("class/cat.py", NINE);
    let mut command = office.quick(&arguments);
    command.args(["--time-limit", "600"]).stdout(std::process::Stdio::null());
    let mut grade = command.stderr(std::process::Stdio::null()).spawn().unwrap();
    wait_until(60, || office.path("started").exists());
    assert!(signal("INT", grade.id()));
    assert_eq!(grade.wait().unwrap().code(), Some(130));

    let marks = office.read("marks.csv");
    let [_, ann, ben, cat] = Vec::from_iter(marks.lines())[..] else { panic!("{marks}") };
    assert!(ann.contains(r#""WA""#) && cat.contains(r#""cat.py","Python","","#), "{marks}");
    assert_eq!(Some(ben), earlier_marks.lines().nth(2));
    assert!(pages() == earlier_pages && fs::read_dir(office.path("pages")).unwrap().count() == 3);
}

#[cfg(unix)]
#[test]
fn names_stay_text() {
    let Some(office) = Office::with(&[("<img src=x>\x1b[2J\n.py", "def ("), ("<img>.txt", "")])
    else {
        return;
    };
    let mut command = office.quick(&["class", "--html", "pages", "--csv", "marks.csv"]);
    let text = office.finish(command.env("CLICOLOR_FORCE", "1")).stdout;
    assert!(text.contains(r"\u{1b}[2J\n.py") && !text.contains("\x1b[2J"), "{text}");
    assert_eq!(office.read("marks.csv").lines().count(), 2);
    let index = office.read("pages/index.html");
    assert!(index.contains("&lt;img src=x&gt;") && !index.contains("<img"));
}
