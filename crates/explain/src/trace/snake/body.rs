//! Differences in the snake's body.
//!
//! A variable that differs from the right snake may do so on purpose, as a list of all the cells
//! that the head has visited does. So a difference counts only with a reason to believe it.

use gridtick_problems::frame::Cause;
use gridtick_rules::Cell;

use super::Found;
use super::compare::Finding;
use super::track::{Part, Track};
use crate::trace::DivergenceKind as Kind;

impl Found<'_> {
    /// A difference up to round `last` that comes before what was `seen`, and is to be believed.
    pub(super) fn wrong_body(&self, seen: Option<&Finding>, last: usize) -> Option<Finding<'_>> {
        let last =
            last.min(self.game().last_round()).min(seen.map_or(usize::MAX, |seen| seen.round));
        let best = self.bodies().next()?;
        let whole = self.bodies().find(|track| track.reading.bounds.is_empty())?;
        if let Some(cell) = self.wrong_start(whole) {
            return Some(Finding {
                track: whole,
                round: 0,
                second: Some(0),
                kind: Kind::StartsWith(cell),
            });
        }
        let explaining = self.bodies().filter(|track| {
            let is_the_snake = std::ptr::eq(*track, best)
                || (2 * track.followed_moves >= best.followed_moves && self.is_seen(track, grows));
            is_the_snake && seen.is_some_and(|seen| self.explains(track, seen))
        });
        let start = self.game().states[0].cells[0];
        let mut findings = explaining.filter_map(|track| {
            let unmarked =
                Finding { track, round: 0, second: Some(0), kind: Kind::StartsWithout(start) };
            let is_missed = seen.is_some_and(|seen| matches!(seen.kind, Kind::WentOn(..)));
            self.first_wrong(track, last).or(is_missed.then_some(unmarked))
        });
        if let Some(finding) = findings.next() {
            return Some(finding);
        }

        let finding = self.first_wrong(best, last)?;
        let is_right_elsewhere = self.bodies().any(|track| track.exact[0] > best.exact[0]);
        let is_believed = match finding.kind {
            // The head's own track says more about where it went.
            Kind::WentElsewhere { .. } | Kind::Stayed(_) => {
                seen.is_none_or(|it| it.round > finding.round)
            }
            Kind::KeptTail(_) | Kind::HasExtra(_) => {
                self.is_seen(best, drops) || self.has_wrong_score(&finding)
            }
            Kind::DidNotGrow(_) | Kind::Lacks(_) => {
                self.is_seen(best, grows) || self.has_wrong_score(&finding)
            }
            _ => true,
        };
        (is_believed && !is_right_elsewhere).then_some(finding)
    }

    fn has_wrong_score(&self, &Finding { round, .. }: &Finding) -> bool {
        let game = self.game();
        let score = game.states[round].cells.len() as i64 - 1;
        let answer = round.checked_sub(1).and_then(|at| *game.answers.get(at)?);
        game.is_steered() && answer.is_some_and(|answer| answer != score)
    }

    /// Whether a program that tests this track for collisions would decide as this one did: in the
    /// counterexample, and in every other game.
    fn explains(&self, track: &Track, seen: &Finding) -> bool {
        let holds = |game: usize, round: usize, cell: Cell| {
            let cells = track.sample(&self.games, &self.clock, game, round.checked_sub(1)?)?;
            Some(cells.contains(&cell))
        };
        let mut games = self.games.iter().enumerate().skip(1);
        match seen.kind {
            Kind::Stopped(cell) | Kind::StoppedAtTail(cell) => {
                let survives = |(index, game): (usize, &super::Game)| {
                    let is_alive = |round: &usize| {
                        game.claimed_end().is_none_or(|end| end > *round as u64 + 1)
                    };
                    (1..=track.followed[index]).filter(is_alive).any(|round| {
                        let head = game.states[round].cells[0];
                        !game.states[round - 1].cells.contains(&head)
                            && holds(index, round, head) == Some(true)
                    })
                };
                holds(0, seen.round, cell) == Some(true) && !games.any(survives)
            }
            Kind::WentOn(cell, Cause::Body) => {
                let dies = |(index, game): (usize, &super::Game)| {
                    let death =
                        game.death.filter(|it| it.cause == Cause::Body && game.ends_rightly());
                    death.is_some_and(|it| holds(index, game.states.len(), it.cell) == Some(false))
                };
                holds(0, seen.round, cell) == Some(false) && !games.any(dies)
            }
            _ => false,
        }
    }

    /// Whether the track changes in this way from one round to the next, in any game.
    fn is_seen(&self, track: &Track, change: fn(&[Cell], &[Cell]) -> bool) -> bool {
        (0..self.games.len()).any(|game| {
            let sample = |round| track.sample(&self.games, &self.clock, game, round);
            let samples: Vec<_> = (1..=track.followed[game]).filter_map(sample).collect();
            samples.windows(2).any(|pair| change(&pair[0], &pair[1]))
        })
    }

    /// The first round up to `last` in which the track does not hold its part of the snake.
    fn first_wrong<'a>(&'a self, track: &'a Track, last: usize) -> Option<Finding<'a>> {
        let (states, round) = (&self.game().states, track.exact[0] + 1);
        let cells = self.sample(track, round).filter(|_| round <= last)?;
        let (snake, snake_before) = (&states[round].cells, &states[round - 1].cells);
        let (right, right_before) = (track.part.of(snake), track.part.of(snake_before));
        let before = self.sample(track, round - 1).unwrap_or(right_before.to_vec());
        let extra: Vec<_> = cells.iter().copied().filter(|cell| !right.contains(cell)).collect();
        let missing: Vec<_> = right.iter().copied().filter(|cell| !cells.contains(cell)).collect();
        let (head, ate) = (snake[0], snake.len() > snake_before.len());
        let changes = track.reading.histories[0].within(&track.span(&self.clock.ticks[0], round));
        let had_head = changes.iter().any(|(_, entries)| entries.iter().any(|it| it.0 == head));
        let kind = match (&missing[..], &extra[..]) {
            (&[cell, ..], _) if cell == head && track.part != Part::WithoutHead => {
                match extra.iter().find(|cell| !before.contains(cell)) {
                    Some(&to) => Kind::WentElsewhere { to, right: head },
                    None if cells != before => Kind::Lacks(head),
                    None if had_head => Kind::LostHead(head),
                    None => Kind::Stayed(head),
                }
            }
            ([_], []) if ate && track.has_repeats(&self.games, &self.clock, round) => return None,
            (&[cell], []) if ate && right.last() == Some(&cell) => Kind::DidNotGrow(cell),
            ([], &[cell]) if !ate && right_before.last() == Some(&cell) => Kind::KeptTail(cell),
            (&[cell, ..], _) => Kind::Lacks(cell),
            ([], &[cell, ..]) => Kind::HasExtra(cell),
            ([], []) => Kind::Stayed(head),
        };
        Some(Finding { track, round, second: Some(round as u64), kind })
    }

    /// A cell other than the start, which the track has before the main loop.
    fn wrong_start(&self, track: &Track) -> Option<Cell> {
        let cells = track.reading.cells(&self.games, 0, self.loop_start())?;
        // A snake that starts two cells long looks right in a game that eats at once.
        let is_right =
            |(game, rounds): (&super::Game, &usize)| *rounds > 0 && game.states[1].cells.len() == 1;
        let is_ever_right = self.games.iter().zip(&track.exact).any(is_right);
        let is_wrong =
            |cell: &Cell| Some(*cell) != self.game().head(0) && self.game().is_on_board(*cell);
        cells.into_iter().find(is_wrong).filter(|_| !is_ever_right)
    }

    /// The first step of the counterexample on a line that also runs after a first tick.
    pub(super) fn loop_start(&self) -> usize {
        let lines = &self.game().trace.lines;
        let mut start = self.clock.ticks[0].steps.first().copied().unwrap_or(lines.len());
        let is_in_loop = |line: usize| {
            self.games.iter().zip(&self.clock.ticks).any(|(game, ticks)| {
                ticks.steps.first().is_some_and(|&first| game.trace.lines[first..].contains(&line))
            })
        };
        while start > 0 && is_in_loop(lines[start - 1]) {
            start -= 1;
        }
        start
    }
}

fn grows(before: &[Cell], after: &[Cell]) -> bool {
    after.len() > before.len()
}

fn drops(before: &[Cell], after: &[Cell]) -> bool {
    before.iter().any(|cell| !after.contains(cell))
}
