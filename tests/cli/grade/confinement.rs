//! What a solution is kept from. Each test sets up the files and the listener that it tries.

use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::{env, iter};

use super::*;
use crate::support::compiler;

/// `None` on a kernel that cannot confine, where this checks that `grade` says so.
fn confining_office(files: &[(&str, &str)]) -> Option<Office> {
    let office = Office::with(files)?;
    if gridtick_judge::can_confine() {
        return Some(office);
    }
    office.write("class/any.py", NINE);
    let ran = office.finish(&mut office.quick(&["class/any.py"]));
    assert!(ran.code == Some(2) && ran.stderr.contains("Landlock"), "{ran:?}");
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
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let udp_port = udp.local_addr().unwrap().port();
    let _unix =
        (UnixListener::bind(office.path("stream")), UnixDatagram::bind(office.path("datagrams")));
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
        "socket.socket().listen()",
        &format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        "socket.socket(socket.AF_UNIX).connect(top + '/stream')",
        "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', top + '/datagrams')",
        "os.chmod(top + '/home/diary', 0o777)",
        "os.fchmod(os.open(top + '/class/ann/own.txt', os.O_RDONLY), 0o777)",
        "os.utime(top + '/home/diary', (0, 0))",
        "os.truncate(top + '/home/diary', 0)",
        "os.listdir('/proc')",
        "open(f'/proc/{os.getppid()}/cmdline').read()",
        &format!("open('/proc/{}/cmdline').read()", std::process::id()),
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
    assert_eq!(grade(&[]), ["ann AC", "ben null"]);
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert!(office.read("class/marks.txt").is_empty() && !office.path("planted").exists());

    assert_eq!(grade(&["--unconfined"]), ["ann RE", "ben null"]);
    assert!(office.read("pages/ann-main-py.html").contains(&format!("did {}", deeds.len())));
    listener.accept().unwrap();
}

#[test]
fn what_confinement_refuses_is_not_the_persons_fault() {
    let Some(office) =
        confining_office(&[("ann.py", &solution("judges/boj-3190/process_pool.py"))])
    else {
        return;
    };
    let class = office.quick_json(&["class"]);
    assert_eq!(verdicts(&class), ["ann.py JE"]);
    assert!(
        class["solutions"][0]["finding"].as_str().unwrap().contains("PermissionError"),
        "{class}"
    );
    assert_eq!(verdicts(&office.quick_json(&["class", "--unconfined"])), ["ann.py AC"]);
}

/// `command` on a kernel that seems to have no Landlock.
fn without_landlock(command: &Command) -> Command {
    const HIDE: &str = "import ctypes, os, struct, sys
rules = [(0x20, 0, 0, 0), (0x15, 0, 1, 444), (6, 0, 0, 0x50000 | 38), (6, 0, 0, 0x7fff0000)]
code = ctypes.create_string_buffer(b''.join(struct.pack('HBBI', *rule) for rule in rules))
prctl = ctypes.CDLL(None).prctl
assert prctl(38, 1, 0, 0, 0) == 0 == prctl(22, 2, struct.pack('HP', 4, ctypes.addressof(code)))
os.execv(sys.argv[1], sys.argv[1:])";
    crate::support::wrapped(&[&PYTHON, "-c", HIDE], command)
}

#[test]
fn where_nothing_can_be_confined_nothing_runs_unasked() {
    let Some(office) = Office::with(&[]) else { return };
    office.write("class/ann.py", &format!("open({:?}, 'w')\n{NINE}", office.path("ran")));
    let grade = |flags: &[&str]| {
        without_landlock(office.quick(&["class", "--csv", "marks.csv"]).args(flags))
    };
    let ran = run(&mut grade(&[]), "y\n");
    assert!(ran.code == Some(2) && ran.stderr.contains("--unconfined"), "{ran:?}");
    let on_a_terminal = |answer: &str| {
        const TERMINAL: &str =
            "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
        run(&mut crate::support::wrapped(&[&PYTHON, "-c", TERMINAL], &grade(&[])), answer)
    };
    let ran = on_a_terminal("\n");
    assert!(ran.code == Some(2) && ran.stdout.contains("[y/N]"), "{ran:?}");
    assert!(!office.path("ran").exists() && !office.path("marks.csv").exists());
    assert_eq!(on_a_terminal("y\n").code, Some(0));
    assert!(office.path("ran").exists());
    assert_eq!(run(&mut grade(&["--unconfined"]), "").code, Some(0));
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
#[ignore = "slow"]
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
        let rows = columns(&class, "solutions", &["verdict", "finding"]);
        Vec::from_iter(
            rows.iter().map(|row| row.replace("It needs mending before it is handed in", "")),
        )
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
#[ignore = "slow"]
fn gdb_follows_a_confined_program() {
    let Some(_) = tool("gcc").and(tool("gdb")) else { return };
    let wrong = solution("right/boj-3190/program.c").replace("== 'D'", "== 'L'");
    let Some(office) = confining_office(&[("ann.c", &wrong)]) else { return };
    let class = json(&office.finish(&mut office.command(&["class", "--json", "--cases", "12"])));
    assert!(class["solutions"][0]["divergence"].is_object(), "{class}");
}

#[test]
#[ignore = "slow"]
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
