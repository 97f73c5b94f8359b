//! Strength reduction: the product of a counter and an invariant becomes a counter of its own.
//!
//! ```text
//! for (i = s; ...; i += 2)        for (i = s, p = s * k; ...; i += 2, p += 2 * k)
//!     use(i * k);            →        use(p);
//! ```
//!
//! Integers wrap, so the two agree even where the product overflows.

use whet_base::Span;
use whet_ir::*;

use super::Loop;
use crate::edit::{self, Definitions, Substitution, defining};

/// Each new counter takes a register.
const COUNTER_LIMIT: usize = 2;

struct Product {
    header: Block,
    preheader: Block,
    /// Of the counter among the header's parameters.
    position: usize,
    step: i64,
    factor: Value,
    result: Value,
    span: Span,
}

pub fn run(function: &mut Function) -> bool {
    if !super::has_cycle(function) || products(function).is_empty() {
        return false;
    }
    super::add_preheaders(function);
    let mut substitution = Substitution::default();
    for product in products(function) {
        substitution.insert(product.result, add_counter(function, &product));
    }
    substitution.apply(function);
    true
}

fn products(function: &Function) -> Vec<Product> {
    let graph = Graph::new(function);
    let dominators = Dominators::new(&graph);
    let (definitions, homes) = (Definitions::new(function), edit::homes(function));
    let in_loop = |within: &Loop, inst: &Inst| {
        let Op::Binary { op: BinaryOp::Mul, left, right } = inst.op else { return None };
        [(left, right), (right, left)].into_iter().find_map(|(counter, factor)| {
            let (header, result) = (within.header, inst.results.first()?);
            let position = function[header].params.iter().position(|&param| param == counter)?;
            let step = within.step(function, &definitions, position)?;
            let product = Product {
                header,
                preheader: dominators.parent(header),
                position,
                step,
                factor,
                result,
                span: inst.span,
            };
            (!within.contains(homes[factor.index()])).then_some(product)
        })
    };
    let mut products = Vec::new();
    for each in super::find(function, &graph, &dominators).iter().filter(|each| !function[each.header].cold) {
        let insts = each.spine(function, &dominators).into_iter().flat_map(|block| &function[block].insts);
        products.extend(insts.filter_map(|inst| in_loop(each, inst)).take(COUNTER_LIMIT));
    }
    products
}

fn add_counter(function: &mut Function, product: &Product) -> Value {
    let Product { header, preheader, position, step, factor, result, span } = *product;
    let ty = function.ty(result);
    let [first, stride, next] = [(); 3].map(|()| function.add_value(ty));
    let (counter, step) = (function.add_param(header, ty), function.bits(ty, step));
    let start = function[preheader].terminator.edges().next().expect("a preheader jumps").arguments[position];
    let binary = |result, op, left, right| defining(result, Op::Binary { op, left, right }, span);
    function[preheader]
        .insts
        .extend([binary(first, BinaryOp::Mul, start, factor), binary(stride, BinaryOp::Mul, factor, step)]);
    function[header].insts.insert(0, binary(next, BinaryOp::Add, counter, stride));
    for block in function.block_ids() {
        let edges = function[block].terminator.edges_mut().filter(|edge| edge.block == header);
        edges.for_each(|edge| edge.arguments.push(if block == preheader { first } else { next }));
    }
    counter
}
