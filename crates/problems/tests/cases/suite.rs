//! What holds for every problem's suites, of any length.

use std::collections::BTreeSet;

use gridtick_problems::cases::Case;
use gridtick_problems::{Problem, all, find, input};

/// FNV-1a of the default suite for seed 0, 400 cases for the greatest seed, and a showcase. A seed
/// is how people share a failure, so change a digest only along with the recipes.
const DIGESTS: [(&str, u64); 14] = [
    ("leetcode-353", 4897776880123209604),
    ("boj-3190", 3834082473745103486),
    ("bomberman", 15518032725097058070),
    ("boj-16918", 1188737899761181847),
    ("boj-16919", 15518032725097058070),
    ("boj-10875", 15067736006372433871),
    ("boj-14503", 2211667386133481261),
    ("boj-16234", 6524388454562735354),
    ("boj-16236", 3303982007792265115),
    ("boj-2638", 6027817026758064484),
    ("boj-17144", 8164049106642478336),
    ("boj-14499", 10700070664316746035),
    ("boj-11559", 14098717789222373818),
    ("boj-20056", 2868899977770853457),
];

fn inputs(cases: &[Case]) -> BTreeSet<&str> {
    cases.iter().map(|case| case.input.as_str()).collect()
}

fn families(cases: &[Case]) -> BTreeSet<&str> {
    cases.iter().map(|case| case.name.split('-').nth(1).unwrap()).collect()
}

fn assert_valid(problem: &Problem, case: &Case) {
    let violations = input::validate(problem, case.input.as_bytes());
    assert!(violations.is_empty(), "{} {}: {violations:?}", problem.id, case.name);
}

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let digests = DIGESTS.map(|(id, _)| {
        let problem = find(id).unwrap();
        let suites = [problem.cases(0, None).unwrap(), problem.cases(u64::MAX, Some(400)).unwrap()];
        let cases = suites.into_iter().flatten().chain([problem.showcase(1).unwrap()]);
        let text: String = cases.flat_map(|case| [case.name, case.input, case.answer]).collect();
        let fold = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        (id, text.bytes().fold(0xcbf2_9ce4_8422_2325, fold))
    });
    assert_eq!(digests, DIGESTS);
    assert!(all().map(|problem| problem.id).eq(DIGESTS.map(|(id, _)| id)));
}

#[test]
fn any_count_gives_distinct_valid_cases_from_small_to_large() {
    for problem in all() {
        let mut shorter = Vec::new();
        for count in [0, 1, 2, 30, 250, 2000] {
            let cases = problem.cases(5, Some(count)).unwrap();
            assert_eq!((cases.len(), inputs(&cases).len()), (count, count));
            assert!(cases.is_sorted_by_key(|case| case.input.len()));
            assert!(cases.is_sorted_by_key(|case| &case.name));
            assert!(inputs(&cases).is_superset(&inputs(&shorter)));
            shorter = cases;
        }
        shorter.iter().for_each(|case| assert_valid(problem, case));
    }
}

#[test]
fn the_default_suite_is_short_and_a_sample_of_it_is_spread() {
    for problem in all() {
        let cases = problem.cases(0, None).unwrap();
        assert!((150..=220).contains(&cases.len()), "{} cases", cases.len());
        let heavy = cases.iter().filter(|case| case.input.len() > 20_000).count();
        assert!(heavy <= 10, "{heavy} heavy cases");
        assert_eq!(families(&problem.cases(0, Some(20)).unwrap()), families(&cases));
    }
}

#[test]
fn showcases_are_valid_and_differ_by_seed() {
    for problem in all() {
        let cases: Vec<_> = (0..100).map(|seed| problem.showcase(seed).unwrap()).collect();
        assert_eq!(inputs(&cases).len(), cases.len());
        cases.iter().for_each(|case| assert_valid(problem, case));
        assert_eq!(problem.cases(7, Some(1)).unwrap()[0].input, cases[7].input);
    }
}
