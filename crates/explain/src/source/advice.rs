//! Causes of a failure that have nothing to do with the game, told from the source and from what its
//! compiler or runtime said.

use std::ops::RangeInclusive;

use gridtick_problems::Language::{self, C, CSharp, Cpp, Go, JavaScript, Python, Rust, TypeScript};
use gridtick_problems::{Judge, Problem};

use super::Source;
use crate::{CompileError, CompileErrorKind};

/// Why a file does not compile or start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// It is neither a whole program nor what the judge calls.
    Fragment,
    /// It compiles, but the judge's calls do not fit it.
    CallsDoNotFit,
    /// Markdown's three backticks were pasted with it, on this line.
    CodeFence(usize),
    /// Nothing closes the `{` on this line.
    UnclosedBrace(usize),
    Python2,
    /// It uses this, which only Microsoft's compiler has.
    VisualStudioOnly(&'static str),
    /// It uses this, which the judge's toolchain has and the installed one lacks.
    OldToolchain(&'static str),
    /// The judges' GCC takes it, and Clang does not.
    NeedsGcc,
    /// It imports this package or header, which is not there.
    MissingPackage(String),
}

/// Something that a build here supplies, and the judge does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Extra {
    /// A file beside the source, as the source names it.
    Sibling(String),
    /// An import that the source lacks, as the statement to add.
    Import(String),
    /// These lines of Python try out the class or function, and were not run.
    Demo(RangeInclusive<usize>),
    /// TypeScript's types were taken out unchecked.
    NoTypeCheck,
}

/// How a toolchain differs from the judge's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OtherToolchain {
    /// It has this version, and the judge's is later.
    Older([u32; 2]),
    /// It is Clang, and the judge has GCC's library.
    Clang,
    /// It is Mono, and the judge has .NET.
    Mono,
}

impl OtherToolchain {
    /// From what a toolchain says of its version. `None` if it is as good as the judge's.
    pub fn of(judge: Judge, language: Language, version: &str) -> Option<Self> {
        if matches!(language, C | Cpp) && version.contains("clang") {
            return Some(Self::Clang);
        } else if version.starts_with("Mono") {
            return Some(Self::Mono);
        }
        let mut numbers = version.split(|c: char| !c.is_ascii_digit() && c != '.');
        let ours = numbers.find_map(|number| {
            let mut parts = number.split('.').map(|part| part.parse().ok());
            Some([parts.next()??, parts.next()??])
        })?;
        (ours < judge.least_version(language)).then_some(Self::Older(ours))
    }
}

const VISUAL_STUDIO: [&str; 14] = [
    "scanf_s",
    "printf_s",
    "gets_s",
    "strcpy_s",
    "fopen_s",
    "freopen_s",
    "__int64",
    "_tmain",
    "pch.h",
    "stdafx.h",
    "tchar.h",
    "conio.h",
    "windows.h",
    "Windows.h",
];

const PYTHON_2: [&str; 4] = [
    "name 'raw_input' is not",
    "name 'xrange' is not",
    "Missing parentheses in call to 'print'",
    "'sys' has no attribute 'maxint'",
];

/// What an old toolchain says, and the feature that it lacks.
const TOO_NEW: [(Language, &str, &str); 17] = [
    (Go, "undefined: max\n", "max"),
    (Go, "undefined: min\n", "min"),
    (Go, "undefined: clear\n", "clear"),
    (Go, "package slices is not in", "slices"),
    (Go, "package maps is not in", "maps"),
    (Go, "package cmp is not in", "cmp"),
    (Go, "of type int)\n", "range n"),
    (Python, "'type' object is not subscriptable", "list[int]"),
    (Python, "for |: 'type' and", "int | None"),
    (Python, "name 'pairwise'", "pairwise"),
    (Python, "import name 'cache'", "cache"),
    (JavaScript, ".at is not a function", "at"),
    (JavaScript, ".findLast is not a function", "findLast"),
    (JavaScript, ".toSorted is not a function", "toSorted"),
    (JavaScript, ".toReversed is not a function", "toReversed"),
    (JavaScript, "structuredClone is not defined", "structuredClone"),
    (Rust, "error[E0658]", "E0658"),
];

