//! What the viewer shows, and what each key does to it.

use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use crossterm::event::KeyCode::{self, Char};
use gridtick_messages::{Locale, message};
use gridtick_problems::frame::{Playback, Window};
use gridtick_rules::{Cell, Direction};

use super::clock::PlaybackClock;
use crate::arguments::view::{cell_on_board, parse_pair};

/// Room for two coordinates of the largest board.
const LONGEST_ANSWER: usize = 26;

pub(super) struct Viewer<'a> {
    pub(super) playback: &'a dyn Playback,
    pub(super) locale: Locale,
    pub(super) clock: PlaybackClock,
    /// The middle of the window, once the user has moved it. Until then it follows the playback.
    pub(super) centre: Option<Cell>,
    /// The window that was last drawn.
    shown: Option<Window>,
    pub(super) prompt: Option<(Question, String)>,
    /// Why the last key did nothing.
    pub(super) notice: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) enum Question {
    Second,
    Cell,
}

impl<'a> Viewer<'a> {
    pub(super) fn new(playback: &'a dyn Playback, second: u64, locale: Locale) -> Self {
        let clock = PlaybackClock::paused_at(second.min(playback.horizon()));
        Self { playback, locale, clock, centre: None, shown: None, prompt: None, notice: None }
    }

    /// The cells to draw, given room for `rows` by `cols`.
    pub(super) fn window(&mut self, rows: usize, cols: usize) -> Window {
        *self.shown.insert(match self.centre {
            Some(centre) => Window::around(self.playback.board_info(), centre, rows, cols),
            None => Window::following(self.playback, self.clock.second(), rows, cols),
        })
    }

    /// The window is too small to show a prompt, so `q` must not be typed into one.
    pub(super) fn hide(&mut self) {
        self.prompt = None;
        self.pause();
    }

    pub(super) fn press(&mut self, key: KeyCode, now: Instant) -> ControlFlow<()> {
        self.notice = None;
        if self.prompt.is_some() && key != Char('q') {
            self.type_into_prompt(key);
            return ControlFlow::Continue(());
        }
        let (playback, second) = (self.playback, self.clock.second());
        match key {
            Char('q' | 'Q') | KeyCode::Esc => return ControlFlow::Break(()),
            Char(' ') => self.play_or_pause(now),
            KeyCode::Right | Char('l' | '.') => self.seek(second.saturating_add(1)),
            KeyCode::Left | Char('h' | ',') => self.seek(second.saturating_sub(1)),
            KeyCode::PageDown => self.seek(second.saturating_add(10)),
            KeyCode::PageUp => self.seek(second.saturating_sub(10)),
            KeyCode::Home | Char('0') => self.seek(0),
            KeyCode::End | Char('$' | 'G') => self.seek(playback.last()),
            KeyCode::Up | Char('+' | '=' | 'k') => self.clock.change_speed(1, now),
            KeyCode::Down | Char('-' | '_' | 'j') => self.clock.change_speed(-1, now),
            Char('n' | ']') => self.seek_event(playback.next_event(second), "watch-no-later-event"),
            Char('p' | 'N' | '[') => {
                self.seek_event(playback.previous_event(second), "watch-no-earlier-event")
            }
            Char('g') => self.ask(Question::Second),
            Char('c') => self.ask(Question::Cell),
            Char('f') => self.centre = None,
            Char(letter) => self.pan(letter),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn pause(&mut self) {
        self.seek(self.clock.second());
    }

    fn seek(&mut self, second: u64) {
        self.clock.pause_at(second.min(self.playback.horizon()));
    }

    fn seek_event(&mut self, event: Option<u64>, notice_id: &str) {
        match event {
            Some(second) => self.seek(second),
            None => self.notice = Some(message!(self.locale, notice_id)),
        }
    }

    fn play_or_pause(&mut self, now: Instant) {
        if self.clock.is_playing() {
            return self.pause();
        }
        if self.clock.second() == self.playback.horizon() {
            self.seek(0);
        }
        let last = self.playback.last();
        let until = if self.clock.second() < last { last } else { self.playback.horizon() };
        self.clock.play(until, now);
    }

    /// WASD move the window by a quarter of itself, and with Shift by its whole size.
    fn pan(&mut self, letter: char) {
        let Some(Window { corner, rows, cols }) = self.shown else { return };
        let board_info = self.playback.board_info();
        let (direction, span) = match letter.to_ascii_lowercase() {
            _ if (rows as u64, cols as u64) == (board_info.rows, board_info.cols) => return,
            'w' => (Direction::Up, rows),
            'a' => (Direction::Left, cols),
            's' => (Direction::Down, rows),
            'd' => (Direction::Right, cols),
            _ => return,
        };
        let distance = if letter.is_ascii_uppercase() { span } else { span.div_ceil(4) };
        let centre = Cell::new(corner.row + rows as i64 / 2, corner.col + cols as i64 / 2);
        self.centre = Some(centre.shifted(direction, distance as i64));
    }

    fn ask(&mut self, question: Question) {
        self.pause();
        self.prompt = Some((question, String::new()));
    }

    fn type_into_prompt(&mut self, key: KeyCode) {
        let Some((question, mut typed)) = self.prompt.take() else { return };
        match key {
            KeyCode::Esc => return,
            KeyCode::Enter if typed.is_empty() => return,
            KeyCode::Enter => {
                self.notice = self.answer(question, &typed).err().map(|error| error.to_string());
                return;
            }
            KeyCode::Backspace => drop(typed.pop()),
            Char(symbol @ ' '..='~') if typed.len() < LONGEST_ANSWER => typed.push(symbol),
            _ => {}
        }
        self.prompt = Some((question, typed));
    }

    fn answer(&mut self, question: Question, typed: &str) -> Result<()> {
        let (locale, unit) = (self.locale, self.playback.board_info().unit);
        match question {
            Question::Second => {
                let second: u128 = typed.trim().parse().with_context(|| {
                    message!(locale, "watch-not-a-second", unit = unit, typed = typed)
                })?;
                let horizon = self.playback.horizon();
                self.seek(second.try_into().unwrap_or(u64::MAX));
                ensure!(
                    second <= horizon.into(),
                    message!(locale, "watch-past-the-end", unit = unit, last = horizon)
                );
            }
            Question::Cell => {
                let pair = parse_pair(typed).ok().context(message!(locale, "watch-not-a-cell"))?;
                self.centre = Some(cell_on_board(self.playback.board_info(), pair, locale)?);
            }
        }
        Ok(())
    }
}
