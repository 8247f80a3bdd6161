//! The class for a spreadsheet.

use std::io::{self, Write};

use csv::{QuoteStyle, Terminator, WriterBuilder};
use gridtick_problems::input::printable;

use super::row::{CauseKind, Words};
use super::{Class, Row};

const HEADER: &str = "file,name,language,verdict,passed,total,time_ms,memory_mb,mistake,finding";

/// Without it Excel reads the file in the system's old encoding, which ruins Hangul.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

impl Class<'_> {
    /// Writes a header and a line for each solution.
    pub fn csv(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{BYTE_ORDER_MARK}{HEADER}\r\n")?;
        // All text is quoted, since some spreadsheets also split at a semicolon.
        let mut writer = (WriterBuilder::new().terminator(Terminator::CRLF))
            .quote_style(QuoteStyle::NonNumeric)
            .from_writer(out);
        for row in self.rows {
            writer.write_record(
                record(row, row.words(self.locale)).iter().map(|cell| as_text(cell)),
            )?;
        }
        writer.flush()
    }
}

fn record(row: &Row, words: &Words) -> [String; 10] {
    let marks = row.marks.as_ref();
    let usage = marks.and_then(|marks| marks.usage);
    let mistake = words.causes.iter().find(|cause| cause.kind == CauseKind::Mistake);
    [
        Some(row.author.file.clone()),
        Some(row.author.name.clone()),
        Some(row.author.language.name().to_owned()),
        Some(row.code().to_owned()),
        marks.map(|marks| marks.cases.passed.to_string()),
        marks.map(|marks| marks.cases.total.to_string()),
        usage.map(|(time, _)| time.to_string()),
        usage.map(|(_, memory)| memory.to_string()),
        mistake.map(|mistake| mistake.id.clone()),
        Some(words.finding.clone()),
    ]
    .map(Option::unwrap_or_default)
}

fn as_text(cell: &str) -> String {
    let cell = printable(cell);
    if cell.trim_start().starts_with(FORMULA_STARTS) { format!("'{cell}") } else { cell }
}
