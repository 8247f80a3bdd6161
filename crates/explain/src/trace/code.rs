//! What can be told about a line of the person's file from its words and its indentation.

use crate::source::Source;

const BRANCH_WORDS: [&str; 8] = ["if", "elif", "else", "while", "for", "switch", "case", "?"];
const EXIT_WORDS: [&str; 5] = ["break", "return", "exit", "quit", "goto"];

#[derive(Default)]
struct Line<'a> {
    indent: usize,
    /// Without comments.
    tokens: Vec<&'a str>,
}

/// The lines of a file, numbered from 1. Any other number is an empty line.
pub(super) struct Code<'a> {
    lines: Vec<Line<'a>>,
}

impl<'a> Code<'a> {
    pub(super) fn new(source: &'a Source) -> Self {
        let (mut lines, mut tokens, mut end) =
            (vec![Line::default()], source.indices().peekable(), 0);
        for text in source.text.split_inclusive('\n') {
            end += text.len();
            let spaces = text.chars().take_while(|c| c.is_whitespace());
            let indent = spaces.map(|c| if c == '\t' { 4 } else { 1 }).sum();
            let own = std::iter::from_fn(|| tokens.next_if(|&at| source.span(at).start < end));
            lines.push(Line { indent, tokens: own.map(|at| source.token(at)).collect() });
        }
        Self { lines }
    }

    pub(super) fn numbers(&self) -> std::ops::Range<usize> {
        1..self.lines.len()
    }

    pub(super) fn tokens(&self, line: usize) -> &[&'a str] {
        self.lines.get(line).map_or(&[], |line| &line.tokens)
    }

    fn indent(&self, line: usize) -> usize {
        self.lines.get(line).map_or(0, |line| line.indent)
    }

    pub(super) fn mentions(&self, line: usize, word: &str) -> bool {
        self.tokens(line).contains(&word)
    }

    /// Whether there is anything to see in it: not only braces, `break` or `while True`.
    pub(super) fn is_worth_quoting(&self, line: usize) -> bool {
        const BARE: [&str; 14] = [
            "{", "}", "(", ")", ";", ":", "else", "break", "continue", "while", "for", "do",
            "True", "true",
        ];
        let tokens = self.tokens(line);
        let is_bare =
            |token: &&str| BARE.contains(token) || (*token == "1" && tokens[0] == "while");
        !tokens.iter().all(is_bare)
    }

    pub(super) fn is_branch(&self, line: usize) -> bool {
        self.is_worth_quoting(line) && BRANCH_WORDS.iter().any(|word| self.mentions(line, word))
    }

    /// Whether the line, or one directly inside it, leaves a loop or a function.
    pub(super) fn can_exit(&self, line: usize) -> bool {
        let is_inside = |at: &usize| {
            self.indent(*at) > self.indent(line) || matches!(self.tokens(*at), [] | ["{"])
        };
        let inside = (line + 1..self.lines.len()).take_while(is_inside);
        let direct = inside.filter(|&at| self.parent(at) == Some(line) && !self.is_branch(at));
        let exits = |at: usize| EXIT_WORDS.iter().any(|word| self.mentions(at, word));
        self.mentions(line, "while") || std::iter::once(line).chain(direct).any(exits)
    }

    /// Whether it has `word =`, `word += `, `word++` or the like.
    pub(super) fn assigns(&self, line: usize, word: &str) -> bool {
        let tokens = self.tokens(line);
        (0..tokens.len()).filter(|&at| tokens[at] == word).any(|at| match &tokens[at + 1..] {
            ["=", "=", ..] => false,
            ["=", ..] | ["+" | "-" | "%" | "*", "=", ..] | ["+", "+", ..] | ["-", "-", ..] => true,
            [",", _, "=", ..] => true,
            _ => false,
        })
    }

    /// The line that opens the block around `line`. For an `else`, that is its `if`.
    pub(super) fn parent(&self, line: usize) -> Option<usize> {
        let opens = |at: &usize| {
            let is_bare = self.tokens(*at).iter().all(|it| ["{", "}", ":", "else"].contains(it));
            self.indent(*at) < self.indent(line) && !is_bare
        };
        (1..line).rev().find(opens)
    }

    /// The `if` or `else if` just before this `else if`.
    pub(super) fn previous_arm(&self, line: usize) -> Option<usize> {
        let is_later_arm = self.mentions(line, "elif") || self.mentions(line, "else");
        let is_arm = |at: &usize| self.indent(*at) <= self.indent(line) && self.is_branch(*at);
        (1..line).rev().find(is_arm).filter(|_| is_later_arm)
    }

    /// The name of the function that `line` starts.
    pub(super) fn function_name(&self, line: usize) -> Option<&'a str> {
        let tokens = self.tokens(line);
        let name = tokens.iter().position(|token| *token == "(")?.checked_sub(1)?;
        (!BRANCH_WORDS.contains(&tokens[name])).then(|| tokens[name])
    }

    /// The whole numbers that are written in the file.
    pub(super) fn literals(&self) -> impl Iterator<Item = i64> {
        self.lines.iter().flat_map(|line| &line.tokens).filter_map(|token| token.parse().ok())
    }
}
