//! What a source says of the problem that it is for, and of the files that it is built with.

use std::collections::HashSet;
use std::path::Path;

use gridtick_problems::Language::{C, CSharp, Cpp, Go, Java, Kotlin};
use gridtick_problems::{Judge, Problem};

use super::Source;

/// People name the problem at the top.
const HEADER_LINES: usize = 40;
/// How a comment, a package or a class begins.
const NAMING_STARTS: [&str; 9] =
    ["#", "//", "/*", "*", "\"\"\"", "'''", "package ", "class ", "public class "];
const DECLARERS: [&str; 10] =
    ["class", "enum", "fun", "func", "interface", "object", "record", "struct", "type", "var"];

impl Source {
    /// Whether a comment or a class at its top names `problem`, or it is a bare class or function that
    /// only that problem's judge takes.
    pub fn names(&self, problem: &Problem) -> bool {
        let may_name = |line: &&str| {
            let is_a_remark = NAMING_STARTS.iter().any(|start| line.starts_with(start));
            is_a_remark && !line.starts_with("#define") || line.contains("://")
        };
        let mut header = self.text.lines().take(HEADER_LINES).map(str::trim).filter(may_name);
        let driver =
            problem.drivers.driver(self.language).filter(|_| problem.judge != Judge::Baekjoon);
        header.any(|line| problem.is_named_in(line))
            || driver.is_some_and(|driver| self.entry(driver).is_some()) && !self.is_whole_program()
    }

    /// Whether it has the place that a program of a compiled language starts in.
    pub fn has_main(&self) -> bool {
        self.has("main (") || self.has("Main (") && self.language == CSharp
    }

    /// Those of `others` that a compiler must be given with it: they declare what it uses, or what they do.
    pub fn companions<'a>(&self, others: &'a [Self]) -> Vec<&'a Self> {
        let (mut found, mut read) = (Vec::<&Self>::new(), 0);
        let mut declared = self.declared();
        while let Some(user) = if read == 0 { Some(self) } else { found.get(read - 1).copied() } {
            let words: HashSet<_> = user.indices().map(|at| user.token(at)).collect();
            for other in others.iter().filter(|other| other.path != self.path) {
                let offered = other.offered(user);
                let is_used =
                    offered.iter().any(|name| words.contains(&**name) && !declared.contains(name));
                if is_used {
                    declared.extend(offered);
                    found.push(other);
                }
            }
            read += 1;
        }
        found
    }

    /// The words by which `user` may ask for this file.
    fn offered(&self, user: &Self) -> HashSet<String> {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        match (self.language, user.language) {
            (C | Cpp, C | Cpp) => {
                let is_a_header =
                    self.path.extension().is_some_and(|ending| ending == "h" || ending == "hpp");
                let includes = user.literals().filter(|&(at, _)| user.before(at) == "include");
                let headers = includes.filter(|(_, name)| {
                    Path::new(name).file_stem().is_some_and(|own| *own == *stem)
                });
                headers
                    .filter(|_| !is_a_header && !self.has_main())
                    .map(|(at, _)| user.token(at).to_owned())
                    .collect()
            }
            // A class may have a `main` to try itself out.
            (Java, Java) if self.has_main() => self.declared().take(&*stem).into_iter().collect(),
            (Java, Java) | (Kotlin, Kotlin) | (Go, Go) | (CSharp, CSharp) if !self.has_main() => {
                self.declared()
            }
            _ => HashSet::new(),
        }
    }

    fn declared(&self) -> HashSet<String> {
        // Elsewhere `var` and `fun` are also for what only a function or a class sees.
        let counts =
            |at: usize| self.is_top_level(at) || !matches!(self.token(at), "var" | "fun" | "type");
        let declarers =
            self.indices().filter(|&at| DECLARERS.contains(&self.token(at)) && counts(at));
        declarers
            .filter(|&at| self.is_word(at + 1))
            .map(|at| self.token(at + 1).to_owned())
            .collect()
    }
}
