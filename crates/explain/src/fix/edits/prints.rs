//! Takes out debug prints.

use super::Proposals;
use crate::fix::code::among;
use crate::fix::edit::{Change, Kind};

impl Proposals<'_> {
    /// Every print but those that give the answer.
    pub(super) fn prints(&mut self) {
        let code = self.code;
        let is_a_print = |&statement: &usize| {
            let first = code.statements[statement].tokens.start;
            code.is_loose(statement)
                && code.family.prints.iter().any(|print| code.reads(first, print))
        };
        let prints: Vec<_> = (0..code.statements.len()).filter(is_a_print).take(40).collect();
        let is_final = |print: usize| {
            let next = code.statements[print].tokens.end;
            among(code.at(next), "return break exit quit sys System process")
                && !is_a_print(&code.tokens[next].statement.min(code.statements.len() - 1))
        };
        let mut keeps: Vec<Vec<usize>> =
            vec![prints.iter().copied().filter(|&print| is_final(print)).collect()];
        for (index, &print) in prints.iter().enumerate().rev() {
            keeps.extend([
                vec![print],
                prints[index..].to_vec(),
                [&keeps[0][..], &prints[index..]].concat(),
            ]);
            keeps.push(
                prints
                    .iter()
                    .copied()
                    .filter(|&other| code.function(other) == code.function(print))
                    .collect(),
            );
            keeps.push(prints.iter().copied().filter(|&other| other != print).collect());
        }
        keeps.sort_by_key(|kept| std::cmp::Reverse(kept.len()));
        for kept in keeps.iter().filter(|kept| !kept.is_empty()) {
            let gone: Vec<_> =
                prints.iter().copied().filter(|print| !kept.contains(print)).collect();
            let empties_its_block = |print: usize| {
                code.blocks[code.statements[print].block]
                    .statements
                    .iter()
                    .all(|sibling| gone.contains(sibling))
            };
            let removal = |&print: &usize| match code.is_python() && empties_its_block(print) {
                true => Change::Replace(code.statements[print].tokens.clone(), "pass".to_owned()),
                false => self.removal(print),
            };
            self.add(Kind::Prints, 0, gone.iter().map(removal).collect());
        }
    }
}
