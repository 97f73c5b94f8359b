//! What could be written in place of a name.
//!
//! Invariant: names are only gathered here. Each is then looked up as if it had been written.

use whet_base::{FxHashSet, Name, Span};
use whet_bound::{Expr, LocalKind};
use whet_symbols::{Member, NamespaceOrType, TypeId, TypeList};
use whet_syntax::ast::{Ident, SimpleName, TypeSyntaxId, TypeSyntaxKind};

use super::{Entity, Variable};
use crate::context::{Binder, error_expr};
use crate::lookup::Lookup;
use crate::names::Found;
use crate::operand::{Qualifier, Term};
use crate::scopes::Meaning;

impl Binder<'_> {
    #[cold]
    pub(crate) fn offer_scope(&mut self) {
        let (symbols, scope) = (self.symbols, self.cx.scope);
        let types = || symbols.self_and_outers(scope.ty);
        let methods = std::iter::successors(scope.method, |&method| symbols[method].parent);
        let type_params =
            methods.flat_map(|it| &symbols[it].type_params).chain(types().flat_map(|it| &symbols[it].type_params));
        let primary = scope.ty.and_then(|def| symbols.primary_constructor(def));
        let parameters = primary.into_iter().flat_map(|it| &symbols.signature(it).params).map(|it| it.name);
        let simple = self.names.visible(self.cx.names).chain(parameters).chain(type_params.map(|&it| symbols[it].name));
        let members = types().flat_map(|def| self.names_in_hierarchy(symbols[def].ty));
        let names = simple.map(|name| (name, 0)).chain(members).chain(symbols.imported_names(scope)).collect();
        self.offer_names(names, |binder, name, arguments| {
            let found = binder.find_name(name, arguments, false);
            binder.entities_found(name.name, found)
        });
    }

    fn entities_found(&self, name: Name, found: Found) -> Vec<Entity> {
        let symbols = self.symbols;
        let entity = match found {
            Found::Methods(mut methods) => {
                methods.retain(|it| self.suits_qualifier(&Qualifier::Implicit, it.def));
                return methods.into_iter().map(Entity::Method).collect();
            }
            Found::Body(Meaning::Local(local), _) => Some(Entity::Variable(self.variable(local))),
            Found::Body(Meaning::RangeVariable(_), _) => {
                self.range_variable_named(name, TypeId::ERROR).map(Entity::Variable)
            }
            Found::Body(Meaning::Function(method), _) => Some(Entity::Method(symbols.method_ref(method))),
            Found::PrimaryParameter(def, index) => {
                symbols.primary_constructor(def).map(|it| Entity::of_parameter(&symbols.signature(it).params[index]))
            }
            Found::Member(owner, member) => {
                (self.has_this() || self.is_of_type(member)).then(|| Entity::in_type(symbols, owner, member))
            }
            Found::Name(found) => Some(found.into()),
            Found::Body(Meaning::Pending(_) | Meaning::Label(_), _) | Found::Ambiguous(..) | Found::Nothing(_) => None,
        };
        entity.into_iter().collect()
    }

    fn is_of_type(&self, member: Member) -> bool {
        matches!(member, Member::Type(_)) || self.symbols.header(member).is_static()
    }

    #[cold]
    pub(crate) fn offer_qualified(&mut self, left: NamespaceOrType) {
        let (symbols, scope) = (self.symbols, self.cx.scope);
        self.offer_names(symbols.names_in(left), |_, name, arguments| {
            let found = symbols.lookup_qualified(scope, left, name, &arguments, &mut Vec::new());
            found.into_iter().map(Entity::from).collect()
        });
    }

    #[cold]
    pub(crate) fn offer_members(&mut self, qualifier: &Qualifier) {
        let (symbols, (ty, _)) = (self.symbols, self.qualifier_types(qualifier));
        let others = symbols.tuple_names(ty).iter().flatten().copied().chain(symbols.extension_names(self.cx.scope));
        let names = self.names_in_hierarchy(ty).into_iter().chain(others.map(|name| (name, 0)));
        let names = if ty == TypeId::ERROR { Vec::new() } else { names.collect() };
        self.offer_names(names, |binder, name, arguments| binder.members_named(qualifier, name, arguments.len()));
    }

    fn members_named(&mut self, qualifier: &Qualifier, name: Ident, arity: usize) -> Vec<Entity> {
        let (symbols, (ty, through)) = (self.symbols, self.qualifier_types(qualifier));
        let element = self.tuple_element_index(ty, name.name, false).zip(symbols.tuple_elements(ty));
        if let Some((index, types)) = element.filter(|_| through.is_some()) {
            return vec![Entity::Variable(Variable { declared: name, ty: types[index], kind: LocalKind::Variable })];
        }
        let mut group = self.group_of_extensions(qualifier, name);
        match self.lookup_members(ty, name.name, arity, false, through) {
            Lookup::Single(owner, member) => {
                let suits = match qualifier {
                    Qualifier::TypeOrValue(_) => true,
                    _ => matches!(qualifier, Qualifier::Type(_)) == self.is_of_type(member),
                };
                return suits.then(|| Entity::in_type(symbols, owner, member)).into_iter().collect();
            }
            Lookup::Methods(methods) => group.methods = methods,
            Lookup::Nothing | Lookup::Rejected(_) | Lookup::Ambiguous(..) => {}
        }
        group.methods.retain(|it| self.suits_qualifier(qualifier, it.def));
        let methods = self.methods_of(&group);
        let is_property = |member: &Member| matches!(member, Member::Property(_));
        if methods.is_empty()
            && symbols.extension_candidates(self.cx.scope, name.name).iter().flatten().any(is_property)
        {
            let term = self.member_of(qualifier.clone(), name, TypeList::EMPTY, false, name.span);
            return self.entity_of(name.name, &term).into_iter().collect();
        }
        methods.into_iter().map(|(method, _)| Entity::Method(method)).collect()
    }

    /// A lone name in the initialiser of what is no collection is a member that has no value yet.
    pub(crate) fn offer_initializable(&mut self, object: &Expr, element: Span) {
        if self.is_focus(element) && !self.is_enumerable(object.ty) {
            self.survey.iter_mut().for_each(|survey| survey.candidates = None);
            self.offer_members(&Qualifier::Value(object.clone()));
            let offered = self.survey.iter_mut().filter_map(|survey| survey.candidates.as_mut());
            offered.for_each(|all| all.retain(|(_, entity)| matches!(entity, Entity::Member(..))));
        }
    }

    /// Half a statement and the start of the next read as a declaration, so a type may be an expression.
    pub(crate) fn offer_in_type(&mut self, whole: TypeSyntaxId) {
        let tree = self.tree;
        let Some(focus) = self.survey.as_ref().and_then(|it| it.focus).filter(|&it| tree[whole].span.contains(it))
        else {
            return;
        };
        let is_it = |kind| whet_symbols::last_name(kind).is_some_and(|name| name.ident.span == focus);
        if let Some((ty, _)) = tree.types().find(|(_, ty)| is_it(&ty.kind)) {
            self.speculate(|binder| drop(binder.type_as_term(ty)));
        }
    }

    fn type_as_term(&mut self, id: TypeSyntaxId) -> Term {
        let (tree, span) = (self.tree, self.tree[id].span);
        let (left, name): (Term, &SimpleName) = match &tree[id].kind {
            TypeSyntaxKind::Name(name) => return self.bind_name(name, false, span),
            TypeSyntaxKind::Predefined(keyword) => return Term::Type(self.symbols.predefined(*keyword), span),
            TypeSyntaxKind::Qualified { left, right } => (self.type_as_term(*left), right),
            TypeSyntaxKind::AliasQualified { alias, name } => {
                let left = self.symbols.lookup_alias(self.cx.scope, *alias, &mut self.diagnostics);
                (self.name_term(left, alias.span), name)
            }
            _ => return error_expr(span, Vec::new()).into(),
        };
        self.member_of_term(Ok(left), name, false, span)
    }

    fn names_in_hierarchy(&self, ty: TypeId) -> Vec<(Name, usize)> {
        let symbols = self.symbols;
        let owners = symbols.self_and_bases(ty).chain(symbols.all_interfaces(ty).as_slice().iter().copied());
        owners.chain([TypeId::OBJECT]).flat_map(|owner| symbols.names_in(NamespaceOrType::Type(owner))).collect()
    }

    /// Keeps the first offer that has something: a lambda is bound for the last time without types, if its call fails.
    fn offer_names(&mut self, names: Vec<(Name, usize)>, look_up: impl Fn(&mut Self, Ident, TypeList) -> Vec<Entity>) {
        if self.survey.as_ref().is_none_or(|survey| survey.candidates.as_ref().is_some_and(|it| !it.is_empty())) {
            return;
        }
        let (mut seen, mut candidates) = (FxHashSet::default(), Vec::new());
        let is_identifier = |name: Name| name.as_str().starts_with(|first: char| first.is_alphabetic() || first == '_');
        self.speculate(|binder| {
            for (name, arity) in names.into_iter().filter(|&it| is_identifier(it.0) && seen.insert(it)) {
                let arguments = std::iter::repeat_n(TypeId::OBJECT, arity).collect();
                let entities = look_up(binder, Ident { name, span: Span::NONE }, arguments);
                candidates.extend(entities.into_iter().filter_map(|it| Some((name, binder.nameable(it, arity)?))));
            }
        });
        self.survey.iter_mut().for_each(|survey| survey.candidates = Some(std::mem::take(&mut candidates)));
    }

    /// Drops what a program cannot call by name, and the stand-ins for type arguments.
    fn nameable(&self, entity: Entity, arity: usize) -> Option<Entity> {
        use whet_symbols::MethodKind::{DelegateInvoke, LocalFunction, Ordinary};
        let symbols = self.symbols;
        match entity {
            Entity::Type(TypeId::ERROR) => None,
            Entity::Type(ty) if arity > 0 => Some(Entity::Type(symbols[symbols.def_of(ty)?].ty)),
            Entity::Method(method) => {
                matches!(symbols[method.def].kind, Ordinary | LocalFunction | DelegateInvoke).then_some(entity)
            }
            _ => Some(entity),
        }
    }
}
