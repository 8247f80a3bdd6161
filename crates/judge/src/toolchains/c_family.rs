//! C and C++.

use std::ffi::OsString;
use std::path;

use gridtick_messages::ErrorText;
use gridtick_problems::Language;

use super::build_dir::home;
use super::{BuildDir, Tool, copy_name};
use crate::Error;
use crate::os::{C_FLAGS, EXECUTABLE, Invocation, SANITIZER_FLAGS};
use gridtick_explain::CompileError;
use gridtick_explain::source::{Entry, Extra, Source};

pub(super) struct Dialect {
    pub(super) tool: Tool,
    /// Tried in order, because judges offer several and each rejects some code that another takes.
    standards: &'static [&'static str],
    flags: &'static [&'static str],
    /// What the judges put above a bare class or function.
    prelude: &'static str,
}

pub(super) const C: Dialect = Dialect {
    tool: Tool {
        variable: "CC",
        names: &["gcc", "clang", "cc"],
        version_flag: "--version",
        install: ErrorText("install-c"),
    },
    standards: &["-std=gnu11", "-std=gnu2x"],
    // Judges' compilers only warn of these; newer ones refuse.
    flags: &[
        "-Wno-implicit-function-declaration",
        "-Wno-implicit-int",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
        "-Wno-return-type",
    ],
    prelude: include_str!("support/prelude.h"),
};

pub(super) const CPP: Dialect = Dialect {
    tool: Tool {
        variable: "CXX",
        names: &["g++", "clang++", "c++"],
        version_flag: "--version",
        install: ErrorText("install-cpp"),
    },
    standards: &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++2a", "-std=gnu++11"],
    flags: &["-Wno-narrowing"],
    prelude: "#include \"include/bits/stdc++.h\"\nusing namespace std;\n",
};

/// What some compilers say of code that a judge's compiler takes, and the flag that allows it. Each
/// is given only then, because other compilers do not know it, or it allows much else.
const ALLOWANCES: [(&str, &str); 2] =
    [("-Wreturn-mismatch", "-Wno-return-mismatch"), ("changes meaning of", "-fpermissive")];

/// Syntax of C++20 and later, which an older standard reports like a missing semicolon.
const NEWER_SYNTAX: [&str; 12] = [
    "concept",
    "requires",
    "consteval",
    "constinit",
    "co_await",
    "co_yield",
    "co_return",
    "< = >",
    "using enum",
    "( this auto",
    "] mutable",
    "] < typename",
];

/// Slow to compile, so each is included only for a source that has its name.
const RARE_HEADERS: [&str; 6] = ["atomic", "complex", "mutex", "regex", "thread", "valarray"];

/// The judges' processors stop at a division by zero, and Arm's answer 0.
const TRAP_DIVISION: [&str; 2] =
    ["-fsanitize=integer-divide-by-zero", "-fsanitize-undefined-trap-on-error"];

const SANITIZE: [&str; 5] = [
    "-O1",
    "-g",
    "-fno-omit-frame-pointer",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];

pub(super) fn build(
    source: &Source,
    entry: Option<&Entry>,
    dir: &BuildDir,
) -> Result<Invocation, Error> {
    let dialect = if source.language == Language::C { &C } else { &CPP };
    let mut compiler = dir.find(&dialect.tool)?;
    compiler.arguments.iter_mut().for_each(anchor_include_folder);
    let chose = |flag: &str| {
        compiler.arguments.iter().any(|given| given.to_string_lossy().starts_with(flag))
    };
    let mut command = (compiler.clone().args(dialect.flags))
        // As on the judges' processors. On Arm Linux, `char` is unsigned.
        .arg("-fsigned-char")
        .args(if cfg!(target_arch = "aarch64") && !dir.options.sanitize {
            &TRAP_DIVISION[..]
        } else {
            &[]
        })
        // Where macOS's compiler, which has no <bits/stdc++.h> or <malloc.h>, finds ours.
        .args(["-idirafter", "include"])
        .args(["-w", "-pipe", "-DONLINE_JUDGE", "-DBOJ", "-o", EXECUTABLE])
        .args(["-MMD", "-MF", "headers", "-iquote"])
        .arg(home(source))
        .arg(write_sources(source, entry, dialect, dir)?)
        .args(&*dir.companions.borrow())
        .args(C_FLAGS);
    if dir.options.sanitize {
        command = command.args(SANITIZE).args(SANITIZER_FLAGS);
    } else if dir.options.for_debugger {
        // Fixed addresses let one set of breakpoints serve every run.
        command = command.args(["-g", "-O0", "-no-pie"]);
    } else if dir.is_switched() {
        // Our own <bits/stdc++.h> is the quicker one.
        command = command.args(["-O0", "-Iinclude"]);
        command = command.args(compiler.name().contains("clang").then_some("-ferror-limit=0"));
    } else if !chose("-O") {
        command = command.arg("-O2");
    }
    command = command.args(&dir.options.c_flags);
    let known = dir.standard.get();
    let standards =
        if chose("-std=") || known.is_some() { known.as_slice() } else { dialect.standards };
    if let Err(error) = compile(source, command, standards, dir)? {
        dir.ensure_works(&dialect.tool, &compiler)?;
        return Err(Error::Compile(error));
    }
    note_own_headers(source, dir);
    // A leak is no fault in a program this short. Tracing an abort or a trap shows the line behind
    // a library's assertion.
    let options = "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:\
        allow_addr2line=1:quarantine_size_mb=32";
    Ok(Invocation::new(dir.path(EXECUTABLE)).env("ASAN_OPTIONS", options))
}

