//! Finds the extension members that a scope can use (§12.8.10.3).

use smallvec::SmallVec;
use whet_base::Name;
use whet_syntax::outline::ANY_OPERATOR;

use crate::{Member, MethodId, NamespaceId, NamespaceOrType, Scope, Symbols, TypeDefId};

impl Symbols {
    /// Accessible extension methods and extension-block members of this name: one non-empty list for each scope,
    /// innermost first (§12.8.10.3).
    pub fn extension_candidates(&self, scope: Scope, name: Name) -> Vec<Vec<Member>> {
        let key = if name.as_str().starts_with(ANY_OPERATOR) { Name::new(ANY_OPERATOR) } else { name };
        let classes_in = |namespace: NamespaceId| -> SmallVec<[TypeDefId; 4]> {
            let classes = self[namespace].extensions.get(&key).into_iter().flatten().copied();
            classes
                .filter(|&class| self.nearness(self[class].unit, namespace, self.unit_of(scope.file)).is_some())
                .collect()
        };
        let members = |classes: &[TypeDefId]| -> Vec<Member> {
            let is_new = |&(index, class): &(usize, &TypeDefId)| !classes[..index].contains(class);
            let visible =
                classes.iter().enumerate().filter(is_new).filter(|&(_, &class)| self.is_visible(class, scope));
            let members = visible.flat_map(|(_, &class)| self.members_named(class, name)).copied();
            members.filter(|&it| self.is_extension_member(it) && self.is_accessible(it, scope, None)).collect()
        };
        let mut scopes = Vec::new();
        for level in self.levels(scope) {
            let mut classes: SmallVec<[TypeDefId; 4]> = SmallVec::new();
            for imported in self.imported(level) {
                match imported {
                    NamespaceOrType::Namespace(namespace) => classes.extend(classes_in(namespace)),
                    NamespaceOrType::Type(ty) => classes.extend(self.def_of(ty)),
                }
            }
            // A namespace's own classes are nearer than those that its body imports.
            scopes.extend(
                [members(&classes_in(level.namespace)), members(&classes)].into_iter().filter(|it| !it.is_empty()),
            );
        }
        scopes
    }

    /// The accessors of an extension property can be called by name, as `Extensions.get_Name(receiver)`.
    pub fn extension_accessors(&self, class: TypeDefId, name: Name) -> impl Iterator<Item = MethodId> {
        let is_accessor = ["get_", "set_"].iter().any(|prefix| name.as_str().starts_with(prefix));
        let members = if is_accessor { self.structural_members(class) } else { &[] };
        let methods = members.iter().filter_map(|member| member.as_method());
        methods.filter(move |&method| self[method].extension.is_some() && self[method].name == name)
    }

    /// Whether it is an extension method, or any member of an extension block.
    pub fn is_extension_member(&self, member: Member) -> bool {
        match member {
            Member::Method(method) => self[method].is_extension || self[method].extension.is_some(),
            Member::Property(property) => self[property].extension.is_some(),
            Member::Field(_) | Member::Event(_) | Member::Type(_) => false,
        }
    }
}
