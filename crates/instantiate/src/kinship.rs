//! Sorts types into families, so that a build need not put every question to every type.
//!
//! Invariant: a type that can be cast to another belongs to that one's [family](Instantiator::family_of).

use whet_ir::Family;
use whet_symbols::{Type, TypeDefId, TypeId, Variance};

use crate::Instantiator;

impl Instantiator<'_> {
    /// That of the type's definition; narrowed, where a cast must respect it, by the definition of its first argument.
    pub(crate) fn family_of(&self, ty: TypeId) -> Option<Family> {
        let symbols = self.symbols;
        let def = symbols.def_of(ty).filter(|_| ty != TypeId::OBJECT && symbols.nullable_underlying(ty).is_none())?;
        // Arrays of integers and of enums can stand for one another.
        let is_telling = |&argument: &TypeId| argument.special().is_none() && !symbols.is_enum(argument);
        Some(family(
            def,
            self.leading_type_argument(ty).filter(is_telling).and_then(|argument| symbols.def_of(argument)),
        ))
    }

    /// With repeats.
    pub(crate) fn families_with(&self, ty: TypeId) -> Vec<Family> {
        let mut families = Vec::new();
        for (supertype, def) in self.supertypes(ty) {
            let arguments =
                self.leading_type_argument(supertype).into_iter().flat_map(|argument| self.supertypes(argument));
            families.extend(arguments.map(|(_, argument)| family(def, Some(argument))).chain([family(def, None)]));
        }
        families
    }

    /// Unless a cast may make it more derived.
    fn leading_type_argument(&self, ty: TypeId) -> Option<TypeId> {
        let symbols = self.symbols;
        let Type::Named { def, args } = symbols[ty] else { return None };
        let parameter = symbols.as_type_param(*symbols[def].type_args.first()?)?;
        args.first().copied().filter(|_| symbols[parameter].variance != Variance::In)
    }

    /// The type, its base classes and its interfaces, each with its definition.
    fn supertypes(&self, ty: TypeId) -> impl Iterator<Item = (TypeId, TypeDefId)> {
        let all = self.symbols.self_and_bases(ty).chain(self.symbols.all_interfaces(ty).as_slice().iter().copied());
        all.filter_map(|ty| Some((ty, self.symbols.def_of(ty)?)))
    }
}

fn family(def: TypeDefId, argument: Option<TypeDefId>) -> Family {
    Family(u64::from(def.0) << 32 | argument.map_or(0, |argument| u64::from(argument.0) + 1))
}
