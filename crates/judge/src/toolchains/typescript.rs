//! TypeScript, which is turned into JavaScript and then run as that.
//!
//! Types are not checked. That would need the judge's settings and its declarations of Node, and
//! without them right programs fail.

use gridtick_explain::source::{Entry, Source};
use gridtick_problems::Language;

use super::javascript::{self, NODE};
use super::{BuildDir, Tool, copy_name};
use crate::Error;
use crate::os::Invocation;

const TSC: Tool = Tool {
    variable: "TSC",
    names: &["tsc", "node", "nodejs"],
    version_flag: "--version",
    install: "TypeScript (`npm install -g typescript`) or Node.js 22.13 or later",
};

const OUTPUT: &str = "gridtick_solution.js";

/// `tsc` turns `import` into `require`, so a source may have both.
const REQUIRE: &str = "import { createRequire as gridtickRequire } from 'module'; \
    const require = gridtickRequire(import.meta.url); ";

pub(super) fn build(
    source: &Source,
    entry: Option<&Entry>,
    dir: &BuildDir,
) -> Result<Invocation, Error> {
    let tool = dir.find(&TSC)?;
    let copy = copy_name(source);
    // `tsc` would turn `export const f` into a property, which the driver cannot find by name.
    let exports = source.find_top_level("export const").map(|at| source.blank(at));
    dir.write(&copy, &source.edited(exports.collect()))?;
    let node = if tool.name().starts_with("node") {
        let node = javascript::real_node(tool, dir)?;
        strip_types(&node, &copy, dir)?;
        node
    } else {
        transpile(&tool, source, dir)?;
        javascript::real_node(dir.find_second(&NODE)?, dir)?
    };
    let read = |text: &str| Source::new(&source.name, text.as_bytes(), Language::JavaScript);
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
        Ok(_) => Err(Error::Setup(format!(
            "there is no `tsc` on the PATH, and this Node.js cannot run this TypeScript. Install {}",
            TSC.install
        ))),
        Err(messages) => Err(Error::Compile(messages)),
    }
}

/// Without its libraries `tsc` stops after the syntax, in a fraction of the time, and still writes
/// the JavaScript.
fn transpile(tsc: &Invocation, source: &Source, dir: &BuildDir) -> Result<(), Error> {
    let copy = copy_name(source);
    let awaits = source.find_top_level("await").next().is_some();
    let config = serde_json::json!({"files": [copy], "compilerOptions": {
        "target": "es2020", "module": if awaits { "esnext" } else { "commonjs" },
        "esModuleInterop": true, "inlineSourceMap": true, "inlineSources": true,
        "strict": false, "noLib": true, "noResolve": true, "types": [],
    }});
    dir.write("tsconfig.json", &config.to_string())?;
    let command = tsc.clone().args(["--project", ".", "--pretty", "false"]);
    let (Ok(messages) | Err(messages)) = dir.attempt(command)?;
    let errors: Vec<_> = messages.lines().filter(|line| line.starts_with(&copy)).collect();
    if !errors.is_empty() {
        Err(Error::Compile(errors.join("\n")))
    } else if dir.path(OUTPUT).exists() {
        Ok(())
    } else {
        Err(Error::Setup(format!("{} does not work:\n{}", tsc.program.display(), messages.trim())))
    }
}
