//! Unary, binary, increment and compound assignment operators (§12.4).
//!
//! Resolution gives an [`Operator`]: a signature, and the code behind it. User-defined operators come first, then the
//! predefined ones, then those of extension blocks. The simple types declare operators too, but those never take part.

mod binary;
mod compound;
mod errors;
mod predefined;
mod unary;
mod user_defined;
mod warnings;

use smallvec::SmallVec;
use whet_base::{Diagnostic, Span};
use whet_bound::{Absent, Conversion, Expr};
use whet_symbols::{Constant, Member, Param, RefKind, TypeId};
use whet_syntax::ast::{BinaryOp, OverloadedOperator};

pub(crate) use self::user_defined::UserOperator;
use crate::context::{Binder, Context};
use crate::folding::{Fault, Folded};
use crate::operand::Operand;
use crate::overloads::{Preference, best_of};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Operator {
    /// Nullable, if the operator is lifted.
    params: SmallVec<[TypeId; 2]>,
    result: TypeId,
    is_lifted: bool,
    code: Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Code {
    /// On numbers or `bool`.
    Simple,
    /// On an enum. Of several that apply, that of the lowest rank wins.
    Enum {
        rank: u8,
    },
    Concatenation,
    /// `==` or `!=` as the library's `string` or `Delegate` defines it.
    Equality(TypeId),
    ReferenceEquality,
    Delegate,
    Pointer,
    User(UserOperator),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Unresolved {
    Inapplicable,
    Ambiguous,
}

impl Operator {
    fn new(params: &[TypeId], result: TypeId, code: Code) -> Operator {
        Operator { params: SmallVec::from_slice(params), result, is_lifted: false, code }
    }
}

impl Binder<'_> {
    /// §12.4.4 and §12.4.5
    fn resolve_operator(&mut self, op: OverloadedOperator, operands: &[&Operand]) -> Result<Operator, Unresolved> {
        if let Some(operator) = self.simple_operator(op, operands) {
            return Ok(operator);
        }
        let is_void = |operand: &&Operand| operand.is_error() || operand.ty() == Some(TypeId::VOID);
        if operands.iter().any(is_void) {
            return Err(Unresolved::Inapplicable);
        }
        let mut candidates = self.user_operators(op, operands);
        if candidates.is_empty() {
            candidates = self.predefined_operators(op, operands);
        }
        self.best_operator(candidates, operands).or_else(|why| {
            let extensions = self.extension_operators(op, operands);
            if extensions.is_empty() { Err(why) } else { self.best_operator(extensions, operands) }
        })
    }

    /// Adds an operator and its lifted form (§12.4.8), each if it applies.
    fn offer(&mut self, op: OverloadedOperator, operator: Operator, operands: &[&Operand], to: &mut Vec<Operator>) {
        let symbols = self.symbols;
        // Without a nullable operand the lifted form loses, unless an operand only converts to a nullable type.
        let may_lift = |operand: &&Operand| {
            operand
                .ty()
                .is_none_or(|ty| ty.special().is_none() && !symbols.is_enum(ty) && !operator.params.contains(&ty))
        };
        let lifted = operands.iter().any(may_lift).then(|| self.lifted(op, &operator)).flatten();
        for operator in std::iter::once(operator).chain(lifted) {
            let applies = operands.iter().zip(&operator.params).all(|(operand, &ty)| self.converts(operand, ty));
            if applies && !to.contains(&operator) {
                to.push(operator);
            }
        }
    }

    fn lifted(&self, op: OverloadedOperator, operator: &Operator) -> Option<Operator> {
        let symbols = self.symbols;
        let result = match op {
            OverloadedOperator::Binary(BinaryOp::LogicalAnd | BinaryOp::LogicalOr) if operator.code == Code::Simple => {
                return None;
            }
            OverloadedOperator::True | OverloadedOperator::False => return None,
            OverloadedOperator::Binary(op) if is_comparison(op) => {
                Some(operator.result).filter(|&it| it == TypeId::BOOL)?
            }
            _ => self.is_liftable(operator.result).then(|| symbols.nullable(operator.result))?,
        };
        let params = operator.params.iter().map(|&ty| self.is_liftable(ty).then(|| symbols.nullable(ty)));
        Some(Operator { params: params.collect::<Option<_>>()?, result, is_lifted: true, code: operator.code })
    }

    /// Whether `T?` is a distinct type.
    pub(crate) fn is_liftable(&self, ty: TypeId) -> bool {
        let symbols = self.symbols;
        symbols.is_value_type(ty)
            && symbols.nullable_underlying(ty).is_none()
            && !symbols.is_ref_like(ty)
            && !symbols.is_pointer(ty)
    }

    fn best_operator(&mut self, mut applicable: Vec<Operator>, operands: &[&Operand]) -> Result<Operator, Unresolved> {
        if applicable.is_empty() {
            return Err(Unresolved::Inapplicable);
        }
        let best =
            best_of(&applicable, |a, b| self.better_operator(a, b, operands)).map_err(|_| Unresolved::Ambiguous)?;
        Ok(applicable.swap_remove(best))
    }

    fn better_operator(&mut self, a: &Operator, b: &Operator, operands: &[&Operand]) -> Preference {
        let symbols = self.symbols;
        let by_rank = match (a.code, b.code) {
            (Code::Enum { rank: first }, Code::Enum { rank: second }) => Preference::of(
                (a.is_lifted, first) < (b.is_lifted, second),
                (b.is_lifted, second) < (a.is_lifted, first),
            ),
            (Code::User(first), Code::User(second)) if first.method.owner == second.method.owner => {
                let [first, second] = [first, second].map(|it| self.priority(Member::Method(it.method.def)));
                Preference::of(first > second, second > first)
            }
            _ => Preference::Neither,
        };
        let by_conversion = || {
            let each = (0..operands.len()).map(|it| self.better_conversion(operands[it], a.params[it], b.params[it]));
            Preference::combine(each).unwrap_or(Preference::Neither)
        };
        by_rank.or_else(by_conversion).or_else(|| match (a.code, b.code) {
            (Code::User(first), Code::User(second)) if a.params == b.params => {
                let [first, second] =
                    [first, second].map(|it| (it.method.args.is_empty(), &symbols.signature(it.method.def).params));
                let by_value = |params: &[Param]| params.iter().all(|it| it.ref_kind == RefKind::None);
                Preference::of(first.0, second.0)
                    .or_else(|| self.more_specific(first.1.iter().zip(second.1).map(|(a, b)| (a.ty, b.ty))))
                    .or_else(|| Preference::of(!a.is_lifted, !b.is_lifted))
                    .or_else(|| Preference::of(by_value(first.1), by_value(second.1)))
            }
            _ => Preference::Neither,
        })
    }

    /// Converts the operands and builds the operation, which `build` does for the form that is not lifted.
    fn apply_operator<const N: usize>(
        &mut self,
        operator: &Operator,
        operands: [Operand; N],
        absent: Absent,
        span: Span,
        build: impl FnOnce(&mut Self, [Expr; N], TypeId) -> Expr,
    ) -> Expr {
        let symbols = self.symbols;
        let mut params = operator.params.iter().copied();
        let values = operands.map(|operand| {
            let ty = params.next().unwrap_or(TypeId::ERROR);
            let underlying = if operator.is_lifted { symbols.strip_nullable(ty) } else { ty };
            let is_present = operator.is_lifted && operand.ty().is_some_and(|_| self.converts(&operand, underlying));
            self.convert(operand, if is_present { underlying } else { ty })
        });
        if !operator.is_lifted {
            return build(self, values, operator.result);
        }
        self.lift(values.into(), absent, span, |binder, values| {
            let values = values.try_into().expect("there is one placeholder for each operand");
            let result = symbols.strip_nullable(operator.result);
            let value = build(binder, values, result);
            if result == operator.result { value } else { value.converted(Conversion::Wrap, operator.result) }
        })
    }

    /// The type in which the operators of a number or an enum compute (§12.4.7).
    fn promoted(&self, ty: TypeId) -> TypeId {
        match self.representation(ty) {
            Some(simple) if simple.is_integral() && simple.size() < Some(4) => TypeId::INT,
            simple => simple.map_or(ty, |simple| simple.ty()),
        }
    }

    /// Whether constant arithmetic tests for overflow, as it does by default.
    fn folds_checked(&self) -> bool {
        self.cx.checked != Some(false)
    }

    /// Gives an operation its constant value, or reports why it has none.
    fn with_folded(&mut self, operation: Expr, folded: Folded) -> Expr {
        let (span, ty) = (operation.span, operation.ty);
        let mistake = match folded {
            Ok(constant) => return Expr { constant: Some(constant), ..operation },
            Err(Fault::NotConstant) => return operation,
            Err(Fault::DivisionByZero) => Diagnostic::error(20, span, "this divides by zero"),
            Err(Fault::DecimalOverflow) => Diagnostic::error(463, span, "this constant does not fit in `decimal`"),
            Err(Fault::Overflow) => {
                Diagnostic::error(220, span, format!("this constant does not fit in `{}`", self.show(ty)))
                    .help("give an operand a wider type, or write `unchecked(…)` to let it wrap")
            }
        };
        self.fail(mistake)
    }

    /// The result of an enum's bitwise operator, whose high bits are dropped even in a checked context.
    fn truncate(&mut self, value: Expr, to: TypeId) -> Expr {
        let span = value.span;
        let cx = Context { checked: Some(false), ..self.cx };
        self.with_context(cx, |binder| binder.convert_number(value, to, span))
    }
}

fn is_comparison(op: BinaryOp) -> bool {
    is_equality(op)
        || matches!(op, BinaryOp::Less | BinaryOp::LessOrEqual | BinaryOp::Greater | BinaryOp::GreaterOrEqual)
}

fn is_equality(op: BinaryOp) -> bool {
    matches!(op, BinaryOp::Equal | BinaryOp::NotEqual)
}

fn is_shift(op: BinaryOp) -> bool {
    matches!(op, BinaryOp::ShiftLeft | BinaryOp::ShiftRight | BinaryOp::UnsignedShiftRight)
}

fn is_bitwise(op: BinaryOp) -> bool {
    matches!(op, BinaryOp::And | BinaryOp::Or | BinaryOp::Xor)
}

fn is_conditional(op: BinaryOp) -> bool {
    matches!(op, BinaryOp::LogicalAnd | BinaryOp::LogicalOr)
}

pub(crate) fn bool_literal(value: bool, span: Span) -> Expr {
    Expr::literal(Constant::Bool(value), TypeId::BOOL, span)
}
