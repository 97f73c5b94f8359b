//! Declares the classes, fields and methods that lowering makes up.

use whet_base::{Name, name};
use whet_lowered::LocalId;
use whet_symbols::{
    FieldRef, MethodId, MethodKind, MethodRef, Modifier, ModifierSet, NewMethod, NewType, Param, Signature, TypeDefId,
    TypeId, TypeKind, TypeParamId,
};

use crate::code::Code;

/// Where new code lies among the types of the program.
pub struct Site {
    /// The type that declares the member.
    pub owner: TypeDefId,
    /// Those of the member and of the local functions around the code, outermost first.
    pub type_params: Vec<TypeParamId>,
}

impl Code<'_> {
    /// A class that can mention every type parameter in scope at `site`.
    pub fn add_class(&self, site: &Site, name: Name, base: Option<TypeId>, interfaces: Vec<TypeId>) -> TypeDefId {
        let (outer, type_params) = (site.owner, site.type_params.clone());
        self.symbols.add_type(NewType { name, kind: TypeKind::Class, outer, type_params, base, interfaces })
    }

    /// An instance field with the name and type of a local.
    pub fn add_field_for(&self, class: TypeDefId, local: LocalId) -> FieldRef {
        let stored = &self.locals[local.index()];
        let name = stored.name.unwrap_or_else(|| Name::new(&format!("<{}>", local.0)));
        self.add_field(class, name, stored.ty)
    }

    pub fn add_field(&self, class: TypeDefId, name: Name, ty: TypeId) -> FieldRef {
        self.symbols.field_ref(self.symbols.add_field(class, name, ty, false))
    }

    /// A method that takes these locals as its parameters, apart from `this`.
    pub fn add_method(&self, site: Site, name: Name, is_static: bool, takes: &[LocalId], returns: TypeId) -> MethodId {
        let param = |local: &LocalId| {
            let local = &self.locals[local.index()];
            Param::new(local.name.unwrap_or(name!("value")), local.ty)
        };
        self.symbols.add_method(NewMethod {
            name,
            span: self.span,
            owner: site.owner,
            kind: MethodKind::Ordinary,
            modifiers: ModifierSet::of(if is_static { &[Modifier::Static] } else { &[] }),
            type_params: site.type_params,
            signature: Signature::new(takes.iter().map(param).collect(), returns),
            implements: None,
        })
    }

    /// A method of `class` that overrides or implements `target`.
    pub fn add_override(&self, class: TypeDefId, target: MethodRef) -> MethodId {
        let symbols = self.symbols;
        let params = symbols.signature(target.def).params.iter().zip(symbols.param_types(target));
        let params = params.map(|(param, ty)| Param::new(param.name, ty)).collect();
        symbols.add_method(NewMethod {
            name: symbols[target.def].name,
            span: self.span,
            owner: class,
            kind: MethodKind::Ordinary,
            modifiers: ModifierSet::EMPTY,
            type_params: Vec::new(),
            signature: Signature::new(params, symbols.return_type(target)),
            implements: Some(target),
        })
    }
}
