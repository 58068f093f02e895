//! Edits of comparisons, and of how conditions are joined.

use super::{Finder, Kind};
use crate::rewrite::dialect::Role;
use crate::rewrite::probes::{holds, is_comparison};
use crate::rewrite::syntax::Node;

/// What an operator may have been meant to be, with a rank.
fn other_comparisons(operator: &str) -> &'static [(&'static str, u8)] {
    match operator {
        "<" => &[("<=", 0), (">", 3), (">=", 4), ("==", 5), ("!=", 5)],
        "<=" => &[("<", 0), (">=", 3), (">", 4), ("==", 4), ("!=", 6)],
        ">" => &[(">=", 0), ("<", 3), ("<=", 4), ("==", 5), ("!=", 5)],
        ">=" => &[(">", 0), ("<=", 3), ("<", 4), ("==", 4), ("!=", 6)],
        "==" => &[(">=", 2), ("<=", 3), ("!=", 3), (">", 4), ("<", 5)],
        "!=" => &[("==", 3), (">", 4), ("<", 4), (">=", 6), ("<=", 6)],
        "in" => &[("not in", 4)],
        "not in" => &[("in", 4)],
        _ => &[],
    }
}

/// The comparison that a node is a side of: each operator beside it, with 1 if the node is on its
/// left, and -1 if not.
pub fn compared_by(node: Node) -> Vec<(Node, i64)> {
    let Some(parent) = node.parent().filter(|parent| parent.role() == Role::Binary) else {
        return Vec::new();
    };
    let (sides, operators) = (parent.children(), parent.operators().into_iter());
    let links = operators
        .zip(sides.windows(2))
        .filter(|(operator, sides)| is_comparison(operator.text()) && sides.contains(&node));
    links.map(|(operator, sides)| (operator, if sides[0] == node { 1 } else { -1 })).collect()
}

impl Finder<'_> {
    pub(super) fn conditions(&mut self, node: Node) {
        let is_loop_forever = || {
            let mut around = node.ancestors().skip_while(|it| it.role() == Role::Group);
            around.next().is_some_and(|it| it.role() == Role::Loop)
        };
        match node.role() {
            Role::Binary if self.is_junction(node) => self.junction(node),
            Role::Binary => self.comparisons(node),
            Role::Unary if node.operator() == self.dialect.not.trim() => {
                self.replace(Kind::Logic, 4, node, node.first().map_or("", Node::text));
            }
            Role::Truth if !is_loop_forever() => {
                let [yes, no] = self.dialect.true_false;
                self.replace(Kind::Truth, 3, node, if node.text() == yes { no } else { yes });
            }
            Role::Name | Role::Index | Role::Call | Role::Field if self.is_condition(node) => {
                self.replace(Kind::Logic, 4, node, &format!("{}{}", self.dialect.not, node.text()));
            }
            _ => {}
        }
    }

    fn is_junction(&self, node: Node) -> bool {
        node.role() == Role::Binary && self.dialect.and_or.contains(&node.operator())
    }

    fn is_condition(&self, node: Node) -> bool {
        let whole =
            node.ancestors().take_while(|it| it.role() == Role::Group).last().unwrap_or(node);
        whole.parent().is_some_and(|parent| {
            self.is_junction(parent) || (parent.role() == Role::If && whole.fills(&["condition"]))
        })
    }

    fn comparisons(&mut self, node: Node) {
        for (operator, sides) in node.operators().into_iter().zip(node.children().windows(2)) {
            let old = operator.text();
            let is_ordered = !matches!(old, "==" | "!=")
                || sides.iter().any(|&side| self.variables.is_number(side));
            for &(new, rank) in other_comparisons(old) {
                if is_ordered || matches!(new, "==" | "!=") {
                    let witnesses =
                        self.probes.comparing(operator, |gap| holds(old, gap) != holds(new, gap));
                    self.change(Kind::Comparison, rank, node, operator.range(), new)
                        .seen_by(witnesses);
                }
            }
        }
    }

    fn junction(&mut self, node: Node) {
        let [and, or] = self.dialect.and_or;
        let is_and = node.operator() == and;
        // Another operator binds otherwise, so the whole run of them is switched.
        let whole = node.ancestors().take_while(|&it| self.is_junction(it)).last().unwrap_or(node);
        self.change(
            Kind::Logic,
            3,
            whole,
            node.operators()[0].range(),
            if is_and { or } else { and },
        );
        if node.parent().is_some_and(|it| self.is_junction(it) && it.operator() == node.operator())
        {
            return;
        }
        let parts = self.parts(node, node.operator());
        for (index, pair) in parts.windows(2).enumerate() {
            let (first, second) = (pair[0].range(), pair[1].range());
            self.drop_condition(node, pair[1], first.end..second.end, is_and);
            if index == 0 || self.source[parts[index - 1].range().end..first.start].contains('\n') {
                self.drop_condition(node, pair[0], first.start..second.start, is_and);
            }
            // The order matters only where one part may fail, and another may guard it.
            if pair[0].holds(|inner| matches!(inner.role(), Role::Index | Role::Call)) {
                for last in [pair[1], parts[parts.len() - 1]] {
                    let (joint, end) = (&self.source[first.end..second.start], last.range().end);
                    let text = [&self.source[second.start..end], joint, pair[0].text()].concat();
                    self.change(Kind::Order, 4, node, first.start..end, &text);
                }
            }
        }
    }

    fn parts<'n>(&self, node: Node<'n>, operator: &str) -> Vec<Node<'n>> {
        let is_joint = |node: Node| self.is_junction(node) && node.operator() == operator;
        let below = node.descendants(|child| child.parent().is_some_and(is_joint));
        below.into_iter().filter(|&part| !is_joint(part)).collect()
    }

    fn drop_condition(
        &mut self,
        node: Node,
        part: Node,
        range: std::ops::Range<usize>,
        is_and: bool,
    ) {
        let witnesses = match part.without_parentheses().operators()[..] {
            [operator] => {
                self.probes.comparing(operator, |gap| holds(operator.text(), gap) != is_and)
            }
            _ => None,
        };
        self.change(Kind::DroppedCondition, 4, node, range, "").seen_by(witnesses);
    }
}
