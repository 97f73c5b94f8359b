//! What memory is known to hold, for removing loads, stores and write barriers.

use whet_ir::*;

use super::Simplifier;
use crate::loops::{Writes, classes_overlap, clobbers_everything};

/// How many cells are remembered. The oldest go first.
const CELL_LIMIT: usize = 48;
const UNSHARED_LIMIT: usize = 16;

#[derive(Clone, Default)]
pub struct Memory {
    cells: Vec<Cell>,
    /// The object allocated since the collector last could have run. Stores to it need no barrier.
    fresh: Option<Value>,
    /// New objects that have only been read and written directly, so that nothing else can reach them.
    unshared: Values,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Cell {
    place: Place,
    ty: Type,
    value: Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Place {
    base: Value,
    offset: i64,
    size: i64,
    alias: Alias,
}

impl Memory {
    pub fn intersect(&mut self, other: &Memory) {
        self.cells.retain(|cell| other.cells.contains(cell));
        self.fresh = self.fresh.filter(|_| self.fresh == other.fresh);
        self.unshared.retain(|object| other.unshared.contains(object));
    }

    pub fn enter_loop(&mut self, writes: impl FnOnce() -> Writes) {
        self.fresh = None;
        self.unshared.clear();
        if !self.cells.is_empty() {
            let writes = writes();
            self.cells.retain(|cell| !writes.may_change(cell.place.alias));
        }
    }

    pub fn share(&mut self, value: Value) {
        self.unshared.retain(|object| *object != value);
    }

    /// Forgets all that unknown code can change.
    fn clobber(&mut self) {
        self.fresh = None;
        self.cells.retain(|cell| self.unshared.contains(&cell.place.base));
    }

    fn get(&self, address: Value, offset: i32, ty: Type) -> Option<Value> {
        let found = |cell: &&Cell| (cell.place.base, cell.place.offset, cell.ty) == (address, offset.into(), ty);
        self.cells.iter().find(found).map(|cell| cell.value)
    }

    fn remember(&mut self, cell: Cell) {
        if self.cells.len() == CELL_LIMIT {
            self.cells.remove(0);
        }
        self.cells.push(cell);
    }
}

impl Simplifier<'_> {
    /// Moves a constant offset into the load or store that uses it.
    pub(super) fn fold_address(&self, op: &mut Op) {
        if let Op::Load { address, offset, .. } | Op::Store { address, offset, .. } = op
            && let (base, displacement) = self.split_address(*address)
            && let Some(total) = offset.checked_add(displacement)
        {
            (*address, *offset) = (base, total);
        }
    }

    fn split_address(&self, address: Value) -> (Value, i32) {
        match self.definition(address) {
            Some(&Op::Offset { base, offset }) => (base, offset),
            _ => (address, 0),
        }
    }

    /// The pointer that `address` is derived from.
    pub(super) fn root(&self, mut address: Value) -> Value {
        while let Some(&(Op::Offset { base, .. } | Op::Index { base, .. })) = self.definition(address) {
            address = base;
        }
        address
    }

    /// Whether the instruction can go. A load that can is given its value.
    pub(super) fn is_redundant_access(&mut self, inst: &Inst) -> bool {
        match (&inst.op, inst.results.first()) {
            (&Op::Load { address, offset, access }, Some(result)) if !access.volatile => {
                let ty = self.function.ty(result);
                let known =
                    self.memory.get(address, offset, ty).or_else(|| self.static_load(address, offset, ty, false));
                known.map(|value| self.substitution.insert(result, value)).is_some()
            }
            (&Op::Store { address, offset, value, access }, _) if !access.volatile => {
                self.memory.get(address, offset, self.function.ty(value)) == Some(value)
            }
            (&Op::Copy { to, from, size }, _) => to == from || self.bits(size) == Some(0),
            (&Op::Fill { size, .. }, _) => self.bits(size) == Some(0),
            (&Op::KeepAlive { value }, _) => self.function.as_constant(self.root(value)).is_some(),
            (&Op::WriteBarrier { address, size }, _) => {
                let root = self.root(address);
                let (base, offset) = self.split_address(address);
                let stored = self
                    .memory
                    .get(base, offset, Type::Ptr)
                    .filter(|_| self.bits(size) == Some(Type::Ptr.bytes().into()));
                // Constants lie outside the heap.
                self.memory.fresh == Some(root)
                    || [Some(root), stored]
                        .into_iter()
                        .flatten()
                        .any(|value| self.function.as_constant(value).is_some())
            }
            _ => false,
        }
    }

    /// Notes the new objects that an instruction lets out of sight.
    pub(super) fn share_operands(&mut self, op: &Op) {
        let mut share = |value| {
            let root = self.root(value);
            self.memory.share(root);
        };
        match *op {
            Op::Load { access, .. } if !access.volatile => {}
            Op::Store { value, access, .. } if !access.volatile => share(value),
            Op::Offset { .. } | Op::Compare { .. } | Op::WriteBarrier { .. } => {}
            _ => op.for_each_operand(share),
        }
    }

    pub(super) fn update_memory(&mut self, inst: &Inst) {
        let cell = |base, offset: i32, access: Access, value| {
            let ty = self.function.ty(value);
            Cell {
                place: Place { base, offset: offset.into(), size: ty.bytes().into(), alias: access.alias },
                ty,
                value,
            }
        };
        match (&inst.op, inst.results.first()) {
            // A back end may wait for the answer, and another thread may collect meanwhile.
            (Op::Lookup { .. }, _) => self.memory.fresh = None,
            (op, _) if op.is_pure() => {}
            (op, _) if clobbers_everything(op) => self.memory.clobber(),
            (&Op::Load { address, offset, access }, Some(value)) => {
                self.memory.remember(cell(address, offset, access, value))
            }
            (&Op::Store { address, offset, value, access }, _) => {
                let cell = cell(address, offset, access, value);
                self.overwrite(cell.place);
                self.memory.remember(cell);
            }
            (&(Op::Copy { to, size, .. } | Op::Fill { to, size, .. }), _) => {
                let (base, offset) = self.split_address(to);
                let size = self.bits(size).unwrap_or(i64::MAX);
                self.overwrite(Place { base, offset: offset.into(), size, alias: Alias::Any });
            }
            (Op::New { .. } | Op::NewArray { .. }, object) => {
                self.memory.fresh = object;
                self.memory.unshared.extend(object.filter(|_| self.memory.unshared.len() < UNSHARED_LIMIT));
            }
            _ => {}
        }
    }

    fn overwrite(&mut self, place: Place) {
        let mut cells = std::mem::take(&mut self.memory.cells);
        cells.retain(|cell| !self.may_overlap(cell.place, place));
        self.memory.cells = cells;
    }

    fn may_overlap(&self, a: Place, b: Place) -> bool {
        if a.base == b.base {
            return a.offset < b.offset.saturating_add(b.size) && b.offset < a.offset.saturating_add(a.size);
        }
        let is_identified = |root| {
            matches!(self.definition(root), Some(Op::New { .. } | Op::NewArray { .. }))
                || matches!(self.function.as_constant(root), Some(Constant::Slot(_) | Constant::Address(_)))
        };
        classes_overlap(a.alias, b.alias) && {
            let (a, b) = (self.root(a.base), self.root(b.base));
            let is_unshared = |root| self.memory.unshared.contains(root);
            a == b || !((is_identified(a) && is_identified(b)) || is_unshared(&a) || is_unshared(&b))
        }
    }
}
