//! Interned types, and substitution in them.
//!
//! Invariant: two types are the same, tuple element names included, exactly when their indices are equal.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;
use whet_base::{Interner, Name};

use crate::{Lazy, MethodRef, PropertyRef, RefKind, Symbols, TypeDefId, TypeId, TypeParamId, WellKnown};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Error,
    Void,
    /// `args` are those of the enclosing types, then the type's own.
    Named {
        def: TypeDefId,
        args: TypeList,
    },
    /// Rank 1 is a vector, indexed from zero. Rank 0 stands for `T[*]`, which exists only at run time.
    Array {
        element: TypeId,
        rank: u8,
    },
    Pointer(TypeId),
    FunctionPointer(Box<CallShape>),
    Param(TypeParamId),
}

/// What a call needs to know of a function pointer or a synthesised delegate type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CallShape {
    pub params: Vec<(RefKind, TypeId)>,
    pub return_ref: RefKind,
    pub return_type: TypeId,
    pub unmanaged: bool,
}

impl CallShape {
    fn types(&self) -> impl Iterator<Item = TypeId> {
        self.params.iter().map(|&(_, ty)| ty).chain([self.return_type])
    }
}

/// An interned list of types. It dereferences to a slice, and compares in one step.
#[derive(Clone, Copy, Debug, Default)]
pub struct TypeList(&'static [TypeId]);

impl TypeList {
    pub const EMPTY: TypeList = TypeList(&[]);

    pub fn new(types: &[TypeId]) -> TypeList {
        static LISTS: Interner<&'static [TypeId]> = Interner::new();
        if types.is_empty() {
            return TypeList::EMPTY;
        }
        TypeList(LISTS[LISTS.intern(types, |&known| known == types, || Box::leak(types.into()))])
    }

    pub fn as_slice(self) -> &'static [TypeId] {
        self.0
    }

    fn address(self) -> usize {
        if self.0.is_empty() { 0 } else { self.0.as_ptr().addr() }
    }
}

impl std::ops::Deref for TypeList {
    type Target = [TypeId];

    fn deref(&self) -> &[TypeId] {
        self.0
    }
}

impl PartialEq for TypeList {
    fn eq(&self, other: &TypeList) -> bool {
        self.address() == other.address()
    }
}

impl Eq for TypeList {}

impl Hash for TypeList {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.address().hash(state);
    }
}

impl FromIterator<TypeId> for TypeList {
    fn from_iter<I: IntoIterator<Item = TypeId>>(types: I) -> TypeList {
        TypeList::new(&types.into_iter().collect::<SmallVec<[TypeId; 8]>>())
    }
}

/// Replaces type parameters by arguments, all at once. Parameters that it does not mention stay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Substitution {
    params: [TypeList; 2],
    args: [TypeList; 2],
}

impl Substitution {
    /// `params` are the types of type parameters, as in `TypeDef::type_args` and `Method::type_args`.
    pub fn new(params: TypeList, args: TypeList) -> Substitution {
        Substitution::default().and(params, args)
    }

    /// Also replaces `params`.
    pub fn and(mut self, params: TypeList, args: TypeList) -> Substitution {
        if params == args || args.is_empty() {
            return self;
        }
        if self.is_identity() {
            (self.params[0], self.args[0]) = (params, args);
        } else if self.params[1].is_empty() {
            (self.params[1], self.args[1]) = (params, args);
        } else {
            self.params[1] = self.params[1].iter().chain(&*params).copied().collect();
            self.args[1] = self.args[1].iter().chain(&*args).copied().collect();
        }
        self
    }

    pub fn is_identity(&self) -> bool {
        self.params[0].is_empty()
    }

    fn apply(&self, param: TypeId) -> TypeId {
        let pairs = |level: usize| self.params[level].iter().zip(self.args[level].iter());
        pairs(0).chain(pairs(1)).find(|&(&from, _)| from == param).map_or(param, |(_, &to)| to)
    }
}

type TupleNames = Option<Box<[Option<Name>]>>;

pub(crate) struct TypeEntry {
    pub(crate) ty: Type,
    names: TupleNames,
    /// Which of `OPEN`, `NAMES` and `ERROR` occur anywhere within.
    contains: u8,
    depth: u16,
    pub(crate) all_interfaces: Lazy<TypeList>,
}

const OPEN: u8 = 1;
const NAMES: u8 = 2;
const ERROR: u8 = 4;

#[derive(Default)]
pub(crate) struct TypeTable {
    entries: Interner<TypeEntry>,
}

impl TypeTable {
    pub(crate) fn intern(&self, ty: Type) -> TypeId {
        self.intern_with_names(ty, None)
    }

    fn intern_with_names(&self, ty: Type, names: TupleNames) -> TypeId {
        let is_it = |entry: &TypeEntry| entry.ty == ty && entry.names == names;
        TypeId(self.entries.intern(&(&ty, &names), is_it, || self.new_entry(ty.clone(), names.clone())))
    }

