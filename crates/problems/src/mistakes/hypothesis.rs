//! A guess at what is wrong with a program.

use super::extra_output::AnswerPosition;
use super::{Behaviour, Catalogue, Mistake, Prediction, RunFailure};

static EXTRA_OUTPUT: Mistake = Mistake { game: "any", id: "extra-output" };

/// That a program has these mistakes, each in one particular form, and no others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hypothesis {
    forms: Vec<(&'static Mistake, Form)>,
    is_loose: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    /// The mistake's index in the game's catalogue, and the bug's index among its forms.
    Bug(usize, usize),
    ExtraOutput(AnswerPosition),
}

impl Hypothesis {
    /// Singles, then pairs, then the loose forms. Those allow so much that they would hide a second
    /// mistake or invent one, so they are never in a pair and are tried last.
    pub(crate) fn all<Bug: PartialEq>(
        catalogue: &'static Catalogue<Bug>,
        loose_bugs: &[Bug],
    ) -> Vec<Self> {
        let (mut exact, mut loose) = (Vec::new(), Vec::new());
        for (entry, (mistake, bugs)) in catalogue.iter().enumerate() {
            for (index, bug) in bugs.iter().enumerate() {
                let list = if loose_bugs.contains(bug) { &mut loose } else { &mut exact };
                list.push((mistake, Form::Bug(entry, index)));
            }
        }
        let extra = |position| (&EXTRA_OUTPUT, Form::ExtraOutput(position));
        exact.extend(AnswerPosition::EXACT.map(extra));
        loose.push(extra(AnswerPosition::Anywhere));

        let mut lists: Vec<_> = exact.iter().map(|&form| vec![form]).collect();
        for (index, &first) in exact.iter().enumerate() {
            let others = exact[index..].iter().filter(|(mistake, _)| *mistake != first.0);
            lists.extend(others.map(|&second| vec![first, second]));
        }
        let loose = loose.into_iter().map(|form| Self { forms: vec![form], is_loose: true });
        lists.into_iter().map(|forms| Self { forms, is_loose: false }).chain(loose).collect()
    }

    /// Whether it allows so much that any other hypothesis that fits is the better one.
    pub fn is_loose(&self) -> bool {
        self.is_loose
    }

    /// Its mistakes. The default hypothesis, that the program is right, has none.
    pub fn mistakes(&self) -> Vec<&'static Mistake> {
        self.forms.iter().map(|&(mistake, _)| mistake).collect()
    }

    /// The same hypothesis with `mistake` corrected.
    pub fn without(&self, mistake: &Mistake) -> Self {
        let forms = self.forms.iter().copied().filter(|&(other, _)| other != mistake).collect();
        Self { forms, ..*self }
    }

    pub(crate) fn bugs<Bug: Copy>(&self, catalogue: &Catalogue<Bug>) -> Vec<Bug> {
        self.forms.iter().filter_map(|&(mistake, _)| self.bug_of(mistake, catalogue)).collect()
    }

    pub(crate) fn bug_of<Bug: Copy>(
        &self,
        mistake: &Mistake,
        catalogue: &Catalogue<Bug>,
    ) -> Option<Bug> {
        match self.forms.iter().find(|&&(other, _)| other == mistake)? {
            &(_, Form::Bug(entry, index)) => Some(catalogue[entry].1[index]),
            (_, Form::ExtraOutput(_)) => None,
        }
    }

    /// Whether the answer may be anywhere but in the last lines.
    pub(crate) fn allows_text_after_answer(&self) -> bool {
        self.position().is_some_and(|position| position != AnswerPosition::LastLines)
    }

    fn position(&self) -> Option<AnswerPosition> {
        self.forms.iter().find_map(|&(_, form)| match form {
            Form::ExtraOutput(position) => Some(position),
            Form::Bug(..) => None,
        })
    }

    pub(super) fn allows(
        &self,
        prediction: &Prediction,
        behaviour: Behaviour,
        normalize: &dyn Fn(&str) -> String,
    ) -> bool {
        let position = self.position();
        match behaviour {
            Behaviour::Failed(RunFailure::Flood) => position.is_some(),
            Behaviour::Failed(failure) => prediction.failures.contains(&failure),
            Behaviour::Printed(output) => {
                let is_in_output = |answer: &String| {
                    position.is_some_and(|at| at.holds(answer, output, normalize))
                };
                prediction.any_output
                    || prediction.outputs.contains(&normalize(output))
                    || prediction.outputs.iter().any(is_in_output)
            }
        }
    }
}
