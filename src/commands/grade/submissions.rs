//! Turns the people of a class and their files into solutions to judge.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use gridtick_problems::{Language, Problem};
use gridtick_report::class::{Author, Skip};

use super::listing::{Listing, has_extension};
use super::people::{self, Handed, Person};
use super::roles::{Holder, Role, roles};
use super::topic::{self, Topic};

/// A loose file with one of these endings is somebody's work, in a language that is not built here.
const OTHER_LANGUAGES: [&str; 8] = ["dart", "hs", "lua", "php", "r", "rb", "scala", "swift"];

/// One solution.
pub(super) struct Submission {
    pub(super) path: PathBuf,
    pub(super) language: Language,
    /// Its path as its author knows it.
    pub(super) own_name: String,
    pub(super) author: Author,
    /// The files and folders that it may read.
    pub(super) own: Vec<PathBuf>,
}

/// Somebody who has handed in something.
pub(super) struct Member {
    pub(super) name: String,
    pub(super) file: String,
    /// Why each of their files is no solution, if none is.
    pub(super) reasons: Vec<(Skip, String)>,
}

#[derive(Default)]
pub(super) struct Submissions {
    /// An [`Author`]'s `person` is an index into these.
    pub(super) members: Vec<Member>,
    pub(super) solutions: Vec<Submission>,
    pub(super) skipped: Vec<(String, Skip)>,
}

impl Submissions {
    pub(super) fn find(problem: &Problem, listing: &Listing) -> Result<Self> {
        let (people, others) = people::find(problem, listing);
        let mut found = Self::default();
        found.skipped.extend(
            others
                .iter()
                .map(|item| (item.file.clone(), item.kind.err().unwrap_or(Skip::OtherProblem))),
        );
        let is_named =
            people.iter().flat_map(|person| &person.files).any(|file| file.topic == Topic::This);
        let collects = |person: &Person| {
            let sources = person.files.iter().filter(|file| file.item.kind.is_ok());
            sources.clone().any(|file| file.topic == Topic::Other)
                || is_named && topic::has_many_numbers(sources.map(|file| &file.own_parts[..]))
        };
        // In a study group, some name their files by title alone.
        let is_of_collections = is_named
            && 3 * people.iter().filter(|person| collects(person)).count() > people.len().max(3);
        // Loose files share a folder, so a helper there may be anybody's.
        let loose =
            people.iter().filter(|person| person.is_loose()).flat_map(|person| &person.files);
        let loose = Vec::from_iter(loose.map(|file| (file, file.item.real.clone())));
        let mut of_loose = roles(problem, listing, &loose, Holder::Class).into_iter();
        let scratch = listing.scratch.path().canonicalize()?;
        for (number, person) in people.iter().enumerate() {
            if person.is_loose() {
                found.add(person, of_loose.by_ref().take(person.files.len()).collect());
                continue;
            }
            let holder = if is_of_collections || collects(person) {
                Holder::Collector
            } else {
                Holder::Person
            };
            let folder = scratch.join(format!("person-{number}"));
            let files =
                Vec::from_iter(person.files.iter().map(|file| (file, staged(file, &folder))));
            found.add(person, roles(problem, listing, &files, holder));
        }
        found.skipped.sort();
        Ok(found)
    }

    fn add(&mut self, person: &Person, roles: Vec<Role>) {
        let (first, mut reasons) = (self.solutions.len(), Vec::new());
        for (Handed { item, own_parts, levels, .. }, role) in person.files.iter().zip(roles) {
            let (own_name, name) = (own_parts.join("/"), person.name.clone());
            match role.and_then(|role| Ok((role, item.kind?))) {
                Ok(((path, own), language)) => {
                    let label =
                        if *levels == 0 { own_name.clone() } else { format!("{name}/{own_name}") };
                    let author = Author {
                        person: self.members.len(),
                        name,
                        label,
                        file: item.file.clone(),
                        language: Some(language),
                    };
                    self.solutions.push(Submission { path, language, own_name, author, own });
                }
                Err(reason) => {
                    self.skipped.push((item.file.clone(), reason));
                    reasons.push((reason, own_name));
                }
            }
        }
        let is_somebodys = |(reason, name): &(Skip, String)| match reason {
            Skip::Document => !name.to_lowercase().starts_with("readme"),
            Skip::NotSource => has_extension(name, &OTHER_LANGUAGES),
            reason => !matches!(reason, Skip::Helper | Skip::Test | Skip::OtherProblem),
        };
        let mut name = person.name.clone();
        match &mut self.solutions[first..] {
            [] if person.is_loose() && !reasons.iter().any(is_somebodys) => return,
            [] => {}
            // Nothing says that a file's name is a person's, so it keeps its ending.
            [only] if person.is_loose() && only.own_name.starts_with(&format!("{name}.")) => {
                (name, only.author.name) = (only.own_name.clone(), only.own_name.clone());
                reasons.clear();
            }
            _ => reasons.clear(),
        }
        self.members.push(Member { name, file: person.file.clone(), reasons });
    }
}

/// Where `file` is to be read. One that a system has renamed is copied under its own name, so that its
/// author's other files find it. So is one whose path a traceback could not spell.
fn staged(file: &Handed, folder: &Path) -> PathBuf {
    let real = &file.item.real;
    let copy = || {
        let copy = folder.join(PathBuf::from_iter(&file.own_parts));
        // An earlier upload may have the same name.
        let copy = if copy.exists() { copy.with_file_name(real.file_name()?) } else { copy };
        fs::create_dir_all(copy.parent()?).and_then(|()| fs::copy(real, &copy)).ok().map(|_| copy)
    };
    let is_needed = file.item.kind.is_ok() && (file.is_renamed || real.to_str().is_none());
    is_needed.then(copy).flatten().unwrap_or_else(|| real.clone())
}
