//! What dominating branches and checks say about values, and the comparisons that follow from it.

use whet_ir::*;

use super::Simplifier;
use crate::edit::Lists;

/// How many of the latest relations of one value are consulted.
const RELATION_LIMIT: usize = 8;
/// How many steps from value to value the search for a range takes.
const RANGE_DEPTH: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Relation {
    pub op: Comparison,
    pub left: Value,
    pub right: Value,
}

/// The relations that hold in the current block, listed under their left values.
pub struct Facts {
    relations: Lists<(Comparison, Value)>,
    /// The left value of each relation, oldest first.
    trail: Vec<Value>,
    /// The dominators of the current block, each with the length of the trail before it.
    scopes: Vec<(Block, usize)>,
}

impl Facts {
    pub fn new(values: usize) -> Facts {
        Facts { relations: Lists::new(values), trail: Vec::new(), scopes: Vec::new() }
    }

    pub fn enter(&mut self, block: Block, dominators: &Dominators) {
        while let Some((_, length)) = self.scopes.pop_if(|scope| !dominators.dominates(scope.0, block)) {
            self.trail.drain(length..).for_each(|value| self.relations.pop(value.index()));
        }
        self.scopes.push((block, self.trail.len()));
    }

    fn of(&self, value: Value) -> impl Iterator<Item = (Comparison, Value)> {
        self.relations.get(value.index()).take(RELATION_LIMIT)
    }
}

const LESS: u8 = 1;
const EQUAL: u8 = 2;
const GREATER: u8 = 4;
const ANY: u8 = LESS | EQUAL | GREATER;

/// The ways that two integers may compare, as signed and as unsigned numbers.
#[derive(Clone, Copy)]
struct Orders {
    signed: u8,
    unsigned: u8,
}

impl Orders {
    fn of(op: Comparison) -> Orders {
        let other = |orders| if orders & EQUAL == 0 { LESS | GREATER } else { ANY };
        let signed = |orders| Orders { signed: orders, unsigned: other(orders) };
        let unsigned = |orders| Orders { signed: other(orders), unsigned: orders };
        match op {
            Comparison::Eq => Orders { signed: EQUAL, unsigned: EQUAL },
            Comparison::Ne => signed(LESS | GREATER),
            Comparison::SLt => signed(LESS),
            Comparison::SLe => signed(LESS | EQUAL),
            Comparison::SGt => signed(GREATER),
            Comparison::SGe => signed(GREATER | EQUAL),
            Comparison::ULt => unsigned(LESS),
            Comparison::ULe => unsigned(LESS | EQUAL),
            Comparison::UGt => unsigned(GREATER),
            Comparison::UGe => unsigned(GREATER | EQUAL),
            _ => signed(ANY),
        }
    }

    fn narrow(&mut self, other: Orders) {
        self.signed &= other.signed;
        self.unsigned &= other.unsigned;
    }

    fn decide(self, op: Comparison) -> Option<bool> {
        let wanted = Orders::of(op);
        if self.signed & wanted.signed == 0 || self.unsigned & wanted.unsigned == 0 {
            return Some(false);
        }
        let denied = Orders::of(op.negated()?);
        (self.signed & denied.signed == 0 || self.unsigned & denied.unsigned == 0).then_some(true)
    }
}

