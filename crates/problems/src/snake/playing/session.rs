//! Turns keys and the passing of time into moves.

use std::collections::VecDeque;
use std::time::Duration;

use gridtick_rules::Direction;
use web_time::Instant;

use super::Round;

/// Enough for a U-turn and one more. A longer queue feels like lag.
const MOST_QUEUED_TURNS: usize = 3;

/// Whether the snake is moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Phase {
    Waiting,
    Running { next_move: Instant },
    Paused,
    Over,
}

/// A round with its clock, and the turns that wait for a move.
pub struct Session {
    round: Round,
    period: Duration,
    phase: Phase,
    turns: VecDeque<Direction>,
}

impl Session {
    /// It waits for the first key, and then makes a move every `period`.
    pub fn new(round: Round, period: Duration) -> Self {
        Self { round, period, phase: Phase::Waiting, turns: VecDeque::new() }
    }

    /// The game so far.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Whether the snake is moving.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// When to call [`tick`](Self::tick), if the snake is moving.
    pub fn next_move(&self) -> Option<Instant> {
        match self.phase {
            Phase::Running { next_move } => Some(next_move),
            _ => None,
        }
    }

    /// Queues a turn, and starts or resumes the game.
    pub fn steer(&mut self, direction: Direction, now: Instant) {
        // The snake starts in a corner, and nobody means to lose with the first key.
        let starts_into_wall = self.phase == Phase::Waiting && direction == Direction::Up;
        let heading = self.turns.back().copied().unwrap_or(self.round.heading());
        let is_turn = direction != heading && direction != heading.opposite();
        if is_turn && !starts_into_wall && self.turns.len() < MOST_QUEUED_TURNS {
            self.turns.push_back(direction);
        }
        self.go(now);
    }

    /// Pauses a running game, and starts or resumes any other.
    pub fn pause_or_go(&mut self, now: Instant) {
        if self.next_move().is_some() { self.pause() } else { self.go(now) }
    }

    /// Does nothing unless the game is running.
    pub fn pause(&mut self) {
        if self.next_move().is_some() {
            self.phase = Phase::Paused;
        }
    }

    fn go(&mut self, now: Instant) {
        match self.phase {
            Phase::Waiting => self.phase = Phase::Running { next_move: now },
            Phase::Paused => self.phase = Phase::Running { next_move: now + self.period },
            Phase::Running { .. } | Phase::Over => {}
        }
    }

    /// Makes a move if one is due.
    pub fn tick(&mut self, now: Instant) {
        let Some(due) = self.next_move().filter(|due| *due <= now) else { return };
        let turn = if self.round.may_turn() { self.turns.pop_front() } else { None };
        self.round.step(turn.unwrap_or(self.round.heading()));
        // Count from when the move was due, so that the speed is steady. After a long delay count
        // from now, because nobody could steer several moves made at once.
        let start = if now - due < self.period / 2 { due } else { now };
        self.phase = match self.round.end() {
            Some(_) => Phase::Over,
            None => Phase::Running { next_move: start + self.period },
        };
    }
}

#[cfg(test)]
mod tests {
    use Direction::{Down, Left, Right, Up};

    use super::*;

    const PERIOD: Duration = Duration::from_millis(100);

    fn session(problem: &str) -> Session {
        let game = crate::find(problem).unwrap().playable.unwrap();
        Session::new(Round::new(game, [30, 30], 0).unwrap(), PERIOD)
    }

    /// Presses each group of keys before one move, and gives the moves that were made.
    fn moves(problem: &str, presses: &[&[Direction]]) -> String {
        let (mut session, mut now) = (session(problem), Instant::now());
        for keys in presses {
            keys.iter().for_each(|key| session.steer(*key, now));
            session.tick(now);
            now += PERIOD;
        }
        session.round().moves().iter().map(|way| way.letter()).collect()
    }

    #[test]
    fn it_waits_for_a_key_and_never_starts_into_a_wall() {
        assert_eq!(moves("353", &[&[], &[], &[Down], &[]]), "DD");
        assert_eq!(moves("353", &[&[Up], &[]]), "RR");
        assert_eq!(moves("353", &[&[Left], &[]]), "RR");
        assert_eq!(moves("3190", &[&[Down], &[], &[]]), "RDD");
    }

    #[test]
    fn quick_turns_are_queued_and_a_reverse_or_a_held_key_is_ignored() {
        assert_eq!(moves("353", &[&[Right], &[], &[Down, Left], &[]]), "RRDL");
        assert_eq!(moves("353", &[&[Right], &[Left], &[Down, Up], &[]]), "RRDD");
        assert_eq!(moves("353", &[&[Right], &[Right, Right, Right, Right, Down]]), "RD");
        assert_eq!(moves("353", &[&[Down, Right, Down, Right], &[], &[], &[]]), "DRDD");
    }

    #[test]
    fn the_beat_survives_keys_and_late_wakes_and_never_bursts() {
        let (mut session, start) = (session("353"), Instant::now());
        let at = |millis| start + Duration::from_millis(millis);
        session.steer(Right, start);
        for (now, next_move, moves) in [(0, 100, 1), (60, 100, 1), (130, 200, 2), (900, 1000, 3)] {
            session.steer(Right, at(now));
            session.tick(at(now));
            assert_eq!(session.next_move(), Some(at(next_move)));
            assert_eq!(session.round().moves().len(), moves);
        }
        session.pause_or_go(at(950));
        session.tick(at(5000));
        session.pause_or_go(at(6000));
        assert_eq!((session.next_move(), session.round().moves().len()), (Some(at(6100)), 3));
    }
}