    fn new_entry(&self, ty: Type, names: TupleNames) -> TypeEntry {
        let mut contains = match ty {
            Type::Error => ERROR,
            Type::Param(_) => OPEN,
            _ if names.is_some() => NAMES,
            _ => 0,
        };
        let mut depth = 0;
        for part in ty.parts() {
            let part = &self.entries[part.0];
            contains |= part.contains;
            depth = part.depth.saturating_add(1).max(depth);
        }
        TypeEntry { ty, names, contains, depth, all_interfaces: Lazy::new() }
    }
}

impl Type {
    /// The types that this one is directly made of.
    pub fn parts(&self) -> SmallVec<[TypeId; 4]> {
        match self {
            Type::Error | Type::Void | Type::Param(_) => SmallVec::new(),
            Type::Named { args, .. } => SmallVec::from_slice(args),
            Type::Array { element, .. } | Type::Pointer(element) => SmallVec::from_slice(&[*element]),
            Type::FunctionPointer(shape) => shape.types().collect(),
        }
    }

    fn map(&self, mut f: impl FnMut(TypeId) -> TypeId) -> Type {
        match self {
            Type::Error | Type::Void | Type::Param(_) => self.clone(),
            Type::Named { def, args } => Type::Named { def: *def, args: args.iter().copied().map(f).collect() },
            Type::Array { element, rank } => Type::Array { element: f(*element), rank: *rank },
            Type::Pointer(target) => Type::Pointer(f(*target)),
            Type::FunctionPointer(shape) => Type::FunctionPointer(Box::new(CallShape {
                params: shape.params.iter().map(|&(kind, ty)| (kind, f(ty))).collect(),
                return_type: f(shape.return_type),
                ..**shape
            })),
        }
    }
}

/// Making types.
impl Symbols {
    pub fn intern(&self, ty: Type) -> TypeId {
        self.types.intern(ty)
    }

    pub fn named(&self, def: TypeDefId, args: &[TypeId]) -> TypeId {
        if args.is_empty() { self[def].ty } else { self.intern(Type::Named { def, args: TypeList::new(args) }) }
    }

    pub fn array(&self, element: TypeId, rank: u8) -> TypeId {
        self.intern(Type::Array { element, rank })
    }

    pub fn pointer(&self, target: TypeId) -> TypeId {
        self.intern(Type::Pointer(target))
    }

    pub fn nullable(&self, underlying: TypeId) -> TypeId {
        self.well_known_type(WellKnown::Nullable, &[underlying])
    }

    /// A tuple type of one or more elements, nested after the seventh. `names` is empty, or as long as `elements`.
    pub fn tuple(&self, elements: &[TypeId], names: &[Option<Name>]) -> TypeId {
        let mut args: SmallVec<[TypeId; 8]> = elements.iter().copied().take(7).collect();
        if elements.len() > 7 {
            args.push(self.tuple(&elements[7..], &[]));
        }
        let Some(def) = args.len().checked_sub(1).and_then(|index| self.well_known(WellKnown::TUPLES[index])) else {
            return TypeId::ERROR;
        };
        let names = names.iter().any(Option::is_some).then(|| names.into());
        self.types.intern_with_names(Type::Named { def, args: TypeList::new(&args) }, names)
    }
}

/// Taking types apart.
impl Symbols {
    #[inline]
    pub fn def_of(&self, ty: TypeId) -> Option<TypeDefId> {
        if let Type::Named { def, .. } = self[ty] { Some(def) } else { None }
    }

    /// The arguments of a named type; none for any other.
    pub fn type_args(&self, ty: TypeId) -> TypeList {
        if let Type::Named { args, .. } = self[ty] { args } else { TypeList::EMPTY }
    }

    pub fn as_type_param(&self, ty: TypeId) -> Option<TypeParamId> {
        if let Type::Param(param) = self[ty] { Some(param) } else { None }
    }

    /// The element type and rank.
    pub fn as_array(&self, ty: TypeId) -> Option<(TypeId, u8)> {
        if let Type::Array { element, rank } = self[ty] { Some((element, rank)) } else { None }
    }

    /// The constructed type that a nested type is a member of.
    pub fn containing_type(&self, ty: TypeId) -> Option<TypeId> {
        let outer = self[self.def_of(ty)?].outer?;
        Some(self.named(outer, self.type_args(ty).get(..self[outer].type_args.len())?))
    }

    /// The `T` of `Nullable<T>`.
    pub fn nullable_underlying(&self, ty: TypeId) -> Option<TypeId> {
        self.well_known_argument(ty, WellKnown::Nullable)
    }

