//! Stops LLVM from hiding the only pointer to an object.
//!
//! Given `a[i - k]` in a loop, LLVM may keep just `a - k`, which lies outside the array, and the collector would then
//! free it. So wherever a collection may happen, each pointer that is indexed later is used once more as it stands.
//! Loops that cannot collect, and the fast path of allocation, pay nothing.

use rayon::prelude::*;
use whet_base::{FxHashMap, FxHashSet, Span};
use whet_ir::*;

use crate::module::is_mathematics;

pub fn insert(program: &dyn Program, functions: &mut [(FuncId, Function)]) {
    let pointers: Vec<Pointers> = functions.par_iter().map(|(_, body)| Pointers::new(body)).collect();
    let (collecting, indexed) =
        rayon::join(|| collecting_functions(program, functions), || indexed_bases(functions, &pointers));
    functions.par_iter_mut().zip(pointers).for_each(|((func, body), pointers)| {
        let is_indexed = |base: Value| indexed.contains(&(*func, base));
        let collects = |body: &Function, callee| may_collect(program, body, callee, |it| collecting.contains(&it));
        working_on("protecting the pointers of", program, *func, || protect(body, &pointers, is_indexed, collects));
    });
}

/// How the pointers of one function derive from each other.
struct Pointers {
    /// For each value, the one that it is an offset or an element of, or else itself.
    bases: Vec<Value>,
}

impl Pointers {
    fn new(body: &Function) -> Self {
        let mut bases: Vec<Value> = (0..body.value_count()).map(Value::new).collect();
        for inst in reverse_postorder(body).into_iter().flat_map(|block| &body[block].insts) {
            if let (Op::Offset { base, .. } | Op::Index { base, .. }, Some(result)) = (&inst.op, inst.results.first()) {
                bases[result.index()] = bases[base.index()];
            }
        }
        Self { bases }
    }

    fn base(&self, value: Value) -> Value {
        self.bases[value.index()]
    }
}

/// Everything that `edges` lead to from `seeds`, and the seeds.
fn closure<T: Copy + Eq + std::hash::Hash>(mut seeds: Vec<T>, edges: &FxHashMap<T, Vec<T>>) -> FxHashSet<T> {
    let mut reached = FxHashSet::default();
    while let Some(node) = seeds.pop() {
        if reached.insert(node) {
            seeds.extend(edges.get(&node).into_iter().flatten());
        }
    }
    reached
}

fn may_collect(program: &dyn Program, body: &Function, callee: Value, managed: impl FnOnce(FuncId) -> bool) -> bool {
    match body.as_symbol(callee) {
        Some(Symbol::Func(func)) => match program.declaration(func).linkage {
            Linkage::Managed | Linkage::Callback => managed(func),
            Linkage::Import(name) => !is_mathematics(name.as_str()),
        },
        Some(Symbol::Runtime(symbol)) => symbol != RuntimeSymbol::WriteBarrierRange,
        _ => true,
    }
}

/// The functions that may collect and then return normally. Any function may collect in order to throw.
fn collecting_functions(program: &dyn Program, functions: &[(FuncId, Function)]) -> FxHashSet<FuncId> {
    let (mut seeds, mut callers) = (Vec::new(), FxHashMap::<FuncId, Vec<FuncId>>::default());
    for (func, body) in functions {
        let graph = Graph::new(body);
        let returns = graph.order.iter().filter(|&&block| matches!(body[block].terminator, Terminator::Return(_)));
        let mut pending: Vec<Block> = returns.copied().collect();
        let mut seen = vec![false; body.blocks.len()];
        while let Some(block) = pending.pop() {
            if std::mem::replace(&mut seen[block.index()], true) {
                continue;
            }
            pending.extend(graph.predecessors(block));
            for inst in &body[block].insts {
                let Op::Call { callee, .. } = inst.op else { continue };
                let defer = |callee| {
                    callers.entry(callee).or_default().push(*func);
                    false
                };
                if may_collect(program, body, callee, defer) {
                    seeds.push(*func);
                }
            }
        }
    }
    closure(seeds, &callers)
}

