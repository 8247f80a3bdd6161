//! What programs do that a shared JVM could get wrong.

use gridtick_explain::runner::{Exit, Limit, Mode};
use gridtick_judge::Program;
use libtest_mimic::Trial;

use crate::{assert_alike, build, runs, trial};

pub(crate) fn trials() -> Vec<Trial> {
    vec![
        trial("common_habits_keep_the_jvm_warm", common_habits_keep_the_jvm_warm),
        trial("other_habits_get_a_fresh_jvm", other_habits_get_a_fresh_jvm),
        trial(
            "only_the_run_that_starts_the_jvm_may_be_slow",
            only_the_run_that_starts_the_jvm_may_be_slow,
        ),
    ]
}

const PLAIN: &str = "plain\nword\n";

fn program(seconds: u64) -> Option<Program> {
    let problem = gridtick_problems::find("boj-3190").unwrap();
    build(problem, "Habits.java", include_str!("Habits.java"), seconds)
}

fn common_habits_keep_the_jvm_warm() {
    let Some(program) = program(3) else { return };
    let habits = "exit exit-3 throw thread close replace-streams dev-stdin descriptor-out unflushed \
        output-path files";
    for habit in habits.split(' ') {
        let warm = runs(&program, &[habit, habit, PLAIN], Mode::Quick);
        assert!(warm[1].was_warm && warm[2].was_warm, "{habit}");
        assert_alike(&warm[1], &runs(&program, &[habit], Mode::Fresh)[0]);
        assert_eq!(warm[2].output, "1\nword 뱀\n", "after {habit}");
    }
    for mode in [Mode::Quick, Mode::Fresh] {
        let [warning, flags] = runs(&program, &["warning", "compilers"], mode).try_into().unwrap();
        assert_eq!(warning.output, "1\n");
        assert!(warning.stderr.contains("[warning]"), "{warning:?}");
        // Only a warm JVM, which judges no time-out, goes without the full compiler.
        assert_eq!(flags.output.contains("TieredStopAtLevel"), flags.was_warm);
    }
}

fn other_habits_get_a_fresh_jvm() {
    let Some(program) = program(3) else { return };
    let after = |habit| {
        let [run, next] = runs(&program, &[habit, PLAIN], Mode::Quick).try_into().unwrap();
        assert!(!run.was_warm && next.was_warm, "{habit}");
        assert_eq!(next.output, "1\nword 뱀\n", "after {habit}");
        run
    };
    for (habit, output) in [
        ("exit-beside-a-thread", "1\n"),
        ("halt", "1\n"),
        ("daemon", "1\n"),
        ("close-descriptor", "1\n"),
        ("hook", "1\nhook\n"),
        ("property", "1\nnull\n"),
        ("heavy", "1\n"),
    ] {
        let run = after(habit);
        assert_eq!((run.exit, run.exceeded, run.output.as_str()), (Exit::Success, None, output));
    }
    for (habit, limit) in [("flood", Limit::Output), ("hang", Limit::Time), ("hog", Limit::Memory)]
    {
        assert_eq!(after(habit).exceeded, Some(limit));
    }
    assert!(after("endless-recursion").stderr.contains("StackOverflowError"));
    assert_eq!(runs(&program, &["deep"], Mode::Quick)[0].output, "1\n200000\n");

    // A program that always needs a fresh JVM stops getting warm ones.
    assert!(!runs(&program, &["halt", "halt", "halt", PLAIN], Mode::Quick)[3].was_warm);
}

fn only_the_run_that_starts_the_jvm_may_be_slow() {
    let Some(program) = program(30) else { return };
    let [first, second] = runs(&program, &["slow", "slow"], Mode::Quick).try_into().unwrap();
    assert_eq!((first.was_warm, second.was_warm), (true, false));
    assert_alike(&first, &second);
}
