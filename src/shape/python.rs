//! Writes a shape's rules as a Python program, for judge packages.

use super::choices::Domain;
use super::expression::{Expression, Operator};
use super::section::{Among, Key, Region, first_grid};
use super::{Field, Section, Shape};

impl Shape {
    /// A strict validator with Kattis's exit codes.
    pub fn python_validator(&self) -> String {
        let mut lines = vec!["\n\npositions: list[tuple[int, int]]".into()];
        lines.extend(self.python_part(0));
        if self.case_length() > 0 {
            lines.push(format!("for _ in times({}):", self.python(&self.cases)));
            lines.extend(self.python_part(1).iter().map(|line| format!("    {line}")));
        }
        lines.push("finish()\n".into());
        include_str!("validator.py").to_owned() + &lines.join("\n")
    }

    fn python_part(&self, part: usize) -> Vec<String> {
        let (mut lines, mut afterwards) = (vec!["positions = []".into()], Vec::new());
        let grid = first_grid(self.sections_of(part)).map(|grid| self.part(part).start + grid);
        for index in self.part(part) {
            let (section, table) = (&self.sections[index], format!("table_{index}"));
            match section.has_cells() {
                true => self.python_cells(section, &table, &mut lines),
                false => self.python_records(section, &table, &mut lines),
            }
            let Some((on, grid)) = section.records.on.zip(grid) else { continue };
            for position in &section.records.positions {
                let test = format!("cell(table_{grid}, {}) == {on}", place(section, position));
                afterwards.push(require(
                    &format!("all({test} for record in {table})"),
                    "positions on the right kind of cell",
                ));
            }
        }
        lines.extend(afterwards);
        lines.push("distinct(positions, \"positions\")".into());
        lines
    }

    fn python_rows(&self, section: &Section) -> String {
        let [rows, columns] = section.sides.each_ref().map(|side| self.python(side));
        let layout = match section.per_line {
            _ if section.joined => format!(", letters={}", section.fields[0].letters.len().max(1)),
            1 => String::new(),
            per_line => format!(", per_line={per_line}"),
        };
        format!("rows({rows}, {columns}{layout})")
    }

    fn python_records(&self, section: &Section, table: &str, lines: &mut Vec<String>) {
        let rules = &section.records;
        lines.push(format!("{table} = []"));
        lines.push(format!("for words in {}:", self.python_rows(section)));
        for &column in &section.order {
            let field = &section.fields[column];
            let reading = self.reading(field, &format!("words[{column}]"));
            lines.push(format!("    {} = {reading}", variable(&field.name, field.slot)));
        }
        for condition in &rules.conditions {
            lines.push(format!(
                "    {}",
                require(&self.python(&condition.test), &condition.written)
            ));
        }
        let variables: Vec<_> =
            section.fields.iter().map(|field| variable(&field.name, field.slot)).collect();
        lines.push(format!("    {table}.append([{}])", variables.join(", ")));
        if let Some(column) = rules.increasing {
            lines.push(format!("increasing([record[{column}] for record in {table}])"));
        }
        for Key { columns, group } in &rules.keys {
            lines.push(if *group == Key::POSITIONS {
                let ([height, width], corner) = (rules.covers, place(section, columns));
                format!("positions += [at for record in {table} for at in rectangle({corner}, {height}, {width})]")
            } else {
                let key: String = columns.iter().map(|column| format!("record[{column}], ")).collect();
                format!("distinct((({}) for record in {table}), {})", key.trim_end(), quoted(&section.names(columns)))
            });
        }
    }

