//! The problems that are played step by step: their promises and limits, and their inputs as pasted.

use gridtick_problems::mistakes::FailedRun;
use gridtick_problems::{Candidate, Problem, all, find, input};

/// Those without a reader of their own.
fn simulations() -> impl Iterator<Item = &'static Problem> {
    all().filter(|problem| problem.rules().is_some_and(|rules| rules.outline().is_none()))
}

fn error(id: &str, text: &str) -> String {
    let read = input::read_str(&text.replace('/', "\n"), Some(find(id).unwrap()));
    read.err().unwrap_or_else(|| panic!("{id} takes {text}")).to_string()
}

#[test]
fn a_sample_is_recognised_with_its_labels_and_its_answer() {
    for problem in simulations() {
        for sample in problem.samples() {
            let text = format!("예제 입력 1\n{}예제 출력 1\n{}", sample.input, sample.answer)
                .replace('\n', "\r\n");
            for text in [&sample.input, &text] {
                let read =
                    input::read_str(text, None).unwrap_or_else(|error| panic!("{text}: {error}"));
                assert_eq!(
                    (read.problem.id, read.scenario.input()),
                    (problem.id, sample.input.clone())
                );
                assert!(read.notes.iter().all(|note| !note.message.contains("differs")), "{text}");
            }
        }
    }
}

#[test]
fn a_case_is_never_taken_for_another_problems_without_a_word() {
    for problem in simulations() {
        for case in problem.cases(0, None).unwrap() {
            // A snake or a Bomberman keeps what its own reader takes whole, such as `1 1 3`, `0`.
            let is_clear = match input::read_str(&case.input, None) {
                Ok(read) => read.problem.id == problem.id || !read.warnings.is_empty(),
                Err(error) => error.to_string().contains(problem.id),
            };
            assert!(is_clear, "{}", case.input);
        }
    }
}

#[test]
fn a_broken_promise_is_named() {
    let dust = |rows: &str| format!("6 6 1/{}", rows.replace('/', " 0 0 0 0 0/"));
    for (id, text, cause) in [
        ("14503", "3 3/1 1 0/1 1 1/0 0 1/1 1 1".to_owned(), "border"),
        ("16234", "1 5 4/0".to_owned(), "`r` is 4"),
        ("16236", "2/0 1/1 0".to_owned(), "no shark"),
        ("16236", "2/9 1/1 9".to_owned(), "second shark"),
        ("16236", "2/9 7/1 0".to_owned(), "0 to 6"),
        ("2638", format!("5 5/0 0 1 0 0{}", "/0 0 0 0 0".repeat(4)), "border"),
        ("17144", dust("0/0/0/0/0/0/"), "purifier"),
        ("17144", dust("0/-1/-1/0/0/0/"), "purifier"),
        ("17144", dust("0/0/-1/0/-1/0/"), "purifier"),
        ("14499", "1 2 0 1 1/0 5/2".to_owned(), "first cell"),
        ("11559", format!("R.....{}", "/......".repeat(11)), "under it"),
        ("20056", "4 2 1/1 1 5 2 2/1 1 7 1 6".to_owned(), "starts in this cell"),
    ] {
        assert!(error(id, &text).contains(cause), "{}", error(id, &text));
    }
}

#[test]
fn a_header_past_our_limit_is_refused_before_the_rest_is_read() {
    for (id, header, limit) in [
        ("14503", "1001 3", 1000),
        ("16234", "501 1 2", 500),
        ("16236", "201", 200),
        ("2638", "5 1001", 1000),
        ("17144", "501 6 1", 500),
        ("17144", "6 6 10001", 10_000),
        ("14499", "1 1 0 0 1000001", 1_000_000),
        ("20056", "501 0 1", 500),
        ("20056", "4 0 10001", 10_000),
    ] {
        assert!(error(id, header).contains(&format!("limit of {limit}")), "{}", error(id, header));
    }
}

#[test]
fn a_field_may_start_with_a_row_of_letters() {
    let field = "RGBPYR\nGBPYRG\n".repeat(6);
    for text in [field.clone(), format!("Input\n{field}Output\n0\n")] {
        assert_eq!(input::read_str(&text, None).unwrap().scenario.input(), field);
    }
}

#[test]
fn the_dies_answer_is_a_list_of_any_length() {
    for (text, json) in [
        ("1 1 0 0 1 0 1", "[]"),
        ("1 2 0 0 1 0 5 1", "[0]"),
        ("1 4 0 0 3 0 5 0 0 1 1 1", "[0,0,5]"),
    ] {
        let mut written = Vec::new();
        find("14499").unwrap().scenario(text).unwrap().write_json_answer(&mut written).unwrap();
        assert_eq!(written, json.as_bytes());
    }
}

#[test]
fn a_sheet_without_cheese_is_solved_but_judges_nobody() {
    let (problem, empty) = (find("2638").unwrap(), format!("5 5\n{}", "0 0 0 0 0\n".repeat(5)));
    assert!(input::validate(problem, empty.as_bytes()).is_empty());
    assert_eq!(problem.scenario(&empty).unwrap().answer(), "0\n");
    let cases = problem.cases(0, Some(500)).unwrap();
    assert!(cases.iter().all(|case| case.answer != "0\n"));
    let run = FailedRun { output: "", is_over_a_limit: false };
    let smaller =
        Vec::from_iter(Candidate::of(problem, &cases[0]).smaller(run).into_iter().flatten());
    assert!(smaller.contains(&empty));
    assert!(
        problem.candidates(smaller).unwrap().iter().flatten().all(|kept| kept.case.input != empty)
    );
}
