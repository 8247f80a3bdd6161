//! Turns frames into groups of items that each show for one span of frames, so that what stays the
//! same is written once.

use foldhash::HashMap;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use crate::picture::scene::{Item, Scene};

pub(super) struct Group {
    pub(super) frames: Range<usize>,
    pub(super) items: Vec<Item>,
}

/// The groups of all frames, in painting order.
pub(super) fn groups(scene: &Scene, progress: &mut dyn FnMut()) -> Vec<Group> {
    let end = scene.frames();
    let always = |items| vec![Group { frames: 0..end, items }];
    let (mut board, mut map) = (always(scene.floor()), always(scene.map_background()));
    let [mut border, mut action, mut pins] = [(); 3].map(|()| Layer::default());
    for (frame, items) in scene.all_frame_items().enumerate() {
        if let Some(changed) = items.border {
            border.show(frame, changed);
        }
        action.show(frame, items.pieces.into_iter().chain(items.crash).chain(items.words));
        pins.show(frame, items.pins);
        map.push(Group { frames: frame..end, items: items.trail });
        progress();
    }
    board.extend(border.finish(end).chain(action.finish(end)));
    board.extend(map.into_iter().chain(pins.finish(end)).filter(|group| !group.items.is_empty()));
    board
}

/// A first frame and an end, which sort into painting order.
type FrameSpan = (usize, Reverse<usize>);

/// One layer. Items that came later lie on top.
#[derive(Default)]
struct Layer {
    /// Each visible item, with the frame where it appeared and its index in that frame.
    showing: HashMap<Item, (usize, usize)>,
    /// The items of each span, with their places.
    gone: BTreeMap<FrameSpan, Vec<(usize, Item)>>,
}

impl Layer {
    fn show(&mut self, frame: usize, items: impl IntoIterator<Item = Item>) {
        let mut before = std::mem::take(&mut self.showing);
        self.showing.reserve(before.len());
        for (place, item) in items.into_iter().enumerate() {
            let arrival = before.remove(&item).unwrap_or((frame, place));
            self.showing.insert(item, arrival);
        }
        for (item, (since, place)) in before {
            self.gone.entry((since, Reverse(frame))).or_default().push((place, item));
        }
    }

    fn finish(mut self, end: usize) -> impl Iterator<Item = Group> {
        self.show(end, []);
        self.gone.into_iter().map(|((since, Reverse(until)), mut items)| {
            items.sort_unstable_by_key(|&(place, _)| place);
            Group { frames: since..until, items: items.into_iter().map(|(_, item)| item).collect() }
        })
    }
}
