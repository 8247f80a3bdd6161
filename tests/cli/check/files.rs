//! Right solutions in the state in which people have them.

use super::*;

const SNAKE: &str = "boj-3190";
const CLASS: &str = "leetcode-353";
const BOMBS: &str = "bomberman";

#[test]
fn old_cpp_takes_the_food_as_pairs() {
    let text = changed(
        &right("leetcode-353/class.cpp"),
        &[
            ("vector<vector<int>>", "vector<pair<int, int>>"),
            ("vector<int>", "pair<int, int>"),
            ("head[0]", "head.first"),
            ("head[1]", "head.second"),
        ],
    );
    assert_accepted(CLASS, "old.cpp", text);
}

#[test]
fn old_csharp_takes_the_food_as_a_table() {
    let text = changed(
        &right("leetcode-353/class.cs"),
        &[
            ("int[][]", "int[,]"),
            ("food.Length", "food.GetLength(0)"),
            (
                "food[eaten].SequenceEqual(new[] {r, c})",
                "food[eaten, 0] == r && food[eaten, 1] == c",
            ),
        ],
    );
    assert_accepted(
        CLASS,
        "old.cs",
        format!("#region snake\nnamespace A.B {{ {text} }}\n#endregion"),
    );
}

#[test]
fn rusts_method_goes_by_several_names() {
    for name in ["mv", "mov", "r#move"] {
        let text = changed(&right("leetcode-353/class.rs"), &[("make_a_move", name)]);
        assert_accepted(CLASS, "lib.rs", text + "/** How the judge calls it. */");
    }
}

#[test]
fn java_may_import_pair_or_bring_its_own() {
    let class = right("leetcode-353/class.java");
    let importing = format!("package leet.design;\nimport javafx.util.Pair;\npublic {class}");
    assert_accepted(CLASS, "353.java", importing);
    let own = "class Pair<K, V> extends AbstractMap.SimpleEntry<K, V> { Pair(K k, V v) { super(k, v); } }";
    assert_accepted(CLASS, "353.java", format!("{class}{own}"));
}

#[test]
fn python_demos_are_not_run() {
    let class = right("leetcode-353/class.py");
    for demo in [
        "obj = SnakeGame(width, height, food)\nparam_1 = obj.move(direction)\nprint(param_1)",
        "def main():\n    assert SnakeGame(1, 1, []).move('R') == 7\nmain()",
        "if __name__ == '__main__':\n    print(1 // 0, input())",
        "import sys\nprint('done')\nsys.exit(3)",
    ] {
        assert_accepted(CLASS, "353.py", format!("{class}\n{demo}\n"));
    }
}

#[test]
fn python_gets_leetcodes_imports_without_losing_builtins() {
    let uses = "print(collections.Counter(), heappush, inf, reduce, Optional[int], pow(2, 3, 5))";
    let line = "row, col = self.body[-1]";
    let text = changed(&right("leetcode-353/class.py"), &[(line, &format!("{line}; {uses}"))]);
    assert_accepted(CLASS, "353.py", text);
}

#[test]
fn python_finds_installed_packages() {
    let text = format!("import snake_helpers\n{}", right("boj-3190/program.py"));
    let Some(desk) = Desk::with("my.py", text) else { return };
    assert!(
        Command::new("python3")
            .args(["-m", "venv", "--without-pip"])
            .arg(desk.path("env"))
            .status()
            .unwrap()
            .success()
    );
    let version = fs::read_dir(desk.path("env/lib")).unwrap().next().unwrap().unwrap().path();
    fs::write(version.join("site-packages/snake_helpers.py"), "").unwrap();
    assert_report(
        &desk.check_samples(SNAKE, &["my.py", "--compiler", "env/bin/python"]),
        "AC",
        &[],
    );
}

#[test]
fn python_programs_run_as_they_do_alone() {
    let program = right("boj-3190/program.py");
    let by_fileinput = "import fileinput\nlines = fileinput.input()\ninput = lambda: next(lines)\n";
    assert_accepted(SNAKE, "a.py", format!("{by_fileinput}{program}exit()\nprint(0)"));
    // Named like a module that it imports.
    assert_accepted(SNAKE, "collections.py", &program);
    let unclosed = changed(&right("bomberman/stub.py"), &[("out.close()", "")]);
    assert_accepted(BOMBS, "a.py", unclosed);
}

#[test]
fn javascript_may_be_a_module_or_use_leetcodes_queue() {
    let class = right("leetcode-353/class.js");
    let module = changed(&class, &[("module.exports =", "export default")]);
    assert_accepted(CLASS, "353.js", module);
    let queued = changed(
        &class,
        &[
            ("[\"0,0\"]", "new Queue([\"0,0\"])"),
            ("body.shift", "body.dequeue"),
            ("body.includes", "body.toArray().includes"),
            ("push(head)", "enqueue(head).size()"),
        ],
    );
    assert_accepted(CLASS, "353.js", queued + "\nif (require.main === module) throw 1;");
}

