//! Turns iterators and async functions into classes whose `MoveNext` goes on where it last stopped.
//!
//! ```text
//! A;                         switch (state) { case 0: goto start; case 1: goto resume; case 2: goto dispose; }
//! yield return x;      →     start: A; current = x; state = 1; suspend true;
//! B                          dispose: goto end;
//!                            resume: state = -1; B
//! ```
//!
//! A jump may enter a `try`, and a suspension runs no `finally` block, so the body keeps its shape. To dispose of an
//! iterator is to resume it one state further on, from where it leaves through its pending `finally` blocks.

mod asynchronous;
mod finally;
mod hoisting;
mod iterators;

use whet_base::{FxHashMap, Name, name};
use whet_lowered::{Expr, ExprKind, LabelId, LocalId, Origin, Stmt, StmtKind};
use whet_symbols::{FieldRef, MethodId, TypeDefId, TypeId};

use crate::closures::Closed;
use crate::code::{Code, Routine};
use crate::nodes::{int, node, ordinal};
use crate::synthesis::Site;
use crate::walk;

/// The state while the body runs, and after it has ended.
const RUNNING: i32 = -1;

/// The function as it is, or as a method that makes a state machine followed by the methods of that. The one
/// that has the function's code gets its origin.
pub fn convert(code: &mut Code, function: Closed) -> Vec<(Routine, Option<Origin>)> {
    let Closed { routine, source, site, origin } = function;
    (code.span, code.step) = (routine.span, routine.span);
    let entrance = routine.method;
    let methods = match source {
        Some(source @ whet_bound::Function { yields: Some(element), .. }) => {
            iterators::convert(code, routine, source, &site, *element)
        }
        Some(source) if source.is_async => asynchronous::convert(code, routine, source, &site),
        _ => Some(vec![routine]),
    };
    // Nothing comes back only after a failure, which `code` has recorded.
    let methods = methods.unwrap_or_default();
    let is_machine = methods.len() > 1;
    let has_code =
        |method: MethodId| !is_machine || (method != entrance && code.symbols[method].name == name!("MoveNext"));
    let with_origin = |routine: Routine| {
        let origin = origin.clone().filter(|_| has_code(routine.method));
        (routine, origin)
    };
    methods.into_iter().map(with_origin).collect()
}

struct Machine {
    class: TypeDefId,
    /// The object, in its own methods and in the one that makes it.
    this: LocalId,
    state: FieldRef,
    /// Where the body goes when it has finished.
    end: LabelId,
    /// Where each state goes on.
    entries: Vec<(i64, LabelId)>,
    /// The original parameters, each with its value in the method that makes the object.
    arguments: Vec<(LocalId, Expr)>,
    fields: FxHashMap<LocalId, FieldRef>,
}

impl Machine {
    /// Without a base class to inherit the field `state` from, the class gets its own.
    fn new(code: &mut Code, routine: &mut Routine, site: &Site, base: Option<TypeId>, interfaces: Vec<TypeId>) -> Self {
        let name = Name::new(&format!("<{}>StateMachine", code.symbols[routine.method].name));
        let class = code.add_class(site, name, base, interfaces);
        let inherited = base.and_then(|base| code.symbols.find_field(base, name!("state")));
        let arguments = routine.parameters.iter().map(|&it| argument(code, it, &mut routine.statements)).collect();
        Machine {
            class,
            this: code.declare(Some(name!("machine")), code.symbols[class].ty),
            state: inherited.unwrap_or_else(|| code.add_field(class, name!("state"), TypeId::INT)),
            end: code.label(),
            entries: Vec::new(),
            arguments,
            fields: FxHashMap::default(),
        }
    }

    fn field(&self, code: &Code, field: FieldRef) -> Expr {
        code.field(Some(code.local(self.this)), field)
    }

    fn set_state(&self, code: &mut Code, state: Expr) {
        code.assign(self.field(code, self.state), state);
    }

