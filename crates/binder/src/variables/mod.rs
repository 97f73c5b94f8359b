//! Which expressions are variables (§9), and which of them can be read, assigned or referred to.

mod errors;
mod properties;

use whet_base::Diagnostic;
use whet_bound::{Expr, ExprKind, FunctionId, LocalId, LocalKind};
use whet_symbols::{FieldId, FieldRef, MethodKind, RefKind, Type, TypeId};
use whet_syntax::ast::{self, ExprId};

use self::errors::not_a_variable;
use crate::context::{Binder, error_expr};
use crate::operand::{Operand, Term};

/// What an expression is wanted for, other than its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Use {
    Write,
    /// A compound assignment.
    ReadWrite,
    Increment,
    /// `ref` or `out`.
    Ref,
    /// The right of `= ref`.
    Rebind,
    /// `in` or `ref readonly`.
    ReadonlyRef,
    Address,
    /// An object initialiser or `with`, where `init` accessors can be called.
    Initialize,
}

impl Use {
    pub fn of_reference(ref_kind: RefKind) -> Use {
        if is_readonly(ref_kind) { Use::ReadonlyRef } else { Use::Ref }
    }

    pub fn of_binding(ref_kind: RefKind) -> Use {
        if is_readonly(ref_kind) { Use::ReadonlyRef } else { Use::Rebind }
    }

    fn is_reference(self) -> bool {
        matches!(self, Use::Ref | Use::Rebind | Use::ReadonlyRef | Use::Address)
    }
}

