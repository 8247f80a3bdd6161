//! The engine's limits, met with inputs that never end.

use std::io::{self, Read};

use gridtick_problems::input;

use crate::{lines, read, refusal};

/// A start, and then a piece over and over.
fn endless(start: &'static str, piece: &str) -> impl Read {
    struct Cycle(Vec<u8>, usize);
    impl Read for Cycle {
        fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
            let count = (&self.0[self.1..]).read(out)?;
            self.1 = (self.1 + count) % self.0.len();
            Ok(count)
        }
    }
    start.as_bytes().chain(Cycle(piece.repeat(10_000).into_bytes(), 0))
}

#[test]
fn a_number_past_a_limit_is_refused_by_that_limit() {
    let cases = [
        ("1000000001/0/1/1 D", "1000000000"),
        ("1000000001/1/1 L", "1000000000"),
        ("[[1000000001,1,[]]]", "1000000000"),
        ("5/10000001/1 1", "10000000"),
        ("5/0/10000001/1 D", "10000000"),
        ("5/10000001/1 L", "10000000"),
        ("5/0/1/1000000000000000001 D", "1000000000000000000"),
        ("1 1 1000000000000000001/O", "1000000000000000000"),
        ("65536 65537 1/O", "4294967296"),
    ];
    for (input, limit) in cases {
        let error = refusal(lines(input));
        let named = error
            .split_once("gridtick's limit of ")
            .map(|(_, rest)| rest.split_whitespace().next());
        assert_eq!(named, Some(Some(limit)), "{error}");
    }
}

#[test]
fn the_limits_themselves_are_answered() {
    let answer = |input| read(lines(input)).unwrap().scenario.answer();
    assert_eq!(answer("1000000000/0/1/999999999 D"), "1999999999\n");
    assert_eq!(answer("1000000000/2/1000000000 L/1000000000 L"), "4000000001\n");
    assert_eq!(answer(r#"[[1000000000,1000000000,[[0,1]]],["R"]]"#), "[null,1]\n");
}

#[test]
fn endless_inputs_end_in_a_refusal() {
    let cases = [
        (r#"["SnakeGame""#, r#","move""#, "limit of 100000000"),
        ("", "[", "expected the width"),
        ("", "title\n", "found only text"),
        ("1 1 ", "9", "overflows"),
        ("1 5 1\n", ".", "too long"),
        ("1 1 1\n", ".\n", "too many rows"),
    ];
    for (start, piece, cause) in cases {
        let error = input::read(endless(start, piece), None).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_failing_source_is_reported_as_that() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let error = input::read(b"1 1 1\nO\n".chain(Broken), None).err().unwrap();
    assert!(error.to_string().contains("the disk is gone"), "{error}");
}
