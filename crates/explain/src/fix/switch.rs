//! Many edits in one program, which a number chooses between when it runs.
//!
//! Each edited statement or expression stands beside the original, behind a test of that number. So a
//! variant costs one statement to compile, in any language, and the ordinary build takes the whole.
//! Each round of a loop and each call uses up fuel, so an endless variant stops after the same work on
//! every machine.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use gridtick_problems::Language::{C, CSharp, Cpp, Go, Java, Kotlin, Python, Rust};

use super::code::{Code, Form, Gap, among};
use super::edit::{Change, Edit, indented};
use super::runtime::{Runtime, runtime};

const LONGEST_CHAIN: usize = 16;

/// These enclose a variant's text while the program is put together. The first has its number after it.
const BEGIN: char = '\u{1}';
const NUMBER_END: char = '\u{2}';
const END: char = '\u{3}';

/// A part of the program that can have alternatives.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Slot {
    Gap(Gap),
    Statement(usize),
    Expression(Range<usize>),
}

pub(super) struct Switched {
    pub(super) text: String,
    /// For each line from the first, the variant that it is part of.
    lines: Vec<Option<usize>>,
}

impl Switched {
    /// `edits` have their numbers, and must be [switchable](is_switchable). Variant 0 is the original.
    pub(super) fn new(code: &Code, edits: &[(usize, &Edit)]) -> Self {
        let mut alternatives: HashMap<Slot, Vec<(usize, &Edit)>> = HashMap::new();
        for &(number, edit) in edits {
            for slot in slots(code, edit).unwrap_or_default() {
                alternatives.entry(slot).or_default().push((number, edit));
            }
        }
        let marked = Writer { code, runtime: runtime(code.language), alternatives }.block(0, None);
        let (mut text, mut lines, mut inside) = (String::new(), Vec::new(), None);
        for line in marked.split('\n') {
            let mut variant = inside;
            for (index, part) in line.split(BEGIN).enumerate() {
                let (number, part) =
                    part.split_once(NUMBER_END).filter(|_| index > 0).unwrap_or(("", part));
                inside = number.parse().ok().or(inside);
                variant = variant.or(inside);
                inside = inside.filter(|_| !part.contains(END));
                text.extend(part.chars().filter(|&c| c != END));
            }
            text.push('\n');
            lines.push(variant);
        }
        Self { text, lines }
    }

    /// The variants on the lines that a compiler's `messages` name in `file`.
    pub(super) fn blamed(&self, file: &str, messages: &str) -> BTreeSet<usize> {
        let after_name = messages
            .split(file)
            .skip(1)
            .map(|rest| rest.trim_start_matches([':', '(']).trim_start_matches("\", line "));
        let lines = after_name.filter_map(|rest| {
            rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok()
        });
        lines.filter_map(|line| *self.lines.get(line.checked_sub(1)?)?).collect()
    }
}

/// Whether it can share a build. An edit of a type or of an array's size needs one of its own.
pub(super) fn is_switchable(code: &Code, edit: &Edit) -> bool {
    slots(code, edit).is_some()
}

/// The smallest slots that hold the changes, less those that lie within another.
fn slots(code: &Code, edit: &Edit) -> Option<Vec<Slot>> {
    let slot = |change: &Change| match change {
        Change::Insert(gap, _) => Some((Slot::Gap(*gap), code.blocks[gap.block].owner)),
        Change::Replace(tokens, _) => {
            let statement = code.tokens[tokens.start].statement;
            let holds = |expression: &Range<usize>| {
                expression.start <= tokens.start && tokens.end <= expression.end
            };
            if let Some(expression) = expressions(code, statement).into_iter().find(holds) {
                return Some((Slot::Expression(expression), Some(statement)));
            }
            let around = code
                .outwards(statement)
                .take_while(|&outer| code.statements[outer].form != Form::Function);
            let is_small = |&outer: &usize| {
                code.statements[statement].form != Form::Declaration
                    || code.statements[outer].tokens.len() < 200
            };
            let loose = { around }.find(|&outer| code.is_loose(outer)).filter(is_small)?;
            Some((Slot::Statement(loose), code.parent(loose)))
        }
    };
    let all: Vec<_> = edit.changes.iter().map(slot).collect::<Option<_>>()?;
    let mut slots = Vec::new();
    for (slot, owner) in &all {
        let mut owners = owner.iter().flat_map(|&owner| code.outwards(owner));
        let is_within =
            owners.any(|owner| all.iter().any(|(other, _)| *other == Slot::Statement(owner)));
        if !is_within && !slots.contains(slot) {
            slots.push(slot.clone());
        }
    }
    Some(slots)
}

