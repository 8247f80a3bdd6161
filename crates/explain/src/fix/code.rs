//! A program as tokens, statements and blocks: enough structure to edit it, in every language.
//!
//! Nothing here fails. What is misread gives edits that do not compile, and those are dropped.

use std::ops::Range;

use gridtick_problems::Language;

use super::family::Family;
use super::outline;
use crate::source::Source;

/// The marks that are one token together, the longest first.
const OPERATORS: &str = "=== !== <<= >>= //= ... ..= == != <= >= && || ++ -- += -= *= /= %= |= &= ^= \
    << >> -> => :: := ** // .. ?. ?: ?? !!";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TokenKind {
    Word,
    Number,
    Literal,
    Mark,
    /// Anything between the angle brackets of a generic type, and those too.
    Type,
}

pub(super) struct Token {
    pub(super) bytes: Range<usize>,
    pub(super) kind: TokenKind,
    pub(super) line: usize,
    /// For a bracket the other one, and otherwise itself.
    pub(super) partner: usize,
    /// The innermost statement that it is in.
    pub(super) statement: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Simple,
    /// It brings a name into scope, so it cannot be put between braces.
    Declaration,
    /// With all its `else if` and `else`.
    If,
    Loop,
    /// A `switch`, a `try` or a bare block.
    Other,
    Function,
    Class,
    /// An import, a label, or a line for the preprocessor.
    Directive,
}

pub(super) struct Statement {
    pub(super) tokens: Range<usize>,
    pub(super) form: Form,
    /// The block that it is in, and its own.
    pub(super) block: usize,
    pub(super) blocks: Vec<usize>,
    pub(super) conditions: Vec<Range<usize>>,
}

pub(super) struct Block {
    /// `None` for the whole file, which is block 0.
    pub(super) owner: Option<usize>,
    pub(super) statements: Vec<usize>,
    /// Without its braces.
    pub(super) bytes: Range<usize>,
    /// Whether it has braces, or lines of its own. Otherwise no statement can be added.
    pub(super) is_open: bool,
    /// Whether it holds statements that run, and not the members of a class or a file.
    pub(super) runs: bool,
}

/// The place before a block's statement at `index`, or after its last.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Gap {
    pub(super) block: usize,
    pub(super) index: usize,
}

pub(super) struct Code<'a> {
    pub(super) text: &'a str,
    pub(super) language: Language,
    pub(super) family: &'static Family,
    pub(super) tokens: Vec<Token>,
    /// In the order of their first tokens.
    pub(super) statements: Vec<Statement>,
    pub(super) blocks: Vec<Block>,
}

