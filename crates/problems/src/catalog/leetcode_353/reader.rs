//! Reads the array of calls and the array of their arguments.

use std::array;

use gridtick_messages::{ErrorText, error_args};
use gridtick_rules::{Board, Cell, Direction};

use super::Game;
use super::punctuation::{between_arrays, has_more, quoted, require, take};
use crate::input::{
    Bounds, CharKind, Gap, InputError, Outline, Position, Scanner, TokenKind, limits,
};

pub(super) const SIDE: Bounds = Bounds { judge: 1..=10_000, engine: 1..=limits::SIDE };
pub(super) const FOODS: Bounds = Bounds { judge: 1..=50, engine: 0..=limits::ITEMS };
pub(super) const MOVES: Bounds = Bounds { judge: 0..=10_000, engine: 0..=limits::MOVES };
const COORDINATE: Bounds = Bounds { judge: 0..=limits::SECONDS, engine: 0..=limits::SECONDS };

/// Eight calls, to compare many bytes at a time.
const CLEAN_CALLS: &[u8; 56] = br#","move","move","move","move","move","move","move","move""#;
/// Eight moves, with `?` for each letter.
const CLEAN_MOVES: &[u8; 48] = br#",["?"],["?"],["?"],["?"],["?"],["?"],["?"],["?"]"#;
const CLEAN_MOVE_LEN: usize = r#",["R"]"#.len();

pub(super) const OUTLINE: Outline =
    Outline { header: &[(Gap::Line, &[TokenKind::Array])], body: &[] };

pub(super) fn read(scan: &mut Scanner<'_>) -> Result<Game, InputError> {
    require(scan, b'[', ErrorText("input-opens-calls"))?;
    let is_nested = take(scan, b'[');
    scan.gap(Gap::None);
    // `[[` opens either the arguments alone, or one array around both.
    let is_wrapped =
        is_nested && matches!(scan.buffer.peek(), CharKind::Quote | CharKind::Ascii(b'\\'));
    let calls = if is_nested && !is_wrapped {
        scan.violation(Position::START, ErrorText("input-no-calls"));
        None
    } else {
        let calls = read_calls(scan)?;
        between_arrays(scan);
        require(scan, b'[', ErrorText("input-opens-arguments"))?;
        require(scan, b'[', ErrorText("input-opens-constructor"))?;
        Some(calls)
    };
    let board = read_board(scan)?;
    let (food, food_positions) = read_food(scan, board)?;
    if has_more(scan, ErrorText("input-constructor"))? {
        let help = ErrorText("input-constructor-help");
        return Err(scan.expected(ErrorText("input-after-food")).with_help(help));
    }
    let (moves, move_positions) = read_moves(scan, calls)?;
    if is_wrapped {
        scan.violation(Position::START, ErrorText("input-wrapped"));
        require(scan, b']', ErrorText("input-closes-outer"))?;
    }
    let game = Game::new(board, food, moves);
    for &index in &game.covered_food {
        let breach = error_args!("input-food-on-snake", number = index + 1);
        scan.warn(food_positions.get(index), breach, ErrorText("input-food-waits"));
    }
    if let Some((fatal, _)) = game.death.filter(|&(index, _)| index + 1 < game.moves().len()) {
        let breach = error_args!("input-moves-go-on", number = fatal + 1);
        scan.warn(move_positions.get(fatal + 1), breach, ErrorText("input-each-minus-one"));
    }
    Ok(game)
}

/// Where the first elements of a list are, for warnings that are found only by playing.
struct Positions {
    list: Position,
    first: Vec<Position>,
}

impl Positions {
    /// More than the judge allows of anything.
    const KEPT: usize = 16_384;

    fn new(list: Position) -> Self {
        Self { list, first: Vec::new() }
    }

    fn extend(&mut self, positions: impl IntoIterator<Item = Position>) {
        self.first.extend(positions.into_iter().take(Self::KEPT - self.first.len()));
    }

    fn get(&self, index: usize) -> Position {
        self.first.get(index).copied().unwrap_or(self.list)
    }
}

