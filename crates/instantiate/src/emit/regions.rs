//! Protected regions, and the jumps that cross their borders.
//!
//! A region with catch clauses keeps a `Whet.Handler` in the frame, linked into the thread's chain while control is
//! inside. A `finally` block is written once: each way into it leaves a number that says where to go on.

use whet_abi::{ThreadState, WORD};
use whet_base::index_type;
use whet_ir::{Alias, Block, Comparison, Type as Scalar, Value};
use whet_lowered::{Body, LabelId, Stmt, StmtKind, TryCatch};

use super::Emitter;
use crate::functions::Code;

/// The fields of `Whet.Handler`.
const OUTER: i32 = 0;
const SELECTOR: i32 = WORD as i32;
const CLOSURE: i32 = 2 * WORD as i32;

/// The words of the thread's state that describe an exception on its way.
pub(super) const IN_FLIGHT: [(u32, Scalar); 3] = [
    (ThreadState::PENDING_EXCEPTION, Scalar::Ptr),
    (ThreadState::TARGET_HANDLER, Scalar::Ptr),
    (ThreadState::CHOSEN_CLAUSE, Scalar::I32),
];

index_type! {
    /// Regions are numbered in the order in which they start.
    pub(super) struct RegionId;
}

#[derive(Default)]
pub(super) struct Regions<'a> {
    regions: Vec<Region<'a>>,
    labels: Vec<Label>,
    current: Option<RegionId>,
    started: usize,
}

struct Region<'a> {
    parent: Option<RegionId>,
    /// Nothing, for a region with a `finally` block.
    catches: Option<&'a TryCatch>,
    /// The handler record, or the number of the way out. Made when control first enters.
    slot: Option<Value>,
    /// The start of the `finally` block, and the places that it may continue at.
    finally: Option<Block>,
    ways_out: Vec<Block>,
}

#[derive(Clone, Copy, Default)]
struct Label {
    region: Option<RegionId>,
    block: Option<Block>,
    is_defined: bool,
    /// Whether a later statement jumps back to it.
    starts_loop: bool,
}

impl<'a> Regions<'a> {
    pub fn of(body: &'a Body) -> Regions<'a> {
        let mut regions = Regions { labels: vec![Label::default(); body.label_count as usize], ..Regions::default() };
        regions.survey(&body.statements, None);
        regions
    }

    pub fn is_inside_any(&self) -> bool {
        self.current.is_some()
    }

    fn survey(&mut self, statements: &'a [Stmt], region: Option<RegionId>) {
        for statement in statements {
            match &statement.kind {
                StmtKind::Label(label) => {
                    self.labels[label.index()] = Label { region, is_defined: true, ..Label::default() }
                }
                StmtKind::Goto(target) | StmtKind::GotoIf { target, .. } => self.note_jump(*target),
                StmtKind::Switch { cases, otherwise, .. } => {
                    cases.iter().map(|(_, label)| label).chain([otherwise]).for_each(|&label| self.note_jump(label));
                }
                StmtKind::TryCatch(statement) => {
                    self.survey_region(&statement.body, region, Some(statement));
                    statement.handlers.iter().for_each(|handler| self.survey(handler, region));
                }
                StmtKind::TryFinally { body, finally } => {
                    self.survey_region(body, region, None);
                    self.survey(finally, region);
                }
                StmtKind::Evaluate(_)
                | StmtKind::Assign { .. }
                | StmtKind::Return(_)
                | StmtKind::Suspend(_)
                | StmtKind::Throw(_)
                | StmtKind::Rethrow(_) => {}
            }
        }
    }

    fn survey_region(&mut self, body: &'a [Stmt], parent: Option<RegionId>, catches: Option<&'a TryCatch>) {
        self.regions.push(Region { parent, catches, slot: None, finally: None, ways_out: Vec::new() });
        self.survey(body, Some(RegionId::new(self.regions.len() - 1)));
    }

    fn note_jump(&mut self, label: LabelId) {
        let label = &mut self.labels[label.index()];
        label.starts_loop |= label.is_defined;
    }

    /// The region and those around it, from the inside out.
    fn enclosing(&self, region: Option<RegionId>) -> Vec<RegionId> {
        std::iter::successors(region, |region| self.regions[region.index()].parent).collect()
    }
}

impl<'a> Emitter<'a> {
    pub(super) fn define_label(&mut self, label: LabelId) {
        let Label { block, starts_loop, .. } = self.regions.labels[label.index()];
        if block.is_some() || starts_loop {
            let block = self.label_block(label);
            self.ir.fall_into(block);
        }
    }

