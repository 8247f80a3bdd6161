//! The name that a course system stamps on what a person hands in.

/// What a stamped file or folder says.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Stamp {
    pub(super) person: String,
    /// The system's number for the person, which tells namesakes apart.
    pub(super) number: String,
    /// What the person called the file.
    pub(super) original: String,
}

impl Stamp {
    /// Moodle's `NAME_1001_assignsubmission_file`, or Canvas's `NAME_LATE_1001_50001_main-1.py`.
    pub(super) fn numbered(name: &str) -> Option<Self> {
        let words = Vec::from_iter(name.split('_'));
        let is_number =
            |word: &str| word.len() >= 3 && word.bytes().all(|byte| byte.is_ascii_digit());
        let moodle = (1..words.len()).find(|&at| words.get(at + 1) == Some(&"assignsubmission"));
        // Canvas writes a name as one word in lower case.
        let at =
            1 + usize::from(words.get(1).is_some_and(|word| word.eq_ignore_ascii_case("late")));
        let is_canvas = words.len() > at + 2
            && is_number(words[at])
            && is_number(words[at + 1])
            && words[0].contains(char::is_alphabetic);
        let (person, number, original) = match moodle {
            Some(at) => (
                words[..at].join("_"),
                words[at],
                words.get(at + 3..).unwrap_or_default().join("_"),
            ),
            None if is_canvas => {
                (words[0].to_owned(), words[at], without_copy_number(&words[at + 2..].join("_")))
            }
            None => return None,
        };
        Some(Self { person, number: number.to_owned(), original })
    }

    /// Google Forms' `main - NAME.py`. A file in a person's folder may look like this by chance.
    pub(super) fn of_forms(name: &str) -> Option<Self> {
        let (stem, extension) = name.rsplit_once('.')?;
        let (original, person) = stem.rsplit_once(" - ")?;
        let person = match person.strip_suffix(')').and_then(|person| person.rsplit_once('(')) {
            Some((person, copy)) if copy.len() < 3 && copy.parse::<u8>().is_ok() => {
                person.trim_end()
            }
            _ => person,
        };
        // Windows names a copy in the same way.
        let is_a_copy = ["Copy", "복사본"].contains(&person);
        (!is_a_copy).then(|| Self {
            person: person.to_owned(),
            number: String::new(),
            original: format!("{original}.{extension}"),
        })
    }
}

/// Canvas adds `-1` to the name of a file that was handed in before.
fn without_copy_number(name: &str) -> String {
    let plain = || {
        let (stem, extension) = name.rsplit_once('.')?;
        let (stem, copy) = stem.rsplit_once('-')?;
        (copy.len() < 3 && copy.parse::<u8>().is_ok()).then(|| format!("{stem}.{extension}"))
    };
    plain().unwrap_or_else(|| name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_systems_stamp_is_read() {
        for (name, wanted) in [
            ("Ann_B Lee_17_assignsubmission_file", Some(["Ann_B Lee", "17", ""])),
            (
                "김철수_1001_assignsubmission_file_my_game.py",
                Some(["김철수", "1001", "my_game.py"]),
            ),
            ("leeann_LATE_1002_50002_Main-1.java", Some(["leeann", "1002", "Main.java"])),
            ("boj-3190 - Ann Lee(1).py", Some(["Ann Lee", "", "boj-3190.py"])),
            ("main - Copy.py", None),
            ("BOJ_3190_뱀.java", None),
            ("2024_0310_3190_ann.py", None),
        ] {
            let stamp = Stamp::numbered(name).or_else(|| Stamp::of_forms(name));
            assert_eq!(
                stamp.map(|it| [it.person, it.number, it.original]),
                wanted.map(|it| it.map(String::from)),
                "{name}"
            );
        }
    }
}
