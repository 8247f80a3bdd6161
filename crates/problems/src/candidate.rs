//! An input within the judge's limits, with its answer: what shrinking and naming work on.

use std::sync::Arc;

use gridtick_messages::Phrase;

use crate::cases::Case;
use crate::format::Values;
use crate::mistakes::{
    Behaviour, Edits, FailedRun, Hypothesis, InputSize, Model, Prediction, Situations,
};
use crate::{Oracle, OracleError, Problem, Reference, Scenario, input, unformatted};

/// Of each kind of change, so many are looked at, and so many valid ones kept.
const CHANGES_TRIED: usize = 64;
const CHANGES_KEPT: usize = 6;

/// An input that is ready to run.
#[derive(Clone)]
pub struct Candidate {
    problem: &'static Problem,
    /// The input and its answer.
    pub case: Case,
    /// Its game, if gridtick knows the rules.
    pub scenario: Option<Arc<dyn Scenario>>,
    /// The same, to play with mistakes.
    pub model: Option<Arc<dyn Model>>,
}

/// A valid input that is one small change away from another.
#[derive(Clone)]
pub struct Neighbour {
    /// The sentence that says that the program is right after the change.
    pub change: Phrase,
    /// The changed input.
    pub case: Case,
}

impl Problem {
    /// Each input with its answer, or `None` if it breaks a limit or a promise.
    pub fn candidates(
        &'static self,
        inputs: Vec<String>,
    ) -> Result<Vec<Option<Candidate>>, OracleError> {
        let case = |input, answer| Case { name: String::new(), input, answer };
        Ok(match &self.oracle {
            Oracle::Rules(rules) => {
                let candidate = |input: String| {
                    let (scenario, violations) =
                        input::read_strictly(input.as_bytes(), |scan| rules.read(scan));
                    let scenario =
                        scenario.filter(|game| violations.is_empty() && !game.is_disputed())?;
                    Some(Candidate::new(self, case(input, scenario.answer()), Some(scenario)))
                };
                inputs.into_iter().map(candidate).collect()
            }
            Oracle::Reference(reference) => {
                let answers =
                    reference.answers(&Vec::from_iter(inputs.iter().map(String::as_str)))?;
                let candidate = |(input, answer): (_, Option<_>)| {
                    Some(Candidate::new(self, case(input, answer?), None))
                };
                inputs.into_iter().zip(answers).map(candidate).collect()
            }
        })
    }

    /// The [probes](crate::Rules::probes) that are within this judge's limits.
    pub fn probes(&'static self) -> Vec<Candidate> {
        let probes = self.rules().and_then(|rules| self.candidates(rules.probes()).ok());
        probes.into_iter().flatten().flatten().collect()
    }
}

impl Candidate {
    /// A case whose answer is known.
    pub fn of(problem: &'static Problem, case: &Case) -> Self {
        Self::new(problem, case.clone(), problem.scenario(&case.input))
    }

    fn new(problem: &'static Problem, case: Case, scenario: Option<Box<dyn Scenario>>) -> Self {
        let model = scenario.as_ref().map(|scenario| scenario.model().into());
        Self { problem, case, model, scenario: scenario.map(Arc::from) }
    }

    fn values(&self) -> Option<Values> {
        self.problem.format.as_ref()?.values(&self.case.input)
    }

    /// What shrinking makes smaller.
    pub fn size(&self) -> InputSize {
        let own = self.model.as_ref().and_then(|model| model.size());
        own.or_else(|| Some(self.values()?.size()))
            .unwrap_or_else(|| unformatted::size(&self.case.input))
    }

    /// Inputs that may fail as this one does: the game's own kinds of edit, and then the format's.
    /// Their number is the same for every input of a problem.
    pub fn smaller(&self, run: FailedRun) -> Vec<Edits<String>> {
        let reference = self.problem.reference().filter(|_| self.problem.format.is_none());
        if reference.is_some_and(Reference::has_validator) {
            return unformatted::smaller(&self.case.input, run);
        }
        let own = self.model.iter().flat_map(|model| model.smaller(run));
        let written = |edits: Edits<Values>| -> Edits<String> {
            Box::new(edits.map(|values| values.to_string()))
        };
        own.chain(self.values().iter().flat_map(|values| values.smaller(run)).map(written))
            .collect()
    }

    /// Some valid inputs that are one small change away, the most telling first.
    pub fn neighbours(&self) -> Result<Vec<Neighbour>, OracleError> {
        let written = |edits: Edits<(Phrase, Values)>| -> Edits<(Phrase, String)> {
            Box::new(edits.map(|(change, values)| (change, values.to_string())))
        };
        let own = self.model.iter().flat_map(|model| model.changes());
        let (mut neighbours, mut seen) = (Vec::new(), std::collections::HashSet::new());
        for kind in own.chain(self.values().iter().flat_map(Values::changes).map(written)) {
            let new = kind.take(CHANGES_TRIED).filter(|(_, input)| seen.insert(input.clone()));
            let (changes, inputs): (Vec<_>, _) = new.unzip();
            let pairs = changes.into_iter().zip(self.problem.candidates(inputs)?);
            let valid = pairs.filter_map(|(change, candidate)| {
                Some(Neighbour { change, case: candidate?.case })
            });
            neighbours.extend(valid.take(CHANGES_KEPT));
        }
        Ok(neighbours)
    }

    /// The situations that the right game is in.
    pub fn situations(&self) -> Situations {
        self.model.as_ref().map(|model| model.situations()).unwrap_or_default()
    }

    /// What a program with these mistakes may do.
    pub fn predict(&self, hypothesis: &Hypothesis) -> Prediction {
        let right =
            || Prediction::prints(self.problem.drivers.normalized_output(&self.case.answer));
        self.model.as_ref().map_or_else(right, |model| model.predict(hypothesis))
    }

    /// Whether a program with these mistakes may behave in this way.
    pub fn allows(&self, hypothesis: &Hypothesis, behaviour: Behaviour) -> bool {
        let prediction = self.predict(hypothesis);
        match behaviour {
            Behaviour::Failed(failure) => prediction.failures().contains(&failure),
            Behaviour::Printed(output) => {
                prediction.allows_output(&self.problem.drivers.normalized_output(output))
            }
        }
    }
}