    fn label_block(&mut self, label: LabelId) -> Block {
        *self.regions.labels[label.index()].block.get_or_insert_with(|| self.ir.block())
    }

    pub(super) fn goto(&mut self, label: LabelId) {
        let target = self.regions.labels[label.index()].region;
        if target != self.regions.current {
            self.leave_regions(target, true);
            let inside = self.regions.enclosing(self.regions.current);
            for region in self.regions.enclosing(target).into_iter().rev().filter(|region| !inside.contains(region)) {
                self.enter(region);
            }
        }
        let block = self.label_block(label);
        self.ir.jump(block);
    }

    /// A block that goes to the label from the current region.
    pub(super) fn edge_to(&mut self, label: LabelId) -> Block {
        if self.regions.labels[label.index()].region == self.regions.current {
            return self.label_block(label);
        }
        let (here, crossing) = (self.ir.current(), self.ir.block());
        self.ir.switch_to(crossing);
        self.goto(label);
        self.ir.switch_to(here);
        crossing
    }

    /// Leaves each current region that is not around `target`.
    pub(super) fn leave_regions(&mut self, target: Option<RegionId>, runs_finally: bool) {
        let staying = self.regions.enclosing(target);
        for region in
            self.regions.enclosing(self.regions.current).into_iter().filter(|region| !staying.contains(region))
        {
            if runs_finally || self.regions.regions[region.index()].catches.is_some() {
                self.leave(region);
            }
        }
    }

    fn region_slot(&mut self, region: RegionId) -> Value {
        let region = &mut self.regions.regions[region.index()];
        let size = if region.catches.is_some() { 3 * WORD } else { Scalar::I32.bytes() };
        *region.slot.get_or_insert_with(|| self.ir.slot(size, WORD))
    }

    fn enter(&mut self, region: RegionId) {
        let Some(statement) = self.regions.regions[region.index()].catches else { return };
        let record = self.region_slot(region);
        let outer = self.thread_word(ThreadState::HANDLER_CHAIN, Scalar::Ptr);
        let selector = self.code_address(Code::Method(self.closed_method(statement.selector)));
        let closure = match &statement.closure {
            Some(closure) => self.scalar(closure),
            None => self.ir.null(),
        };
        for (offset, value) in [(OUTER, outer), (SELECTOR, selector), (CLOSURE, closure)] {
            self.ir.store(record, offset, value, Alias::Any);
        }
        self.set_thread_word(ThreadState::HANDLER_CHAIN, record);
    }

    fn leave(&mut self, region: RegionId) {
        let slot = self.region_slot(region);
        let region = &mut self.regions.regions[region.index()];
        if region.catches.is_some() {
            let outer = self.ir.load(Scalar::Ptr, slot, OUTER, Alias::Any);
            return self.set_thread_word(ThreadState::HANDLER_CHAIN, outer);
        }
        let (number, way_out) = (self.ir.i32(region.ways_out.len() as i32), self.ir.block());
        region.ways_out.push(way_out);
        self.ir.store(slot, 0, number, Alias::Any);
        let finally = *region.finally.get_or_insert_with(|| self.ir.block());
        self.ir.jump(finally);
        self.ir.switch_to(way_out);
    }

    /// Writes a region's body, which continues at `after`, and stops at the start of its exceptional exit.
    fn protect(&mut self, body: &'a [Stmt], after: &mut Option<Block>) -> RegionId {
        let (region, landing) = (RegionId::new(self.regions.started), self.ir.cold_block());
        self.regions.started += 1;
        if !self.ir.is_terminated() {
            self.enter(region);
        }
        let outer = (self.regions.current.replace(region), self.ir.handler.replace(landing));
        self.statements(body);
        (self.regions.current, self.ir.handler) = outer;
        if !self.ir.is_terminated() {
            self.leave(region);
            self.continue_at(after);
        }
        self.ir.switch_to(landing);
        region
    }

