//! Unpacks a zip that somebody else made. It makes only folders and plain files, and only in the folder given.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

/// What may still be unpacked.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub(crate) bytes: u64,
    pub(crate) entries: usize,
}

/// Why an archive, or an entry of one, is not unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    TooLarge,
    /// It is damaged, has a password, or is packed by a rare method.
    Unreadable,
    Link,
}

pub(crate) fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// Gives the entries that are left out, by the paths that they would have had. `most_bytes` says how
/// large a file of a name may be.
pub(crate) fn unpack(
    zip: &Path,
    into: &Path,
    allowance: &mut Allowance,
    most_bytes: impl Fn(&Path) -> u64,
) -> Result<Vec<(PathBuf, Refusal)>, Refusal> {
    let file = File::open(zip).map_err(|_| Refusal::Unreadable)?;
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(|_| Refusal::Unreadable)?;
    allowance.entries = allowance.entries.checked_sub(archive.len()).ok_or(Refusal::TooLarge)?;
    let (mut wanted, mut left_out) = (Vec::new(), Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(|_| Refusal::Unreadable)?;
        let path = into.join(contained(&crate::encoding::decoded_name(entry.name_raw())));
        if entry.is_symlink() {
            left_out.push((path, Refusal::Link));
        } else if entry.size() > most_bytes(&path) {
            left_out.push((path, Refusal::TooLarge));
        } else {
            allowance.bytes = allowance.bytes.checked_sub(entry.size()).ok_or(Refusal::TooLarge)?;
            wanted.push((index, path));
        }
    }
    fs::create_dir_all(into).map_err(|_| Refusal::Unreadable)?;
    for (index, path) in wanted {
        if crate::files::is_interrupted() || write(&mut archive, index, &path).is_err() {
            left_out.push((path, Refusal::Unreadable));
        }
    }
    Ok(left_out)
}

fn write(archive: &mut ZipArchive<impl Read + Seek>, index: usize, path: &Path) -> io::Result<()> {
    let entry = archive.by_index(index)?;
    if entry.is_dir() {
        return fs::create_dir_all(path);
    }
    path.parent().map(fs::create_dir_all).transpose()?;
    // One byte more shows an entry that is larger than it says, and reaches the end of an honest one.
    let (size, mut file) = (entry.size(), File::create_new(path)?);
    match io::copy(&mut entry.take(size + 1), &mut file) {
        Ok(copied) if copied == size => Ok(()),
        _ => fs::remove_file(path).and(Err(io::ErrorKind::InvalidData.into())),
    }
}

/// An entry's name as a path that only leads down, and that every system can hold.
fn contained(name: &str) -> PathBuf {
    let parts = name.split(['/', '\\']).filter(|part| !part.trim_matches(['.', ' ']).is_empty());
    parts
        .map(|part| part.replace(|c: char| c.is_control() || r#":<>"|?*"#.contains(c), "_"))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leads_out_of_the_folder() {
        for name in ["../../a/b.py", "/a/b.py", r"..\a\b.py", "./a/.. /b.py"] {
            assert_eq!(contained(name), Path::new("a").join("b.py"), "{name}");
        }
        assert_eq!(contained(r"C:\b.py"), Path::new("C_").join("b.py"));
    }
}
