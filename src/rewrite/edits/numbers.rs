//! Edits of literals, constants, indices and arithmetic.

use std::ops::Range;

use super::conditions::compared_by;
use super::{Finder, Kind, Site, Usage};
use crate::rewrite::dialect::Role;
use crate::rewrite::probes::holds;
use crate::rewrite::syntax::{Node, decimal};
use crate::rewrite::variables::declared;

fn other_operators(operator: &str) -> &'static [&'static str] {
    match operator {
        "+" => &["-", "*"],
        "-" => &["+"],
        "*" => &["+", "/"],
        "/" | "//" => &["%", "*"],
        "%" => &["/"],
        "=" => &["+="],
        "+=" => &["-=", "="],
        "-=" => &["+=", "="],
        "*=" => &["+="],
        "++" => &["--"],
        "--" => &["++"],
        _ => &[],
    }
}

/// A literal like `old`, with another value. One that would need a wider type does not compile.
fn literal(old: &str, value: i64) -> Option<String> {
    let suffix = old.trim_start_matches(|c: char| c == '-' || c.is_ascii_digit());
    let fits = |value| i32::try_from(value).is_ok();
    (fits(value) || !fits(decimal(old)?)).then(|| format!("{value}{suffix}"))
}

impl Finder<'_> {
    pub(super) fn numbers(&mut self, node: Node) {
        let Some(parent) = node.parent() else { return };
        if let Some(value) = node.integer() {
            if parent.integer().is_none() {
                self.number(node, parent, value);
            }
            return;
        }
        if matches!(node.role(), Role::Binary | Role::Assignment | Role::Update) {
            self.arithmetic(node);
        }
        if let Some(rank) =
            self.rank_by_one(node, parent).filter(|_| self.variables.is_number(node))
        {
            self.by_one(node, rank);
        }
    }

    fn number(&mut self, node: Node, parent: Node, value: i64) {
        let is_entry = parent.role() == Role::Table;
        if is_entry && parent.children().len() == 1 && self.dialect.is_native() {
            return;
        }
        let is_limit = !compared_by(node).is_empty() || value.abs() >= 10;
        let (kind, rank) =
            if is_entry { (Kind::TableEntry, 3) } else { (Kind::Number, 2 - u8::from(is_limit)) };
        let is_term = parent.role() == Role::Binary && ["+", "-"].contains(&parent.operator());
        for (new, rank) in [(value + 1, rank), (value - 1, rank), (-value, 4)] {
            let is_wanted = (new - value).abs() == 1 || is_entry || value.abs() == 1;
            let Some(text) = literal(node.text(), new).filter(|_| is_wanted) else { continue };
            match parent.first().filter(|&left| is_term && left != node) {
                Some(left) if new == 0 => {
                    self.change(kind, rank, parent, left.range().end..node.range().end, "");
                }
                Some(_) if new < 0 => {}
                _ => {
                    let witnesses = self.moving(node, new - value);
                    self.replace(kind, rank, node, &text).seen_by(witnesses);
                }
            }
        }
    }

    /// The counters that tell whether a step by one, in a side of a comparison, would show.
    fn moving(&self, side: Node, step: i64) -> Option<Vec<usize>> {
        let links = Some(compared_by(side)).filter(|links| !links.is_empty() && step.abs() == 1)?;
        let each = links.into_iter().map(|(operator, sign)| {
            let holds = |gap| holds(operator.text(), gap);
            self.probes.comparing(operator, |gap| holds(gap) != holds(gap + sign * step))
        });
        Some(each.collect::<Option<Vec<_>>>()?.concat())
    }

    /// For the places where people are out by one.
    fn rank_by_one(&self, node: Node, parent: Node) -> Option<u8> {
        let callee = || parent.parent()?.field("function").map(Node::text);
        let has_literal = |node: Node| node.children().iter().any(|side| side.integer().is_some());
        let is_sum = node.role() == Role::Binary && ["+", "-"].contains(&node.operator());
        match parent.kind() {
            _ if is_sum && has_literal(node) => None,
            "comparison_operator" if parent.children().len() > 2 => {
                (!node.parent()?.children()[1].eq(&node)).then_some(3)
            }
            _ if !compared_by(node).is_empty() => (parent.first() != Some(node)).then_some(3),
            "argument_list" if callee() == Some("range") => Some(2),
            "slice" | "dimensions_expr" => Some(3),
            "subscript_argument_list" | "return_statement" => Some(5),
            _ if parent.role() == Role::Index => (parent.first() != Some(node)).then_some(5),
            // A sum cannot be passed by reference.
            "argument_list" => {
                (!self.source.contains("int&") && !self.source.contains("int &")).then_some(6)
            }
            "init_declarator" | "variable_declarator" => node.fills(&["value"]).then_some(6),
            _ => (parent.role() == Role::Assignment && node.fills(&["right"])).then_some(6),
        }
    }

    fn by_one(&mut self, node: Node, rank: u8) {
        for (step, sign) in [(1, '+'), (-1, '-')] {
            let witnesses = self.moving(node, step);
            self.replace(Kind::Index, rank, node, &format!("{} {sign} 1", node.text()))
                .seen_by(witnesses);
        }
    }

    fn arithmetic(&mut self, node: Node) {
        let Some(&operator) = node.operators().first() else { return };
        let is_unset = |side| self.variables.named(side).is_some_and(|variable| !variable.is_set);
        let is_in_loop_head = node.fills(&["init", "initializer", "update"]);
        if is_in_loop_head
            || !node
                .children()
                .into_iter()
                .all(|side| self.variables.is_number(side) && !is_unset(side))
        {
            return;
        }
        // Another operator binds otherwise, so the whole run of them is switched.
        let is_run = |it: &Node| {
            node.role() == Role::Binary
                && self.variables.is_number(*it)
                && it.role() == Role::Binary
        };
        let whole = node.ancestors().take_while(is_run).last().unwrap_or(node);
        for (rank, &new) in (4..).step_by(2).zip(other_operators(operator.text())) {
            let new = if new == "/" && self.dialect.is_python() { "//" } else { new };
            let rank = if operator.text() == "=" { 6 } else { rank };
            self.change(Kind::Arithmetic, rank, whole, operator.range(), new);
        }
    }

    /// Edits a named constant, which is switched wherever it is used. Gives its declaration.
    pub(super) fn constant(&mut self, node: Node, live: &[Node]) -> Option<Range<usize>> {
        let (name, value) = self.definition(node)?;
        // A macro's text runs on to the end of its line.
        let old = value.text().split([' ', '\t', '\r', '/']).next()?;
        let rest = value.text()[old.len()..].trim();
        let number = decimal(old).filter(|_| rest.is_empty() || rest.starts_with("//"));
        let Some(number) = number else {
            return node.inside(Role::Block).is_none().then(|| node.range());
        };
        let range = value.range().start..value.range().start + old.len();
        let is_use = |it: &Node| {
            it.text() == name.text()
                && !it.fills(&["name", "declarator"])
                && self.variables.named(*it).is_none_or(|variable| variable.name == name)
        };
        let uses: Vec<_> = self.names.iter().copied().filter(is_use).collect();
        let is_in_a_macro = self
            .source
            .lines()
            .filter(|line| line.starts_with('#') && line.contains(name.text()))
            .count()
            > usize::from(node.kind() == "preproc_def");
        let is_plain = |&it: &Node| {
            live.contains(&it)
                && it.inside(Role::Block).is_some()
                && self.switch_for(it) == Some(it)
        };
        let is_switched = !is_in_a_macro && uses.iter().all(is_plain);
        for step in [1, -1] {
            let Some(text) = literal(old, number + step) else { continue };
            let site =
                |it: &Node| Site { range: it.range(), usage: Usage::Value, variant: text.clone() };
            let seen = |&it: &Node| {
                self.moving(it, step).unwrap_or(self.probes.reaching(it.range().start))
            };
            let witnesses = uses.iter().flat_map(seen).collect();
            let edit = self.add_alone(Kind::Number, 1, range.clone(), &text);
            if is_switched {
                (edit.sites, edit.witnesses) = (uses.iter().map(site).collect(), witnesses);
            }
        }
        if uses.iter().any(|it| it.ancestors().any(|outer| outer.kind() == "array_declarator")) {
            self.add_alone(Kind::LargerArray, 5, range, &literal(old, 2 * number)?);
        }
        Some(node.range())
    }

    /// The name and the value, if the node defines a constant that is no table.
    fn definition<'n>(&self, node: Node<'n>) -> Option<(Node<'n>, Node<'n>)> {
        let value = node.field("value")?;
        match node.kind() {
            "preproc_def" => Some((node.field("name")?, value)),
            "init_declarator" | "variable_declarator" => {
                let (names, suffix) = declared(node);
                let is_constant = node.parent()?.has_modifier(&["const", "constexpr", "final"]);
                let is_single = suffix.is_empty()
                    && value.role() != Role::Table
                    && !value.kind().contains("creation");
                (is_constant && is_single).then_some((*names.first()?, value))
            }
            _ => None,
        }
    }
}