    fn python_cells(&self, section: &Section, table: &str, lines: &mut Vec<String>) {
        let (rules, each) = (&section.cells, format!("for row, column, value in cells({table})"));
        let reading = self.reading(&section.fields[0], "word");
        lines.push(format!(
            "{table} = [[{reading} for word in words] for words in {}]",
            self.python_rows(section)
        ));
        let among = |value: &str, domain| format!("among({value}, {})", self.runs(domain));
        let [rows, columns] = section.sides.each_ref().map(|side| self.python(side));
        for (region, value) in &rules.fixed {
            let test = match region {
                Region::Border => format!("row in (1, {rows}) or column in (1, {columns})"),
                Region::Diagonal => "row == column".into(),
                Region::Centre => format!("(row, column) == ({rows} // 2 + 1, {columns} // 2 + 1)"),
                Region::Cell([row, column]) => {
                    format!("(row, column) == ({}, {})", self.python(row), self.python(column))
                }
            };
            lines.push(require(
                &format!("all(value == {value} {each} if {test})"),
                &format!("the right value {region}"),
            ));
        }
        for count in &rules.counts {
            let found = format!("sum({} {each})", among("value", &count.of));
            lines.push(require(
                &among(&found, &count.times),
                &format!("the right count of {}", count.of.written),
            ));
        }
        if let Some(once) = &rules.once {
            let runs = self.runs(once);
            lines.push(format!("once([value {each}], {runs})"));
        }
        if let Some(block) = &rules.block {
            let [height, width] = block.size;
            lines.push(format!("block = [(row, column) {each} if value == {}]", block.of));
            let test = format!(
                "block and block == rectangle(*block[0], {height}, {width}) and {} and {}",
                among("block[0][0]", &block.corner[0]),
                among("block[0][1]", &block.corner[1]),
            );
            lines.push(require(&test, "one block in the right place"));
        }
        lines.extend(
            rules.sum.iter().map(|sum| {
                require(&among(&format!("sum(map(sum, {table}))"), sum), "the right sum")
            }),
        );
        lines.extend(rules.distinct.map(|among| match among {
            Among::All => format!("distinct((value {each}), \"values\")"),
            Among::EachRow => format!("distinct(((row, value) {each}), \"values in each row\")"),
        }));
    }

    fn reading(&self, field: &Field, word: &str) -> String {
        let sets: Vec<_> =
            field.letters.iter().map(|set| quoted(&String::from_iter(set))).collect();
        let runs = self.runs(&field.domain);
        match field.domain.decimals {
            _ if !sets.is_empty() => format!("symbol({word}, [{}], {runs})", sets.join(", ")),
            0 => format!("integer({word}, {runs})"),
            decimals => format!("real({word}, {decimals}, {runs})"),
        }
    }

    /// The arguments that stand for a set of values.
    fn runs(&self, domain: &Domain) -> String {
        let (low, high) = (self.python(&domain.low), self.python(&domain.high));
        match domain.step {
            _ if !domain.runs.is_empty() => format!("between({low}, {high}, {:?})", domain.runs),
            1 => format!("[({low}, {high})]"),
            step => format!("[({low}, {high})], {step}"),
        }
    }

    fn python(&self, expression: &Expression) -> String {
        let (operator, [left, right]) = match expression {
            Expression::Number(number) => return number.to_string(),
            Expression::Name(name, slot) => return variable(name, *slot),
            Expression::Apply(operator, operands) => {
                (operator, operands.each_ref().map(|operand| self.python(operand)))
            }
        };
        let sign = operator.sign();
        let exact = match operator {
            Operator::Divide => format!("divide({left}, {right})"),
            Operator::Remainder => format!("remainder({left}, {right})"),
            Operator::Power => format!("power({left}, {right})"),
            Operator::Min | Operator::Max => format!("{sign}({left}, {right})"),
            Operator::And | Operator::Or => format!("bool({left} {sign} {right})"),
            _ => format!("({left} {sign} {right})"),
        };
        // Our arithmetic stops at the ends of 64 bits, and Python's does not.
        match expression.widest(&self.widest).into_inner() {
            (i64::MIN, _) | (_, i64::MAX) => format!("cap({exact})"),
            _ => exact,
        }
    }
}

/// Numbered, since a name may be used twice or be one of Python's own.
fn variable(name: &str, slot: usize) -> String {
    format!("{}_v{slot}", name.replace(|c: char| !c.is_ascii_alphanumeric(), "_"))
}

/// A record's row and column, from 0.
fn place(section: &Section, columns: &[usize]) -> String {
    format!(
        "record[{}] - {origin}, record[{}] - {origin}",
        columns[0],
        columns[1],
        origin = section.records.origin
    )
}

fn require(test: &str, what: &str) -> String {
    format!("require({test}, {})", quoted(what))
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