/// The compiler runs in another folder than the one that `-I.` was written for.
fn anchor_include_folder(flag: &mut OsString) {
    let folder = flag.to_str().and_then(|flag| path::absolute(flag.strip_prefix("-I")?).ok());
    if let Some(folder) = folder {
        *flag = OsString::from_iter(["-I".as_ref(), folder.as_os_str()]);
    }
}

/// Tries each standard that could make a difference. If all fail, the one with the fewest errors
/// is likeliest to be the one that the source was written for.
fn compile(
    source: &Source,
    mut command: Invocation,
    standards: &[&'static str],
    dir: &BuildDir,
) -> Result<Result<(), CompileError>, Error> {
    let mut failures = Vec::new();
    let mut allowances = ALLOWANCES.to_vec();
    let mut at = 0;
    loop {
        let standard = standards.get(at);
        let Err(failure) = dir.attempt(command.clone().args(standard))? else {
            dir.standard.set(standard.copied());
            return Ok(Ok(()));
        };
        if let Some(needed) =
            allowances.iter().position(|(said, _)| failure.messages.contains(said))
        {
            command = command.arg(allowances.remove(needed).1);
            continue;
        }
        let first_error =
            failure.messages.lines().find(|line| line.contains("error")).unwrap_or_default();
        let is_final = fails_in_every_standard(source, first_error);
        if at == 0 || standard.is_some_and(|flag| !first_error.contains(flag)) {
            failures.push(failure);
        }
        at += 1;
        if is_final || at >= standards.len() {
            let fewest = failures
                .into_iter()
                .min_by_key(|failure| failure.messages.matches("error").count());
            return Ok(Err(fewest.unwrap_or_default()));
        }
    }
}

fn fails_in_every_standard(source: &Source, error: &str) -> bool {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| error.contains(phrase));
    let is_bad_syntax = says(&["error: expected", "error: missing terminating", "error: stray"]);
    // C23 has keywords, such as `bool` and `nullptr`, that C11 misreads.
    let may_be_newer =
        source.language == Language::C || NEWER_SYNTAX.iter().any(|tokens| source.has(tokens));
    is_bad_syntax && !may_be_newer
}

/// Only those that the compiler read: many are behind an `#ifdef LOCAL`.
fn note_own_headers(source: &Source, dir: &BuildDir) {
    let read = dir.read("headers").replace("\\ ", " ");
    let included = source.literals().filter(|&(at, _)| source.before(at) == "include");
    for (_, name) in included.filter(|(_, name)| *name != "bits/stdc++.h") {
        if (read.contains(name) || !dir.companions.borrow().is_empty())
            && home(source).join(name).is_file()
        {
            dir.supply(Extra::Sibling(name.to_owned()));
        }
    }
}

/// Gives the name of the file to compile.
fn write_sources(
    source: &Source,
    entry: Option<&Entry>,
    dialect: &Dialect,
    dir: &BuildDir,
) -> Result<String, Error> {
    let copy = copy_name(source);
    dir.write(&copy, &source.text)?;
    let rare = RARE_HEADERS.iter().filter(|name| source.has(name));
    let rare: String = rare.map(|name| format!("#include <{name}>\n")).collect();
    dir.write("include/bits/stdc++.h", &(include_str!("support/stdc++.h").to_owned() + &rare))?;
    dir.write("include/malloc.h", "#include <stdlib.h>\n")?;
    let Some(entry) = entry else { return Ok(copy) };
    let name = copy.replace("solution", "driver");
    let text = format!(
        "{}#define main gridtick_demo\n#include \"{copy}\"\n#undef main\n#undef int\n{}",
        dialect.prelude,
        entry.driver_source("::")
    );
    dir.write(&name, &text)?;
    Ok(name)
}
