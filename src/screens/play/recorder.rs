//! Keeps what a game leaves behind: its recording and its score.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, ensure};
use gridtick_problems::input::printable;
use gridtick_problems::snake::playing::{Outcome, Round};

use super::Settings;
use super::scores::{self, Entry};
use crate::{files, messages};

pub(super) struct GameRecorder<'a> {
    settings: &'a Settings,
    /// The best scores' file, or why they are not being kept.
    scores: Result<PathBuf>,
    best: Option<Entry>,
    /// Whether the last game that was kept is the best.
    pub(super) is_new_best: bool,
    /// That game in a line, for when the screen is gone.
    summary: Option<String>,
    recording: Recording,
}

enum Recording {
    Nothing,
    Written,
    Failed { error: Error, input: String },
}

impl<'a> GameRecorder<'a> {
    pub(super) fn new(settings: &'a Settings) -> Result<Self> {
        if let Some(path) = &settings.record {
            files::ensure_not_an_input(path, scores::path())?;
            check_writable(path).with_context(|| format!("cannot record to {}", path.display()))?;
        }
        let mut best = None;
        let scores = scores::path().and_then(|path| {
            best = scores::best(&path, &entry(settings, 0, 0))?;
            Ok(path)
        });
        let recording = Recording::Nothing;
        Ok(Self { settings, scores, best, is_new_best: false, summary: None, recording })
    }

    pub(super) fn best_score(&self) -> u64 {
        self.best.as_ref().map_or(0, |best| best.score)
    }

    /// A few words for the screen on what [`report`](Self::report) will explain.
    pub(super) fn trouble(&self) -> Option<&'static str> {
        match (&self.recording, &self.scores) {
            (Recording::Failed { .. }, _) => Some("The game was not recorded; quit to see why"),
            (_, Err(_)) => Some("Best scores are not being saved; quit to see why"),
            _ => None,
        }
    }

    /// Call once for each game, when it ends or is given up.
    pub(super) fn keep(&mut self, round: &Round) {
        let was_played = !round.moves().is_empty();
        if was_played {
            self.keep_score(round);
            self.summary = Some(self.summarise(round));
        }
        // A game without a move does not replace a real one.
        let is_wanted = |path: &&PathBuf| was_played || self.summary.is_none() && !path.exists();
        if let Some(path) = self.settings.record.as_ref().filter(is_wanted) {
            let input = round.recording().input();
            self.recording = match files::replace(path, |out| Ok(out.write_all(input.as_bytes())?))
            {
                Ok(()) => Recording::Written,
                Err(error) => Recording::Failed { error, input },
            };
        }
    }

    fn keep_score(&mut self, round: &Round) {
        let entry = entry(self.settings, round.score(), round.moves().len() as u64);
        self.is_new_best =
            entry.score > 0 && self.best.as_ref().is_none_or(|best| entry.beats(best));
        if self.is_new_best {
            if let Ok(path) = &self.scores
                && let Err(error) = scores::submit(path, &entry)
            {
                self.scores = Err(error);
            }
            self.best = Some(entry);
        }
    }

    fn summarise(&self, round: &Round) -> String {
        let ending = match round.outcome() {
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "game over",
            None => "quit",
        };
        format!(
            "{ending} at second {} with score {} (best {}, seed {})",
            round.moves().len(),
            round.score(),
            self.best_score(),
            round.seed()
        )
    }

    /// Says what was kept and what was not, once the screen has been given back.
    pub(super) fn report(self) -> Result<()> {
        if let Err(error) = &self.scores {
            messages::warning(format_args!("best scores were not saved: {error:#}"));
        }
        let mut out = io::stdout().lock();
        if let Some(summary) = &self.summary {
            writeln!(out, "{summary}")?;
        }
        let Some(path) = &self.settings.record else { return Ok(()) };
        let name = printable(&path.to_string_lossy());
        match self.recording {
            Recording::Nothing => {
                messages::note(format_args!("no move was made, so {name} is as it was"))
            }
            Recording::Written => writeln!(out, "recorded in {name}; `gridtick watch` replays it")?,
            Recording::Failed { error, input } => {
                write!(out, "{input}")?;
                return Err(error.context("the game is printed above instead"));
            }
        }
        Ok(())
    }
}

fn entry(settings: &Settings, score: u64, moves: u64) -> Entry {
    let Settings { id, size, speed, .. } = *settings;
    Entry { problem: id.to_owned(), width: size.width, height: size.height, speed, score, moves }
}

/// Finds a mistyped path before the game, not after it.
fn check_writable(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "it is a folder");
    if !path.exists() {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        tempfile::tempfile_in(folder.unwrap_or(Path::new(".")))?;
    }
    Ok(())
}
