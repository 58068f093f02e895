#![no_main]

use boardfuzz::internal::checks;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    checks::comparison(data).unwrap();
});
