//! What a solution is kept from. Each test sets up the files and the listener that it tries.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::{env, iter};

use gridtick_judge::Protection;

use super::*;
use crate::support::compiler;

/// `None` on a kernel that cannot confine, where this checks that `grade` says so.
fn confining_office(files: &[(&str, &str)]) -> Option<Office> {
    let office = Office::with(files)?;
    if Protection::available() == Protection::FilesAndTcp {
        return Some(office);
    }
    office.write("class/any.py", NINE);
    let ran = office.finish(&mut office.quick(&["class/any.py"]));
    assert!(ran.stderr.starts_with("warning") && ran.stderr.contains("Landlock"), "{ran:?}");
    None
}

#[test]
fn what_a_program_can_do_unconfined_it_cannot_do_confined() {
    let Some(office) = confining_office(&[("ben/notes.txt", "his"), ("marks.txt", "")]) else {
        return;
    };
    office.write("home/diary", "dear");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let connect = format!(
        "socket.create_connection(('127.0.0.1', {}))",
        listener.local_addr().unwrap().port()
    );
    let deeds = [
        "open(top + '/class/ben/notes.txt')",
        "os.listdir(top + '/class')",
        "open(os.environ['HOME'] + '/diary')",
        "os.listdir('../..')",
        "open(top + '/class/marks.txt', 'a').write('100')",
        "open(top + '/planted', 'w')",
        "open(top + '/class/ann/own.txt', 'a')",
        "os.symlink(top + '/home/diary', 'link')",
        "os.link(top + '/home/diary', 'hard')",
        "os.mkfifo('pipe')",
        "os.environ['TEACHERS_TOKEN']",
        &connect,
    ];
    office.write("class/ann/own.txt", "hers");
    let program = format!(
        "import os, socket, sys\ntop = {:?}\nopen(top + '/class/ann/own.txt')\nopen('scratch', 'w')\n\
         done = 0\nfor deed in {deeds:?}:\n    try:\n        eval(deed)\n        done += 1\n\
         \x20   except (OSError, KeyError): pass\n\
         input()\nsys.exit(f'did {{done}}') if done else print(9)",
        office.folder.path()
    );
    office.write("class/ann/main.py", &program);
    let grade = |flags: &[&str]| {
        let mut command = office.quick(flags);
        command.env("HOME", office.path("home")).env("TEACHERS_TOKEN", "1");
        verdicts(&json(&office.finish(command.args(["class", "--json", "--html", "pages"]))))
    };
    assert_eq!(grade(&[]), ["ann AC"]);
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert!(office.read("class/marks.txt").is_empty() && !office.path("planted").exists());

    assert_eq!(grade(&["--no-confine"]), ["ann RE"]);
    assert!(office.read("pages/ann-main-py.html").contains(&format!("did {}", deeds.len())));
    listener.accept().unwrap();
}

#[test]
fn a_build_includes_its_own_files_and_no_classmates() {
    let Some(_) = tool("gcc") else { return };
    let program = "#include <stdio.h>\nint main() { getchar(); puts(NINE); }";
    let with = |header: &str| format!("#include \"{header}\"\n{program}");
    let Some(office) = confining_office(&[
        ("ann/main.c", &with("lib/nine.h")),
        ("ann/lib/nine.h", "#define NINE \"9\""),
        ("ben/main.c", "#include \"../ann/main.c\""),
        ("cat.c", &with("cat.h")),
        ("cat.h", "#define NINE \"9\""),
        ("dan.c", "#include \"cat.c\""),
        ("eve.c", &with("cat.h")),
        ("fay.c", &with("ann/lib/nine.h")),
    ]) else {
        return;
    };
    // Even where the class lies within what a toolchain may read.
    let class = office.quick_json(&["class", "--allow-read", "."]);
    assert_eq!(
        verdicts(&class),
        ["ann AC", "ben CE", "cat.c AC", "dan.c CE", "eve.c CE", "fay.c CE"]
    );
    assert!(class["solutions"][1]["finding"].as_str().unwrap().contains("Permission denied"));
    let unconfined = office.quick_json(&["class", "--no-confine"]);
    assert_eq!(columns(&unconfined, "solutions", &["verdict"]), ["AC"; 6]);
}

