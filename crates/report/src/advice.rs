//! Words for what keeps a file from compiling or starting.

use gridtick_explain::source::{Advice, OtherToolchain};
use gridtick_messages::message;
use gridtick_problems::Language;

use crate::View;

impl View<'_> {
    /// `None` where the compiler's or the runtime's own words say all that is known.
    pub(crate) fn advice(&self) -> Option<String> {
        let (locale, solution) = (self.locale, &self.report.solution);
        let language = solution.source.as_ref()?.language;
        let Some(advice) = self.report.advice() else { return self.other_toolchain(language) };
        Some(match advice {
            Advice::Fragment => self.shapes(),
            Advice::CallsDoNotFit => match solution.problem.drivers.driver(language)?.calls {
                [new, call] => {
                    message!(locale, "calls-do-not-fit-class", constructor = new, call = call)
                }
                calls => message!(locale, "calls-do-not-fit-function", call = calls.first()?),
            },
            Advice::CodeFence(line) => message!(locale, "code-fence", line = line),
            Advice::UnclosedBrace(line) => message!(locale, "unclosed-brace", line = line),
            Advice::Python2 => message!(locale, "python-2"),
            Advice::VisualStudioOnly(name) => message!(locale, "visual-studio-only", name = name),
            Advice::OldToolchain(feature) if language == Language::CSharp => {
                message!(locale, "old-mono", feature = feature)
            }
            Advice::OldToolchain(feature) => {
                message!(locale, "old-toolchain", language = language.name(), feature = feature)
            }
            Advice::NeedsGcc => message!(locale, "needs-gcc"),
            Advice::MissingPackage(name) => message!(locale, "missing-package", name = name),
        })
    }

    fn other_toolchain(&self, language: Language) -> Option<String> {
        let judge = self.report.solution.problem.judge.name();
        Some(match self.report.toolchain.as_ref()? {
            OtherToolchain::Older([major, minor]) => {
                let (language, ours) = (language.name(), format!("{major}.{minor}"));
                message!(
                    self.locale,
                    "toolchain-older",
                    language = language,
                    ours = ours,
                    judge = judge
                )
            }
            OtherToolchain::Clang => message!(self.locale, "toolchain-clang"),
            OtherToolchain::Mono => message!(self.locale, "toolchain-mono"),
        })
    }
}
