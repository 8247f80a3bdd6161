//! Writes the code that reads a format: a starter, or a package's validator.

use super::dialects::{Dialect, dialect};
use crate::Language;
use crate::format::{Domain, Factor, Field, Format, Line, Sum};

/// Words that some language or some template keeps for itself. A name that is one gets a `_`.
const RESERVED: &str = "abstract and args as assert async auto await base bool boolean box break byte \
    case catch chan char checked class const continue crate def default defer del delete do double dyn \
    elif else enum event except export extends extern false final finally fixed float fn for from fs \
    fun func function global go goto i if impl import in inline input int interface internal is iter \
    lambda let lock long loop main make map match mod move mut namespace native new next not null \
    number numbers object operator or out override package params pass print private pub public raise \
    range read ref register return select self short signed sizeof solve static string struct super \
    switch sys template text this throw trait true try type typedef typeof union unsafe unsigned use \
    using val var vector virtual void when where while with word words yield";

pub(super) fn starter(format: &Format, language: Language) -> String {
    let writer = Writer { format, dialect: dialect(language), language };
    let Dialect { program, parameter, types, reads, .. } = writer.dialect;
    let fields = || 0..format.fields.len();
    let parameters = fields().map(|field| {
        fill(parameter, &[("type", &writer.full_type(field)), ("name", &name(format, field))])
    });
    let margin = program.lines().find_map(|line| line.strip_suffix("$reading")).unwrap_or_default();
    let reading = format.lines.iter().flat_map(|line| writer.statements(line));
    let width = usize::from(format.is_wide());
    let parts = [
        ("parameters", Vec::from_iter(parameters).join(", ")),
        ("arguments", Vec::from_iter(fields().map(|field| name(format, field))).join(", ")),
        ("reading", Vec::from_iter(reading).join(&format!("\n{margin}"))),
        ("number", types[width].to_owned()),
        ("read", reads[width].to_owned()),
    ];
    fill(program, &parts.each_ref().map(|(key, text)| (*key, text.as_str())))
}

/// C++ that defines `check` on top of `reader.cpp`. `promises` may use each value by its name.
pub(super) fn input_check(format: &Format, promises: &str) -> String {
    let writer = Writer { format, dialect: dialect(Language::Cpp), language: Language::Cpp };
    let read = |index: usize| {
        let (Field { name, length, domain, .. }, sum) =
            (&format.fields[index], |sum| writer.sum(sum));
        match (domain, length) {
            (Domain::Letters(letters), None) => format!("in.word(1, {letters:?})[0]"),
            (Domain::Letters(letters), Some(length)) => {
                format!("in.word({}, {letters:?})", sum(length))
            }
            (Domain::Numbers(least, most), None) => {
                format!("in.spaced({{{}, {}}}, {name:?})", sum(least), sum(most))
            }
            (Domain::Numbers(least, most), Some(length)) => {
                format!("in.numbers({}, {{{}, {}}}, {name:?})", sum(length), sum(least), sum(most))
            }
        }
    };
    let lines =
        format.lines.iter().flat_map(|line| writer.block(line, &read, Some("in.line_end();")));
    let lines = lines.chain(promises.lines().map(str::to_owned));
    let unused = (0..format.fields.len()).map(|field| format!("(void) {};", name(format, field)));
    let body: String = lines
        .chain([Vec::from_iter(unused).join(" ")])
        .map(|line| format!("    {line}\n"))
        .collect();
    format!("void check(Reader &in) {{\n{body}}}\n")
}

struct Writer<'a> {
    format: &'a Format,
    dialect: Dialect,
    language: Language,
}

