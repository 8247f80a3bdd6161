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
        assert_eq!((columns, ran.code), (vec![13; 3], Some(1)), "{ran:?}");
    }
}

#[test]
fn the_csv_has_a_bom_and_no_formula() {
    let files = [("=1+1.py", NINE), ("@a,b;=c.py", NINE), ("-1/a.py", NINE), ("김.py", "def (")];
    let Some(office) = Office::with(&files) else { return };
    office.finish(office.quick(&[".", "--csv", "../marks.csv"]).current_dir(office.path("class")));
    let csv = office.read("marks.csv").replace('\\', "/");
    let starts = [
        "\u{feff}file,name,language,verdict,passed,total,time_ms,memory_mb,mistake,finding",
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
        assert!(index.contains(&format!("href='./{page}'")), "{page}");
        let page = office.read(&format!("class/pages/{page}"));
        assert!(people.iter().all(|other| page.contains(other) == (*other == name)), "{name}");
        assert!(page.contains("gridtick run boj-3190 main.py") && !page.contains("index.html"));
    }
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
