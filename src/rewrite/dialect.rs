//! How the languages differ. In the patterns, `@` stands for a counter's or an edit's number.

use crate::runner::language::{Kind, Language};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    C,
    Cpp,
    Java,
    Python,
}

pub struct Dialect {
    pub family: Family,
    pub grammar: fn() -> tree_sitter::Language,
    pub runtime: &'static str,
    pub and_or: [&'static str; 2],
    pub not: &'static str,
    pub true_false: [&'static str; 2],
    pub empty_statement: &'static str,
    /// The widest integer type, if there is a narrower one.
    pub wide: Option<&'static str>,
    pub is_chosen: &'static str,
    pub count: &'static str,
    /// Counts, and uses fuel.
    pub step: &'static str,
    /// What goes before, between and after the sides of a comparison. `~` is its operator, and
    /// `$` the operator's name.
    pub comparison: [&'static str; 3],
}

const C: Dialect = Dialect {
    family: Family::C,
    grammar: || tree_sitter_c::LANGUAGE.into(),
    runtime: include_str!("runtime/boardfuzz.c"),
    and_or: ["&&", "||"],
    not: "!",
    true_false: ["true", "false"],
    empty_statement: ";",
    wide: Some("long long"),
    is_chosen: "bf_edit==@",
    count: "bf_counts[@]++;",
    step: "BF_STEP(@)",
    comparison: [
        "({BF_ANY bf_left=(",
        ");BF_ANY bf_right=(",
        ");BF_COMPARED(@);bf_left~bf_right;})",
    ],
};

const CPP: Dialect =
    Dialect { family: Family::Cpp, grammar: || tree_sitter_cpp::LANGUAGE.into(), ..C };

const JAVA: Dialect = Dialect {
    family: Family::Java,
    grammar: || tree_sitter_java::LANGUAGE.into(),
    runtime: include_str!("runtime/Boardfuzz.java"),
    wide: Some("long"),
    is_chosen: "Boardfuzz.edit==@",
    count: "Boardfuzz.counts[@]++;",
    step: "Boardfuzz.step(@);",
    comparison: ["(Boardfuzz.left(@,", ")~Boardfuzz.right(@,", "))"],
    ..C
};

const PYTHON: Dialect = Dialect {
    family: Family::Python,
    grammar: || tree_sitter_python::LANGUAGE.into(),
    runtime: include_str!("runtime/boardfuzz.py"),
    and_or: ["and", "or"],
    not: "not ",
    true_false: ["True", "False"],
    empty_statement: "pass",
    wide: None,
    is_chosen: "",
    count: "_bf_counts[@]+=1",
    step: "_bf_counts[@]+=1;_bf_step()",
    comparison: ["_bf_$(@,", ",", ")"],
};

impl Dialect {
    pub fn of(language: &Language) -> Option<&'static Self> {
        match language.kind {
            Kind::Native if language.name == "c" => Some(&C),
            Kind::Native => Some(&CPP),
            Kind::Java => Some(&JAVA),
            Kind::Python => Some(&PYTHON),
            _ => None,
        }
    }

    pub fn is_python(&self) -> bool {
        self.family == Family::Python
    }

    pub fn is_java(&self) -> bool {
        self.family == Family::Java
    }

    pub fn is_native(&self) -> bool {
        matches!(self.family, Family::C | Family::Cpp)
    }
}

/// What a node is, whatever its grammar calls it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Number,
    Truth,
    Name,
    Binary,
    Unary,
    Assignment,
    Update,
    Index,
    Field,
    Call,
    Group,
    Table,
    Declaration,
    Statement,
    Jump,
    Block,
    If,
    Loop,
    Case,
    Function,
    /// Holds nothing that is worked out while the program runs, or nothing that we can follow.
    Closed,
    Other,
}

impl Role {
    pub fn of(kind: &str) -> Self {
        match kind {
            "number_literal" | "decimal_integer_literal" | "integer" => Self::Number,
            "true" | "false" => Self::Truth,
            "identifier" => Self::Name,
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator" => Self::Binary,
            "unary_expression" | "unary_operator" | "not_operator" => Self::Unary,
            "assignment_expression" | "assignment" | "augmented_assignment" => Self::Assignment,
            "update_expression" => Self::Update,
            "subscript_expression" | "array_access" | "subscript" => Self::Index,
            "field_expression" | "field_access" | "attribute" => Self::Field,
            "call_expression" | "method_invocation" | "call" => Self::Call,
            "parenthesized_expression" | "condition_clause" => Self::Group,
            "initializer_list" | "array_initializer" | "list" | "tuple" => Self::Table,
            "declaration"
            | "parameter_declaration"
            | "field_declaration"
            | "local_variable_declaration"
            | "formal_parameter" => Self::Declaration,
            "expression_statement" | "delete_statement" => Self::Statement,
            "break_statement" | "continue_statement" | "return_statement" => Self::Jump,
            "compound_statement" | "block" | "constructor_body" | "module" => Self::Block,
            "if_statement" | "elif_clause" => Self::If,
            "for_statement"
            | "while_statement"
            | "do_statement"
            | "for_range_loop"
            | "enhanced_for_statement" => Self::Loop,
            "case_statement" | "switch_block_statement_group" => Self::Case,
            "function_definition"
            | "method_declaration"
            | "constructor_declaration"
            | "lambda_expression"
            | "lambda" => Self::Function,
            "ERROR"
            | "string"
            | "sizeof_expression"
            | "template_argument_list"
            | "template_parameter_list"
            | "array_declarator"
            | "parameter_list"
            | "parameters"
            | "lambda_parameters"
            | "formal_parameters"
            | "lambda_capture_specifier"
            | "switch_label"
            | "enumerator_list"
            | "bitfield_clause"
            | "decltype"
            | "modifiers"
            | "static_assert_declaration"
            | "field_designator"
            | "subscript_designator"
            | "preproc_def"
            | "preproc_function_def"
            | "using_declaration"
            | "method_reference"
            | "import_declaration"
            | "package_declaration"
            | "import_statement"
            | "import_from_statement"
            | "global_statement"
            | "nonlocal_statement"
            | "decorator"
            | "case_pattern"
            | "type"
            | "structured_binding_declarator" => Self::Closed,
            _ => Self::Other,
        }
    }
}
