//! How often "your game" is true. It needs right programs, and no labels.
//!
//! `PROGRAMS=FOLDER cargo bench --bench matcher` takes the files `FOLDER/PROBLEM/NAME`, and without
//! it those in `tests/solutions/slips`. Arguments pick the paths that contain one. With
//! `BASELINE=BINARY`, that build's reports on the same mutants are scored too. Traces are kept in
//! `TRACES=FOLDER`, if that is given, so that a second run only matches.

mod mutants;
mod record;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use gridtick_explain::Solution;
use gridtick_explain::trace::{self, Twin};
use gridtick_problems::frame::Content;
use record::{Claim, Mutant, Record};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
enum Score {
    True,
    /// True of the variable that it names, but another is wrong first, or it gives a span of steps.
    NotTheFirst,
    Silent,
    FalseStep,
    FalseBoard,
    /// No variable of the right twin follows the game, so there is no truth to compare with.
    Unverifiable,
}

/// For each group of programs and each thing that is counted, how often it was seen.
type Counts = BTreeMap<String, BTreeMap<String, usize>>;

fn main() {
    gridtick_judge::supervise_if_asked();
    let wanted: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/slips");
    let folder = env::var_os("PROGRAMS").map_or(own, PathBuf::from);
    let mut files: Vec<_> = entries(&folder).iter().flat_map(|problem| entries(problem)).collect();
    files.retain(|file| {
        wanted.is_empty() || wanted.iter().any(|part| file.to_string_lossy().contains(part))
    });
    let (queue, counts) =
        (std::sync::Mutex::new(files.iter()), std::sync::Mutex::new(Counts::new()));
    let work = || {
        while let Some(file) = { queue.lock().unwrap().next() } {
            let Some((solution, record)) = record::of(file) else { continue };
            let seen = measure(
                &file.strip_prefix(&folder).unwrap().display().to_string(),
                &solution,
                &record,
            );
            let language = solution.source.as_ref().unwrap().language.name();
            for group in ["all", solution.problem.id, language] {
                for what in &seen {
                    *counts
                        .lock()
                        .unwrap()
                        .entry(group.into())
                        .or_default()
                        .entry(what.clone())
                        .or_default() += 1;
                }
            }
        }
    };
    thread::scope(|scope| {
        (0..thread::available_parallelism().unwrap().get()).for_each(|_| drop(scope.spawn(work)))
    });
    for (group, counts) in counts.into_inner().unwrap() {
        println!(
            "{group:<13} {}",
            Vec::from_iter(counts.iter().map(|(what, count)| format!("{what} {count}"))).join(", ")
        );
    }
}

