//! The lexer, the preprocessor and the parser of C#.

#![no_main]

use whet_base::Sources;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sources = Sources::default();
    let file = sources.add("fuzzed.cs", whet_project::decode(bytes));
    let parse = || whet_syntax::parse(file, &sources[file].text, &Default::default()).1;
    whet_fuzz::check_diagnostics(&whet_front::workers::on_big_stack(parse), &sources);
});
