//! Finds who the people of a class are, and which files each has handed in.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use gridtick_problems::Problem;
use gridtick_report::class::Skip;

use super::listing::{Item, Listing};
use super::stamp::Stamp;
use super::topic::{self, Namer, Topic};
use crate::archive::is_zip;

/// A word is a person's name, and not a solution's, if so many files of other problems have it too.
const LEAST_MENTIONS: usize = 2;

pub(super) struct Person<'a> {
    pub(super) name: String,
    /// The file or folder that they handed in, from the current folder.
    pub(super) file: String,
    pub(super) files: Vec<Handed<'a>>,
}

impl Person<'_> {
    /// Whether their files lie among other people's, and nothing says whose a file is but its name.
    pub(super) fn is_loose(&self) -> bool {
        self.files.iter().all(|file| file.levels == 0)
    }
}

/// One of a person's files.
pub(super) struct Handed<'a> {
    pub(super) item: &'a Item,
    /// Its path as the person knows it.
    pub(super) own_parts: Vec<String>,
    /// How many of the folders above it are the person's.
    pub(super) levels: usize,
    /// Whether the system has renamed it.
    pub(super) is_renamed: bool,
    pub(super) topic: Topic,
}

/// Tells two people apart: a name, and a system's number or a folder's real name.
type Key = (String, PathBuf);

/// The people in the order of their names, and the items that are nobody's.
pub(super) fn find<'a>(
    problem: &Problem,
    listing: &'a Listing,
) -> (Vec<Person<'a>>, Vec<&'a Item>) {
    let topics = Vec::from_iter(listing.items.iter().map(|item| {
        let is_a_persons = item.parts.len() > 1 && !topic::is_only_about(problem, &item.parts[0]);
        topic::of(problem, item, &item.parts[usize::from(is_a_persons)..])
    }));
    let about_it = listing.items.iter().zip(&topics).filter(|(_, topic)| **topic == Topic::This);
    let namer = Namer::new(
        problem,
        &Vec::from_iter(about_it.filter_map(|(item, _)| Some(&**item.parts.last()?))),
    );
    let shared = problem_folder(&namer, &listing.items, &topics);
    let top = shared.unwrap_or_else(|| wrapping(listing));
    let is_by_file = shared.is_some()
        && listing
            .items
            .iter()
            .zip(&topics)
            .any(|(item, topic)| *topic == Topic::This && item.parts.len() == top.len() + 1);
    let (mut people, mut others) = (BTreeMap::<Key, Person>::new(), Vec::new());
    for (item, topic) in listing.items.iter().zip(topics) {
        let is_theirs = item.parts.len() > top.len()
            && item.parts.starts_with(top)
            && (!is_by_file || topic == Topic::This);
        let is_generated = item.parts.len() == top.len() + 1 && item.kind == Err(Skip::Generated);
        if !is_theirs || is_generated {
            others.push(item);
            continue;
        }
        let (key, person, handed) = owner(&namer, item, top.len(), topic);
        people.entry(key).or_insert(person).files.push(handed);
    }
    let mut people = Vec::from_iter(people);
    drop_assignment_name(&mut people);
    tell_apart(&mut people);
    (people.into_iter().map(|(_, person)| person).collect(), others)
}

/// A stamp anywhere on the path names the person. Otherwise the part at `depth` does.
fn owner<'a>(
    namer @ Namer { problem, .. }: &Namer,
    item: &'a Item,
    depth: usize,
    topic: Topic,
) -> (Key, Person<'a>, Handed<'a>) {
    let (parts, last) = (&item.parts, item.parts.len() - 1);
    let is_a_file = |at: usize| at == last || is_zip(parts[at].as_ref());
    let stamp = (depth..parts.len()).take(2).find_map(|at| {
        Some((
            at,
            Stamp::numbered(&parts[at]).filter(|stamp| at == depth || stamp.original.is_empty())?,
        ))
    });
    let stamp = stamp.or_else(|| {
        Some((
            depth,
            Stamp::of_forms(&parts[depth])
                .filter(|stamp| is_a_file(depth) && !problem.is_titled(&stamp.person))?,
        ))
    });
    let at = stamp.as_ref().map_or(depth, |(at, _)| *at);
    let (mut own_parts, is_renamed) = (parts[at + 1..].to_vec(), stamp.is_some() && at == last);
    let is_loose =
        stamp.is_none() && at == last && !matches!(item.kind, Err(Skip::Empty | Skip::Unreadable));
    let stem = Path::new(parts[at].trim_end_matches(".txt")).file_stem().and_then(OsStr::to_str);
    let stem = stem.filter(|_| is_a_file(at)).unwrap_or(&parts[at]);
    let rest = Some(namer.rest_of(&parts[at]))
        .filter(|rest| is_a_file(at) && problem.is_named_in(stem) && !rest.is_empty());
    let (name, key) = match stamp {
        Some((_, Stamp { person, number, original })) => {
            own_parts.splice(..0, (!original.is_empty()).then_some(original));
            (person.clone(), (person, number.into()))
        }
        None if let Some(rest) = rest => (rest.clone(), (rest, PathBuf::new())),
        None => {
            // Names in an unknown encoding may read alike.
            let real = item
                .real
                .ancestors()
                .nth(last - at)
                .filter(|_| stem.contains(char::REPLACEMENT_CHARACTER));
            (stem.to_owned(), (stem.to_owned(), real.map(Path::to_owned).unwrap_or_default()))
        }
    };
    own_parts.extend(own_parts.is_empty().then(|| parts[last].clone()));
    let file =
        Path::new(&item.file).ancestors().nth(last - at).map(|path| path.display().to_string());
    let person = Person { name, file: file.unwrap_or_default(), files: Vec::new() };
    // A zip is unpacked into a folder of its own.
    let within_zip = own_parts.iter().rev().skip(1).position(|part| is_zip(part.as_ref()));
    let levels = within_zip.map_or(own_parts.len() - usize::from(is_loose), |above| above + 1);
    (key, person, Handed { item, own_parts, levels, is_renamed, topic })
}

