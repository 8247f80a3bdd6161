//! Puts the people in order, by the roster if there is one, and gives a row to those without a solution.

use gridtick_messages::phrase;
use gridtick_report::class::{Author, Row};

use super::roster::Roster;
use super::submissions::Submissions;
use crate::messages::{self, stderr_text};

/// From here on an author's `person` is their place in the table. It gives the rows that need no
/// judging.
pub(super) fn seat(found: &mut Submissions, roster: Option<&Roster>) -> Vec<Row> {
    let names = Vec::from_iter(found.members.iter().map(|member| member.name.as_str()));
    let fits =
        roster.map_or_else(|| vec![Vec::new(); names.len()], |roster| roster.rows_of(&names));
    let claimants =
        |row: usize| Vec::from_iter((0..names.len()).filter(|&member| fits[member].contains(&row)));
    let listed = roster.map_or(&[][..], |roster| &roster.names);
    let mut free = listed.len()..;
    let place = |(name, fit): (&&str, &Vec<usize>)| {
        let warning = match fit[..] {
            [row] if claimants(row).len() == 1 => return row,
            [row] => stderr_text!("roster-shared", name = name, listed = listed[row]),
            [] => stderr_text!("roster-nobody", name = name),
            _ => stderr_text!("roster-several", name = name, count = fit.len()),
        };
        roster.iter().for_each(|_| messages::warning(&warning));
        free.next().expect("the range has no end")
    };
    let places = Vec::from_iter(names.iter().zip(&fits).map(place));

    let author = |person, name: &str, file: &str| Author {
        person,
        name: name.to_owned(),
        label: name.to_owned(),
        file: file.to_owned(),
        language: None,
    };
    let mut rows = Vec::new();
    for (row, name) in listed.iter().enumerate().filter(|(row, _)| !places.contains(row)) {
        let why = match Vec::from_iter(claimants(row).into_iter().map(|member| names[member]))
            .join(", ")
        {
            others if others.is_empty() => phrase!("grade-nothing"),
            others => phrase!("grade-undecided", names = others),
        };
        rows.push(Row::absent(author(row, name, ""), &why));
    }
    for (member, &place) in
        found.members.iter().zip(&places).filter(|(member, _)| !member.reasons.is_empty())
    {
        rows.push(Row::without_solution(
            author(place, &member.name, &member.file),
            &member.reasons,
        ));
    }
    found
        .solutions
        .iter_mut()
        .for_each(|solution| solution.author.person = places[solution.author.person]);
    rows
}
