//! Every way to read the program's variables as cells, grids and numbers.

use std::collections::{BTreeMap, BTreeSet};

use gridtick_problems::frame::{BoardInfo, Numbering, Window};
use gridtick_rules::Cell;

use super::code::Code;
use super::format::{History, Value, identifier, shown_name};
use super::game::{Game, Held};
use super::shape::{Entry, Shape, Stride};

/// A variable with more changes than this in one run belongs to an inner loop.
const MOST_CHANGES: usize = 1500;
const MOST_MARKS: usize = 6;

/// One way to read variables, and what it gives in each game.
pub(super) struct Reading<'a> {
    /// Those that hold the values, and then any that say which items are in use.
    pub(super) variables: Vec<&'a str>,
    pub(super) decoding: Decoding,
    /// `None` from a step on which the variables have another shape.
    pub(super) histories: Vec<History<Option<Held>>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Decoding {
    Number,
    Board(Shape, Selection, Convention),
}

/// What is made of the entries of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Selection {
    All,
    /// The cells with this mark.
    Only(i64),
    /// The cells with neither of these marks.
    Except(i64, i64),
    /// The items from one index to another, each a variable's value and so much more.
    Between(i64, i64),
    /// The mark of each cell, as a number or as a character.
    Numbers {
        are_characters: bool,
    },
}

/// How two numbers name a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Convention {
    is_col_first: bool,
    origin: Origin,
}

#[derive(Clone, Copy, Debug)]
enum Origin {
    /// The top left cell has this number.
    TopLeft(i64),
    /// The bottom left cell has this number.
    BottomLeft(i64),
    /// The centre is 0, and the rows count in this direction: 1 is down.
    Centre(i64),
}

impl Convention {
    fn all(board: &BoardInfo, shape: Shape) -> Vec<Self> {
        let mut origins = vec![Origin::TopLeft(0), Origin::TopLeft(1)];
        if matches!(board.numbering, Numbering::Centred { .. }) {
            origins.extend([
                Origin::Centre(-1),
                Origin::Centre(1),
                Origin::BottomLeft(0),
                Origin::BottomLeft(1),
            ]);
        }
        let both = |origin| [false, true].map(|is_col_first| Self { is_col_first, origin });
        let fits = |convention: &Self| match shape.stride() {
            Some(Stride::Width(_)) => !convention.is_col_first,
            Some(Stride::Height(_)) => convention.is_col_first,
            _ => true,
        };
        origins.into_iter().flat_map(both).filter(fits).collect()
    }

    fn cell(self, pair: [i64; 2], board: &BoardInfo) -> Cell {
        // Memory that is not initialised holds any number.
        let [a, b] = pair.map(|number| number.clamp(-1 << 40, 1 << 40));
        let (row, col) = if self.is_col_first { (b, a) } else { (a, b) };
        let last = board.rows as i64 - 1;
        match self.origin {
            Origin::TopLeft(first) => Cell::new(row - first, col - first),
            Origin::BottomLeft(first) => Cell::new(last - (row - first), col - first),
            Origin::Centre(down) => Cell::new(last / 2 + down * row, last / 2 + col),
        }
    }
}

/// A value's entries from some step on, and the two indexes of [`Selection::Between`].
type Snapshot = (usize, Option<(Vec<Entry>, [i64; 2])>);

impl<'a> Reading<'a> {
    pub(super) fn new(games: &[Game], variables: Vec<&'a str>, decoding: Decoding) -> Self {
        let history = |game: &Game| match decoding {
            Decoding::Board(shape, ..) => {
                decode(game, &snapshots(game, &variables, shape), decoding)
            }
            Decoding::Number => History(
                game.trace
                    .changes(variables[0])
                    .iter()
                    .map(|(step, value)| (*step, value.number().map(Held::Number)))
                    .collect(),
            ),
        };
        Self { histories: games.iter().map(history).collect(), variables, decoding }
    }

    /// Its variables, with a row before its column, or x before y.
    pub(super) fn ordered(&self) -> Vec<&'a str> {
        let mut variables = self.variables.clone();
        if let Decoding::Board(Shape::TwoNumbers | Shape::TwoLists, _, convention) = self.decoding {
            let is_x_first = !matches!(convention.origin, Origin::TopLeft(_));
            variables[..2].rotate_left(usize::from(convention.is_col_first != is_x_first));
        }
        variables
    }

    /// The variables that hold the values, as the person would write them.
    pub(super) fn name(&self) -> String {
        let count = if self.variables.len() > 2 { self.variables.len() - 2 } else { 2 };
        Vec::from_iter(self.ordered().into_iter().take(count).map(shown_name)).join(", ")
    }

    pub(super) fn shape(&self) -> Option<Shape> {
        if let Decoding::Board(shape, ..) = self.decoding { Some(shape) } else { None }
    }
}

