//! Edits of an operator, a call or an operand.

use super::Proposals;
use crate::fix::code::{Form, TokenKind, among};
use crate::fix::edit::Kind;
use crate::fix::family::{ARITHMETIC, COMPARISONS};
use crate::fix::variables::Variable;

impl Proposals<'_> {
    pub(super) fn tokens(&mut self, statement: usize) {
        let code = self.code;
        for at in code.own(statement) {
            match code.tokens[at].kind {
                TokenKind::Number => self.number(at),
                TokenKind::Literal => self.literal(at),
                TokenKind::Mark => self.operator(at),
                TokenKind::Word => self.word(at),
                TokenKind::Type => continue,
            }
            for (phrase, text) in
                code.family.rewrites.iter().filter(|(phrase, _)| code.reads(at, phrase))
            {
                let kind = match code.at(at) {
                    "elif" | "else" => Kind::Flow,
                    "not" | "is" | "===" => Kind::Comparison,
                    "/" | "//" | "%" => Kind::Arithmetic,
                    _ => Kind::Call,
                };
                self.replace(kind, 1, at..at + phrase.split(' ').count(), *text);
            }
            self.one_more_or_less(at);
        }
    }

    fn exchange(&mut self, kind: Kind, rank: u8, at: usize, group: &str) {
        if among(self.code.at(at), group) {
            group.split(' ').for_each(|other| self.replace(kind, rank, at..at + 1, other));
        }
    }

    fn operator(&mut self, at: usize) {
        let code = self.code;
        let is_binary = at > 0 && code.ends_an_operand(at - 1);
        let declares = code.statements[code.tokens[at].statement].form != Form::Simple;
        match code.at(at) {
            "(" | "[" | "{" => self.list(at),
            "-" | "!" if !is_binary => {
                let kind = if code.at(at) == "!" { Kind::Condition } else { Kind::Arithmetic };
                self.replace(kind, 1, at..at + 2, code.at(at + 1));
            }
            "=" if self.is_in_a_condition(at) && !code.is_python() => {
                self.replace(Kind::Comparison, 1, at..at + 1, "==")
            }
            "=" if declares
                || code.opener(at).is_some()
                || !self.sets_one(at)
                || among(code.at(at + 1), "[ { new") => {}
            "*" | "&" if !is_binary || declares && code.at(at + 2) == "=" => {}
            "++" | "--" => {
                self.exchange(Kind::Arithmetic, 1, at, "++ --");
                let operand = code.operand_to(at);
                if is_binary && among(code.before(operand.start), "return = ,") {
                    let text = format!("{}{}", code.at(at), code.text(operand.clone()));
                    self.replace(Kind::Order, 1, operand.start..at + 1, text);
                }
                if is_binary && declares && code.at(at + 1) == ")" {
                    self.replace(
                        Kind::Arithmetic,
                        3,
                        at..at + 1,
                        format!(" {}= 2", &code.at(at)[1..]),
                    );
                }
            }
            _ if is_binary => {
                let is_unordered = |at| {
                    code.is(at, TokenKind::Literal)
                        || among(&code.at(at).to_lowercase(), "true false null none")
                };
                let groups = [1, 2, 1].into_iter().zip(COMPARISONS);
                for (rank, group) in groups.filter(|(rank, _)| {
                    *rank == 1 || !is_unordered(at - 1) && !is_unordered(at + 1)
                }) {
                    self.exchange(Kind::Comparison, rank, at, group);
                }
                self.exchange(Kind::Comparison, 1, at, "== !=");
                for (rank, group) in [1, 2, 2, 2, 1].into_iter().zip(ARITHMETIC) {
                    self.exchange(Kind::Arithmetic, rank, at, group);
                }
                self.term(at);
            }
            _ => {}
        }
    }

    /// Whether the `=` at `at` is its statement's only one, and has one target.
    fn sets_one(&self, at: usize) -> bool {
        let (code, statement) = (self.code, self.code.tokens[at].statement);
        let target = code.operand_to(at);
        target.start == code.statements[statement].tokens.start
            && self.variables.at(code.past_self(target.start)).is_some_and(Variable::may_be_numeric)
            && code.assignment(statement) == Some(at)
    }

    /// A lone value that is assigned may have to be the lesser or greater of two, or be added to another.
    fn whole_value(&mut self, sign: usize) {
        let code = self.code;
        let (target, value) = (code.text(code.operand_to(sign)), code.at(sign + 1));
        if code.at(sign + 2) != ";"
            && sign + 2 != code.statements[code.tokens[sign].statement].tokens.end
        {
            return;
        }
        if code.is(sign + 1, TokenKind::Number) && !among(value, "0 1") {
            for (name, _) in
                self.variables.visible(sign).filter(|(_, variable)| variable.is_plain())
            {
                self.replace(Kind::Arithmetic, 3, sign + 1..sign + 2, format!("{name} + {value}"));
            }
        } else if self.variables.at(sign + 1).is_some_and(Variable::is_plain) {
            for function in code.family.min_max {
                self.replace(
                    Kind::Arithmetic,
                    3,
                    sign + 1..sign + 2,
                    format!("{function}({target}, {value})"),
                );
            }
        }
    }

    /// What follows a binary operator may be too much, or may need more.
    fn term(&mut self, at: usize) {
        let code = self.code;
        let (left, right) = (code.operand_to(at), code.operand_from(at + 1));
        let [left_text, right_text] = [&left, &right].map(|tokens| code.text(tokens.clone()));
        let whole = left.start..right.end;
        if !code.ends_an_operand(right.end - 1) {
            return;
        }
        if among(code.at(at), "+ - * %") {
            let kind = if right_text == "1" { Kind::OffByOne } else { Kind::Arithmetic };
            self.replace(kind, 1 + u8::from(right_text != "1"), at - 1..right.end, code.before(at));
        }
        match code.at(at) {
            "-" => self.swap(3, left, right),
            "=" => self.whole_value(at),
            "==" if code.statements[code.tokens[at].statement].tokens.start == left.start => {
                self.replace(Kind::Comparison, 1, at..at + 1, "=");
            }
            "%" => {
                self.replace(
                    Kind::Arithmetic,
                    2,
                    whole.clone(),
                    format!("{left_text} % {right_text} + {right_text}"),
                );
                let rest = code.operand_from(right.end + 1);
                for (period, remainder) in [(2, 0), (2, 1), (4, 0), (4, 1), (4, 2), (4, 3)] {
                    if among(code.at(right.end), "== != === !==")
                        && code.is(rest.start, TokenKind::Number)
                    {
                        let text = format!("{period} {} {remainder}", code.at(right.end));
                        self.replace(Kind::Constant, 2, right.start..rest.end, text);
                    }
                }
                if among(code.before(left.start), "+ -") {
                    let first = code.operand_to(left.start - 1).start;
                    self.replace(
                        Kind::Arithmetic,
                        2,
                        first..at,
                        format!("({})", code.text(first..at)),
                    );
                }
            }
            _ => {}
        }
    }

    fn word(&mut self, at: usize) {
        let code = self.code;
        let is_call = code.at(at + 1) == "(";
        for group in code.family.relatives {
            let is_truth = group.to_lowercase().starts_with("true");
            let is_endless =
                code.before(at) == "while" || code.reads(at.wrapping_sub(2), "while (");
            if is_truth && !is_endless || !is_truth && (is_call || code.before(at) == ".") {
                self.exchange(if is_truth { Kind::Constant } else { Kind::Call }, 1, at, group);
            }
        }
        if self.may_break(code.tokens[at].statement) {
            self.exchange(Kind::Flow, 1, at, "break continue");
        }
        let is_in_a_loop = self.is_in_a_loop(code.gap(code.tokens[at].statement, 0));
        match code.at(at) {
            "return" if is_in_a_loop && code.at(at + 1) == ";" => {
                self.replace(Kind::Flow, 1, at..at + 1, "continue");
            }
            "in" if self.is_in_a_condition(at) && !code.is_python() && code.is_a_script() => {
                let (item, list) = (code.operand_to(at), code.operand_from(at + 1));
                let text =
                    format!("{}.includes({})", code.text(list.clone()), code.text(item.clone()));
                self.replace(Kind::Call, 1, item.start..list.end, text);
            }
            "not" if code.at(at + 1) != "in" => {
                self.replace(Kind::Condition, 1, at..at + 2, code.at(at + 1))
            }
            "in" if self.is_in_a_condition(at) && code.is_python() => {
                if code.before(at) != "not" {
                    self.replace(Kind::Comparison, 1, at..at + 1, "not in");
                }
                let list = code.operand_from(at + 1);
                for part in ["[1:]", "[:-1]"] {
                    self.replace(
                        Kind::OffByOne,
                        1,
                        list.clone(),
                        format!("list({}){part}", code.text(list.clone())),
                    );
                }
            }
            "while"
                if !among(code.before(at), "}") && !self.jumps_out(code.tokens[at].statement) =>
            {
                self.replace(Kind::Flow, 3, at..at + 1, "if")
            }
            _ if is_call
                && code.is_name(at)
                && code.statements[code.tokens[at].statement].tokens.start < at =>
            {
                // The call may be one too many, as a sort or a `min` often is.
                let call = code.operand_to(at + 1).start..code.partner(at + 1) + 1;
                let is_function = call.start == at || among(code.at(call.start), "Math std");
                for argument in code.split(code.inside(at + 1), ",").into_iter().take(2) {
                    let is_plain = !argument.is_empty() && code.at(argument.start + 1) != "=";
                    let is_typed = among(code.before(at), "new") || code.is_name(at - 1);
                    let is_scalar = among(code.at(at), "min max abs");
                    if is_function && is_plain && !is_typed && (is_scalar || code.is_a_script()) {
                        self.replace(Kind::Call, 2, call.clone(), code.text(argument));
                    }
                }
            }
            _ => {}
        }
    }

    fn is_in_a_condition(&self, at: usize) -> bool {
        let conditions = &self.code.statements[self.code.tokens[at].statement].conditions;
        conditions.iter().any(|condition| condition.contains(&at))
    }

    /// A number that is compared, counted with or given back may be one too large or too small.
    fn one_more_or_less(&mut self, at: usize) {
        let code = self.code;
        let starts_one = !among(code.before(at), ". -> :: new") && code.is_name(at);
        let operand = code.operand_from(at);
        let last = operand.end - 1;
        let variable = self.variables.at(code.past_self(at));
        let is_a_count = operand.clone().any(|at| {
            among(code.at(at), "len size length int Number parseInt nextInt")
                && (code.at(at + 1) == "(" || code.before(at) == ".")
        });
        let is_a_number = variable.is_some_and(|variable| {
            variable.is_plain()
                || variable.may_be_numeric() && (code.at(last) == "]" || code.before(last) == ".")
        });
        let is_set = among(code.at(operand.end), "= += -= ++ -- := in")
            && code.at(operand.end) != "in"
            || among(code.before(at), "++ -- & >> for");
        let first = code.statements[code.tokens[at].statement].tokens.start;
        let assigns = code.assignment(code.tokens[at].statement);
        let is_a_loops =
            (first..at).rev().map(|at| code.at(at)).find(|word| among(word, "for in of ( ; :"))
                == Some("for");
        let is_a_target = assigns.is_some_and(|sign| at < sign)
            && code.opener(at).is_none_or(|open| open == first);
        if !starts_one
            || !(is_a_count || is_a_number)
            || is_set
            || self.variables.is_set(at)
            || is_a_target
            || is_a_loops
            || at == first
        {
            return;
        }
        let text = code.text(operand.clone());
        let binds = |token: &str| among(token, "* / % // !");
        let needs_brackets =
            binds(code.before(at)) || binds(code.at(operand.end)) || code.before(at) == "-";
        for step in ["+", "-"] {
            let new = if needs_brackets {
                format!("({text} {step} 1)")
            } else {
                format!("{text} {step} 1")
            };
            self.replace(Kind::OffByOne, 2, operand.clone(), new);
        }
        if among(code.before(at), "= , (") && !needs_brackets {
            self.replace(Kind::Arithmetic, 3, operand.clone(), format!("-{text}"));
        }
        if code.is_a_script()
            && (code.at(last) == "]" || variable.is_some_and(|variable| variable.indexes > 0))
        {
            for index in [0, 1] {
                self.replace(Kind::Name, 4, operand.clone(), format!("{text}[{index}]"));
            }
        }
    }
}
