//! What can be told about a line of the person's file from its words and its indentation.

use std::collections::{BTreeMap, BTreeSet};

use crate::source::Source;

const BRANCH_WORDS: [&str; 8] = ["if", "elif", "else", "while", "for", "switch", "case", "?"];
const EXIT_WORDS: [&str; 6] = ["break", "continue", "return", "exit", "quit", "goto"];

const OUTPUT_WORDS: [&str; 7] = ["print", "println", "printf", "cout", "write", "puts", "return"];

#[derive(Default)]
struct Line<'a> {
    indent: usize,
    /// Without comments.
    tokens: Vec<&'a str>,
    /// The first line with the same tokens.
    original: usize,
}

/// The lines of a file, numbered from 1. Any other number is an empty line.
pub(super) struct Code<'a> {
    lines: Vec<Line<'a>>,
}

impl<'a> Code<'a> {
    pub(super) fn new(source: &'a Source) -> Self {
        let (mut lines, mut tokens, mut end) =
            (vec![Line::default()], source.indices().peekable(), 0);
        let mut originals = BTreeMap::new();
        for text in source.text.split_inclusive('\n') {
            end += text.len();
            let spaces = text.chars().take_while(|c| c.is_whitespace());
            let indent = spaces.map(|c| if c == '\t' { 4 } else { 1 }).sum();
            let own = std::iter::from_fn(|| tokens.next_if(|&at| source.span(at).start < end));
            let tokens = Vec::from_iter(own.map(|at| source.token(at)));
            let first = *originals.entry(tokens.clone()).or_insert(lines.len());
            // A `break;` is the same as another by chance.
            let original = if tokens.len() > 2 { first } else { lines.len() };
            lines.push(Line { indent, tokens, original });
        }
        Self { lines }
    }

    pub(super) fn numbers(&self) -> std::ops::Range<usize> {
        1..self.lines.len()
    }

    fn tokens(&self, line: usize) -> &[&'a str] {
        self.lines.get(line).map_or(&[], |line| &line.tokens)
    }

