//! Compiles a function at each tier, gives it code by the time it is first called, and answers the queries of running
//! code.
//!
//! Invariant: no managed code runs under the linker's lock.

use std::cell::RefCell;
use std::ffi::OsString;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use whet_base::Diagnostic;
use whet_ir::{Block, Convention, DescId, Function, Growth, Linkage, Op, Program, QueryId};
use whet_loader::Report;
use whet_opt::{Effort, Level, Optimizer};

use crate::agenda::Background;
use crate::codegen::Codegen;
use crate::foresight::{self, Chance};
use crate::link::Linker;
use crate::stub::{self, Entrance};
use crate::tiers::{self, Counter, ONLY_TIER, Tier, Version};
use crate::{perf_map, x64};

/// In this many instructions that neither call nor loop, no later tier would find much to gain.
const TRIVIAL_SIZE: usize = 24;

pub struct Jit {
    pub program: &'static dyn Program,
    optimizer: Optimizer<'static>,
    pub linker: Mutex<Linker<'static>>,
    pub background: Background,
    report: Report,
}

/// A function's first code.
pub struct Draft {
    code: Code,
    pub callees: Vec<(&'static Entrance, Chance)>,
}

pub struct Code {
    pub address: usize,
    pub is_final: bool,
}

/// What is being compiled.
#[derive(Clone, Copy)]
struct Subject {
    entrance: &'static Entrance,
    is_continuation: bool,
}

pub fn run(program: &'static dyn Program, args: &[OsString], report: Report) -> Result<i32, Diagnostic> {
    let (linker, optimizer) = (Mutex::new(Linker::new(program)?), Optimizer::new(program, Level::Full));
    let jit = &*Box::leak(Box::new(Jit { program, optimizer, linker, background: Background::default(), report }));
    let entry = {
        let mut linker = jit.linker.lock();
        linker.stubs.owner = std::ptr::from_ref(jit) as usize;
        linker.address(program.entry().into())
    };
    // SAFETY: `enter` calls code in the convention that all tiers use.
    Ok(unsafe { whet_loader::launch(stub::enter, entry, args) })
}

impl Jit {
    /// Gives the code that the first call through `entrance` is to run.
    pub extern "C" fn resolve(&'static self, entrance: &'static Entrance) -> usize {
        let draft = self.draft(entrance).unwrap_or_else(|error| self.fail(error));
        if entrance.open(draft.code.address) && !tiers::is_repeatable() {
            self.background.foresee(draft);
        }
        draft.code.address
    }