pub(crate) fn is_readonly(ref_kind: RefKind) -> bool {
    matches!(ref_kind, RefKind::In | RefKind::RefReadonly)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Category {
    Value,
    Writable,
    ReadOnly(ReadOnly),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ReadOnly {
    Field(FieldId),
    This,
    /// Reached through `in` or `ref readonly`.
    Reference,
    /// Likewise, through a local that is no parameter.
    LocalReference,
    /// The variable of a `foreach`, `using` or `fixed`.
    Statement(LocalId),
}

impl Binder<'_> {
    pub(crate) fn is_variable(&self, expr: &Expr) -> bool {
        self.category(expr) != Category::Value
    }

    pub(crate) fn is_writable_variable(&self, expr: &Expr) -> bool {
        self.category(expr) == Category::Writable
    }

    /// A statement's variable cannot be assigned, but its own methods may change it. Those of its fields may not.
    pub(crate) fn needs_defensive_copy(&self, expr: &Expr) -> bool {
        matches!(self.category(expr), Category::ReadOnly(_))
            && !matches!(expr.kind, ExprKind::Local(local) if self.body[local].ref_kind == RefKind::None)
    }

    fn category(&self, expr: &Expr) -> Category {
        let referent = |ref_kind| match ref_kind {
            RefKind::None => Category::Value,
            RefKind::Ref | RefKind::Out => Category::Writable,
            RefKind::In | RefKind::RefReadonly => Category::ReadOnly(ReadOnly::Reference),
        };
        match &expr.kind {
            _ if expr.constant.is_some() => Category::Value,
            ExprKind::Local(local) => match (self.body[*local].ref_kind, self.body[*local].kind) {
                (RefKind::None | RefKind::RefReadonly, LocalKind::ForEach | LocalKind::Using | LocalKind::Fixed) => {
                    Category::ReadOnly(ReadOnly::Statement(*local))
                }
                (RefKind::None, _) => Category::Writable,
                (RefKind::RefReadonly, LocalKind::Variable) => Category::ReadOnly(ReadOnly::LocalReference),
                (ref_kind, _) => referent(ref_kind),
            },
            // The value inside a nullable, as in `x?.F`, is a copy.
            ExprKind::Placeholder(it) if self.cx.conditional_receiver == Some(*it) => Category::Value,
            ExprKind::This if !self.symbols.is_value_type(expr.ty) => Category::Value,
            ExprKind::This if self.is_this_readonly() => Category::ReadOnly(ReadOnly::This),
            ExprKind::Field(_, field) if self.symbols[field.def].ref_kind != RefKind::None => {
                referent(self.symbols[field.def].ref_kind)
            }
            ExprKind::Field(receiver, field) => self.field_category(receiver.as_deref(), *field),
            ExprKind::Call(call) => referent(self.symbols.signature(call.method.def).return_ref),
            ExprKind::Property(access) => referent(self.symbols.property_signature(access.property.def).return_ref),
            ExprKind::CallPointer { pointer, .. } => match &self.symbols[pointer.ty] {
                Type::FunctionPointer(shape) => referent(shape.return_ref),
                _ => Category::Value,
            },
            ExprKind::Conditional { then, otherwise, by_ref: true, .. } => match self.category(then) {
                Category::Writable => self.category(otherwise),
                category => category,
            },
            ExprKind::Assign { target: last, by_ref: true, .. } | ExprKind::Sequence(_, last) => self.category(last),
            ExprKind::This
            | ExprKind::Placeholder(_)
            | ExprKind::Discard
            | ExprKind::ArrayElement { .. }
            | ExprKind::Dereference(_)
            | ExprKind::Error(_) => Category::Writable,
            _ => Category::Value,
        }
    }

    /// The category of the field's own storage, even if it holds a reference.
    fn field_category(&self, receiver: Option<&Expr>, field: FieldRef) -> Category {
        if self.symbols[field.def].is_readonly() && !self.is_initializing(receiver, field.owner) {
            return Category::ReadOnly(ReadOnly::Field(field.def));
        }
        match receiver {
            Some(receiver) if self.symbols.is_value_type(receiver.ty) => self.category(receiver),
            _ => Category::Writable,
        }
    }

    fn is_this_readonly(&self) -> bool {
        self.method.is_some_and(|method| {
            let method = &self.symbols[method];
            let constructs = method.kind == MethodKind::Constructor || method.is_init;
            method.is_readonly() || (self.symbols[method.owner].is_readonly() && !constructs)
        })
    }

    /// Whether this is a constructor or `init` accessor of `owner`, working on its own instance.
    fn is_initializing(&self, receiver: Option<&Expr>, owner: TypeId) -> bool {
        self.symbols.is_identical(owner, self.containing_type()) && self.is_constructing(receiver)
    }

    fn is_constructing(&self, receiver: Option<&Expr>) -> bool {
        let Some(method) = self.method.filter(|_| self.cx.function == FunctionId::ROOT) else { return false };
        let method = &self.symbols[method];
        match receiver {
            None => method.kind == MethodKind::StaticConstructor,
            Some(receiver) => {
                matches!(receiver.kind, ExprKind::This) && (method.kind == MethodKind::Constructor || method.is_init)
            }
        }
    }

    pub(crate) fn bind_assignable(&mut self, id: ExprId, usage: Use) -> Expr {
        let term = self.bind_term(id);
        self.term_to_assignable(term, usage)
    }

    /// The variable after `ref`. The id is that of the `ref` expression or of its operand.
    pub(crate) fn bind_ref(&mut self, id: ExprId, usage: Use) -> Expr {
        match self.tree[id].kind {
            ast::ExprKind::Ref(operand) => self.bind_assignable(operand, usage),
            _ => self.bind_assignable(id, usage),
        }
    }

    pub(crate) fn term_to_assignable(&mut self, term: Term, usage: Use) -> Expr {
        let operand = match term {
            Term::Operand(operand) => operand,
            Term::Type(ty, span) => {
                let message = format!("`{}` is a type, not a variable", self.show(ty));
                return self.fail(Diagnostic::error(118, span, message));
            }
            term => self.term_to_operand(term),
        };
        match operand {
            Operand::Value(target) => self.check_assignable(target, usage),
            Operand::MethodGroup(group) => {
                let number = if usage.is_reference() { 1657 } else { 1656 };
                let message = format!("`{}` is a method, not a variable", group.name.name);
                self.fail(Diagnostic::error(number, group.span, message))
            }
            operand => {
                self.report(not_a_variable(operand.span(), usage));
                self.abandon(operand.span(), [operand])
            }
        }
    }

    pub(crate) fn check_assignable(&mut self, target: Expr, usage: Use) -> Expr {
        if target.ty == TypeId::ERROR {
            return target;
        }
        let category = self.category(&target);
        match target.kind {
            ExprKind::Sequence(steps, last) if !matches!(last.kind, ExprKind::Placeholder(_)) => {
                return self.check_assignable(*last, usage).after(steps);
            }
            ExprKind::Local(local) if usage != Use::ReadonlyRef && self.body[self.body.owner(local)].is_query => {
                self.error(
                    if usage.is_reference() { 1939 } else { 1947 },
                    target.span,
                    "a range variable cannot be changed",
                );
            }
            ExprKind::Sequence(..) => self.report(not_a_variable(target.span, usage)),
            ExprKind::Property(access) if category == Category::Value => {
                return self.check_settable(access, target.ty, target.span, usage);
            }
            _ => match category {
                Category::Writable => return self.check_readable(target),
                Category::ReadOnly(_) if matches!(usage, Use::ReadonlyRef | Use::Address) => {
                    return self.check_readable(target);
                }
                Category::ReadOnly(reason) => self.report(self.read_only(&target, reason, usage)),
                Category::Value => match &target.kind {
                    ExprKind::Field(Some(receiver), _) if target.constant.is_none() && usage != Use::Address => {
                        self.report(self.modifies_a_copy(receiver, usage));
                    }
                    ExprKind::This if !usage.is_reference() => {
                        self.error(1604, target.span, "`this` cannot be assigned in a class")
                    }
                    _ => self.report(not_a_variable(target.span, usage)),
                },
            },
        }
        error_expr(target.span, Vec::new())
    }

    /// The left of `= ref`: a `ref` local, parameter or field. Gives how it may use its variable.
    pub(crate) fn check_rebindable(&mut self, target: &Expr) -> Use {
        let ref_kind = match &target.kind {
            ExprKind::Local(local) => self.body[*local].ref_kind,
            ExprKind::Field(receiver, field) => {
                if let Category::ReadOnly(reason) = self.field_category(receiver.as_deref(), *field) {
                    self.report(self.read_only(target, reason, Use::Write));
                }
                self.symbols[field.def].ref_kind
            }
            _ => RefKind::None,
        };
        if ref_kind == RefKind::None && target.ty != TypeId::ERROR {
            self.error(8373, target.span, "only a `ref` local, parameter or field can be assigned with `= ref`");
        }
        Use::of_binding(ref_kind)
    }

    /// A reference cannot be converted.
    pub(crate) fn require_same_referent(&mut self, variable: &Expr, ty: TypeId, number: u16) {
        if !self.symbols.is_identical(variable.ty, ty) && variable.ty != TypeId::ERROR && ty != TypeId::ERROR {
            let (expected, found) = (self.show(ty), self.show(variable.ty));
            let message = format!("expected a variable of type `{expected}`, but this is `{found}`");
            self.error(number, variable.span, message);
        }
    }
}
