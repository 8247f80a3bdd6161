//! The class for a spreadsheet.

use std::io::{self, Write};

use csv::{QuoteStyle, ReaderBuilder, StringRecord, Terminator, WriterBuilder};
use gridtick_messages::{Locale, message};
use gridtick_problems::input::printable;

use super::row::CauseKind;
use super::{Author, Class, Row};

const HEADER: &str = "file,name,language,verdict,passed,total,time_ms,memory_mb,mistake,finding";

/// Without it Excel reads the file in the system's old encoding, which ruins Hangul.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

impl Class<'_> {
    /// Whether a file that begins with `start` has just the columns of [`csv`](Self::csv).
    pub fn is_start_of_csv(start: &str) -> bool {
        let header = start.trim_start_matches(BYTE_ORDER_MARK).lines().next();
        header.is_some_and(|header| header.replace('"', "") == HEADER)
    }

    /// Writes a header and a line for each solution. After an interrupt, the lines of the `earlier`
    /// table stay unless they have been graded anew.
    pub fn csv(&self, out: &mut dyn Write, earlier: &[u8]) -> io::Result<()> {
        let mut records: Vec<StringRecord> = Vec::new();
        if !self.unfinished.is_empty() {
            let mut reader = ReaderBuilder::new().flexible(true).from_reader(earlier);
            records = reader.records().collect::<Result<_, _>>()?;
        }
        let kept = records.len();
        let place = |records: &[StringRecord], new: &StringRecord| {
            records[..kept].iter().position(|old| old.get(0) == new.get(0))
        };
        for row in self.rows {
            let new = record(&row.author, Some(row), self.locale);
            match place(&records, &new) {
                Some(at) => records[at] = new,
                None => records.push(new),
            }
        }
        for author in self.unfinished {
            let new = record(author, None, self.locale);
            records.extend(place(&records, &new).is_none().then_some(new));
        }
        write!(out, "{BYTE_ORDER_MARK}{HEADER}\r\n")?;
        // All text is quoted, since some spreadsheets also split at a semicolon.
        let mut writer = (WriterBuilder::new().terminator(Terminator::CRLF).flexible(true))
            .quote_style(QuoteStyle::NonNumeric)
            .from_writer(out);
        records.iter().try_for_each(|record| writer.write_record(record))?;
        writer.flush()
    }
}

fn record(author: &Author, row: Option<&Row>, locale: Locale) -> StringRecord {
    let (marks, words) = (row.and_then(|row| row.marks.as_ref()), row.map(|row| row.words(locale)));
    let usage = marks.and_then(|marks| marks.usage);
    let mut causes = words.iter().flat_map(|words| &words.causes);
    let cells =
        [
            Some(author.file.clone()),
            Some(author.name.clone()),
            Some(author.language.name().to_owned()),
            row.map(|row| row.code().to_owned()),
            marks.map(|marks| marks.cases.passed.to_string()),
            marks.map(|marks| marks.cases.total.to_string()),
            usage.map(|(time, _)| time.to_string()),
            usage.map(|(_, memory)| memory.to_string()),
            causes.find(|cause| cause.kind == CauseKind::Mistake).map(|mistake| mistake.id.clone()),
            Some(words.map_or_else(
                || message!(locale, "grade-unfinished"),
                |words| words.finding.clone(),
            )),
        ];
    cells.iter().map(|cell| as_text(cell.as_deref().unwrap_or_default())).collect()
}

fn as_text(cell: &str) -> String {
    let cell = printable(cell);
    if cell.trim_start().starts_with(FORMULA_STARTS) { format!("'{cell}") } else { cell }
}