/// Returns the number of calls to `move`.
fn read_calls(scan: &mut Scanner<'_>) -> Result<u64, InputError> {
    quoted(scan, |scan| read_name(scan, &["SnakeGame"]))?;
    let mut moves = 0;
    loop {
        let room = limits::MOVES - moves;
        let eights = scan.buffer.ahead().as_chunks().0.iter().take(room as usize / 8);
        let clean = eights.take_while(|calls| fits_pattern(calls, CLEAN_CALLS)).count();
        scan.buffer.pass(clean * CLEAN_CALLS.len());
        moves += 8 * clean as u64;
        if !has_more(scan, ErrorText("input-calls"))? {
            return Ok(moves);
        }
        moves += 1;
        refuse_excess(scan, moves, ErrorText("input-move-count"), &MOVES)?;
        quoted(scan, |scan| read_name(scan, &["move", "make_a_move"]))?;
    }
}

/// Reads one of `names`, of which the first is the judge's.
fn read_name(scan: &mut Scanner<'_>, names: &[&str]) -> Result<(), InputError> {
    let ahead = scan.buffer.ahead();
    let len = CharKind::prefix_until(&ahead[..ahead.len().min(64)], CharKind::ends_a_token);
    let word: Vec<u8> = ahead[..len].iter().copied().filter(u8::is_ascii).collect();
    let visible =
        CharKind::all(&ahead[..len]).filter(|&(_, kind)| kind != CharKind::Invisible).count();
    let known = visible == word.len()
        && names.iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes()));
    if ahead[..len] != *names[0].as_bytes() && (!known || scan.is_strict()) {
        let error = scan.expected(format_args!("`{}`", names[0]));
        scan.fault(error.with_help(ErrorText("input-calls-help")))?;
    }
    scan.buffer.skip(len);
    Ok(())
}

fn read_board(scan: &mut Scanner<'_>) -> Result<Board, InputError> {
    let brackets = scan.buffer.ahead().iter().find(|byte| b"[]".contains(byte));
    if brackets == Some(&b']') {
        let error = scan.error_here(ErrorText("input-no-board"));
        return Err(error.with_help(ErrorText("input-food-alone")));
    }
    let width = scan.bounded(Gap::None, ErrorText("input-width"), &SIDE)?;
    require(scan, b',', ErrorText("input-before-height"))?;
    let height = scan.bounded(Gap::None, ErrorText("input-height"), &SIDE)?;
    require(scan, b',', ErrorText("input-before-food"))?;
    Board::new(width, height).map_err(|error| scan.error(error))
}

fn read_food(scan: &mut Scanner<'_>, board: Board) -> Result<(Vec<Cell>, Positions), InputError> {
    require(scan, b'[', ErrorText("input-opens-foods"))?;
    let (mut food, mut positions) = (Vec::new(), Positions::new(scan.token_position()));
    let mut more = !take(scan, b']');
    while more {
        let number = food.len() + 1;
        require(scan, b'[', error_args!("input-opens-food", number = number))?;
        refuse_excess(scan, number as u64, ErrorText("input-food-count"), &FOODS)?;
        let position = scan.token_position();
        let row =
            scan.bounded(Gap::None, error_args!("input-food-row", number = number), &COORDINATE)?;
        require(scan, b',', error_args!("input-before-column", number = number))?;
        let col = scan.bounded(
            Gap::None,
            error_args!("input-food-column", number = number),
            &COORDINATE,
        )?;
        if has_more(scan, error_args!("input-food", number = number))? {
            return Err(scan.expected(ErrorText("input-after-column")));
        }
        let cell = Cell::new(row as i64, col as i64);
        if !board.contains(cell) {
            let breach = error_args!("input-food-outside", number = number, row = row, col = col);
            scan.warn(position, breach, ErrorText("input-never-eaten"));
        }
        scan.push(&mut food, cell)?;
        positions.extend([position]);
        more = has_more(scan, ErrorText("input-foods"))?;
    }
    check_count(scan, food.len(), "foods", &positions, &FOODS);
    Ok((food, positions))
}

