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
use crate::{Oracle, OracleError, Problem};

/// Most random inputs may break a promise. After so many rounds, the cases that there are will do.
const SAMPLING_ROUNDS: u64 = 21;
/// Once the inputs that were made have this many bytes, only small ones are added.
pub const MOST_MADE_BYTES: usize = 64 << 20;

impl Problem {
    /// `count` distinct cases, or the default suite for `None`, from short inputs to long ones. The
    /// same arguments give the same bytes on every platform.
    pub fn cases(&'static self, seed: u64, count: Option<usize>) -> Result<Vec<Case>, OracleError> {
        match &self.oracle {
            Oracle::Rules(rules) => Ok(rules.recipes().suite(seed, count)),
            Oracle::Reference(reference) => reference.cases(seed, count),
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

    /// Up to `count` random cases of its format: mostly small, with every tenth larger and every
    /// twentieth at the limits.
    pub fn sampled_cases(&'static self, seed: u64, count: usize) -> Result<Vec<Case>, OracleError> {
        let Some(format) = &self.format else { return Ok(Vec::new()) };
        let (mut cases, mut seen) = (Vec::<Case>::new(), HashSet::default());
        // Each place keeps its size until it is filled, or the small ones would take them all.
        let mut open = Vec::from_iter(0..count);
        for round in 0..SAMPLING_ROUNDS {
            let mut bytes: usize = cases.iter().map(|case| case.input.len()).sum();
            let sample = |&index: &usize| {
                let scale = match index % 20 {
                    19 if bytes < MOST_MADE_BYTES => Scale::Limits,
                    9 => Scale::Small(60),
                    place => Scale::Small(1 + place as i64 / 2 + round as i64 / 3),
                };
                let values =
                    format.sample(&mut Random::new(seed, round << 32 | index as u64), scale)?;
                // The commonest promises, which chance alone rarely keeps.
                let values = match round % 3 {
                    0 => values,
                    1 => values.sorted(true)?,
                    _ => values.sorted(false)?,
                };
                let input = Some(values.to_string()).filter(|input| seen.insert(input.clone()))?;
                bytes += input.len();
                Some((index, input))
            };
            let (places, inputs): (Vec<_>, _) = open.iter().filter_map(sample).unzip();
            for (place, candidate) in places.into_iter().zip(self.candidates(inputs)?) {
                let Some(candidate) = candidate else { continue };
                cases.push(Case { name: "random".to_owned(), ..candidate.case });
                open.retain(|&other| other != place);
            }
        }
        Ok(cases)
    }
}

/// From short inputs to long ones, each with its number before its name.
pub fn numbered(mut cases: Vec<Case>) -> Vec<Case> {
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
