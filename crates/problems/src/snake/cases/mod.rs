//! Snake cases, made by playing: a [`GameBuilder`] knows the rules, a [`Player`] steers it, and a
//! [`Script`] lists the scenes that every snake which eats can play.

mod builder;
mod player;
mod scenes;
mod script;

use gridtick_rules::{Board, Direction, Turn};

pub(crate) use builder::{BuilderRules, GameBuilder};
pub(crate) use player::Player;
pub(crate) use script::Script;

pub(crate) const TURNS: [Turn; 2] = [Turn::Left, Turn::Right];

pub(crate) fn board(width: i64, height: i64) -> Board {
    Board::new(width as u64, height as u64).expect("the judges' boards fit the engine")
}

/// The word for `direction` in a case's name.
pub(crate) fn word(direction: Direction) -> &'static str {
    ["up", "right", "down", "left"][direction as usize]
}