/// Tokens that .NET takes and Mono does not, and the feature that they are.
const BEYOND_MONO: [(&str, &str); 8] = [
    ("= new (", "new()"),
    ("( new (", "new()"),
    ("System . Drawing", "System.Drawing"),
    ("PriorityQueue <", "PriorityQueue"),
    ("switch {", "x switch { }"),
    ("is not", "is not"),
    ("[ ^", "[^1]"),
    ("using var", "using var"),
];

/// What stands before and after the name of something that cannot be imported.
const NOT_FOUND: [(&str, &str); 8] = [
    ("No module named '", "'"),
    ("Cannot find module '", "'"),
    ("Cannot find package '", "'"),
    ("no required module provides package ", ":"),
    ("cannot find package \"", "\""),
    ("fatal error: '", "' file not found"),
    ("fatal error: ", ": No such file"),
    ("crate `", "`"),
];

impl Source {
    /// Why it does not compile, where more can be said than the compiler does.
    pub fn compile_advice(&self, problem: &Problem, error: &CompileError) -> Option<Advice> {
        let entry = problem.drivers.driver(self.language).and_then(|driver| self.entry(driver));
        let fence = self.text.lines().position(|line| line.starts_with("```"));
        let is_fragment = entry.is_none() && self.lacks_a_start();
        // A compiler that refuses one of our calls may still quote the person's lines in its notes.
        let names_no_line = match error.kind {
            CompileErrorKind::Refused => error.messages.is_empty(),
            CompileErrorKind::InTheCall => true,
            CompileErrorKind::Stopped => false,
        };
        (fence.map(|at| Advice::CodeFence(at + 1)))
            .or_else(|| self.run_advice(&error.messages))
            .or_else(|| is_fragment.then_some(Advice::Fragment))
            .or_else(|| Some(Advice::UnclosedBrace(self.line(self.unclosed_brace()?))))
            .or_else(|| (entry.is_some() && names_no_line).then_some(Advice::CallsDoNotFit))
    }

    /// The same for a crash, since a script finds out what is missing only when it runs.
    pub fn run_advice(&self, messages: &str) -> Option<Advice> {
        let says = |phrase: &str| messages.contains(phrase);
        let particular = match self.language {
            Python => PYTHON_2.into_iter().any(says).then_some(Advice::Python2),
            C | Cpp => {
                let is_blamed =
                    |name: &&str| self.text.contains(name) && error_names(messages, name);
                let name = VISUAL_STUDIO.into_iter().find(is_blamed);
                let needs_gcc = says("variable-sized object may not be init") || says("'ext/");
                name.map(Advice::VisualStudioOnly).or(needs_gcc.then_some(Advice::NeedsGcc))
            }
            _ => None,
        };
        (particular.or_else(|| self.too_new(messages).map(Advice::OldToolchain)))
            .or_else(|| self.missing_package(messages).map(Advice::MissingPackage))
    }

    fn too_new(&self, messages: &str) -> Option<&'static str> {
        // Only Mono's compiler ends in this way.
        if self.language == CSharp && messages.contains("Compilation failed:") {
            let is_blamed = |at| messages.contains(&format!("{}({},", self.name, self.line(at)));
            let found =
                BEYOND_MONO.into_iter().find(|(tokens, _)| self.find(tokens).any(is_blamed));
            return found.map(|(_, feature)| feature);
        }
        let language = if self.language == TypeScript { JavaScript } else { self.language };
        let messages = format!("{messages}\n");
        let found =
            TOO_NEW.into_iter().find(|(of, said, _)| *of == language && messages.contains(said));
        found.map(|(.., feature)| feature).filter(|&feature| match feature {
            "range n" => messages.contains("cannot range over"),
            "list[int]" => {
                ["list [", "tuple [", "dict [", "set ["].iter().any(|hint| self.has(hint))
            }
            _ => true,
        })
    }

    fn missing_package(&self, messages: &str) -> Option<String> {
        let names = messages.lines().flat_map(|line| {
            NOT_FOUND.iter().filter_map(move |(before, after)| {
                Some(line.split_once(before)?.1.split_once(after)?.0)
            })
        });
        let mut names = names.filter(|name| !name.is_empty());
        // An import that was made for the source does not stand in it.
        names.find(|name| self.language == Python || self.text.contains(name)).map(str::to_owned)
    }
}

/// Whether a compiler's or linker's own words have `name`, and not only the code that they quote.
fn error_names(messages: &str, name: &str) -> bool {
    let mut errors =
        messages.lines().filter(|line| line.contains("error") || line.contains("undefined"));
    errors.any(|line| line.contains(name)) || (name == "_tmain" && messages.contains("main"))
}

