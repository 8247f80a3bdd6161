//! The table in docs/performance.md: whole processes, file to file, as medians of alternating runs.
//!
//! Arguments pick parts: `bomberman`, `stdin`, `leetcode`, `long`, `timetables`, `samples`,
//! `simulations`, `growth` or `criterion`. If `GRIDTICK_EARLIER` names an earlier build, `earlier` compares the timetables
//! with it.

mod grids;
mod process;
mod simulations;
mod timetables;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Instant;

use criterion::{Criterion, SamplingMode};
use tempfile::TempDir;

use grids::Work;
use process::{GRIDTICK, Job, medians};

const ROUNDS: usize = 15;

struct Bench {
    folder: TempDir,
    output: PathBuf,
}

impl Bench {
    fn save(&self, name: &str, work: &Work) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::write(&path, &work.input).unwrap();
        // Otherwise the kernel writes it out in the middle of a measurement.
        File::open(&path).unwrap().sync_all().unwrap();
        path
    }

    fn solve(&self, name: &str, work: &Work) -> Job {
        Job::solve(&self.save(name, work), &self.output)
    }

    fn compare(&self, name: &str, job: &Job, answer: &[u8], baseline: (&str, &Job), target: &str) {
        let memory = job.verify(answer);
        let rounds = if baseline.0 == "cat" { 301 } else { ROUNDS };
        let [ours, theirs] = medians(rounds, [&|| job.time(), &|| baseline.1.time()]);
        row(name, [ours, theirs], baseline.0, memory, target);
    }

    fn bomberman(&self) {
        let work = grids::bomberman(16_000, 16_000, "\n");
        let input = self.save("square", &work);
        let square = Job::solve(&input, &self.output);
        let copy = Job::copy(&input, &self.output);
        self.compare("Bomberman, 16000x16000", &square, &work.answer, ("dd", &copy), "1.2; 64 MiB");
        let piped = Job::solve_through_pipes(&input, &self.output);
        self.compare("The same, piped in and out", &piped, &work.answer, ("square", &square), "4");
        for (name, rows, cols, line_end, target) in [
            ("The same cells as one row", 1, 256_000_000, "\n", "4"),
            ("The same cells as 16 columns", 16_000_000, 16, "\n", "4"),
            ("The square with CRLF", 16_000, 16_000, "\r\n", "1.05"),
        ] {
            let work = grids::bomberman(rows, cols, line_end);
            self.compare(
                name,
                &self.solve("shape", &work),
                &work.answer,
                ("square", &square),
                target,
            );
        }
    }

    /// Nine sets of runs, since on a virtual machine this ratio varies from one set to the next.
    fn bomberman_from_stdin(&self) {
        let work = grids::bomberman(16_000, 16_000, "\n");
        let input = self.save("square", &work);
        let job = Job::new(&[&GRIDTICK, &"solve"], &self.output).reading(&input);
        let copy = Job::new(&[&"dd", &"bs=256k", &"status=none"], &self.output).reading(&input);
        let memory = job.verify(&work.answer);
        let mut sets = [(); 9].map(|()| medians(ROUNDS, [&|| job.time(), &|| copy.time()]));
        sets.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
        for (name, set) in [("best", sets[0]), ("middle", sets[4]), ("worst", sets[8])] {
            let name = format!("Bomberman from standard input, the {name} of nine sets");
            row(&name, set, "dd", memory, "1.2, aim 1");
        }
    }

    /// Showing one second of a long game, whose target is memory.
    fn long_game(&self) {
        let (work, picture) =
            (grids::leetcode(100_000_000, 10_000), self.output.with_extension("png"));
        let input = self.save("moves", &work);
        let trace =
            |input: &Path| Job::new(&[&GRIDTICK, &"trace", &input, &"--at", &"5"], &self.output);
        // A short game that starts the same way has the same fifth move.
        trace(&self.save("start", &grids::leetcode(20_000, 10_000))).time();
        let fifth = fs::read(&self.output).unwrap();
        let render = Job::new(&[&GRIDTICK, &"render", &input, &"-o", &picture], &self.output);
        let solve = Job::solve(&input, &self.output);
        let (solve_memory, solve_time) = (solve.verify(&work.answer), solve.time().as_secs_f64());
        let target = format!("{:.0} MiB, twice `solve`", 2.0 * solve_memory);
        for (name, job, expected) in [
            ("leetcode-353, 10^8 moves: `trace --at 5`", trace(&input), fifth),
            ("The same game: its last move as a PNG", render, Vec::new()),
        ] {
            row(
                name,
                [job.time().as_secs_f64(), solve_time],
                "solve",
                job.verify(&expected),
                &target,
            );
        }
        assert!(fs::read(picture).unwrap().starts_with(b"\x89PNG"));
    }

    fn leetcode(&self) {
        let work = grids::leetcode(10_000_000, 1000);
        let input = self.save("moves", &work);
        let (job, copy) = (Job::solve(&input, &self.output), Job::copy(&input, &self.output));
        self.compare(
            "leetcode-353, 10^7 moves",
            &job,
            &work.answer,
            ("dd", &copy),
            "2.5, aim 2; 64 MiB",
        );
    }

    fn timetables(&self) {
        for (name, shape) in timetables::SHAPES {
            let (large, small) = (shape(1_000_000), shape(100_000));
            let (job, tenth) = (self.solve("large", &large), self.solve("small", &small));
            tenth.verify(&small.answer);
            self.compare(name, &job, &large.answer, ("a tenth", &tenth), "25, aim 12; 512 MiB");
        }
        let (work, legs) = timetables::growing_spiral(100_000);
        let job = self.solve("small", &work);
        let every_pair = || {
            let start = Instant::now();
            assert_eq!(format!("{}\n", timetables::every_pair(&legs)).as_bytes(), work.answer);
            start.elapsed()
        };
        let times = medians(3, [&|| job.time(), &every_pair]);
        row(
            "boj-10875, spiral of 10^5 turns",
            times,
            "every pair",
            job.verify(&work.answer),
            "0.02",
        );
    }

    fn timetables_beside_an_earlier_build(&self) {
        let Some(program) = std::env::var_os("GRIDTICK_EARLIER") else { return };
        for (name, shape) in timetables::SHAPES {
            let work = shape(1_000_000);
            let input = self.save("large", &work);
            let job = Job::solve(&input, &self.output);
            let earlier = Job::new(&[&program, &"solve", &input], &self.output);
            let times = medians(5, [&|| job.time(), &|| earlier.time()]);
            row(name, times, "earlier", job.verify(&work.answer), "1");
        }
    }

    fn samples(&self) {
        for problem in ["leetcode-353", "boj-3190", "bomberman", "boj-10875"] {
            let input =
                Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").join(problem).join("1.in");
            let answer = fs::read(input.with_extension("out")).unwrap();
            let (job, cat) =
                (Job::solve(&input, &self.output), Job::new(&[&"cat", &input], &self.output));
            self.compare(&format!("A sample of {problem}"), &job, &answer, ("cat", &cat), "2");
        }
    }

    /// The first row again, with criterion's statistics and its comparison with the run before.
    fn criterion(&self) {
        let work = grids::bomberman(16_000, 16_000, "\n");
        let input = self.save("square", &work);
        let jobs = [
            ("gridtick", Job::solve(&input, &self.output)),
            ("dd", Job::copy(&input, &self.output)),
        ];
        jobs[0].1.verify(&work.answer);
        let mut criterion = Criterion::default();
        let mut group = criterion.benchmark_group("Bomberman 16000x16000");
        group.sample_size(10).sampling_mode(SamplingMode::Flat);
        for (name, job) in &jobs {
            group.bench_function(*name, |bencher| {
                bencher.iter_custom(|runs| (0..runs).map(|_| job.time()).sum())
            });
        }
    }
}

fn row(name: &str, [ours, theirs]: [f64; 2], baseline: &str, memory: f64, target: &str) {
    let (ratio, ours, theirs) = (ours / theirs, ours * 1e3, theirs * 1e3);
    let digits = if ratio < 0.1 { 4 } else { 2 };
    println!(
        "| {name} | {ours:.1} ms | {baseline}, {theirs:.1} ms | {ratio:.digits$} | {memory:.0} MiB | {target} |"
    );
}

fn main() {
    process::weigh_if_asked();
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let bench = Bench { output: folder.path().join("output"), folder };
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    type Part = fn(&Bench);
    let parts: [(&str, Part); 10] = [
        ("bomberman", Bench::bomberman),
        ("stdin", Bench::bomberman_from_stdin),
        ("leetcode", Bench::leetcode),
        ("long", Bench::long_game),
        ("timetables", Bench::timetables),
        ("earlier", Bench::timetables_beside_an_earlier_build),
        ("samples", Bench::samples),
        ("simulations", Bench::simulations),
        ("growth", Bench::growth),
        ("criterion", Bench::criterion),
    ];
    println!("| Work | Time | Baseline | Ratio | Memory | Target |\n|---|--:|---|--:|--:|---|");
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part(&bench);
        }
    }
}
