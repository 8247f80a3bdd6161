//! A program's variables, and which of them could stand in another's place.

use std::collections::BTreeSet;
use std::ops::Range;

use gridtick_problems::Language::{C, CSharp, Cpp, Java};

use super::code::{Code, Form, Gap, among};
use super::declarations::{declares, scope, sets_in_python, written_type};

pub(super) struct Variable<'a> {
    pub(super) name: &'a str,
    /// The tokens that see it.
    scope: Range<usize>,
    /// The token that declares it, or first sets it.
    pub(super) bound_at: usize,
    /// Empty if it is not written.
    type_name: &'a str,
    /// The tokens that name it, but for declarations.
    pub(super) uses: Vec<usize>,
    /// The most indexes that follow it, and whether a member does.
    pub(super) indexes: usize,
    has_members: bool,
    /// Whether it is declared with brackets.
    pub(super) is_an_array: bool,
}

impl Variable<'_> {
    /// Whether it may be a collection with methods, and not a plain array.
    pub(super) fn has_methods(&self) -> bool {
        !self.is_an_array && (self.has_members || self.type_name.is_empty())
    }

    /// Whether it, or each of its items, may be a number.
    pub(super) fn may_be_numeric(&self) -> bool {
        !among(self.type_name, "boolean bool String string")
    }

    pub(super) fn is_plain(&self) -> bool {
        self.indexes == 0
            && !self.has_members
            && (self.type_name.is_empty() || self.type_name == "int")
    }

    /// Whether nothing reads it, which is often the trace of a slip.
    pub(super) fn is_unused(&self) -> bool {
        self.uses.iter().all(|&at| at == self.bound_at) && self.name != "_"
    }
}

pub(super) struct Variables<'a> {
    code: &'a Code<'a>,
    pub(super) all: Vec<Variable<'a>>,
}

impl<'a> Variables<'a> {
    pub(super) fn new(code: &'a Code<'a>) -> Self {
        let mut variables = Self { code, all: Vec::new() };
        let mut declarations = BTreeSet::new();
        for statement in 0..code.statements.len() {
            let mut type_name = "";
            for at in code.own(statement).filter(|&at| code.is_name(at)) {
                if is_own_field(code, at)
                    && code.at(at + 1) != "("
                    && variables.has_only_named_fields()
                {
                    variables.bind(at, 0..code.tokens.len(), "");
                } else if code.is_python() && sets_in_python(code, statement, at) {
                    let function = code
                        .function(statement)
                        .map(|function| code.statements[function].tokens.clone());
                    let is_global = |at| code.at(at) == "global";
                    let globals =
                        function.iter().cloned().flatten().filter(|&word| is_global(word));
                    let mut globals =
                        globals.flat_map(|word| code.own(code.tokens[word].statement));
                    let scope = function
                        .clone()
                        .filter(|_| !globals.any(|word| code.at(word) == code.at(at)));
                    variables.bind(at, scope.unwrap_or(0..code.tokens.len()), "");
                    declarations
                        .extend((code.statements[statement].form == Form::Function).then_some(at));
                } else if !code.is_python() && declares(code, statement, at) {
                    if !among(code.before(at), ", ( [") {
                        type_name = written_type(code, at);
                    }
                    variables.bind(at, scope(code, statement, at), type_name);
                    declarations.insert(at);
                }
            }
        }
        for at in (0..code.tokens.len()).filter(|at| !declarations.contains(at)) {
            let Some(index) = variables.index_at(at) else { continue };
            let indexes: Vec<_> = code
                .outermost(at + 1..code.operand_from(at).end)
                .take_while(|&at| code.at(at) == "[")
                .collect();
            let variable = &mut variables.all[index];
            variable.uses.push(at);
            variable.indexes = variable.indexes.max(indexes.len());
            variable.has_members |= among(code.at(at + 1), ". ->") && code.at(at + 2) != "length";
        }
        variables
    }

