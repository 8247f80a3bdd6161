//! Ctrl-C and its like.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::flag;

use super::system::stop_signals;

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: c_int = 130;

static EXITS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static SIGNALLED: LazyLock<Interrupt> = LazyLock::new(Interrupt::default);

/// A flag that stops every run within a few milliseconds. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Until [`on_signals`](Self::on_signals), the same signals end this process with code 130,
    /// even while it waits to read a file.
    pub fn exit_on_signals() -> io::Result<()> {
        for signal in stop_signals() {
            flag::register_conditional_shutdown(signal, INTERRUPTED, Arc::clone(&EXITS_AT_ONCE))?;
        }
        Ok(())
    }

    /// A flag that Ctrl-C, `kill` and a closed terminal raise. From here on they no longer end
    /// this process, so that it can remove its files and report what it has.
    pub fn on_signals() -> io::Result<Self> {
        for signal in stop_signals() {
            flag::register(signal, Arc::clone(&SIGNALLED.0))?;
        }
        EXITS_AT_ONCE.store(false, Ordering::SeqCst);
        Ok(SIGNALLED.clone())
    }

    /// Whether a signal has raised that flag.
    pub fn was_signalled() -> bool {
        SIGNALLED.is_raised()
    }

    /// Whether we have been asked to stop.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
