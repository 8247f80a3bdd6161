//! The text to hand in. A build here takes much that the judge's own plain command does not.

use std::ops::Range;

use gridtick_problems::Judge;
use gridtick_problems::Language::{C, Cpp, Go, Java, Kotlin, Python, Rust};

use crate::Solution;
use crate::source::{Edit, Extra, Source, WRAPPER, insert, python};

/// A solution as its judge takes it.
pub struct Submission {
    /// The whole text.
    pub text: String,
    /// How that differs from the file.
    pub mends: Vec<Mend>,
    /// Why no text can be handed in.
    pub obstacle: Option<Obstacle>,
}

/// A change that leaves the program as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mend {
    /// No-break spaces and their like became plain ones.
    OddSpaces,
    /// Only the part between an editor's marks is kept.
    EditorMarks,
    /// A comment that names another encoding than UTF-8 is gone.
    CodingLine,
    /// The `package` line is gone or, in Go, names `main`.
    Package,
    /// The program now starts in a class of this name.
    MainClass(&'static str),
    /// This class is no longer `public`.
    NotPublic(String),
    /// This statement is added.
    Import(String),
    /// The code that tries out the class or function, from this line on, is gone.
    Demo(usize),
}

/// What no such change can put right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It uses these files beside it.
    OtherFiles(Vec<String>),
    /// It is a bare function, and the judge takes a whole program.
    NotAProgram,
    /// The judge takes a class, and there is none at the top level.
    NotAClass,
}

impl Submission {
    /// For a solution that has been built. `None` for a command.
    pub fn of(solution: &Solution) -> Option<Self> {
        let source = solution.source.as_ref()?;
        let mut mender = Mender { source, edits: Vec::new(), mends: source.mends.clone() };
        match (source.language, solution.is_driven) {
            (Python, _) => mender.python(),
            (Java, is_driven) => mender.java(solution.problem.judge, is_driven),
            (Kotlin, _) => mender.package_line(),
            (Go, false) => mender.go_package(),
            (C | Cpp | Go | Rust, true) => mender.demo_main(),
            _ => {}
        }
        let Mender { edits, mut mends, .. } = mender;
        mends.dedup_by(|a, b| a == b || matches!((a, b), (Mend::Demo(_), Mend::Demo(_))));
        let mut text = source.edited(edits);
        if !mends.is_empty() {
            text = text.trim_matches('\n').to_owned() + "\n";
        }
        Some(Self { text, mends, obstacle: obstacle(solution, source) })
    }
}

fn obstacle(Solution { problem, is_driven, .. }: &Solution, source: &Source) -> Option<Obstacle> {
    let siblings = source.extras.iter().filter_map(|extra| match extra {
        Extra::Sibling(name) => Some(name.clone()),
        _ => None,
    });
    let siblings: Vec<_> = siblings.collect();
    let entry = problem.drivers.driver(source.language).and_then(|driver| source.entry(driver));
    let owners = entry.map(|entry| entry.owners).unwrap_or_default();
    let is_bare = *is_driven && owners.is_empty();
    // HackerRank's stub calls the function in this class, or in none.
    let fits_the_stub = owners.iter().all(|owner| ["Result", WRAPPER].contains(&owner.as_str()));
    match problem.judge {
        _ if !siblings.is_empty() => Some(Obstacle::OtherFiles(siblings)),
        Judge::Baekjoon if *is_driven => Some(Obstacle::NotAProgram),
        Judge::HackerRank if *is_driven && !fits_the_stub => Some(Obstacle::NotAProgram),
        Judge::LeetCode if !is_bare => Some(Obstacle::NotAClass),
        _ => None,
    }
}

struct Mender<'a> {
    source: &'a Source,
    edits: Vec<Edit>,
    mends: Vec<Mend>,
}

