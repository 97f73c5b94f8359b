//! Interpolated strings (§12.8.3): as constants, as concatenations, through handlers, and as `FormattableString`.

use whet_base::{Diagnostic, Span, name};
use whet_bound::{Capture, Expr, ExprKind, Step, Stmt, StmtKind, Visitor, walk_expr};
use whet_symbols::{Constant, RefKind, TypeId, WellKnown};
use whet_syntax::ast::{self, BinaryOp, ExprId, Ident};

use crate::context::{Binder, error_expr, int_literal};
use crate::creation::new_vector;
use crate::folding;
use crate::operand::{CallArgument, Operand};

#[derive(Clone)]
pub(crate) struct UnconvertedInterpolation {
    pub span: Span,
    /// Whether it is several strings joined by `+`, which suit a handler but not `FormattableString`.
    pub is_sum: bool,
    parts: Vec<Part>,
}

#[derive(Clone)]
enum Part {
    Text(Expr),
    Hole { value: Operand, alignment: Option<Box<Expr>>, format: Option<Box<Expr>> },
}

impl Part {
    /// The string that the part contributes just as it is.
    fn as_string(&self) -> Option<&Expr> {
        match self {
            Part::Text(text) | Part::Hole { value: Operand::Value(text), alignment: None, format: None } => {
                Some(text).filter(|text| text.ty == TypeId::STRING)
            }
            Part::Hole { .. } => None,
        }
    }
}

impl UnconvertedInterpolation {
    pub fn constant(&self) -> Option<Constant> {
        let constants = self.parts.iter().map(|part| part.as_string()?.constant.as_ref());
        folding::concatenate(constants.collect::<Option<Vec<_>>>()?)
    }

    pub fn append(&mut self, other: UnconvertedInterpolation, whole: Span) {
        self.parts.extend(other.parts);
        (self.span, self.is_sum) = (whole, true);
    }

    fn holes(&mut self) -> impl Iterator<Item = &mut Operand> {
        self.parts.iter_mut().filter_map(|part| if let Part::Hole { value, .. } = part { Some(value) } else { None })
    }

    pub fn into_operands(self) -> impl Iterator<Item = Operand> {
        self.parts.into_iter().map(|part| match part {
            Part::Text(text) => text.into(),
            Part::Hole { value, .. } => value,
        })
    }
}

