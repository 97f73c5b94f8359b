//! Grammars in both notations, and the lexer that may follow one after a form feed.

#![no_main]

use whet_base::Sources;
use whet_grammar::{Format, View};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (grammar_text, lexer_text) = text.split_once('\x0C').unwrap_or((text, ""));
    let sources = Sources::default();
    let [file, lexer_file] = [grammar_text, lexer_text].map(|text| sources.add("fuzzed", text.to_owned()));
    for format in [Format::Yacc, Format::Bnf] {
        let found = match whet_grammar::read(file, grammar_text, format) {
            Ok((grammar, mut found)) => {
                let views = [View::First, View::Follow, View::Ll, View::Precedence];
                found.extend(views.into_iter().filter_map(|view| whet_grammar::show(&grammar, view).err()));
                found.extend(whet_grammar::generate(&grammar, lexer_file, lexer_text).err().into_iter().flatten());
                found
            }
            Err(error) => vec![error],
        };
        whet_fuzz::check_diagnostics(&found, &sources);
    }
});
