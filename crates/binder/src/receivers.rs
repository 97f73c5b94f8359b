//! Attaches a chosen member to its receiver: static or instance, dispatched or not, in place or on a copy.

use whet_base::{Diagnostic, Span};
use whet_bound::{Argument, Call, Conversion, Expr, ExprKind, PropertyAccess, Receiver};
use whet_symbols::{Member, MethodBody, MethodKind, MethodRef, PropertyRef, Synthesized, TypeDefId, TypeId};

use crate::context::{Binder, Place};
use crate::operand::Qualifier;

impl Binder<'_> {
    pub(crate) fn make_call(
        &mut self,
        qualifier: Qualifier,
        method: MethodRef,
        arguments: Vec<Argument>,
        span: Span,
    ) -> Expr {
        let (receiver, method) = self.receiver_for(qualifier, method, span);
        if self.symbols[method.def].kind == MethodKind::Finalizer {
            self.error(245, span, "a finaliser cannot be called");
        }
        let ty = self.symbols.return_type(method);
        self.check_pointer_use(ty, span);
        Expr::new(ExprKind::Call(Box::new(Call { receiver, method, arguments })), ty, span)
    }

    /// The receiver of a method, and the method itself or the override that stands for it there.
    pub(crate) fn receiver_for(
        &mut self,
        qualifier: Qualifier,
        method: MethodRef,
        span: Span,
    ) -> (Receiver, MethodRef) {
        if self.symbols[method.def].kind == MethodKind::LocalFunction {
            return (Receiver::Static, method);
        }
        let receiver = self.qualify(qualifier, Member::Method(method.def), span);
        let method = self.implementation(&receiver, method);
        self.check_base_call(&receiver, method, span);
        if let Receiver::Value(value) = &receiver
            && self.symbols.is_ref_like(value.ty)
            && matches!(method.owner, TypeId::OBJECT | TypeId::VALUE_TYPE)
        {
            let (ty, name) = (self.show(value.ty), self.symbols[method.def].name);
            let message = format!("`{ty}` is a `ref struct`, so it cannot be boxed to call the inherited `{name}`");
            self.error(29, value.span, message);
        }
        if let Receiver::Value(value) = &receiver
            && self.symbols.is_interface(method.owner)
            && !self.symbols[method.def].is_virtual()
            && self.symbols.is_ref_like(value.ty)
        {
            self.error(9246, span, "a value that may be a `ref struct` can only use an interface's virtual members");
        }
        (self.protect_receiver(receiver, method), method)
    }

    /// The accessors are not checked here, since the context decides which are used.
    pub(crate) fn property_access(
        &mut self,
        qualifier: Qualifier,
        property: PropertyRef,
        arguments: Vec<Argument>,
        span: Span,
    ) -> Expr {
        let symbols = self.symbols;
        let receiver = self.qualify(qualifier, Member::Property(property.def), span);
        let [getter, setter] = [symbols.getter(property), symbols.setter(property)]
            .map(|accessor| accessor.map(|accessor| self.implementation(&receiver, accessor)));
        let ty = getter.map_or_else(|| symbols.property_type(property), |getter| symbols.return_type(getter));
        self.check_pointer_use(ty, span);
        Expr::new(
            ExprKind::Property(Box::new(PropertyAccess { receiver, property, getter, setter, arguments })),
            ty,
            span,
        )
    }

    /// Checks that a static member has a type before it, and an instance member a value.
    pub(crate) fn qualify(&mut self, qualifier: Qualifier, member: Member, span: Span) -> Receiver {
        let (symbols, header) = (self.symbols, self.symbols.header(member));
        self.check_obsolete(member, span);
        let name = || symbols.display_member(member);
        if header.is_static() {
            match qualifier {
                Qualifier::Type(ty) if symbols.as_type_param(ty).is_some() && header.is_virtual() => {
                    return Receiver::TypeParameter(ty);
                }
                _ if self.cx.in_nameof => {}
                Qualifier::Type(ty) if symbols.as_type_param(ty).is_some() => {
                    self.error(704, span, format!("`{}` is not virtual, so a type parameter cannot name it", name()));
                }
                Qualifier::Value(_) | Qualifier::Base(_) => {
                    let message = format!("`{}` is static, so it cannot be used through a value", name());
                    let error = Diagnostic::error(176, span, message);
                    self.report(error.help(format!("write `{}.{}`", symbols[header.owner].name, header.name)));
                }
                _ if header.is_virtual() => {
                    self.error(8926, span, format!("`{}` can only be used through a type parameter", name()));
                }
                _ => {}
            }
            return Receiver::Static;
        }
        let is_own = |binder: &Self| binder.inherits_members_of(header.owner);
        let error = match qualifier {
            Qualifier::Value(value) | Qualifier::TypeOrValue(value) => return Receiver::Value(value),
            Qualifier::Base(this) => return Receiver::Base(Expr { ty: self.containing_type(), ..this }),
            _ if self.cx.in_nameof => return Receiver::Static,
            Qualifier::Implicit if self.has_this() && is_own(self) => return Receiver::Value(self.bind_this(span)),
            Qualifier::Implicit
                if self.cx.initialized.is_some() && self.cx.place != Place::Constant && is_own(self) =>
            {
                Diagnostic::error(236, span, format!("a field initialiser cannot use the instance member `{}`", name()))
                    .help("initialise the field in a constructor")
            }
            Qualifier::Implicit | Qualifier::Type(_) => {
                Diagnostic::error(120, span, format!("`{}` is not static, so it needs an object", name()))
            }
        };
        Receiver::Value(self.fail(error))
    }

    fn inherits_members_of(&self, owner: TypeDefId) -> bool {
        let ty = self.containing_type();
        self.cx.scope.ty == Some(owner)
            || self.symbols[owner].ty == TypeId::OBJECT
            || self.symbols.as_instance_of(ty, owner).is_some()
    }

    /// The override to name in place of a virtual method: where there is no dispatch, or it has a covariant result.
    fn implementation(&self, receiver: &Receiver, method: MethodRef) -> MethodRef {
        let (symbols, definition) = (self.symbols, &self.symbols[method.def]);
        if !definition.is_virtual() || symbols[definition.owner].is_interface() {
            return method;
        }
        let (ty, is_exact) = match receiver {
            Receiver::Base(this) => (symbols.base_type(this.ty).unwrap_or(this.ty), true),
            Receiver::Value(value) => {
                (value.ty, symbols.def_of(value.ty).is_some_and(|def| symbols[def].is_value_type()))
            }
            Receiver::Static | Receiver::TypeParameter(_) => return method,
        };
        if ty == method.owner || symbols.def_of(ty).is_none_or(|def| symbols[def].is_interface()) {
            return method;
        }
        let found = symbols.find_override(ty, method);
        if is_exact || symbols.return_type(found) != symbols.return_type(method) { found } else { method }
    }

    pub(crate) fn check_base_call(&mut self, receiver: &Receiver, method: MethodRef, span: Span) {
        if matches!(receiver, Receiver::Base(_)) && self.symbols[method.def].is_abstract() {
            let message = format!("`{}` is abstract, so `base` cannot call it", self.symbols.display_method(method));
            self.error(205, span, message);
        }
    }

    /// Copies a read-only struct that the method might change (§12.6.6.1).
    pub(crate) fn protect_receiver(&mut self, receiver: Receiver, method: MethodRef) -> Receiver {
        let (symbols, definition) = (self.symbols, &self.symbols[method.def]);
        let Receiver::Value(value) = receiver else { return receiver };
        let may_write = match symbols.def_of(value.ty) {
            Some(def) => {
                symbols[def].is_value_type()
                    && (definition.owner == def || symbols[definition.owner].is_interface())
                    && !symbols[def].is_readonly()
                    && !definition.is_readonly()
                    && !matches!(definition.body, MethodBody::Synthesized(Synthesized::Getter(_)))
            }
            None => symbols.as_type_param(value.ty).is_some() && !symbols.is_reference_type(value.ty),
        };
        if !may_write || !self.needs_defensive_copy(&value) {
            return Receiver::Value(value);
        }
        if matches!(value.kind, ExprKind::This)
            && self.is_user_code()
            && !matches!(definition.body, MethodBody::Synthesized(_))
        {
            let message =
                format!("`{}` is not `readonly`, so it runs on a copy of `this`", symbols.display_method(method));
            self.report(Diagnostic::warning(8656, value.span, message));
        }
        let ty = value.ty;
        Receiver::Value(value.converted(Conversion::Identity, ty))
    }
}