#[cfg(test)]
mod tests {
    use super::Advice::*;
    use super::*;

    fn advice(problem: &str, name: &str, text: &str, error: CompileError) -> Option<Advice> {
        let language = Language::of_file(name.as_ref()).unwrap();
        let problem = gridtick_problems::catalog::find(problem).unwrap();
        Source::new(name, text.as_bytes(), language).compile_advice(problem, &error)
    }

    #[test]
    fn a_whole_program_is_told_its_cause() {
        let gods = "github.com/emirpasic/gods/lists";
        let main = "int main() {}";
        for (name, text, messages, expected) in [
            ("a.c", "int main() { int n }", "a.c:1:20: error: expected ';'", None),
            ("a.c", "int main() {\n if (1) {\n}", "a.c:3:1: error", Some(UnclosedBrace(1))),
            ("a.c", "\n```c\nint main() {}\n```", "a.c:2:1: error", Some(CodeFence(2))),
            ("a.c", "scanf(\"%d\", &n);", "a.c:1:7: error", Some(Fragment)),
            (
                "a.c",
                "int main() { scanf_s(); }",
                "undefined reference to `scanf_s'",
                Some(VisualStudioOnly("scanf_s")),
            ),
            ("a.cpp", main, "error: variable-sized object may not be initialized", Some(NeedsGcc)),
            ("a.py", "print input()", "Missing parentheses in call to 'print'", Some(Python2)),
            (
                "a.go",
                "func main() { max(1, 2) }",
                "a.go:1:15: undefined: max",
                Some(OldToolchain("max")),
            ),
            ("a.go", "func main() { maxi() }", "a.go:1:15: undefined: maxi", None),
            (
                "a.go",
                "func main() {}",
                "cannot range over n (variable of type int)",
                Some(OldToolchain("range n")),
            ),
            ("a.go", "func main() {}", "cannot index n (variable of type int)", None),
            (
                "a.go",
                &format!("import \"{gods}\"\nfunc main() {{}}"),
                &format!(
                    "a.go:1:8: no required module provides package {gods}: go.mod file not found"
                ),
                Some(MissingPackage(gods.to_owned())),
            ),
            (
                "a.cs",
                "void Main() { A a = new(); }",
                "a.cs(1,9): error\nCompilation failed: 1",
                Some(OldToolchain("new()")),
            ),
            (
                "a.cs",
                "void Main() { A a = new();\n x }",
                "a.cs(2,1): error\nCompilation failed: 1",
                None,
            ),
        ] {
            let error = CompileError::refused(messages);
            assert_eq!(advice("boj-3190", name, text, error), expected, "{text}: {messages}");
        }
    }

    #[test]
    fn a_toolchain_is_compared_with_the_judges() {
        let older = |version| Some(OtherToolchain::Older(version));
        for (judge, language, version, expected) in [
            (Judge::LeetCode, Go, "go version go1.19.8 linux/amd64", older([1, 19])),
            (Judge::Baekjoon, Go, "go version go1.19.8 linux/amd64", None),
            (Judge::Baekjoon, Cpp, "g++ (x86_64-posix-seh-rev0, MinGW-W64) 8.1.0", older([8, 1])),
            (Judge::Baekjoon, Cpp, "Apple clang version 17.0.0", Some(OtherToolchain::Clang)),
            (Judge::Baekjoon, Python, "Python 3.9.6", older([3, 9])),
            (Judge::Baekjoon, Python, "Python 3.14.0", None),
            (Judge::LeetCode, Rust, "no number", None),
        ] {
            assert_eq!(OtherToolchain::of(judge, language, version), expected, "{version}");
        }
    }

    #[test]
    fn a_class_is_told_of_the_calls_only_if_it_has_no_error_of_its_own() {
        let advice = |kind, messages: &str| {
            let error = CompileError { kind, messages: messages.to_owned() };
            advice("leetcode-353", "a.cpp", "class SnakeGame {};", error)
        };
        assert_eq!(
            advice(CompileErrorKind::InTheCall, "no member named 'move'"),
            Some(CallsDoNotFit)
        );
        assert_eq!(advice(CompileErrorKind::Refused, "a.cpp:1:1: error: oops"), None);
        assert_eq!(advice(CompileErrorKind::Stopped, ""), None);
    }
}
