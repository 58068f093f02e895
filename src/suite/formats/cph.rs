//! The file that Competitive Programming Helper imports.

use serde_json::json;

use crate::suite::Suite;

pub fn json(suite: &Suite) -> serde_json::Result<String> {
    let tests: Vec<_> = suite
        .tests
        .iter()
        .map(|test| json!({"input": test.input, "output": crate::text::decode(&test.answer)}))
        .collect();
    Ok(serde_json::to_string_pretty(&tests)? + "\n")
}
