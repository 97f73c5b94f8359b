//! Turns an indirect call into tests and direct calls.
//!
//! ```text
//! f = lookup d, Area            if d == Circle { r = call Circle.Area(x) }
//! r = call f(x)           →     else           { r = call Square.Area(x) }
//! ```

use whet_base::{FxHashMap, Span};
use whet_ir::*;

use crate::edit;

/// The direct calls that replace an indirect one.
pub struct Dispatch {
    pub tested: Value,
    /// The function to call if the tested value is this symbol. Adjacent tests for one function share a call.
    pub tests: Vec<(Symbol, FuncId)>,
    pub otherwise: Otherwise,
}

/// What happens when every test fails.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Otherwise {
    /// The only function left is called.
    Only(FuncId),
    /// The indirect call is made, though that is not expected.
    Seldom,
    Often,
}

#[derive(Clone, Copy)]
pub struct Lookup {
    pub descriptor: Value,
    pub query: QueryId,
    pub span: Span,
}

/// By their results.
pub type Lookups = FxHashMap<Value, Lookup>;

pub fn lookups(body: &Function) -> Lookups {
    let lookup = |inst: &Inst| match inst.op {
        Op::Lookup { descriptor, query } => {
            Some((inst.results.first()?, Lookup { descriptor, query, span: inst.span }))
        }
        _ => None,
    };
    body.insts().filter_map(lookup).collect()
}

/// The callee and the arguments, if this is a managed call of an unknown function.
pub fn indirect_call<'a>(body: &Function, inst: &'a Inst) -> Option<(Value, &'a [Value])> {
    let Op::Call { callee, ref arguments, convention: Convention::Managed } = inst.op else { return None };
    body.as_constant(callee).is_none().then_some((callee, arguments))
}

/// Replaces each instruction for which there is a plan, and says whether there was any. `plan` is told if the
/// instruction is cold. The blocks are left unsorted.
pub fn apply(body: &mut Function, plan: impl Fn(&Function, &Inst, bool) -> Option<Dispatch>) -> bool {
    let (lookups, count) = (lookups(body), body.blocks.len());
    for mut block in body.block_ids() {
        while let Some((index, plan)) = (body[block].insts.iter().enumerate())
            .find_map(|(index, inst)| Some((index, plan(body, inst, body[block].cold)?)))
        {
            block = split_call(body, block, index, &lookups, &plan);
        }
    }
    body.blocks.len() > count
}

/// Replaces the call at `index` as planned. The rest of the block moves to a new one, which is returned.
fn split_call(body: &mut Function, block: Block, index: usize, lookups: &Lookups, plan: &Dispatch) -> Block {
    let rest = body[block].insts.split_off(index + 1);
    let call = body[block].insts.pop().expect("the call is at `index`");
    let (terminator, thrown) = match std::mem::take(&mut body[block].terminator) {
        Terminator::Guard { normal, thrown } if rest.is_empty() => (Terminator::Jump(normal), Some(thrown)),
        other => (other, None),
    };
    let cold = body[block].cold;
    let add_block = |body: &mut Function| {
        let added = body.add_block();
        body[added].cold = cold;
        added
    };
    let join = add_block(body);
    body[join] = BlockData { params: call.results.iter().collect(), insts: rest, terminator, cold };

    let finish_with_call = |body: &mut Function, block: Block, target: Option<FuncId>| {
        let types: Vec<Type> = call.results.iter().map(|result| body.ty(result)).collect();
        let mut inst = Inst { results: body.add_results(types), ..call.clone() };
        let Op::Call { callee, .. } = &mut inst.op else { unreachable!("the instruction is a call") };
        if let Some(target) = target {
            *callee = body.address(target);
        } else if let Some(&Lookup { descriptor, query, span }) = lookups.get(callee)
            && descriptor == plan.tested
        {
            // Only the last resort needs the address.
            *callee = body.add_value(Type::Ptr);
            body[block].insts.push(edit::defining(*callee, Op::Lookup { descriptor, query }, span));
        }
        let normal = Edge { block: join, arguments: inst.results.iter().collect() };
        body[block].insts.push(inst);
        body[block].terminator = match thrown.clone() {
            Some(thrown) => Terminator::Guard { normal, thrown },
            None => Terminator::Jump(normal),
        };
    };

    let mut test = block;
    for case in plan.tests.chunk_by(|left, right| left.1 == right.1) {
        let direct = add_block(body);
        finish_with_call(body, direct, Some(case[0].1));
        for &(key, _) in case {
            let (condition, next) = (body.add_value(Type::I8), add_block(body));
            let op = Op::Compare { op: Comparison::Eq, left: plan.tested, right: body.address(key) };
            body[test].insts.push(Inst { op, results: Results::one(condition), span: call.span, site: call.site });
            body[test].terminator = Terminator::Branch { condition, then: direct.into(), otherwise: next.into() };
            test = next;
        }
    }
    finish_with_call(body, test, if let Otherwise::Only(last) = plan.otherwise { Some(last) } else { None });
    body[test].cold |= plan.otherwise == Otherwise::Seldom;
    join
}
