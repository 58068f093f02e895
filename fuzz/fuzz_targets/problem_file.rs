#![no_main]

use boardfuzz::internal::checks;

libfuzzer_sys::fuzz_target!(|data: &str| {
    checks::problem_file(data).unwrap();
});
