//! Splits the copies and zero fills of private slots into the scalars that are read or written there.
//!
//! Bytes that no scalar access touches go on being copied as a block, since inlining may yet show what they hold.
//! Writes to a slot that is never read are dropped.

use smallvec::SmallVec;
use whet_base::Span;
use whet_ir::*;

use super::areas::{Areas, Range, scalar_type};
use crate::edit::{defining, effect};

/// The most scalars that one copy or fill may become.
const PIECE_LIMIT: usize = 24;
/// The most untouched bytes that one copy or fill is split into words for.
const REMAINS_LIMIT: i64 = 64;
/// How often the pieces are passed along all copies, in both directions.
const SHARING_LIMIT: usize = 4;

/// Scalars that do not overlap, sorted by offset.
#[derive(Clone, Default)]
struct Pieces(SmallVec<[(i64, Type); 2]>);

impl Pieces {
    fn insert(&mut self, start: i64, ty: Type) -> bool {
        let at = self.0.partition_point(|&piece| end(piece) <= start);
        let is_free = self.0.get(at).is_none_or(|next| next.0 >= end((start, ty)));
        if is_free {
            self.0.insert(at, (start, ty));
        }
        is_free
    }

    /// Fills the gaps in `range` with aligned scalars. A word may be a reference.
    fn cover(&mut self, range: Range) {
        for ty in [Type::Ptr, Type::I32, Type::I16, Type::I8] {
            let fits = |&at: &i64| at % i64::from(ty.bytes()) == 0 && end((at, ty)) <= range.end;
            (range.start..range.end).filter(fits).for_each(|at| _ = self.insert(at, ty));
        }
    }

    /// Those inside `range`, with offsets from its start.
    fn within(&self, range: Range) -> impl Iterator<Item = (i64, Type)> {
        let later = &self.0[self.0.partition_point(|piece| piece.0 < range.start)..];
        later.iter().take_while(move |&&piece| end(piece) <= range.end).map(move |&(at, ty)| (at - range.start, ty))
    }
}

fn end((start, ty): (i64, Type)) -> i64 {
    start + i64::from(ty.bytes())
}

/// If `is_last`, untouched bytes are split too.
pub fn run(function: &mut Function, areas: &mut Areas, is_last: bool) -> bool {
    let mut slots = find_pieces(function, areas);
    if is_last {
        let ranges = function.insts().flat_map(|inst| areas.private_ranges(function, inst)).flatten();
        let mut small: Vec<Range> = ranges.filter(|range| range.end - range.start <= REMAINS_LIMIT).collect();
        small.sort_by_key(|range| range.end - range.start);
        small.into_iter().for_each(|range| slots[range.area].cover(range));
    }
    let mut changed = false;
    for block in function.block_ids() {
        let insts = std::mem::take(&mut function[block].insts);
        let mut splitter = Splitter { out: Vec::with_capacity(insts.len()), function, areas, span: Span::NONE };
        for inst in insts {
            changed |= splitter.inst(inst, &slots);
        }
        function[block].insts = splitter.out;
    }
    changed
}

fn find_pieces(function: &Function, areas: &Areas) -> Vec<Pieces> {
    let mut slots = vec![Pieces::default(); areas.count()];
    let mut copies = Vec::new();
    for inst in function.insts() {
        match (areas.private_ranges(function, inst), scalar_type(function, inst)) {
            ([Some(range), None], Some(ty)) => _ = slots[range.area].insert(range.start, ty),
            ([Some(to), Some(from)], _) => copies.push((to, from)),
            _ => {}
        }
    }
    for _ in 0..SHARING_LIMIT {
        let mut changed = false;
        for (to, from) in copies.iter().copied().chain(copies.iter().rev().map(|&(to, from)| (from, to))) {
            let [target, source] =
                slots.get_disjoint_mut([to.area, from.area]).expect("a slot copied to itself is exposed");
            source.within(from).take(PIECE_LIMIT + 1).for_each(|(at, ty)| changed |= target.insert(to.start + at, ty));
        }
        if !changed {
            break;
        }
    }
    slots
}

struct Splitter<'a> {
    function: &'a mut Function,
    areas: &'a mut Areas,
    out: Vec<Inst>,
    span: Span,
}

impl Splitter<'_> {
    /// Says whether the instruction changed.
    fn inst(&mut self, inst: Inst, slots: &[Pieces]) -> bool {
        let ranges = self.areas.private_ranges(self.function, &inst);
        if ranges[0].is_some_and(|range| !self.areas.is_read(range.area)) {
            return true;
        }
        let block_move = match inst.op {
            Op::Copy { to, from, .. } => Some((to, Some(from))),
            Op::Fill { to, byte, .. } if self.function.as_bits(byte) == Some(0) => Some((to, None)),
            _ => None,
        };
        if let (Some((to, from)), Some(range)) = (block_move, ranges[0].or(ranges[1])) {
            let mut pieces = Pieces::default();
            for side in ranges.into_iter().flatten() {
                slots[side.area].within(side).take(PIECE_LIMIT + 1).for_each(|(at, ty)| _ = pieces.insert(at, ty));
            }
            if (1..=PIECE_LIMIT).contains(&pieces.0.len()) {
                self.span = inst.span;
                self.split(to, from, range.end - range.start, &pieces);
                return true;
            }
        }
        self.out.push(inst);
        false
    }

    /// Moves `size` bytes from `from`, or else zeros.
    fn split(&mut self, to: Value, from: Option<Value>, size: i64, pieces: &Pieces) {
        let access = Alias::Any.into();
        let mut done = 0;
        for &(at, ty) in &pieces.0 {
            self.gap(to, from, done, at);
            let offset = at as i32;
            let value = match from {
                Some(address) => self.value(ty, Op::Load { address, offset, access }),
                None => self.function.bits(ty, 0),
            };
            self.out.push(effect(Op::Store { address: to, offset, value, access }, self.span));
            done = end((at, ty));
        }
        self.gap(to, from, done, size);
    }

    fn gap(&mut self, to: Value, from: Option<Value>, start: i64, end: i64) {
        if start == end {
            return;
        }
        let (to, size) = (self.offset(to, start as i32), self.function.bits(Type::I64, end - start));
        let op = match from {
            Some(from) => Op::Copy { to, from: self.offset(from, start as i32), size },
            None => Op::Fill { to, byte: self.function.bits(Type::I8, 0), size },
        };
        self.out.push(effect(op, self.span));
    }

    fn offset(&mut self, base: Value, offset: i32) -> Value {
        let address = self.value(Type::Ptr, Op::Offset { base, offset });
        self.areas.derive(address, base, offset);
        address
    }

    fn value(&mut self, ty: Type, op: Op) -> Value {
        let value = self.function.add_value(ty);
        self.out.push(defining(value, op, self.span));
        value
    }
}
