//! One self-contained page that replays recorded games. The page knows no rule.

use std::collections::HashMap;
use std::hash::Hash;

use serde_json::{Value, json};

use super::{HuntReport, explanation, finding, in_brief, names, verdict_words};
use crate::campaign::examine::Finding;
use crate::campaign::trial::Verdict;
use crate::problem::mistake::MistakeSet;
use crate::problem::trace::{Frame, Trace};
use crate::problem::{Problem, Test};
use crate::text::{printable, printable_line};

pub fn trace(problem: &Problem, test: &Test, trace: &Trace) -> String {
    let replay = json!({"input": test.text(), "expected": trace.answer, "recording": recording(&[trace]), "parting": 0});
    page(problem, &json!([]), &[replay.to_string()], &json!([]))
}

pub fn hunt(report: &HuntReport) -> String {
    // A class shares few counterexamples between many solutions.
    let (mut numbers, mut replays) = (Numbering::default(), Vec::new());
    let solutions = report.solutions.iter().map(|(hunted, saved)| {
        let replay = finding(hunted).map(|finding| {
            let number = numbers.of((finding.test.text(), finding.diagnosis.as_ref().map(|found| names(&found.mistakes))));
            replays.extend((number == replays.len()).then(|| replay(finding).to_string()));
            number
        });
        let remarks = finding(hunted).into_iter().flat_map(|finding| [&finding.detail, &finding.cause]).chain([&hunted.reason]).flatten();
        json!({
            "path": printable_line(&hunted.path.to_string_lossy()),
            "verdict": verdict_words(hunted.verdict),
            "passed": hunted.verdict == Verdict::Passed,
            "brief": printable_line(&in_brief(hunted)),
            "remarks": remarks.chain(&hunted.notes).map(|remark| printable(remark)).collect::<Vec<_>>(),
            "printed": finding(hunted).map(|finding| printable(&finding.actual)),
            "command": saved.as_ref().map(|saved| &saved.replay),
            "replay": replay,
        })
    });
    let solutions = Value::from_iter(solutions);
    page(report.problem, &solutions, &replays, &json!(report.mistake_counts()))
}

fn replay(finding: &Finding) -> Value {
    let mistakes = finding.diagnosis.as_ref().map(|diagnosis| &diagnosis.mistakes[..]);
    let sets = [MistakeSet::NONE].into_iter().chain(mistakes.map(MistakeSet::of));
    let traces: Vec<_> = sets.filter_map(|set| Some(finding.test.game()?.trace(set))).collect();
    json!({
        "input": finding.test.text(),
        "expected": finding.expected,
        "explanation": mistakes.map(explanation),
        "parting": if let [right, wrong] = &traces[..] { right.parting(wrong) } else { 0 },
        "recording": (!traces.is_empty()).then(|| recording(&traces.iter().collect::<Vec<_>>())),
    })
}

fn page(problem: &Problem, solutions: &Value, replays: &[String], mistakes: &Value) -> String {
    let title = json!(format!("{} · {}", problem.id, problem.title));
    let data = format!(
        r#"{{"title":{title},"solutions":{solutions},"mistakes":{mistakes},"replays":[{}]}}"#,
        replays.join(",")
    );
    include_str!("page/page.html")
        .replace("/* style */", include_str!("page/page.css"))
        .replace("/* script */", include_str!("page/page.js"))
        // Last, and with no `<` left in it, so that nothing in the data is taken for markup.
        .replace("/* data */", &data.replace('<', "\\u003c"))
}

/// Gives equal things equal numbers, from 0.
struct Numbering<T>(HashMap<T, usize>);

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Hash + Eq> Numbering<T> {
    fn of(&mut self, item: T) -> usize {
        let next = self.0.len();
        *self.0.entry(item).or_insert(next)
    }

    fn into_list(self) -> Vec<T> {
        let mut items: Vec<_> = self.0.into_iter().collect();
        items.sort_by_key(|&(_, number)| number);
        items.into_iter().map(|(item, _)| item).collect()
    }
}

/// To keep ten thousand moves small, a frame holds only the tokens and tiles that changed, and
/// refers by number to its phrases and its marked tiles.
fn recording(traces: &[&Trace]) -> Value {
    let (mut phrases, mut marks) = (Numbering::default(), Numbering::default());
    let games: Vec<_> = traces
        .iter()
        .map(|trace| {
            let blank = Frame::default();
            let frames = trace.frames.iter().zip([&blank].into_iter().chain(&trace.frames)).map(
                |(frame, before)| {
                    let sentence: Vec<_> = frame
                        .sentence
                        .split_inclusive(['(', ')'])
                        .map(|phrase| phrases.of(phrase))
                        .collect();
                    let (old, new) = (placed(before), placed(frame));
                    let moved: Vec<_> = new.iter().filter(|token| !old.contains(token)).collect();
                    let gone: Vec<_> = old
                        .iter()
                        .map(|token| token.0)
                        .filter(|label| new.iter().all(|token| token.0 != *label))
                        .collect();
                    let repainted: Vec<_> = frame
                        .tiles
                        .iter()
                        .enumerate()
                        .filter(|&(at, tile)| before.tiles.get(at) != Some(tile))
                        .collect();
                    let mut parts = vec![
                        json!(frame.turn),
                        json!(frame.mover),
                        json!(sentence),
                        json!(marks.of(&frame.marked)),
                        json!(moved),
                    ];
                    parts.extend([
                        json!(repainted),
                        json!(frame.die),
                        json!(frame.score),
                        json!(gone),
                    ]);
                    while parts.pop_if(|last| last.is_null() || *last == json!([])).is_some() {}
                    parts
                },
            );
            frames.collect::<Vec<_>>()
        })
        .collect();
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

/// Each token's label, tile, height in its pile and arrow.
fn placed(frame: &Frame) -> Vec<(u8, usize, usize, Option<char>)> {
    let tokens = frame.tokens.iter().enumerate();
    let height = |index, tile| {
        frame.tokens[..index]
            .iter()
            .filter(|under: &&crate::problem::trace::Token| under.tile == tile)
            .count()
    };
    tokens
        .map(|(index, token)| {
            (token.label.unwrap_or(0), token.tile, height(index, token.tile), token.arrow)
        })
        .collect()
}
