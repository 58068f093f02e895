//! Reads an input of a given shape.

use super::choices::Choices;
use super::reader::{Layout, ReadError, Reader};
use super::{
    Counted, Field, Form, Kind, MOST_VALUES, Section, Shape, Table, UNSET, Values, decimal,
};

impl Shape {
    pub fn read(&self, text: &str, layout: Layout) -> Result<Values, ReadError> {
        let mut reading = Reading {
            reader: Reader::new(text, layout),
            known: self.nothing_known(),
            room: MOST_VALUES,
            starts: Vec::new(),
            is_within_line: false,
            drift: None,
        };
        let tables =
            reading.tables(self).map_err(|error| reading.likely_cause().unwrap_or(error))?;
        let rows: Vec<_> = tables.iter().map(|table| table.rows).collect();
        self.check(tables, &mut reading.known).map_err(|breach| {
            let row = rows[..breach.table].iter().sum::<usize>() + breach.row;
            reading
                .reader
                .error_at(reading.starts.get(row).copied().unwrap_or(text.len()), breach.message)
        })
    }
}

struct Reading<'a> {
    reader: Reader<'a>,
    known: Vec<i64>,
    room: usize,
    /// Where each row of each table starts.
    starts: Vec<usize>,
    is_within_line: bool,
    /// Where the text's lines stopped agreeing with the shape's, if they have not agreed since.
    drift: Option<Drift<'a>>,
}

#[derive(Clone, Copy)]
enum Drift<'a> {
    /// A line ended before this field's value.
    Short(usize, &'a Field),
    /// A line went on after its last value.
    Long(usize),
    /// Lines are broken freely here, so they tell nothing.
    Free,
}

impl<'a> Reading<'a> {
    fn tables(&mut self, shape: &'a Shape) -> Result<Vec<Table>, ReadError> {
        let mut tables = Vec::new();
        self.part(shape.sections_of(0), &mut tables)?;
        if let Some(end) = &shape.end {
            let (count, mut cases) = (&shape.sections[shape.head - 1].fields[0], 0);
            let most = count.domain.now(&self.known).high;
            while cases <= most && self.reader.lines_before(end).next().is_some() {
                self.part(shape.sections_of(1), &mut tables)?;
                cases += 1;
            }
            tables[shape.head - 1].values[0] = cases;
            self.check_size(count, cases)?;
            self.pass_end(end)?;
        } else {
            for _ in 0..shape.case_count(&self.known).ok_or_else(|| self.too_large())? {
                self.part(shape.sections_of(1), &mut tables)?;
            }
        }
        if self.reader.layout == Layout::Relaxed {
            self.reader.skip_blanks();
        }
        match self.reader.ahead() {
            "" => Ok(tables),
            _ => Err(self.reader.expected(self.reader.offset, "the end of the input")),
        }
    }

    /// A missing or spare value shows only later, when others have taken its place.
    fn likely_cause(&self) -> Option<ReadError> {
        match self.drift.filter(|_| !self.reader.is_one_line())? {
            Drift::Short(offset, field) => {
                Some(self.reader.expected(offset, &self.describe(field)))
            }
            Drift::Long(offset) => Some(self.reader.expected(offset, "the end of the line")),
            Drift::Free => None,
        }
    }

    fn too_large(&self) -> ReadError {
        self.reader.error_at(0, "the sizes given are negative, or too large".into())
    }

    fn part(&mut self, sections: &'a [Section], tables: &mut Vec<Table>) -> Result<(), ReadError> {
        for section in sections {
            tables.push(self.table(section)?);
            section.end.iter().try_for_each(|end| self.pass_end(end))?;
        }
        Ok(())
    }

    fn table(&mut self, section: &'a Section) -> Result<Table, ReadError> {
        let [rows, columns] =
            section.measure(&self.known, &mut self.room).ok_or_else(|| self.too_large())?;
        let (mut values, mut offsets) = (Vec::new(), vec![0; section.fields.len()]);
        for row in 0..rows {
            self.starts.push(self.reader.offset);
            for column in 0..columns {
                let field = section.field(column);
                if field.is_absent(&self.known) {
                    self.known[field.slot] = UNSET;
                    values.push(UNSET);
                    continue;
                }
                let offset = self.go_to_value(section, field)?;
                if column == 0 {
                    self.starts.pop();
                    self.starts.push(offset);
                }
                self.known[field.slot] = match &field.form {
                    Form::Unwritten(counted) => self.size(field, counted)?,
                    _ => self.value(field, section.joined || field.is_letter())?,
                };
                values.push(self.known[field.slot]);
                // Limits that depend on this line are judged when all of it has been read.
                match field.form {
                    _ if !field.needs.is_empty() => {
                        offsets[field.slot - section.fields[0].slot] = offset
                    }
                    Form::Unwritten(_) => {}
                    _ => self.check_limits(section, field, offset)?,
                }
            }
            for &column in section.order.iter().filter(|&&at| !section.fields[at].needs.is_empty())
            {
                self.check_limits(section, &section.fields[column], offsets[column])?;
            }
            if section.is_unwritten() {
                self.is_within_line = false;
            } else if section.ends_line(row, rows)
                && (columns > 0 || self.reader.layout == Layout::Strict)
            {
                self.end_line()?;
            }
        }
        Ok(Table { rows, columns, values })
    }