fn measure(name: &str, solution: &Solution, record: &Record) -> Vec<String> {
    let mut seen = vec!["programs".to_owned()];
    let mut shows_a_difference = false;
    for index in 0..record.right.len() {
        let (cases, runs) = record.with_evidence(&record.right[index], &record.right);
        if let Some(found) =
            trace::divergence(solution, &cases, &runs).filter(|found| found.second.is_some())
        {
            println!(
                "{name}: RIGHT, BUT {:?} in {:?} of {}: {:?}",
                found.difference,
                found.second,
                found.last().value,
                cases[0].input
            );
            shows_a_difference = true;
        }
        seen.push("right runs".to_owned());
    }
    seen.extend(shows_a_difference.then(|| "right but differs".to_owned()));
    for Mutant { text, line, runs, baseline } in &record.mutants {
        let mutant = record::solution(solution.problem, name, text.as_bytes()).unwrap();
        let (cases, own_runs) = record.with_evidence(&runs[0], runs);
        let twin = record.right.iter().find(|run| run.input == runs[0].input).unwrap();
        let right_runs = record.with_evidence(twin, &record.right).1;
        let twins = trace::twins(solution, &cases, &right_runs, &own_runs[0]).unwrap();
        let board = *solution.problem.scenario(&cases[0].input).unwrap().playback().board_info();
        let found = trace::divergence(&mutant, &cases, &own_runs);
        let claim = found.as_ref().map(|found| {
            let cells =
                if let Content::Chain(cells) | Content::Set(cells) = &found.last().layer.content {
                    Some(cells)
                } else {
                    None
                };
            let yours =
                cells.map(|cells| cells.iter().map(|cell| board.numbering.pair(*cell)).collect());
            Claim {
                second: found.second,
                earliest: found.earliest,
                variable: found.variable.clone(),
                lines: found.lines.clone(),
                yours,
            }
        });
        let own_score = score(claim.as_ref(), &twins);
        if own_score != Score::True {
            let found = found.as_ref().map(|own| (own.second, own.difference, &own.variable));
            let truth =
                Vec::from_iter(twins.iter().map(|twin| (&twin.variable, &twin.first_wrong)));
            println!("{name}:{line}: {own_score:?} {found:?}, truth {truth:?}");
        }
        seen.extend(["mutants".to_owned(), format!("{own_score:?}")]);
        seen.extend(
            found.filter(|found| found.lines.contains(line)).map(|_| "line among four".to_owned()),
        );
        // The baseline gives a wrong grid no step, so it says nothing there that this can check.
        if let (Some(baseline_claim), None) = (baseline, board.look.answer_layer) {
            seen.extend(["baseline's mutants".to_owned(), format!("ours there {own_score:?}")]);
            let has_the_line = |claim: &Option<Claim>| {
                claim.as_ref().is_some_and(|claim| claim.lines.contains(line))
            };
            seen.extend(
                has_the_line(baseline_claim).then(|| "baseline line among four".to_owned()),
            );
            seen.extend(has_the_line(&claim).then(|| "ours there line among four".to_owned()));
            seen.push(format!("baseline {:?}", score(baseline_claim.as_ref(), &twins)));
        }
    }
    seen
}

fn score(claim: Option<&Claim>, twins: &[Twin]) -> Score {
    let Some(Claim { second, earliest, variable, yours, .. }) = claim else { return Score::Silent };
    if twins.is_empty() {
        return Score::Unverifiable;
    }
    let words = |names: &str| BTreeSet::from_iter(names.split(", ").map(str::to_owned));
    let named =
        Vec::from_iter(twins.iter().filter(|twin| words(&twin.variable) == words(variable)));
    let has_the_step = |twin: &Twin| match (second, &twin.first_wrong) {
        (Some(second), Some(steps)) => steps.contains(second),
        (second, steps) => second.is_none() && steps.is_none(),
    };
    let last_step = |twin: &&Twin| twin.first_wrong.as_ref().map_or(u64::MAX, |steps| *steps.end());
    let is_first = twins.iter().min_by_key(last_step).is_some_and(has_the_step);
    let is_in_the_span = |twin: &Twin| match (earliest, second, &twin.first_wrong) {
        (Some(earliest), Some(second), Some(steps)) => (earliest..second).contains(&steps.end()),
        _ => second.is_none() && twin.is_whole,
    };
    let is_its_own = named.iter().any(|twin| has_the_step(twin) || is_in_the_span(twin));
    let sorted = |cells: &Vec<[i64; 2]>| BTreeSet::from_iter(cells.clone());
    let mut boards =
        named.iter().filter(|twin| has_the_step(twin)).flat_map(|twin| &twin.boards).peekable();
    let is_another_board = yours.as_ref().is_some_and(|yours| {
        boards.peek().is_some() && boards.all(|cells| sorted(cells) != sorted(yours))
    });
    match (is_first, is_its_own) {
        (false, false) => Score::FalseStep,
        // A board is false too if the right twin does not keep the game in that variable.
        _ if named.is_empty() || is_another_board => Score::FalseBoard,
        (true, _) => Score::True,
        (false, true) => Score::NotTheFirst,
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()),
    );
    paths.sort();
    paths
}
