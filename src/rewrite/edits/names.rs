//! Another variable or member, and the least for the greatest.

use super::{Finder, Kind};
use crate::rewrite::dialect::Role;
use crate::rewrite::syntax::Node;
use crate::rewrite::variables::Variable;

/// At each mention of a variable, only so many others are tried.
const MOST_RIVALS: usize = 6;

const OPPOSITES: [(&str, &str, Kind); 4] = [
    ("min", "max", Kind::MinMax),
    ("first", "second", Kind::Variable),
    ("pop", "popleft", Kind::MinMax),
    ("front", "back", Kind::MinMax),
];

impl Finder<'_> {
    pub(super) fn names(&mut self, node: Node) {
        let Some(parent) = node.parent() else { return };
        if !matches!(node.kind(), "identifier" | "field_identifier") {
            return;
        }
        let is_called = node.fills(&["function"])
            || (node.fills(&["name"])
                && (parent.role() == Role::Call || parent.fills(&["function"])))
            || (node.fills(&["field", "attribute"]) && parent.fills(&["function"]));
        self.opposite(node, parent, is_called);
        let is_declared = node.fills(&["declarator", "name"])
            || parent.kind().ends_with("_declarator") && !node.fills(&["value"]);
        let is_label = parent.role() == Role::Jump && parent.kind() != "return_statement"
            || matches!(parent.kind(), "labeled_statement" | "inferred_parameters")
            || node.fills(&["parameters", "attribute"]);
        if !(is_called || is_declared || is_label) {
            self.other_variables(node);
        }
        if parent.role() == Role::Loop && node.fills(&["left"]) {
            self.unbound_variables(node, parent);
        }
    }

    /// A Python loop that binds the wrong name leaves its body with one that nothing binds.
    fn unbound_variables(&mut self, node: Node, around: Node) {
        for name in around.descendants(Node::is_live) {
            let is_unbound = name.role() == Role::Name
                && !name.fills(&["function", "attribute", "object", "name"])
                && self.variables.named(name).is_none();
            if is_unbound {
                self.replace(Kind::Variable, 3, node, name.text());
            }
        }
    }

    fn opposite(&mut self, node: Node, parent: Node, is_called: bool) {
        for (one, other, kind) in OPPOSITES {
            let Some(new) = [(one, other), (other, one)]
                .iter()
                .find(|pair| pair.0 == node.text())
                .map(|pair| pair.1)
            else {
                continue;
            };
            let fits = match one {
                "min" => {
                    is_called
                        && (parent.role() != Role::Call
                            || parent.field("object").is_some()
                            || !(self.defines(one) || self.defines(other)))
                }
                "first" => {
                    !is_called
                        && self.dialect.is_native()
                        && parent.role() == Role::Field
                        && self.variables.pairs_are_numbers
                }
                "pop" => is_called && self.dialect.is_python(),
                _ => is_called && self.dialect.is_native(),
            };
            if fits {
                self.replace(kind, 4, node, new);
            }
        }
    }

    /// Whether the program declares something of its own by that name.
    fn defines(&self, word: &str) -> bool {
        let is_declared = |name: &Node| {
            name.parent()
                .is_some_and(|it| it.kind().contains("declara") || it.kind().ends_with("_def"))
                && !name.fills(&["value"])
        };
        self.names.iter().any(|name| name.text() == word && is_declared(name))
    }

    fn other_variables(&mut self, node: Node) {
        let Some((own, rivals)) = self.variables.rivals(node) else { return };
        // Java would then find that it may have no value.
        if !own.is_set {
            return;
        }
        let mut ranked: Vec<_> = rivals
            .into_iter()
            .map(|rival| (self.unlikeness(node, own, rival), rival.name.text()))
            .collect();
        ranked.sort();
        for (unlikeness, name) in ranked.into_iter().take(MOST_RIVALS) {
            self.replace(Kind::Variable, 3 + unlikeness, node, name);
        }
    }

    /// People mix up variables that are spelled alike, declared together and used together.
    fn unlikeness(&self, node: Node, own: &Variable, rival: &Variable) -> u8 {
        let (old, new) = (node.text(), rival.name.text());
        let spelling = match strsim::levenshtein(old, new) {
            1 if old.len() == new.len()
                && (old.len() > 1 || old.as_bytes()[0].abs_diff(new.as_bytes()[0]) == 1) =>
            {
                0
            }
            1 => 1,
            _ => 2,
        };
        let mentions = self.names.iter().filter(|name| name.text() == new);
        let distance =
            mentions.map(|name| name.row().abs_diff(node.row())).min().unwrap_or(usize::MAX);
        let is_fresh = node.row().abs_diff(rival.name.row()) <= 2;
        let apart = !is_fresh && own.name.row().abs_diff(rival.name.row()) > 1;
        spelling + u8::from(apart) + u8::from(distance > 1) + u8::from(distance > 6)
    }
}
