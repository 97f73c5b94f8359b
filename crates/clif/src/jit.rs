//! Gives each function baseline code by the time it is first called, and answers the queries of running code.
//!
//! Invariant: no managed code runs under the linker's lock.

use std::ffi::OsString;

use parking_lot::Mutex;
use whet_base::Diagnostic;
use whet_ir::{BlockData, DescId, FuncId, Function, Linkage, Op, Program, QueryId};
use whet_loader::{Report, answers};
use whet_opt::{Level, Optimizer};

use crate::link::Linker;
use crate::stub::{self, Entrance};
use crate::tiers::{LoopSite, Source, Tiers};
use crate::{baseline, perf_map};

pub struct Jit<'a> {
    pub program: &'a dyn Program,
    pub optimizer: Optimizer<'a>,
    pub linker: Mutex<Linker<'a>>,
    pub tiers: Tiers,
    report: Report,
}

/// A function's baseline code.
pub struct Draft {
    code: usize,
    /// In instructions of the IR.
    pub size: usize,
    pub callees: Vec<&'static Entrance>,
}

pub fn run(program: &'static dyn Program, args: &[OsString], report: Report) -> Result<i32, Diagnostic> {
    let (linker, optimizer) = (Mutex::new(Linker::new(program)?), Optimizer::new(program, Level::Full));
    let jit = &*Box::leak(Box::new(Jit { program, optimizer, linker, tiers: Tiers::default(), report }));
    let entry = {
        let mut linker = jit.linker.lock();
        linker.stubs.owner = std::ptr::from_ref(jit) as usize;
        linker.address(program.entry().into())
    };
    // SAFETY: `enter` calls code in the convention that both tiers use.
    Ok(unsafe { whet_loader::launch(stub::enter, entry, args) })
}

impl Jit<'_> {
    /// Gives the code that a call through `entrance` is to run. It is called at first, and when the function is hot.
    pub extern "C" fn resolve(&'static self, entrance: &'static Entrance) -> usize {
        let draft = self.draft(entrance).unwrap_or_else(|error| self.fail(error));
        if entrance.start_counting(draft.code) {
            self.tiers.foresee(&draft.callees, 1);
        } else {
            self.tiers.optimize(entrance);
        }
        draft.code
    }

    /// Threads may both generate the body. Waiting for another could keep a collection waiting too.
    pub fn draft(&self, entrance: &'static Entrance) -> Result<&'static Draft, Diagnostic> {
        if let Some(draft) = entrance.draft.get() {
            return Ok(draft);
        }
        let declaration = self.program.declaration(entrance.func);
        if let Linkage::Import(name) = declaration.linkage {
            return Err(whet_loader::missing_import(name));
        }
        let (mut function, source) = (self.optimizer.generated(entrance.func)?, Source::default());
        whet_opt::sort_blocks(&mut function);
        let (size, callees) = (function.insts().count(), self.likely_callees(&function));

        let linker = &mut *whet_loader::lock(&self.linker);
        if let Some(draft) = entrance.draft.get() {
            return Ok(draft);
        }
        let mut site = |head| std::ptr::from_ref(LoopSite::new(entrance, head, source.clone()));
        let compile = || baseline::compile(self.program, &function, declaration.convention(), linker, &mut site);
        let (code, frame) = whet_ir::working_on("compiling", self.program, entrance.func, compile);
        source.get_or_init(|| (function, frame));
        let (length, code) = (code.len(), linker.copy(&code, 1)?.0);
        perf_map::add(self.program, entrance.func, " [baseline]", code, length);
        let callees = callees.into_iter().map(|callee| linker.stubs.entrance(callee)).collect();
        Ok(entrance.draft.get_or_init(|| Draft { code, size, callees }))
    }

    /// The managed functions that it calls, or makes delegates of, unless something goes wrong.
    fn likely_callees(&self, function: &Function) -> Vec<FuncId> {
        let mut callees = Vec::new();
        let usual = function.blocks.iter().filter(|block| !block.cold && !self.fails(block, function));
        usual.flat_map(|block| &block.insts).for_each(|inst| {
            inst.op.for_each_operand(|value| callees.extend(function.as_func(value)));
        });
        callees.retain(|&callee| self.program.declaration(callee).linkage == Linkage::Managed);
        callees
    }

    fn fails(&self, block: &BlockData, function: &Function) -> bool {
        let callees = block.insts.iter().filter_map(|inst| match inst.op {
            Op::Call { callee, .. } => function.as_func(callee),
            _ => None,
        });
        callees.map(|callee| self.program.declaration(callee)).any(|callee| callee.never_returns)
    }

    /// The whole of `lookup`, for baseline code.
    pub extern "C" fn look_up(&self, query: u32, column: u32, descriptor: &whet_abi::Descriptor) -> i64 {
        // SAFETY: running code has only the descriptors that the linker made.
        unsafe { answers::known(std::ptr::from_ref(descriptor) as usize, column) }
            .unwrap_or_else(|| self.answer(descriptor, query))
    }

    /// The slow path of `lookup`.
    pub extern "C" fn answer(&self, descriptor: &whet_abi::Descriptor, query: u32) -> i64 {
        whet_loader::lock(&self.linker).answer(DescId(descriptor.type_number), QueryId(query))
    }

    pub fn fail(&self, error: Diagnostic) -> ! {
        let _only_one_thread_reports = whet_loader::lock(&self.linker);
        whet_loader::fail(self.report, error)
    }
}
