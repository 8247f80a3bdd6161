//! One small edit, and the text that it gives.

use std::ops::Range;

use super::code::{Code, Gap, line_start};
use crate::source::edited;

/// What kind of thing an edit changes. Each has a sentence that does not give the edit away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Kind {
    Comparison,
    Condition,
    MissingBound,
    Constant,
    Arithmetic,
    OffByOne,
    Name,
    NameInManyPlaces,
    Order,
    Call,
    Flow,
    ExtraStatement,
    MisplacedStatement,
    MissingStatement,
    TooSmall,
    Unprinted,
    Text,
    Prints,
    Misspelt,
    SharedRows,
    SharedCopy,
    StringsCompared,
    ObjectsCompared,
    NegativeRemainder,
    Overflow,
    TextForNumber,
    UnsyncedInput,
    UnorderedEnds,
    FallThrough,
    Shadowed,
    ListForTuple,
}

impl Kind {
    /// Its name in message ids.
    pub fn id(self) -> &'static str {
        match self {
            Self::Comparison => "comparison",
            Self::Condition => "condition",
            Self::MissingBound => "missing-bound",
            Self::Constant => "constant",
            Self::Arithmetic => "arithmetic",
            Self::OffByOne => "off-by-one",
            Self::Name => "name",
            Self::NameInManyPlaces => "name-in-many-places",
            Self::Order => "order",
            Self::Call => "call",
            Self::Flow => "flow",
            Self::ExtraStatement => "extra-statement",
            Self::MisplacedStatement => "misplaced-statement",
            Self::MissingStatement => "missing-statement",
            Self::TooSmall => "too-small",
            Self::Unprinted => "unprinted",
            Self::Text => "text",
            Self::Prints => "prints",
            Self::Misspelt => "misspelt",
            Self::SharedRows => "shared-rows",
            Self::SharedCopy => "shared-copy",
            Self::StringsCompared => "strings-compared",
            Self::ObjectsCompared => "objects-compared",
            Self::NegativeRemainder => "negative-remainder",
            Self::Overflow => "overflow",
            Self::TextForNumber => "text-for-number",
            Self::UnsyncedInput => "unsynced-input",
            Self::UnorderedEnds => "unordered-ends",
            Self::FallThrough => "fall-through",
            Self::Shadowed => "shadowed",
            Self::ListForTuple => "list-for-tuple",
        }
    }

    /// Whether it is a trap of the language, which says by itself what the fault is.
    pub fn is_a_trap(self) -> bool {
        self >= Self::Prints
    }

    /// Whether this trap may be what the named `mistake` is about. Others only look like it.
    pub(crate) fn can_be(self, mistake: &str) -> bool {
        match self {
            Self::Prints => mistake == "extra-output",
            Self::SharedRows | Self::UnsyncedInput => false,
            _ => mistake != "extra-output",
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Change {
    /// These tokens, which start in one statement, become this text.
    Replace(Range<usize>, String),
    /// This statement, without its indentation, is added.
    Insert(Gap, String),
}

#[derive(Clone)]
pub(super) struct Edit {
    pub(super) kind: Kind,
    /// Edits of a lower rank are the commoner slips, and are tried first.
    pub(super) rank: u8,
    pub(super) changes: Vec<Change>,
}

/// Bytes of a text, and what takes their place.
pub(super) type Splice = (Range<usize>, String);

impl Edit {
    pub(super) fn splices(&self, code: &Code) -> Vec<Splice> {
        let splice = |change: &Change| match change {
            Change::Replace(tokens, text) if text.is_empty() => removal(code, tokens.clone()),
            Change::Replace(tokens, text) => (code.bytes(tokens.clone()), text.clone()),
            Change::Insert(gap, statement) => insertion(code, *gap, statement),
        };
        self.changes.iter().map(splice).collect()
    }

    pub(super) fn apply(&self, code: &Code) -> String {
        edited(code.text, self.splices(code))
    }

    /// What it does in words, which stay the same when another part of the program is edited.
    pub(super) fn wording(&self, code: &Code) -> Vec<[String; 3]> {
        let line = |byte: usize| code.text[line_start(code.text, byte)..].lines().next();
        let words = |(bytes, new): Splice| {
            [line(bytes.start).unwrap_or("").to_owned(), code.text[bytes].to_owned(), new]
        };
        self.splices(code).into_iter().map(words).collect()
    }

    /// The tokens to show: those that change or, where a statement is only added, the one before it.
    pub(super) fn marks(&self, code: &Code) -> Vec<Range<usize>> {
        let replaced = self.changes.iter().filter_map(|change| match change {
            Change::Replace(tokens, _) => Some(tokens.clone()),
            Change::Insert(..) => None,
        });
        let mut marks: Vec<_> = replaced.collect();
        if let (true, Some(Change::Insert(gap, _))) = (marks.is_empty(), self.changes.first()) {
            let block = &code.blocks[gap.block];
            let previous = gap.index.checked_sub(1).map(|index| block.statements[index]);
            let simple = previous.filter(|&statement| code.statements[statement].blocks.is_empty());
            let near =
                simple.or(block.statements.get(gap.index).copied()).or(previous).or(block.owner);
            marks.extend(near.map(|statement| code.statements[statement].tokens.clone()));
        }
        marks
    }
}

/// `statement` with `indent` before each line but the first.
pub(super) fn indented(statement: &str, indent: &str) -> String {
    statement.replace('\n', &format!("\n{indent}"))
}

/// A statement that has its lines to itself takes them with it.
fn removal(code: &Code, tokens: Range<usize>) -> Splice {
    let bytes = code.bytes(tokens.clone());
    let is_last = tokens.end >= code.tokens.len() || code.starts_its_line(tokens.end);
    if !code.starts_its_line(tokens.start) || !is_last {
        return (bytes, String::new());
    }
    let end = code.text[bytes.end..].find('\n').map_or(code.text.len(), |at| bytes.end + at + 1);
    (line_start(code.text, bytes.start)..end, String::new())
}

fn insertion(code: &Code, Gap { block, index }: Gap, statement: &str) -> Splice {
    let block = &code.blocks[block];
    let Some(&near) = block.statements.get(index).or(block.statements.last()) else {
        return (block.bytes.start..block.bytes.start, format!(" {statement} "));
    };
    let (tokens, is_last) = (code.statements[near].tokens.clone(), index == block.statements.len());
    let bytes = code.bytes(tokens.clone());
    let indent = code.indent(bytes.start);
    let lines = format!("{indent}{}", indented(statement, indent));
    let (at, text) = if !is_last && code.starts_its_line(tokens.start) {
        (line_start(code.text, bytes.start), lines + "\n")
    } else if !is_last {
        let separator =
            if statement.ends_with([';', '}']) && !code.is_python() { " " } else { "; " };
        (bytes.start, format!("{statement}{separator}"))
    } else if tokens.end >= code.tokens.len() || code.starts_its_line(tokens.end) {
        match code.text[bytes.end..].find('\n') {
            Some(at) => (bytes.end + at + 1, lines + "\n"),
            None => (code.text.len(), format!("\n{lines}")),
        }
    } else {
        (bytes.end, format!("\n{lines}"))
    };
    (at..at, text)
}
