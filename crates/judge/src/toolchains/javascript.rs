//! JavaScript, on Node.

use super::build_dir::home;
use super::{BuildDir, Launch, Tool, copy_name};
use crate::Error;
use crate::os::{Invocation, file_url, stack_size};
use gridtick_explain::source::{Edit, Entry, Extra, Source};
use gridtick_messages::ErrorText;

pub(super) const NODE: Tool = Tool {
    variable: "NODE",
    names: &["node", "nodejs"],
    version_flag: "--version",
    install: ErrorText("install-node"),
};

/// Saves a tenth of a start. It gives up a defence against inputs made to collide in hash tables.
const QUICK_START: &str = "--no-rehash-snapshot";

/// The packages of LeetCode's that our `Deque` stands in for.
const QUEUE_PACKAGES: [&str; 2] = ["@datastructures-js/deque", "@datastructures-js/queue"];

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
) -> Result<Launch, Error> {
    start(source, entry, real_node(dir.find(&NODE)?, dir)?, dir)
}

pub(super) fn real_node(node: Invocation, dir: &BuildDir) -> Result<Invocation, Error> {
    // Extra certificates are read at every start, and a solution has no use for them.
    dir.real_interpreter(node.without_env(&["NODE_OPTIONS", "NODE_EXTRA_CA_CERTS"]), WHERE_IS_IT)
}

/// Checks the syntax of `source`, and gives the command that runs it on `node`.
pub(super) fn start(
    source: &Source,
    entry: Option<&Entry>,
    node: Invocation,
    dir: &BuildDir,
) -> Result<Launch, Error> {
    let copy = copy_name(source);
    let mut text = source.edited(as_on_the_judge(source, entry.is_some(), dir));
    dir.write(&copy, &text)?;
    let check = |node: &Invocation| node.clone().args(["--check", &copy]);
    let mut quick = node.clone().arg(QUICK_START);
    // A Node that lacks the flag refuses it.
    if dir.attempt(check(&quick))?.is_err() {
        dir.compile(&NODE, &node, [check(&node)])?;
        quick = node;
    }
    if let Some(Entry { name, driver, .. }) = entry {
        // It cannot throw, so no traceback has this line.
        text += &format!(
            "\n;globalThis.gridtickEntry = typeof {name} === 'undefined' ? '{name}' : {name};\n"
        );
        dir.write(&copy, &text)?;
        dir.write("gridtick_driver.cjs", driver.source)?;
        dir.write("gridtick_queues.cjs", include_str!("support/queues.cjs"))?;
    }
    dir.write("gridtick_runner.cjs", include_str!("support/runner.cjs"))?;

    // Node sizes its heap by the machine, and would let garbage pile up past the limit.
    let heap_mb = dir.limits.memory_mb.saturating_sub(64).clamp(64, 1 << 16);
    let stack_kb = (stack_size() / 4 * 3).min(48 << 20) >> 10;
    let has_source_map = text.contains("//# sourceMappingURL=") && !dir.is_switched();
    let fresh = quick
        .args(has_source_map.then_some("--enable-source-maps"))
        .args([format!("--max-old-space-size={heap_mb}"), format!("--stack-size={stack_kb}")])
        .env("NODE_PATH", home(source).join("node_modules"))
        .args([dir.path("gridtick_runner.cjs"), dir.path(&copy)])
        .arg(entry.map_or("", |_| "driven"));
    // Runs in one process share its globals, which is good enough for trying edits but for no verdict.
    let can_be_warm = dir.is_switched() && copy.ends_with("cjs");
    Ok(Launch { warm: can_be_warm.then(|| fresh.clone()), fresh })
}

/// Makes the system look like Linux, and points imports at where their files are.
fn as_on_the_judge(source: &Source, is_driven: bool, dir: &BuildDir) -> Vec<Edit> {
    let platforms = source.find("process . platform").filter(|&at| source.before(at) != ".");
    let mut edits: Vec<_> = platforms
        .map(|at| (source.span(at).start..source.span(at + 2).end, "'linux'".to_owned()))
        .collect();
    let is_imported = |at: usize| {
        matches!(source.before(at), "from" | "import")
            || source.before(at) == "(" && source.token(at.wrapping_sub(2)) == "require"
    };
    for (at, _) in source.literals().filter(|&(at, _)| is_imported(at)) {
        let name = source.token(at).trim_matches(['"', '\'', '`']);
        let beside = ["", ".js"].map(|end| home(source).join(format!("{name}{end}")));
        let file = if is_driven && QUEUE_PACKAGES.contains(&name) {
            Some(dir.path("gridtick_queues.cjs"))
        } else {
            let file = beside.into_iter().find(|file| name.starts_with('.') && file.is_file());
            file.inspect(|_| dir.supply(Extra::Sibling(name.to_owned())))
        };
        // `import` takes a URL, and would read `C:` as its scheme.
        let is_required = source.before(at) == "(";
        let name =
            file.map(|file| if is_required { file.display().to_string() } else { file_url(&file) });
        edits.extend(name.map(|name| (source.span(at), serde_json::Value::from(name).to_string())));
    }
    edits
}
