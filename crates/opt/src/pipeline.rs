//! The order of the passes.
//!
//! Each body is first *prepared*: simplified by itself, and kept. A function is then optimised in rounds, each of which
//! inlines prepared callees and simplifies the result, so that what a caller knows decides what is inlined next. The
//! rounds are counted, so recursion and ever-growing generics end like anything else.

use std::sync::{Arc, RwLock};

use whet_base::{Diagnostic, FxHashMap, Span};
use whet_ir::{Block, FuncId, Function, Growth, Program, working_on};

use crate::guess::{self, Profile};
use crate::inline::{Inliner, Prepared};
use crate::loops::resume::{self, Frame};
use crate::loops::{hoist, strength, version};
use crate::{diverge, edit, first_use, flow, frame, simplify, threading};

/// How often the scalar passes may follow each other.
const SETTLING_LIMIT: usize = 8;
/// While there is more to inline, this many show most of what the last round revealed.
const TURNS_BETWEEN_ROUNDS: usize = 2;
const QUICK_ROUNDS: usize = 3;
/// Below this many numbers, the values that inlining has used up do not slow the passes.
const SPARSE_VALUES: usize = 600;
/// How many tests a call may get in each round of guessing. Early rounds follow the calls that nearly always go one
/// way, down a chain of iterators or delegates; the last takes what is left.
const GUESSES: [usize; 3] = [2, 2, usize::MAX];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Only the scalar passes run. Nothing is inlined, so every call in the source has its frame.
    Local,
    Full,
}

/// How much time to spend on a function of a running program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Small callees that have run are inlined, and the result is simplified once.
    Quick,
    Full,
}

type Observer<'a> = &'a mut dyn FnMut(&'static str, &Function);

pub struct Optimizer<'a> {
    program: &'a dyn Program,
    level: Level,
    prepared: RwLock<FxHashMap<FuncId, Result<Arc<Prepared>, Diagnostic>>>,
}

impl<'a> Optimizer<'a> {
    pub fn new(program: &'a dyn Program, level: Level) -> Self {
        Optimizer { program, level, prepared: RwLock::default() }
    }

    pub fn optimize(&self, func: FuncId) -> Result<Function, Diagnostic> {
        let mut passes = self.passes(func, self.prepared(func)?.function.clone());
        passes.optimize(None);
        Ok(passes.function)
    }

    pub fn optimize_by(&self, func: FuncId, effort: Effort, profile: &dyn Profile) -> Result<Function, Diagnostic> {
        Ok(self.passes(func, self.prepared(func)?.function.clone()).finish(effort, profile))
    }

    /// The body as the program gives it. Debug builds verify it.
    pub fn generated(&self, func: FuncId) -> Result<Function, Diagnostic> {
        let passes = self.passes(func, self.program.body(func)?);
        passes.verify().map_err(|fault| Diagnostic::internal(Span::NONE, fault))?;
        Ok(passes.function)
    }

    /// The optimised rest of `function`, a sorted body of `func`, from the loop at `head`. It takes the address of a
    /// frame in which the body has run so far.
    pub fn continuation(
        &self,
        func: FuncId,
        function: Function,
        head: Block,
        frame: &Frame,
        effort: Effort,
        profile: &dyn Profile,
    ) -> Function {
        let mut passes = self.passes(func, function);
        passes.run("resume", |function| *function = resume::continuation(function.clone(), head, frame, self));
        passes.prepare();
        passes.finish(effort, profile)
    }

    /// Shows `observe` the function as it is generated, and then after each pass on the way to [`Self::optimize`].
    pub fn trace(&self, func: FuncId, observe: Observer) -> Result<(), Diagnostic> {
        let body = self.generated(func)?;
        observe("generated", &body);
        let mut passes = Passes { observe: Some(observe), ..self.passes(func, body) };
        passes.prepare();
        passes.optimize(None);
        Ok(())
    }

    pub(crate) fn program(&self) -> &'a dyn Program {
        self.program
    }

    pub(crate) fn prepared(&self, func: FuncId) -> Result<Arc<Prepared>, Diagnostic> {
        if let Some(known) = self.prepared.read().expect("no pass runs under the lock").get(&func) {
            return known.clone();
        }
        let prepared = self.generated(func).map(|body| {
            let mut passes = self.passes(func, body);
            passes.prepare();
            Arc::new(Prepared::new(func, passes.function))
        });
        self.prepared.write().expect("no pass runs under the lock").entry(func).or_insert(prepared).clone()
    }

    fn passes(&self, func: FuncId, function: Function) -> Passes<'_> {
        Passes { optimizer: self, func, function, observe: None }
    }
}

struct Passes<'a> {
    optimizer: &'a Optimizer<'a>,
    func: FuncId,
    function: Function,
    observe: Option<Observer<'a>>,
}