/// Whether `word` is one of `words`, which have spaces between them.
pub(super) fn among(word: &str, words: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

pub(super) fn line_start(text: &str, byte: usize) -> usize {
    text[..byte].rfind('\n').map_or(0, |at| at + 1)
}

impl<'a> Code<'a> {
    pub(super) fn new(source: &'a Source) -> Self {
        let (text, language) = (source.text.as_str(), source.language);
        let (family, tokens) = (Family::of(language), tokens(source));
        let mut code =
            Self { text, language, family, tokens, statements: Vec::new(), blocks: Vec::new() };
        code.pair_brackets();
        if !matches!(language, Language::Python | Language::JavaScript) {
            code.mark_generics();
        }
        outline::read(&mut code);
        code
    }

    /// A token's text, which is empty outside the file.
    pub(super) fn at(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| &self.text[token.bytes.clone()])
    }

    pub(super) fn before(&self, at: usize) -> &'a str {
        self.at(at.wrapping_sub(1))
    }

    pub(super) fn is(&self, at: usize, kind: TokenKind) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == kind)
    }

    pub(super) fn partner(&self, at: usize) -> usize {
        self.tokens.get(at).map_or(at, |token| token.partner)
    }

    pub(super) fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    /// Whether a value can have any type when it runs.
    pub(super) fn is_a_script(&self) -> bool {
        self.family.to_number.is_some()
    }

    /// The name that starts at `at`, without a `self.` or `this.` before it.
    pub(super) fn past_self(&self, at: usize) -> usize {
        if among(self.at(at), "self this") { at + 2 } else { at }
    }

    /// The tokens that were read as part of some statement.
    pub(super) fn in_statements(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.tokens.len()).filter(|&at| self.tokens[at].statement != usize::MAX)
    }

    /// Whether the tokens of `phrase`, which has spaces between them, start at `at`.
    pub(super) fn reads(&self, at: usize, phrase: &str) -> bool {
        at < self.tokens.len() && phrase.split(' ').zip(at..).all(|(word, at)| self.at(at) == word)
    }

    pub(super) fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        let start =
            self.tokens.get(tokens.start).map_or(self.text.len(), |token| token.bytes.start);
        let last = self.tokens.get(tokens.end.wrapping_sub(1));
        start..last.map_or(start, |token| token.bytes.end).max(start)
    }

    pub(super) fn text(&self, tokens: Range<usize>) -> &'a str {
        &self.text[self.bytes(tokens)]
    }

    /// The tokens in `range`, less those between brackets. An opening bracket stands for its pair.
    pub(super) fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> + '_ {
        let next = |&at: &usize| Some(self.partner(at).max(at) + 1);
        std::iter::successors(Some(range.start), next).take_while(move |&at| at < range.end)
    }

    /// The parts of `range` between the `separators` that are in no bracket.
    pub(super) fn split(&self, range: Range<usize>, separators: &str) -> Vec<Range<usize>> {
        let is_cut = |&at: &usize| self.is(at, TokenKind::Mark) || self.is(at, TokenKind::Word);
        let cuts = self.outermost(range.clone()).filter(is_cut);
        let cuts = cuts.filter(|&at| among(self.at(at), separators)).chain([range.end]);
        cuts.scan(range.start, |start, cut| Some(std::mem::replace(start, cut + 1)..cut)).collect()
    }

    /// What stands between the bracket at `at` and its partner.
    pub(super) fn inside(&self, at: usize) -> Range<usize> {
        at + 1..self.partner(at).max(at + 1)
    }

    /// The innermost bracket around a token, within its statement.
    pub(super) fn opener(&self, at: usize) -> Option<usize> {
        let first = self.statements.get(self.tokens.get(at)?.statement)?.tokens.start;
        (first..at).rev().find(|&open| self.partner(open) > at)
    }

    /// The operand that starts at `at`: a name, a literal or a bracket, with its indexes, calls and members.
    pub(super) fn operand_from(&self, at: usize) -> Range<usize> {
        let first = at + usize::from(self.at(at) == "-");
        let mut end = self.partner(first).max(first) + 1;
        loop {
            end = match self.at(end) {
                _ if end >= self.tokens.len() || self.starts_a_statement(end) => {
                    return at..end.min(self.tokens.len());
                }
                "[" | "(" => self.partner(end).max(end) + 1,
                "." | "->" | "::" | "?." => end + 2,
                _ => return at..end,
            };
        }
    }

    /// The operand that ends just before `end`.
    pub(super) fn operand_to(&self, end: usize) -> Range<usize> {
        let mut start = end.saturating_sub(1);
        loop {
            start = self.partner(start).min(start);
            let follows_one =
                start > 0 && !self.starts_a_statement(start) && self.ends_an_operand(start - 1);
            match self.at(start) {
                "[" | "(" if follows_one => start -= 1,
                _ if among(self.before(start), ". -> :: ?.") && start > 1 => start -= 2,
                _ => return start..end,
            }
        }
    }

    pub(super) fn ends_an_operand(&self, at: usize) -> bool {
        among(self.at(at), ") ]")
            || self.is_name(at)
            || self.is(at, TokenKind::Number)
            || self.is(at, TokenKind::Literal)
    }

    /// Whether it is a word, and no keyword that an operand follows.
    pub(super) fn is_name(&self, at: usize) -> bool {
        const KEYWORDS: &str = "and or not in if else for while do return case new throw switch";
        let own = match self.language {
            Language::Python => "is elif lambda yield del",
            Language::JavaScript | Language::TypeScript => {
                "of typeof await delete const let var function"
            }
            Language::Kotlin => "until downTo is val var",
            _ => "foreach delete goto",
        };
        self.is(at, TokenKind::Word) && !among(self.at(at), KEYWORDS) && !among(self.at(at), own)
    }

    pub(super) fn starts_a_statement(&self, at: usize) -> bool {
        self.statements
            .get(self.tokens[at].statement)
            .is_some_and(|statement| statement.tokens.start == at)
    }

    pub(super) fn starts_its_line(&self, at: usize) -> bool {
        at == 0 || self.text[self.tokens[at - 1].bytes.end..self.bytes(at..at).start].contains('\n')
    }

    /// The spaces at the start of the line that holds a byte.
    pub(super) fn indent(&self, byte: usize) -> &'a str {
        let line = &self.text[line_start(self.text, byte)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// The tokens of a statement that are in none of its blocks.
    pub(super) fn own(&self, statement: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        let tokens = self.statements[statement].tokens.clone();
        tokens.filter(move |&at| self.tokens[at].statement == statement)
    }

    /// The place before a statement or, with an `offset` of 1, after it.
    pub(super) fn gap(&self, statement: usize, offset: usize) -> Gap {
        let block = self.statements[statement].block;
        let index = self.blocks[block].statements.iter().position(|&sibling| sibling == statement);
        Gap { block, index: index.unwrap_or(0) + offset }
    }

    /// The last sign that sets something, in a statement that is no more than that.
    pub(super) fn assignment(&self, statement: usize) -> Option<usize> {
        let Statement { tokens, form, .. } = &self.statements[statement];
        let signs =
            self.outermost(tokens.clone()).filter(|&at| among(self.at(at), "= += -= *= %= //="));
        signs.last().filter(|_| *form == Form::Simple)
    }

    pub(super) fn parent(&self, statement: usize) -> Option<usize> {
        self.blocks[self.statements[statement].block].owner
    }

    /// A statement, and each one around it.
    pub(super) fn outwards(&self, statement: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(statement), |&inner| self.parent(inner))
    }

    /// The function that a statement is in.
    pub(super) fn function(&self, statement: usize) -> Option<usize> {
        self.outwards(statement).find(|&at| self.statements[at].form == Form::Function)
    }

    /// Whether it can be left out, moved, or put between braces.
    pub(super) fn is_loose(&self, statement: usize) -> bool {
        let Statement { form, block, .. } = self.statements[statement];
        self.blocks[block].runs
            && matches!(form, Form::Simple | Form::If | Form::Loop | Form::Other)
    }

    fn pair_brackets(&mut self) {
        let mut open = Vec::new();
        for at in 0..self.tokens.len() {
            match self.at(at) {
                "(" | "[" | "{" => open.push(at),
                closer @ (")" | "]" | "}") => {
                    let fits = |opener: &mut usize| {
                        among(&format!("{}{closer}", self.at(*opener)), "() [] {}")
                    };
                    if let Some(opener) = open.pop_if(fits) {
                        (self.tokens[opener].partner, self.tokens[at].partner) = (at, opener);
                    }
                }
                _ => {}
            }
        }
    }

    fn mark_generics(&mut self) {
        for open in 0..self.tokens.len() {
            if self.at(open) != "<" || !self.is(open, TokenKind::Mark) {
                continue;
            }
            let mut depth = 0;
            for at in open..self.tokens.len() {
                depth += match self.at(at) {
                    "<" => 1,
                    ">" => -1,
                    ">>" => -2,
                    "," | "::" | "." | "[" | "]" | "?" | "*" | "|" => 0,
                    _ if self.is(at, TokenKind::Word) || self.is(at, TokenKind::Number) => 0,
                    _ => break,
                };
                if depth <= 0 {
                    self.tokens[open..=at]
                        .iter_mut()
                        .for_each(|token| token.kind = TokenKind::Type);
                    break;
                }
            }
        }
    }
}

fn tokens(source: &Source) -> Vec<Token> {
    let (mut tokens, mut line, mut done) = (Vec::<Token>::new(), 1, 0);
    for at in source.indices() {
        let mut bytes = source.span(at);
        if bytes.start < done {
            continue;
        }
        let rest = &source.text[bytes.start..];
        let kind = if source.is_literal(at) {
            TokenKind::Literal
        } else if rest.starts_with(|c: char| c.is_ascii_digit()) {
            TokenKind::Number
        } else if source.is_word(at) {
            TokenKind::Word
        } else {
            let operator = OPERATORS.split(' ').find(|operator| rest.starts_with(operator));
            bytes.end = operator.map_or(bytes.end, |operator| bytes.start + operator.len());
            TokenKind::Mark
        };
        let previous = tokens.last().map_or(0, |token| token.bytes.start);
        line += source.text[previous..bytes.start].matches('\n').count();
        done = bytes.end;
        tokens.push(Token { bytes, kind, line, partner: tokens.len(), statement: usize::MAX });
    }
    tokens
}
