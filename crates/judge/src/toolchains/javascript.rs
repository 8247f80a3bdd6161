//! JavaScript, on Node.

use super::{BuildDir, Tool, copy_name};
use crate::Error;
use crate::os::{Invocation, stack_size};
use gridtick_explain::source::{Entry, Source};

const NODE: Tool = Tool {
    variable: "NODE",
    names: &["node", "nodejs"],
    version_flag: "--version",
    install: "Node.js (`apt install nodejs`, `brew install node`)",
};

pub(super) const WHERE_IS_IT: [&str; 2] = ["-p", "process.execPath"];

/// Says which kind of module it is, so that no `package.json` above the scratch folder can.
pub(super) fn extension(source: &Source) -> &'static str {
    let is_statement = |at| source.before(at) != "." && source.token(at + 1) != "(";
    let is_module = source.find_top_level("import").any(is_statement)
        || source.find_top_level("export").any(is_statement)
        || (source.find_top_level("await").next().is_some() && !source.has("require ("));
    if is_module { "mjs" } else { "cjs" }
}

pub(super) fn build(
    source: &Source,
    entry: Option<&Entry>,
    dir: &BuildDir,
) -> Result<Invocation, Error> {
    let node = dir.real_interpreter(dir.find(&NODE)?, WHERE_IS_IT)?;
    // Extra certificates are read at every start, and a solution has no use for them.
    let node = node.without_env(&["NODE_OPTIONS", "NODE_EXTRA_CA_CERTS"]);
    let copy = copy_name(source);
    dir.write(&copy, &source.text)?;
    dir.compile(&NODE, &node, [node.clone().args(["--check", &copy])])?;

    // Node sizes its heap by the machine, and would let garbage pile up past the limit.
    let heap_mb = dir.limits.memory_mb.saturating_sub(64).clamp(64, 1 << 16);
    let stack_kb = (stack_size() / 4 * 3).min(48 << 20) >> 10;
    let node =
        node.args([format!("--max-old-space-size={heap_mb}"), format!("--stack-size={stack_kb}")]);
    let Some(entry) = entry else { return Ok(node.arg(dir.path(&copy))) };

    let handing_over = format!("{}\n;globalThis.gridtickDrive({});\n", source.text, entry.name);
    dir.write(&copy, &handing_over)?;
    dir.write("gridtick_driver.cjs", entry.driver.source)?;
    dir.write("gridtick_runner.cjs", include_str!("support/runner.cjs"))?;
    Ok(node.arg(dir.path("gridtick_runner.cjs")).arg(dir.path(&copy)))
}
