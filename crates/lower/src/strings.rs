//! String concatenation (§12.10.5).
//!
//! ```text
//! "n = " + n + "!"           →   string.Concat("n = ", Strings.Of(n), "!")
//! ```

use whet_base::name;
use whet_bound::{self as bound, ExprKind as Bound};
use whet_lowered::{Expr, ExprKind};
use whet_symbols::{Constant, TypeId, WellKnown};

use crate::code::Code;
use crate::functions::Lowerer;
use crate::library::Class;
use crate::nodes::{constant, ordinal, text};

/// The most strings that an overload of `string.Concat` takes one by one.
const SEPARATE_ARGUMENTS: usize = 4;

impl<'a> Lowerer<'a> {
    pub fn concat(&mut self, parts: &'a [bound::Expr]) -> Expr {
        let lower = |part: &'a bound::Expr| {
            let value = match &part.kind {
                Bound::Convert(bound::Conversion::Box, unboxed) => self.expr(unboxed),
                _ => self.expr(part),
            };
            (self.code.text_of(value), self.code.mark())
        };
        let parts = parts.iter().map(lower).collect();
        let parts = self.code.in_order(parts);
        self.code.concat(parts)
    }
}

impl Code<'_> {
    /// The result of `ToString`, or null for null.
    pub fn text_of(&self, value: Expr) -> Expr {
        match value.kind {
            _ if value.ty == TypeId::STRING => value,
            ExprKind::Constant(Constant::Char(unit)) => constant(Constant::String([unit].into()), TypeId::STRING),
            _ => self.call_library(Class::Strings, name!("Of"), &[value.ty], vec![value]),
        }
    }

    /// Joins strings, of which any may be null.
    pub fn concat(&mut self, parts: Vec<Expr>) -> Expr {
        let mut parts = join_constants(parts);
        if parts.len() > SEPARATE_ARGUMENTS {
            let count = parts.len();
            let buffer = self.frame_buffer(TypeId::STRING, count);
            parts.into_iter().enumerate().for_each(|(index, part)| self.store_at(&buffer, index, part));
            let span = self.symbols.well_known_type(WellKnown::ReadOnlySpan, &[TypeId::STRING]);
            parts = vec![self.span_over(span, buffer, ordinal(count))];
        } else if parts.len() < 2 {
            parts.resize(2, text(""));
        }
        let types: Vec<TypeId> = parts.iter().map(|part| part.ty).collect();
        self.call_static(self.overload(TypeId::STRING, name!("Concat"), &types), parts)
    }
}

fn join_constants(parts: Vec<Expr>) -> Vec<Expr> {
    let mut joined: Vec<Expr> = Vec::with_capacity(parts.len());
    for part in parts {
        match (joined.last_mut().map(|last| &mut last.kind), &part.kind) {
            (Some(ExprKind::Constant(Constant::String(left))), ExprKind::Constant(Constant::String(right))) => {
                *left = left.iter().chain(right.iter()).copied().collect();
            }
            _ => joined.push(part),
        }
    }
    joined
}
