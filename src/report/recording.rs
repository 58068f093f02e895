//! Games as the replay page reads them.
//!
//! To keep ten thousand moves small, a game is a set of named tracks with one entry for each frame.
//! The board's tracks hold only what changed, and whatever repeats is a number in a shared list.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use serde::Serialize;
use serde_json::{Value, json};

use crate::model::trace::{Face, Frame, Tile, Token, Tone, Trace};

#[derive(Default)]
struct Lists<'a> {
    phrases: Numbering<&'a str>,
    marks: Numbering<&'a [usize]>,
    looks: Numbering<Look>,
    tokens: Numbering<Token>,
    names: Numbering<Vec<ValueName>>,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
struct Look {
    text: String,
    name: Option<&'static str>,
    tone: Tone,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
struct ValueName {
    group: Option<&'static str>,
    name: &'static str,
}

pub fn recording(traces: &[Trace]) -> Option<Value> {
    let (first, mut lists) = (traces.first()?, Lists::default());
    let games: Vec<_> = traces.iter().map(|trace| game(trace, &mut lists)).collect();
    Some(json!({
        "origin": first.origin,
        "unit": first.unit,
        "legend": first.legend,
        "games": games,
        "phrases": lists.phrases.into_list(),
        "marks": lists.marks.into_list(),
        "looks": lists.looks.into_list(),
        "tokens": lists.tokens.into_list(),
        "names": lists.names.into_list(),
    }))
}

fn game<'a>(trace: &'a Trace, lists: &mut Lists<'a>) -> Value {
    let (frames, blank) = (&trace.frames, Frame::new(0, []));
    let steps = || [&blank].into_iter().chain(frames).zip(frames);
    let sentence = |frame: &'a Frame| {
        // Places are in brackets, and the words between them repeat.
        Vec::from_iter(
            frame.sentence.split_inclusive(['(', ')']).map(|words| lists.phrases.of(words)),
        )
    };
    let names = |frame: &Frame| {
        let names =
            frame.values.iter().map(|named| ValueName { group: named.group, name: named.name });
        lists.names.of(names.collect())
    };
    let values = |frame: &Frame| Vec::from_iter(frame.values.iter().map(|named| named.value));
    json!({
        "length": frames.len(),
        "answer": trace.answer,
        "unrecorded": super::trace::unrecorded(trace),
        "turn": track(frames.iter().map(|frame| frame.turn)),
        "mover": track(frames.iter().map(|frame| frame.mover)),
        "sentence": track(frames.iter().map(sentence)),
        "marked": track(frames.iter().map(|frame| lists.marks.of(&frame.marked))),
        "names": track(frames.iter().map(names)),
        "values": track(frames.iter().map(values)),
        "columns": track(frames.iter().map(|frame| frame.columns)),
        "size": track(frames.iter().map(|frame| frame.tiles.len())),
        "tiles": track(steps().map(|(before, frame)| new_tiles(before, frame, &mut lists.looks))),
        "piles": track(steps().map(|(before, frame)| new_piles(before, frame, &mut lists.tokens))),
    })
}

/// A track's last entry holds for the rest of the game.
fn track<T: PartialEq>(entries: impl Iterator<Item = T>) -> Vec<T> {
    let mut entries: Vec<_> = entries.collect();
    while matches!(&entries[..], [.., before, last] if before == last) {
        entries.pop();
    }
    entries
}

/// A plain number stands for itself, and a string for one of the looks.
fn new_tiles(before: &Frame, frame: &Frame, looks: &mut Numbering<Look>) -> BTreeMap<usize, Value> {
    let mut entry = |tile: Tile| {
        let name = match tile.face {
            Face::Number(number) if tile.tone == Tone::Plain => return json!(number),
            Face::Number(_) => None,
            Face::Named { name, .. } => Some(name),
        };
        json!(looks.of(Look { text: tile.text(), name, tone: tile.tone }).to_string())
    };
    let tiles = frame.tiles.iter().enumerate();
    let changed = tiles.filter(|&(at, tile)| before.tiles.get(at) != Some(tile));
    changed.map(|(at, &tile)| (at, entry(tile))).collect()
}

fn new_piles(
    before: &Frame,
    frame: &Frame,
    tokens: &mut Numbering<Token>,
) -> BTreeMap<usize, Vec<usize>> {
    let (old, new) = (before.piles(), frame.piles());
    let changed = old.keys().chain(new.keys()).filter(|at| old.get(at) != new.get(at));
    let mut pile = |at| new.get(at).into_iter().flatten().map(|&token| tokens.of(token)).collect();
    changed.map(|at| (*at, pile(at))).collect()
}

/// Gives equal things equal numbers, from 0.
pub struct Numbering<T>(HashMap<T, usize>);

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Hash + Eq> Numbering<T> {
    pub fn of(&mut self, item: T) -> usize {
        let next = self.0.len();
        *self.0.entry(item).or_insert(next)
    }

    fn into_list(self) -> Vec<T> {
        let mut items: Vec<_> = self.0.into_iter().collect();
        items.sort_by_key(|&(_, number)| number);
        items.into_iter().map(|(item, _)| item).collect()
    }
}
