//! A folder's cases: those that it holds, and those that its format and generators make.

use std::collections::HashSet;
use std::io::Read;
use std::path::Path;
use std::sync::PoisonError;
use std::thread;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use gridtick_judge::Call;
use gridtick_problems::cases::{Case, MOST_MADE_BYTES, numbered};

use super::Folder;
use super::helper::Helper;
use crate::messages::{self, stderr_text};
use crate::test_files::{NamedFile, TestFile, TestFiles};

const USUAL_COUNT: usize = 200;
const MOST_FILE_BYTES: u64 = 64 << 20;
/// A generator's seeds stay below this, so that a 32-bit number holds them.
const SEEDS: u64 = 2_000_000_000;
/// More than the most cases, so that two of our seeds share none of a generator's.
const SEED_STRIDE: u64 = 100_003;
/// How many inputs are made before their size is looked at.
const CHUNK: usize = 50;
/// So many cases stand in for samples, and on so many the checker must accept the answer itself.
const FEW: usize = 3;

/// An input that the problem's programs have not seen yet.
#[derive(Clone)]
pub(super) struct Draft {
    name: String,
    input: String,
    answer: Option<String>,
}

impl Folder {
    /// The shortest first, so that the first failure is the smallest.
    pub(super) fn suite(&self, seed: u64, count: Option<usize>) -> Result<Vec<Case>> {
        let mut suites = self.suites.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(cases) = suites.get(&(seed, count)) {
            return Ok(cases.clone());
        }
        self.build_all()?;
        let given = match suites.get(&(0, Some(0))) {
            Some(given) => given.clone(),
            None => self.vouched([self.given()?, &self.made_once()?].concat())?,
        };
        suites.insert((0, Some(0)), given.clone());
        let known: HashSet<_> = given.iter().map(|case| case.input.clone()).collect();
        let mut cases = self.made(seed, count.unwrap_or(USUAL_COUNT))?;
        cases.retain(|case| !known.contains(&case.input));
        cases.splice(..0, given);
        cases.sort_by_key(|case| case.input.len());
        suites.insert((seed, count), cases.clone());
        Ok(cases)
    }

    /// Up to `count` new cases, of which the format and the generators each make half.
    pub(crate) fn made(&self, seed: u64, count: usize) -> Result<Vec<Case>> {
        let layout = &self.layout;
        if self.answering_reference().is_none() || count == 0 {
            return Ok(Vec::new());
        }
        let sampled = if layout.generators.is_empty() { count } else { count / 2 };
        let mut cases = self.problem().sampled_cases(seed, sampled).map_err(Error::from_boxed)?;
        if let Some(validator) = layout.validators.first().filter(|_| layout.format.is_some())
            && cases.is_empty()
            && layout.generators.is_empty()
        {
            return Err(self.fault(
                validator,
                stderr_text!("folder-refuses-all"),
                "",
                Call::default(),
            ));
        }
        let mut seen: HashSet<_> = cases.iter().map(|case| case.input.clone()).collect();
        let (wanted, mut drafts) = (count - cases.len(), Vec::new());
        for (place, generator) in layout.generators.iter().enumerate() {
            let first = seed % SEEDS * SEED_STRIDE + 1;
            let numbers = (place..wanted).step_by(layout.generators.len());
            let seeds = Vec::from_iter(
                numbers.map(|number| [((first + number as u64) % SEEDS).to_string()]),
            );
            let mut bytes = 0;
            for chunk in seeds.chunks(CHUNK) {
                let calls = Vec::from_iter(
                    chunk.iter().map(|arguments| Call { arguments, ..Call::default() }),
                );
                let made = self.generated(generator, &calls)?;
                bytes += made.iter().map(|draft| draft.input.len()).sum::<usize>();
                drafts.extend(made.into_iter().filter(|draft| seen.insert(draft.input.clone())));
                if bytes > MOST_MADE_BYTES / layout.generators.len() {
                    break;
                }
            }
        }
        cases.extend(self.vouched(drafts)?);
        Ok(numbered(cases))
    }

