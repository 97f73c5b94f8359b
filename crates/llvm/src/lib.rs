//! Writes a closed program as LLVM IR text.
//!
//! Invariant: the text promises LLVM only what the IR promises. Arithmetic wraps, floating point is exact, and
//! functions keep distinct addresses. It reads the same on every version of LLVM from 15 on.

mod data;
mod function;
mod instruction;
mod keep_alive;
mod metadata;
mod module;
mod recursion;
mod syntax;
#[cfg(test)]
mod tests;

use whet_ir::Program;
use whet_reach::Image;

/// The instructions that a program may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cpu {
    /// Whatever the C compiler assumes of its target.
    Baseline,
    /// AVX2, BMI2 and their contemporaries. On an older processor, the program says so and stops.
    X86_64V3,
}

/// A module that defines C's `main`, and imports only the runtime and the C library.
pub fn emit(program: &dyn Program, mut image: Image, cpu: Cpu) -> String {
    keep_alive::insert(program, &mut image.functions);
    module::Module::new(program, &image).write(cpu)
}
