//! Branches, the ways out of a throwing instruction, and counters. What is seldom run is a detour, after all the blocks.

use whet_ir::*;

use super::assembler::*;
use super::helpers::Helper;
use super::moves::{Move, Source};
use super::{Context, Generator};
use crate::tiers::Counter;

/// A switch with more cases is halved.
const LINEAR_CASES: usize = 4;

/// A fault to throw, if any; a handler without arguments to go to, or else none, to unwind.
pub type ExitKey = (Option<Fault>, Option<Block>, Siting);

/// The site that an exit adds to the exception's trace.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Siting {
    None,
    /// The exit only puts this in `rax`, and goes on to one that many sites share.
    Known(SiteId),
    InRegister,
}

/// Each label is where the code goes on.
pub enum Detour {
    Exit(Option<Fault>, Option<Edge>, Siting),
    Helper(Helper, Label),
    /// A loop's count has run out.
    Alarm(&'static Counter, Label),
    Transfer,
}

impl Generator<'_> {
    pub(super) fn terminator(&mut self, terminator: &Terminator, next: Option<Block>) {
        match terminator {
            Terminator::Jump(edge) | Terminator::Guard { normal: edge, .. } => self.follow(edge, next),
            Terminator::Branch { condition, then, otherwise } => {
                let condition = self.test(*condition);
                // An edge with arguments would need a detour if it were the one that jumps.
                let eagerness = |edge: &Edge| {
                    let is_cold = super::lifetimes::is_cold(&self.function[edge.block]);
                    (is_cold, edge.arguments.is_empty(), Some(edge.block) != next)
                };
                let (condition, taken, onward) = match eagerness(then) >= eagerness(otherwise) {
                    true => (condition, then, otherwise),
                    false => (!condition, otherwise, then),
                };
                self.follow_if(condition, taken);
                self.follow(onward, next);
            }
            Terminator::Switch { value, cases, default } => {
                let mut cases: Vec<_> = cases.iter().collect();
                cases.sort_unstable_by_key(|case| case.0);
                self.extend(RAX, self.function.ty(*value), self.source(*value));
                self.switch(&cases, default);
            }
            Terminator::Return(values) => self.leave(values),
            Terminator::Unwind => self.leave(&[]),
            Terminator::Unreachable => self.asm.trap(),
        }
    }

    /// On `rax`, by a binary search.
    fn switch(&mut self, cases: &[&(i64, Edge)], default: &Edge) {
        let compare = |asm: &mut Assembler, case: i64| {
            asm.constant(RCX, case);
            asm.arithmetic(true, Arithmetic::Compare, RAX, RCX);
        };
        if cases.len() > LINEAR_CASES {
            let ((lower, upper), is_lower) = (cases.split_at(cases.len() / 2), self.asm.label());
            compare(&mut self.asm, upper[0].0);
            self.asm.jump_if(Condition::LESS, is_lower);
            self.switch(upper, default);
            self.asm.bind(is_lower);
            return self.switch(lower, default);
        }
        for (case, edge) in cases {
            compare(&mut self.asm, *case);
            self.follow_if(Condition::EQUAL, edge);
        }
        self.follow(default, None);
    }

    fn follow(&mut self, edge: &Edge, next: Option<Block>) {
        let pass = |(&param, &argument): (&Value, &Value)| {
            Some(Move { ty: self.function.ty(param), to: self.homes.of(param)?, from: self.source(argument) })
        };
        self.asm.shuffle(self.function[edge.block].params.iter().zip(&edge.arguments).filter_map(pass).collect());
        if Some(edge.block) != next {
            self.asm.jump(Label(edge.block.index()));
        }
    }

    fn follow_if(&mut self, condition: Condition, edge: &Edge) {
        let label = self.exit(None, Some(edge), Siting::None);
        self.asm.jump_if(condition, label);
    }

