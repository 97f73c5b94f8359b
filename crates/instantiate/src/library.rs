//! The parts of the class library, in namespace `Whet`, that compiled code calls.

use whet_base::Name;
use whet_symbols::{Attribute, Member, MethodId, MethodRef, TypeDefId, TypeId, TypeList};

use crate::Instantiator;

impl Instantiator<'_> {
    pub(crate) fn helper_def(&self, name: &str, arity: usize) -> TypeDefId {
        let def = self.symbols.library_type(&format!("Whet.{name}"), arity);
        def.unwrap_or_else(|| panic!("the class library declares Whet.{name}"))
    }

    pub(crate) fn helper_type(&self, name: &str) -> TypeId {
        self.symbols[self.helper_def(name, 0)].ty
    }

    /// The method of this name in a class of namespace `Whet`. None is overloaded.
    pub(crate) fn helper(&self, class: &str, method: &str) -> MethodRef {
        self.library_method(self.helper_type(class), Name::new(method), &[])
    }

    pub(crate) fn library_method(&self, owner: TypeId, name: Name, args: &[TypeId]) -> MethodRef {
        let def = self.symbols.def_of(owner).and_then(|def| self.symbols.methods_named(def, name).next());
        let def = def.unwrap_or_else(|| panic!("the class library declares {name}"));
        MethodRef { def, owner, args: TypeList::new(args) }
    }

    /// One of the attributes through which the library, and only the library, speaks to the compiler.
    pub(crate) fn library_attribute(&self, method: MethodId, name: &str) -> Option<&Attribute> {
        self.symbols
            .is_library(self.symbols[method].owner)
            .then(|| self.symbols.find_attribute(Member::Method(method), name))?
    }

    /// The name that such an attribute gives as its argument.
    pub(crate) fn named_by(&self, method: MethodId, attribute: &str) -> Option<Name> {
        let argument = self.symbols.literal_argument(self.library_attribute(method, attribute)?, 0)?;
        Some(Name::new(&argument.as_text()?))
    }
}
