//! Pieces that both screens are made of.

use gridtick_draw::text::{Drawing, TextStyle};
use gridtick_messages::{Locale, message};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Modifier, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use crate::arguments::view::Dimensions;

/// `style` as `trace` shows it.
pub(super) fn style(style: TextStyle) -> Style {
    let source = style.ansi();
    let mut style = Style::new();
    if let Some(anstyle::Color::Ansi(colour)) = source.get_fg_color() {
        style = style.fg(Color::Indexed(colour as u8));
    }
    let effects =
        [(anstyle::Effects::BOLD, Modifier::BOLD), (anstyle::Effects::DIMMED, Modifier::DIM)];
    for (effect, modifier) in effects {
        if source.get_effects().contains(effect) {
            style = style.add_modifier(modifier);
        }
    }
    style
}

pub(super) fn centred(area: Rect, width: usize, height: usize) -> Rect {
    let length = |size: usize| Constraint::Length(size.try_into().unwrap_or(u16::MAX));
    area.centered(length(width), length(height))
}

/// Puts `drawing` in the middle of `area`.
pub(super) fn drawing(drawing: &Drawing, area: Rect, buffer: &mut Buffer) {
    let area = centred(area, drawing.width(), drawing.lines().len());
    for (y, line) in (area.top()..area.bottom()).zip(drawing.lines()) {
        let mut x = area.left();
        for character in line {
            let next = x + character.width() as u16;
            if next > area.right() {
                break;
            }
            buffer[(x, y)].set_char(character.symbol).set_style(style(character.style));
            x = next;
        }
    }
}

/// Keys, each with the id of the message that says what it does, on as many lines as `width` needs.
pub(super) fn keys(
    keys: &[(&'static str, &str)],
    width: u16,
    locale: Locale,
) -> Vec<Line<'static>> {
    const GAP: &str = "  ";
    let mut lines: Vec<Line> = Vec::new();
    for (key, action) in keys {
        let entry = [key.bold(), Span::raw(" "), message!(locale, action).dim()];
        let needed = GAP.len() + entry.iter().map(Span::width).sum::<usize>();
        match lines.last_mut().filter(|line| line.width() + needed <= width.into()) {
            Some(line) => line.extend([Span::raw(GAP)].into_iter().chain(entry)),
            None => lines.push(Line::from_iter(entry)),
        }
    }
    lines
}

/// Whether the window is at least `needed`. If it is not, this says so on it.
pub(super) fn fits(needed: Dimensions, locale: Locale, buffer: &mut Buffer) -> bool {
    let Rect { width, height, .. } = buffer.area;
    let fits = width >= needed.width && height >= needed.height;
    if !fits {
        let size = Dimensions { width, height };
        let lines = vec![
            Line::from(message!(locale, "window-too-small").bold()),
            Line::from(message!(locale, "window-needed", size = size, needed = needed)),
            Line::from(message!(locale, "window-enlarge").dim()),
        ];
        let area =
            Rect { y: height.saturating_sub(4) / 2, ..buffer.area }.intersection(buffer.area);
        Paragraph::new(lines).centered().wrap(Wrap { trim: true }).render(area, buffer);
    }
    fits
}
