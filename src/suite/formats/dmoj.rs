//! DMOJ's `init.yml`.

use crate::suite::Suite;

pub fn init(suite: &Suite) -> String {
    let case = |number| format!("- {{in: {number}.in, out: {number}.out, points: 1}}\n");
    format!("test_cases:\n{}", (1..=suite.tests.len()).map(case).collect::<String>())
}
