//! PROBLEM as a folder: the person's own, testcase-ac's or a Kattis package.

use std::fs;

use super::{Desk, assert_not_judged, json};
use crate::support::{Ran, changed, gridtick, root, tool};

/// The problem is the greatest of a list.
const RIGHT: &str = "input()\nprint(max(map(int, input().split())))\n";
const SKIPS_THE_THIRD: &str =
    "input()\nitems = list(map(int, input().split()))\nprint(max(items[:2] + items[3:]))\n";
const FORMAT: &str = "n:1..50\nitems[n]:0..99\n";
const GENERATOR: &str = "import random, sys\nrandom.seed(int(sys.argv[1]))\nn = random.randint(5, 9)\n\
    print(n)\nprint(*random.sample(range(10, 99), n))\n";
const VALIDATOR: &str = "n = int(input())\nassert len(input().split()) == n > 0\n";
const CASE: [(&str, &str); 2] = [("1.in", "3\n4 5 6\n"), ("1.out", "6\n")];

/// A desk with the problem in `./p`, and `my.py`.
fn desk(problem: &[(&str, &str)], solution: &str) -> Option<Desk> {
    let desk = Desk::with("my.py", solution)?;
    problem.iter().for_each(|(name, text)| desk.write(&format!("p/{name}"), text));
    Some(desk)
}

fn command(desk: &Desk, words: &str) -> Ran {
    let mut command = gridtick(words.split(' '));
    command.env("XDG_CACHE_HOME", desk.path("cache"));
    desk.finish(command.current_dir(&desk.folder).env("TMPDIR", desk.temporary.path()))
}

fn counterexample(problem: &[(&str, &str)]) -> Option<String> {
    let ran = command(
        &desk(problem, SKIPS_THE_THIRD)?,
        "check ./p my.py --cases 20 --search-time 0 --json",
    );
    Some(json(&ran)["counterexample"]["input"].as_str().unwrap().to_owned())
}

#[test]
fn one_input_and_its_answer_give_a_verdict_and_a_proof_that_says_what_it_rests_on() {
    let Some(desk) = desk(&CASE, &changed(RIGHT, &[("max", "min")])) else { return };
    let report = json(&command(&desk, "check ./p my.py --json"));
    assert_eq!((&report["verdict"], &report["fix"]["lines"][0]), (&"WA".into(), &2.into()));
    assert!(report["fix"]["explanation"].as_str().unwrap().contains("rests on that case alone"));
    assert!(report.get("divergence").is_none());
    let ran = command(&desk, "check ./p my.py --no-shrink");
    assert!(ran.stdout.contains("gridtick run ./p my.py ./p/1.in"), "{ran:?}");
    desk.write("my.py", RIGHT);
    for words in ["check ./p my.py", "run ./p my.py", "run ./p my.py ./p/1.in"] {
        assert_eq!(command(&desk, words).code, Some(0), "{words}");
    }
    assert_not_judged(&command(&desk, "run ./p my.py --input 7"), "is not known");
}

#[test]
fn a_failure_is_shrunk_as_far_as_something_vouches_for_it() {
    let (reference, generator) = (("solution.py", RIGHT), ("generator.py", GENERATOR));
    let Some(by_format) = counterexample(&[reference, ("format.txt", FORMAT)]) else { return };
    assert_eq!(by_format, "3\n0 0 1\n");
    assert_eq!(
        counterexample(&[reference, generator, ("validator.py", VALIDATOR)]).unwrap(),
        by_format
    );
    let as_generated = counterexample(&[reference, generator]).unwrap();
    assert!(as_generated.split_whitespace().count() > 5, "{as_generated}");
}

#[test]
fn a_format_and_a_reference_serve_every_command() {
    let validator = "input()\nassert input().split()[0] != '7', 'it starts with 7'\n";
    let files = [("solution.py", RIGHT), ("format.txt", FORMAT), ("validator.py", validator)];
    let Some(desk) = desk(&files, RIGHT) else { return };
    desk.write("pasted", "\u{feff}Input 1\r\n2  3 9\r\n\r\n");
    assert_eq!(command(&desk, "solve --problem ./p pasted").stdout, "9\n");
    assert_eq!(json(&command(&desk, "solve --problem ./p pasted --json"))["answer"], "9\n");
    assert_eq!(command(&desk, "gen ./p --count 20 -o made").code, Some(0));
    assert_eq!(fs::read_dir(desk.path("made")).unwrap().count(), 40);
    assert!(fs::read_to_string(desk.path("made/020-random.in")).unwrap().starts_with("50\n"));
    desk.write("one", command(&desk, "gen ./p --seed 4").stdout);
    desk.write("seven", "1\n7\n");
    desk.write("large", "1\n100\n");
    let ran = command(&desk, "validate ./p one seven large");
    let lines = Vec::from_iter(ran.stdout.lines());
    assert!(
        ran.code == Some(1) && lines[0] == "one: valid" && lines[1].ends_with("it starts with 7"),
        "{ran:?}"
    );
    assert!(lines[2].starts_with("large:2:1: "), "{ran:?}");
    assert_eq!(command(&desk, "new ./p start.py").code, Some(0));
    assert!(fs::read_to_string(desk.path("start.py")).unwrap().contains("solve(n, items)"));
    assert_not_judged(&command(&desk, "trace --problem ./p one"), "needs a game that is built in");
}

