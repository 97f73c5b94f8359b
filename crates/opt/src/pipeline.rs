//! The order of the passes.
//!
//! Each body is first *prepared*: simplified by itself, and kept. A function is then optimised in rounds, each of which
//! inlines prepared callees and simplifies the result, so that what a caller knows decides what is inlined next. The
//! rounds are counted, so recursion and ever-growing generics end like anything else.

use std::sync::{Arc, RwLock};

use whet_base::{Diagnostic, FxHashMap, Span};
use whet_ir::{FuncId, Function, Program};

use crate::inline::{self, Policy, Prepared};
use crate::loops::{hoist, version};
use crate::{diverge, edit, flow, frame, simplify, threading};

/// How often the scalar passes may follow each other before the next round of inlining.
const SETTLING_LIMIT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// For code that may run only once: only what saves compiling is inlined.
    Quick,
    Full,
}

pub struct Optimizer<'a> {
    program: &'a dyn Program,
    level: Level,
    prepared: RwLock<FxHashMap<FuncId, Result<Arc<Prepared>, Diagnostic>>>,
}

impl<'a> Optimizer<'a> {
    pub fn new(program: &'a dyn Program, level: Level) -> Self {
        Optimizer { program, level, prepared: RwLock::default() }
    }

    pub fn optimized(&self, func: FuncId) -> Result<Arc<Function>, Diagnostic> {
        self.optimized_at(func, self.level).map(Arc::new)
    }

    pub fn optimized_at(&self, func: FuncId, level: Level) -> Result<Function, Diagnostic> {
        Ok(self
            .optimize(Passes { program: self.program, func, function: self.prepared(func)?.function.clone() }, level))
    }

    /// Fully optimises a function that was made from the body of `func`.
    pub fn optimize_part(&self, func: FuncId, function: Function) -> Function {
        let mut passes = Passes { program: self.program, func, function };
        passes.settle();
        self.optimize(passes, Level::Full)
    }

    fn optimize(&self, mut passes: Passes, level: Level) -> Function {
        let func = passes.func;
        let policy = Policy::of(level);
        for round in 0..policy.rounds {
            if !passes.run("inline", |function| inline::run(function, func, self, policy, round)) {
                break;
            }
            passes.settle();
        }
        if level == Level::Full && passes.run("hoist", hoist::run) {
            passes.settle();
            passes.run("version", version::run);
            passes.settle();
        }
        passes.function
    }

    pub(crate) fn program(&self) -> &'a dyn Program {
        self.program
    }

    pub(crate) fn prepared(&self, func: FuncId) -> Result<Arc<Prepared>, Diagnostic> {
        if let Some(known) = self.prepared.read().expect("no pass runs under the lock").get(&func) {
            return known.clone();
        }
        let prepared = self.prepare(func);
        self.prepared.write().expect("no pass runs under the lock").entry(func).or_insert(prepared).clone()
    }

    fn prepare(&self, func: FuncId) -> Result<Arc<Prepared>, Diagnostic> {
        let program = self.program;
        let mut passes = Passes { program, func, function: program.body(func)? };
        passes.verify().map_err(|fault| Diagnostic::internal(Span::NONE, fault))?;
        passes.run("diverge", |function| {
            diverge::run(function, |callee| program.declaration(callee).never_returns);
            edit::sort_blocks(function);
        });
        passes.settle();
        if passes.run("buffers", frame::fix_buffers) {
            passes.settle();
        }
        Ok(Arc::new(Prepared::new(func, passes.function)))
    }
}

struct Passes<'a> {
    program: &'a dyn Program,
    func: FuncId,
    function: Function,
}

impl Passes<'_> {
    /// Runs the scalar passes until they stop making work for each other.
    fn settle(&mut self) {
        let program = self.program;
        self.run("promote", frame::promote);
        for _ in 0..SETTLING_LIMIT {
            let mut again = self.run("simplify", |function| simplify::run(function, program));
            self.run("tidy", flow::tidy);
            again |= self.run("thread", threading::run);
            again |= self.run("escape", |function| frame::move_objects(function, program));
            again |= self.run("promote", frame::promote);
            if !again {
                break;
            }
        }
    }

    fn run<T>(&mut self, name: &str, pass: impl FnOnce(&mut Function) -> T) -> T {
        let outcome = pass(&mut self.function);
        if let Err(fault) = self.verify() {
            panic!("after the pass `{name}`, {fault}");
        }
        outcome
    }

    /// Only debug builds verify.
    fn verify(&self) -> Result<(), String> {
        if !cfg!(debug_assertions) {
            return Ok(());
        }
        let Passes { program, func, function } = self;
        whet_ir::verify(function).and_then(|()| whet_ir::verify_calls(function, *program)).map_err(|fault| {
            format!(
                "the IR is malformed: {fault}\n{}{}",
                program.name((*func).into()),
                whet_ir::print(function, *program)
            )
        })
    }
}
