//! What the targets share. A finding is a panic, a hang, or a diagnostic that is whet's own fault.

use whet_base::{Code, Diagnostic, Sources};
use whet_front::{Job, Wanted, stops_work};
use whet_lower::Lowering;
use whet_symbols::{Input, Symbols, Unit};

const USINGS: [&str; 10] = [
    "System",
    "System.Collections",
    "System.Collections.Generic",
    "System.Diagnostics",
    "System.Diagnostics.CodeAnalysis",
    "System.Linq",
    "System.Runtime.CompilerServices",
    "System.Runtime.InteropServices",
    "System.Threading",
    "System.Threading.Tasks",
];

/// Checks a program, and lowers it if it is valid.
pub fn compile(text: &str) {
    whet_front::workers::on_big_stack(|| {
        let stops = |found: &[Diagnostic]| found.iter().any(stops_work);
        let sources = Sources::default();
        let file = sources.add("fuzzed.cs", text.to_owned());
        let (tree, mut found) = whet_syntax::parse(file, text, &Default::default());
        if stops(&found) {
            return;
        }
        let units = vec![Unit::of_file(file, &USINGS)];
        let symbols = Symbols::new(Input { sources, trees: vec![tree], library: whet_library::embedded(), units });
        let job = Job { symbols: &symbols, files: &[file], types: &symbols.user_types(), is_cancelled: &|| false };
        found.extend(whet_front::check_declarations(job));
        found.extend(symbols.take_diagnostics());
        if !stops(&found) {
            let bodies = whet_front::check_bodies(job, Wanted { warnings: true, bodies: true }, &mut found);
            found.extend(symbols.take_diagnostics());
            if !found.iter().any(Diagnostic::is_error) {
                let lowering = Lowering::new(&symbols);
                found.extend(bodies.iter().filter_map(|&(method, _)| lowering.bodies(method).err()));
            }
        }
        check_diagnostics(&found, &symbols.sources);
    });
}

/// None is an internal error, and each could be shown.
pub fn check_diagnostics<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>, sources: &Sources) {
    for diagnostic in diagnostics {
        assert_ne!(diagnostic.code, Code::Internal, "{diagnostic:?}");
        for span in diagnostic.labels.iter().map(|label| label.span).chain([diagnostic.span]) {
            let is_in_text = sources.get(span.file).is_none_or(|file| file.text.get(span.range()).is_some());
            assert!(is_in_text, "{diagnostic:?}");
        }
    }
}
