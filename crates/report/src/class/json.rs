//! The class for scripts.

use gridtick_messages::Locale;
use gridtick_problems::Language;
use serde_json::{Value, json};

use super::{Class, Group, Row, State};

impl Class<'_> {
    /// The class as one object on one line.
    pub fn json(&self) -> String {
        let skipped =
            self.skipped.iter().map(|(file, why)| json!({"file": file, "reason": why.id()}));
        let finished = self.rows.iter().filter(|row| row.state != State::Unfinished);
        json!({
            "problem": self.problem.id,
            "seed": self.seed,
            "solutions": Vec::from_iter(finished.map(|row| solution(row, self.locale))),
            "groups": Vec::from_iter(self.groups().iter().map(|group| self.group(group))),
            "skipped": Vec::from_iter(skipped),
        })
        .to_string()
    }

    fn group(&self, group @ Group { cause, rows }: &Group) -> Value {
        json!({
            "kind": cause.kind,
            "id": cause.id,
            "title": cause.title,
            "explanation": cause.explanation,
            "files": Vec::from_iter(rows.iter().map(|row| &row.author.file)),
            "names": Vec::from_iter(rows.iter().map(|row| &row.author.name)),
            "example": self.example(group),
        })
    }
}

fn solution(row: &Row, locale: Locale) -> Value {
    let mut object = json!({
        "file": row.author.file,
        "name": row.author.name,
        "language": row.author.language.map(Language::name),
        "verdict": Some(row.code()).filter(|code| !code.is_empty()),
        "best": row.is_best,
        "finding": row.words(locale).finding,
        "page": row.page,
        "passed": null, "total": null, "time_ms": null, "memory_mb": null, "mistake": null,
    });
    row.json.iter().for_each(|(key, value)| object[key] = value.clone());
    object
}