    /// Looks ahead for a size that is not written.
    fn size(&self, field: &Field, counted: &Counted) -> Result<i64, ReadError> {
        let reader = &self.reader;
        let size = match counted {
            Counted::Letters(each) => reader.word_at(reader.offset).chars().count().div_ceil(*each),
            Counted::Words => reader.words_left().count(),
            Counted::LinesBefore(end) => reader.lines_before(end).count(),
            // They are counted as they are read.
            Counted::Cases => return Ok(0),
        } as i64;
        self.check_size(field, size).map(|()| size)
    }

    fn check_size(&self, field: &Field, size: i64) -> Result<(), ReadError> {
        if field.needs.is_empty() && !field.domain.now(&self.known).contains(size) {
            let message = format!("expected {}, found {size}", self.describe(field));
            return Err(self.reader.error_at(self.reader.offset, message));
        }
        Ok(())
    }

    fn pass_end(&mut self, end: &str) -> Result<(), ReadError> {
        let reader = &mut self.reader;
        if end.is_empty() {
            return Ok(());
        }
        let is_there = match reader.layout {
            Layout::Strict => reader.rest_of_line() == end,
            Layout::Relaxed => {
                reader.skip_blanks();
                reader.words_left().eq(end.split(' '))
            }
        };
        if !is_there {
            return Err(reader.expected(reader.offset, &format!("the line `{end}`")));
        }
        reader.offset += reader.rest_of_line().len();
        self.end_line()
    }

    fn go_to_value(&mut self, section: &Section, field: &'a Field) -> Result<usize, ReadError> {
        let reader = &mut self.reader;
        if reader.layout == Layout::Relaxed {
            if self.is_within_line && reader.reaches_line_end() {
                self.drift = match self.drift {
                    Some(Drift::Short(offset, _)) if self.starts.last() < Some(&offset) => {
                        Some(Drift::Free)
                    }
                    drift => drift.or(Some(Drift::Short(reader.offset, field))),
                };
            }
            reader.skip_blanks();
        } else if self.is_within_line && !section.joined && !field.is_letter() && !reader.eat(' ') {
            return Err(
                reader.expected(reader.offset, &format!("one space and then {}", field.name))
            );
        }
        self.is_within_line = true;
        Ok(reader.offset)
    }

    fn value(&mut self, field: &Field, joined: bool) -> Result<i64, ReadError> {
        let (reader, offset) = (&self.reader, self.reader.offset);
        let found = if !field.letters.is_empty() {
            field
                .word_at(reader.ahead())
                .filter(|&(_, length)| joined || length == reader.word_at(offset).len())
        } else {
            let word = if joined {
                reader.ahead().get(..1).unwrap_or_default()
            } else {
                reader.word_at(offset)
            };
            let may_be_padded = !field.is_integer() || word.starts_with(['0', '+', '-']);
            match decimal::parse(word, field.domain.decimals) {
                Some(value)
                    if reader.layout == Layout::Strict
                        && may_be_padded
                        && word != field.show(value) =>
                {
                    let proper = format!("{} written as `{}`", field.name, field.show(value));
                    return Err(reader.expected(offset, &proper));
                }
                parsed => parsed.map(|value| (value, word.len())),
            }
        };
        let (value, length) =
            found.ok_or_else(|| reader.expected(offset, &self.describe(field)))?;
        self.reader.offset += length;
        Ok(value)
    }

    fn check_limits(
        &mut self,
        section: &Section,
        field: &Field,
        offset: usize,
    ) -> Result<(), ReadError> {
        if field.choices(&self.known).contains(self.known[field.slot]) {
            return Ok(());
        }
        // A long row is often wrapped.
        if section.kind == Kind::Row
            && matches!(self.drift, Some(Drift::Short(_, short)) if short.slot == field.slot)
        {
            self.drift = None;
        }
        Err(self.reader.expected(offset, &describe(field, Some(field.domain.now(&self.known)))))
    }

    fn end_line(&mut self) -> Result<(), ReadError> {
        let reader = &mut self.reader;
        self.is_within_line = false;
        let layout = reader.layout;
        match layout {
            Layout::Strict if reader.eat('\n') => {}
            Layout::Strict => return Err(reader.expected(reader.offset, "the end of the line")),
            Layout::Relaxed if reader.reaches_line_end() => self.drift = None,
            Layout::Relaxed if self.drift.is_some() => {}
            // Too much is left of the line to be there by mistake.
            Layout::Relaxed if reader.words_left().nth(2).is_some() => {
                self.drift = Some(Drift::Free)
            }
            Layout::Relaxed => self.drift = Some(Drift::Long(reader.offset)),
        }
        Ok(())
    }

    /// Limits that depend on the field's own line may not be known yet, or any longer.
    fn describe(&self, field: &Field) -> String {
        describe(field, field.needs.is_empty().then(|| field.domain.now(&self.known)))
    }
}

fn describe(field: &Field, choices: Option<Choices>) -> String {
    let (show, kind) = (|value| field.show(value), field.domain.kind_of_number());
    let limits = match (&field.letters[..], choices.filter(|choices| !choices.is_empty())) {
        ([_], _) => format!("one of `{}`", field.characters()),
        ([_, ..], _) => format!("a word of the form `{}`", field.domain.written),
        (_, Some(Choices { low, high, .. })) if low == high => {
            format!("which must be {}", show(low))
        }
        (_, Some(choices @ Choices { low, high, .. })) if !choices.has_gaps() => {
            format!("{kind} from {} to {}", show(low), show(high))
        }
        (_, Some(Choices { low, high, step: step @ 2.., .. })) => {
            format!("{kind} from {} to {} in steps of {}", show(low), show(high), show(step))
        }
        _ => field.domain.in_words(),
    };
    format!("{} ({limits})", field.name)
}
