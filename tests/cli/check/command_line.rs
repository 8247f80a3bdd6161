//! The options, the JSON, and the errors of usage.

use super::*;

#[track_caller]
fn assert_refused(ran: &Ran, phrase: &str) {
    assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), ""), "{ran:?}");
    assert!(ran.stderr.contains(phrase), "expected `{phrase}`: {ran:?}");
}

#[test]
fn json_has_nulls_where_there_is_nothing_to_report() {
    let Some(desk) = Desk::with("a.c", right("boj-3190/program.c")) else { return };
    let options = ["a.c", "--json", "--cases", "5", "--seed", "7"];
    let report = |verdict: &str, cases: u32| {
        serde_json::json!({"problem": "boj-3190", "verdict": verdict, "cases": cases, "seed": 7,
            "counterexample": null, "mistake": null, "file": "a.c", "passed": cases, "total": 5})
    };
    // What is left of a report without the keys that differ between machines.
    let steady = |ran: &Ran| {
        let mut report = json(ran);
        let mut take = |key| report.as_object_mut().unwrap().remove(key).unwrap();
        assert!(
            take("time_ms").is_u64() && take("memory_mb").is_u64() && take("stderr").is_string()
        );
        report
    };
    assert_eq!(steady(&desk.check("3190", &options)), report("AC", 5));
    desk.write("a.c", "oops");
    let ran = desk.check("3190", &options);
    assert_eq!((steady(&ran), ran.code), (report("CE", 0), Some(1)));
    assert!(ran.stderr.contains("a.c:1:"), "{ran:?}");
}

#[test]
fn the_first_failure_does_not_depend_on_the_thread_count() {
    let desk = Desk::new();
    for side in 2..=9 {
        desk.write(&format!("mine/{side}.in"), format!("{side}\n0\n1\n99 D\n"));
    }
    // The third case fails, and slowly. Later ones fail at once.
    let script = "read n; case $n in 2|3) echo $n;; 4) sleep 0.2;; esac";
    for jobs in ["1", "2", "8"] {
        let options =
            ["--cases", "0", "--tests", "mine", "--json", "-j", jobs, "--", "sh", "-c", script];
        assert_eq!(json(&desk.check("3190", &options))["cases"], 3);
    }
}

#[test]
fn a_saved_failure_can_be_replayed_and_overwrites_nothing() {
    let desk = Desk::new();
    desk.write("kept/failure-1.in", "9\n0\n1\n99 D\n");
    let options = ["--cases", "1", "--json", "--save", "kept", "--", "echo", "9999"];
    let report = json(&desk.check("3190", &options));
    desk.check("3190", &options);
    let saved = |name: &str| fs::read_to_string(desk.path("kept").join(name)).unwrap();
    assert_eq!(saved("failure-1.in"), "9\n0\n1\n99 D\n");
    assert_eq!(report["counterexample"]["input"], saved("failure-2.in"));
    assert_eq!(report["counterexample"]["expected"], saved("failure-2.out"));
    assert!(!desk.path("kept/failure-3.in").exists());
    let replayed =
        desk.check("3190", &["--cases", "0", "--tests", "kept", "--json", "--", "echo", "9"]);
    assert_eq!(json(&replayed)["cases"], 2);
}

#[test]
fn own_cases_cannot_fail_a_right_solution() {
    let Some(desk) = Desk::with("a.c", right("boj-3190/program.c")) else { return };
    desk.write("mine/mistyped.in", "2\n0\n1\n1 D\n");
    desk.write("mine/mistyped.out", "4\n");
    desk.write("mine/vast.in", "100000\n0\n1\n1 D\n");
    let ran = desk.check("3190", &["a.c", "--cases", "2", "--tests", "mine"]);
    assert_report(&ran, "AC", &["3 cases"]);
    assert!(ran.stderr.contains("mistyped.out") && ran.stderr.contains("vast.in"), "{ran:?}");
    desk.write("mine/cut.in", "2\n3\n");
    assert_refused(&desk.check("3190", &["a.c", "--tests", "mine"]), "cut.in");
}

