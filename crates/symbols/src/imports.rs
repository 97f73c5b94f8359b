//! What namespaces and `using` directives bring into scope (§7.8.1, §14.5).
//!
//! Invariant: a unit sees only its own names, those of its references and those of the library, in that order.

use smallvec::SmallVec;
use whet_base::{Diagnostic, FileId, Name};
use whet_syntax::ast::{Ident, NamespaceBody, TypeSyntaxId};
use whet_syntax::outline::ANY_OPERATOR;

use crate::units::Nearness;
use crate::{
    Accessibility, ImportsId, Lazy, Member, Modifier, NamespaceId, NamespaceOrType, Scope, Symbols, Syntax, TypeDefId,
    TypeId, UnitId,
};

/// What a simple name means outside all types.
#[derive(Clone, Debug)]
pub enum Imported {
    Name(NamespaceOrType),
    /// Static members from `using static`, each with the constructed type that declares it.
    /// Several that are not all methods are ambiguous.
    Members(Vec<(TypeId, Member)>),
}

pub(crate) struct Imports {
    namespace: NamespaceId,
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

const ERROR: NamespaceOrType = NamespaceOrType::Type(TypeId::ERROR);

/// Building the scopes.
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
        let declare = |using: &whet_syntax::ast::UsingDirective| {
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
    fn levels(&self, scope: Scope) -> impl Iterator<Item = &Imports> {
        let level = |id: ImportsId| &self.imports[id.index()];
        std::iter::successors(Some(level(scope.imports)), move |inner| inner.parent.map(level))
    }

    fn usings<'a>(&'a self, level: &'a Imports) -> impl Iterator<Item = &'a Using> {
        let global = level.global_usings.map_or(&[][..], |unit| &self.units[unit.index()].global_usings);
        global.iter().chain(&level.usings)
    }

    fn meaning(&self, using: &Using) -> NamespaceOrType {
        let resolve = || {
            let Some(target) = using.target else { return ERROR };
            let meaning = self.reporting(|found| self.resolve_namespace_or_type(target.scope, target.node, found));
            let span = self.node(target).span;
            self.report(match meaning {
                _ if meaning == ERROR || using.alias.is_some() => return meaning,
                NamespaceOrType::Type(ty) if !using.is_static => {
                    Diagnostic::error(138, span, format!("`{}` is a type, not a namespace", self.display(ty)))
                        .help("to import its members, write `using static`")
                }
                NamespaceOrType::Namespace(namespace) if using.is_static => {
                    let name = self.display_namespace(namespace);
                    Diagnostic::error(7007, span, format!("`using static` needs a type, but `{name}` is a namespace"))
                }
                _ => return meaning,
            });
            ERROR
        };
        using.meaning.force(self, resolve).copied().unwrap_or(ERROR)
    }

    /// Resolves the directives around a scope, whether or not a name needs them, and reports repeated aliases.
    pub fn resolve_usings(&self, scope: Scope) {
        for level in self.levels(scope) {
            let mut aliases = Vec::new();
            for using in self.usings(level) {
                if let (NamespaceOrType::Type(ty), Some(target)) = (self.meaning(using), using.target) {
                    self.type_constraint_errors(ty, self.node(target).span)
                        .into_iter()
                        .for_each(|error| self.report(error));
                }
                let Some(alias) = using.alias else { continue };
                if aliases.contains(&alias.name) {
                    self.report(Diagnostic::error(
                        1537,
                        alias.span,
                        format!("the alias `{}` is already declared", alias.name),
                    ));
                }
                aliases.push(alias.name);
            }
        }
    }

    /// The namespaces whose types can be named without qualification.
    pub fn open_namespaces(&self, scope: Scope) -> Vec<String> {
        self.opened(scope)
            .filter_map(
                |it| if let NamespaceOrType::Namespace(it) = it { Some(self.display_namespace(it)) } else { None },
            )
            .collect()
    }

    /// The namespaces around a scope, and what their directives import.
    pub(crate) fn opened(&self, scope: Scope) -> impl Iterator<Item = NamespaceOrType> {
        self.levels(scope).flat_map(|level| self.imported(level).chain([NamespaceOrType::Namespace(level.namespace)]))
    }

    pub(crate) fn aliases(&self, scope: Scope) -> impl Iterator<Item = Name> {
        self.levels(scope).flat_map(|level| self.usings(level)).filter_map(|using| Some(using.alias?.name))
    }

    /// What the directives without an alias import.
    fn imported<'a>(&'a self, level: &'a Imports) -> impl Iterator<Item = NamespaceOrType> + 'a {
        self.usings(level).filter(|using| using.alias.is_none()).map(|using| self.meaning(using))
    }

    fn alias(&self, level: &Imports, name: Name) -> Option<NamespaceOrType> {
        let using = self.usings(level).find(|using| using.alias.is_some_and(|alias| alias.name == name))?;
        Some(self.meaning(using))
    }
}

/// Looking names up.
impl Symbols {
    /// The part of `lookup_name` outside all types. It also finds members through `using static`.
    pub fn lookup_in_namespaces(
        &self,
        scope: Scope,
        name: Ident,
        args: &[TypeId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Imported> {
        self.levels(scope).find_map(|level| {
            let members = || self.imported_members(scope, level, name.name);
            if let Some(declared) = self.declared_in_level(scope, level, name, args, diagnostics) {
                return Some(Imported::Name(declared));
            }
            let Some(ty) = self.imported_type(scope, level, name, args, diagnostics) else { return members() };
            if args.is_empty() && members().is_some() {
                let message = format!("`{}` is both an imported type and an imported member", name.name);
                diagnostics.push(Diagnostic::error(229, name.span, message));
                return Some(Imported::Name(ERROR));
            }
            Some(Imported::Name(ty))
        })
    }

    pub(crate) fn lookup_type_in_namespaces(
        &self,
        scope: Scope,
        name: Ident,
        args: &[TypeId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<NamespaceOrType> {
        self.levels(scope).find_map(|level| {
            let declared = self.declared_in_level(scope, level, name, args, diagnostics);
            declared.or_else(|| self.imported_type(scope, level, name, args, diagnostics))
        })
    }

    /// A member of the namespace, or an alias of its body.
    fn declared_in_level(
        &self,
        scope: Scope,
        level: &Imports,
        name: Ident,
        args: &[TypeId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<NamespaceOrType> {
        let alias = if args.is_empty() { self.alias(level, name.name) } else { None };
        let member = self.namespace_member(scope, level.namespace, name, args, diagnostics);
        if alias.is_some() && member.is_some() {
            let message = format!("`{}` is both an alias and a member of the enclosing namespace", name.name);
            diagnostics.push(Diagnostic::error(576, name.span, message));
            return Some(ERROR);
        }
        member.or(alias)
    }

    fn imported_type(
        &self,
        scope: Scope,
        level: &Imports,
        name: Ident,
        args: &[TypeId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<NamespaceOrType> {
        let mut types: SmallVec<[TypeId; 2]> = SmallVec::new();
        for imported in self.imported(level) {
            let found = match imported {
                NamespaceOrType::Namespace(namespace) => {
                    let def = self.namespace_type(scope, namespace, name.name, args.len());
                    def.map(|def| self.unrivalled(def, scope, namespace, name, args, diagnostics))
                }
                NamespaceOrType::Type(ty) => self.nested_type(ty, name.name, args, Some(scope)),
            };
            types.extend(found.filter(|found| !types.contains(found)));
        }
        if let [a, b, ..] = types[..] {
            let (a, b) = (self.display_qualified(a), self.display_qualified(b));
            let ambiguity = Diagnostic::error(104, name.span, format!("`{}` could be `{a}` or `{b}`", name.name));
            diagnostics.push(ambiguity.help("qualify the name, or declare an alias for it"));
            return Some(ERROR);
        }
        types.first().copied().map(NamespaceOrType::Type)
    }

    fn imported_members(&self, scope: Scope, level: &Imports, name: Name) -> Option<Imported> {
        let mut found = Vec::new();
        for imported in self.imported(level) {
            let NamespaceOrType::Type(owner) = imported else { continue };
            for &member in self.def_of(owner).map_or(&[][..], |def| self.members_named(def, name)) {
                let is_imported = !matches!(member, Member::Type(_))
                    && self.header(member).is_static()
                    && !self.is_extension_member(member)
                    && self.is_accessible(member, scope, None);
                if is_imported && !found.contains(&(owner, member)) {
                    found.push((owner, member));
                }
            }
        }
        (!found.is_empty()).then_some(Imported::Members(found))
    }

    pub(crate) fn namespace_member(
        &self,
        scope: Scope,
        namespace: NamespaceId,
        name: Ident,
        args: &[TypeId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<NamespaceOrType> {
        let nearness = |&declarer: &UnitId| self.nearness(declarer, namespace, self.unit_of(scope.file));
        let inner = self[namespace].namespaces.get(&name.name).copied().filter(|_| args.is_empty());
        let of_inner = inner.and_then(|inner| self[inner].units.iter().filter_map(nearness).max());
        match self.namespace_type(scope, namespace, name.name, args.len()) {
            Some(def) if nearness(&self[def].unit) > of_inner => {
                Some(NamespaceOrType::Type(self.unrivalled(def, scope, namespace, name, args, diagnostics)))
            }
            _ => of_inner.and(inner).map(NamespaceOrType::Namespace),
        }
    }

    fn namespace_type(&self, scope: Scope, namespace: NamespaceId, name: Name, arity: usize) -> Option<TypeDefId> {
        let candidates = self.namespace_types(scope, namespace, name, arity).rev();
        candidates
            .max_by_key(|&(def, nearness)| (self[def].modifiers.has(Modifier::File), nearness))
            .map(|(def, _)| def)
    }

    fn namespace_types(
        &self,
        scope: Scope,
        namespace: NamespaceId,
        name: Name,
        arity: usize,
    ) -> impl DoubleEndedIterator<Item = (TypeDefId, Nearness)> {
        let namesakes = self[namespace].types_named(name).iter().copied();
        let visible = namesakes.filter(move |&def| self[def].arity() == arity && self.is_visible(def, scope));
        visible.filter_map(move |def| Some((def, self.nearness(self[def].unit, namespace, self.unit_of(scope.file))?)))
    }

    /// The type that `namespace_type` found, unless a second reference has one of that name too.
    fn unrivalled(
        &self,
        def: TypeDefId,
        scope: Scope,
        namespace: NamespaceId,
        name: Ident,
        args: &[TypeId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> TypeId {
        let unit = self[def].unit;
        let is_rival =
            |&(other, nearness): &(TypeDefId, _)| nearness == Nearness::Referenced && self[other].unit != unit;
        let mut rivals = self.namespace_types(scope, namespace, name.name, args.len()).filter(is_rival);
        let is_referenced = unit != UnitId::LIBRARY && unit != self.unit_of(scope.file);
        let Some((rival, _)) = is_referenced.then(|| rivals.next()).flatten() else { return self.named(def, args) };
        let (own, other) = (&self[unit].name, &self[self[rival].unit].name);
        let error =
            Diagnostic::error(433, name.span, format!("both `{own}` and `{other}` have a type `{}`", name.name));
        diagnostics.push(error.help("give one `ProjectReference` some `Aliases`, and use `extern alias`"));
        TypeId::ERROR
    }

    /// Whether a top-level type is accessible.
    pub(crate) fn is_visible(&self, def: TypeDefId, scope: Scope) -> bool {
        let (ty, unit) = (&self[def], self.unit_of(scope.file));
        if ty.modifiers.has(Modifier::File) {
            return ty.homes.iter().any(|&(file, _)| file == scope.file);
        }
        ty.accessibility == Accessibility::Public && unit != UnitId::LIBRARY || self.shares_internals(ty.unit, unit)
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
            Some(found @ (ERROR | NamespaceOrType::Namespace(_))) => return found,
            Some(_) => Diagnostic::error(431, alias.span, format!("the alias `{}` names a type", alias.name))
                .help("write `.` in place of `::`"),
            None => Diagnostic::error(432, alias.span, format!("there is no alias named `{}`", alias.name)),
        });
        ERROR
    }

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

    /// Whether it is an extension method, or any member of an extension block.
    pub fn is_extension_member(&self, member: Member) -> bool {
        match member {
            Member::Method(method) => self[method].is_extension || self[method].extension.is_some(),
            Member::Property(property) => self[property].extension.is_some(),
            Member::Field(_) | Member::Event(_) | Member::Type(_) => false,
        }
    }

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