    fn bind(&mut self, at: usize, scope: Range<usize>, type_name: &'a str) {
        let name = self.code.at(at);
        let is_field = is_own_field(self.code, at);
        let is_same = |old: &Variable| {
            old.name == name
                && old.scope == scope
                && (!self.has_only_named_fields()
                    || is_own_field(self.code, old.bound_at) == is_field)
        };
        if !self.all.iter().any(is_same) && !among(name, "self this") {
            let code = self.code;
            let in_type = (0..at)
                .rev()
                .take_while(|&at| among(code.at(at), "[ ] *"))
                .filter(|&at| code.at(at) != "]");
            let after =
                code.outermost(at + 1..code.tokens.len()).take_while(|&at| code.at(at) == "[");
            let (uses, indexes) = (
                Vec::new(),
                if type_name.is_empty() { 0 } else { in_type.count() + after.count() },
            );
            self.all.push(Variable {
                name,
                scope,
                bound_at: at,
                type_name,
                uses,
                indexes,
                has_members: false,
                is_an_array: indexes > 0,
            });
        }
    }

    /// Whether a field is always written after `self.` or `this.`.
    fn has_only_named_fields(&self) -> bool {
        !matches!(self.code.language, C | Cpp | Java | CSharp | gridtick_problems::Language::Kotlin)
    }

    /// Whether `variable` is what its name would mean at a token.
    pub(super) fn is_seen(&self, variable: &Variable, at: usize) -> bool {
        let is_field = is_own_field(self.code, variable.bound_at);
        let fits = match is_own_field(self.code, at) {
            true if self.has_only_named_fields() => is_field,
            true => variable.scope.start < variable.bound_at || is_field,
            false => !is_field || !self.has_only_named_fields(),
        };
        fits && variable.scope.contains(&at)
    }

    fn index_at(&self, at: usize) -> Option<usize> {
        let code = self.code;
        let is_member = among(code.before(at), ". :: ->") && !is_own_field(code, at);
        if !code.is_name(at) || is_member || code.at(at + 1) == "(" {
            return None;
        }
        let named = (0..self.all.len()).filter(|&index| self.all[index].name == code.at(at));
        named
            .filter(|&index| self.is_seen(&self.all[index], at))
            .min_by_key(|&index| self.all[index].scope.len())
    }