/// The folders that a download puts around the whole class.
fn wrapping(listing: &Listing) -> &[String] {
    let is_beside = |item: &&Item| {
        item.kind == Err(Skip::Generated)
            || item.kind == Err(Skip::NotSource) && item.parts.len() == 1
    };
    let seen = Vec::from_iter(listing.items.iter().filter(|item| !is_beside(item)));
    let common = common_folder(seen.iter().copied());
    let inside = |item: &&Item| item.parts.get(common.len()).cloned();
    let names: BTreeSet<_> =
        seen.iter().filter(|item| item.kind != Err(Skip::NotSource)).filter_map(inside).collect();
    let is_stamped =
        |name: &String| Stamp::numbered(name).or_else(|| Stamp::of_forms(name)).is_some();
    let stamped = common.iter().position(is_stamped).map(|at| &common[..at]);
    match stamped {
        Some(above) => above,
        None if listing.is_zip && names.len() > 1
            || !names.is_empty() && names.iter().all(is_stamped) =>
        {
            common
        }
        None => &common[..common.len().saturating_sub(1).min(listing.is_zip.into())],
    }
}

/// In a collection that is sorted by problem or by date, the folder in which people's names come.
fn problem_folder<'a>(
    namer @ Namer { problem, .. }: &Namer,
    items: &'a [Item],
    topics: &[Topic],
) -> Option<&'a [String]> {
    let about = |wanted: bool| {
        items
            .iter()
            .zip(topics)
            .filter(move |(item, topic)| item.kind.is_ok() && (**topic == Topic::This) == wanted)
            .map(|(item, _)| item)
    };
    let folder = Some(common_folder(about(true))).filter(|folder| !folder.is_empty())?;
    let name = |item: &Item| match &item.parts[folder.len()..] {
        [file] => namer.rest_of(file),
        parts => parts[0].clone(),
    };
    let names: BTreeSet<_> = about(true).map(name).collect();
    // A person's own subfolders are not called the same in other people's, or other weeks'.
    let recurs = |name: &&String| {
        let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
        let name = letters(name);
        let mentions = about(false)
            .filter(|item| item.parts[1..].iter().any(|part| letters(part).contains(&name)));
        !name.is_empty() && mentions.take(LEAST_MENTIONS).count() == LEAST_MENTIONS
    };
    let is_a_collection = topic::has_many_numbers(
        about(false).map(|item| &item.parts[1.min(item.parts.len() - 1)..]),
    );
    let is_a_topic = |name: &String| problem.is_named_in(name);
    (is_a_collection && !names.iter().any(is_a_topic) && names.iter().filter(recurs).count() >= 2)
        .then_some(folder)
}

fn common_folder<'a>(items: impl Iterator<Item = &'a Item>) -> &'a [String] {
    let folders = items.map(|item| &item.parts[..item.parts.len().saturating_sub(1)]);
    folders
        .reduce(|a, b| &a[..a.iter().zip(b).take_while(|(a, b)| a == b).count()])
        .unwrap_or_default()
}

/// GitHub Classroom names each repository `ASSIGNMENT-NAME`.
fn drop_assignment_name(people: &mut [(Key, Person)]) {
    let is_a_clone = |person: &Person| {
        person.files.iter().any(|file| [".git", ".github"].contains(&&*file.own_parts[0]))
    };
    let mut clones = Vec::from_iter(
        people.iter_mut().map(|(_, person)| person).filter(|person| is_a_clone(person)),
    );
    let [first, _, ..] = &clones[..] else { return };
    let mut ends = first.name.rmatch_indices('-').map(|(at, _)| at + 1);
    let is_shared = |&end: &usize| {
        clones
            .iter()
            .all(|other| other.name.starts_with(&first.name[..end]) && other.name.len() > end)
    };
    let end = ends.find(is_shared).unwrap_or(0);
    clones.iter_mut().for_each(|person| drop(person.name.drain(..end)));
}

fn tell_apart(people: &mut [(Key, Person)]) {
    let mut counts = HashMap::<String, usize>::new();
    people.iter().for_each(|(_, person)| *counts.entry(person.name.clone()).or_default() += 1);
    for (place, ((_, mark), person)) in
        (1..).zip(people).filter(|(_, (_, person))| counts[&person.name] > 1)
    {
        let number = mark.to_str().and_then(|number| number.parse::<u64>().ok());
        person.name += &format!(" ({})", number.unwrap_or(place));
    }
}
