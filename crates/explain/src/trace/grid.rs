//! Finds a Bomberman program's own grid: the variable that ends as the program's output.

use std::collections::BTreeSet;

use gridtick_problems::frame::{Tile, Window};
use gridtick_rules::Cell;

use super::blame::Blame;
use super::code::Code;
use super::format::{End, History, Trace, Value, shown_name};
use super::snake::marks;
use super::{Divergence, DivergenceKind as Kind, OwnGame, TracedCase};

/// Tracers keep this many rows and columns of a large grid, and one may be a border.
const MOST_SIDE: u64 = 31;
/// The seconds up to this one have every grid of a game.
const LAST_NEW_SECOND: u64 = 5;

/// Whether each cell has a bomb, row by row.
type Grid = Vec<bool>;

struct Game<'a> {
    trace: &'a Trace,
    rows: usize,
    cols: usize,
    asked: u64,
    answer: Grid,
    /// The right grids from second 0.
    seconds: Vec<Grid>,
    printed: Option<Grid>,
}

impl<'a> Game<'a> {
    fn new(case: &'a TracedCase) -> Option<Self> {
        let playback = case.scenario.playback();
        let board = playback.board_info();
        let (rows, cols) = (board.rows as usize, board.cols as usize);
        let grid = |second| -> Grid {
            let frame = playback.frame(second, Window::around(board, Cell::default(), rows, cols));
            frame.tiles.iter().map(|tile| matches!(tile, Tile::Bomb { .. })).collect()
        };
        (board.rows.max(board.cols) <= MOST_SIDE && case.trace.end == Some(End::Exit)).then(|| {
            Self {
                trace: &case.trace,
                rows,
                cols,
                asked: playback.last(),
                answer: grid(playback.last()),
                seconds: (0..=LAST_NEW_SECOND).map(grid).collect(),
                printed: printed(&case.output, rows, cols),
            }
        })
    }

    fn is_some_second(&self, grid: &Grid) -> bool {
        self.seconds.contains(grid)
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::new((index / self.cols) as i64, (index % self.cols) as i64)
    }
}

/// The last grid in `output`, which may have debug prints too.
fn printed(output: &str, rows: usize, cols: usize) -> Option<Grid> {
    let is_row = |line: &&str| line.len() == cols && line.chars().all(|it| it == 'O' || it == '.');
    let lines: Vec<_> = output.lines().map(str::trim).filter(is_row).collect();
    Some(lines[lines.len().checked_sub(rows)?..].concat().chars().map(|it| it == 'O').collect())
}

/// The marks that stand for a bomb.
#[derive(Clone, Copy)]
enum Bombs {
    Letter,
    Above(i64),
}

/// One way to read a variable as a grid, and what it gives in each game.
struct Reading<'a> {
    variable: &'a str,
    is_letters: bool,
    histories: Vec<History<Grid>>,
}

impl Reading<'_> {
    fn last(&self, game: usize) -> Option<&Grid> {
        self.histories[game].0.last().map(|(_, grid)| grid)
    }
}

fn read(value: &Value, game: &Game, first: usize, bombs: Bombs) -> Option<Grid> {
    let Value::List(rows) = value else { return None };
    let mut grid = Grid::new();
    for row in rows.get(first..first + game.rows)? {
        for &mark in marks(row).get(first..first + game.cols)? {
            grid.push(match bombs {
                Bombs::Letter if mark == 'O' as i64 || mark == '.' as i64 => mark == 'O' as i64,
                Bombs::Above(empty) if mark < '.' as i64 => mark > empty,
                _ => return None,
            });
        }
    }
    Some(grid)
}

fn readings<'a>(games: &[Game<'a>]) -> Vec<Reading<'a>> {
    let mut readings = Vec::new();
    for variable in games[0].trace.variables.keys() {
        for bombs in [Bombs::Letter, Bombs::Above(0), Bombs::Above(-1)] {
            readings.extend([0, 1].map(|first| {
                let history = |game: &Game| {
                    let mut history = History::default();
                    for (step, value) in game.trace.changes(variable) {
                        read(value, game, first, bombs)
                            .into_iter()
                            .for_each(|grid| history.push(*step, grid));
                    }
                    history
                };
                Reading {
                    variable,
                    is_letters: matches!(bombs, Bombs::Letter),
                    histories: games.iter().map(history).collect(),
                }
            }));
        }
    }
    readings
}

