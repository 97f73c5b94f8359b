//! Expressions, as statements followed by a residue without control flow (see [`crate::spill`]).
//!
//! Invariant: the residue is a place exactly when the expression is a variable, or its value lies in a temporary.

use std::mem;

use whet_bound::{self as bound, Capture, ExprKind as Bound, Step};
use whet_lowered::{Expr, ExprKind, StmtKind};
use whet_symbols::{FieldRef, RefKind, TypeId};

use crate::functions::Lowerer;
use crate::nodes::{constant, convert, default, element, node, nothing, wrap};

/// Whether anything reads the value of an expression.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Value,
    Effect,
}

impl<'a> Lowerer<'a> {
    pub fn expr(&mut self, expr: &'a bound::Expr) -> Expr {
        self.lower(expr, if expr.ty == TypeId::VOID { Use::Effect } else { Use::Value })
    }

    pub fn effect(&mut self, expr: &'a bound::Expr) {
        let residue = self.lower(expr, Use::Effect);
        match residue.kind {
            ExprKind::Deref(call) if matches!(expr.kind, Bound::Call(_)) => self.code.evaluate(*call),
            _ => self.code.evaluate(residue),
        }
    }

    /// Lowers operands from left to right.
    pub fn exprs(&mut self, exprs: impl IntoIterator<Item = &'a bound::Expr>) -> Vec<Expr> {
        let operands = exprs.into_iter().map(|expr| (self.expr(expr), self.code.mark())).collect();
        self.code.in_order(operands)
    }

    /// Lowers one operand, and then whatever `rest` does.
    pub fn before<T>(&mut self, first: &'a bound::Expr, rest: impl FnOnce(&mut Self) -> T) -> (Expr, T) {
        let first = self.expr(first);
        let mark = self.code.mark();
        let rest = rest(self);
        (self.code.if_overtaken(mark, first, |code, first| code.save(first)), rest)
    }

    pub fn lower(&mut self, expr: &'a bound::Expr, usage: Use) -> Expr {
        let outer = mem::replace(&mut self.code.span, expr.span);
        let residue = match &expr.constant {
            Some(value) => constant(value.clone(), expr.ty),
            None => self.lower_kind(expr, usage),
        };
        self.code.span = outer;
        Expr { span: expr.span, ..residue }
    }

    fn lower_kind(&mut self, expr: &'a bound::Expr, usage: Use) -> Expr {
        let ty = expr.ty;
        match &expr.kind {
            Bound::Error(_) | Bound::Literal => self.code.internal("an expression with errors"),
            Bound::Default | Bound::Omitted(_) => default(ty),
            Bound::Utf8(bytes) => self.utf8(bytes, ty),
            Bound::TypeOf(of) => node(ExprKind::TypeOf { ty: *of, unbound: false }, ty),
            Bound::TypeOfDefinition(def) => node(ExprKind::TypeOf { ty: self.symbols[*def].ty, unbound: true }, ty),
            Bound::SizeOf(of) => node(ExprKind::SizeOf(*of), ty),

            Bound::This => self.code.this_value(),
            Bound::Local(local) => self.variable(*local),
            Bound::Placeholder(placeholder) => self.placeholder(*placeholder),
            Bound::Discard => self.code.temporary(ty),
            Bound::Field(object, field) => self.field(object.as_deref(), *field),
            Bound::Property(access) => self.property(access),
            Bound::ArrayElement { array, indices } => {
                let (array, indices) = self.before(array, |this| this.exprs(indices));
                element(array, indices, ty)
            }
            Bound::Dereference(pointer) => {
                let pointer = self.expr(pointer);
                self.dereference(pointer, ty)
            }
            Bound::AddressOf(variable) => convert(self.address(variable, false), ty),

            Bound::Call(call) => self.call(call),
            Bound::CallPointer { pointer, arguments } => self.call_pointer(pointer, arguments, ty),
            Bound::New { constructor, arguments } => {
                node(ExprKind::New { constructor: *constructor, arguments: self.arguments(arguments) }, ty)
            }
            Bound::NewArray { lengths, elements } => {
                let mut operands = self.exprs(lengths.iter().chain(elements));
                let elements = operands.split_off(lengths.len());
                node(ExprKind::NewArray { lengths: operands, elements }, ty)
            }
            Bound::NewSpan(elements) => self.new_span(elements, ty),
            Bound::StackAlloc { count, elements } => self.stack_alloc(count, elements, ty),
            Bound::Tuple(elements) => {
                let elements = self.exprs(elements);
                self.tuple(elements, ty)
            }
            Bound::Lambda(function) => self.lambda(*function, ty),
            Bound::Delegate(receiver, method) => self.delegate(receiver, *method, ty),
            Bound::FunctionPointer(receiver, method) => {
                node(ExprKind::FunctionPointer(self.callee(receiver, *method)), ty)
            }

            Bound::Convert(conversion, operand) => self.conversion(*conversion, operand, ty),
            Bound::As(operand) => wrap(ExprKind::As, self.expr(operand), ty),
            Bound::Unary { op, checked, operand } => self.unary(*op, *checked, operand, ty),
            Bound::Binary { op, checked, left, right } => self.binary(expr, *op, *checked, left, right),
            Bound::Concat(parts) => self.concat(parts),
            Bound::Lifted(lifted) => self.lifted(lifted, ty),
            Bound::Conditional { condition, then, otherwise, by_ref } => {
                let ref_kind = if *by_ref { RefKind::RefReadonly } else { RefKind::None };
                self.conditional(condition, [then, otherwise], ref_kind, ty)
            }
            Bound::Coalesce { left, present, right } => self.coalesce(left, present, right, ty),
            Bound::ConditionalAccess { receiver, access } => self.conditional_access(receiver, access, usage),

            Bound::Assign { target, value, by_ref: false } => self.assignment(target, value, usage),
            Bound::Assign { target, value, by_ref: true } => self.ref_assignment(target, value, usage),
            Bound::CompoundAssign { target, update, postfix } => self.compound(target, update, *postfix, usage),
            Bound::CoalesceAssign { target, value } => self.coalesce_assignment(target, value),
            Bound::Deconstruct(deconstruction) => self.deconstruction(deconstruction),

            Bound::Is(..) => self.truth_of(expr),
            Bound::Switch(switch) => self.switch_expression(switch, ty),
            Bound::Await(it) => self.await_expression(it),
            Bound::Throw(exception) => {
                self.throw(exception);
                default(ty)
            }
            Bound::Sequence(steps, last) => {
                self.steps(steps);
                if usage == Use::Value {
                    return self.expr(last);
                }
                self.effect(last);
                nothing()
            }
        }
    }

