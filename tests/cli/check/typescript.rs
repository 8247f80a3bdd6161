//! TypeScript, by `tsc` and by a Node that runs it alone.

use super::*;

fn judges_typescript(compiler: &str) {
    let Some(_) = tool(compiler) else { return };
    let desk = Desk::new();
    let check = |problem, text: String| {
        desk.write("a.ts", text);
        desk.check_samples(problem, &["a.ts", "--compiler", compiler])
    };
    let class = right("leetcode-353/class.ts");
    let exported = [("function bomberMan(", "export const bomberMan = function (")];
    for (problem, text) in [
        ("boj-3190", right("boj-3190/program.ts") + "require('os');"),
        ("leetcode-353", class.clone()),
        ("bomberman", changed(&right("bomberman/function.ts"), &exported)),
    ] {
        assert_report(&check(problem, text), "AC", &[]);
    }
    let crashing = changed(&class, &[("this.body.shift()", "this.body[9].shift()")]);
    assert_report(&check("leetcode-353", crashing), "RE", &["crashes at a.ts:14"]);
    let broken = changed(&class, &[("const head =", "const head = =")]);
    assert_report(&check("leetcode-353", broken), "CE", &["a.ts", "11"]);
}

#[test]
fn by_tsc() {
    judges_typescript("tsc");
}

#[test]
fn by_node_alone() {
    judges_typescript("node24");
}
