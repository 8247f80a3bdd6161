//! SVG, animated without scripts so that it also plays in an `img` element.

mod markup;
mod timeline;

use std::io::Write;
use std::ops::Range;

use self::markup::SvgWriter;
pub use self::markup::escape;
use super::scene::{PictureLayout, Scene, SizeLimits};
use super::{FrameSelection, PictureError};
use gridtick_problems::frame::Colour;

pub(super) fn write_svg(
    out: &mut dyn Write,
    selection: &FrameSelection,
    progress: &mut dyn FnMut(),
) -> Result<(), PictureError> {
    let options = selection.options;
    let scene = Scene::new(selection, &SizeLimits::FULL);
    let PictureLayout { width, height, items, places } = PictureLayout::new(&scene, 1);
    let groups = timeline::groups(&scene, progress);
    let timing = Timing { frames: scene.frames(), delays: scene.delays() };

    let mut markup = SvgWriter::default();
    let around = markup.items(&items);
    let groups: String =
        groups.iter().map(|group| timing.show(&group.frames, markup.items(&group.items))).collect();
    let theme = options.theme.unwrap_or_default();
    let (x, y) = places[0];
    writeln!(
        out,
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' role='img' xml:lang='{language}'>\n\
         <title>{title}</title>\n<style>{style}</style>\n<defs>{definitions}</defs>\n\
         <rect class='f{paper}' width='{width}' height='{height}' rx='8'>{loop_trigger}</rect>{around}\n\
         <g transform='translate({x} {y})'>\n{groups}</g>\n</svg>",
        language = options.locale.tag(),
        title = escape(&options.heading()),
        style = markup.style(theme),
        definitions = markup.definitions(),
        paper = Colour::Paper as u8,
        loop_trigger = timing.loop_trigger(),
    )?;
    Ok(())
}

struct Timing {
    frames: usize,
    delays: (u16, u16),
}

impl Timing {
    /// The milliseconds that `frames` last.
    fn duration(&self, frames: Range<usize>) -> usize {
        let (delay, last) = (usize::from(self.delays.0), usize::from(self.delays.1));
        10 * (frames.len() * delay + if frames.end == self.frames { last - delay } else { 0 })
    }

    /// An empty animation that restarts when it ends. All others start relative to it, so they loop.
    fn loop_trigger(&self) -> String {
        let total = self.duration(0..self.frames);
        match self.frames {
            1 => String::new(),
            _ => {
                format!("<set id='go' attributeName='x' to='0' begin='0s;go.end' dur='{total}ms'/>")
            }
        }
    }

    /// Shows `svg` during `frames`. A viewer that does not animate sees the first frame.
    fn show(&self, frames: &Range<usize>, svg: String) -> String {
        let (at_rest, to, during) = match frames.start {
            0 if frames.end == self.frames => return svg + "\n",
            0 => ("", "none", frames.end..self.frames),
            _ => (" display='none'", "inline", frames.clone()),
        };
        let (begin, duration) = (self.duration(0..during.start), self.duration(during));
        format!(
            "<g{at_rest}><set attributeName='display' to='{to}' begin='go.begin+{begin}ms' \
             dur='{duration}ms'/>{svg}</g>\n"
        )
    }
}
