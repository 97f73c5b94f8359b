//! Cast expressions (§12.9.7) and the `as` operator (§12.12.13).

use whet_base::Diagnostic;
use whet_bound::{Expr, ExprKind};
use whet_symbols::TypeId;
use whet_syntax::ast::{self, ExprId};

use super::Route;
use crate::context::{Binder, error_expr};
use crate::operand::Operand;

impl Binder<'_> {
    pub(crate) fn bind_cast(&mut self, id: ExprId) -> Operand {
        let ast::Expr { span, kind: ast::ExprKind::Cast { ty, operand } } = self.tree[id] else { unreachable!() };
        let (to, operand) = (self.bind_type(ty), self.bind_operand(operand));
        if self.is_static_class(to) {
            self.error(716, span, format!("nothing can be converted to the static class `{}`", self.show(to)));
            return self.abandon(span, [operand]).into();
        }
        // `IntPtr` and `UIntPtr` declare conversions from `void*`, which take the literal.
        if matches!((&operand, to), (Operand::Null(_), TypeId::NINT | TypeId::NUINT)) {
            return Expr::new(ExprKind::Default, to, span).into();
        }
        self.cast(operand, to, span).into()
    }

    pub(crate) fn bind_as(&mut self, id: ExprId) -> Operand {
        let ast::Expr { span, kind: ast::ExprKind::As { operand, ty } } = self.tree[id] else { unreachable!() };
        let symbols = self.symbols;
        let (operand, to) = (self.bind_operand(operand), self.bind_unannotated_type(ty, 8651));
        let error = |number, message: String| Diagnostic::error(number, span, message);
        let is_nullable = symbols.is_reference_type(to) || symbols.nullable_underlying(to).is_some();
        let mistake = match operand {
            _ if to == TypeId::ERROR || operand.is_error() => {
                return Expr { ty: to, ..self.abandon(span, [operand]) }.into();
            }
            Operand::Lambda(_) | Operand::MethodGroup(_) => {
                Some(error(837, "`as` cannot test a lambda or a method".into()))
            }
            Operand::Tuple(_) if operand.ty().is_none() => {
                Some(error(8307, "`as` cannot test a tuple that has no type".into()))
            }
            _ if symbols.is_pointer(to) || operand.ty().is_some_and(|from| symbols.is_pointer(from)) => {
                Some(error(244, "`as` cannot be used with pointers".into()))
            }
            _ if is_nullable => None,
            _ if symbols.as_type_param(to).is_some() => {
                let name = self.show(to);
                let error =
                    error(413, format!("`as` needs a type that can be null, and `{name}` might be a value type"));
                Some(error.help(format!("add `where {name} : class`, or test with `is {name} value`")))
            }
            _ => {
                let name = self.show(to);
                let error = error(77, format!("`as` needs a type that can be null, and `{name}` is a value type"));
                Some(error.help(format!("write `as {name}?`, or test with `is {name} value`")))
            }
        };
        if let Some(mistake) = mistake {
            self.report(mistake);
            return Expr { ty: to, ..self.abandon(span, [operand]) }.into();
        }
        if let Operand::Null(_) = operand {
            return Expr::new(ExprKind::Default, to, span).into();
        }
        let value = self.natural_value(operand);
        let (source, target) = (symbols.strip_nullable(value.ty), symbols.strip_nullable(to));
        let route = self.standard_type_route(value.ty, to);
        let converted = if let Some(Route::Identity | Route::Reference | Route::Boxing | Route::Nullable) = route {
            self.cast(value.into(), to, span)
        } else if value.ty != TypeId::VOID && self.can_be_of_type(source, target) {
            Expr::new(ExprKind::As(Box::new(value)), to, span)
        } else {
            self.error(39, span, format!("no `{}` is ever of type `{}`", self.show(value.ty), self.show(to)));
            error_expr(span, vec![value])
        };
        Expr { ty: to, constant: None, ..converted }.into()
    }

    pub(crate) fn is_static_class(&self, ty: TypeId) -> bool {
        self.symbols.def_of(ty).is_some_and(|def| self.symbols[def].is_static())
    }
}
