//! The front end as an editor runs it, on trees that have errors.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| whet_fuzz::compile(text, whet_fuzz::Client::Editor));
