//! The ways in which a value can hold cells.

use gridtick_problems::frame::BoardInfo;

use super::format::Value;
use super::game::MOST_SIDE;

/// How two numbers are found in one item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    /// These two of the numbers in a tuple, an object or a string.
    Fields(usize, usize),
    /// One number, `a * stride + b`.
    Packed(Stride),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stride {
    /// The board's width, and so many more.
    Width(i64),
    Height(i64),
    Fixed(i64),
}

/// How a variable, or two, hold cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// The value is one cell.
    One(Item),
    /// The last item of a list is one cell.
    Last(Item),
    /// Or the first.
    First(Item),
    /// Two numbers are one cell.
    TwoNumbers,
    /// The items of a list or a linked list, or the keys of a map.
    Items(Item),
    /// Two parallel lists.
    TwoLists,
    /// A list of rows with a mark for each cell.
    Grid,
    /// One list with a mark for each cell.
    FlatGrid(Stride),
    /// A map from cells to marks.
    MarkedKeys(Item),
}

/// Two numbers that may be a cell, with its mark in a grid or its index in a list.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) pair: [i64; 2],
    pub(super) tag: i64,
}

impl Stride {
    fn on(self, board: &BoardInfo) -> i64 {
        match self {
            Self::Width(more) => board.cols as i64 + more,
            Self::Height(more) => board.rows as i64 + more,
            Self::Fixed(stride) => stride,
        }
    }

    fn unpack(self, number: i64, board: &BoardInfo) -> [i64; 2] {
        [number.div_euclid(self.on(board)), number.rem_euclid(self.on(board))]
    }
}

impl Item {
    fn pair(self, value: &Value, board: &BoardInfo) -> Option<[i64; 2]> {
        match self {
            Self::Packed(stride) => Some(stride.unpack(value.number()?, board)),
            Self::Fields(a, b) => {
                let numbers = numbers(value);
                Some([*numbers.get(a)?, *numbers.get(b)?])
            }
        }
    }

