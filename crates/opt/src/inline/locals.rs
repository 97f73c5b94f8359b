//! Guesses which objects and stack slots would leave memory if the calls that they are passed to were inlined.
//!
//! One call, however seldom it is made, keeps such a local in memory; so it pays to inline all of them or none.

use whet_ir::*;

use crate::edit::Lists;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Caller,
    /// This parameter counts as a local, and the caller may yet see through a join or a return.
    Callee(Value),
}

pub struct Locals {
    /// The local that each value points into.
    roots: Vec<Option<Value>>,
    exposed: Vec<bool>,
}

impl Locals {
    /// `may_inline` is asked about a callee and the position of the argument that a local is passed as.
    pub fn find(function: &Function, scope: Scope, may_inline: &mut dyn FnMut(FuncId, usize) -> bool) -> Locals {
        let count = function.value_count();
        let is_slot = |value: &Value| matches!(function.as_constant(*value), Some(Constant::Slot(_)));
        let mut roots: Vec<_> = (0..count).map(|index| Some(Value::new(index)).filter(is_slot)).collect();
        if let Scope::Callee(param) = scope {
            roots[param.index()] = Some(param);
        }

        let (mut held, mut calls, mut exposed) = (Lists::new(count), Lists::new(count), Vec::new());
        for inst in function.insts() {
            let root = |value: Value| roots[value.index()];
            match (&inst.op, inst.results.first()) {
                (Op::New { .. }, Some(object)) => roots[object.index()] = Some(object),
                (&Op::Offset { base, .. }, Some(address)) => roots[address.index()] = root(base),
                (&Op::Store { address, value, .. }, _) => match (root(address), root(value)) {
                    (Some(holder), Some(local)) => held.push(holder.index(), local),
                    (_, local) => exposed.extend(local),
                },
                (Op::Call { callee, arguments, convention: Convention::Managed }, _)
                    if let Some(func) = function.as_func(*callee) =>
                {
                    let passed =
                        arguments.iter().enumerate().filter_map(|(position, &value)| Some((position, root(value)?)));
                    passed.for_each(|(position, local)| calls.push(local.index(), (func, position)));
                }
                // Inlining may make the call direct.
                (Op::Call { convention: Convention::Managed, .. }, _) if scope != Scope::Caller => {}
                (Op::Load { .. } | Op::Copy { .. } | Op::Fill { .. } | Op::Compare { .. }, _) => {}
                (Op::CheckNull { .. } | Op::WriteBarrier { .. } | Op::KeepAlive { .. }, _) => {}
                (op, _) => op.for_each_operand(|value| exposed.extend(root(value))),
            }
        }
        for block in function.blocks.iter().filter(|_| scope == Scope::Caller) {
            block.terminator.for_each_operand(|value| exposed.extend(roots[value.index()]));
        }

        let mut locals = Locals { roots, exposed: vec![false; count] };
        locals.expose(exposed, &held);
        // Asking about a callee is costly, so it comes last. In a callee, only the parameter and its holders matter.
        let holds = |local: Value, param| local == param || held.get(local.index()).next().is_some();
        let matters = |&local: &Value| if let Scope::Callee(param) = scope { holds(local, param) } else { true };
        for local in (0..count).map(Value::new).filter(matters) {
            if !locals.exposed[local.index()] && calls.get(local.index()).any(|(func, at)| !may_inline(func, at)) {
                locals.expose(vec![local], &held);
            }
        }
        locals
    }

    fn expose(&mut self, mut pending: Vec<Value>, held: &Lists<Value>) {
        while let Some(local) = pending.pop() {
            if !std::mem::replace(&mut self.exposed[local.index()], true) {
                pending.extend(held.get(local.index()));
            }
        }
    }

    pub fn is_local(&self, value: Value) -> bool {
        self.roots[value.index()].is_some()
    }

    pub fn may_leave_memory(&self, value: Value) -> bool {
        self.roots[value.index()].is_some_and(|root| !self.exposed[root.index()])
    }
}
