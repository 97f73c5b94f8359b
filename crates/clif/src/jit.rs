//! Compiles each function when it is first called, and again with more care once it has run for a while. A loop that
//! is running then moves to the better code by way of [`Transfers`].
//!
//! Invariant: one lock covers all compiling and linking, and no managed code runs under it.

use std::ffi::OsString;

use parking_lot::Mutex;
use whet_base::{Diagnostic, FxHashMap};
use whet_ir::{Convention, DescId, FuncId, Function, Linkage, Program, QueryId};
use whet_loader::Report;
use whet_opt::{Level, Optimizer, TransferAddresses, Transfers};

use crate::codegen::Codegen;
use crate::stub::{self, Code, Entrance, HOT_COUNT, Stage};

pub struct Jit<'a> {
    program: &'a dyn Program,
    optimizer: Optimizer<'a>,
    report: Report<'a>,
    compiler: Mutex<Compiler<'a>>,
}

struct Compiler<'a> {
    codegen: Codegen<'a>,
    transfers: FxHashMap<FuncId, (Transfers, TransferAddresses)>,
}

pub fn run(program: &dyn Program, args: &[OsString], report: Report) -> Result<i32, Diagnostic> {
    let compiler = Mutex::new(Compiler { codegen: Codegen::new(program)?, transfers: FxHashMap::default() });
    let optimizer = Optimizer::new(program, Level::Quick);
    // Leaked, since compiled code holds its address, and since freeing it would only delay the exit.
    let jit = &*Box::leak(Box::new(Jit { program, optimizer, report, compiler }));
    let entry = {
        let linker = &mut jit.compiler.lock().codegen.linker;
        linker.stubs.owner = std::ptr::from_ref(jit) as usize;
        linker.address(program.entry().into())
    };
    // SAFETY: `enter` calls code in the convention that the stubs and Cranelift use.
    Ok(unsafe { whet_loader::launch(stub::enter, entry, args) })
}

impl Jit<'_> {
    /// Gives the code that a call through `entrance` is to run, compiling it if that is due.
    pub extern "C" fn resolve(&self, entrance: &Entrance) -> usize {
        let mut compiler = whet_loader::lock(&self.compiler);
        let level = match (entrance.stage(), entrance.code) {
            (Stage::Running(code), _) => return code,
            (Stage::Uncompiled, Code::Function(_)) => Level::Quick,
            (Stage::Hot, _) | (_, Code::Continuation(..)) => Level::Full,
        };
        let code =
            self.compile(&mut compiler, entrance, level).unwrap_or_else(|error| whet_loader::fail(self.report, error));
        entrance.install(code, level == Level::Full);
        code
    }

    /// The slow path of `lookup`.
    pub extern "C" fn answer(&self, descriptor: &whet_abi::Descriptor, query: u32) -> i64 {
        whet_loader::lock(&self.compiler).codegen.linker.answer(DescId(descriptor.type_number), QueryId(query))
    }

    fn compile(&self, compiler: &mut Compiler, entrance: &Entrance, level: Level) -> Result<usize, Diagnostic> {
        let (Code::Function(func) | Code::Continuation(func, _)) = entrance.code;
        let convention = match (self.program.declaration(func).linkage, entrance.code) {
            (Linkage::Import(name), _) => return Err(whet_loader::missing_import(name)),
            (Linkage::Callback, Code::Function(_)) => Convention::C,
            _ => Convention::Managed,
        };
        let (function, finished) = match (entrance.code, level) {
            (Code::Function(_), Level::Local | Level::Quick) => {
                (compiler.count_loops(func, self.optimizer.optimized_at(func, level)?, entrance), None)
            }
            (Code::Function(_), Level::Full) => (self.optimizer.optimized_at(func, level)?, Some(func)),
            (Code::Continuation(_, index), _) => {
                let (transfers, addresses) = &compiler.transfers[&func];
                (self.optimizer.optimize_part(func, transfers.continuation(index, addresses)), None)
            }
        };
        let Codegen { linker, context, .. } = compiler.codegen.compile(func, function, convention, level, None)?;
        linker.place(context, finished)
    }
}

impl Compiler<'_> {
    /// Makes the loops of a quickly compiled function count their turns along with its calls.
    fn count_loops(&mut self, func: FuncId, function: Function, entrance: &Entrance) -> Function {
        let transfers = match Transfers::new(function) {
            Ok(transfers) => transfers,
            Err(unchanged) => return *unchanged,
        };
        let stub = |index| self.codegen.linker.stubs.new_entrance(Code::Continuation(func, index)).stub as i64;
        let continuations = (0..transfers.count()).map(stub).collect();
        let addresses = TransferAddresses { countdown: entrance.countdown() as i64, continuations };
        let counting = transfers.counting(&addresses, HOT_COUNT);
        self.transfers.insert(func, (transfers, addresses));
        counting
    }
}
