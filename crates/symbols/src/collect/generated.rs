//! The bodies of partial members whose other part, on .NET, a source generator writes.

use whet_base::{Name, name};
use whet_syntax::ast::{self, FunctionId, TypeSyntaxId};

use super::Collector;
use crate::{
    Field, FieldKind, Lazy, MemberHeader, MethodBody, Modifier, Scope, Syntax, Synthesized, TypeId, attributes,
};

impl Collector<'_> {
    pub fn generated_method(&mut self, header: MemberHeader, syntax: Syntax<FunctionId>) -> Option<MethodBody> {
        let node = self.symbols.node(syntax);
        if self.has_attribute(syntax.scope, &node.attributes, name!("LibraryImport")) {
            return Some(MethodBody::Extern);
        }
        let returns =
            node.returns.as_ref().filter(|_| node.parameters.is_empty() && node.type_parameters.is_empty())?;
        self.generated_regex(header, &node.attributes, syntax.scope.at(returns.ty))
    }

    pub fn generated_regex(
        &mut self,
        of: MemberHeader,
        written: &[ast::Attribute],
        ty: Syntax<TypeSyntaxId>,
    ) -> Option<MethodBody> {
        let returns_regex = attributes::last_name(&self.symbols.node(ty).kind)?.ident.name == name!("Regex");
        (returns_regex && self.has_attribute(ty.scope, written, name!("GeneratedRegex"))).then(|| {
            let header = MemberHeader::implicit(Name::new(&format!("<{}>regex", of.name)), self.def);
            let field = Field::new(header.with(Modifier::Static), FieldKind::Added);
            let field = self.add_field(Field { ty: Lazy::filled(TypeId::OBJECT), ..field });
            MethodBody::Synthesized(Synthesized::GeneratedRegex(field))
        })
    }

    fn has_attribute(&self, scope: Scope, written: &[ast::Attribute], name: Name) -> bool {
        attributes::declare(self.symbols, scope, written).any(|it| it.name == name)
    }
}
