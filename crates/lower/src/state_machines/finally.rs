//! Takes `await` out of `finally` blocks, which no jump can enter.
//!
//! ```text
//! try { A; goto L; }             pending = null; exit = 0;
//! finally { await B; }     →     try { A; exit = 1; goto cleanup; } catch (Exception e) { pending = e; }
//!                                cleanup: await B;
//!                                if (pending is not null) rethrow pending;
//!                                switch (exit) { case 1: goto L; }
//! ```

use whet_base::FxHashSet;
use whet_lowered::{LabelId, Stmt, StmtKind};
use whet_symbols::{TypeId, WellKnown};

use crate::code::Code;
use crate::nodes::{default, int, is_null, ordinal};
use crate::walk;

/// Every `return` must already be a jump.
pub fn lift_suspensions(code: &mut Code, statements: Vec<Stmt>) -> Vec<Stmt> {
    code.rewrite(statements, &mut |code, mut kind| {
        if let StmtKind::TryFinally { body, finally } = &mut kind
            && walk::suspends(finally)
        {
            return inline_finally(code, std::mem::take(body), std::mem::take(finally));
        }
        if let StmtKind::TryCatch(it) = &mut kind {
            // What receives the exception has to stay a local, so handlers work on a copy that can be hoisted.
            if it.handlers.iter_mut().any(|handler| walk::suspends(handler)) {
                let kept = code.local(it.exception);
                it.exception = code.declare(None, kept.ty);
                let keep = code.block(|code| code.assign(kept, code.local(it.exception)));
                it.handlers.iter_mut().for_each(|handler| _ = handler.splice(..0, keep.clone()));
            }
        }
        code.emit(kind);
    })
}

fn inline_finally(code: &mut Code, mut body: Vec<Stmt>, finally: Vec<Stmt>) {
    let pending = code.copy(default(code.well_known(WellKnown::Exception)));
    let exit = code.temporary(TypeId::INT);
    code.assign(exit.clone(), int(0));
    let (cleanup, end) = (code.label(), code.label());
    let exits = reroute_exits(code, &mut body);
    code.catch_all(body, |code, exception| code.assign(pending.clone(), exception));
    for (index, &(_, detour)) in exits.iter().enumerate() {
        code.goto(cleanup);
        code.place(detour);
        code.assign(exit.clone(), ordinal(index + 1));
    }
    code.place(cleanup);
    code.statements.extend(finally);
    code.only_if(is_null(pending.clone()), false, |code| code.emit(StmtKind::Rethrow(pending)));
    code.goto_nth(exit, [end].into_iter().chain(exits.iter().map(|&(target, _)| target)), end);
    code.place(end);
}

/// Sends each jump that leaves `body` to a new label instead. Gives the old targets with their new ones.
fn reroute_exits(code: &mut Code, body: &mut [Stmt]) -> Vec<(LabelId, LabelId)> {
    let mut inside = FxHashSet::default();
    walk::all_statements(body, &mut |statement| {
        if let StmtKind::Label(label) = statement.kind {
            inside.insert(label);
        }
    });
    let mut exits: Vec<(LabelId, LabelId)> = Vec::new();
    let mut reroute = |target: &mut LabelId| {
        if !inside.contains(target) {
            let known = exits.iter().position(|(old, _)| old == target);
            let index = known.unwrap_or_else(|| {
                exits.push((*target, code.label()));
                exits.len() - 1
            });
            *target = exits[index].1;
        }
    };
    walk::all_statements(body, &mut |statement| walk::targets(statement, &mut reroute));
    exits
}
