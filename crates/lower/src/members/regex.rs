//! ```text
//! [GeneratedRegex(…)] partial Regex R();   →   return field ??= new GeneratedRegexAttribute(…).Create();
//! ```

use whet_base::name;
use whet_lowered::{Expr, ExprKind};
use whet_symbols::{AttributeArgument, FieldId, Member, MethodKind, TypeId};

use super::Supplied;
use crate::library::Class;
use crate::nodes::{constant, is_null, node, upcast};

impl Supplied<'_, '_> {
    pub(super) fn generated_regex(&mut self, field: FieldId) {
        let attribute = self.regex_attribute().unwrap_or_else(|| self.code.internal("a pattern that is no constant"));
        let (kept, regex) = (self.own(field), self.code.call_named(attribute, name!("Create"), &[], Vec::new()));
        let types = [TypeId::OBJECT, regex.ty];
        if regex.ty != self.code.symbols.signature(self.method).return_type {
            self.code.internal("`[GeneratedRegex]` on a member of another type");
        }
        self.code.only_if(is_null(kept.clone()), true, |code| code.assign(kept.clone(), upcast(regex, TypeId::OBJECT)));
        self.code.return_value(self.code.call_library(Class::Intrinsics, name!("Reinterpret"), &types, vec![kept]));
    }

    fn regex_attribute(&self) -> Option<Expr> {
        let symbols = self.code.symbols;
        let member = match symbols[self.method].kind {
            MethodKind::Getter(property) => Member::Property(property),
            _ => Member::Method(self.method),
        };
        let value = whet_binder::attribute_value(symbols, symbols.find_attribute(member, "GeneratedRegex")?)?;
        let arguments = value.arguments.iter().map(|argument| match argument {
            AttributeArgument::Constant(value, ty) => Some(constant(value.clone(), *ty)),
            _ => None,
        });
        let creation = ExprKind::New { constructor: value.constructor, arguments: arguments.collect::<Option<_>>()? };
        Some(node(creation, value.constructor.owner))
    }
}
