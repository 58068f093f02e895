#![no_main]

mod for_problem;

use boardfuzz::internal::checks;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((problem, data)) = for_problem::split(data) else { return };
    let Some(test) = checks::decode(&problem.inputs, data) else { return };
    checks::cores(problem, &test).unwrap();
});
