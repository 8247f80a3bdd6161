//! The class for scripts.

use gridtick_messages::Locale;
use serde_json::{Value, json};

use super::{Class, Group, Row};

impl Class<'_> {
    /// The class as one object on one line.
    pub fn json(&self) -> String {
        let skipped =
            self.skipped.iter().map(|(file, why)| json!({"file": file, "reason": why.id()}));
        json!({
            "problem": self.problem.id,
            "seed": self.seed,
            "solutions": Vec::from_iter(self.rows.iter().map(|row| solution(row, self.locale))),
            "groups": Vec::from_iter(self.groups().iter().map(group)),
            "skipped": Vec::from_iter(skipped),
        })
        .to_string()
    }
}

fn solution(row: &Row, locale: Locale) -> Value {
    let mut object = json!({
        "file": row.author.file,
        "name": row.author.name,
        "language": row.author.language.name(),
        "verdict": row.code(),
        "finding": row.words(locale).finding,
        "page": row.page,
        "passed": null, "total": null, "time_ms": null, "memory_mb": null, "mistake": null,
    });
    row.json.iter().for_each(|(key, value)| object[key] = value.clone());
    object
}

fn group(Group { cause, rows }: &Group) -> Value {
    json!({
        "kind": cause.kind,
        "id": cause.id,
        "title": cause.title,
        "explanation": cause.explanation,
        "files": Vec::from_iter(rows.iter().map(|row| &row.author.file)),
    })
}
