//! Predefined operators and conversions.
//!
//! ```text
//! x == null                  →   x is null, which boxes nothing
//! p - q                      →   ((long)p - (long)q) / sizeof(T)
//! (int)n   // from int?      →   n.Value
//! ```

use whet_base::name;
use whet_bound::{self as bound, BinaryOp as Bound, Conversion};
use whet_lowered::{BinaryOp, Expr, ExprKind, UnaryOp};
use whet_symbols::{Constant, TypeId};

use crate::code::Code;
use crate::functions::Lowerer;
use crate::nodes::{arithmetic, convert, is_null, node, not, offset, upcast, wrap};

impl<'a> Lowerer<'a> {
    pub fn conversion(&mut self, conversion: Conversion, operand: &'a bound::Expr, ty: TypeId) -> Expr {
        let operand = self.expr(operand);
        match conversion {
            Conversion::Identity if operand.ty == ty && !self.code.is_place(&operand) => operand,
            Conversion::Identity | Conversion::ImplicitReference | Conversion::Box => {
                wrap(ExprKind::Upcast, operand, ty)
            }
            Conversion::Numeric { checked } => wrap(|operand| ExprKind::Convert { operand, checked }, operand, ty),
            Conversion::ExplicitReference | Conversion::Unbox => wrap(ExprKind::Downcast, operand, ty),
            Conversion::Wrap => self.code.construct(ty, vec![operand]),
            Conversion::Unwrap => self.code.property_named(operand, name!("Value")),
            Conversion::InlineArrayToSpan => self.inline_array_span(operand, ty),
        }
    }

    pub fn unary(&mut self, op: bound::UnaryOp, checked: bool, operand: &'a bound::Expr, ty: TypeId) -> Expr {
        let op = match op {
            bound::UnaryOp::Plus => return self.conversion(Conversion::Identity, operand, ty),
            bound::UnaryOp::Negate => UnaryOp::Negate,
            bound::UnaryOp::Not => UnaryOp::Not,
            bound::UnaryOp::Complement => UnaryOp::Complement,
        };
        wrap(|operand| ExprKind::Unary { op, operand, checked }, self.expr(operand), ty)
    }

    pub fn binary(
        &mut self,
        whole: &'a bound::Expr,
        op: Bound,
        checked: bool,
        left: &'a bound::Expr,
        right: &'a bound::Expr,
    ) -> Expr {
        if matches!(op, Bound::ConditionalAnd | Bound::ConditionalOr) {
            return self.truth_of(whole);
        }
        if let (Bound::Equal | Bound::NotEqual, Some(tested)) = (op, compared_with_null(left, right)) {
            let test = is_null(self.expr(tested));
            return if op == Bound::Equal { test } else { not(test) };
        }
        let (left, right) = self.before(left, |this| this.expr(right));
        match op {
            Bound::NullableAnd => self.three_valued(left, right, false),
            Bound::NullableOr => self.three_valued(left, right, true),
            Bound::PointerAdd if self.symbols.is_pointer(left.ty) => offset(left, right),
            Bound::PointerAdd => {
                let index = self.code.save(left);
                offset(right, index)
            }
            Bound::PointerSubtract => {
                let negate = |operand| ExprKind::Unary { op: UnaryOp::Negate, operand, checked: false };
                offset(left, wrap(negate, convert(right, TypeId::LONG), TypeId::LONG))
            }
            Bound::PointerDifference => {
                let element = self.code.element_of(left.ty);
                let bytes = arithmetic(BinaryOp::Subtract, convert(left, TypeId::LONG), convert(right, TypeId::LONG));
                arithmetic(BinaryOp::Divide, bytes, convert(node(ExprKind::SizeOf(element), TypeId::INT), TypeId::LONG))
            }
            _ => self.code.primitive(op, checked, left, right, whole.ty),
        }
    }
}

impl Code<'_> {
    /// An operator that is a single instruction.
    pub fn primitive(&self, op: Bound, checked: bool, left: Expr, right: Expr, ty: TypeId) -> Expr {
        let op = match op {
            Bound::Add => BinaryOp::Add,
            Bound::Subtract => BinaryOp::Subtract,
            Bound::Multiply => BinaryOp::Multiply,
            Bound::Divide => BinaryOp::Divide,
            Bound::Remainder => BinaryOp::Remainder,
            Bound::ShiftLeft => BinaryOp::ShiftLeft,
            Bound::ShiftRight => BinaryOp::ShiftRight,
            Bound::UnsignedShiftRight => BinaryOp::UnsignedShiftRight,
            Bound::And => BinaryOp::And,
            Bound::Or => BinaryOp::Or,
            Bound::Xor => BinaryOp::Xor,
            Bound::Equal => BinaryOp::Equal,
            Bound::NotEqual => BinaryOp::NotEqual,
            Bound::Less => BinaryOp::Less,
            Bound::LessOrEqual => BinaryOp::LessOrEqual,
            Bound::Greater => BinaryOp::Greater,
            Bound::GreaterOrEqual => BinaryOp::GreaterOrEqual,
            Bound::ConditionalAnd
            | Bound::ConditionalOr
            | Bound::NullableAnd
            | Bound::NullableOr
            | Bound::PointerAdd
            | Bound::PointerSubtract
            | Bound::PointerDifference => return self.internal("this operator as one instruction"),
        };
        node(ExprKind::Binary { op, left: Box::new(left), right: Box::new(right), checked }, ty)
    }

    /// A value as the type that a test has shown it to have.
    pub fn narrowed(&self, value: Expr, ty: TypeId) -> Expr {
        let symbols = self.symbols;
        let value = if self.is_nullable(ty) { value } else { self.unwrapped(value) };
        let is_free = symbols.is_reference_type(value.ty) && symbols.is_reference_type(ty);
        if is_free || symbols.is_identical(value.ty, ty) {
            upcast(value, ty)
        } else {
            wrap(ExprKind::Downcast, value, ty)
        }
    }
}

/// The operand opposite a `null`, before any boxing.
fn compared_with_null<'a>(left: &'a bound::Expr, right: &'a bound::Expr) -> Option<&'a bound::Expr> {
    let unboxed = |expr: &'a bound::Expr| match &expr.kind {
        bound::ExprKind::Convert(Conversion::Box | Conversion::ImplicitReference, operand) => &**operand,
        _ => expr,
    };
    let is_null = |expr: &'a bound::Expr| expr.constant == Some(Constant::Null);
    if is_null(right) { Some(unboxed(left)) } else { is_null(left).then(|| unboxed(right)) }
}
