//! Lays out the game. A cell is two characters wide, which looks square.

use gridtick_draw::text::{Charset, Ink};
use gridtick_problems::frame::Tile;
use gridtick_problems::snake::playing::{Outcome, Round};
use gridtick_rules::{Cell, Direction};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph, Widget, Wrap};

use super::Settings;
use super::recorder::GameRecorder;
use super::session::{Phase, Session};
use crate::arguments::view::Size;
use crate::screens::paint;

const NARROWEST: u16 = 56;
const NARROWEST_SCORES: u16 = 38;
const MESSAGE_LINES: u16 = 2;

/// Draws the game, or says that it does not fit and gives false.
pub(super) fn draw(
    settings: &Settings,
    session: &Session,
    recorder: &GameRecorder,
    buffer: &mut Buffer,
) -> bool {
    let (width, height) = (settings.size.width * 2 + 2, settings.size.height + 2);
    let heights = [1, height, MESSAGE_LINES, 1];
    if !paint::fits(Size { width: width.max(NARROWEST), height: heights.iter().sum() }, buffer) {
        return false;
    }
    let [top, middle, below, bottom] =
        Layout::vertical(heights.map(Length)).flex(Flex::Center).areas(buffer.area);
    let (round, charset) = (session.round(), settings.look.charset());

    draw_scores(
        settings,
        round,
        recorder,
        top.centered_horizontally(Length(width.max(NARROWEST_SCORES))),
        buffer,
    );
    draw_board(round, charset, middle.centered_horizontally(Length(width)), buffer);
    let message =
        Paragraph::new(message(settings, session, recorder)).centered().wrap(Wrap { trim: true });
    message.render(below, buffer);
    let keys = [
        (charset.pick("←↑↓→ wasd hjkl", "arrows wasd hjkl"), "steer"),
        ("space", "pause"),
        ("r", "restart"),
        ("q", "quit"),
    ];
    Paragraph::new(paint::keys(&keys, bottom.width)).centered().render(bottom, buffer);
    true
}

fn draw_scores(
    settings: &Settings,
    round: &Round,
    recorder: &GameRecorder,
    area: Rect,
    buffer: &mut Buffer,
) {
    let best = recorder.best_score().max(round.score());
    Line::from(vec![
        "score ".into(),
        round.score().to_string().bold(),
        format!(" of {}", round.winning_score()).dim(),
        format!("   best {best}").into(),
    ])
    .render(area, buffer);
    Line::from(settings.id.dim()).right_aligned().render(area, buffer);
}

fn message(settings: &Settings, session: &Session, recorder: &GameRecorder) -> Vec<Line<'static>> {
    let round = session.round();
    let best = if recorder.is_new_best { " A new best!" } else { "" };
    let (headline, detail) = match (session.phase(), round.outcome()) {
        (_, Some(Outcome::Won)) => (
            format!("You win!{best} Press r to play again").green().bold(),
            format!("it took {} moves", round.moves().len()),
        ),
        (_, Some(Outcome::Lost)) => {
            (format!("Game over.{best} Press r to play again").red().bold(), round.last_caption())
        }
        (Phase::Waiting, _) => {
            ("Press an arrow key to start".bold(), settings.game.rules().goal.to_owned())
        }
        (Phase::Paused, _) => ("Paused".bold(), "space or an arrow key goes on".to_owned()),
        _ => Default::default(),
    };
    let detail = recorder.trouble().map_or(detail.into(), Stylize::yellow);
    vec![headline.into(), detail.into()]
}

fn draw_board(round: &Round, charset: Charset, area: Rect, buffer: &mut Buffer) {
    // Half blocks, so that a snake at the edge is seen to touch the wall.
    let walls = charset.pick(
        border_set(["▗", "▄", "▖", "▐", "▌", "▝", "▀", "▘"]),
        border_set(["+", "-", "+", "|", "|", "+", "-", "+"]),
    );
    Block::bordered().border_set(walls).border_style(paint::style(Ink::Faint)).render(area, buffer);
    let mut put = |cell: Cell, span: Span| {
        let (x, y) = (i64::from(area.x) + 1 + 2 * cell.col, i64::from(area.y) + 1 + cell.row);
        // A side wall is one character thick.
        let width = if x < area.left().into() || x + 2 > area.right().into() { 1 } else { 2 };
        let place = Rect::new(x.max(area.left().into()) as u16, y as u16, width, 1);
        place.positions().for_each(|position| buffer[position].reset());
        span.render(place, buffer);
    };
    for (row, tiles) in (0..).zip(round.tiles().chunks(round.board().width() as usize)) {
        (0..).zip(tiles).for_each(|(col, tile)| put(Cell::new(row, col), look(*tile, charset)));
    }
    if let Some(cell) = round.fatal_cell() {
        put(cell, Span::styled("XX", paint::style(Ink::Crash)).reversed());
    }
}

fn border_set(symbols: [&'static str; 8]) -> border::Set<'static> {
    let [top_left, top, top_right, left, right, bottom_left, bottom, bottom_right] = symbols;
    border::Set {
        top_left,
        top_right,
        bottom_left,
        bottom_right,
        vertical_left: left,
        vertical_right: right,
        horizontal_top: top,
        horizontal_bottom: bottom,
    }
}

fn look(tile: Tile, charset: Charset) -> Span<'static> {
    let (unicode, ascii, ink) = match tile {
        Tile::Head { heading, .. } => {
            let (eyes, arrows) = match heading {
                Direction::Up => ("''", "^^"),
                Direction::Right => (" :", ">>"),
                Direction::Down => ("..", "vv"),
                Direction::Left => (": ", "<<"),
            };
            let head = Span::styled(charset.pick(eyes, arrows), paint::style(Ink::Head));
            return head.reversed();
        }
        Tile::Body { .. } => ("██", "[]", Ink::Snake),
        Tile::Tail { .. } => ("▒▒", "::", Ink::Snake),
        Tile::Food => ("● ", "()", Ink::Food),
        _ => ("· ", ". ", Ink::Faint),
    };
    Span::styled(charset.pick(unicode, ascii), paint::style(ink))
}
