//! One HTML file with a player. Its script only shows and hides what was drawn here.

use std::io::{self, Write};

use serde_json::json;

use super::colour::Colour;
use super::scene::{Area, Item, SWATCH, Scene, SizeLimits};
use super::vector::{Group, SvgWriter, Timeline, escape};
use super::{FrameSelection, PictureError, Theme};

/// A board with a side of more pixels is shrunk on most screens, so a click zooms it.
const LARGE: i32 = 720;

/// Plain text to show beside a replay. None of it is read as markup.
#[derive(Clone, Debug, Default)]
pub struct Article {
    /// The page's heading.
    pub title: String,
    /// In reading order.
    pub sections: Vec<Section>,
    /// The second that the replay opens on, unless the address names another.
    pub open_at: Option<u64>,
}

/// A labelled part of a [`Article`].
#[derive(Clone, Debug)]
pub struct Section {
    label: String,
    text: String,
    verbatim: bool,
}

impl Section {
    /// Sentences, which wrap to fit the page.
    pub fn prose(label: impl Into<String>, text: impl Into<String>) -> Self {
        Self { label: label.into(), text: text.into(), verbatim: false }
    }

    /// Text whose spaces and columns matter, such as an input or a program's output.
    pub fn verbatim(label: impl Into<String>, text: impl Into<String>) -> Self {
        Self { verbatim: true, ..Self::prose(label, text) }
    }

    fn html(&self) -> String {
        let line = |line: &str| line.split('\t').map(escape).collect::<Vec<_>>().join("\t");
        let text = self.text.lines().map(line).collect::<Vec<_>>().join("\n");
        // A parser drops the first line break of a `pre`, which must not be one of the text's.
        let (open, close) =
            if self.verbatim { ("<pre tabindex='0'>\n", "</pre>") } else { ("<p>", "</p>") };
        format!("<section><h2>{}</h2>{open}{text}{close}</section>\n", escape(&self.label))
    }
}

pub(super) fn write(
    out: &mut dyn Write,
    selection: &FrameSelection,
    report: Option<&Article>,
    progress: &mut dyn FnMut(),
) -> Result<(), PictureError> {
    let options = selection.options;
    let scene = Scene::new(selection, &SizeLimits::FULL);
    let timeline = Timeline::of(&scene, false, progress);
    let mut markup = SvgWriter::default();
    let data = json!({
        "frames": scene.words,
        "delay": 10 * u32::from(scene.delays().0),
        "openAt": report.and_then(|report| report.open_at).unwrap_or(0).to_string(),
        "board": spans(&timeline.board, &mut markup),
        "map": spans(&timeline.map, &mut markup),
    });
    let sections =
        report.map(|report| report.sections.iter().map(Section::html).collect::<String>());
    let map = scene.map_bounds().map(|area| panel("map", "The route so far", area));
    let slots = [
        ("theme", options.theme.map_or("auto", theme_name).to_owned()),
        ("title", escape(&options.heading())),
        ("panels", panel("board", "The board", scene.board_bounds()) + &map.unwrap_or_default()),
        ("legend", legend(&scene, &mut markup)),
        ("notes", escape(&scene.notes().join(" "))),
        ("report", sections.map(|html| format!("<article>\n{html}</article>")).unwrap_or_default()),
        ("definitions", markup.definitions().to_owned()),
        ("style", style(&markup)),
        // In a script element only these two can end or hide the end of the text.
        ("data", data.to_string().replace("</", "<\\/").replace("<!", "\\u003c!")),
        ("script", include_str!("player.js").to_owned()),
    ];
    Ok(fill(out, include_str!("page.html"), &slots)?)
}

/// Writes `template` with each `{{name}}` replaced. What is filled in is not searched again.
fn fill(out: &mut dyn Write, template: &str, slots: &[(&str, String)]) -> io::Result<()> {
    for piece in template.split("{{") {
        let (name, after) = piece.split_once("}}").unwrap_or(("", piece));
        let value = slots.iter().find(|(slot, _)| *slot == name).map_or("", |(_, value)| value);
        write!(out, "{value}{after}")?;
    }
    Ok(())
}

fn spans(groups: &[Group], markup: &mut SvgWriter) -> Vec<(usize, usize, String)> {
    groups
        .iter()
        .map(|group| (group.frames.start, group.frames.end, markup.items(&group.items)))
        .collect()
}

fn panel(id: &str, label: &str, Area { x, y, width, height }: Area) -> String {
    let class = if width.max(height) > LARGE { "large" } else { "" };
    format!(
        "<svg id='{id}' class='{class}' role='img' aria-label='{label}' viewBox='{x} {y} {width} {height}' \
         width='{width}' height='{height}'></svg>"
    )
}

fn legend(scene: &Scene, markup: &mut SvgWriter) -> String {
    let entry = |(sample, meaning): (_, String)| {
        let sample = markup.items(&[Item::Mark(sample)]);
        format!(
            "<li><svg width='{SWATCH}' height='{SWATCH}' aria-hidden='true'>{sample}</svg>{meaning}</li>"
        )
    };
    scene.legend().into_iter().map(entry).collect()
}

fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::Light => "light",
        Theme::Dark => "dark",
    }
}

fn style(markup: &SvgWriter) -> String {
    let variable = |colour: Colour| format!("--{colour:?}").to_lowercase();
    let [light, dark] = [Theme::Light, Theme::Dark].map(|theme| {
        let colours = Colour::ALL
            .iter()
            .map(|&colour| format!("{}:#{:06x};", variable(colour), colour.rgb(theme)));
        format!("{{{}color-scheme:{}}}", colours.collect::<String>(), theme_name(theme))
    });
    format!(
        ":root{light}\n[data-theme=dark]:root{dark}\n\
         @media (prefers-color-scheme:dark){{[data-theme=auto]:root{dark}}}\n{}\n{}",
        markup.style(|colour| format!("var({})", variable(colour))),
        include_str!("page.css"),
    )
}
