//! The `using` directives of each namespace body, and what they mean (§14.5).
//!
//! Invariant: a directive is resolved when a name first needs it, and once only.

use whet_base::{Diagnostic, FileId, Name};
use whet_syntax::ast::{Ident, NamespaceBody, TypeSyntaxId, UsingDirective};

use crate::{ImportsId, Lazy, NamespaceId, NamespaceOrType, Scope, Symbols, Syntax, UnitId};

/// A namespace body or compilation unit: one level of name lookup.
pub(crate) struct Imports {
    pub namespace: NamespaceId,
    parent: Option<ImportsId>,
    usings: Vec<Using>,
    /// The unit whose `global using` directives apply here.
    global_usings: Option<UnitId>,
}

pub(crate) struct Using {
    alias: Option<Ident>,
    is_static: bool,
    /// An implicit directive has none.
    target: Option<Syntax<TypeSyntaxId>>,
    meaning: Lazy<NamespaceOrType>,
}

impl Using {
    pub fn implicit(alias: Option<Ident>, namespace: NamespaceId) -> Using {
        let meaning = Lazy::filled(NamespaceOrType::Namespace(namespace));
        Using { alias, is_static: false, target: None, meaning }
    }
}

impl Symbols {
    pub(crate) fn add_imports(
        &self,
        file: FileId,
        body: Option<&NamespaceBody>,
        namespace: NamespaceId,
        parent: Option<ImportsId>,
    ) -> ImportsId {
        let mut usings = body.map(|body| self.usings_in(file, body, namespace, parent, false)).unwrap_or_default();
        usings.extend(body.into_iter().flat_map(|body| self.extern_aliases(file, body)));
        let global_usings = (body.is_some() && parent.is_none()).then(|| self.unit_of(file));
        ImportsId::new(self.imports.push(Imports { namespace, parent, usings, global_usings }))
    }

    fn extern_aliases(&self, file: FileId, body: &NamespaceBody) -> Vec<Using> {
        let declare = |&alias: &Ident| Some(Using::implicit(Some(alias), self.extern_alias(file, alias.name)?));
        body.extern_aliases.iter().filter_map(declare).collect()
    }

    /// The body's global or other directives. Each is resolved as if the body had none (§14.5.2).
    pub(crate) fn usings_in(
        &self,
        file: FileId,
        body: &NamespaceBody,
        namespace: NamespaceId,
        parent: Option<ImportsId>,
        global: bool,
    ) -> Vec<Using> {
        let mut scope = None;
        let directives = body.usings.iter().filter(|using| (using.is_global && parent.is_none()) == global);
        let declare = |using: &UsingDirective| {
            let scope = scope.get_or_insert_with(|| {
                let usings = self.extern_aliases(file, body);
                let imports = self.imports.push(Imports { namespace, parent, usings, global_usings: None });
                let imports = ImportsId::new(imports);
                Scope { file, imports, ty: None, extension: None, method: None }
            });
            let target = Some(scope.at(using.target));
            Using { alias: using.alias, is_static: using.is_static, target, meaning: Lazy::new() }
        };
        directives.map(declare).collect()
    }

    pub fn namespace_of(&self, imports: ImportsId) -> NamespaceId {
        self.imports[imports.index()].namespace
    }

    /// The namespace bodies around a scope, innermost first.
    pub(crate) fn levels(&self, scope: Scope) -> impl Iterator<Item = &Imports> {
        let level = |id: ImportsId| &self.imports[id.index()];
        std::iter::successors(Some(level(scope.imports)), move |inner| inner.parent.map(level))
    }

    fn usings<'a>(&'a self, level: &'a Imports) -> impl Iterator<Item = &'a Using> {
        let global = level.global_usings.map_or(&[][..], |unit| &self.units[unit.index()].global_usings);
        global.iter().chain(&level.usings)
    }

