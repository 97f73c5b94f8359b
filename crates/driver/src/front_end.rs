//! Parses, declares, binds and analyses a whole program.
//!
//! Invariant: an error in syntax stops the work before any name is resolved, and one in a declaration stops it before
//! any body is bound. One mistake therefore causes no others.

use std::path::Path;

use whet_base::{Code, Diagnostic, FileId};
use whet_bound::{Body, FunctionKind};
use whet_flow::{Delegation, FieldUses};
use whet_instantiate::Export;
use whet_project::{Program, Project, Xunit};
use whet_symbols::{Input, Member, MethodId, Symbols, TypeDefId, UnitId};

use crate::parsed::{Parsed, size};
use crate::render::{Files, Reporter};
use crate::timings::phase;
use crate::{Failure, Format, entry_point, inputs, workers};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Check,
    Run,
    Test,
    Build,
    /// To build a C library.
    Export,
}

/// A program without errors.
pub struct Checked {
    pub symbols: Symbols,
    /// One for each unit after the library.
    pub projects: Vec<Project>,
    /// Both are absent when the purpose is only to check.
    pub entry: Option<MethodId>,
    /// Those of a C library. The first stands in for its entry.
    pub exports: Vec<Export>,
    pub bodies: Vec<(MethodId, Body)>,
    pub reporter: Reporter,
}

pub fn compile(program: Program, purpose: Purpose, format: Format) -> Result<Checked, Failure> {
    let reporter = Reporter { format, shows_warnings: !matches!(purpose, Purpose::Run | Purpose::Test) };
    let xunit = program.xunit();
    let parsed = Parsed::new(program);
    if parsed.diagnostics.iter().any(stops_work) {
        parsed.report(reporter, parsed.diagnostics.clone())?;
        return Err(Failure::Reported);
    }
    let Parsed { sources, trees, diagnostics, projects, units, .. } = parsed;
    let declare = || inputs::library(xunit).map(|library| Symbols::new(Input { sources, trees, library, units }));
    let symbols = phase("declare", declare)?;
    diagnostics.into_iter().for_each(|diagnostic| symbols.report(diagnostic));
    let (files, types) = (symbols.user_files().collect(), symbols.user_types());
    Checked { symbols, projects, entry: None, exports: Vec::new(), bodies: Vec::new(), reporter }
        .check(files, &types, purpose)
}

/// Checks the library in `folder` with the newer xUnit, and then the older xUnit alone.
pub fn check_library(folder: &Path, format: Format) -> Result<(), Failure> {
    for (xunit, part) in [(Xunit::V3, folder.to_owned()), (Xunit::V2, folder.join("Xunit"))] {
        let mut library = inputs::library_in(folder, Some(xunit))?;
        let is_checked = |path: &str| Path::new(path).starts_with(&part);
        library.iter_mut().filter(|file| is_checked(&file.path)).for_each(|file| file.deferral = Default::default());
        let symbols =
            Symbols::new(Input { sources: Default::default(), trees: Vec::new(), library, units: Vec::new() });
        let is_in_part = |file: FileId| symbols.sources.get(file).is_some_and(|file| is_checked(&file.path));
        let files = symbols.files_of(UnitId::LIBRARY).filter(|&file| is_in_part(file)).collect();
        let mut types = symbols.types_of(UnitId::LIBRARY);
        types.retain(|&def| is_in_part(symbols.type_span(def).file));
        let reporter = Reporter { format, shows_warnings: true };
        let library =
            Checked { symbols, projects: Vec::new(), entry: None, exports: Vec::new(), bodies: Vec::new(), reporter };
        std::mem::forget(library.check(files, &types, Purpose::Check)?);
    }
    Ok(())
}

impl Checked {
    fn check(mut self, files: Vec<FileId>, types: &[TypeDefId], purpose: Purpose) -> Result<Checked, Failure> {
        let (symbols, is_library) = (&self.symbols, self.projects.is_empty());
        let size = size(&symbols.sources, &files);
        let mut diagnostics = phase("check declarations", || check_declarations(symbols, &files, types, size));
        // The library is checked to the end, for the sake of whoever is writing it.
        if is_library || !diagnostics.iter().any(stops_work) {
            let warns = self.reporter.shows_warnings || self.projects.iter().any(|it| it.warnings.makes_errors());
            let wanted = Wanted { warnings: warns, bodies: purpose != Purpose::Check };
            self.bodies = phase("check bodies", || check_bodies(symbols, types, size, wanted, &mut diagnostics));
            self.entry = match purpose {
                Purpose::Check => None,
                Purpose::Test => entry_point::test_runner(symbols),
                Purpose::Run | Purpose::Build => entry_point::choose(symbols, &self.projects[0], &mut diagnostics),
                Purpose::Export => {
                    self.exports = entry_point::exports(symbols, types, &mut diagnostics);
                    self.exports.first().map(|export| export.method)
                }
            };
        }
        diagnostics.extend(symbols.take_diagnostics());
        diagnostics.retain(|it| it.is_error() || is_library || symbols.unit_of(it.span.file) != UnitId::LIBRARY);
        self.report(diagnostics)?;
        Ok(self)
    }

