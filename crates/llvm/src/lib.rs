//! Writes a closed program as LLVM IR text.
//!
//! Invariant: the text promises LLVM only what the IR promises. Arithmetic wraps, floating point is exact, and
//! functions keep distinct addresses. It reads the same on every version of LLVM from 15 on.
//!
//! - `partition` and `heat` divide the program into modules, and `catalogue` names what they define.
//! - `module` writes one, through `data`, `startup` and `function`; that goes through `instruction` and `vector`.
//! - `keep_alive`, `conditions` and `recursion` each look at a function before it is written.
//! - `syntax`, `metadata` and `dwarf` spell the rest.

mod catalogue;
mod conditions;
mod data;
mod dwarf;
mod function;
mod heat;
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

use std::cmp::Reverse;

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

/// A program, divided into modules. Together they define C's `main`, or else the program's exports, and import only
/// the runtime and the C library.
pub struct Modules<'a> {
    catalogue: Catalogue<'a>,
    partition: Partition,
}

impl<'a> Modules<'a> {
    /// Each has at most about `unit_size` instructions to optimise. With `usize::MAX`, there is only one.
    pub fn new(program: &'a dyn Program, image: &'a mut Image, machine: Machine, unit_size: usize) -> Self {
        keep_alive::insert(program, &mut image.functions);
        let catalogue = Catalogue::new(program, image, machine);
        Modules { partition: Partition::new(&catalogue, unit_size), catalogue }
    }

    /// Their indices. Started in this order, they keep every core busy until nearly the end.
    pub fn costliest_first(&self) -> Vec<usize> {
        let mut indices: Vec<usize> = (0..self.partition.units.len()).collect();
        indices.sort_by_key(|&index| Reverse(self.partition.units[index].cost));
        indices
    }

    /// Whether its code runs so seldom that it is not worth LLVM's optimiser.
    pub fn is_cold(&self, index: usize) -> bool {
        self.partition.units[index].is_cold
    }

    pub fn text(&self, index: usize) -> String {
        Module::new(&self.catalogue, &self.partition, index).write()
    }
}

/// The program as one module.
pub fn emit_whole(program: &dyn Program, mut image: Image, machine: Machine) -> String {
    Modules::new(program, &mut image, machine, usize::MAX).text(0)
}
