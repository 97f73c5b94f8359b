//! Element access (§12.8.12).

mod ranges;

use whet_base::{Diagnostic, Span};
use whet_bound::{BinaryOp, Capture, Conversion, Expr, ExprKind};
use whet_symbols::{Constant, RefKind, Type, TypeId, WellKnown};
use whet_syntax::ast::{self, ExprId};

use crate::context::{Binder, error_expr};
use crate::directing::attribute_constant;
use crate::operand::{CallArgument, Operand, Qualifier};

impl Binder<'_> {
    pub(crate) fn bind_element_access(&mut self, receiver: ExprId, arguments: &[ast::Argument], span: Span) -> Expr {
        let qualifier = match self.tree[receiver].kind {
            ast::ExprKind::Base => self.bind_base(self.tree[receiver].span),
            _ => Qualifier::Value(self.bind_value(receiver)),
        };
        let arguments = self.bind_arguments(arguments);
        match qualifier {
            Qualifier::Value(receiver) => self.element_access(receiver, arguments, span),
            base => self.indexer_access(base, arguments, span),
        }
    }

    pub(crate) fn element_access(&mut self, receiver: Expr, arguments: Vec<CallArgument>, span: Span) -> Expr {
        self.element_access_within(receiver, arguments, None, span)
    }

    /// `length` stands for the receiver's length, if that has been evaluated.
    pub(crate) fn element_access_within(
        &mut self,
        receiver: Expr,
        mut arguments: Vec<CallArgument>,
        length: Option<&Expr>,
        span: Span,
    ) -> Expr {
        if receiver.ty == TypeId::ERROR {
            return self.abandon_call(Some(receiver.into()), arguments, span);
        }
        if self.inline_array_element(receiver.ty).is_some() && !self.selects_elements(&arguments) {
            return self.indexer_access(Qualifier::Value(receiver), arguments, span);
        }
        self.check_inline_array_index(receiver.ty, &arguments);
        let receiver = self.inline_array_as_span(receiver, span);
        if let [argument] = &arguments[..]
            && argument.name.is_none()
            && let Some(which @ (WellKnown::Index | WellKnown::Range)) = self.index_or_range(&argument.operand)
            && self.indexes_implicitly(receiver.ty, &argument.operand, which)
        {
            let ty = self.symbols.well_known_type(which, &[]);
            let argument = self.convert(arguments.remove(0).operand, ty);
            return self.implicit_access(receiver, argument, which, length, span);
        }
        match self.symbols[receiver.ty] {
            Type::Array { element, rank } => {
                let Some(indices) = self.plain_indices(arguments, rank.into(), 22, span) else {
                    return error_expr(span, vec![receiver]);
                };
                self.check_pointer_use(element, span);
                Expr::new(ExprKind::ArrayElement { array: Box::new(receiver), indices }, element, span)
            }
            Type::Pointer(_) => match self.plain_indices(arguments, 1, 196, span).and_then(|mut it| it.pop()) {
                Some(index) => {
                    let ty = receiver.ty;
                    self.dereference(arithmetic(BinaryOp::PointerAdd, receiver, index, ty), span)
                }
                None => error_expr(span, vec![receiver]),
            },
            _ => self.indexer_access(Qualifier::Value(receiver), arguments, span),
        }
    }

    /// Whether an inline array takes these arguments by itself, ahead of any indexer that it declares.
    fn selects_elements(&mut self, arguments: &[CallArgument]) -> bool {
        let [index, range] = [WellKnown::Index, WellKnown::Range].map(|it| self.symbols.well_known_type(it, &[]));
        let [only] = arguments else { return false };
        [TypeId::INT, index, range].into_iter().any(|ty| self.converts(&only.operand, ty))
    }

    fn check_inline_array_index(&mut self, ty: TypeId, arguments: &[CallArgument]) {
        let symbols = self.symbols;
        let [CallArgument { operand: Operand::Value(index), span, .. }] = arguments else { return };
        let attribute = symbols.type_attribute(ty, "InlineArray");
        let Some(Constant::Int(length)) = attribute.and_then(|it| attribute_constant(symbols, it, 0)) else { return };
        let is_outside = |index: &Expr, last| self.constant_offset(index, length).is_some_and(|it| it < 0 || it > last);
        let is_wrong = match &index.kind {
            ExprKind::New { arguments, .. } if symbols.as_well_known(index.ty) == Some(WellKnown::Range) => {
                arguments.iter().any(|end| is_outside(&end.value, length))
            }
            _ => is_outside(index, length - 1),
        };
        if is_wrong {
            self.error(9166, *span, format!("`{}` has only {length} elements", self.show(ty)));
        }
    }

    /// A span over an inline array. Anything else is left as it is.
    pub(crate) fn inline_array_as_span(&mut self, array: Expr, span: Span) -> Expr {
        let Some(element) = self.inline_array_element(array.ty) else { return array };
        let which = if self.is_writable_variable(&array) { WellKnown::Span } else { WellKnown::ReadOnlySpan };
        let mut steps = Vec::new();
        let variable = if self.is_variable(&array) { array } else { self.capture(array, Capture::Value, &mut steps) };
        let view = variable.converted(Conversion::InlineArrayToSpan, self.symbols.well_known_type(which, &[element]));
        Expr { span, ..view.after(steps) }
    }

    fn plain_indices(
        &mut self,
        arguments: Vec<CallArgument>,
        rank: usize,
        number: u16,
        span: Span,
    ) -> Option<Vec<Expr>> {
        let error = if let Some(name) = arguments.iter().find_map(|argument| argument.name) {
            Diagnostic::error(1742, name.span, "an index cannot have a name here")
        } else if let Some(argument) = arguments.iter().find(|argument| argument.ref_kind != RefKind::None) {
            Diagnostic::error(1615, argument.span, "an index cannot be passed by reference")
        } else if arguments.len() != rank {
            let expected = if rank == 1 { "1 index".to_owned() } else { format!("{rank} indices") };
            Diagnostic::error(number, span, format!("expected {expected}, but found {}", arguments.len()))
        } else {
            return Some(arguments.into_iter().map(|argument| self.array_index(argument.operand)).collect());
        };
        self.report(error);
        self.discard_operands(arguments.into_iter().map(|argument| argument.operand));
        None
    }

    /// Converts an index or a length to the first of `int`, `uint`, `long` and `ulong` that takes it.
    pub(crate) fn array_index(&mut self, operand: Operand) -> Expr {
        let candidates = [TypeId::INT, TypeId::UINT, TypeId::LONG, TypeId::ULONG];
        let ty = candidates.into_iter().find(|&ty| self.converts(&operand, ty));
        self.convert(operand, ty.unwrap_or(TypeId::INT))
    }

    fn indexer_access(&mut self, qualifier: Qualifier, arguments: Vec<CallArgument>, span: Span) -> Expr {
        let (ty, through) = self.qualifier_types(&qualifier);
        let (indexers, rejected) = self.lookup_indexers(ty, through);
        if !indexers.is_empty() {
            return self.invoke_indexer(qualifier, &indexers, arguments, span);
        }
        self.report(match rejected {
            Some(member) => self.rejected_member(member, through, 0, span),
            None => Diagnostic::error(21, span, format!("`{}` cannot be indexed with `[]`", self.show(ty))),
        });
        self.abandon_call(qualifier.into_value().map(Operand::Value), arguments, span)
    }
}

/// An unchecked predefined operation.
pub(crate) fn arithmetic(op: BinaryOp, left: Expr, right: Expr, ty: TypeId) -> Expr {
    let span = left.span;
    Expr::new(ExprKind::Binary { op, checked: false, left: Box::new(left), right: Box::new(right) }, ty, span)
}