/// A statement's conditions and initial values, which need no copy of the rest of it.
fn expressions(code: &Code, statement: usize) -> Vec<Range<usize>> {
    let (tokens, form) =
        (code.statements[statement].tokens.clone(), code.statements[statement].form);
    let mut found = code.statements[statement].conditions.clone();
    let mut own = code.own(statement);
    let is_fixed = match code.language {
        Go => return Vec::new(),
        C => {
            !code.blocks[code.statements[statement].block].runs || code.at(tokens.start) == "static"
        }
        Cpp | Rust | Kotlin | CSharp => {
            own.clone().any(|at| among(code.at(at), "const constexpr"))
                && !own.any(|at| code.at(at) == "{")
                || code.language == Rust && among(code.at(tokens.start), "const static")
        }
        _ => false,
    };
    match form {
        Form::Loop if code.is_python() && code.at(tokens.start) == "for" => {
            let head = code.split(tokens, ":").swap_remove(0);
            found.extend(
                code.outermost(head.clone())
                    .find(|&at| code.at(at) == "in")
                    .map(|at| at + 1..head.end),
            );
        }
        Form::Loop if code.reads(tokens.start, "for (") => {
            let start = code.split(code.inside(tokens.start + 1), ";").swap_remove(0);
            initial_values(code, start, &mut found);
        }
        Form::Declaration if !is_fixed => {
            initial_values(code, code.split(tokens, ";").swap_remove(0), &mut found)
        }
        _ => {}
    }
    let is_own = |at: usize| code.tokens[at].statement == statement;
    found.retain(|expression| {
        !expression.is_empty()
            && expression.clone().all(is_own)
            && code.at(expression.start) != "let"
    });
    found
}

fn initial_values(code: &Code, declaration: Range<usize>, found: &mut Vec<Range<usize>>) {
    let has_lists = matches!(code.language, C | Cpp | Java | CSharp);
    let mut unopened = Vec::new();
    for declarator in code.split(declaration, ",") {
        match code.outermost(declarator.clone()).find(|&at| code.at(at) == "=") {
            Some(sign) => unopened.push(declarator.start.max(sign + 1)..declarator.end),
            // C++ also has `a(1)` and `a{1}`.
            None if code.language == Cpp && among(code.before(declarator.end), ") }") => {
                let open = code.partner(declarator.end - 1);
                let is_a_call = code.at(open) == "{"
                    || code.blocks[code.statements[code.tokens[open].statement].block].runs;
                unopened
                    .extend(code.split(code.inside(open), ",").into_iter().filter(|_| is_a_call));
            }
            None => {}
        }
    }
    while let Some(value) = unopened.pop() {
        if has_lists && code.at(value.start) == "{" && !value.is_empty() {
            unopened.extend(code.split(code.inside(value.start), ","));
        } else {
            found.push(value);
        }
    }
}

struct Writer<'a> {
    code: &'a Code<'a>,
    runtime: Runtime,
    alternatives: HashMap<Slot, Vec<(usize, &'a Edit)>>,
}

