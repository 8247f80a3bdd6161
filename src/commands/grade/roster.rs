//! `--roster FILE`: the class list, and which of its people each name belongs to.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Result, ensure};
use csv::ReaderBuilder;
use unicode_normalization::UnicodeNormalization;

use crate::arguments::solution::language_by_name;
use crate::messages::stderr_text;

const MOST_BYTES: u64 = 8 << 20;
const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// A title and a few notes may stand above the headings.
const MOST_TITLE_ROWS: usize = 10;
/// A number of so many digits is a student's, and not a week's or a seat's.
const ID_DIGITS: usize = 4;

/// Headings, without their spaces and in lower case.
const NAMES: [&str; 9] =
    ["name", "fullname", "student", "studentname", "이름", "성명", "학생", "학생명", "학생이름"];
const GIVEN_NAMES: [&str; 3] = ["firstname", "givenname", "first"];
const FAMILY_NAMES: [&str; 5] = ["lastname", "surname", "familyname", "last", "성"];
/// The heading of another column that says who a person is has one of these words.
const IDENTIFIERS: [&str; 11] = [
    "id",
    "identifier",
    "email",
    "mail",
    "github",
    "login",
    "username",
    "학번",
    "아이디",
    "이메일",
    "메일",
];

/// A table of people, with all its columns.
pub(super) struct Roster {
    pub(super) headings: Vec<String>,
    pub(super) rows: Vec<Vec<String>>,
    /// For each row, what to call the person.
    pub(super) names: Vec<String>,
    /// For each row, the ways to write who it is, without spaces and in lower case.
    keys: Vec<BTreeSet<String>>,
}

impl Roster {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let (file, bytes) = (path.display(), crate::files::read_past(path, MOST_BYTES)?);
        let is_a_workbook = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF");
        ensure!(!is_a_workbook, stderr_text!("roster-workbook", file = file));
        ensure!(
            bytes.len() as u64 <= MOST_BYTES,
            stderr_text!("too-large", file = file, megabytes = MOST_BYTES >> 20)
        );
        let text = crate::encoding::decoded(&bytes);
        ensure!(!text.contains('\0'), stderr_text!("roster-workbook", file = file));
        let roster = Self::parse(&text);
        ensure!(!roster.rows.is_empty(), stderr_text!("roster-empty", file = file));
        Ok(roster)
    }

    fn parse(text: &str) -> Self {
        // Excel may name the delimiter in a line of its own.
        let text = text.strip_prefix("sep=").and_then(|rest| rest.get(1..)).unwrap_or(text);
        let heading_row = |rows: &[Vec<String>]| {
            rows.iter()
                .take(MOST_TITLE_ROWS)
                .position(|row| row.iter().any(|cell| is_name(cell)))
                .or_else(|| {
                    rows.iter().take(1).position(|row| row.iter().any(|cell| is_identifier(cell)))
                })
        };
        let tables = DELIMITERS.map(|delimiter| table(text, delimiter));
        let width = |rows: &Vec<Vec<String>>| match heading_row(rows) {
            Some(at) => (true, rows[at].len()),
            None => (false, rows.iter().map(Vec::len).min().unwrap_or(0)),
        };
        let mut rows = tables.into_iter().rev().max_by_key(width).unwrap_or_default();
        let mut headings =
            heading_row(&rows).and_then(|at| rows.drain(..=at).next_back()).unwrap_or_default();
        // Canvas has a row of points under its headings.
        rows.retain(|row| {
            *row != headings && !row.iter().any(|cell| compact(cell) == "pointspossible")
        });
        let filled = |row: &Vec<String>| {
            row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |at| at + 1)
        };
        let columns = rows.iter().chain([&headings]).map(filled).max().unwrap_or(0);
        rows.iter_mut().chain([&mut headings]).for_each(|row| row.resize(columns, String::new()));
        let (names, keys) = rows.iter().map(|row| identity(&headings, row)).unzip();
        Self { headings, rows, names, keys }
    }

    /// For each of the class's `names`, the rows that fit it best.
    pub(super) fn rows_of(&self, names: &[&str]) -> Vec<Vec<usize>> {
        let without_ending = |name: &&str| match language_by_name(name.as_ref()) {
            Some(_) => {
                words(name.trim_end_matches(".txt").rsplit_once('.').map_or(name, |(stem, _)| stem))
            }
            None => words(name),
        };
        let names = Vec::from_iter(names.iter().map(without_ending));
        let mut counts = HashMap::<&str, usize>::new();
        names
            .iter()
            .flat_map(BTreeSet::from_iter)
            .for_each(|word| *counts.entry(word).or_default() += 1);
        // Such as the assignment's name.
        let is_everybodys = |word: &str| counts[word] > 1 && 2 * counts[word] > names.len();
        let best = |words: &Vec<String>| {
            let scores =
                Vec::from_iter(self.keys.iter().map(|keys| fit(keys, words, &is_everybodys)));
            let most = scores.iter().copied().max().unwrap_or(0);
            (0..scores.len()).filter(|&row| most > 0 && scores[row] == most).collect()
        };
        names.iter().map(best).collect()
    }
}

