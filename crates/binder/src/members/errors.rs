//! Explains why a member was not found, or cannot be used.

use whet_base::{Diagnostic, Name, Span};
use whet_symbols::{Member, TypeId};
use whet_syntax::ast::Ident;

use crate::context::Binder;
use crate::operand::MethodGroup;
use crate::spelling::closest;

impl Binder<'_> {
    /// Why a group has no methods.
    pub(crate) fn missing_member(&self, group: &MethodGroup) -> Diagnostic {
        let ((ty, through), Ident { name, span }) = (self.qualifier_types(&group.qualifier), group.name);
        if let Some(member) = group.rejected {
            return self.rejected_member(member, through, group.type_arguments.len(), span);
        }
        let number = match through {
            Some(_) => 1061,
            None if self.symbols.as_type_param(ty).is_some() => 704,
            None => 117,
        };
        let error = Diagnostic::error(number, span, format!("`{}` has no member named `{name}`", self.show(ty)));
        // Finding out more is slow, and nobody reads the errors of a trial.
        if self.lambdas.open_trials > 0 {
            return error;
        }
        if let Some(error) = self.symbols.unsupported_member(self.cx.scope, ty, name, through.is_some(), span) {
            return error;
        }
        let members: Vec<_> = self.member_names(ty).collect();
        let synonym = match name.as_str() {
            "Length" | "Size" => Some(whet_base::name!("Count")),
            "Count" => Some(whet_base::name!("Length")),
            _ => None,
        };
        match closest(name, members.iter().copied()).or(synonym.filter(|it| members.contains(it))) {
            Some(similar) => error.help(format!("did you mean `{similar}`?")),
            None => error,
        }
    }

    /// The accessible members of a type, to suggest in place of a misspelt one.
    pub(crate) fn member_names(&self, ty: TypeId) -> impl Iterator<Item = Name> {
        let symbols = self.symbols;
        let members =
            symbols.self_and_bases(ty).filter_map(|ty| symbols.def_of(ty)).flat_map(|def| symbols.members(def));
        let accessible = members.filter(|&&member| symbols.is_accessible(member, self.cx.scope, None));
        accessible.map(|&member| symbols.header(member).name).chain(symbols.tuple_names(ty).iter().flatten().copied())
    }

    pub(crate) fn rejected_member(
        &self,
        member: Member,
        through: Option<TypeId>,
        arity: usize,
        span: Span,
    ) -> Diagnostic {
        let (symbols, name) = (self.symbols, self.symbols.display_member(member));
        if !symbols.is_accessible(member, self.cx.scope, None) {
            return symbols.inaccessible(member, span);
        }
        if let Some(through) = through.filter(|_| !symbols.is_accessible(member, self.cx.scope, through)) {
            let (found, own) = (self.show(through), self.show(self.containing_type()));
            let message = format!("the protected member `{name}` cannot be used through `{found}`");
            return Diagnostic::error(1540, span, message)
                .help(format!("the receiver must be `{own}` or derive from it"));
        }
        if self.has_arity(member, arity) {
            let help =
                if matches!(member, Member::Type(_)) { "to create one, add `new`" } else { "remove the parentheses" };
            return Diagnostic::error(1955, span, format!("`{name}` is not a method, so it cannot be called"))
                .help(help);
        }
        let (number, expected) = match member {
            Member::Method(method) => (308, symbols[method].type_params.len()),
            Member::Type(def) => (308, symbols[def].arity()),
            Member::Field(_) | Member::Property(_) | Member::Event(_) => (307, 0),
        };
        match expected {
            0 => Diagnostic::error(number, span, format!("`{name}` takes no type arguments")),
            1 => Diagnostic::error(305, span, format!("`{name}` takes 1 type argument")),
            _ => Diagnostic::error(305, span, format!("`{name}` takes {expected} type arguments")),
        }
    }

    pub(crate) fn ambiguous_members(&self, first: Member, second: Member, span: Span) -> Diagnostic {
        let [first, second] = [first, second].map(|member| self.symbols.display_member(member));
        Diagnostic::error(229, span, format!("this could mean `{first}` or `{second}`"))
    }
}
