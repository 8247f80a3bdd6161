//! Kotlin, through Java's tracer.

use super::{check_command, failure};
use crate::support::run;

#[test]
#[ignore = "slow"]
fn kotlin_is_traced() {
    let options = ["--cases", "60", "--json"];
    let Some(mut command) = check_command("inside/boj-3190/RightIsLeft.kt", &options) else {
        return;
    };
    let report = failure(&run(&mut command, ""));
    let input = report["counterexample"]["input"].as_str().unwrap();
    let right_turn = input.lines().find_map(|line| line.strip_suffix(" D")).unwrap();
    let divergence = &report["divergence"];
    assert_eq!(divergence["second"], right_turn.parse::<u64>().unwrap() + 1, "{report}");
    assert!(divergence["explanation"].as_str().unwrap().contains("(0,2)"), "{report}");
    assert!(divergence["lines"].as_array().unwrap().contains(&15.into()), "{report}");
}
