//! Parses, declares, binds and analyses a whole program.
//!
//! Invariant: an error in syntax stops the work before any name is resolved, and one in a declaration stops it before
//! any body is bound. One mistake therefore causes no others.

use std::path::Path;

use whet_base::{Diagnostic, FileId};
use whet_bound::Body;
use whet_front::{Files, Job, Parsed, Wanted, check_bodies, check_declarations, stops_work};
use whet_instantiate::Export;
use whet_project::{Program, Project, Xunit};
use whet_symbols::{Input, MethodId, Symbols, TypeDefId, UnitId};

use crate::render::Reporter;
use crate::timings::phase;
use crate::{Failure, Format, entry_point, inputs};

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
    let parsed = phase("parse", || Parsed::new(program));
    if parsed.diagnostics.iter().any(stops_work) {
        reporter.report(parsed.diagnostics.clone(), Files::Parsed(&parsed))?;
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
        let job = Job { symbols, files: &files, types, is_cancelled: &|| false };
        let mut diagnostics = phase("check declarations", || check_declarations(job));
        diagnostics.extend(symbols.take_diagnostics());
        // The library is checked to the end, for the sake of whoever is writing it.
        if is_library || !diagnostics.iter().any(stops_work) {
            let warns = self.reporter.shows_warnings || self.projects.iter().any(|it| it.warnings.makes_errors());
            let wanted = Wanted { warnings: warns, bodies: purpose != Purpose::Check };
            self.bodies = phase("check bodies", || check_bodies(job, wanted, &mut diagnostics));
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

    pub fn report(&self, diagnostics: Vec<Diagnostic>) -> Result<(), Failure> {
        self.reporter.report(diagnostics, Files::Declared(&self.symbols, &self.projects))
    }
}
