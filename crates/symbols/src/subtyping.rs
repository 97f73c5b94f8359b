//! The conversions that keep an object's identity, and boxing: the binder and the run-time casts share them.

use std::cell::Cell;

use crate::{Symbols, Type, TypeId, TypeKind, Variance, WellKnown};

/// How many more variant arguments a question may look into. Variance can expand one without end, and in many
/// directions; when this runs out, the answer is no.
struct Fuel(Cell<u32>);

impl Fuel {
    fn new() -> Fuel {
        Fuel(Cell::new(200))
    }

    fn spend(&self) -> bool {
        self.0.replace(self.0.get().saturating_sub(1)) > 0
    }
}

impl Symbols {
    /// Identity, implicit reference, boxing or type-parameter conversion (§10.2.8 to §10.2.12).
    /// `S?` boxes as `S` does; a ref struct never does.
    pub fn is_subtype(&self, from: TypeId, to: TypeId) -> bool {
        if self.is_identical(from, to) {
            return true;
        }
        if let Some(underlying) = self.nullable_underlying(from) {
            return self.is_reference_type(to) && self.inherits(underlying, to);
        }
        !self.is_ref_like(from) && self.inherits(from, to)
    }

    /// Identity or implicit reference conversion.
    pub fn is_reference_convertible(&self, from: TypeId, to: TypeId) -> bool {
        self.converts_by_reference(from, to, &Fuel::new())
    }

    /// §18.2.3.3, between two constructions of one interface or delegate.
    pub fn is_variance_convertible(&self, from: TypeId, to: TypeId) -> bool {
        self.varies_to(from, to, &Fuel::new())
    }

    fn converts_by_reference(&self, from: TypeId, to: TypeId, fuel: &Fuel) -> bool {
        self.is_identical(from, to) || self.is_reference_type(from) && self.reaches(from, to, fuel)
    }

    /// Whether `to` is a proper supertype, whatever that costs a value of `from`.
    pub(crate) fn inherits(&self, from: TypeId, to: TypeId) -> bool {
        self.reaches(from, to, &Fuel::new())
    }

    fn reaches(&self, from: TypeId, to: TypeId, fuel: &Fuel) -> bool {
        match (&self[from], &self[to]) {
            (Type::Error | Type::Void | Type::Pointer(_) | Type::FunctionPointer(_), _) => false,
            _ if to == TypeId::OBJECT => true,
            (&Type::Param(param), _) => {
                let constraints = self.constraints(param);
                constraints.value_type && to == TypeId::VALUE_TYPE
                    || constraints
                        .types
                        .iter()
                        .any(|&bound| self.is_identical(bound, to) || self.reaches(bound, to, fuel))
            }
            (&Type::Array { element, rank }, &Type::Array { element: target, rank: target_rank }) => {
                rank == target_rank && self.converts_by_reference(element, target, fuel)
            }
            (&Type::Array { element, rank }, &Type::Named { def, args }) => {
                match self[def].well_known.filter(|which| WellKnown::ARRAY_INTERFACES.contains(which)) {
                    Some(_) => rank == 1 && self.converts_by_reference(element, args[0], fuel),
                    None => to == TypeId::ARRAY || self.reaches(TypeId::ARRAY, to, fuel),
                }
            }
            (Type::Named { .. }, &Type::Named { def, .. }) => match self[def].kind {
                TypeKind::Class => {
                    !self[def].is_sealed() && self.self_and_bases(from).skip(1).any(|base| self.is_identical(base, to))
                }
                TypeKind::Interface => {
                    let fits = |&interface: &TypeId| self.varies_to(interface, to, fuel);
                    // The declared ones answer most questions without loading any interface.
                    fits(&from)
                        || self.declared_interfaces(from).iter().any(fits)
                        || self.all_interfaces(from).iter().any(fits)
                }
                TypeKind::Delegate => self.varies_to(from, to, fuel),
                TypeKind::Struct | TypeKind::Enum => false,
            },
            _ => false,
        }
    }

    fn varies_to(&self, from: TypeId, to: TypeId, fuel: &Fuel) -> bool {
        let (&Type::Named { def, args: from }, &Type::Named { def: target, args: to }) = (&self[from], &self[to])
        else {
            return false;
        };
        def == target
            && self[def].type_args.iter().zip(from.iter().zip(to.iter())).all(|(&param, (&from, &to))| {
                match self.as_type_param(param).map_or(Variance::None, |param| self[param].variance) {
                    Variance::None => self.is_identical(from, to),
                    Variance::Out => fuel.spend() && self.converts_by_reference(from, to, fuel),
                    Variance::In => fuel.spend() && self.converts_by_reference(to, from, fuel),
                }
            })
    }
}
