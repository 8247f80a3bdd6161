//! Edits that add a statement which may have been forgotten.

use std::collections::BTreeSet;

use gridtick_problems::Language::{Cpp, Python};

use super::Proposals;
use crate::fix::code::{Form, Gap, TokenKind, among};
use crate::fix::edit::{Change, Kind};
use crate::fix::variables::Variable;

impl Proposals<'_> {
    fn insert(&mut self, rank: u8, gap: Gap, text: String) {
        if self.is_usable(gap) {
            self.add(Kind::MissingStatement, rank, vec![Change::Insert(gap, text)]);
        }
    }

    /// What is done for each neighbour may be needed for the cell itself, such as `x` for `nx`.
    pub(super) fn copies_for_the_centre(&mut self, statement: usize) {
        let code = self.code;
        let Some(inner) =
            code.outwards(statement).find(|&outer| code.statements[outer].form == Form::Loop)
        else {
            return;
        };
        let is_in_loop = |at: usize| {
            self.variables
                .at(at)
                .is_some_and(|variable| code.statements[inner].tokens.contains(&variable.bound_at))
        };
        let centre = |at: usize| {
            let source = code.tokens[self.variables.at(at)?.bound_at].statement;
            let mut operands = code.own(source).filter(|&operand| {
                !is_in_loop(operand) && self.variables.at(operand).is_some_and(Variable::is_plain)
            });
            let nth = code
                .own(statement)
                .filter(|&earlier| {
                    earlier < at
                        && self.variables.at(earlier).is_some_and(|variable| {
                            code.tokens[variable.bound_at].statement == source
                        })
                })
                .count();
            Some((at..at + 1, code.at(operands.nth(nth)?).to_owned()))
        };
        let replaced: Option<Vec<_>> =
            code.own(statement).filter(|&at| is_in_loop(at)).map(centre).collect();
        if let Some(replaced) = replaced.filter(|replaced| replaced.len() == 2) {
            self.insert(2, code.gap(inner, 0), self.dedented(statement, replaced));
        }
    }

    /// What a loop does for each new cell may be needed for the first one too.
    pub(super) fn copies_for_the_start(&mut self, statement: usize) {
        let code = self.code;
        let first = code.statements[statement].tokens.start;
        let target = code.past_self(first);
        let Some(store) = self.variables.at(target).filter(|variable| !variable.is_plain()) else {
            return;
        };
        let loops =
            code.outwards(statement).filter(|&outer| code.statements[outer].form == Form::Loop);
        let set_up = code.tokens
            [*store.uses.iter().find(|&&at| code.at(at + 1) == "=").unwrap_or(&store.bound_at)]
        .statement;
        // Without a loop, the game goes on in a method, and starts in the constructor.
        let constructor = code.function(set_up).or_else(|| {
            let is_one = |&sibling: &usize| {
                code.statements[sibling].form == Form::Function
                    && code.parent(sibling) == code.parent(set_up)
            };
            (0..code.statements.len()).find(is_one)
        });
        let mut gaps = match loops.last() {
            Some(outermost) => vec![self.code.gap(outermost, 0)],
            None => Vec::from_iter(
                constructor
                    .and_then(|function| code.statements[function].blocks.first())
                    .map(|&body| self.end_of(body)),
            ),
        };
        let is_a_main_loop = |&candidate: &usize| {
            code.at(code.statements[candidate].tokens.start) == "while"
                && code.parent(candidate).is_none_or(|outer| !code.is_loose(outer))
        };
        let main_loops = (0..code.statements.len()).filter(is_a_main_loop).filter(|&main_loop| {
            self.variables.is_seen(store, code.statements[main_loop].tokens.start)
        });
        gaps.extend(main_loops.map(|main_loop| code.gap(main_loop, 0)).take(3));
        let is_a_place = |&at: &usize| {
            at > target
                && self.variables.at(at).is_some_and(|variable| variable.indexes == 0)
                && code.opener(at).is_some()
        };
        let places: Vec<_> = code.own(statement).filter(is_a_place).collect();
        // What the first cell needs is a mark or an item, and not a whole new value.
        if !among(code.at(target + 1), "[ .")
            || code.own(statement).any(|at| among(code.at(at), "for => -> ? parseInt"))
        {
            return;
        }
        for gap in gaps.into_iter().filter(|_| {
            !places.is_empty()
                && code.split(first..code.assignment(statement).unwrap_or(first), ",").len() == 1
        }) {
            for start in ["0", "1"] {
                let replaced = places.iter().map(|&at| {
                    (code.operand_to(at + 1).start..code.operand_from(at).end, start.to_owned())
                });
                let mut replaced: Vec<_> = replaced.collect();
                replaced.dedup_by(|later, earlier| later.0.start < earlier.0.end);
                let is_left = |at: &usize| {
                    !replaced.iter().any(|(tokens, _)| tokens.contains(at)) && *at != target
                };
                if code.own(statement).filter(is_left).all(|at| {
                    self.variables.at(at).is_none_or(|variable| {
                        variable.bound_at < code.statements[set_up].tokens.end
                            || variable.name == variable.name.to_uppercase()
                    })
                }) {
                    self.insert(1, gap, self.dedented(statement, replaced));
                }
                if code.reads(target + 3, "(")
                    && places.len() == 1
                    && matches!(code.language, Python | Cpp)
                {
                    let [open, close] = if code.is_python() { ["(", ")"] } else { ["{", "}"] };
                    let pair = (code.inside(target + 3), format!("{open}{start}, {start}{close}"));
                    self.insert(3, gap, self.dedented(statement, vec![pair]));
                }
            }
        }
    }

    /// What writes the cells of a row may have to end its line too.
    pub(super) fn end_of_a_row(&mut self, statement: usize) {
        let (code, tokens) = (self.code, self.code.statements[statement].tokens.clone());
        let mut loops =
            code.outwards(statement).filter(|&outer| code.statements[outer].form == Form::Loop);
        let (Some(row), Some(_)) = (loops.next(), loops.next()) else { return };
        let is_a_print = code.family.prints.iter().any(|print| code.reads(tokens.start, print));
        let sign = code.outermost(tokens.clone()).find(|&at| among(code.at(at), "( << +="));
        if let Some(sign) =
            sign.filter(|&at| is_a_print || code.before(at) == "append" && !code.is_python())
        {
            let close = if code.at(sign) == "(" { ")" } else { "" };
            let text = if code.is_python() {
                "print()".to_owned()
            } else {
                format!(r#"{}"\n"{close};"#, code.text(tokens.start..sign + 1))
            };
            self.insert(1, code.gap(row, 1), text);
        }
    }

    /// A new grid that is filled in a loop may have to take the old one's place.
    pub(super) fn results_kept(&mut self, statement: usize) {
        let code = self.code;
        let (gap, variables) = (self.end_of(code.statements[statement].block), self.variables);
        let made = variables
            .all
            .iter()
            .filter(|grid| code.tokens[grid.bound_at].statement == statement && grid.indexes == 2);
        for new in made {
            for (old, _) in variables
                .visible(new.bound_at)
                .filter(|(_, grid)| grid.indexes == 2 && grid.bound_at < new.bound_at)
            {
                self.insert(2, gap, format!("{old} = {}{}", new.name, code.family.end));
            }
        }
    }

    /// What a condition has found may have to be cleared, counted or left.
    pub(super) fn consequences(&mut self, statement: usize) {
        let (code, end) = (self.code, self.code.family.end);
        let blocks = code.statements[statement].blocks.iter();
        for (condition, &block) in code.statements[statement].conditions.iter().zip(blocks) {
            let (gap, mut added) = (self.end_of(block), BTreeSet::new());
            for at in condition.clone() {
                let Some(variable) = self.variables.at(at) else { continue };
                let name = code.text(code.operand_to(at + 1));
                let whole = code.operand_to(at + 1).start..code.operand_from(at).end;
                if variable.is_plain() && code.before(whole.start) != "in" {
                    added.extend(
                        self.variables
                            .can_be_set(variable, at)
                            .then(|| format!("{name} += 1{end}")),
                    );
                    continue;
                }
                if code.before(whole.end) == "]" {
                    added.extend(
                        self.values_of(at)
                            .iter()
                            .map(|value| format!("{} = {value}{end}", code.text(whole.clone()))),
                    );
                }
                let item = match code.before(whole.start) {
                    "in" => code.operand_to(whole.start - 1),
                    _ if code.at(at + 3) == "(" => code.inside(at + 3),
                    _ => 0..0,
                };
                let removals = code
                    .family
                    .removals
                    .iter()
                    .filter(|removal| !removal.contains('@') || !item.is_empty());
                let is_a_collection = variable.has_methods();
                let removals = removals.filter(|_| is_a_collection);
                added.extend(removals.map(|removal| {
                    removal.replace('$', name).replace('@', code.text(item.clone()))
                }));
            }
            added.extend(
                (self.is_in_a_loop(gap) && self.may_break(statement))
                    .then(|| format!("break{end}")),
            );
            added.into_iter().for_each(|text| self.insert(3, gap, text));
        }
    }

    /// The constants that the cells of the variable at `at` are set to or compared with, and nothing.
    fn values_of(&self, at: usize) -> BTreeSet<&str> {
        let code = self.code;
        let uses = self.variables.at(at).into_iter().flat_map(|variable| &variable.uses);
        let values = uses
            .map(|&at| code.operand_from(at).end)
            .filter(|&end| among(code.at(end), "= == != === !==") && code.before(end) == "]");
        let values = values.map(|sign| code.operand_from(sign + 1));
        let is_constant = |value: &std::ops::Range<usize>| {
            code.is(value.end - 1, TokenKind::Number)
                || code.is(value.start, TokenKind::Literal)
                || among(&code.at(value.start).to_lowercase(), "true false")
        };
        let mut values: BTreeSet<_> =
            values.filter(is_constant).map(|value| code.text(value)).collect();
        let nothing = if values.contains("true") { "false" } else { "0" };
        values.insert(nothing);
        values
    }

    /// What is taken from one collection and never used may have to leave another too.
    pub(super) fn removals_of_unused(&mut self, statement: usize) {
        let (code, variables) = (self.code, self.variables);
        let is_set_here =
            |variable: &&Variable| code.tokens[variable.bound_at].statement == statement;
        for item in variables.all.iter().filter(is_set_here).filter(|variable| variable.is_unused())
        {
            let collections = variables
                .visible(item.bound_at)
                .filter(|(_, variable)| variable.has_methods() && !variable.is_plain());
            for (name, _) in collections {
                let removal = code.family.removals[0].replace('$', &name).replace('@', item.name);
                self.insert(2, code.gap(statement, 1), removal);
            }
        }
    }

    /// A cell that is taken from a queue and never used may have to be cleared in a grid.
    pub(super) fn uses_of_unused(&mut self, statement: usize) {
        let code = self.code;
        let first = code.statements[statement].tokens.start;
        let target = code.past_self(first);
        if self.variables.at(target).is_none_or(|grid| grid.indexes != 2)
            || code.at(target + 1) != "["
        {
            return;
        }
        let grid = code.text(first..target + 1);
        let unused: Vec<_> =
            self.variables.all.iter().filter(|variable| variable.is_unused()).collect();
        for (index, variable) in unused.iter().enumerate() {
            let (name, bound_in) = (variable.name, code.tokens[variable.bound_at].statement);
            let twin = unused.get(index + 1).filter(|next| {
                code.tokens[next.bound_at].line <= code.tokens[variable.bound_at].line + 1
            });
            let cells = match twin {
                Some(twin) => {
                    [format!("[{name}][{}]", twin.name), format!("[{}][{name}]", twin.name)]
                        .to_vec()
                }
                None => [
                    ["[0]", "[1]"],
                    [".first", ".second"],
                    [".x", ".y"],
                    [".y", ".x"],
                    [".r", ".c"],
                ]
                .map(|[a, b]| format!("[{name}{a}][{name}{b}]"))
                .to_vec(),
            };
            let gap = self
                .code
                .gap(twin.map_or(bound_in, |twin| code.tokens[twin.bound_at].statement), 1);
            let values: Vec<_> = self.values_of(target).into_iter().map(str::to_owned).collect();
            for (cell, value) in
                cells.iter().flat_map(|cell| values.iter().map(move |value| (cell, value)))
            {
                self.insert(3, gap, format!("{grid}{cell} = {value}{}", code.family.end));
            }
        }
    }
}
