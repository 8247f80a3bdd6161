//! The time from command to full report on wrong programs in each traced language, beside the time
//! to the bare verdict. Needs python3, a JDK, g++ and gdb.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// Each language's extensions and folders, and the median that is aimed at on 2 cores, in seconds.
const LANGUAGES: [(&str, &[&str], &[&str], f64); 3] = [
    ("Python", &["py"], &["inside", "unlisted"], 5.0),
    ("Java", &["java"], &["inside", "mistakes"], 10.0),
    ("C and C++", &["c", "cpp"], &["inside", "mistakes"], 10.0),
];

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions");
    println!("{:<60}{:>8}{:>9}", "Seconds", "report", "verdict");
    for (language, extensions, folders, target) in LANGUAGES {
        let problems = folders.iter().flat_map(|folder| entries(&root.join(folder)));
        let mut programs: Vec<_> = problems.flat_map(|problem| entries(&problem)).collect();
        programs.retain(|file| extensions.iter().any(|end| file.extension() == Some(end.as_ref())));
        let mut times = [Vec::new(), Vec::new()];
        for program in &programs {
            let (full, bare) = (check(program, &[]), check(program, &["--no-shrink"]));
            println!(
                "{:<60}{full:>8.2}{bare:>9.2}",
                program.strip_prefix(&root).unwrap().display()
            );
            times[0].push(full);
            times[1].push(bare);
        }
        let [full, bare] = times.map(median);
        let label = format!("{language}: median of {} (target: under {target} s)", programs.len());
        println!("{label:<60}{full:>8.2}{bare:>9.2}\n");
    }
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[(times.len() - 1) / 2].midpoint(times[times.len() / 2])
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths
}

fn check(program: &Path, options: &[&str]) -> f64 {
    let problem = program.parent().unwrap().file_name().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridtick"));
    command.arg("check").arg(problem).arg(program).args(options);
    let started = Instant::now();
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{}: {output:?}", program.display());
    started.elapsed().as_secs_f64()
}
