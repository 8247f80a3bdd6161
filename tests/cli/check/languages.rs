//! A right and a wrong solution for each language and shape. Each wrong one is the right one with
//! one line changed.

use super::*;

fn tell_apart(solution: &str, bug: (&str, &str), options: &[&str]) {
    let (problem, name) = solution.split_once('/').unwrap();
    let text = right(solution);
    let Some(desk) = Desk::with(name, &text) else { return };
    let accepted = desk.check(problem, &[&[name, "--cases", "12"], options].concat());
    assert_report(&accepted, "AC", &["12 cases"]);

    desk.write(name, changed(&text, &[bug]));
    let report = json(&desk.check(problem, &[&[name, "--json"], options].concat()));
    assert_eq!(report["verdict"], "WA", "{report}");
    let counterexample = |key: &str| report["counterexample"][key].as_str().unwrap();
    let solved = run(&mut gridtick(["solve", "--problem", problem]), counterexample("input"));
    assert_eq!(solved.stdout, counterexample("expected"));
    assert_ne!(counterexample("actual").trim(), counterexample("expected").trim());
    assert_ne!(counterexample("actual").trim(), "");
}

macro_rules! pairs {
    ($($(#[$slow:meta])? $test:ident: $solution:literal, $from:literal => $to:literal;)*) => {$(
        #[test]
        $(#[$slow])?
        fn $test() {
            tell_apart($solution, ($from, $to), &[]);
        }
    )*};
}

pairs! {
    python_program: "boj-3190/program.py", "apples.remove(head)" => "pass";
    c_program: "boj-3190/program.c", "board[1][1] = 'S';" => "";
    cpp_program: "boj-3190/program.cpp", "count(body.begin()," => "count(body.begin() + 1,";
    java_program: "boj-3190/program.java", "? 1 : 3" => "? 3 : 1";
    javascript_program: "boj-3190/program.js", "r > n" => "r >= n";
    go_program: "boj-3190/program.go", " || taken[head]" => "";
    #[ignore = "slow"] mono_program: "boj-3190/program.cs", "c < 1" => "c < 0";
    rust_program: "boj-3190/program.rs", "turns.get(&t)" => "turns.get(&(t + 1))";

    python_class: "leetcode-353/class.py", "= width, height" => "= height, width";
    c_class: "leetcode-353/class.c", "back < obj->eaten" => "back <= obj->eaten";
    #[ignore = "slow"] cpp_class: "leetcode-353/class.cpp", "reverse(food.begin(), food.end());" => "";
    #[ignore = "slow"] java_class: "leetcode-353/class.java", "r >= height" => "r > height";
    #[ignore = "slow"] javascript_class: "leetcode-353/class.js", "if (this.body.includes(head)) return -1;" => "";
    go_class: "leetcode-353/class.go", "head[1] < 0 || " => "";
    #[ignore = "slow"] mono_class: "leetcode-353/class.cs", "new[] {r, c}" => "new[] {c, r}";
    rust_class: "leetcode-353/class.rs", "as i32 - 1" => "as i32";

    python_function: "bomberman/function.py", "blast(blast(grid))" => "grid";
    c_function: "bomberman/function.c", "if (n == 1) return grid;" => "";
    cpp_function: "bomberman/function.cpp", "string(width, 'O')" => "string(width, '0')";
    java_function: "bomberman/function.java", "n % 4 == 1" => "n == 5";
    #[ignore = "slow"] javascript_function: "bomberman/function.js", "grid[r][c + 1], " => "";
    go_function: "bomberman/function.go", "r >= 0" => "r > 0";
    #[ignore = "slow"] mono_function: "bomberman/function.cs", "n == 1" => "n % 4 == 1";
    rust_function: "bomberman/function.rs", " || bomb(r + 1, c)" => "";

    program_that_prints_json: "leetcode-353/program.py", " and head not in body" => "";
    stub_that_writes_to_output_path: "bomberman/stub.py", "elif n > 1" => "elif n > 3";
    program_for_the_growing_snake: "boj-10875/program.cpp", "nearest <= t" => "nearest < t";
}

fn tell_apart_on_dotnet(solution: &str, bug: (&str, &str)) {
    if tool("dotnet").is_some() {
        tell_apart(solution, bug, &["--compiler", "dotnet"]);
    }
}

#[test]
#[ignore = "slow"]
fn dotnet_program() {
    tell_apart_on_dotnet("boj-3190/program.cs", ("c > n", "c >= n"));
}

#[test]
#[ignore = "slow"]
fn dotnet_class() {
    tell_apart_on_dotnet("leetcode-353/class.cs", ("return eaten", "return body.Count"));
}

#[test]
#[ignore = "slow"]
fn dotnet_function() {
    tell_apart_on_dotnet("bomberman/function.cs", ("n % 4 == 1", "n % 8 == 1"));
}

#[test]
fn dotnet_takes_top_level_statements_and_file_scoped_namespaces() {
    let Some(_) = tool("dotnet") else { return };
    let desk = Desk::new();
    let reading = "var first = Console.ReadLine()!.Split().Select(int.Parse).ToArray();
        var grid = Enumerable.Range(0, first[0]).Select(_ => Console.ReadLine()!).ToList();
        bomberMan(first[2], grid).ForEach(Console.WriteLine);\n";
    let function = changed(&right("bomberman/function.cs"), &[("public ", "")]);
    let class = right("leetcode-353/class.cs");
    for (problem, text) in [
        ("bomberman", format!("{reading}{function}")),
        ("leetcode-353", format!("namespace Leet.Code;\n{class}")),
        ("leetcode-353", format!("Console.WriteLine(\"demo\");\n{class}")),
    ] {
        desk.write("Program.cs", text);
        let ran = desk.check_samples(problem, &["Program.cs", "--compiler", "dotnet"]);
        assert_report(&ran, "AC", &[]);
    }
}

#[test]
fn baekjoons_bombermen_take_the_same_function() {
    let Some(desk) = Desk::with("b.c", right("bomberman/function.c")) else { return };
    for problem in ["16918", "16919"] {
        assert_report(&desk.check(problem, &["b.c"]), "AC", &[]);
    }
}
