#![no_main]

mod for_problem;

use boardfuzz::internal::checks;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((problem, data)) = for_problem::split(data) else { return };
    checks::reader(&problem.inputs, data, |file, layout| problem.parse(file, layout).ok()).unwrap();
});