    /// Threads may both compile it. Waiting for another could keep a collection waiting too.
    pub fn draft(&self, entrance: &'static Entrance) -> Result<&'static Draft, Diagnostic> {
        if let Some(draft) = entrance.draft.get() {
            return Ok(draft);
        }
        if let Linkage::Import(name) = self.program.declaration(entrance.func).linkage {
            return Err(whet_loader::missing_import(name));
        }
        if let Some(Tier::Optimized(effort)) = *ONLY_TIER {
            let code = self.optimized(entrance, effort)?;
            return Ok(entrance.draft.get_or_init(|| Draft { code, callees: Vec::new() }));
        }
        let mut function = self.optimizer.generated(entrance.func)?;
        if let Some(draft) = entrance.draft.get() {
            return Ok(draft);
        }
        let callees = whet_ir::working_on("compiling", self.program, entrance.func, || {
            whet_opt::sort_blocks(&mut function);
            foresight::callees(self.program, entrance.func, &function)
        });
        let code = self.compile(Subject { entrance, is_continuation: false }, function, Tier::Baseline)?;
        let stubs = &mut whet_loader::lock(&self.linker).stubs;
        let callees = callees.into_iter().map(|(callee, chance)| (stubs.entrance(callee), chance)).collect();
        Ok(entrance.draft.get_or_init(|| Draft { code, callees }))
    }

    pub fn optimized(&self, entrance: &'static Entrance, effort: Effort) -> Result<Code, Diagnostic> {
        let function = self.optimizer.optimize_by(entrance.func, effort, self)?;
        self.compile(Subject { entrance, is_continuation: false }, function, Tier::Optimized(effort))
    }

    /// The rest of a version from the head of one of its loops.
    pub fn continuation(&self, version: &Version, head: Block) -> Result<Code, Diagnostic> {
        let (Version { entrance, effort, .. }, (function, frame)) = (version, version.source.wait());
        let function = self.optimizer.continuation(entrance.func, function.clone(), head, frame, *effort, self);
        self.compile(Subject { entrance, is_continuation: true }, function, Tier::Optimized(*effort))
    }

    fn compile(&self, subject: Subject, function: Function, tier: Tier) -> Result<Code, Diagnostic> {
        let func = subject.entrance.func;
        let convention =
            if subject.is_continuation { Convention::Managed } else { self.program.declaration(func).convention() };
        // Only Cranelift has registers for vectors.
        let is_final = tier == Tier::Optimized(Effort::Full) || (tier != Tier::Baseline && function.has_vectors());
        let (address, size) = whet_ir::working_on("compiling", self.program, func, || match is_final {
            true => self.with_cranelift(subject, function, convention),
            false => self.with_own_generator(subject, function, convention, tier),
        })?;
        let suffix = match tier {
            _ if is_final => "",
            Tier::Baseline => " [baseline]",
            Tier::Optimized(_) => " [quick]",
        };
        perf_map::add(self.program, func, suffix, address, size);
        Ok(Code { address, is_final })
    }

    /// This and the next give the address and size of the code.
    fn with_own_generator(
        &self,
        Subject { entrance, is_continuation }: Subject,
        function: Function,
        convention: Convention,
        tier: Tier,
    ) -> Result<(usize, usize), Diagnostic> {
        let (size, is_baseline) = (function.insts().count() + function.blocks.len(), tier == Tier::Baseline);
        let effort = if is_baseline && !function.has_vectors() { Effort::Quick } else { Effort::Full };
        let version = Arc::new(Version { entrance, effort, size, source: OnceLock::new() });
        let calls = (!is_continuation && !is_trivial(&function, size)).then(|| Counter::of_calls(&version));
        let counter =
            &mut |block| if block == Function::ENTRY { calls } else { Some(Counter::of_turns(&version, block, calls)) };
        // As on .NET, the user's locals keep their objects until the code is optimised.
        let keeps_objects = is_baseline && self.program.declaration(entrance.func).growth == Growth::Free;
        let (code, frame) =
            x64::compile(self, x64::Request { function: &function, convention, keeps_objects, counter });
        if let Some(frame) = frame {
            version.source.get_or_init(|| (function, frame));
        }
        Ok((whet_loader::lock(&self.linker).copy(&code, 1)?.0, code.len()))
    }

    fn with_cranelift(
        &self,
        subject: Subject,
        function: Function,
        convention: Convention,
    ) -> Result<(usize, usize), Diagnostic> {
        thread_local!(static CODEGEN: RefCell<Option<Codegen>> = const { RefCell::new(None) });
        CODEGEN.with_borrow_mut(|codegen| {
            let codegen = match codegen {
                Some(codegen) => codegen,
                None => codegen.insert(Codegen::new()?),
            };
            codegen.translate(self.program, function, convention, &self.linker, None);
            codegen.compile()?;
            let finished = (!subject.is_continuation).then_some(subject.entrance.func);
            whet_loader::lock(&self.linker).place(&codegen.context, finished)
        })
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

fn is_trivial(function: &Function, size: usize) -> bool {
    let loops = |block: Block| function[block].terminator.edges().any(|edge| edge.block <= block);
    size <= TRIVIAL_SIZE
        && !function.insts().any(|inst| matches!(inst.op, Op::Call { .. }))
        && !function.block_ids().any(loops)
}
