//! A guess at what is wrong with a program.

use super::{Behaviour, Catalogue, Mistake, Prediction, RunFailure};
use crate::drivers::filled_lines;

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

/// Where the answer is among other output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum AnswerPosition {
    Last,
    First,
    Anywhere,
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
        exact.extend([AnswerPosition::Last, AnswerPosition::First].map(extra));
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

    pub(super) fn allows(
        &self,
        prediction: &Prediction,
        behaviour: Behaviour,
        normalize: &dyn Fn(&str) -> String,
    ) -> bool {
        let position = self.forms.iter().find_map(|&(_, form)| match form {
            Form::ExtraOutput(position) => Some(position),
            Form::Bug(..) => None,
        });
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

impl AnswerPosition {
    fn holds(self, answer: &str, output: &str, normalize: &dyn Fn(&str) -> String) -> bool {
        let is_shown =
            |wanted, line: Option<&str>| line.is_some_and(|line| shows(wanted, &normalize(line)));
        let (mut wanted, mut lines) = (answer.lines(), filled_lines(output));
        !answer.is_empty()
            && match self {
                Self::First => wanted.all(|wanted| is_shown(wanted, lines.next())),
                Self::Last => wanted.rev().all(|wanted| is_shown(wanted, lines.next_back())),
                Self::Anywhere => shows_among(answer, output),
            }
    }
}

/// Whether the lines of `answer` are all in `output`, in order.
pub fn shows_among(answer: &str, output: &str) -> bool {
    let mut lines = filled_lines(output);
    filled_lines(answer).all(|wanted| lines.any(|line| shows(wanted, line)))
}

/// Whether `line` is `wanted`, perhaps after a label such as `answer:`.
fn shows(wanted: &str, line: &str) -> bool {
    line.strip_suffix(wanted).is_some_and(|label| {
        let is_a_label = label.trim_end().ends_with([':', '='])
            || label.ends_with(' ') && label.contains(char::is_lowercase);
        label.is_empty() || is_a_label
    })
}
