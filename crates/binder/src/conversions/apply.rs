//! Builds the tree for a conversion that is known to exist.

use whet_base::{Diagnostic, Span, name};
use whet_bound::{Absent, Conversion, Expr, ExprKind, Lifted};
use whet_symbols::{Constant, MethodRef, Special, TypeId, TypeList, WellKnown};

use super::{Mode, Route};
use crate::context::Binder;
use crate::folding::{self, Fault};
use crate::operand::Operand;

impl Binder<'_> {
    pub(super) fn apply(&mut self, operand: Operand, route: Route, to: TypeId, mode: Mode, span: Span) -> Expr {
        let converted = match route {
            Route::Error => match operand {
                Operand::Value(value) if value.ty == TypeId::ERROR => value,
                _ => self.abandon(span, [operand]),
            },
            Route::Ambiguous => {
                let (from, target) = (self.describe(&operand), self.show(to));
                let message = format!("several user-defined conversions from {from} to `{target}` apply equally");
                self.error(457, span, message);
                self.abandon(span, [operand])
            }
            Route::Target | Route::Branches | Route::Handler => self.give_type(operand, to, mode, span),
            Route::User(conversion) => self.apply_user(operand, conversion, to, span),
            Route::Tuple => self.convert_tuple(operand, to, mode, span),
            Route::Nullable => self.convert_nullable(operand, to, mode, span),
            Route::Identity => match self.natural_value(operand) {
                value if mode == Mode::Explicit && value.constant.is_none() => {
                    value.converted(Conversion::Identity, to)
                }
                value => value,
            },
            Route::Numeric => {
                let value = self.natural_value(operand);
                self.convert_number(value, to, span)
            }
            Route::Reference | Route::Boxing | Route::Downcast | Route::FunctionType => {
                if matches!(operand, Operand::MethodGroup(_)) && to == TypeId::OBJECT && mode == Mode::Implicit {
                    let warning = Diagnostic::warning(8974, span, "this method group is converted to `object`");
                    self.report(warning.help("to call the method, add `()`"));
                }
                let value = self.natural_value(operand);
                self.convert_reference(value, to, route == Route::Downcast)
            }
            Route::Span => {
                let value = self.natural_value(operand);
                self.convert_to_span(value, to, span)
            }
            Route::InlineArray => {
                let value = self.natural_value(operand);
                self.convert_inline_array(value, to)
            }
        };
        Expr { ty: to, span, ..converted }
    }

    /// Finishes an expression that takes its type from its context.
    pub(super) fn give_type(&mut self, operand: Operand, to: TypeId, mode: Mode, span: Span) -> Expr {
        let underlying = self.symbols.strip_nullable(to);
        let wrap = |value: Expr| if underlying == to { value } else { value.converted(Conversion::Wrap, to) };
        match operand {
            Operand::Value(value) | Operand::Throw(value) => Expr { ty: to, ..value },
            Operand::Null(_) | Operand::Default(_) => self.default_of(to, span),
            Operand::OutVariable(local, _) => self.finish_out_variable(local, to, span),
            Operand::MethodGroup(group) | Operand::AddressOfMethod(group) => self.convert_group(*group, to),
            Operand::Lambda(lambda) => self.convert_lambda(&lambda, to),
            Operand::New(new) => wrap(self.finish_new(*new, underlying)),
            Operand::Collection(collection) => wrap(self.finish_collection(*collection, underlying)),
            Operand::Conditional(conditional) => self.finish_conditional(*conditional, to),
            Operand::Switch(switch) => self.finish_switch(*switch, to),
            Operand::Tuple(_) => self.convert_tuple(operand, to, mode, span),
            Operand::Interpolation(text) => self.finish_interpolation(*text, to),
            Operand::StackAlloc(allocation) => self.finish_stackalloc(*allocation, to),
        }
    }

    /// §10.6.1
    fn convert_nullable(&mut self, operand: Operand, to: TypeId, mode: Mode, span: Span) -> Expr {
        let symbols = self.symbols;
        let target = symbols.strip_nullable(to);
        let Some(source) = operand.ty().and_then(|from| symbols.nullable_underlying(from)) else {
            return self.coerce(operand, target, mode, span).converted(Conversion::Wrap, to);
        };
        let value = self.natural_value(operand);
        if target == to {
            return self.coerce(value.converted(Conversion::Unwrap, source).into(), to, mode, span);
        }
        self.lift(vec![value], Absent::Default, span, |binder, mut values| {
            binder.coerce(values.remove(0).into(), target, mode, span).converted(Conversion::Wrap, to)
        })
    }

    /// Makes an operation on values into one on operands that may be null.
    pub(crate) fn lift(
        &mut self,
        operands: Vec<Expr>,
        absent: Absent,
        span: Span,
        operation: impl FnOnce(&mut Self, Vec<Expr>) -> Expr,
    ) -> Expr {
        let symbols = self.symbols;
        let placeholders: Vec<_> = operands.iter().map(|it| self.placeholder(symbols.strip_nullable(it.ty))).collect();
        let values = placeholders.iter().map(|&placeholder| self.placeholder_expr(placeholder, span)).collect();
        let value = operation(self, values);
        let ty = value.ty;
        let lifted = Lifted { operands: operands.into_iter().zip(placeholders).collect(), value, absent };
        Expr::new(ExprKind::Lifted(Box::new(lifted)), ty, span)
    }

    /// The simple type that holds the values of a number or an enum.
    pub(crate) fn representation(&self, ty: TypeId) -> Option<Special> {
        ty.special().or_else(|| self.symbols.enum_underlying(ty)?.special())
    }

    /// Converts among numbers, enums and pointers.
    pub(crate) fn convert_number(&mut self, value: Expr, to: TypeId, span: Span) -> Expr {
        if value.ty == to {
            return value;
        }
        let numeric = Conversion::Numeric { checked: self.is_checked() };
        let (Some(source), Some(target)) = (self.representation(value.ty), self.representation(to)) else {
            return value.converted(numeric, to);
        };
        if let Some(constant) = &value.constant {
            let outside = |number| {
                let message = format!("the constant `{constant}` does not fit in `{}`", self.show(to));
                Diagnostic::error(number, span, message)
            };
            match folding::convert(constant, target, self.cx.checked != Some(false)) {
                Ok(folded) => return Expr { constant: Some(folded), ..value.converted(numeric, to) },
                Err(Fault::Overflow) => return self.fail(outside(221).help("to let it wrap, write `unchecked(…)`")),
                Err(Fault::DecimalOverflow) => return self.fail(outside(31)),
                Err(Fault::DivisionByZero | Fault::NotConstant) => {}
            }
        }
        // `decimal` has operators for the simple types, but not for enums or native integers.
        let nearest = |ty: Special| match ty {
            Special::NInt => TypeId::LONG,
            Special::NUInt => TypeId::ULONG,
            _ => ty.ty(),
        };
        if source != Special::Decimal && target != Special::Decimal {
            return value.converted(numeric, to);
        }
        let value = self.convert_number(value, nearest(source), span);
        let value = self.call_library_conversion(TypeId::DECIMAL, value, nearest(target), span);
        self.convert_number(value, to, span)
    }

    /// A reference, boxing, unboxing or type-parameter conversion.
    pub(crate) fn convert_reference(&self, value: Expr, to: TypeId, is_tested: bool) -> Expr {
        let symbols = self.symbols;
        let is_reference = |ty| symbols.as_type_param(ty).is_none() && symbols.is_reference_type(ty);
        if value.ty == to {
            return value;
        }
        if !is_reference(value.ty) {
            let boxed = if is_reference(to) && !is_tested { to } else { TypeId::OBJECT };
            return self.convert_reference(value.converted(Conversion::Box, boxed), to, is_tested);
        }
        if !is_reference(to) {
            return value.converted(Conversion::Unbox, to);
        }
        let constant = value.constant.clone().filter(|constant| *constant == Constant::Null);
        let step = if is_tested { Conversion::ExplicitReference } else { Conversion::ImplicitReference };
        Expr { constant, ..value.converted(step, to) }
    }

    pub(crate) fn convert_to_span(&mut self, value: Expr, to: TypeId, span: Span) -> Expr {
        let symbols = self.symbols;
        let (from, element) = (value.ty, symbols.type_args(to)[0]);
        if from == TypeId::STRING {
            return self.call_library_conversion(from, value, to, span);
        }
        let Some((source, is_readonly)) = symbols.span_element(from) else {
            let array = self.cast(value.into(), symbols.array(element, 1), span);
            return self.call_library_conversion(to, array, to, span);
        };
        let readonly = symbols.well_known_type(WellKnown::ReadOnlySpan, &[source]);
        let value = if is_readonly { value } else { self.call_library_conversion(from, value, readonly, span) };
        if symbols.is_identical(source, element) {
            return value;
        }
        let cast_up = symbols.find_method(to, name!("CastUp"), 1);
        self.call_library(cast_up.map(|it| MethodRef { args: TypeList::new(&[source]), ..it }), vec![value], span)
    }

    fn call_library_conversion(&mut self, owner: TypeId, value: Expr, to: TypeId, span: Span) -> Expr {
        let operator = self.library_conversion(owner, value.ty, to);
        self.call_library(operator, vec![value], span)
    }

    fn convert_inline_array(&mut self, value: Expr, to: TypeId) -> Expr {
        let is_readonly = self.symbols.is_well_known(to, WellKnown::ReadOnlySpan);
        let (number, needed, is_allowed) = match is_readonly {
            true => (9165, "a variable", self.is_variable(&value)),
            false => (9164, "a writable variable", self.is_writable_variable(&value)),
        };
        if !is_allowed {
            let message = format!("an inline array must be {needed} to convert to `{}`", self.show(to));
            self.error(number, value.span, message);
        }
        value.converted(Conversion::InlineArrayToSpan, to)
    }
}
