//! Proposes the edits to try. None knows anything of the game.

mod additions;
mod conditions;
mod constants;
mod names;
mod prints;
mod statements;
mod texts;
mod tokens;
mod traps;

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::code::{Code, Form};
use super::edit::{Change, Edit, Kind};
use super::variables::Variables;

/// More than any budget reaches.
const MOST_EDITS: usize = 60_000;

struct Proposals<'a> {
    code: &'a Code<'a>,
    variables: &'a Variables<'a>,
    /// The letters in the problem's inputs and answers.
    letters: &'a BTreeSet<char>,
    edits: Vec<Edit>,
}

/// Each edit once, the likeliest first. `wrong` has some right answers, each with the program's output.
pub(super) fn propose(code: &Code, letters: &BTreeSet<char>, wrong: &[[&str; 2]]) -> Vec<Edit> {
    let variables = &Variables::new(code);
    let mut proposals = Proposals { code, variables, letters, edits: Vec::new() };
    proposals.prints();
    proposals.traps();
    proposals.texts(wrong);
    for statement in 0..code.statements.len() {
        let first = code.statements[statement].tokens.start;
        let is_a_constant = code.reads(first, "# define") || code.at(first) == "case";
        let form = code.statements[statement].form;
        if proposals.edits.len() > MOST_EDITS {
            break;
        } else if is_a_constant || !matches!(form, Form::Directive | Form::Function | Form::Class) {
            proposals.tokens(statement);
            proposals.conditions(statement);
            proposals.names(statement);
            proposals.statements(statement);
        } else if form == Form::Function {
            proposals.declared_in_turn(statement);
        }
    }
    proposals.names_in_many_places();
    let (mut edits, mut seen) = (proposals.edits, HashSet::new());
    edits.sort_by_key(|edit| edit.rank);
    edits.retain(|edit| seen.insert(edit.changes.clone()));
    edits
}

impl Proposals<'_> {
    fn add(&mut self, kind: Kind, rank: u8, mut changes: Vec<Change>) {
        changes.retain(|change| match change {
            Change::Replace(tokens, text) => {
                !tokens.is_empty() && self.code.text(tokens.clone()) != text
            }
            Change::Insert(..) => true,
        });
        if !changes.is_empty() {
            self.edits.push(Edit { kind, rank, changes });
        }
    }

    fn replace(&mut self, kind: Kind, rank: u8, tokens: Range<usize>, text: impl Into<String>) {
        self.add(kind, rank, vec![Change::Replace(tokens, text.into())]);
    }

    fn swap(&mut self, rank: u8, a: Range<usize>, b: Range<usize>) {
        let [text_a, text_b] = [&a, &b].map(|tokens| self.code.text(tokens.clone()).to_owned());
        self.add(Kind::Order, rank, vec![Change::Replace(a, text_b), Change::Replace(b, text_a)]);
    }

    /// The change that takes a statement out, and leaves its block whole.
    fn removal(&self, statement: usize) -> Change {
        let code = self.code;
        let tokens = code.statements[statement].tokens.clone();
        let block = &code.blocks[code.statements[statement].block];
        let shares_its_line = code.at(tokens.end) == ";" || !code.starts_its_line(tokens.start);
        let filler = match code.is_python() {
            true if block.statements.len() == 1 || shares_its_line => "pass",
            false if !block.is_open => "{}",
            _ => "",
        };
        Change::Replace(tokens, filler.to_owned())
    }
}
