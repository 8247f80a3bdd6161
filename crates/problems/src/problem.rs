//! A problem as a value: its format, where its right answers come from, and its optional parts.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use gridtick_messages::{Locale, Texts, message};

use crate::cases::{Case, Recipes};
use crate::drivers::{Difference, Drivers, Location, WholeProgram};
use crate::format::Format;
use crate::frame::Playback;
use crate::input::{self, InputError, Outline, Scanner};
use crate::lesson::Lesson;
use crate::mistakes::{Hypothesis, Model};
use crate::snake::playing::Playable;
use crate::{Judge, Language};

/// One problem, from the catalogue or made at run time.
pub struct Problem {
    /// The name on the command line and in JSON, such as `boj-3190`.
    pub id: &'static str,
    /// What its folder calls it. A built-in problem's title is among its `texts`.
    pub own_title: Option<String>,
    /// The site that sets it.
    pub judge: Judge,
    /// The time that a solution gets for one case.
    pub time_limit: Duration,
    /// The resident memory that a solution gets, in MB.
    pub memory_limit_mb: u64,
    /// Its statement, captions and mistakes. Problems that are one game share them.
    pub texts: &'static Texts,
    /// How its input is written, if the format language can say that.
    pub format: Option<Arc<Format>>,
    /// Where its right answers come from.
    pub oracle: Oracle,
    /// How a solution is called, and how its output is compared.
    pub drivers: &'static dyn Drivers,
    /// What its judge does that its statement does not say.
    pub habits: JudgeHabits,
    /// Its samples and its package's programs.
    pub lesson: Lesson,
    /// Its game, if a person can play it.
    pub playable: Option<&'static dyn Playable>,
}

/// Where right answers come from.
pub enum Oracle {
    /// gridtick knows the game, and so can show it.
    Rules(Box<dyn Rules>),
    /// A program answers.
    Reference(&'static dyn Reference),
}

/// A fault of the problem itself, and never of the solution that is being judged.
pub type OracleError = Box<dyn std::error::Error + Send + Sync>;

/// The programs and files of a problem whose game gridtick does not know.
pub trait Reference: Send + Sync {
    /// The answer to each input, or `None` for one that breaks a promise or has no known answer.
    fn answers(&self, inputs: &[&str]) -> Result<Vec<Option<String>>, OracleError>;

    /// The cases that came with the problem, and `count` more if it can make them.
    fn cases(&self, seed: u64, count: Option<usize>) -> Result<Vec<Case>, OracleError>;

    /// How an input breaks a promise, if it does.
    fn breach(&self, _input: &str) -> Result<Option<String>, OracleError> {
        Ok(None)
    }

    /// Whether [`breach`](Self::breach) also knows how an input is written.
    fn has_validator(&self) -> bool {
        false
    }

    /// Whether many answers may be right, so that [`refusal`](Self::refusal) decides.
    fn has_checker(&self) -> bool {
        false
    }

    /// What the checker says against `output`, unless it accepts it.
    fn refusal(&self, _case: &Case, _output: &str) -> Result<Option<String>, OracleError> {
        Ok(None)
    }
}

/// A game that gridtick knows. A [`Simulation`](crate::simulation::Simulation) gives all of this.
pub trait Rules: Send + Sync {
    /// How its inputs begin, if it has a reader of its own.
    fn outline(&self) -> Option<Outline> {
        None
    }

    /// Reads the data, from its first token to its last.
    fn read(&self, scan: &mut Scanner<'_>) -> Result<Box<dyn Scenario>, InputError>;

    /// The recipe of each case in the default suite.
    fn recipes(&self) -> Recipes;

    /// Every way to have one known mistake or two, the simplest first.
    fn hypotheses(&self) -> Vec<Hypothesis>;

    /// The smallest inputs of each kind, from small to large.
    fn tiny(&self) -> Vec<String>;

    /// Small games of every kind, on which hypotheses disagree. Those that may cost a whole time
    /// limit come last.
    fn probes(&self) -> Vec<String>;
}

/// What a judge does that its statement does not say.
#[derive(Clone, Copy, Debug, Default)]
pub struct JudgeHabits {
    /// Whether it plays many games in one process.
    pub shares_a_process: bool,
    /// The languages that it builds with AddressSanitizer.
    pub sanitizes: &'static [Language],
    /// Inputs like some that it has given, which break the statement's promises.
    pub odd_inputs: &'static [&'static str],
}

impl Problem {
    /// One whose solutions are whole programs, as on Baekjoon, with none of the optional parts.
    pub fn new(
        id: &'static str,
        seconds: u64,
        memory_limit_mb: u64,
        texts: &'static Texts,
        oracle: Oracle,
    ) -> Self {
        Self {
            id,
            own_title: None,
            judge: Judge::Baekjoon,
            time_limit: Duration::from_secs(seconds),
            memory_limit_mb,
            texts,
            format: None,
            oracle,
            drivers: &WholeProgram,
            habits: JudgeHabits::default(),
            lesson: Lesson::default(),
            playable: None,
        }
    }

