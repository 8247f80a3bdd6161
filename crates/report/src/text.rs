//! The report for a terminal. Whatever came from the solution or its compiler goes through
//! `printable`.

use anstyle::{AnsiColor, Style};
use gridtick_draw::text::{self, Drawing};
use gridtick_explain::Verdict;
use gridtick_explain::report::{Conclusion, Crash, Failure, Symptom};
use gridtick_messages::message;
use gridtick_problems::input::printable;
use gridtick_problems::mistakes::Moment;
use textwrap::core::display_width;

use crate::excerpt::where_they_differ;
use crate::findings::{Kind, Paragraph};
use crate::{View, board};

pub(crate) const WIDTH: usize = 80;
/// Sentences stand beside a board that leaves them this many columns.
const LEAST_TEXT_WIDTH: usize = 41;
/// Up to here an input is shown whole, since part of one cannot be pasted.
const MOST_INPUT_LINES: usize = 50;
const MOST_INPUT_BYTES: usize = 3000;
const MOST_DEBUG_LINES: usize = 5;
const MOST_TRACEBACK_LINES: usize = 12;

pub(crate) const BOLD: Style = Style::new().bold();

/// Lines that belong together. An empty line stands between two blocks.
pub(crate) type Block = Vec<String>;

impl View<'_> {
    /// The report with colours, which the stream takes out again where they are not wanted.
    pub fn text(&self) -> String {
        let headline = self.with_code(&self.qualified(self.headline()));
        join(
            match &self.report.conclusion {
                Conclusion::NotCompiled(error) => {
                    let advice = self.advice().map_or_else(Block::new, |text| wrap(&text, WIDTH));
                    vec![vec![headline], advice, self.compiler_lines(error)]
                }
                Conclusion::Accepted => vec![[vec![headline], wrap(&self.usage(), WIDTH)].concat()],
                Conclusion::Failed(failure) => self.failure(failure),
            }
            .into_iter()
            .chain(self.warning_paragraphs().iter().map(|warning| paragraph(warning, WIDTH)))
            .chain([self.submission_step()])
            .collect(),
        )
    }

    fn submission_step(&self) -> Block {
        let is_mended = self.report.submission().is_some_and(|it| it.obstacle.is_none());
        let command = self.submission_command.filter(|_| is_mended);
        command.map_or(Block::new(), |it| {
            vec![message!(self.locale, "submission-command"), printable(it)]
        })
    }

    /// `text` after the verdict's code, in its colour.
    pub(crate) fn with_code(&self, text: &str) -> String {
        let verdict = self.report.verdict();
        let colour = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
        let style = BOLD.fg_color(Some(colour.into()));
        format!("{style}{}{style:#}: {}", verdict.code(), printable(text))
    }

    /// The lines that a failure's report starts with, which are known once it is shrunk.
    pub fn opening(&self) -> String {
        let headline = self.with_code(&self.qualified(self.headline()));
        join(vec![[vec![headline], wrap(&self.progress(), WIDTH)].concat()])
    }

    /// The input and both answers, to show while the cause is looked for.
    pub fn counterexample(&self) -> String {
        let blocks =
            self.report.failure().map(|it| [self.input(&it.case.input), self.answers(it)].concat());
        join(Vec::from_iter(blocks))
    }

    /// In the order of a compiler's error: the finding, its place, the evidence, and the next step.
    fn failure(&self, failure: &Failure) -> Vec<Block> {
        let mut findings = self.findings(failure);
        if failure.fix.is_some() || findings.iter().any(|finding| finding.kind != Kind::Hint) {
            findings.retain(|finding| finding.kind != Kind::Hint);
        }
        let lead = match &failure.fix {
            Some(fix) => self.fix_block(fix),
            None if findings.is_empty() => Block::new(),
            None => {
                let Paragraph { heading, text, kind } = findings.remove(0);
                findings.retain(|finding| finding.kind != Kind::AtLine);
                let text = text
                    .lines()
                    .filter(|_| kind != Kind::AtLine)
                    .flat_map(|line| wrap(line, WIDTH));
                titled(&heading, self.likeliest_place(failure).into_iter().chain(text).collect())
            }
        };
        let evidence = self.findings_and_boards(failure, &findings);
        let mut step = wrap(&self.next_step(failure), WIDTH);
        step.extend(self.run_command.map(printable));
        // A crash's error and line have been given, and `run` shows the rest.
        let is_told = matches!(
            &failure.symptom,
            Some(
                Symptom::Crash(Crash { line: Some(_), error: Some(_), .. }) | Symptom::UsesFile(_)
            )
        );
        let is_of_another_run =
            matches!(&failure.symptom, Some(Symptom::Crash(crash)) if crash.was_sanitized);
        let happened = self.what_happened(failure).filter(|_| {
            (!is_told || is_of_another_run) && self.both_grids(failure, false).is_none()
        });
        let sentences = happened.into_iter().chain(self.cut_short(failure));
        let sentences = sentences.flat_map(|text| wrap(&text, WIDTH)).collect();
        // A guess needs more words than a proof, and the screen has no row to spare.
        let gap = Vec::from_iter(failure.fix.is_some().then(String::new));
        vec![
            [self.opening().lines().map(str::to_owned).collect(), gap, lead, evidence].concat(),
            [self.input(&failure.case.input), self.answers(failure), sentences].concat(),
            self.last_printed("label-prints", &failure.outcome.run.prints, MOST_DEBUG_LINES),
            if is_told { Block::new() } else { self.stderr(failure) },
            self.untraced(failure).map_or(Block::new(), |note| wrap(&note, WIDTH)),
            step,
        ]
    }

    /// Not indented, so that it can be pasted.
    fn input(&self, input: &str) -> Block {
        let label = message!(self.locale, "label-input");
        let parts = Some(self.input_parts(input)).filter(|parts| !parts.is_empty());
        let parts = parts.map_or(String::new(), |parts| format!(" ({parts})"));
        let mut lines = vec![format!("{BOLD}{label}{BOLD:#}{parts}")];
        if input.len() <= MOST_INPUT_BYTES && input.lines().count() <= MOST_INPUT_LINES {
            lines.extend(input.lines().map(str::to_owned));
        } else {
            lines.extend(self.preview(input));
        }
        lines
    }

    fn answers(&self, failure: &Failure) -> Block {
        if let Some(lines) = self.both_grids(failure, true) {
            return lines;
        }
        let (expected, actual) =
            (failure.case.answer.trim_end(), failure.outcome.run.output.trim_end());
        if !expected.contains('\n') && !actual.contains('\n') {
            return self.short_answers(expected, actual);
        }
        let is_numbers = |text: &str| text.lines().all(|line| line.trim().parse::<i64>().is_ok());
        if expected.contains('\n') && is_numbers(expected) && is_numbers(actual) {
            let [expected, actual] = [expected, actual]
                .map(|text| Vec::from_iter(text.lines().map(str::trim)).join(" / "));
            return self.short_answers(&expected, &actual);
        }
        let nothing = message!(self.locale, "no-output");
        let texts = [
            ("label-expected", expected),
            ("label-output", if actual.is_empty() { &nothing } else { actual }),
        ];
        texts
            .map(|(label, text)| titled(&message!(self.locale, label), self.preview(text)))
            .concat()
    }

    /// Two answers of one line each, one above the other.
    pub(crate) fn short_answers(&self, expected: &str, actual: &str) -> Block {
        let nothing = message!(self.locale, "no-output");
        let answers = [expected, actual]
            .map(|text| Some(text.trim_end()).filter(|text| !text.is_empty()).unwrap_or(&nothing));
        let labels = ["label-expected", "label-output"].map(|id| message!(self.locale, id));
        let column = text::width(&labels[0]).max(text::width(&labels[1])) + 2;
        let lines = where_they_differ(answers, WIDTH - column);
        let line = |(label, text)| format!("{BOLD}{label}{BOLD:#}{text}");
        labels.map(|label| text::padded(&label, column)).into_iter().zip(lines).map(line).collect()
    }

    fn stderr(&self, Failure { outcome, .. }: &Failure) -> Block {
        let is_a_crash = outcome.verdict == Verdict::RuntimeError;
        let most = if is_a_crash { MOST_TRACEBACK_LINES } else { MOST_DEBUG_LINES };
        self.last_printed("label-stderr", &outcome.run.stderr, most)
    }

    fn last_printed(&self, label: &str, text: &str, most_lines: usize) -> Block {
        match text.trim_end() {
            "" => Block::new(),
            text => titled(&message!(self.locale, label), self.last_lines(text, most_lines)),
        }
    }

    /// The findings after the leading one, and the board or boards.
    fn findings_and_boards(&self, failure: &Failure, findings: &[Paragraph]) -> Block {
        let Some(divergence) = &failure.divergence else {
            return self.board_and_findings(failure, findings);
        };
        let boards = self.both_games(failure, divergence);
        // After another finding the boards say what differs, and no difference is no news.
        let (game, others): (Vec<_>, Vec<_>) =
            findings.iter().partition(|it| it.kind == Kind::Game);
        let game = game.first().filter(|_| divergence.second.is_some()).map(|game| {
            let text = self.right_step(failure, divergence).filter(|_| !boards.is_empty());
            Paragraph {
                heading: game.heading.clone(),
                text: text.unwrap_or_else(|| game.text.clone()),
                ..**game
            }
        });
        let mut lines = Vec::from_iter(others.iter().flat_map(|it| short_paragraph(it, WIDTH)));
        let value = divergence.second.map(|_| self.divergence_value(divergence, WIDTH));
        let shown = failure.fix.as_ref().map_or(1, |fix| fix.lines().len());
        let others = Vec::from_iter(failure.suspects().iter().skip(shown).map(usize::to_string));
        let others = (!others.is_empty()).then(|| {
            message!(self.locale, "trace-lines", count = others.len(), lines = others.join(", "))
        });
        let texts = |width| {
            let notes = value.iter().chain(&others).flat_map(|text| wrap(text, width));
            game.iter().flat_map(|game| short_paragraph(game, width)).chain(notes).collect()
        };
        lines.extend(beside(boards, texts));
        lines
    }

    /// The board at the moment that matters, with the findings beside or below it.
    fn board_and_findings(&self, failure: &Failure, findings: &[Paragraph]) -> Block {
        // A symptom is about the whole run, so the right game's last second would say nothing.
        let is_of_use = |it: &&Moment| {
            it.instead.is_some() || failure.symptom.is_none() && !failure.is_proved()
        };
        let moment = failure.moment.as_ref().filter(is_of_use);
        let playback = failure.scenario.as_ref().map(|scenario| scenario.playback());
        let playback =
            playback.filter(|playback| playback.board_info().look.answer_layer.is_none());
        let Some((moment, playback)) = moment.zip(playback) else {
            return self.wrapped_findings(failure, findings, WIDTH);
        };
        let [headline, board] = board::at_moment(&*playback, moment, self.charset, self.locale);
        let title = |headline| message!(self.locale, "right-game", headline = headline);
        let mut lines: Block = coloured_lines(&headline).into_iter().map(title).collect();
        lines.extend(beside(coloured_lines(&board), |width| {
            self.wrapped_findings(failure, findings, width)
        }));
        lines
    }

    fn wrapped_findings(&self, failure: &Failure, findings: &[Paragraph], width: usize) -> Block {
        let instead =
            failure.moment.iter().filter_map(|moment| Some(self.say(moment.instead.as_ref()?)));
        let findings = findings.iter().flat_map(|finding| short_paragraph(finding, width));
        instead.flat_map(|text| wrap(&text, width)).chain(findings).collect()
    }
}

