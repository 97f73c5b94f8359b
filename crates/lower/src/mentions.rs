//! What the program's own code names. Reflection is compiled for these, where it cannot be for everything.

use std::sync::Arc;

use whet_base::FxHashSet;
use whet_bound::{Body, Expr, ExprKind, Visitor, walk_expr};
use whet_symbols::{Constant, MethodKind, MethodRef, Symbols, TypeId};

/// Sets, so their order must reach no output.
#[derive(Default)]
pub struct Mentions {
    /// The operands of `typeof`. An unbound one is its definition's own type.
    pub described: FxHashSet<TypeId>,
    /// Those of them that are put to some use other than `==` and `!=`.
    pub inspected: FxHashSet<TypeId>,
    /// The types of all expressions.
    pub types: FxHashSet<TypeId>,
    /// What is called, read as a property or made a delegate.
    pub methods: FxHashSet<MethodRef>,
    /// The constant strings, which include the results of `nameof`.
    pub strings: FxHashSet<Arc<[u16]>>,
}

impl Mentions {
    pub(crate) fn add(&mut self, symbols: &Symbols, body: &Body) {
        let mut collector = Collector { symbols, mentions: self, is_compared: false };
        body.functions.iter().for_each(|function| collector.visit_stmt(&function.body));
    }
}

struct Collector<'a> {
    symbols: &'a Symbols,
    mentions: &'a mut Mentions,
    /// Whether the expression is an operand of an operator.
    is_compared: bool,
}

impl Visitor<'_> for Collector<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        let mentions = &mut *self.mentions;
        mentions.types.insert(expr.ty);
        if let Some(Constant::String(units)) = &expr.constant {
            mentions.strings.insert(units.clone());
        }
        let (described, method) = match &expr.kind {
            ExprKind::TypeOf(ty) => (Some(self.symbols.erase(*ty)), None),
            ExprKind::TypeOfDefinition(def) => (Some(self.symbols[*def].ty), None),
            ExprKind::Call(call) => (None, Some(call.method)),
            ExprKind::Delegate(_, method) => (None, Some(*method)),
            ExprKind::Property(access) => (None, access.getter),
            _ => (None, None),
        };
        mentions.described.extend(described);
        mentions.inspected.extend(described.filter(|_| !self.is_compared));
        mentions.methods.extend(method);

        let compares = method.is_some_and(|method| self.symbols[method.def].kind == MethodKind::Operator);
        let outer = std::mem::replace(&mut self.is_compared, compares);
        walk_expr(self, expr);
        self.is_compared = outer;
    }
}
