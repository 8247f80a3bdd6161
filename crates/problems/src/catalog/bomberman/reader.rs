//! Reads `r c n` and r rows of c cells.

use gridtick_messages::{ErrorText, error_args, error_text};
use gridtick_rules::bomberman::{Grid, GridBuilder};

use super::Game;
use crate::input::{
    Bounds, CharKind, Gap, InputError, Outline, Scanner, TokenKind, limits, starts_with_data,
};

pub(super) const SIDE: Bounds = Bounds { judge: 1..=200, engine: 1..=Grid::MAX_CELLS };

pub(super) const OUTLINE: Outline = Outline {
    header: &[
        (Gap::Line, &[TokenKind::Number]),
        (Gap::Space, &[TokenKind::Number]),
        (Gap::Space, &[TokenKind::Number, TokenKind::Zero]),
    ],
    body: &[(Gap::Line, &[TokenKind::Cells, TokenKind::Zero])],
};

pub(super) fn read(scan: &mut Scanner<'_>, max_seconds: u64) -> Result<Game, InputError> {
    let rows = scan.bounded(Gap::None, ErrorText("input-row-count"), &SIDE)?;
    let cols = scan.bounded(Gap::Space, ErrorText("input-column-count"), &SIDE)?;
    let grid = GridBuilder::new(rows, cols).map_err(|_| {
        let limit = Grid::MAX_CELLS;
        scan.error(error_args!("input-many-cells", rows = rows, cols = cols, limit = limit))
    })?;
    let seconds = scan.bounded(
        Gap::Space,
        ErrorText("input-seconds"),
        &Bounds { judge: 1..=max_seconds, engine: 0..=limits::SECONDS },
    )?;
    let grid = Rows { scan, grid, rows, cols }.read()?;
    Ok(Game { grid, seconds })
}

struct Rows<'s, 'a> {
    scan: &'s mut Scanner<'a>,
    grid: GridBuilder,
    rows: u64,
    cols: u64,
}

impl Rows<'_, '_> {
    fn read(mut self) -> Result<Grid, InputError> {
        let mut row = 0;
        while row < self.rows {
            self.scan.gap(Gap::Line);
            row += self.clean_rows(self.rows - row - 1)?;
            self.any_row(row)?;
            row += 1;
        }
        self.scan.last_list = Some(("row", self.rows));
        self.grid.finish().map_err(|error| self.scan.error(error))
    }

    /// The fast path: takes the clean rows that are in the buffer, but no more than `most`.
    fn clean_rows(&mut self, most: u64) -> Result<u64, InputError> {
        if self.scan.is_strict() {
            return Ok(0);
        }
        let ahead = self.scan.buffer.ahead();
        let crlf = ahead.get(self.cols as usize) == Some(&b'\r');
        let stride = self.cols + 1 + u64::from(crlf);
        let text = &ahead[..(most * stride).min(ahead.len() as u64) as usize];
        let taken = if crlf {
            self.grid.push_rows(text, b"\r\n")
        } else {
            self.grid.push_rows(text, b"\n")
        };
        let taken = taken.map_err(|_| self.scan.out_of_memory())?;
        if taken > 0 {
            self.scan.buffer.pass_lines(taken, (taken * stride) as usize);
            self.scan.gap(Gap::Line);
        }
        Ok(taken)
    }

    fn any_row(&mut self, row: u64) -> Result<(), InputError> {
        let ahead = self.scan.buffer.ahead();
        let plainly_cells = matches!(ahead, [b'.', ..] | [b'O', b'.' | b'O' | b'\r' | b'\n', ..]);
        let len = CharKind::prefix_until(&ahead[..ahead.len().min(256)], |g| {
            plainly_cells || g.is_blank()
        });
        let fits = len as u64 == self.cols && !ahead.starts_with(b"Output");
        if !plainly_cells && !fits && !starts_with_data(ahead) {
            let help = error_text!("input-few-rows", rows = self.rows, row = row);
            return Err(self
                .scan
                .expected(error_args!("input-row-of", number = row + 1, rows = self.rows))
                .with_help(help));
        }
        let mut cells = self.read_cells(0)?;
        if cells == 1 {
            while cells < self.cols && self.spaced_cell_follows() {
                self.scan.gap(Gap::None);
                cells = self.read_cells(cells)?;
            }
        }
        let (cols, number) = (self.cols, row + 1);
        if cells < cols {
            let message =
                error_text!("input-short-row", number = number, cols = cols, cells = cells);
            let error = self.scan.error_at_character(message);
            let help = ErrorText("input-short-row-help");
            return self.pad(cells, error.with_help(help));
        }
        if !self.scan.buffer.peek().ends_a_token() {
            let message = error_text!("input-long-row", number = number, cols = cols);
            let error = self.scan.error_at_character(message);
            self.scan.fault(error.with_help(ErrorText("input-long-row-help")))?;
            self.scan.skip_token();
        }
        Ok(())
    }

    /// Takes cells up to a blank or the row's end. Counts on from `cells`, and returns the total.
    fn read_cells(&mut self, mut cells: u64) -> Result<u64, InputError> {
        while cells < self.cols {
            let taken = self.grid.push_cells(self.scan.buffer.ahead());
            let mut taken = taken.map_err(|_| self.scan.out_of_memory())?;
            self.scan.buffer.pass(taken);
            if taken == 0 {
                let Some(cell) = self.odd_cell()? else { break };
                taken = self.grid.push_cells(&[cell]).map_err(|_| self.scan.out_of_memory())?;
            }
            cells += taken as u64;
            self.scan.skip_invisible();
        }
        Ok(cells)
    }

    /// Reads a character other than `.` and `O`, unless it ends the run.
    fn odd_cell(&mut self) -> Result<Option<u8>, InputError> {
        let position = self.scan.buffer.position();
        match self.scan.buffer.peek() {
            CharKind::Ascii(b'o') => self.scan.violation(position, ErrorText("input-lower-case")),
            CharKind::Ascii(b'0') => {
                self.scan.warn(
                    position,
                    ErrorText("input-zero-for-o"),
                    ErrorText("input-read-as-bomb"),
                );
            }
            CharKind::End | CharKind::LineEnd | CharKind::Space | CharKind::Ascii(b'`') => {
                return Ok(None);
            }
            _ => {
                let help = if self.scan.buffer.ahead().starts_with("…".as_bytes()) {
                    ErrorText("input-ellipsis")
                } else {
                    ErrorText("input-cell-help")
                };
                let error = self.scan.expected_character(ErrorText("input-cell"));
                self.scan.fault(error.with_help(help))?;
            }
        }
        self.scan.buffer.bump();
        Ok(Some(b'O'))
    }

    /// Whether a lone character follows on this line, as in a row that is written `. O .`.
    fn spaced_cell_follows(&mut self) -> bool {
        let ahead = self.scan.buffer.ahead();
        let rest = &ahead[CharKind::prefix_until(ahead, |kind| kind != CharKind::Space)..];
        CharKind::prefix_until(rest, |kind| kind.ends_a_token() || kind.is_blank()) == 1
    }

    /// Fills up a row of too few `cells`, so that a strict reading can go on. It stops at a row
    /// that is empty or far too short, because a huge stated size would cost memory and time.
    fn pad(&mut self, cells: u64, error: InputError) -> Result<(), InputError> {
        const FILLER: &[u8] = &[b'.'; 1024];
        if cells == 0 || self.cols - cells > FILLER.len() as u64 {
            return Err(error);
        }
        self.scan.fault(error)?;
        self.grid.push_cells(FILLER).map(drop).map_err(|_| self.scan.out_of_memory())
    }
}
