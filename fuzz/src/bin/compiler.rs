//! The front end and the lowerings, as the command line runs them.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| whet_fuzz::compile(text));
