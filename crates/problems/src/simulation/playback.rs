//! A simulation as a playback. Some states are kept, and the others are played again from those.

use std::io::{self, Write};
use std::sync::Mutex;

use gridtick_messages::{Locale, Phrase};
use gridtick_rules::Cell;
use serde_json::{Map, Value, json};

use super::game::Game;
use super::{Description, Fact, Log, Simulation};
use crate::frame::{ANY, BoardInfo, Content, Frame, Layer, Mark, Playback, Window};

const MOST_KEPT_STATES: u64 = 64;

pub(super) struct SimulationPlayback<S> {
    board_info: BoardInfo,
    last: u64,
    /// Every `stride`-th step, from step 0.
    kept: Vec<Snapshot<S>>,
    stride: u64,
    /// The step that was last asked for, since the next one usually follows.
    latest: Mutex<Snapshot<S>>,
}

#[derive(Clone)]
struct Snapshot<S> {
    time: u64,
    state: S,
    facts: Vec<Fact>,
}

impl<S: Simulation> Snapshot<S> {
    fn advance_to(&mut self, time: u64) {
        while self.time < time {
            self.time += 1;
            let mut log = if self.time == time { Log::listening() } else { Log::default() };
            self.state.step(&mut log);
            self.facts = log.take_facts();
        }
    }
}

impl<S: Simulation> SimulationPlayback<S> {
    pub(super) fn new(game: &Game<S>) -> Self {
        let (last, mut log) = (game.steps(), Log::listening());
        let stride = last / MOST_KEPT_STATES + 1;
        let mut latest =
            Snapshot { time: 0, state: S::start(&game.input, &mut log), facts: log.take_facts() };
        let keep = |time| {
            latest.advance_to(time);
            latest.clone()
        };
        let kept = (0..=last).step_by(stride as usize).map(keep).collect();
        let ((rows, cols), Description { numbering, look, unit, .. }) =
            (latest.state.size(), S::DESCRIPTION);
        let board_info = BoardInfo { rows: rows as u64, cols: cols as u64, numbering, look, unit };
        Self { board_info, last, kept, stride, latest: Mutex::new(latest) }
    }

    /// The layers of the whole board after a step, and those of its facts that have a caption.
    fn at(&self, time: u64) -> (Vec<Layer>, Vec<Fact>) {
        let mut latest = self.latest.lock().expect("a step does not panic");
        let kept = &self.kept[(time / self.stride) as usize];
        if !(kept.time..=time).contains(&latest.time) {
            *latest = kept.clone();
        }
        latest.advance_to(time);
        let mut facts = latest.facts.clone();
        if time == self.last {
            let mut log = Log::listening();
            latest.state.clone().step(&mut log);
            facts.extend(log.take_facts());
        }
        let locale = Locale::ENGLISH.with(self.board_info.look.texts);
        facts.retain(|(name, _)| locale.has(&format!("fact-{name}")));
        (latest.state.layers(), facts)
    }
}

impl<S: Simulation> Playback for SimulationPlayback<S> {
    fn board_info(&self) -> &BoardInfo {
        &self.board_info
    }

    fn last(&self) -> u64 {
        self.last
    }

    fn focus(&self, time: u64) -> Option<Cell> {
        let layers = self.at(time).0.into_iter();
        layers.rev().find_map(|layer| {
            if let Content::Cell(cell) = layer.content { Some(cell) } else { None }
        })
    }

    fn next_event(&self, time: u64) -> Option<u64> {
        (time < self.last).then(|| time + 1)
    }

    fn previous_event(&self, time: u64) -> Option<u64> {
        time.checked_sub(1).filter(|&before| before > 0)
    }

    fn frame(&self, time: u64, window: Window) -> Frame {
        let (layers, facts) = self.at(time);
        let layers =
            Vec::from_iter(layers.into_iter().map(|layer| layer.cropped(&self.board_info, window)));
        let number = |layer: &Layer| {
            if let Content::Number(number) = layer.content {
                Some((layer.name, number))
            } else {
                None
            }
        };
        let totals = layers.iter().filter_map(number).collect();
        let phrase = |id: String, numbers: Vec<(&'static str, i64)>| Phrase {
            id,
            arguments: numbers
                .into_iter()
                .map(|(name, number)| (name, number.to_string()))
                .collect(),
        };
        let facts =
            facts.into_iter().map(|(name, details)| phrase(format!("fact-{name}"), details));
        Frame {
            time,
            window,
            layers,
            collision: None,
            facts: facts.collect(),
            totals: Some(phrase("totals".into(), totals)),
        }
    }

    fn write_json(&self, time: u64, out: &mut dyn Write) -> io::Result<()> {
        let (layers, facts) = self.at(time);
        let event = |(name, details): Fact| {
            let details = details.into_iter().map(|(key, number)| (key, number.into()));
            Value::from_iter([("kind", Value::from(name))].into_iter().chain(details))
        };
        let pair = |&cell: &Cell| self.board_info.numbering.pair(cell);
        let mut object = Map::from_iter([
            ("time".into(), time.into()),
            ("events".into(), facts.into_iter().map(event).collect()),
        ]);
        for Layer { name, content, mark, .. } in layers {
            let value = match &content {
                Content::Grid(values) => {
                    let word = |&value: &i32| {
                        let word = Mark { value, ..mark }.word();
                        (value != ANY)
                            .then(|| word.parse().map_or(json!(word), |number: i32| json!(number)))
                    };
                    let values = Vec::from_iter(values.iter().map(word));
                    json!(Vec::from_iter(values.chunks(self.board_info.cols as usize)))
                }
                Content::Set(cells) | Content::Chain(cells) => {
                    json!(Vec::from_iter(cells.iter().map(pair)))
                }
                Content::Cell(cell) => json!(pair(cell)),
                Content::Number(number) => json!(number),
            };
            object.insert(name.to_owned(), value);
            object.extend(mark.heading.map(|heading| ("heading".to_owned(), json!(heading as u8))));
        }
        Ok(serde_json::to_writer(out, &object)?)
    }
}
