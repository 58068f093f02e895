//! Which variables a program has, where each can be named, and roughly of what type. An edit that
//! does not compile costs another build, so it pays to know.

use std::collections::HashMap;
use std::ops::Range;

use super::dialect::{Dialect, Role};
use super::syntax::Node;

const NUMBER_TYPES: [&str; 12] = [
    "int", "long", "ll", "short", "char", "double", "float", "size_t", "unsigned", "Integer",
    "Long", "int64_t",
];
const NUMBER_CALLS: [&str; 9] =
    ["size", "length", "len", "abs", "min", "max", "sum", "nextInt", "parseInt"];

#[derive(Clone)]
pub struct Variable<'t> {
    pub name: Node<'t>,
    /// Two with the same can stand in each other's place.
    pub type_name: String,
    scope: Range<usize>,
    /// Whether it is sure to have a value, as Java demands.
    pub is_set: bool,
    /// The struct or class that it is a member of.
    owner: Option<Node<'t>>,
}

pub struct Variables<'t> {
    all: Vec<Variable<'t>>,
    is_typed: bool,
    /// Whether every `first` and `second` is an `int`.
    pub pairs_are_numbers: bool,
}

/// The names that a declarator declares, and what it adds to their type.
pub fn declared<'t>(declarator: Node<'t>) -> (Vec<Node<'t>>, String) {
    let inner = ["declarator", "name"].iter().find_map(|name| declarator.field(name));
    let (names, suffix) = match (declarator.kind(), inner.or(declarator.first())) {
        ("identifier" | "field_identifier", _) => (vec![declarator], String::new()),
        ("structured_binding_declarator", _) => (declarator.children(), " int".into()),
        ("function_declarator", _) | (_, None) => Default::default(),
        (_, Some(inner)) => declared(inner),
    };
    let added = match declarator.kind() {
        // An array's first length is not part of what it decays to.
        "array_declarator" if suffix.contains('[') => {
            format!("[{}]", declarator.field("size").map_or("", Node::text))
        }
        "array_declarator" => "[]".into(),
        "pointer_declarator" => "*".into(),
        _ => declarator.field("dimensions").map_or("", Node::text).into(),
    };
    (names, suffix + &added)
}

impl<'t> Variables<'t> {
    pub fn find(dialect: &Dialect, root: Node<'t>) -> Self {
        let (nodes, is_typed) = (root.descendants(|_| true), !dialect.is_python());
        let code = root.text().replace(' ', "");
        let pairs_are_numbers = !code.contains("map<")
            && code.matches("pair<").count() == code.matches("pair<int,int>").count();
        let mut variables = Self { all: Vec::new(), is_typed, pairs_are_numbers };
        if is_typed {
            nodes.iter().for_each(|&node| variables.note_declaration(dialect, node));
        } else {
            variables.note_bindings(&nodes);
        }
        variables
    }

    fn note_declaration(&mut self, dialect: &Dialect, node: Node<'t>) {
        if node.role() == Role::Assignment {
            return self.note_first_value(node).unwrap_or_default();
        }
        let declares = matches!(node.role(), Role::Declaration | Role::Loop);
        let Some(base) = node.field("type").filter(|_| declares) else { return };
        let is_scope = |node: &Node| {
            matches!(node.role(), Role::Block | Role::Loop | Role::Function | Role::Case | Role::If)
                || matches!(
                    node.kind(),
                    "field_declaration_list" | "class_body" | "translation_unit"
                )
        };
        let Some(scope) = [node].into_iter().chain(node.ancestors()).find(is_scope) else { return };
        if node.kind() == "parameter_declaration" && scope.role() != Role::Function {
            return;
        }
        let owner = (node.kind() == "field_declaration").then_some(scope);
        let is_constant = node.has_modifier(&["const", "constexpr", "final"]);
        let is_apart = dialect.is_java() && owner.is_some() && !node.has_modifier(&["static"]);
        for declarator in [node.fields("declarator"), node.fields("name")].concat() {
            let (names, suffix) = declared(declarator);
            let start = match scope.field("body") {
                _ if owner.is_some() => scope.range().start,
                Some(body) if scope == node => body.range().start,
                _ => declarator.range().end,
            };
            let prefix = if is_constant {
                "const "
            } else if is_apart {
                "this "
            } else {
                ""
            };
            // Nothing says that two of these are alike.
            let base = match base.text() {
                "auto" | "var" if suffix.is_empty() => format!("auto{start}"),
                "auto" => String::new(),
                base => base.replace(", ", ","),
            };
            self.all.extend(names.into_iter().map(|name| Variable {
                name,
                type_name: format!("{prefix}{base}{suffix}").trim().into(),
                scope: start..scope.range().end,
                is_set: node.kind() != "local_variable_declaration"
                    || declarator.field("value").is_some(),
                owner,
            }));
        }
    }

    fn note_first_value(&mut self, assignment: Node<'t>) -> Option<()> {
        let unset = self.named(assignment.first()?).filter(|variable| !variable.is_set)?;
        let block = assignment.parent()?.parent().filter(|it| it.role() == Role::Block)?;
        let scope = assignment.range().end..block.range().end;
        self.all.push(Variable { scope, is_set: true, ..unset.clone() });
        Some(())
    }

