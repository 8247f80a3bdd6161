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
    let crashing = changed(&class, &[("this.body.shift()", "(this.body[9] as any).shift()")]);
    assert_report(&check("leetcode-353", crashing), "RE", &["a.ts:14: TypeError"]);
    let broken = changed(&class, &[("const head =", "const head = =")]);
    assert_report(&check("leetcode-353", broken), "CE", &["a.ts", "11"]);
}

#[test]
#[ignore = "slow"]
fn by_tsc() {
    judges_typescript("tsc");
}

#[test]
fn a_type_error_fails_and_missing_declarations_do_not() {
    let ran = check_file("boj-3190", "a.ts", disputed("boj-3190/type_error.ts"));
    ran.inspect(|ran| assert_report(ran, "CE", &["a.ts(1,7)", "not assignable"]));
    let uses_node = "import * as readline from 'readline';
import fs, { WriteStream, createWriteStream } from 'fs';
const name: string = __dirname + process.argv[0] + Buffer.from('a');
let reader: readline.Interface, out: WriteStream | fs.ReadStream, timer: NodeJS.Timeout;
function unused() {
    setTimeout(() => require('os').EOL + createWriteStream(name), 1);
    return Array.from(new Set(fs.readFileSync(0, 'utf8').split(' ').map(Number)))[0] * 2;
}
";
    assert_accepted("boj-3190", "a.ts", uses_node.to_owned() + &disputed("boj-3190/enum.ts"));
}

#[test]
#[ignore = "slow"]
fn by_node_alone() {
    judges_typescript("node24");
    let Some(desk) = tool("node24").and(Desk::with("a.ts", disputed("boj-3190/type_error.ts")))
    else {
        return;
    };
    let ran = desk.check_samples("boj-3190", &["a.ts", "--compiler", "node24"]);
    assert_report(&ran, "AC", &["types were not checked"]);
}
