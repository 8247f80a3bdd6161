//! As much of a long text as a report has room for, made safe to print.

use gridtick_problems::input::printable;

const MOST_COMPILER_LINES: usize = 30;
const MOST_COLUMNS: usize = 400;
const GLIMPSE_LINES: usize = 5;
const GLIMPSE_COLUMNS: usize = 60;
/// How much of a line's start is kept when its middle is left out.
const LEAD: usize = 12;

pub(super) fn compiler_lines(messages: &str) -> Vec<String> {
    first_lines(messages, MOST_COMPILER_LINES)
}

pub(super) fn first_lines(text: &str, most: usize) -> Vec<String> {
    corner(text, most, MOST_COLUMNS)
}

/// A few lines, none wider than a screen.
pub(super) fn glimpse(text: &str) -> Vec<String> {
    corner(text, GLIMPSE_LINES, GLIMPSE_COLUMNS)
}

fn corner(text: &str, most: usize, columns: usize) -> Vec<String> {
    let mut lines: Vec<_> = text.lines().take(most).map(|line| shown(line, columns)).collect();
    let rest = text.lines().count() - lines.len();
    lines.extend((rest > 0).then(|| format!("[{rest} more lines]")));
    lines
}

pub(super) fn last_lines(text: &str, most: usize) -> Vec<String> {
    let skipped = text.lines().count().saturating_sub(most);
    let gap = (skipped > 0).then(|| "[earlier lines left out]".to_owned());
    gap.into_iter()
        .chain(text.lines().skip(skipped).map(|line| shown(line, MOST_COLUMNS)))
        .collect()
}

/// Two lines cut alike to about `width`, so that the place where they first differ shows.
pub(super) fn where_they_differ(lines: [&str; 2], width: usize) -> [String; 2] {
    let lines = lines.map(|line| line.chars().collect::<Vec<_>>());
    let same = lines[0].iter().zip(&lines[1]).take_while(|(a, b)| a == b).count();
    let fits = lines.iter().all(|line| line.len() <= width);
    let skip = if fits { 0 } else { same.saturating_sub(width * 2 / 3) };
    lines.map(|mut line| {
        if skip > 0 {
            line.splice(LEAD..LEAD + skip, " ... ".chars());
        }
        if line.len() > width {
            line.splice(width - 4.., " ...".chars());
        }
        printable(&String::from_iter(line))
    })
}

fn shown(line: &str, columns: usize) -> String {
    let kept: String = line.chars().take(columns).collect();
    let cut = if kept.len() < line.len() { " [the line goes on]" } else { "" };
    printable(&kept.replace('\t', "    ")) + cut
}
