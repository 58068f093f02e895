//! Writes probes and switches into a source's text.
//!
//! Outside Python, each starts a line with a comment that names it, so that a compiler's error
//! tells which to leave out.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::edits::{Edit, Usage};
use super::outline::Outline;
use super::probes::{COMPARISONS, Form, Probe};
use super::syntax::line_around;
use crate::runner::source::pattern;

/// Something that is woven in, by its place in the outline.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strand {
    Probe(usize),
    Edit(usize),
}

/// Among those at one position: what closes, from the inside, then what opens, from the outside,
/// and last what takes the place of some text.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    Close(Reverse<usize>, Reverse<usize>),
    Open(Reverse<usize>, usize),
    Replace,
}

struct Loom<'a> {
    outline: &'a Outline,
    splices: Vec<(Range<usize>, Turn, String)>,
}

/// The source with these probes, and with a switch for these edits.
pub fn weave(outline: &Outline, strands: &[Strand]) -> String {
    let mut loom = Loom { outline, splices: Vec::new() };
    let has_edits = strands.iter().any(|strand| matches!(strand, Strand::Edit(_)));
    loom.add_runtime(has_edits);
    for (range, [open, close]) in &outline.hooks {
        loom.wrap(range.clone(), open.to_string(), close.to_string());
    }
    let probes = |are_comparisons: bool| {
        strands.iter().filter_map(move |strand| {
            let &Strand::Probe(index) = strand else { return None };
            let probe = &outline.probes.0[index];
            (matches!(probe.form, Form::Comparison(_)) == are_comparisons).then_some((index, probe))
        })
    };
    probes(false).for_each(|(index, probe)| loom.add_probe(index, probe));
    if !outline.dialect.is_python() {
        loom.add_switches(strands);
    }
    probes(true).for_each(|(index, probe)| loom.add_probe(index, probe));
    loom.finish()
}

/// A Python source with one edit made, which uses fuel and counts nothing.
pub fn fuelled(outline: &Outline, edit: &Edit) -> String {
    let mut loom = Loom { outline, splices: Vec::new() };
    for probe in outline.probes.0.iter().filter(|probe| probe.is_step) {
        loom.put_before(probe.range.clone(), "_bf_step()");
    }
    loom.splices.push((edit.range.clone(), Turn::Replace, edit.text.clone()));
    loom.finish()
}

/// What the compiler's errors lie in, or just after.
pub fn blamed(woven: &str, file_name: &str, errors: &str) -> Vec<Strand> {
    let name = regex_lite::escape(file_name);
    let place = pattern(&format!(
        r"{name}:(\d+):(?:\d+:)? +(?:error|required from here|note: (?:in expansion|in instantiation))"
    ));
    let (lines, label) = (woven.lines().collect::<Vec<_>>(), pattern(r"^/\*(edit|probe) (\d+)\*/"));
    let blame = |found: regex_lite::Captures| {
        let before = lines.get(..found[1].parse().ok()?)?;
        let found = before.iter().rev().find_map(|line| label.captures(line))?;
        Some(if &found[1] == "edit" { Strand::Edit } else { Strand::Probe }(found[2].parse().ok()?))
    };
    place.captures_iter(errors).filter_map(blame).collect()
}

impl Loom<'_> {
    /// Of two around the same text, the first is the outer.
    fn wrap(&mut self, Range { start, end }: Range<usize>, open: String, close: String) {
        let order = self.splices.len();
        self.splices.push((start..start, Turn::Open(Reverse(end), order), open));
        self.splices.push((end..end, Turn::Close(Reverse(start), Reverse(order)), close));
    }

    fn put_before(&mut self, statements: Range<usize>, statement: &str) {
        let text = &self.outline.source.text;
        let indent = &text[line_around(text, statements.start).start..statements.start];
        let open = match indent.trim() {
            _ if !self.outline.dialect.is_python() => statement.into(),
            "" => format!("{statement}\n{indent}"),
            _ => format!("{statement};"),
        };
        self.wrap(statements, open, String::new());
    }

    fn add_runtime(&mut self, has_edits: bool) {
        let Outline { dialect, probes, runtime_at, source, .. } = self.outline;
        let (runtime, counters) = (dialect.runtime, probes.counters().to_string());
        let text = match dialect.is_python() {
            true => format!("{runtime}globals().update(_bf_start({counters}))\n"),
            false => format!("\n{runtime}")
                .replace("BF_COUNTERS", &counters)
                .replace("BF_HAS_EDITS", if has_edits { "1" } else { "0" }),
        };
        self.wrap(*runtime_at..source.text.len(), text, String::new());
    }

    fn add_probe(&mut self, index: usize, probe: &Probe) {
        let (dialect, text) = (self.outline.dialect, &self.outline.source.text);
        let label =
            if dialect.is_python() { String::new() } else { format!("\n/*probe {index}*/") };
        let count = if probe.is_step { dialect.step } else { dialect.count };
        let count = format!("{label}{}", count.replace('@', &probe.counter.to_string()));
        let links = match &probe.form {
            Form::Body => return self.wrap(probe.range.clone(), format!("{{{count}"), "}".into()),
            Form::Statements => return self.put_before(probe.range.clone(), &count),
            Form::Comparison(links) => links,
        };
        let (mut first, mut last) = (String::new(), String::new());
        let counters = probe.counters().step_by(probe.counters().len() / links.len());
        for ((side, operator), counter) in links.iter().zip(counters) {
            let sign = &text[operator.clone()];
            let name = COMPARISONS.iter().find(|known| known.0 == sign).map_or("", |known| known.1);
            let [open, between, close] = dialect.comparison.map(|part| {
                part.replace('@', &counter.to_string()).replace('~', sign).replace('$', name)
            });
            let between = if first.is_empty() {
                first = open;
                between
            } else {
                format!("{last} and {open}{}{between}", &text[side.clone()])
            };
            self.splices.push((operator.clone(), Turn::Replace, between));
            last = close;
        }
        self.wrap(probe.range.clone(), format!("({label}{first}"), format!("{label}{last})"));
    }

    fn add_switches(&mut self, strands: &[Strand]) {
        let mut switches = BTreeMap::<_, String>::new();
        for &strand in strands {
            let Strand::Edit(index) = strand else { continue };
            let is_chosen = self.outline.dialect.is_chosen.replace('@', &(index + 1).to_string());
            for site in &self.outline.edits[index].sites {
                let (key, variant) =
                    ((site.range.start, site.range.end, site.usage), &site.variant);
                *switches.entry(key).or_default() += &match site.usage == Usage::Statement {
                    true => format!("\n/*edit {index}*/if({is_chosen}){{{variant}}}else "),
                    false => format!("\n/*edit {index}*/{is_chosen}?({variant}):"),
                };
            }
        }
        for ((start, end, usage), choices) in switches {
            let (open, close) = match usage {
                Usage::Statement => (format!("{{{choices}"), "}"),
                Usage::Effect => (format!("Boardfuzz.discard({choices}("), "))"),
                Usage::Value => (format!("({choices}("), "))"),
            };
            self.wrap(start..end, open, close.into());
        }
    }

    fn finish(mut self) -> String {
        self.splices.sort_by(|a, b| (a.0.start, &a.1).cmp(&(b.0.start, &b.1)));
        let (text, mut woven, mut done) = (&self.outline.source.text, String::new(), 0);
        for (range, _, new) in &self.splices {
            woven += &text[done..range.start.max(done)];
            woven += new;
            done = range.end.max(done);
        }
        woven + &text[done..]
    }
}
