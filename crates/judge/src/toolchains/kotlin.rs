//! Kotlin, on the JVM.

use std::env;
use std::path::Path;

use super::{BuildDir, Launch, Tool, copy_name, jvm};
use crate::Error;
use crate::os::{Invocation, find_program};
use gridtick_explain::CompileError;
use gridtick_explain::source::{Edit, Entry, Source, insert};
use gridtick_messages::{ErrorText, error_text};

pub(super) const KOTLINC: Tool = Tool {
    variable: "KOTLINC",
    names: &["kotlinc", "kotlinc-jvm"],
    version_flag: "-version",
    install: ErrorText("install-kotlin"),
};

const JAR: &str = "program.jar";

/// The class that holds the top-level functions of our copy.
const FILE_CLASS: &str = "Gridtick_solutionKt";

/// What Java's `ArrayDeque` has and Kotlin's lacks.
const JAVA_DEQUE_METHODS: [&str; 5] = ["poll", "peek", "offer", "push", "pop"];

pub(super) fn build(
    source: &Source,
    entry: Option<&Entry>,
    dir: &BuildDir,
) -> Result<Launch, Error> {
    let kotlinc = dir.find(&KOTLINC)?.without_env(&jvm::OPTION_VARIABLES);
    let java = java()?;
    let command = jvm::quick(&kotlinc)
        .args(["-nowarn", "-include-runtime", "-no-reflect", "-d", JAR])
        // Its own JDK may be newer, and have methods that take the place of Kotlin's.
        .args(jdk_home(&java, dir)?.iter().flat_map(|home| ["-jdk-home", home]))
        .args(write_sources(source, entry, dir)?)
        .args(&*dir.companions.borrow());
    dir.compile(&KOTLINC, &kotlinc, [command])?;

    let class = match entry {
        Some(_) => Some(in_package(source, "GridtickRunner")),
        None => main_class(source),
    };
    let class = class
        .ok_or_else(|| Error::Compile(CompileError::refused(ErrorText("no-main-function"))))?;
    let class_path = env::join_paths([dir.path(JAR).as_path(), dir.folder()])
        .map_err(|error| Error::Setup(error_text!("setup-java-folder", error = error)))?;
    let can_be_warm = jvm::compile_warm_jvm(&java, dir);
    let launch = jvm::launch(java, &class_path, &class, dir);
    Ok(Launch { warm: launch.warm.filter(|_| can_be_warm), ..launch })
}

fn jdk_home(java: &Invocation, dir: &BuildDir) -> Result<Option<String>, Error> {
    let question = java.clone().args(["-XshowSettings:properties", "-version"]);
    let settings = dir.ask(question).map_err(|error| jvm::JAVAC.with_advice(error))?;
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    Ok(home.filter(|home| Path::new(home).is_dir()).map(str::to_owned))
}

fn java() -> Result<Invocation, Error> {
    let chosen =
        env::var_os("JAVA_HOME").and_then(|home| find_program(Path::new(&home).join("bin/java")));
    chosen.or_else(|| find_program("java")).map(Invocation::new).ok_or_else(jvm::no_java)
}

/// Gives the names of the files to compile.
fn write_sources(
    source: &Source,
    entry: Option<&Entry>,
    dir: &BuildDir,
) -> Result<Vec<String>, Error> {
    let mut files = vec![copy_name(source)];
    let Some(entry) = entry else { return dir.write(&files[0], &source.text).map(|()| files) };

    let is_defined_at = |&at: &usize| matches!(source.before(at), "fun" | "class");
    let at = source.find(entry.name).find(is_defined_at).unwrap_or_default();
    let mut edits = vec![implicit_imports(source)];
    // Our driver is in another file.
    edits.extend(source.find(&format!("private class {}", entry.name)).map(|at| source.blank(at)));
    dir.write(&files[0], &source.edited(edits))?;

    let path = [owners(source, at), vec![entry.name]].concat().join(".");
    let driver = (entry.driver.source.replace("GRIDTICK_ENTRY", &path))
        .replace("GRIDTICK_CLASS", &class_around(source, at).replace('$', "\\$"))
        .replace("GRIDTICK_NAME", entry.name);
    let header = package(source).map_or(String::new(), |name| format!("package {name}; "));
    let runner = include_str!("support/GridtickRunner.kt");
    for (name, text) in [("GridtickDriver.kt", driver.as_str()), ("GridtickRunner.kt", runner)] {
        dir.write(name, &format!("{header}{text}"))?;
        files.push(name.to_owned());
    }
    Ok(files)
}

