//! The languages that solutions and starters are written in.

mod descriptions;

use std::path::Path;

/// A language that solutions and starters are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Go,
    CSharp,
    Rust,
    Kotlin,
    TypeScript,
}

/// All that is known of a language, apart from its toolchain and its templates.
pub struct Description {
    /// The name that people use.
    pub name: &'static str,
    /// Its file extensions, the usual one first.
    pub extensions: &'static [&'static str],
    /// How its comments, strings and definitions are written.
    pub syntax: Syntax,
    /// Where its programs start.
    pub start: Start,
    /// Tokens, with spaces between them, that show that a program reads standard input.
    pub reads_input: &'static [&'static str],
    /// The smallest whole program that prints 1. A toolchain that fails it is broken.
    pub self_test: &'static str,
    /// The extra time and memory that judges give it.
    pub allowance: Allowance,
    /// The same under `--sanitize`, if that does anything.
    pub sanitized: Option<Allowance>,
    /// What its runtime prints when it gets no more memory.
    pub out_of_memory: &'static [&'static str],
    /// What its runtime prints when the stack is full.
    pub stack_overflow: &'static [&'static str],
}

/// Enough to tell code from comments and strings, and a definition from a use.
pub struct Syntax {
    /// What starts a comment that ends with the line. `//` implies `/* */` too.
    pub comment: &'static str,
    /// Its string literals, other than `"..."` and `'...'` on one line.
    pub quotes: &'static [Quote],
    /// Whether `'` may also start a name, and `r#` may start a keyword used as one.
    pub has_lifetimes: bool,
    /// What defines a name, other than a keyword such as `def` or `class`.
    pub definition: Definition,
    /// Whether every function must be in a class.
    pub needs_class: bool,
}

/// A string literal that may span lines, by how it opens and closes.
#[derive(Clone, Copy)]
pub enum Quote {
    /// A backslash escapes the next character. It closes as it opens.
    Escaped(&'static str),
    /// Nothing is escaped.
    Raw(&'static str, &'static str),
}

/// What defines a name without a keyword.
#[derive(Clone, Copy)]
pub enum Definition {
    /// Nothing does.
    KeywordOnly,
    /// `name = ...`
    Assignment,
    /// `int name(...)`
    ReturnType,
}

/// Where a program starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// In a function `main`.
    Main,
    /// At a `Main` or, without one, at its first statement.
    Anywhere,
    /// At its first statement. Names are looked up only when it runs, so a fragment compiles.
    Script,
}

/// A limit is multiplied by the first number, and then the second is added.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// For the time limit.
    pub seconds: (u32, u64),
    /// For the memory limit.
    pub megabytes: (u64, u64),
}

impl Allowance {
    /// What PyPy gets in place of Python's.
    pub const PYPY: Self = Self { seconds: (3, 2), megabytes: (2, 128) };
}

impl Language {
    /// The name that people use.
    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// Its file extensions, the usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        self.description().extensions
    }

    /// The language that a file's extension stands for.
    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL.into_iter().find(|language| language.extensions().contains(&extension.as_str()))
    }
}
