//! The snake game.

mod recorder;
mod scores;
mod view;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::event::KeyCode::{self, Char};
use gridtick_problems::snake::playing::{Phase, Playable, Round, Session};
use gridtick_rules::Direction;

use super::require_terminal;
use super::terminal::{Screen, Wake};
use crate::arguments::view::{Dimensions, DisplayArgs};
use crate::messages::stderr_text;
use recorder::GameRecorder;
pub(crate) use view::default_board;

pub(crate) struct Settings {
    pub(crate) id: &'static str,
    pub(crate) game: &'static dyn Playable,
    pub(crate) size: Dimensions,
    /// Moves per second.
    pub(crate) speed: f64,
    pub(crate) seed: Option<u64>,
    pub(crate) record: Option<PathBuf>,
    pub(crate) display: DisplayArgs,
}

impl Settings {
    fn new_session(&self) -> Result<Session> {
        // Short enough to type again.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        let round = Round::new(self.game, [self.size.width, self.size.height], seed)
            .with_context(|| stderr_text!("play-refused", problem = self.id, size = self.size))?;
        Ok(Session::new(round, Duration::from_secs_f64(self.speed.recip())))
    }
}

/// Runs games until the user quits. However that happens, the last game is saved.
pub(crate) fn play(settings: &Settings) -> Result<ExitCode> {
    let mut session = settings.new_session()?;
    require_terminal(&stderr_text!("instead-of-play"))?;
    let mut recorder = GameRecorder::new(settings)?;
    let mut screen = Screen::open(settings.display.colour())?;
    let ended = run(settings, &mut session, &mut recorder, &mut screen);
    // Save before the terminal is restored: after that a signal ends the program at once.
    if session.phase() != Phase::Over {
        recorder.save(session.round());
    }
    drop(screen);
    recorder.report()?;
    ended
}

fn run(
    settings: &Settings,
    session: &mut Session,
    recorder: &mut GameRecorder,
    screen: &mut Screen,
) -> Result<ExitCode> {
    loop {
        let mut is_visible = false;
        screen.draw(|buffer| is_visible = view::draw(settings, session, recorder, buffer))?;
        let wake = screen.wait(session.next_move().filter(|_| is_visible))?;
        let (now, was_over) = (Instant::now(), session.phase() == Phase::Over);
        match wake {
            Wake::Stop(code) => return Ok(code),
            Wake::Key(Char('q' | 'Q') | KeyCode::Esc) => return Ok(ExitCode::SUCCESS),
            _ if !is_visible => session.pause(),
            Wake::Redraw => session.pause(),
            Wake::Key(key)
                if matches!(key, Char('r' | 'R')) || was_over && key == KeyCode::Enter =>
            {
                if !was_over {
                    recorder.save(session.round());
                }
                *session = settings.new_session()?;
            }
            Wake::Key(Char(' ' | 'p' | 'P') | KeyCode::Enter) => session.pause_or_go(now),
            Wake::Key(key) => direction(key).into_iter().for_each(|way| session.steer(way, now)),
            Wake::Deadline => {}
        }
        session.tick(now);
        if session.phase() == Phase::Over && !was_over {
            recorder.save(session.round());
        }
    }
}

fn direction(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::Up | Char('w' | 'W' | 'k' | 'K') => Some(Direction::Up),
        KeyCode::Left | Char('a' | 'A' | 'h' | 'H') => Some(Direction::Left),
        KeyCode::Down | Char('s' | 'S' | 'j' | 'J') => Some(Direction::Down),
        KeyCode::Right | Char('d' | 'D' | 'l' | 'L') => Some(Direction::Right),
        _ => None,
    }
}
