//! The colours of a GIF or PNG: the named ones, and shades between those that meet at an edge.

use crate::picture::Theme;
use gridtick_problems::frame::Colour::{self, *};

/// How much of a pixel a shape covers is counted from 0 to this.
pub(super) const LEVELS: u8 = 8;

/// No colour has this index, so a GIF can use it for "unchanged".
pub(super) const TRANSPARENT: u8 = u8::MAX;

/// Each colour, with those that it is drawn over. Any other pair gets the nearest shade.
const EDGES: [(Colour, &[Colour]); 14] = [
    (Text, &[Paper, Sky, Glow, Moss, Rose, Lilac]),
    (Muted, &[Paper]),
    (Green, &[Floor, Red]),
    (Mint, &[Green]),
    (Pine, &[Floor, Green, Red]),
    (White, &[Pine, Red, Slate]),
    (Ink, &[White, Silver, Spark]),
    (Red, &[Floor, Paper, Wall]),
    (Spark, &[Red, Flame]),
    (Slate, &[Floor, Flame]),
    (Silver, &[Floor, Flame]),
    (Flame, &[Floor, Glow]),
    (Glow, &[Floor]),
    (Blue, &[Floor, White]),
];

type Rgb = [u8; 3];

pub(super) struct Palette {
    /// The named colours come first, so a colour's number is its index.
    entries: Vec<Rgb>,
    /// What [`blend`](Self::blend) has found so far.
    blends: Vec<u8>,
    /// The level that is drawn for each level of cover.
    levels: [u8; LEVELS as usize + 1],
}

impl Palette {
    pub(super) fn new(theme: Theme) -> Self {
        let rgb = |colour: Colour| {
            let [_, red, green, blue] = colour.rgb(theme).to_be_bytes();
            [red, green, blue]
        };
        let mut entries: Vec<Rgb> = Colour::ALL.iter().copied().map(rgb).collect();
        for (over, unders) in EDGES {
            for &under in unders {
                entries.extend((1..LEVELS).map(|level| mix(rgb(under), rgb(over), level)));
            }
        }
        assert!(entries.len() <= usize::from(TRANSPARENT), "too many shades for one byte");
        let blends = vec![TRANSPARENT; Colour::ALL.len() * usize::from(LEVELS) * 256];
        Self { entries, blends, levels: std::array::from_fn(|level| level as u8) }
    }

    /// Uses two shades for edges instead of seven, which compresses better.
    pub(super) fn coarsen(&mut self) {
        self.levels = [0, 0, 3, 3, 3, 6, 6, 8, 8];
    }

    /// Red, green and blue for each of the 256 indices.
    pub(super) fn bytes(&self) -> Vec<u8> {
        let mut bytes = self.entries.concat();
        bytes.resize(3 * 256, 0);
        bytes
    }

    /// The colour of a pixel that was `under` and is now covered by `level` parts of `colour`.
    pub(super) fn blend(&mut self, under: u8, colour: Colour, level: u8) -> u8 {
        let level = self.levels[usize::from(level)];
        match level {
            0 => return under,
            LEVELS => return colour as u8,
            _ => {}
        }
        let slot =
            (colour as usize * usize::from(LEVELS) + usize::from(level)) * 256 + usize::from(under);
        if self.blends[slot] == TRANSPARENT {
            let wanted =
                mix(self.entries[usize::from(under)], self.entries[colour as usize], level);
            self.blends[slot] = self.nearest(wanted);
        }
        self.blends[slot]
    }

    fn nearest(&self, wanted: Rgb) -> u8 {
        let distance = |entry: &Rgb| -> u32 {
            entry.iter().zip(wanted).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let nearest = self.entries.iter().enumerate().min_by_key(|(_, entry)| distance(entry));
        nearest.map_or(0, |(index, _)| index as u8)
    }
}

fn mix(under: Rgb, over: Rgb, level: u8) -> Rgb {
    let part = |channel: u8, parts: u8| u16::from(channel) * u16::from(parts);
    [0, 1, 2].map(|at| {
        ((part(under[at], LEVELS - level) + part(over[at], level)) / u16::from(LEVELS)) as u8
    })
}
