//! The one way to make [`Values`]: every rule of the shape is checked here.

use super::choices::Domain;
use super::section::{Among, Block, Key, Section, first_grid};
use super::taken::Taken;
use super::{MOST_VALUES, Shape, Table, UNSET, Values, decimal};

pub struct Breach {
    pub table: usize,
    pub row: usize,
    pub message: String,
}

/// A row of a table, and what is wrong with it.
type Checked = Result<(), (usize, String)>;

fn misshapen() -> (usize, String) {
    (0, "the size is not the one given".into())
}

/// A case or record must not be taken for the line that ends them.
fn check_start(text: &str, end: &str) -> Result<(), String> {
    match text.lines().next().is_some_and(|line| !line.is_empty() && line != end) {
        true => Ok(()),
        false => Err("expected a line that is not empty, nor the `end`".into()),
    }
}

impl Shape {
    pub(super) fn check(
        &self,
        mut tables: Vec<Table>,
        known: &mut [i64],
    ) -> Result<Values, Breach> {
        let (mut room, mut part, mut cases) = (MOST_VALUES, 0, 0);
        let breach = |table| move |(row, message)| Breach { table, row, message };
        while part <= cases {
            let (start, sections) = (self.part(part).start, self.sections_of(part));
            let tables = tables.get_mut(self.part(part)).ok_or_else(|| breach(0)(misshapen()))?;
            let mut taken = Taken::default();
            for (at, (section, table)) in sections.iter().zip(&mut *tables).enumerate() {
                section.check(table, known, &mut room, &mut taken).map_err(breach(start + at))?;
            }
            for (at, section) in sections.iter().enumerate() {
                if let Some(on) = section.records.on
                    && let Some(grid) = first_grid(sections)
                {
                    let shown = || sections[grid].fields[0].show(on);
                    section
                        .check_on(&tables[at], &tables[grid], shown)
                        .map_err(breach(start + at))?;
                }
            }
            if let Some(end) = self.end.as_ref().filter(|_| part > 0) {
                let mut text = String::new();
                sections
                    .iter()
                    .zip(&*tables)
                    .for_each(|(section, table)| section.write(table, &mut text));
                check_start(&text, end).map_err(|message| breach(start)((0, message)))?;
            }
            cases = self.case_count(known).ok_or_else(|| breach(0)(misshapen()))?;
            part += 1;
        }
        if tables.len() == self.part(cases).end {
            Ok(Values(tables))
        } else {
            Err(breach(0)(misshapen()))
        }
    }
}

impl Section {
    fn check(
        &self,
        table: &mut Table,
        known: &mut [i64],
        room: &mut usize,
        taken: &mut Taken,
    ) -> Checked {
        let [rows, columns] = self.measure(known, room).ok_or_else(misshapen)?;
        if table.values.is_empty() {
            (table.rows, table.columns) = (rows, columns);
        }
        if (table.rows, table.columns, table.values.len()) != (rows, columns, rows * columns) {
            return Err(misshapen());
        }
        if self.has_cells() {
            return self.check_cells(table, known);
        }
        (0..rows).try_for_each(|row| {
            self.check_record(table, row, known, taken).map_err(|message| (row, message))
        })?;
        match &self.records.connected {
            Some(graph) if !graph.is_connected(table, known) => {
                let nodes = amount(&graph.nodes, known);
                Err((0, format!("expected edges that connect all the nodes {nodes}")))
            }
            _ => Ok(()),
        }
    }

    fn check_record(
        &self,
        table: &Table,
        row: usize,
        known: &mut [i64],
        taken: &mut Taken,
    ) -> Result<(), String> {
        let (record, rules) = (table.row(row), &self.records);
        for &column in &self.order {
            let field = &self.fields[column];
            if !field.choices(known).contains(record[column]) {
                return Err(format!("{} is out of its limits", field.name));
            }
            known[field.slot] = record[column];
        }
        if let Some(broken) = rules.conditions.iter().find(|rule| rule.test.value(known) == 0) {
            let (names, values) =
                (self.names(&broken.columns), self.values(record, &broken.columns));
            return Err(format!("expected `{}` to hold, found {names} = {values}", broken.written));
        }
        if let Some(end) = &self.end {
            let mut text = String::new();
            self.write_row(record, &mut text);
            check_start(&text, end)?;
        }
        if let Some(column) = rules.increasing
            && let Some(before) = row.checked_sub(1).map(|row| table.row(row)[column])
            && record[column] <= before
        {
            let field = &self.fields[column];
            let [before, found] = [before, record[column]].map(|value| field.show(value));
            return Err(format!("expected {} above {before}, found {found}", field.name));
        }
        let Some(key) = taken.take_keys(rules, record) else { return Ok(()) };
        let what = match key.group {
            Key::POSITIONS if rules.covers != [1, 1] => {
                "a position that overlaps none before".into()
            }
            Key::POSITIONS => "a position not used before".into(),
            _ => format!("{} not used before", self.names(&key.columns)),
        };
        Err(format!("expected {what}, found {}", self.values(record, &key.columns)))
    }