impl Simplifier<'_> {
    pub(super) fn assume(&mut self, Relation { op, left, right }: Relation) {
        self.facts.relations.grow(self.function.value_count());
        for (op, left, right) in [(op, left, right), (op.swapped(), right, left)] {
            if self.function.as_constant(left).is_none() {
                self.facts.relations.push(left.index(), (op, right));
                self.facts.trail.push(left);
            }
        }
    }

    pub(super) fn against_zero(&mut self, op: Comparison, left: Value) -> Relation {
        Relation { op, left, right: self.function.bits(self.function.ty(left), 0) }
    }

    /// What it means for `condition` to hold, or to fail.
    pub(super) fn outcome(&mut self, condition: Value, holds: bool) -> Relation {
        match self.definition(condition) {
            Some(&Op::Compare { op, left, right }) if !op.is_float() => {
                Relation { op: op.negated().filter(|_| !holds).unwrap_or(op), left, right }
            }
            _ => self.against_zero(if holds { Comparison::Ne } else { Comparison::Eq }, condition),
        }
    }

    /// The constant that `value` has been found equal to, or else itself.
    pub(super) fn refined(&self, value: Value) -> Value {
        let is_constant =
            |&(op, other): &(Comparison, Value)| op == Comparison::Eq && self.function.as_constant(other).is_some();
        self.facts.of(value).find(is_constant).map_or(value, |relation| relation.1)
    }

    pub(super) fn is_nonnull(&self, pointer: Value) -> bool {
        if let Some(constant) = self.function.as_constant(pointer) {
            return constant != Constant::Bits(0);
        }
        match self.definition(pointer) {
            Some(Op::New { .. } | Op::NewArray { .. } | Op::StackAlloc { .. }) => true,
            Some(&Op::Offset { base, offset }) if offset >= 0 && self.is_nonnull(base) => true,
            _ => self.facts.of(pointer).any(|(op, other)| op == Comparison::Ne && self.bits(other) == Some(0)),
        }
    }

    /// Whether the relation holds here, if that is known.
    pub(super) fn decide(&self, Relation { op, left, right }: Relation) -> Option<bool> {
        let ty = self.function.ty(left);
        if let (Some(left), Some(right)) = (self.bits(left), self.bits(right)) {
            return Some(evaluate::compare(op, ty, left, right));
        }
        if ty.is_float() {
            return None;
        }
        let mut orders = self.known_orders(left, right);
        if let Some(answer) = orders.decide(op) {
            return Some(answer);
        }
        if ty == Type::Ptr {
            return Orders::of(self.pointer_equality(left, right)?).decide(op);
        }

        let (low, high) = self.range(left);
        let (right_low, right_high) = self.range(right);
        let possible =
            [(low < right_high, LESS), (low <= right_high && right_low <= high, EQUAL), (high > right_low, GREATER)];
        orders.signed &= possible.into_iter().filter(|order| order.0).map(|order| order.1).sum::<u8>();
        if orders.signed & (EQUAL | GREATER) != 0 && self.is_below(left, right) {
            orders.signed &= LESS;
        }
        if self.bits(right) == Some(0) {
            orders.unsigned &= EQUAL | GREATER;
        }
        // Numbers of one sign compare the same way as signed and as unsigned.
        if low >= 0 && (right_low >= 0 || orders.signed & GREATER == 0) {
            orders.narrow(Orders { signed: orders.unsigned, unsigned: orders.signed });
        }
        orders.decide(op)
    }

    fn known_orders(&self, left: Value, right: Value) -> Orders {
        if left == right {
            return Orders::of(Comparison::Eq);
        }
        let mut orders = Orders { signed: ANY, unsigned: ANY };
        let (owner, other) = if self.function.as_constant(left).is_some() { (right, left) } else { (left, right) };
        for (op, _) in self.facts.of(owner).filter(|relation| relation.1 == other) {
            orders.narrow(Orders::of(if owner == left { op } else { op.swapped() }));
        }
        orders
    }

    fn pointer_equality(&self, left: Value, right: Value) -> Option<Comparison> {
        let (left, right) = (self.refined(left), self.refined(right));
        // Empty data may share its address with other data, and imports with each other.
        let is_descriptor = |value| matches!(self.function.as_symbol(value), Some(Symbol::Descriptor(_)));
        if left == right {
            return Some(Comparison::Eq);
        }
        let differ =
            (self.bits(right) == Some(0) && self.is_nonnull(left)) || (is_descriptor(left) && is_descriptor(right));
        differ.then_some(Comparison::Ne)
    }

    /// Whether `left < right` follows through one value between them.
    fn is_below(&self, left: Value, right: Value) -> bool {
        let is_predecessor = |value| match self.definition(value) {
            Some(&Op::Binary { op: BinaryOp::Add, left: base, right: step }) if base == right => {
                let (least, _) = full_range(self.function.ty(base));
                self.bits(step).is_some_and(|step| step < 0 && self.range(base).0 >= least - step)
            }
            _ => false,
        };
        is_predecessor(left)
            || self.facts.of(left).any(|(op, middle)| {
                let onward = || self.known_orders(middle, right).signed;
                match op {
                    Comparison::SLt => onward() & GREATER == 0 || is_predecessor(middle),
                    Comparison::SLe => onward() == LESS || is_predecessor(middle),
                    _ => false,
                }
            })
    }

    /// The least and greatest that an integer can be here, as a signed number.
    pub(super) fn range(&self, value: Value) -> (i64, i64) {
        self.range_within(value, RANGE_DEPTH)
    }

    fn range_within(&self, value: Value, depth: u32) -> (i64, i64) {
        if let Some(bits) = self.bits(value) {
            return (bits, bits);
        }
        let full = full_range(self.function.ty(value));
        let Some(depth) = depth.checked_sub(1) else { return full };
        let defined = self.definition(value).and_then(|op| self.defined_range(op, depth));
        let (mut low, mut high) = defined.filter(|&(low, high)| full.0 <= low && high <= full.1).unwrap_or(full);
        for (op, other) in self.facts.of(value) {
            let (other_low, other_high) = self.range_within(other, depth.min(1));
            let (least, most) = match op {
                Comparison::Eq => (other_low, other_high),
                Comparison::Ne if (other_low, other_high) == (low, low) => (low.saturating_add(1), high),
                Comparison::SLt => (low, other_high.saturating_sub(1)),
                Comparison::SLe => (low, other_high),
                Comparison::SGt => (other_low.saturating_add(1), high),
                Comparison::SGe => (other_low, high),
                Comparison::ULt if other_low >= 0 => (0, other_high - 1),
                Comparison::ULe if other_low >= 0 => (0, other_high),
                _ => continue,
            };
            // Relations that contradict each other mean dead code, where any range is right.
            if low.max(least) <= high.min(most) {
                (low, high) = (low.max(least), high.min(most));
            }
        }
        (low, high)
    }

    /// The range of the exact result, which the caller checks for having wrapped.
    fn defined_range(&self, op: &Op, depth: u32) -> Option<(i64, i64)> {
        let range = |value| self.range_within(value, depth);
        match *op {
            Op::Compare { .. } | Op::Overflows { .. } => Some((0, 1)),
            Op::Convert { op: Conversion::SignExtend | Conversion::Truncate, value } => Some(range(value)),
            Op::Convert { op: Conversion::ZeroExtend, value } => Some(
                Some(range(value))
                    .filter(|range| range.0 >= 0)
                    .unwrap_or((0, self.function.ty(value).unsigned(-1) as i64)),
            ),
            Op::Select { then, otherwise, .. } => {
                let (then, otherwise) = (range(then), range(otherwise));
                Some((then.0.min(otherwise.0), then.1.max(otherwise.1)))
            }
            Op::Binary { op, left, right } => {
                let ty = self.function.ty(left);
                let count = || self.bits(right).map(|count| count as u32 % ty.bits());
                let ((a, b), (c, d)) = (range(left), range(right));
                match op {
                    BinaryOp::Add => Some((a.checked_add(c)?, b.checked_add(d)?)),
                    BinaryOp::Sub => Some((a.checked_sub(d)?, b.checked_sub(c)?)),
                    BinaryOp::Mul if a >= 0 && c >= 0 => Some((a.checked_mul(c)?, b.checked_mul(d)?)),
                    BinaryOp::And if c >= 0 => Some((0, d)),
                    BinaryOp::Or | BinaryOp::Xor if a >= 0 && c >= 0 => {
                        Some((0, i64::MAX >> ((b | d).leading_zeros() - 1)))
                    }
                    BinaryOp::URem if c > 0 => Some((0, d - 1)),
                    BinaryOp::SRem if c > 0 => Some((1 - d, d - 1)),
                    BinaryOp::UDiv if a >= 0 && c > 0 => Some((0, b / c)),
                    BinaryOp::SShr => count().map(|count| (a >> count, b >> count)),
                    BinaryOp::UShr if a >= 0 => count().map(|count| (a >> count, b >> count)),
                    BinaryOp::UShr => {
                        count().filter(|&count| count > 0).map(|count| (0, (ty.unsigned(-1) >> count) as i64))
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }
}

fn full_range(ty: Type) -> (i64, i64) {
    (i64::MIN >> (64 - ty.bits()), i64::MAX >> (64 - ty.bits()))
}
