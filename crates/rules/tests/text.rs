//! `Display` and `FromStr`.

use std::fmt::{Debug, Display};
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use gridtick_rules::bomberman::{Grid, GridBuilder};
use gridtick_rules::snake::{Death, Step, TailRule};
use gridtick_rules::{Board, Cell, Direction, Error, Turn};

#[track_caller]
fn assert_written_as<T: Display + FromStr<Err = Error> + Debug + PartialEq>(value: T, text: &str) {
    assert_eq!(value.to_string(), text);
    assert_eq!(text.parse(), Ok(value));
}

#[test]
fn each_type_reads_back_what_it_writes() {
    let cell = Cell::new(-1, 2);
    assert_written_as(cell, "(-1,2)");
    assert_written_as(Board::new(3, 2).unwrap(), "3x2");
    assert_written_as(Turn::Left, "L");
    assert_written_as(Turn::Right, "R");
    assert_written_as(TailRule::TailFirst, "tail-first");
    assert_written_as(TailRule::HeadFirst, "head-first");
    assert_written_as(TailRule::NeverMoves, "never-moves");
    assert_written_as(Step::Moved, "moved");
    assert_written_as(Step::Ate, "ate");
    assert_written_as(Step::Died(Death::Bite { cell }), "hit itself at (-1,2)");
    let names = [("U", "top"), ("R", "right"), ("D", "bottom"), ("L", "left")];
    for (side, (letter, wall)) in Direction::ALL.into_iter().zip(names) {
        assert_written_as(side, letter);
        assert_written_as(Death::Wall { side, cell }, &format!("hit the {wall} wall at (-1,2)"));
    }
    assert_written_as(Grid::from_rows(&["O..", "..."]).unwrap(), "O..\n...\n");
}

#[test]
fn other_usual_spellings_are_read_too() {
    assert_eq!(["1,2", "(1, 2)"].map(str::parse), [Ok(Cell::new(1, 2)), Ok(Cell::new(1, 2))]);
    assert_eq!("D".parse(), Ok(Turn::Right));
    assert_eq!("  O.\r\n..\r\n\r\n".parse(), Grid::from_rows(&["O.", ".."]));
}

#[test]
fn a_wrong_text_is_an_error_that_says_what_is_expected() {
    let error = "(1,2".parse::<Cell>().unwrap_err();
    assert_eq!(error.to_string(), r#"expected a cell as (row,col), not "(1,2""#);
    for text in ["", "1,2,3", "3x", "-3x2", "hit the moon at (1,2)", "U", "é"] {
        assert!(text.parse::<Cell>().is_err() && text.parse::<Board>().is_err());
        assert!(text.parse::<Turn>().is_err() && text.parse::<TailRule>().is_err());
        assert!(text.parse::<Step>().is_err() && text.parse::<Grid>().is_err());
    }
    assert_eq!("0x2".parse::<Board>(), Err(Error::BoardSide(0)));
}

#[test]
fn a_width_pads_the_whole_text() {
    assert_eq!(format!("{:>7}|{:2}|", Cell::new(1, 2), Direction::Up), "  (1,2)|U |");
}

#[test]
fn a_grid_hashes_alike_however_it_was_built() {
    let mut builder = GridBuilder::new(2, 70).unwrap();
    (0..140).for_each(|_| assert_eq!(builder.push_cells(b"O"), Ok(1)));
    let parsed: Grid = ("O".repeat(70) + "\n").repeat(2).parse().unwrap();
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(builder.finish().unwrap()), hasher.hash_one(&parsed));
    assert_ne!(hasher.hash_one(Grid::from_rows(&["O"]).unwrap()), hasher.hash_one(&parsed));
}
