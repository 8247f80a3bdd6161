//! The right game as sequences of states, beside the trace of the same input.

use std::collections::BTreeMap;

use gridtick_problems::frame::{ANY, BoardInfo, Content, Layer, Playback, Window, direction};
use gridtick_rules::Cell;

use super::code::Code;
use super::format::Trace;
use crate::divergence::Part;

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

    pub(super) fn cells(&self) -> &[Cell] {
        match self {
            Self::Cell(cell) => std::slice::from_ref(cell),
            Self::Cells(cells) => cells,
            Self::Grid(_) | Self::Number(_) => &[],
        }
    }
}

/// What to look for: a part of a layer, at one pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Target {
    pub(super) layer: usize,
    pub(super) part: Part,
    pub(super) pace: Pace,
}

/// Which steps a program works out, the plainest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pace {
    Each,
    /// It sets a head before it tests it, and so also in the step that cannot be made.
    Tries,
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
    /// The program's answer as a layer, where the answer is one.
    pub(super) printed: Option<Held>,
    /// The layers at the start, as they are drawn.
    pub(super) layers: Vec<Layer>,
    /// Each target's states, with their steps.
    states: BTreeMap<Target, Vec<(u64, Held)>>,
    /// The last step that is made.
    pub(super) made: u64,
    /// Where the step after that is into, if that is tried and ends the game.
    pub(super) collision: Option<Cell>,
    /// Whether a program may know that the game repeats, and leave out steps.
    pub(super) repeats: bool,
    /// The steps at which each line, or a copy of it, ran, up to where one ran unwatched.
    pub(super) ticks: BTreeMap<usize, Vec<usize>>,
    /// The lines whose ticks stop there.
    pub(super) unwatched: BTreeMap<usize, usize>,
}

impl Game {
    pub(super) fn new(
        playback: &dyn Playback,
        code: &Code,
        trace: Trace,
        answer: &str,
        is_answered: bool,
    ) -> Self {
        let (board, last) = (*playback.board_info(), playback.last());
        let is_small = board.rows.max(board.cols) <= MOST_SIDE;
        let side = if is_small { MOST_SIDE as usize } else { 1 };
        let window = Window::around(&board, Cell::default(), side, side);
        let collision = playback.frame(last, window).collision.map(|collision| collision.cell);
        let (made, repeats) = (last - u64::from(collision.is_some()), playback.horizon() > last);
        let layers = playback.frame(0, window).layers;
        let mut states = BTreeMap::<_, Vec<_>>::new();
        for pace in [Pace::Each, if repeats { Pace::Odd } else { Pace::Events }] {
            let next = |&time: &u64| match pace {
                Pace::Events => playback.next_event(time),
                Pace::Odd => Some((time + 2) | 1),
                _ => Some(time + 1),
            };
            let times = std::iter::successors(Some(0), next).take_while(|&time| time <= made);
            let frames = times.take(MOST_STATES).map(|time| playback.frame(time, window));
            let frames = Vec::from_iter(frames);
            for layer in 0..layers.len() {
                for part in [Part::Whole, Part::Head, Part::Rest] {
                    let own = Vec::from_iter(frames.iter().map_while(|frame| {
                        Some((frame.time, held(&frame.layers[layer], part, is_small)?))
                    }));
                    if (part, pace) == (Part::Head, Pace::Each) && !own.is_empty() {
                        let tried = collision.filter(|_| own.len() as u64 == last);
                        let tried = tried.map(|cell| (last, Held::Cell(cell)));
                        let tries = own.iter().cloned().chain(tried).collect();
                        states.insert(Target { layer, part, pace: Pace::Tries }, tries);
                    }
                    // A program that leaps keeps corners, and not each cell.
                    let is_kept = pace != Pace::Events || part == Part::Head;
                    states.extend(
                        (is_kept && !own.is_empty()).then_some((Target { layer, part, pace }, own)),
                    );
                }
            }
        }
        let (mut ticks, mut unwatched) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
        for (step, skipped) in trace.gaps.iter().rev() {
            unwatched.extend(skipped.iter().map(|&line| (code.original(line), *step)));
        }
        for (step, line) in trace.lines.iter().map(|&line| code.original(line)).enumerate() {
            if line > 0 && unwatched.get(&line).is_none_or(|&from| step < from) {
                ticks.entry(line).or_default().push(step);
            }
        }
        let printed = layers.iter().find(|layer| Some(layer.name) == board.look.answer_layer);
        let printed = printed.map(|layer| printed_cells(layer, answer));
        Self {
            board,
            trace,
            is_answered,
            printed,
            layers,
            states,
            made,
            collision,
            repeats,
            ticks,
            unwatched,
        }
    }

    pub(super) fn targets(&self) -> impl Iterator<Item = Target> {
        self.states.keys().copied()
    }

    pub(super) fn states(&self, target: Target) -> &[(u64, Held)] {
        self.states.get(&target).map_or(&[], Vec::as_slice)
    }

    /// Whether `target` has every state of the game at its pace.
    pub(super) fn is_complete(&self, target: Target) -> bool {
        let states = self.states(target);
        let has_the_last = states.last().is_some_and(|(time, _)| *time >= self.made);
        has_the_last || target.pace == Pace::Events && states.len() < MOST_STATES
    }

    pub(super) fn ticks(&self, line: usize) -> &[usize] {
        self.ticks.get(&line).map_or(&[], Vec::as_slice)
    }
}

/// The cells in which `answer` has the layer's character.
fn printed_cells(layer: &Layer, answer: &str) -> Held {
    let symbol = layer.mark.glyph().symbols.chars().last();
    let rows = answer.split_whitespace().zip(0..).flat_map(|(text, row)| {
        let marked = text.chars().zip(0..).filter(move |&(own, _)| Some(own) == symbol);
        marked.map(move |(_, col)| Cell::new(row, col))
    });
    Held::Cells(rows.collect())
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
                let next = move |&at: &Cell| (at != to).then(|| at.neighbour(direction(at, to)));
                std::iter::successors(Some(from), next).skip(1)
            };
            let head = corners.first().copied().filter(|_| part == Part::Whole);
            let cells = head.into_iter().chain(corners.array_windows().flat_map(between));
            let cells = Vec::from_iter(cells.take(MOST_STATES));
            (cells.len() < MOST_STATES).then_some(Held::Cells(cells))?
        }
        _ => return None,
    })
}
