use std::process::Command;

use super::{ids, printed};
use crate::screens::pty::{self, Pty};
use crate::support::{gridtick, root, run, tool};

fn subcommands() -> Vec<String> {
    let help = printed("--help");
    let lines =
        help.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    let names = lines.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<_> =
        names.filter(|name| !["", "help"].contains(name)).map(String::from).collect();
    assert!(names.iter().any(|name| name == "solve"), "{help}");
    names
}

#[test]
fn every_help_has_an_example() {
    for name in subcommands() {
        for flag in ["-h", "--help"] {
            let help = printed(&format!("{name} {flag}"));
            let examples = help.split_once("\nExample").unwrap_or_default().1;
            assert!(examples.contains(&format!("gridtick {name}")), "{name} {flag}:\n{help}");
        }
    }
}

#[test]
fn every_shell_completes_every_subcommand() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = printed(&format!("completions {shell}"));
        for name in subcommands() {
            assert!(script.contains(&name), "{shell} lacks {name}");
        }
    }
}

#[test]
fn bash_completes_a_problem() {
    let Some(bash) = tool("bash") else { return };
    let script = printed("completions bash")
        + "COMP_WORDS=(gridtick describe boj-3) COMP_CWORD=2
           _gridtick gridtick boj-3 describe
           echo \"${COMPREPLY[*]}\"";
    assert_eq!(run(&mut Command::new(bash), script).stdout, "boj-3190\n");
}

#[test]
fn fish_completes_a_problem_and_then_files() {
    let Some(fish) = tool("fish") else { return };
    let complete = |line: &str| {
        let script = format!("{}\ncomplete -C 'gridtick {line}'", printed("completions fish"));
        run(Command::new(&fish).arg("--no-config").current_dir(root()), script).stdout
    };
    for line in ["check ", "check --seed 3 ", "play ", "describe "] {
        let mut offered: Vec<_> = complete(line).lines().map(String::from).collect();
        offered.retain(|word| !ids().any(|id| id == word));
        assert!(complete(line).contains("boj-3190") && offered.is_empty(), "{line}: {offered:?}");
    }
    assert_eq!(complete("check 3190 READ"), "README.ko.md\nREADME.md\n");
}

#[test]
fn zsh_completes_problems_and_the_flags_after_a_file() {
    let Some(zsh) = tool("zsh") else { return };
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("_gridtick"), printed("completions zsh")).unwrap();
    let startup = "fpath=($ZDOTDIR $fpath); autoload compinit; compinit -u -D; PS1='ready> '";
    std::fs::write(folder.path().join(".zshrc"), startup).unwrap();
    let mut command = pty::command(zsh, &["--no-globalrcs", "-i"]);
    command.env("ZDOTDIR", folder.path());
    let mut shell = Pty::start(command);
    shell.prints("ready>").press("gridtick check boj-3\t").prints("check boj-3190");
    shell.press("my.py --san\t").prints("my.py --sanitize");
}

#[test]
fn the_manual_is_one_page_with_everything() {
    let page = printed("man").replace("\\-", "-");
    assert_eq!(page.matches("\n.TH ").count(), 1);
    let sections: Vec<_> = page.split("\n.SS ").skip(1).collect();
    assert_eq!(sections.len(), subcommands().len());
    for (name, section) in subcommands().iter().zip(sections) {
        assert!(
            section.starts_with(&format!("\"gridtick {name}\"")) && section.contains("\nExample")
        );
        let help = printed(&format!("{name} -h"));
        for flag in help.split_whitespace().filter(|word| word.starts_with("--")) {
            assert!(
                section.contains(flag.trim_end_matches(|c: char| !c.is_alphabetic())),
                "{flag}"
            );
        }
    }
    assert!(ids().all(|id| page.contains(id)));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for line in ["describe", "describe 3190", "completions zsh", "man"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = gridtick(line.split(' ')).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{line}");
    }
}
