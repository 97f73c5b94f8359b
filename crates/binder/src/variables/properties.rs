//! Which properties and indexers can be read or assigned here.

use whet_base::{Diagnostic, Span};
use whet_bound::{Expr, ExprKind, PropertyAccess, Receiver};
use whet_symbols::{FieldRef, Member, MethodKind, MethodRef, TypeId};

use super::errors::not_a_variable;
use super::{Category, ReadOnly, Use};
use crate::context::{Binder, error_expr};

impl Binder<'_> {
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
                self.check_obsolete(Member::Method(accessor.def), span);
                return Some(accessor);
            }
        };
        self.error(number, span, format!("`{}` cannot be {verb} here, because {reason}", name()));
        None
    }

    pub(super) fn check_settable(&mut self, access: Box<PropertyAccess>, ty: TypeId, span: Span, usage: Use) -> Expr {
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
}
