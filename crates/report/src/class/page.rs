//! The teacher's index, which links to each person's report.

use std::io::{self, Write};

use gridtick_draw::picture::{Page, escape};
use gridtick_messages::{Locale, message};

use super::{Class, Group, Row};
use crate::page::html;

impl Class<'_> {
    /// Writes the index.
    pub fn page(&self, out: &mut dyn Write) -> io::Result<()> {
        let title = message!(self.locale, "grade-title", problem = self.problem.info().id);
        let headings =
            self.headings().map(|heading| format!("<th scope='col'>{}</th>", escape(&heading)));
        let mut body = format!(
            "<main>\n<header><h1>{}</h1>{}</header>\n\
             <div class='table' tabindex='0'><table><thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody>\
             </table></div>\n",
            escape(&title),
            html::prose(&self.summary()),
            headings.concat(),
            String::from_iter(self.rows.iter().map(|row| table_row(row, self.locale))),
        );
        let groups = String::from_iter(self.groups().iter().map(|group| self.group(group)));
        if !groups.is_empty() {
            body += &html::section("groups", &message!(self.locale, "grade-groups"), &groups);
        }
        if !self.skipped.is_empty() {
            let list = |(reason, paths): (String, Vec<&str>)| {
                let items = paths.iter().map(|path| format!("<li>{}</li>", escape(path)));
                format!("{}<ul>{}</ul>", html::prose(&reason), String::from_iter(items))
            };
            let heading = message!(self.locale, "grade-skipped", count = self.skipped.len());
            let lists = String::from_iter(self.skipped_by_reason().into_iter().map(list));
            body += &html::section("skipped", &heading, &lists);
        }
        body += "</main>";
        let style = include_str!("class.css");
        Page { title: &title, theme: None, locale: self.locale, style, body: &body }.write(out)
    }

    /// The names of the pages that an `index` links to.
    pub fn linked_pages(index: &str) -> impl Iterator<Item = &str> {
        let names = index.split("<a href='./").skip(1).filter_map(|rest| rest.split('\'').next());
        names.filter(|name| !name.contains(['/', '\\']))
    }

    fn group(&self, group: &Group) -> String {
        let names =
            group.rows.iter().map(|row| format!("<li>{}</li>", link(row, &row.author.name)));
        format!(
            "<article><h3>{}</h3>{}<ul>{}</ul></article>\n",
            escape(&self.group_heading(group)),
            html::prose(&group.cause.explanation),
            String::from_iter(names),
        )
    }
}

fn table_row(row: &Row, locale: Locale) -> String {
    let [label, code, passed, time, memory, finding] = row.cells(locale);
    let percent =
        row.marks.as_ref().map_or(0, |marks| 100 * marks.cases.passed / marks.cases.total.max(1));
    format!(
        "<tr class='{code}'><th scope='row'>{}</th><td><b>{code}</b></td>\
         <td style='--passed:{percent}%'>{passed}</td><td>{time}</td><td>{memory}</td><td>{}</td></tr>\n",
        link(row, &label),
        html::prose(&finding),
    )
}

fn link(row: &Row, text: &str) -> String {
    match &row.page {
        Some(page) => format!("<a href='./{}'>{}</a>", escape(page), escape(text)),
        None => escape(text),
    }
}