    /// Those that can read `value`.
    fn all_for(value: &Value, strides: &[Stride]) -> Vec<Self> {
        match (value, numbers(value).len()) {
            (Value::Number(_), _) => strides.iter().map(|&stride| Self::Packed(stride)).collect(),
            (_, count @ 2..=6) => {
                (1..count).flat_map(|b| (0..b).map(move |a| Self::Fields(a, b))).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Shape {
    /// Those that can read `value` alone.
    pub(super) fn all_for(value: &Value, strides: &[Stride]) -> Vec<Self> {
        let (mut shapes, mut items) = (Vec::new(), items(value));
        if matches!(value, Value::Object(_)) || items.iter().all(|item| numbers(item).len() < 2) {
            shapes.extend(Item::all_for(value, strides).into_iter().map(Self::One));
        }
        if matches!(value, Value::Object(_)) && items.len() == 1 {
            // It links to nothing, so it is no list.
            items.clear();
        }
        for item in items.first().map_or(Vec::new(), |first| Item::all_for(first, strides)) {
            shapes.extend(match value {
                Value::Map(_) => vec![Self::Items(item), Self::MarkedKeys(item)],
                _ => vec![Self::Items(item), Self::Last(item), Self::First(item)],
            });
        }
        match (value, items.first()) {
            (Value::List(_), Some(Value::List(_) | Value::Text(_))) => shapes.push(Self::Grid),
            (Value::List(_), Some(Value::Number(_))) => {
                shapes.extend(strides.iter().map(|&stride| Self::FlatGrid(stride)));
            }
            _ => {}
        }
        shapes
    }

    pub(super) fn is_one_cell(self) -> bool {
        matches!(self, Self::One(_) | Self::Last(_) | Self::First(_) | Self::TwoNumbers)
    }

    pub(super) fn has_marks(self) -> bool {
        matches!(self, Self::Grid | Self::FlatGrid(_) | Self::MarkedKeys(_))
    }

    /// That of cells that are each packed into one number.
    pub(super) fn stride(self) -> Option<Stride> {
        match self {
            Self::One(item)
            | Self::Last(item)
            | Self::First(item)
            | Self::Items(item)
            | Self::MarkedKeys(item)
                if let Item::Packed(stride) = item =>
            {
                Some(stride)
            }
            Self::FlatGrid(stride) => Some(stride),
            _ => None,
        }
    }

    /// `None` where the values have another shape, or were not copied whole.
    pub(super) fn entries(self, values: &[&Value], board: &BoardInfo) -> Option<Vec<Entry>> {
        let entry = |pair, tag| Entry { pair, tag };
        // A grid may have a border of one cell.
        let side = board.rows.max(board.cols) + 2;
        Some(match (self, values) {
            (Self::One(item), [value]) => vec![entry(item.pair(value, board)?, 0)],
            (Self::Last(item), [value]) => vec![entry(item.pair(items(value).last()?, board)?, 0)],
            (Self::First(item), [value]) => {
                vec![entry(item.pair(items(value).first()?, board)?, 0)]
            }
            (Self::TwoNumbers, [a, b]) => vec![entry([a.number()?, b.number()?], 0)],
            (Self::Items(item), [value]) => {
                let items = items(value).into_iter().zip(0..);
                items.filter_map(|(value, at)| Some(entry(item.pair(value, board)?, at))).collect()
            }
            (Self::TwoLists, [Value::List(a), Value::List(b)]) => {
                let pairs = a.iter().zip(b).zip(0..);
                pairs
                    .filter_map(|((a, b), at)| Some(entry([a.number()?, b.number()?], at)))
                    .collect()
            }
            (Self::Grid, [Value::List(rows)]) if side <= MOST_SIDE + 2 => {
                // A list of pairs is no grid.
                let least = board.rows.min(board.cols) as usize;
                (rows.len() >= least && marks(&rows[0]).len() >= least).then_some(())?;
                let row = |(row, a)| {
                    (0..side as i64).zip(marks(row)).map(move |(b, mark)| entry([a, b], mark))
                };
                rows.iter().zip(0..side as i64).flat_map(row).collect()
            }
            (Self::FlatGrid(stride), [value]) if stride.on(board) * side as i64 <= 256 => {
                (marks(value).len() as u64 >= board.rows * board.cols).then_some(())?;
                (0..)
                    .zip(marks(value))
                    .map(|(at, mark)| entry(stride.unpack(at, board), mark))
                    .collect()
            }
            (Self::MarkedKeys(item), [Value::Map(pairs)]) => {
                let marked = |(key, value): &(Value, Value)| {
                    Some(entry(item.pair(key, board)?, mark(value)))
                };
                pairs.iter().filter_map(marked).collect()
            }
            _ => return None,
        })
    }
}

fn items(value: &Value) -> Vec<&Value> {
    match value {
        Value::List(items) => items.iter().collect(),
        Value::Map(pairs) => pairs.iter().map(|(key, _)| key).collect(),
        Value::Object(_) => std::iter::successors(Some(value), |node| next_node(node)).collect(),
        _ => Vec::new(),
    }
}

fn next_node(node: &Value) -> Option<&Value> {
    let Value::Object(fields) = node else { return None };
    fields.iter().map(|(_, value)| value).find(|value| value.is_same_class(node))
}

/// The numbers in a small value, without those of the nodes that it links to.
fn numbers(value: &Value) -> Vec<i64> {
    match value {
        Value::Number(number) => vec![*number],
        Value::Text(text) => {
            let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
            words.filter_map(|word| word.parse().ok()).collect()
        }
        Value::List(items) if items.len() <= 6 => items.iter().flat_map(numbers).collect(),
        Value::Object(fields) => {
            let own = fields.iter().filter(|(_, field)| !field.is_same_class(value));
            own.flat_map(|(_, field)| numbers(field)).collect()
        }
        _ => Vec::new(),
    }
}

/// A row of a grid, with each character as its code.
fn marks(row: &Value) -> Vec<i64> {
    match row {
        Value::Text(text) => text.chars().map(|letter| letter as i64).collect(),
        Value::List(items) => items.iter().map(mark).collect(),
        _ => Vec::new(),
    }
}

fn mark(value: &Value) -> i64 {
    match value {
        Value::Number(number) => *number,
        Value::Text(text) => text.chars().next().map_or(0, |letter| letter as i64),
        Value::Unknown => 0,
        Value::List(_) | Value::Map(_) | Value::Object(_) => i64::MAX,
    }
}