    /// The instruction throws, or has thrown, if the condition holds.
    pub(super) fn leave_if(&mut self, condition: Condition, Context { inst, handler, .. }: Context) {
        let siting = if inst.site.is_none() { Siting::None } else { Siting::Known(inst.site) };
        let exit = self.exit(inst.op.failure(), handler, siting);
        self.asm.jump_if(condition, exit);
    }

    /// The code that throws a fault, if there is one, and then takes an edge, or else unwinds.
    fn exit(&mut self, fault: Option<Fault>, edge: Option<&Edge>, siting: Siting) -> Label {
        let detour = || Detour::Exit(fault, edge.cloned(), siting);
        match (fault, edge.map(|edge| edge.block), siting) {
            _ if edge.is_some_and(|edge| !edge.arguments.is_empty()) => self.detour(detour()),
            (None, Some(block), Siting::None) => Label(block.index()),
            key if let Some(&label) = self.exits.get(&key) => label,
            key => {
                let label = self.detour(detour());
                self.exits.insert(key, label);
                label
            }
        }
    }

    /// Takes one from a count that is the first word of `owner`, and gives the condition that it has run out.
    pub(super) fn count_down<T>(&mut self, owner: &T) -> Condition {
        self.asm.constant(R11, std::ptr::from_ref(owner) as i64);
        self.asm.unary(true, DEC, Operand::Memory(R11, 0));
        !Condition::GREATER
    }

    pub(super) fn count_call(&mut self, counter: &'static Counter) {
        let has_run_out = self.count_down(counter);
        self.call_helper_if(has_run_out, Helper::at(Counter::on_calls as *const () as usize).pointer(counter));
    }

    pub(super) fn count_turn(&mut self, counter: &'static Counter) {
        let (has_run_out, resumed) = (self.count_down(counter), self.asm.label());
        let alarm = self.detour(Detour::Alarm(counter, resumed));
        self.asm.jump_if(has_run_out, alarm);
        self.asm.bind(resumed);
    }

    pub(super) fn detour(&mut self, detour: Detour) -> Label {
        self.detours.push_mut((self.asm.label(), detour)).0
    }

    pub(super) fn detours(&mut self) {
        while let Some((label, detour)) = self.detours.pop() {
            self.asm.bind(label);
            match detour {
                Detour::Exit(fault, edge, Siting::Known(site)) => {
                    self.asm.copy(Type::I32, RAX, Source::Number(site.0.into()));
                    let shared = self.exit(fault, edge.as_ref(), Siting::InRegister);
                    self.asm.jump(shared);
                }
                Detour::Exit(fault, edge, siting) => {
                    self.throw(fault, siting);
                    self.terminator(&edge.map_or(Terminator::Unwind, Terminator::Jump), None);
                }
                Detour::Helper(helper, resumed) => {
                    self.call_helper(helper);
                    self.asm.jump(resumed);
                }
                Detour::Alarm(counter, resumed) => {
                    self.call_helper(Helper::at(Counter::on_turns as *const () as usize).pointer(counter));
                    self.asm.op(true, TEST, RAX, RAX);
                    self.asm.jump_if(Condition::EQUAL, resumed);
                    let transfer = self.transfer.unwrap_or_else(|| self.detour(Detour::Transfer));
                    self.asm.jump(*self.transfer.insert(transfer));
                }
                Detour::Transfer => self.transfer(),
            }
        }
    }

    /// Throws any fault, and adds any site to the trace.
    fn throw(&mut self, fault: Option<Fault>, siting: Siting) {
        let program = self.jit.program;
        let callee: Symbol = match (fault, program.source_map().filter(|_| siting == Siting::InRegister)) {
            (Some(fault), Some(sources)) => sources.thrower_with_site(fault).into(),
            (Some(fault), None) => program.thrower(fault).into(),
            (None, Some(_)) => RuntimeSymbol::Trace.into(),
            (None, None) => return,
        };
        self.call_helper(Helper::at(self.address(callee)));
    }
}
