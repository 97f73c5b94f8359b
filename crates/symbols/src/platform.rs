//! The public names of .NET, so that one that the library lacks is not blamed on the programmer.
//!
//! Invariant: only the list of namespaces is read unless a name has failed to resolve.

use whet_base::{Diagnostic, Name, Span};

use crate::{Accessibility, MethodId, NamespaceId, NamespaceOrType, Scope, Symbols, TypeDefId, TypeId, UnitId, names};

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

    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.members.split(' ').filter_map(|entry| entry.split('/').next())
    }

    fn has(&self, member: &str) -> bool {
        self.names().any(|name| name.trim_start_matches('+') == member)
    }

    fn extends_with(&self, method: &str) -> bool {
        self.names().any(|name| name.strip_prefix('+') == Some(method))
    }

    /// The outlines of the parameter types of each overload.
    fn overloads(&self, method: &str) -> Vec<Vec<&'static str>> {
        let entries = self.members.split(' ').filter_map(|entry| entry.split_once('/'));
        let lists =
            entries.filter(|(name, _)| name.trim_start_matches('+') == method).flat_map(|(_, all)| all.split('/'));
        lists.map(|list| list.split_terminator(',').collect()).collect()
    }

    fn unsupported(&self, member: Option<Name>, span: Span) -> Diagnostic {
        let member = member.map(|member| format!(".{member}")).unwrap_or_default();
        Diagnostic::unsupported(span, format_args!("`{}.{}{member}` yet", self.namespace, self.name.replace('+', ".")))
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

    /// The namespaces whose types can be named without qualification.
    pub fn open_namespaces(&self, scope: Scope) -> Vec<String> {
        let name = |opened| match opened {
            NamespaceOrType::Namespace(namespace) => Some(self.display_namespace(namespace)),
            NamespaceOrType::Type(_) => None,
        };
        self.opened(scope).filter_map(name).collect()
    }

    /// Corrects the error for a call that no overload of a library method took, if .NET has another that may.
    /// `arguments` starts with the receiver of an extension method, and lacks the types that are not known.
    pub fn blame_missing_overload(
        &self,
        error: Diagnostic,
        candidate: MethodId,
        arguments: &[Option<TypeId>],
    ) -> Diagnostic {
        let (name, def) = (self[candidate].name, self[candidate].owner);
        let (owner, namespace) = (&self[def], self.display_namespace(self[def].namespace));
        let is_owner =
            |ty: &PlatformType| (ty.namespace, ty.name, ty.arity) == (&*namespace, owner.name.as_str(), owner.arity());
        let is_listed = owner.unit == UnitId::LIBRARY && owner.outer.is_none();
        let Some(platform) = is_listed.then(|| PlatformType::all().find(is_owner)).flatten() else { return error };
        let public =
            self.methods_named(def, name).filter(|&method| self[method].accessibility == Accessibility::Public);
        let outlines = |method| self.signature(method).params.iter().map(|param| self.outline(param.ty)).collect();
        let ours: Vec<Vec<_>> = public.map(outlines).collect();
        let may_apply = |params: &Vec<&str>| {
            params.len() == arguments.len()
                && !ours.contains(params)
                && arguments
                    .iter()
                    .zip(params)
                    .all(|(argument, param)| argument.is_none_or(|ty| self.may_pass(ty, param)))
        };
        if !platform.overloads(name.as_str()).iter().any(may_apply) {
            return error;
        }
        let member = if name == names::constructor() { String::new() } else { format!(".{name}") };
        Diagnostic::unsupported(error.span, format_args!("this overload of `{namespace}.{}{member}` yet", owner.name))
    }

    /// A type as the list of names gives it.
    fn outline(&self, ty: TypeId) -> &str {
        match self.def_of(ty) {
            Some(def) => self[def].name.as_str(),
            None if self.as_array(ty).is_some() => "[]",
            None => "?",
        }
    }

    /// Whether a value may convert to a type of which only the outline is known.
    fn may_pass(&self, ty: TypeId, param: &str) -> bool {
        const WIDENING: [&str; 12] = [
            "SByte", "Byte", "Int16", "UInt16", "Int32", "UInt32", "IntPtr", "Int64", "UInt64", "Single", "Double",
            "Decimal",
        ];
        let own = self.outline(ty);
        let rank = |name| WIDENING.iter().position(|&it| it == name);
        let mut supertypes = self.self_and_bases(ty).chain(self.all_interfaces(ty).as_slice().iter().copied());
        match param {
            "?" | "Object" => true,
            "Nullable" => self.is_value_type(ty),
            "Span" | "ReadOnlySpan" | "Memory" | "ReadOnlyMemory" if matches!(own, "[]" | "String" | "Span") => true,
            _ if rank(own).zip(rank(param)).is_some_and(|(own, param)| own <= param) => true,
            _ => own == param || supertypes.any(|it| self.outline(it) == param),
        }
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
        let owners = owners.map(|def| &self[def]).filter(|def| def.unit == UnitId::LIBRARY);
        let listed = |outer: Option<TypeDefId>, name| match outer {
            Some(outer) => format!("{}+{name}", self[outer].name),
            None => format!("{name}"),
        };
        let owners: Vec<_> = owners
            .map(|def| (self.display_namespace(def.namespace), listed(def.outer, def.name), def.arity()))
            .collect();
        let is_owner =
            |ty: &PlatformType| owners.iter().any(|it| (&*it.0, &*it.1, it.2) == (ty.namespace, ty.name, ty.arity));
        let declared = PlatformType::all().find(|ty| is_owner(ty) && ty.has(name.as_str()));
        let found = declared.or_else(|| {
            // Receivers are not listed. Nearly all extension methods are for sequences, or for the library's own types.
            let could_extend = |extension: &PlatformType| match extension.namespace {
                "System.Linq" => self
                    .well_known(crate::WellKnown::IEnumerable)
                    .is_some_and(|def| self.as_instance_of(ty, def).is_some()),
                _ => self.def_of(ty).is_none_or(|def| self.is_library(def)),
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
