//! The names and signatures that properties and indexers reserve (§15.3.10).

use whet_base::{Diagnostic, Name};
use whet_symbols::{AttributeArgument, Constant, Member, MethodId, PropertyId, RefKind, TypeId, names};

use crate::Checker;

impl Checker<'_> {
    pub fn reserved_names(&mut self, id: PropertyId) {
        let property = &self.symbols[id];
        if property.explicit_interface.is_some() || property.extension.is_some() {
            return;
        }
        let name = self.emitted_name(id);
        if property.is_indexer {
            self.indexer_name(id, name);
        }
        let signature = self.symbols.property_signature(id);
        let indices = || signature.params.iter().map(|param| param.ty);
        self.reserved_accessor(id, &format!("get_{name}"), property.getter(), indices().collect());
        let with_value = indices().chain([signature.return_type]).collect();
        self.reserved_accessor(id, &format!("set_{name}"), property.setter(), with_value);
    }

    /// The name by which other languages know it.
    fn emitted_name(&self, id: PropertyId) -> Name {
        let symbols = self.symbols;
        if !symbols[id].is_indexer {
            return symbols[id].name;
        }
        // The binder has been over every attribute by now.
        let value = symbols.find_attribute(Member::Property(id), "IndexerName").and_then(|it| it.value.get()?.as_ref());
        match value.and_then(|value| value.arguments.first()) {
            Some(AttributeArgument::Constant(Constant::String(units), _)) => {
                Name::new(&String::from_utf16_lossy(units))
            }
            _ => Name::new("Item"),
        }
    }

    fn indexer_name(&mut self, id: PropertyId, name: Name) {
        let symbols = self.symbols;
        let first = symbols.members_named(self.def, names::indexer()).first().and_then(|first| first.as_property());
        if first.is_some_and(|first| self.emitted_name(first) != name) {
            self.error(668, symbols[id].span, "all indexers of a type must have the same `[IndexerName]`");
        } else if let Some(&other) = symbols.members_named(self.def, name).first().filter(|_| name != names::indexer())
        {
            let error = Diagnostic::error(102, symbols[id].span, format!("an indexer takes the name `{name}`"));
            let error = error.secondary(symbols.header(other).span, "but this member has it");
            self.diagnostics.push(error.help("rename the member, or give the indexer an `[IndexerName]`"));
        }
    }

    /// An accessor that is declared is checked like any other method, so this is for one that is not.
    fn reserved_accessor(&mut self, id: PropertyId, name: &str, declared: Option<MethodId>, types: Vec<TypeId>) {
        let symbols = self.symbols;
        if declared.is_some() {
            return;
        }
        for &other in symbols.members_named(self.def, Name::new(name)) {
            let takes_them = |method: MethodId| {
                let params = symbols.signature(method).params.iter();
                let params = params.map(|param| (param.ref_kind, param.ty));
                !symbols[method].is_generic() && params.eq(types.iter().map(|&ty| (RefKind::None, ty)))
            };
            let number = match other.as_method() {
                Some(method) if !takes_them(method) => continue,
                Some(_) => 82,
                None => 102,
            };
            let error = Diagnostic::error(number, symbols[id].span, format!("this property reserves `{name}`"));
            self.diagnostics.push(error.secondary(symbols.header(other).span, "but it is declared here"));
        }
    }
}
