//! Finds the areas of memory that are *private*: every access to them is at a known offset, in plain sight.

use whet_ir::*;

use crate::edit::Lists;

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
        let mut sources = Lists::new(roots.len());
        for block in &function.blocks {
            block.insts.iter().for_each(|inst| areas.visit(function, inst, roots, &mut sources));
            block.terminator.for_each_operand(|value| areas.expose(value));
        }
        areas.read_through_copies(&sources);
        areas
    }

    /// What is only copied to areas that nothing reads is not read either.
    fn read_through_copies(&mut self, sources: &Lists<usize>) {
        let mut pending: Vec<usize> =
            (0..self.count()).filter(|&area| self.read[area] || !self.private[area]).collect();
        while let Some(area) = pending.pop() {
            pending.extend(sources.get(area).filter(|&source| !std::mem::replace(&mut self.read[source], true)));
        }
    }

    /// `sources` gets the areas that are copied to each.
    fn visit(&mut self, function: &Function, inst: &Inst, roots: &[(Value, u32)], sources: &mut Lists<usize>) {
        match inst.op {
            Op::Offset { base, offset } => {
                if let (Some((area, start)), Some(result)) = (self.place(base), inst.results.first()) {
                    self.places[result.index()] = Some((area, start.saturating_add(offset)));
                }
                return;
            }
            Op::CheckNull { .. } | Op::KeepAlive { .. } | Op::WriteBarrier { .. } => return,
            Op::Store { value, .. } => self.expose(value),
            Op::Copy { to, from, .. } if let (Some((to, _)), Some((from, _))) = (self.place(to), self.place(from)) => {
                sources.push(to as usize, from as usize);
            }
            Op::Load { address: source, .. } | Op::Copy { from: source, .. } => {
                if let Some((area, _)) = self.place(source) {
                    self.read[area as usize] = true;
                }
            }
            _ => {}
        }
        let Some(ranges) = self.ranges(function, inst) else {
            return inst.op.for_each_operand(|value| self.expose(value));
        };
        for range in ranges.into_iter().flatten() {
            let onto_itself = matches!(ranges, [Some(to), Some(from)] if to.area == from.area);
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

    /// What an ordinary access of known size touches, as for [`Self::private_ranges`]; nothing for other instructions.
    #[inline]
    fn ranges(&self, function: &Function, inst: &Inst) -> Option<[Option<Range>; 2]> {
        let known = |size| function.as_bits(size).and_then(|size| u32::try_from(size).ok());
        let range = |address, offset: i32, size: u32| {
            let (area, start) = self.place(address)?;
            let start = i64::from(start) + i64::from(offset);
            Some(Range { area: area as usize, start, end: start + i64::from(size) })
        };
        match inst.op {
            Op::Load { address, offset, access } if !access.volatile => {
                Some([range(address, offset, function.ty(inst.results.first()?).bytes()), None])
            }
            Op::Store { address, offset, value, access } if !access.volatile => {
                Some([range(address, offset, function.ty(value).bytes()), None])
            }
            Op::Copy { to, from, size } => known(size).map(|size| [range(to, 0, size), range(from, 0, size)]),
            Op::Fill { to, size, .. } => known(size).map(|size| [range(to, 0, size), None]),
            _ => None,
        }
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
    #[inline]
    pub fn private_ranges(&self, function: &Function, inst: &Inst) -> [Option<Range>; 2] {
        let [first, second] = self.ranges(function, inst).unwrap_or_default();
        let is_private = |range: &Range| self.private[range.area];
        [first.filter(is_private), second.filter(is_private)]
    }

    /// Records that the new value `address` is `offset` bytes past `base`.
    pub fn derive(&mut self, address: Value, base: Value, offset: i32) {
        self.places.resize(self.places.len().max(address.index() + 1), None);
        self.places[address.index()] = self.place(base).map(|(area, start)| (area, start + offset));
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
