//! A terminal with a program in it.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::root;

pub(super) const UP: &str = "\x1b[A";
pub(super) const DOWN: &str = "\x1b[B";
pub(super) const RIGHT: &str = "\x1b[C";
pub(super) const LEFT: &str = "\x1b[D";
pub(super) const HOME: &str = "\x1b[H";
pub(super) const END: &str = "\x1b[F";

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) fn command(program: impl AsRef<OsStr>, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.cwd(root());
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    command.env("GRIDTICK_LOCALE", "en");
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "RUST_BACKTRACE"] {
        command.env_remove(name);
    }
    command
}

/// `gridtick` with the words of `args`, keeping its data in `data`.
pub(crate) fn gridtick(args: &str, data: &Path) -> CommandBuilder {
    let args: Vec<_> = args.split_whitespace().collect();
    let mut command = command(env!("CARGO_BIN_EXE_gridtick"), &args);
    command.env("XDG_DATA_HOME", data);
    command
}

pub(crate) struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    received: Vec<u8>,
    parser: vt100::Parser,
    modes_at_start: String,
}

impl Pty {
    /// Starts `command` in an 80x24 terminal.
    pub(crate) fn start(command: CommandBuilder) -> Self {
        Self::start_in(80, 24, command)
    }

    pub(crate) fn start_in(width: u16, height: u16, command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(size(width, height)).unwrap();
        let modes_at_start = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            // Linux can report the end just ahead of the last bytes. A second reading gets them.
            for _ in 0..2 {
                while let Ok(count @ 1..) = reader.read(&mut bytes) {
                    sender.send(bytes[..count].to_vec()).ok();
                }
            }
        });
        let (keyboard, parser) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(height, width, 0));
        Self {
            master: pair.master,
            child,
            keyboard,
            output,
            received: Vec::new(),
            parser,
            modes_at_start,
        }
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(super) fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.parser.screen_mut().set_size(height, width);
        self.master.resize(size(width, height)).unwrap();
        self
    }

    pub(super) fn signal(&mut self, name: &str) -> &mut Self {
        assert!(crate::support::signal(name, self.child.process_id().unwrap()));
        self
    }

    pub(super) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(super) fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1);
        rows.map(|row| format!("{}\n", row.trim_end())).collect()
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, text: &str) -> &mut Self {
        self.until(text, true)
    }

    /// Like `shows`, for a program that does not draw a full screen.
    #[track_caller]
    pub(crate) fn prints(&mut self, text: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !self.text().contains(text) {
            assert!(self.read(deadline).is_ok(), "no {text:?} in:\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub(super) fn hides(&mut self, text: &str) -> &mut Self {
        self.until(text, false)
    }

    #[track_caller]
    fn until(&mut self, text: &str, is_shown: bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !self.is_drawn() || self.text().contains(text) != is_shown {
            let read = self.read(deadline);
            assert!(read.is_ok(), "{read:?} while waiting on {text:?} in:\n{}", self.text());
        }
        self
    }

    /// Each picture ends by hiding the cursor.
    fn is_drawn(&self) -> bool {
        self.received.ends_with(b"\x1b[?25l")
    }

    fn read(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let bytes = self.output.recv_timeout(deadline - Instant::now())?;
        self.parser.process(&bytes);
        self.received.extend(bytes);
        Ok(())
    }

    pub(super) fn is_taken_over(&self) -> bool {
        self.screen().alternate_screen()
            && self.screen().hide_cursor()
            && modes(&*self.master) != self.modes_at_start
    }

    /// Waits for the end, checks that the terminal is as it was, and gives the text left on it.
    #[track_caller]
    pub(crate) fn exits_with(&mut self, code: u32) -> String {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline).is_ok() {}
        assert!(Instant::now() < deadline, "it did not end:\n{}", self.text());
        assert_eq!(self.child.wait().unwrap().exit_code(), code, "{}", self.text());
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
        assert_eq!(modes(&*self.master), self.modes_at_start);
        self.screen().contents()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?}", (modes.input_flags, modes.output_flags, modes.local_flags, modes.control_chars))
}