#[test]
fn a_checker_decides_where_many_answers_are_right() {
    let checker = "import sys\ngiven, output, answer = (open(name).read().split() for name in sys.argv[1:4])\n\
        assert not open(sys.argv[2]).read().endswith('\\n')\n\
        if output[0] not in given[1:]: sys.exit('not in the list')\n";
    let Some(desk) = desk(&[CASE[0], CASE[1], ("checker.py", checker)], "input()\nprint(4)\n")
    else {
        return;
    };
    assert_eq!(command(&desk, "check ./p my.py").code, Some(0));
    desk.write("my.py", "input()\nprint(3)\n");
    let ran = command(&desk, "check ./p my.py --no-shrink");
    assert!(
        ran.code == Some(1) && ran.stdout.replace('\n', " ").contains("not in the list"),
        "{ran:?}"
    );
}

#[test]
fn the_problems_own_faults_name_its_file_and_the_input() {
    let reference = ("solution.py", RIGHT);
    for (files, said) in [
        (&[("solution.py", "print(")][..], "reference ./p/solution.py does not compile"),
        (&[("solution.py", "print(1 // 0)")], "reference ./p/solution.py crashes"),
        (&[("solution.py", "print(5)")], "contradicts the answer to 1.in"),
        (&[reference, ("generator.py", "import sys; sys.exit(3)")], "Its argument: 1"),
        (
            &[reference, ("generator.py", "print(0)"), ("format.txt", FORMAT)],
            "does not fit format.txt",
        ),
        (
            &[("validator.py", "raise SystemExit('too short')")],
            "validator ./p/validator.py refuses 1.in",
        ),
        (&[("checker.py", "open('nothing')")], "checker ./p/checker.py crashes"),
        (&[("checker.py", "raise SystemExit(1)")], "refuses the right answer to 1.in"),
        (&[("checker.rb", "exit 0")], "./p/checker.rb is in a language"),
        (&[("format.txt", "n:1..")], "./p/format.txt:1:6: "),
        (&[("problem.toml", "timelimit = 1")], "unknown field `timelimit`"),
        (&[("problem.toml", "time_limit = -1")], "needs a time limit of"),
        (&[("2.in", "1\n1\n")], "the answer to 2.in is not known"),
    ] {
        let Some(desk) = desk(&[&CASE, files].concat(), RIGHT) else { return };
        let ran = command(&desk, "check ./p my.py --cases 5");
        assert_not_judged(&ran, said);
        assert!(!said.contains("crashes") || ran.stderr.contains("3\n4 5 6"), "{ran:?}");
    }
}

#[test]
#[ignore = "slow"]
fn a_reference_that_hangs_is_the_problems_fault() {
    let Some(desk) = desk(&[CASE[0], ("solution.py", "import time\ntime.sleep(99)")], RIGHT) else {
        return;
    };
    assert_not_judged(&command(&desk, "check ./p my.py"), "./p/solution.py takes over 10 s");
}

#[test]
fn what_cannot_be_judged_is_refused_by_name() {
    for (name, text, said) in [
        ("problem.yaml", "validation: custom interactive", "an interactive problem"),
        ("problem.yaml", "type: [pass-fail, multi-pass]", "`multi-pass`"),
        ("problem.yaml", "type: scoring", "`scoring`"),
        ("problem.yaml", "validation: custom", "`validation: custom`"),
        ("problem.yaml", "validator_flags: space_change_sensitive", "`space_change_sensitive`"),
        ("metadata.yaml", "isSpecialJudge: true", "no checker"),
        ("interactor.cpp", "", "an interactive problem"),
    ] {
        let Some(desk) = desk(&[CASE[0], CASE[1], (name, text)], RIGHT) else { return };
        assert_not_judged(&command(&desk, "check ./p my.py"), said);
    }
    let desk = desk(&[("notes.md", "")], RIGHT).unwrap();
    assert_not_judged(&command(&desk, "check ./p my.py"), "./p has no case");
    assert_not_judged(&command(&desk, "check p my.py"), "Did you mean ./p?");
    assert_not_judged(
        &command(&desk, "check 1000 my.py"),
        "put an input and its answer in a folder",
    );
}