/// With an `edit`, these write that one variant. Without one, they write them all.
impl Writer<'_> {
    fn block(&self, index: usize, edit: Option<&Edit>) -> String {
        let (code, block) = (self.code, &self.code.blocks[index]);
        let form = block.owner.map(|owner| code.statements[owner].form);
        let mut lines = Vec::from_iter(
            matches!(form, Some(Form::Loop | Form::Function)).then(|| self.runtime.burn.to_owned()),
        );
        let first_word = |&statement: &usize| code.at(code.statements[statement].tokens.start);
        for at in 0..=block.statements.len() {
            lines.extend(self.gap(Gap { block: index, index: at }, edit));
            lines
                .extend(block.statements.get(at).map(|&statement| self.statement(statement, edit)));
        }
        if block.owner.is_none() {
            let must_lead = |&statement: &usize| {
                first_word(&statement) == "package"
                    || code.reads(code.statements[statement].tokens.start, "from __future__")
            };
            let header = block.statements.iter().rposition(must_lead).map_or(0, |at| at + 1);
            lines.insert(header.min(lines.len()), self.runtime.header.to_owned());
            return lines.join("\n") + "\n" + self.runtime.footer;
        }
        let body = lines.join("\n");
        match (code.is_python(), block.is_open) {
            (true, _) => format!("\n {}\n pass\n", indented(&body, " ")),
            (false, true) => format!("\n{body}\n"),
            (false, false) => format!(" {{\n{body}\n}} "),
        }
    }

    fn gap(&self, gap: Gap, edit: Option<&Edit>) -> Option<String> {
        let added = |edit: &Edit| {
            edit.changes.iter().find_map(|change| match change {
                Change::Insert(at, text) if *at == gap => Some(text.clone()),
                _ => None,
            })
        };
        if let Some(edit) = edit {
            return added(edit);
        }
        let alternatives = self.alternatives.get(&Slot::Gap(gap))?.iter();
        Some(self.choose_statement(
            alternatives.filter_map(|&(number, edit)| Some((number, added(edit)?))).collect(),
            "",
        ))
    }

    fn statement(&self, statement: usize, edit: Option<&Edit>) -> String {
        let whole =
            |edit| self.tokens(statement, self.code.statements[statement].tokens.clone(), edit);
        match self.alternatives.get(&Slot::Statement(statement)).filter(|_| edit.is_none()) {
            Some(others) => self.choose_statement(
                others.iter().map(|&(number, edit)| (number, whole(Some(edit)))).collect(),
                &whole(None),
            ),
            None => whole(edit),
        }
    }

    /// Some of a statement's tokens, with its blocks among them.
    fn tokens(&self, statement: usize, tokens: Range<usize>, edit: Option<&Edit>) -> String {
        let code = self.code;
        let mut parts: Vec<(Range<usize>, String)> = Vec::new();
        for change in edit.iter().flat_map(|edit| &edit.changes) {
            if let Change::Replace(changed, text) = change
                && code.tokens[changed.start].statement == statement
            {
                parts.push((code.bytes(changed.clone()), text.clone()));
            }
        }
        if edit.is_none() {
            for expression in expressions(code, statement) {
                let Some(others) = self.alternatives.get(&Slot::Expression(expression.clone()))
                else {
                    continue;
                };
                let others = others.iter().map(|&(number, edit)| {
                    (number, self.tokens(statement, expression.clone(), Some(edit)))
                });
                parts.push((
                    code.bytes(expression.clone()),
                    self.choose_value(others.collect(), code.text(expression)),
                ));
            }
            parts.extend(self.starting_values(statement));
        }
        let bytes = code.bytes(tokens);
        let is_within = |part: &Range<usize>| bytes.start <= part.start && part.end <= bytes.end;
        let blocks = code.statements[statement]
            .blocks
            .iter()
            .filter(|&&block| is_within(&code.blocks[block].bytes));
        parts.extend(
            blocks.map(|&block| (code.blocks[block].bytes.clone(), self.block(block, edit))),
        );
        parts.sort_by_key(|(part, _)| part.start);
        let (mut text, mut done) = (String::new(), bytes.start);
        for (part, new) in parts {
            if is_within(&part) && part.start >= done {
                text = text + &code.text[done..part.start] + &new;
                done = part.end;
            }
        }
        text + &code.text[done..bytes.end]
    }

    /// Java and C# refuse to read a variable that some variant leaves unset.
    fn starting_values(&self, statement: usize) -> Vec<(Range<usize>, String)> {
        let (code, tokens) = (self.code, self.code.statements[statement].tokens.clone());
        let is_local = code.statements[statement].form == Form::Declaration
            && code.blocks[code.statements[statement].block].runs;
        if !is_local || !matches!(code.language, Java | CSharp) || code.at(tokens.start) == "final"
        {
            return Vec::new();
        }
        let value = |is_array: bool| match code.at(tokens.start) {
            "boolean" | "bool" if !is_array => " = false",
            "char" if !is_array => " = ' '",
            "int" | "long" | "short" | "byte" | "double" if !is_array => " = 0",
            _ if code.language == Java => " = null",
            _ => "",
        };
        let unset = code.split(tokens.clone(), ", ;").into_iter().filter(|declarator| {
            !declarator.is_empty() && declarator.clone().all(|at| code.at(at) != "=")
        });
        let is_array = |declarator: &Range<usize>| {
            code.at(tokens.start + 1) == "[" || code.before(declarator.end) == "]"
        };
        unset
            .map(|declarator| {
                (
                    code.bytes(declarator.clone()).end..code.bytes(declarator.clone()).end,
                    value(is_array(&declarator)).to_owned(),
                )
            })
            .collect()
    }

    fn choose_statement(&self, others: Vec<(usize, String)>, original: &str) -> String {
        let chosen = self.runtime.number;
        if self.code.is_python() {
            let body = |text: &str, indent: &str| {
                format!("\n{indent}{}\n{indent}pass", indented(text, indent))
            };
            let each = others.iter().map(|(number, text)| {
                format!(
                    "\n {BEGIN}{number}{NUMBER_END}if {chosen} == {number}:{}{END}",
                    body(text, "  ")
                )
            });
            return format!(
                "if {chosen} in {}:{}\nelse:{}",
                set(&others),
                String::from_iter(each),
                body(original, " ")
            );
        }
        let each = others.iter().map(|(number, text)| {
            format!(
                "if ({chosen} == {number}) {{\n{BEGIN}{number}{NUMBER_END}{text}\n{END}}} else "
            )
        });
        format!("{}{{\n{original}\n}}", String::from_iter(each))
    }

    fn choose_value(&self, others: Vec<(usize, String)>, original: &str) -> String {
        let (chosen, language) = (self.runtime.number, self.code.language);
        // GCC takes seconds and gigabytes for a chain of hundreds.
        if others.len() > LONGEST_CHAIN && matches!(language, C | Cpp | Java) {
            let (low, high) = others.split_at(others.len() / 2);
            let [low_text, high_text] =
                [low, high].map(|half| self.choose_value(half.to_vec(), original));
            return format!("({chosen} < {} ? {low_text} : {high_text})", high[0].0);
        }
        let each = others.iter().map(|(number, text)| {
            let choice = match language {
                Python => format!("({text}) if {chosen} == {number} else"),
                Kotlin => format!("if ({chosen} == {number}) ({text}) else"),
                Rust => format!("{number} => {{ {text} }}"),
                _ => format!("{chosen} == {number} ? ({text}) :"),
            };
            format!("\n{BEGIN}{number}{NUMBER_END}{choice}{END}")
        });
        let each: String = each.collect();
        match language {
            Python => {
                format!(" (({original}) if {chosen} not in {} else{each}\nNone)", set(&others))
            }
            // The first arm sets the type, so an error is reported in the variant that has it.
            Rust => {
                let numbers = Vec::from_iter(others.iter().map(|(number, _)| number));
                format!(
                    "(match {chosen} {{ _ if !{numbers:?}.contains(&{chosen}) => {{ {original} }}{each}\n_ => panic!() }})"
                )
            }
            _ => format!("({each}\n({original}))"),
        }
    }
}

fn set(others: &[(usize, String)]) -> String {
    format!("{{{}}}", Vec::from_iter(others.iter().map(|(number, _)| number.to_string())).join(","))
}
