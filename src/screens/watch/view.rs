//! Lays out the viewer.

use gridtick_draw::text::{self, Charset, TextStyle};
use gridtick_draw::words;
use gridtick_messages::message;
use gridtick_problems::frame::{Colour, Frame, Numbering, TimeUnit};
use gridtick_problems::input::printable;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::viewer::{Question, Viewer};
use crate::arguments::view::Dimensions;
use crate::screens::paint;

const SMALLEST: Dimensions = Dimensions { width: 44, height: 15 };
/// A legend, and a caption that may take the legend's line too.
const CAPTION_LINES: u16 = 2;
/// The margins of the timeline, and the spaces around its bar.
const TIMELINE_GAPS: usize = 6;

pub(super) fn draw(viewer: &mut Viewer, title: &str, charset: Charset, buffer: &mut Buffer) {
    if !paint::fits(SMALLEST, viewer.locale, buffer) {
        return viewer.hide();
    }
    let board_info = *viewer.playback.board_info();
    let lay_out = |is_cropped: bool| {
        let keys = paint::keys(
            &keys(is_cropped, board_info.unit, charset),
            buffer.area.width,
            viewer.locale,
        );
        let heights =
            [Length(1), Fill(1), Length(CAPTION_LINES), Length(1), Length(keys.len() as u16)];
        let areas: [Rect; 5] = Layout::vertical(heights).areas(buffer.area);
        (text::capacity(&board_info, areas[1].width.into(), areas[1].height.into()), areas, keys)
    };
    let ((rows, cols), ..) = lay_out(false);
    let is_cropped = (rows as u64) < board_info.rows || (cols as u64) < board_info.cols;
    let ((rows, cols), [top, board, caption, timeline, bottom], keys) = lay_out(is_cropped);

    let frame = viewer.playback.frame(viewer.clock.second(), viewer.window(rows, cols));
    draw_title(title, words::totals(&board_info, &frame, viewer.locale).into(), top, buffer);
    paint::drawing(&text::board(&board_info, &frame, charset, &[]), board, buffer);
    draw_caption(viewer, &frame, charset, caption, buffer);
    draw_timeline(viewer, charset, timeline, buffer);
    Paragraph::new(keys).centered().render(bottom, buffer);
}

fn keys(is_cropped: bool, unit: TimeUnit, charset: Charset) -> Vec<(&'static str, &'static str)> {
    let mut keys = vec![
        ("space", "key-play-or-pause"),
        (charset.pick("←/→", "left/right"), "key-step"),
        ("+/-", "key-speed"),
        ("n/p", "key-event"),
        ("g", ["key-go-to-second", "key-go-to-move", "key-go-to-step"][unit as usize]),
        ("Home/End", "key-start-or-end"),
    ];
    if is_cropped {
        keys.extend([("wasd", "key-pan"), ("c", "key-go-to-cell"), ("f", "key-follow")]);
    }
    keys.push(("q", "key-quit"));
    keys
}

fn draw_title(title: &str, totals: Span, area: Rect, buffer: &mut Buffer) {
    let status = Length(totals.width() as u16);
    let [left, right] =
        Layout::horizontal([Fill(1), status]).spacing(2).horizontal_margin(1).areas(area);
    printable(title).bold().render(left, buffer);
    totals.render(right, buffer);
}

fn draw_caption(viewer: &Viewer, frame: &Frame, charset: Charset, area: Rect, buffer: &mut Buffer) {
    let line = match (&viewer.prompt, &viewer.notice) {
        (Some((question, typed)), _) => {
            let question = match (question, viewer.playback.board_info().numbering) {
                (Question::Second, _) => "watch-ask-second",
                (Question::Cell, Numbering::RowCol { .. }) => "watch-ask-row-col",
                (Question::Cell, Numbering::Centred { .. }) => "watch-ask-x-y",
            };
            let unit = viewer.playback.board_info().unit;
            let question = (message!(viewer.locale, question, unit = unit) + " ").bold();
            let hint = message!(viewer.locale, "watch-prompt-keys").dim();
            Line::from(vec![question, typed.into(), "_   ".bold(), hint])
        }
        (None, Some(notice)) => Line::styled(notice, paint::style(TextStyle::Piece(Colour::Flame))),
        (None, None) => {
            let style =
                if frame.collision.is_some() { TextStyle::Crash } else { TextStyle::Strong };
            let caption = words::caption(viewer.playback.board_info(), frame, viewer.locale);
            Line::styled(caption, paint::style(style))
        }
    };
    let [above, below] = Layout::vertical([Length(1); 2]).areas(area);
    let is_short = line.width() <= area.width.into();
    let legend = text::legend(viewer.playback.board_info(), charset, viewer.locale);
    if is_short && legend.width() <= area.width.into() {
        paint::drawing(&legend, above, buffer);
    }
    let caption = Paragraph::new(line).centered().wrap(Wrap { trim: true });
    caption.render(if is_short { below } else { area }, buffer);
}

fn draw_timeline(viewer: &Viewer, charset: Charset, area: Rect, buffer: &mut Buffer) {
    let (second, last) = (viewer.clock.second(), viewer.playback.last());
    let locale = viewer.locale;
    let state = if viewer.clock.is_playing() { "watch-playing" } else { "watch-paused" };
    let pace = |id| Line::from(message!(locale, id, speed = viewer.clock.speed()));
    // Both labels get their greatest width, so that the bar does not move.
    let pace_width = pace("watch-playing").width().max(pace("watch-paused").width());
    let label_at = |second: u64| {
        let id = if second <= last { "watch-second-of" } else { "watch-second-after" };
        let time = words::time_label(viewer.playback.board_info(), second, locale);
        let long = Span::from(message!(locale, id, time = time, last = last));
        let fits = long.width() + pace_width + TIMELINE_GAPS <= area.width.into();
        if fits { long } else { time.into() }
    };
    let label_width = label_at(second).width().max(label_at(last).width());
    let widths = [Length(label_width as u16), Fill(1), Length(pace_width as u16)];
    let [left, bar, right] = Layout::horizontal(widths).spacing(2).horizontal_margin(1).areas(area);
    label_at(second).bold().render(left, buffer);
    pace(state).right_aligned().render(right, buffer);

    let Some(steps) = usize::from(bar.width).checked_sub(1) else { return };
    let done = (u128::from(second.min(last)) * steps as u128 / u128::from(last.max(1))) as usize;
    let [past, knob, future] = charset.pick(["━", "●", "─"], ["=", "#", "-"]);
    Line::from(vec![past.repeat(done).cyan(), knob.cyan(), future.repeat(steps - done).dim()])
        .render(bar, buffer);
}
