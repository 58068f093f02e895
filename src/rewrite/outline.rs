//! All that is known of a source once it has been parsed.

use std::ops::Range;

use super::dialect::{Dialect, Role};
use super::edits::{self, Edit};
use super::probes::Probes;
use super::syntax::Node;
use crate::runner::source::Source;

/// Over ten times a long solution. Finding edits takes a time that grows faster than the source.
const MOST_SOURCE_BYTES: usize = 100 << 10;

pub struct Outline {
    pub source: Source,
    pub dialect: &'static Dialect,
    pub probes: Probes,
    pub edits: Vec<Edit>,
    /// Where the code in `runtime/` goes.
    pub runtime_at: usize,
    /// What the runtime needs besides: a part of the source, and what goes before and after it.
    pub hooks: Vec<(Range<usize>, [&'static str; 2])>,
}

impl Outline {
    pub fn new(source: Source, with_edits: bool) -> Option<Self> {
        let dialect = Dialect::of(source.language)?;
        let text = Some(source.text.as_str()).filter(|text| text.len() <= MOST_SOURCE_BYTES)?;
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&(dialect.grammar)()).ok()?;
        let tree = parser.parse(text, None)?;
        let root = Node::root(&tree, text);
        let live = root.descendants(Node::is_live);
        let probes = Probes::place(dialect, &live);
        let edits =
            if with_edits { edits::find(dialect, text, &live, &probes) } else { Vec::new() };
        let hooks =
            live.iter().filter(|_| dialect.is_java()).filter_map(|&node| java_hook(node)).collect();
        let runtime_at = match dialect.is_java() {
            true => text.len(),
            false => end_of_preamble(root),
        };
        Some(Self { source, dialect, probes, edits, runtime_at, hooks })
    }

    pub fn edited(&self, edit: &Edit) -> Source {
        let mut text = self.source.text.clone();
        text.replace_range(edit.range.clone(), &edit.text);
        self.source.edited(&text)
    }
}

/// A precompiled header and Python's `__future__` must both come before any code.
fn end_of_preamble(root: Node) -> usize {
    let is_preamble = |node: &Node| {
        matches!(
            node.kind(),
            "preproc_include" | "preproc_def" | "preproc_call" | "future_import_statement"
        ) || node.first().is_some_and(|inner| inner.kind() == "string")
    };
    root.children().into_iter().find(|node| !is_preamble(node)).map_or(0, |node| node.range().start)
}

fn java_hook(node: Node) -> Option<(Range<usize>, [&'static str; 2])> {
    let (parent, Range { start, end }) = (node.parent()?, node.range());
    let is_named = |name| parent.field("name").is_some_and(|it| it.text() == name);
    match node.role() {
        Role::Block if is_named("main") && parent.has_modifier(&["static"]) => {
            Some((start..end, ["{try", "finally{Boardfuzz.leaveMain();}}"]))
        }
        Role::Name if node.text() == "System" && is_named("exit") => {
            Some((start..end, ["Boardfuzz/*", "*/"]))
        }
        _ if node.kind() == "class_body" && parent.parent()?.parent().is_none() => {
            Some((start..start + 1, ["", "static{Boardfuzz.start();}"]))
        }
        _ => None,
    }
}
