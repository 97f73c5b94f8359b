//! What kind of thing a name stands for, where that is declared, and when two are the same.

use whet_base::{Name, Span};
use whet_binder::{Entity, LocalKind};
use whet_symbols::{FieldKind, Member, MethodKind, NamespaceId, Symbols, TypeKind, TypeParamId, TypeParamOwner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Namespace,
    Class,
    Struct,
    Interface,
    Enum,
    Delegate,
    TypeParameter,
    Method,
    Constructor,
    Operator,
    Property,
    Field,
    Constant,
    EnumMember,
    Event,
    Parameter,
    Local,
    Label,
    Keyword,
}

impl From<TypeKind> for Kind {
    fn from(kind: TypeKind) -> Kind {
        match kind {
            TypeKind::Class => Kind::Class,
            TypeKind::Struct => Kind::Struct,
            TypeKind::Interface => Kind::Interface,
            TypeKind::Enum => Kind::Enum,
            TypeKind::Delegate => Kind::Delegate,
        }
    }
}

pub(crate) fn kind(symbols: &Symbols, entity: Entity) -> Kind {
    match entity {
        Entity::Namespace(_) => Kind::Namespace,
        Entity::Type(ty) if symbols.as_type_param(ty).is_some() => Kind::TypeParameter,
        Entity::Type(ty) => symbols.kind_of(ty).map_or(Kind::Class, Kind::from),
        Entity::Method(_) => Kind::Method,
        Entity::Member(Member::Field(field), _) => match symbols[field].kind {
            FieldKind::Const => Kind::Constant,
            FieldKind::EnumMember { .. } => Kind::EnumMember,
            _ => Kind::Field,
        },
        Entity::Member(Member::Event(_), _) => Kind::Event,
        Entity::Member(..) => Kind::Property,
        Entity::Variable(variable) => match variable.kind {
            LocalKind::Parameter => Kind::Parameter,
            LocalKind::Constant => Kind::Constant,
            _ => Kind::Local,
        },
        Entity::Label(_) => Kind::Label,
    }
}

/// An entity without its type arguments.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Identity {
    Namespace(NamespaceId),
    Member(Member),
    /// For what is declared anew each time that its body is bound; and a record's property, which is also a parameter.
    Place(Span),
}

pub(crate) fn member(symbols: &Symbols, entity: Entity) -> Option<Member> {
    match entity {
        Entity::Type(ty) => symbols.def_of(ty).map(Member::Type),
        Entity::Method(method) => Some(Member::Method(method.def)),
        Entity::Member(member, _) => Some(member),
        Entity::Namespace(_) | Entity::Variable(_) | Entity::Label(_) => None,
    }
}

pub(crate) fn identity(symbols: &Symbols, entity: Entity) -> Option<Identity> {
    match (entity, member(symbols, entity)) {
        (Entity::Namespace(namespace), _) => Some(Identity::Namespace(namespace)),
        (_, Some(member)) => Some(member_identity(symbols, member)),
        (_, None) => definition(symbols, entity).map(Identity::Place),
    }
}

pub(crate) fn member_identity(symbols: &Symbols, member: Member) -> Identity {
    match member {
        Member::Method(method) if symbols[method].kind == MethodKind::LocalFunction => {
            Identity::Place(symbols[method].span)
        }
        Member::Property(property) if symbols[property].positional.is_some() => Identity::Place(symbols[property].span),
        _ => Identity::Member(member),
    }
}

/// The name in its first declaration.
pub(crate) fn definition(symbols: &Symbols, entity: Entity) -> Option<Span> {
    let span = match (entity, member(symbols, entity)) {
        (_, Some(member)) => symbols.header(member).span,
        (Entity::Type(ty), _) => type_parameter_span(symbols, symbols.as_type_param(ty)?)?,
        (Entity::Variable(variable), _) => variable.declared.span,
        (Entity::Label(label), _) => label.span,
        _ => Span::NONE,
    };
    Some(span).filter(|&span| span != Span::NONE)
}

fn type_parameter_span(symbols: &Symbols, param: TypeParamId) -> Option<Span> {
    let written = match symbols[param].owner() {
        TypeParamOwner::Type(def) => &symbols.node(*symbols.declarations(def).first()?).type_parameters,
        TypeParamOwner::Method(method) => &symbols.node(symbols[method].syntax?).type_parameters,
        TypeParamOwner::Extension(block) => &symbols.node(symbols[block].syntax).type_parameters,
    };
    written.iter().find(|it| it.name.name == symbols[param].name).map(|it| it.name.span)
}

/// As it is declared, which an alias or an attribute does not repeat.
pub(crate) fn name(symbols: &Symbols, entity: Entity) -> Option<Name> {
    Some(match (entity, member(symbols, entity)) {
        (_, Some(member)) => symbols.header(member).name,
        (Entity::Namespace(namespace), _) => symbols[namespace].name,
        (Entity::Type(ty), _) => symbols[symbols.as_type_param(ty)?].name,
        (Entity::Variable(variable), _) => variable.declared.name,
        (Entity::Label(label), _) => label.name,
        _ => return None,
    })
}
