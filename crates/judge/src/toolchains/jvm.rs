//! What Java and Kotlin share: starting a JVM, and keeping one warm.

use std::ffi::OsStr;
use std::path::Path;

use gridtick_messages::{ErrorText, error_text};

use super::{BuildDir, Launch, Tool};
use crate::Error;
use crate::os::{self, Invocation, UTF8_LOCALE, find_program};

pub(super) const JAVAC: Tool = Tool {
    variable: "JAVAC",
    names: &["javac"],
    version_flag: "-version",
    install: ErrorText("install-java"),
};

/// Each could contradict our flags, and is announced on standard error.
pub(super) const OPTION_VARIABLES: [&str; 3] =
    ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"];

/// For a JVM that lives a few seconds at most, and leaves nothing in /tmp.
const QUICK_START: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto", "-Djava.io.tmpdir=."];

/// Text is UTF-8, whatever the system's code page. Since Java 19 the streams have their own settings.
const UTF8: [&str; 3] =
    ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];

/// It warms up sooner, but a hot loop runs slower. So no time limit is judged with it.
const QUICK_COMPILER_ONLY: &str = "-XX:TieredStopAtLevel=1";

/// The JVM's own messages would be taken for the answer. Java 8 has no `-Xlog`.
const WARNINGS_TO_STDERR: [&str; 4] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+DisplayVMOutputToStderr",
    "-Xlog:disable",
    "-Xlog:all=warning:stderr",
];

const STACK_BYTES: u64 = 32 << 20;

/// With reserved pages the JVM inspects every frame of a stack that overflows, which takes so much
/// memory that an endless recursion would get `MLE`.
const NO_RESERVED_STACK: &str = "-XX:StackReservedPages=0";

pub(crate) const LAUNCHER: &str = include_str!("support/Launcher.java");
const LAUNCHER_SOURCE: &str = "gridtick_runner/Launcher.java";
const WARM_SOURCE: &str = "gridtick_runner/WarmJvm.java";
const WARM_CLASS: &str = "gridtick_runner.WarmJvm";

/// `compiler`, which itself runs on a JVM, set to start quickly.
pub(super) fn quick(compiler: &Invocation) -> Invocation {
    let flags = QUICK_START.into_iter().chain(UTF8).chain([QUICK_COMPILER_ONLY]);
    compiler.clone().args(flags.map(|flag| format!("-J{flag}")))
}

/// The command that compiles the warm JVM, and any files added to it, into the build folder.
pub(super) fn javac_command(javac: &Invocation, dir: &BuildDir) -> Result<Invocation, Error> {
    dir.write(WARM_SOURCE, include_str!("support/WarmJvm.java"))?;
    dir.write(LAUNCHER_SOURCE, LAUNCHER)?;
    Ok(quick(javac)
        // Joining strings the modern way costs tens of milliseconds in every run.
        .args(["-XDstringConcat=inline", "-proc:none", "-nowarn", "-encoding", "UTF-8"])
        .args(dir.is_switched().then_some(["-Xmaxerrs", "10000"]).into_iter().flatten())
        // The tracer needs the names of local variables.
        .args(["-g", "-cp", ".", "-d", ".", WARM_SOURCE, LAUNCHER_SOURCE]))
}

/// Compiles the warm JVM alone, and says whether that worked. A `java` may come without a compiler.
pub(super) fn compile_warm_jvm(java: &Invocation, dir: &BuildDir) -> bool {
    let Some(javac) = beside(java, "javac") else { return false };
    let javac = javac.without_env(&OPTION_VARIABLES);
    javac_command(&javac, dir).and_then(|command| dir.compile(&JAVAC, &javac, [command])).is_ok()
}

/// The compiler for classes that `java` is to load.
pub(crate) fn javac_for(java: &Invocation) -> Option<Invocation> {
    beside(java, "javac").or_else(|| find_program("javac").map(Invocation::new))
}

/// The program `name` of the same JDK as `tool`.
pub(super) fn beside(tool: &Invocation, name: &str) -> Option<Invocation> {
    let real = os::resolve(Path::new(&tool.program)).ok()?;
    find_program(real.with_file_name(name)).map(Invocation::new)
}

/// How to run `main_class`. The warm JVM must be on `class_path` too.
pub(super) fn launch(
    java: Invocation,
    class_path: &OsStr,
    main_class: &str,
    dir: &BuildDir,
) -> Launch {
    let java = (java.args(QUICK_START).args(WARNINGS_TO_STDERR))
        // Left to itself the JVM sizes its heap by the machine, and lets garbage pass the limit.
        .args(["-Xms48m", "-Xmn24m", "-XX:MaxJavaStackTraceDepth=100"])
        .args([&format!("-Xss{STACK_BYTES}"), NO_RESERVED_STACK])
        .arg(format!("-Xmx{}m", dir.limits.memory_mb.clamp(64, 1 << 16) + 64))
        .args(UTF8)
        // A program may split its input at this.
        .arg("-Dline.separator=\n")
        .args(["-DONLINE_JUDGE=1", "-DBOJ=1", "-cp"])
        .arg(class_path)
        .env("LC_ALL", UTF8_LOCALE)
        .without_env(&OPTION_VARIABLES);
    // With less stack, so that a recursion near the limit is left to a fresh JVM.
    let stack = (STACK_BYTES / 4).to_string();
    let warm = java.clone().args([QUICK_COMPILER_ONLY, WARM_CLASS, main_class, &stack]);
    Launch { fresh: java.arg(main_class), warm: Some(warm) }
}

pub(super) fn no_java() -> Error {
    Error::Setup(error_text!("setup-no-java", install = JAVAC.install))
}
