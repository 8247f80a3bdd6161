//! No command writes over a file that it reads.

use std::fs::{self, File};
use std::os::unix::fs::symlink;

use tempfile::TempDir;

use crate::support::gridtick;

const GAME: &str = "2\n0\n1\n1 D\n";

#[test]
fn an_output_that_is_also_an_input_is_refused_by_any_path_or_link() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name);
    let files = ["my.py", "t/1.in", "t/1.out", "in.html"];
    fs::create_dir(path("t")).unwrap();
    files.iter().for_each(|name| fs::write(path(name), GAME).unwrap());
    symlink("my.py", path("soft.html")).unwrap();
    fs::hard_link(path("my.py"), path("hard.html")).unwrap();
    for arguments in [
        "check,3190,my.py,--html,my.py",
        "check,3190,my.py,--html,t/../my.py",
        "check,3190,my.py,--html,soft.html",
        "check,3190,my.py,--html,hard.html",
        "check,3190,my.py,--tests,t,--html,t/1.in",
        "check,3190,my.py,--tests,t,--html,t/1.out",
        "check,3190,--html,my.py,--,python3,my.py",
        "check,3190,--html,my.py,--,sh,-c,python3 my.py | cat",
        "render,in.html,-o,in.html",
        "render,-o,in.html",
    ] {
        let mut command = gridtick(arguments.split(','));
        command.current_dir(&folder).stdin(File::open(path("in.html")).unwrap());
        let output = command.output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}: {stderr}");
        assert!(stderr.contains("a file that this command reads"), "{arguments}: {stderr}");
        assert_eq!(files.map(|name| fs::read_to_string(path(name)).unwrap()), [GAME; 4]);
    }
}
