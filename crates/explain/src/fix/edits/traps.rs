//! The classic traps of each language.

use std::collections::BTreeSet;

use gridtick_problems::Language::{C, CSharp, Cpp, Java, JavaScript, Python, TypeScript};

use super::Proposals;
use crate::fix::code::{Form, TokenKind, among};
use crate::fix::edit::{Change, Kind};

impl Proposals<'_> {
    pub(super) fn traps(&mut self) {
        let code = self.code;
        let (mut strings, mut objects) = (Vec::new(), Vec::new());
        for at in code.in_statements() {
            match code.language {
                Python => self.python(at),
                JavaScript | TypeScript => self.javascript(at),
                Java if code.reads(at + 1, ". toString ( )")
                    && self.variables.at(at).is_some_and(|variable| variable.is_an_array) =>
                {
                    self.replace(Kind::Call, 1, at..at + 5, format!("new String({})", code.at(at)));
                }
                Java => match self.by_value(at) {
                    Some((Kind::StringsCompared, change)) => strings.push(change),
                    other => objects.extend(other.map(|(_, change)| change)),
                },
                Cpp if code.at(at) == "sync_with_stdio" => {
                    self.add(Kind::UnsyncedInput, 0, vec![self.removal(code.tokens[at].statement)]);
                }
                _ => {}
            }
            self.remainder(at);
            self.text_for_number(at);
            self.ends(at);
            self.fall_through(at);
        }
        self.add(Kind::StringsCompared, 0, strings);
        self.add(Kind::ObjectsCompared, 0, objects);
        self.overflow();
        self.shadows();
        self.misspellings();
    }

    /// A script finds an unknown name only when it gets there. No compiler sees a letter in the wrong case.
    fn misspellings(&mut self) {
        let code = self.code;
        let all = || code.in_statements();
        let is_lower = |&at: &usize| {
            let letter = code
                .at(at)
                .trim_matches(['"', '\''])
                .parse::<char>()
                .ok()
                .filter(|letter| letter.is_lowercase());
            code.is(at, TokenKind::Literal)
                && letter.is_some_and(|letter| self.letters.contains(&letter.to_ascii_uppercase()))
        };
        let upper = all()
            .filter(is_lower)
            .map(|at| Change::Replace(at..at + 1, code.at(at).to_uppercase()));
        self.add(Kind::Misspelt, 0, upper.collect());

        let is_set = |name: &str| {
            self.variables.all.iter().any(|variable| {
                code.at(variable.bound_at) == name
                    && (code.at(variable.bound_at + 1) == "="
                        || code.before(variable.bound_at) != ".")
            })
        };
        let words: BTreeSet<_> = all()
            .filter(|&at| code.is_name(at) && code.at(at).len() > 3 && code.before(at) != ":")
            .map(|at| code.at(at))
            .collect();
        let methods = code.family.relatives.iter().flat_map(|group| group.split(' '));
        let known: BTreeSet<_> = words.iter().copied().chain(methods).collect();
        let letters = |name: &str| {
            let mut letters = Vec::from_iter(name.to_lowercase().chars().filter(|&c| c != '_'));
            letters.sort_unstable();
            letters
        };
        let mut edits = Vec::new();
        for word in words.iter().filter(|word| code.is_a_script() && !is_set(word)) {
            for other in
                known.iter().filter(|other| *other != word && letters(other) == letters(word))
            {
                let places = all().filter(|&at| code.at(at) == *word);
                edits.push(
                    places.map(|at| Change::Replace(at..at + 1, (*other).to_owned())).collect(),
                );
            }
        }
        edits.into_iter().for_each(|changes| self.add(Kind::Misspelt, 0, changes));
    }

    fn python(&mut self, at: usize) {
        let code = self.code;
        let after = code.partner(at) + 1;
        let holds_a_list = code.inside(at).any(|at| among(code.at(at), "[ list deque set"));
        if code.at(at) == "["
            && code.at(after) == "*"
            && holds_a_list
            && !code.ends_an_operand(at.wrapping_sub(1))
        {
            let count = code.operand_from(after + 1);
            let text = format!(
                "[{} for _ in range({})]",
                code.text(code.inside(at)),
                code.text(count.clone())
            );
            self.replace(Kind::SharedRows, 0, at..count.end, text);
        }
        let is_a_pair = code.split(code.inside(at), ",").len() == 2
            && !code.ends_an_operand(at.wrapping_sub(1));
        if is_a_pair
            && among(code.at(at), "( [")
            && code.at(after) != "="
            && !among(code.before(at), "for in")
        {
            let [open, close] = if code.at(at) == "(" { ["[", "]"] } else { ["(", ")"] };
            self.replace(
                Kind::ListForTuple,
                1,
                at..after,
                format!("{open}{}{close}", code.text(code.inside(at))),
            );
        }
        let end = code.statements[code.tokens[at].statement].tokens.end;
        let is_copied = |(start, text): (usize, &str)| {
            among(text, "@ @[:] @.copy() list(@) copy(@) copy.copy(@)") && code.before(start) == "="
        };
        let starts = (at.saturating_sub(4)..=at).filter(|&start| {
            is_copied((start, &code.text(start..end).replacen(code.at(at), "@", 1)))
        });
        if let (Some(start), true) = ({ starts }.next(), self.variables.at(at).is_some()) {
            let name = code.at(at);
            self.replace(Kind::SharedCopy, 1, start..end, format!("[row[:] for row in {name}]"));
        }
        if code.before(at) == "="
            && code.operand_from(at).end == end
            && code.is_name(at)
            && code.before(end) != ")"
        {
            self.replace(Kind::SharedCopy, 1, at..end, format!("{}[:]", code.text(at..end)));
        }
    }

    fn javascript(&mut self, at: usize) {
        let code = self.code;
        let (call, argument) = (at..code.partner(at + 1) + 1, code.text(code.inside(at + 1)));
        match code.at(at) {
            "fill" if among(code.at(at + 2), "[ new Array") => {
                self.replace(Kind::SharedRows, 0, call, format!("fill().map(() => {argument})"));
            }
            "includes" => {
                self.replace(
                    Kind::ObjectsCompared,
                    0,
                    call,
                    format!("map(String).includes(String({argument}))"),
                );
            }
            "indexOf" => {
                self.replace(
                    Kind::ObjectsCompared,
                    0,
                    call,
                    format!("map(String).indexOf(String({argument}))"),
                );
            }
            "==" | "===" | "!=" | "!==" => {
                let sides = [code.operand_to(at), code.operand_from(at + 1)];
                let is_a_list = sides.iter().any(|side| code.at(side.start) == "[");
                let as_text = |side: std::ops::Range<usize>| {
                    Change::Replace(side.clone(), format!("String({})", code.text(side)))
                };
                self.add(
                    Kind::ObjectsCompared,
                    if is_a_list { 0 } else { 4 },
                    sides.map(as_text).into(),
                );
            }
            "sort" if argument.is_empty() => {
                self.replace(Kind::TextForNumber, 0, call, "sort((a, b) => a - b)")
            }
            "[" if code.at(at + 1) == "..." && code.at(at + 3) == "]" => {
                let (copy, name) = (at..at + 4, code.at(at + 2));
                self.replace(Kind::SharedCopy, 1, copy, format!("{name}.map((row) => [...row])"));
            }
            _ => {}
        }
    }

    /// Java's `==` asks whether two objects are the same one.
    fn by_value(&self, at: usize) -> Option<(Kind, Change)> {
        let code = self.code;
        let not = match code.at(at) {
            "==" => "",
            "!=" => "!",
            _ => return None,
        };
        let (left, right) = (code.operand_to(at), code.operand_from(at + 1));
        let [a, b] = [&left, &right].map(|side| code.text(side.clone()));
        let is_boxed = |side: &str| {
            [".get(", "getKey(", "getValue(", "peek", "getFirst()", "getLast()"]
                .iter()
                .any(|getter| side.contains(getter))
                && side.ends_with(')')
        };
        let kind = match [a, b] {
            sides if sides.iter().any(|side| side.starts_with('"')) => Kind::StringsCompared,
            sides if sides.into_iter().all(is_boxed) => Kind::ObjectsCompared,
            _ => return None,
        };
        Some((kind, Change::Replace(left.start..right.end, format!("{not}{a}.equals({b})"))))
    }

    fn remainder(&mut self, at: usize) {
        let code = self.code;
        if code.at(at) == "%" && !code.is_python() && code.before(at) == ")" {
            let (inside, modulus) =
                (code.inside(code.partner(at - 1)), code.text(code.operand_from(at + 1)));
            let rank = if inside.clone().any(|at| code.at(at) == "-") { 0 } else { 2 };
            let text = format!("{} + {modulus}", code.text(inside.clone()));
            self.replace(Kind::NegativeRemainder, rank, inside, text);
        }
    }

    /// What is read stays text until it is made a number.
    fn text_for_number(&mut self, at: usize) {
        let code = self.code;
        if code.reads(at, ". split (") && code.is_a_script() {
            let words = code.operand_to(at).start..code.partner(at + 2) + 1;
            let numbers = if code.is_python() { "list(map(int, $))" } else { "$.map(Number)" };
            let text = numbers.replace('$', code.text(words.clone()));
            self.replace(Kind::TextForNumber, 1, words, text);
        }
        let (Some(to_number), Some(_)) = (code.family.to_number, self.variables.at(at)) else {
            return;
        };
        let operand = code.operand_to(at + 1).start..code.operand_from(at).end;
        let is_alone = among(code.before(operand.start), "[ ( , { == === =")
            || among(code.at(operand.end), "== === :");
        let is_set = among(code.at(operand.end), "= += -=")
            || code.opener(at).is_none() && code.at(operand.end) == ",";
        let statement = code.tokens[at].statement;
        let reads = |statement: usize| {
            code.own(statement).any(|at| among(code.at(at), "split input readline"))
        };
        let was_read = self
            .variables
            .at(at)
            .is_some_and(|variable| reads(code.tokens[variable.bound_at].statement));
        if is_alone
            && !is_set
            && !self.variables.is_set(at)
            && code.statements[statement].form != Form::Function
            && code.at(operand.start.wrapping_sub(2)) != to_number
        {
            let text = format!("{to_number}({})", code.text(operand.clone()));
            self.replace(Kind::TextForNumber, if was_read { 1 } else { 3 }, operand, text);
        }
    }

    /// Two points are kept as they come, where later code takes the first to be the lower.
    fn ends(&mut self, at: usize) {
        let code = self.code;
        let items = code.split(code.inside(at), ",");
        if let [x1, y1, x2, y2] =
            &Vec::from_iter(items.iter().map(|item| code.text(item.clone())))[..]
            && items.iter().all(|item| item.len() == 1 && self.variables.at(item.start).is_some())
        {
            let [min, max] = code.family.min_max;
            let text = format!(
                "{min}({x1}, {x2}), {min}({y1}, {y2}), {max}({x1}, {x2}), {max}({y1}, {y2})"
            );
            self.replace(Kind::UnorderedEnds, 1, code.inside(at), text);
        }
    }

    fn fall_through(&mut self, at: usize) {
        let (code, statement) = (self.code, self.code.tokens[at].statement);
        let is_a_label = among(code.at(at), "case default") && code.starts_a_statement(at);
        let gap = code.gap(statement, 0);
        let falls = matches!(code.language, C | Cpp | Java | JavaScript | TypeScript)
            && !code.own(statement).any(|at| code.at(at) == "->");
        if is_a_label && falls && code.before(at) != ":" && self.is_usable(gap) {
            self.add(Kind::FallThrough, 0, vec![Change::Insert(gap, "break;".to_owned())]);
        }
    }

    /// A function sets a variable of its own, where an outer one of that name was meant.
    fn shadows(&mut self) {
        let code = self.code;
        for at in (0..code.tokens.len())
            .filter(|&at| code.reads(at + 1, &format!("= {} ;", code.at(at))) && code.is_name(at))
        {
            let this = if code.language == Cpp { "this->" } else { "this." };
            if code.starts_a_statement(at) {
                self.replace(Kind::Shadowed, 0, at..at + 1, format!("{this}{}", code.at(at)));
            }
        }
        for inner in self.variables.all.iter().filter(|variable| {
            code.at(variable.bound_at + 1) == "=" && code.before(variable.bound_at) != "."
        }) {
            let (at, statement) = (inner.bound_at, code.tokens[inner.bound_at].statement);
            let (Some(outer), Some(function)) =
                (self.variables.hidden_by(inner), code.function(statement))
            else {
                continue;
            };
            let is_never_set =
                !outer.uses.iter().any(|&at| at != outer.bound_at && code.at(at + 1) == "=");
            let rank = if is_never_set { 0 } else { 2 };
            let body = code.statements[function]
                .blocks
                .first()
                .and_then(|&block| code.blocks[block].statements.first());
            let start = code.statements[*body.unwrap_or(&statement)].tokens.start;
            if code.is_python() {
                let indent = code.indent(code.bytes(start..start + 1).start);
                self.replace(
                    Kind::Shadowed,
                    rank,
                    start - 1..start,
                    format!(":\n{indent}global {}", inner.name),
                );
            } else if code.statements[statement].form == Form::Declaration && code.before(at) != ","
            {
                self.replace(
                    Kind::Shadowed,
                    rank,
                    code.statements[statement].tokens.start..at + 1,
                    inner.name,
                );
            }
        }
    }

    /// One declaration at a time, and then all that can be changed together.
    fn overflow(&mut self) {
        let code = self.code;
        let wider = match code.language {
            C | Cpp => "long long",
            Java | CSharp => "long",
            _ => return,
        };
        let is_narrow = |&at: &usize| {
            code.at(at) == "int" && code.before(at) != "long" && code.at(at + 1) != "main"
        };
        let narrow: Vec<_> = code.in_statements().filter(is_narrow).collect();
        let formats = (0..code.tokens.len())
            .filter(|&at| code.is(at, TokenKind::Literal) && code.at(at).contains("%d"));
        let formats: Vec<_> = formats.filter(|_| wider != "long").collect();
        let widened = |at: usize| {
            Change::Replace(at..at + 1, code.at(at).replace("%d", "%lld").replace("int", wider))
        };
        for &at in &narrow {
            let (name, first) =
                (code.at(at + 1), code.statements[code.tokens[at].statement].tokens.start);
            let variable = self.variables.all.iter().find(|variable| {
                code.tokens[variable.bound_at].statement == code.tokens[at].statement
                    && variable.uses.iter().any(|&at| code.at(at + 1) == "+=")
            });
            if let (Some(variable), true) = (variable, at <= first + 1 && !name.is_empty()) {
                let prints = |&format: &usize| variable.uses.contains(&(format + 2));
                let changes = [at].into_iter().chain(formats.iter().copied().filter(prints));
                self.add(Kind::Overflow, 1, changes.map(widened).collect());
            }
        }
        if wider != "long" {
            self.add(Kind::Overflow, 2, narrow.into_iter().chain(formats).map(widened).collect());
        }
    }
}
