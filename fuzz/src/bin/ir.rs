//! The parser of textual IR.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| drop(whet_ir::TextProgram::parse(text)));
