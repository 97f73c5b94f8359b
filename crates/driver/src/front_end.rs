//! Parses, declares, binds and analyses a whole program.
//!
//! Invariant: an error in syntax stops the work before any name is resolved, and one in a declaration stops it before
//! any body is bound. One mistake therefore causes no others.

use whet_base::{Code, Diagnostic, FileId, Sources};
use whet_bound::{Body, FunctionKind};
use whet_flow::{Delegation, FieldUses};
use whet_symbols::{Input, MethodId, Symbols, TypeDefId, UnitId};
use whet_syntax::outline::OutlinedFile;
use whet_syntax::{ParseOptions, SyntaxTree};

use crate::render::{Files, Reporter};
use crate::timings::phase;
use crate::{Failure, Options, entry_point, inputs, workers};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Check,
    Run,
    Build,
}

/// A program without errors.
pub struct Checked {
    pub symbols: Symbols,
    pub types: Vec<TypeDefId>,
    /// Both are absent when the purpose is only to check.
    pub entry: Option<MethodId>,
    pub bodies: Vec<(MethodId, Body)>,
    pub reporter: Reporter,
}

pub fn compile(options: &Options, purpose: Purpose) -> Result<Checked, Failure> {
    let reporter = Reporter { format: options.format, shows_warnings: purpose != Purpose::Run };
    let (sources, count) = phase("read", || inputs::read(&options.path))?;
    let files: Vec<FileId> = (0..count).map(FileId::new).collect();
    let parse_options = ParseOptions { defines: inputs::defines(options.configuration) };
    let parse = |&file: &FileId| whet_syntax::parse(file, &sources[file].text, &parse_options);
    let (trees, diagnostics): (Vec<_>, Vec<_>) =
        phase("parse", || workers::map(&files, size(&sources, &files), parse)).into_iter().unzip();
    let diagnostics = diagnostics.concat();
    if diagnostics.iter().any(stops_work) {
        reporter.report(diagnostics, Files { sources: &sources, tree: &|file| &trees[file.index()] })?;
        return Err(Failure::Reported);
    }
    let symbols = phase("declare", || Ok(declare(sources, trees, inputs::library()?)))?;
    diagnostics.into_iter().for_each(|diagnostic| symbols.report(diagnostic));
    check(symbols, UnitId::PROGRAM, purpose, reporter)
}

pub fn declare(sources: Sources, trees: Vec<SyntaxTree>, library: Vec<OutlinedFile>) -> Symbols {
    Symbols::new(Input { sources, trees, library, implicit_usings: inputs::IMPLICIT_USINGS })
}

pub fn check(symbols: Symbols, unit: UnitId, purpose: Purpose, reporter: Reporter) -> Result<Checked, Failure> {
    let files: Vec<FileId> = symbols.files_of(unit).collect();
    let size = size(&symbols.sources, &files);
    let types = symbols.types_of(unit);
    let mut diagnostics = phase("check declarations", || check_declarations(&symbols, &files, &types, size));
    let (mut bodies, mut entry) = (Vec::new(), None);
    // The library is checked to the end, for the sake of whoever is writing it.
    if unit == UnitId::LIBRARY || !diagnostics.iter().any(stops_work) {
        bodies = phase("check bodies", || check_bodies(&symbols, &types, size, purpose, &mut diagnostics));
        entry = (purpose != Purpose::Check).then(|| entry_point::choose(&symbols, &types, &mut diagnostics)).flatten();
    }
    diagnostics.extend(symbols.take_diagnostics());
    diagnostics.retain(|diagnostic| diagnostic.is_error() || symbols.unit_of(diagnostic.span.file) == unit);
    let checked = Checked { symbols, types, entry, bodies, reporter };
    checked.report(diagnostics)?;
    Ok(checked)
}

/// A few errors are found early but leave the tree whole, so the rest of the program can still be checked: a declaration
/// as an embedded statement, an array creation with no size, an omitted type argument, an attribute on a local.
fn stops_work(diagnostic: &Diagnostic) -> bool {
    diagnostic.is_error() && !matches!(diagnostic.code, Code::Cs(1023 | 1586 | 7003 | 7014))
}

fn check_declarations(symbols: &Symbols, files: &[FileId], types: &[TypeDefId], size: usize) -> Vec<Diagnostic> {
    let mut diagnostics = whet_declarations::check_files(symbols, files);
    // The layout of one struct depends on which parameters another captures, so that is settled for all types first.
    workers::map(types, size, |&def| whet_binder::check_type(symbols, def));
    diagnostics
        .extend(workers::map(types, size, |&def| whet_declarations::check_type(symbols, def)).into_iter().flatten());
    diagnostics.extend(symbols.take_diagnostics());
    diagnostics
}

fn check_bodies(
    symbols: &Symbols,
    types: &[TypeDefId],
    size: usize,
    purpose: Purpose,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<(MethodId, Body)> {
    let methods = types.iter().flat_map(|&def| symbols.members(def)).filter_map(|member| member.as_method());
    let methods: Vec<MethodId> = methods.filter(|&method| whet_binder::has_body(symbols, method)).collect();
    let nullable = (purpose != Purpose::Run).then(|| whet_nullable::Checker::new(symbols));
    let check = |&method: &MethodId| {
        let (body, mut diagnostics) = whet_binder::bind_body(symbols, method);
        for function in &body.functions {
            if let FunctionKind::Method(id) | FunctionKind::LocalFunction(id) = function.kind {
                diagnostics.extend(whet_declarations::check_function(symbols, id));
            }
        }
        whet_flow::analyze(symbols, &body, &mut diagnostics);
        let has_errors = diagnostics.iter().any(Diagnostic::is_error);
        if let Some(nullable) = nullable.as_ref().filter(|_| !has_errors) {
            diagnostics.extend(nullable.check_body(&body));
        }
        let uses =
            if purpose == Purpose::Run { FieldUses::default() } else { FieldUses::of(symbols, &body, has_errors) };
        let delegation = Delegation::of(symbols, method, &body);
        ((purpose != Purpose::Check).then_some((method, body)), diagnostics, uses, delegation)
    };
    let (mut bodies, mut uses, mut delegations) = (Vec::new(), FieldUses::default(), Vec::new());
    for (body, found, used, delegation) in workers::map(&methods, size, check) {
        bodies.extend(body);
        diagnostics.extend(found);
        uses = uses.merge(used);
        delegations.extend(delegation);
    }
    diagnostics.extend(Delegation::circles(&delegations));
    diagnostics.extend(nullable.iter().flat_map(|nullable| types.iter().flat_map(|&def| nullable.check_type(def))));
    diagnostics.extend(nullable.iter().flat_map(whet_nullable::Checker::check_annotations));
    if purpose != Purpose::Run {
        let own = types.iter().filter(|&&def| symbols[def].unit == UnitId::PROGRAM);
        diagnostics.extend(own.flat_map(|&def| uses.warnings(symbols, def)));
    }
    bodies
}

impl Checked {
    pub fn report(&self, diagnostics: Vec<Diagnostic>) -> Result<(), Failure> {
        self.reporter
            .report(diagnostics, Files { sources: &self.symbols.sources, tree: &|file| self.symbols.tree(file) })
    }
}

fn size(sources: &Sources, files: &[FileId]) -> usize {
    files.iter().map(|&file| sources[file].text.len()).sum()
}
