//! Guesses which objects and stack slots would leave memory if the calls that they are passed to were inlined.
//!
//! One call, however seldom it is made, keeps such a local in memory; so it pays to inline all of them or none.

use whet_ir::*;

use crate::edit::Lists;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Caller,
    /// The parameters count as locals, and their caller may yet see through a join or a return.
    Callee,
}

pub struct Locals {
    /// The local that each value points into.
    roots: Vec<Option<Value>>,
    exposed: Vec<bool>,
}

impl Locals {
    /// `may_inline` is asked about a callee and the position of the argument that a local is passed as.
    pub fn find(function: &Function, scope: Scope, may_inline: &dyn Fn(FuncId, usize) -> bool) -> Locals {
        let count = function.value_count();
        let is_slot = |value: &Value| matches!(function.as_constant(*value), Some(Constant::Slot(_)));
        let mut roots: Vec<_> = (0..count).map(|index| Some(Value::new(index)).filter(is_slot)).collect();
        function
            .params()
            .iter()
            .filter(|_| scope == Scope::Callee)
            .for_each(|&param| roots[param.index()] = Some(param));

        let (mut held, mut exposed) = (Lists::new(count), Vec::new());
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
                    exposed.extend(passed.filter(|&(position, _)| !may_inline(func, position)).map(|(_, local)| local));
                }
                // Inlining may make the call direct.
                (Op::Call { convention: Convention::Managed, .. }, _) if scope == Scope::Callee => {}
                (Op::Load { .. } | Op::Copy { .. } | Op::Fill { .. } | Op::Compare { .. }, _) => {}
                (Op::CheckNull { .. } | Op::WriteBarrier { .. } | Op::KeepAlive { .. }, _) => {}
                (op, _) => op.for_each_operand(|value| exposed.extend(root(value))),
            }
        }
        for block in function.blocks.iter().filter(|_| scope == Scope::Caller) {
            block.terminator.for_each_operand(|value| exposed.extend(roots[value.index()]));
        }

        let mut locals = Locals { roots, exposed: vec![false; count] };
        while let Some(local) = exposed.pop() {
            if !std::mem::replace(&mut locals.exposed[local.index()], true) {
                exposed.extend(held.get(local.index()));
            }
        }
        locals
    }

    pub fn is_local(&self, value: Value) -> bool {
        self.roots[value.index()].is_some()
    }

    pub fn may_leave_memory(&self, value: Value) -> bool {
        self.roots[value.index()].is_some_and(|root| !self.exposed[root.index()])
    }
}
