//! Types, members and their signatures, resolved on demand.
//!
//! Invariant: nothing here binds an expression, and the tables only grow. Bodies can therefore be bound in any order,
//! and in parallel. Index [`Symbols`] with any id to see what it names.
#![allow(dead_code, unused)]

mod constant;
mod definitions;
mod lazy;
mod member;
pub mod names;
mod pending;
mod special;
mod types;

pub use constant::{Constant, Decimal};
pub use definitions::*;
pub use lazy::Lazy;
pub use member::*;
pub use pending::*;
pub use special::{Special, WellKnown};
pub use types::{CallShape, Substitution, Type, TypeList};
pub use whet_syntax::ast::{Modifier, ModifierSet, RefKind, Variance};

use parking_lot::ReentrantMutex;
use whet_base::{Sources, index_type};

index_type! {
    pub struct TypeId;
    pub struct TypeDefId;
    pub struct TypeParamId;
    pub struct MethodId;
    pub struct FieldId;
    pub struct PropertyId;
    pub struct EventId;
    pub struct ExtensionId;
    pub struct NamespaceId;
    /// A namespace body or compilation unit, with its `using` directives.
    pub struct ImportsId;
    /// What .NET calls an assembly: the reach of `internal`.
    pub struct UnitId;
}

pub struct Symbols {
    pub sources: Sources,
    types: types::TypeTable,
    namespaces: Vec<Namespace>,
    type_defs: boxcar::Vec<TypeDef>,
    type_params: boxcar::Vec<TypeParam>,
    methods: boxcar::Vec<Method>,
    fields: boxcar::Vec<Field>,
    properties: boxcar::Vec<Property>,
    events: boxcar::Vec<Event>,
    extensions: boxcar::Vec<Extension>,
    well_known: Vec<Option<TypeDefId>>,
    filling: ReentrantMutex<()>,
}

macro_rules! tables {
    ($($id:ident => $table:ident: $definition:ident,)+) => {$(
        impl std::ops::Index<$id> for Symbols {
            type Output = $definition;

            #[inline]
            fn index(&self, id: $id) -> &$definition {
                &self.$table[id.index()]
            }
        }
    )+};
}

tables! {
    NamespaceId => namespaces: Namespace,
    TypeDefId => type_defs: TypeDef,
    TypeParamId => type_params: TypeParam,
    MethodId => methods: Method,
    FieldId => fields: Field,
    PropertyId => properties: Property,
    EventId => events: Event,
    ExtensionId => extensions: Extension,
}

impl std::ops::Index<TypeId> for Symbols {
    type Output = Type;

    #[inline]
    fn index(&self, id: TypeId) -> &Type {
        &self.types.entries[id.index()].ty
    }
}
mod members {
    pub struct MemberTable;
}
