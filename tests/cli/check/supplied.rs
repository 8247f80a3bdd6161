//! What a judge supplies is supplied here, and anything more comes with a warning.

use super::*;

const SNAKE: &str = "boj-3190";
const CLASS: &str = "leetcode-353";

#[test]
fn a_file_beside_the_source_is_found_with_a_warning() {
    for (extension, import, sibling) in [
        ("py", "import notes", "notes.py"),
        ("c", "#include \"notes.h\"", "notes.h"),
        ("js", "require('./notes');", "notes.js"),
        ("rs", "mod notes;", "notes.rs"),
    ] {
        let name = format!("my code/a.{extension}");
        let text = format!("{import}\n{}", right(&format!("boj-3190/program.{extension}")));
        let Some(desk) = Desk::with(&name, text) else { continue };
        desk.write(&format!("my code/{sibling}"), "");
        let report = json(&desk.check_samples(SNAKE, &[&name, "--json"]));
        assert_eq!(report["verdict"], "AC", "{report}");
        assert_eq!(report["warnings"][0]["id"], "sibling-file", "{report}");
        assert_eq!(fs::read_dir(desk.path("my code")).unwrap().count(), 2, "files were added");
    }
}

#[test]
fn a_header_that_is_not_read_gets_no_warning() {
    let header = "#ifdef LOCAL\n#include \"notes.h\"\n#endif\n#include <mine.h>\n";
    let Some(desk) = Desk::with("a.c", header.to_owned() + &right("boj-3190/program.c")) else {
        return;
    };
    desk.write("notes.h", "");
    desk.write("lib/mine.h", "");
    let report = json(&desk.check_samples(SNAKE, &["a.c", "--json", "--compiler", "gcc -Ilib"]));
    assert!(report["verdict"] == "AC" && report["warnings"].is_null(), "{report}");
}

#[test]
fn python_gets_only_the_judges_imports() {
    let class = right("leetcode-353/class.py");
    let forgetful = changed(&class, &[("self.body.popleft()", "queue.popleft()")]);
    check_file(CLASS, "a.py", forgetful)
        .inspect(|ran| assert_report(ran, "RE", &["name 'queue' is not defined"]));

    let function = format!("{}\nunused = deque, math.pi\n", right("bomberman/function.py"));
    let Some(ran) = check_file("bomberman", "a.py", function) else { return };
    assert_report(&ran, "AC", &["missing `from collections import deque`"]);
    assert!(!ran.stdout.contains("import math"), "{}", ran.stdout);
}

#[test]
fn a_package_that_leetcode_has_is_not_the_files_fault() {
    let python = format!("seen = SortedSet()\n{}", right("leetcode-353/class.py"));
    let gods = "github.com/emirpasic/gods/sets/hashset";
    let go = format!("import \"{gods}\"\nvar seen = hashset.New()\nfunc Constructor() {{}}");
    for (name, text, compiler, package) in
        [("a.py", python, "python3 -S", "sortedcontainers"), ("a.go", go, "go", gods)]
    {
        let Some(desk) = Desk::with(name, text) else { continue };
        assert_not_judged(&desk.check_samples(CLASS, &[name, "--compiler", compiler]), package);
    }
}

#[test]
#[ignore = "slow"]
fn what_the_judges_have_needs_no_installing() {
    let after = |line: &str, solution: &str| format!("{line}\n{}", right(solution));
    let deque = "const { Deque } = require('@datastructures-js/deque'); new Deque([1]).popFront();";
    assert_accepted(CLASS, "a.js", after(deque, "leetcode-353/class.js"));
    assert_accepted(CLASS, "a.cpp", after("complex<int> head;", "leetcode-353/class.cpp"));
    assert_accepted(SNAKE, "a.cs", right("boj-3190/program.cs") + "class Unused { Thread it; }");
}

#[test]
fn javascript_sees_baekjoons_system() {
    let program = right("boj-3190/program.js");
    // What is left of the test shows that it was answered in the source, as it is on any system.
    let asking = "if (!String(() => process.platform).includes('linux')) throw 1;\n";
    let text = changed(&program, &[("\"/dev/stdin\"", "\"./dev/stdin\"")]) + asking;
    assert_accepted(SNAKE, "a.js", text);

    let mixed = "process.stdout.write(' '); console.log('%d', t); process.stdout.write(require.main === module ? '' : '!')";
    assert_accepted(SNAKE, "a.js", changed(&program, &[("console.log(t)", mixed)]));
}

#[test]
fn a_class_may_be_inside_another() {
    for name in ["class.cs", "class.java"] {
        let class = right(&format!("leetcode-353/{name}")).replace("public class", "class");
        // A static demo could not make an inner class.
        let class = class.replace("System.out.println(new SnakeGame", "// ");
        let (header, class) = class.split_at(class.find("class SnakeGame").unwrap());
        assert_accepted(CLASS, name, format!("{header}class Outer {{ private {class} }}"));
    }
}

#[test]
fn only_the_part_that_an_editor_submits_is_judged() {
    let class = right("leetcode-353/class.py");
    let text = format!("from leetgo_py import *\n# @lc code=begin\n{class}# @lc code=end\nread()");
    assert_accepted(CLASS, "a.py", text);
}