    /// The cases that are called samples, or else the shortest few.
    pub(crate) fn samples(&self) -> Result<Vec<Case>> {
        let mut cases = self.suite(0, Some(0))?;
        if cases.iter().any(|case| case.name.contains("sample")) {
            cases.retain(|case| case.name.contains("sample"));
            return Ok(cases);
        }
        cases.extend(self.made(0, FEW.saturating_sub(cases.len()))?);
        cases.truncate(FEW);
        ensure!(!cases.is_empty(), stderr_text!("folder-no-cases", folder = self.path.display()));
        Ok(cases)
    }

    /// The cases in a file or a folder other than the problem's.
    pub(crate) fn cases_in(&self, path: &Path) -> Result<Vec<Case>> {
        let files = TestFiles::find(path)?;
        self.vouched(self.drafts(&files)?)
    }

    /// The case of an input that was typed or piped in.
    pub(crate) fn case(&self, name: &str, source: impl Read) -> Result<Case> {
        let input = self.exact(name, read(name, source)?)?;
        let input = if input.ends_with('\n') { input } else { input + "\n" };
        Ok(self.vouched(vec![Draft { name: name.to_owned(), input, answer: None }])?.remove(0))
    }

    fn build_all(&self) -> Result<()> {
        for helpers in Vec::from_iter(self.layout.helpers()).chunks(2 * gridtick_judge::jobs(None))
        {
            thread::scope(|scope| {
                let builds =
                    Vec::from_iter(helpers.iter().map(|helper| scope.spawn(|| self.built(helper))));
                builds
                    .into_iter()
                    .try_for_each(|build| build.join().expect("a build does not panic").map(drop))
            })?;
        }
        Ok(())
    }

    fn given(&self) -> Result<&[Draft]> {
        if let Some(given) = self.given.get() {
            return Ok(given);
        }
        let empty = Draft { name: String::new(), input: String::new(), answer: None };
        let mut drafts = Vec::from_iter(self.layout.has_no_input.then_some(empty));
        for folder in &self.layout.data {
            drafts.extend(self.drafts(&TestFiles::find(folder)?)?);
        }
        // A page shows a case's name, and the way to the folder is private.
        for Draft { name, .. } in &mut drafts {
            *name = Path::new(name)
                .strip_prefix(&self.path)
                .map_or(name.clone(), |rest| rest.display().to_string());
        }
        Ok(self.given.get_or_init(|| drafts))
    }

    fn drafts(&self, files: &TestFiles) -> Result<Vec<Draft>> {
        let text = |file: &NamedFile| read(&file.name, file.open()?);
        let (mut drafts, mut unpaired) = (Vec::new(), Vec::new());
        for TestFile { input, answers, is_optional } in &files.tests {
            let file = input.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            if *is_optional && answers.is_empty() {
                let is_known = ["format", "readme", "license", "cmakelists"]
                    .iter()
                    .any(|name| file.starts_with(name));
                unpaired.extend((file.ends_with(".txt") && !is_known).then_some(&*input.name));
                continue;
            }
            let (name, answer) = (input.name.clone(), answers.first().map(text).transpose()?);
            drafts.push(Draft { input: self.exact(&name, text(input)?)?, name, answer });
        }
        if !unpaired.is_empty() {
            messages::note(stderr_text!("folder-unpaired", files = unpaired.join(", ")));
        }
        Ok(drafts)
    }

    fn made_once(&self) -> Result<Vec<Draft>> {
        let mut drafts = Vec::new();
        for generator in &self.layout.single_generators {
            let file = NamedFile::at(generator.path.with_added_extension("out"));
            let answer = file.path.is_file().then(|| read(&file.name, file.open()?)).transpose()?;
            drafts
                .push(Draft { answer, ..self.generated(generator, &[Call::default()])?.remove(0) });
        }
        Ok(drafts)
    }

    fn generated(&self, generator: &Helper, calls: &[Call]) -> Result<Vec<Draft>> {
        let stem = generator.path.file_prefix().unwrap_or_default().to_string_lossy();
        let draft = |(call, text): (&Call, String)| {
            let name = [&[stem.to_string()], call.arguments].concat().join("-");
            let input = self.exact(&name, text.clone()).map_err(|error| {
                let what = stderr_text!("folder-breaks-format");
                self.fault(generator, what, &error.to_string(), Call { input: &text, ..*call })
            })?;
            Ok(Draft { name, input, answer: None })
        };
        calls.iter().zip(self.outputs(generator, calls)?).map(draft).collect()
    }

