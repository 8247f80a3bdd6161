//! Tells which problem a file's name or a comment speaks of.

use gridtick_messages::{Locale, message};

use crate::Problem;

impl Problem {
    /// Whether `text` has its number or, without one, its id. Its other digits may be anything.
    pub fn is_named_in(&self, text: &str) -> bool {
        let mut numbers = numbers(text);
        match self.id.rsplit('-').next().and_then(|number| number.parse::<u32>().ok()) {
            _ if self.rules().is_none() => false,
            Some(own) => numbers.any(|number| number == own),
            // `boj-16918 bomberman` names another problem of the same game.
            None => letters(text).contains(self.id) && numbers.all(|number| number < 10_000),
        }
    }

    /// Whether the letters of `name` are just its title at its judge. Several problems may share one.
    pub fn is_titled(&self, name: &str) -> bool {
        let locales = Locale::all().map(|locale| locale.with(self.texts));
        let mut titles = locales
            .filter(|locale| locale.has("known-as"))
            .map(|locale| message!(locale, "known-as"));
        titles.any(|title| letters(&title) == letters(name))
    }
}

/// Each run of digits in `text`.
pub fn numbers(text: &str) -> impl Iterator<Item = u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_number_counts_only_whole_and_a_title_only_alone() {
        let named =
            |text| Vec::from_iter(crate::all().filter(|it| it.is_named_in(text)).map(|it| it.id));
        assert_eq!(named("BOJ_003190_뱀.java"), ["boj-3190"]);
        assert_eq!(named("16918_Bomberman"), ["boj-16918"]);
        assert_eq!(named("bomber_man2"), ["bomberman"]);
        assert!(named("13190 31900").is_empty());
        let titled =
            |name| Vec::from_iter(crate::all().filter(|it| it.is_titled(name)).map(|it| it.id));
        assert_eq!(titled("뱀.2"), ["boj-3190", "boj-10875"]);
        assert_eq!(titled("아기_상어"), ["boj-16236"]);
        assert!(titled("뱀과 사다리 게임").is_empty());
    }
}
