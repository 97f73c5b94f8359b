//! The public names of .NET, so that one that the library lacks is not blamed on the programmer.
//!
//! Invariant: only the list of namespaces is read unless a name has failed to resolve.

use whet_base::{Diagnostic, Name, Span};

use crate::{NamespaceId, Scope, Symbols, TypeId, UnitId};

/// `ListNames.cs`, beside it, describes its format and writes it.
const NAMES: &str = include_str!("../data/dotnet-names.txt");

pub(crate) fn namespaces() -> impl Iterator<Item = &'static str> {
    NAMES.lines().take(1).flat_map(|line| line.split(' '))
}

struct PlatformType {
    namespace: &'static str,
    name: &'static str,
    arity: usize,
    members: &'static str,
}

impl PlatformType {
    fn all() -> impl Iterator<Item = PlatformType> {
        NAMES.lines().skip(1).filter_map(|line| {
            let (qualified, members) = line.split_once(' ').unwrap_or((line, ""));
            let (qualified, arity) = qualified.split_once('`').unwrap_or((qualified, "0"));
            let (namespace, name) = qualified.rsplit_once('.')?;
            Some(PlatformType { namespace, name, arity: arity.parse().ok()?, members })
        })
    }

    fn has(&self, member: &str) -> bool {
        self.members.split(' ').any(|name| name.trim_start_matches('+') == member)
    }

    fn extends_with(&self, method: &str) -> bool {
        self.members.split(' ').any(|name| name.strip_prefix('+') == Some(method))
    }

    fn unsupported(&self, member: Option<Name>, span: Span) -> Diagnostic {
        let member = member.map(|member| format!(".{member}")).unwrap_or_default();
        Diagnostic::unsupported(span, format_args!("`{}.{}{member}` yet", self.namespace, self.name))
            .primary("this is part of .NET, but not of whet's class library")
    }
}

impl Symbols {
    /// The error for a type name that .NET would resolve: in `namespace`, or else through what `scope` imports.
    pub(crate) fn unsupported_type(
        &self,
        scope: Scope,
        namespace: Option<NamespaceId>,
        name: Name,
        arity: usize,
        span: Span,
    ) -> Option<Diagnostic> {
        let open = match namespace {
            Some(namespace) => vec![self.display_namespace(namespace)],
            None => self.open_namespaces(scope),
        };
        let mut namesakes = PlatformType::all().filter(|ty| (ty.name, ty.arity) == (name.as_str(), arity));
        Some(namesakes.find(|ty| open.iter().any(|open| open == ty.namespace))?.unsupported(None, span))
    }

    /// A namespace of .NET that has a type of this name.
    pub(crate) fn platform_namespace_with(&self, name: Name, arity: usize) -> Option<&'static str> {
        Some(PlatformType::all().find(|ty| (ty.name, ty.arity) == (name.as_str(), arity))?.namespace)
    }

    /// The error for a member that lookup did not find in `ty`, if on .NET it would have. With `is_instance`, the
    /// missing extension methods of imported namespaces count too.
    pub fn unsupported_member(
        &self,
        scope: Scope,
        ty: TypeId,
        name: Name,
        is_instance: bool,
        span: Span,
    ) -> Option<Diagnostic> {
        let interfaces = if self.is_interface(ty) { self.all_interfaces(ty).as_slice() } else { &[] };
        let owners = self.self_and_bases(ty).chain(interfaces.iter().copied()).filter_map(|ty| self.def_of(ty));
        let owners = owners.map(|def| &self[def]).filter(|def| def.unit == UnitId::LIBRARY && def.outer.is_none());
        let owners: Vec<_> =
            owners.map(|def| (self.display_namespace(def.namespace), def.name.as_str(), def.arity())).collect();
        let is_owner =
            |ty: &PlatformType| owners.iter().any(|it| (&*it.0, it.1, it.2) == (ty.namespace, ty.name, ty.arity));
        let declared = PlatformType::all().find(|ty| is_owner(ty) && ty.has(name.as_str()));
        let found = declared.or_else(|| {
            // Receivers are not listed. Nearly all extension methods are for sequences, or for the library's own types.
            let could_extend = |extension: &PlatformType| match extension.namespace {
                "System.Linq" => self
                    .well_known(crate::WellKnown::IEnumerable)
                    .is_some_and(|def| self.as_instance_of(ty, def).is_some()),
                _ => self.def_of(ty).is_none_or(|def| self[def].unit == UnitId::LIBRARY),
            };
            let open = self.open_namespaces(scope);
            let is_missing = is_instance && self.extension_candidates(scope, name).is_empty();
            let mut extensions =
                PlatformType::all().filter(|it| is_missing && open.iter().any(|open| open == it.namespace));
            extensions.find(|it| it.extends_with(name.as_str()) && could_extend(it))
        })?;
        Some(found.unsupported(Some(name), span))
    }
}
