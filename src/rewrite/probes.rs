//! Where a program is made to count: each branch, loop and function, and each comparison.

use std::ops::Range;

use super::dialect::{Dialect, Role};
use super::syntax::Node;

/// With the names that Python has for them.
pub const COMPARISONS: [(&str, &str); 6] =
    [("<", "lt"), ("<=", "le"), (">", "gt"), (">=", "ge"), ("==", "eq"), ("!=", "ne")];

/// A comparison has a counter for each of these differences between its sides, where the ends
/// stand for all beyond them, and then one for sides that are not numbers.
const GAPS: [i64; 5] = [-2, -1, 0, 1, 2];
const COMPARISON_COUNTERS: usize = GAPS.len() + 1;

pub struct Probe {
    pub form: Form,
    pub range: Range<usize>,
    pub counter: usize,
    /// Whether it begins a function or a turn of a loop, and so uses fuel.
    pub is_step: bool,
}

pub enum Form {
    /// Around the body of something.
    Body,
    /// Before the first of some statements.
    Statements,
    /// Each operator, with the side before it. Only Python has more than one.
    Comparison(Vec<(Range<usize>, Range<usize>)>),
}

impl Probe {
    pub fn counters(&self) -> Range<usize> {
        let count = match &self.form {
            Form::Comparison(links) => links.len() * COMPARISON_COUNTERS,
            _ => 1,
        };
        self.counter..self.counter + count
    }
}

/// Outer ones come first.
pub struct Probes(pub Vec<Probe>);

pub fn is_comparison(operator: &str) -> bool {
    COMPARISONS.iter().any(|&(known, _)| known == operator)
}

/// Whether a comparison holds when its left side is `gap` more than its right.
pub fn holds(operator: &str, gap: i64) -> bool {
    match operator {
        "<" => gap < 0,
        "<=" => gap <= 0,
        ">" => gap > 0,
        ">=" => gap >= 0,
        "==" => gap == 0,
        _ => gap != 0,
    }
}

impl Probes {
    pub fn place(dialect: &Dialect, nodes: &[Node]) -> Self {
        let mut probes = Self(Vec::new());
        for &node in nodes {
            let Some(parent) = node.parent() else { continue };
            let is_step = |body: Node| {
                let owner = body.parent().map(Node::role);
                matches!(owner, Some(Role::Loop | Role::Function))
            };
            if !dialect.is_python() && is_body(node, parent) {
                probes.add(Form::Body, node.range(), is_step(node));
            } else if begins_statements(dialect, node, parent) {
                let is_step = parent.first() == Some(node) && is_step(parent);
                probes.add(Form::Statements, node.range().start..parent.range().end, is_step);
            } else if let Some(form) = comparison(node) {
                probes.add(form, node.range(), false);
            }
        }
        probes
    }

    fn add(&mut self, form: Form, range: Range<usize>, is_step: bool) {
        self.0.push(Probe { form, range, counter: self.counters(), is_step });
    }

    pub fn counters(&self) -> usize {
        self.0.last().map_or(0, |probe| probe.counters().end)
    }

    /// Counters of which one goes up whenever the code at a position runs. None, outside them all.
    pub fn reaching(&self, at: usize) -> Vec<usize> {
        let around = |probe: &&Probe| {
            probe.range.contains(&at) && !matches!(probe.form, Form::Comparison(_))
        };
        self.0.iter().rfind(around).map(|probe| probe.counter).into_iter().collect()
    }

    /// The counters of the comparison with this operator, for the gaps that matter.
    pub fn comparing(&self, operator: Node, matters: impl Fn(i64) -> bool) -> Option<Vec<usize>> {
        let first = self.0.iter().find_map(|probe| {
            let Form::Comparison(links) = &probe.form else { return None };
            let link = links.iter().position(|(_, range)| *range == operator.range())?;
            Some(probe.counter + link * COMPARISON_COUNTERS)
        })?;
        let offsets =
            (0..COMPARISON_COUNTERS).filter(|&at| GAPS.get(at).is_none_or(|&gap| matters(gap)));
        Some(offsets.map(|offset| first + offset).collect())
    }
}

fn is_body(node: Node, parent: Node) -> bool {
    match parent.role() {
        Role::If => node.kind() != "else_clause" && node.fills(&["consequence", "alternative"]),
        Role::Loop => node.fills(&["body"]),
        // Java's constructors must begin with their call of another.
        Role::Function => node.role() == Role::Block && node.kind() != "constructor_body",
        _ => parent.kind() == "else_clause",
    }
}

/// Whether a statement may run more or less often than the one before it.
fn begins_statements(dialect: &Dialect, node: Node, parent: Node) -> bool {
    let is_label = |node: Node| {
        matches!(node.kind(), "switch_label" | "case_clause") || node.role() == Role::Case
    };
    if !matches!(parent.role(), Role::Block | Role::Case) || is_label(node) {
        return false;
    }
    let siblings = parent.children();
    match siblings.iter().take_while(|&&sibling| sibling != node).last() {
        Some(&before) => {
            matches!(before.role(), Role::If | Role::Loop)
                || matches!(before.kind(), "switch_label" | "labeled_statement")
                || (parent.role() == Role::Case && before.fills(&["value"]))
        }
        None if dialect.is_python() => {
            parent.parent().is_some_and(|it| it.kind() != "class_definition")
        }
        None => parent.role() == Role::Case,
    }
}

fn comparison(node: Node) -> Option<Form> {
    if node.role() != Role::Binary || node.inside(Role::Block).is_none() {
        return None;
    }
    let (sides, operators) = (node.children(), node.operators());
    let is_null = |side: &Node| matches!(side.text(), "NULL" | "nullptr" | "null");
    // The middle of a chain is written out twice.
    let middle = sides.get(1..sides.len().checked_sub(1)?)?;
    let can_count = operators.iter().all(|operator| is_comparison(operator.text()))
        && !sides.iter().any(is_null)
        && !middle.iter().any(|side| side.holds(|inner| inner.role() == Role::Call));
    let links =
        sides.iter().zip(operators).map(|(side, operator)| (side.range(), operator.range()));
    can_count.then(|| Form::Comparison(links.collect()))
}
