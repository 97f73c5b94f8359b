//! Tuple literals (§12.8.6), conversions between tuples, and their comparison (§12.12.11).

use std::sync::LazyLock;

use whet_base::{Name, Span};
use whet_bound::{Absent, Capture, Expr, ExprKind, Step};
use whet_symbols::TypeId;
use whet_syntax::ast::{self, BinaryOp, ExprId, Ident, OverloadedOperator};

use crate::context::{Binder, error_expr};
use crate::conversions::Mode;
use crate::operand::Operand;
use crate::operators::bool_literal;

#[derive(Clone)]
pub(crate) struct UnconvertedTuple {
    pub span: Span,
    /// Present if every element has a type.
    pub ty: Option<TypeId>,
    pub elements: Vec<Operand>,
    names: Vec<Option<Name>>,
}

impl Binder<'_> {
    pub(crate) fn bind_tuple(&mut self, id: ExprId) -> Operand {
        let tree = self.tree;
        let ast::Expr { span, kind: ast::ExprKind::Tuple(arguments) } = &tree[id] else { unreachable!() };
        let names = self.element_names(arguments);
        let elements: Vec<_> = arguments.iter().map(|argument| self.bind_operand(argument.value)).collect();
        let is_unfit = |ty| ty == TypeId::VOID || self.symbols.is_pointer(ty) || self.symbols.is_ref_like(ty);
        if let Some(unfit) = elements.iter().find(|element| element.ty().is_some_and(is_unfit)) {
            let number = if unfit.ty() == Some(TypeId::VOID) { 8210 } else { 306 };
            self.error(number, unfit.span(), format!("a tuple cannot hold {}", self.describe(unfit)));
            return self.abandon(*span, elements).into();
        }
        let types: Option<Vec<_>> = elements.iter().map(Operand::ty).collect();
        let ty = types.map(|types| self.symbols.tuple(&types, &names));
        Operand::Tuple(Box::new(UnconvertedTuple { span: *span, ty, elements, names }))
    }

    pub(crate) fn tuple_element_index(&self, ty: TypeId, name: Name, is_invoked: bool) -> Option<usize> {
        let elements = self.symbols.tuple_elements(ty)?;
        let numbered = || {
            name.as_str().strip_prefix("Item").filter(|it| !it.starts_with('0'))?.parse::<usize>().ok()?.checked_sub(1)
        };
        let index = self.symbols.tuple_names(ty).iter().position(|&it| it == Some(name)).or_else(numbered)?;
        let element = *elements.get(index)?;
        (!is_invoked || self.symbols.is_delegate(element) || self.symbols.is_pointer(element)).then_some(index)
    }

    pub(crate) fn tuple_element(&self, tuple: Expr, index: usize, span: Span) -> Expr {
        static FIELDS: LazyLock<[Name; 8]> =
            LazyLock::new(|| ["Item1", "Item2", "Item3", "Item4", "Item5", "Item6", "Item7", "Rest"].map(Name::new));
        let Some(field) = self.symbols.find_field(tuple.ty, FIELDS[index.min(7)]) else {
            return error_expr(span, vec![tuple]);
        };
        let element = Expr::new(ExprKind::Field(Some(Box::new(tuple)), field), self.symbols.field_type(field), span);
        if index < 7 { element } else { self.tuple_element(element, index - 7, span) }
    }

    /// Those written, and those inferred that clash with nothing.
    fn element_names(&mut self, arguments: &[ast::Argument]) -> Vec<Option<Name>> {
        let symbols = self.symbols;
        let mut names: Vec<_> = arguments.iter().map(|argument| argument.name).collect();
        if let Some(mistake) = symbols.tuple_name_error(&names) {
            self.report(mistake);
            return Vec::new();
        }
        let proposed: Vec<_> = arguments.iter().map(|it| it.name.or_else(|| self.projected_name(it.value))).collect();
        for (index, argument) in arguments.iter().enumerate() {
            let is_unique = |ident: &Ident| proposed.iter().flatten().filter(|it| it.name == ident.name).count() == 1;
            if argument.name.is_none() {
                names[index] = proposed[index].filter(is_unique);
                if names[index].is_some() && symbols.tuple_name_error(&names).is_some() {
                    names[index] = None;
                }
            }
        }
        names.into_iter().map(|ident| Some(ident?.name)).collect()
    }

    /// The name that a tuple element or an anonymous object's member takes from its expression.
    pub(crate) fn projected_name(&self, value: ExprId) -> Option<Ident> {
        match &self.tree[value].kind {
            ast::ExprKind::Name(name) | ast::ExprKind::Member { name, .. } => Some(name.ident),
            ast::ExprKind::ConditionalAccess { access: inner, .. } | ast::ExprKind::NullForgiving(inner) => {
                self.projected_name(*inner)
            }
            _ => None,
        }
    }

    pub(crate) fn natural_tuple(&mut self, tuple: UnconvertedTuple) -> Expr {
        let elements: Vec<_> = tuple.elements.into_iter().map(|element| self.natural_value(element)).collect();
        let ty = tuple.ty.unwrap_or_else(|| {
            self.symbols.tuple(&elements.iter().map(|element| element.ty).collect::<Vec<_>>(), &tuple.names)
        });
        Expr::new(ExprKind::Tuple(elements), ty, tuple.span)
    }

    /// Converts a literal or a value, element by element, to a tuple type of the same length.
    pub(crate) fn convert_tuple(&mut self, operand: Operand, to: TypeId, mode: Mode, span: Span) -> Expr {
        let mut steps = Vec::new();
        let operand = match operand {
            Operand::Tuple(_) => operand,
            _ => self.spill(operand, &mut steps),
        };
        let targets = self.symbols.tuple_elements(to).unwrap_or_default();
        let sources = self.split_tuple(operand);
        let convert = |(element, to): (Operand, TypeId)| {
            let span = element.span();
            self.coerce(element, to, mode, span)
        };
        let elements = sources.into_iter().zip(targets).map(convert).collect();
        Expr::new(ExprKind::Tuple(elements), to, span).after(steps)
    }

    /// The number of elements of a tuple literal, a tuple or a nullable tuple.
    pub(crate) fn tuple_length(&self, operand: &Operand) -> Option<usize> {
        match operand {
            Operand::Tuple(tuple) => Some(tuple.elements.len()),
            _ => Some(self.symbols.tuple_elements(self.symbols.strip_nullable(operand.ty()?))?.len()),
        }
    }

    /// `==` or `!=` on two tuples. Every element is evaluated before any is compared.
    pub(crate) fn compare_tuples(&mut self, op: BinaryOp, left: Operand, right: Operand, span: Span) -> Expr {
        let mut steps = Vec::new();
        let (left, right) = (self.spill(left, &mut steps), self.spill(right, &mut steps));
        self.compare_elements(op, [left, right], span).after(steps)
    }

    fn compare_elements(&mut self, op: BinaryOp, sides: [Operand; 2], span: Span) -> Expr {
        let lengths = sides.each_ref().map(|side| self.tuple_length(side));
        let is_nullable = |side: &Operand| side.ty().is_some_and(|ty| self.symbols.nullable_underlying(ty).is_some());
        match lengths {
            [Some(left), Some(right)] if left != right => {
                self.error(8384, span, format!("a tuple of {left} elements cannot be compared with one of {right}"));
                self.abandon(span, sides)
            }
            [Some(_), Some(_)] if sides.iter().any(is_nullable) => {
                // A literal is never null, so any value can stand for it in the test.
                let tested = sides.iter().map(|side| match side {
                    Operand::Value(value) => value.clone(),
                    _ => bool_literal(true, span),
                });
                let absent = if op == BinaryOp::Equal { Absent::Equal } else { Absent::NotEqual };
                self.lift(tested.collect(), absent, span, |binder, values| {
                    let mut values = values.into_iter();
                    let unwrapped = sides.map(|side| match (side, values.next()) {
                        (Operand::Value(_), Some(value)) => value.into(),
                        (literal, _) => literal,
                    });
                    binder.compare_elements(op, unwrapped, span)
                })
            }
            [Some(_), Some(_)] => {
                let [left, right] = sides.map(|side| self.split_tuple(side));
                let join = if op == BinaryOp::Equal { BinaryOp::LogicalAnd } else { BinaryOp::LogicalOr };
                let tests: Vec<_> =
                    left.into_iter().zip(right).map(|pair| self.compare_elements(op, pair.into(), span)).collect();
                let joined =
                    tests.into_iter().reduce(|all, next| self.binary_operation(join, all.into(), next.into(), span));
                Expr { constant: None, ..joined.unwrap_or_else(|| error_expr(span, Vec::new())) }
            }
            _ => {
                let [left, right] = sides;
                let test = self.binary_operation(op, left, right, span);
                let test =
                    if op == BinaryOp::Equal { self.is_not_false(test) } else { self.convert_condition(test.into()) };
                if test.constant.is_some() {
                    test.converted(whet_bound::Conversion::Identity, TypeId::BOOL)
                } else {
                    test
                }
            }
        }
    }

    /// What the `==` of two elements gives, as a `bool`. Any other result is asked whether it is false.
    fn is_not_false(&mut self, result: Expr) -> Expr {
        let (span, result) = (result.span, Operand::Value(result));
        if self.converts(&result, TypeId::BOOL) {
            return self.convert(result, TypeId::BOOL);
        }
        match self.truth_operator(OverloadedOperator::False, result) {
            Ok(is_false) => {
                self.binary_operation(BinaryOp::Equal, is_false.into(), bool_literal(false, span).into(), span)
            }
            Err(result) => self.convert(result, TypeId::BOOL),
        }
    }

    /// Evaluates now whatever has a type, leaving an operand that can be read at any time.
    fn spill(&mut self, operand: Operand, steps: &mut Vec<Step>) -> Operand {
        match operand {
            Operand::Tuple(mut tuple) => {
                tuple.elements = tuple.elements.into_iter().map(|element| self.spill(element, steps)).collect();
                Operand::Tuple(tuple)
            }
            Operand::Value(Expr { constant: Some(_), .. }) => operand,
            _ if operand.ty().is_none() => operand,
            _ => {
                let value = self.natural_value(operand);
                self.capture(value, Capture::Value, steps).into()
            }
        }
    }

    /// The elements of a literal, or of a value that has been spilt.
    fn split_tuple(&mut self, operand: Operand) -> Vec<Operand> {
        let length = self.tuple_length(&operand).unwrap_or(0);
        match operand {
            Operand::Tuple(tuple) => tuple.elements,
            _ => {
                let value = self.natural_value(operand);
                (0..length).map(|index| self.tuple_element(value.clone(), index, value.span).into()).collect()
            }
        }
    }
}