    pub fn report(&self, mut diagnostics: Vec<Diagnostic>) -> Result<(), Failure> {
        for unknown in diagnostics.iter_mut().filter(|it| matches!(it.code, Code::Cs(103 | 234 | 246 | 8795))) {
            let packages = self.project_of(unknown.span.file).into_iter().flat_map(|it| &it.missing_packages);
            unknown.help.extend(
                packages.map(|name| format!("this may need the package `{name}`, which whet does not support")),
            );
        }
        let symbols = &self.symbols;
        let directives = |file| Some(&symbols.tree(file).directives);
        let policy = |file| Some(&self.project_of(file)?.warnings);
        self.reporter.report(diagnostics, Files { sources: &symbols.sources, directives: &directives, policy: &policy })
    }

    fn project_of(&self, file: FileId) -> Option<&Project> {
        Some(&self.projects[self.symbols.unit_of(file).index().checked_sub(UnitId::PROGRAM.index())?])
    }
}

/// What checking bodies is to give, besides errors.
#[derive(Clone, Copy)]
struct Wanted {
    warnings: bool,
    bodies: bool,
}

/// A few errors are found early but leave the tree whole, so the rest of the program can still be checked: a declaration
/// as an embedded statement, an array creation with no size, an omitted type argument, an attribute on a local.
fn stops_work(diagnostic: &Diagnostic) -> bool {
    diagnostic.is_error() && !matches!(diagnostic.code, Code::Cs(1023 | 1586 | 7003 | 7014))
}

fn check_declarations(symbols: &Symbols, files: &[FileId], types: &[TypeDefId], size: usize) -> Vec<Diagnostic> {
    let mut diagnostics = whet_declarations::check_files(symbols, files);
    // The layout of one struct depends on which parameters another captures, so that is settled for all types first.
    workers::map(types, size, |&def| {
        symbols.doing("checking", Member::Type(def), || whet_binder::check_type(symbols, def))
    });
    let check =
        |&def: &TypeDefId| symbols.doing("checking", Member::Type(def), || whet_declarations::check_type(symbols, def));
    diagnostics.extend(workers::map(types, size, check).into_iter().flatten());
    diagnostics.extend(symbols.take_diagnostics());
    diagnostics
}

fn check_bodies(
    symbols: &Symbols,
    types: &[TypeDefId],
    size: usize,
    wanted: Wanted,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<(MethodId, Body)> {
    let methods = types.iter().flat_map(|&def| symbols.members(def)).filter_map(|member| member.as_method());
    let methods: Vec<MethodId> = methods.filter(|&method| whet_binder::has_body(symbols, method)).collect();
    let nullable = wanted.warnings.then(|| whet_nullable::Checker::new(symbols));
    let check = |method: MethodId| {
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
        let uses = if wanted.warnings { FieldUses::of(symbols, &body, has_errors) } else { FieldUses::default() };
        let delegation = Delegation::of(symbols, method, &body);
        (wanted.bodies.then_some((method, body)), diagnostics, uses, delegation)
    };
    let (mut bodies, mut uses, mut delegations) = (Vec::new(), FieldUses::default(), Vec::new());
    let check = |&method: &MethodId| symbols.doing("checking", Member::Method(method), || check(method));
    for (body, found, used, delegation) in workers::map(&methods, size, check) {
        bodies.extend(body);
        diagnostics.extend(found);
        uses = uses.merge(used);
        delegations.extend(delegation);
    }
    diagnostics.extend(Delegation::circles(&delegations));
    diagnostics.extend(nullable.iter().flat_map(|nullable| types.iter().flat_map(|&def| nullable.check_type(def))));
    diagnostics.extend(nullable.iter().flat_map(whet_nullable::Checker::check_annotations));
    if wanted.warnings {
        let own = types.iter().filter(|&&def| symbols[def].unit != UnitId::LIBRARY);
        diagnostics.extend(own.flat_map(|&def| uses.warnings(symbols, def)));
    }
    bodies
}