/// The bases that are indexed, stepped through a loop, or passed on to somewhere that LLVM may see do so.
fn indexed_bases(functions: &[(FuncId, Function)], pointers: &[Pointers]) -> FxHashSet<(FuncId, Value)> {
    let params: FxHashMap<FuncId, &[Value]> = functions.iter().map(|(func, body)| (*func, body.params())).collect();
    let (mut seeds, mut sources) = (Vec::new(), FxHashMap::<_, Vec<_>>::default());
    for ((func, body), pointers) in functions.iter().zip(pointers) {
        let mut pass = |arguments: &[Value], owner: FuncId, params: &[Value]| {
            for (&argument, &param) in arguments.iter().zip(params).filter(|&(&it, _)| body.ty(it) == Type::Ptr) {
                sources.entry((owner, param)).or_default().push((*func, pointers.base(argument)));
            }
        };
        for inst in body.insts() {
            match inst.op {
                Op::Index { base, .. } => seeds.push((*func, pointers.base(base))),
                Op::Call { callee, ref arguments, .. } => {
                    if let Some((&callee, params)) = body.as_func(callee).and_then(|it| params.get_key_value(&it)) {
                        pass(arguments, callee, params);
                    }
                }
                _ => {}
            }
        }
        for edge in body.blocks.iter().flat_map(|block| block.terminator.edges()) {
            pass(&edge.arguments, *func, &body[edge.block].params);
            let stepped = edge.arguments.iter().filter(|&&argument| pointers.base(argument) != argument);
            seeds.extend(stepped.map(|&argument| (*func, pointers.base(argument))));
        }
    }
    closure(seeds, &sources)
}

fn protect(
    body: &mut Function,
    pointers: &Pointers,
    is_indexed: impl Fn(Value) -> bool,
    may_collect: impl Fn(&Function, Value) -> bool,
) {
    let watched = |body: &Function, value: Value| {
        Some(pointers.base(value))
            .filter(|&base| body.ty(base) == Type::Ptr && body.as_constant(base).is_none() && is_indexed(base))
    };
    let graph = Graph::new(body);
    let live_in = live_in(body, &graph, watched);

    let mut handlers = Vec::new();
    for &block in &graph.order {
        let mut live: Vec<Value> = Vec::new();
        let add = |live: &mut Vec<Value>, base: Option<Value>| {
            if let Some((base, Err(position))) = base.map(|base| (base, live.binary_search(&base))) {
                live.insert(position, base);
            }
        };
        for successor in body[block].terminator.successors() {
            live_in[successor.index()].iter().for_each(|&base| add(&mut live, Some(base)));
        }
        body[block].terminator.for_each_operand(|value| add(&mut live, watched(body, value)));
        handlers.extend(handler_of_last_call(&body[block]));

        let mut reversed = Vec::new();
        for inst in std::mem::take(&mut body[block].insts).into_iter().rev() {
            live.retain(|&base| !inst.results.iter().any(|result| result == base));
            if matches!(inst.op, Op::Call { callee, .. } if may_collect(body, callee)) {
                reversed.extend(live.iter().copied().map(keep_alive));
            }
            inst.op.for_each_operand(|value| add(&mut live, watched(body, value)));
            reversed.push(inst);
        }
        reversed.reverse();
        reversed.shrink_to_fit();
        body[block].insts = reversed;
    }

    handlers.sort_unstable();
    handlers.dedup();
    for handler in handlers {
        body[handler].insts.splice(0..0, live_in[handler.index()].iter().copied().map(keep_alive));
    }
}

/// Where a block goes when the managed call that ends it throws.
fn handler_of_last_call(block: &BlockData) -> Option<Block> {
    let call = block.insts.last().filter(|inst| matches!(inst.op, Op::Call { convention: Convention::Managed, .. }))?;
    match &block.terminator {
        Terminator::Branch { condition, then, .. } if call.results.iter().next_back() == Some(*condition) => {
            Some(then.block)
        }
        Terminator::Jump(edge) if block.cold => Some(edge.block),
        _ => None,
    }
}

/// For each block, the watched bases that are live on entry to it.
fn live_in(body: &Function, graph: &Graph, watched: impl Fn(&Function, Value) -> Option<Value>) -> Vec<Vec<Value>> {
    let mut homes = vec![Function::ENTRY; body.value_count()];
    let mut uses = Vec::new();
    for &block in &graph.order {
        let BlockData { params, insts, terminator, .. } = &body[block];
        for value in params.iter().copied().chain(insts.iter().flat_map(|inst| inst.results.iter())) {
            homes[value.index()] = block;
        }
        let mut record = |value| uses.extend(watched(body, value).map(|base| (base, block)));
        insts.iter().for_each(|inst| inst.op.for_each_operand(&mut record));
        terminator.for_each_operand(record);
    }
    graph.live_in(uses, &|base| homes[base.index()])
}

fn keep_alive(value: Value) -> Inst {
    Inst { op: Op::KeepAlive { value }, results: Results::NONE, span: Span::NONE, site: SiteId::NONE }
}
