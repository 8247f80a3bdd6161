//! A failing input, as people paste it.

use gridtick_messages::message;
use gridtick_problems::InputPart;

use crate::View;

/// `input` as one argument that every shell keeps whole between double quotes.
pub fn one_line(input: &str) -> String {
    // A list of calls says nothing that their arguments do not.
    let lines = input.lines().filter(|line| !line.starts_with("[\""));
    lines.collect::<Vec<_>>().join(" ").replace('"', "'")
}

impl View<'_> {
    /// What the lines of `input` hold. It stands apart from them, so that they can be pasted.
    pub(crate) fn input_parts(&self, input: &str) -> String {
        let lines: Vec<_> = input.lines().collect();
        let mut first = 1;
        let parts = self.report.solution.problem.input_parts().iter().map(|&part| {
            let listed = lines.get(first - 1).and_then(|line| line.parse().ok()).unwrap_or(0);
            let (name, count) = match part {
                InputPart::Line(name) => (name, 1),
                InputPart::List(name) => (name, 1 + listed),
                InputPart::Rest(name) => (name, (lines.len() + 1).saturating_sub(first)),
            };
            let (id, last) =
                (if count == 1 { "input-line" } else { "input-lines" }, first + count - 1);
            let what = message!(self.locale, &format!("part-{name}"), count = listed);
            message!(
                self.locale,
                id,
                first = std::mem::replace(&mut first, last + 1),
                last = last,
                what = what
            )
        });
        self.locale.join(parts)
    }
}