    /// A label that the dispatch goes to in this state.
    fn entry(&mut self, code: &mut Code, state: usize) {
        let label = code.label();
        self.entries.push((state as i64, label));
        code.place(label);
    }

    /// Leaves `MoveNext` with `result`, after `pause` has handed control to someone else, and goes on from here later.
    /// The state is set first, since another thread may resume the machine before `pause` returns.
    fn suspend(&mut self, code: &mut Code, pause: Option<Expr>, result: Option<Expr>, can_dispose: bool) {
        let state = self.entries.last().map_or(0, |&(state, _)| state as usize) + 1;
        self.set_state(code, ordinal(state));
        pause.into_iter().for_each(|pause| code.evaluate(pause));
        code.emit(StmtKind::Suspend(result));
        let resume = code.label();
        self.entries.push((state as i64, resume));
        if can_dispose {
            self.entry(code, state + 1);
            self.set_state(code, int(RUNNING));
            code.goto(self.end);
        }
        code.place(resume);
        self.set_state(code, int(RUNNING));
    }

    /// The body, with each `return` storing to `result` and going to `end`, and each suspension left to `suspension`.
    fn resumable(
        &mut self,
        code: &mut Code,
        body: Vec<Stmt>,
        result: Option<&Expr>,
        mut suspension: impl FnMut(&mut Machine, &mut Code, Expr),
    ) -> Vec<Stmt> {
        let mut statements = code.block(|code| {
            self.entry(code, 0);
            self.set_state(code, int(RUNNING));
        });
        statements.extend(code.rewrite(body, &mut |code, kind| match kind {
            StmtKind::Suspend(Some(operand)) => suspension(self, code, operand),
            StmtKind::Return(value) => {
                if let (Some(result), Some(value)) = (result, value) {
                    code.assign(result.clone(), value);
                }
                code.goto(self.end);
            }
            kind => code.emit(kind),
        }));
        finally::lift_suspensions(code, statements)
    }

    fn dispatch(&self, code: &mut Code, otherwise: LabelId) {
        code.emit(StmtKind::Switch { value: self.field(code, self.state), cases: self.entries.clone(), otherwise });
    }

    /// Moves the locals that live across a suspension into fields.
    fn hoist(&mut self, code: &mut Code, move_next: &mut [Stmt]) {
        let hoisted = hoisting::locals_to_hoist(code, move_next, self.this);
        self.fields = hoisted.into_iter().map(|local| (local, code.add_field_for(self.class, local))).collect();
        for (&local, &field) in &self.fields {
            code.homes.entry(local).or_insert((field, false));
        }
        walk::all_expressions(move_next, &mut |expr| {
            if let ExprKind::Local(local) = expr.kind
                && let Some(&field) = self.fields.get(&local)
            {
                expr.kind = self.field(code, field).kind;
            }
        });
    }

    /// Makes the object, and stores each argument in the field that `field_of` gives for its parameter.
    fn create(&self, code: &mut Code, field_of: &FxHashMap<LocalId, FieldRef>) {
        let object = code.local(self.this);
        code.assign(object.clone(), node(ExprKind::Allocate, object.ty));
        for (parameter, value) in &self.arguments {
            if let Some(&field) = field_of.get(parameter) {
                code.assign(self.field(code, field), value.clone());
            }
        }
    }
}

/// The local that the body knows a parameter by, and its first value. The body of a struct's member gets a copy.
fn argument(code: &mut Code, parameter: LocalId, body: &mut [Stmt]) -> (LocalId, Expr) {
    let value = code.local(parameter);
    if code.this != Some(parameter) || !code.symbols.is_pointer(value.ty) {
        return (parameter, value);
    }
    let value = code.deref(value);
    let copy = code.declare(Some(name!("this")), value.ty);
    walk::all_expressions(body, &mut |expr| {
        if matches!(expr.kind, ExprKind::Local(local) if local == parameter) {
            *expr = code.address(code.local(copy), true);
        }
    });
    (copy, value)
}
