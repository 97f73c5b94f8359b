//! One tiny program for each rule, with Roslyn's verdict on it. `hunt rules` checks those verdicts.

use whet_base::{Diagnostic, Sources};
use whet_front::{Job, Wanted};
use whet_symbols::{Input, Symbols, Unit};

/// After a header of `using` directives, each line is an error's code or `valid`, and then a program.
const RULES: &str = include_str!("rules.txt");

fn errors(source: String) -> Vec<String> {
    let sources = Sources::default();
    let file = sources.add("test.cs", source);
    let (tree, mut diagnostics) = whet_syntax::parse(file, &sources[file].text, &Default::default());
    let units = vec![Unit::of_file(file, &[])];
    let symbols = Symbols::new(Input { sources, trees: vec![tree], library: whet_library::embedded(), units });
    let job = Job { symbols: &symbols, files: &[file], types: &symbols.user_types(), is_cancelled: &|| false };
    diagnostics.extend(whet_front::check_declarations(job));
    whet_front::check_bodies(job, Wanted { warnings: true, bodies: false }, &mut diagnostics);
    diagnostics.extend(symbols.take_diagnostics());
    diagnostics.into_iter().filter(Diagnostic::is_error).map(|error| error.code.to_string()).collect()
}

#[test]
fn each_program_gets_roslyns_verdict() {
    let (header, programs) = RULES.split_once("\n\n").unwrap();
    let disagreement = |line: &str| {
        let (expected, program) = line.split_once(' ')?;
        let found = errors(format!("{header}\n{program}"));
        let agrees = if expected == "valid" { found.is_empty() } else { found.iter().any(|code| code == expected) };
        (!agrees).then(|| format!("{found:?} for {line}"))
    };
    assert_eq!(programs.lines().filter_map(disagreement).collect::<Vec<_>>(), [""; 0]);
}
