//! Visits the children of each node, in the order of evaluation.
//!
//! The walk stays in one function: lambdas and local functions are reached through [`Body`](crate::Body).

use crate::{Argument, Case, Expr, ExprKind, Iteration, Match, Pattern, Receiver, Step, Stmt, StmtKind};

/// Override a method to act on a node, and call its `walk_` function to go on into the children.
pub trait Visitor<'a>: Sized {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        walk_stmt(self, stmt);
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        walk_expr(self, expr);
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        walk_pattern(self, pattern);
    }

    fn visit_argument(&mut self, argument: &'a Argument) {
        self.visit_expr(&argument.value);
    }
}

pub fn walk_stmt<'a>(v: &mut impl Visitor<'a>, stmt: &'a Stmt) {
    match &stmt.kind {
        StmtKind::Empty | StmtKind::LocalFunction(_) | StmtKind::Label(_) | StmtKind::Goto(_) => {}
        StmtKind::Block(block) => stmts(v, &block.statements),
        StmtKind::Expr(value) | StmtKind::YieldReturn(value) => v.visit_expr(value),
        StmtKind::Declare(_, value) | StmtKind::Return(value) | StmtKind::Throw(value) => exprs(v, value.as_deref()),
        StmtKind::If { condition, then, otherwise } => {
            v.visit_expr(condition);
            v.visit_stmt(then);
            stmts(v, otherwise.as_deref());
        }
        StmtKind::Loop(it) => {
            exprs(v, it.condition.as_ref().filter(|_| it.tests_first));
            v.visit_stmt(&it.body);
            exprs(v, &it.step);
            exprs(v, it.condition.as_ref().filter(|_| !it.tests_first));
        }
        StmtKind::ForEach(it) => {
            match &it.source {
                Iteration::Array(array) => v.visit_expr(array),
                Iteration::Indexed { value, length, current, .. } => exprs(v, [value, length, current]),
                Iteration::Enumerator { get_enumerator, move_next, current, .. } => {
                    exprs(v, [get_enumerator, move_next, current]);
                }
            }
            v.visit_stmt(&it.body);
            if let Iteration::Enumerator { dispose, .. } = &it.source {
                exprs(v, dispose);
            }
        }
        StmtKind::Switch(it) => {
            walk_match(v, &it.input);
            it.cases.iter().for_each(|(case, _)| walk_case(v, case));
            it.sections.iter().for_each(|section| stmts(v, &section.statements));
        }
        StmtKind::Try(it) => {
            v.visit_stmt(&it.body);
            for catch in &it.catches {
                exprs(v, &catch.filter);
                v.visit_stmt(&catch.body);
            }
            stmts(v, &it.finally);
        }
        StmtKind::Using(it) => {
            v.visit_expr(&it.value);
            v.visit_stmt(&it.body);
            v.visit_expr(&it.dispose);
        }
        StmtKind::Fixed { body, .. } => v.visit_stmt(body),
    }
}

