//! C and C++.

use gridtick_problems::Language;

use super::{BuildDir, Tool, copy_name};
use crate::Error;
use crate::os::{Invocation, SANITIZER_FLAGS};
use gridtick_explain::source::{Entry, Source};

struct Dialect {
    tool: Tool,
    /// Tried in order, because judges offer several and each rejects some code that another takes.
    standards: &'static [&'static str],
    flags: &'static [&'static str],
    /// What the judges put above a bare class or function.
    prelude: &'static str,
}

const C: Dialect = Dialect {
    tool: Tool {
        variable: "CC",
        names: &["gcc", "clang", "cc"],
        version_flag: "--version",
        install: "a C compiler (`apt install gcc`, `xcode-select --install`)",
    },
    standards: &["-std=gnu11", "-std=gnu2x"],
    // Judges' compilers only warn of these; newer ones refuse.
    flags: &[
        "-Wno-implicit-function-declaration",
        "-Wno-implicit-int",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
    ],
    prelude: include_str!("support/prelude.h"),
};

const CPP: Dialect = Dialect {
    tool: Tool {
        variable: "CXX",
        names: &["g++", "clang++", "c++"],
        version_flag: "--version",
        install: "a C++ compiler (`apt install g++`, `xcode-select --install`)",
    },
    standards: &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++2a", "-std=gnu++11"],
    // Where Apple's compiler, which has no <bits/stdc++.h>, finds ours.
    flags: &["-idirafter", "include"],
    prelude: "#include \"include/bits/stdc++.h\"\nusing namespace std;\n",
};

const SANITIZE: [&str; 7] = [
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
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
    let compiler = dir.find(&dialect.tool)?;
    let chose = |flag: &str| {
        compiler.arguments.iter().any(|given| given.to_string_lossy().starts_with(flag))
    };
    let mut command = (compiler.clone().args(dialect.flags))
        .args(["-w", "-pipe", "-DONLINE_JUDGE", "-DBOJ", "-o", "program"])
        .arg(write_sources(source, entry, dialect, dir)?)
        .args(["-lm", "-pthread"]);
    if dir.options.sanitize {
        command = command.args(SANITIZE).args(SANITIZER_FLAGS);
    } else if dir.options.for_debugger {
        // Fixed addresses let one set of breakpoints serve every run.
        command = command.args(["-g", "-O0", "-no-pie"]);
    } else if !chose("-O") {
        command = command.arg("-O2");
    }
    let attempts = if chose("-std=") {
        vec![command]
    } else {
        dialect.standards.iter().map(|standard| command.clone().arg(standard)).collect()
    };
    dir.compile(&dialect.tool, &compiler, attempts)?;
    // A leak is no fault in a program this short. Tracing an abort shows the line behind an assertion.
    Ok(Invocation::new(dir.path("program"))
        .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:quarantine_size_mb=32"))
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
    dir.write("include/bits/stdc++.h", include_str!("support/stdc++.h"))?;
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
