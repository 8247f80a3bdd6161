//! Edits that put one name for another.

use std::collections::{BTreeMap, BTreeSet};

use super::Proposals;
use crate::fix::code::among;
use crate::fix::edit::{Change, Kind};
use crate::fix::variables::is_own_field;

fn renamed(tokens: &[usize], name: &str) -> Vec<Change> {
    tokens.iter().map(|&at| Change::Replace(at..at + 1, name.to_owned())).collect()
}

impl Proposals<'_> {
    pub(super) fn names(&mut self, statement: usize) {
        let code = self.code;
        let mut by_name: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for at in code.own(statement) {
            for (name, is_likely) in self.variables.substitutes(at) {
                self.replace(Kind::Name, if is_likely { 1 } else { 4 }, at..at + 1, name);
            }
            if self.variables.at(at).is_some() {
                by_name.entry(code.at(at)).or_default().push(at);
                self.rows_for_columns(at);
            } else if self.is_a_member(at) {
                // The members that are used on something of the same name, or on the same lines.
                let is_kin = |&other: &usize| {
                    self.is_a_member(other)
                        && (code.at(other - 2) == code.at(at - 2)
                            || code.tokens[other].line.abs_diff(code.tokens[at].line) <= 2)
                };
                for name in BTreeSet::from_iter(
                    (0..code.tokens.len()).filter(is_kin).map(|kin| code.at(kin)),
                ) {
                    self.replace(Kind::Name, 1, at..at + 1, name);
                }
            }
        }
        for (old, tokens) in &by_name {
            for (new, is_likely) in self.variables.substitutes(tokens[0]) {
                if tokens.len() > 1 && self.fits(tokens, new) {
                    self.add(
                        Kind::NameInManyPlaces,
                        if is_likely { 2 } else { 4 },
                        renamed(tokens, new),
                    );
                }
                if let Some(others) = by_name
                    .get(new)
                    .filter(|others| *old < new && self.fits(tokens, new) && self.fits(others, old))
                {
                    self.add(Kind::Order, 1, [renamed(tokens, new), renamed(others, old)].concat());
                }
            }
        }
        self.declared_in_turn(statement);
    }

    /// Two variables or parameters may be declared in each other's place, as in `m, n = ...`.
    pub(super) fn declared_in_turn(&mut self, statement: usize) {
        let code = self.code;
        let is_declared = |at: &usize| {
            self.variables
                .all
                .iter()
                .any(|variable| variable.bound_at == *at && !variable.uses.contains(at))
        };
        let declared: Vec<_> = code.own(statement).filter(is_declared).collect();
        for pair in declared.windows(2) {
            let has_same_type =
                pair[1] == pair[0] + 3 && code.before(pair[0]) == code.before(pair[1]);
            if (pair[1] == pair[0] + 2 || has_same_type) && among(code.at(pair[1] + 1), ", ] )") {
                self.swap(2, pair[0]..pair[0] + 1, pair[1]..pair[1] + 1);
            }
        }
    }

    /// The length of a grid may stand for the length of a row.
    fn rows_for_columns(&mut self, at: usize) {
        let code = self.code;
        let is_measured = code.at(at + 1) == "." && among(code.at(at + 2), "length size")
            || code.reads(at.wrapping_sub(2), "len (") && code.at(at + 1) == ")";
        let is_a_grid = self.variables.at(at).is_some_and(|variable| variable.indexes == 2);
        if is_measured && (is_a_grid || code.is_a_script()) {
            self.replace(Kind::Name, 2, at..at + 1, format!("{}[0]", code.at(at)));
        }
    }

    fn fits(&self, tokens: &[usize], name: &str) -> bool {
        tokens
            .iter()
            .all(|&at| self.variables.substitutes(at).iter().any(|(other, _)| *other == name))
    }

    fn is_a_member(&self, at: usize) -> bool {
        let code = self.code;
        let is_own = self.variables.at(code.operand_to(at + 1).start).is_some();
        among(code.before(at), ". ->")
            && !is_own_field(code, at)
            && !among(code.at(at + 1), "( .")
            && is_own
            && code.at(at) != "length"
    }

    /// One wrong name wherever it stands beside the same token, as in `* height`.
    pub(super) fn names_in_many_places(&mut self) {
        let (code, variables) = (self.code, self.variables);
        for variable in &variables.all {
            let mut by_neighbour: BTreeMap<(bool, &str), Vec<usize>> = BTreeMap::new();
            for &at in variable.uses.iter().filter(|&&at| code.at(at + 1) != "=") {
                let before = code.before(code.operand_to(at + 1).start);
                for neighbour in [(false, before), (true, code.at(at + 1))] {
                    by_neighbour.entry(neighbour).or_default().push(at);
                }
            }
            for tokens in by_neighbour.values().filter(|tokens| (2..=8).contains(&tokens.len())) {
                for (new, _) in
                    variables.substitutes(tokens[0]).into_iter().filter(|(_, is_likely)| *is_likely)
                {
                    if self.fits(tokens, new) {
                        self.add(Kind::NameInManyPlaces, 2, renamed(tokens, new));
                    }
                }
            }
        }
    }
}
