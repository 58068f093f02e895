//! Writes a shape's rules as a Python program, for judge packages.

use super::choices::Domain;
use super::expression::{Expression, Operator};
use super::section::{Among, Graph, Key, Region, first_grid};
use super::{Counted, Field, Form, Section, Shape};

impl Shape {
    /// A strict validator with Kattis's exit codes.
    pub fn python_validator(&self) -> String {
        let mut lines = vec!["\n\npositions: list[tuple[int, int]]".into()];
        lines.extend(self.python_part(0));
        let case = || self.python_part(1).into_iter().map(|line| format!("    {line}"));
        if let Some(end) = self.end.as_deref().map(quoted) {
            lines.extend(["cases = 0".into(), format!("for cases in cases_before({end}):")]);
            lines.extend(case());
            lines.push(self.reading(&self.sections[self.head - 1].fields[0], "str(cases)"));
            lines.push(format!("pass_end({end})"));
        } else if self.case_length() > 0 {
            lines.push(format!("for _ in times({}):", self.python(&self.cases)));
            lines.extend(case());
        }
        lines.push("finish()\n".into());
        include_str!("validator.py").to_owned() + &lines.join("\n")
    }

    fn python_part(&self, part: usize) -> Vec<String> {
        let (mut lines, mut afterwards) = (vec!["positions = []".into()], Vec::new());
        let grid = first_grid(self.sections_of(part)).map(|grid| self.part(part).start + grid);
        for index in self.part(part) {
            let (section, table) = (&self.sections[index], format!("table_{index}"));
            match &section.fields[0].form {
                Form::Unwritten(counted) if section.is_unwritten() => {
                    lines.extend(self.python_size(&section.fields[0], counted))
                }
                _ if section.has_cells() => self.python_cells(section, &table, &mut lines),
                _ => self.python_records(section, &table, &mut lines),
            }
            lines.extend(section.end.iter().map(|end| format!("pass_end({})", quoted(end))));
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

    fn python_size(&self, field: &Field, counted: &Counted) -> Option<String> {
        let size = match counted {
            Counted::Letters(each) => format!("len(next_line()) // {each}"),
            Counted::Words => "len(next_line().split(\" \"))".into(),
            Counted::LinesBefore(end) => format!("lines_before({})", quoted(end)),
            Counted::Cases => return None,
        };
        let reading = self.reading(field, &format!("str({size})"));
        Some(format!("{} = {reading}", variable(&field.name, field.slot)))
    }

    fn python_rows(&self, section: &Section) -> String {
        let [rows, columns] = section.sides.each_ref().map(|side| self.python(side));
        let list = |(column, field): (usize, &Field)| match field.form {
            Form::Item { index: 0, length_slot, is_letter: false } => Some((
                word_of(section, column),
                word_of(section, length_slot - section.fields[0].slot),
            )),
            _ => None,
        };
        let lists: Vec<_> = section.fields.iter().enumerate().filter_map(list).collect();
        let layout = match section.per_line {
            _ if section.joined => format!(", letters={}", section.fields[0].letters.len().max(1)),
            _ if !lists.is_empty() => format!(", lists={lists:?}"),
            1 => String::new(),
            per_line => format!(", per_line={per_line}"),
        };
        let width = if section.has_cells() {
            columns
        } else {
            word_of(section, section.fields.len()).to_string()
        };
        format!("rows({rows}, {width}{layout})")
    }

    fn python_records(&self, section: &Section, table: &str, lines: &mut Vec<String>) {
        let rules = &section.records;
        lines.push(format!("{table} = []"));
        lines.push(format!("for words in {}:", self.python_rows(section)));
        for &column in &section.order {
            let (field, word) =
                (&section.fields[column], format!("words[{}]", word_of(section, column)));
            let each = |items: String| {
                format!("tuple({} for item in {items})", self.reading(field, "item"))
            };
            let reading = match field.form {
                Form::Plain => self.reading(field, &word),
                Form::Unwritten(_) => self.reading(field, &format!("str(len({word}))")),
                Form::Item { index: 1.., .. } => continue,
                Form::Item { is_letter: true, .. } => each(word),
                Form::Item { .. } => each(format!("{word}.split()")),
            };
            lines.push(format!("    {} = {reading}", variable(&field.name, field.slot)));
        }
        for condition in &rules.conditions {
            lines.push(format!(
                "    {}",
                require(&self.python(&condition.test), &condition.written)
            ));
        }
        let columns = Vec::from_iter(0..section.fields.len());
        let fields = section.written(&columns).map(|column| &section.fields[column]);
        let variables: Vec<_> = fields.map(|field| variable(&field.name, field.slot)).collect();
        lines.push(format!("    {table}.append([{}])", variables.join(", ")));
        let each = |columns: &[usize]| {
            let values: String =
                section.written(columns).map(|at| value(section, at) + ", ").collect();
            format!("[({}) for record in {table}]", values.trim_end())
        };
        if let Some(column) = rules.increasing {
            lines.push(format!("increasing([{} for record in {table}])", value(section, column)));
        }
        for Key { columns, group, is_unordered } in &rules.keys {
            let (keys, names) = (each(columns), quoted(&section.names(columns)));
            lines.push(if *group == Key::POSITIONS {
                let ([height, width], corner) = (rules.covers, place(section, columns));
                format!("positions += [at for record in {table} for at in rectangle({corner}, {height}, {width})]")
            } else if *is_unordered {
                format!("distinct(map(frozenset, {keys}), {names})")
            } else {
                format!("distinct({keys}, {names})")
            });
        }
        if let Some(Graph { ends, nodes }) = &rules.connected {
            let [low, high] = [&nodes.low, &nodes.high].map(|end| self.python(end));
            lines.push(format!("connected({}, {low}, {high})", each(ends)));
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
        if rules.is_sorted {
            lines.push(require(&format!("{table}[0] == sorted({table}[0])"), "a sorted row"));
        }
        if rules.is_symmetric {
            let test = format!("all(value == {table}[column - 1][row - 1] {each})");
            lines.push(require(&test, "a symmetric grid"));
        }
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

/// Which word of its line holds a column. A list counts as one word.
fn word_of(section: &Section, column: usize) -> usize {
    section.written(&Vec::from_iter(0..column)).count()
}

fn value(section: &Section, column: usize) -> String {
    format!("record[{}]", word_of(section, column))
}

/// A record's row and column, from 0.
fn place(section: &Section, columns: &[usize]) -> String {
    let from_zero =
        |at: usize| format!("{} - {}", value(section, columns[at]), section.records.origin);
    format!("{}, {}", from_zero(0), from_zero(1))
}

fn require(test: &str, what: &str) -> String {
    format!("require({test}, {})", quoted(what))
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
