//! Visits the parts of lowered statements and expressions.

use whet_lowered::{Expr, ExprKind, LabelId, Stmt, StmtKind};

/// Every statement at any depth, outermost first.
pub fn all_statements(statements: &mut [Stmt], visit: &mut impl FnMut(&mut Stmt)) {
    for statement in statements {
        visit(statement);
        blocks(statement, |block| all_statements(block, visit));
    }
}

/// Every expression of every statement. Operands come first, so that `visit` may replace what it is given.
pub fn all_expressions(statements: &mut [Stmt], visit: &mut impl FnMut(&mut Expr)) {
    all_statements(statements, &mut |statement| expressions(statement, |expr| subtree(expr, visit)));
}

/// The operands at any depth, and then the expression itself.
pub fn subtree(expr: &mut Expr, visit: &mut impl FnMut(&mut Expr)) {
    operands(expr, |operand| subtree(operand, visit));
    visit(expr);
}

pub fn suspends(statements: &mut [Stmt]) -> bool {
    let mut found = false;
    all_statements(statements, &mut |statement| found |= matches!(statement.kind, StmtKind::Suspend(_)));
    found
}

/// The lists of statements directly within one.
pub fn blocks(statement: &mut Stmt, mut visit: impl FnMut(&mut Vec<Stmt>)) {
    match &mut statement.kind {
        StmtKind::TryCatch(it) => {
            visit(&mut it.body);
            it.handlers.iter_mut().for_each(visit);
        }
        StmtKind::TryFinally { body, finally } => {
            visit(body);
            visit(finally);
        }
        StmtKind::Evaluate(_)
        | StmtKind::Assign { .. }
        | StmtKind::Label(_)
        | StmtKind::Goto(_)
        | StmtKind::GotoIf { .. }
        | StmtKind::Switch { .. }
        | StmtKind::Return(_)
        | StmtKind::Suspend(_)
        | StmtKind::Throw(_)
        | StmtKind::Rethrow(_) => {}
    }
}

/// The labels to which a statement itself may jump.
pub fn targets(statement: &mut Stmt, mut visit: impl FnMut(&mut LabelId)) {
    match &mut statement.kind {
        StmtKind::Goto(target) | StmtKind::GotoIf { target, .. } => visit(target),
        StmtKind::Switch { cases, otherwise, .. } => {
            cases.iter_mut().for_each(|(_, target)| visit(target));
            visit(otherwise);
        }
        StmtKind::Evaluate(_)
        | StmtKind::Assign { .. }
        | StmtKind::Label(_)
        | StmtKind::Return(_)
        | StmtKind::Suspend(_)
        | StmtKind::Throw(_)
        | StmtKind::Rethrow(_)
        | StmtKind::TryCatch(_)
        | StmtKind::TryFinally { .. } => {}
    }
}

/// The expressions that a statement itself holds.
pub fn expressions(statement: &mut Stmt, mut visit: impl FnMut(&mut Expr)) {
    match &mut statement.kind {
        StmtKind::Evaluate(value)
        | StmtKind::GotoIf { condition: value, .. }
        | StmtKind::Switch { value, .. }
        | StmtKind::Throw(value)
        | StmtKind::Rethrow(value) => visit(value),
        StmtKind::Assign { place, value } => {
            visit(place);
            visit(value);
        }
        StmtKind::Return(value) | StmtKind::Suspend(value) => value.iter_mut().for_each(visit),
        StmtKind::TryCatch(it) => it.closure.iter_mut().for_each(visit),
        StmtKind::Label(_) | StmtKind::Goto(_) | StmtKind::TryFinally { .. } => {}
    }
}

/// The direct operands, in the order of evaluation.
pub fn operands(expr: &mut Expr, mut visit: impl FnMut(&mut Expr)) {
    match &mut expr.kind {
        ExprKind::Constant(_)
        | ExprKind::Default
        | ExprKind::Local(_)
        | ExprKind::StaticField(_)
        | ExprKind::FunctionPointer(_)
        | ExprKind::StaticDelegate(_)
        | ExprKind::Allocate
        | ExprKind::AllocateInFrame
        | ExprKind::FrameBuffer(_)
        | ExprKind::ConstantData(_)
        | ExprKind::TypeOf { .. }
        | ExprKind::SizeOf(_) => {}
        ExprKind::Field { object: operand, .. }
        | ExprKind::Deref(operand)
        | ExprKind::AddressOf { place: operand, .. }
        | ExprKind::NotNull(operand)
        | ExprKind::Length(operand)
        | ExprKind::Unary { operand, .. }
        | ExprKind::Convert { operand, .. }
        | ExprKind::Upcast(operand)
        | ExprKind::Downcast(operand)
        | ExprKind::As(operand)
        | ExprKind::Is { operand, .. }
        | ExprKind::IsNull(operand)
        | ExprKind::StackAlloc(operand) => visit(operand),
        ExprKind::Binary { left, right, .. } | ExprKind::Offset { pointer: left, index: right } => {
            visit(left);
            visit(right);
        }
        ExprKind::Element { array: first, indices: rest }
        | ExprKind::CallPointer { pointer: first, arguments: rest } => {
            visit(first);
            rest.iter_mut().for_each(visit);
        }
        ExprKind::Call { receiver, arguments, .. } => {
            receiver.as_deref_mut().into_iter().chain(arguments).for_each(visit);
        }
        ExprKind::Delegate { target, .. } => target.as_deref_mut().into_iter().for_each(visit),
        ExprKind::New { arguments, .. } => arguments.iter_mut().for_each(visit),
        ExprKind::NewArray { lengths, elements } => lengths.iter_mut().chain(elements).for_each(visit),
    }
}
