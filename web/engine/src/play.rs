//! The snake game.

use std::time::Duration;

use gridtick_draw::picture::{FrameSelection, PictureFormat, PictureOptions, Replay};
use gridtick_problems::snake::playing::{Phase, Round, RoundEnd, Session};
use gridtick_rules::Direction;
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::{Result, locale};

/// One game, with its clock.
#[wasm_bindgen]
pub struct Game(Session);

#[wasm_bindgen]
impl Game {
    /// A game on a square board, at `speed` moves a second.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, side: u16, speed: u32, seed: u32) -> Result<Self> {
        let game = gridtick_problems::find(problem)?.playable;
        let game = game.ok_or_else(|| JsError::new("this problem cannot be played"))?;
        let round = Round::new(game, [side, side], seed.into())?;
        Ok(Self(Session::new(round, Duration::from_secs(1) / speed)))
    }

    /// `letter` is U, D, L or R.
    pub fn steer(&mut self, letter: &str) -> Result<()> {
        self.0.steer(letter.parse::<Direction>()?, Instant::now());
        Ok(())
    }

    /// Pauses a running game, and starts or resumes any other.
    #[wasm_bindgen(js_name = pauseOrGo)]
    pub fn pause_or_go(&mut self) {
        self.0.pause_or_go(Instant::now());
    }

    /// Does nothing unless the game is running.
    pub fn pause(&mut self) {
        self.0.pause();
    }

    /// Makes a move if one is due, and says whether it did.
    pub fn tick(&mut self) -> bool {
        let before = self.0.round().moves().len();
        self.0.tick(Instant::now());
        self.0.round().moves().len() > before
    }

    /// The phase, the score, and the board as a replay of one frame.
    pub fn state(&self, tag: &str) -> Result<String> {
        let round = self.0.round();
        let recording = round.recording();
        let playback = recording.playback();
        let options = PictureOptions { locale: locale(tag), ..PictureOptions::default() };
        let times = vec![round.moves().len() as u64];
        let selection = FrameSelection::listed(&*playback, times, PictureFormat::Html, &options)?;
        let phase = match (round.end(), self.0.phase()) {
            (Some(RoundEnd::Won), _) => "won",
            (Some(RoundEnd::Lost), _) => "lost",
            (None, Phase::Waiting) => "waiting",
            (None, Phase::Paused) => "paused",
            (None, _) => "running",
        };
        let state = json!({
            "phase": phase,
            "score": round.score(),
            "winningScore": round.winning_score(),
            "moves": round.moves().len(),
            "replay": Replay::of(&selection).json(&mut || ()),
        });
        Ok(state.to_string())
    }

    /// The game so far, as an input of its problem.
    pub fn input(&self) -> String {
        self.0.round().recording().input()
    }
}
