//! The names of types as .NET's reflection spells them: ``Zoo.Nest`1+Egg[System.Int32][]``.

use whet_symbols::{NamespaceId, Type, TypeDefId, TypeId};

use crate::Instantiator;
use crate::descriptors::BOUNDED_VECTOR;

impl Instantiator<'_> {
    /// `Type.ToString()`
    pub(crate) fn type_text(&self, ty: TypeId) -> String {
        let list = |types: &mut dyn Iterator<Item = TypeId>, separator| {
            types.map(|ty| self.type_text(ty)).collect::<Vec<_>>().join(separator)
        };
        match &self.symbols[ty] {
            Type::Void => "System.Void".into(),
            Type::Named { def, args } => {
                let namespace = self.namespace_name(ty).map(|name| name + ".").unwrap_or_default();
                let args =
                    if args.is_empty() { String::new() } else { format!("[{}]", list(&mut args.iter().copied(), ",")) };
                format!("{namespace}{}{args}", self.nested_name(*def))
            }
            Type::Array { element, .. } | Type::Pointer(element) => self.type_text(*element) + &self.suffix(ty),
            Type::FunctionPointer(shape) => {
                format!(
                    "{}({})",
                    self.type_text(shape.return_type),
                    list(&mut shape.params.iter().map(|&(_, ty)| ty), ", ")
                )
            }
            Type::Error | Type::Param(_) => self.simple_name(ty),
        }
    }

    /// `Type.Name`
    pub(crate) fn simple_name(&self, ty: TypeId) -> String {
        match self.symbols[ty] {
            Type::Void => "Void".into(),
            Type::Named { def, .. } => self.own_name(def),
            Type::Array { element, .. } | Type::Pointer(element) => self.simple_name(element) + &self.suffix(ty),
            Type::Param(param) => self.symbols[param].name.to_string(),
            Type::Error | Type::FunctionPointer(_) => String::new(),
        }
    }

    /// `Type.Namespace`
    pub(crate) fn namespace_name(&self, ty: TypeId) -> Option<String> {
        if let Some(element) = self.element_type(ty) {
            return self.namespace_name(element);
        }
        let def = self.symbols.def_of(if ty == TypeId::VOID { TypeId::OBJECT } else { ty })?;
        let namespace = self.symbols[def].namespace;
        (namespace != NamespaceId::GLOBAL).then(|| self.symbols.display_namespace(namespace))
    }

    /// The name by which `TypeInitializationException` knows the type.
    pub(crate) fn initialiser_name(&self, ty: TypeId) -> String {
        let is_nested = self.symbols.containing_type(ty).is_some();
        let namespace = self.namespace_name(ty).filter(|_| !is_nested);
        namespace.map(|name| name + ".").unwrap_or_default() + &self.simple_name(ty)
    }

    pub(crate) fn nested_name(&self, def: TypeDefId) -> String {
        self.symbols[def].outer.map(|outer| self.nested_name(outer) + "+").unwrap_or_default() + &self.own_name(def)
    }

    fn own_name(&self, def: TypeDefId) -> String {
        let declared = &self.symbols[def];
        match declared.arity() {
            0 => declared.name.to_string(),
            arity => format!("{}`{arity}", declared.name),
        }
    }

    fn suffix(&self, ty: TypeId) -> String {
        match self.symbols.as_array(ty) {
            Some((_, BOUNDED_VECTOR)) => "[*]".into(),
            Some((_, rank)) => format!("[{}]", ",".repeat(usize::from(rank) - 1)),
            None => "*".into(),
        }
    }
}
