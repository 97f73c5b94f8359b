//! The warnings of nullable reference types, for code under `#nullable enable`.
//!
//! Invariant: annotations change no program's meaning, so types and the bound tree do without them. This crate alone
//! reads them back from declarations, and it only ever warns. Where nothing is annotated, nothing is suspected.
//!
//! A body is walked until what reaches its labels stops growing, and only the last walk's warnings are kept.
//!
//! `notes` reads the annotations, and `shape` models them. The walk is in `statements`, `expressions`, `places`,
//! `conditions`, `calls` and `promises`, and carries a `state` and `values`. `agreement` and `constructors` check
//! declarations.

mod agreement;
mod calls;
mod conditions;
mod constructors;
mod expressions;
mod notes;
mod places;
mod promises;
mod shape;
mod state;
mod statements;
mod values;

use std::sync::Arc;

use parking_lot::Mutex;
use whet_base::{Diagnostic, FileId, FxHashMap, Span};
use whet_bound::{Body, FunctionId, LabelId, LocalId, PlaceholderId};
use whet_symbols::{Symbols, TypeDefId};

use crate::notes::Notes;
use crate::shape::Shape;
use crate::state::{Flow, Slots};
use crate::statements::Returns;
use crate::values::Value;

/// Checks the bodies of one compilation, in any order and in parallel.
pub struct Checker<'a> {
    symbols: &'a Symbols,
    files: Mutex<FxHashMap<FileId, Arc<Notes>>>,
}

impl<'a> Checker<'a> {
    pub fn new(symbols: &'a Symbols) -> Checker<'a> {
        Checker { symbols, files: Mutex::default() }
    }

    /// The warnings for a body that bound without errors.
    pub fn check_body(&self, body: &Body) -> Vec<Diagnostic> {
        let Some(root) = body.functions.first().filter(|root| self.may_warn_in_file_of(root.span)) else {
            return Vec::new();
        };
        let mut walker = Walker {
            checker: self,
            symbols: self.symbols,
            file: root.span.file,
            notes: self.notes(root.span).unwrap_or_default(),
            body,
            slots: Slots::default(),
            flow: Flow::UNREACHABLE,
            arrivals: FxHashMap::default(),
            passed: Vec::new(),
            interrupted: Vec::new(),
            locals: FxHashMap::default(),
            placeholders: FxHashMap::default(),
            tuples: FxHashMap::default(),
            expected: None,
            returns: Returns::default(),
            must_repeat: true,
            warnings: Vec::new(),
        };
        while std::mem::take(&mut walker.must_repeat) {
            walker.warnings.clear();
            walker.passed.clear();
            walker.walk_body();
        }
        walker.warnings.retain(|warning| self.warns(warning.span));
        walker.warnings
    }

    /// The warnings for a type's declarations.
    pub fn check_type(&self, def: TypeDefId) -> Vec<Diagnostic> {
        if !self.may_warn_in_file_of(self.symbols.type_span(def)) {
            return Vec::new();
        }
        let warnings = self.check_statics(def).into_iter().chain(self.check_signatures(def));
        warnings.filter(|warning| self.warns(warning.span)).collect()
    }

    fn may_warn_in_file_of(&self, place: Span) -> bool {
        let directives = || &self.symbols.tree(place.file).directives;
        place != Span::NONE && (directives().nullable_default.warns || !directives().nullable.is_empty())
    }

    fn warns(&self, place: Span) -> bool {
        place != Span::NONE && notes::warns(self.symbols.tree(place.file), place)
    }

    /// Those of the file that holds `place`.
    fn notes(&self, place: Span) -> Option<Arc<Notes>> {
        let notes = || Arc::new(Notes::of(self.symbols.whole_tree(place.file)));
        (place != Span::NONE).then(|| self.files.lock().entry(place.file).or_insert_with(notes).clone())
    }
}

/// Somewhere that control can reach from more than one place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Junction {
    Label(LabelId),
    /// The top of the loop that has this `continue` label.
    Loop(LabelId),
    LocalFunction(FunctionId),
}

struct Walker<'a> {
    checker: &'a Checker<'a>,
    symbols: &'a Symbols,
    /// That of the statement being walked, and its notes.
    file: FileId,
    notes: Arc<Notes>,
    body: &'a Body,
    slots: Slots,
    flow: Flow,
    /// What jumps have brought, in this walk and those before.
    arrivals: FxHashMap<Junction, Flow>,
    /// The junctions that this walk has left behind.
    passed: Vec<Junction>,
    /// For each enclosing `try`, what may hold when an exception leaves it.
    interrupted: Vec<Flow>,
    /// The shapes of locals whose types are not written.
    locals: FxHashMap<LocalId, Shape>,
    placeholders: FxHashMap<PlaceholderId, Value>,
    /// The elements of each tuple literal that is matched against patterns.
    tuples: FxHashMap<PlaceholderId, Vec<Value>>,
    /// The shape of the place that the expression at this span is going to.
    expected: Option<(Span, Shape)>,
    returns: Returns,
    must_repeat: bool,
    warnings: Vec<Diagnostic>,
}

impl Walker<'_> {
    fn warn(&mut self, warning: Diagnostic) {
        if self.flow.is_reachable() && !self.warnings.iter().any(|it| it.span == warning.span) {
            self.warnings.push(warning);
        }
    }

    /// Sends the current state to a junction, and goes on.
    fn arrive(&mut self, junction: Junction) {
        let known = self.arrivals.entry(junction).or_default();
        let before = known.clone();
        known.join(&self.flow, &self.slots);
        self.must_repeat |= *known != before && self.passed.contains(&junction);
    }

    /// Goes on from a junction, with all that has reached it.
    fn pass(&mut self, junction: Junction) {
        self.arrive(junction);
        self.flow = self.arrivals[&junction].clone();
        self.passed.push(junction);
    }

    fn join(&mut self, other: &Flow) {
        self.flow.join(other, &self.slots);
    }

    /// Goes on with another state, and gives the one that held.
    fn switch_to(&mut self, flow: Flow) -> Flow {
        std::mem::replace(&mut self.flow, flow)
    }
}
