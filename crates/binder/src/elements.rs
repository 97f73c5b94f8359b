//! Element access (§12.8.12), with the `Index` and `Range` values that it accepts.
//!
//! A type with `Length` or `Count` gets `x[^1]` from its `int` indexer and `x[a..b]` from `Slice`. Where the index or
//! range is written in place, no `Index` or `Range` is built.

use whet_base::{Diagnostic, Name, Span, name};
use whet_bound::{Absent, Argument, BinaryOp, Call, Capture, Conversion, Expr, ExprKind, Step};
use whet_symbols::{Constant, Member, PropertyRef, RefKind, Type, TypeId, WellKnown};
use whet_syntax::ast::{self, ExprId};

use crate::context::{Binder, error_expr, int_literal};
use crate::lookup::Lookup;
use crate::operand::{CallArgument, Operand, Qualifier};
use crate::operators::bool_literal;

/// An evaluated `Index`.
enum Position {
    FromStart(Expr),
    FromEnd(Expr),
    Unknown(Expr),
}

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

    fn check_inline_array_index(&mut self, ty: TypeId, arguments: &[CallArgument]) {
        let symbols = self.symbols;
        let [CallArgument { operand: Operand::Value(index), span, .. }] = arguments else { return };
        let attribute = symbols.def_of(ty).and_then(|def| symbols.find_attribute(Member::Type(def), "InlineArray"));
        let Some(Constant::Int(length)) = attribute.and_then(|it| symbols.literal_argument(it, 0)) else { return };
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

    /// The offset that an `int` or an `Index` made of constants stands for.
    fn constant_offset(&self, index: &Expr, length: i128) -> Option<i128> {
        match &index.kind {
            _ if self.symbols.as_well_known(index.ty) != Some(WellKnown::Index) => {
                index.constant.as_ref()?.as_integer()
            }
            ExprKind::New { arguments, .. } if is_positional(arguments) => {
                let value = self.constant_offset(&arguments[0].value, length)?;
                Some(if arguments[1].value.constant.as_ref()?.as_bool()? { length - value } else { value })
            }
            ExprKind::Call(call) if self.is_index_conversion(call) => {
                self.constant_offset(&call.arguments[0].value, length)
            }
            _ => None,
        }
    }

    fn is_index_conversion(&self, call: &Call) -> bool {
        self.symbols.as_well_known(call.method.owner) == Some(WellKnown::Index)
            && self.symbols[call.method.def].name == name!("op_Implicit")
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

    fn index_or_range(&self, operand: &Operand) -> Option<WellKnown> {
        self.symbols.as_well_known(operand.ty()?)
    }

    /// Whether the type takes an `Index` or a `Range` by pattern, having no indexer for it.
    fn indexes_implicitly(&mut self, ty: TypeId, argument: &Operand, which: WellKnown) -> bool {
        let symbols = self.symbols;
        if let Some((_, rank)) = symbols.as_array(ty) {
            return rank == 1;
        }
        let parameter = |indexer: PropertyRef| match &symbols.property_signature(indexer.def).params[..] {
            [first, rest @ ..] if rest.iter().all(|it| it.default.is_some() || it.is_params) => {
                Some(symbols.substitute(first.ty, &symbols.property_substitution(indexer)))
            }
            _ => None,
        };
        let parameters: Vec<_> = self.lookup_indexers(ty, Some(ty)).0.into_iter().filter_map(parameter).collect();
        if self.length_property(ty).is_none() || parameters.iter().any(|&it| self.converts(argument, it)) {
            return false;
        }
        if which == WellKnown::Index {
            return parameters.contains(&TypeId::INT);
        }
        matches!(self.lookup_members(ty, slice_method(ty), 0, true, Some(ty)), Lookup::Methods(methods)
            if methods.iter().any(|&it| !symbols[it.def].is_static() && symbols.param_types(it)[..] == [TypeId::INT; 2]))
    }

    /// `Length` or `Count`, if the type has such an `int` property.
    pub(crate) fn length_property(&self, ty: TypeId) -> Option<Name> {
        [name!("Length"), name!("Count")].into_iter().find(|&name| {
            matches!(self.lookup_members(ty, name, 0, false, Some(ty)), Lookup::Single(_, Member::Property(def))
                if !self.symbols[def].is_static() && self.symbols.property_signature(def).return_type == TypeId::INT)
        })
    }

    fn implicit_access(
        &mut self,
        receiver: Expr,
        argument: Expr,
        which: WellKnown,
        length: Option<&Expr>,
        span: Span,
    ) -> Expr {
        let ty = receiver.ty;
        if which == WellKnown::Range && self.symbols.as_array(ty).is_some() {
            let helpers = self.symbols.well_known_type(WellKnown::RuntimeHelpers, &[]);
            let arguments = vec![CallArgument::new(receiver), CallArgument::new(argument)];
            return self.call_static(helpers, name!("GetSubArray"), arguments, span);
        }
        let mut steps = Vec::new();
        let how = if self.needs_defensive_copy(&receiver) { Capture::Value } else { Capture::Receiver };
        let receiver = self.capture(receiver, how, &mut steps);
        let ends = if which == WellKnown::Index { vec![argument] } else { self.range_ends(argument, &mut steps) };
        let positions: Vec<_> = ends.into_iter().map(|index| self.position(index, &mut steps)).collect();
        let length = match (length, self.length_property(ty)) {
            (Some(length), _) => length.clone(),
            (None, Some(name)) if positions.iter().any(|it| !matches!(it, Position::FromStart(_))) => {
                let length = self.read_member(receiver.clone(), name, span);
                self.capture(length, Capture::Value, &mut steps)
            }
            (None, _) => int_literal(0, span),
        };
        let mut offsets: Vec<_> = positions.into_iter().map(|it| self.offset(it, &length, &mut steps)).collect();
        let first = offsets.remove(0);
        let access = match offsets.pop() {
            None => self.element_access(receiver, vec![CallArgument::new(first)], span),
            Some(end) => {
                let count = arithmetic(BinaryOp::Subtract, end, first.clone(), TypeId::INT);
                self.call_method(
                    receiver,
                    slice_method(ty),
                    vec![CallArgument::new(first), CallArgument::new(count)],
                    span,
                )
            }
        };
        access.after(steps)
    }

    fn range_ends(&mut self, range: Expr, steps: &mut Vec<Step>) -> Vec<Expr> {
        match range.kind {
            ExprKind::New { arguments, .. } if is_positional(&arguments) => {
                arguments.into_iter().map(|it| it.value).collect()
            }
            _ => {
                let range = self.capture(range, Capture::Value, steps);
                [name!("Start"), name!("End")].map(|end| self.read_member(range.clone(), end, range.span)).into()
            }
        }
    }

    fn position(&mut self, index: Expr, steps: &mut Vec<Step>) -> Position {
        let (make, value): (fn(Expr) -> Position, _) = match index.kind {
            ExprKind::New { mut arguments, .. }
                if is_positional(&arguments) && arguments[1].value.constant.is_some() =>
            {
                let is_from_end = arguments[1].value.constant == Some(Constant::Bool(true));
                (if is_from_end { Position::FromEnd } else { Position::FromStart }, arguments.swap_remove(0).value)
            }
            ExprKind::Call(mut call) if self.is_index_conversion(&call) => {
                (Position::FromStart, call.arguments.swap_remove(0).value)
            }
            _ => (Position::Unknown, index),
        };
        make(if value.constant.is_some() { value } else { self.capture(value, Capture::Value, steps) })
    }

    fn offset(&mut self, position: Position, length: &Expr, steps: &mut Vec<Step>) -> Expr {
        let offset = match position {
            Position::FromStart(offset) => return offset,
            Position::FromEnd(distance) => arithmetic(BinaryOp::Subtract, length.clone(), distance, TypeId::INT),
            Position::Unknown(index) => {
                self.call_method(index, name!("GetOffset"), vec![CallArgument::new(length.clone())], length.span)
            }
        };
        self.capture(offset, Capture::Value, steps)
    }

    pub(crate) fn bind_from_end(&mut self, operand: ExprId, span: Span) -> Expr {
        let operands = vec![self.bind_operand(operand)];
        self.lift_construction(operands, TypeId::INT, span, |binder, mut values| {
            binder.new_index(values.remove(0), true)
        })
    }

    pub(crate) fn bind_range(&mut self, start: Option<ExprId>, end: Option<ExprId>, span: Span) -> Expr {
        let operands = [(start, false), (end, true)].map(|(written, is_from_end)| match written {
            Some(id) => self.bind_operand(id),
            None => self.new_index(int_literal(0, span), is_from_end).into(),
        });
        let index = self.symbols.well_known_type(WellKnown::Index, &[]);
        self.lift_construction(operands.into(), index, span, |binder, ends| {
            binder.new_well_known(WellKnown::Range, ends, span)
        })
    }

    /// Makes a value from operands of type `ty`; or a nullable one, if any of them is nullable.
    fn lift_construction(
        &mut self,
        operands: Vec<Operand>,
        ty: TypeId,
        span: Span,
        make: impl FnOnce(&mut Self, Vec<Expr>) -> Expr,
    ) -> Expr {
        let symbols = self.symbols;
        if !operands.iter().any(|it| it.ty().is_some_and(|ty| symbols.nullable_underlying(ty).is_some())) {
            let values = operands.into_iter().map(|operand| self.convert(operand, ty)).collect();
            return Expr { span, ..make(self, values) };
        }
        let operands = operands.into_iter().map(|operand| self.convert(operand, symbols.nullable(ty))).collect();
        self.lift(operands, Absent::Default, span, |binder, values| {
            let value = make(binder, values);
            let nullable = symbols.nullable(value.ty);
            value.converted(Conversion::Wrap, nullable)
        })
    }

    pub(crate) fn new_index(&mut self, value: Expr, is_from_end: bool) -> Expr {
        let span = value.span;
        self.new_well_known(WellKnown::Index, vec![value, bool_literal(is_from_end, span)], span)
    }

    pub(crate) fn new_well_known(&mut self, which: WellKnown, arguments: Vec<Expr>, span: Span) -> Expr {
        self.instantiate(
            self.symbols.well_known_type(which, &[]),
            arguments.into_iter().map(CallArgument::new).collect(),
            span,
        )
    }
}

fn slice_method(ty: TypeId) -> Name {
    if ty == TypeId::STRING { name!("Substring") } else { name!("Slice") }
}

fn is_positional(arguments: &[Argument]) -> bool {
    matches!(arguments, [first, _] if first.parameter == 0)
}

/// An unchecked predefined operation.
pub(crate) fn arithmetic(op: BinaryOp, left: Expr, right: Expr, ty: TypeId) -> Expr {
    let span = left.span;
    Expr::new(ExprKind::Binary { op, checked: false, left: Box::new(left), right: Box::new(right) }, ty, span)
}
