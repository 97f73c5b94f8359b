//! Takes one optimised function through Cranelift, to machine code that is ready to be placed.

use cranelift_codegen::control::ControlPlane;
use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use parking_lot::Mutex;
use whet_base::{Diagnostic, Span};
use whet_ir::{Convention, Function, Program};

use crate::link::Linker;
use crate::target;
use crate::translate::{self, Notes};

pub struct Codegen {
    /// Holds the latest function.
    pub context: cranelift_codegen::Context,
    builder: FunctionBuilderContext,
    isa: OwnedTargetIsa,
}

impl Codegen {
    pub fn new() -> Result<Self, Diagnostic> {
        let isa = target::host()
            .map_err(|error| Diagnostic::internal(Span::NONE, format_args!("Cranelift refused a setting: {error}")))?;
        Ok(Codegen { context: cranelift_codegen::Context::new(), builder: FunctionBuilderContext::new(), isa })
    }

    pub fn translate(
        &mut self,
        program: &dyn Program,
        mut function: Function,
        convention: Convention,
        linker: &Mutex<Linker>,
        notes: Option<&mut Notes>,
    ) {
        whet_opt::flatten(&mut function);
        whet_opt::insert_safepoints(&mut function);
        whet_opt::expand(&mut function, program, whet_opt::Leaving::ALL);
        whet_opt::split_vectors(&mut function, Some(translate::is_native));
        self.context.clear();
        let builder = FunctionBuilder::new(&mut self.context.func, &mut self.builder);
        translate::function(builder, &*self.isa, &function, convention, &mut whet_loader::lock(linker), notes);
    }

    /// Needs neither the program nor the linker.
    pub fn compile(&mut self) -> Result<(), Diagnostic> {
        let compiled = self.context.compile(&*self.isa, &mut ControlPlane::default());
        compiled
            .map(drop)
            .map_err(|error| Diagnostic::internal(Span::NONE, format_args!("Cranelift failed: {:?}", error.inner)))
    }
}
