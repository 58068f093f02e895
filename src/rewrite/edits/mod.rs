//! The small edits that a source allows, each within one line.

mod conditions;
mod names;
mod numbers;
mod sizes;
mod statements;

use std::collections::HashSet;
use std::ops::Range;

use super::Counts;
use super::dialect::{Dialect, Family, Role};
use super::probes::Probes;
use super::syntax::{Node, line_around};
use super::variables::Variables;

/// Past this many, the least likely are left out.
const MOST_EDITS: usize = 5000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Comparison,
    Number,
    /// An index, a bound or a side of a comparison, by one.
    Index,
    /// `and`, `or` and `not`.
    Logic,
    /// Of two conditions.
    Order,
    Variable,
    DroppedCondition,
    DroppedStatement,
    Arithmetic,
    MinMax,
    Truth,
    Jump,
    TableEntry,
    WiderType,
    LargerArray,
}

#[derive(Debug, Clone)]
pub struct Edit {
    pub kind: Kind,
    /// How seldom people make the mistake that it would undo, from 0 to about 10.
    pub rank: u8,
    /// From 1.
    pub line: usize,
    /// The whole line, without its ending.
    pub before: String,
    pub after: String,
    pub(super) range: Range<usize>,
    pub(super) text: String,
    /// Where it is switched on. With none, it has to be built alone.
    pub(super) sites: Vec<Site>,
    /// It changes nothing in a run unless one of these counters goes up. With none, it always may.
    pub(super) witnesses: Vec<usize>,
}

/// An expression or a statement, and what it is under an edit.
#[derive(Debug, Clone)]
pub struct Site {
    pub range: Range<usize>,
    pub usage: Usage,
    pub variant: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    Statement,
    /// In the head of a Java loop, where a choice between expressions cannot stand alone.
    Effect,
    Value,
}

impl Edit {
    pub fn is_switched(&self) -> bool {
        !self.sites.is_empty()
    }

    /// Whether it could change the run that gave these counts.
    pub fn may_matter(&self, counts: &Counts) -> bool {
        self.times(counts) != Some(0)
    }

    /// How often it could have made a difference in that run, if that is known.
    pub fn times(&self, counts: &Counts) -> Option<u64> {
        let each = self
            .witnesses
            .iter()
            .map(|&counter| counts.all().get(counter).map(|&count| u64::from(count)));
        each.sum::<Option<u64>>().filter(|_| !self.witnesses.is_empty())
    }

    fn seen_by(&mut self, witnesses: Option<Vec<usize>>) {
        if let Some(witnesses) = witnesses {
            self.witnesses = witnesses;
        }
    }
}

/// What the rules in this folder look at, and what they have found.
struct Finder<'t> {
    dialect: &'static Dialect,
    source: &'t str,
    probes: &'t Probes,
    variables: Variables<'t>,
    /// Every name and member in the source, live or not.
    names: Vec<Node<'t>>,
    edits: Vec<Edit>,
}

/// The likeliest come first.
pub fn find(dialect: &'static Dialect, source: &str, live: &[Node], probes: &Probes) -> Vec<Edit> {
    let everything = live[0].descendants(|_| true);
    let names = everything
        .iter()
        .copied()
        .filter(|node| matches!(node.kind(), "identifier" | "field_identifier"));
    let variables = Variables::find(dialect, live[0]);
    let mut finder =
        Finder { dialect, source, probes, variables, names: names.collect(), edits: Vec::new() };
    let mut constants = Vec::new();
    for &node in &everything {
        constants.extend(finder.constant(node, live));
        finder.sizes(node);
    }
    for &node in live {
        if !constants.iter().any(|constant| constant.contains(&node.range().start)) {
            finder.conditions(node);
            finder.numbers(node);
            finder.names(node);
            finder.statements(node);
        }
    }
    let (mut edits, mut seen) = (finder.edits, HashSet::new());
    edits.sort_by_key(|edit| edit.rank);
    edits.retain(|edit| {
        let is_on_one_line =
            !source[edit.range.clone()].contains(['\r', '\n']) && !edit.text.contains('\n');
        is_on_one_line && edit.before != edit.after && seen.insert((edit.line, edit.after.clone()))
    });
    edits.truncate(MOST_EDITS);
    edits
}

/// `outer` of the source, with `inner` of it replaced.
fn replaced(source: &str, outer: Range<usize>, inner: &Range<usize>, text: &str) -> String {
    [&source[outer.start..inner.start], text, &source[inner.end.min(outer.end)..outer.end]].concat()
}

impl Finder<'_> {
    fn replace(&mut self, kind: Kind, rank: u8, node: Node, text: &str) -> &mut Edit {
        self.change(kind, rank, node, node.range(), text)
    }

    /// Adds an edit of a part of `node`, which changes the meaning of nothing around that node.
    fn change(
        &mut self,
        kind: Kind,
        rank: u8,
        node: Node,
        range: Range<usize>,
        text: &str,
    ) -> &mut Edit {
        let site = self.switch_for(node).map(|switch| Site {
            range: switch.range(),
            usage: match switch.role() {
                Role::Statement | Role::Jump => Usage::Statement,
                _ if self.dialect.is_java() && switch.fills(&["init", "update"]) => Usage::Effect,
                _ => Usage::Value,
            },
            variant: replaced(self.source, switch.range(), &range, text),
        });
        let edit = self.add_alone(kind, rank, range, text);
        edit.sites.extend(site);
        edit
    }

    fn add_alone(&mut self, kind: Kind, rank: u8, range: Range<usize>, text: &str) -> &mut Edit {
        let (source, line) = (self.source, line_around(self.source, range.start));
        self.edits.push_mut(Edit {
            kind,
            rank,
            line: source[..range.start].matches('\n').count() + 1,
            before: source[line.clone()].into(),
            after: replaced(source, line, &range, text),
            witnesses: self.probes.reaching(range.start),
            range,
            text: text.into(),
            sites: Vec::new(),
        })
    }

    /// The nearest node around this one that can be made to depend on the choice of edit: one that
    /// is used as a value, or else its statement.
    fn switch_for<'n>(&self, mut node: Node<'n>) -> Option<Node<'n>> {
        if self.dialect.is_python() {
            return Some(node);
        }
        if self.needs_constant(node) {
            return None;
        }
        loop {
            let parent = node.parent()?;
            let is_place = match parent.role() {
                Role::Statement | Role::Update | Role::Field => true,
                Role::Assignment | Role::Index => parent.first() == Some(node),
                Role::Call => node.fills(&["function", "object", "name"]),
                _ => matches!(parent.kind(), "pointer_expression" | "qualified_identifier"),
            };
            if !is_place {
                return Some(node);
            }
            node = parent;
        }
    }

    fn needs_constant(&self, node: Node) -> bool {
        let is_c = self.dialect.family == Family::C;
        node.inside(Role::Declaration).filter(|_| self.dialect.is_native()).is_some_and(
            |declaration| {
                declaration.has_modifier(&["constexpr"])
                    || (is_c
                        && (declaration.has_modifier(&["static"])
                            || node.inside(Role::Block).is_none()))
            },
        )
    }
}
