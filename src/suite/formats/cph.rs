//! The file that Competitive Programming Helper imports.

use serde_json::json;

use crate::suite::Chosen;

pub fn json(tests: &[Chosen]) -> serde_json::Result<String> {
    let tests: Vec<_> = tests
        .iter()
        .map(|test| json!({"input": test.input, "output": crate::text::decode(&test.answer)}))
        .collect();
    Ok(serde_json::to_string_pretty(&tests)? + "\n")
}
