//! Warns of variables, labels and local functions that are never used.

use whet_base::Diagnostic;
use whet_bound::{Body, Conversion, Expr, ExprKind, FunctionId, FunctionKind, LabelId, LocalId, LocalKind};
use whet_symbols::{Constant, Symbols, TypeId};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    None,
    /// Given only values that cost nothing to compute.
    Written,
    Read,
}

pub struct Usage {
    locals: Vec<Use>,
    labels: Vec<bool>,
    functions: Vec<bool>,
    has_inner_call: bool,
}

impl Usage {
    pub fn new(body: &Body) -> Usage {
        Usage {
            locals: vec![Use::None; body.locals.len()],
            labels: vec![false; body.labels.len()],
            functions: vec![false; body.functions.len()],
            has_inner_call: false,
        }
    }

    pub fn read(&mut self, local: LocalId) {
        self.locals[local.index()] = Use::Read;
    }

    /// Keeping a computed value counts as a use: it may be there for a debugger, or to keep an object alive.
    pub fn write(&mut self, symbols: &Symbols, local: LocalId, value: &Expr) {
        let known = &mut self.locals[local.index()];
        *known = (*known).max(if is_trivial(symbols, value) { Use::Written } else { Use::Read });
    }

    /// The operand of `nameof` is not evaluated, but it uses what it names.
    pub fn mention(&mut self, operand: &Expr) {
        match &operand.kind {
            ExprKind::Local(local) => self.read(*local),
            ExprKind::Field(Some(receiver), _) => self.mention(receiver),
            ExprKind::Property(access) => {
                access.receiver.expr().into_iter().for_each(|receiver| self.mention(receiver))
            }
            _ => {}
        }
    }

    pub fn jump(&mut self, label: LabelId) {
        self.labels[label.index()] = true;
    }

    pub fn call(&mut self, caller: FunctionId, callee: FunctionId) {
        self.functions[callee.index()] = true;
        self.has_inner_call |= caller != FunctionId::ROOT;
    }

    pub fn local_functions_use_each_other(&self) -> bool {
        self.has_inner_call
    }

    pub fn warn(&self, symbols: &Symbols, body: &Body, diagnostics: &mut Vec<Diagnostic>) {
        for (local, &known) in body.locals.iter().zip(&self.locals) {
            let (number, problem) = match (local.kind, known) {
                (LocalKind::Variable | LocalKind::Catch, Use::None) => (168, "is declared but never used"),
                (LocalKind::Variable, Use::Written) if local.ty != TypeId::ERROR => (219, "is assigned but never read"),
                _ => continue,
            };
            diagnostics.push(Diagnostic::warning(number, local.span, format!("`{}` {problem}", local.name)));
        }
        for (label, _) in body.labels.iter().zip(&self.labels).filter(|&(_, &is_used)| !is_used) {
            let warning = |name| Diagnostic::warning(164, label.span, format!("no `goto` leads to the label `{name}`"));
            diagnostics.extend(label.name.map(warning));
        }
        for (function, &is_used) in body.functions.iter().zip(&self.functions) {
            if let (FunctionKind::LocalFunction(method), false) = (function.kind, is_used) {
                let message = format!("the local function `{}` is never used", symbols[method].name);
                diagnostics.push(Diagnostic::warning(8321, function.span, message));
            }
        }
    }
}

pub fn is_trivial(symbols: &Symbols, value: &Expr) -> bool {
    match &value.kind {
        _ if value.constant == Some(Constant::Null) => true,
        ExprKind::Default => true,
        _ if value.ty != TypeId::STRING && symbols.is_reference_type(value.ty) => false,
        ExprKind::Convert(Conversion::Wrap | Conversion::Identity, operand) => is_trivial(symbols, operand),
        ExprKind::Tuple(elements) => elements.iter().all(|element| is_trivial(symbols, element)),
        _ => value.constant.is_some(),
    }
}
