//! Small pieces of HTML. Maud escapes markup, and [`line()`] makes control characters printable.

use gridtick_problems::input::printable;
use maud::{Markup, html};

/// One line of text from outside. A tab stays a tab.
pub(crate) fn line(text: &str) -> String {
    Vec::from_iter(text.split('\t').map(printable)).join("\t")
}

pub(crate) fn marked_if(is_marked: bool, text: &str) -> Markup {
    html! { @if is_marked { mark { (line(text)) } } @else { (line(text)) } }
}

/// Sentences, with what stands between backticks set as code.
pub(crate) fn prose(text: &str) -> Markup {
    html! { p { (with_code(text)) } }
}

fn with_code(text: &str) -> Markup {
    let (mut pairs, mut rest) = (Vec::new(), text);
    while let Some((before, after)) = rest.split_once('`')
        && let Some((code, after)) = after.split_once('`')
    {
        pairs.push((lines(before), lines(code)));
        rest = after;
    }
    html! { @for (before, code) in pairs { (before) code { (code) } } (lines(rest)) }
}

/// A paragraph of [`prose`] for each text.
pub(crate) fn notes(texts: impl IntoIterator<Item = String>) -> Markup {
    html! { @for text in texts { (prose(&text)) } }
}

/// A box for text whose spaces matter. It takes the keyboard's focus, since it may scroll.
pub(crate) fn verbatim(class: &str, text: &str) -> Markup {
    verbatim_with_id(None, class, text)
}

pub(crate) fn verbatim_with_id(id: Option<&str>, class: &str, text: &str) -> Markup {
    // A parser drops the first line break of a `pre`, which must not be one of the text's.
    html! { pre id=[id] class=(class) tabindex="0" { "\n" (lines(text)) } }
}

pub(crate) fn section(class: &str, heading: &str, content: Markup) -> Markup {
    html! { section class=(class) { h2 { (with_code(heading)) } (content) } }
}

/// Hides `content` until the reader asks for it.
pub(crate) fn folded(summary: &str, content: Markup) -> Markup {
    html! { details { summary { (printable(summary)) } (content) } }
}

fn lines(text: &str) -> String {
    Vec::from_iter(text.replace("\r\n", "\n").split('\n').map(line)).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backticks_become_code_and_markup_stays_text() {
        assert_eq!(
            prose("Use `a<b`, not ` <i>").into_string(),
            "<p>Use <code>a&lt;b</code>, not ` &lt;i&gt;</p>"
        );
    }
}
