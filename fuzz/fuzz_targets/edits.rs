#![no_main]

mod for_problem;

use boardfuzz::internal::checks;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    checks::edits(&for_problem::PROBLEM, data).unwrap();
});
