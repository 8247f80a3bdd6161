//! Shrinks a failure and names its mistake.

mod flaky;
mod lab;
mod naming;
mod shrink;
mod symptom;

use std::time::Duration;

use gridtick_problems::cases::Case;
use gridtick_problems::mistakes::{Hypothesis, Mistake, Moment};

use crate::{Error, Judgement, Outcome, Program};
use lab::{Lab, Run};

/// How hard to try, and whom to tell.
#[derive(Clone, Copy)]
pub struct Effort<'a> {
    /// The time that shrinking may take.
    pub budget: Duration,
    /// Called whenever there is news.
    pub on_progress: &'a (dyn Fn(Progress) + Sync),
}

/// What is going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The program has run once more.
    Ran,
    /// The smallest failing input so far has this many bytes.
    Shrunk(usize),
    /// A time-out is being confirmed at the full limit.
    Confirming,
    /// Shrinking is over, and mistakes are being told apart.
    Naming,
}

/// A failure, made as plain as it could be.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// The smallest input found to fail as the first did.
    pub case: Case,
    /// What the program did on it.
    pub outcome: Outcome,
    /// Why shrinking ended.
    pub stop: Stop,
    /// What is wrong with the program.
    pub diagnosis: Diagnosis,
    /// What to show of the game.
    pub moment: Option<Moment>,
}

/// Why shrinking ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Nothing smaller is left to try.
    Done,
    /// The budget ran out.
    OutOfTime,
    /// A signal asked us to stop.
    Interrupted,
}

/// What is wrong with a program.
#[derive(Clone, Debug)]
pub enum Diagnosis {
    /// Known mistakes that predict every run.
    Named {
        /// The one that the input shows.
        mistake: &'static Mistake,
        /// A second one.
        also: Option<&'static Mistake>,
    },
    /// No known mistake predicts every run, or several do that cannot be told apart.
    NothingFits,
    /// On the same input, it also did this.
    Flaky(Box<Outcome>),
    /// The question was not put, or the search was interrupted.
    NotSought,
}

impl Explanation {
    /// A failure as it was found.
    pub fn bare(case: &Case, outcome: &Outcome) -> Self {
        let (case, outcome) = (case.clone(), outcome.clone());
        Self { case, outcome, stop: Stop::Done, diagnosis: Diagnosis::NotSought, moment: None }
    }
}

impl Program {
    /// Explains the failure that `judgement` found among `cases`, if it found one. An interrupt is
    /// no error: it gives what is known by then.
    pub fn explain(
        &self,
        cases: &[Case],
        judgement: &Judgement,
        effort: Effort,
    ) -> Result<Option<Explanation>, Error> {
        let Some((index, outcome)) = judgement.failure() else { return Ok(None) };
        let mut lab = Lab::new(self, cases, judgement, effort);
        let Some(first) = lab.known(&cases[index].input).filter(|_| outcome.cause.is_none()) else {
            return Ok(Some(Explanation::bare(&cases[index], outcome)));
        };
        if let Some(other) = flaky::other_outcome(&lab, &first)? {
            return Ok(Some(conclude(&first, Stop::Done, Diagnosis::Flaky(other), None)));
        }
        let (smallest, stop) = shrink::shrink(&mut lab, first)?;
        if let Some(other) = flaky::other_outcome(&lab, &smallest)? {
            return Ok(Some(conclude(&smallest, stop, Diagnosis::Flaky(other), None)));
        }
        (effort.on_progress)(Progress::Naming);
        let hypothesis = naming::find(&mut lab, &smallest, &cases[index + 1..])?;
        Ok(Some(match hypothesis {
            _ if lab.is_interrupted() => {
                conclude(&smallest, Stop::Interrupted, Diagnosis::NotSought, None)
            }
            Some(hypothesis) => {
                conclude(&smallest, stop, named(&hypothesis, &smallest), Some(hypothesis))
            }
            None => conclude(&smallest, stop, Diagnosis::NothingFits, None),
        }))
    }
}

/// A mistake without which the run would have gone otherwise comes first.
fn named(hypothesis: &Hypothesis, run: &Run) -> Diagnosis {
    let mut mistakes = hypothesis.mistakes();
    mistakes.sort_by_key(|mistake| run.fits(&hypothesis.without(mistake)));
    Diagnosis::Named { mistake: mistakes[0], also: mistakes.get(1).copied() }
}

fn conclude(
    run: &Run,
    stop: Stop,
    diagnosis: Diagnosis,
    hypothesis: Option<Hypothesis>,
) -> Explanation {
    let moment = run.specimen.moment(&hypothesis.unwrap_or_default(), &run.outcome.output);
    Explanation {
        stop,
        diagnosis,
        moment: Some(moment),
        ..Explanation::bare(&run.case, &run.outcome)
    }
}
