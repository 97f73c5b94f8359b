//! Explains why a namespace or type name was not found.

use whet_base::{Diagnostic, Name};
use whet_syntax::ast::Ident;

use crate::units::Nearness;
use crate::{Member, Modifier, NamespaceId, NamespaceOrType, Scope, Symbols, TypeId};

impl Symbols {
    /// The error for a name that `lookup_name` (or, with `left`, `lookup_qualified`) did not find.
    pub fn name_not_found(&self, scope: Scope, left: Option<NamespaceOrType>, name: Ident, arity: usize) -> Diagnostic {
        let unsupported = match left {
            None => self.unsupported_type(scope, None, name.name, arity, name.span),
            Some(NamespaceOrType::Namespace(left)) => {
                self.unsupported_type(scope, Some(left), name.name, arity, name.span)
            }
            Some(NamespaceOrType::Type(ty)) => self
                .unsupported_member(scope, ty, name.name, false, name.span)
                .filter(|_| self.def_of(ty).is_some_and(|def| self.members_named(def, name.name).is_empty())),
        };
        let internal = || self.internal_to_reference(scope, left, name, arity);
        if let Some(explained) = unsupported.or_else(internal).or_else(|| self.wrong_arity(scope, left, name, arity)) {
            return explained;
        }
        let (number, message) = match left {
            None => (246, format!("cannot find a type or namespace named `{}`", name.name)),
            Some(NamespaceOrType::Namespace(NamespaceId::GLOBAL)) => {
                (400, format!("the global namespace has no type or namespace named `{}`", name.name))
            }
            Some(NamespaceOrType::Namespace(namespace)) => {
                let namespace = self.display_namespace(namespace);
                (234, format!("the namespace `{namespace}` has no type or namespace named `{}`", name.name))
            }
            Some(NamespaceOrType::Type(ty)) => {
                (426, format!("`{}` has no type named `{}`", self.display(ty), name.name))
            }
        };
        let error = Diagnostic::error(number, name.span, message);
        match left.is_none().then(|| self.namespaces_with_type(scope, name.name, arity).next()).flatten() {
            Some(namespace) => error.help(format!("add `using {};`", self.display_namespace(namespace))),
            None => match self.platform_namespace_with(name.name, arity).filter(|_| left.is_none()) {
                Some(namespace) => error.help(format!(".NET has one in `{namespace}`, but whet does not yet")),
                None => error,
            },
        }
    }

    /// Those that a `using` directive could import for the sake of this name.
    pub fn namespaces_with_type(&self, scope: Scope, name: Name, arity: usize) -> impl Iterator<Item = NamespaceId> {
        self.importable_namespaces().filter(move |&it| self.namespace_type(scope, it, name, arity).is_some())
    }

    pub(crate) fn importable_namespaces(&self) -> impl Iterator<Item = NamespaceId> {
        (1..self.namespaces.len()).map(NamespaceId::new).filter(|&it| !self[it].is_aliased)
    }

    fn internal_to_reference(
        &self,
        scope: Scope,
        left: Option<NamespaceOrType>,
        name: Ident,
        arity: usize,
    ) -> Option<Diagnostic> {
        let places: Vec<_> = left.map_or_else(|| self.opened(scope).collect(), |left| vec![left]);
        let def = places.into_iter().find_map(|place| {
            let NamespaceOrType::Namespace(namespace) = place else { return None };
            self[namespace].types_named(name.name).iter().copied().find(|&def| {
                let nearness = self.nearness(self[def].unit, namespace, self.unit_of(scope.file));
                self[def].arity() == arity
                    && nearness == Some(Nearness::Referenced)
                    && !self[def].modifiers.has(Modifier::File)
            })
        })?;
        let help = format!(
            "make it `public`, or name this project in `InternalsVisibleTo` of `{}`",
            self[self[def].unit].name
        );
        Some(self.inaccessible(Member::Type(def), name.span).help(help))
    }

    fn wrong_arity(
        &self,
        scope: Scope,
        left: Option<NamespaceOrType>,
        name: Ident,
        arity: usize,
    ) -> Option<Diagnostic> {
        const MOST_TYPE_PARAMETERS: usize = 17;
        let (expected, found) = (0..=MOST_TYPE_PARAMETERS).filter(|&other| other != arity).find_map(|other| {
            let args = vec![TypeId::OBJECT; other];
            let found = match left {
                Some(left) => self.lookup_qualified(scope, left, name, &args, &mut Vec::new()),
                None => self.lookup_name(scope, name, &args, &mut Vec::new()),
            };
            if let NamespaceOrType::Type(ty) = found? { Some((other, ty)) } else { None }
        })?;
        let shown = self.display(self.def_of(found).map_or(found, |def| self[def].ty));
        let plural = if expected == 1 { "" } else { "s" };
        Some(match expected {
            0 if self.as_type_param(found).is_some() => {
                Diagnostic::error(307, name.span, format!("the type parameter `{shown}` takes no type arguments"))
            }
            0 => Diagnostic::error(308, name.span, format!("`{shown}` is not generic, so it takes no type arguments")),
            _ => Diagnostic::error(305, name.span, format!("`{shown}` needs {expected} type argument{plural}")),
        })
    }
}
