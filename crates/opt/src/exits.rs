//! The cold blocks by which an exception goes from an instruction to its handler, or out of the function.

use whet_base::{FxHashMap, Span};
use whet_ir::*;

/// The instructions of one site, with one handler and one kind of fault, share a block.
#[derive(Default)]
pub struct Exits {
    blocks: FxHashMap<(Option<Fault>, SiteId, Option<Block>), Block>,
}

impl Exits {
    /// An edge that throws the fault, if there is one; adds the site to the trace; and goes to the handler or unwinds.
    pub fn edge(
        &mut self,
        function: &mut Function,
        program: &dyn Program,
        (fault, site): (Option<Fault>, SiteId),
        handler: Option<Edge>,
    ) -> Edge {
        let has_work = fault.is_some() || !site.is_none();
        let (target, arguments) = match handler {
            Some(handler) if !has_work => return handler,
            Some(Edge { block, arguments }) => (Some(block), arguments),
            None => (None, Values::new()),
        };
        if let Some(&block) = self.blocks.get(&(fault, site, target)) {
            return Edge { block, arguments };
        }
        let block = function.add_block();
        let params: Values = arguments.iter().map(|&it| function.add_param(block, function.ty(it))).collect();
        let terminator = match target {
            Some(block) => Terminator::Jump(Edge { block, arguments: params.clone() }),
            None if has_work => Terminator::Jump(self.edge(function, program, (None, SiteId::NONE), None)),
            None => Terminator::Unwind,
        };
        let insts = match fault {
            Some(fault) => vec![call(function, thrower_at(program, fault, site).into(), Convention::Managed, site)],
            None => Vec::from_iter(trace(function, site)),
        };
        function[block] = BlockData { params, insts, terminator, cold: true };
        self.blocks.insert((fault, site, target), block);
        Edge { block, arguments }
    }
}

/// The instruction that adds a site to the trace of the pending exception.
pub fn trace(function: &mut Function, site: SiteId) -> Option<Inst> {
    (!site.is_none()).then(|| call(function, RuntimeSymbol::Trace.into(), Convention::C, site))
}

fn call(function: &mut Function, callee: Symbol, convention: Convention, site: SiteId) -> Inst {
    let number = (!site.is_none()).then(|| function.bits(Type::I32, site.0.into()));
    let op = Op::Call { callee: function.address(callee), arguments: number.into_iter().collect(), convention };
    Inst { op, results: Results::NONE, span: Span::NONE, site }
}
