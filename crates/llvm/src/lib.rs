//! Writes a closed program as LLVM IR text.
//!
//! Invariant: the text promises LLVM only what the IR promises. Arithmetic wraps, floating point is exact, and
//! functions keep distinct addresses. It reads the same on every version of LLVM from 15 on.

mod catalogue;
mod data;
mod dwarf;
mod function;
mod instruction;
mod keep_alive;
mod metadata;
mod module;
mod partition;
mod recursion;
mod startup;
mod syntax;
#[cfg(test)]
mod tests;
mod vector;

use rayon::prelude::*;
use whet_abi::Platform;
use whet_ir::Program;
use whet_reach::Image;

use crate::catalogue::Catalogue;
use crate::module::Module;
use crate::partition::Partition;

/// What the code is for.
#[derive(Clone, Copy, Debug)]
pub struct Machine {
    pub platform: Platform,
    pub cpu: Cpu,
}

/// The instructions that a program may use. On an older processor than its level, the program says so and stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cpu {
    /// Whatever the C compiler assumes of its target.
    Baseline,
    /// A level of x86-64, from 2 to 4.
    X86_64(u8),
}

/// Modules of about `unit_size` instructions. Together they define C's `main`, or else the program's exports, and import
/// only the runtime and the C library.
pub fn emit(program: &dyn Program, mut image: Image, machine: Machine, unit_size: usize) -> Vec<String> {
    keep_alive::insert(program, &mut image.functions);
    let catalogue = Catalogue::new(program, &image, machine);
    let partition = Partition::new(&catalogue, unit_size);
    (0..partition.units.len()).into_par_iter().map(|unit| Module::new(&catalogue, &partition, unit).write()).collect()
}