impl Writer<'_> {
    fn statements(&self, line: &Line) -> Vec<String> {
        let read = |field: usize| {
            let reads = self.dialect.reads;
            match (&self.format.fields[field].length, self.item(field)) {
                (Some(length), item @ ..2) => {
                    fill(reads[4], &[("count", &self.size(length)), ("read", reads[item])])
                }
                (_, item) => reads[item].to_owned(),
            }
        };
        self.block(line, &read, None)
    }

    /// The line as a comment, and the statements that read it.
    fn block(
        &self,
        line: &Line,
        read: &dyn Fn(usize) -> String,
        after_each: Option<&str>,
    ) -> Vec<String> {
        let Dialect { declare, declare_list, store, repeat: [open, close], indent, .. } =
            self.dialect;
        let count = line.count.as_ref().map_or(String::new(), |count| self.size(count));
        let each = |template: &str| -> Vec<String> {
            let statement = |field| {
                let own_type = self.own_type(field);
                let (base, brackets) =
                    own_type.split_at(own_type.find('[').unwrap_or(own_type.len()));
                let (list, sized) = (self.full_type(field), format!("{base}[{count}]{brackets}"));
                let (name, value) = (name(self.format, field), read(field));
                fill(
                    template,
                    &[
                        ("type", &own_type),
                        ("list", &list),
                        ("sized", &sized),
                        ("name", &name),
                        ("count", &count),
                        ("value", &value),
                    ],
                )
            };
            line.fields.clone().map(statement).collect()
        };
        let mut lines =
            vec![format!("{} {}", self.language.description().syntax.comment, line.text)];
        let ended =
            |statements: Vec<String>| statements.into_iter().chain(after_each.map(str::to_owned));
        if line.count.is_none() {
            lines.extend(ended(each(declare)));
            return lines;
        }
        lines.extend(each(declare_list));
        lines.push(fill(open, &[("count", &count)]));
        lines.extend(ended(each(store)).map(|statement| indent.to_owned() + &statement));
        lines.extend((!close.is_empty()).then(|| close.to_owned()));
        lines
    }

    /// Which of a dialect's types one word of the field is.
    fn item(&self, field: usize) -> usize {
        match &self.format.fields[field] {
            Field { domain: Domain::Numbers(..), .. } => self.format.is_wide().into(),
            Field { length, .. } => 2 + usize::from(length.is_some()),
        }
    }

    /// The type of the field in one line.
    fn own_type(&self, field: usize) -> String {
        let is_row = self.format.fields[field].length.is_some() && self.item(field) < 2;
        self.list_if(is_row, self.dialect.types[self.item(field)])
    }

    fn full_type(&self, field: usize) -> String {
        self.list_if(self.format.is_repeated(field), &self.own_type(field))
    }

    fn list_if(&self, is_list: bool, item: &str) -> String {
        fill(if is_list { self.dialect.list } else { "$type" }, &[("type", item)])
    }

    fn size(&self, sum: &Sum) -> String {
        fill(
            if self.format.is_wide() { self.dialect.narrow } else { "$count" },
            &[("count", &self.sum(sum))],
        )
    }

    fn sum(&self, Sum(products): &Sum) -> String {
        let is_bigint = self.dialect.types[self.format.is_wide() as usize] == "bigint";
        let factor = |factor: &Factor| match *factor {
            Factor::Number(number) => format!("{number}{}", if is_bigint { "n" } else { "" }),
            Factor::Field(field) if self.format.is_repeated(field) => {
                name(self.format, field) + "[i]"
            }
            Factor::Field(field) => name(self.format, field),
        };
        let product = |(sign, factors): &(i64, Vec<Factor>)| {
            format!(
                " {} {}",
                if *sign < 0 { '-' } else { '+' },
                Vec::from_iter(factors.iter().map(factor)).join(" * ")
            )
        };
        products.iter().map(product).collect::<String>().trim_start_matches([' ', '+']).to_owned()
    }
}

fn name(format: &Format, field: usize) -> String {
    let name = &format.fields[field].name;
    if RESERVED.split(' ').any(|word| word == name) { format!("{name}_") } else { name.clone() }
}

/// Replaces each `$key`. In C, a type's `*` goes with the name.
fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut parts = template.split('$');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (key, rest) = part
            .split_at(part.find(|letter: char| !letter.is_ascii_lowercase()).unwrap_or(part.len()));
        let (_, value) =
            values.iter().find(|(known, _)| *known == key).expect("every key has a value");
        text += value;
        text += if value.ends_with('*') { rest.trim_start() } else { rest };
    }
    text
}