    /// The variable that a token uses.
    pub(super) fn at(&self, at: usize) -> Option<&Variable<'a>> {
        Some(&self.all[self.index_at(at)?])
            .filter(|variable| variable.uses.binary_search(&at).is_ok())
    }

    /// The variable of the same name that the code around `inner` sees, if anything uses it.
    pub(super) fn hidden_by(&self, inner: &Variable) -> Option<&Variable<'a>> {
        let is_outer = |outer: &&Variable| {
            outer.scope.len() > inner.scope.len() && self.is_seen(outer, inner.bound_at)
        };
        self.all
            .iter()
            .filter(|other| other.name == inner.name && !other.is_unused())
            .find(is_outer)
    }

    /// Whether a token is set, and not read.
    pub(super) fn is_set(&self, at: usize) -> bool {
        let code = self.code;
        let is_a_pattern = |open: usize| {
            code.at(code.partner(open) + 1) == "="
                && code.statements[code.tokens[at].statement].tokens.start == open
        };
        match code.is_python() {
            true => sets_in_python(code, code.tokens[at].statement, at),
            false => code.opener(at).is_some_and(is_a_pattern),
        }
    }

    /// Whether each variable in `statement` means the same in `gap`.
    pub(super) fn are_seen_in(&self, statement: usize, Gap { block, index }: Gap) -> bool {
        let (code, statements) = (self.code, &self.code.blocks[block].statements);
        let tokens = code.statements[statement].tokens.clone();
        let place = match (statements.get(index), statements.last()) {
            (Some(&next), _) => code.statements[next].tokens.start,
            (None, Some(&last)) => code.statements[last].tokens.end - 1,
            (None, None) => return true,
        };
        let is_seen = |variable: &Variable| {
            let is_the_neighbours = statements.iter().any(|&near| {
                near == code.tokens[variable.bound_at].statement
                    && code.statements[near].form == Form::Loop
            });
            let is_deeper = statements.iter().any(|&near| {
                code.statements[near].tokens.contains(&variable.bound_at)
                    && near != code.tokens[variable.bound_at].statement
            });
            tokens.contains(&variable.bound_at)
                || variable.scope.contains(&place)
                    && (code.is_python() || !is_the_neighbours && !is_deeper)
        };
        tokens.clone().filter_map(|at| self.at(at)).all(is_seen)
    }

    /// Whether a statement at a token may set `variable`. In Python that would make another of its name.
    pub(super) fn can_be_set(&self, variable: &Variable, at: usize) -> bool {
        let code = self.code;
        let function = code.function(code.tokens[at].statement).filter(|_| code.is_python());
        is_own_field(code, variable.bound_at)
            || function.is_none_or(|function| {
                variable
                    .uses
                    .iter()
                    .any(|&at| code.statements[function].tokens.contains(&at) && self.is_set(at))
            })
    }

    /// The variables that the statement at a token can use, each as it must be written there.
    pub(super) fn visible(&self, at: usize) -> impl Iterator<Item = (String, &Variable<'a>)> {
        let code = self.code;
        self.all
            .iter()
            .filter(move |variable| variable.scope.contains(&at) && variable.name != "_")
            .map(move |variable| {
                let is_field =
                    is_own_field(code, variable.bound_at) && self.has_only_named_fields();
                (
                    code.text(
                        variable.bound_at - if is_field { 2 } else { 0 }..variable.bound_at + 1,
                    )
                    .to_owned(),
                    variable,
                )
            })
    }

    /// Those that could stand in place of the token `at`, each with whether it is a likely mix-up.
    pub(super) fn substitutes(&self, at: usize) -> Vec<(&'a str, bool)> {
        let (code, Some(old)) = (self.code, self.at(at)) else { return Vec::new() };
        let statement = code.tokens[at].statement;
        let is_set = self.is_set(at);
        let is_being_declared = |new: &Variable| {
            code.statements[statement].form == Form::Declaration
                && code.tokens[new.bound_at].statement == statement
                && code.split(new.bound_at..at.max(new.bound_at), ",").len() == 1
        };
        let fits = |new: &&Variable| {
            let is_alike = new.indexes == old.indexes
                && (new.indexes > 0 || new.has_members == old.has_members);
            let has_same_type = new.type_name == old.type_name
                || new.type_name.is_empty()
                || old.type_name.is_empty();
            new.name != old.name
                && new.name != "_"
                && self.is_seen(new, at)
                && !is_being_declared(new)
                && has_same_type
                && (is_alike
                    || new.is_unused() && (new.type_name.is_empty() || new.indexes == old.indexes)
                    || old.type_name.is_empty()
                        && new.indexes + old.indexes <= 1
                        && !new.is_plain()
                        && !old.is_plain())
                && (!is_set || self.can_be_set(new, at))
        };
        let line = |variable: &Variable| code.tokens[variable.bound_at].line;
        let is_likely = |new: &Variable| {
            let is_near = code.own(statement).any(|at| code.at(at) == new.name);
            new.is_unused()
                || line(new).abs_diff(line(old)) <= 1
                || is_near
                || look_alike(new.name, old.name)
        };
        let mut found: Vec<_> =
            self.all.iter().filter(fits).map(|new| (new.name, is_likely(new))).collect();
        found.sort_by_key(|&(name, is_likely)| (name, !is_likely));
        found.dedup_by_key(|(name, _)| *name);
        found
    }
}

/// Such as `nx` beside `ny` or `x`.
pub(super) fn look_alike(a: &str, b: &str) -> bool {
    let (a, b) = (a.to_lowercase(), b.to_lowercase());
    let differences = a.chars().zip(b.chars()).filter(|(a, b)| a != b).count();
    a.len() == b.len() && a.len() > 1 && differences <= 1 || a.ends_with(&b) || b.ends_with(&a)
}

pub(super) fn is_own_field(code: &Code, at: usize) -> bool {
    among(code.before(at), ". ->") && among(code.at(at.wrapping_sub(2)), "self this")
}
