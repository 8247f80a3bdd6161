//! LeetCode calls a bare class, and compares the list of its answers as JSON.

use serde_json::Value;

use super::mistakes::{answers, as_list};
use crate::Judge;
use crate::Language;
use crate::drivers::{Difference, Driver, Drivers, Location, normalized_lines};

impl Drivers for super::Leetcode353 {
    fn driver(&self, language: Language) -> Option<Driver> {
        let class = |source| Driver {
            entries: &["SnakeGame"],
            methods: &["move"],
            calls: &["SnakeGame(width, height, food)", "move(direction)"],
            judge: Judge::LeetCode,
            source,
        };
        Some(match language {
            Language::Python => class(include_str!("snake_game.py")),
            Language::Cpp => class(include_str!("snake_game.cpp")),
            Language::Java => class(include_str!("snake_game.java")),
            Language::Kotlin => class(include_str!("snake_game.kt")),
            Language::JavaScript | Language::TypeScript => class(include_str!("snake_game.cjs")),
            Language::C => Driver {
                entries: &["snakeGameCreate"],
                methods: &["snakeGameMove"],
                calls: &[
                    "snakeGameCreate(width, height, food, foodSize, foodColSize)",
                    "snakeGameMove(obj, direction)",
                ],
                ..class(include_str!("snake_game.c"))
            },
            Language::Go => Driver {
                entries: &["Constructor"],
                methods: &["Move"],
                calls: &["Constructor(width, height, food)", "Move(direction)"],
                ..class(include_str!("snake_game.go"))
            },
            Language::CSharp => Driver {
                methods: &["Move", "move"],
                calls: &["SnakeGame(width, height, food)", "Move(direction)"],
                ..class(include_str!("snake_game.cs"))
            },
            Language::Rust => Driver {
                methods: &["make_a_move", "r#move", "move_", "mv", "mov"],
                calls: &["SnakeGame::new(width, height, food)", "make_a_move(direction)"],
                ..class(include_str!("snake_game.rs.txt"))
            },
        })
    }

    /// The width, the height, the count of foods, each food's row and column, then the moves as
    /// one word. A last `.` keeps that word from being empty.
    fn driver_words(&self, input: &str) -> String {
        let arguments = input.lines().nth(1).unwrap_or_default();
        let numbers: Vec<_> = arguments
            .split(|c: char| !c.is_ascii_digit() && c != '-')
            .filter(|number| !number.is_empty())
            .collect();
        let (sides, food) = numbers.split_at(numbers.len().min(2));
        let moves: String = arguments.chars().filter(char::is_ascii_uppercase).collect();
        format!("{} {}\n{}\n{moves}.\n", sides.join(" "), food.len() / 2, food.join(" "))
    }

    fn compare(&self, expected: &str, actual: &str) -> Option<Difference> {
        let actual = actual.trim_start_matches('\u{feff}').trim();
        let (Some(wanted), Some(found)) = (list(expected), list(actual)) else {
            let actual = Some(actual.to_owned()).filter(|actual| !actual.is_empty());
            return Some(Difference { location: Location::NotAList, expected: None, actual });
        };
        first_difference(&wanted, &found, wanted.len().max(found.len()))
    }

    /// The drivers flush at each -1, since a class that thinks its game over may well crash next.
    fn compare_unfinished(&self, expected: &str, actual: &str) -> Option<Difference> {
        let (before_death, _) = actual.split_once(",-1")?;
        let found = list(&format!("{before_death},-1]"))?;
        first_difference(&list(expected)?, &found, found.len())
    }

    /// A class may do anything once it has answered -1, so the rest does not count.
    fn normalized_output(&self, output: &str) -> String {
        answers(output)
            .map_or_else(|| normalized_lines(output), |answers| as_list(answers.into_iter()))
    }
}

fn list(text: &str) -> Option<Vec<Value>> {
    serde_json::from_str(text).ok()
}

fn first_difference(wanted: &[Value], found: &[Value], length: usize) -> Option<Difference> {
    let same = |a: &Value, b: &Value| a == b || (a.is_number() && a.as_f64() == b.as_f64());
    let call = (0..length)
        .find(|&call| !wanted.get(call).zip(found.get(call)).is_some_and(|(a, b)| same(a, b)))?;
    let [expected, actual] = [wanted, found].map(|answers| answers.get(call).map(Value::to_string));
    Some(Difference { location: Location::Call(call), expected, actual })
}

#[cfg(test)]
mod tests {
    use super::super::Leetcode353;
    use super::*;

    const EXPECTED: &str = "[null,0,1,-1]\n";

    #[test]
    fn outputs_are_compared_as_json() {
        for right in ["[null, 0, 1, -1]", "[\n null,\n 0,\n 1.0,\n -1\n]\r\n"] {
            assert_eq!(Leetcode353.compare(EXPECTED, right), None);
        }
        for (wrong, location) in [
            ("[0,1,-1]", Location::Call(0)),
            ("[null,null,1,-1]", Location::Call(1)),
            ("[null,0,\"1\",-1]", Location::Call(2)),
            ("[null,0,1]", Location::Call(3)),
            ("[null,0,1,-1,-1]", Location::Call(4)),
            ("[None, 0, 1, -1]", Location::NotAList),
            ("[null,0,1,-1] done", Location::NotAList),
        ] {
            assert_eq!(Leetcode353.compare(EXPECTED, wrong).unwrap().location, location);
        }
    }

    #[test]
    fn an_unfinished_output_is_wrong_only_by_an_early_death() {
        assert_eq!(
            Leetcode353.compare_unfinished(EXPECTED, "[null,0,-1").unwrap().location,
            Location::Call(2)
        );
        assert_eq!(Leetcode353.compare_unfinished(EXPECTED, "[null,0,1,-1"), None);
        assert_eq!(Leetcode353.compare_unfinished(EXPECTED, "[null,0,"), None);
    }

    #[test]
    fn the_drivers_get_plain_words() {
        let input = "[\"SnakeGame\",\"move\",\"move\"]\n[[3,2,[[1,2],[0,1]]],[\"R\"],[\"D\"]]\n";
        assert_eq!(Leetcode353.driver_words(input), "3 2 2\n1 2 0 1\nRD.\n");
    }
}
