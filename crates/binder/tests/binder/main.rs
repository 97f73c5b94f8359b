//! Source text goes in, and the diagnostics that a user would see come out.

mod calls;
mod conversions;
mod names;
mod operators;
mod patterns;
mod references;
mod statements;

use whet_base::Sources;
use whet_symbols::{Input, Symbols, Unit, UnitId};

/// One line for each diagnostic of the binder: its code, the text that it points at, its message and its help.
fn check(source: &str) -> String {
    let sources = Sources::default();
    let file = sources.add("test.cs", source.to_owned());
    let (tree, errors) = whet_syntax::parse(file, &sources[file].text, &Default::default());
    assert_eq!(errors, []);
    let units =
        vec![Unit::of_file(file, &["System", "System.Collections.Generic", "System.Linq", "System.Threading.Tasks"])];
    let symbols = Symbols::new(Input { sources, trees: vec![tree], library: whet_library::embedded(), units });
    let mut diagnostics = Vec::new();
    for def in symbols.types_of(UnitId::PROGRAM) {
        whet_binder::check_type(&symbols, def);
        let methods = symbols.methods(def);
        for method in methods.filter(|&method| whet_binder::has_body(&symbols, method)) {
            diagnostics.extend(whet_binder::bind_body(&symbols, method).1);
        }
    }
    diagnostics.extend(symbols.take_diagnostics());
    diagnostics.sort_by_key(|it| it.span);
    let lines = diagnostics.iter().map(|it| {
        let help: String = it.help.iter().map(|help| format!(" ({help})")).collect();
        format!("{} at `{}`: {}{help}", it.code, symbols.sources.text(it.span), it.message)
    });
    lines.collect::<Vec<_>>().join("\n")
}
