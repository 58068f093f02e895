//! What must hold of any `problem.toml`, for its fuzz target.

use std::path::Path;

use super::file::Description;
use crate::checks::{self, Violation};
use crate::model::reader::Layout;
use crate::random::{self, Scale};
use crate::shape::Shape;
use crate::shape::fit::{Filler, Style};

/// Any text is refused with a place, or gives a shape whose inputs are all legal.
pub fn problem_file(text: &str) -> Result<(), Violation> {
    let description = match Description::parse(text) {
        Ok(description) if description.shape.is_some() => description,
        Ok(_) => return Ok(()),
        Err(flaw) => {
            let message = flaw.locate(text).to_string();
            return checks::require(
                text.get(flaw.0).is_some(),
                &format!("no such place: {message}"),
                || text.into(),
            );
        }
    };
    // No program is run, and inputs are kept small enough to shrink many times a second.
    let description = Description { validator: None, generator: None, ..description };
    let problem =
        super::assemble(description, Path::new("/dev/null"), String::new(), &Default::default());
    let (shape, rng) = (
        problem.shape.as_deref().and_then(|text| Shape::parse(text).ok()),
        &mut random::stream(0, 0),
    );
    let Some(shape) = shape else {
        return checks::require(false, "its shape does not read back", || text.into());
    };
    if shape.most_values > 20_000 {
        return Ok(());
    }
    let Some(values) = shape.fit(Vec::new(), &mut Filler::new(Style::Varied, Scale::step(1), rng))
    else {
        return Ok(());
    };
    let input = shape.write(&values);
    match problem.parse(input.as_bytes(), Layout::Strict) {
        Ok(test) => checks::edits_of(&problem, test, 0),
        Err(error) => {
            Err(Violation { what: format!("a generated input is illegal: {error}"), input })
        }
    }
}
