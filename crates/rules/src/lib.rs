#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod bomberman;
mod error;
mod geometry;
mod judges;
#[cfg(feature = "serde")]
mod saved;
pub mod snake;
mod text;

pub use error::Error;
pub use geometry::{Board, Cell, Direction, Turn};
pub use judges::{SnakeGame, bomber_man, final_second};