    fn continue_at(&mut self, after: &mut Option<Block>) {
        if !self.ir.is_terminated() {
            let after = *after.get_or_insert_with(|| self.ir.block());
            self.ir.jump(after);
        }
    }

    pub(super) fn try_catch(&mut self, statement: &'a TryCatch) {
        let mut after = None;
        let region = self.protect(&statement.body, &mut after);
        self.leave(region);
        let [exception, target, clause] = IN_FLIGHT.map(|(offset, scalar)| self.thread_word(offset, scalar));
        let record = self.region_slot(region);
        let passing = self.ir.compare(Comparison::Ne, target, record);
        self.when(passing, |this| this.ir.unwind());
        self.clear_pending();
        let variable = self.local(statement.exception);
        self.write(variable, exception.into());
        let starts: Vec<Block> = statement.handlers.iter().map(|_| self.ir.block()).collect();
        self.dispatch(clause, 1, &starts);
        for (start, handler) in starts.into_iter().zip(&statement.handlers) {
            self.ir.switch_to(start);
            self.statements(handler);
            self.continue_at(&mut after);
        }
        after.into_iter().for_each(|after| self.ir.switch_to(after));
    }

    pub(super) fn try_finally(&mut self, body: &'a [Stmt], finally: &'a [Stmt]) {
        let mut after = None;
        let region = self.protect(body, &mut after);

        let (rehearsal, onward) = (self.thread_word(ThreadState::REHEARSAL, Scalar::Ptr), self.ir.cold_block());
        let (is_rehearsal, real) = (self.ir.is_nonzero(rehearsal), self.ir.cold_block());
        self.ir.branch(is_rehearsal, onward, real);
        self.ir.switch_to(real);

        // The exception waits in the frame, so that the block can throw and catch others.
        let waiting = IN_FLIGHT.map(|(offset, scalar)| {
            let (slot, value) = (self.ir.slot(scalar.bytes(), scalar.bytes()), self.thread_word(offset, scalar));
            self.ir.store(slot, 0, value, Alias::Any);
            slot
        });
        self.clear_pending();
        self.leave(region);
        let resumed = self.ir.current();
        self.ir.function[resumed].cold = true;
        for ((offset, scalar), slot) in IN_FLIGHT.into_iter().zip(waiting) {
            let value = self.ir.load(scalar, slot, 0, Alias::Any);
            self.set_thread_word(offset, value);
        }
        self.ir.fall_into(onward);
        self.ir.unwind();

        let (slot, region) = (self.region_slot(region), &mut self.regions.regions[region.index()]);
        let ways_out = std::mem::take(&mut region.ways_out);
        self.ir.switch_to(region.finally.expect("an exception leaves every region"));
        self.statements(finally);
        if !self.ir.is_terminated() {
            let number = self.ir.load(Scalar::I32, slot, 0, Alias::Any);
            self.dispatch(number, 0, &ways_out);
        }
        after.into_iter().for_each(|after| self.ir.switch_to(after));
    }

    /// Goes to the block with this number, where they are numbered from `first`.
    fn dispatch(&mut self, number: Value, first: i64, blocks: &[Block]) {
        match blocks {
            [] => self.ir.unreachable(),
            [only] => self.ir.jump(*only),
            [others @ .., last] => self.ir.switch(number, (first..).zip(others.iter().copied()), *last),
        }
    }

    fn clear_pending(&mut self) {
        let null = self.ir.null();
        self.set_thread_word(ThreadState::PENDING_EXCEPTION, null);
    }

    pub(super) fn thread_word(&mut self, offset: u32, scalar: Scalar) -> Value {
        let thread = self.ir.thread_state();
        self.ir.load(scalar, thread, offset as i32, Alias::ThreadState)
    }

    pub(super) fn set_thread_word(&mut self, offset: u32, value: Value) {
        let thread = self.ir.thread_state();
        self.ir.store(thread, offset as i32, value, Alias::ThreadState);
    }
}
