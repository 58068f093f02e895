//! A wider integer type, and a larger array.

use super::{Finder, Kind};
use crate::rewrite::dialect::Role;
use crate::rewrite::syntax::Node;
use crate::rewrite::variables::declared;

impl Finder<'_> {
    pub(super) fn sizes(&mut self, node: Node) {
        match node.kind() {
            "array_declarator"
                if node.parent().is_some_and(|it| it.kind() != "array_declarator") =>
            {
                let dimensions = node.descendants(|inner| inner.kind() == "array_declarator");
                let sizes = dimensions.into_iter().rev().filter_map(|it| it.field("size"));
                if !node.ancestors().any(|outer| outer.kind() == "parameter_list") {
                    let text = self.enlarged(node, sizes.collect());
                    self.add_alone(Kind::LargerArray, 5, node.range(), &text);
                }
            }
            "array_creation_expression" => {
                let sizes = node.fields("dimensions").into_iter().filter_map(Node::first);
                let text = self.enlarged(node, sizes.collect());
                self.replace(Kind::LargerArray, 4, node, &text);
            }
            _ if node.role() == Role::Declaration => self.wider_type(node).unwrap_or_default(),
            _ => {}
        }
    }

    /// A size that is written out is doubled, since there is no time to try several.
    fn enlarged(&self, array: Node, sizes: Vec<Node>) -> String {
        let (mut text, start) = (array.text().to_owned(), array.range().start);
        for size in sizes.into_iter().rev() {
            let larger = match size.integer() {
                Some(value) if value < 1 << 30 => (2 * value).to_string(),
                _ => format!("{} + 1", size.text()),
            };
            text.replace_range(size.range().start - start..size.range().end - start, &larger);
        }
        text
    }

    /// Only for variables that are added to or multiplied.
    fn wider_type(&mut self, declaration: Node) -> Option<()> {
        let narrow = declaration.field("type")?;
        let wide = match narrow.text() {
            "int" => self.dialect.wide?,
            "short" | "byte" | "char" => "int",
            _ => return None,
        };
        let own: Vec<_> =
            declaration.fields("declarator").into_iter().flat_map(|it| declared(it).0).collect();
        let grows = |&name: &Node| {
            let is_own =
                self.variables.named(name).is_some_and(|variable| own.contains(&variable.name));
            is_own
                && name.inside(Role::Assignment).is_some_and(|assignment| {
                    assignment.range().start == name.range().start
                        && assignment.text().contains(['+', '*'])
                })
        };
        if self.names.iter().any(grows) {
            self.add_alone(Kind::WiderType, 5, narrow.range(), wide);
        }
        Some(())
    }
}
