//! A syntax tree's nodes, with the questions that are asked of them in every language.

use std::ops::Range;

use super::dialect::Role;

#[derive(Clone, Copy, PartialEq)]
pub struct Node<'t> {
    raw: tree_sitter::Node<'t>,
    source: &'t str,
}

/// Nodes deeper than this are left alone, since each question about one walks down from the root.
const MOST_DEPTH: usize = 120;

/// They are no part of a solution's logic, and some take `0` for a pointer.
const SETUP_CALLS: [&str; 6] =
    [".tie", "->tie", "sync_with_stdio", "setbuf", "setvbuf", "setrecursionlimit"];

impl<'t> Node<'t> {
    pub fn root(tree: &'t tree_sitter::Tree, source: &'t str) -> Self {
        Self { raw: tree.root_node(), source }
    }

    fn with(self, raw: tree_sitter::Node<'t>) -> Self {
        Self { raw, ..self }
    }

    pub fn kind(self) -> &'t str {
        self.raw.kind()
    }

    pub fn role(self) -> Role {
        Role::of(self.kind())
    }

    pub fn range(self) -> Range<usize> {
        self.raw.byte_range()
    }

    pub fn text(self) -> &'t str {
        &self.source[self.range()]
    }

    pub fn row(self) -> usize {
        self.raw.start_position().row
    }

    pub fn parent(self) -> Option<Self> {
        self.raw.parent().map(|raw| self.with(raw))
    }

    /// From its parent outward.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn inside(self, role: Role) -> Option<Self> {
        self.ancestors().find(|node| node.role() == role)
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.raw.child_by_field_name(name).map(|raw| self.with(raw))
    }

    pub fn fields(self, name: &str) -> Vec<Self> {
        self.raw
            .children_by_field_name(name, &mut self.raw.walk())
            .map(|raw| self.with(raw))
            .collect()
    }

    /// Whether it fills one of these fields of its parent.
    pub fn fills(self, names: &[&str]) -> bool {
        self.parent()
            .is_some_and(|parent| names.iter().any(|name| parent.fields(name).contains(&self)))
    }

    /// Without punctuation and comments.
    pub fn children(self) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let children = self.raw.named_children(&mut cursor);
        children.filter(|raw| raw.is_error() || !raw.is_extra()).map(|raw| self.with(raw)).collect()
    }

    pub fn first(self) -> Option<Self> {
        self.children().first().copied()
    }

    /// The children that are only punctuation or a keyword.
    pub fn operators(self) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        self.raw
            .children(&mut cursor)
            .filter(|raw| !raw.is_named())
            .map(|raw| self.with(raw))
            .collect()
    }

    pub fn operator(self) -> &'t str {
        self.operators().first().map_or("", |operator| operator.text())
    }

    pub fn without_parentheses(self) -> Self {
        let inner = self.children().pop().filter(|_| self.role() == Role::Group);
        inner.map_or(self, Self::without_parentheses)
    }

    /// The value of a decimal literal, with any minus sign before it.
    pub fn integer(self) -> Option<i64> {
        let is_literal = self.role() == Role::Number
            || (self.role() == Role::Unary && self.first()?.role() == Role::Number);
        decimal(self.text()).filter(|_| is_literal)
    }

    /// Whether the word comes before its type or its name, as `const` does.
    pub fn has_modifier(self, words: &[&str]) -> bool {
        let name = ["declarator", "name"].iter().find_map(|name| self.field(name));
        let before = &self.source[self.range().start..name.unwrap_or(self).range().start];
        before.split_whitespace().any(|word| words.contains(&word))
    }

    /// It and all below it, each before its children, but for what `is_wanted` cuts off.
    pub fn descendants(self, is_wanted: impl Fn(Self) -> bool) -> Vec<Self> {
        let (mut found, mut open) = (Vec::new(), vec![(self, 0)]);
        while let Some((node, depth)) = open.pop() {
            found.push(node);
            let children = node.children().into_iter().rev();
            let wanted = children.filter(|&child| depth < MOST_DEPTH && is_wanted(child));
            open.extend(wanted.map(|child| (child, depth + 1)));
        }
        found
    }

    pub fn holds(self, is_sought: impl Fn(Self) -> bool) -> bool {
        self.descendants(|_| true).into_iter().any(is_sought)
    }

    /// Whether it was understood, and is worked out while the program runs.
    pub fn is_live(self) -> bool {
        let is_constant_to_parent = || match self.parent().map(Self::kind) {
            Some("case_statement") => self.fills(&["value"]),
            Some(kind) => kind.starts_with("preproc") && self.fills(&["condition", "name"]),
            None => false,
        };
        match self.role() {
            Role::Closed => false,
            Role::Call
                if self
                    .field("function")
                    .is_some_and(|name| SETUP_CALLS.iter().any(|it| name.text().ends_with(it))) =>
            {
                false
            }
            Role::Function => !self.has_modifier(&["constexpr", "consteval"]),
            Role::Statement | Role::Binary | Role::Declaration if self.raw.has_error() => false,
            _ => !self.raw.is_missing() && !is_constant_to_parent(),
        }
    }
}

/// An integer in base ten, with or without a suffix for its type.
pub fn decimal(text: &str) -> Option<i64> {
    let digits = text.trim_end_matches(['l', 'L', 'u', 'U']);
    digits
        .parse()
        .ok()
        .filter(|value: &i64| value.to_string() == digits && value.unsigned_abs() < 1 << 62)
}

/// The whole line that holds a position, without its ending.
pub fn line_around(text: &str, at: usize) -> Range<usize> {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    start..text[at..].find(['\r', '\n']).map_or(text.len(), |length| at + length)
}
