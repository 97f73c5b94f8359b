//! Explains why an expression has no conversion, or no type.

use whet_base::{Diagnostic, Span};
use whet_bound::Expr;
use whet_symbols::{Constant, Special, Type, TypeId};

use super::{Mode, stand_in};
use crate::context::Binder;
use crate::operand::Operand;

impl Binder<'_> {
    pub(super) fn refuse_conversion(&mut self, operand: Operand, to: TypeId, mode: Mode, span: Span) -> Expr {
        let symbols = self.symbols;
        let (target, underlying) = (self.show(to), symbols.strip_nullable(to));
        let error = |number, message: String| Diagnostic::error(number, span, message);
        let diagnostic = match &operand {
            _ if operand.is_error() => return self.abandon(span, [operand]),
            Operand::Lambda(_) | Operand::MethodGroup(_) if self.is_delegate_base(to) => {
                return self.refuse_typeless(operand);
            }
            // These explain themselves, part by part.
            _ if self.explains_mismatch(&operand, to) => return self.give_type(operand, to, mode, span),
            Operand::Tuple(tuple) if self.is_tuple_of(underlying, tuple.elements.len()) => {
                return self.convert_tuple(operand, underlying, mode, span);
            }
            Operand::Tuple(tuple) if tuple.ty.is_none() => {
                error(8135, format!("a tuple of {} elements cannot be converted to `{target}`", tuple.elements.len()))
            }
            Operand::Null(_) if symbols.as_type_param(to).is_some() => {
                error(403, format!("`null` cannot be converted to `{target}`, which might be a value type"))
                    .help("use `default`")
            }
            Operand::Null(_) => error(37, format!("`null` cannot be converted to `{target}`, which is a value type"))
                .help(format!("to allow null, use `{target}?`")),
            Operand::Lambda(_) => {
                error(1660, format!("a lambda cannot be converted to `{target}`, which is not a delegate type"))
            }
            Operand::MethodGroup(group) if self.is_missing(group) => self.missing_member(group),
            Operand::MethodGroup(group) if matches!(symbols[to], Type::FunctionPointer(_)) => {
                error(8787, format!("the method `{}` is not a function pointer", group.name.name))
                    .help("take its address with `&`")
            }
            Operand::MethodGroup(group) => {
                let number = if mode == Mode::Implicit { 428 } else { 30 };
                error(number, format!("the method `{}` cannot be converted to `{target}`", group.name.name))
                    .help("to call it, add `()`")
            }
            Operand::AddressOfMethod(_) => {
                let number = if symbols.is_delegate(to) { 8811 } else { 8812 };
                error(number, format!("the address of a method converts only to a function pointer, not to `{target}`"))
            }
            Operand::StackAlloc(allocation) => {
                let element = self.show(allocation.element);
                error(8346, format!("a `stackalloc` of `{element}` cannot be converted to `{target}`"))
                    .help(format!("use `Span<{element}>` or `{element}*`"))
            }
            _ if mode == Mode::Explicit => {
                error(30, format!("cannot convert {} to `{target}`", self.describe(&operand)))
            }
            _ => self.no_implicit_conversion(&operand, to, span),
        };
        self.report(diagnostic);
        self.abandon(span, [operand])
    }

    /// Whether converting the operand reports more than that its type is wrong.
    fn explains_mismatch(&self, operand: &Operand, to: TypeId) -> bool {
        match operand {
            Operand::Lambda(_) | Operand::MethodGroup(_) => self.symbols.is_delegate(to),
            Operand::AddressOfMethod(_) => matches!(self.symbols[to], Type::FunctionPointer(_)),
            Operand::Switch(_) => operand.ty().is_none(),
            Operand::Conditional(_) | Operand::Collection(_) => true,
            _ => false,
        }
    }

    fn no_implicit_conversion(&mut self, operand: &Operand, to: TypeId, span: Span) -> Diagnostic {
        let (found, target) = (self.describe(operand), self.show(to));
        let underlying = self.symbols.strip_nullable(to).special();
        if let Operand::Value(value @ Expr { constant: Some(constant), .. }) = operand {
            let suffix = match (constant, underlying) {
                (Constant::Double(_), Some(Special::Float)) => Some('F'),
                (Constant::Double(_), Some(Special::Decimal)) => Some('M'),
                _ => None,
            };
            if let Some(suffix) = suffix.filter(|_| matches!(value.kind, whet_bound::ExprKind::Literal)) {
                return Diagnostic::error(664, span, format!("this literal has type `double`, not `{target}`"))
                    .help(format!("add the suffix `{suffix}`"));
            }
            let narrows = value.ty == TypeId::INT || value.ty == TypeId::LONG && underlying == Some(Special::ULong);
            let range = underlying.filter(|&it| narrows && it != Special::Char).and_then(Special::range);
            if let Some(range) = range.filter(|range| constant.as_integer().is_some_and(|it| !range.contains(&it))) {
                return Diagnostic::error(31, span, format!("the constant `{constant}` does not fit in `{target}`"))
                    .help(format!("`{target}` holds {} to {}", range.start(), range.end()));
            }
        }
        let can_cast = operand.ty().is_some_and(|from| self.casts(&stand_in(from), to));
        let message = format!("cannot implicitly convert {found} to `{target}`");
        let diagnostic =
            Diagnostic::error(if can_cast { 266 } else { 29 }, span, message).primary(format!("this is {found}"));
        match operand.ty() {
            _ if can_cast => diagnostic.help(format!("if the conversion is intended, cast with `({target})`")),
            Some(TypeId::STRING) if underlying.is_some_and(Special::is_numeric) => {
                diagnostic.help(format!("to read a number from text, call `{}.Parse`", target.trim_end_matches('?')))
            }
            Some(from) if to == TypeId::STRING && from != TypeId::VOID => {
                diagnostic.help("to get its text, call `ToString()`")
            }
            _ => diagnostic,
        }
    }

    pub(super) fn refuse_typeless(&mut self, operand: Operand) -> Expr {
        let span = operand.span();
        let untargeted = |number, what: &str| {
            Diagnostic::error(number, span, format!("nothing here says what type {what} should have"))
        };
        let diagnostic = match &operand {
            Operand::MethodGroup(group) if self.is_missing(group) => self.missing_member(group),
            Operand::MethodGroup(group) => {
                Diagnostic::error(8917, span, format!("`{}` has no single delegate type", group.name.name))
                    .help("name the delegate type, or add `()` to call the method")
            }
            Operand::Lambda(_) => Diagnostic::error(8917, span, "the delegate type of this lambda cannot be inferred")
                .help("give its parameters and result their types, or name the delegate type"),
            Operand::Conditional(it) => {
                let (then, otherwise) = (self.describe(&it.then), self.describe(&it.otherwise));
                Diagnostic::error(173, span, format!("the branches have no common type: {then} and {otherwise}"))
                    .help("cast one of them to the type that you want")
            }
            Operand::Default(_) => untargeted(8716, "`default`"),
            Operand::New(_) => untargeted(8754, "`new(…)`"),
            Operand::Collection(_) => untargeted(9176, "this collection"),
            Operand::AddressOfMethod(_) => untargeted(815, "this function pointer"),
            Operand::Throw(_) => Diagnostic::error(8115, span, "a `throw` expression is not allowed here"),
            _ => untargeted(8130, "this variable"),
        };
        self.report(diagnostic);
        self.abandon(span, [operand])
    }

    /// The type of an operand in backquotes, or what it is if it has none.
    pub(crate) fn describe(&self, operand: &Operand) -> String {
        if let Some(ty) = operand.ty() {
            return format!("`{}`", self.show(ty));
        }
        let text = match operand {
            Operand::Null(_) => "`null`",
            Operand::Default(_) => "`default`",
            Operand::Throw(_) => "a `throw` expression",
            Operand::OutVariable(..) => "an `out` variable",
            Operand::MethodGroup(_) => "a method group",
            Operand::AddressOfMethod(_) => "the address of a method",
            Operand::Lambda(_) => "a lambda",
            Operand::New(_) => "`new(…)`",
            Operand::Collection(_) => "a collection expression",
            Operand::Conditional(_) => "a conditional expression",
            Operand::Switch(_) => "a `switch` expression",
            Operand::Tuple(_) => "a tuple",
            Operand::Value(_) | Operand::Interpolation(_) | Operand::StackAlloc(_) => "a value",
        };
        text.to_owned()
    }
}
