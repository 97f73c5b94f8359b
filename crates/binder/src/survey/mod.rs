//! Binds code for an editor, and notes what its names mean.
//!
//! Invariant: notes outlive speculation, and a later one replaces an earlier unless it knows less. A lambda in a call
//! that fails is therefore known by its last trial.

mod candidates;

use whet_base::{FxHashMap, Name, Span};
use whet_bound::{Expr, ExprKind, LocalKind, Receiver};
use whet_symbols::{
    Attribute, FieldKind, Member, MethodId, MethodRef, NamespaceId, NamespaceOrType, Param, Scope, Symbols, TypeId,
    TypeList,
};
use whet_syntax::ast::{ExprId, Ident, TypeSyntaxId};

use crate::context::Binder;
use crate::operand::{MethodGroup, Operand, Qualifier, Term};

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entity {
    Namespace(NamespaceId),
    Type(TypeId),
    Method(MethodRef),
    /// A field, a property or an event, with its type where it is used.
    Member(Member, TypeId),
    Variable(Variable),
    Label(Ident),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variable {
    /// Its span is [`Span::NONE`] if no one place declares it, as for the element of a tuple.
    pub declared: Ident,
    pub ty: TypeId,
    pub kind: LocalKind,
}

#[derive(Clone, Copy)]
pub enum Code<'a> {
    /// A method for which [`crate::has_body`] holds.
    Body(MethodId),
    /// A constant or a default argument.
    Expression(Scope, ExprId),
    Attribute(&'a Attribute),
    Type(Scope, TypeSyntaxId),
    /// No code, but the names in a scope.
    Scope(Scope),
}

#[derive(Default)]
pub struct Survey {
    /// A name whose `candidates` are wanted, or a call whose `overloads` are. That of a constructor is its type.
    focus: Option<Span>,
    /// By the span of each name, but for those within type syntax, which mean what they do in their scope.
    pub mentions: FxHashMap<Span, Entity>,
    /// All that could be written at the focus, if binding reached it. Overloads are listed one by one.
    pub candidates: Option<Vec<(Name, Entity)>>,
    /// Each says whether its first parameter takes the receiver.
    pub overloads: Vec<(MethodRef, bool)>,
    pub chosen: Option<MethodRef>,
    /// The latest of each name. A transparent identifier does not say where its members were declared.
    range_variables: FxHashMap<Name, Span>,
}

impl Survey {
    pub fn about(focus: Span) -> Survey {
        Survey { focus: Some(focus), ..Survey::default() }
    }

    /// Mistakes in the code are passed over.
    pub fn add(&mut self, symbols: &Symbols, code: Code) {
        let mut binder = match code {
            Code::Body(method) => Binder::for_body(symbols, method),
            Code::Attribute(attribute) => Binder::detached(symbols, attribute.scope),
            Code::Expression(scope, _) | Code::Type(scope, _) | Code::Scope(scope) => Binder::detached(symbols, scope),
        };
        binder.survey = Some(Box::new(std::mem::take(self)));
        match code {
            Code::Body(method) => binder.bind_root(method),
            Code::Expression(_, expr) => drop(binder.bind_operand(expr)),
            Code::Attribute(attribute) => drop(binder.bind_attribute(attribute)),
            Code::Type(_, ty) => binder.offer_in_type(ty),
            Code::Scope(_) => binder.offer_scope(),
        }
        binder.note_declarations(0, 0);
        *self = binder.survey.map(|survey| *survey).unwrap_or_default();
    }
}

impl Entity {
    /// As it is declared.
    pub fn of_member(symbols: &Symbols, member: Member) -> Entity {
        Entity::in_type(symbols, symbols[symbols.header(member).owner].ty, member)
    }

    pub fn of_parameter(param: &Param) -> Entity {
        let declared = Ident { name: param.name, span: param.span };
        Entity::Variable(Variable { declared, ty: param.ty, kind: LocalKind::Parameter })
    }

    fn in_type(symbols: &Symbols, owner: TypeId, member: Member) -> Entity {
        let declared = match member {
            Member::Type(def) => return Entity::Type(symbols[def].ty),
            Member::Method(method) => return Entity::Method(symbols.method_in(method, owner)),
            Member::Field(field) => symbols.declared_field_type(field),
            Member::Property(property) => symbols.property_signature(property).return_type,
            Member::Event(def) => symbols.event_type(whet_symbols::EventRef { def, owner }),
        };
        Entity::Member(member, symbols.substitute(declared, &symbols.substitution(owner)))
    }

    fn is_vague(self) -> bool {
        matches!(self, Entity::Variable(Variable { ty: TypeId::ERROR | TypeId::VOID, .. }))
    }
}

impl From<NamespaceOrType> for Entity {
    fn from(name: NamespaceOrType) -> Entity {
        match name {
            NamespaceOrType::Namespace(namespace) => Entity::Namespace(namespace),
            NamespaceOrType::Type(ty) => Entity::Type(ty),
        }
    }
}

impl Binder<'_> {
    /// Does nothing in a compilation.
    #[inline]
    pub(crate) fn note(&mut self, name: Ident, entity: impl FnOnce(&Self) -> Option<Entity>) {
        if self.survey.is_some()
            && let Some(entity) = entity(self)
        {
            self.record(name, entity);
        }
    }

    #[cold]
    fn record(&mut self, name: Ident, entity: Entity) {
        let is_written = self.is_written(name);
        if let Some(survey) = self.survey.as_mut().filter(|_| is_written) {
            let known = survey.mentions.entry(name.span).or_insert(entity);
            if !entity.is_vague() {
                *known = entity;
            }
        }
    }

    /// A member that a construct uses by pattern is not written: it has the span of that construct.
    pub(crate) fn is_written(&self, name: Ident) -> bool {
        let is_escaped =
            |text: &str| text.contains('\\') && text.chars().all(|it| it.is_alphanumeric() || "\\_@".contains(it));
        name.span != Span::NONE && !name.is_missing() && {
            let text = self.text(name.span);
            text.trim_start_matches('@') == name.name.as_str() || is_escaped(text)
        }
    }

    /// The locals and labels from these indices on. The type of a local is settled only after it is declared.
    pub(crate) fn note_declarations(&mut self, locals: usize, labels: usize) {
        if self.survey.is_none() {
            return;
        }
        for index in locals..self.body.locals.len() {
            let variable = self.variable(whet_bound::LocalId::new(index));
            self.record(variable.declared, Entity::Variable(variable));
        }
        for index in labels..self.body.labels.len() {
            let whet_bound::Label { name, span } = self.body.labels[index];
            name.into_iter().for_each(|name| self.record(Ident { name, span }, Entity::Label(Ident { name, span })));
        }
    }

    fn variable(&self, local: whet_bound::LocalId) -> Variable {
        let whet_bound::Local { name, span, ty, kind, .. } = self.body[local];
        Variable { declared: Ident { name, span }, ty, kind }
    }

    pub(crate) fn note_range_variable(&mut self, declared: Ident) {
        if let Some(survey) = &mut self.survey {
            survey.range_variables.insert(declared.name, declared.span);
            self.note_range_use(declared, TypeId::ERROR);
        }
    }

    pub(crate) fn note_range_use(&mut self, name: Ident, ty: TypeId) {
        if let Some(variable) = self.range_variable_named(name.name, ty) {
            // Reading it out of a transparent identifier has been noted as the use of a property.
            self.record(name, Entity::Variable(variable));
            self.record(variable.declared, Entity::Variable(variable));
        }
    }

    fn range_variable_named(&self, name: Name, ty: TypeId) -> Option<Variable> {
        let span = *self.survey.as_ref()?.range_variables.get(&name)?;
        Some(Variable { declared: Ident { name, span }, ty, kind: LocalKind::Variable })
    }

    /// What the name came to in the term that it ends.
    pub(crate) fn entity_of(&self, name: Name, term: &Term) -> Option<Entity> {
        match term {
            Term::Namespace(namespace, _) => Some(Entity::Namespace(*namespace)),
            Term::Type(ty, _) => Some(Entity::Type(*ty)),
            Term::Event(_, event, _) => Some(Entity::Member(Member::Event(event.def), self.symbols.event_type(*event))),
            Term::Operand(Operand::MethodGroup(group)) => Some(Entity::Method(self.methods_of(group).first()?.0)),
            Term::Operand(Operand::Value(value)) => self.entity_of_value(name, value),
            Term::Operand(_) => None,
        }
    }

    fn entity_of_value(&self, name: Name, value: &Expr) -> Option<Entity> {
        let (symbols, ty) = (self.symbols, value.ty);
        let variable = |span, kind| Entity::Variable(Variable { declared: Ident { name, span }, ty, kind });
        Some(match &value.kind {
            &ExprKind::Local(local) => Entity::Variable(self.variable(local)),
            ExprKind::Field(_, field) => match symbols[field.def].kind {
                FieldKind::PrimaryParameter(_) => variable(symbols[field.def].span, LocalKind::Parameter),
                _ if symbols[field.def].name != name => variable(Span::NONE, LocalKind::Variable),
                _ => Entity::Member(Member::Field(field.def), ty),
            },
            ExprKind::Property(access) => {
                let accessor = access.getter.or(access.setter)?;
                let through = if let Receiver::Value(value) = &access.receiver { Some(value.ty) } else { None };
                Entity::Member(symbols.associated_member(self.nearest_override(through, accessor).def), ty)
            }
            ExprKind::AddressOf(buffer) => self.entity_of_value(name, buffer)?,
            _ => return None,
        })
    }

    /// Lookup passes over overrides, but a reader expects the one that the receiver's type has.
    fn nearest_override(&self, through: Option<TypeId>, method: MethodRef) -> MethodRef {
        let symbols = self.symbols;
        let may_override = |&ty: &TypeId| {
            symbols[method.def].is_virtual()
                && !symbols.is_interface(method.owner)
                && symbols.def_of(ty).is_some_and(|def| symbols.derives_from(def, symbols[method.def].owner))
        };
        through.filter(may_override).map_or(method, |ty| symbols.find_override(ty, method))
    }

    pub(crate) fn note_choice(&mut self, group: &MethodGroup, method: MethodRef) {
        self.note(group.name, |it| {
            Some(Entity::Method(it.nearest_override(it.instance_type(&group.qualifier), method)))
        });
    }

    /// Its own methods and the extensions that may take its receiver, as in [`Survey::overloads`].
    pub(crate) fn methods_of(&self, group: &MethodGroup) -> Vec<(MethodRef, bool)> {
        let symbols = self.symbols;
        let suits = |method: &&MethodRef| self.suits_qualifier(&group.qualifier, method.def);
        let has_suitable = group.methods.iter().any(|it| suits(&it));
        let own = group.methods.iter().filter(|it| !has_suitable || suits(it)).map(|&method| (method, false));
        own.chain(self.possible_extensions(group).map(|it| (symbols.method_ref(it), symbols[it].is_extension)))
            .collect()
    }

    fn group_of_extensions(&self, qualifier: &Qualifier, name: Ident) -> MethodGroup {
        let (qualifier, type_arguments) = (qualifier.clone(), TypeList::EMPTY);
        MethodGroup { qualifier, name, type_arguments, methods: Vec::new(), rejected: None, span: name.span }
    }

    #[inline]
    pub(crate) fn is_focus(&self, span: Span) -> bool {
        self.survey.as_ref().is_some_and(|survey| survey.focus == Some(span))
    }

    #[inline]
    pub(crate) fn note_overloads(&mut self, call: Span, overloads: impl FnOnce(&Self) -> Vec<(MethodRef, bool)>) {
        // The calls that this one implies come later, under the same span.
        if self.is_focus(call) {
            let overloads = overloads(self);
            self.survey
                .iter_mut()
                .filter(|it| it.overloads.is_empty())
                .for_each(|it| it.overloads.clone_from(&overloads));
        }
    }

    #[inline]
    pub(crate) fn note_chosen(&mut self, call: Span, method: MethodRef) {
        self.survey.iter_mut().filter(|it| it.focus == Some(call)).for_each(|it| it.chosen = Some(method));
    }
}
