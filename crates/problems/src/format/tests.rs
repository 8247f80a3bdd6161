use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Format, Scale, Values};
use crate::cases::Random;
use crate::mistakes::FailedRun;

const RUN: FailedRun = FailedRun { output: "", is_over_a_limit: false };

/// Between them, every part of the language.
const FORMATS: [&str; 5] = [
    "n:2..100\nk:0..100\nk * row:1..n col:1..n\nl:1..100\nl * second:1..10000 turn:\"LD\"",
    "n:1..9 m:1..9  # rows and columns\nr:0..n - 1 c:0..m-1\n\nn * cells[m]:\".#\"",
    "n:1..5\nn * row[n]:-3..3\nrest[n*n-1]:0..2*n+1\nlast:-1000000000000000000..1000000000000000000",
    "t:0..4\n2 * t * length:0..3 items[length]:length..9 word[2]:\"ab\"",
    "a:1..9 b:a..5\nb - a * x:a..b",
];

fn format(text: &str) -> Arc<Format> {
    Arc::new(text.parse().unwrap())
}

fn values(format_text: &str, input: &str) -> Values {
    format(format_text).values(&(input.replace('/', "\n") + "\n")).unwrap()
}

fn short(values: &Values) -> String {
    values.to_string().trim_end().replace('\n', "/")
}

#[test]
fn a_faulty_format_is_told_where_and_why() {
    for (text, error) in [
        ("# nothing\n", "1:1: the format is empty"),
        ("n", "1:2: expected `:` and a range, as in `n:1..100`, but the line ends"),
        ("n:1..9 m", "1:9: expected `:` and a range, as in `m:1..100`"),
        ("n:1-9", "1:6: expected `..` and the greatest value"),
        ("n:9..1", "1:3: this range is empty"),
        ("n:1..10^9", "1:8: expected a name in ASCII letters, as in `n:1..100`, but found `^9`"),
        ("n:1..1e9", "1:6: expected a number in plain digits"),
        ("n:1..1000000000000000001", "1:6: expected a number in plain digits, up to 10^18"),
        ("n:1..n", "1:6: no earlier value is called `n`"),
        ("n:1..9\r\nn:1..9", "2:1: `n` is already the name"),
        ("2 * a:1..9\nb:1..a", "2:6: `a` is not a single number"),
        ("a:\"xy\"\na * b:1..2", "2:1: `a` is not a single number"),
        ("a[3:1..2", "1:4: expected `]`"),
        ("a:\"x y\"", "1:6: expected ASCII characters without spaces"),
        ("a:“xy”", "1:3: expected a number or an earlier name, but found `“xy”`"),
        ("3 x:1..2", "1:3: expected `*`"),
        ("개수:1..2", "1:1: expected a number or an earlier name, but found `개수:1..2`"),
        (&"#".repeat(20_000), "1:1: a format has at most 16 KiB"),
        (
            &String::from_iter((0..101).map(|n| format!("v{n}:0..1\n"))),
            "101:1: a format has at most 100",
        ),
    ] {
        let found = text.parse::<Format>().unwrap_err().to_string();
        assert!(found.starts_with(error), "{text}: {found}");
    }
}

#[test]
fn a_format_may_be_saved_on_windows() {
    let saved = format("\u{feff}n:1..3\t\r\n\r\nn\u{a0}* x:0..n \r\n");
    assert_eq!(saved.values("2\n0\n2\n").unwrap().rows("x"), [[0], [2]]);
}

#[test]
fn only_the_exact_format_within_the_limits_gives_values() {
    let grid = format(FORMATS[1]);
    assert_eq!(grid.values("1 2\n0 1\n#.\n").unwrap().rows("cells"), [[35, 46]]);
    for input in [
        "1 2\n0 2\n#.\n",
        "1 2 0 1\n#.\n",
        "1 2\n0 1\n# .\n",
        "1 2\n0 1\n#\n",
        "1 2\n0 1\n#..\n",
        "1 2\n0 1\n#x\n",
    ] {
        assert!(grid.values(input).is_none(), "{input:?}");
    }
}

#[test]
fn a_huge_count_is_refused_before_it_is_read() {
    let huge = format("n:0..1000000000000\nn * row[n]:0..1");
    assert!(huge.values("1000000000000\n0\n").is_none());
    assert!(huge.sample(&mut Random::new(0, 0), Scale::Limits).is_none());
}

#[test]
fn an_index_follows_the_line_that_it_names() {
    let grid = values(FORMATS[1], "3 1/2 0/././#");
    assert_eq!(short(&grid.without(0, &(0..2), &(0..2)).unwrap()), "1 1/0 0/#");
    assert_eq!(short(&grid.without(0, &(0..1), &(0..1)).unwrap()), "2 1/1 0/./#");
}

#[test]
fn a_change_says_what_it_changed() {
    let changes = values(FORMATS[0], "2/1/1 2/1/1 D").changes().into_iter().flatten();
    let said = changes.map(|(change, input)| {
        format!("{} {}", gridtick_messages::Locale::ENGLISH.say(&change), short(&input))
    });
    let said = Vec::from_iter(said);
    assert_eq!(said[0], "Without line 3 (`1 2`), your program is right. 2/0/1/1 D");
    assert_eq!(
        said[1],
        "With `1 L` in place of `1 D` in line 5, your program is right. 2/1/1 2/1/1 L"
    );
    assert_eq!(
        said[said.len() - 1],
        "With n = 4 in place of 2, your program is right. 4/1/1 2/1/1 D"
    );
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn samples_smaller_inputs_and_changes_all_read_back(text in prop::sample::select(&FORMATS[..]), seed: u64) {
        let format = format(text);
        let Some(sample) = format.sample(&mut Random::new(seed, 0), Scale::Small(4)) else { return Ok(()) };
        let reads_back = |values: &Values| format.values(&values.to_string()).is_some_and(|read| read.rows == values.rows);
        prop_assert!(reads_back(&sample), "{sample}");
        for smaller in sample.smaller(RUN).into_iter().flat_map(|edits| edits.take(9)) {
            prop_assert!(reads_back(&smaller) && smaller.size() < sample.size(), "{sample} to {smaller}");
        }
        for (_, changed) in sample.changes().into_iter().flat_map(|edits| edits.take(9)) {
            prop_assert!(reads_back(&changed) && changed.rows != sample.rows, "{sample} to {changed}");
        }
    }

    #[test]
    fn a_damaged_format_is_read_or_refused_within_its_text(
        text in prop::sample::select(&FORMATS[..]), at: prop::sample::Index, cut in 0..3_usize, new in "[]a-n0-9*+:.#\"\\[ \n한-]{0,2}",
    ) {
        let at = at.index(text.len());
        let text = format!("{}{new}{}", &text[..at], &text[text.len().min(at + cut)..]);
        match text.parse::<Format>().map(Arc::new) {
            Ok(format) => {
                let sample = format.sample(&mut Random::new(0, 0), Scale::Small(2));
                prop_assert!(sample.is_none_or(|sample| format.values(&sample.to_string()).is_some()), "{text}");
            }
            Err(error) => prop_assert!(error.position.line as usize <= text.lines().count()),
        }
    }
}
