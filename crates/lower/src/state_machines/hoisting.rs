//! Finds the locals of a `MoveNext` that must last from one call to the next.
//!
//! They are those that some path from its entry reads before assigning: this is definite assignment once more.

use std::collections::BTreeSet;

use whet_base::{BitSet, FxHashMap};
use whet_lowered::{Expr, ExprKind, LabelId, LocalId, Stmt, StmtKind};
use whet_symbols::Type;

use crate::code::Code;
use crate::nodes::{element, int, node, ordinal};
use crate::walk;

/// `machine` is the one parameter of `MoveNext`.
pub fn locals_to_hoist(code: &Code, statements: &mut [Stmt], machine: LocalId) -> BTreeSet<LocalId> {
    let on_entry = Assigned::default().with(machine);
    let mut scan = Scan { on_entry, at_labels: FxHashMap::default(), changed: true, hoisted: BTreeSet::new() };
    while std::mem::take(&mut scan.changed) {
        scan.block(statements, Some(scan.on_entry.clone()));
    }
    let mut hoisted = scan.hoisted;
    let may_point = |local: &LocalId| {
        let ty = code.locals[local.index()].ty;
        code.symbols.is_pointer(ty) || code.symbols.is_ref_like(ty)
    };
    if code.for_debugger {
        walk::all_expressions(statements, &mut |expr| {
            if let ExprKind::Local(local) = expr.kind
                && code.locals[local.index()].scope.is_some()
                && !may_point(&local)
            {
                hoisted.insert(local);
            }
        });
    }
    if hoisted.iter().any(may_point) {
        walk::all_expressions(statements, &mut |expr| move_out_of_frame(code, expr, &mut hoisted));
        hoisted.remove(&machine);
    }
    hoisted
}

/// A pointer is kept, so whatever it may point to must be kept too.
fn move_out_of_frame(code: &Code, expr: &mut Expr, hoisted: &mut BTreeSet<LocalId>) {
    match (&expr.kind, &code.symbols[expr.ty]) {
        (ExprKind::AddressOf { place, .. }, _) => hoisted.extend(code.enclosing_local(place)),
        (&ExprKind::FrameBuffer(count), &Type::Pointer(ty)) => {
            let array = ExprKind::NewArray { lengths: vec![ordinal(count as usize)], elements: Vec::new() };
            *expr = code.address(element(node(array, code.symbols.array(ty, 1)), vec![int(0)], ty), false);
        }
        _ => {}
    }
}

/// The locals that have certainly been assigned in this call.
#[derive(Clone, Default)]
struct Assigned(BitSet);

impl Assigned {
    fn with(mut self, local: LocalId) -> Assigned {
        self.0.insert(local.index());
        self
    }

    fn has(&self, local: LocalId) -> bool {
        self.0.contains(local.index())
    }

    /// Keeps only what both have, and says whether that lost anything.
    fn meet(&mut self, other: &Assigned) -> bool {
        self.0.intersect(&other.0)
    }
}

struct Scan {
    on_entry: Assigned,
    at_labels: FxHashMap<LabelId, Assigned>,
    changed: bool,
    hoisted: BTreeSet<LocalId>,
}

/// A state is absent where no path is known to lead.
impl Scan {
    fn block(&mut self, statements: &mut [Stmt], state: Option<Assigned>) -> Option<Assigned> {
        statements.iter_mut().fold(state, |state, statement| self.statement(statement, state))
    }

    fn statement(&mut self, statement: &mut Stmt, state: Option<Assigned>) -> Option<Assigned> {
        match &mut statement.kind {
            StmtKind::Label(label) => {
                state.iter().for_each(|state| self.jump(*label, state));
                self.at_labels.get(label).cloned()
            }
            StmtKind::Assign { place: Expr { kind: ExprKind::Local(local), .. }, value } => {
                self.read(value, state.as_ref()?);
                Some(state?.with(*local))
            }
            StmtKind::TryFinally { body, finally } => {
                let anywhere = self.anywhere_in(body, &state);
                self.block(finally, anywhere);
                self.block(body, state)
            }
            StmtKind::TryCatch(it) => {
                let anywhere = self.anywhere_in(&mut it.body, &state);
                if let (Some(closure), Some(anywhere)) = (&mut it.closure, &anywhere) {
                    self.read(closure, anywhere);
                }
                let mut after = self.block(&mut it.body, state);
                for handler in &mut it.handlers {
                    let handled = self.block(handler, anywhere.clone().map(|state| state.with(it.exception)));
                    match (&mut after, handled) {
                        (Some(after), Some(handled)) => _ = after.meet(&handled),
                        (None, handled) => after = handled,
                        (Some(_), None) => {}
                    }
                }
                after
            }
            StmtKind::Evaluate(_) | StmtKind::Assign { .. } | StmtKind::GotoIf { .. } => self.simple(statement, state?),
            StmtKind::Goto(_)
            | StmtKind::Switch { .. }
            | StmtKind::Return(_)
            | StmtKind::Suspend(_)
            | StmtKind::Throw(_)
            | StmtKind::Rethrow(_) => self.simple(statement, state?).and(None),
        }
    }

    fn simple(&mut self, statement: &mut Stmt, state: Assigned) -> Option<Assigned> {
        walk::expressions(statement, |expr| self.read(expr, &state));
        walk::targets(statement, |target| self.jump(*target, &state));
        Some(state)
    }

    /// What holds throughout a protected region, which the dispatch enters directly if it suspends.
    fn anywhere_in(&self, body: &mut [Stmt], before: &Option<Assigned>) -> Option<Assigned> {
        if walk::suspends(body) { Some(self.on_entry.clone()) } else { before.clone() }
    }

    fn read(&mut self, expr: &mut Expr, state: &Assigned) {
        walk::subtree(expr, &mut |expr| match expr.kind {
            ExprKind::Local(local) if !state.has(local) => _ = self.hoisted.insert(local),
            _ => {}
        });
    }

    fn jump(&mut self, target: LabelId, state: &Assigned) {
        self.changed |= match self.at_labels.get_mut(&target) {
            Some(known) => known.meet(state),
            None => self.at_labels.insert(target, state.clone()).is_none(),
        };
    }
}
