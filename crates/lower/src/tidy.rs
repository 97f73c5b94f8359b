//! Finishes a method: drops needless jumps, labels and unreachable code, and numbers its locals and labels from zero.
//!
//! ```text
//! if (c) goto a; goto b; a: X; goto d; Y; d:      →      if (!c) goto b; X
//! ```

use std::mem;

use whet_base::FxHashMap;
use whet_lowered::{Body, Expr, ExprKind, LabelId, LocalId, Stmt, StmtKind};

use crate::code::{Code, Routine};
use crate::walk;

pub fn finish(code: &Code, routine: Routine) -> Body {
    let Routine { method, mut parameters, mut statements, span } = routine;
    let mut jumps = Jumps::default();
    walk::all_statements(&mut statements, &mut |statement| {
        walk::targets(statement, |target| *jumps.counts.entry(*target).or_default() += 1);
    });
    if !code.for_debugger {
        jumps.prune(&mut statements);
    }

    let (mut locals, mut local_numbers) = (Vec::new(), FxHashMap::default());
    let mut number_local = |local: &mut LocalId| {
        *local = *local_numbers.entry(*local).or_insert_with(|| {
            locals.push(code.locals[local.index()].clone());
            LocalId::new(locals.len() - 1)
        });
    };
    let (mut label_numbers, mut exposed) = (FxHashMap::default(), Vec::new());
    let mut number_label = |label: &mut LabelId| {
        let next = LabelId::new(label_numbers.len());
        *label = *label_numbers.entry(*label).or_insert(next);
    };
    parameters.iter_mut().for_each(&mut number_local);
    walk::all_statements(&mut statements, &mut |statement| {
        match &mut statement.kind {
            StmtKind::Label(label) => number_label(label),
            StmtKind::TryCatch(it) => number_local(&mut it.exception),
            _ => walk::targets(statement, &mut number_label),
        }
        walk::expressions(statement, |expr| {
            walk::subtree(expr, &mut |expr| match &mut expr.kind {
                ExprKind::Local(local) => number_local(local),
                ExprKind::AddressOf { place, .. } => exposed.extend(holder(code, place)),
                _ => {}
            });
        });
        match &statement.kind {
            StmtKind::Assign { place, .. } => exposed.extend(holder(code, place)),
            StmtKind::TryCatch(it) => exposed.push(it.exception),
            _ => {}
        }
    });
    exposed.into_iter().for_each(|local| locals[local.index()].is_exposed = true);
    Body {
        method,
        locals,
        parameters,
        label_count: LabelId::new(label_numbers.len()).0,
        statements,
        span,
        origin: None,
    }
}

/// The local that the place is, or is a part of.
fn holder(code: &Code, place: &Expr) -> Option<LocalId> {
    match &place.kind {
        &ExprKind::Local(local) => Some(local),
        ExprKind::Field { object, field } if code.symbols.is_value_type(field.owner) => holder(code, object),
        _ => None,
    }
}

/// How many jumps go to each label.
#[derive(Default)]
struct Jumps {
    counts: FxHashMap<LabelId, usize>,
}

impl Jumps {
    fn prune(&mut self, block: &mut Vec<Stmt>) {
        let mut kept: Vec<Stmt> = Vec::with_capacity(block.len());
        for mut statement in mem::take(block) {
            let is_needed = match statement.kind {
                StmtKind::Label(label) => {
                    self.fall_through_to(label, &mut kept);
                    self.counts.get(&label).is_some_and(|&count| count > 0)
                }
                // A state machine may jump into these.
                StmtKind::TryCatch(_) | StmtKind::TryFinally { .. } => true,
                _ => kept.last().is_none_or(falls_through),
            };
            if is_needed {
                walk::blocks(&mut statement, |block| self.prune(block));
                kept.push(statement);
            } else {
                walk::targets(&mut statement, |target| self.forget(*target));
            }
        }
        *block = kept;
    }

    /// Removes a jump to `label` from the statements just before it.
    fn fall_through_to(&mut self, label: LabelId, kept: &mut Vec<Stmt>) {
        let end =
            kept.iter().rposition(|statement| !matches!(statement.kind, StmtKind::Label(_))).map_or(0, |at| at + 1);
        match &mut kept[..end] {
            [.., Stmt { kind: StmtKind::Goto(target), .. }] if *target == label => {}
            [
                ..,
                Stmt { kind: StmtKind::GotoIf { when, target, .. }, .. },
                Stmt { kind: StmtKind::Goto(other), .. },
            ] if *target == label => {
                (*when, *target) = (!*when, *other);
            }
            _ => return,
        }
        kept.remove(end - 1);
        self.forget(label);
    }

    fn forget(&mut self, target: LabelId) {
        self.counts.entry(target).and_modify(|count| *count -= 1);
    }
}

fn falls_through(statement: &Stmt) -> bool {
    match statement.kind {
        StmtKind::Evaluate(_)
        | StmtKind::Assign { .. }
        | StmtKind::Label(_)
        | StmtKind::GotoIf { .. }
        | StmtKind::TryCatch(_)
        | StmtKind::TryFinally { .. } => true,
        StmtKind::Goto(_)
        | StmtKind::Switch { .. }
        | StmtKind::Return(_)
        | StmtKind::Suspend(_)
        | StmtKind::Throw(_)
        | StmtKind::Rethrow(_) => false,
    }
}