/// LeetCode's imports, below the lines that must come first.
fn implicit_imports(source: &Source) -> Edit {
    let mut imports = "import java.util.*; import kotlin.math.*; ".to_owned();
    // The first of those would hide Kotlin's own ArrayDeque.
    let calls = source.find(".").map(|at| source.token(at + 1));
    let uses_javas =
        { calls }.any(|call| JAVA_DEQUE_METHODS.iter().any(|method| call.starts_with(method)));
    let has_chosen = ["java . util . *", ". ArrayDeque", "class ArrayDeque"];
    if !uses_javas && !has_chosen.iter().any(|phrase| source.has(phrase)) {
        imports += "import kotlin.collections.ArrayDeque; ";
    }
    let header = source.find_top_level("package").chain(source.find_top_level("@ file")).max();
    let header_end = header.map_or(0, |at| source.span(at).end + rest_of_line(source, at).len());
    let starts =
        source.indices().filter(|&at| source.token(at) != ";").map(|at| source.span(at).start);
    insert({ starts }.find(|&start| start >= header_end).unwrap_or(source.text.len()), imports)
}

fn rest_of_line(source: &Source, at: usize) -> &str {
    source.text[source.span(at).end..].split([';', '\n']).next().unwrap_or_default()
}

/// As it is written. A part may be in backticks, as a problem's number must be.
fn package(source: &Source) -> Option<&str> {
    let at = source.find_top_level("package").next()?;
    rest_of_line(source, at).split('/').next().map(str::trim)
}

fn in_package(source: &Source, class: &str) -> String {
    package(source).map_or(class.to_owned(), |name| format!("{name}.{class}")).replace('`', "")
}

/// The class with `main`. One at the top level wins.
fn main_class(source: &Source) -> Option<String> {
    let at = source.find("fun main (").min_by_key(|&at| !source.is_top_level(at))?;
    // A companion's static methods are in the class around it.
    Some(class_around(source, at).trim_end_matches("$Companion").to_owned())
}

/// The binary name of the class that the function at `at` is compiled into.
fn class_around(source: &Source, at: usize) -> String {
    let owners = owners(source, at).join("$");
    let renamed = source.find("file : JvmName (").map(|at| source.token(at + 4).trim_matches('"'));
    in_package(
        source,
        if owners.is_empty() { renamed.last().unwrap_or(FILE_CLASS) } else { &owners },
    )
}

/// The classes and objects around a token, from the outermost. A class may have no braces, and a
/// statement has no semicolon, so a brace belongs to the latest declaration before it.
fn owners(source: &Source, token: usize) -> Vec<&str> {
    let (mut open, mut declared) = (Vec::new(), None);
    for at in 0..token {
        match source.token(at) {
            "{" => open.push(declared.take()),
            "}" => drop(open.pop()),
            "fun" => declared = None,
            "object" if matches!(source.token(at + 1), "{" | ":") => declared = Some("Companion"),
            "class" | "object" => declared = Some(source.token(at + 1)),
            _ => {}
        }
    }
    open.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use gridtick_problems::Language;

    use super::*;

    fn source(text: &str) -> Source {
        Source::new("a.kt", text.as_bytes(), Language::Kotlin)
    }

    #[test]
    fn main_is_found_wherever_it_is() {
        for (text, class) in [
            ("data class P(val x: Int)\nfun main() = with(x) { }", FILE_CLASS),
            ("@file:JvmName(\"뱀\")\npackage a.`3190` // b\nfun main() {}", "a.3190.뱀"),
            (
                "package a;class P\nobject Main { @JvmStatic fun main(a: Array<String>) {} }",
                "a.Main",
            ),
            ("class A { class P\n companion object { @JvmStatic fun main(a: X) {} } }", "A"),
            ("class A { fun main() {} }\nfun main() = A().main()", FILE_CLASS),
        ] {
            assert_eq!(main_class(&source(text)).as_deref(), Some(class), "{text}");
        }
    }

    #[test]
    fn imports_follow_the_package_and_leave_the_deque_that_is_meant() {
        for (header, code, has_kotlins_deque) in [
            ("", "class A { val a = ArrayDeque<Int>()[0] }", true),
            ("@file:Suppress(\"a\")\npackage a.b // c\n", "import x.y\nclass A", true),
            ("package a;", "fun f() = ArrayDeque<Int>().pollFirst()", false),
            ("// a\n", "import java.util.*", false),
        ] {
            let (range, imports) = implicit_imports(&source(&format!("{header}{code}")));
            assert_eq!(range.start, header.len(), "{code}");
            assert_eq!(imports.contains("ArrayDeque"), has_kotlins_deque, "{code}");
        }
    }
}
