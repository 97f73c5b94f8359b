//! Gives each function baseline code when it is first called, and answers the queries of running code.
//!
//! Invariant: no managed code runs under the linker's lock.

use std::ffi::OsString;

use parking_lot::Mutex;
use whet_base::Diagnostic;
use whet_ir::{DescId, Linkage, Program, QueryId};
use whet_loader::{Report, answers};
use whet_opt::{Level, Optimizer};

use crate::baseline;
use crate::link::Linker;
use crate::stub::{self, Entrance};
use crate::tiers::{LoopSite, Source, Tiers};

pub struct Jit<'a> {
    pub program: &'a dyn Program,
    pub optimizer: Optimizer<'a>,
    pub linker: Mutex<Linker<'a>>,
    pub tiers: Tiers,
    report: Report,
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
    pub extern "C" fn resolve(&self, entrance: &'static Entrance) -> usize {
        if let Some(code) = entrance.baseline() {
            self.tiers.optimize(entrance);
            return code;
        }
        let mut linker = whet_loader::lock(&self.linker);
        entrance.baseline().unwrap_or_else(|| {
            let code = self.compile(entrance, &mut linker).unwrap_or_else(|error| self.fail(error));
            entrance.start_counting(code);
            code
        })
    }

    fn compile(&self, entrance: &'static Entrance, linker: &mut Linker) -> Result<usize, Diagnostic> {
        let declaration = self.program.declaration(entrance.func);
        if let Linkage::Import(name) = declaration.linkage {
            return Err(whet_loader::missing_import(name));
        }
        let (mut function, source) = (self.optimizer.generated(entrance.func)?, Source::default());
        whet_opt::sort_blocks(&mut function);
        let mut site = |head| std::ptr::from_ref(LoopSite::new(entrance, head, source.clone()));
        let (code, frame) = baseline::compile(self.program, &function, declaration.convention(), linker, &mut site);
        source.get_or_init(|| (function, frame));
        linker.copy(&code, 1).map(|(address, _)| address)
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
        whet_loader::fail(self.report, error)
    }
}