pub(super) fn divergence(cases: &[TracedCase], code: &Code) -> Option<Divergence> {
    let others = cases[1..].iter().filter_map(Game::new);
    let games: Vec<_> = std::iter::once(Game::new(&cases[0])?).chain(others).collect();
    let (game, readings) = (&games[0], readings(&games));
    let mut blame = Blame::new(code, games.iter().map(|game| game.trace).collect());
    let end = game.trace.lines.len();
    // A small or plain grid is matched by chance, so the variable must match a richer one too.
    let ends_as = |reading: &Reading, grid: fn(&Game) -> Option<Grid>| {
        let matches = |index: usize| {
            reading.last(index).is_some_and(|it| Some(it) == grid(&games[index]).as_ref())
        };
        let is_rich = |grid: &Grid| {
            grid.len() >= 6
                && (reading.is_letters || (grid.contains(&true) && grid.contains(&false)))
        };
        let mut alike = (0..games.len()).filter(|&index| games[index].asked == game.asked);
        alike.all(matches)
            && (0..games.len())
                .any(|index| matches(index) && reading.last(index).is_some_and(is_rich))
    };
    if game.printed.as_ref() == Some(&game.answer) {
        return None;
    }
    let shown = readings.iter().filter(|it| ends_as(it, |game| game.printed.clone()));
    // The variable that is worked on says more than a copy that is made to print it.
    let Some(reading) =
        shown.max_by_key(|it| it.histories.iter().map(|it| it.0.len()).sum::<usize>())
    else {
        let always_right = |it: &&Reading| {
            (0..games.len()).all(|index| it.last(index) == Some(&games[index].answer))
        };
        let reading = readings
            .iter()
            .filter(always_right)
            .find(|it| ends_as(it, |game| Some(game.answer.clone())))?;
        blame.add_steps(blame.last_reader(&(0..end)));
        return Some(describe(game, reading, &game.answer, Kind::AnswerWrong, blame));
    };

    let printed = game.printed.as_ref()?;
    let is_always_a_second =
        games.iter().all(|it| it.printed.as_ref().is_none_or(|grid| it.is_some_second(grid)));
    if let Some(shown) =
        game.seconds.iter().rposition(|grid| grid == printed).filter(|_| is_always_a_second)
    {
        // Several seconds of a small game have one grid. A larger game may tell them apart.
        let alike = || games.iter().filter(|it| it.asked == game.asked);
        let is_alike = |at: &usize| alike().all(|it| it.printed.as_ref() == Some(&it.seconds[*at]));
        let shown = (1..=shown)
            .find(is_alike)
            .or((1..=shown).find(|&it| game.seconds[it] == *printed))
            .unwrap_or(shown);
        let about_time =
            blame.branches(&(0..end)).into_iter().filter(|&line| tests_time(&games, code, line));
        blame.add(about_time.collect::<Vec<_>>());
        blame.add_steps(blame.last_reader(&(0..end)));
        blame.add_steps(reading.histories[0].0.last().map(|(step, _)| *step));
        let kind = Kind::WrongSecond { shown: shown as u64, asked: game.asked };
        return Some(describe(game, reading, printed, kind, blame));
    }

    let (step, grid) = first_wrong(&games, reading).unwrap_or((end, printed));
    let differences =
        |right: &Grid| (0..grid.len()).filter(|&at| grid[at] != right[at]).collect::<Vec<_>>();
    let earlier =
        (0..=game.asked.min(LAST_NEW_SECOND)).rev().map(|it| (it, &game.seconds[it as usize]));
    let nearest = earlier
        .filter(|(it, _)| it % 2 == 1 && *it >= 3)
        .min_by_key(|(_, right)| differences(right).len());
    let (second, right) = nearest.filter(|_| grid != printed).unwrap_or((game.asked, &game.answer));
    let index = *differences(right).first()?;
    blame_cell(&mut blame, &games, reading, index, step);
    let kind = Kind::WrongGrid { second, cell: game.cell(index), has_bomb: grid[index] };
    Some(describe(game, reading, grid, kind, blame))
}

/// Whether `line` names a variable that holds the second that is asked for, in every game.
fn tests_time(games: &[Game], code: &Code, line: usize) -> bool {
    games[0].trace.variables.keys().any(|name| {
        let holds = |game: &Game| {
            game.trace
                .changes(name)
                .iter()
                .take(2)
                .any(|(_, it)| it.number() == Some(game.asked as i64))
        };
        code.mentions(line, super::format::identifier(name)) && games.iter().all(holds)
    })
}

/// The first finished grid that no right second has. A grid is finished on the lines where, in the
/// other games, the variable is always a right second's grid or the output.
fn first_wrong<'a>(games: &[Game], reading: &'a Reading) -> Option<(usize, &'a Grid)> {
    let (mut finished, mut unfinished) = (BTreeSet::new(), BTreeSet::new());
    for (game, history) in
        games.iter().zip(&reading.histories).skip(1).filter(|(it, _)| it.asked <= 3)
    {
        for (step, line) in game.trace.lines.iter().enumerate() {
            match history.before(step) {
                Some(grid) if game.printed.as_ref() == Some(grid) && game.asked == 3 => {
                    finished.insert(line)
                }
                Some(grid) if !game.is_some_second(grid) => unfinished.insert(line),
                _ => false,
            };
        }
    }
    let steps = games[0].trace.lines.iter().enumerate();
    let steps = steps.filter(|(_, line)| finished.contains(line) && !unfinished.contains(line));
    let mut grids = steps.filter_map(|(step, _)| Some((step, reading.histories[0].before(step)?)));
    grids.find(|(_, grid)| !games[0].is_some_second(grid))
}

/// The line that wrote the cell, and then those that write other cells.
fn blame_cell(blame: &mut Blame, games: &[Game], reading: &Reading, index: usize, end: usize) {
    let changes = reading.histories[0].within(&(0..end));
    let write = changes
        .windows(2)
        .rev()
        .find(|pair| pair[0].1[index] != pair[1].1[index])
        .map(|pair| pair[1].0);
    let mut writers: Vec<_> = Vec::from_iter(write.map(|step| games[0].trace.lines[step]));
    for (game, history) in games.iter().zip(&reading.histories) {
        writers.extend(history.0.iter().skip(1).rev().map(|(step, _)| game.trace.lines[*step]));
    }
    blame.add(writers.iter().copied().take(1));
    if let Some(step) = write {
        blame.add_guard(step);
    }
    blame.add(
        blame.skipped_guards(reading.variable, &(write.unwrap_or(0)..end)).into_iter().take(1),
    );
    blame.add(writers);
    blame.add(blame.branches(&(0..end)).into_iter().take(2));
}

fn describe(game: &Game, reading: &Reading, grid: &Grid, kind: Kind, blame: Blame) -> Divergence {
    let bombs = (0..grid.len()).filter(|&at| grid[at]).map(|at| game.cell(at)).collect();
    let variable = shown_name(reading.variable).to_owned();
    Divergence {
        second: None,
        kind,
        variable,
        yours: None,
        lines: blame.finish(),
        game: OwnGame::Bombs(bombs),
    }
}
