//! The lines to quote for each kind of difference in a snake's game.

use std::collections::BTreeSet;
use std::ops::Range;

use gridtick_problems::frame::Cause;
use gridtick_rules::Cell;

use super::compare::Finding;
use super::game::Pace;
use super::track::Track;
use super::{Found, distance};
use crate::trace::DivergenceKind as Kind;
use crate::trace::blame::Blame;
use crate::trace::format::{Value, identifier};

impl Found<'_> {
    pub(super) fn lines(&self, &Finding { track, round, kind, .. }: &Finding) -> Vec<usize> {
        let mut blame = Blame::new(self.code, self.games.iter().map(|game| game.trace).collect());
        let mut span = track.span(&self.clock.ticks[0], round);
        span.start = span.start.max(self.loop_start());
        if let Kind::WentElsewhere { to, .. } = kind
            && self.pace == Pace::Second
            && self.game().head(round - 1).is_some_and(|from| distance(from, to) > 1)
        {
            // The head moved from another cell, so the round before did not update it.
            let before = self.round_steps(0, round - 1);
            let heads = self.tracks.iter().flat_map(|it| &it.reading.variables);
            let guards: Vec<_> = heads.flat_map(|it| blame.skipped_guards(it, &before)).collect();
            blame
                .add(guards.into_iter().take(1).chain(blame.branches(&before).into_iter().take(1)));
        }
        match kind {
            Kind::StartsWith(_) | Kind::StartsWithout(_) => self.blame_start(&mut blame, track),
            Kind::WentElsewhere { .. } | Kind::SegmentEnds { .. } => {
                self.blame_move(&mut blame, track, round, span)
            }
            Kind::Stopped(_) | Kind::WentOn(..) if self.pace == Pace::Segment => {
                self.blame_segment(&mut blame, span)
            }
            Kind::Stopped(_) | Kind::StoppedAtTail(_) => self.blame_stop(&mut blame, track, round),
            Kind::WentOn(_, cause) => self.blame_going_on(&mut blame, cause, round),
            Kind::AnswerWrong => self.blame_answer(&mut blame),
            _ => self.blame_cell(&mut blame, track, kind.cells()[0], span),
        }
        blame.finish()
    }

    fn blame_start(&self, blame: &mut Blame, track: &Track) {
        let setup = 0..self.loop_start();
        let others = self.tracks.iter().filter(|it| it.is_body()).chain(self.leaders());
        for track in std::iter::once(track).chain(others) {
            let changes = track.reading.histories[0].within(&setup);
            blame.add_steps(changes.iter().rev().map(|(step, _)| *step));
        }
    }

    /// The write that added or removed `cell`, or the branch that skipped such a write.
    fn blame_cell(&self, blame: &mut Blame, track: &Track, cell: Cell, span: Range<usize>) {
        let has_cell =
            |step| track.reading.cells(&self.games, 0, step).is_some_and(|it| it.contains(&cell));
        let flip = span.clone().rev().find(|&step| has_cell(step) != has_cell(step + 1));
        if let Some(step) = flip {
            blame.add_steps([step]);
            blame.add_guard(step);
        }
        for variable in &track.reading.variables {
            blame.add(blame.skipped_guards(variable, &span).into_iter().take(2));
        }
        // Such a branch tests for food, so the fault may be where the food was stored.
        let guard = blame.likeliest_branch(&span);
        let sources = guard.map_or(Vec::new(), |step| blame.sources(step));
        for source in sources.iter().filter(|it| !matches!(it.value, Value::Number(_))) {
            blame.add(blame.writer(source));
            blame.add(blame.definition(source.variable));
        }
        let changes = track.reading.histories[0].within(&span);
        blame.add_steps(changes.iter().rev().map(|(step, _)| *step));
        blame.add(blame.branches(&span));
    }

    /// What steers the head, and then what moves it.
    fn blame_move(&self, blame: &mut Blame, shown: &Track, round: usize, span: Range<usize>) {
        let ticks = &self.clock.ticks[0];
        let heads = self.leaders().filter(|track| !track.is_body());
        let writes = heads.chain([shown]).filter_map(|track| {
            let mut span = track.span(ticks, round);
            span.start = span.start.max(self.loop_start());
            Some((track.reading.histories[0].within(&span).first()?.0, span.start))
        });
        // A count of the seconds can pass for the head's column, but is made from nothing else.
        let writes = writes.filter(|&(write, start)| blame.slice(write, start).len() > 1);
        let Some((write, start)) = writes.min() else { return blame.add(blame.branches(&span)) };
        let sources = blame.slice(write, start);
        let is_snake = |name: &str| {
            // In a game without turns, a heading that stays 0 looks like the head's row.
            let moves = self.games.iter().any(|game| game.trace.changes(name).len() > 2);
            let holds_cells = |it: &Track| it.reading.variables.contains(&name);
            self.clock.counter == Some(name)
                || (moves && self.leaders().chain(self.bodies()).any(holds_cells))
        };
        let others = || sources.iter().filter(|source| !is_snake(source.variable));
        // The heading was chosen between the last move and this one.
        let since = round.checked_sub(2).and_then(|it| ticks.steps.get(it)).map_or(0, |step| *step);
        let recent = since..write;
        let mut has_turned = round == 1;
        let headings: Vec<_> = others()
            .filter(|it| !self.game().is_steered() && blame.is_reassigned(it.variable))
            .collect();
        for source in headings {
            if recent.contains(&source.step) {
                has_turned = true;
                blame.add(blame.writer(source));
                blame.add_guard(source.step);
            } else if let Some(&guard) = blame.skipped_guards(source.variable, &recent).first() {
                blame.add([guard]);
                let step =
                    recent.clone().rev().find(|&step| self.game().trace.lines[step] == guard);
                let tested = step.map_or(Vec::new(), |step| blame.sources(step));
                blame.add(
                    tested
                        .iter()
                        .filter(|it| !is_snake(it.variable))
                        .filter_map(|it| blame.writer(it))
                        .take(2)
                        .collect::<Vec<_>>(),
                );
            }
        }
        if !has_turned {
            blame.add_steps([write]);
            blame.add_guard(write);
        }
        for table in others().filter(|it| !matches!(it.value, Value::Number(_) | Value::Text(_))) {
            blame.add(
                blame.definition(table.variable).filter(|_| has_turned || self.game().is_steered()),
            );
        }
        blame.add_steps([write]);
        blame.add(
            others()
                .filter(|it| it.step >= start)
                .filter_map(|it| blame.writer(it))
                .collect::<Vec<_>>(),
        );
    }

    /// The steps from the tick that starts or ends `round` to the next.
    fn round_steps(&self, game: usize, round: usize) -> Range<usize> {
        let ahead = self.bodies().next().unwrap_or(&self.tracks[0]).ahead;
        let ticks = &self.clock.ticks[game];
        ticks.span(round.min(ticks.steps.len() + ahead), ahead)
    }

    /// The branches of a round that went where no finished round goes, the last first.
    fn exits(&self, game: usize, round: usize) -> Vec<usize> {
        let finished = self.games.iter().enumerate().flat_map(|(index, game)| {
            let rounds = game
                .claimed_end()
                .map_or(game.last_round(), |end| (end as usize).saturating_sub(1));
            let ticks = &self.clock.ticks[index].steps;
            let last =
                ticks.get(rounds.min(ticks.len().saturating_sub(1))).map_or(0, |step| step + 1);
            game.trace.lines[..last].windows(2).map(|pair| (pair[0], pair[1]))
        });
        let usual: BTreeSet<_> = finished.collect();
        let lines = &self.games[game].trace.lines;
        let mut steps: Vec<_> = self.round_steps(game, round).rev().collect();
        steps.retain(|&at| {
            self.code.is_branch(lines[at])
                && !usual.contains(&(lines[at], *lines.get(at + 1).unwrap_or(&0)))
        });
        // A branch that no finished round reaches may come after the game.
        steps.sort_by_key(|&at| {
            (!usual.iter().any(|(line, _)| *line == lines[at]), !self.code.can_exit(lines[at]))
        });
        steps
    }

    fn blame_stop(&self, blame: &mut Blame, track: &Track, round: usize) {
        let span = self.round_steps(0, round);
        let exits = self.exits(0, round);
        blame.add_steps(exits.iter().copied().take(2));
        blame.add(blame.branches(&span).into_iter().take(usize::from(exits.is_empty())));
        blame.add_steps(track.reading.histories[0].within(&span).iter().map(|(step, _)| *step));
        let Some(exit) = blame.likeliest_branch(&span) else { return };
        if self.game().is_steered() {
            // The tail may leave after the test, where it should leave before.
            blame.add(blame.other_writers(track.reading.variables[0], &span).into_iter().take(2));
        }
        let is_head = |name: &str| self.leaders().any(|it| it.reading.variables.contains(&name));
        let mut sources = blame.sources(exit);
        sources.sort_by_key(|source| is_head(source.variable));
        blame.add(sources.iter().filter_map(|source| blame.writer(source)).collect::<Vec<_>>());
    }

    /// The tests that could have ended the game, with those for this `cause` first.
    fn blame_going_on(&self, blame: &mut Blame, cause: Cause, round: usize) {
        let exits_for = |wanted: bool| -> Vec<usize> {
            let games = self.games.iter().enumerate().filter(|(_, game)| {
                game.ends_rightly() && game.death.is_some_and(|it| (it.cause == cause) == wanted)
            });
            let exit = |(index, game): (usize, &super::Game)| {
                self.exits(index, game.states.len()).first().map(|&step| game.trace.lines[step])
            };
            games.filter_map(exit).collect()
        };
        let (same, other) = (exits_for(true), exits_for(false));
        let names: Vec<_> =
            self.bodies().flat_map(|it| &it.reading.variables).map(|it| identifier(it)).collect();
        let is_about_body = |line: usize| {
            let around = self.code.parent(line).filter(|&it| self.code.mentions(it, "for"));
            around
                .into_iter()
                .chain([line])
                .any(|at| names.iter().any(|name| self.code.mentions(at, name)))
        };
        let span = self.round_steps(0, round);
        let mut tests = blame.branches(&span);
        tests.reverse();
        let is_test =
            |line: &usize| self.code.can_exit(*line) || same.contains(line) || other.contains(line);
        let (mut tests, rest): (Vec<_>, Vec<_>) = tests.into_iter().partition(is_test);
        tests.sort_by_key(|&line| {
            (
                !same.contains(&line),
                is_about_body(line) != (cause == Cause::Body),
                other.contains(&line),
            )
        });
        blame.add(tests.iter().copied().take(2));
        // A test that works in other games and did not run, or a scan that passed over the cell.
        for &line in &same {
            blame.add([blame.guard_that_ran(line, &span).unwrap_or(line)]);
        }
        if cause == Cause::Body {
            blame.add(
                tests
                    .first()
                    .and_then(|&line| self.code.parent(line))
                    .filter(|&it| self.code.mentions(it, "for")),
            );
            blame.add(rest.iter().copied().filter(|&line| is_about_body(line)).take(1));
            blame
                .add(self.bodies().next().and_then(|it| blame.definition(it.reading.variables[0])));
        }
        blame.add(if tests.is_empty() { rest } else { tests });
    }

    /// A segment's end is worked out, so the fault is in what the answer was made from.
    fn blame_segment(&self, blame: &mut Blame, span: Range<usize>) {
        let end = self.game().trace.lines.len();
        let is_last = span.end >= end;
        let last = blame.last_reader(&span).filter(|_| is_last);
        let sources = last.map_or(Vec::new(), |step| blame.slice(step, span.start));
        for source in sources.iter().rev().filter(|it| it.step >= span.start) {
            if blame.is_reassigned(source.variable)
                && !self.tracks.iter().any(|it| it.reading.variables.contains(&source.variable))
            {
                blame.add(blame.writer(source));
                blame.add(blame.skipped_guards(source.variable, &span).into_iter().take(1));
            }
        }
        blame.add_steps(last);
        if let Some(step) = last {
            blame.add_guard(step);
        }
        let (exits, others): (Vec<_>, Vec<_>) =
            blame.branches(&span).into_iter().partition(|&it| self.code.can_exit(it));
        blame.add(exits.into_iter().chain(others));
    }

    fn blame_answer(&self, blame: &mut Blame) {
        let game = self.game();
        let right = game.states.iter().skip(1).map(|state| Some(state.cells.len() as i64 - 1));
        let wrong_move =
            game.answers.iter().zip(right).position(|(answer, right)| *answer != right);
        let span = match wrong_move.filter(|_| game.is_steered()) {
            Some(index) => self.round_steps(0, index + 1),
            None => 0..game.trace.lines.len(),
        };
        let Some(last) = blame.last_reader(&span) else { return };
        blame.add_steps([last]);
        for source in blame.sources(last) {
            blame.add(blame.writer(&source));
            blame.add(blame.definition(source.variable));
        }
        blame.add(blame.branches(&span).into_iter().take(1));
    }
}
