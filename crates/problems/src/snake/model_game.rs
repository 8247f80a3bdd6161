//! Where a model's snake went, and where two such games first differ.

use gridtick_messages::phrase;
use gridtick_rules::{Cell, Direction};

use crate::frame::Numbering;
use crate::mistakes::Moment;

/// One game of a plain model.
#[derive(Clone, Debug, Default)]
pub(crate) struct ModelGame {
    pub(crate) start: Cell,
    /// Each segment with its seconds, the fatal move included.
    pub(crate) segments: Vec<(Direction, u64)>,
    /// The seconds in which the snake grew.
    pub(crate) growth: Vec<u64>,
    pub(crate) died: bool,
}

impl ModelGame {
    pub(crate) fn go(&mut self, way: Direction, seconds: u64) {
        match self.segments.last_mut() {
            Some((last, so_far)) if *last == way => *so_far += seconds,
            _ => self.segments.push((way, seconds)),
        }
    }

    pub(crate) fn seconds(&self) -> u64 {
        self.segments.iter().map(|&(_, seconds)| seconds).sum()
    }

    /// The cell that the head enters, or tries to, in `second`.
    pub(crate) fn head(&self, second: u64) -> Cell {
        let walk = |(cell, left): (Cell, u64), &(way, seconds): &(Direction, u64)| {
            (cell.shifted(way, seconds.min(left) as i64), left.saturating_sub(seconds))
        };
        self.segments.iter().fold((self.start, second), walk).0
    }

    /// The first second in which the two heads go different ways, or only one goes on.
    fn first_other_move(&self, other: &Self) -> Option<u64> {
        let mut second = 0;
        for (&(way, seconds), &(other_way, other_seconds)) in
            self.segments.iter().zip(&other.segments)
        {
            if way != other_way {
                return Some(second + 1);
            }
            second += seconds.min(other_seconds);
            if seconds != other_seconds {
                return Some(second + 1);
            }
        }
        (self.segments.len() != other.segments.len()).then_some(second + 1)
    }

    /// Where `wrong` first differs from this, the right game. If it never does, this game's end.
    pub(crate) fn first_difference(&self, wrong: &Self, numbering: Numbering) -> Moment {
        let dies_in = |game: &Self, second| game.died && game.seconds() == second;
        let grows_in = |game: &Self, second| game.growth.binary_search(&second).is_ok();
        let ends = [self.seconds(), wrong.seconds()];
        let end = ends.into_iter().filter(|&end| dies_in(self, end) != dies_in(wrong, end));
        let growth = self.growth.iter().chain(&wrong.growth).copied();
        let growth = growth.filter(|&second| grows_in(self, second) != grows_in(wrong, second));
        let first = end.chain(growth).chain(self.first_other_move(wrong)).min();
        let Some(second) = first.filter(|&second| second <= self.seconds()) else {
            return Moment::at(self.seconds());
        };
        let cell = wrong.head(second);
        let is_elsewhere = second <= wrong.seconds() && cell != self.head(second);
        let instead = match (dies_in(wrong, second), dies_in(self, second)) {
            _ if second > wrong.seconds() => phrase!("wrong-move-stopped"),
            (true, _) if is_elsewhere => phrase!("wrong-move-dies-elsewhere"),
            _ if is_elsewhere => phrase!("wrong-move-goes-to", cell = numbering.name(cell)),
            (true, _) => phrase!("wrong-move-dies"),
            (_, true) => phrase!("wrong-move-survives"),
            _ if grows_in(wrong, second) => phrase!("wrong-move-grows"),
            _ => phrase!("wrong-move-does-not-grow"),
        };
        Moment {
            mark: is_elsewhere.then_some(cell),
            instead: Some(instead),
            second,
            is_first_difference: true,
        }
    }
}
