//! The trace that every tracer writes. `docs/contributing/tracing.md` describes it.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde_json::Value as Json;

/// How deep the fields of an object count as variables of their own, as in `game.board.cells`.
const FIELD_DEPTH: usize = 2;
/// Of equal items at the end of a list that is shown in full.
const LONGEST_RUN: usize = 12;

/// A copy of one of the program's values.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Number(i64),
    Text(String),
    List(Vec<Value>),
    Map(Vec<(Value, Value)>),
    Object(Vec<(String, Value)>),
    Unknown,
}

impl Value {
    fn new(json: Json) -> Self {
        match json {
            Json::Number(number) => number.as_i64().map_or(Self::Unknown, Self::Number),
            Json::String(text) => Self::Text(text),
            Json::Array(items) => Self::List(items.into_iter().map(Self::new).collect()),
            Json::Object(mut fields) => match fields.remove("#map") {
                Some(pairs) => {
                    let pairs: Vec<(Json, Json)> =
                        serde_json::from_value(pairs).unwrap_or_default();
                    Self::Map(
                        pairs.into_iter().map(|(k, v)| (Self::new(k), Self::new(v))).collect(),
                    )
                }
                None => Self::Object(fields.into_iter().map(|(k, v)| (k, Self::new(v))).collect()),
            },
            Json::Null | Json::Bool(_) => Self::Unknown,
        }
    }

    pub(super) fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// Whether both are objects with the same fields, as the nodes of a linked list are.
    pub(super) fn is_same_class(&self, other: &Self) -> bool {
        let (Self::Object(a), Self::Object(b)) = (self, other) else { return false };
        a.iter().map(|(name, _)| name).eq(b.iter().map(|(name, _)| name))
    }
}

/// Nearly as Python would print it, in any language.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (items, [open, close]): (Vec<_>, _) = match self {
            Self::Number(number) => return number.fmt(f),
            Self::Text(text) => return write!(f, "'{text}'"),
            Self::Unknown => return f.write_str("?"),
            Self::List(items) => {
                // An array is often far larger than the game.
                let unused =
                    items.iter().rev().take_while(|item| Some(*item) == items.last()).count();
                let shown =
                    if unused > LONGEST_RUN { items.len() - unused + 2 } else { items.len() };
                let rest = (shown < items.len()).then(|| "...".to_owned());
                (items[..shown].iter().map(Self::to_string).chain(rest).collect(), ['[', ']'])
            }
            Self::Map(pairs) => {
                (pairs.iter().map(|(key, item)| format!("{key}:{item}")).collect(), ['{', '}'])
            }
            Self::Object(fields) => {
                (fields.iter().map(|(name, item)| format!("{name}={item}")).collect(), ['(', ')'])
            }
        };
        write!(f, "{open}{}{close}", items.join(","))
    }
}

/// What something held from each step on.
#[derive(Clone, Debug)]
pub(super) struct History<T>(pub(super) Vec<(usize, T)>);

impl<T> Default for History<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: PartialEq> History<T> {
    pub(super) fn push(&mut self, step: usize, value: T) {
        if self.0.last().is_none_or(|(_, last)| *last != value) {
            self.0.push((step, value));
        }
    }

    /// The last change before `step`.
    pub(super) fn last_before(&self, step: usize) -> Option<&(usize, T)> {
        self.0[..self.0.partition_point(|(at, _)| *at < step)].last()
    }

    pub(super) fn before(&self, step: usize) -> Option<&T> {
        self.last_before(step).map(|(_, value)| value)
    }
}

/// One run, line by line.
#[derive(Default)]
pub(super) struct Trace {
    /// The line that each step ran. It is 0 for code outside the person's file.
    pub(super) lines: Vec<usize>,
    pub(super) variables: BTreeMap<String, History<Value>>,
    /// Each step before which some lines ran unwatched, with those lines.
    pub(super) gaps: Vec<(usize, Vec<usize>)>,
    /// `None` if the tracer stopped first.
    pub(super) end: Option<End>,
}

/// How a program ended.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum End {
    Exit,
    Crash,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Record {
    line: usize,
    set: BTreeMap<String, Json>,
    skipped: Vec<usize>,
    end: Option<End>,
}

impl Trace {
    /// Reads up to the first broken record, since a tracer may be stopped in the middle of one.
    pub(super) fn read(text: &str) -> Self {
        let mut trace = Self::default();
        for record in text.lines().map_while(|line| serde_json::from_str::<Record>(line).ok()) {
            if record.end.is_some() {
                trace.end = record.end;
                break;
            }
            if !record.skipped.is_empty() {
                trace.gaps.push((trace.lines.len(), record.skipped));
            }
            for (name, json) in record.set {
                trace.set(name, Value::new(json), 0);
            }
            trace.lines.push(record.line);
        }
        trace
    }

    fn set(&mut self, name: String, value: Value, depth: usize) {
        if let (Value::Object(fields), true) = (&value, depth < FIELD_DEPTH) {
            for (field, item) in fields.iter().filter(|(_, item)| !item.is_same_class(&value)) {
                self.set(format!("{name}.{field}"), item.clone(), depth + 1);
            }
        }
        self.variables.entry(name).or_default().push(self.lines.len(), value);
    }

    pub(super) fn changes(&self, variable: &str) -> &[(usize, Value)] {
        self.variables.get(variable).map_or(&[], |history| &history.0)
    }

    pub(super) fn value_before(&self, variable: &str, step: usize) -> Option<&Value> {
        self.variables.get(variable)?.before(step)
    }
}

/// A variable as the person would write it: without its function, and without `this.`.
pub(super) fn shown_name(variable: &str) -> &str {
    let name = variable.rsplit(':').next().unwrap_or(variable);
    name.strip_prefix("this.").unwrap_or(name)
}

/// The word that stands for a variable in a line of code.
pub(super) fn identifier(variable: &str) -> &str {
    variable.rsplit([':', '.']).next().unwrap_or(variable)
}
