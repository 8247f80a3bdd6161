//! A problem's test cases.
//!
//! A problem lists its [`Recipes`], one for each situation that its rules and limits
//! allow. Everything else is shared: seeding, distinctness, the count, the order and the names.

mod random;
mod recipes;

pub use recipes::Recipes;

pub use random::Random;

use foldhash::HashSet;

use crate::format::Scale;
use crate::input::Bounds;
use crate::{OracleError, Problem};

/// The cases of a problem that has only a format and a reference, unless a count is given.
const SAMPLED_CASES: usize = 200;
/// Most random inputs may break a promise. After so many rounds, the cases that there are will do.
const SAMPLING_ROUNDS: u64 = 20;

impl Problem {
    /// `count` distinct cases, or the default suite for `None`, from short inputs to long ones. The
    /// same arguments give the same bytes on every platform.
    pub fn cases(&'static self, seed: u64, count: Option<usize>) -> Result<Vec<Case>, OracleError> {
        match self.rules() {
            Some(rules) => Ok(rules.recipes().suite(seed, count)),
            None => self.sampled_cases(seed, count.unwrap_or(SAMPLED_CASES)),
        }
    }

    /// One case in which much happens, and which is small enough to watch.
    pub fn showcase(&self, seed: u64) -> Option<Case> {
        Some(self.rules()?.recipes().showcase(seed))
    }

    /// The statement's samples, named `1`, `2` and so on.
    pub fn samples(&'static self) -> Vec<Case> {
        let case = |(number, sample): (u32, &&str)| {
            let input = sample.replace('/', "\n") + "\n";
            Some(Case { name: number.to_string(), answer: self.scenario(&input)?.answer(), input })
        };
        (1..).zip(self.lesson.samples).filter_map(case).collect()
    }

    /// The first sample in which enough happens for a picture.
    pub fn pictured_sample(&'static self) -> Option<Case> {
        let has_steps = |sample: &Case| {
            self.scenario(&sample.input).is_some_and(|game| game.playback().last() >= 3)
        };
        self.samples().into_iter().find(has_steps)
    }

    /// Mostly small, with every tenth larger and every twentieth at the limits.
    fn sampled_cases(&'static self, seed: u64, count: usize) -> Result<Vec<Case>, OracleError> {
        let Some(format) = &self.format else { return Ok(Vec::new()) };
        let (mut cases, mut seen) = (Vec::new(), HashSet::default());
        for round in 0..SAMPLING_ROUNDS {
            let sample = |index: usize| {
                let scale = match index % 20 {
                    19 => Scale::Limits,
                    9 => Scale::Small(60),
                    place => Scale::Small(1 + place as i64 / 2),
                };
                Some(
                    format
                        .sample(&mut Random::new(seed, round << 32 | index as u64), scale)?
                        .to_string(),
                )
            };
            let inputs = (0..count).filter_map(sample).filter(|input| seen.insert(input.clone()));
            let candidates = self.candidates(inputs.take(count - cases.len()).collect())?;
            cases.extend(
                candidates
                    .into_iter()
                    .flatten()
                    .map(|candidate| Case { name: "random".to_owned(), ..candidate.case }),
            );
        }
        Ok(numbered(cases))
    }
}

/// From short inputs to long ones, each with its number before its name.
fn numbered(mut cases: Vec<Case>) -> Vec<Case> {
    cases.sort_by(|a, b| (a.input.len(), &a.input).cmp(&(b.input.len(), &b.input)));
    let digits = cases.len().to_string().len().max(3);
    for (number, case) in (1..).zip(&mut cases) {
        case.name = format!("{number:0digits$}-{}", case.name);
    }
    cases
}

/// One test case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// A file stem that sorts in the suite's order and says what the case aims at.
    pub name: String,
    /// The input, in the judge's exact format.
    pub input: String,
    /// The judge's exact output.
    pub answer: String,
}

/// The greatest value that the judge allows.
pub(crate) const fn most(bounds: &Bounds) -> i64 {
    *bounds.judge.end() as i64
}
