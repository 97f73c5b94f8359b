//! Takes one optimised function to machine code that is ready to be placed.

use cranelift_codegen::control::ControlPlane;
use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use whet_base::{Diagnostic, Span};
use whet_ir::{Convention, FuncId, Function, Program};
use whet_opt::Level;

use crate::link::Linker;
use crate::target;
use crate::translate::{self, Notes};

pub struct Codegen<'a> {
    program: &'a dyn Program,
    pub linker: Linker<'a>,
    /// Holds the latest code.
    pub context: cranelift_codegen::Context,
    builder: FunctionBuilderContext,
    /// Cranelift at its quickest, and at its best.
    hasty: OwnedTargetIsa,
    careful: OwnedTargetIsa,
}

impl<'a> Codegen<'a> {
    pub fn new(program: &'a dyn Program) -> Result<Self, Diagnostic> {
        let (hasty, careful) = target::host()?;
        let (context, builder) = (cranelift_codegen::Context::new(), FunctionBuilderContext::new());
        Ok(Codegen { program, linker: Linker::new(program)?, context, builder, hasty, careful })
    }

    pub fn compile(
        &mut self,
        func: FuncId,
        mut function: Function,
        convention: Convention,
        level: Level,
        notes: Option<&mut Notes>,
    ) -> Result<&mut Self, Diagnostic> {
        whet_opt::insert_safepoints(&mut function);
        whet_opt::expand(&mut function, self.program, &|_| true);
        let isa = if level == Level::Full { &*self.careful } else { &*self.hasty };
        self.context.clear();
        let builder = FunctionBuilder::new(&mut self.context.func, &mut self.builder);
        translate::function(builder, isa, &function, convention, &mut self.linker, notes);
        self.context.compile(isa, &mut ControlPlane::default()).map_err(|error| {
            let name = self.program.name(func.into());
            Diagnostic::internal(Span::NONE, format_args!("Cranelift failed on `{name}`: {:?}", error.inner))
        })?;
        Ok(self)
    }
}
