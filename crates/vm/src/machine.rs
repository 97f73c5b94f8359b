//! What all threads of the VM share: the program's functions, each compiled when it is first called.
//!
//! The address of a managed function is that of its [`Procedure`].

use std::ffi::OsString;
use std::sync::OnceLock;

use parking_lot::Mutex;
use whet_abi::ThreadState;
use whet_base::{Diagnostic, FxHashMap, Span};
use whet_ir::*;
use whet_loader::{Report, Statics};
use whet_opt::{Level, Optimizer};

use crate::bytecode::Code;
use crate::emit::{self, Link};
use crate::{frames, native};

pub struct Machine<'a> {
    program: &'a dyn Program,
    optimizer: Optimizer<'a>,
    report: Report,
    pub trace: bool,
    pub runtime: Runtime,
    linker: Mutex<Linker<'a>>,
}

pub struct Procedure<'a> {
    pub machine: &'a Machine<'a>,
    func: FuncId,
    code: OnceLock<Code>,
}

/// The runtime's symbols, with the types that [`whet_abi::symbol`] gives them.
pub struct Runtime {
    pub allocate: unsafe extern "C" fn(*mut ThreadState, usize) -> usize,
    pub allocate_array: unsafe extern "C" fn(*mut ThreadState, i64, i32) -> i64,
    pub write_barrier_range: unsafe extern "C" fn(i64, i64),
    pub safepoint: unsafe extern "C" fn(),
    pub cards: usize,
}

struct Linker<'a> {
    statics: Statics<'a>,
    procedures: FxHashMap<FuncId, usize>,
}

pub fn run(program: &'static dyn Program, args: &[OsString], trace: bool, report: Report) -> i32 {
    let optimizer = Optimizer::new(program, if trace { Level::Local } else { Level::Full });
    let linker = Mutex::new(Linker { statics: Statics::new(program), procedures: FxHashMap::default() });
    let machine = &*Box::leak(Box::new(Machine { program, optimizer, report, trace, runtime: Runtime::new(), linker }));
    let entry = machine.link().address(program.entry().into());
    // SAFETY: `enter` takes the address of a procedure, and every managed function has one.
    unsafe { whet_loader::launch(enter, entry, args) }
}

unsafe extern "C" fn enter(thread: *mut ThreadState, procedure: usize, first: usize, second: usize) -> i32 {
    // SAFETY: the loader passes on an address that the linker gave, with the running thread's state.
    let results = unsafe {
        frames::call(thread, &*(procedure as *const Procedure), &mut [first as i64, second as i64].into_iter())
    };
    results.and_then(|results| results.first().copied()).unwrap_or(0) as i32
}

impl Runtime {
    fn new() -> Runtime {
        /// # Safety
        /// `T` must be the symbol's type.
        unsafe fn resolve<T>(symbol: RuntimeSymbol) -> T {
            // SAFETY: the caller vouches for the type, which is a pointer.
            unsafe {
                std::mem::transmute_copy(
                    &whet_loader::runtime::resolve(symbol.name()).expect("the runtime has its symbols"),
                )
            }
        }
        // SAFETY: the fields have the documented types.
        unsafe {
            Runtime {
                allocate: resolve(RuntimeSymbol::Allocate),
                allocate_array: resolve(RuntimeSymbol::AllocateArray),
                write_barrier_range: resolve(RuntimeSymbol::WriteBarrierRange),
                safepoint: resolve(RuntimeSymbol::Safepoint),
                cards: resolve(RuntimeSymbol::Cards),
            }
        }
    }
}

impl<'a> Machine<'a> {
    fn link(&'a self) -> Linking<'a> {
        Linking { machine: self, linker: whet_loader::lock(&self.linker) }
    }

    #[cold]
    pub fn answer(&'a self, descriptor: &whet_abi::Descriptor, query: QueryId) -> i64 {
        let Linker { statics, procedures } = &mut *self.link().linker;
        statics.answer(DescId(descriptor.type_number), query, &mut |func| self.code_address(procedures, func))
    }

    pub fn thrower(&'a self, fault: Fault) -> usize {
        self.link().address(self.program.thrower(fault).into())
    }

    /// What C code can call gets a thunk: a callback, and an import that is missing, so that calling it is reported.
    fn code_address(&'a self, procedures: &mut FxHashMap<FuncId, usize>, func: FuncId) -> usize {
        *procedures.entry(func).or_insert_with(|| {
            let procedure = Box::into_raw(Box::new(Procedure { machine: self, func, code: OnceLock::new() })) as usize;
            if self.program.declaration(func).convention() == Convention::Managed {
                return procedure;
            }
            native::thunk(procedure)
                .unwrap_or_else(|| self.fail_at_limit("the program passes the VM's limit of 1,024 callbacks"))
        })
    }

    pub fn fail_at_limit(&self, message: &str) -> ! {
        whet_loader::fail(self.report, Diagnostic::limit(Span::NONE, message).help("run it without `--vm`"))
    }
}

impl Procedure<'_> {
    #[inline]
    pub fn code(&self) -> &Code {
        self.code.get().unwrap_or_else(|| self.compile())
    }

    #[cold]
    fn compile(&self) -> &Code {
        let (machine, func) = (self.machine, self.func);
        let function = match machine.program.declaration(func).linkage {
            Linkage::Import(name) => Err(whet_loader::missing_import(name)),
            Linkage::Managed | Linkage::Callback => machine.optimizer.optimize(func),
        };
        let compile = |function| emit::compile(machine.program, function, &mut machine.link(), machine.trace);
        let code = working_on("compiling", machine.program, func, || function.and_then(compile));
        let code = code.unwrap_or_else(|error| whet_loader::fail(machine.report, error));
        let name = if machine.trace { machine.program.name(func.into()) } else { String::new() };
        self.code.get_or_init(|| Code { name, ..code })
    }

    pub fn signature(&self) -> &Signature {
        &self.machine.program.declaration(self.func).signature
    }
}

struct Linking<'a> {
    machine: &'a Machine<'a>,
    linker: parking_lot::MutexGuard<'a, Linker<'a>>,
}

impl Link for Linking<'_> {
    fn address(&mut self, symbol: Symbol) -> usize {
        let Linker { statics, procedures } = &mut *self.linker;
        statics.address(symbol, &mut |func| self.machine.code_address(procedures, func))
    }

    fn column(&mut self, query: QueryId) -> u32 {
        self.linker.statics.answers.column(query)
    }
}