impl Passes<'_> {
    fn prepare(&mut self) {
        let program = self.optimizer.program;
        self.run("cut dead ends", |function| {
            diverge::run(function, |callee| program.declaration(callee).never_returns);
            edit::sort_blocks(function);
        });
        if self.stays_as_written() {
            // A debugger finds the end of the prologue only in the first block.
            return self.run("merge blocks", flow::merge_blocks);
        }
        self.settle();
        self.run_and_settle("fix buffers", frame::fix_buffers);
        if program.declaration(self.func).growth != Growth::Free {
            self.run_and_settle("find first uses", first_use::run);
        }
    }

    fn finish(mut self, effort: Effort, profile: &dyn Profile) -> Function {
        match effort {
            Effort::Quick => self.optimize_quickly(profile),
            Effort::Full => self.optimize(Some(profile)),
        }
        self.function
    }

    fn optimize_quickly(&mut self, profile: &dyn Profile) {
        let mut inliner = Inliner::new(self.optimizer, self.func);
        inliner.hurry = Some(profile);
        if (0..QUICK_ROUNDS).take_while(|_| self.run("inline", |function| inliner.round(function))).count() > 0 {
            self.settle_for(TURNS_BETWEEN_ROUNDS);
        }
        if self.run("split copies", frame::split_remains) {
            self.settle_for(1);
        }
    }

    fn optimize(&mut self, profile: Option<&dyn Profile>) {
        if self.optimizer.level == Level::Local || self.stays_as_written() {
            return;
        }
        self.inline(false);
        for (profile, most_tests) in profile.into_iter().cycle().zip(GUESSES) {
            if self.run_and_settle("guess targets", |function| guess::run(function, profile, most_tests)) {
                self.inline(most_tests == usize::MAX);
            }
        }
        self.run_and_settle("split copies", frame::split_remains);
        self.run_and_settle("hoist invariants", hoist::run);
        self.run_and_settle("version loops", version::run);
        self.run_and_settle("reduce strength", strength::run);
    }

    fn inline(&mut self, has_guessed: bool) {
        let mut inliner = Inliner::new(self.optimizer, self.func);
        inliner.has_guessed = has_guessed;
        let mut is_settled = true;
        loop {
            if self.run("inline", |function| inliner.round(function)) {
                is_settled = self.settle_for(TURNS_BETWEEN_ROUNDS);
            } else if is_settled {
                break;
            } else {
                self.settle();
                is_settled = true;
            }
            if self.function.value_count() > SPARSE_VALUES.max(3 * self.function.insts().count()) {
                self.run("renumber", Function::forget_unused_values);
            }
        }
    }

    fn stays_as_written(&self) -> bool {
        self.optimizer.program.debug_info().is_some_and(|info| info.stays_as_written(self.func))
    }

    /// Runs the scalar passes until they stop making work for each other.
    fn settle(&mut self) {
        self.settle_for(SETTLING_LIMIT);
    }

    /// Says whether that many turns were enough.
    fn settle_for(&mut self, turns: usize) -> bool {
        let program = self.optimizer.program;
        self.run("promote slots", frame::promote);
        for turn in 1..=turns {
            let mut again = self.run("simplify", |function| simplify::run(function, program));
            self.run("remove dead code", flow::tidy);
            if turn == turns {
                break;
            }
            again |= self.run("thread jumps", threading::run);
            again |= self.run("move objects to the stack", |function| frame::move_objects(function, program));
            again |= self.run("promote slots", frame::promote);
            if !again {
                return true;
            }
        }
        false
    }

    fn run_and_settle(&mut self, pass: &'static str, run: impl FnOnce(&mut Function) -> bool) -> bool {
        let changed = self.run(pass, run);
        if changed {
            self.settle();
        }
        changed
    }

    fn run<T>(&mut self, pass: &'static str, run: impl FnOnce(&mut Function) -> T) -> T {
        let outcome = working_on("optimising", self.optimizer.program, self.func, || run(&mut self.function));
        if let Err(fault) = self.verify() {
            panic!("after the pass \"{pass}\", {fault}");
        }
        if let Some(observe) = &mut self.observe {
            observe(pass, &self.function);
        }
        outcome
    }

    /// Only debug builds verify.
    fn verify(&self) -> Result<(), String> {
        if !cfg!(debug_assertions) {
            return Ok(());
        }
        let (program, function) = (self.optimizer.program, &self.function);
        whet_ir::verify(function).and_then(|()| whet_ir::verify_calls(function, program)).map_err(|fault| {
            format!(
                "the IR is malformed: {fault}\n{}{}",
                program.name(self.func.into()),
                whet_ir::print(function, program)
            )
        })
    }
}
