//! Types, members and their signatures, resolved on demand.
//!
//! Invariant: nothing here binds an expression, and the tables only grow. Bodies can therefore be bound in any order,
//! and in parallel. Index [`Symbols`] with any id to see what it names.
//!
//! | Subject | Modules |
//! | --- | --- |
//! | the data | `definitions`, `member`, `types`, `constant`, `special`, `units`; `lazy` for their cells |
//! | declaring | `drafts`, `files`, `nested`, `collect`, `deferred`; `anonymous` and `builder` for what has no source |
//! | names | `resolve`, `namespaces`, `imports`, `members`, `extensions`, `access` |
//! | meaning | `signatures`, `hierarchy`, `constraints`, `classify`, `subtyping`, `dispatch`, `attributes` |
//! | for people | `display`, `not_found`, `platform`, `obsolete`, `browse` |

mod access;
mod anonymous;
mod attributes;
mod browse;
mod builder;
mod classify;
mod collect;
mod constant;
mod constraints;
mod deferred;
mod definitions;
mod dispatch;
mod display;
mod drafts;
mod extensions;
mod files;
mod hierarchy;
mod imports;
mod lazy;
mod member;
mod members;
mod namespaces;
mod nested;
mod not_found;
mod obsolete;
mod parameters;
mod platform;
mod resolve;
mod signatures;
mod special;
mod subtyping;
mod types;
mod units;

pub use attributes::{Attribute, AttributeArgument, AttributeValue, last_name};
pub use constant::{Constant, Decimal};
pub use definitions::*;
pub use drafts::Input;
pub use lazy::Lazy;
pub use member::*;
pub use namespaces::Imported;
pub use obsolete::UseSite;
pub use special::{Special, WellKnown};
pub use types::{CallShape, Substitution, Type, TypeList};
pub use units::Unit;
pub use whet_syntax::ast::{Modifier, ModifierSet, RefKind, Variance};
pub use whet_syntax::names;
pub use whet_syntax::outline::TypeKind;

use parking_lot::{Mutex, ReentrantMutex};
use whet_base::{Diagnostic, Sources, index_type};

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

#[derive(Default)]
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
    /// One for each of `sources`.
    files: Vec<files::File>,
    imports: boxcar::Vec<imports::Imports>,
    units: Vec<units::UnitTables>,
    top_level_types: Vec<TypeDefId>,
    anonymous: Mutex<anonymous::AnonymousTypes>,
    diagnostics: Mutex<Vec<Diagnostic>>,
    /// See [`Symbols::reference_annotations`].
    annotations: Mutex<Vec<whet_base::Span>>,
    filling: ReentrantMutex<()>,
}

impl Symbols {
    /// Records a diagnostic that was found while filling a cell.
    pub fn report(&self, diagnostic: Diagnostic) {
        self.diagnostics.lock().push(diagnostic);
    }

    /// The diagnostics reported since the last call, in no particular order.
    pub fn take_diagnostics(&self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.diagnostics.lock())
    }

    /// Runs `work`, and reports what it finds.
    fn reporting<T>(&self, work: impl FnOnce(&mut Vec<Diagnostic>) -> T) -> T {
        let mut diagnostics = Vec::new();
        let result = work(&mut diagnostics);
        if !diagnostics.is_empty() {
            self.diagnostics.lock().append(&mut diagnostics);
        }
        result
    }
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
        &self.entry(id).ty
    }
}
