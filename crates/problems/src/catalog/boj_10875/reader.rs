//! Reads `L`, `N` and N turns.

use gridtick_messages::{ErrorText, error_args};

use super::Game;
use crate::input::{Bounds, Gap, InputError, Outline, Scanner, TokenKind, limits};
use crate::snake::turns::{read_letter, start_entry};

pub(super) const RADIUS: Bounds = Bounds { judge: 1..=100_000_000, engine: 1..=limits::SIDE };
pub(super) const TURNS: Bounds = Bounds { judge: 0..=1000, engine: 0..=limits::ITEMS };
pub(super) const WAIT: Bounds = Bounds { judge: 1..=200_000_000, engine: 1..=limits::SECONDS };

const NUMBER: &[TokenKind] = &[TokenKind::Number, TokenKind::Zero];
pub(super) const OUTLINE: Outline = Outline {
    header: &[(Gap::Line, NUMBER), (Gap::Line, NUMBER)],
    body: &[(Gap::Line, &[TokenKind::Number]), (Gap::Space, &[TokenKind::Letter])],
};

pub(super) fn read(scan: &mut Scanner<'_>) -> Result<Game, InputError> {
    let radius = scan.bounded(Gap::None, ErrorText("input-reach"), &RADIUS)?;
    let count = scan.bounded(Gap::Line, ErrorText("input-turn-count"), &TURNS)?;
    let mut turns = Vec::new();
    for index in 0..count {
        start_entry(scan, "turn", index, count)?;
        let wait =
            scan.bounded(Gap::None, error_args!("input-turn-time", number = index + 1), &WAIT)?;
        let turn = read_letter(scan, index, b'R')?;
        scan.push(&mut turns, (wait, turn))?;
    }
    scan.last_list = Some(("turn", count));
    Game::new(radius, turns).map_err(|error| scan.error(error))
}
