//! Saves a game's recording and its score.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Error, Result};
use gridtick_messages::message;
use gridtick_problems::input::printable;
use gridtick_problems::snake::playing::{Round, RoundEnd};

use super::Settings;
use super::scores::{self, GameResult};
use crate::arguments::locale;
use crate::files::{self, Kind};
use crate::messages::{self, stderr_text};

pub(super) struct GameRecorder<'a> {
    settings: &'a Settings,
    /// The best scores' file, or why they are not being kept.
    scores: Result<PathBuf>,
    best: Option<GameResult>,
    /// Whether the last game that was saved is the best.
    pub(super) is_new_best: bool,
    /// One line about that game, printed on quitting.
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
            files::check_writable(path, Kind::Recording)?;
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

    /// The id of a short warning for the screen. [`report`](Self::report) prints the cause.
    pub(super) fn warning_id(&self) -> Option<&'static str> {
        match (&self.recording, &self.scores) {
            (Recording::Failed { .. }, _) => Some("play-not-recorded"),
            (_, Err(_)) => Some("play-scores-not-saved"),
            _ => None,
        }
    }

    /// Call once for each game, when it ends or is given up.
    pub(super) fn save(&mut self, round: &Round) {
        let was_played = !round.moves().is_empty();
        if was_played {
            self.save_score(round);
            self.summary = Some(self.summarise(round));
        }
        // A game without a move does not replace a real one.
        let is_wanted = |path: &&PathBuf| was_played || self.summary.is_none() && !path.exists();
        if let Some(path) = self.settings.record.as_ref().filter(is_wanted) {
            let input = round.recording().input();
            let written =
                files::replace(path, Kind::Recording, |out| Ok(out.write_all(input.as_bytes())?));
            self.recording = match written {
                Ok(()) => Recording::Written,
                Err(error) => Recording::Failed { error, input },
            };
        }
    }

    fn save_score(&mut self, round: &Round) {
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
        let id = match round.end() {
            Some(RoundEnd::Won) => "play-summary-won",
            Some(RoundEnd::Lost) => "play-summary-lost",
            None => "play-summary-quit",
        };
        message!(
            locale::of_stdout(),
            id,
            unit = round.last_frame().0.unit,
            time = round.moves().len(),
            score = round.score(),
            best = self.best_score(),
            seed = round.seed()
        )
    }

    /// Says what was saved and what was not. Call it after the terminal is restored.
    pub(super) fn report(self) -> Result<()> {
        if let Err(error) = &self.scores {
            messages::warning(stderr_text!("play-scores-lost", cause = format!("{error:#}")));
        }
        let mut out = io::stdout().lock();
        if let Some(summary) = &self.summary {
            writeln!(out, "{summary}")?;
        }
        let Some(path) = &self.settings.record else { return Ok(()) };
        let name = printable(&path.to_string_lossy());
        let text = |id| message!(locale::of_stdout(), id, file = name);
        match self.recording {
            Recording::Nothing => messages::note(text("play-no-move")),
            Recording::Written => writeln!(out, "{}", text("play-recorded"))?,
            Recording::Failed { error, input } => {
                write!(out, "{input}")?;
                return Err(error.context(stderr_text!("play-printed")));
            }
        }
        Ok(())
    }
}

fn entry(settings: &Settings, score: u64, moves: u64) -> GameResult {
    let Settings { id, size, speed, .. } = *settings;
    GameResult {
        problem: id.to_owned(),
        width: size.width,
        height: size.height,
        speed,
        score,
        moves,
    }
}