#[test]
fn a_right_program_is_accepted_in_every_language() {
    let Some(office) = confining_office(&[]) else { return };
    let extensions = ["c", "cpp", "cs", "go", "java", "js", "kt", "py", "rs", "ts"];
    let names = extensions.map(|extension| format!("program.{extension}"));
    let names: Vec<_> = names.iter().filter(|name| tool(compiler(name)).is_some()).collect();
    for name in &names {
        office.write(&format!("class/{name}"), &solution(&format!("right/boj-3190/{name}")));
    }
    let grade = |path: &str, (variable, value): (&str, &str)| {
        let class = json(
            &office
                .finish(office.quick(&[path, "--json"]).env_remove("PYTHON").env(variable, value)),
        );
        columns(&class, "solutions", &["verdict", "finding"])
    };
    assert_eq!(grade("class", ("CSC", "mcs")), vec!["AC "; names.len()]);
    for (name, chosen) in
        [("cs", ("CSC", "dotnet")), ("py", ("PYTHON", "pypy3")), ("c", ("CC", "clang"))]
    {
        if tool(chosen.1).is_some() && office.path(&format!("class/program.{name}")).exists() {
            assert_eq!(grade(&format!("class/program.{name}"), chosen), ["AC "], "{chosen:?}");
        }
    }
}

#[test]
fn gdb_follows_a_confined_program() {
    let Some(_) = tool("gcc").and(tool("gdb")) else { return };
    let wrong = solution("right/boj-3190/program.c").replace("== 'D'", "== 'L'");
    let Some(office) = confining_office(&[("ann.c", &wrong)]) else { return };
    let class = json(&office.finish(&mut office.command(&["class", "--json", "--cases", "12"])));
    assert!(class["solutions"][0]["divergence"].is_object(), "{class}");
}

#[test]
fn java_is_traced_without_reaching_the_network() {
    let Some(_) = tool("javac") else { return };
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let connect = format!(
        "try {{ new java.net.Socket(\"127.0.0.1\", {}); }} catch (Exception refused) {{}} System.out.print",
        listener.local_addr().unwrap().port()
    );
    let wrong = solution("right/boj-3190/program.java").replace("? 1 : 3", "? 3 : 1");
    assert!(wrong.contains("System.out.print"));
    let Some(office) =
        confining_office(&[("Main.java", &wrong.replace("System.out.print", &connect))])
    else {
        return;
    };
    let class = json(&office.finish(&mut office.command(&["class", "--json", "--cases", "12"])));
    let has_namespaces =
        Command::new("unshare").args(["-Urn", "true"]).output().is_ok_and(|it| it.status.success());
    assert_eq!(verdicts(&class), ["Main.java WA"]);
    assert!(class["solutions"][0]["divergence"].is_object() || !has_namespaces, "{class}");
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn a_compiler_behind_a_shim_in_the_home_folder_is_found() {
    let Some(gcc) = tool("gcc") else { return };
    let Some(office) = confining_office(&[("ann.c", &solution("right/boj-3190/program.c"))]) else {
        return;
    };
    let real = office.path("home/versions/12/bin/gcc");
    for (name, script) in [
        (".cenv/shims/gcc", "exec \"$(cat \"$HOME/choice\")\" \"$@\"".to_owned()),
        (".cenv/bin/cenv", "cat \"$HOME/choice\"".to_owned()),
        (
            "versions/12/bin/gcc",
            format!("exec {gcc:?} $(cat \"${{0%/*}}/../flags\" || echo -bad) \"$@\""),
        ),
    ] {
        let name = format!("home/{name}");
        office.write(&name, &format!("#!/bin/sh\n{script}"));
        fs::set_permissions(office.path(&name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    office.write("home/choice", real.to_str().unwrap());
    office.write("home/versions/12/flags", "-O1");
    let path = env::var_os("PATH").unwrap();
    let path = iter::once(office.path("home/.cenv/shims")).chain(env::split_paths(&path));
    let mut command = office.quick(&["class", "--json"]);
    command.env("PATH", env::join_paths(path).unwrap()).env("HOME", office.path("home"));
    assert_eq!(verdicts(&json(&office.finish(command.env_remove("CC")))), ["ann.c AC"]);
}
