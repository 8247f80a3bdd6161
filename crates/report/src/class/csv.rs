//! The class for a spreadsheet.

use std::io::{self, Read, Write};

use csv::{QuoteStyle, Reader, ReaderBuilder, StringRecord, Terminator, WriterBuilder};
use gridtick_problems::input::printable;

use super::causes::CauseKind;
use super::row::State;
use super::{Class, Row};

const HEADER: &str = "file,name,language,verdict,passed,total,time_ms,memory_mb,mistake,finding";
/// Follows those. A table from before it was added lacks it.
const BEST: &str = "best";

/// Without it Excel reads the file in the system's old encoding, which ruins Hangul.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A roster's cells, which follow gridtick's. Its rows are those of the first people, in order.
#[derive(Default)]
#[expect(missing_docs, reason = "the names say it")]
pub struct RosterColumns {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl RosterColumns {
    /// Whether all that stands beside gridtick's columns in an earlier `table` is in this roster, so
    /// that nothing is lost with it.
    pub fn has_all_added_to(&self, table: impl Read) -> bool {
        let mut records = reader(table)
            .into_byte_records()
            .map(|record| record.map(StringRecord::from_byte_record_lossy));
        let Some(Ok(header)) = records.next() else { return false };
        let ours = HEADER.split(',').count();
        let ours = ours + usize::from(header.get(ours) == Some(BEST));
        let is_known = |record: &StringRecord| {
            let added = || record.iter().skip(ours);
            let is_same = |row: &Vec<String>| {
                added()
                    .zip(
                        row.iter()
                            .map(|cell| as_theirs(cell))
                            .chain(std::iter::repeat(String::new())),
                    )
                    .all(|(old, new)| old.is_empty() || old == new)
            };
            added().all(str::is_empty) || self.rows.iter().chain([&self.headings]).any(is_same)
        };
        is_known(&header) && records.all(|record| record.is_ok_and(|record| is_known(&record)))
    }
}

fn reader<R: Read>(table: R) -> Reader<R> {
    ReaderBuilder::new().has_headers(false).flexible(true).from_reader(table)
}

impl Class<'_> {
    /// Whether a file begins with the columns of [`csv`](Self::csv).
    pub fn is_start_of_csv(start: &[u8]) -> bool {
        let start = String::from_utf8_lossy(start);
        start
            .trim_start_matches(BYTE_ORDER_MARK)
            .lines()
            .next()
            .is_some_and(|header| header.replace('"', "").starts_with(HEADER))
    }

    /// Writes a header and a line for each row. After an interrupt, the lines of the `earlier` table
    /// stay unless they have been graded anew.
    pub fn csv(&self, out: &mut dyn Write, earlier: &[u8]) -> io::Result<()> {
        let mut earlier = reader(earlier).into_records().skip(1).collect::<Result<Vec<_>, _>>()?;
        let mut records = Vec::new();
        for row in self.rows {
            let new = self.record(row);
            let same = earlier.iter().position(|old| {
                old.get(0) == new.get(0)
                    && (row.state != State::NoSolution || old.get(1) == new.get(1))
            });
            let old = same.map(|at| earlier.remove(at));
            records.push(old.filter(|_| row.state == State::Unfinished).unwrap_or(new));
        }
        write!(out, "{BYTE_ORDER_MARK}{HEADER},{BEST}")?;
        for heading in &self.roster.headings {
            write!(out, ",\"{}\"", as_theirs(heading).replace('"', "\"\""))?;
        }
        write!(out, "\r\n")?;
        // All text is quoted, since some spreadsheets also split at a semicolon.
        let mut writer = (WriterBuilder::new().terminator(Terminator::CRLF).flexible(true))
            .quote_style(QuoteStyle::NonNumeric)
            .from_writer(out);
        records.iter().chain(&earlier).try_for_each(|record| writer.write_record(record))?;
        writer.flush()
    }

    fn record(&self, row @ Row { author, marks, .. }: &Row) -> StringRecord {
        let (marks, words) = (marks.as_ref(), row.words(self.locale));
        let usage = marks.and_then(|marks| marks.usage);
        let ours = [
            Some(author.file.clone()),
            Some(author.name.clone()),
            author.language.map(|language| language.name().to_owned()),
            Some(row.code().to_owned()),
            marks.map(|marks| marks.cases.passed.to_string()),
            marks.map(|marks| marks.cases.total.to_string()),
            usage.map(|(time, _)| time.to_string()),
            usage.map(|(_, memory)| memory.to_string()),
            words
                .causes
                .iter()
                .find(|cause| cause.kind == CauseKind::Mistake)
                .map(|mistake| mistake.id.clone()),
            Some(words.finding.clone()),
            Some(u8::from(row.is_best).to_string()),
        ];
        let listed = self.roster.rows.get(author.person);
        let theirs = (0..self.roster.headings.len())
            .map(|column| listed.map_or(String::new(), |cells| as_theirs(&cells[column])));
        ours.into_iter().map(|cell| as_text(&cell.unwrap_or_default())).chain(theirs).collect()
    }
}

fn as_text(cell: &str) -> String {
    let cell = printable(cell);
    if cell.trim_start().starts_with(FORMULA_STARTS) { format!("'{cell}") } else { cell }
}

/// A negative number in a teacher's own column stays a number.
fn as_theirs(cell: &str) -> String {
    if cell.parse::<f64>().is_ok_and(f64::is_finite) { cell.to_owned() } else { as_text(cell) }
}