/// The readings that are `wanted`.
pub(super) fn all<'a>(
    games: &'a [Game],
    code: &Code,
    wanted: &dyn Fn(&Reading) -> bool,
) -> Vec<Reading<'a>> {
    let names = BTreeSet::from_iter(games.iter().flat_map(|game| game.trace.variables.keys()));
    let numbers = names.iter().map(|name| Reading::new(games, vec![name], Decoding::Number));
    let mut readings = Vec::from_iter(numbers.filter(wanted));
    for (variables, shape) in shapes(games, code) {
        let snapshots = Vec::from_iter(games.iter().map(|game| snapshots(game, &variables, shape)));
        if snapshots.iter().all(|of_game| of_game.len() <= variables.len()) {
            continue;
        }
        for selection in selections(shape, variables.len(), &snapshots) {
            for convention in Convention::all(&games[0].board, shape) {
                let decoding = Decoding::Board(shape, selection, convention);
                let histories = games
                    .iter()
                    .zip(&snapshots)
                    .map(|(game, of_game)| decode(game, of_game, decoding));
                let reading = Reading {
                    variables: variables.clone(),
                    decoding,
                    histories: histories.collect(),
                };
                readings.extend(Some(reading).filter(wanted));
            }
        }
    }
    readings
}

fn decode(game: &Game, snapshots: &[Snapshot], decoding: Decoding) -> History<Option<Held>> {
    let Decoding::Board(shape, selection, convention) = decoding else { return History::default() };
    let board = &game.board;
    let held = |(entries, [from, to]): &(Vec<Entry>, [i64; 2])| {
        let tagged = entries.iter().map(|entry| (convention.cell(entry.pair, board), entry.tag));
        // A grid's border is often marked as its cells are.
        let mut tagged = tagged.filter(|(cell, _)| !shape.has_marks() || board.contains(*cell));
        let is_chosen = |tag: i64| match selection {
            Selection::Only(mark) => tag == mark,
            Selection::Except(first, second) => tag != first && tag != second,
            Selection::Between(before, after) => {
                (from.saturating_add(before)..to.saturating_add(after)).contains(&tag)
            }
            Selection::All | Selection::Numbers { .. } => true,
        };
        let Selection::Numbers { are_characters } = selection else {
            return match shape.is_one_cell() {
                true => tagged.next().map(|(cell, _)| Held::Cell(cell)),
                false => Some(Held::Cells(
                    tagged.filter(|&(_, tag)| is_chosen(tag)).map(|(cell, _)| cell).collect(),
                )),
            };
        };
        let (window, mut grid) =
            (Window::whole(board), vec![None; (board.rows * board.cols) as usize]);
        for (cell, tag) in tagged {
            grid[window.index(cell)?] = Some(match u8::try_from(tag) {
                Ok(b'.') if are_characters => 0,
                Ok(digit @ b'0'..=b'9') if are_characters => (digit - b'0').into(),
                _ => tag,
            });
        }
        grid.into_iter().collect::<Option<_>>().map(Held::Grid)
    };
    let mut history = History::default();
    snapshots
        .iter()
        .for_each(|(step, snapshot)| history.push(*step, snapshot.as_ref().and_then(held)));
    history
}

