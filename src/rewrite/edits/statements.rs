//! A statement that should not be there, or that should jump elsewhere.

use super::{Finder, Kind};
use crate::rewrite::dialect::Role;
use crate::rewrite::syntax::{Node, line_around};

impl Finder<'_> {
    pub(super) fn statements(&mut self, node: Node) {
        let Some(parent) = node.parent() else { return };
        let can_drop = match node.role() {
            Role::Statement => self.has_only_effects(node, parent),
            Role::Jump => {
                self.other_jump(node);
                is_optional_jump(node, parent)
            }
            _ => false,
        };
        if can_drop {
            let has_own_line = self.source[line_around(self.source, node.range().start)]
                .trim_start()
                .starts_with(node.text());
            let can_vanish = match parent.role() {
                Role::Block if self.dialect.is_python() => {
                    has_own_line
                        && parent.children().len() > 1
                        && !self.source[node.range().end..].trim_start().starts_with(';')
                }
                role => role == Role::Block,
            };
            self.replace(
                Kind::DroppedStatement,
                5,
                node,
                if can_vanish { "" } else { self.dialect.empty_statement },
            );
        }
    }

    /// Whether the program still compiles without it.
    fn has_only_effects(&self, node: Node, parent: Node) -> bool {
        let Some(inner) = node.first() else { return false };
        let sets_for_the_first_time = || {
            let assignments = inner.descendants(|it| it.role() == Role::Assignment).into_iter();
            assignments
                .filter_map(|it| self.variables.named(it.first()?))
                .any(|variable| !variable.is_set)
        };
        inner.kind() != "string"
            && !matches!(
                parent.kind(),
                "constructor_body" | "switch_rule" | "translation_unit" | "init_statement"
            )
            && !sets_for_the_first_time()
    }

    fn other_jump(&mut self, node: Node) {
        let Some(around) =
            node.ancestors().find(|it| matches!(it.role(), Role::Loop | Role::Function))
        else {
            return;
        };
        let condition = around.field("condition").map(Node::without_parentheses);
        let is_endless = around.kind() != "enhanced_for_statement"
            && condition.is_none_or(|it| it.role() == Role::Truth);
        let (old, new) = match node.kind() {
            _ if around.role() != Role::Loop => return,
            // Java demands a `return` after a loop that can now end.
            "continue_statement" if !(is_endless && self.dialect.is_java()) => {
                ("continue", "break")
            }
            "break_statement" if node.first().is_none() => ("break", "continue"),
            _ => return,
        };
        self.replace(Kind::Jump, 4, node, &node.text().replacen(old, new, 1));
    }
}

/// Whether it ends a case, or an `if` that has no other branch.
fn is_optional_jump(node: Node, parent: Node) -> bool {
    let body = if parent.role() == Role::Block { parent } else { node };
    let is_guarded = body.parent().is_some_and(|owner| {
        owner.role() == Role::If
            && owner.field("alternative").is_none()
            && !owner.fills(&["alternative"])
    });
    is_guarded || (parent.role() == Role::Case && node.kind() == "break_statement")
}
