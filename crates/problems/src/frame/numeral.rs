//! Numbers as stroked paths, so that a piece needs no font.

use super::Colour;
use super::piece::{Shape, line};

/// Each is 6 wide and 10 high. Between the commands, x and y take turns.
const DIGITS: [&str; 10] = [
    "M 3 0 Q 0 0 0 5 Q 0 10 3 10 Q 6 10 6 5 Q 6 0 3 0",
    "M 1 2 L 4 0 L 4 10",
    "M 0 2 Q 1 0 3 0 Q 6 0 6 3 Q 6 5 0 10 L 6 10",
    "M 0 1 Q 1 0 3 0 Q 6 0 6 2.5 Q 6 5 2.5 5 Q 6 5 6 7.5 Q 6 10 3 10 Q 1 10 0 9",
    "M 5 10 L 5 0 L 0 7 L 6.5 7",
    "M 5.5 0 L 1 0 L 0.5 4.5 Q 6 3 6 7 Q 6 10 3 10 Q 1 10 0 9",
    "M 5 0 Q 0 0 0 6.5 Q 0 10 3 10 Q 6 10 6 7 Q 6 4 3 4 Q 0 4 0 6.5",
    "M 0 0 L 6 0 L 2 10",
    "M 3 5 Q 0 4 0.5 2 Q 1 0 3 0 Q 5 0 5.5 2 Q 6 4 3 5 Q 0 6 0 8 Q 0 10 3 10 Q 6 10 6 8 Q 6 6 3 5",
    "M 1 10 Q 6 10 6 3.5 Q 6 0 3 0 Q 0 0 0 3 Q 0 6 3 6 Q 6 6 6 3.5",
];
/// From one digit to the next.
const ADVANCE: f32 = 8.6;

/// `number`, without its sign, centred on (`x`, `y`) and as large as fits `width` by `height`.
pub fn numeral(number: i32, colour: Colour, [x, y, width, height]: [f32; 4]) -> Shape {
    let digits = number.unsigned_abs().to_string();
    let length = ADVANCE * (digits.len() - 1) as f32 + 6.0;
    let unit = (width / length).min(height / 10.0);
    let mut path = String::new();
    for (index, digit) in digits.bytes().enumerate() {
        let left = x + (index as f32 * ADVANCE - length / 2.0) * unit;
        let mut corner = [left, y - 5.0 * unit].into_iter().cycle();
        for word in DIGITS[usize::from(digit - b'0')].split(' ') {
            path += &word.parse().map_or(word.to_owned(), |offset: f32| {
                format!("{:.0} ", corner.next().unwrap_or(0.0) + offset * unit)
            });
        }
    }
    line(colour, (unit * 1.6).round(), path)
}
