//! Which second is shown, as real time passes.

use std::time::{Duration, Instant};

/// Game seconds per real second. The fastest crosses the largest board in about two seconds.
#[rustfmt::skip]
const SPEEDS: [u64; 15] = [
    1, 2, 4, 8, 16, 32, 64, 250, 1_000, 10_000, 100_000,
    1_000_000, 10_000_000, 100_000_000, 1_000_000_000,
];
const DEFAULT_SPEED: usize = 2;
/// Faster play skips seconds instead of drawing more often.
const SHORTEST_FRAME: Duration = Duration::from_millis(15);

pub(super) struct PlaybackClock {
    second: u64,
    speed: usize,
    playing: Option<Playing>,
}

/// Play is measured from its start, so a slow drawing does not slow the game.
#[derive(Clone, Copy)]
struct Playing {
    since: Instant,
    from: u64,
    until: u64,
}

impl PlaybackClock {
    pub(super) fn paused_at(second: u64) -> Self {
        Self { second, speed: DEFAULT_SPEED, playing: None }
    }

    pub(super) fn second(&self) -> u64 {
        self.second
    }

    pub(super) fn speed(&self) -> u64 {
        SPEEDS[self.speed]
    }

    pub(super) fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub(super) fn pause_at(&mut self, second: u64) {
        (self.second, self.playing) = (second, None);
    }

    pub(super) fn play(&mut self, until: u64, now: Instant) {
        self.playing =
            (self.second < until).then_some(Playing { since: now, from: self.second, until });
    }

    pub(super) fn change_speed(&mut self, steps: isize, now: Instant) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
        if let Some(playing) = self.playing {
            self.play(playing.until, now);
        }
    }

    pub(super) fn advance(&mut self, now: Instant) {
        let Some(playing) = self.playing else { return };
        let passed = (now - playing.since).as_nanos() * u128::from(self.speed()) / 1_000_000_000;
        self.second = (u128::from(playing.from) + passed).min(playing.until.into()) as u64;
        if self.second == playing.until {
            self.playing = None;
        }
    }

    /// When to draw again, if it is playing.
    pub(super) fn next_change(&self, now: Instant) -> Option<Instant> {
        let playing = self.playing?;
        let due = (self.second - playing.from + 1) as f64 / self.speed() as f64;
        Some((playing.since + Duration::from_secs_f64(due)).max(now + SHORTEST_FRAME))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_its_speed_through_a_change_and_stops_at_the_end() {
        let start = Instant::now();
        let at = |millis| start + Duration::from_millis(millis);
        let mut clock = PlaybackClock::paused_at(10);
        clock.play(30, start);
        assert_eq!(clock.next_change(start), Some(at(250)));
        clock.advance(at(1_100));
        assert_eq!((clock.second(), clock.next_change(at(1_100))), (14, Some(at(1_250))));
        clock.change_speed(1, at(1_100));
        clock.advance(at(2_100));
        assert_eq!(clock.second(), 22);
        clock.change_speed(99, at(2_100));
        clock.advance(at(2_101));
        assert_eq!((clock.second(), clock.next_change(at(2_101))), (30, None));
    }
}
