//! Finds when a timetable's snake eats and when it hits itself, without playing each second.

mod apples;
mod collision;
mod crossings;
mod segment;

pub(super) use apples::eating_seconds;
pub(super) use collision::first_collision;