/// `picture` with text to its right or, if that leaves too little room, below it.
pub(crate) fn beside(picture: Block, text: impl Fn(usize) -> Block) -> Block {
    let column = picture.iter().map(|line| display_width(line) + 3).max().unwrap_or(0);
    if column + LEAST_TEXT_WIDTH > WIDTH {
        return [picture, text(WIDTH)].concat();
    }
    let sides = [picture, text(WIDTH - column)];
    let row = |row| {
        let [left, right] = sides.each_ref().map(|side| side.get(row).map_or("", String::as_str));
        let gap = " ".repeat(column - display_width(left));
        format!("{left}{gap}{right}").trim_end().to_owned()
    };
    (0..sides[0].len().max(sides[1].len())).map(row).collect()
}

/// The blocks that have lines, with an empty line between them.
pub(crate) fn join(mut blocks: Vec<Block>) -> String {
    blocks.retain(|lines| !lines.is_empty());
    blocks.join(&String::new()).join("\n")
}

fn paragraph(Paragraph { heading, text, .. }: &Paragraph, width: usize) -> Block {
    titled(heading, text.lines().flat_map(|line| wrap(line, width)).collect())
}

/// The heading shares the first line.
fn short_paragraph(Paragraph { heading, text, .. }: &Paragraph, width: usize) -> Block {
    let mut lines = wrap(&format!("{heading}. {text}"), width);
    lines[0] = lines[0].replacen(heading, &format!("{BOLD}{heading}{BOLD:#}"), 1);
    lines
}

pub(crate) fn wrap(text: &str, width: usize) -> Block {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&printable(text), options).into_iter().map(String::from).collect()
}

pub(crate) fn titled(title: &str, mut lines: Block) -> Block {
    lines.insert(0, format!("{BOLD}{title}{BOLD:#}"));
    lines
}

fn coloured_lines(drawing: &Drawing) -> Block {
    drawing.coloured().lines().map(str::to_owned).collect()
}