    /// An input as a program is given it.
    fn exact(&self, name: &str, text: String) -> Result<String> {
        let Some(format) = &self.layout.format else {
            // Editors drop the last line end, and validators insist on it.
            let is_cut = !self.layout.validators.is_empty() && !text.ends_with('\n');
            return Ok(if is_cut { text + "\n" } else { text });
        };
        Ok(format
            .pasted_values(text.as_bytes())
            .map_err(|error| anyhow!("{name}:{error}"))?
            .to_string())
    }

    /// The cases, once the validators, the reference and the checker all agree with them.
    fn vouched(&self, mut drafts: Vec<Draft>) -> Result<Vec<Case>> {
        for draft in drafts.iter_mut().filter(|draft| draft.answer.is_none()) {
            let same =
                self.given()?.iter().find(|given| given.input.trim_end() == draft.input.trim_end());
            draft.answer = same.and_then(|given| given.answer.clone());
        }
        let inputs = Vec::from_iter(drafts.iter().map(|draft| draft.input.as_str()));
        let calls = Vec::from_iter(inputs.iter().map(|input| Call { input, ..Call::default() }));
        for (index, breach) in self.breaches(&inputs)?.into_iter().enumerate() {
            let Some((validator, words)) = breach else { continue };
            let what = stderr_text!("folder-refuses", name = drafts[index].name);
            return Err(self.fault(validator, what, &words, calls[index]));
        }
        let reference = self.layout.reference.as_ref();
        let mut outputs = reference
            .map_or(Ok(Vec::new()), |reference| self.outputs(reference, &calls))?
            .into_iter();
        let mut cases = Vec::new();
        for Draft { name, input, answer } in drafts {
            let (is_given, output) = (answer.is_some(), outputs.next());
            let answer = answer.or(output.clone().filter(|_| self.answering_reference().is_some()));
            let Some(answer) = answer else { bail!(stderr_text!("folder-no-answer", name = name)) };
            let case = Case { name, input, answer };
            if let Some((reference, output)) = reference.zip(output).filter(|_| is_given) {
                self.ensure_agrees(reference, &case, &output)?;
            }
            if cases.len() < FEW {
                self.try_checker(&case)?;
            }
            cases.push(case);
        }
        Ok(cases)
    }

    fn ensure_agrees(&self, reference: &Helper, case: &Case, output: &str) -> Result<()> {
        let Some(difference) = self.problem().compare(case, output).map_err(Error::from_boxed)?
        else {
            return Ok(());
        };
        let details =
            gridtick_report::difference(crate::arguments::locale::of_stderr(), &difference);
        let what = stderr_text!("folder-contradicts", name = case.name);
        Err(self.fault(reference, what, &details, Call { input: &case.input, ..Call::default() }))
    }

    fn try_checker(&self, case: &Case) -> Result<()> {
        let Some((checker, words)) =
            self.layout.checker.as_ref().zip(self.check(case, &case.answer)?)
        else {
            return Ok(());
        };
        // In a Kattis package an answer file may hold anything that the checker needs.
        if self.layout.kattis_flags.is_some() {
            self.is_output_an_answer.get_or_init(|| false);
            return Ok(());
        }
        let what = stderr_text!("folder-refuses-answer", name = case.name);
        Err(self.fault(checker, what, &words, Call { input: &case.input, ..Call::default() }))
    }
}

fn read(name: &str, source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source
        .take(MOST_FILE_BYTES + 1)
        .read_to_end(&mut bytes)
        .with_context(|| stderr_text!("cannot-read", file = name))?;
    ensure!(
        bytes.len() as u64 <= MOST_FILE_BYTES,
        stderr_text!("too-large", file = name, megabytes = MOST_FILE_BYTES >> 20)
    );
    Ok(crate::encoding::decoded(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
}
