//! Finds which parameters of a primary constructor its type must keep in fields.
//!
//! Invariant: only the primary constructor's own body depends on the answer, so the other members can be bound for it.

use whet_bound::{Expr, ExprKind, Visitor, walk_expr};
use whet_symbols::{FieldId, FieldKind, Member, MethodBody, MethodKind, Symbols, TypeDefId};

/// Fills `Field::captured` for the type's primary-constructor parameters.
pub fn resolve_captures(symbols: &Symbols, def: TypeDefId) {
    let mut undecided: Vec<_> = (0..).map_while(|index| symbols.primary_parameter_field(def, index)).collect();
    undecided.retain(|&field| symbols[field].captured.get().is_none());
    if undecided.is_empty() {
        return;
    }
    let mut uses = Uses { symbols, undecided };
    for &member in symbols.members(def) {
        let Member::Method(method) = member else { continue };
        let MethodBody::Syntax(syntax) = symbols[method].body else { continue };
        if symbols[method].is_static() || symbols[method].kind == MethodKind::Constructor {
            continue;
        }
        // Binding is needed to be sure, but a member that does not spell the name cannot use it.
        let text = symbols.sources.text(symbols.tree(syntax.scope.file)[syntax.node].span);
        if uses.undecided.iter().any(|&field| may_mention(symbols, field, text)) {
            let (body, _) = crate::bind_body(symbols, method);
            body.functions.iter().for_each(|function| uses.visit_stmt(&function.body));
        }
    }
    uses.undecided.iter().for_each(|&field| symbols[field].captured.set(false));
}

/// The field that holds a parameter, if members use it. The type's captures must have been resolved.
pub(crate) fn captured_field(symbols: &Symbols, def: TypeDefId, index: usize) -> Option<FieldId> {
    symbols.primary_parameter_field(def, index).filter(|&field| symbols[field].captured.get() == Some(&true))
}

fn may_mention(symbols: &Symbols, field: FieldId, text: &str) -> bool {
    let (def, FieldKind::PrimaryParameter(index)) = (symbols[field].owner, symbols[field].kind) else { return false };
    let Some(constructor) = symbols.primary_constructor(def) else { return false };
    let name = symbols.signature(constructor).params[index].name;
    symbols.members_named(def, name).is_empty() && [name.as_str(), "\\u", "\\U"].iter().any(|it| text.contains(it))
}

struct Uses<'a> {
    symbols: &'a Symbols,
    undecided: Vec<FieldId>,
}

impl<'a> Visitor<'a> for Uses<'_> {
    fn visit_expr(&mut self, expr: &'a Expr) {
        if let ExprKind::Field(_, field) = &expr.kind
            && let Some(index) = self.undecided.iter().position(|&it| it == field.def)
        {
            self.symbols[self.undecided.swap_remove(index)].captured.set(true);
        }
        walk_expr(self, expr);
    }
}
