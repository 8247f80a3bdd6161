//! Words for a text that was mended to be judged, or that its judge would not take.

use gridtick_explain::Submission;
use gridtick_explain::submission::{Mend, Obstacle};
use gridtick_messages::{Locale, message};
use gridtick_problems::Judge;

use crate::View;
use crate::findings::{Kind, Paragraph};

impl View<'_> {
    /// The verdict's own line says what it is a verdict on.
    pub(crate) fn qualified(&self, headline: String) -> String {
        let Some(submission) = self.report.submission() else { return headline };
        let id = match submission.obstacle {
            None => "headline-mended",
            Some(Obstacle::OtherFiles(_)) => "headline-other-files",
            Some(Obstacle::NotAProgram) => "headline-not-a-program",
            Some(Obstacle::NotAClass) => "headline-not-a-class",
        };
        message!(self.locale, id, headline = headline)
    }

    /// What was changed, or what is in the way.
    pub(crate) fn submission_paragraph(&self) -> Option<Paragraph> {
        let (submission, locale) = (self.report.submission()?, self.locale);
        let heading = message!(locale, "submission-heading");
        let text = match &submission.obstacle {
            Some(found) => obstacle(locale, self.report.solution.problem.judge, found),
            None => {
                message!(locale, "submission-mended", mends = self.mends(&submission).join(" "))
            }
        };
        Some(Paragraph { kind: Kind::Plain, heading, text })
    }

    pub(crate) fn mends(&self, submission: &Submission) -> Vec<String> {
        submission.mends.iter().map(|change| mend(self.locale, change)).collect()
    }

    /// The id and the sentence of each thing that the judge would refuse in the file as it stands.
    pub(crate) fn submission_warnings(&self) -> Vec<(&'static str, String)> {
        let Some(Submission { mends, obstacle: found, .. }) = self.report.submission() else {
            return Vec::new();
        };
        let judge = self.report.solution.problem.judge;
        let obstacles = found.iter().map(|found| {
            let id = if matches!(found, Obstacle::OtherFiles(_)) {
                "sibling-file"
            } else {
                "other-shape"
            };
            (id, obstacle(self.locale, judge, found))
        });
        let imports = mends.iter().filter(|change| matches!(change, Mend::Import(_)));
        obstacles
            .chain(imports.map(|import| ("missing-import", mend(self.locale, import))))
            .collect()
    }
}

/// One change, as a sentence.
pub fn mend(locale: Locale, mend: &Mend) -> String {
    match mend {
        Mend::OddSpaces => message!(locale, "mend-odd-spaces"),
        Mend::EditorMarks => message!(locale, "mend-editor-marks"),
        Mend::CodingLine => message!(locale, "mend-coding-line"),
        Mend::Package => message!(locale, "mend-package"),
        Mend::MainClass(name) => message!(locale, "mend-main-class", name = name),
        Mend::NotPublic(name) => message!(locale, "mend-not-public", name = name),
        Mend::Import(statement) => message!(locale, "mend-import", statement = statement),
        Mend::Demo(line) => message!(locale, "mend-demo", line = line),
    }
}

/// Why nothing can be handed in to `judge`.
pub fn obstacle(locale: Locale, judge: Judge, obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::OtherFiles(names) => message!(locale, "sibling-file", name = names.join("`, `")),
        Obstacle::NotAProgram => message!(locale, "not-a-program", judge = judge.name()),
        Obstacle::NotAClass => message!(locale, "not-a-class", judge = judge.name()),
    }
}
