//! The file of best scores. One that cannot be read in full is never written.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use crate::files;
use crate::messages::stderr_text;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Scores {
    version: u64,
    best: Vec<GameResult>,
}

/// A game's result. Only games with the same problem, size and speed compete.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GameResult {
    pub(super) problem: String,
    pub(super) width: u16,
    pub(super) height: u16,
    pub(super) speed: f64,
    pub(super) score: u64,
    pub(super) moves: u64,
}

impl GameResult {
    fn competes_with(&self, other: &Self) -> bool {
        (&self.problem, self.width, self.height, self.speed)
            == (&other.problem, other.width, other.height, other.speed)
    }

    /// Fewer moves break a tie, so a board that has been won can still get a better result.
    pub(super) fn beats(&self, other: &Self) -> bool {
        (self.score, Reverse(self.moves)) > (other.score, Reverse(other.moves))
    }
}

pub(super) fn path() -> Result<PathBuf> {
    let folders =
        etcetera::choose_base_strategy().with_context(|| stderr_text!("scores-no-home"))?;
    Ok(folders.data_dir().join("gridtick").join("scores.json"))
}

/// The best game that competes with `entry`.
pub(super) fn best(path: &Path, entry: &GameResult) -> Result<Option<GameResult>> {
    Ok(read(path)?.best.into_iter().find(|best| best.competes_with(entry)))
}

/// Stores `entry`, unless the file has one as good.
pub(super) fn submit(path: &Path, entry: &GameResult) -> Result<()> {
    let _lock = lock(path).with_context(|| stderr_text!("cannot-write", file = path.display()))?;
    let mut scores = read(path)?;
    match scores.best.iter_mut().find(|best| best.competes_with(entry)) {
        Some(best) if entry.beats(best) => *best = entry.clone(),
        Some(_) => return Ok(()),
        None => scores.best.push(entry.clone()),
    }
    files::replace(path, files::Kind::Any, |out| {
        Ok(writeln!(out, "{}", serde_json::to_string_pretty(&scores)?)?)
    })
}

/// Keeps two games that end together from losing each other's score.
fn lock(path: &Path) -> Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let path = path.with_extension("lock");
    // Windows does not lock a file that is open only for appending.
    let file = File::options().create(true).read(true).append(true).open(&path)?;
    // The game stands still meanwhile, so it waits only a quarter of a second.
    for _ in 0..25 {
        // Some network folders have no locks, and the write is atomic without one.
        if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Ok(file);
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    bail!(stderr_text!("scores-locked", file = path.display()))
}

fn read(path: &Path) -> Result<Scores> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Ok(Scores { version: VERSION, best: Vec::new() });
        }
        other => other.with_context(|| stderr_text!("cannot-read", file = path.display()))?,
    };
    let damaged = || stderr_text!("scores-damaged", file = path.display());
    let Header { version } = serde_json::from_slice(&bytes).with_context(damaged)?;
    ensure!(
        version <= VERSION,
        stderr_text!("scores-newer", file = path.display(), version = version, ours = VERSION)
    );
    ensure!(
        version == VERSION,
        stderr_text!("scores-no-version", file = damaged(), version = version)
    );
    serde_json::from_slice(&bytes).with_context(damaged)
}
