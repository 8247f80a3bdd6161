//! The commands that run a built program under its language's tracer.
//!
//! Each run has a folder with its input, where the tracer leaves `gridtick.trace` and the output.

use std::path::Path;

use crate::Error;
use crate::os::Invocation;
use crate::toolchains::{self, BuildDir, LAUNCHER};

/// What a tracer prints before an error of its own.
pub(crate) const FAILED: &str = "gridtick: the tracer failed";

/// The tracer goes before the script that runs the solution. It takes one run, in its own folder.
pub(crate) fn python(built: &Invocation, copy: &Path, dir: &BuildDir) -> Result<Invocation, Error> {
    dir.write("gridtick_tracer.py", include_str!("python_tracer.py"))?;
    let mut traced = built.clone();
    let script =
        traced.arguments.iter().position(|argument| argument == copy).map_or(0, |at| at - 1);
    traced.arguments.splice(script..script, [dir.path("gridtick_tracer.py").into(), copy.into()]);
    Ok(traced)
}

/// `built` ends with `-cp PATH CLASS`. The tracer takes the place of that, and loads the class.
pub(crate) fn jvm(
    javac: Invocation,
    built: &Invocation,
    copy: &str,
    runs: &[String],
    dir: &BuildDir,
) -> Result<Invocation, Error> {
    dir.write("GridtickTracer.java", include_str!("GridtickTracer.java"))?;
    dir.write("GridtickCopier.java", include_str!("GridtickCopier.java"))?;
    dir.write("Launcher.java", LAUNCHER)?;
    let javac = javac
        .args(["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"])
        .args(["-XDstringConcat=inline", "-proc:none", "-nowarn", "-d"])
        .args(
            ["", "GridtickTracer.java", "GridtickCopier.java", "Launcher.java"]
                .map(|name| dir.path(name)),
        );
    dir.ask(javac)?;

    let mut traced = built.clone();
    let path_and_class = traced.arguments.split_off(traced.arguments.len() - 2);
    Ok(traced
        .arg(dir.folder())
        .arg("-XX:TieredStopAtLevel=1")
        // The port is open only until the tracer has connected to it, from this same process.
        .arg("-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:0")
        .args(["--add-exports", "java.base/jdk.internal.vm=ALL-UNNAMED"])
        .arg("GridtickTracer")
        .args(path_and_class)
        .arg(copy)
        .args(runs))
}

/// `built` has debug information and no optimisation.
pub(crate) fn gdb(
    gdb: &Path,
    built: &Invocation,
    copy: &str,
    runs: &[String],
    dir: &BuildDir,
) -> Result<Invocation, Error> {
    dir.write("gridtick_tracer.py", include_str!("gdb_tracer.py"))?;
    dir.write("gdb_values.py", include_str!("gdb_values.py"))?;
    Ok(Invocation::new(gdb)
        .args(["-q", "-nx", "-batch", "-x"])
        .arg(dir.path("gridtick_tracer.py"))
        .arg(&built.program)
        .env("GRIDTICK_COMPILER_PREFIX", toolchains::cpp_prefix(dir).unwrap_or_default())
        .env("GRIDTICK_SOURCE", copy)
        .env("GRIDTICK_RUNS", runs.join(" "))
        .env("SHELL", "/bin/sh")
        // gdb would download debug information, or load another Python's library.
        .without_env(&["DEBUGINFOD_URLS", "PYTHONHOME", "PYTHONPATH"]))
}