    pub fn steps(&mut self, steps: &'a [Step]) {
        for step in steps {
            match step {
                Step::Let(placeholder, capture, value) => {
                    let value = self.expr(value);
                    let meaning = match capture {
                        Capture::Reference if self.code.is_place(&value) => self.code.pin_checked(value),
                        Capture::Receiver if self.code.is_place(&value) => self.code.pin_receiver(value),
                        Capture::Value | Capture::Reference | Capture::Receiver => self.fill(*placeholder, value),
                    };
                    self.define(*placeholder, meaning);
                }
                Step::Declare(_) => {}
                Step::Effect(expr) => self.effect(expr),
                Step::Run(statement) => self.statement(statement),
            }
        }
    }

    fn field(&mut self, object: Option<&'a bound::Expr>, field: FieldRef) -> Expr {
        let object = object.map(|object| self.expr(object));
        let stored = self.code.field(object, field);
        if self.symbols[field.def].ref_kind == RefKind::None {
            stored
        } else {
            self.dereference(stored, self.symbols.field_type(field))
        }
    }

    /// A null pointer throws in programs, as on .NET. The class library is trusted never to follow one.
    fn dereference(&self, mut pointer: Expr, ty: TypeId) -> Expr {
        if !self.symbols.is_library(self.symbols[self.method].owner) {
            let base = base_of(&mut pointer);
            let base_type = base.ty;
            *base = wrap(ExprKind::NotNull, mem::replace(base, nothing()), base_type);
        }
        wrap(ExprKind::Deref, pointer, ty)
    }

    /// A variable that may be assigned. An array element that a `?:` chooses is then checked against covariance.
    pub fn assignable(&mut self, variable: &'a bound::Expr) -> Expr {
        match &variable.kind {
            Bound::Conditional { condition, then, otherwise, by_ref: true } => {
                self.conditional(condition, [then, otherwise], RefKind::Ref, variable.ty)
            }
            _ => self.expr(variable),
        }
    }

    /// The address of a variable. Finding it is mere arithmetic, even through a null pointer.
    pub fn address(&mut self, variable: &'a bound::Expr, writable: bool) -> Expr {
        let mut place = if writable { self.assignable(variable) } else { self.expr(variable) };
        drop_pointer_check(&mut place);
        self.code.address(place, writable)
    }

    /// Elements after the seventh go in a nested tuple.
    fn tuple(&self, mut elements: Vec<Expr>, ty: TypeId) -> Expr {
        if let Some(&rest_type) = self.symbols.type_args(ty).get(7) {
            let rest = elements.split_off(7);
            elements.push(self.tuple(rest, rest_type));
        }
        self.code.construct(ty, elements)
    }

    /// `awaiter = x.GetAwaiter(); if (!awaiter.IsCompleted) suspend &awaiter; awaiter.GetResult()`
    fn await_expression(&mut self, it: &'a bound::Await) -> Expr {
        let awaiter = self.expr(&it.get_awaiter);
        let awaiter = self.fill(it.awaiter, awaiter);
        let completed = self.code.label();
        self.branch(&it.is_completed, true, completed);
        self.code.emit(StmtKind::Suspend(Some(self.code.address(awaiter, true))));
        self.code.place(completed);
        self.expr(&it.get_result)
    }
}

/// The `p` of `p + i`. A loop over `p[i]` then checks it once.
fn base_of(pointer: &mut Expr) -> &mut Expr {
    match pointer.kind {
        ExprKind::Offset { ref mut pointer, .. } => base_of(pointer),
        _ => pointer,
    }
}

fn drop_pointer_check(place: &mut Expr) {
    match &mut place.kind {
        ExprKind::Field { object, .. } => drop_pointer_check(object),
        ExprKind::Deref(pointer) => {
            let base = base_of(pointer);
            if let ExprKind::NotNull(unchecked) = &mut base.kind {
                *base = mem::replace(unchecked, nothing());
            }
        }
        _ => {}
    }
}
