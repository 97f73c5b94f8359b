//! `Index` and `Range` values, and the types that take them by pattern.
//!
//! A type with `Length` or `Count` gets `x[^1]` from its `int` indexer and `x[a..b]` from `Slice`. Where the index or
//! range is written in place, no `Index` or `Range` is built.

use whet_base::{Name, Span, name};
use whet_bound::{Absent, Argument, BinaryOp, Call, Capture, Conversion, Expr, ExprKind, Step};
use whet_symbols::{Constant, Member, PropertyRef, TypeId, WellKnown};
use whet_syntax::ast::ExprId;

use super::arithmetic;
use crate::context::{Binder, int_literal};
use crate::lookup::Lookup;
use crate::operand::{CallArgument, Operand};
use crate::operators::bool_literal;

/// An evaluated `Index`.
enum Position {
    FromStart(Expr),
    FromEnd(Expr),
    Unknown(Expr),
}

impl Binder<'_> {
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

    pub(super) fn index_or_range(&self, operand: &Operand) -> Option<WellKnown> {
        self.symbols.as_well_known(operand.ty()?)
    }

    /// Whether the type takes an `Index` or a `Range` by pattern, having no indexer for it.
    pub(super) fn indexes_implicitly(&mut self, ty: TypeId, argument: &Operand, which: WellKnown) -> bool {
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
        let Lookup::Methods(methods) = self.lookup_members(ty, slice_method(ty), 0, true, Some(ty)) else {
            return false;
        };
        methods.iter().any(|&it| !symbols[it.def].is_static() && symbols.param_types(it)[..] == [TypeId::INT; 2])
    }

    /// `Length` or `Count`, if the type has such an `int` property.
    pub(crate) fn length_property(&self, ty: TypeId) -> Option<Name> {
        [name!("Length"), name!("Count")].into_iter().find(|&name| {
            matches!(self.lookup_members(ty, name, 0, false, Some(ty)), Lookup::Single(_, Member::Property(def))
                if !self.symbols[def].is_static() && self.symbols.property_signature(def).return_type == TypeId::INT)
        })
    }

    pub(super) fn implicit_access(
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

    /// The offset that an `int` or an `Index` made of constants stands for.
    pub(super) fn constant_offset(&self, index: &Expr, length: i128) -> Option<i128> {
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
}

fn slice_method(ty: TypeId) -> Name {
    if ty == TypeId::STRING { name!("Substring") } else { name!("Slice") }
}

fn is_positional(arguments: &[Argument]) -> bool {
    matches!(arguments, [first, _] if first.parameter == 0)
}
