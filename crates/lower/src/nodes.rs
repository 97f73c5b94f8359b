//! Shorthands that make lowered expressions, and need nothing but their operands.

use whet_base::Span;
use whet_lowered::{BinaryOp, Callee, Dispatch, Expr, ExprKind};
use whet_symbols::{Constant, MethodRef, TypeId};

pub fn node(kind: ExprKind, ty: TypeId) -> Expr {
    Expr { kind, ty, span: Span::NONE }
}

pub fn constant(value: Constant, ty: TypeId) -> Expr {
    node(if value == Constant::Null { ExprKind::Default } else { ExprKind::Constant(value) }, ty)
}

pub fn int(value: i32) -> Expr {
    constant(Constant::Int(value.into()), TypeId::INT)
}

/// An `int` that counts or numbers parts of the program.
pub fn ordinal(value: usize) -> Expr {
    constant(Constant::Int(value as i128), TypeId::INT)
}

pub fn boolean(value: bool) -> Expr {
    constant(Constant::Bool(value), TypeId::BOOL)
}

pub fn text(value: &str) -> Expr {
    constant(Constant::string(value), TypeId::STRING)
}

pub fn default(ty: TypeId) -> Expr {
    node(ExprKind::Default, ty)
}

/// The result of what has none.
pub fn nothing() -> Expr {
    default(TypeId::VOID)
}

/// A node with one operand, at that operand's place in the source.
pub fn wrap(kind: impl FnOnce(Box<Expr>) -> ExprKind, operand: Expr, ty: TypeId) -> Expr {
    let span = operand.span;
    Expr { kind: kind(Box::new(operand)), ty, span }
}

pub fn is_null(operand: Expr) -> Expr {
    wrap(ExprKind::IsNull, operand, TypeId::BOOL)
}

pub fn is_type(operand: Expr, target: TypeId) -> Expr {
    wrap(|operand| ExprKind::Is { operand, target }, operand, TypeId::BOOL)
}

pub fn not(operand: Expr) -> Expr {
    let op = whet_lowered::UnaryOp::Not;
    wrap(|operand| ExprKind::Unary { op, operand, checked: false }, operand, TypeId::BOOL)
}

pub fn upcast(operand: Expr, ty: TypeId) -> Expr {
    if operand.ty == ty { operand } else { wrap(ExprKind::Upcast, operand, ty) }
}

/// An unchecked numeric or pointer conversion.
pub fn convert(operand: Expr, ty: TypeId) -> Expr {
    if operand.ty == ty { operand } else { wrap(|operand| ExprKind::Convert { operand, checked: false }, operand, ty) }
}

/// An unchecked operation whose result has the left operand's type.
pub fn arithmetic(op: BinaryOp, left: Expr, right: Expr) -> Expr {
    let ty = left.ty;
    wrap(|left| ExprKind::Binary { op, left, right: Box::new(right), checked: false }, left, ty)
}

pub fn compare(op: BinaryOp, left: Expr, right: Expr) -> Expr {
    Expr { ty: TypeId::BOOL, ..arithmetic(op, left, right) }
}

pub fn offset(pointer: Expr, index: Expr) -> Expr {
    let ty = pointer.ty;
    wrap(|pointer| ExprKind::Offset { pointer, index: Box::new(index) }, pointer, ty)
}

pub fn element(array: Expr, indices: Vec<Expr>, ty: TypeId) -> Expr {
    wrap(|array| ExprKind::Element { array, indices }, array, ty)
}

pub fn direct(method: MethodRef) -> Callee {
    Callee { method, dispatch: Dispatch::Direct }
}
