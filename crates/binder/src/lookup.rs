//! Member lookup (§12.5): which members of a type a name means, after accessibility and hiding.

use smallvec::SmallVec;
use whet_base::Name;
use whet_symbols::{FieldRef, Member, MethodRef, PropertyRef, Type, TypeId, TypeList, names};

use crate::context::Binder;

pub(crate) enum Lookup {
    Nothing,
    /// Nothing fits, but this member has the name: it is inaccessible, has another arity, or cannot be called.
    Rejected(Member),
    /// Those of derived types first.
    Methods(Vec<MethodRef>),
    /// A member that is no method, with the constructed type that declares it.
    Single(TypeId, Member),
    Ambiguous(Member, Member),
}

type Found = SmallVec<[(TypeId, Member); 4]>;

impl Binder<'_> {
    /// `through` is the type of the receiver, if there is one.
    pub(crate) fn lookup_members(
        &self,
        ty: TypeId,
        name: Name,
        arity: usize,
        is_invoked: bool,
        through: Option<TypeId>,
    ) -> Lookup {
        let mut rejected = None;
        let mut found = self.members_in_hierarchy(ty, name, |owner, member| {
            let fits = self.has_arity(member, arity)
                && self.symbols.is_accessible(member, self.cx.scope, through)
                && (!is_invoked || self.is_invocable(owner, member));
            if !fits {
                rejected.get_or_insert(member);
            }
            fits
        });
        self.remove_hidden(&mut found);
        let is_method = |&(_, member): &(TypeId, Member)| matches!(member, Member::Method(_));
        match found[..] {
            [] => rejected.map_or(Lookup::Nothing, Lookup::Rejected),
            _ if found.iter().any(is_method) => Lookup::Methods(self.methods_among(&found)),
            [(owner, member)] => Lookup::Single(owner, member),
            // A member that is declared twice in one type has been reported there.
            [(owner, member), (other, _), ..] if owner == other => Lookup::Single(owner, member),
            [(_, first), (_, second), ..] => Lookup::Ambiguous(first, second),
        }
    }

    pub(crate) fn methods_among(&self, found: &[(TypeId, Member)]) -> Vec<MethodRef> {
        found.iter().filter_map(|&(owner, member)| Some(self.symbols.method_in(member.as_method()?, owner))).collect()
    }

    /// The accessible indexers of a type, or else one that is inaccessible.
    pub(crate) fn lookup_indexers(&self, ty: TypeId, through: Option<TypeId>) -> (Vec<PropertyRef>, Option<Member>) {
        let mut rejected = None;
        let found = self.members_in_hierarchy(ty, names::indexer(), |_, member| {
            let is_accessible = self.symbols.is_accessible(member, self.cx.scope, through);
            if !is_accessible {
                rejected = Some(member);
            }
            is_accessible
        });
        let indexers = found.iter().filter_map(|&(owner, member)| match member {
            Member::Property(def) => Some(PropertyRef { def, owner, args: TypeList::EMPTY }),
            _ => None,
        });
        (indexers.collect(), rejected)
    }

    /// The members of this name that are not overrides, in a type and its base types (§12.5.2), derived ones first.
    fn members_in_hierarchy(&self, ty: TypeId, name: Name, mut keep: impl FnMut(TypeId, Member) -> bool) -> Found {
        let symbols = self.symbols;
        let mut found = Found::new();
        let mut search = |owner: TypeId| {
            for &member in symbols.def_of(owner).map_or(&[][..], |def| symbols.members_named(def, name)) {
                let is_candidate = match member {
                    Member::Type(_) => true,
                    Member::Property(property) if symbols[property].extension.is_some() => false,
                    _ => !symbols.header(member).is_override(),
                };
                if is_candidate && keep(owner, member) {
                    found.push((owner, member));
                }
            }
        };
        if !symbols.is_interface(ty) && !matches!(symbols[ty], Type::Param(_)) {
            symbols.self_and_bases(ty).for_each(search);
            return found;
        }
        symbols.self_and_bases(ty).filter(|&owner| owner != TypeId::OBJECT).for_each(&mut search);
        let mut interfaces = SmallVec::<[TypeId; 8]>::from_slice(&symbols.all_interfaces(ty));
        interfaces.retain(|&mut interface| symbols.is_interface(ty) || self.is_constrained_to(ty, interface));
        interfaces.sort_by_cached_key(|&interface| std::cmp::Reverse(symbols.all_interfaces(interface).len()));
        interfaces.into_iter().chain([TypeId::OBJECT]).for_each(search);
        found
    }

    /// Whether the interface is in a type parameter's effective set (§15.2.5), as those of its base class are not.
    fn is_constrained_to(&self, ty: TypeId, interface: TypeId) -> bool {
        let symbols = self.symbols;
        match symbols.as_type_param(ty) {
            Some(param) => symbols.constraints(param).types.iter().any(|&it| self.is_constrained_to(it, interface)),
            None => symbols.is_interface(ty) && (ty == interface || symbols.all_interfaces(ty).contains(&interface)),
        }
    }

    /// Methods hide other methods only by signature, which is for overload resolution to judge.
    fn remove_hidden(&self, found: &mut Found) {
        let is_method = |member: Member| matches!(member, Member::Method(_));
        if found.len() < 2 || found.iter().all(|&(_, member)| is_method(member)) {
            return;
        }
        let all = found.clone();
        found.retain(|&mut (owner, member)| {
            let hides = |&(derived, other): &(TypeId, Member)| {
                !(is_method(member) && is_method(other)) && self.is_hidden_by(owner, derived)
            };
            !all.iter().any(hides)
        });
    }

    /// Whether the members of `derived` hide those of `base`. For a type parameter, a class hides every interface.
    fn is_hidden_by(&self, base: TypeId, derived: TypeId) -> bool {
        let symbols = self.symbols;
        base != derived
            && match (symbols.is_interface(base), symbols.is_interface(derived)) {
                (true, true) => symbols.all_interfaces(derived).contains(&base),
                (true, false) => derived != TypeId::OBJECT,
                (false, true) => base == TypeId::OBJECT,
                (false, false) => symbols.self_and_bases(derived).any(|it| it == base),
            }
    }

    pub(crate) fn has_arity(&self, member: Member, arity: usize) -> bool {
        match member {
            Member::Method(method) => arity == 0 || self.symbols[method].type_params.len() == arity,
            Member::Type(def) => self.symbols[def].arity() == arity,
            Member::Field(_) | Member::Property(_) | Member::Event(_) => arity == 0,
        }
    }

    pub(crate) fn is_invocable(&self, owner: TypeId, member: Member) -> bool {
        let ty = match member {
            Member::Method(_) | Member::Event(_) => return true,
            Member::Type(_) => return false,
            Member::Field(def) => self.symbols.field_type(FieldRef { def, owner }),
            Member::Property(def) => self.symbols.property_type(PropertyRef { def, owner, args: TypeList::EMPTY }),
        };
        self.symbols.is_delegate(ty) || matches!(self.symbols[ty], Type::FunctionPointer(_) | Type::Error)
    }
}
