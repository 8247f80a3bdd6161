//! Programs that are flaky, slow or interrupted still get a true report.

use std::process::Stdio;

use tempfile::TempDir;

use super::*;
use crate::support::{signal, wait_until};

const LARGE: &str = "50\n2\n3 3\n9 9\n2\n20 D\n40 L\n";

/// `check` on a shell script and the one case [`LARGE`]. The script finds its own folder in `$0`.
fn scripted(folder: &TempDir, script: &str, options: &[&str]) -> Command {
    fs::write(folder.path().join("large.in"), LARGE).unwrap();
    let folder = folder.path().to_str().unwrap();
    let mut command = gridtick(["check", "3190", "--cases", "0", "--tests", folder]);
    command.args(options).args(["--", "sh", "-c", script, folder]);
    command
}

fn report_on(script: &str, options: &[&str]) -> Ran {
    run(&mut scripted(&TempDir::new().unwrap(), script, options), "")
}

#[test]
fn a_program_that_changes_its_answer_is_reported_as_that() {
    let right_from_the_second_run = "mkdir \"$0/ran\" && echo 7 || echo 70";
    let report = failure(&report_on(right_from_the_second_run, &["--json"]));
    assert_eq!(report["flaky"], serde_json::json!({"verdict": "AC", "actual": "70\n"}));
    assert_eq!(report["counterexample"]["input"], LARGE);
    assert_eq!(report["mistake"], Value::Null);
    assert!(report_on("echo $$", &[]).stdout.contains("answers differently on the same input"));
}

#[test]
fn when_the_budget_runs_out_the_best_so_far_is_reported() {
    let script = "read side; [ $side = 50 ] || sleep 0.3; echo 0";
    let ran = report_on(script, &["--shrink-time", "1ms"]);
    assert!(ran.stdout.contains(LARGE) && ran.stdout.contains("--shrink-time"), "{ran:?}");
    assert!(ran.stdout.contains("The cause was not found"), "{ran:?}");
}

#[test]
fn an_interrupt_reports_the_best_so_far_and_leaves_nothing_behind() {
    // It fails from a side of 30, and hangs on the first smaller input after one has failed.
    let script = "read side; read apples
        [ -e \"$0/shrunk\" ] && touch \"$0/hanging\" && sleep 600
        [ $side -lt 30 ] && exit 1
        [ $side$apples = 502 ] || touch \"$0/shrunk\"
        echo 0";
    let (folder, temporary) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let options = [&PATIENT[..], &["--json", "--time-limit", "600", "--jobs", "1"]].concat();
    let mut command = scripted(&folder, script, &options);
    command.env("TMPDIR", temporary.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = command.spawn().unwrap();
    wait_until(120, || folder.path().join("hanging").exists());
    assert!(signal("INT", child.id()));
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(stderr.contains("Interrupted"), "{stderr}");
    let report = failure(&Ran { code: output.status.code(), stdout, stderr });
    assert_eq!((brief(&report).as_str(), &report["mistake"]), ("50/0/2/20 D/40 L", &Value::Null));
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
}

#[test]
fn without_shrinking_the_case_is_reported_as_it_is() {
    let report = failure(&report_on("echo 69", &["--json", "--no-shrink"]));
    assert_eq!(
        (&report["counterexample"]["input"], &report["mistake"]),
        (&LARGE.into(), &Value::Null)
    );
}