    fn check_on(&self, table: &Table, grid: &Table, shown: impl Fn() -> String) -> Checked {
        let rules = &self.records;
        for row in 0..table.rows {
            for position in &rules.positions {
                let cell = grid.index_of(rules.place(table.row(row), *position));
                if cell.map(|at| grid.values[at]) != rules.on {
                    let (on, found) = (shown(), self.values(table.row(row), position));
                    return Err((
                        row,
                        format!("expected a position on a cell of {on}, found {found}"),
                    ));
                }
            }
        }
        Ok(())
    }

    fn check_cells(&self, table: &Table, known: &[i64]) -> Checked {
        let (field, rules, values) = (&self.fields[0], &self.cells, &table.values);
        let choices = field.domain.now(known);
        let wrong = |at: usize, what: String| {
            Err((at / table.columns, format!("expected {what}, found {}", field.show(values[at]))))
        };
        if !choices.contains_all(values) {
            return Err((0, format!("{} is out of its limits", field.name)));
        }
        for (region, value) in &rules.fixed {
            let is_wrong = |&at: &usize| values[at] != *value && region.holds(table, at, known);
            if let Some(at) = (0..values.len()).find(is_wrong) {
                return wrong(at, format!("{} {region}", field.show(*value)));
            }
        }
        if rules.is_sorted
            && let Some(at) = (1..values.len()).find(|&at| values[at] < values[at - 1])
        {
            return wrong(
                at,
                format!("a sorted row, with at least {} here", field.show(values[at - 1])),
            );
        }
        let differs =
            |&at: &usize| table.mirrored(at) < at && values[at] != values[table.mirrored(at)];
        if rules.is_symmetric
            && let Some(at) = (0..values.len()).find(differs)
        {
            return wrong(
                at,
                format!("{} as across the diagonal", field.show(values[table.mirrored(at)])),
            );
        }
        for count in &rules.counts {
            let (found, times) = (count.of.now(known).count_in(values), count.times.now(known));
            if !times.contains(found) {
                let (times, of) = (amount(&count.times, known), &count.of.written);
                return Err((0, format!("expected {times} of {of}, found {found}")));
            }
        }
        if let Some(sum) = &rules.sum {
            let found: i128 = values.iter().map(|&value| i128::from(value)).sum();
            if !found.try_into().is_ok_and(|found| sum.now(known).contains(found)) {
                let found = decimal::show(found, sum.decimals);
                return Err((
                    0,
                    format!("expected a sum of {}, found {found}", amount(sum, known)),
                ));
            }
        }
        let once = rules.once.as_ref().map(|once| once.now(known));
        if once.is_some() || rules.distinct.is_some() {
            let mut taken = Taken::default();
            for (at, &value) in values.iter().enumerate() {
                if rules.distinct == Some(Among::EachRow) && at % table.columns == 0 {
                    taken.clear();
                }
                if once.is_none_or(|once| once.contains(value)) && !taken.take(value) {
                    return wrong(at, "a value not used before".into());
                }
            }
            if let Some(missing) = once.and_then(|once| once.all().find(|&value| taken.take(value)))
            {
                return Err((0, format!("expected exactly 1 of {}, found 0", field.show(missing))));
            }
        }
        rules.block.as_ref().map_or(Ok(()), |block| self.check_block(block, table, known))
    }

    fn check_block(&self, block: &Block, table: &Table, known: &[i64]) -> Checked {
        let found = (0..table.values.len()).filter(|&at| table.values[at] == block.of);
        let corner = found.clone().next();
        let [rows, columns] = block.corner.each_ref().map(|limits| limits.now(known));
        let is_right = |corner: usize| {
            let (row, column) = (corner / table.columns, corner % table.columns);
            rows.contains(row as i64 + 1)
                && columns.contains(column as i64 + 1)
                && column + block.size[1] <= table.columns
                && found.eq(block.cells(corner, table.columns))
        };
        if corner.is_some_and(is_right) {
            return Ok(());
        }
        let limits =
            block.corner.each_ref().map(|limits| amount(limits, known).replace("exactly ", ""));
        let row = corner.map_or(0, |corner| corner / table.columns);
        Err((row, format!("expected {}", block.in_words(&self.fields[0], limits))))
    }

    /// "z", or "(r,c)".
    pub(super) fn names(&self, columns: &[usize]) -> String {
        tuple(self.written(columns).map(|column| self.fields[column].name.clone()).collect())
    }

    fn values(&self, record: &[i64], columns: &[usize]) -> String {
        let shown = |column: usize| {
            let (field, items) = (&self.fields[column], record[self.columns_from(column)].iter());
            let items: Vec<_> =
                items.filter(|&&item| item != UNSET).map(|&item| field.show(item)).collect();
            items.join(if field.is_letter() { "" } else { " " })
        };
        tuple(self.written(columns).map(shown).collect())
    }
}

fn tuple(items: Vec<String>) -> String {
    if items.len() == 1 { items.concat() } else { format!("({})", items.join(",")) }
}

fn amount(domain: &Domain, known: &[i64]) -> String {
    let [low, high] = [&domain.low, &domain.high].map(|end| domain.show(end.value(known)));
    match () {
        _ if domain.is_open() => format!("at least {low}"),
        _ if low == high => format!("exactly {low}"),
        _ => format!("from {low} to {high}"),
    }
}
