//! Async functions (§15.15), through the builder of their task type.
//!
//! ```text
//! async Task<T> F() { … }    →    Task<T> F() { m = new Machine(); m.builder = Builder.Create();
//!                                               m.builder.Start(ref m); return m.builder.Task; }
//!                                 void MoveNext() { try { … } catch (Exception e) { builder.SetException(e); return; }
//!                                                   builder.SetResult(result); }
//! ```

use whet_base::name;
use whet_bound as bound;
use whet_lowered::{Expr, Stmt, StmtKind};
use whet_symbols::{TypeId, WellKnown};

use super::Machine;
use crate::code::{Code, Routine};
use crate::synthesis::Site;

pub fn convert(code: &mut Code, mut routine: Routine, source: &bound::Function, site: &Site) -> Option<Vec<Routine>> {
    let builder_type = source.builder.unwrap_or_else(|| code.internal("an async function without a builder").ty);
    let interface = code.well_known(WellKnown::IAsyncStateMachine);
    let move_next = code.method(interface, name!("MoveNext"), &[], 0)?;
    let set_state_machine = code.method(interface, name!("SetStateMachine"), &[], 1)?;
    let mut machine = Machine::new(code, &mut routine, site, None, vec![interface]);
    let builder = machine.field(code, code.add_field(machine.class, name!("builder"), builder_type));

    let mut statements = advance(code, &mut machine, std::mem::take(&mut routine.statements), &builder);
    machine.hoist(code, &mut statements);
    let span = routine.span;
    code.span = span;
    routine.statements = code.block(|code| {
        machine.create(code, &machine.fields);
        code.assign(builder.clone(), code.call_static(code.method(builder_type, name!("Create"), &[], 0), Vec::new()));
        let itself = by_reference(code, &machine);
        code.evaluate(code.call_named(builder.clone(), name!("Start"), &[code.element_of(itself.ty)], vec![itself]));
        if source.return_type != TypeId::VOID {
            code.return_value(code.property_named(builder, name!("Task")));
        }
    });
    // The machine is an object from the start, so it has no box to be told of.
    let ignored = vec![machine.this, code.declare(None, interface)];
    let method = |target, parameters, statements| Routine {
        method: code.add_override(machine.class, target),
        parameters,
        statements,
        span,
    };
    Some(vec![
        routine,
        method(move_next, vec![machine.this], statements),
        method(set_state_machine, ignored, Vec::new()),
    ])
}

/// The code of `MoveNext`.
fn advance(code: &mut Code, machine: &mut Machine, body: Vec<Stmt>, builder: &Expr) -> Vec<Stmt> {
    let set_result = code.symbols.find_method(builder.ty, name!("SetResult"), 1);
    let result = set_result.map(|method| code.temporary(code.symbols.param_types(method)[0]));
    let body = machine.resumable(code, body, result.as_ref(), |machine, code, awaiter| {
        await_through(code, machine, builder.clone(), awaiter);
    });
    code.block(|code| {
        let finished = code.label();
        machine.dispatch(code, finished);
        code.catch_all(body, |code, exception| {
            code.evaluate(code.call_named(builder.clone(), name!("SetException"), &[], vec![exception]));
            code.emit(StmtKind::Return(None));
        });
        code.place(machine.end);
        code.evaluate(code.call_named(builder.clone(), name!("SetResult"), &[], result.into_iter().collect()));
        code.place(finished);
    })
}

/// Has `builder` resume the machine once the awaiter at this address has completed.
pub fn await_through(code: &mut Code, machine: &mut Machine, builder: Expr, awaiter: Expr) {
    let awaiter_type = code.element_of(awaiter.ty);
    let is_critical = code.symbols.is_subtype(awaiter_type, code.well_known(WellKnown::ICriticalNotifyCompletion));
    let name = if is_critical { name!("AwaitUnsafeOnCompleted") } else { name!("AwaitOnCompleted") };
    let itself = by_reference(code, machine);
    let pause = code.call_named(builder, name, &[awaiter_type, code.element_of(itself.ty)], vec![awaiter, itself]);
    machine.suspend(code, Some(pause), None, false);
}

/// `ref machine`
fn by_reference(code: &mut Code, machine: &Machine) -> Expr {
    let copy = code.copy(code.local(machine.this));
    code.address(copy, true)
}
