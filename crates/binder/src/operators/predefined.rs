//! The signatures of the predefined operators (§12.9 to §12.14, §23.6).

use whet_symbols::{Special, Type, TypeId};
use whet_syntax::ast::{BinaryOp, OverloadedOperator, UnaryOp};

use super::{Code, Operator, is_bitwise, is_comparison, is_conditional, is_equality, is_shift};
use crate::context::Binder;
use crate::conversions::{fits_constant, widens};
use crate::operand::Operand;

/// The types that arithmetic is defined on. Each comes before those to which it converts, and signed before unsigned.
const NUMBERS: [Special; 9] = {
    use Special::*;
    [Int, UInt, NInt, NUInt, Long, ULong, Float, Double, Decimal]
};

const OFFSETS: [TypeId; 4] = [TypeId::INT, TypeId::UINT, TypeId::LONG, TypeId::ULONG];

/// The operator's signature on one simple type, if it has one.
fn simple_signature(op: OverloadedOperator, on: Special) -> Option<Operator> {
    let (ty, is_bool) = (on.ty(), on == Special::Bool);
    let unary = |exists: bool| exists.then(|| Operator::new(&[ty], ty, Code::Simple));
    match op {
        OverloadedOperator::Unary(UnaryOp::Not) => unary(is_bool),
        OverloadedOperator::Unary(UnaryOp::Complement) => unary(on.is_integral()),
        OverloadedOperator::Unary(UnaryOp::Minus) => unary(!is_bool && (on.is_signed_integer() || !on.is_integral())),
        OverloadedOperator::Unary(UnaryOp::Plus) | OverloadedOperator::Increment | OverloadedOperator::Decrement => {
            unary(!is_bool)
        }
        OverloadedOperator::Binary(op) => {
            let exists = match op {
                _ if is_conditional(op) => is_bool,
                _ if is_bitwise(op) => is_bool || on.is_integral(),
                _ if is_shift(op) => on.is_integral(),
                _ => is_equality(op) || !is_bool,
            };
            let right = if is_shift(op) { TypeId::INT } else { ty };
            exists.then(|| Operator::new(&[ty, right], if is_comparison(op) { TypeId::BOOL } else { ty }, Code::Simple))
        }
        OverloadedOperator::Compound(_) | OverloadedOperator::True | OverloadedOperator::False => None,
    }
}

