//! TypeScript, which is turned into JavaScript and then run as that.
//!
//! `tsc` checks its types, not strictly. The judges have Node's declarations, and we do not.

use gridtick_explain::CompileError;
use gridtick_explain::source::{Entry, Extra, Source};
use gridtick_messages::{ErrorText, error_text};
use gridtick_problems::Language;

use super::javascript::{self, NODE};
use super::{BuildDir, Launch, Tool, copy_name};
use crate::Error;
use crate::os::Invocation;

pub(super) const TSC: Tool = Tool {
    variable: "TSC",
    names: &["tsc", "node", "nodejs"],
    version_flag: "--version",
    install: ErrorText("install-typescript"),
};

const OUTPUT: &str = "gridtick_solution.js";

/// `tsc` turns `import` into `require`, so a source may have both.
const REQUIRE: &str = "import { createRequire as gridtickRequire } from 'module'; \
    const require = gridtickRequire(import.meta.url); ";

/// The input must be text, or what is made from it would be `unknown`, which allows nothing.
const DECLARATIONS: &str = "declare module 'fs' { function readFileSync(...all: any[]): \
    string & { toString(...all: any[]): string } & { [index: number]: any }; }\n\
    declare module 'node:fs' { export * from 'fs'; }";

/// The errors for a module, a namespace or a name that only declarations of Node or the DOM have.
const UNDECLARED_CODES: [&str; 8] = [
    "TS2307",
    "TS2503",
    "TS2580",
    "TS2584",
    "TS2591",
    "TS2792",
    "TS2882",
    "TS2339: Property 'url'",
];

/// The other names that Node or LeetCode declares.
const UNDECLARED_NAMES: &str = "__dirname __filename global exports performance structuredClone \
    setImmediate setInterval setTimeout clearInterval clearTimeout queueMicrotask TextDecoder \
    TextEncoder Deque Queue _";

fn lacks_declarations(error: &str) -> bool {
    let name = error.split_once("Cannot find name '").and_then(|(_, rest)| rest.split('\'').next());
    UNDECLARED_CODES.iter().any(|code| error.contains(code))
        || UNDECLARED_NAMES.split(' ').any(|known| name == Some(known))
        // A member of `fs` that is not declared above.
        || error.contains("fs\"")
}

pub(super) fn build(
    source: &Source,
    entry: Option<&Entry>,
    dir: &BuildDir,
) -> Result<Launch, Error> {
    let tool = dir.find(&TSC)?;
    let copy = copy_name(source);
    // `tsc` would turn `export const f` into a property, which the driver cannot find by name.
    let exports = source.find_top_level("export const").map(|at| source.blank(at));
    dir.write(&copy, &source.edited(exports.collect()))?;
    let node = if tool.name().starts_with("node") {
        let node = javascript::real_node(tool, dir)?;
        strip_types(&node, &copy, dir)?;
        dir.supply(Extra::NoTypeCheck);
        node
    } else {
        transpile(&tool, source, dir)?;
        javascript::real_node(dir.find_second(&NODE)?, dir)?
    };
    let read = |text: &str| source.rewritten(text, Language::JavaScript);
    let mut script = read(&dir.read(OUTPUT));
    if javascript::extension(&script) == "mjs" && script.has("require (") {
        script = read(&format!("{REQUIRE}{}", script.text));
    }
    javascript::start(&script, entry, node, dir)
}

fn strip_types(node: &Invocation, copy: &str, dir: &BuildDir) -> Result<(), Error> {
    dir.write("gridtick_prepare.cjs", include_str!("support/strip_types.cjs"))?;
    let command = node.clone().args(["--no-warnings", "gridtick_prepare.cjs", copy, OUTPUT]);
    match dir.attempt(command)? {
        Ok(_) if dir.path(OUTPUT).exists() => Ok(()),
        Ok(cause) => Err(Error::Setup(error_text!("setup-no-tsc", cause = cause.trim()))),
        Err(error) => Err(Error::Compile(error)),
    }
}

fn transpile(tsc: &Invocation, source: &Source, dir: &BuildDir) -> Result<(), Error> {
    let copy = copy_name(source);
    let awaits = source.find_top_level("await").next().is_some();
    let config = serde_json::json!({"files": [copy, "gridtick.d.ts"], "compilerOptions": {
        "target": "es2020", "module": if awaits { "esnext" } else { "commonjs" },
        "esModuleInterop": true, "inlineSourceMap": true, "inlineSources": true,
        "strict": false, "lib": [if dir.is_switched() { "es5" } else { "esnext" }], "skipLibCheck": true, "noResolve": true, "types": [],
        // Without it, `tsc` works out every type for the sake of `const enum`, which takes seconds.
        "isolatedModules": dir.is_switched(),
    }});
    dir.write("tsconfig.json", &config.to_string())?;
    dir.write("gridtick.d.ts", DECLARATIONS)?;
    let command = tsc.clone().args(["--project", ".", "--pretty", "false"]);
    let messages = dir.attempt(command)?.unwrap_or_else(|error| error.to_string());
    let errors: Vec<_> = messages
        .lines()
        .filter(|line| line.starts_with(&copy) && !lacks_declarations(line))
        .collect();
    if !errors.is_empty() {
        Err(Error::Compile(CompileError::refused(errors.join("\n"))))
    } else if dir.path(OUTPUT).exists() {
        Ok(())
    } else {
        Err(Error::Setup(error_text!(
            "setup-broken-tool",
            program = tsc.program.display(),
            output = messages.trim()
        )))
    }
}
