//! Conversions (§10): which exist, and the trees that perform them.
//!
//! Invariant: classifying a conversion reports nothing and leaves no trace, so overload resolution may ask freely.

mod apply;
mod casts;
mod errors;
mod method_groups;
mod standard;
mod user_defined;

use whet_base::Span;
use whet_bound::{Expr, ExprKind};
use whet_symbols::{Constant, Special, Type, TypeId, WellKnown};

pub(crate) use self::standard::{passes_as, widens};
use self::user_defined::UserConversion;
use crate::context::{Binder, error_expr};
use crate::operand::Operand;

/// The rule by which a conversion exists. The conversions of its parts are classified again when it is applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    /// Either side is in error, which has been reported.
    Error,
    Identity,
    /// Among numbers, enums and pointers.
    Numeric,
    /// To or from a nullable type, around a conversion of the underlying type.
    Nullable,
    Reference,
    Boxing,
    /// An explicit reference, unboxing or type-parameter conversion.
    Downcast,
    Tuple,
    Span,
    InlineArray,
    User(UserConversion),
    /// Several user-defined conversions apply equally.
    Ambiguous,
    /// A literal, lambda, method group, collection, `new()` or `stackalloc` takes the type itself.
    Target,
    /// Each branch of a conditional or `switch` converts by itself.
    Branches,
    /// A lambda or method group converts by way of its natural delegate type.
    FunctionType,
    /// An interpolated string is built by a handler.
    Handler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Implicit,
    Explicit,
}

/// Any value of a type, for questions about conversions. It never reaches the tree.
pub(crate) fn stand_in(ty: TypeId) -> Operand {
    Operand::Value(Expr::new(ExprKind::Default, ty, Span::NONE))
}

