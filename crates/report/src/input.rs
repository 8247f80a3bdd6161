//! A failing input, as people paste it.

use gridtick_messages::message;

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
        let problem = self.report.solution.problem;
        let locale = self.locale.with(problem.texts);
        let named = |name: &str, count: usize| {
            let id = format!("part-{name}");
            locale.has(&id).then(|| message!(locale, &id, count = count))
        };
        let mut parts: Vec<(String, usize)> = Vec::new();
        let values = problem.format.as_ref().and_then(|format| format.values(input));
        let mut count_lines = 0;
        for (names, lines, is_a_count) in values.iter().flat_map(|values| values.parts()) {
            if is_a_count {
                count_lines += lines;
                continue;
            }
            let what = named(names[0], lines).unwrap_or_else(|| names.join(" "));
            parts.push((what, lines + std::mem::take(&mut count_lines)));
        }
        if problem.format.is_none() {
            parts.extend((1..).map_while(|line: u32| Some((named(&line.to_string(), 1)?, 1))));
        }
        let mut last = 0;
        locale.join(parts.into_iter().filter(|(_, lines)| *lines > 0).map(|(what, lines)| {
            last += lines;
            let id = if lines == 1 { "input-line" } else { "input-lines" };
            message!(locale, id, first = last + 1 - lines, last = last, what = what)
        }))
    }
}