pub fn walk_expr<'a>(v: &mut impl Visitor<'a>, expr: &'a Expr) {
    match &expr.kind {
        ExprKind::Literal
        | ExprKind::Default
        | ExprKind::Utf8(_)
        | ExprKind::TypeOf(_)
        | ExprKind::TypeOfDefinition(_)
        | ExprKind::SizeOf(_)
        | ExprKind::This
        | ExprKind::Local(_)
        | ExprKind::Placeholder(_)
        | ExprKind::Discard
        | ExprKind::Lambda(_) => {}
        ExprKind::Dereference(operand)
        | ExprKind::AddressOf(operand)
        | ExprKind::Convert(_, operand)
        | ExprKind::As(operand)
        | ExprKind::Unary { operand, .. }
        | ExprKind::Omitted(operand)
        | ExprKind::Throw(operand) => v.visit_expr(operand),
        ExprKind::Error(parts) | ExprKind::NewSpan(parts) | ExprKind::Tuple(parts) | ExprKind::Concat(parts) => {
            exprs(v, parts);
        }
        ExprKind::Field(receiver, _) => exprs(v, receiver.as_deref()),
        ExprKind::Property(it) => walk_call(v, &it.receiver, &it.arguments),
        ExprKind::Call(it) => walk_call(v, &it.receiver, &it.arguments),
        ExprKind::Delegate(receiver, _) | ExprKind::FunctionPointer(receiver, _) => exprs(v, receiver.expr()),
        ExprKind::ArrayElement { array: first, indices: rest }
        | ExprKind::StackAlloc { count: first, elements: rest } => {
            v.visit_expr(first);
            exprs(v, rest);
        }
        ExprKind::CallPointer { pointer, arguments } => {
            v.visit_expr(pointer);
            walk_arguments(v, arguments);
        }
        ExprKind::New { arguments, .. } => walk_arguments(v, arguments),
        ExprKind::NewArray { lengths, elements } => exprs(v, lengths.iter().chain(elements)),
        ExprKind::Binary { left, right, .. }
        | ExprKind::Assign { target: left, value: right, .. }
        | ExprKind::CoalesceAssign { target: left, value: right } => exprs(v, [&**left, right]),
        ExprKind::Lifted(it) => exprs(v, it.operands.iter().map(|(operand, _)| operand).chain([&it.value])),
        ExprKind::Conditional { condition, then, otherwise, .. } => exprs(v, [&**condition, then, otherwise]),
        ExprKind::Coalesce { left, present, right } => exprs(v, [&**left, &present.output, right]),
        ExprKind::ConditionalAccess { receiver: input, access: mapping }
        | ExprKind::CompoundAssign { target: input, update: mapping, .. } => exprs(v, [&**input, &mapping.output]),
        ExprKind::Deconstruct(it) => {
            exprs(v, it.targets.iter().map(|(target, _)| target));
            walk_steps(v, &it.steps);
            exprs(v, &it.result);
        }
        ExprKind::Is(input, pattern) => {
            walk_match(v, input);
            v.visit_pattern(pattern);
        }
        ExprKind::Switch(it) => {
            walk_match(v, &it.input);
            for (case, value) in &it.arms {
                walk_case(v, case);
                v.visit_expr(value);
            }
            exprs(v, &it.unmatched);
        }
        ExprKind::Await(it) => exprs(v, [&it.get_awaiter, &it.is_completed, &it.get_result]),
        ExprKind::Sequence(steps, value) => {
            walk_steps(v, steps);
            v.visit_expr(value);
        }
    }
}

pub fn walk_pattern<'a>(v: &mut impl Visitor<'a>, pattern: &'a Pattern) {
    match pattern {
        Pattern::All(parts) | Pattern::Any(parts) => parts.iter().for_each(|part| v.visit_pattern(part)),
        Pattern::Not(negated) => v.visit_pattern(negated),
        Pattern::Compare { test, .. } => exprs(v, test.as_deref()),
        Pattern::IsNull(_) | Pattern::IsType { .. } | Pattern::Evaluate(_) | Pattern::Assign(..) => {}
    }
}

pub fn walk_steps<'a>(v: &mut impl Visitor<'a>, steps: &'a [Step]) {
    for step in steps {
        match step {
            Step::Let(_, _, value) | Step::Effect(value) => v.visit_expr(value),
            Step::Declare(_) => {}
            Step::Run(stmt) => v.visit_stmt(stmt),
        }
    }
}

pub fn walk_match<'a>(v: &mut impl Visitor<'a>, input: &'a Match) {
    v.visit_expr(&input.value);
    input.evaluations.iter().for_each(|steps| walk_steps(v, steps));
}

fn walk_case<'a>(v: &mut impl Visitor<'a>, case: &'a Case) {
    v.visit_pattern(&case.pattern);
    exprs(v, &case.guard);
}

fn walk_call<'a>(v: &mut impl Visitor<'a>, receiver: &'a Receiver, arguments: &'a [Argument]) {
    exprs(v, receiver.expr());
    walk_arguments(v, arguments);
}

fn walk_arguments<'a>(v: &mut impl Visitor<'a>, arguments: &'a [Argument]) {
    arguments.iter().for_each(|argument| v.visit_argument(argument));
}

fn exprs<'a>(v: &mut impl Visitor<'a>, all: impl IntoIterator<Item = &'a Expr>) {
    all.into_iter().for_each(|expr| v.visit_expr(expr));
}

fn stmts<'a>(v: &mut impl Visitor<'a>, all: impl IntoIterator<Item = &'a Stmt>) {
    all.into_iter().for_each(|stmt| v.visit_stmt(stmt));
}
