//! Lists the translations, so that a new language or file needs no change in the code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=.");
    let mut folders = sorted_entries(Path::new("."))?;
    folders.retain(|folder| folder.is_dir());
    // English is the first.
    folders.sort_by_key(|folder| !folder.ends_with("en"));

    let mut list = String::new();
    for folder in folders {
        let mut source = String::new();
        for file in sorted_entries(&folder)? {
            if file.extension().is_some_and(|extension| extension == "ftl") {
                // Editors on Windows may add a BOM and CRs.
                source += &fs::read_to_string(file)?.replace(['\u{feff}', '\r'], "");
                source.push('\n');
            }
        }
        if !source.is_empty() {
            let tag = folder.file_name().unwrap_or_default();
            list += &format!("Translation {{ tag: {tag:?}, source: {source:?} }},\n");
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("translations.rs"), format!("&[{list}]"))
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
