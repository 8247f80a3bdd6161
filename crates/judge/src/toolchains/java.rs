//! Java.

use super::jvm::{self, JAVAC};
use super::{BuildDir, Launch, copy_name};
use crate::Error;
use crate::os::{Invocation, find_program};
use gridtick_explain::CompileError;
use gridtick_explain::source::{Edit, Entry, Source, insert};
use gridtick_messages::ErrorText;

const IMPLICIT_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.util.concurrent.*; import java.io.*; \
    import java.math.*; import static java.util.stream.Collectors.*; ";

pub(super) fn build(
    source: &Source,
    entry: Option<&Entry>,
    dir: &BuildDir,
) -> Result<Launch, Error> {
    let javac = dir.find(&JAVAC)?.without_env(&jvm::OPTION_VARIABLES);
    let package = source.find_top_level("package").next().map(|at| source.statement_name(at));
    let files = write_sources(source, entry, package.as_deref(), dir)?;
    let command = jvm::javac_command(&javac, dir)?.args(files).args(&*dir.companions.borrow());
    dir.compile(&JAVAC, &javac, [command])?;

    let class =
        if entry.is_some() { Some("GridtickRunner".to_owned()) } else { main_class(source) };
    let class =
        class.ok_or_else(|| Error::Compile(CompileError::refused(ErrorText("no-main-method"))))?;
    let class = package.map_or(class.clone(), |package| format!("{package}.{class}"));
    // Of the same JDK, since an older one on the PATH could not load the classes.
    let java = jvm::beside(&javac, "java").or_else(|| find_program("java").map(Invocation::new));
    Ok(jvm::launch(java.ok_or_else(jvm::no_java)?, dir.folder().as_os_str(), &class, dir))
}

/// Gives the names of the files to compile.
fn write_sources(
    source: &Source,
    entry: Option<&Entry>,
    package: Option<&str>,
    dir: &BuildDir,
) -> Result<Vec<String>, Error> {
    let mut edits = Vec::new();
    let mut extras = Vec::new();
    if let Some(entry) = entry {
        let package_end =
            source.find_top_level("package").next().map(|at| source.statement_end(at));
        edits.push(insert(package_end.map_or(0, |at| source.span(at).end), IMPLICIT_IMPORTS));
        edits.extend(entry.wrapping(source, &["package", "import"]));
        edits.extend(javafx_imports(source));
        extras.push(("GridtickDriver.java", entry.driver_source(".")));
        extras
            .push(("GridtickRunner.java", include_str!("support/GridtickRunner.java").to_owned()));
        let declares_pair = source.has("class Pair") || source.has("record Pair");
        if source.has("Pair") && !declares_pair {
            extras.push(("Pair.java", include_str!("support/Pair.java").to_owned()));
        }
    }
    // A public class would have to be in a file of its own name.
    edits.extend(source.find_top_level("public").map(|at| source.blank(at)));

    let mut files = vec![copy_name(source)];
    dir.write(&files[0], &source.edited(edits))?;
    let header = package.map_or(String::new(), |package| format!("package {package}; "));
    for (name, text) in extras {
        dir.write(name, &format!("{header}{text}"))?;
        files.push(name.to_owned());
    }
    Ok(files)
}

/// LeetCode's `Pair` is JavaFX's, which JDKs no longer have. Ours needs no import.
fn javafx_imports(source: &Source) -> impl Iterator<Item = Edit> {
    let imports = source.find_top_level("import javafx . util");
    imports.flat_map(|at| at..=source.statement_end(at)).map(|at| source.blank(at))
}

/// The binary name of the class with `main`.
fn main_class(source: &Source) -> Option<String> {
    let class = source.main_class()?.join("$");
    // Since Java 25, a file with no class is a class named after the file.
    Some(if class.is_empty() { copy_name(source).replace(".java", "") } else { class })
}
