//! Explains why an expression cannot be assigned or referred to.

use whet_base::{Diagnostic, Span};
use whet_bound::{Expr, ExprKind, LocalKind};
use whet_symbols::RefKind;

use super::{ReadOnly, Use};
use crate::context::Binder;

impl Binder<'_> {
    pub(super) fn modifies_a_copy(&self, receiver: &Expr, usage: Use) -> Diagnostic {
        match &receiver.kind {
            ExprKind::Field(Some(outer), _) => self.modifies_a_copy(outer, usage),
            ExprKind::Sequence(_, last) => self.modifies_a_copy(last, usage),
            ExprKind::Call(_) | ExprKind::Property(_) => {
                let message = format!(
                    "this gives a copy of the `{}`, so changing it would have no effect",
                    self.show(receiver.ty)
                );
                Diagnostic::error(1612, receiver.span, message)
                    .help("copy it to a variable, change that, and store it back")
            }
            ExprKind::Convert(whet_bound::Conversion::Unbox, _) => {
                Diagnostic::error(445, receiver.span, "unboxing gives a copy, which cannot be changed")
            }
            _ => not_a_variable(receiver.span, usage),
        }
    }

    pub(super) fn read_only(&self, target: &Expr, reason: ReadOnly, usage: Use) -> Diagnostic {
        let is_part = matches!(&target.kind, ExprKind::Field(_, field)
            if reason != ReadOnly::Field(field.def) && self.symbols[field.def].ref_kind == RefKind::None);
        if is_part {
            return self.read_only_part(target.span, reason, usage);
        }
        let numbers = match reason {
            ReadOnly::Field(field) if self.symbols[field].is_static() => (198, 199),
            ReadOnly::Field(_) => (191, 192),
            ReadOnly::This => (1604, 1605),
            ReadOnly::Reference => (8331, if usage == Use::Rebind { 8331 } else { 8329 }),
            ReadOnly::LocalReference => local_reference_numbers(usage),
            ReadOnly::Statement(_) => (1656, 1657),
        };
        self.read_only_error(target.span, numbers, "", reason, usage)
    }

    pub(super) fn read_only_part(&self, span: Span, reason: ReadOnly, usage: Use) -> Diagnostic {
        let numbers = match reason {
            ReadOnly::Field(field) if self.symbols[field].is_static() => (1650, 1651),
            ReadOnly::Field(_) => (1648, 1649),
            ReadOnly::This => (1604, 1605),
            ReadOnly::Reference => (8332, 8330),
            ReadOnly::LocalReference => local_reference_numbers(usage),
            ReadOnly::Statement(_) => (1654, 1655),
        };
        self.read_only_error(span, numbers, "a member of ", reason, usage)
    }

    /// `numbers` are those for an assignment and for a reference.
    fn read_only_error(&self, span: Span, numbers: (u16, u16), part: &str, reason: ReadOnly, usage: Use) -> Diagnostic {
        let what = match reason {
            ReadOnly::Field(field) => {
                format!("the readonly field `{}` outside a constructor", self.symbols[field].name)
            }
            ReadOnly::This => "`this` in a readonly member".to_owned(),
            ReadOnly::Reference | ReadOnly::LocalReference => "a read-only reference".to_owned(),
            ReadOnly::Statement(local) => {
                let keyword = match self.body[local].kind {
                    LocalKind::Using => "using",
                    LocalKind::Fixed => "fixed",
                    _ => "foreach",
                };
                format!("the `{keyword}` variable `{}`", self.body[local].name)
            }
        };
        match usage.is_reference() {
            true => Diagnostic::error(numbers.1, span, format!("cannot take a writable reference to {part}{what}")),
            false => Diagnostic::error(numbers.0, span, format!("cannot assign to {part}{what}")),
        }
    }
}

pub(super) fn not_a_variable(span: Span, usage: Use) -> Diagnostic {
    match usage {
        Use::Write | Use::ReadWrite | Use::Initialize => {
            Diagnostic::error(131, span, "only a variable, a property or an indexer can be assigned")
        }
        Use::Increment => Diagnostic::error(1059, span, "`++` and `--` need a variable, a property or an indexer"),
        Use::Ref | Use::Rebind => Diagnostic::error(1510, span, "`ref` and `out` need a variable that can be assigned"),
        Use::ReadonlyRef => Diagnostic::error(8156, span, "this is not a variable, so there can be no reference to it"),
        Use::Address => Diagnostic::error(211, span, "this is not a variable, so it has no address"),
    }
}

/// Roslyn numbers these as if the local were a plain value.
fn local_reference_numbers(usage: Use) -> (u16, u16) {
    (if usage == Use::Increment { 1059 } else { 131 }, if usage == Use::Rebind { 8331 } else { 1510 })
}
