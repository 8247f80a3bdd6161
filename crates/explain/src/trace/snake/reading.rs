//! Every way to read the program's variables as cells, and the few that the head's path appears in.

use std::collections::{BTreeMap, BTreeSet};

use gridtick_problems::frame::{BoardInfo, Numbering};
use gridtick_rules::Cell;

use super::game::Game;
use super::shape::{Entry, Shape, Stride};
use crate::trace::code::Code;
use crate::trace::format::{History, Value, identifier};

/// A variable with more changes than this in one run belongs to an inner loop.
const MOST_CHANGES: usize = 1500;
const MOST_MARKS: usize = 8;

/// How two numbers name a cell.
#[derive(Clone, Copy, Debug)]
struct Convention {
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
    fn all(board: &BoardInfo) -> Vec<Self> {
        let mut origins = vec![Origin::TopLeft(0), Origin::TopLeft(1)];
        if matches!(board.numbering, Numbering::Centred { .. }) {
            origins.extend([0, 1].map(Origin::BottomLeft));
            origins.extend([-1, 1].map(Origin::Centre));
        }
        let both = |origin| [false, true].map(|is_col_first| Self { is_col_first, origin });
        origins.into_iter().flat_map(both).collect()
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

/// Which entries belong to the snake.
#[derive(Clone, Copy, Debug)]
enum Marks {
    Any,
    Only(i64),
    /// All but the empty mark and the apples' mark.
    Except(i64, i64),
}

/// The entries that a counter says are still in use, in a list or a grid that is never cleared.
#[derive(Clone, Copy, Debug)]
pub(super) enum Bound<'a> {
    /// The tag is at least the counter plus a number.
    From(&'a str, i64),
    /// The tag is below the counter plus a number.
    Below(&'a str, i64),
    /// So many of the highest tags: the counter plus a number.
    Newest(&'a str, i64),
}

/// One way to read variables as cells, and what it gives.
#[derive(Clone)]
pub(super) struct Reading<'a> {
    pub(super) variables: Vec<&'a str>,
    pub(super) shape: Shape,
    pub(super) bounds: Vec<Bound<'a>>,
    /// For each game, the cells with their tags.
    pub(super) histories: Vec<History<Vec<(Cell, i64)>>>,
}

impl Reading<'_> {
    /// The cells just before `step`, sorted.
    pub(super) fn cells(&self, games: &[Game], game: usize, step: usize) -> Option<Vec<Cell>> {
        let mut entries = self.histories[game].before(step)?.clone();
        for &bound in &self.bounds {
            let (Bound::From(name, more) | Bound::Below(name, more) | Bound::Newest(name, more)) =
                bound;
            let limit = games[game].trace.value_before(name, step)?.number()?.saturating_add(more);
            match bound {
                Bound::From(..) => entries.retain(|(_, tag)| *tag >= limit),
                Bound::Below(..) => entries.retain(|(_, tag)| *tag < limit),
                Bound::Newest(..) => {
                    entries.sort_by_key(|(_, tag)| std::cmp::Reverse(*tag));
                    entries.truncate(usize::try_from(limit).ok()?);
                }
            }
        }
        let cells: BTreeSet<_> = entries.into_iter().map(|(cell, _)| cell).collect();
        Some(cells.into_iter().collect())
    }

    /// How many cells of the head's path appear in it, in order.
    fn path_length(&self, games: &[Game]) -> usize {
        let in_game = |(game, history): (&Game, &History<Vec<(Cell, i64)>>)| {
            let (mut round, mut previous) = (1, &[][..]);
            for (_, entries) in &history.0 {
                let head = game.head(round);
                let has_head =
                    |entries: &[(Cell, i64)]| entries.iter().any(|it| Some(it.0) == head);
                round += usize::from(has_head(entries) && !has_head(previous));
                previous = entries;
            }
            round - 1
        };
        games.iter().zip(&self.histories).map(in_game).sum()
    }
}

/// The readings in which at least `least` cells of the head's paths appear.
pub(super) fn candidates<'a>(games: &[Game<'a>], code: &Code, least: usize) -> Vec<Reading<'a>> {
    let mut readings = Vec::new();
    for (variables, shape) in shapes(games, code) {
        let changes = |game: &Game| {
            variables.iter().map(|it| game.trace.changes(it).len().saturating_sub(1)).sum::<usize>()
        };
        if games.iter().map(changes).sum::<usize>() < least {
            continue;
        }
        let entries: Vec<_> = games.iter().map(|game| entries(game, &variables, shape)).collect();
        for marks in if shape.has_marks() { marks(&entries) } else { vec![Marks::Any] } {
            for convention in Convention::all(&games[0].board) {
                let read = |(game, entries): (_, &Vec<_>)| {
                    history(game, entries, shape, marks, convention)
                };
                let histories = games.iter().zip(&entries).map(read).collect();
                let reading =
                    Reading { variables: variables.clone(), shape, bounds: Vec::new(), histories };
                readings.extend((reading.path_length(games) >= least).then_some(reading));
            }
        }
    }
    readings
}

