//! C#, on .NET or Mono.

use std::fs;
use std::path::{Path, PathBuf};

use super::{BuildDir, Tool, copy_name};
use crate::Error;
use crate::error::Doing;
use crate::os::{Invocation, find_program};
use gridtick_explain::source::{Entry, Source, insert};
use gridtick_messages::{ErrorText, error_text};

pub(super) const COMPILER: Tool = Tool {
    variable: "CSC",
    names: &["dotnet", "mcs"],
    version_flag: "--version",
    install: ErrorText("install-csharp"),
};

/// `dotnet --version` starts the whole SDK, which writes to the home folder.
pub(super) const DOTNET: Tool = Tool { version_flag: "--list-sdks", ..COMPILER };

/// What LeetCode, and a new .NET project, import without being asked.
pub(super) const IMPLICIT_USINGS: &str = "using System; using System.Collections; \
    using System.Collections.Generic; using System.IO; using System.Linq; using System.Text; \
    using System.Threading; using System.Threading.Tasks;\n\
    #line 1\n";

pub(super) fn build(
    source: &Source,
    entry: Option<&Entry>,
    dir: &BuildDir,
) -> Result<Invocation, Error> {
    let compiler = dir.find(&COMPILER)?;
    let copy = copy_name(source);
    let mut arguments = vec!["-optimize+", "-unsafe", "-warn:0", "-d:ONLINE_JUDGE;BOJ", &copy];
    // These two must come before any `using`, so a file that has them brings its own.
    let has_own_header = source.has("# define") || source.has("global using");
    let mut edits = Vec::from_iter((!has_own_header).then(|| insert(0, IMPLICIT_USINGS)));
    if let Some(entry) = entry {
        edits.extend(entry.wrapping(source, &["using"]));
        dir.write("gridtick_driver.cs", &entry.driver_source("."))?;
        arguments.push("gridtick_driver.cs");
    }
    let is_static = |at| source.modifiers(at).any(|at| source.token(at) == "static");
    if entry.is_some() || source.find("Main (").any(is_static) {
        dir.write("gridtick_runner.cs", include_str!("support/runner.cs"))?;
        arguments.extend(["gridtick_runner.cs", "-main:GridtickRunner"]);
    }
    dir.write(&copy, &source.edited(edits))?;
    let companions = dir.companions.borrow();
    arguments.extend(companions.iter().filter_map(|file| file.file_name()?.to_str()));
    if compiler.name().starts_with("dotnet") {
        with_dotnet(compiler, &arguments, dir)
    } else {
        with_mono(&compiler, &arguments, dir)
    }
}

fn with_mono(mcs: &Invocation, arguments: &[&str], dir: &BuildDir) -> Result<Invocation, Error> {
    let beside = find_program(Path::new(&mcs.program).with_file_name("mono"));
    let mono = beside
        .or_else(|| find_program("mono"))
        .ok_or_else(|| Error::Setup(error_text!("setup-no-mono", install = COMPILER.install)))?;
    let flags = ["-debug", "-codepage:utf8", "-r:System.Numerics", "-out:program.exe"];
    dir.compile(&COMPILER, mcs, [mcs.clone().args(flags).args(arguments)])?;
    Ok(Invocation::new(mono)
        .arg("--debug")
        .arg(dir.path("program.exe"))
        // A killed Mono would leave its shared area in /dev/shm.
        .env("MONO_DISABLE_SHARED_AREA", "1"))
}

/// Calls the SDK's compiler directly. `dotnet build` takes seconds, may use the network, and
/// leaves servers running.
fn with_dotnet(
    mut dotnet: Invocation,
    arguments: &[&str],
    dir: &BuildDir,
) -> Result<Invocation, Error> {
    let own_flags = std::mem::take(&mut dotnet.arguments);
    let dotnet = dotnet
        .env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
        .env("DOTNET_EnableDiagnostics", "0")
        .env("DOTNET_EnableWriteXorExecute", "0")
        .env("DOTNET_TieredPGO", "0")
        .env("DOTNET_gcServer", "0");
    let newest = |list: &str, prefix: &str| {
        newest_listed(&dir.ask(dotnet.clone().arg(list))?, prefix)
            .ok_or_else(|| Error::Setup(error_text!("setup-no-sdk", install = COMPILER.install)))
    };
    let (_, sdk) = newest("--list-sdks", "")?;
    let (version, runtime) = newest("--list-runtimes", "Microsoft.NETCore.App ")?;
    dir.write("references.rsp", &references(&runtime)?)?;
    dir.write("program.runtimeconfig.json", &runtime_config(&version))?;
    let command = (dotnet.clone().arg("exec").arg(sdk.join("Roslyn/bincore/csc.dll")))
        .args(["-nologo", "-nostdlib", "-debug:portable", "-out:program.dll", "@references.rsp"])
        .args(["-utf8output", "-preferreduilang:en-US"])
        .args(arguments)
        .args(own_flags);
    dir.compile(&DOTNET, &dotnet, [command])?;
    // 16 MB. By default it follows the CPU's cache, and garbage alone can pass the limit.
    Ok(dotnet.arg("exec").arg(dir.path("program.dll")).env("DOTNET_GCgen0size", "1000000"))
}

/// The version and folder on the last line like `{prefix}8.0.1 [/usr/share/dotnet/sdk]`.
fn newest_listed(list: &str, prefix: &str) -> Option<(String, PathBuf)> {
    list.lines().rev().find_map(|line| {
        let (version, parent) = line.strip_prefix(prefix)?.strip_suffix(']')?.split_once(" [")?;
        Some((version.to_owned(), Path::new(parent).join(version)))
    })
}

fn references(runtime: &Path) -> Result<String, Error> {
    let files =
        fs::read_dir(runtime).doing(error_text!("doing-read", folder = runtime.display()))?;
    let libraries = files.flatten().filter(|file| is_assembly(&file.file_name().to_string_lossy()));
    let libraries = libraries.map(|file| file.path());
    Ok(libraries.map(|path| format!("-r:\"{}\"\n", path.display())).collect())
}

/// On Windows the runtime's native libraries end in `.dll` too, and the compiler refuses them.
fn is_assembly(name: &str) -> bool {
    let prefixes = ["System.", "Microsoft.", "mscorlib.", "netstandard."];
    prefixes.iter().any(|prefix| name.starts_with(prefix))
        && name.ends_with(".dll")
        && !name.contains(".Native.")
}

fn runtime_config(version: &str) -> String {
    serde_json::json!({"runtimeOptions": {
        "framework": {"name": "Microsoft.NETCore.App", "version": version},
        "configProperties": {"System.GC.Concurrent": false},
    }})
    .to_string()
}
