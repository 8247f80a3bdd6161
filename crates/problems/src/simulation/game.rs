//! One input of a simulation: its answer, and what each known mistake makes of it.

use std::io::{self, Write};
use std::sync::{Arc, OnceLock};

use super::playback::SimulationPlayback;
use super::{Log, Simulation};
use crate::Scenario;
use crate::drivers::normalized_lines;
use crate::format::Values;
use crate::frame::Playback;
use crate::mistakes::{
    Hypothesis, Model, Moment, Prediction, RunFailure, Situations, board_situations,
};

/// A mistaken game that takes this many times the steps of the right one, and some, is taken never
/// to end.
const ENDLESS: (u64, u64) = (20, 2000);

#[derive(Clone)]
pub(super) struct Game<S> {
    pub(super) input: Arc<Values>,
    /// The last state and its step, once the game has been played.
    end: Arc<OnceLock<(S, u64)>>,
}

impl<S: Simulation> Game<S> {
    pub(super) fn new(input: Values) -> Self {
        Self { input: Arc::new(input), end: Arc::default() }
    }

    pub(super) fn steps(&self) -> u64 {
        self.end().1
    }

    pub(super) fn is_too_long(&self) -> bool {
        S::PROMISED_STEPS < u64::MAX && self.steps() > S::PROMISED_STEPS
    }

    fn end(&self) -> &(S, u64) {
        self.end.get_or_init(|| self.play(&mut Log::default(), u64::MAX))
    }

    fn play(&self, log: &mut Log, most_steps: u64) -> (S, u64) {
        let (mut state, mut steps) = (S::start(&self.input, log), 0);
        while steps < most_steps && state.step(log) {
            steps += 1;
        }
        (state, steps)
    }
}

impl<S: Simulation> Scenario for Game<S> {
    fn write_input(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}", self.input)
    }

    fn write_answer(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self.end().0.answer().as_bytes())
    }

    fn write_json_answer(&self, out: &mut dyn Write) -> io::Result<()> {
        let numbers = self.end().0.answer().trim_end().replace('\n', ",");
        if S::ANSWERS_WITH_A_LIST { write!(out, "[{numbers}]") } else { write!(out, "{numbers}") }
    }

    fn is_disputed(&self) -> bool {
        S::is_disputed(&self.input)
    }

    fn playback(&self) -> Box<dyn Playback + '_> {
        Box::new(SimulationPlayback::new(self))
    }

    fn model(&self) -> Box<dyn Model> {
        Box::new(self.clone())
    }
}

impl<S: Simulation> Model for Game<S> {
    fn situations(&self) -> Situations {
        let mut log = Log::listening();
        let mut state = S::start(&self.input, &mut log);
        let (mut unseen, mut goes_on) = (S::DESCRIPTION.situations.to_vec(), true);
        while goes_on && !unseen.is_empty() {
            goes_on = state.step(&mut log);
            log.take_facts()
                .into_iter()
                .for_each(|(name, _)| unseen.retain(|other| *other != name));
        }
        let seen = S::DESCRIPTION.situations.iter().filter(|name| !unseen.contains(name));
        let (rows, cols) = state.size();
        seen.map(|&name| name.to_owned())
            .chain(board_situations(rows as i64, cols as i64))
            .collect()
    }

    fn predict(&self, hypothesis: &Hypothesis) -> Prediction {
        let mut log = Log { mistakes: hypothesis.mistakes(), ..Log::default() };
        let most_steps = self.steps() * ENDLESS.0 + ENDLESS.1;
        match self.play(&mut log, most_steps) {
            _ if log.is_lost => Prediction::anything().or_fails(true, RunFailure::TOO_MANY_STEPS),
            (_, steps) if steps == most_steps => Prediction::fails(RunFailure::TOO_MANY_STEPS),
            (state, _) => Prediction::prints(normalized_lines(&state.answer())),
        }
    }

    fn moment(&self, hypothesis: &Hypothesis, _output: &str) -> Moment {
        let mut logs =
            [Vec::new(), hypothesis.mistakes()].map(|mistakes| Log { mistakes, ..Log::default() });
        let [mut right, mut wrong] = logs.each_mut().map(|log| S::start(&self.input, log));
        let contents = |state: &S| {
            Vec::from_iter(
                state
                    .layers()
                    .into_iter()
                    .filter(|layer| layer.is_state)
                    .map(|layer| layer.content),
            )
        };
        let mut second = 0;
        while contents(&right) == contents(&wrong) && right.step(&mut logs[0]) {
            second += 1;
            if !wrong.step(&mut logs[1]) {
                break;
            }
        }
        Moment::at(second)
    }
}
