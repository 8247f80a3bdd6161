//! Where a model's snake went, and where two such games part.

use gridtick_rules::{Cell, Direction};

use crate::frame::Numbering;
use crate::mistakes::Moment;

/// One game of a plain model.
#[derive(Clone, Debug, Default)]
pub(crate) struct Track {
    pub(crate) start: Cell,
    /// Each straight with its seconds, the fatal move included.
    pub(crate) legs: Vec<(Direction, u64)>,
    /// The seconds in which the snake grew.
    pub(crate) growth: Vec<u64>,
    pub(crate) died: bool,
}

impl Track {
    pub(crate) fn go(&mut self, way: Direction, seconds: u64) {
        match self.legs.last_mut() {
            Some((last, so_far)) if *last == way => *so_far += seconds,
            _ => self.legs.push((way, seconds)),
        }
    }

    pub(crate) fn seconds(&self) -> u64 {
        self.legs.iter().map(|&(_, seconds)| seconds).sum()
    }

    /// The cell that the head enters, or tries to, in `second`.
    fn head(&self, second: u64) -> Cell {
        let walk = |(cell, left): (Cell, u64), &(way, seconds): &(Direction, u64)| {
            (cell.shifted(way, seconds.min(left) as i64), left.saturating_sub(seconds))
        };
        self.legs.iter().fold((self.start, second), walk).0
    }

    /// The first second in which the two heads go different ways, or only one goes on.
    fn first_stray(&self, other: &Self) -> Option<u64> {
        let mut second = 0;
        for (&(way, seconds), &(other_way, other_seconds)) in self.legs.iter().zip(&other.legs) {
            if way != other_way {
                return Some(second + 1);
            }
            second += seconds.min(other_seconds);
            if seconds != other_seconds {
                return Some(second + 1);
            }
        }
        (self.legs.len() != other.legs.len()).then_some(second + 1)
    }

    /// Where `wrong` parts from this, the right game. If it never does, this game's end.
    pub(crate) fn parting(&self, wrong: &Self, numbering: Numbering) -> Moment {
        let dies_in = |track: &Self, second| track.died && track.seconds() == second;
        let grows_in = |track: &Self, second| track.growth.binary_search(&second).is_ok();
        let ends = [self.seconds(), wrong.seconds()];
        let end = ends.into_iter().filter(|&end| dies_in(self, end) != dies_in(wrong, end));
        let growth = self.growth.iter().chain(&wrong.growth).copied();
        let growth = growth.filter(|&second| grows_in(self, second) != grows_in(wrong, second));
        let first = end.chain(growth).chain(self.first_stray(wrong)).min();
        let Some(second) = first.filter(|&second| second <= self.seconds()) else {
            return Moment::at(self.seconds());
        };
        let cell = wrong.head(second);
        let has_strayed = second <= wrong.seconds() && cell != self.head(second);
        let instead = match (dies_in(wrong, second), dies_in(self, second)) {
            _ if second > wrong.seconds() => "Your game has stopped before this move.".to_owned(),
            _ if has_strayed => format!("Your snake goes to {} instead.", numbering.name(cell)),
            (true, _) => "Your snake dies on this move.".to_owned(),
            (_, true) => "Your snake survives this move.".to_owned(),
            _ if grows_in(wrong, second) => "Your snake grows on this move.".to_owned(),
            _ => "Your snake does not grow on this move.".to_owned(),
        };
        Moment { mark: has_strayed.then_some(cell), instead: Some(instead), ..Moment::at(second) }
    }
}