    pub fn strip_nullable(&self, ty: TypeId) -> TypeId {
        self.nullable_underlying(ty).unwrap_or(ty)
    }

    /// The element type of `Span<T>` or `ReadOnlySpan<T>`, and whether it is the second.
    pub fn span_element(&self, ty: TypeId) -> Option<(TypeId, bool)> {
        match self.as_well_known(ty)? {
            WellKnown::Span => Some((self.type_args(ty)[0], false)),
            WellKnown::ReadOnlySpan => Some((self.type_args(ty)[0], true)),
            _ => None,
        }
    }

    /// The element types of a tuple type, flattened.
    pub fn tuple_elements(&self, ty: TypeId) -> Option<SmallVec<[TypeId; 8]>> {
        self.as_well_known(ty).filter(|which| WellKnown::TUPLES.contains(which))?;
        let mut elements = SmallVec::from_slice(&self.type_args(ty));
        if elements.len() == 8 {
            let rest = self.tuple_elements(elements.pop()?)?;
            elements.extend(rest);
        }
        Some(elements)
    }

    /// One entry for each element of a tuple type, or none if no element is named.
    pub fn tuple_names(&self, ty: TypeId) -> &[Option<Name>] {
        self.entry(ty).names.as_deref().unwrap_or_default()
    }

    /// Whether a type parameter occurs in the type.
    #[inline]
    pub fn is_open(&self, ty: TypeId) -> bool {
        self.entry(ty).contains & OPEN != 0
    }

    pub fn contains_error(&self, ty: TypeId) -> bool {
        self.entry(ty).contains & ERROR != 0
    }

    /// Whether `part` is the type, or occurs in it.
    pub fn mentions(&self, ty: TypeId, part: TypeId) -> bool {
        ty == part || self[ty].parts().into_iter().any(|inner| self.mentions(inner, part))
    }

    /// How deeply types nest in this one: 0 for `int`, 2 for `List<int[]>`.
    pub fn depth(&self, ty: TypeId) -> u32 {
        self.entry(ty).depth.into()
    }

    /// The type without tuple element names, at any depth.
    #[inline]
    pub fn erase(&self, ty: TypeId) -> TypeId {
        let entry = self.entry(ty);
        if entry.contains & NAMES == 0 { ty } else { self.intern(entry.ty.map(|part| self.erase(part))) }
    }

    /// Whether there is an identity conversion (§10.2.2).
    #[inline]
    pub fn is_identical(&self, a: TypeId, b: TypeId) -> bool {
        a == b || self.erase(a) == self.erase(b)
    }

    #[inline]
    pub(crate) fn entry(&self, ty: TypeId) -> &TypeEntry {
        &self.types.entries[ty.0]
    }
}

/// Substitution.
impl Symbols {
    /// From the parameters of a named type's definition to its arguments.
    pub fn substitution(&self, ty: TypeId) -> Substitution {
        match self[ty] {
            Type::Named { def, args } => Substitution::new(self[def].type_args, args),
            _ => Substitution::default(),
        }
    }

    /// From the parameters of a method and of its type to their arguments.
    pub fn method_substitution(&self, method: MethodRef) -> Substitution {
        self.substitution(method.owner).and(self[method.def].type_args, method.args)
    }

    pub fn property_substitution(&self, property: PropertyRef) -> Substitution {
        let substitution = self.substitution(property.owner);
        self[property.def]
            .extension
            .map_or(substitution, |block| substitution.and(self[block].type_args, property.args))
    }

    #[inline]
    pub fn substitute(&self, ty: TypeId, substitution: &Substitution) -> TypeId {
        if substitution.is_identity() || !self.is_open(ty) { ty } else { self.substitute_open(ty, substitution) }
    }

    fn substitute_open(&self, ty: TypeId, substitution: &Substitution) -> TypeId {
        let entry = self.entry(ty);
        match entry.ty {
            Type::Param(_) => substitution.apply(ty),
            _ => {
                let substituted = entry.ty.map(|part| self.substitute(part, substitution));
                self.types.intern_with_names(substituted, entry.names.clone())
            }
        }
    }

    pub fn substitute_list(&self, types: TypeList, substitution: &Substitution) -> TypeList {
        if substitution.is_identity() || !types.iter().any(|&ty| self.is_open(ty)) {
            return types;
        }
        types.iter().map(|&ty| self.substitute(ty, substitution)).collect()
    }

    pub fn substitute_method(&self, method: MethodRef, substitution: &Substitution) -> MethodRef {
        let owner = self.substitute(method.owner, substitution);
        MethodRef { def: method.def, owner, args: self.substitute_list(method.args, substitution) }
    }

    pub fn erase_method(&self, method: MethodRef) -> MethodRef {
        let args = method.args.iter().map(|&ty| self.erase(ty)).collect();
        MethodRef { def: method.def, owner: self.erase(method.owner), args }
    }
}