#[test]
fn a_folder_of_testcase_ac_finds_testlib_and_keeps_its_build() {
    let generator = "#include \"testlib.h\"\nint main(int, char **words) { printf(\"1\\n%s\\n\", words[1]); }\n";
    let files = [
        ("metadata.yaml", "title: \"최댓값\"\ntimeLimitMs: 1500\nmemoryLimitMb: 64\n"),
        ("correct_a.py", RIGHT),
        ("rejected_a.py", "print("),
        ("generator_1.cpp", generator),
        ("singlegen_1.py", "print(2); print(70, 80)"),
        ("sample_1.in.txt", CASE[0].1),
        ("sample_1.out.txt", CASE[1].1),
        ("testcase_1.txt", "1\n99\n"),
    ];
    let Some(desk) = tool("g++").and(desk(&files, RIGHT)) else { return };
    desk.write("third_party/testlib/testlib.h", "#include <cstdio>\n");
    for _ in 0..2 {
        let report = json(&command(&desk, "check ./p my.py --cases 5 --json"));
        assert_eq!((&report["verdict"], &report["total"]), (&"AC".into(), &8.into()));
        assert_eq!(fs::read_dir(desk.path("cache/gridtick")).unwrap().count(), 1);
    }
    desk.write("p/generator_1.cpp", changed(generator, &[("words[1]", "\"x\"")]));
    assert_not_judged(&command(&desk, "check ./p my.py --cases 5"), "correct_a.py crashes");
}

#[test]
#[ignore = "slow"]
fn a_package_that_pack_wrote_judges_its_own_submissions() {
    let Some(desk) = tool("g++").map(|_| Desk::new()) else { return };
    for id in ["3190", "353"] {
        assert_eq!(
            command(&desk, &format!("pack {id} --format kattis --count 10 -o p{id}")).code,
            Some(0)
        );
        for (kind, verdict) in [("accepted", "AC"), ("wrong_answer", "WA")] {
            let file = fs::read_dir(desk.path(&format!("p{id}/submissions/{kind}")))
                .unwrap()
                .next()
                .unwrap();
            let words =
                format!("check ./p{id} {} --json --no-shrink", file.unwrap().path().display());
            assert_eq!(json(&command(&desk, &words))["verdict"], verdict);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_class_cannot_read_the_problem_and_no_page_shows_the_reference() {
    let Some(desk) =
        desk(&[CASE[0], CASE[1], ("solution.py", &format!("{RIGHT}# the secret\n"))], RIGHT)
    else {
        return;
    };
    let spy = format!(
        "input()\ntry:\n    print(open({:?}).read())\nexcept OSError:\n    print(0)\n",
        desk.path("p/solution.py")
    );
    desk.write("spy.py", spy);
    let ran = command(&desk, "grade ./p . --json --html pages --no-shrink");
    let verdicts = Vec::from_iter(
        json(&ran)["solutions"].as_array().unwrap().iter().map(|row| row["verdict"].clone()),
    );
    assert_eq!(verdicts, ["AC", "WA"], "{ran:?}");
    for page in fs::read_dir(desk.path("pages")).unwrap() {
        assert!(!fs::read_to_string(page.unwrap().path()).unwrap().contains("the secret"));
    }
    // The reference fails only on an input that shrinking makes.
    desk.write("p/format.txt", FORMAT);
    desk.write("p/solution.py", "assert input() == '3'  # the secret\nprint(6)\n");
    assert_not_judged(
        &command(&desk, "grade ./p spy.py --cases 0 --html later"),
        "solution.py crashes",
    );
    assert!(!desk.path("later/index.html").exists());
}

#[test]
fn the_variant_in_the_manual_grades_its_class() {
    let Some(desk) = tool("python3").map(|_| Desk::new()) else { return };
    let mut command = gridtick(
        "grade examples/wrap examples/wrap-class --cases 60 --json --unconfined".split(' '),
    );
    let class =
        json(&desk.finish(command.current_dir(root()).env("TMPDIR", desk.temporary.path())));
    let [ann, ben] = [0, 1].map(|row| &class["solutions"][row]);
    assert_eq!((&ann["verdict"], &ben["verdict"]), (&"AC".into(), &"WA".into()));
    assert_eq!((&ben["fix"]["lines"][0], &ben["fix"]["complete"]), (&5.into(), &true.into()));
}
