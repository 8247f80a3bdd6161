//! The `<grid-replay>` element, which every page uses to show games. Its script only draws the
//! frames that a [`Replay`] holds.

mod data;

use gridtick_messages::Locale;
use gridtick_problems::frame::{Numbering, Playback};
use gridtick_rules::Cell;

use super::{FrameSelection, PictureFormat, PictureOptions, Seconds, Theme};
use gridtick_problems::frame::Colour;

/// The modules, each after those that it imports.
pub(super) const MODULES: [&str; 9] = [
    include_str!("data.js"),
    include_str!("brush.js"),
    include_str!("camera.js"),
    include_str!("overview.js"),
    include_str!("board.js"),
    include_str!("gestures.js"),
    include_str!("controls.js"),
    include_str!("player.js"),
    include_str!("element.js"),
];

/// Even in a game that is shown by its events, this many seconds before the key one have a frame.
const SECONDS_BEFORE_KEY: u64 = 5;

/// One of the games in a [`Replay`].
pub struct ShownGame<'a> {
    /// Its frames. After its last one, that one stays.
    pub playback: &'a dyn Playback,
    /// Whose game it is.
    pub label: Option<String>,
    /// Cells to point out in the key second.
    pub marks: Vec<Cell>,
    /// A sentence that stands in place of the totals in the key second.
    pub note: Option<String>,
}

/// What one player shows: a game, or two games on the same board in step.
pub struct Replay<'a> {
    games: Vec<ShownGame<'a>>,
    times: Vec<u64>,
    /// Whether a frame says how many seconds were left out before it.
    skips: bool,
    key_time: Option<u64>,
    numbering: Numbering,
    options: PictureOptions,
}

impl<'a> Replay<'a> {
    /// The selected seconds of one game.
    pub fn of(selection: &FrameSelection<'a>) -> Self {
        let playback = selection.playback;
        Self {
            games: vec![ShownGame { playback, label: None, marks: Vec::new(), note: None }],
            times: selection.times.clone(),
            skips: selection.skips(),
            key_time: None,
            numbering: playback.board_info().numbering,
            options: selection.options.clone(),
        }
    }

    /// One or two games, open at `key_time`. The first chooses the seconds: all of them, its events
    /// or, if even those are too many, only the few before `key_time`.
    pub fn about(games: Vec<ShownGame<'a>>, key_time: u64, locale: Locale) -> Self {
        let first = &games[0];
        let centre = first.marks.first().filter(|_| first.playback.focus(0).is_none()).copied();
        let options = PictureOptions { locale, centre, ..PictureOptions::default() };
        let whole =
            FrameSelection::new(first.playback, Seconds::Whole, PictureFormat::Html, &options);
        let mut times = whole.map_or(Vec::new(), |selection| selection.times);
        times.extend(key_time.saturating_sub(SECONDS_BEFORE_KEY)..=key_time);
        times.sort_unstable();
        times.dedup();
        let skips = times.windows(2).any(|pair| pair[1] - pair[0] > 1);
        let numbering = first.playback.board_info().numbering;
        Self { games, times, skips, key_time: Some(key_time), numbering, options }
    }

    /// Numbers the rows and columns in another way than the problem does.
    pub fn numbered(self, numbering: Numbering) -> Self {
        Self { numbering, ..self }
    }

    /// Draws only the layer of this name, if one is given.
    pub fn only(mut self, layer: Option<&'static str>) -> Self {
        self.options.only_layer = layer;
        self
    }

    /// The JSON for the element's `replay` property. `progress` is called after each frame.
    pub fn json(&self, progress: &mut dyn FnMut()) -> String {
        data::json(self, progress)
    }

    /// The element with its data, for the body of a [`Page`](super::Page).
    pub fn html(&self, progress: &mut dyn FnMut()) -> String {
        // Without a `<`, nothing can end the script element.
        let json = self.json(progress).replace('<', "\\u003c");
        let no_script = gridtick_messages::message!(self.options.locale, "player-needs-script");
        format!(
            "<grid-replay><script type='application/json'>{json}</script>{no_script}</grid-replay>"
        )
    }
}

/// The element's style sheet, with the colours of both themes as variables. The root element's
/// `data-theme` may be `light` or `dark`; otherwise the browser chooses.
pub fn player_style() -> String {
    let [light, dark] = [Theme::Light, Theme::Dark].map(|theme| {
        let variable = |colour: &Colour| format!("--{}:#{:06x};", colour.name(), colour.rgb(theme));
        let variables: String = Colour::ALL.iter().map(variable).collect();
        format!("{{{variables}color-scheme:{}}}", theme.name())
    });
    format!(
        ":root{light}\n:root[data-theme=dark]{dark}\n\
         @media (prefers-color-scheme:dark){{:root:not([data-theme=light]){dark}}}\n{}",
        include_str!("player.css"),
    )
}
