//! What the default suites reach. Each observer reads a finished case's text and plays it by its own
//! plain rules, so it knows nothing of how the case was made.

mod boj_10875;
mod boj_3190;
mod bomberman;
mod leetcode_353;
mod snake;
mod suite;

use std::collections::BTreeSet;

/// Seeds tried, unless `GRIDTICK_SEEDS` asks for more.
const SEEDS: u64 = 3;

/// The situations that have occurred.
#[derive(Default)]
struct Seen(BTreeSet<String>);

impl Seen {
    fn note(&mut self, situation: impl Into<String>) {
        self.0.insert(situation.into());
    }

    fn note_if(&mut self, occurs: bool, situation: impl Into<String>) {
        if occurs {
            self.note(situation);
        }
    }

    /// Notes `situation` alone, and with each of `settings` that holds.
    fn note_in(&mut self, situation: &str, settings: &[(&str, bool)]) {
        self.note(situation);
        for (setting, holds) in settings {
            self.note_if(*holds, format!("{situation} {setting}"));
        }
    }
}

/// Expands `bite {neck|middle} {|far}` to its four situations.
fn expand(pattern: &str) -> Vec<String> {
    let Some((before, rest)) = pattern.split_once('{') else { return vec![pattern.trim().into()] };
    let (choices, after) = rest.split_once('}').unwrap();
    choices.split('|').flat_map(|choice| expand(&format!("{before}{choice}{after}"))).collect()
}

/// `observe` notes what happens in an input, and returns its answer.
fn assert_reaches(id: &str, patterns: &[&str], observe: impl Fn(&str, &mut Seen) -> String) {
    let required: BTreeSet<String> = patterns.iter().flat_map(|pattern| expand(pattern)).collect();
    let seeds = std::env::var("GRIDTICK_SEEDS").map_or(SEEDS, |seeds| seeds.parse().unwrap());
    for seed in (0..seeds).chain([u64::MAX]) {
        let mut seen = Seen::default();
        for case in gridtick_problems::find(id).unwrap().cases(seed, None).unwrap() {
            assert_eq!(observe(&case.input, &mut seen), case.answer, "seed {seed}, {}", case.name);
        }
        let missing: Vec<_> = required.difference(&seen.0).collect();
        assert!(missing.is_empty(), "{id} with seed {seed} never reaches {missing:#?}");
    }
    println!("{id}: all {} situations", required.len());
}

fn numbers(text: &str) -> Vec<i64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}
