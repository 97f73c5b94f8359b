//! Prints a stage of compilation, or writes the page that holds them all.

use std::mem::ManuallyDrop;
use std::path::Path;

use whet_base::{Diagnostic, FileId, Sources};
use whet_front::{Files, Parsed, workers};
use whet_instantiate::{Expansion, Instantiator};
use whet_lower::Lowering;
use whet_symbols::UnitId;
use whet_syntax::{Lexed, ParseOptions};
pub use whet_views::{Form, Stage};
use whet_views::{Subject, View};

use crate::front_end::{self, Checked, Purpose};
use crate::render::Reporter;
use crate::{Failure, Options, entry_point, inputs, native, outputs};

pub struct Request<'a> {
    pub stage: Stage,
    pub form: Form,
    pub notation: Notation,
    /// A type or method to show in place of all the user's code.
    pub only: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Text,
    Json,
    Dot,
    /// The whole LLVM module, just as clang gets it.
    Module,
}

pub fn show(options: &Options, request: &Request) -> Result<i32, Failure> {
    if matches!(request.stage, Stage::Tokens | Stage::Ast) && request.only.is_none() {
        return show_syntax(options, request);
    }
    let text = with_subject(options, request.only, |program, subject| {
        if request.stage == Stage::Llvm {
            program.entry.clone()?;
        }
        if request.notation == Notation::Module {
            return (program.llvm)().map(Some);
        }
        let view = subject.view(request.stage, request.form)?;
        Ok((!view.is_empty() || request.only.is_none())
            .then(|| rendered(&view, &program.checked.symbols.sources, request)))
    })?;
    let text = text.ok_or_else(|| {
        let message =
            format!("the stage `{}` has nothing for `{}`", request.stage.name(), request.only.unwrap_or_default());
        Failure::usage(
            message,
            "a generic method has code only once it is used, and `llvm` holds only what the program reaches",
        )
    })?;
    outputs::print(&text).map(|()| 0)
}

/// These stages show whatever could be read, and then any errors.
fn show_syntax(options: &Options, request: &Request) -> Result<i32, Failure> {
    let parsed = Parsed::new(inputs::only_program(options)?);
    let (sources, files) = (&parsed.sources, &parsed.units[0].files);
    let (view, diagnostics) = if request.stage == Stage::Tokens {
        let lexed = lex(sources, files, &parsed.projects[0].parse_options);
        (whet_views::tokens(sources, &lexed), lexed.into_iter().flat_map(|(_, it)| it.diagnostics).collect())
    } else {
        (whet_views::syntax_trees(sources, &parsed.trees[..files.len()]), parsed.diagnostics.clone())
    };
    outputs::print(&rendered(&view, sources, request))?;
    Reporter { format: options.format, shows_warnings: false }.report(diagnostics, Files::Parsed(&parsed)).map(|()| 0)
}

/// Writes one page with the sources and every stage of them.
pub fn explore(options: &Options, output: &Path) -> Result<i32, Failure> {
    let (page, inputs) = with_subject(options, None, |program, subject| {
        let symbols = &program.checked.symbols;
        let (sources, files) = (&symbols.sources, symbols.files_of(UnitId::PROGRAM).collect::<Vec<_>>());
        let view = |stage| match stage {
            Stage::Tokens => {
                Ok(whet_views::tokens(sources, &lex(sources, &files, &program.checked.projects[0].parse_options)))
            }
            Stage::Ast => Ok(whet_views::syntax_trees(sources, files.iter().map(|&file| symbols.tree(file)))),
            _ => subject.view(stage, if stage == Stage::Opt { Form::Passes } else { Form::Listing }),
        };
        let stages = Stage::ALL.into_iter().filter(|&stage| stage != Stage::Llvm || program.entry.is_ok());
        let views = stages.map(view).collect::<Result<Vec<_>, _>>()?;
        let inputs: Vec<String> = files.iter().map(|&file| sources[file].path.clone()).collect();
        Ok((whet_views::page(sources, &files, &views), inputs))
    })?;
    outputs::write(output, &page, &inputs.iter().map(Path::new).collect::<Vec<_>>()).map(|()| 0)
}

struct Program<'a> {
    checked: &'a Checked,
    /// Only the stage `llvm` needs an entry point.
    entry: Result<(), Diagnostic>,
    llvm: &'a dyn Fn() -> Result<String, Diagnostic>,
}

fn with_subject<T>(
    options: &Options,
    only: Option<&str>,
    work: impl FnOnce(&Program, &Subject) -> Result<T, Diagnostic>,
) -> Result<T, Failure> {
    // The process is about to end, so none of these is worth dropping.
    let checked =
        ManuallyDrop::new(front_end::compile(inputs::only_program(options)?, Purpose::Check, options.format)?);
    let symbols = &checked.symbols;
    let mut diagnostics = Vec::new();
    let main = entry_point::choose(symbols, &checked.projects[0], &mut diagnostics);
    let entry = diagnostics.into_iter().find(Diagnostic::is_error).map_or(Ok(()), Err);
    let lowering = ManuallyDrop::new(Lowering::new(symbols));
    let main = main.or_else(|| symbols.constructors(symbols.def_of(whet_symbols::TypeId::OBJECT)?).next());
    let instances = ManuallyDrop::new(Instantiator::new(&lowering, main.ok_or(Failure::Reported)?, Expansion::Limited));
    let llvm = || {
        workers::start();
        native::llvm_text(&*instances)
    };
    let subject = Subject::new(&lowering, &instances, &llvm, only).ok_or_else(|| {
        let message = format!("no type or method is called `{}`", only.unwrap_or_default());
        Failure::usage(message, "write `Type.Method`, or the name of a type")
    })?;
    work(&Program { checked: &checked, entry, llvm: &llvm }, &subject)
        .map_err(|error| crate::back_end::fail(&checked, error))
}

fn lex(sources: &Sources, files: &[FileId], options: &ParseOptions) -> Vec<(FileId, Lexed)> {
    files.iter().map(|&file| (file, whet_syntax::lex(file, &sources[file].text, options))).collect()
}

fn rendered(view: &View, sources: &Sources, request: &Request) -> String {
    match request.notation {
        Notation::Text | Notation::Module => whet_views::text(view),
        Notation::Json => whet_views::json(view, sources),
        Notation::Dot => whet_views::dot(view),
    }
}
