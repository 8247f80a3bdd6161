//! The scenario of every problem whose answer is the last second of a timetable.

use std::io::{self, Write};
use std::sync::OnceLock;

use gridtick_rules::snake::Timetable;

use super::{Ending, SnakePlayback};
use crate::Scenario;
use crate::frame::{BoardInfo, Playback};
use crate::mistakes::Model;

/// What such a problem's game supplies.
pub(crate) trait Timetabled: Send + Sync + 'static {
    fn timetable(&self) -> &Timetable;

    fn board_info(&self) -> BoardInfo;

    /// Where the ending is kept once it has been worked out.
    fn known_ending(&self) -> &OnceLock<Ending>;

    fn write_timetable(&self, out: &mut dyn Write) -> io::Result<()>;

    fn parts(&self) -> Box<dyn Model>;

    fn ending(&self) -> Ending {
        *self.known_ending().get_or_init(|| {
            let replay = self.timetable().play();
            let death = replay.death().expect("a snake that goes straight on must die");
            super::ending(replay.last_second(), death, self.board_info().numbering)
        })
    }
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
        write!(out, "{}", self.ending().time)
    }

    fn json_end(&self) -> String {
        super::json_end(Some(self.ending()))
    }

    fn model(&self) -> Box<dyn Model> {
        self.parts()
    }

    fn playback(&self) -> Box<dyn Playback + '_> {
        Box::new(SnakePlayback::timetabled(self.board_info(), self.timetable()))
    }
}
