//! The commands of `whet grammar`.

use std::path::Path;

pub use whet_grammar::{Method, View};

use whet_base::{Diagnostic, FileId, Sources};
use whet_front::Files;
use whet_grammar::Grammar;

use crate::render::{self, Reporter};
use crate::{Failure, Format, inputs};

pub fn check(path: &Path, format: Format) -> Result<i32, Failure> {
    let loaded = Loaded::from(path, format)?;
    loaded.report(whet_grammar::check(&loaded.grammar))?;
    print("The grammar has no LR(1) conflicts.\n")
}

pub fn show(path: &Path, format: Format, view: View) -> Result<i32, Failure> {
    let loaded = Loaded::from(path, format)?;
    print(&whet_grammar::show(&loaded.grammar, view).map_err(|error| loaded.fail(vec![error]))?)
}

pub fn trace(path: &Path, format: Format, method: Method, input: &str) -> Result<i32, Failure> {
    let loaded = Loaded::from(path, format)?;
    let trace = whet_grammar::trace(&loaded.grammar, method, input).map_err(|error| loaded.fail(vec![error]))?;
    print(&trace.text)?;
    let Some(reason) = trace.refusal else { return Ok(0) };
    render::print_failure("the input is refused", &reason);
    Err(Failure::Reported)
}

/// Writes the parser to `output`, or else to standard output.
pub fn generate(path: &Path, format: Format, lexer: &Path, output: Option<&Path>) -> Result<i32, Failure> {
    let loaded = Loaded::from(path, format)?;
    let lexer_file = inputs::add_file(&loaded.sources, lexer)?;
    let source = whet_grammar::generate(&loaded.grammar, lexer_file, &loaded.sources[lexer_file].text);
    let source = source.map_err(|errors| loaded.fail(errors))?;
    match output {
        Some(output) => crate::outputs::write(output, &source, &[path, lexer]).map(|()| 0),
        None => print(&source),
    }
}

fn print(text: &str) -> Result<i32, Failure> {
    crate::outputs::print(text).map(|()| 0)
}

struct Loaded {
    sources: Sources,
    grammar: Grammar,
    format: Format,
}

impl Loaded {
    fn from(path: &Path, format: Format) -> Result<Loaded, Failure> {
        let sources = Sources::default();
        let file: FileId = inputs::add_file(&sources, path)?;
        let notation =
            if inputs::has_extension(path, "bnf") { whet_grammar::Format::Bnf } else { whet_grammar::Format::Yacc };
        let (grammar, diagnostics) = match whet_grammar::read(file, &sources[file].text, notation) {
            Ok((grammar, warnings)) => (Some(grammar), warnings),
            Err(error) => (None, vec![error]),
        };
        report(&sources, format, diagnostics)?;
        Ok(Loaded { grammar: grammar.ok_or(Failure::Reported)?, sources, format })
    }

    fn report(&self, diagnostics: Vec<Diagnostic>) -> Result<(), Failure> {
        report(&self.sources, self.format, diagnostics)
    }

    fn fail(&self, errors: Vec<Diagnostic>) -> Failure {
        self.report(errors).err().unwrap_or(Failure::Reported)
    }
}

fn report(sources: &Sources, format: Format, diagnostics: Vec<Diagnostic>) -> Result<(), Failure> {
    Reporter { format, shows_warnings: true }.report(diagnostics, Files::Plain(sources))
}