fn read_moves(
    scan: &mut Scanner<'_>,
    calls: Option<u64>,
) -> Result<(Vec<Direction>, Positions), InputError> {
    let (mut moves, mut positions) = (Vec::new(), Positions::new(scan.buffer.position()));
    loop {
        let room = calls.unwrap_or(limits::MOVES).saturating_sub(moves.len() as u64);
        read_clean_moves(scan, room as usize, &mut moves, &mut positions)?;
        if !has_more(scan, ErrorText("input-arguments"))? {
            break;
        }
        let number = moves.len() as u64 + 1;
        require(scan, b'[', error_args!("input-opens-move", number = number))?;
        refuse_excess(scan, number, ErrorText("input-move-count"), &MOVES)?;
        if calls == Some(number - 1) {
            let error = scan.expected(error_args!("input-arguments-end", count = number - 1));
            scan.fault(error.with_help(ErrorText("input-many-arguments")))?;
        }
        positions.extend([scan.token_position()]);
        let direction = quoted(scan, |scan| read_direction(scan, number))?;
        scan.push(&mut moves, direction)?;
        if has_more(scan, error_args!("input-move", number = number))? {
            return Err(scan.expected("`]`").with_help(ErrorText("input-move-help")));
        }
    }
    if let Some(calls) = calls.filter(|&calls| calls > moves.len() as u64) {
        let error =
            scan.expected(error_args!("input-move-of", number = moves.len() + 1, calls = calls));
        scan.fault(error.with_help(ErrorText("input-few-arguments")))?;
    }
    check_count(scan, moves.len(), "moves", &positions, &MOVES);
    Ok((moves, positions))
}

/// The fast path: takes the moves in the buffer that are written as the judge writes them.
fn read_clean_moves(
    scan: &mut Scanner<'_>,
    room: usize,
    moves: &mut Vec<Direction>,
    positions: &mut Positions,
) -> Result<(), InputError> {
    let (before, Position { line, column }) = (moves.len(), scan.buffer.position());
    let groups = (scan.buffer.ahead().len() / CLEAN_MOVE_LEN).min(room) / 8;
    moves.try_reserve(8 * groups).map_err(|_| scan.out_of_memory())?;
    let groups = scan.buffer.ahead().as_chunks().0[..groups].iter();
    groups.map_while(eight_clean_moves).for_each(|eight| moves.extend(eight));
    let len = (moves.len() - before) * CLEAN_MOVE_LEN;
    positions.extend(
        (1..len as u64).step_by(CLEAN_MOVE_LEN).map(|at| Position { line, column: column + at }),
    );
    scan.buffer.pass(len);
    Ok(())
}

/// A `?` in `pattern` fits any byte. Without a branch, the compiler uses vector instructions.
#[inline(always)]
fn fits_pattern<const N: usize>(text: &[u8; N], pattern: &[u8; N]) -> bool {
    let difference = |(&byte, &wanted)| if wanted == b'?' { 0 } else { byte ^ wanted };
    text.iter().zip(pattern).map(difference).fold(0, |all, bits: u8| all | bits) == 0
}

#[inline]
fn eight_clean_moves(text: &[u8; 8 * CLEAN_MOVE_LEN]) -> Option<[Direction; 8]> {
    const BY_LETTER: [(Direction, bool); 256] = {
        let (mut table, mut index) = ([(Direction::Up, false); 256], 0);
        while index < Direction::ALL.len() {
            table[Direction::ALL[index].letter() as usize] = (Direction::ALL[index], true);
            index += 1;
        }
        table
    };
    let mut is_clean = fits_pattern(text, CLEAN_MOVES);
    let moves = array::from_fn(|index| {
        let (direction, is_known) = BY_LETTER[text[index * CLEAN_MOVE_LEN + 3] as usize];
        is_clean &= is_known;
        direction
    });
    is_clean.then_some(moves)
}

fn read_direction(scan: &mut Scanner<'_>, number: u64) -> Result<Direction, InputError> {
    let letter = scan.letter();
    let known =
        Direction::ALL.into_iter().find(|direction| Some(direction.letter() as u8) == letter);
    known.ok_or(()).or_else(|()| {
        let error = scan.expected(error_args!("input-direction", number = number));
        scan.fault(error).map(|()| Direction::Right)
    })
}

/// Refuses the element that takes a list past the engine's limit.
fn refuse_excess(
    scan: &mut Scanner<'_>,
    count: u64,
    what: ErrorText,
    bounds: &Bounds,
) -> Result<(), InputError> {
    match bounds.engine.end() {
        limit if count > *limit => {
            Err(scan.error(error_args!("input-exceeds", what = what, limit = limit)))
        }
        _ => Ok(()),
    }
}

fn check_count(
    scan: &mut Scanner<'_>,
    count: usize,
    noun: &str,
    positions: &Positions,
    bounds: &Bounds,
) {
    let (least, most) = (bounds.judge.start(), bounds.judge.end());
    if !bounds.judge.contains(&(count as u64)) {
        let message = error_args!(
            "input-count-past-judge",
            noun = noun,
            count = count,
            least = least,
            most = most
        );
        scan.violation(positions.get(*most as usize), message);
    }
}
