//! A guess at what is wrong with a program.

use super::study::Flaw;
use super::{Behaviour, Mistake, Prediction, RunFailure};
use crate::drivers::filled_lines;

pub(super) static EXTRA_OUTPUT: Mistake = Mistake {
    id: "extra-output",
    rule: "The judge reads all of standard output as the answer.",
    habit: "print other text around its answer",
    hint: "Look for a debug print or a prompt; standard error is a safe place for those.",
};

/// That a program has these mistakes, each in one particular form, and no others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hypothesis {
    parts: Vec<Part>,
    is_loose: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Part {
    mistake: &'static Mistake,
    form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    /// An index into the problem's flaws.
    Flaw(usize),
    Extra(Place),
}

/// Where the answer is among other output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Last,
    First,
    Anywhere,
}

impl Hypothesis {
    /// Singles, then pairs, then the loose forms. Those allow so much that they would hide a second
    /// mistake or invent one, so they stand alone and are the last resort.
    pub(super) fn all<F: Flaw>() -> Vec<Self> {
        let flaws = |loose: bool| {
            let chosen =
                F::ALL.iter().enumerate().filter(move |(_, flaw)| flaw.is_loose() == loose);
            chosen.map(|(index, flaw)| Part { mistake: flaw.mistake(), form: Form::Flaw(index) })
        };
        let extra = |place| Part { mistake: &EXTRA_OUTPUT, form: Form::Extra(place) };
        let exact: Vec<_> = flaws(false).chain([Place::Last, Place::First].map(extra)).collect();
        let singles = exact.iter().map(|&part| vec![part]);
        let pairs = exact.iter().enumerate().flat_map(|(index, &first)| {
            let others = exact[index..].iter().filter(move |part| part.mistake != first.mistake);
            others.map(move |&second| vec![first, second])
        });
        let loose = flaws(true).chain([extra(Place::Anywhere)]);
        let loose = loose.map(|part| Self { parts: vec![part], is_loose: true });
        singles.chain(pairs).map(|parts| Self { parts, is_loose: false }).chain(loose).collect()
    }

    /// Whether it allows so much that any other hypothesis that fits is the better one.
    pub fn is_loose(&self) -> bool {
        self.is_loose
    }

    /// Its mistakes. The default hypothesis, that the program is right, has none.
    pub fn mistakes(&self) -> Vec<&'static Mistake> {
        self.parts.iter().map(|part| part.mistake).collect()
    }

    /// The same hypothesis with `mistake` put right.
    pub fn without(&self, mistake: &Mistake) -> Self {
        self.filtered(|part| part.mistake != mistake)
    }

    pub(super) fn only(&self, mistake: &Mistake) -> Self {
        self.filtered(|part| part.mistake == mistake)
    }

    fn filtered(&self, keep: impl Fn(&Part) -> bool) -> Self {
        Self { parts: self.parts.iter().copied().filter(keep).collect(), ..*self }
    }

    pub(super) fn flaws<F: Flaw>(&self) -> Vec<F> {
        let flaw = |part: &Part| match part.form {
            Form::Flaw(index) => Some(F::ALL[index]),
            Form::Extra(_) => None,
        };
        self.parts.iter().filter_map(flaw).collect()
    }

    pub(super) fn allows(
        &self,
        prediction: &Prediction,
        behaviour: Behaviour,
        normalized_output: fn(&str) -> String,
    ) -> bool {
        let place = self.parts.iter().find_map(|part| match part.form {
            Form::Extra(place) => Some(place),
            Form::Flaw(_) => None,
        });
        match behaviour {
            Behaviour::Broke(RunFailure::Flood) => place.is_some(),
            Behaviour::Broke(mishap) => prediction.mishaps.contains(&mishap),
            Behaviour::Printed(_) if prediction.any_output => true,
            Behaviour::Printed(output) => {
                let whole = normalized_output(output);
                prediction.outputs.iter().any(|wanted| {
                    *wanted == whole
                        || place.is_some_and(|place| place.holds(wanted, output, normalized_output))
                })
            }
        }
    }
}

impl Place {
    fn holds(self, wanted: &str, output: &str, normalized_output: fn(&str) -> String) -> bool {
        let count = wanted.lines().count();
        let part = |lines: &mut dyn Iterator<Item = &str>| -> Vec<String> {
            lines.take(count).map(normalized_output).collect()
        };
        let found: Vec<String> = match self {
            Self::First => part(&mut filled_lines(output)),
            Self::Last => part(&mut filled_lines(output).rev()).into_iter().rev().collect(),
            Self::Anywhere => return count > 0 && shows_among(wanted, output),
        };
        count > 0
            && found.len() == count
            && wanted.lines().zip(&found).all(|(wanted, found)| shows(wanted, found))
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