    /// Copies of a line count as one, since a program may have the same loop twice.
    pub(super) fn original(&self, line: usize) -> usize {
        self.lines.get(line).map_or(0, |line| line.original)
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

    pub(super) fn is_a_table(&self, line: usize) -> bool {
        self.tokens(line).iter().filter(|token| token.parse::<u8>().is_ok()).count() >= 4
    }

    pub(super) fn is_loop(&self, line: usize) -> bool {
        self.mentions(line, "while") || self.mentions(line, "for")
    }

    pub(super) fn gives_an_answer(&self, line: usize) -> bool {
        let is_constant =
            matches!(self.tokens(line), ["return", "0", ..] | ["return"] | ["return", ";"]);
        !is_constant && OUTPUT_WORDS.iter().any(|word| self.mentions(line, word))
    }

    /// Whether it assigns to `word` or to an item of it, or starts by calling something on it.
    pub(super) fn changes(&self, line: usize, word: &str) -> bool {
        let tokens = self.tokens(line);
        (0..tokens.len()).filter(|&at| tokens[at] == word).any(|at| match &tokens[at + 1..] {
            ["=", "=", ..] => false,
            ["=", ..]
            | ["+" | "-" | "%" | "*", "=", ..]
            | ["+", "+", ..]
            | ["-", "-", ..]
            | [",", _, "=", ..] => true,
            [")" | ",", ..] => matches!(tokens[..at], [name, "("] if !BRANCH_WORDS.contains(&name)),
            ["[" | ".", ..] => {
                tokens[..at].iter().all(|token| ["self", "this", "."].contains(token))
            }
            _ => false,
        })
    }

    /// Whether some line has the two side by side, as in `a, b` or `[a][b]`.
    pub(super) fn pairs(&self, a: &str, b: &str) -> bool {
        self.lines.iter().any(|Line { tokens, .. }| {
            let is_a_name = |&at: &usize| {
                let is_an_owner = matches!(tokens[at + 1..], [".", ..] | ["-", ">", ..]);
                tokens[at].starts_with(|c: char| c.is_alphabetic() || c == '_') && !is_an_owner
            };
            Vec::from_iter((0..tokens.len()).filter(is_a_name)).array_windows().any(
                |&[first, second]| {
                    let between = &tokens[first..second];
                    [[a, b], [b, a]].contains(&[tokens[first], tokens[second]])
                        && (between.contains(&",") || between.ends_with(&["]", "["]))
                },
            )
        })
    }

    /// Whether some line has the two alone together, as in `(a, b)` or `[a][b]`.
    pub(super) fn couples(&self, a: &str, b: &str) -> bool {
        let is_a_couple = |tokens: &[&str]| match *tokens {
            ["(" | "[" | "{", first, ",", second, ")" | "]" | "}", ..]
            | ["[", first, "]", "[", second, "]"] => [[a, b], [b, a]].contains(&[first, second]),
            _ => false,
        };
        self.lines.iter().any(|Line { tokens, .. }| {
            (0..tokens.len()).any(|at| is_a_couple(&tokens[at..tokens.len().min(at + 6)]))
        })
    }

    /// Whether some line has `list[index`.
    pub(super) fn indexes(&self, list: &str, index: &str) -> bool {
        self.lines.iter().any(|line| {
            let brackets = line
                .tokens
                .split(|token| *token == list)
                .skip(1)
                .filter(|rest| rest.first() == Some(&"["));
            brackets
                .flat_map(|rest| rest.iter().take_while(|token| **token != "]"))
                .any(|token| *token == index)
        })
    }

    /// The innermost branch among `ran` that is around `line`, or around a call of its function.
    pub(super) fn guard_among(&self, line: usize, ran: &[usize]) -> Option<usize> {
        let outwards = |line| {
            std::iter::successors(Some(line), |&at| self.previous_arm(at).or(self.parent(at)))
        };
        let guard =
            |line| outwards(line).find(|at| ran.contains(at)).filter(|&at| self.is_branch(at));
        guard(line).or_else(|| {
            let (header, name) =
                outwards(line).skip(1).find_map(|at| Some((at, self.function_name(at)?)))?;
            self.numbers().filter(|&at| at != header && self.mentions(at, name)).find_map(guard)
        })
    }

    /// The lines that an edit must touch to change a run of `ran`: those, their neighbours, and
    /// whatever is not a statement in a block that never ran.
    pub(super) fn around(&self, ran: &[usize]) -> BTreeSet<usize> {
        let ran = BTreeSet::from_iter(ran.iter().copied());
        let is_near = |line: &usize| {
            self.parent(*line).is_none_or(|parent| ran.contains(&parent) || !self.is_branch(parent))
        };
        self.numbers().filter(|line| ran.contains(line) || is_near(line)).collect()
    }

    /// The line that opens the block around `line`. For an `else`, that is its `if`.
    pub(super) fn parent(&self, line: usize) -> Option<usize> {
        let opens = |at: &usize| {
            let is_bare =
                self.tokens(*at).iter().all(|token| ["{", "}", ":", "else"].contains(token));
            self.indent(*at) < self.indent(line) && !is_bare
        };
        (1..line).rev().find(opens)
    }

    /// The `if` or `else if` just before this `else if`.
    fn previous_arm(&self, line: usize) -> Option<usize> {
        let is_later_arm = self.mentions(line, "elif") || self.mentions(line, "else");
        let is_arm = |at: &usize| self.indent(*at) <= self.indent(line) && self.is_branch(*at);
        (1..line).rev().find(is_arm).filter(|_| is_later_arm)
    }

    /// The name of the function that `line` starts.
    fn function_name(&self, line: usize) -> Option<&'a str> {
        let tokens = self.tokens(line);
        let name = tokens.iter().position(|token| *token == "(")?.checked_sub(1)?;
        (!BRANCH_WORDS.contains(&tokens[name])).then(|| tokens[name])
    }

    /// The whole numbers that are written in the file.
    pub(super) fn literals(&self) -> impl Iterator<Item = i64> {
        self.lines.iter().flat_map(|line| &line.tokens).filter_map(|token| token.parse().ok())
    }
}
