//! The teacher's index, which links to each person's report.

use std::io::{self, Write};

use gridtick_draw::picture::Page;
use gridtick_messages::{Locale, message};
use gridtick_problems::input::printable;
use maud::{Markup, html};

use super::{Class, Group, Row};
use crate::page::html;

impl Class<'_> {
    /// Writes the index.
    pub fn page(&self, out: &mut dyn Write) -> io::Result<()> {
        let title = message!(self.locale, "grade-title", problem = self.problem.name());
        let groups = self.groups();
        let body = html! {
            main {
                header { h1 { (printable(&title)) } (html::prose(&self.summary())) }
                .table tabindex="0" { table {
                    thead { tr { @for title in self.headings() { th scope="col" { (title) } } } }
                    tbody { @for row in self.rows.iter() { (table_row(row, self.locale)) } }
                } }
                @if !groups.is_empty() { (self.groups_section(&groups)) }
                @if !self.skipped.is_empty() { (self.skipped_section()) }
            }
        };
        let style = include_str!("class.css");
        Page { title: &title, theme: None, locale: self.locale, style, body: &body.0 }.write(out)
    }

    /// The names of the pages that an `index` links to. An older index has single quotes.
    pub fn linked_pages(index: &str) -> impl Iterator<Item = &str> {
        let targets =
            index.split("<a href=").skip(1).filter_map(|rest| rest.split(['"', '\'']).nth(1));
        let names = targets.filter_map(|target| target.strip_prefix("./"));
        names.filter(|name| !name.contains(['/', '\\']))
    }

    fn groups_section(&self, groups: &[Group]) -> Markup {
        let articles = html! {
            @for group in groups {
                article {
                    h3 { (printable(&self.group_heading(group))) }
                    (html::prose(&group.cause.explanation))
                    (html::notes(self.example(group)))
                    ul { @for row in &group.rows { li { (link(row, &row.author.name)) } } }
                }
            }
        };
        html::section("groups", &message!(self.locale, "grade-groups"), articles)
    }

    fn skipped_section(&self) -> Markup {
        let heading = message!(self.locale, "grade-skipped", count = self.skipped.len());
        let lists = html! {
            @for (reason, paths) in self.skipped_by_reason() {
                (html::prose(&reason))
                ul { @for path in paths { li { (printable(&path)) } } }
            }
        };
        html::section("skipped", &heading, lists)
    }
}

fn table_row(row: &Row, locale: Locale) -> Markup {
    let [label, code, passed, time, memory, finding] = row.cells(locale);
    let percent =
        row.marks.as_ref().map_or(0, |marks| 100 * marks.cases.passed / marks.cases.total.max(1));
    html! {
        tr class=(if row.verdict().is_some() { &code } else { "JE" }) {
            th scope="row" { (link(row, &label)) }
            td { b { (code) } }
            td style={ "--passed:" (percent) "%" } { (passed) }
            td { (time) }
            td { (memory) }
            td { (html::prose(&finding)) }
        }
    }
}

fn link(row: &Row, text: &str) -> Markup {
    match &row.page {
        Some(page) => html! { a href={ "./" (page) } { (printable(text)) } },
        None => html! { (printable(text)) },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_read_in_either_quotes() {
        let index = r#"<a href="./a.html">a</a><a href='./b.html'>b</a><a href="./../c.html">"#;
        assert_eq!(Vec::from_iter(Class::linked_pages(index)), ["a.html", "b.html"]);
    }
}
