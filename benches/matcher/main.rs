//! How often "your game" is true. It needs right programs, and no labels.
//!
//! `PROGRAMS=FOLDER cargo bench --bench matcher` takes the files `FOLDER/PROBLEM/NAME`, and without
//! it those in `tests/solutions/slips`. Arguments pick the paths that contain one. With
//! `BASELINE=BINARY`, that build's reports on the same mutants are scored too. Traces are kept in
//! `TRACES=FOLDER`, if that is given, so that a second run only matches.

mod mutants;
mod record;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use gridtick_explain::Solution;
use gridtick_explain::trace::{self, Twins};
use gridtick_problems::frame::Content;
use record::{Claim, Mutant, Record};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
enum Score {
    True,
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
                found.difference, found.second, found.value, cases[0].input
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
        let twins = Twins::compare(
            solution,
            &cases,
            &record.with_evidence(twin, &record.right).1,
            &own_runs[0],
        );
        let numbering =
            solution.problem.scenario(&cases[0].input).unwrap().playback().board_info().numbering;
        let found = trace::divergence(&mutant, &cases, &own_runs);
        let claim = found.as_ref().map(|found| {
            let cells = if let Content::Chain(cells) | Content::Set(cells) = &found.layer().content
            {
                Some(cells)
            } else {
                None
            };
            let yours = cells.map(|cells| cells.iter().map(|cell| numbering.pair(*cell)).collect());
            Claim { second: found.second, variable: found.variable.clone(), yours }
        });
        let mut own_score = score(claim.as_ref(), twins.as_ref());
        // Our board is false too if the right twin does not keep the game in that variable.
        if own_score == Score::True
            && twins
                .iter()
                .flat_map(|twins| &twins.held)
                .all(|(name, _)| *name != claim.as_ref().unwrap().variable)
        {
            own_score = Score::FalseBoard;
        }
        if own_score != Score::True {
            let found =
                found.as_ref().map(|found| (found.second, found.difference, &found.variable));
            let truth = twins.as_ref().map(|twins| {
                (&twins.first_wrong, Vec::from_iter(twins.held.iter().map(|(name, _)| name)))
            });
            println!("{name}:{line}: {own_score:?} {found:?}, truth {truth:?}");
        }
        seen.extend(["mutants".to_owned(), format!("{own_score:?}")]);
        seen.extend(
            found.filter(|found| found.lines.contains(line)).map(|_| "line among four".to_owned()),
        );
        if let Some(claim) = baseline {
            seen.extend(["baseline's mutants".to_owned(), format!("ours there {own_score:?}")]);
            seen.push(format!("baseline {:?}", score(claim.as_ref(), twins.as_ref())));
        }
    }
    seen
}

fn score(claim: Option<&Claim>, twins: Option<&Twins>) -> Score {
    let Some(Claim { second, variable, yours }) = claim else { return Score::Silent };
    let Some(Twins { first_wrong, held }) = twins else { return Score::Unverifiable };
    let sorted = |cells: &Vec<[i64; 2]>| {
        let mut cells = cells.clone();
        cells.sort_unstable();
        cells
    };
    let boards = Vec::from_iter(
        held.iter().filter(|(name, _)| name == variable).filter_map(|(_, cells)| cells.as_ref()),
    );
    match (second, first_wrong) {
        (None, None) => Score::True,
        // A report without a step, but with a board, says nothing that this can check.
        (None, Some(_)) if variable.is_empty() => Score::Unverifiable,
        (Some(second), Some(steps)) if steps.contains(second) => match yours {
            Some(yours)
                if !boards.is_empty()
                    && boards.iter().all(|cells| sorted(cells) != sorted(yours)) =>
            {
                Score::FalseBoard
            }
            _ => Score::True,
        },
        _ => Score::FalseStep,
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()),
    );
    paths.sort();
    paths
}