impl Binder<'_> {
    pub(crate) fn bind_interpolation(&mut self, id: ExprId) -> Operand {
        let (tree, span) = (self.tree, self.tree[id].span);
        let ast::ExprKind::Interpolated(parts) = &tree[id].kind else { unreachable!() };
        let literal = |text: &[u16]| Expr::literal(Constant::String(text.into()), TypeId::STRING, span);
        let bind = |part: &ast::InterpolatedPart| match part {
            ast::InterpolatedPart::Text(text) => Part::Text(literal(text)),
            ast::InterpolatedPart::Hole { value, alignment, format } => Part::Hole {
                value: match self.bind_operand(*value) {
                    nested @ Operand::Interpolation(_) => self.natural_value(nested).into(),
                    value => value,
                },
                alignment: alignment.map(|alignment| Box::new(self.bind_alignment(alignment))),
                format: format.as_deref().map(literal).map(Box::new),
            },
        };
        Operand::Interpolation(Box::new(UnconvertedInterpolation {
            span,
            is_sum: false,
            parts: parts.iter().map(bind).collect(),
        }))
    }

    fn bind_alignment(&mut self, id: ExprId) -> Expr {
        let errors = self.diagnostics.len();
        let alignment = self.bind_to(id, TypeId::INT);
        if alignment.constant.is_none() && !self.has_errors_since(errors) {
            self.error(150, alignment.span, "an alignment must be a constant");
        }
        alignment
    }

    pub(crate) fn finish_interpolation(&mut self, mut text: UnconvertedInterpolation, to: TypeId) -> Expr {
        let span = text.span;
        if self.symbols.is_interpolation_handler(to) {
            return self.fill_handler(text, to, Vec::new());
        }
        if to != TypeId::STRING {
            return self.formattable_string(text, to);
        }
        if text.parts.iter().all(|part| part.as_string().is_some()) {
            let constant = text.constant();
            let parts = text.into_operands().map(|operand| self.natural_value(operand)).collect();
            return Expr { constant, ..Expr::new(ExprKind::Concat(parts), to, span) };
        }
        for value in text.holes() {
            let operand = std::mem::replace(value, Operand::Null(span));
            *value = if operand.ty().is_some() {
                self.natural_value(operand)
            } else {
                self.convert(operand, TypeId::OBJECT)
            }
            .into();
        }
        // Where a hole awaits, all are evaluated before any is formatted.
        let mut steps = Vec::new();
        if self.body.functions.get(self.cx.function.index()).is_some_and(|it| it.is_async)
            && text.holes().any(|it| awaits(it))
        {
            for value in text.holes() {
                if let Operand::Value(value) = value {
                    *value = self.capture(value.clone(), Capture::Value, &mut steps);
                }
            }
        }
        let handler = self.symbols.well_known_type(WellKnown::DefaultInterpolatedStringHandler, &[]);
        let filled = self.fill_handler(text, handler, Vec::new());
        self.call_method(filled, name!("ToStringAndClear"), Vec::new(), span).after(steps)
    }

    /// A variable that holds a handler, to which every part has been appended. `context` follows the two counts among
    /// the constructor's arguments.
    pub(crate) fn fill_handler(
        &mut self,
        text: UnconvertedInterpolation,
        ty: TypeId,
        context: Vec<CallArgument>,
    ) -> Expr {
        let span = text.span;
        let (mut characters, mut holes) = (0, 0);
        for part in &text.parts {
            match part {
                Part::Text(Expr { constant: Some(Constant::String(units)), .. }) => characters += units.len() as i32,
                _ => holes += 1,
            }
        }
        let mut steps = Vec::new();
        let mut arguments = [characters, holes].map(|count| CallArgument::new(int_literal(count, span))).to_vec();
        arguments.extend(context);
        // A constructor may end in `out bool`, to say whether the parts are wanted at all.
        let wanted = (!self.has_constructor(ty, &arguments)).then(|| {
            let flag = self.placeholder(TypeId::BOOL);
            steps.push(Step::Declare(flag));
            arguments
                .push(CallArgument { ref_kind: RefKind::Out, ..CallArgument::new(self.placeholder_expr(flag, span)) });
            self.placeholder_expr(flag, span)
        });
        let handler = self.instantiate(ty, arguments, span);
        if handler.ty == TypeId::ERROR {
            return self.abandon(span, text.into_operands());
        }
        let handler = self.capture(handler, Capture::Value, &mut steps);
        let appends: Vec<_> = text.parts.into_iter().map(|part| self.append_part(handler.clone(), part)).collect();
        self.run_appends(wanted, appends, span, &mut steps);
        handler.after(steps)
    }

    fn append_part(&mut self, handler: Expr, part: Part) -> Expr {
        let span = handler.span;
        match part {
            Part::Text(text) => self.call_method(handler, name!("AppendLiteral"), vec![CallArgument::new(text)], span),
            Part::Hole { value, alignment, format } => {
                let span = value.span();
                let named = [(name!("alignment"), alignment), (name!("format"), format)].into_iter().filter_map(
                    |(name, value)| {
                        Some(CallArgument { name: Some(Ident { name, span }), ..CallArgument::new(*value?) })
                    },
                );
                let arguments = std::iter::once(CallArgument::new(value)).chain(named).collect();
                self.call_method(handler, name!("AppendFormatted"), arguments, span)
            }
        }
    }

    /// Appends that return `bool` stop at the first `false`.
    fn run_appends(&mut self, wanted: Option<Expr>, appends: Vec<Expr>, span: Span, steps: &mut Vec<Step>) {
        let all_return = |ty| appends.iter().all(|append| append.ty == ty || append.ty == TypeId::ERROR);
        if all_return(TypeId::VOID) {
            match wanted {
                None => steps.extend(appends.into_iter().map(Step::Effect)),
                Some(wanted) => {
                    let then = Box::new(Stmt::list(appends.into_iter().map(Stmt::expr).collect(), span));
                    steps.push(Step::Run(Stmt::new(
                        StmtKind::If { condition: Box::new(wanted), then, otherwise: None },
                        span,
                    )));
                }
            }
        } else if all_return(TypeId::BOOL) {
            let both =
                |all: Expr, next: Expr| self.binary_operation(BinaryOp::LogicalAnd, all.into(), next.into(), span);
            steps.extend(wanted.into_iter().chain(appends).reduce(both).map(Step::Effect));
        } else {
            self.report(Diagnostic::error(
                8941,
                span,
                "a handler's `Append` methods must all return `void`, or all `bool`",
            ));
            steps.push(Step::Effect(error_expr(span, appends)));
        }
    }

    fn formattable_string(&mut self, text: UnconvertedInterpolation, to: TypeId) -> Expr {
        let (symbols, span) = (self.symbols, text.span);
        let units =
            |text: &Expr| if let Some(Constant::String(units)) = &text.constant { units.to_vec() } else { Vec::new() };
        let (mut composite, mut values) = (Vec::new(), Vec::new());
        for part in text.parts {
            match part {
                Part::Text(text) => {
                    let is_brace = |unit| unit == u16::from(b'{') || unit == u16::from(b'}');
                    let doubled = |unit| std::iter::repeat_n(unit, if is_brace(unit) { 2 } else { 1 });
                    composite.extend(units(&text).into_iter().flat_map(doubled));
                }
                Part::Hole { value, alignment, format } => {
                    let alignment =
                        alignment.and_then(|it| it.constant).map(|width| format!(",{width}")).unwrap_or_default();
                    let colon = if format.is_some() { ":" } else { "" };
                    composite.extend(format!("{{{}{alignment}{colon}", values.len()).encode_utf16());
                    composite.extend(format.as_deref().into_iter().flat_map(units).chain([u16::from(b'}')]));
                    values.push(self.convert(value, TypeId::OBJECT));
                }
            }
        }
        let composite = Expr::literal(Constant::String(composite.into()), TypeId::STRING, span);
        let values = new_vector(symbols.array(TypeId::OBJECT, 1), values, span);
        let factory = symbols.library_type("System.Runtime.CompilerServices.FormattableStringFactory", 0);
        let create = factory.and_then(|factory| symbols.find_method(symbols[factory].ty, name!("Create"), 2));
        let string = self.call_library(create, vec![composite, values], span);
        self.convert(string.into(), to)
    }
}

fn awaits(operand: &Operand) -> bool {
    struct Finder(bool);
    impl<'e> Visitor<'e> for Finder {
        fn visit_expr(&mut self, expr: &'e Expr) {
            self.0 |= matches!(expr.kind, ExprKind::Await(_));
            walk_expr(self, expr);
        }
    }
    let mut finder = Finder(false);
    if let Operand::Value(value) = operand {
        finder.visit_expr(value);
    }
    finder.0
}
