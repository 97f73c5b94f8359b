//! Which expressions are variables (§9), and which of them can be read, assigned or referred to.

use whet_base::{Diagnostic, Span};
use whet_bound::{Expr, ExprKind, FunctionId, LocalId, LocalKind, PropertyAccess, Receiver};
use whet_symbols::{FieldId, FieldRef, Member, MethodKind, MethodRef, RefKind, Type, TypeId};
use whet_syntax::ast::{self, ExprId};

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

    /// A statement's variable cannot be assigned, but its methods may change it.
    pub(crate) fn needs_defensive_copy(&self, expr: &Expr) -> bool {
        matches!(self.category(expr), Category::ReadOnly(reason) if !matches!(reason, ReadOnly::Statement(_)))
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

    /// A property needs an accessible getter.
    pub(crate) fn check_readable(&mut self, mut value: Expr) -> Expr {
        let span = value.span;
        match &mut value.kind {
            ExprKind::Property(access) if !self.cx.in_nameof => {
                let Some(getter) = self.accessor(access, false, span) else { return error_expr(span, Vec::new()) };
                let receiver = std::mem::replace(&mut access.receiver, Receiver::Static);
                access.receiver = self.protect_receiver(receiver, getter);
            }
            ExprKind::Sequence(_, last) => {
                let unchecked = std::mem::replace(&mut **last, error_expr(span, Vec::new()));
                **last = self.check_readable(unchecked);
            }
            _ => {}
        }
        value
    }

    /// The getter or setter, if it exists and is accessible.
    fn accessor(&mut self, access: &PropertyAccess, is_setter: bool, span: Span) -> Option<MethodRef> {
        let symbols = self.symbols;
        let name = || symbols.display_member(Member::Property(access.property.def));
        let (accessor, keyword, verb) =
            if is_setter { (access.setter, "set", "assigned") } else { (access.getter, "get", "read") };
        let through = if let Receiver::Value(value) = &access.receiver { Some(value.ty) } else { None };
        // An override is as accessible as what it overrides.
        let declared = if is_setter { symbols.setter(access.property) } else { symbols.getter(access.property) };
        let (number, reason) = match accessor.zip(declared) {
            None => (if is_setter { 200 } else { 154 }, format!("it has no `{keyword}` accessor")),
            Some((_, declared)) if !symbols.is_accessible(Member::Method(declared.def), self.cx.scope, through) => {
                let level = symbols[declared.def].accessibility.text();
                (if is_setter { 272 } else { 271 }, format!("its `{keyword}` accessor is {level}"))
            }
            Some((accessor, _)) => {
                self.check_base_call(&access.receiver, accessor, span);
                return Some(accessor);
            }
        };
        self.error(number, span, format!("`{}` cannot be {verb} here, because {reason}", name()));
        None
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
                return self.fail(Diagnostic::error(
                    118,
                    span,
                    format!("`{}` is a type, not a variable", self.show(ty)),
                ));
            }
            term => self.term_to_operand(term),
        };
        match operand {
            Operand::Value(target) => self.check_assignable(target, usage),
            Operand::MethodGroup(group) => {
                let number = if usage.is_reference() { 1657 } else { 1656 };
                self.fail(Diagnostic::error(
                    number,
                    group.span,
                    format!("`{}` is a method, not a variable", group.name.name),
                ))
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
            ExprKind::Local(local)
                if usage != Use::ReadonlyRef && self.functions[self.body.owner(local).index()].is_query =>
            {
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

    fn check_settable(&mut self, access: Box<PropertyAccess>, ty: TypeId, span: Span, usage: Use) -> Expr {
        let (symbols, property) = (self.symbols, access.property);
        let name = || symbols.display_member(Member::Property(property.def));
        if usage.is_reference() {
            let error = Diagnostic::error(206, span, format!("`{}` is a property, not a variable", name()));
            return self.fail(if usage == Use::Address {
                not_a_variable(span, usage)
            } else {
                error.help("copy it to a local first")
            });
        }
        if let Some(field) = self.initialized_backing_field(&access) {
            return Expr::new(ExprKind::Field(access.receiver.into_expr().map(Box::new), field), ty, span);
        }
        let reads = matches!(usage, Use::ReadWrite | Use::Increment);
        let Some(setter) =
            self.accessor(&access, true, span).filter(|_| !reads || self.accessor(&access, false, span).is_some())
        else {
            return error_expr(span, Vec::new());
        };
        let setter = &symbols[setter.def];
        if setter.is_init && usage != Use::Initialize && !self.is_constructing(access.receiver.expr()) {
            let error =
                Diagnostic::error(8852, span, format!("`{}` is init-only, so it cannot be assigned here", name()));
            return self.fail(error.help("set it in an object initialiser, a `with` expression or a constructor"));
        }
        if let Receiver::Value(receiver) = &access.receiver
            && let Some(def) = symbols.def_of(receiver.ty).filter(|&def| symbols[def].is_value_type())
        {
            // A setter that leaves its struct alone may be called on a copy, unless a property gave the copy.
            let is_harmless = symbols[def].is_readonly() || setter.is_readonly();
            match self.category(receiver) {
                Category::ReadOnly(ReadOnly::Statement(_)) if symbols[property.def].is_indexer => {}
                Category::Writable => {}
                Category::ReadOnly(_) if is_harmless => {}
                Category::Value if is_harmless && !matches!(receiver.kind, ExprKind::Property(_)) => {}
                Category::Value => return self.fail(self.modifies_a_copy(receiver, usage)),
                Category::ReadOnly(reason) => return self.fail(self.read_only_part(span, reason, usage)),
            }
        }
        Expr::new(ExprKind::Property(access), ty, span)
    }

    /// A constructor assigns a get-only automatic property of its own type through the backing field (§15.7.4).
    fn initialized_backing_field(&self, access: &PropertyAccess) -> Option<FieldRef> {
        let (symbols, owner) = (self.symbols, self.containing_type());
        if access.setter.is_some()
            || matches!(access.receiver, Receiver::Base(_))
            || !self.is_constructing(access.receiver.expr())
        {
            return None;
        }
        let getter = access.getter?;
        let getter = if getter.owner == owner { getter } else { symbols.find_override(owner, getter) };
        let MethodKind::Getter(property) = symbols[getter.def].kind else { return None };
        Some(FieldRef { def: symbols[property].backing_field().filter(|_| getter.owner == owner)?, owner })
    }

    fn modifies_a_copy(&self, receiver: &Expr, usage: Use) -> Diagnostic {
        match &receiver.kind {
            ExprKind::Field(Some(outer), _) => self.modifies_a_copy(outer, usage),
            ExprKind::Sequence(_, last) => self.modifies_a_copy(last, usage),
            ExprKind::Call(_) | ExprKind::Property(_) => {
                let message = format!(
                    "this gives a copy of the `{}`, so changing it would have no effect",
                    self.show(receiver.ty)
                );
                Diagnostic::error(1612, receiver.span, message)
                    .help("copy it to a variable, change that, and store it back")
            }
            ExprKind::Convert(whet_bound::Conversion::Unbox, _) => {
                Diagnostic::error(445, receiver.span, "unboxing gives a copy, which cannot be changed")
            }
            _ => not_a_variable(receiver.span, usage),
        }
    }

    fn read_only(&self, target: &Expr, reason: ReadOnly, usage: Use) -> Diagnostic {
        let is_part = matches!(&target.kind, ExprKind::Field(_, field)
            if reason != ReadOnly::Field(field.def) && self.symbols[field.def].ref_kind == RefKind::None);
        if is_part {
            return self.read_only_part(target.span, reason, usage);
        }
        let numbers = match reason {
            ReadOnly::Field(field) if self.symbols[field].is_static() => (198, 199),
            ReadOnly::Field(_) => (191, 192),
            ReadOnly::This => (1604, 1605),
            ReadOnly::Reference => (8331, if usage == Use::Rebind { 8331 } else { 8329 }),
            ReadOnly::LocalReference => local_reference_numbers(usage),
            ReadOnly::Statement(_) => (1656, 1657),
        };
        self.read_only_error(target.span, numbers, "", reason, usage)
    }

    fn read_only_part(&self, span: Span, reason: ReadOnly, usage: Use) -> Diagnostic {
        let numbers = match reason {
            ReadOnly::Field(field) if self.symbols[field].is_static() => (1650, 1651),
            ReadOnly::Field(_) => (1648, 1649),
            ReadOnly::This => (1604, 1605),
            ReadOnly::Reference => (8332, 8330),
            ReadOnly::LocalReference => local_reference_numbers(usage),
            ReadOnly::Statement(_) => (1654, 1655),
        };
        self.read_only_error(span, numbers, "a member of ", reason, usage)
    }

    /// `numbers` are those for an assignment and for a reference.
    fn read_only_error(&self, span: Span, numbers: (u16, u16), part: &str, reason: ReadOnly, usage: Use) -> Diagnostic {
        let what = match reason {
            ReadOnly::Field(field) => {
                format!("the readonly field `{}` outside a constructor", self.symbols[field].name)
            }
            ReadOnly::This => "`this` in a readonly member".to_owned(),
            ReadOnly::Reference | ReadOnly::LocalReference => "a read-only reference".to_owned(),
            ReadOnly::Statement(local) => {
                let keyword = match self.body[local].kind {
                    LocalKind::Using => "using",
                    LocalKind::Fixed => "fixed",
                    _ => "foreach",
                };
                format!("the `{keyword}` variable `{}`", self.body[local].name)
            }
        };
        match usage.is_reference() {
            true => Diagnostic::error(numbers.1, span, format!("cannot take a writable reference to {part}{what}")),
            false => Diagnostic::error(numbers.0, span, format!("cannot assign to {part}{what}")),
        }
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
            self.error(
                number,
                variable.span,
                format!("expected a variable of type `{expected}`, but this is `{found}`"),
            );
        }
    }
}

fn not_a_variable(span: Span, usage: Use) -> Diagnostic {
    match usage {
        Use::Write | Use::ReadWrite | Use::Initialize => {
            Diagnostic::error(131, span, "only a variable, a property or an indexer can be assigned")
        }
        Use::Increment => Diagnostic::error(1059, span, "`++` and `--` need a variable, a property or an indexer"),
        Use::Ref | Use::Rebind => Diagnostic::error(1510, span, "`ref` and `out` need a variable that can be assigned"),
        Use::ReadonlyRef => Diagnostic::error(8156, span, "this is not a variable, so there can be no reference to it"),
        Use::Address => Diagnostic::error(211, span, "this is not a variable, so it has no address"),
    }
}

/// Roslyn numbers these as if the local were a plain value.
fn local_reference_numbers(usage: Use) -> (u16, u16) {
    (if usage == Use::Increment { 1059 } else { 131 }, if usage == Use::Rebind { 8331 } else { 1510 })
}
