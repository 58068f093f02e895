//! Writes a shape's rules as a Python program, for judge packages.

use super::expression::{Expression, Operator};
use super::{Bounds, Field, Kind, Section, Shape};

impl Shape {
    /// A strict validator with Kattis's exit codes.
    pub fn python_validator(&self) -> String {
        let mut lines =
            vec![String::new(), String::new(), "distinct: \"list[tuple[int, int]]\" = []".into()];
        let mut afterwards = Vec::new();
        for (index, section) in self.sections.iter().enumerate() {
            let table = format!("table_{index}");
            match section.kind {
                Kind::Line | Kind::Records => self.write_records(section, &table, &mut lines),
                Kind::Row | Kind::Grid => self.write_cells(section, &table, &mut lines),
            }
            let Some(position) = &section.position else { continue };
            let [row, column] =
                position.columns.map(|column| format!("record[{column}] - {}", position.origin));
            if position.distinct {
                afterwards.push(format!("distinct += [({row}, {column}) for record in {table}]"));
            }
            if let Some((on, grid)) = position.on.zip(self.first_grid()) {
                let test = format!(
                    "all(cell(table_{grid}, {row}, {column}) == {on} for record in {table})"
                );
                afterwards
                    .push(format!("require({test}, \"positions on the right kind of cell\")"));
            }
        }
        lines.extend(afterwards);
        lines.push(
            "require(len(set(distinct)) == len(distinct), \"distinct positions\")\nfinish()\n"
                .into(),
        );
        include_str!("validator.py").to_owned() + &lines.join("\n")
    }

    fn write_records(&self, section: &Section, table: &str, lines: &mut Vec<String>) {
        lines.push(format!("{table} = []\nfor _ in range({}):", self.python(&section.rows)));
        lines.push(format!("    words = line({})", section.fields.len()));
        for (column, field) in section.fields.iter().enumerate() {
            lines.push(format!(
                "    {} = {}",
                self.variable(field.name),
                self.reading(field, &format!("words[{column}]"))
            ));
        }
        let variables: Vec<_> =
            section.fields.iter().map(|field| self.variable(field.name)).collect();
        lines.push(format!("    {table}.append([{}])", variables.join(", ")));
        if let Some(column) = section.increasing {
            let test =
                format!("all(a[{column}] < b[{column}] for a, b in zip({table}, {table}[1:]))");
            lines.push(format!("require({test}, \"increasing values\")"));
        }
    }

    fn write_cells(&self, section: &Section, table: &str, lines: &mut Vec<String>) {
        let words = format!(
            "line({}, {})",
            self.python(&section.columns),
            if section.joined { "True" } else { "False" }
        );
        let row = format!("[{} for word in {words}]", self.reading(&section.fields[0], "word"));
        lines.push(format!("{table} = [{row} for _ in range({})]", self.python(&section.rows)));
        lines.extend(
            section
                .border
                .map(|value| format!("require(border({table}) <= {{{value}}}, \"the border\")")),
        );
        for (value, Bounds(low, high)) in &section.counts {
            let test = format!(
                "{} <= sum(row.count({value}) for row in {table}) <= {}",
                self.python(low),
                self.python(high)
            );
            lines.push(format!("require({test}, \"the right count of a value\")"));
        }
    }

    fn reading(&self, field: &Field, word: &str) -> String {
        match field.symbols.is_empty() {
            true => format!(
                "integer({word}, {}, {})",
                self.python(&field.bounds.0),
                self.python(&field.bounds.1)
            ),
            false => format!(
                "symbol({word}, {})",
                serde_json::Value::from(String::from_iter(&field.symbols))
            ),
        }
    }

    /// Numbered, since a name may be used twice or be one of Python's own.
    fn variable(&self, name: usize) -> String {
        format!("{}_v{name}", self.names[name].replace(|c: char| !c.is_ascii_alphanumeric(), "_"))
    }

    fn python(&self, expression: &Expression) -> String {
        match expression {
            Expression::Number(number) => number.to_string(),
            Expression::Name(name) => self.variable(*name),
            Expression::Apply(operator, operands) => {
                let (left, right) = (self.python(&operands[0]), self.python(&operands[1]));
                match operator {
                    Operator::Add => format!("({left} + {right})"),
                    Operator::Subtract => format!("({left} - {right})"),
                    Operator::Multiply => format!("({left} * {right})"),
                    Operator::Divide => format!("divide({left}, {right})"),
                    Operator::Min => format!("min({left}, {right})"),
                    Operator::Max => format!("max({left}, {right})"),
                }
            }
        }
    }
}
