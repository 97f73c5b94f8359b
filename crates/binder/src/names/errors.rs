//! Explains a simple name that was not found, or was used too early.

use whet_base::{Code, Diagnostic, Name, Span};
use whet_symbols::Member;
use whet_syntax::ast::Ident;

use crate::context::Binder;
use crate::lookup::Lookup;
use crate::scopes::Meaning;
use crate::spelling::closest;

impl Binder<'_> {
    pub(super) fn unknown_name(&self, name: Ident, arity: usize, is_invoked: bool) -> Diagnostic {
        let symbols = self.symbols;
        let as_type = symbols.name_not_found(self.cx.scope, None, name, arity);
        if !is_invoked && !matches!(as_type.code, Code::Cs(246)) {
            return as_type;
        }
        let error = Diagnostic::error(103, name.span, format!("the name `{}` does not exist here", name.name));
        let types = symbols.self_and_outers(self.cx.scope.ty);
        let members = types.flat_map(|def| self.member_names(symbols[def].ty));
        match closest(name.name, self.names.visible(self.cx.names).chain(members)) {
            Some(similar) => error.help(format!("did you mean `{similar}`?")),
            None => Diagnostic { help: as_type.help, ..error },
        }
    }

    /// Types are resolved without regard to locals, so such a name has been reported as unknown.
    pub(crate) fn explain_locals_used_as_types(&mut self, reported: usize) {
        for error in self.diagnostics[reported..].iter_mut().filter(|it| it.code == Code::Cs(246)) {
            let name = Name::new(self.symbols.sources.text(error.span));
            if let Some((Meaning::Local(_) | Meaning::Pending(_), _)) = self.names.find(self.cx.names, name) {
                *error =
                    Diagnostic::error(118, error.span, format!("`{name}` is a variable, but a type is needed here"));
            }
        }
    }

    /// An expression variable is declared only when it is met, so an earlier use has been reported as unknown.
    pub(crate) fn explain_early_uses(&mut self, declared: Ident) {
        for index in 0..self.diagnostics.len() {
            let Diagnostic { code, span, .. } = self.diagnostics[index];
            if code == Code::Cs(103) && self.cx.block.contains(span) && self.text(span) == declared.name.as_str() {
                self.diagnostics[index] = self.used_too_early(Ident { span, ..declared }, declared.span);
            }
        }
    }

    pub(crate) fn used_too_early(&self, name: Ident, declared: Span) -> Diagnostic {
        let error = |number| {
            Diagnostic::error(number, name.span, format!("the local `{}` is used before it is declared", name.name))
                .secondary(declared, "declared here")
        };
        match self.lookup_members(self.containing_type(), name.name, 0, false, None) {
            Lookup::Single(_, field @ Member::Field(_)) => error(844)
                .help(format!("it hides the field `{}` in its whole block", self.symbols.display_member(field))),
            _ => error(841),
        }
    }
}
