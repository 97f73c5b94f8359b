//! Iterators (§15.14), async ones too. The class library's base classes implement the interfaces.
//!
//! ```text
//! IEnumerable<T> F(int n) { … }    →    IEnumerable<T> F(int n) { m = new Machine(); m.n0 = n; m.Offer(); return m; }
//!                                       class Machine : Enumerable<T> {
//!                                           GetEnumerator() { m = Claim() ? this : new Machine(); m.n = n0; … }
//!                                           MoveNext() { … } }
//! ```

use whet_base::{FxHashMap, FxHashSet, name};
use whet_bound::{self as bound};
use whet_lowered::{ExprKind, LocalId, Stmt, StmtKind};
use whet_symbols::{Attribute, FieldRef, TypeId, WellKnown};

use super::{Machine, asynchronous};
use crate::code::{Code, Routine};
use crate::library::Class;
use crate::nodes::{boolean, node, upcast};
use crate::synthesis::Site;
use crate::walk;

pub fn convert(
    code: &mut Code,
    mut routine: Routine,
    source: &bound::Function,
    site: &Site,
    element: TypeId,
) -> Option<Vec<Routine>> {
    let is_enumerable = matches!(
        code.symbols.as_well_known(source.return_type),
        Some(WellKnown::IEnumerable | WellKnown::IEnumerableOf | WellKnown::IAsyncEnumerable)
    );
    let base = match (source.is_async, is_enumerable) {
        (false, false) => Class::Enumerator,
        (false, true) => Class::Enumerable,
        (true, false) => Class::AsyncEnumerator,
        (true, true) => Class::AsyncEnumerable,
    };
    let base = code.class(base, &[element]);
    let move_next = code.method(base, name!("MoveNext"), &[], 0)?;
    let mut machine = Machine::new(code, &mut routine, site, Some(base), Vec::new());
    let changed = changed_locals(code, &mut routine.statements);
    let body = std::mem::take(&mut routine.statements);
    let mut statements =
        if source.is_async { advance_async(code, &mut machine, body) } else { advance(code, &mut machine, body) };
    machine.hoist(code, &mut statements);
    code.span = routine.span;
    let method = code.add_override(machine.class, move_next);
    let mut methods = vec![Routine { method, parameters: vec![machine.this], statements, span: routine.span }];

    // Each enumeration starts from the original arguments, so those that change are kept twice.
    let token = cancellation_parameter(code, source);
    let mut originals = FxHashMap::default();
    for &(parameter, _) in &machine.arguments {
        if let Some(&field) = machine.fields.get(&parameter) {
            let is_kept_twice = is_enumerable && (changed.contains(&parameter) || token == Some(parameter));
            originals
                .insert(parameter, if is_kept_twice { code.add_field_for(machine.class, parameter) } else { field });
        }
    }
    if is_enumerable {
        methods.push(get_enumerator(code, &machine, source.is_async, &originals, token)?);
    }
    routine.statements = code.block(|code| {
        machine.create(code, &originals);
        if is_enumerable {
            code.evaluate(code.call_named(code.local(machine.this), name!("Offer"), &[], Vec::new()));
        }
        code.return_value(upcast(code.local(machine.this), source.return_type));
    });
    methods.insert(0, routine);
    Some(methods)
}

/// The code of `bool MoveNext()`.
fn advance(code: &mut Code, machine: &mut Machine, body: Vec<Stmt>) -> Vec<Stmt> {
    let body = machine.resumable(code, body, None, |machine, code, value| {
        code.assign(code.field_named(code.local(machine.this), name!("current")), value);
        machine.suspend(code, None, Some(boolean(true)), true);
    });
    code.block(|code| {
        machine.dispatch(code, machine.end);
        code.statements.extend(body);
        code.place(machine.end);
        code.return_value(boolean(false));
    })
}

/// The code of `void MoveNext()`, which reports to the base class.
fn advance_async(code: &mut Code, machine: &mut Machine, body: Vec<Stmt>) -> Vec<Stmt> {
    let this = code.local(machine.this);
    let yielded = code.label();
    let body = machine.resumable(code, body, None, |machine, code, operand| {
        // No element can be a pointer, so this is the address of an awaiter.
        if code.symbols.is_pointer(operand.ty) {
            return asynchronous::await_through(
                code,
                machine,
                code.field_named(this.clone(), name!("builder")),
                operand,
            );
        }
        code.assign(code.field_named(this.clone(), name!("current")), operand);
        machine.suspend(code, Some(code.call_named(this.clone(), name!("Yield"), &[], Vec::new())), None, true);
    });
    code.block(|code| {
        machine.dispatch(code, machine.end);
        code.catch_all(body, |code, exception| {
            code.evaluate(code.call_named(this.clone(), name!("Finish"), &[], vec![exception]));
            code.goto(yielded);
        });
        code.place(machine.end);
        code.evaluate(code.call_named(this, name!("Finish"), &[], Vec::new()));
        code.place(yielded);
    })
}

/// The first enumeration uses the object itself, and later ones a new one.
fn get_enumerator(
    code: &mut Code,
    machine: &Machine,
    is_async: bool,
    originals: &FxHashMap<LocalId, FieldRef>,
    token: Option<LocalId>,
) -> Option<Routine> {
    let this = code.local(machine.this);
    let name = if is_async { name!("GetAsyncEnumerator") } else { name!("GetEnumerator") };
    let target = code.method(this.ty, name, &[], usize::from(is_async))?;
    let mut parameters = vec![machine.this];
    parameters.extend(code.symbols.param_types(target).into_iter().map(|ty| code.declare(None, ty)));
    let statements = code.block(|code| {
        let copy = code.copy(this.clone());
        let claimed = code.call_named(this.clone(), name!("Claim"), &[], Vec::new());
        code.only_if(claimed, false, |code| code.assign(copy.clone(), node(ExprKind::Allocate, this.ty)));
        for (parameter, _) in &machine.arguments {
            let Some(&original) = originals.get(parameter) else { continue };
            let mut value = machine.field(code, original);
            if let (true, Some(&given)) = (token == Some(*parameter), parameters.get(1)) {
                value = code.call_named(copy.clone(), name!("Combine"), &[], vec![value, code.local(given)]);
            }
            code.assign(code.field(Some(copy.clone()), machine.fields[parameter]), value);
        }
        code.return_value(upcast(copy, code.symbols.return_type(target)));
    });
    Some(Routine { method: code.add_override(machine.class, target), parameters, statements, span: code.span })
}

/// The locals that are assigned, or whose address is taken.
fn changed_locals(code: &Code, statements: &mut [Stmt]) -> FxHashSet<LocalId> {
    let mut changed = FxHashSet::default();
    walk::all_statements(statements, &mut |statement| {
        if let StmtKind::Assign { place, .. } = &statement.kind {
            changed.extend(code.enclosing_local(place));
        }
    });
    walk::all_expressions(statements, &mut |expr| {
        if let ExprKind::AddressOf { place, .. } = &expr.kind {
            changed.extend(code.enclosing_local(place));
        }
    });
    changed
}

/// The parameter marked `[EnumeratorCancellation]`.
fn cancellation_parameter(code: &Code, source: &bound::Function) -> Option<LocalId> {
    let method = source.kind.method()?;
    let mut parameters = code.symbols.signature(method).params.iter().zip(&source.parameters);
    let marked = parameters.find(|(param, _)| Attribute::find(&param.attributes, "EnumeratorCancellation").is_some());
    marked.map(|(_, local)| LocalId(local.0))
}
