//! The largest edit: keep the last moves, and get there by the shortest way.

use std::iter::{repeat_n, successors};

use gridtick_rules::Direction::{self, Down, Right};
use gridtick_rules::{Cell, Turn};

use super::{Walk, WalkStep};

impl Walk {
    /// What happened before the tail's present cell was entered seldom matters, so the lengths stop
    /// soon after the snake's own. The whole walk comes last, to be turned or moved.
    pub(super) fn ending_lengths(&self) -> Vec<usize> {
        let most = self.steps.len().min(2 * self.meals() + 8);
        let lengths = successors(Some(1), |&length: &usize| Some(length + length.div_ceil(4)));
        lengths.take_while(|&length| length < most).chain([self.steps.len()]).collect()
    }

    /// Walks that end with the last `length` steps: in the corner, turned to suit it; then against
    /// each wall; then where they were, since the place may be what matters.
    pub(super) fn endings(&self, length: usize) -> Vec<Self> {
        let (before, ending) = self.steps.split_at(self.steps.len() - length);
        let cells = self.cells();
        let (was, hits_a_wall) = (cells[before.len()], !self.contains(cells[self.steps.len()]));
        let nearest = |steps: &[WalkStep]| {
            let on_board = &steps[..steps.len().saturating_sub(usize::from(hits_a_wall))];
            let (least, _) = extent(on_board);
            Cell::new(-least.row, -least.col)
        };
        let turned = symmetries(ending).into_iter().map(|steps| (nearest(&steps), steps));
        let best_turned = turned
            .min_by_key(|(start, steps)| (start.row + start.col, start.row, steps[0].way != Right));
        let corner = nearest(ending);
        let starts = [corner, Cell::new(corner.row, was.col), Cell::new(was.row, corner.col), was];
        let unturned = starts.map(|start| (start, ending.to_vec()));
        // A snake longer than its ending may hit itself earlier, so a shorter one is tried too.
        let meals = [self.meals().min(length.saturating_sub(1)), self.meals()];
        let mut walks = Vec::new();
        for (start, steps) in best_turned.into_iter().chain(unturned) {
            let walk = Self::reaching(start, &steps, hits_a_wall);
            walks.extend(meals.map(|meals| walk.clone().fed(meals)));
        }
        walks
    }

    /// Goes to `start` and takes `ending` from there, on the least board that holds it.
    fn reaching(start: Cell, ending: &[WalkStep], hits_a_wall: bool) -> Self {
        let leg = |way, count: i64| repeat_n(WalkStep { way, eats: false }, count.max(0) as usize);
        let mut segments = [leg(Right, start.col), leg(Down, start.row)];
        if ending.first().is_some_and(|first| first.way == Down.opposite()) {
            segments.reverse();
        }
        let steps: Vec<_> = segments.into_iter().flatten().chain(ending.iter().copied()).collect();
        let (_, most) = extent(&steps[..steps.len().saturating_sub(usize::from(hits_a_wall))]);
        Self { rows: most.row + 1, cols: most.col + 1, steps, uneaten: Vec::new() }
    }
}

/// The least and the greatest row and column that `steps` reach from the top left cell.
fn extent(steps: &[WalkStep]) -> (Cell, Cell) {
    let [mut at, mut least, mut most] = [Cell::default(); 3];
    for step in steps {
        at = at.neighbour(step.way);
        least = Cell::new(least.row.min(at.row), least.col.min(at.col));
        most = Cell::new(most.row.max(at.row), most.col.max(at.col));
    }
    (least, most)
}

/// `steps` turned each way, and mirrored.
fn symmetries(steps: &[WalkStep]) -> Vec<Vec<WalkStep>> {
    let map = |steps: &[WalkStep], change: fn(Direction) -> Direction| -> Vec<WalkStep> {
        steps.iter().map(|&step| WalkStep { way: change(step.way), ..step }).collect()
    };
    let mirrored =
        map(steps, |way| if way.opposite() == Down || way == Down { way.opposite() } else { way });
    let turns = |steps: Vec<WalkStep>| {
        successors(Some(steps), move |steps| Some(map(steps, |way| way.turned(Turn::Right))))
            .take(4)
    };
    [steps.to_vec(), mirrored]
        .into_iter()
        .filter(|steps| !steps.is_empty())
        .flat_map(turns)
        .collect()
}
