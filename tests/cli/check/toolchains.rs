//! Toolchains that are not the judge's, some of them as stand-ins. `.ci/newest` has the newest.

use std::os::unix::fs::PermissionsExt;
use std::{env, iter};

use super::*;

/// `command` with a shell script of this `name` first on the PATH.
fn with_stand_in(desk: &Desk, name: &str, script: &str, mut command: Command) -> Ran {
    desk.write(&format!("bin/{name}"), format!("#!/bin/sh\n{script}"));
    fs::set_permissions(desk.path("bin").join(name), fs::Permissions::from_mode(0o755)).unwrap();
    let path = env::var_os("PATH").unwrap();
    let path = env::join_paths(iter::once(desk.path("bin")).chain(env::split_paths(&path)));
    desk.finish(command.env("PATH", path.unwrap()).env_remove("JAVA_HOME"))
}

#[test]
fn a_compile_error_says_when_the_toolchain_is_older_than_the_judges() {
    let desk = Desk::new();
    desk.write("a.go", disputed("leetcode-353/new_conversion.go"));
    let Some(go) = tool("go") else { return };
    for (version, is_older) in [("1.19.8", true), ("1.99.0", false)] {
        let script = format!(
            "[ $1 = version ] && echo go version go{version} && exit\n\
             grep -q meals *.go && echo ./gridtick_solution.go:18:1: cannot convert && exit 1\n\
             exec {go:?} \"$@\""
        );
        let ran = with_stand_in(&desk, "go", &script, desk.command("353", &["a.go"]));
        assert_report(&ran, "CE", &["cannot convert"]);
        assert_eq!(
            ran.stdout.contains("1.19, which is older than LeetCode's"),
            is_older,
            "{ran:?}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn what_only_gcc_takes_is_not_a_bare_error_under_clang() {
    let Some(_) = tool("clang++") else { return };
    let desk = Desk::new();
    let check = |text: &str| {
        desk.write("a.cpp", text);
        desk.check_samples("boj-3190", &["a.cpp", "--compiler", "clang++ -stdlib=libc++"])
    };
    let has_libcxx = check(&right("boj-3190/program.cpp")).code == Some(0);
    if has_libcxx || tool("libc++").is_some() {
        for name in ["gcd.cpp", "global_array.cpp"] {
            assert_report(
                &check(&disputed(&format!("boj-3190/{name}"))),
                "CE",
                &["This compiler is Clang"],
            );
        }
    }
}

#[test]
fn a_stub_that_macos_keeps_on_the_path_gets_advice() {
    for (name, file, advice) in [
        ("javac", "a.java", "temurin"),
        ("g++", "a.cpp", "xcode-select"),
        ("python3", "a.py", "brew install python"),
    ] {
        let desk = Desk::new();
        desk.write(file, right(&format!("boj-3190/program.{}", &file[2..])));
        let script = "echo Unable to locate a runtime. >&2; exit 1";
        assert_not_judged(
            &with_stand_in(&desk, name, script, desk.command("3190", &[file])),
            advice,
        );
    }
}

#[test]
fn a_trap_on_arm_is_explained() {
    let text = "#include <signal.h>\n#include <stdio.h>\nint main() { getchar(); raise(SIGTRAP); }";
    check_file("boj-3190", "a.c", text)
        .inspect(|ran| assert_report(ran, "RE", &["on Arm, a division by zero"]));
}

#[test]
fn a_tracer_that_fails_says_so() {
    let wrong = changed(&right("boj-3190/program.c"), &[("== 'D'", "== 'L'")]);
    let Some(desk) = Desk::with("a.c", wrong).filter(|_| cfg!(target_os = "linux")) else { return };
    let mut check = gridtick(["check", "3190", "a.c", "--cases", "5"]);
    check.current_dir(&desk.folder);
    let ran = with_stand_in(&desk, "gdb", "echo Python scripting is not supported >&2", check);
    assert_report(&ran, "WA", &["The tracer failed", "Python scripting is not supported"]);
}
