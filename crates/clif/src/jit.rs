//! Compiles each function when it is first called, and again with more care once it has run for a while. A loop that
//! is running then moves to the better code by way of [`Transfers`].
//!
//! Invariant: one lock covers all compiling and linking, and no managed code runs under it.

use std::ffi::{CString, OsString, c_char};
use std::os::unix::ffi::OsStrExt;

use cranelift_codegen::control::ControlPlane;
use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_frontend::FunctionBuilderContext;
use parking_lot::Mutex;
use whet_abi::ThreadState;
use whet_base::{Diagnostic, FxHashMap, Span};
use whet_ir::{FuncId, Function, Linkage, Program, QueryId};
use whet_opt::{Level, Optimizer, TransferAddresses, Transfers};

use crate::link::Linker;
use crate::stub::{Code, Entrance, HOT_COUNT, Stage};
use crate::{target, translate};

pub struct Jit<'a> {
    program: &'a dyn Program,
    optimizer: Optimizer<'a>,
    report: &'a (dyn Fn(Diagnostic) + Sync),
    compiler: Mutex<Compiler<'a>>,
}

struct Compiler<'a> {
    linker: Linker<'a>,
    /// Cranelift at its quickest, and at its best.
    hasty: OwnedTargetIsa,
    careful: OwnedTargetIsa,
    context: cranelift_codegen::Context,
    builder: FunctionBuilderContext,
    transfers: FxHashMap<FuncId, (Transfers, TransferAddresses)>,
}

pub fn run(program: &dyn Program, args: &[OsString], report: &(dyn Fn(Diagnostic) + Sync)) -> Result<i32, Diagnostic> {
    let (hasty, careful) = target::host()?;
    let (context, builder) = (cranelift_codegen::Context::new(), FunctionBuilderContext::new());
    let compiler = Mutex::new(Compiler {
        linker: Linker::new(program)?,
        hasty,
        careful,
        context,
        builder,
        transfers: FxHashMap::default(),
    });
    // Leaked, since compiled code holds its address, and since freeing it would only delay the exit.
    let jit =
        &*Box::leak(Box::new(Jit { program, optimizer: Optimizer::new(program, Level::Quick), report, compiler }));

    let strings = args.iter().map(|arg| CString::new(arg.as_bytes()).unwrap_or_default().into_raw().cast_const());
    let argv = strings.chain([std::ptr::null()]).collect::<Vec<*const c_char>>().leak().as_ptr();
    let (thread, argc) = (Box::into_raw(Box::new(ThreadState::new())), args.len() as i32);
    let start = {
        let mut compiler = jit.compiler.lock();
        compiler.linker.owner = std::ptr::from_ref(jit) as usize;
        let entry = compiler.linker.address(program.entry().into());
        let Compiler { context, builder, hasty, .. } = &mut *compiler;
        translate::start(&mut context.func, builder, &**hasty, entry, thread as usize, argc, argv as usize);
        compiler.emit(Level::Quick, None)?
    };
    // SAFETY: `start` is a C function without parameters that gives an `i32`, and the rest has just been leaked.
    Ok(unsafe {
        whet_runtime::whet_main(thread, argc, argv, std::mem::transmute::<usize, unsafe extern "C" fn() -> i32>(start))
    })
}

impl Jit<'_> {
    /// Gives the code that a call through `entrance` is to run, compiling it if that is due.
    pub extern "C" fn resolve(&self, entrance: &Entrance) -> usize {
        let mut compiler = self.compiler.lock();
        let level = match (entrance.stage(), entrance.code) {
            (Stage::Running(code), _) => return code,
            (Stage::Uncompiled, Code::Function(_)) => Level::Quick,
            (Stage::Hot, _) | (_, Code::Continuation(..)) => Level::Full,
        };
        let code = self.compile(&mut compiler, entrance, level).unwrap_or_else(|error| self.fail(error));
        entrance.install(code, level == Level::Full);
        code
    }

    /// The slow path of `lookup`.
    pub extern "C" fn answer(&self, descriptor: &whet_abi::Descriptor, query: u32) -> i64 {
        self.compiler.lock().linker.answer(whet_ir::DescId(descriptor.type_number), QueryId(query))
    }

    /// Managed frames cannot be unwound from here, so the process ends.
    fn fail(&self, diagnostic: Diagnostic) -> ! {
        (self.report)(diagnostic);
        std::process::exit(1)
    }

    fn compile(&self, compiler: &mut Compiler, entrance: &Entrance, level: Level) -> Result<usize, Diagnostic> {
        let (Code::Function(func) | Code::Continuation(func, _)) = entrance.code;
        if let Linkage::Import(name) = self.program.declaration(func).linkage {
            return Err(Diagnostic::unsupported(
                Span::NONE,
                format_args!("calling `{name}`, which the system does not have"),
            ));
        }
        let (mut function, finished) = match (entrance.code, level) {
            (Code::Function(_), Level::Quick) => {
                (compiler.count_loops(func, self.optimizer.optimized_at(func, level)?, entrance), None)
            }
            (Code::Function(_), Level::Full) => (self.optimizer.optimized_at(func, level)?, Some(func)),
            (Code::Continuation(_, index), _) => {
                let (transfers, addresses) = &compiler.transfers[&func];
                (self.optimizer.optimize_part(func, transfers.continuation(index, addresses)), None)
            }
        };
        whet_opt::expand(&mut function, self.program, &|_| true);
        let Compiler { context, builder, linker, hasty, .. } = compiler;
        translate::function(&mut context.func, builder, &**hasty, &function, linker);
        let explain =
            |error: Diagnostic| error.help(format!("whet was compiling `{}`", self.program.name(func.into())));
        compiler.emit(level, finished).map_err(explain)
    }
}

impl Compiler<'_> {
    /// Makes the loops of a quickly compiled function count their turns along with its calls.
    fn count_loops(&mut self, func: FuncId, function: Function, entrance: &Entrance) -> Function {
        let transfers = match Transfers::new(function) {
            Ok(transfers) => transfers,
            Err(unchanged) => return *unchanged,
        };
        let stub = |index| self.linker.new_entrance(Code::Continuation(func, index)).stub as i64;
        let continuations = (0..transfers.count()).map(stub).collect();
        let addresses = TransferAddresses { countdown: entrance.countdown() as i64, continuations };
        let counting = transfers.counting(&addresses, HOT_COUNT);
        self.transfers.insert(func, (transfers, addresses));
        counting
    }

    /// Compiles and links the function in the context, which may be the last code for `finished`.
    fn emit(&mut self, level: Level, finished: Option<FuncId>) -> Result<usize, Diagnostic> {
        let isa = if level == Level::Full { &self.careful } else { &self.hasty };
        let compiled = self.context.compile(&**isa, &mut ControlPlane::default());
        compiled
            .map_err(|error| Diagnostic::internal(Span::NONE, format_args!("Cranelift failed: {:?}", error.inner)))?;
        let code = self.linker.place(&self.context, finished);
        self.context.clear();
        code
    }
}