#[test]
fn a_command_finds_the_files_that_it_names() {
    let Some(desk) = Desk::with("my code/a.py", right("boj-3190/program.py")) else { return };
    desk.write("b.py", right("boj-3190/program.py"));
    for command in
        [&["--", "python3", "my code/a.py"][..], &["--", "sh", "-c", "python3 b.py | cat"]]
    {
        assert_report(&desk.check_samples("boj-3190", command), "AC", &[]);
    }
}

#[test]
fn a_commands_arguments_do_not_pass_through_a_shell() {
    let ran = Desk::new().check_samples("boj-3190", &["--json", "--", "echo", "$(id);", "*"]);
    assert_eq!(json(&ran)["counterexample"]["actual"], "$(id); *\n");
}

#[test]
fn a_missing_compiler_says_what_to_install() {
    let desk = Desk::new();
    for language in Language::ALL {
        let name = format!("a.{}", language.extensions()[0]);
        desk.write(&name, "");
        let mut command = desk.command("3190", &[&name, "--cases", "1"]);
        let ran = desk.finish(command.env_clear().env("TMPDIR", desk.temporary.path()));
        assert_refused(&ran, "Install ");
        assert_refused(&ran, compiler(&name));
    }
}

#[test]
fn a_broken_compiler_is_not_the_solutions_fault() {
    let desk = Desk::new();
    desk.write("a.c", right("boj-3190/program.c"));
    assert_refused(
        &desk.check_samples("boj-3190", &["a.c", "--compiler", "false"]),
        "does not work",
    );
    assert_refused(&desk.check_samples("boj-3190", &["a.c", "--compiler", "gcc-0 -O3"]), "gcc-0");
}

#[test]
fn the_compiler_and_the_language_can_be_chosen() {
    let Some(_) = tool("gcc") else { return };
    let desk = Desk::new();
    desk.write("a.txt", changed(&right("boj-3190/program.c"), &[("% 4", "% FOUR")]));
    let options = ["a.txt", "--language", "c", "--cases", "3"];
    assert_report(
        &desk.finish(desk.command("3190", &options).env("CC", "gcc -DFOUR=4")),
        "AC",
        &[],
    );
    let mut both = desk.command("3190", &options);
    assert_report(
        &desk.finish(both.args(["--compiler", "gcc"]).env("CC", "gcc -DFOUR=4")),
        "CE",
        &["FOUR"],
    );
}

#[test]
fn slow_runtimes_get_extra_unless_the_limits_are_given() {
    let Some(desk) = Desk::with("a.py", right("boj-3190/program.py")) else { return };
    assert_report(&desk.check_samples("boj-3190", &["a.py"]), "AC", &["of 5 s", "of 288 MB"]);
    let given = ["a.py", "--time-limit", "2500ms", "--memory-limit", "99"];
    assert_report(&desk.check_samples("boj-3190", &given), "AC", &["of 2.5 s", "of 99 MB"]);
}

#[test]
fn bad_usage_names_its_cause() {
    let desk = Desk::new();
    desk.write("a.rb", "");
    desk.write("a.hs", "");
    desk.write("folder.py/notes.txt", "");
    for (arguments, cause) in [
        (&["gone.py"][..], "cannot read gone.py"),
        (&["folder.py"], "is a folder"),
        (&["a.rb"], "-- ruby a.rb"),
        (&["a.hs"], "-- COMMAND"),
        (&["--", "./a.rb"], "not executable"),
        (&["--", "no-such-command"], "no command `no-such-command`"),
        (&["--tests", "folder.py", "--", "true"], "no NAME.in"),
        (&["--time-limit", "nan", "--", "true"], "seconds"),
        (&["--memory-limit", "0", "--", "true"], "MB"),
    ] {
        assert_refused(&desk.check("3190", &[&["--cases", "1"], arguments].concat()), cause);
    }
}