    /// Python's types are told by how deeply each name is indexed, anywhere.
    fn note_bindings(&mut self, nodes: &[Node<'t>]) {
        let names = || nodes.iter().copied().filter(|node| node.role() == Role::Name);
        let mut depths = HashMap::new();
        for name in names() {
            let outward = [name].into_iter().chain(name.ancestors());
            let is_opened = |node: &Node| {
                node.parent().is_some_and(|parent| {
                    matches!(parent.role(), Role::Index | Role::Field)
                        && parent.first() == Some(*node)
                })
            };
            let depth: &mut usize = depths.entry(name.text()).or_default();
            *depth = outward.take_while(is_opened).count().max(*depth);
        }
        for name in names() {
            let is_pattern = |node: &Node| node.kind().contains("pattern");
            let target = name.ancestors().take_while(is_pattern).last().unwrap_or(name);
            let Some(binder) = target.parent() else { continue };
            let binds = match binder.kind() {
                "assignment" | "for_statement" | "for_in_clause" => target.fills(&["left"]),
                kind => kind.contains("parameter") && !target.fills(&["value"]),
            };
            let is_scope = |node: &Node| {
                node.role() == Role::Function
                    || node.kind().ends_with("comprehension")
                    || matches!(node.kind(), "module" | "generator_expression")
            };
            if let Some(scope) = name.ancestors().find(is_scope).filter(|_| binds) {
                let type_name = format!("int{}", "[]".repeat(depths[name.text()]));
                self.all.push(Variable {
                    name,
                    type_name,
                    scope: scope.range(),
                    is_set: true,
                    owner: None,
                });
            }
        }
    }

    /// The variable that a name in the code stands for.
    pub fn named(&self, name: Node) -> Option<&Variable<'t>> {
        self.visible(name.text(), name.range().start)
    }

    fn visible(&self, name: &str, at: usize) -> Option<&Variable<'t>> {
        let fits =
            |variable: &&Variable| variable.scope.contains(&at) && variable.name.text() == name;
        self.all.iter().filter(fits).min_by_key(|variable| variable.scope.len())
    }

    /// The variable that a name stands for, and the others that could be written there.
    pub fn rivals(&self, name: Node) -> Option<(&Variable<'t>, Vec<&Variable<'t>>)> {
        let is_member = name.fills(&["field"]);
        let own = if is_member { self.member(name.text()) } else { self.named(name) }?;
        let is_in_reach = |other: &Variable| match is_member {
            true => other.owner == own.owner,
            false => self
                .visible(other.name.text(), name.range().start)
                .is_some_and(|found| std::ptr::eq(found, other)),
        };
        let rivals = self.all.iter().filter(|other| {
            other.type_name == own.type_name
                && other.name.text() != name.text()
                && other.is_set
                && is_in_reach(other)
        });
        Some((own, rivals.collect()))
    }

    fn member(&self, name: &str) -> Option<&Variable<'t>> {
        self.all.iter().find(|variable| variable.owner.is_some() && variable.name.text() == name)
    }

    /// Whether an expression is likely enough to be a number for arithmetic on it to compile.
    pub fn is_number(&self, node: Node) -> bool {
        let node = node.without_parentheses();
        let last_name = || {
            node.field("name")
                .or(node.field("function"))
                .unwrap_or(node)
                .text()
                .rsplit(['.', ':'])
                .next()
        };
        match node.role() {
            Role::Number | Role::Update => true,
            Role::Unary => node.operator() == "-",
            Role::Binary => {
                ["+", "-", "*", "/", "//", "%"].contains(&node.operator())
                    && node.children().into_iter().all(|side| self.is_number(side))
            }
            Role::Call => last_name().is_some_and(|name| NUMBER_CALLS.contains(&name)),
            Role::Index | Role::Field if !self.is_typed => true,
            Role::Field if matches!(last_name(), Some("first" | "second")) => {
                self.pairs_are_numbers
            }
            Role::Field if last_name() == Some("length") => true,
            Role::Name | Role::Index | Role::Field => self.holds_numbers(node, 0),
            _ => matches!(node.kind(), "char_literal" | "character_literal"),
        }
    }

    /// Whether it is a number once it has been indexed `depth` times.
    fn holds_numbers(&self, node: Node, depth: usize) -> bool {
        let variable = match node.role() {
            Role::Index => {
                return node.first().is_some_and(|base| self.holds_numbers(base, depth + 1));
            }
            Role::Field => node.field("field").and_then(|name| self.member(name.text())),
            _ => self.named(node),
        };
        // A name in capitals that nothing declares is a macro.
        let Some(Variable { type_name, .. }) = variable else {
            return node.role() == Role::Name
                && node.text() != "NULL"
                && !node.text().contains(char::is_lowercase);
        };
        let base = type_name.split('[').next().unwrap_or_default();
        let words = base
            .split([' ', '<', '>', ':'])
            .filter(|word| !["", "const", "this", "std"].contains(word));
        let (lists, rest): (Vec<_>, Vec<_>) =
            words.partition(|word| ["vector", "deque"].contains(word));
        lists.len() + type_name.matches('[').count() == depth
            && rest.iter().all(|word| NUMBER_TYPES.contains(word))
    }
}
