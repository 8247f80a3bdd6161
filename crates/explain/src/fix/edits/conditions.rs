//! Edits of a condition: a part too many, a part the wrong way round, or a bound that is missing.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Proposals;
use crate::fix::code::{TokenKind, among};
use crate::fix::edit::{Change, Kind};

const ORDERINGS: &str = "< <= > >=";
/// What looks at an end of a queue, and fails on an empty one.
const ENDS: &str = "front back top peek peekFirst peekLast getFirst getLast element first last";

impl Proposals<'_> {
    pub(super) fn conditions(&mut self, statement: usize) {
        let (code, family) = (self.code, self.code.family);
        let joints = format!("{} {}", family.and, family.or);
        // Rust's `||` also starts a closure.
        let is_a_joint =
            |&at: &usize| among(code.at(at), &joints) && !among(code.before(at), "= ( ,");
        let own: Vec<_> = code.own(statement).filter(is_a_joint).collect();
        let other = |at: usize| {
            let other = if code.at(at) == family.and { family.or } else { family.and };
            Change::Replace(at..at + 1, other.to_owned())
        };
        own.iter().for_each(|&at| self.add(Kind::Condition, 1, vec![other(at)]));
        self.add(Kind::Condition, 2, own.iter().map(|&at| other(at)).collect());
        self.orderings_together(statement);

        let mut conditions = code.statements[statement].conditions.clone();
        let first = code.statements[statement].tokens.start;
        if code.at(first) == "return" && code.own(statement).any(|at| among(code.at(at), ORDERINGS))
        {
            let end = code.statements[statement].tokens.end;
            conditions.push(first + 1..end - usize::from(code.before(end) == ";"));
        }
        for condition in conditions
            .into_iter()
            .filter(|condition| !among(code.text(condition.clone()), "True true 1"))
        {
            let text = code.text(condition.clone());
            self.replace(Kind::Condition, 2, condition.clone(), format!("{}({text})", family.not));
            let brackets =
                condition.clone().filter(|&at| code.at(at) == "(").map(|at| code.inside(at));
            for group in [condition.clone()].into_iter().chain(brackets) {
                let parts = code.split(group.clone(), &joints);
                if code.outermost(group.clone()).any(|at| among(code.at(at), "=> -> for ,")) {
                    continue;
                }
                for (index, part) in parts.iter().enumerate().filter(|_| parts.len() > 1) {
                    let (gone, kept) = match index {
                        0 => (part.start..part.end + 2, part.end + 1),
                        _ => (part.start - 2..part.end, part.start - 2),
                    };
                    self.replace(Kind::Condition, 2, gone, code.at(kept));
                    parts.get(index + 1).inspect(|&next| self.swap(3, part.clone(), next.clone()));
                }
                if group == condition || parts.len() > 1 {
                    self.bounds(group);
                }
            }
            self.guards(statement, condition);
        }
    }

    /// A bound is often wrong in the same way for the row and for the column.
    fn orderings_together(&mut self, statement: usize) {
        let code = self.code;
        for (old, new) in [("<", "<="), ("<=", "<"), (">", ">="), (">=", ">")] {
            let signs = code
                .own(statement)
                .filter(|&at| code.at(at) == old && code.is(at, TokenKind::Mark));
            self.add(
                Kind::Comparison,
                1,
                signs.map(|at| Change::Replace(at..at + 1, new.to_owned())).collect(),
            );
        }
    }

    /// The operands on either side of each `<` and `>` in `tokens`, but for numbers.
    fn compared(&self, tokens: Range<usize>) -> BTreeSet<&str> {
        let code = self.code;
        let signs =
            tokens.filter(|&at| among(code.at(at), ORDERINGS) && code.is(at, TokenKind::Mark));
        let sides = signs.flat_map(|at| [code.operand_to(at), code.operand_from(at + 1)]);
        sides.filter(|side| code.is_name(side.start)).map(|side| code.text(side)).collect()
    }

    fn bounds(&mut self, group: Range<usize>) {
        let (code, family) = (self.code, self.code.family);
        let compared: Vec<_> =
            self.compared(group.clone()).into_iter().map(str::to_owned).collect();
        // What is compared here, and what is named like it.
        let mut operands = compared.clone();
        for (name, variable) in
            self.variables.visible(group.start).filter(|(_, variable)| variable.is_plain())
        {
            let is_kin =
                |at: usize| self.variables.substitutes(at).contains(&(variable.name, true));
            if !compared.is_empty() && !operands.contains(&name) && group.clone().any(is_kin) {
                operands.push(name);
            }
        }
        let is_all = code.outermost(group.clone()).all(|at| code.at(at) != family.or);
        let is_any = code.outermost(group.clone()).all(|at| code.at(at) != family.and);
        let (first, last) = (group.start..group.start + 1, code.at(group.start));
        for (rank, value) in operands
            .iter()
            .enumerate()
            .map(|(at, operand)| (2 + u8::from(at >= compared.len()), operand))
            .take(8)
        {
            let sizes = operands
                .iter()
                .filter(|size| *size != value)
                .take(6)
                .map(|size| (1, size.as_str()));
            for (extra, limit) in [(0, "0")].into_iter().chain(sizes) {
                let (inside, outside) = if limit == "0" {
                    ([">=", ">"], ["<", "<="])
                } else {
                    (["<", "<="], [">=", ">"])
                };
                for (applies, signs, joint) in
                    [(is_all, inside, family.and), (is_any, outside, family.or)]
                {
                    for sign in signs.into_iter().filter(|_| applies) {
                        let text = format!("{value} {sign} {limit} {joint} {last}");
                        self.replace(Kind::MissingBound, rank + extra, first.clone(), text);
                    }
                }
            }
        }
    }

    /// A test that an index or an end of a queue exists, before it is used.
    fn guards(&mut self, statement: usize, condition: Range<usize>) {
        let (code, family) = (self.code, self.code.family);
        let mut guards = BTreeSet::new();
        for at in condition.clone().filter(|&at| self.variables.at(at).is_some()) {
            let list = code.text(code.operand_to(at + 1));
            let index = match code.at(at + 1) {
                "[" => code.text(code.inside(at + 1)),
                "." if among(code.at(at + 2), "get at") => code.text(code.inside(at + 3)),
                "." if among(code.at(at + 2), ENDS) => "0",
                _ => continue,
            };
            let is_an_array = self.variables.at(at).is_some_and(|variable| variable.is_an_array);
            if index.parse::<i64>().is_ok() && (is_an_array || !among(index, "0 -1")) {
                continue;
            } else if among(index, "0 -1") {
                guards.extend(family.not_empty.iter().map(|test| (1, test.replace('$', list))));
                continue;
            }
            guards.extend(
                family
                    .lengths
                    .iter()
                    .filter(|length| code.is_a_script() || length.ends_with(')') != is_an_array)
                    .map(|length| (2, format!("{index} < {}", length.replace('$', list)))),
            );
            guards.insert((3, format!("{index} >= 0")));
            let sizes = self.variables.visible(at).filter(|(_, variable)| variable.is_plain());
            guards.extend(sizes.map(|(size, _)| (4, format!("{index} < {size}"))));
        }
        let has_or = code.outermost(condition.clone()).any(|at| code.at(at) == family.or);
        let text = code.text(condition.clone());
        for (rank, guard) in
            guards.into_iter().filter(|_| code.own(statement).any(|at| at == condition.start))
        {
            let new = if has_or {
                format!("{guard} {} ({text})", family.and)
            } else {
                format!("{guard} {} {text}", family.and)
            };
            self.replace(Kind::MissingBound, rank, condition.clone(), new);
        }
    }
}
