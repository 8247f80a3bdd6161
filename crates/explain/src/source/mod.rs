//! A person's source file, and what can be told of it without compiling it.

#![allow(missing_docs)]

mod advice;
mod decode;
pub mod python;
mod relations;
mod shape;
mod tokens;

use std::ops::Range;
use std::path::PathBuf;

use gridtick_problems::Language;

use crate::submission::Mend;
pub use advice::{Advice, Extra, OtherToolchain};
pub use decode::as_saved as decoded;
pub use shape::Entry;
pub(crate) use shape::WRAPPER;
use tokens::{Token, TokenKind};

/// Replaces a range of bytes. It must keep every line's number.
pub type Edit = (Range<usize>, String);

/// The decoded text and its tokens, which the methods name by index.
#[derive(Clone)]
pub struct Source {
    /// What the person calls the file.
    pub name: String,
    /// Where it is. The files that it uses are found from there.
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
    /// What its build was given that the judge does not give.
    pub extras: Vec<Extra>,
    /// The file's own text, with its line ends.
    pub(crate) as_saved: String,
    pub(crate) is_utf8: bool,
    /// How `text` differs from the file.
    pub(crate) mends: Vec<Mend>,
    tokens: Vec<Token>,
}

impl Source {
    pub fn new(name: &str, bytes: &[u8], language: Language) -> Self {
        let (as_saved, is_utf8) = (decode::as_saved(bytes), str::from_utf8(bytes).is_ok());
        let (text, mends) = decode::plain(&as_saved, language);
        let tokens = tokens::tokenize(&text, language);
        Self {
            name: name.to_owned(),
            path: name.into(),
            language,
            text,
            extras: Vec::new(),
            as_saved,
            is_utf8,
            mends,
            tokens,
        }
    }

    /// For a file that is not where its name says.
    pub fn at(self, path: PathBuf) -> Self {
        Self { path, ..self }
    }

    /// The same file with another text.
    pub fn rewritten(&self, text: &str, language: Language) -> Self {
        Self::new(&self.name, text.as_bytes(), language).at(self.path.clone())
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// A token's text, which is empty outside the file.
    pub fn token(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &self.text[token.start..token.end])
    }

    pub fn before(&self, at: usize) -> &str {
        self.token(at.wrapping_sub(1))
    }

    pub fn span(&self, at: usize) -> Range<usize> {
        self.tokens.get(at).map_or(self.text.len()..self.text.len(), |token| token.start..token.end)
    }

    pub fn line(&self, at: usize) -> usize {
        1 + self.text[..self.span(at).start].matches('\n').count()
    }

    pub fn is_top_level(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.depth == 0)
    }

    pub(crate) fn is_literal(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == TokenKind::Literal)
    }

    pub(crate) fn is_word(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == TokenKind::Word)
    }

    /// Each place where the tokens of `phrase`, which has spaces between them, come in a row.
    pub fn find<'a>(&'a self, phrase: &'a str) -> impl Iterator<Item = usize> + 'a {
        let starts_at = move |at: &usize| {
            phrase.split(' ').enumerate().all(|(offset, word)| self.token(at + offset) == word)
        };
        self.indices().filter(starts_at)
    }

    pub fn find_top_level<'a>(&'a self, phrase: &'a str) -> impl Iterator<Item = usize> + 'a {
        self.find(phrase).filter(|&at| self.is_top_level(at))
    }

    pub fn has(&self, phrase: &str) -> bool {
        self.find(phrase).next().is_some()
    }

    /// The semicolon that ends the statement at `at`.
    pub fn statement_end(&self, at: usize) -> usize {
        (at..self.tokens.len()).find(|&at| self.token(at) == ";").unwrap_or(self.tokens.len())
    }

    /// The bracket that closes the one at `at`.
    pub fn closer(&self, at: usize) -> Option<usize> {
        let mut depth = 0_usize;
        (at..self.tokens.len()).find(|&at| {
            match self.token(at) {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.saturating_sub(1),
                _ => {}
            }
            depth == 0
        })
    }

    /// The bytes from the start of the token `first` to the end of `last`.
    pub fn spanning(&self, first: usize, last: usize) -> Range<usize> {
        self.span(first).start..self.span(last).end
    }

    /// What stands between the keyword at `at` and its semicolon, such as a package's name.
    pub fn statement_name(&self, at: usize) -> String {
        (at + 1..self.statement_end(at)).map(|at| self.token(at)).collect()
    }

    /// Each string, without its quotes.
    pub fn literals(&self) -> impl Iterator<Item = (usize, &str)> {
        let literals = self.indices().filter(|&at| self.is_literal(at));
        literals.map(|at| (at, self.token(at).trim_matches(['"', '\'', '`', '@'])))
    }

    /// An edit that turns a token into spaces.
    pub fn blank(&self, at: usize) -> Edit {
        (self.span(at), " ".repeat(self.span(at).len()))
    }

    pub fn edited(&self, edits: Vec<Edit>) -> String {
        edited(&self.text, edits)
    }
}

/// `text` after `edits`. One that starts inside an earlier one is left out.
pub(crate) fn edited(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut new, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        if range.start >= done {
            new = new + &text[done..range.start] + &replacement;
            done = range.end;
        }
    }
    new + &text[done..]
}

/// An edit that adds `text` at a byte.
pub fn insert(at: usize, text: impl Into<String>) -> Edit {
    (at..at, text.into())
}
