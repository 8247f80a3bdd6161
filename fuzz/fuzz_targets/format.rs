#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridtick_fuzz::check_format(bytes));
