//! Fields, and the `field` of a property or of a field-like event.

use whet_base::{Diagnostic, Span};
use whet_bound::{Expr, ExprKind};
use whet_symbols::{EventRef, FieldKind, FieldRef, Member, MethodKind};

use crate::context::{Binder, error_expr};
use crate::operand::Qualifier;

impl Binder<'_> {
    pub(super) fn field_access(&mut self, qualifier: Qualifier, field: FieldRef, span: Span) -> Expr {
        let (symbols, definition) = (self.symbols, &self.symbols[field.def]);
        let receiver = self.qualify(qualifier, Member::Field(field.def), span).into_expr().map(Box::new);
        let mut access = Expr::new(ExprKind::Field(receiver, field), symbols.field_type(field), span);
        match definition.kind {
            _ if self.cx.in_nameof => {}
            FieldKind::Const | FieldKind::EnumMember { .. } => {
                let Some(value) = crate::constant_value(symbols, field.def) else {
                    return error_expr(span, Vec::new());
                };
                access.constant = Some(value.clone());
                // §19.4 gives only the enum's own members their underlying type here. Roslyn does so for any constant.
                if self.cx.initialized.is_some_and(|it| matches!(symbols[it].kind, FieldKind::EnumMember { .. })) {
                    access.ty = symbols.enum_underlying(access.ty).unwrap_or(access.ty);
                }
            }
            FieldKind::FixedBuffer { .. } => {
                self.require_unsafe(span);
                if matches!(&access.kind, ExprKind::Field(Some(receiver), _) if !self.is_variable(receiver)) {
                    self.error(1708, span, "a fixed-size buffer can only be reached through a variable");
                }
                let pointer = symbols.pointer(access.ty);
                return Expr::new(ExprKind::AddressOf(Box::new(access)), pointer, span);
            }
            _ => self.check_pointer_use(access.ty, span),
        }
        access
    }

    pub(super) fn bind_backing_field(&mut self, span: Span) -> Expr {
        let field = self.method.and_then(|method| match self.symbols[method].kind {
            MethodKind::Getter(property) | MethodKind::Setter(property) => self.symbols[property].backing_field(),
            _ => None,
        });
        match field {
            Some(field) => self.field_access(Qualifier::Implicit, self.symbols.field_ref(field), span),
            None => self.fail(Diagnostic::error(103, span, "there is no backing `field` here")),
        }
    }

    /// A field-like event is a field within its own type (§15.8.2).
    pub(crate) fn event_field(&mut self, qualifier: Qualifier, event: EventRef, span: Span) -> Expr {
        let event = self.overriding_event(&qualifier, event).unwrap_or(event);
        let definition = &self.symbols[event.def];
        let mut enclosing = self.symbols.self_and_outers(self.cx.scope.ty);
        let message = format!("the event `{}` can only stand before `+=` or `-=`", definition.name);
        match definition.backing_field() {
            Some(def) if enclosing.any(|it| it == definition.owner) => {
                self.field_access(qualifier, FieldRef { def, owner: event.owner }, span)
            }
            Some(_) => {
                self.fail(Diagnostic::error(70, span, format!("{message} outside `{}`", self.show(event.owner))))
            }
            None => self.fail(Diagnostic::error(79, span, message)),
        }
    }

    /// Lookup passes over overrides, but each has a field of its own.
    fn overriding_event(&self, qualifier: &Qualifier, event: EventRef) -> Option<EventRef> {
        let symbols = self.symbols;
        let receiver =
            self.instance_type(qualifier).filter(|&ty| ty != event.owner && !symbols.is_interface(event.owner))?;
        let adder = symbols.find_override(receiver, symbols.method_in(symbols[event.def].adder()?, event.owner));
        let MethodKind::Adder(def) = symbols[adder.def].kind else { return None };
        Some(EventRef { def, owner: adder.owner })
    }
}
