//! Checks the declarations and the bodies of some types.

use whet_base::{Code, Diagnostic, FileId};
use whet_bound::Body;
use whet_flow::FieldUses;
use whet_symbols::{Member, MethodId, Symbols, TypeDefId};

use crate::workers;

/// What checking bodies is to give, besides errors.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub warnings: bool,
    pub bodies: bool,
}

/// What is to be checked.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub symbols: &'a Symbols,
    pub files: &'a [FileId],
    pub types: &'a [TypeDefId],
    /// Once this holds, work is left out and the results mean nothing.
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl Job<'_> {
    fn map<T: Sync, R: Send>(self, items: &[T], work: impl Fn(&T) -> R + Sync) -> impl Iterator<Item = R> {
        let size = crate::parsed::size(&self.symbols.sources, self.files);
        workers::map(items, size, |item| (!(self.is_cancelled)()).then(|| work(item))).into_iter().flatten()
    }
}

/// A few errors are found early but leave the tree whole, so the rest of the program can still be checked: a
/// declaration as an embedded statement, an array creation with no size, an omitted type argument, an attribute on a
/// local.
pub fn stops_work(diagnostic: &Diagnostic) -> bool {
    diagnostic.is_error() && !matches!(diagnostic.code, Code::Cs(1023 | 1586 | 7003 | 7014))
}

/// More diagnostics are left for [`Symbols::take_diagnostics`], as after [`check_bodies`].
pub fn check_declarations(job: Job) -> Vec<Diagnostic> {
    let Job { symbols, files, types, .. } = job;
    let mut diagnostics = whet_declarations::check_files(symbols, files);
    // The layout of one struct depends on which parameters another captures, so that is settled for all types first.
    let bind =
        |&def: &TypeDefId| symbols.doing("checking", Member::Type(def), || whet_binder::check_type(symbols, def));
    job.map(types, bind).for_each(drop);
    let check =
        |&def: &TypeDefId| symbols.doing("checking", Member::Type(def), || whet_declarations::check_type(symbols, def));
    diagnostics.extend(job.map(types, check).flatten());
    diagnostics
}

pub fn check_bodies(job: Job, wanted: Wanted, diagnostics: &mut Vec<Diagnostic>) -> Vec<(MethodId, Body)> {
    let Job { symbols, types, .. } = job;
    if (job.is_cancelled)() {
        return Vec::new();
    }
    let methods = types.iter().flat_map(|&def| symbols.methods(def));
    let methods: Vec<MethodId> = methods.filter(|&method| whet_binder::has_body(symbols, method)).collect();
    let nullable = wanted.warnings.then(|| whet_nullable::Checker::new(symbols));
    let check = |method: MethodId| {
        let (body, mut diagnostics) = whet_binder::bind_body(symbols, method);
        let declared = body.functions.iter().filter_map(|function| function.kind.method());
        diagnostics.extend(declared.flat_map(|method| whet_declarations::check_function(symbols, method)));
        whet_flow::analyze(symbols, &body, &mut diagnostics);
        let has_errors = diagnostics.iter().any(Diagnostic::is_error);
        if let Some(nullable) = nullable.as_ref().filter(|_| !has_errors) {
            diagnostics.extend(nullable.check_body(&body));
        }
        let uses = if wanted.warnings { FieldUses::of(symbols, &body, has_errors) } else { FieldUses::default() };
        let delegation = body.delegation;
        (wanted.bodies.then_some((method, body)), diagnostics, uses, delegation)
    };
    let (mut bodies, mut uses, mut delegations) = (Vec::new(), FieldUses::default(), Vec::new());
    let check = |&method: &MethodId| symbols.doing("checking", Member::Method(method), || check(method));
    for (body, found, used, delegation) in job.map(&methods, check) {
        bodies.extend(body);
        diagnostics.extend(found);
        uses = uses.merge(used);
        delegations.extend(delegation);
    }
    if (job.is_cancelled)() {
        return bodies;
    }
    diagnostics.extend(whet_flow::constructor_circles(&delegations));
    diagnostics.extend(nullable.iter().flat_map(|nullable| types.iter().flat_map(|&def| nullable.check_type(def))));
    diagnostics.extend(nullable.iter().flat_map(whet_nullable::Checker::check_annotations));
    if wanted.warnings {
        let own = types.iter().filter(|&&def| !symbols.is_library(def));
        diagnostics.extend(own.flat_map(|&def| uses.warnings(symbols, def)));
    }
    bodies
}
