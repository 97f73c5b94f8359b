//! The names of members that have no identifier. They are those of .NET's metadata.

use whet_base::{Name, name};

use crate::ast::{BinaryOp, Function, FunctionKind, Modifier, OverloadedOperator, UnaryOp};

/// The name of a member that is a function.
pub fn of_function(function: &Function) -> Name {
    match function.kind {
        FunctionKind::Constructor(_) if function.modifiers.has(Modifier::Static) => static_constructor(),
        FunctionKind::Constructor(_) => constructor(),
        FunctionKind::Finalizer => finalizer(),
        FunctionKind::Operator {
            op: op @ (OverloadedOperator::Increment | OverloadedOperator::Decrement),
            is_checked,
        } if function.parameters.is_empty() => instance_increment(op == OverloadedOperator::Decrement, is_checked),
        FunctionKind::Operator { op, is_checked } => operator(op, is_checked),
        FunctionKind::Conversion { is_explicit, is_checked } => conversion(is_explicit, is_checked),
        _ => function.name.name,
    }
}

pub fn constructor() -> Name {
    name!(".ctor")
}

pub fn static_constructor() -> Name {
    name!(".cctor")
}

pub fn finalizer() -> Name {
    name!("Finalize")
}

pub fn indexer() -> Name {
    name!("this[]")
}

pub fn invoke() -> Name {
    name!("Invoke")
}

pub fn record_clone() -> Name {
    name!("<Clone>$")
}

pub fn conversion(is_explicit: bool, is_checked: bool) -> Name {
    match (is_explicit, is_checked) {
        (false, _) => name!("op_Implicit"),
        (true, false) => name!("op_Explicit"),
        (true, true) => name!("op_CheckedExplicit"),
    }
}

/// The name of a static operator, or of an instance compound assignment. `&&` and `||` give those of `&` and `|`.
pub fn operator(op: OverloadedOperator, is_checked: bool) -> Name {
    let (stem, suffix) = match op {
        OverloadedOperator::Unary(UnaryOp::Plus) => ("UnaryPlus", ""),
        OverloadedOperator::Unary(UnaryOp::Minus) => ("UnaryNegation", ""),
        OverloadedOperator::Unary(UnaryOp::Not) => ("LogicalNot", ""),
        OverloadedOperator::Unary(UnaryOp::Complement) => ("OnesComplement", ""),
        OverloadedOperator::Binary(op) => (binary_stem(op), ""),
        OverloadedOperator::Compound(BinaryOp::Multiply) => ("Multiplication", "Assignment"),
        OverloadedOperator::Compound(op) => (binary_stem(op), "Assignment"),
        OverloadedOperator::Increment => ("Increment", ""),
        OverloadedOperator::Decrement => ("Decrement", ""),
        OverloadedOperator::True => ("True", ""),
        OverloadedOperator::False => ("False", ""),
    };
    Name::new(&["op_", if is_checked { "Checked" } else { "" }, stem, suffix].concat())
}

/// The name of an instance `operator ++()` or `operator --()`.
pub fn instance_increment(is_decrement: bool, is_checked: bool) -> Name {
    let op = if is_decrement { OverloadedOperator::Decrement } else { OverloadedOperator::Increment };
    Name::new(&format!("{}Assignment", operator(op, is_checked)))
}

fn binary_stem(op: BinaryOp) -> &'static str {
    match op {
        BinaryOp::Add => "Addition",
        BinaryOp::Subtract => "Subtraction",
        BinaryOp::Multiply => "Multiply",
        BinaryOp::Divide => "Division",
        BinaryOp::Remainder => "Modulus",
        BinaryOp::And | BinaryOp::LogicalAnd => "BitwiseAnd",
        BinaryOp::Or | BinaryOp::LogicalOr => "BitwiseOr",
        BinaryOp::Xor => "ExclusiveOr",
        BinaryOp::ShiftLeft => "LeftShift",
        BinaryOp::ShiftRight => "RightShift",
        BinaryOp::UnsignedShiftRight => "UnsignedRightShift",
        BinaryOp::Equal => "Equality",
        BinaryOp::NotEqual => "Inequality",
        BinaryOp::Less => "LessThan",
        BinaryOp::LessOrEqual => "LessThanOrEqual",
        BinaryOp::Greater => "GreaterThan",
        BinaryOp::GreaterOrEqual => "GreaterThanOrEqual",
    }
}
