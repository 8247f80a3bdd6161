//! `--roster`.

use super::*;

const ROSTER: &str = "학번,이름,보너스\r\n20230003,최지우,-1\r\n20230001,김철수,=1+1\r\n20230002,김철수,\r\n20230004,이영희,\r\n";

fn office() -> Option<Office> {
    let wrong = "input()\nprint(8)";
    Office::with(&[
        ("이영희/a.py", wrong),
        ("이영희/b.py", NINE),
        ("김철수.py", NINE),
        ("박민수.py", NINE),
    ])
}

/// Each line's name, verdict, `best` and the roster's cells.
fn marks(office: &Office) -> Vec<String> {
    let marks = office.read("marks.csv");
    let rows = csv::Reader::from_reader(marks.as_bytes()).into_records().map(Result::unwrap);
    rows.map(|row| [1, 3, 10, 11, 12, 13].map(|column| &row[column]).join(",")).collect()
}

#[test]
fn the_marks_keep_the_rosters_order_and_columns_however_excel_saved_it() {
    let Some(office) = office() else { return };
    let utf16 = format!("\u{feff}{}", ROSTER.replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let titled =
        format!("\u{feff}2학년 3반;;\r\n;;\r\n{};;\r\n", ROSTER.replace(',', ";")).into_bytes();
    for roster in [encoding_rs::EUC_KR.encode(ROSTER).0.into_owned(), utf16, titled] {
        fs::write(office.path("roster.csv"), roster).unwrap();
        let ran = office.finish(&mut office.quick(&[
            "class",
            "--roster",
            "roster.csv",
            "--csv",
            "marks.csv",
        ]));
        assert_eq!(
            marks(&office),
            [
                "최지우,,1,20230003,최지우,-1",
                "김철수,,1,20230001,김철수,'=1+1",
                "김철수,,1,20230002,김철수,",
                "이영희,AC,1,20230004,이영희,",
                "김철수.py,AC,1,,,",
                "박민수.py,AC,1,,,",
                "이영희,WA,0,20230004,이영희,",
            ]
        );
        assert!(
            ran.stderr.contains("김철수.py fits 2 people")
                && ran.stderr.contains("박민수.py is not on"),
            "{ran:?}"
        );
        assert!(
            office
                .read("marks.csv")
                .lines()
                .next()
                .unwrap()
                .ends_with(r#"best,"학번","이름","보너스""#)
        );
    }
}

#[test]
fn what_a_teacher_typed_into_the_marks_and_the_roster_itself_are_not_replaced() {
    let Some(office) = office() else { return };
    office.write("roster.csv", ROSTER);
    let grade = |csv| {
        office.finish(&mut office.quick(&["class", "--roster", "roster.csv", "--csv", csv])).code
    };
    assert_eq!([grade("marks.csv"), grade("roster.csv")], [Some(1), Some(2)]);
    let edited = office.read("marks.csv").replace(",-1\r", ",5\r");
    office.write("marks.csv", &edited);
    assert_eq!((grade("marks.csv"), office.read("marks.csv")), (Some(2), edited));
    office.write("roster.csv", "PK\u{3}\u{4}");
    let ran = office.finish(&mut office.quick(&["class", "--roster", "roster.csv"]));
    assert!(ran.code == Some(2) && ran.stderr.contains("save it as CSV"), "{ran:?}");
}