#[test]
#[ignore = "slow"]
fn a_program_may_have_an_unrelated_class_of_the_judges_name() {
    let text = "#include <cstdio>\nstruct SnakeGame { void move() { getchar(); } };
        int main() { SnakeGame().move(); puts(\"[null,1]\"); }";
    let Some(desk) = Desk::with("whole.cpp", text) else { return };
    desk.write("mine/a.in", r#"["SnakeGame","move"] [[2,1,[[0,1]]],["R"]]"#);
    assert_report(&desk.check(CLASS, &["whole.cpp", "--cases", "0", "--tests", "mine"]), "AC", &[]);
}

#[test]
fn javas_function_may_take_an_array_and_lack_its_class() {
    let text = changed(
        &right("bomberman/function.java"),
        &[
            ("class Result {", "import java.util.List;"),
            ("rows;\n    }\n}", "rows;\n    }"),
            ("bomberMan", "solve"),
        ],
    );
    let entry = "private String[] bomberMan(int n, String[] grid) {
        return solve(n, Arrays.asList(grid)).toArray(new String[0]); }";
    assert_accepted(BOMBS, "bomber man.java", text + entry);
}

#[test]
fn csharps_bare_methods_may_include_a_main() {
    let main = "static void Main() { Console.WriteLine(Console.ReadLine()); }";
    let text = format!("using System;\n{}{main}", right("bomberman/function.cs"));
    assert_accepted(BOMBS, "b.cs", text);
}

#[test]
fn rusts_function_may_own_its_grid() {
    let text = changed(
        &right("bomberman/function.rs"),
        &[
            ("bomber_man", "bomberMan"),
            ("n: i32", "n: usize"),
            ("&[String]", "Vec<String>"),
            ("&rows", "rows"),
        ],
    );
    assert_accepted(BOMBS, "b.rs", text);
}

#[test]
fn java_runs_in_a_package_under_a_korean_name_in_any_locale() {
    let text = changed(
        &right("boj-3190/program.java"),
        &[
            ("import java", "package 백준.골드;\r\nimport java"),
            ("class Main {", "class 뱀_3190 { static class Cell {}"),
        ],
    );
    let Some(desk) = Desk::with("뱀.java", text) else { return };
    let ran = desk.finish(desk.command(SNAKE, &["뱀.java", "--cases", "2"]).env("LC_ALL", "C"));
    assert_report(&ran, "AC", &[]);
}

#[test]
fn sources_come_in_any_encoding_and_spacing() {
    const SNAKE_IN_CP949: &[u8] = b"\xb9\xec \x8c\x63\n";
    for (solution, comment) in
        [("program.py", "# coding: cp949 "), ("program.c", "// "), ("program.java", "// ")]
    {
        let text = right(&format!("boj-3190/{solution}"));
        assert_accepted(
            SNAKE,
            solution,
            [comment.as_bytes(), SNAKE_IN_CP949, text.as_bytes()].concat(),
        );
        let pasted = text.replace('\n', "\r\n").replace("    ", "\u{a0} \u{a0} ");
        assert_accepted(SNAKE, solution, format!("\u{feff}{pasted}\u{200b}"));
    }
}

#[test]
fn paths_hold_anything() {
    for extension in ["py", "c", "js", "go"] {
        let name = format!("[골드 4] #3190 $(touch x) 'a\"/뱀_test.{extension}");
        assert_accepted(SNAKE, &name, right(&format!("boj-3190/program.{extension}")));
    }
}

#[test]
fn input_is_byte_exact_and_a_real_file() {
    let text = r"import os, stat, sys
assert stat.S_ISREG(os.fstat(0).st_mode)
assert sys.stdin.buffer.read() == b'2\n0\n1\n1 D\n'
print(3)";
    let Some(desk) = Desk::with("exact.py", text) else { return };
    desk.write("mine/a.in", "\u{feff}2 \r\n\r\n0\r\n 1\r\n1  d");
    assert_report(&desk.check(SNAKE, &["exact.py", "--cases", "0", "--tests", "mine"]), "AC", &[]);
}

#[test]
fn spacing_and_standard_error_do_not_matter() {
    let noisy =
        "import sys\nsys.stderr.write('debug\\n' * 2_000_000)\nprint('\\n', second, ' \\r\\n\\n')";
    assert_accepted(
        SNAKE,
        "a.py",
        changed(&right("boj-3190/program.py"), &[("print(second)", noisy)]),
    );
}

#[test]
#[ignore = "slow"]
fn cpp_of_any_standard_is_taken() {
    let program = right("boj-3190/program.cpp");
    assert_accepted(SNAKE, "new.cpp", changed(&program, &[("turns.count", "turns.contains")]));
    assert_accepted(
        SNAKE,
        "old.cpp",
        changed(&program, &[("int main() {", "int data;\nint main() { data = 0;")]),
    );
}

#[test]
fn deep_recursion_has_room() {
    let down =
        "int down(int n) { volatile char pad[200] = {0}; return n ? down(n - 1) + pad[9] : 0; }";
    let c = [("int main(void) {", &*format!("{down} int main(void) {{ down(200000);"))];
    assert_accepted(SNAKE, "a.c", changed(&right("boj-3190/program.c"), &c));

    let down = "static int down(int n) { return n > 0 ? down(n - 1) + 1 : 0; }";
    let java = [(
        "public static void main(String[] args) {",
        &*format!("{down} public static void main(String[] a) {{ down(200000);"),
    )];
    assert_accepted(SNAKE, "a.java", changed(&right("boj-3190/program.java"), &java));

    let down = "(function down(n) { return n && down(n - 1) + 1; })(200000);";
    assert_accepted(SNAKE, "a.js", right("boj-3190/program.js") + down);

    let down = "def down(n):\n    return n and down(n - 1) + 1\n";
    let python =
        changed(&right("leetcode-353/class.py"), &[("self.body = ", "down(10_000); self.body = ")]);
    assert_accepted(CLASS, "a.py", python + down);
}

#[test]
fn garbage_is_not_counted_as_memory() {
    let churn = "for (int i = 0; i < 6000; i++) kept = new int[25000]; Scanner in";
    let changes = [("class Main {", "class Main { static int[] kept;"), ("Scanner in", churn)];
    let Some(desk) = Desk::with("a.java", changed(&right("boj-3190/program.java"), &changes))
    else {
        return;
    };
    assert_report(
        &desk.check(SNAKE, &["a.java", "--cases", "1", "--memory-limit", "110"]),
        "AC",
        &[],
    );
}