/// Each variable with each shape that it has, pairs of variables, and lists with their indexes.
fn shapes<'a>(games: &'a [Game], code: &Code) -> Vec<(Vec<&'a str>, Shape)> {
    let literals: BTreeSet<_> = code.literals().filter(|number| *number >= 100).collect();
    let fixed = literals.into_iter().take(4).chain([1 << 16, 1 << 32]).map(Stride::Fixed);
    let sides = (0..3).flat_map(|more| [Stride::Width(more), Stride::Height(more)]);
    // No program packs a cell whose numbers may be negative.
    let is_centred = matches!(games[0].board.numbering, Numbering::Centred { .. });
    let strides: Vec<_> = sides.chain(fixed).filter(|_| !is_centred).collect();

    let mut examples: BTreeMap<&str, Vec<&Value>> = BTreeMap::new();
    // A constructor sees every cell that is made, for whatever purpose.
    let variables = games.iter().flat_map(|game| &game.trace.variables);
    for (name, history) in variables.filter(|(name, _)| !name.starts_with("<init>:")) {
        examples
            .entry(name)
            .or_default()
            .extend(history.0.iter().rev().take(3).map(|(_, value)| value));
    }
    let mut found = Vec::new();
    for (&name, values) in &examples {
        let mut shapes = Vec::new();
        for shape in values.iter().flat_map(|value| Shape::all_for(value, &strides)) {
            shapes.extend((!shapes.contains(&shape)).then_some(shape));
        }
        found.extend(shapes.into_iter().map(|shape| (vec![name], shape)));
        for (&other, other_values) in examples.range(..name) {
            let [a, b] = [other, name].map(identifier);
            let is_on_a_line =
                || code.numbers().any(|line| code.mentions(line, a) && code.mentions(line, b));
            let shape = match (values[0], other_values[0]) {
                // A row and its column are declared in one place.
                _ if other.strip_suffix(a) != name.strip_suffix(b) => continue,
                (Value::Number(_), Value::Number(_)) if code.pairs(a, b) => Shape::TwoNumbers,
                (Value::List(_), Value::List(_)) if is_on_a_line() => Shape::TwoLists,
                _ => continue,
            };
            found.push((vec![other, name], shape));
        }
    }
    let lists =
        found.iter().filter(|(_, shape)| matches!(shape, Shape::Items(_) | Shape::TwoLists));
    let mut ranges = Vec::new();
    for (variables, shape) in lists {
        let is_index = |name: &&&str| {
            examples[**name][0].number().is_some()
                && code.indexes(identifier(variables[0]), identifier(name))
        };
        let indexes = Vec::from_iter(examples.keys().filter(is_index).take(4));
        let pairs = indexes.iter().flat_map(|&&from| indexes.iter().map(move |&&to| [from, to]));
        ranges.extend(pairs.map(|pair| ([&variables[..], &pair].concat(), *shape)));
    }
    [found, ranges].concat()
}

fn snapshots(game: &Game, variables: &[&str], shape: Shape) -> Vec<Snapshot> {
    let changes = variables.iter().flat_map(|name| game.trace.changes(name));
    let steps: BTreeSet<_> = changes.map(|(step, _)| *step).collect();
    let read = |step: usize| {
        let values: Vec<_> = variables
            .iter()
            .map(|name| game.trace.value_before(name, step + 1))
            .collect::<Option<_>>()?;
        let (values, indexes) = match &values[..] {
            [values @ .., from, to] if !values.is_empty() => {
                // One variable alone is a length.
                (values, [if std::ptr::eq(*from, *to) { 0 } else { from.number()? }, to.number()?])
            }
            values => (values, [0; 2]),
        };
        Some((shape.entries(values, &game.board)?, indexes))
    };
    (0..)
        .zip(steps)
        .take(MOST_CHANGES + 1)
        .map(|(count, step)| (step, read(step).filter(|_| count < MOST_CHANGES)))
        .collect()
}

fn selections(shape: Shape, variables: usize, snapshots: &[Vec<Snapshot>]) -> Vec<Selection> {
    if variables > 2 {
        return [(0, 0), (0, 1), (1, 1)]
            .map(|(before, after)| Selection::Between(before, after))
            .into();
    } else if !shape.has_marks() {
        return vec![Selection::All];
    }
    let mut counts: BTreeMap<i64, usize> = BTreeMap::new();
    for (entries, _) in snapshots.iter().flatten().filter_map(|(_, snapshot)| snapshot.as_ref()) {
        entries.iter().for_each(|entry| *counts.entry(entry.tag).or_default() += 1);
    }
    let mut common: Vec<_> = counts.keys().copied().collect();
    common.sort_by_key(|mark| std::cmp::Reverse(counts[mark]));
    common.truncate(MOST_MARKS);
    let only = common.iter().map(|&mark| Selection::Only(mark));
    let pairs = common
        .iter()
        .take(2)
        .flat_map(|&first| common.iter().map(move |&second| Selection::Except(first, second)));
    let numbers = [false, true].map(|are_characters| Selection::Numbers { are_characters });
    only.chain(pairs.filter(|_| common.len() > 2))
        .chain(numbers.into_iter().filter(|_| shape == Shape::Grid))
        .collect()
}
