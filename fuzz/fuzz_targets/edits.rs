#![no_main]

mod for_problem;

use boardfuzz::internal::checks;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((problem, data)) = for_problem::split(data) else { return };
    // Shrinking to the end takes a test's length squared.
    let Some(test) = checks::decode(&problem.inputs, data).filter(|test| test.text().len() < 1000)
    else {
        return;
    };
    checks::edits(&problem.inputs, test, data.iter().map(|&byte| u64::from(byte)).sum()).unwrap();
});
