//! Go.

use std::env;

use super::{BuildDir, Tool, copy_name};
use crate::Error;
use crate::error::Doing;
use crate::os::{EXECUTABLE, Invocation};
use gridtick_explain::source::{Edit, Entry, Source, insert};
use gridtick_messages::ErrorText;

pub(super) const GO: Tool = Tool {
    variable: "GO",
    names: &["go"],
    version_flag: "version",
    install: ErrorText("install-go"),
};

/// The packages that are imported for a bare solution that uses them, each with something in it.
/// Naming that keeps the import legal where the use turns out to be a local variable's.
const IMPLICIT_IMPORTS: [(&str, &str); 14] = [
    ("bytes", "Equal"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("container/ring", "New"),
    ("errors", "New"),
    ("fmt", "Sprint"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/bits", "Len"),
    ("slices", "Clone[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
];

/// Since Go 1.20 the standard library is compiled when it is first used, which takes many seconds.
const USUAL_PACKAGES: [&str; 5] = ["bufio", "container/list", "fmt", "os", "strings"];

pub(super) fn build(
    source: &Source,
    entry: Option<&Entry>,
    dir: &BuildDir,
) -> Result<Invocation, Error> {
    // Nothing may be fetched, whatever the source imports.
    let mut go = (dir.find(&GO)?.without_env(&["GOFLAGS", "GOOS", "GOARCH"]))
        .env("GOPROXY", "off")
        .env("GOTOOLCHAIN", "local")
        .env("GOWORK", "off");
    if let Some(confinement) = &dir.options.confinement {
        go = go.env("GOCACHE", dir.path("cache"));
        let fill = || drop(dir.attempt(go.clone().arg("build").args(USUAL_PACKAGES)));
        confinement.start_cache(&dir.path("cache"), fill).doing(ErrorText("doing-write"))?;
    } else if ["GOCACHE", "HOME", "LOCALAPPDATA"].iter().all(|name| env::var_os(name).is_none()) {
        go = go.env("GOCACHE", dir.path("cache"));
    }
    let copy = copy_name(source);
    let mut command = go.clone().args(["build", "-o", EXECUTABLE]);
    // It stops at ten errors otherwise.
    command = command.args(dir.is_switched().then_some("-gcflags=-e -N -l")).arg(&copy);
    let mut edits = Vec::new();
    let package = source.find_top_level("package").next();
    if let Some(at) = package {
        edits.push((source.span(at + 1), "main".to_owned()));
    }
    if let Some(entry) = entry {
        edits.extend(package.is_none().then(|| insert(0, "package main")));
        let header_end = package.map_or(0, |at| source.span(at + 1).end);
        edits.extend(implicit_imports(source, header_end));
        edits.extend(unused_imports(source));
        let mains = source.find_top_level("func main (");
        edits.extend(mains.map(|at| (source.span(at + 1), "_".to_owned())));
        dir.write("gridtick_driver.go", &entry.driver_source("."))?;
        command = command.arg("gridtick_driver.go");
    }
    dir.write(&copy, &source.edited(edits))?;
    // Go wants all its files named from one folder.
    command = command.args(dir.companions.borrow().iter().filter_map(|file| file.file_name()));
    dir.compile(&GO, &go, [command])?;
    Ok(Invocation::new(dir.path(EXECUTABLE)))
}

fn short_name(path: &str) -> &str {
    path.trim_end_matches("/v2").rsplit('/').next().unwrap_or(path)
}

fn uses(source: &Source, package: &str) -> bool {
    let is_exported = |name: &str| name.starts_with(char::is_uppercase);
    let selector = format!("{} .", short_name(package));
    source.find(&selector).any(|at| source.before(at) != "." && is_exported(source.token(at + 2)))
}

/// The tokens that are imported paths.
fn imports(source: &Source) -> Vec<(usize, &str)> {
    let declarations = ["func", "type", "var", "const"];
    let first = source.indices().find(|&at| declarations.contains(&source.token(at)));
    source.literals().take_while(|(at, _)| first.is_none_or(|first| *at < first)).collect()
}

fn implicit_imports(source: &Source, header_end: usize) -> [Edit; 2] {
    let imported = imports(source);
    let is_taken = |name: &str| {
        imported.iter().any(|(_, path)| short_name(path) == name)
            || ["type", "var", "func"]
                .iter()
                .any(|keyword| source.find_top_level(&format!("{keyword} {name}")).next().is_some())
    };
    let (mut header, mut footer) = (String::new(), String::new());
    for (path, member) in IMPLICIT_IMPORTS {
        if uses(source, path) && !is_taken(short_name(path)) {
            header += &format!("; import \"{path}\"");
            footer += &format!("\nvar _ = {}.{member}", short_name(path));
        }
    }
    // Without a package clause of its own, the source's first declaration shares this line.
    let goes_on = header_end == 0;
    [
        insert(header_end, header + if goes_on { "; " } else { "" }),
        insert(source.text.len(), footer),
    ]
}

/// Go refuses imports that only the judge's missing `main` used.
fn unused_imports(source: &Source) -> Vec<Edit> {
    let has_alias = |at: usize| {
        let before = source.before(at);
        !matches!(before, "import" | "(" | ";") && !before.starts_with('"')
    };
    let unused =
        imports(source).into_iter().filter(|&(at, path)| !has_alias(at) && !uses(source, path));
    unused.map(|(at, _)| insert(source.span(at).start, "_ ")).collect()
}
