//! Edits of a number, a literal or a list.

use std::collections::BTreeSet;

use super::Proposals;
use crate::fix::code::{TokenKind, among};
use crate::fix::edit::{Change, Kind};
use crate::fix::family::COMPARISONS;

/// A number from here on is taken for a size or a bound.
const LEAST_SIZE: i64 = 10;

impl Proposals<'_> {
    pub(super) fn number(&mut self, at: usize) {
        let code = self.code;
        let Ok(size) = code.at(at).parse::<i64>() else { return };
        let is_signed = code.before(at) == "-" && !code.ends_an_operand(at.wrapping_sub(2));
        let (tokens, value) = if is_signed { (at - 1..at + 1, -size) } else { (at..at + 1, size) };
        let written = |value: i64| match value < 0 && among(code.before(tokens.start), "+ -") {
            true => format!("({value})"),
            false => value.to_string(),
        };
        if size >= LEAST_SIZE {
            for larger in
                [2, 10, 100, 1000].map(|factor| value.saturating_mul(factor).saturating_add(5))
            {
                if larger.abs() < i32::MAX.into() {
                    self.replace(Kind::TooSmall, 2, tokens.clone(), written(larger));
                }
            }
        }
        let near =
            [value.saturating_add(1), value - 1, -value, if size > 1 { value } else { 1 - size }];
        near.into_iter()
            .for_each(|new| self.replace(Kind::Constant, 1, tokens.clone(), written(new)));
        for new in [0, 1, 2, 3, 4, -1] {
            self.replace(Kind::Constant, 3, tokens.clone(), written(new));
        }
        // A fixed number may stand where a size from the input belongs.
        let is_compared = COMPARISONS.iter().any(|group| among(code.before(at), group));
        if size > 1 && (is_compared || code.before(at) == "(") {
            for (name, _) in self.variables.visible(at).filter(|(_, variable)| variable.is_plain())
            {
                self.replace(Kind::Constant, 4, tokens.clone(), name);
            }
        }
    }

    pub(super) fn literal(&mut self, at: usize) {
        let code = self.code;
        let (text, line) = (code.at(at), code.tokens[at].line);
        let Some(quote) = text.chars().next().filter(|_| text.len() >= 2) else { return };
        let content = |at: usize| code.at(at).trim_matches(['"', '\'', '`']);
        let is_letter = |text: &str| text.chars().count() == 1 && !text.contains(['"', '\'', '\\']);
        let is_a_name = |text: &str| text.len() > 1 && text.chars().all(char::is_alphabetic);
        let literals = (0..code.tokens.len()).filter(|&other| code.is(other, TokenKind::Literal));
        let others: BTreeSet<String> = match content(at) {
            own if is_letter(own) && own != " " => {
                let near = literals.filter(|&other| {
                    is_letter(content(other)) && code.tokens[other].line.abs_diff(line) < 8
                });
                near.map(|other| content(other).to_owned())
                    .chain(self.letters.iter().map(char::to_string))
                    .collect()
            }
            own if own.ends_with(".txt") => ["/dev/stdin".to_owned()].into(),
            own if is_a_name(own) => literals
                .map(content)
                .filter(|text| is_a_name(text))
                .take(24)
                .map(str::to_owned)
                .collect(),
            "" | " " | "\\n" | "\\r\\n" if code.before(at) != "==" => {
                ["", " ", "\\n"].map(str::to_owned).into()
            }
            _ => BTreeSet::new(),
        };
        for other in
            others.iter().filter(|other| !other.is_empty() || quote != '\'' || code.is_a_script())
        {
            self.replace(Kind::Constant, 1, at..at + 1, format!("{quote}{other}{quote}"));
        }
    }

    /// Two items of a table or of a call may be in each other's place.
    pub(super) fn list(&mut self, open: usize) {
        let code = self.code;
        let inside = code.inside(open);
        let is_a_block =
            inside.clone().any(|at| code.tokens[at].statement != code.tokens[open].statement);
        let mut items = code.split(inside.clone(), ",");
        if is_a_block
            || items.len() > 12
            || code.outermost(inside).any(|at| among(code.at(at), "; for = of in"))
        {
            return;
        }
        for item in &mut items {
            // A dictionary keeps its keys.
            item.start = code
                .outermost(item.clone())
                .find(|&at| code.at(at) == ":")
                .map_or(item.start, |at| at + 1);
        }
        items.retain(|item| !item.is_empty() && !among(code.at(item.start), "int str"));
        let is_a_table = open == 0 || !code.ends_an_operand(open - 1) || code.at(open) == "{";
        for (first, a) in items.iter().enumerate() {
            for b in items[first + 1..].iter().take(if is_a_table { 3 } else { 1 }) {
                self.swap(2, a.clone(), b.clone());
            }
        }
        // A list of one cell needs two pairs of brackets.
        if code.is_a_script()
            && is_a_table
            && items.len() == 2
            && items.iter().all(|item| code.is(item.start, TokenKind::Number))
        {
            let cell = open..code.partner(open) + 1;
            self.replace(Kind::Constant, 2, cell.clone(), format!("[{}]", code.text(cell)));
        }
        // A start cell counts from 0 or from 1.
        if let [row, col] = &items[..]
            && code.text(row.clone()) == code.text(col.clone())
            && let Some(other) = ["0", "1"]
                .into_iter()
                .rev()
                .zip(["0", "1"])
                .find(|(_, old)| code.text(row.clone()) == *old)
        {
            self.add(
                Kind::Constant,
                1,
                [row, col].map(|item| Change::Replace(item.clone(), other.0.to_owned())).into(),
            );
        }
        let next = code.partner(open) + 1;
        if code.at(open) == "[" && code.at(next) == "[" && !is_a_table {
            let (a, b) = (code.inside(open), code.inside(next));
            if !a.is_empty() && !b.is_empty() {
                self.swap(1, a.clone(), b.clone());
                for step in ["+", "-"] {
                    let shifted = |index: &std::ops::Range<usize>| {
                        Change::Replace(
                            index.clone(),
                            format!("{} {step} 1", code.text(index.clone())),
                        )
                    };
                    self.add(Kind::OffByOne, 2, vec![shifted(&a), shifted(&b)]);
                }
            }
        }
    }
}
