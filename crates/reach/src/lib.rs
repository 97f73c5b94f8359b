//! Finds everything that a whole program can reach, and uses knowing all of it.
//!
//! Invariant: everything is listed in the order in which a walk from the entry finds it, so the same program always
//! gives the same [`Image`], whatever the threads did.
//!
//! - `world` finds what is reached. `origins` and `devirtualize` then make calls direct.
//! - `throws`, `watched` and `propagation` decide how exceptions travel.
//! - `tables` and `sites` write what running code looks up.

mod devirtualize;
mod origins;
mod propagation;
mod sites;
mod tables;
#[cfg(test)]
mod tests;
mod throws;
mod watched;
mod world;

use rayon::prelude::*;
use whet_base::{Diagnostic, Name};
use whet_ir::{Answer, Data, DataId, DescId, FuncId, Function, Linkage, Program, working_on};

use crate::devirtualize::Devirtualizer;
use crate::tables::Tables;
use crate::throws::Throws;
use crate::world::World;

/// A closed program, ready for an ahead-of-time back end.
pub struct Image {
    /// The entry or the exports come first. Bodies are [expanded](whet_opt::expand) and have no `Lookup`. A managed one
    /// has one result more than it declares, an `i8` that says whether it threw; at an `unwind`, the back end makes it
    /// 1.
    pub functions: Vec<(FuncId, Function)>,
    pub imports: Vec<FuncId>,
    pub data: Vec<(DataId, Data)>,
    /// The words of each descriptor.
    pub descriptors: Vec<(DescId, Vec<Answer>)>,
    pub starts_threads: bool,
    /// Whether more than one thread may run it.
    pub has_threads: bool,
}

/// Optimises and gathers all that the program's entry or exports can reach.
pub fn close(program: &dyn Program) -> Result<Image, Diagnostic> {
    close_with(program, &|_| {})
}

/// Now and then, `report` is told how many functions have been optimised.
pub fn close_with(program: &dyn Program, report: &(dyn Fn(usize) + Sync)) -> Result<Image, Diagnostic> {
    let mut world = World::explore(program, report)?;
    let mut functions = std::mem::take(&mut world.functions);

    let start_thread = Linkage::Import(Name::new(whet_abi::symbol::START_THREAD));
    let linkage = |func| program.declaration(func).linkage;
    let starts_threads = world.imports.iter().any(|&import| linkage(import) == start_thread);
    // Native code may call back on threads of its own.
    let has_threads = starts_threads || functions.iter().any(|&(func, _)| linkage(func) == Linkage::Callback);

    let devirtualizer = Devirtualizer::new(program, &world, &functions);
    rewrite(program, &mut functions, |func, body| devirtualizer.run(func, body));
    drop(devirtualizer);
    let infer_throws = || Throws::infer(&world, &functions, watched::watched(program, &world, &functions));
    let (throws, tables) = rayon::join(infer_throws, || Tables::pack(&world, &functions));
    rewrite(program, &mut functions, |func, body| {
        if has_threads {
            whet_opt::insert_safepoints(body);
        }
        propagation::expand(func, body, program, &throws);
        if program.declaration(func).linkage == Linkage::Managed {
            propagation::return_flag(body);
        }
        tables.lower_lookups(body);
        body.shrink_to_fit();
        debug_assert_eq!(whet_ir::verify(body), Ok(()));
    });

    sites::number(program, &mut functions, &mut world.data);
    let descriptors = tables.descriptors(&world);
    Ok(Image { functions, imports: world.imports, data: world.data, descriptors, starts_threads, has_threads })
}

fn rewrite(program: &dyn Program, functions: &mut [(FuncId, Function)], pass: impl Fn(FuncId, &mut Function) + Sync) {
    functions.par_iter_mut().for_each(|(func, body)| working_on("finishing", program, *func, || pass(*func, body)));
}