fn history(
    game: &Game,
    entries: &[(usize, Vec<Entry>)],
    shape: Shape,
    marks: Marks,
    convention: Convention,
) -> History<Vec<(Cell, i64)>> {
    let mut history = History::default();
    for (step, entries) in entries {
        let is_chosen = |entry: &&Entry| match marks {
            Marks::Any => true,
            Marks::Only(mark) => entry.tag == mark,
            Marks::Except(empty, apple) => entry.tag != empty && entry.tag != apple,
        };
        let cells = entries.iter().filter(is_chosen);
        let cells = cells.map(|entry| (convention.cell(entry.pair, &game.board), entry.tag));
        // A grid's border is often marked as the snake is.
        history
            .push(*step, cells.filter(|it| !shape.has_marks() || game.is_on_board(it.0)).collect());
    }
    history
}

/// Each variable with each shape that it has, and pairs of variables.
fn shapes<'a>(games: &[Game<'a>], code: &Code) -> Vec<(Vec<&'a str>, Shape)> {
    let literals: BTreeSet<_> = code.literals().filter(|number| *number >= 100).collect();
    let fixed = literals.into_iter().take(4).chain([1 << 16, 1 << 32]).map(Stride::Fixed);
    let sides = (0..3).map(Stride::Width).chain([Stride::Height(0)]);
    // No program packs a cell whose numbers may be negative.
    let strides: Vec<_> = sides.chain(fixed).filter(|_| !games[0].is_trail()).collect();

    let mut changes: BTreeMap<&str, Vec<&Value>> = BTreeMap::new();
    for (name, history) in games.iter().flat_map(|game| &game.trace.variables) {
        let values = changes.entry(name).or_default();
        values.extend(history.0.iter().rev().take(3).map(|(_, value)| value));
    }
    let mut found = Vec::new();
    for (&name, values) in &changes {
        let mut shapes = Vec::new();
        for shape in values.iter().flat_map(|value| Shape::all_for(value, &strides)) {
            shapes.extend((!shapes.contains(&shape)).then_some(shape));
        }
        found.extend(shapes.into_iter().map(|shape| (vec![name], shape)));
        for (&other, other_values) in changes.range(..name) {
            let shape = match (values[0], other_values[0]) {
                (Value::Number(_), Value::Number(_)) => Shape::TwoNumbers,
                (Value::List(_), Value::List(_)) => Shape::TwoLists,
                _ => continue,
            };
            found.extend(belong_together([other, name], code).then(|| (vec![other, name], shape)));
        }
    }
    found
}

/// A row and its column are declared in one place, and some line uses both.
fn belong_together(variables: [&str; 2], code: &Code) -> bool {
    let [a, b] = variables.map(identifier);
    let is_same_scope = variables[0].strip_suffix(a) == variables[1].strip_suffix(b);
    is_same_scope && code.numbers().any(|line| code.mentions(line, a) && code.mentions(line, b))
}

fn entries(game: &Game, variables: &[&str], shape: Shape) -> Vec<(usize, Vec<Entry>)> {
    let changes = variables.iter().flat_map(|name| game.trace.changes(name));
    let steps: BTreeSet<_> = changes.map(|(step, _)| *step).collect();
    let read = |step: usize| {
        let values = variables.iter().map(|name| game.trace.value_before(name, step + 1));
        Some((step, shape.entries(&values.collect::<Option<Vec<_>>>()?, &game.board)?))
    };
    steps.into_iter().take(MOST_CHANGES).filter_map(read).collect()
}

/// The sets of marks that could be the snake's. The commonest mark is taken for the empty one.
fn marks(entries: &[Vec<(usize, Vec<Entry>)>]) -> Vec<Marks> {
    let mut counts: BTreeMap<i64, usize> = BTreeMap::new();
    for entry in entries.iter().flatten().flat_map(|(_, entries)| entries) {
        *counts.entry(entry.tag).or_default() += 1;
    }
    let mut common: Vec<_> = counts.keys().copied().collect();
    common.sort_by_key(|mark| std::cmp::Reverse(counts[mark]));
    common.truncate(MOST_MARKS);
    let only = common.iter().map(|&mark| Marks::Only(mark));
    let except = common.iter().map(|&mark| Marks::Except(common[0], mark));
    only.chain(except.filter(|_| common.len() > 2)).collect()
}