impl Mender<'_> {
    /// An edit within an earlier one is left out.
    fn mend(&mut self, mend: Mend, (range, text): Edit) {
        let overlaps = |(old, _): &Edit| old.start < range.end && range.start < old.end;
        if !self.edits.iter().any(overlaps) {
            self.edits.push((range, text));
            self.mends.push(mend);
        }
    }

    fn remove(&mut self, mend: Mend, range: Range<usize>) {
        self.mend(mend, (range, String::new()));
    }

    /// The byte at which a line starts.
    fn line_start(&self, line: usize) -> usize {
        self.source.text.split_inclusive('\n').take(line - 1).map(str::len).sum()
    }

    fn python(&mut self) {
        let source = self.source;
        let mut lines = (1..).zip(source.text.lines().take(2));
        let is_foreign =
            |line: &str| python::is_coding_line(line) && !line.to_lowercase().contains("utf");
        if let Some((line, _)) = lines.find(|(_, line)| is_foreign(line) && !source.text.is_ascii())
        {
            self.remove(Mend::CodingLine, self.line_start(line)..self.line_start(line + 1));
        }
        let below_future =
            source.find("from __future__").last().map_or(1, |at| source.line(at) + 1);
        let mut imports = String::new();
        for extra in &source.extras {
            match extra {
                Extra::Import(statement) => {
                    imports += &format!("{statement}\n");
                    self.mends.push(Mend::Import(statement.clone()));
                }
                Extra::Demo(lines) => {
                    let range = self.line_start(*lines.start())..self.line_start(lines.end() + 1);
                    self.remove(Mend::Demo(*lines.start()), range);
                }
                Extra::Sibling(_) | Extra::NoTypeCheck => {}
            }
        }
        self.edits.push(insert(self.line_start(below_future), imports));
    }

    fn package_line(&mut self) {
        let source = self.source;
        if let Some(at) = source.find_top_level("package").next() {
            let start = source.span(at).start;
            let length = source.text[start..].find([';', '\n']).map_or(0, |end| end + 1);
            self.remove(Mend::Package, start..start + length);
        }
    }

    fn go_package(&mut self) {
        let source = self.source;
        for at in source.find_top_level("package").filter(|at| source.token(at + 1) != "main") {
            self.mend(Mend::Package, (source.span(at + 1), "main".to_owned()));
        }
    }

    /// The judge has its own `main`.
    fn demo_main(&mut self) {
        let source = self.source;
        for at in source.find_top_level("main (") {
            let body = (at..source.indices().end).find(|&at| source.token(at) == "{");
            let on_its_line =
                source.modifiers(at).filter(|&word| source.line(word) == source.line(at));
            let first = on_its_line.last().unwrap_or(at.saturating_sub(1));
            if let Some(last) = body.and_then(|body| source.closer(body)) {
                self.remove(Mend::Demo(source.line(at)), source.spanning(first, last));
            }
        }
    }

    fn java(&mut self, judge: Judge, is_driven: bool) {
        let source = self.source;
        self.package_line();
        // Editors import a file's own inner classes by its package.
        for package in source.find_top_level("package").map(|at| source.statement_name(at) + ".") {
            for at in source.find_top_level("import") {
                if source.statement_name(at).trim_start_matches("static").starts_with(&package) {
                    self.remove(Mend::Package, source.spanning(at, source.statement_end(at)));
                }
            }
        }
        let Some(class) = source.main_class().filter(|class| !is_driven && !class.is_empty())
        else {
            return;
        };
        let wanted = judge.main_class();
        let is_nested = class.len() > 1;
        let renamed = |name: &str| match name {
            _ if name == class[0] && !is_nested => wanted.to_owned(),
            _ if name == wanted => format!("{wanted}_"),
            _ => name.to_owned(),
        };
        // A class may be named `main`.
        let is_method =
            |at: usize| matches!(source.before(at), "void" | ".") && source.token(at + 1) == "(";
        for at in source.indices().filter(|&at| !is_method(at)) {
            let name = renamed(source.token(at));
            if name != source.token(at) {
                self.mend(Mend::MainClass(wanted), (source.span(at), name));
            }
        }
        if is_nested {
            let path = Vec::from_iter(class.iter().map(|name| renamed(name))).join(".");
            let start = format!(
                "\nclass {wanted} {{\n    public static void main(String[] args) throws Throwable {{\n        \
                 {path}.main(args);\n    }}\n}}\n"
            );
            self.mend(Mend::MainClass(wanted), insert(source.text.len(), start));
        }
        for at in source.find_top_level("public") {
            let is_keyword =
                |at| matches!(source.token(at), "class" | "interface" | "enum" | "record");
            let name = (at..source.indices().end)
                .find(|&at| is_keyword(at))
                .map(|at| source.token(at + 1));
            if let Some(name) = name.filter(|name| renamed(name) != wanted) {
                self.remove(
                    Mend::NotPublic(name.to_owned()),
                    source.span(at).start..source.span(at + 1).start,
                );
            }
        }
    }
}
