//! The predefined conversions that depend on two types alone.

use whet_symbols::{CallShape, Member, RefKind, Special, Type, TypeId, TypeKind, Variance, WellKnown};

use super::Route;
use crate::context::Binder;

/// Whether there is an implicit numeric conversion (§10.2.3).
pub(crate) fn widens(from: Special, to: Special) -> bool {
    use Special::*;
    let targets: &[Special] = match from {
        SByte => &[Short, Int, Long, NInt],
        Byte => &[Short, UShort, Int, UInt, Long, ULong, NInt, NUInt],
        Short => &[Int, Long, NInt],
        UShort => &[Int, UInt, Long, ULong, NInt, NUInt],
        Char => &[UShort, Int, UInt, Long, ULong, NInt, NUInt],
        Int => &[Long, NInt],
        UInt => &[Long, ULong, NUInt],
        NInt => &[Long],
        NUInt => &[ULong],
        Long | ULong => &[],
        _ => return from == Float && to == Double,
    };
    matches!(to, Float | Double | Decimal) || targets.contains(&to)
}

impl Binder<'_> {
    /// The standard implicit conversions (§10.4.2), but for those between tuples.
    pub(crate) fn standard_type_route(&self, from: TypeId, to: TypeId) -> Option<Route> {
        let symbols = self.symbols;
        if from == TypeId::VOID {
            return None;
        }
        if symbols.is_identical(from, to) {
            return Some(Route::Identity);
        }
        if symbols.contains_error(from) || symbols.contains_error(to) {
            return Some(Route::Error);
        }
        // Only a type parameter can be a subtype of a sealed type, by a constraint that it inherits.
        let is_simple = |to: &Special| (Special::String..=Special::Decimal).contains(to);
        if let Some(to) = to.special().filter(|to| is_simple(to) && symbols.as_type_param(from).is_none()) {
            return from.special().is_some_and(|from| widens(from, to)).then_some(Route::Numeric);
        }
        if let Some(target) = symbols.nullable_underlying(to) {
            let inner = self.standard_type_route(symbols.strip_nullable(from), target);
            return matches!(inner, Some(Route::Identity | Route::Numeric)).then_some(Route::Nullable);
        }
        if let Some((element, is_readonly)) = symbols.span_element(to) {
            return self.span_route(from, element, is_readonly);
        }
        match (&symbols[from], &symbols[to]) {
            (Type::Pointer(_) | Type::FunctionPointer(_), Type::Pointer(TypeId::VOID)) => Some(Route::Numeric),
            (Type::FunctionPointer(from), Type::FunctionPointer(to)) => {
                (from.unmanaged == to.unmanaged && self.is_callable_as(from, to)).then_some(Route::Numeric)
            }
            (Type::Pointer(_) | Type::FunctionPointer(_), _) => None,
            _ if !symbols.is_subtype(from, to) => None,
            _ if symbols.is_reference_type(from) => Some(Route::Reference),
            _ => Some(Route::Boxing),
        }
    }

    /// The implicit conversions to a span of `element`.
    fn span_route(&self, from: TypeId, element: TypeId, is_readonly: bool) -> Option<Route> {
        let symbols = self.symbols;
        let source = match symbols[from] {
            Type::Array { element, rank: 1 } => element,
            _ if from == TypeId::STRING => return (is_readonly && element == TypeId::CHAR).then_some(Route::Span),
            _ => match symbols.span_element(from) {
                Some((source, _)) if is_readonly => source,
                Some(_) => return None,
                None => {
                    return symbols
                        .is_identical(self.inline_array_element(from)?, element)
                        .then_some(Route::InlineArray);
                }
            },
        };
        let is_covariant = is_readonly && symbols.is_reference_convertible(source, element);
        (symbols.is_identical(source, element) || is_covariant).then_some(Route::Span)
    }

    /// The element type of a struct that is marked `InlineArray`.
    pub(crate) fn inline_array_element(&self, ty: TypeId) -> Option<TypeId> {
        let symbols = self.symbols;
        let def = symbols.def_of(ty).filter(|&def| symbols[def].kind == TypeKind::Struct && ty.special().is_none())?;
        symbols.find_attribute(Member::Type(def), "InlineArray")?;
        let field = *symbols.instance_fields(def).first()?;
        Some(symbols.substitute(symbols.declared_field_type(field), &symbols.substitution(ty)))
    }

    /// Whether a function of one shape can stand for a function of another (§20.4).
    pub(super) fn is_callable_as(&self, function: &CallShape, expected: &CallShape) -> bool {
        let accepts = |(&(kind, ty), &(given_kind, given)): (&(RefKind, TypeId), &(RefKind, TypeId))| {
            passes_as(given_kind, kind) && self.is_substitutable(given, ty, kind)
        };
        function.params.len() == expected.params.len()
            && function.params.iter().zip(&expected.params).all(accepts)
            && self.returns_as(function.return_ref, function.return_type, expected)
    }

    pub(super) fn returns_as(&self, ref_kind: RefKind, ty: TypeId, expected: &CallShape) -> bool {
        ref_kind == expected.return_ref && self.is_substitutable(ty, expected.return_type, ref_kind)
    }

    /// Whether a value or variable of one type serves as one of another, with no change of representation.
    fn is_substitutable(&self, from: TypeId, to: TypeId, ref_kind: RefKind) -> bool {
        match self.standard_type_route(from, to) {
            Some(Route::Identity | Route::Error) => true,
            Some(Route::Reference) => ref_kind == RefKind::None,
            Some(Route::Numeric) => ref_kind == RefKind::None && self.symbols.is_pointer(from),
            _ => from == to,
        }
    }

    /// The explicit conversions of §10.3, but for those between tuples and the user-defined ones.
    pub(super) fn explicit_type_route(&self, from: TypeId, to: TypeId) -> Option<Route> {
        let symbols = self.symbols;
        if from == TypeId::VOID || to == TypeId::VOID {
            return None;
        }
        let (source, target) = (symbols.strip_nullable(from), symbols.strip_nullable(to));
        let is_number = |ty: TypeId| ty.special().map_or_else(|| symbols.is_enum(ty), Special::is_numeric);
        let is_address = |ty: TypeId| {
            symbols.is_pointer(ty) || ty.special().is_some_and(|it| it.is_integral() && it != Special::Char)
        };
        if is_number(source) && is_number(target) || is_address(source) && is_address(target) {
            return Some(if source == from && target == to { Route::Numeric } else { Route::Nullable });
        }
        if source != from && symbols.is_identical(source, to) {
            return Some(Route::Nullable);
        }
        if let (Some((source, 1)), Some((element, _))) = (symbols.as_array(from), symbols.span_element(to)) {
            return self.is_reference_castable(source, element).then_some(Route::Span);
        }
        self.is_downcast(from, to).then_some(Route::Downcast)
    }

    /// §10.3.5, §10.3.7 and §10.3.8
    fn is_downcast(&self, from: TypeId, to: TypeId) -> bool {
        let symbols = self.symbols;
        if [from, to].into_iter().any(|ty| symbols.is_pointer(ty) || symbols.is_ref_like(ty)) {
            return false;
        }
        if symbols.is_subtype(to, from) {
            return true;
        }
        let may_implement = |ty: TypeId, interface: TypeId| {
            symbols.is_interface(interface)
                && match symbols[ty] {
                    Type::Param(_) => true,
                    Type::Named { def, .. } if !symbols[def].is_sealed() => true,
                    Type::Named { .. } => {
                        symbols.all_interfaces(ty).iter().any(|&it| symbols.is_variance_convertible(interface, it))
                    }
                    _ => false,
                }
        };
        let list_element = |ty: TypeId| {
            let which = symbols.as_well_known(ty)?;
            WellKnown::ARRAY_INTERFACES.contains(&which).then(|| symbols.type_args(ty)[0])
        };
        match (symbols.as_array(from), symbols.as_array(to)) {
            (Some((source, rank)), Some((target, other))) => {
                rank == other && self.is_reference_castable(source, target)
            }
            (Some((source, 1)), None) => list_element(to).is_some_and(|it| self.is_reference_castable(source, it)),
            (None, Some((target, 1))) => list_element(from).is_some_and(|it| self.is_reference_castable(it, target)),
            _ => may_implement(from, to) || may_implement(to, from) || self.is_delegate_castable(from, to),
        }
    }

    fn is_delegate_castable(&self, from: TypeId, to: TypeId) -> bool {
        let symbols = self.symbols;
        let Some(def) =
            symbols.def_of(from).filter(|&def| symbols.is_delegate(from) && symbols.def_of(to) == Some(def))
        else {
            return false;
        };
        let pairs = symbols.type_args(from).as_slice().iter().zip(symbols.type_args(to).as_slice());
        pairs.zip(symbols[def].type_args.iter()).all(|((&source, &target), &param)| {
            symbols.is_identical(source, target)
                || match symbols.as_type_param(param).map(|param| symbols[param].variance) {
                    Some(Variance::Out) => self.is_reference_castable(source, target),
                    Some(Variance::In) => symbols.is_reference_type(source) && symbols.is_reference_type(target),
                    Some(Variance::None) | None => false,
                }
        })
    }

    /// Whether there is an identity or reference conversion, implicit or explicit.
    pub(crate) fn is_reference_castable(&self, from: TypeId, to: TypeId) -> bool {
        let symbols = self.symbols;
        symbols.is_reference_convertible(from, to)
            || symbols.is_reference_type(from) && symbols.is_reference_type(to) && self.is_downcast(from, to)
    }

    /// Whether a value of one type might be of another at run time (§12.12.13).
    pub(crate) fn can_be_of_type(&self, from: TypeId, to: TypeId) -> bool {
        let symbols = self.symbols;
        let implicit = self.standard_type_route(from, to);
        matches!(implicit, Some(Route::Error | Route::Identity | Route::Reference | Route::Boxing))
            || symbols.is_open(from)
            || symbols.is_open(to)
            || self.is_downcast(from, to)
    }
}

/// Whether what a delegate passes in one way suits a function that takes it in another.
pub(crate) fn passes_as(given: RefKind, taken: RefKind) -> bool {
    given == taken
        || matches!(taken, RefKind::In | RefKind::RefReadonly) && !matches!(given, RefKind::None | RefKind::Out)
}