impl Binder<'_> {
    /// The outcome of resolution where every operand is a number or `bool`: numeric promotion (§12.4.7).
    pub(super) fn simple_operator(&self, op: OverloadedOperator, operands: &[&Operand]) -> Option<Operator> {
        let simple = |operand: &Operand| operand.ty()?.special().filter(|it| it.is_numeric() || *it == Special::Bool);
        let mut are_integers = true;
        for operand in operands {
            are_integers &= simple(operand)?.is_integral();
        }
        let fits = |(operand, to): (&&Operand, &TypeId)| {
            simple(operand).zip(to.special()).is_some_and(|(from, to)| {
                from == to || widens(from, to) || matches!(operand, Operand::Value(value) if fits_constant(value, to))
            })
        };
        // Integers that meet only in the floating types also meet in `decimal`, which is ambiguous.
        let types = NUMBERS.into_iter().filter(|it| it.is_integral() || !are_integers).chain([Special::Bool]);
        types.filter_map(|on| simple_signature(op, on)).find(|it| operands.iter().zip(&it.params).all(fits))
    }

    /// Those that apply.
    pub(super) fn predefined_operators(&mut self, op: OverloadedOperator, operands: &[&Operand]) -> Vec<Operator> {
        let symbols = self.symbols;
        let mut found = Vec::new();
        let mut signatures = Vec::new();
        if let (OverloadedOperator::Binary(op), &[left, right]) = (op, operands) {
            if is_equality(op) && self.compares_references(left, right) {
                let reference = Operator::new(&[TypeId::OBJECT; 2], TypeId::BOOL, Code::ReferenceEquality);
                if operands.iter().any(|it| matches!(it, Operand::Null(_)) || it.ty() == Some(TypeId::OBJECT)) {
                    return vec![reference];
                }
                signatures.push(reference);
            }
            self.string_signatures(op, &mut signatures);
            // Functions compare by way of their natural delegate types, where no delegate gives them another.
            if is_equality(op)
                && [left, right]
                    .iter()
                    .all(|it| matches!(it, Operand::MethodGroup(_) | Operand::Lambda(_) | Operand::Null(_)))
            {
                signatures.push(Operator::new(&[TypeId::DELEGATE; 2], TypeId::BOOL, Code::Equality(TypeId::DELEGATE)));
            }
        }
        let types = operands.iter().filter_map(|operand| operand.ty());
        for ty in types.clone().map(|ty| symbols.strip_nullable(ty)) {
            self.own_signatures(op, ty, operands, &mut signatures);
        }
        let is_never_simple =
            |ty| ty == TypeId::STRING || symbols.is_enum(symbols.strip_nullable(ty)) || symbols.is_pointer(ty);
        let is_unsigned = |ty| matches!(symbols.strip_nullable(ty), TypeId::ULONG | TypeId::NUINT);
        let is_negation = op == OverloadedOperator::Unary(UnaryOp::Minus);
        if !types.clone().any(|ty| is_never_simple(ty) || is_negation && is_unsigned(ty)) {
            signatures.extend(NUMBERS.into_iter().chain([Special::Bool]).filter_map(|on| simple_signature(op, on)));
        }
        for signature in signatures {
            self.offer(op, signature, operands, &mut found);
        }
        // What compares as a string, a delegate or a number does not also compare by reference.
        if found.len() > 1 {
            found.retain(|operator| operator.code != Code::ReferenceEquality);
        }
        found
    }

    /// §12.12.7
    fn compares_references(&self, left: &Operand, right: &Operand) -> bool {
        match (left, right) {
            (Operand::Null(_), Operand::Null(_)) => true,
            (Operand::Null(_), other) | (other, Operand::Null(_)) => {
                other.ty().is_some_and(|ty| self.may_be_null(ty) && self.symbols.nullable_underlying(ty).is_none())
            }
            _ => left.ty().zip(right.ty()).is_some_and(|(a, b)| {
                let symbols = self.symbols;
                // A type parameter stands for its effective base class.
                let [c, d] =
                    [a, b].map(|ty| symbols.as_type_param(ty).and_then(|_| symbols.base_type(ty)).unwrap_or(ty));
                symbols.is_reference_type(a)
                    && symbols.is_reference_type(b)
                    && (self.is_reference_castable(c, d) || self.is_reference_castable(d, c))
            }),
        }
    }

    fn string_signatures(&self, op: BinaryOp, to: &mut Vec<Operator>) {
        let (string, object) = (TypeId::STRING, TypeId::OBJECT);
        if op == BinaryOp::Add {
            let pairs = [[string, string], [string, object], [object, string]];
            to.extend(pairs.map(|params| Operator::new(&params, string, Code::Concatenation)));
        } else if is_equality(op) {
            to.push(Operator::new(&[string; 2], TypeId::BOOL, Code::Equality(string)));
        }
    }

    /// The operators that each enum, delegate and pointer type provides.
    fn own_signatures(&self, op: OverloadedOperator, ty: TypeId, operands: &[&Operand], to: &mut Vec<Operator>) {
        let symbols = self.symbols;
        let mut add = |params: &[TypeId], result, code| to.push(Operator::new(params, result, code));
        let underlying = symbols.enum_underlying(ty);
        let OverloadedOperator::Binary(op) = op else {
            if underlying.is_some() && op == OverloadedOperator::Unary(UnaryOp::Complement) {
                add(&[ty], ty, Code::Enum { rank: 0 });
            }
            return;
        };
        if let Some(underlying) = underlying {
            let ranked = |rank| Code::Enum { rank };
            match op {
                BinaryOp::Add => {
                    add(&[ty, underlying], ty, ranked(0));
                    add(&[underlying, ty], ty, ranked(1));
                }
                BinaryOp::Subtract => {
                    let is_exact = operands[1].ty().map(|right| symbols.strip_nullable(right)) == Some(underlying);
                    add(&[ty, underlying], ty, ranked(if is_exact { 0 } else { 2 }));
                    add(&[ty, ty], underlying, ranked(1));
                    add(&[underlying, ty], ty, ranked(3));
                }
                _ if is_bitwise(op) => add(&[ty, ty], ty, ranked(0)),
                _ if is_comparison(op) => add(&[ty, ty], TypeId::BOOL, ranked(0)),
                _ => {}
            }
        } else if symbols.is_pointer(ty) {
            let has_elements = matches!(symbols[ty], Type::Pointer(element) if element != TypeId::VOID);
            if is_comparison(op) {
                add(&[symbols.pointer(TypeId::VOID); 2], TypeId::BOOL, Code::Pointer);
            } else if has_elements && matches!(op, BinaryOp::Add | BinaryOp::Subtract) {
                OFFSETS.into_iter().for_each(|offset| add(&[ty, offset], ty, Code::Pointer));
                match op {
                    BinaryOp::Add => OFFSETS.into_iter().for_each(|offset| add(&[offset, ty], ty, Code::Pointer)),
                    _ => add(&[ty, ty], TypeId::LONG, Code::Pointer),
                }
            }
        } else if is_equality(op) && symbols.is_subtype(ty, TypeId::DELEGATE) {
            let are_typed = operands.iter().all(|operand| operand.ty().is_some());
            let are_delegates = operands.iter().all(|it| it.ty().is_some_and(|ty| symbols.is_delegate(ty)));
            if !are_delegates || self.compares_references(operands[0], operands[1]) {
                add(
                    &[if are_typed { TypeId::DELEGATE } else { ty }; 2],
                    TypeId::BOOL,
                    Code::Equality(TypeId::DELEGATE),
                );
            }
        } else if symbols.is_delegate(ty) && matches!(op, BinaryOp::Add | BinaryOp::Subtract) {
            add(&[ty, ty], ty, Code::Delegate);
        }
    }
}
