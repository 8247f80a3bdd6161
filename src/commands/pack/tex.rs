//! A statement as TeX, for Kattis's `problemset` class, which adds the samples and the time limit.

use gridtick_problems::lesson::{Block, Statement};

pub(super) fn document(title: &str, statement: &Statement, picture: &str) -> String {
    let mut parts =
        vec![format!("%% plainproblemname: {title}\n\\problemname{{{}}}", escaped(title))];
    parts.extend(statement.blocks.iter().map(block));
    parts.push(format!(
        "\\emph{{{}}}

\\begin{{figure}}[!ht]
\\centering
\\includegraphics[width=0.9\\textwidth]{{{picture}}}
\\caption{{Sample 1 at the start, and after each second in which something happens.}}
\\end{{figure}}
",
        escaped(&statement.credit)
    ));
    parts.join("\n\n")
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("\\section*{{{}}}", prose(text)),
        Block::Paragraph(text) => prose(text),
        Block::List(items) => {
            let items: String =
                items.iter().map(|item| format!("\\item {}\n", prose(item))).collect();
            format!("\\begin{{itemize}}\n{items}\\end{{itemize}}")
        }
        Block::Verbatim(lines) => format!("\\begin{{verbatim}}\n{lines}\\end{{verbatim}}"),
    }
}

fn prose(text: &str) -> String {
    let parts = text.split('`').map(escaped).zip([false, true].into_iter().cycle());
    parts
        .map(|(part, is_code)| if is_code { format!("\\texttt{{{part}}}") } else { part })
        .collect()
}

fn escaped(text: &str) -> String {
    let escape = |character| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '^' => "\\textasciicircum{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '\\' => "\\textbackslash{}".to_owned(),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}