    /// A few words that say what the problem is.
    pub fn title(&self, locale: Locale) -> String {
        let locale = locale.with(self.texts);
        if locale.has("title") {
            message!(locale, "title", id = self.id)
        } else {
            self.name().to_owned()
        }
    }

    /// What a page calls it. A folder's id is a path, which is private.
    pub fn name(&self) -> &str {
        self.own_title.as_deref().unwrap_or(self.id)
    }

    /// Its programs, if gridtick does not know its game.
    pub fn reference(&self) -> Option<&'static dyn Reference> {
        if let Oracle::Reference(reference) = self.oracle { Some(reference) } else { None }
    }

    /// Whether an input may have many right answers.
    pub fn has_checker(&self) -> bool {
        self.reference().is_some_and(Reference::has_checker)
    }

    /// What is wrong with `output`, or `None` if it is a right answer to `case`.
    pub fn compare(&self, case: &Case, output: &str) -> Result<Option<Difference>, OracleError> {
        let Some(checker) = self.reference().filter(|_| self.has_checker()) else {
            return Ok(self.drivers.compare(&case.answer, output));
        };
        let refused =
            |words| Difference { location: Location::Checker, expected: None, actual: Some(words) };
        Ok(checker.refusal(case, output)?.map(refused))
    }

    /// Whether the two differ only in their limits and their judge.
    pub fn is_same_game(&self, other: &Self) -> bool {
        std::ptr::eq(self.texts, other.texts)
    }

    /// Its game, if gridtick knows that.
    pub fn rules(&self) -> Option<&dyn Rules> {
        if let Oracle::Rules(rules) = &self.oracle { Some(&**rules) } else { None }
    }

    /// The game of an input in the judge's format, if gridtick knows the rules.
    pub fn scenario(&'static self, input: &str) -> Option<Box<dyn Scenario>> {
        Some(input::read_str(input, Some(self)).ok()?.scenario)
    }
}

/// The format of a problem in the catalogue.
pub(crate) fn built_in_format(text: &str) -> Arc<Format> {
    Arc::new(text.parse().expect("a built-in format is valid"))
}

/// One input, read and found to make sense.
pub trait Scenario: Send + Sync + 'static {
    /// Writes the input in the judge's exact format.
    fn write_input(&self, out: &mut dyn Write) -> io::Result<()>;

    /// Writes the judge's exact output.
    fn write_answer(&self, out: &mut dyn Write) -> io::Result<()>;

    /// The bytes of that output, where they are known beforehand and may be very many.
    fn answer_len(&self) -> Option<u64> {
        None
    }

    /// As much of that output from `offset` on as fits `buffer`, if its parts can be computed in any
    /// order.
    fn answer_part<'b>(&self, _offset: u64, _buffer: &'b mut [u8]) -> Option<&'b [u8]> {
        None
    }

    /// Writes the answer as one JSON value.
    fn write_json_answer(&self, out: &mut dyn Write) -> io::Result<()>;

    /// Whether accepted programs disagree on it, so that no program may be judged by it.
    fn is_disputed(&self) -> bool {
        false
    }

    /// How the game ended, if there is more to say than its answer.
    fn json_end(&self) -> String {
        "null".to_owned()
    }

    /// Every second of the game.
    fn playback(&self) -> Box<dyn Playback + '_>;

    /// The game as people write it, which can also be played with their mistakes.
    fn model(&self) -> Box<dyn Model>;

    /// What [`write_input`](Self::write_input) writes.
    fn input(&self) -> String {
        collect(|out| self.write_input(out))
    }

    /// What [`write_answer`](Self::write_answer) writes.
    fn answer(&self) -> String {
        collect(|out| self.write_answer(out))
    }
}

fn collect(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("inputs and answers are ASCII")
}