/// How many of a row's `keys` stand in a name. It is 0 if the name also says something else about who it is.
fn fit(keys: &BTreeSet<String>, words: &[String], is_everybodys: &dyn Fn(&str) -> bool) -> usize {
    let is_an_id =
        |word: &str| word.len() >= ID_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit());
    let (mut at, mut found, mut has_other_id) = (0, 0, false);
    while at < words.len() {
        let end = (at + 1..=words.len())
            .rev()
            .find(|&end| keys.contains(unpadded(&words[at..end].concat())));
        let word = &words[at];
        match end {
            Some(_) => found += 1,
            None if is_everybodys(word) => {}
            None if word.starts_with(|c: char| c.is_ascii_digit()) => {
                has_other_id |= is_an_id(word)
                    && keys.iter().any(|key| key.len() == word.len() && is_an_id(key))
            }
            None => return 0,
        }
        at = end.unwrap_or(at + 1);
    }
    if has_other_id { 0 } else { found }
}

/// A row's name, and its keys. Without headings, any cell may say who it is.
fn identity(headings: &[String], row: &[String]) -> (String, BTreeSet<String>) {
    let cell = |kind: &[&str]| {
        let column = headings.iter().position(|heading| kind.contains(&&*compact(heading)));
        column.map(|column| row[column].as_str()).filter(|cell| !cell.is_empty())
    };
    let parts = Vec::from_iter(
        [cell(&GIVEN_NAMES), cell(&NAMES), cell(&FAMILY_NAMES)].into_iter().flatten(),
    );
    // `이름` is the given name where `성` stands beside it.
    let name = match (cell(&NAMES), cell(&["성"])) {
        (Some(given), Some(family)) => format!("{family}{given}"),
        (Some(name), None) => name.to_owned(),
        (None, _) => parts.join(" "),
    };
    let has_headings = headings.iter().any(|heading| !heading.is_empty());
    let others =
        headings.iter().zip(row).filter(|(heading, _)| !has_headings || is_identifier(heading));
    let cells = Vec::from_iter(
        [&name].into_iter().chain(others.map(|(_, cell)| cell)).filter(|cell| !cell.is_empty()),
    );
    let spellings = cells.iter().flat_map(|cell| {
        // The family name may come first or last.
        let words = words(cell.split('@').next().unwrap_or(cell));
        (0..words.len()).map(move |start| [&words[start..], &words[..start]].concat().concat())
    });
    let is_telling = |key: &String| key.len() >= ID_DIGITS || key.contains(char::is_alphabetic);
    let keys = spellings.filter(is_telling).map(|key| unpadded(&key).to_owned()).collect();
    let shown = cells.iter().find(|cell| cell.contains(char::is_alphabetic)).or(cells.first());
    (shown.map_or_else(|| row.join(" ").trim().to_owned(), |cell| cell.to_string()), keys)
}

fn table(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let rows = reader.records().flatten().map(|record| {
        Vec::from_iter(record.iter().map(|cell| cell.trim().nfc().collect::<String>()))
    });
    rows.filter(|row| {
        row.iter().any(|cell| cell.contains(char::is_alphanumeric) && !cell.starts_with("```"))
    })
    .collect()
}

fn is_name(heading: &str) -> bool {
    [&NAMES[..], &GIVEN_NAMES, &FAMILY_NAMES].concat().contains(&&*compact(heading))
}

fn is_identifier(heading: &str) -> bool {
    let is_one = |word: &String| IDENTIFIERS.contains(&word.as_str());
    !heading.contains('@') && words(heading).iter().any(is_one)
        || ["studentid", "studentnumber", "userid"].contains(&&*compact(heading))
}

/// Each run of letters and each run of digits, in lower case.
fn words(text: &str) -> Vec<String> {
    let characters = Vec::from_iter(text.nfkc().flat_map(char::to_lowercase));
    let runs = characters.chunk_by(|a, b| {
        a.is_alphabetic() && b.is_alphabetic() || a.is_numeric() && b.is_numeric()
    });
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

fn compact(text: &str) -> String {
    words(text).concat()
}

/// Excel drops a number's leading zeros.
fn unpadded(key: &str) -> &str {
    key.trim_start_matches('0')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_fits_the_rows_that_it_spells_and_no_near_one() {
        let roster = Roster::parse(
            "Week 3;;\n\nStudent ID;Name;GitHub;Team\n20230001;김철수;;1\n20230002;김철수;;1\n20230003;\"Lee, Ann\";ann-7;2\n",
        );
        assert_eq!(roster.headings, ["Student ID", "Name", "GitHub", "Team"]);
        for (name, rows) in [
            ("김철수", &[0, 1][..]),
            ("20230002_김철수.py", &[1]),
            ("20239999_김철수", &[]),
            ("20230003_김철수", &[]),
            ("Ann Lee", &[2]),
            ("leeann", &[2]),
            ("ANN-7", &[2]),
            ("Ann", &[]),
            ("Ann Lee Smith", &[]),
            ("2", &[]),
        ] {
            assert_eq!(roster.rows_of(&[name]), [rows], "{name}");
        }
        assert_eq!(roster.rows_of(&["hw1-ann-7", "hw1-20230001"]), [[2], [0]]);
    }

    #[test]
    fn names_are_found_in_two_columns_or_without_headings() {
        for text in ["First name,Surname\nAnn,Lee\n", "sep=;\n1;Ann Lee\n", "Ann Lee\n"] {
            let roster = Roster::parse(text);
            assert_eq!(
                (roster.rows_of(&["leeann"]), &*roster.names[0]),
                (vec![vec![0]], "Ann Lee"),
                "{text}"
            );
        }
    }
}
