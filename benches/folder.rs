//! How long `check` takes for a right C++ solution on 200 generated cases of a problem's folder, beside
//! the shell loop that people write for it. Both build all three programs. Needs g++.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const ROUNDS: usize = 5;

const GENERATOR: &str = r#"#include <cstdio>
#include <cstdlib>
int main(int, char **words) {
    srand(atoi(words[1]));
    int side = 2 + rand() % 99, turns = 1 + rand() % 100;
    printf("%d\n1\n%d %d\n%d\n", side, 1 + rand() % side, 2 + rand() % (side - 1), turns);
    for (int second = 0; turns--;) printf("%d %c\n", second += 1 + rand() % 9, "LD"[rand() % 2]);
}
"#;

const SHELL_LOOP: &str = "set -e
g++ -O2 -o generator p/generator.cpp; g++ -O2 -o reference p/solution.cpp; g++ -O2 -DONLINE_JUDGE -o my my.cpp
for seed in $(seq 200); do ./generator $seed >in; ./reference <in >right; ./my <in >out; cmp -s right out; done";

fn main() {
    let (root, desk) = (Path::new(env!("CARGO_MANIFEST_DIR")), tempfile::tempdir().unwrap());
    fs::create_dir(desk.path().join("p")).unwrap();
    fs::write(desk.path().join("p/generator.cpp"), GENERATOR).unwrap();
    for (from, to) in [
        ("crates/problems/src/catalog/boj_3190/solution.cpp", "p/solution.cpp"),
        ("tests/solutions/right/boj-3190/program.cpp", "my.cpp"),
    ] {
        fs::copy(root.join(from), desk.path().join(to)).unwrap();
    }
    let seconds = |program: &str, words: &[&str], says: &str| {
        let started = Instant::now();
        let output = Command::new(program).args(words).current_dir(&desk).output().unwrap();
        assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains(says));
        started.elapsed().as_secs_f64()
    };
    let round = |_| {
        let check =
            seconds(env!("CARGO_BIN_EXE_gridtick"), &["check", "./p", "my.cpp"], "200 cases");
        [check, seconds("sh", &["-c", SHELL_LOOP], "")]
    };
    let rounds = Vec::from_iter((0..ROUNDS).map(round));
    let [check, shell] =
        [0, 1].map(|side| rounds.iter().map(|round| round[side]).fold(f64::MAX, f64::min));
    println!(
        "200 generated cases, the best of {ROUNDS}: check {check:.2} s, a shell loop {shell:.2} s"
    );
    println!("ratio {:.2} (target: at most 1)", check / shell);
}
