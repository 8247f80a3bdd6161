//! The marks, the groups, time-outs and Ctrl-C.

use super::*;

#[test]
#[ignore = "slow"]
fn marks_on_one_core_are_those_of_check_on_many_and_the_commonest_cause_comes_first() {
    let swapped = solution("mistakes/boj-3190/turns-swapped.py");
    let files = [("ann.py", &*swapped), ("ben.py", "def ("), ("cat.py", "def (")];
    let Some(office) = Office::with(&files) else { return };
    let flags = ["--json", "--cases", "20", "--seed", "7"];
    let class = json(&office.finish(office.command(&["class", "-j1"]).args(flags)));
    assert_eq!(
        columns(&class, "groups", &["kind", "id"]),
        ["other not-compiled", "mistake turns-swapped"]
    );
    assert_eq!(class["groups"][0]["files"].as_array().unwrap().len(), 2);

    let mut check = gridtick(["check", "3190", "class/ann.py", "-j4"]);
    let checked = json(&run(check.args(flags).current_dir(&office.folder), ""));
    for key in ["verdict", "passed", "total", "mistake", "divergence"] {
        assert_eq!(class["solutions"][0][key], checked[key], "{key}");
    }
}

#[test]
fn a_time_out_beside_others_counts_only_if_it_happens_alone_too() {
    let Some(office) = Office::with(&[]) else { return };
    for name in ["ann", "ben"] {
        let log = office.path(name);
        let hangs_twice = format!(
            "import time\nwith open({log:?}, 'a') as log:\n    log.write('.')\n    runs = log.tell()\n\
             time.sleep(600 * (runs <= 2))\n{NINE}"
        );
        office.write(&format!("class/{name}.py"), &hangs_twice);
    }
    let mut command =
        office.quick(&["class", "--json", "-j2", "--time-limit", "1", "--no-confine"]);
    let ran = office.finish(&mut command);
    // The one that reached the whole limit first was not alone. The other may have been.
    assert!(columns(&json(&ran), "solutions", &["verdict"]).contains(&"AC".to_owned()), "{ran:?}");
    assert!(ran.stderr.contains("not confined"), "{ran:?}");
}

#[test]
fn every_kind_of_failure_gets_its_row() {
    let Some(office) = Office::with(&[
        ("a.py", "import time\ninput()\ntime.sleep(600)"),
        ("b.py", "input()\nwhile True: print('x' * 9999)"),
        ("c.py", "input()\nx = b'x' * (200 << 20)"),
        ("d.py", "input()\n1 / 0"),
        ("e.py", &"#".repeat(5 << 20)),
        ("f.py", NINE),
    ]) else {
        return;
    };
    let class = office.quick_json(&["class", "-j2", "--time-limit", "1", "--memory-limit", "64"]);
    assert_eq!(columns(&class, "solutions", &["verdict"]), ["TLE", "OLE", "MLE", "RE", "JE", "AC"]);
}

#[cfg(unix)]
#[test]
fn an_endless_loop_holds_nobody_up_and_ctrl_c_keeps_the_rows_that_are_done() {
    use std::process::Stdio;

    use crate::support::{signal, wait_until};

    let endless = "import time\ninput()\ntime.sleep(6000)";
    let Some(office) = Office::with(&[("a.py", endless), ("b.py", NINE), ("c.py", NINE)]) else {
        return;
    };
    let flags = ["class", "-j2", "--time-limit", "600", "--csv", "marks.csv", "--html", "pages"];
    let grading =
        office.quick(&flags).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    wait_until(60, || office.path("pages/c-py.html").exists());
    signal("INT", grading.id());
    let output = grading.wait_with_output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(
        text.contains("2 of 3 people") && text.ends_with("interrupted:\n    class/a.py\n"),
        "{text}"
    );
    assert_eq!(office.read("marks.csv").matches("\"AC\"").count(), 2);
    assert!(office.read("pages/index.html").contains("b-py.html"));
    assert_eq!(fs::read_dir(&office.temporary).unwrap().count(), 0);
}
