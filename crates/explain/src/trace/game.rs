//! The right game as sequences of states, beside the trace of the same input.

use std::collections::BTreeMap;

use gridtick_problems::frame::{ANY, BoardInfo, Content, Layer, Playback, Window, direction};
use gridtick_rules::Cell;

use super::format::Trace;
use crate::report::Part;

/// Tracers keep 256 items of a list, so a list with one for each step is whole up to here.
const MOST_STATES: usize = 250;
/// Tracers keep this many rows and columns of a large grid, and two may be a border.
pub(super) const MOST_SIDE: u64 = 30;

/// What a variable or a layer holds. Cells are compared without their order, but with their repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Held {
    Cell(Cell),
    Cells(Vec<Cell>),
    Grid(Vec<i64>),
    Number(i64),
}

impl Held {
    /// Whether a variable's value is this state of the right game.
    pub(super) fn is(&self, right: &Self) -> bool {
        match (self, right) {
            (Self::Cells(own), Self::Cells(right)) => {
                own.len() == right.len() && right.iter().all(|cell| own.contains(cell))
            }
            (Self::Grid(own), Self::Grid(right)) => {
                own.iter().zip(right).all(|(own, &right)| *own == right || right == i64::from(ANY))
            }
            _ => self == right,
        }
    }
}

/// What to look for: a part of a layer, at one pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Target {
    pub(super) layer: usize,
    pub(super) part: Part,
    pub(super) pace: Pace,
}

/// Which steps a program works out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    Each,
    /// It leaps from one event to the next.
    Events,
    /// In a game that repeats, it may make two steps at once.
    Odd,
}

pub(super) struct Game {
    pub(super) board: BoardInfo,
    pub(super) trace: Trace,
    /// Whether the program's answer is right.
    pub(super) is_answered: bool,
    /// The layers at the start, as they are drawn.
    pub(super) layers: Vec<Layer>,
    /// Each target's states, with their steps.
    states: Vec<(Target, Vec<(u64, Held)>)>,
    /// The step that ends the game and cannot be made, with the cell that it is into.
    pub(super) collision: Option<(u64, Cell)>,
    /// The last step that is made, unless the game repeats or is too long to follow to its end.
    pub(super) end: Option<u64>,
    /// The steps at which each line ran, up to where it ran unwatched.
    pub(super) ticks: BTreeMap<usize, Vec<usize>>,
}

impl Game {
    pub(super) fn new(playback: &dyn Playback, trace: Trace, is_answered: bool) -> Self {
        let (board, last) = (*playback.board_info(), playback.last());
        let is_small = board.rows.max(board.cols) <= MOST_SIDE;
        let window = if is_small {
            Window::whole(&board)
        } else {
            Window::around(&board, Cell::default(), 1, 1)
        };
        let collision =
            playback.frame(last, window).collision.map(|collision| (last, collision.cell));
        let (made, repeats) = (last - u64::from(collision.is_some()), playback.horizon() > last);
        let layers = playback.frame(0, window).layers;
        let mut states = Vec::new();
        for pace in [Pace::Each, if repeats { Pace::Odd } else { Pace::Events }] {
            let next = |&time: &u64| match pace {
                Pace::Each => Some(time + 1),
                Pace::Events => playback.next_event(time),
                Pace::Odd => Some((time + 2) | 1),
            };
            let times = std::iter::successors(Some(0), next)
                .take_while(|&time| time <= made)
                .take(MOST_STATES);
            let frames = Vec::from_iter(times.map(|time| playback.frame(time, window)));
            for (layer, part) in (0..layers.len())
                .flat_map(|layer| [Part::Whole, Part::Head, Part::Rest].map(|part| (layer, part)))
            {
                let held = frames.iter().map_while(|frame| {
                    Some((frame.time, held(&frame.layers[layer], part, is_small)?))
                });
                states.push((Target { layer, part, pace }, held.collect()));
            }
        }
        let mut ticks = BTreeMap::<_, Vec<_>>::new();
        for (step, &line) in trace
            .lines
            .iter()
            .enumerate()
            .filter(|&(step, &line)| line > 0 && step < trace.unwatched_from(line))
        {
            ticks.entry(line).or_default().push(step);
        }
        Self {
            board,
            trace,
            is_answered,
            layers,
            states,
            collision,
            end: (!repeats).then_some(made),
            ticks,
        }
    }

    pub(super) fn targets(&self) -> impl Iterator<Item = Target> {
        self.states.iter().filter(|(_, states)| !states.is_empty()).map(|(target, _)| *target)
    }

    pub(super) fn states(&self, target: Target) -> &[(u64, Held)] {
        self.states.iter().find(|(own, _)| *own == target).map_or(&[], |(_, states)| states)
    }

    /// Whether `target` has every state of the game at its pace.
    pub(super) fn is_complete(&self, target: Target) -> bool {
        let states = self.states(target);
        let has_the_last =
            states.last().map(|(time, _)| *time) == self.end || target.pace != Pace::Each;
        self.end.is_some() && states.len() < MOST_STATES && has_the_last
    }

    pub(super) fn ticks(&self, line: usize) -> &[usize] {
        self.ticks.get(&line).map_or(&[], Vec::as_slice)
    }
}

/// `None` for a part that the layer does not have, or that no tracer copies whole.
fn held(layer: &Layer, part: Part, is_small: bool) -> Option<Held> {
    Some(match (&layer.content, part) {
        _ if !layer.is_state => return None,
        (Content::Grid(values), Part::Whole) if is_small => {
            Held::Grid(values.iter().map(|&value| value.into()).collect())
        }
        (Content::Set(cells), Part::Whole) if is_small => Held::Cells(cells.clone()),
        (Content::Cell(cell), Part::Whole) => Held::Cell(*cell),
        (Content::Number(number), Part::Whole) => Held::Number(*number),
        (Content::Chain(corners), Part::Head) => Held::Cell(*corners.first()?),
        (Content::Chain(corners), _) => {
            let between = |&[from, to]: &[Cell; 2]| {
                let next =
                    move |&cell: &Cell| (cell != to).then(|| cell.neighbour(direction(cell, to)));
                std::iter::successors(Some(from), next).skip(1)
            };
            let cells = corners
                .first()
                .copied()
                .into_iter()
                .chain(corners.array_windows().flat_map(between));
            let cells =
                Vec::from_iter(cells.skip(usize::from(part == Part::Rest)).take(MOST_STATES));
            (cells.len() < MOST_STATES).then_some(Held::Cells(cells))?
        }
        _ => return None,
    })
}