    fn meaning(&self, using: &Using) -> NamespaceOrType {
        let resolve = || {
            let Some(target) = using.target else { return NamespaceOrType::ERROR };
            let meaning = self.reporting(|found| self.resolve_namespace_or_type(target.scope, target.node, found));
            let span = self.node(target).span;
            self.report(match meaning {
                _ if meaning == NamespaceOrType::ERROR || using.alias.is_some() => return meaning,
                NamespaceOrType::Type(ty) if !using.is_static => {
                    Diagnostic::error(138, span, format!("`{}` is a type, not a namespace", self.display(ty)))
                        .help("to import its members, write `using static`")
                }
                NamespaceOrType::Type(ty) if self.def_of(ty).is_none() => {
                    Diagnostic::error(9162, span, format!("`{}` has no static members to import", self.display(ty)))
                }
                NamespaceOrType::Namespace(namespace) if using.is_static => {
                    let name = self.display_namespace(namespace);
                    Diagnostic::error(7007, span, format!("`using static` needs a type, but `{name}` is a namespace"))
                }
                _ => return meaning,
            });
            NamespaceOrType::ERROR
        };
        using.meaning.force(self, resolve).copied().unwrap_or(NamespaceOrType::ERROR)
    }

    /// Resolves the directives around a scope, whether or not a name needs them, and reports repeated aliases.
    pub fn resolve_usings(&self, scope: Scope) {
        for level in self.levels(scope) {
            let mut aliases = Vec::new();
            for using in self.usings(level) {
                if let (NamespaceOrType::Type(ty), Some(target)) = (self.meaning(using), using.target) {
                    self.reporting(|found| found.extend(self.type_constraint_errors(ty, self.node(target).span)));
                    self.reporting(|found| found.extend(self.annotation_error(self.node(target), ty, 9132)));
                }
                let Some(alias) = using.alias else { continue };
                if aliases.contains(&alias.name) {
                    let message = format!("the alias `{}` is already declared", alias.name);
                    self.report(Diagnostic::error(1537, alias.span, message));
                }
                aliases.push(alias.name);
            }
        }
    }

    /// The namespaces around a scope, and what their directives import.
    pub(crate) fn opened(&self, scope: Scope) -> impl Iterator<Item = NamespaceOrType> {
        self.levels(scope).flat_map(|level| self.imported(level).chain([NamespaceOrType::Namespace(level.namespace)]))
    }

    pub(crate) fn aliases(&self, scope: Scope) -> impl Iterator<Item = Name> {
        self.levels(scope).flat_map(|level| self.usings(level)).filter_map(|using| Some(using.alias?.name))
    }

    /// What the directives without an alias import.
    pub(crate) fn imported<'a>(&'a self, level: &'a Imports) -> impl Iterator<Item = NamespaceOrType> + 'a {
        self.usings(level).filter(|using| using.alias.is_none()).map(|using| self.meaning(using))
    }

    pub(crate) fn alias(&self, level: &Imports, name: Name) -> Option<NamespaceOrType> {
        let using = self.usings(level).find(|using| using.alias.is_some_and(|alias| alias.name == name))?;
        Some(self.meaning(using))
    }

    /// Whether a `using` alias of this name is in scope.
    pub fn has_alias(&self, scope: Scope, name: Name) -> bool {
        self.levels(scope).any(|level| self.alias(level, name).is_some())
    }

    /// The left of `alias::name`, reporting a failure.
    pub fn lookup_alias(&self, scope: Scope, alias: Ident, diagnostics: &mut Vec<Diagnostic>) -> NamespaceOrType {
        if alias.name.as_str() == "global" {
            return NamespaceOrType::Namespace(NamespaceId::GLOBAL);
        }
        diagnostics.push(match self.levels(scope).find_map(|level| self.alias(level, alias.name)) {
            Some(found @ (NamespaceOrType::ERROR | NamespaceOrType::Namespace(_))) => return found,
            Some(_) => Diagnostic::error(431, alias.span, format!("the alias `{}` names a type", alias.name))
                .help("write `.` in place of `::`"),
            None => Diagnostic::error(432, alias.span, format!("there is no alias named `{}`", alias.name)),
        });
        NamespaceOrType::ERROR
    }
}
