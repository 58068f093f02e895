//! Games as the replay page reads them. To keep ten thousand moves small, a frame holds only the
//! tokens and tiles that changed, and refers by number to its phrases and its marked tiles.

use std::collections::HashMap;
use std::hash::Hash;

use serde_json::{Value, json};

use crate::model::trace::{Frame, Trace};

pub fn recording(traces: &[&Trace]) -> Value {
    let (mut phrases, mut marks) = (Numbering::default(), Numbering::default());
    let (blank, mut games) = (Frame::default(), Vec::new());
    for trace in traces {
        let earlier = [&blank].into_iter().chain(&trace.frames);
        let frames = trace.frames.iter().zip(earlier).map(|(frame, before)| {
            let pieces = frame.sentence.split_inclusive(['(', ')']);
            let sentence: Vec<_> = pieces.map(|phrase| phrases.of(phrase)).collect();
            changes(before, frame, &sentence, marks.of(&frame.marked))
        });
        games.push(frames.collect::<Vec<_>>());
    }
    let first = traces[0];
    json!({
        "columns": first.columns,
        "origin": first.origin,
        "unit": first.unit,
        "games": games,
        "phrases": phrases.into_list(),
        "marks": marks.into_list(),
    })
}

fn changes(before: &Frame, frame: &Frame, sentence: &[usize], marked: usize) -> Vec<Value> {
    let (old, new) = (placed(before), placed(frame));
    let moved: Vec<_> = new.iter().filter(|token| !old.contains(token)).collect();
    let is_gone = |label: &u8| new.iter().all(|token| token.0 != *label);
    let gone: Vec<_> = old.iter().map(|token| token.0).filter(is_gone).collect();
    let tiles = frame.tiles.iter().enumerate();
    let repainted: Vec<_> =
        tiles.filter(|&(at, tile)| before.tiles.get(at) != Some(tile)).collect();
    let mut parts = vec![
        json!(frame.turn),
        json!(frame.mover),
        json!(sentence),
        json!(marked),
        json!(moved),
        json!(repainted),
        json!(frame.die),
        json!(frame.score),
        json!(gone),
    ];
    while parts.pop_if(|last| last.is_null() || *last == json!([])).is_some() {}
    parts
}

/// Each token's label, tile, height in its pile and arrow.
fn placed(frame: &Frame) -> Vec<(u8, usize, usize, Option<char>)> {
    let tokens = frame.tokens.iter().enumerate().map(|(index, token)| {
        let height = frame.tokens[..index].iter().filter(|under| under.tile == token.tile).count();
        (token.label.unwrap_or(0), token.tile, height, token.arrow)
    });
    tokens.collect()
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
