//! Finds the areas of memory that are *private*: every access to them is at a known offset, in plain sight.

use smallvec::{SmallVec, smallvec};
use whet_ir::*;

/// Some bytes of an area.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Range {
    pub area: usize,
    pub start: i64,
    pub end: i64,
}

pub struct Areas {
    /// For each value that points into an area: which, and how far.
    places: Vec<Option<(u32, i32)>>,
    private: Vec<bool>,
    read: Vec<bool>,
}

impl Areas {
    /// The areas are numbered as the slots are.
    pub fn of_slots(function: &mut Function) -> Areas {
        let slots = function.slots.clone().into_iter().enumerate();
        let address = |(index, slot): (usize, SlotData)| {
            (function.constant(Type::Ptr, Constant::Slot(Slot::new(index))), slot.size)
        };
        let roots: Vec<_> = slots.map(address).collect();
        Areas::new(function, &roots)
    }

    /// `roots` gives the address and size of each area.
    pub fn new(function: &Function, roots: &[(Value, u32)]) -> Areas {
        let places = vec![None; function.value_count()];
        let mut areas = Areas { places, private: vec![true; roots.len()], read: vec![false; roots.len()] };
        for (area, (root, _)) in (0..).zip(roots) {
            areas.places[root.index()] = Some((area, 0));
        }
        for block in &function.blocks {
            block.insts.iter().for_each(|inst| areas.visit(function, inst, roots));
            block.terminator.for_each_operand(|value| areas.expose(value));
        }
        areas
    }

    fn visit(&mut self, function: &Function, inst: &Inst, roots: &[(Value, u32)]) {
        match inst.op {
            Op::Offset { base, offset } => {
                if let (Some((area, start)), Some(result)) = (self.place(base), inst.results.first()) {
                    self.places[result.index()] = Some((area, start.saturating_add(offset)));
                }
                return;
            }
            Op::CheckNull { .. } | Op::KeepAlive { .. } | Op::WriteBarrier { .. } => return,
            Op::Store { value, .. } => self.expose(value),
            Op::Load { address: source, .. } | Op::Copy { from: source, .. } => {
                if let Some((area, _)) = self.place(source) {
                    self.read[area as usize] = true;
                }
            }
            _ => {}
        }
        let accesses = accesses(function, inst);
        if accesses.is_empty() {
            return inst.op.for_each_operand(|value| self.expose(value));
        }
        let ranges: SmallVec<[Range; 2]> = accesses.into_iter().filter_map(|access| self.range(access)).collect();
        for range in &ranges {
            let onto_itself = matches!(*ranges, [to, from] if to.area == from.area);
            self.private[range.area] &= !onto_itself && range.start >= 0 && range.end <= roots[range.area].1.into();
        }
    }

    fn expose(&mut self, value: Value) {
        if let Some((area, _)) = self.place(value) {
            self.private[area as usize] = false;
        }
    }

    fn place(&self, value: Value) -> Option<(u32, i32)> {
        self.places.get(value.index()).copied().flatten()
    }

    fn range(&self, (address, offset, size): (Value, i32, u32)) -> Option<Range> {
        let (area, start) = self.place(address)?;
        let start = i64::from(start) + i64::from(offset);
        Some(Range { area: area as usize, start, end: start + i64::from(size) })
    }

    pub fn count(&self) -> usize {
        self.private.len()
    }

    pub fn is_private(&self, area: usize) -> bool {
        self.private[area]
    }

    pub fn any_private(&self) -> bool {
        self.private.contains(&true)
    }

    pub fn is_read(&self, area: usize) -> bool {
        self.read[area]
    }

    pub fn is_address(&self, value: Value) -> bool {
        self.place(value).is_some()
    }

    pub fn is_private_address(&self, value: Value) -> bool {
        self.place(value).is_some_and(|(area, _)| self.private[area as usize])
    }

    /// The private bytes that `inst` accesses: its destination or only address, then the source of a copy.
    pub fn private_ranges(&self, function: &Function, inst: &Inst) -> [Option<Range>; 2] {
        let accesses = accesses(function, inst);
        [0, 1].map(|at| self.range(*accesses.get(at)?).filter(|range| self.private[range.area]))
    }

    /// Records that the new value `address` is `offset` bytes past `base`.
    pub fn derive(&mut self, address: Value, base: Value, offset: i32) {
        self.places.resize(self.places.len().max(address.index() + 1), None);
        self.places[address.index()] = self.place(base).map(|(area, start)| (area, start + offset));
    }
}

/// The address, offset and size of what an ordinary access of known size touches.
fn accesses(function: &Function, inst: &Inst) -> SmallVec<[(Value, i32, u32); 2]> {
    let known = |size| function.as_bits(size).and_then(|size| u32::try_from(size).ok());
    match inst.op {
        Op::Load { address, offset, access } if !access.volatile => {
            inst.results.iter().map(|value| (address, offset, function.ty(value).bytes())).collect()
        }
        Op::Store { address, offset, value, access } if !access.volatile => {
            smallvec![(address, offset, function.ty(value).bytes())]
        }
        Op::Copy { to, from, size } if let Some(size) = known(size) => smallvec![(to, 0, size), (from, 0, size)],
        Op::Fill { to, size, .. } if let Some(size) = known(size) => smallvec![(to, 0, size)],
        _ => SmallVec::new(),
    }
}

/// The type of the scalar that a load or store moves.
pub fn scalar_type(function: &Function, inst: &Inst) -> Option<Type> {
    match inst.op {
        Op::Load { .. } => inst.results.first().map(|value| function.ty(value)),
        Op::Store { value, .. } => Some(function.ty(value)),
        _ => None,
    }
}
