//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Once};
use std::time::{Duration, Instant};
use std::{env, panic};

use anyhow::{Context, Result, ensure};
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use gridtick_messages::error_text;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::style::Color;
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::os;

/// How long a signal may go unnoticed.
const LONGEST_WAIT: Duration = Duration::from_millis(50);
/// With no time at all crossterm reads nothing, and a game that runs late could not be quit.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);

/// Whether the terminal is as the shell left it. While it is, signals act as usual.
static RELEASED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
/// The signal that asked us to stop, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Fails unless a full screen can be shown. `instead` says what else to try.
pub(crate) fn require_terminal(instead: &str) -> Result<()> {
    ensure!(io::stdout().is_terminal(), error_text!("terminal-none", instead = instead));
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    ensure!(!is_dumb, error_text!("terminal-dumb", instead = instead));
    Ok(())
}

/// What ended a wait.
pub(super) enum Wake {
    Key(KeyCode),
    Deadline,
    /// The window changed its size, or the program was suspended for a while.
    Redraw,
    /// Ctrl-C or a signal, with the exit code that a shell would give it.
    Stop(ExitCode),
}

/// The terminal in raw mode on its alternate screen, until this is dropped.
pub(super) struct Screen {
    /// Never dropped: its own clean-up panics once the window has been closed.
    terminal: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    colour: bool,
}

impl Screen {
    pub(super) fn open(colour: bool) -> Result<Self> {
        static GUARDS: Once = Once::new();
        let mut guarded = Ok(());
        GUARDS.call_once(|| guarded = install_guards());
        guarded.with_context(|| error_text!("terminal-signals"))?;
        // One write a picture, so that it never shows half drawn.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let terminal =
            ratatui::Terminal::new(backend).with_context(|| error_text!("terminal-size"))?;
        let screen = Self { terminal: ManuallyDrop::new(terminal), colour };
        take_over().with_context(|| error_text!("terminal-no-keys"))?;
        // crossterm listens for resizes from its first poll, which must precede the first picture.
        event::poll(Duration::ZERO).with_context(|| error_text!("terminal-keyboard"))?;
        Ok(screen)
    }

    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> Result<()> {
        self.terminal.draw(|frame| {
            paint(frame.buffer_mut());
            if !self.colour {
                frame.buffer_mut().content.iter_mut().for_each(|cell| cell.fg = Color::Reset);
            }
        })?;
        Ok(())
    }

    pub(super) fn wait(&mut self, deadline: Option<Instant>) -> Result<Wake> {
        loop {
            let left = deadline.map_or(LONGEST_WAIT, |at| at.duration_since(Instant::now()));
            let ready = event::poll(left.clamp(SHORTEST_WAIT, LONGEST_WAIT));
            if let signal @ 1.. = SIGNAL.load(SeqCst) {
                return Ok(Wake::Stop(exit_code(signal as i32)));
            }
            if ready.with_context(|| error_text!("terminal-keyboard"))? {
                match event::read()? {
                    Event::Key(key) if key.kind != KeyEventKind::Release => return self.key(key),
                    Event::Resize(..) => return self.redraw_all(),
                    _ => {}
                }
            } else if deadline.is_some_and(|at| Instant::now() >= at) {
                return Ok(Wake::Deadline);
            }
        }
    }

    /// Raw mode turns off the terminal's own control keys, so they are done here.
    fn key(&mut self, key: KeyEvent) -> Result<Wake> {
        if !key.modifiers.contains(KeyModifiers::CONTROL) {
            return Ok(Wake::Key(key.code));
        }
        match key.code {
            KeyCode::Char('c') => Ok(Wake::Stop(exit_code(SIGINT))),
            KeyCode::Char('j') => Ok(Wake::Key(KeyCode::Enter)),
            KeyCode::Char('h') => Ok(Wake::Key(KeyCode::Backspace)),
            KeyCode::Char('l') => self.redraw_all(),
            KeyCode::Char('z') => {
                release();
                os::suspend()?;
                take_over()?;
                self.redraw_all()
            }
            _ => Ok(Wake::Key(KeyCode::Null)),
        }
    }

    fn redraw_all(&mut self) -> Result<Wake> {
        // Unlike `clear`, this does not ask the terminal where its cursor is and await the reply.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())?;
        Ok(Wake::Redraw)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        release();
    }
}

fn exit_code(signal: i32) -> ExitCode {
    ExitCode::from(128 + signal as u8)
}

fn install_guards() -> io::Result<()> {
    // Leave the alternate screen before a panic's message is printed, or it would be erased.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        release();
        report(panic);
    }));
    for &signal in os::STOP_SIGNALS {
        flag::register_conditional_default(signal, Arc::clone(&RELEASED))?;
        flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
    }
    Ok(())
}

fn take_over() -> io::Result<()> {
    RELEASED.store(false, SeqCst);
    terminal::enable_raw_mode().inspect_err(|_| RELEASED.store(true, SeqCst))?;
    os::never_block_on_keys()?;
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)
}

fn release() {
    if !RELEASED.load(SeqCst) {
        // These fail only when the terminal is gone.
        let _ = execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
        RELEASED.store(true, SeqCst);
    }
}