impl Binder<'_> {
    /// Converts implicitly. Even after an error, the result has the type `to`.
    pub(crate) fn convert(&mut self, operand: Operand, to: TypeId) -> Expr {
        match operand {
            Operand::Value(value) if value.ty == to && to != TypeId::VOID => value,
            _ => {
                let span = operand.span();
                self.coerce(operand, to, Mode::Implicit, span)
            }
        }
    }

    /// Converts explicitly. The result is never a variable.
    pub(crate) fn cast(&mut self, operand: Operand, to: TypeId, span: Span) -> Expr {
        self.coerce(operand, to, Mode::Explicit, span)
    }

    pub(crate) fn converts(&mut self, operand: &Operand, to: TypeId) -> bool {
        self.implicit_route(operand, to).is_some()
    }

    pub(crate) fn type_converts(&mut self, from: TypeId, to: TypeId) -> bool {
        self.converts(&stand_in(from), to)
    }

    pub(crate) fn casts(&mut self, operand: &Operand, to: TypeId) -> bool {
        self.route(operand, to, Mode::Explicit).is_some()
    }

    pub(crate) fn coerce(&mut self, operand: Operand, to: TypeId, mode: Mode, span: Span) -> Expr {
        match self.route(&operand, to, mode) {
            Some(route) => self.apply(operand, route, to, mode, span),
            None => Expr { ty: to, ..self.refuse_conversion(operand, to, mode, span) },
        }
    }

    /// Gives an operand its natural type, or reports that it has none.
    pub(crate) fn natural_value(&mut self, operand: Operand) -> Expr {
        match operand {
            Operand::Value(value) => value,
            Operand::Null(span) => Expr::literal(Constant::Null, TypeId::OBJECT, span),
            Operand::Switch(switch) => self.natural_switch(*switch),
            Operand::Tuple(tuple) => self.natural_tuple(*tuple),
            _ => match self.natural_type(&operand) {
                Some(ty) => {
                    let span = operand.span();
                    self.give_type(operand, ty, Mode::Implicit, span)
                }
                None => self.refuse_typeless(operand),
            },
        }
    }

    /// The operand's type, or the delegate type that a lambda or method group has by itself.
    pub(crate) fn natural_type(&mut self, operand: &Operand) -> Option<TypeId> {
        match operand {
            Operand::Lambda(lambda) => self.natural_lambda_type(lambda),
            Operand::MethodGroup(group) => self.natural_group_type(group),
            _ => operand.ty(),
        }
    }

    /// Finishes the operands of a construct whose error has been reported, for flow analysis.
    pub(crate) fn discard_operands(&mut self, operands: impl IntoIterator<Item = Operand>) -> Vec<Expr> {
        operands.into_iter().map(|operand| self.discard(operand)).collect()
    }

    pub(crate) fn discard(&mut self, operand: Operand) -> Expr {
        let span = operand.span();
        let parts = match operand {
            Operand::Value(value) | Operand::Throw(value) => return value,
            Operand::OutVariable(local, _) => return self.finish_out_variable(local, TypeId::ERROR, span),
            Operand::Lambda(lambda) => return self.discard_lambda(&lambda),
            Operand::Switch(switch) => return self.finish_switch(*switch, TypeId::ERROR),
            Operand::Conditional(conditional) => return self.finish_conditional(*conditional, TypeId::ERROR),
            Operand::Null(_) | Operand::Default(_) => Vec::new(),
            Operand::MethodGroup(group) | Operand::AddressOfMethod(group) => self.discard_group(*group),
            Operand::New(new) => self.discard_operands(new.arguments.into_iter().map(|argument| argument.operand)),
            Operand::Collection(collection) => self.discard_operands(collection.into_operands()),
            Operand::Tuple(tuple) => self.discard_operands(tuple.elements),
            Operand::Interpolation(text) => self.discard_operands(text.into_operands()),
            Operand::StackAlloc(allocation) => std::iter::once(allocation.count).chain(allocation.elements).collect(),
        };
        error_expr(span, parts)
    }

    /// The expression for a construct whose error has been reported.
    pub(crate) fn abandon(&mut self, span: Span, operands: impl IntoIterator<Item = Operand>) -> Expr {
        let parts = self.discard_operands(operands);
        error_expr(span, parts)
    }

    fn route(&mut self, operand: &Operand, to: TypeId, mode: Mode) -> Option<Route> {
        let implicit = self.implicit_route(operand, to);
        // A cast looks again at whatever has an explicit form of its own.
        let may_differ =
            matches!(implicit, None | Some(Route::User(_) | Route::Ambiguous | Route::Branches | Route::Tuple));
        if mode == Mode::Implicit || !may_differ {
            return implicit;
        }
        self.builtin_explicit_route(operand, to).or_else(|| self.user_route(operand, to, Mode::Explicit)).or(implicit)
    }

    /// §10.2
    pub(crate) fn implicit_route(&mut self, operand: &Operand, to: TypeId) -> Option<Route> {
        if let Some(route) = self.standard_route(operand, to).or_else(|| self.target_route(operand, to)) {
            return Some(route);
        }
        self.user_route(operand, to, Mode::Implicit).or_else(|| {
            let converts = match operand {
                Operand::Conditional(it) => self.converts(&it.then, to) && self.converts(&it.otherwise, to),
                Operand::Switch(it) => it.values.iter().all(|value| self.converts(value, to)),
                _ => false,
            };
            converts.then_some(Route::Branches)
        })
    }

    /// The implicit conversions that may precede a user-defined one (§10.4.2).
    fn standard_route(&mut self, operand: &Operand, to: TypeId) -> Option<Route> {
        let symbols = self.symbols;
        match operand {
            _ if to == TypeId::ERROR => Some(Route::Error),
            _ if to == TypeId::VOID => None,
            Operand::Default(_) | Operand::Throw(_) => Some(Route::Target),
            Operand::Null(_) => self.accepts_null(to).then_some(Route::Target),
            Operand::Tuple(tuple) if self.is_tuple_of(symbols.strip_nullable(to), tuple.elements.len()) => {
                self.tuple_route(operand, to, Mode::Implicit)
            }
            _ => {
                let from = operand.ty()?;
                self.standard_type_route(from, to)
                    .or_else(|| self.constant_route(operand, to))
                    .or_else(|| self.tuple_route(operand, to, Mode::Implicit))
            }
        }
    }

    /// §10.2.11
    fn constant_route(&self, operand: &Operand, to: TypeId) -> Option<Route> {
        let Operand::Value(value) = operand else { return None };
        let target = self.symbols.strip_nullable(to);
        fits_constant(value, target.special()?).then_some(if target == to { Route::Numeric } else { Route::Nullable })
    }

    /// The conversions that belong to one kind of expression.
    fn target_route(&mut self, operand: &Operand, to: TypeId) -> Option<Route> {
        let symbols = self.symbols;
        let exists = match operand {
            _ if to == TypeId::VOID => false,
            Operand::Value(value) => {
                // §10.2.4
                let is_zero = value.constant.as_ref().is_some_and(is_zero) && value.ty.special().is_some();
                let target = is_zero.then(|| symbols.strip_nullable(to)).filter(|&target| symbols.is_enum(target))?;
                return Some(if target == to { Route::Numeric } else { Route::Nullable });
            }
            Operand::Lambda(_) | Operand::MethodGroup(_) if self.is_delegate_base(to) => {
                return self.natural_type(operand).map(|_| Route::FunctionType);
            }
            Operand::Interpolation(_) if self.symbols.is_interpolation_handler(to) => return Some(Route::Handler),
            Operand::Interpolation(text) => {
                let formattable = [Some(WellKnown::IFormattable), Some(WellKnown::FormattableString)];
                !text.is_sum && formattable.contains(&symbols.as_well_known(to))
            }
            Operand::Lambda(lambda) => self.lambda_converts(lambda, to),
            Operand::MethodGroup(group) => symbols.is_delegate(to) && self.group_converts(group, to),
            Operand::AddressOfMethod(group) => {
                matches!(symbols[to], Type::FunctionPointer(_)) && self.group_converts(group, to)
            }
            Operand::Collection(collection) => self.collection_converts(collection, symbols.strip_nullable(to)),
            Operand::StackAlloc(allocation) => {
                matches!(symbols[to], Type::Pointer(target) if target == allocation.element || target == TypeId::VOID)
            }
            Operand::New(_) | Operand::OutVariable(..) => true,
            Operand::Null(_)
            | Operand::Default(_)
            | Operand::Throw(_)
            | Operand::Conditional(_)
            | Operand::Switch(_)
            | Operand::Tuple(_) => false,
        };
        exists.then_some(Route::Target)
    }

    /// The explicit conversions that are not user-defined (§10.3).
    fn builtin_explicit_route(&mut self, operand: &Operand, to: TypeId) -> Option<Route> {
        self.tuple_route(operand, to, Mode::Explicit).or_else(|| self.explicit_type_route(operand.ty()?, to))
    }

    /// §10.2.13 and §10.3.6, and their nullable forms.
    fn tuple_route(&mut self, operand: &Operand, to: TypeId, mode: Mode) -> Option<Route> {
        let symbols = self.symbols;
        let target = symbols.strip_nullable(to);
        let targets = symbols.tuple_elements(target)?;
        let mut converts = |element: &Operand, &to: &TypeId| self.route(element, to, mode).is_some();
        let (exists, is_nullable) = if let Operand::Tuple(tuple) = operand {
            let elements = &tuple.elements;
            (elements.len() == targets.len() && elements.iter().zip(&targets).all(|(it, to)| converts(it, to)), false)
        } else {
            let from = operand.ty()?;
            let source = symbols.strip_nullable(from);
            let sources = symbols.tuple_elements(source)?;
            let exists = sources.len() == targets.len()
                && (mode == Mode::Explicit || source == from || target != to)
                && sources.iter().zip(&targets).all(|(&from, to)| converts(&stand_in(from), to));
            (exists, source != from)
        };
        exists.then_some(if is_nullable || target != to { Route::Nullable } else { Route::Tuple })
    }

    fn is_tuple_of(&self, ty: TypeId, count: usize) -> bool {
        self.symbols.tuple_elements(ty).is_some_and(|elements| elements.len() == count)
    }

    pub(crate) fn accepts_null(&self, ty: TypeId) -> bool {
        let symbols = self.symbols;
        symbols.is_reference_type(ty) || symbols.nullable_underlying(ty).is_some() || symbols.is_pointer(ty)
    }

    /// Whether every delegate type derives from this type or implements it.
    pub(crate) fn is_delegate_base(&self, ty: TypeId) -> bool {
        matches!(ty, TypeId::OBJECT | TypeId::DELEGATE | TypeId::MULTICAST_DELEGATE)
            || self.symbols.is_interface(ty) && self.symbols.is_subtype(TypeId::MULTICAST_DELEGATE, ty)
    }
}

/// Whether the value is a constant that converts implicitly to a narrower or unsigned type (§10.2.11).
pub(crate) fn fits_constant(value: &Expr, to: Special) -> bool {
    let Some(Constant::Int(number)) = value.constant else { return false };
    let allowed = value.ty == TypeId::INT && to != Special::Char || value.ty == TypeId::LONG && to == Special::ULong;
    allowed && to.range().is_some_and(|range| range.contains(&number))
}

fn is_zero(value: &Constant) -> bool {
    match *value {
        Constant::Int(value) => value == 0,
        Constant::Float(value) => value == 0.0,
        Constant::Double(value) => value == 0.0,
        Constant::Decimal(value) => value.mantissa == 0,
        Constant::Null | Constant::Bool(_) | Constant::Char(_) | Constant::String(_) => false,
    }
}
