//! The members that a construct uses by pattern, as `foreach` does `MoveNext`.

use whet_base::{Diagnostic, Name, Span};
use whet_bound::Expr;
use whet_symbols::{TypeId, TypeList};
use whet_syntax::ast::Ident;

use crate::context::Binder;
use crate::lookup::Lookup;
use crate::operand::{CallArgument, MethodGroup, Operand, Qualifier};

impl Binder<'_> {
    /// The methods of this name, for a construct that calls one by pattern.
    pub(crate) fn method_group(&self, qualifier: Qualifier, name: Name, span: Span) -> MethodGroup {
        let (ty, through) = self.qualifier_types(&qualifier);
        let (methods, rejected) = match self.lookup_members(ty, name, 0, true, through) {
            Lookup::Methods(methods) => (methods, None),
            Lookup::Rejected(member) => (Vec::new(), Some(member)),
            Lookup::Nothing | Lookup::Single(..) | Lookup::Ambiguous(..) => (Vec::new(), None),
        };
        MethodGroup { qualifier, name: Ident { name, span }, type_arguments: TypeList::EMPTY, methods, rejected, span }
    }

    pub(crate) fn call_method(&mut self, receiver: Expr, name: Name, arguments: Vec<CallArgument>, span: Span) -> Expr {
        if receiver.ty == TypeId::ERROR {
            return self.abandon_call(Some(receiver.into()), arguments, span);
        }
        self.invoke(self.method_group(Qualifier::Value(receiver), name, span), arguments, span)
    }

    pub(crate) fn call_static(&mut self, ty: TypeId, name: Name, arguments: Vec<CallArgument>, span: Span) -> Expr {
        self.invoke(self.method_group(Qualifier::Type(ty), name, span), arguments, span)
    }

    /// Reads a field or a property.
    pub(crate) fn read_member(&mut self, receiver: Expr, name: Name, span: Span) -> Expr {
        let term = self.member_of(Qualifier::Value(receiver), Ident { name, span }, TypeList::EMPTY, false, span);
        match self.term_to_operand(term) {
            Operand::Value(value) => value,
            _ => self.fail(Diagnostic::error(
                154,
                span,
                format!("`{name}` must be a field or a property that can be read"),
            )),
        }
    }
}
