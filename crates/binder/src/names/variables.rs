//! Uses of locals, parameters, `this` and `base`, and what a nested function may capture of them.

use whet_base::{Diagnostic, Name, Span};
use whet_bound::{Expr, ExprKind, FunctionId, FunctionKind, LocalId, LocalKind};
use whet_symbols::{MethodKind, RefKind, TypeDefId};
use whet_syntax::ast::Ident;

use crate::captures::captured_field;
use crate::context::{Binder, Place, error_expr};
use crate::operand::Qualifier;
use crate::scopes::UNINFERRED;
use crate::survey::Entity;

impl Binder<'_> {
    pub(super) fn use_local(&mut self, local: LocalId, span: Span) -> Expr {
        let whet_bound::Local { name, ty, kind, ref_kind, .. } = self.body[local];
        if ty == UNINFERRED {
            return self.fail(Diagnostic::error(8196, span, format!("`{name}` is used before its type is known")));
        }
        if kind == LocalKind::Constant && !self.cx.in_nameof {
            return match self.names.constants.get(&local) {
                Some(Some(value)) => Expr { kind: ExprKind::Local(local), ty, span, constant: Some(value.clone()) },
                Some(None) => error_expr(span, Vec::new()),
                None => self.fail(Diagnostic::error(110, span, format!("the value of `{name}` depends on itself"))),
            };
        }
        let owner = self.body.owner(local);
        if owner != self.cx.function && !self.cx.in_nameof && self.check_static_capture(owner, name, span) {
            let is_parameter = kind == LocalKind::Parameter;
            let reason = if ref_kind != RefKind::None {
                Some((if is_parameter { 1628 } else { 8175 }, "it is a reference".to_owned()))
            } else if kind == LocalKind::Fixed {
                Some((1764, "it is only valid within its `fixed` statement".to_owned()))
            } else {
                let number = if is_parameter { 9108 } else { 8175 };
                self.symbols.is_ref_like(ty).then(|| (number, format!("`{}` is a `ref struct`", self.show(ty))))
            };
            if let Some((number, reason)) = reason {
                let message = format!("a lambda or local function cannot capture `{name}`, because {reason}");
                self.error(number, span, message);
            }
        }
        Expr::new(ExprKind::Local(local), ty, span)
    }

    /// Whether no `static` function lies between here and the function that owns `name`.
    pub(super) fn check_static_capture(&mut self, owner: FunctionId, name: Name, span: Span) -> bool {
        let Some(function) = self.static_function_within(owner) else { return true };
        let is_this = matches!(name.as_str(), "this" | "base");
        let (number, what) = match function.kind {
            FunctionKind::Lambda => (if is_this { 8821 } else { 8820 }, "lambda"),
            _ => (if is_this { 8422 } else { 8421 }, "local function"),
        };
        let error = Diagnostic::error(number, span, format!("a static {what} cannot use `{name}`"));
        self.report(error.secondary(function.span, "declared `static` here"));
        false
    }

    pub(super) fn use_primary_parameter(&mut self, def: TypeDefId, index: usize, name: Ident) -> Expr {
        let (symbols, span) = (self.symbols, name.span);
        let Some(constructor) = symbols.primary_constructor(def) else { return error_expr(span, Vec::new()) };
        let param = &symbols.signature(constructor).params[index];
        self.note(name, |_| Some(Entity::of_parameter(param)));
        if self.cx.in_nameof {
            return Expr::new(ExprKind::Default, param.ty, span);
        }
        let field = if self.method == Some(constructor) {
            match captured_field(symbols, def, index) {
                Some(field) => {
                    if self.cx.function != FunctionId::ROOT && symbols[def].is_value_type() {
                        let message =
                            format!("a lambda cannot use `{}`, which this struct keeps in a field", name.name);
                        self.error(9112, span, message);
                    }
                    field
                }
                None => return self.use_local(self.body.root().parameters[index], span),
            }
        } else {
            let in_constructor = self.method.is_some_and(|method| symbols[method].kind == MethodKind::Constructor);
            let Some(field) =
                symbols.primary_parameter_field(def, index).filter(|_| self.has_this() && !in_constructor)
            else {
                let message = format!("the primary constructor's parameter `{}` cannot be used here", name.name);
                return self.fail(Diagnostic::error(9105, span, message));
            };
            if param.ref_kind != RefKind::None || symbols.is_ref_like(param.ty) {
                let number = if param.ref_kind == RefKind::None { 9110 } else { 9109 };
                let message = format!("a member cannot use `{}`, which cannot be kept in a field", name.name);
                return self.fail(Diagnostic::error(number, span, message));
            }
            self.check_this_capture(span);
            field
        };
        Expr::new(ExprKind::Field(Some(Box::new(self.raw_this(span))), symbols.field_ref(field)), param.ty, span)
    }

    pub(crate) fn has_this(&self) -> bool {
        self.cx.place == Place::InstanceMember
    }

    /// `this`, with no check that it exists.
    pub(crate) fn raw_this(&self, span: Span) -> Expr {
        Expr::new(ExprKind::This, self.containing_type(), span)
    }

    pub(crate) fn bind_this(&mut self, span: Span) -> Expr {
        match self.cx.place {
            Place::InstanceMember => self.check_this_capture(span),
            Place::StaticMember => return self.fail(Diagnostic::error(26, span, "a static member has no `this`")),
            _ => return self.fail(Diagnostic::error(27, span, "`this` is not available here")),
        }
        self.raw_this(span)
    }

    pub(crate) fn bind_base(&mut self, span: Span) -> Qualifier {
        let error = match (self.cx.place, self.symbols.base_type(self.containing_type())) {
            (Place::InstanceMember, Some(ty)) => {
                self.check_this_capture(span);
                return Qualifier::Base(Expr::new(ExprKind::This, ty, span));
            }
            (Place::InstanceMember, None) => Diagnostic::error(174, span, "this type has no base class"),
            (Place::StaticMember, _) => Diagnostic::error(1511, span, "a static member has no `base`"),
            _ => Diagnostic::error(1512, span, "`base` is not available here"),
        };
        Qualifier::Value(self.fail(error))
    }

    fn check_this_capture(&mut self, span: Span) {
        if self.cx.function != FunctionId::ROOT
            && !self.cx.in_nameof
            && self.check_static_capture(FunctionId::ROOT, whet_base::name!("this"), span)
            && self.symbols.is_value_type(self.containing_type())
        {
            let error = Diagnostic::error(
                1673,
                span,
                "a lambda or local function in a struct cannot use `this` or its members",
            );
            self.report(error.help("copy `this` to a local, and use that"));
        }
    }
}
