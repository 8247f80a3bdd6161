//! Lays out the game. A cell is two characters wide, which looks square.

use gridtick_draw::text::{Charset, TextStyle};
use gridtick_draw::words;
use gridtick_messages::message;
use gridtick_problems::frame::{Colour, Mark, Tile};
use gridtick_problems::snake::playing::{Phase, PlayRules, Round, RoundEnd, Session};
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
use crate::arguments::locale;
use crate::arguments::view::{Dimensions, DisplayArgs};
use crate::screens::paint;

const NARROWEST: u16 = 24;
const NARROWEST_SCORES: u16 = 38;
const MESSAGE_LINES: u16 = 2;

/// The usual board, made smaller where the window is.
pub(crate) fn default_board(rules: PlayRules, display: DisplayArgs) -> Dimensions {
    let window = crossterm::terminal::size().ok().filter(|&size| size != (0, 0));
    let (columns, rows) = window.unwrap_or((80, 24));
    let other_lines = 1 + 2 + MESSAGE_LINES + keys(display, columns).len() as u16;
    let width = (columns.saturating_sub(2) / 2).clamp(2, rules.usual_size[0]);
    let height = rows.saturating_sub(other_lines).clamp(2, rules.usual_size[1]);
    let side = width.min(height);
    if rules.square {
        Dimensions { width: side, height: side }
    } else {
        Dimensions { width, height }
    }
}

fn keys(display: DisplayArgs, width: u16) -> Vec<Line<'static>> {
    let keys = [
        (display.charset().pick("←↑↓→ wasd hjkl", "arrows wasd hjkl"), "key-steer"),
        ("space", "key-pause"),
        ("r", "key-restart"),
        ("q", "key-quit"),
    ];
    paint::keys(&keys, width.max(NARROWEST), locale::of_stdout())
}

/// Draws the game, or says that it does not fit and gives false.
pub(super) fn draw(
    settings: &Settings,
    session: &Session,
    recorder: &GameRecorder,
    buffer: &mut Buffer,
) -> bool {
    let (width, height) = (settings.size.width * 2 + 2, settings.size.height + 2);
    let keys = keys(settings.display, buffer.area.width);
    let mut heights = [1, height, MESSAGE_LINES, keys.len() as u16];
    let needed = Dimensions { width: width.max(NARROWEST), height: heights.iter().sum() };
    let locale = locale::of_stdout();
    if !paint::fits(needed, locale, buffer) {
        return false;
    }
    if keys.len() > 1 {
        // In a narrow window the message wraps too, so it gets the spare lines.
        heights[2] += (buffer.area.height - needed.height).min(MESSAGE_LINES);
    }
    let [top, middle, below, bottom] =
        Layout::vertical(heights.map(Length)).flex(Flex::Center).areas(buffer.area);
    let (round, charset) = (session.round(), settings.display.charset());

    let top = top.centered_horizontally(Length(width.max(NARROWEST_SCORES)));
    let (score, most) = (round.score(), round.winning_score());
    let best = recorder.best_score().max(score);
    let scores =
        Line::from(message!(locale, "play-score", score = score, most = most, best = best));
    if scores.width() + settings.id.len() < top.width.into() {
        Line::from(settings.id.dim()).right_aligned().render(top, buffer);
    }
    scores.render(top, buffer);
    draw_board(round, charset, middle.centered_horizontally(Length(width)), buffer);
    let status = Paragraph::new(status(settings, session, recorder));
    status.centered().wrap(Wrap { trim: true }).render(below, buffer);
    Paragraph::new(keys).centered().render(bottom, buffer);
    true
}

/// A headline and a line of detail.
fn status(settings: &Settings, session: &Session, recorder: &GameRecorder) -> Vec<Line<'static>> {
    let (round, locale) = (session.round(), locale::of_stdout());
    let text = |id: &str| message!(locale, id, moves = round.moves().len());
    let (won, lost) = match recorder.is_new_best {
        true => ("play-won-best", "play-lost-best"),
        false => ("play-won", "play-lost"),
    };
    let goal = format!("play-goal-{}", settings.id);
    let (headline, detail) = match (session.phase(), round.end()) {
        (_, Some(RoundEnd::Won)) => (text(won).green(), text("play-won-moves")),
        (_, Some(RoundEnd::Lost)) => {
            let (board_info, frame) = round.last_frame();
            (text(lost).red(), words::caption(&board_info, &frame, locale))
        }
        (Phase::Waiting, _) => (text("play-start").into(), text(&goal)),
        (Phase::Paused, _) => (text("play-paused").into(), text("play-resume")),
        _ => Default::default(),
    };
    let detail = recorder.warning_id().map_or(detail.into(), |id| text(id).yellow());
    vec![headline.bold().into(), detail.into()]
}

fn draw_board(round: &Round, charset: Charset, area: Rect, buffer: &mut Buffer) {
    // Half blocks, so that a snake at the edge is seen to touch the wall.
    let walls = charset.pick(
        border_set(["▗", "▄", "▖", "▐", "▌", "▝", "▀", "▘"]),
        border_set(["+", "-", "+", "|", "|", "+", "-", "+"]),
    );
    Block::bordered()
        .border_set(walls)
        .border_style(paint::style(TextStyle::Faint))
        .render(area, buffer);
    let mut put = |cell: Cell, span: Span| {
        let (x, y) = (i64::from(area.x) + 1 + 2 * cell.col, i64::from(area.y) + 1 + cell.row);
        // A side wall is one character thick.
        let width = if x < area.left().into() || x + 2 > area.right().into() { 1 } else { 2 };
        let place = Rect::new(x.max(area.left().into()) as u16, y as u16, width, 1);
        place.positions().for_each(|position| buffer[position].reset());
        span.render(place, buffer);
    };
    for (row, tiles) in (0..).zip(round.tiles().chunks(round.board().width() as usize)) {
        (0..)
            .zip(tiles)
            .for_each(|(col, tile)| put(Cell::new(row, col), tile_span(*tile, charset)));
    }
    if let Some(cell) = round.fatal_cell() {
        put(cell, Span::styled("XX", paint::style(TextStyle::Crash)).reversed());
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

fn tile_span(tile: Tile, charset: Charset) -> Span<'static> {
    let (unicode, ascii) = match tile.figure {
        Some(Mark { heading: Some(heading), .. }) => {
            let (eyes, arrows) = match heading {
                Direction::Up => ("''", "^^"),
                Direction::Right => (" :", ">>"),
                Direction::Down => ("..", "vv"),
                Direction::Left => (": ", "<<"),
            };
            return Span::styled(
                charset.pick(eyes, arrows),
                paint::style(TextStyle::Piece(Colour::Pine)),
            )
            .reversed();
        }
        Some(Mark { behind: Some(_), .. }) => ("██", "[]"),
        Some(Mark { ahead: Some(_), .. }) => ("▒▒", "::"),
        Some(_) => ("● ", "()"),
        None => ("· ", ". "),
    };
    let colour = tile.figure.map_or(Colour::Muted, |mark| mark.glyph().colour);
    Span::styled(charset.pick(unicode, ascii), paint::style(TextStyle::Piece(colour)))
}
