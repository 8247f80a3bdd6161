//! The scenario of every problem whose answer is the last second of a timetable.

use std::io::{self, Write};
use std::sync::OnceLock;

use gridtick_rules::snake::Timetable;

use super::SnakePlayback;
use crate::frame::{BoardInfo, Playback};
use crate::{Ending, Scenario};

/// What such a problem's game supplies.
pub(crate) trait Timetabled: Send + Sync + 'static {
    fn timetable(&self) -> &Timetable;

    fn board_info(&self) -> BoardInfo;

    /// Where the ending is kept once it has been worked out.
    fn known_ending(&self) -> &OnceLock<Option<Ending>>;

    fn write_timetable(&self, out: &mut dyn Write) -> io::Result<()>;
}

impl<G: Timetabled> Scenario for G {
    fn write_input(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_timetable(out)
    }

    fn write_answer(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_json_answer(out)?;
        writeln!(out)
    }

    fn write_json_answer(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}", self.ending().expect("a snake that goes straight on must die").time)
    }

    fn ending(&self) -> Option<Ending> {
        *self.known_ending().get_or_init(|| {
            let replay = self.timetable().play();
            Some(super::ending(replay.last_second(), replay.death()?, self.board_info().numbering))
        })
    }

    fn playback(&self) -> Box<dyn Playback + '_> {
        Box::new(SnakePlayback::timetabled(self.board_info(), self.timetable()))
    }
}
