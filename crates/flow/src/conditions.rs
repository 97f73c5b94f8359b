//! Expressions and patterns after which the state depends on the outcome (§9.4.4.26 onwards).

use std::cmp::Ordering;

use whet_bound::{
    Absent, BinaryOp, Case, Conversion, Expr, ExprKind, Match, Pattern, PlaceholderId, SwitchExpr, UnaryOp, walk_steps,
};
use whet_symbols::{Constant, TypeId};

use crate::Walker;
use crate::state::State;

/// The input of a match, part of the way through its cases.
pub struct Examined {
    subject: PlaceholderId,
    /// The states in which cases are still being tried, each with what is known of the input there.
    paths: Vec<(Known, State)>,
    /// The state in which no case has matched.
    rest: State,
}

enum Known {
    Nothing,
    NotNull,
    Value(Constant),
}

impl Examined {
    pub fn unmatched(self) -> State {
        self.rest
    }
}

impl Walker<'_> {
    /// Evaluates a condition, goes on as if it were true, and gives the state in which it is false.
    pub fn assume(&mut self, expr: &Expr) -> State {
        match &expr.kind {
            _ if expr.constant == Some(Constant::Bool(true)) => State::unreachable(),
            _ if expr.constant == Some(Constant::Bool(false)) => self.leave(),
            _ if expr.constant.is_some() => self.state.clone(),
            ExprKind::Unary { op: UnaryOp::Not, operand, .. } => self.assume_outcome(operand, false),
            ExprKind::Convert(Conversion::Identity, operand) => self.assume(operand),
            ExprKind::Sequence(steps, value) => {
                walk_steps(self, steps);
                self.assume(value)
            }
            ExprKind::Binary { op: op @ (BinaryOp::ConditionalAnd | BinaryOp::ConditionalOr), left, right, .. } => {
                let goes_on = *op == BinaryOp::ConditionalAnd;
                let mut decided = self.assume_outcome(left, goes_on);
                decided.join(&self.assume_outcome(right, goes_on), &self.variables);
                self.swap_unless(goes_on, decided)
            }
            ExprKind::Binary { op: op @ (BinaryOp::Equal | BinaryOp::NotEqual), left, right, .. } => {
                let when_unequal = self.assume_equal(left, right);
                self.swap_unless(*op == BinaryOp::Equal, when_unequal)
            }
            ExprKind::Lifted(it) if it.absent != Absent::Default && matches!(it.operands.len(), 1 | 2) => {
                let when_unequal = match &it.operands[..] {
                    [(left, _), (right, _)] => self.assume_equal(left, right),
                    // One operand is being compared with `null`.
                    only => self.nullable(&only[0].0),
                };
                self.swap_unless(it.absent == Absent::Equal, when_unequal)
            }
            ExprKind::Conditional { condition, then, otherwise, .. } => {
                let second = self.assume(condition);
                self.either(then, second, otherwise)
            }
            ExprKind::Coalesce { left, right, .. } => {
                let when_present = self.nullable(left);
                if left.constant.as_ref().is_some_and(|value| *value != Constant::Null) {
                    self.leave();
                }
                let mut when_false = self.assume(right);
                when_false.join(&when_present, &self.variables);
                self.join(&when_present);
                when_false
            }
            ExprKind::Is(input, pattern) => {
                let mut input = self.examine(input);
                self.enter_pattern(&mut input, pattern, None);
                input.unmatched()
            }
            ExprKind::Switch(it) => self.assume_switch(it),
            _ => {
                self.expr(expr);
                self.state.clone()
            }
        }
    }

    fn assume_outcome(&mut self, expr: &Expr, outcome: bool) -> State {
        let when_false = self.assume(expr);
        self.swap_unless(outcome, when_false)
    }

    fn swap_unless(&mut self, keep: bool, other: State) -> State {
        if keep { other } else { std::mem::replace(&mut self.state, other) }
    }

    /// `first` from the current state, or `second` from `start`.
    fn either(&mut self, first: &Expr, start: State, second: &Expr) -> State {
        let mut when_false = self.assume(first);
        let when_true = std::mem::replace(&mut self.state, start);
        when_false.join(&self.assume(second), &self.variables);
        self.join(&when_true);
        when_false
    }

    fn assume_switch(&mut self, it: &SwitchExpr) -> State {
        let mut input = self.examine(&it.input);
        let (mut when_true, mut when_false) = (State::unreachable(), State::unreachable());
        for (case, value) in &it.arms {
            self.enter_case(&mut input, case);
            when_false.join(&self.assume(value), &self.variables);
            when_true.join(&self.state, &self.variables);
        }
        self.state = if it.arms.is_empty() { input.unmatched() } else { when_true };
        when_false
    }

    /// Evaluates an expression, and gives the state in which it is not null: a `?.` has then run to its end.
    pub fn nullable(&mut self, expr: &Expr) -> State {
        match &expr.kind {
            ExprKind::ConditionalAccess { receiver, access } => {
                let present = self.nullable(receiver);
                let mut when_null = std::mem::replace(&mut self.state, present);
                if receiver.constant.as_ref().is_some_and(|value| *value != Constant::Null) {
                    when_null = State::unreachable();
                }
                let when_present = self.nullable(&access.output);
                self.join(&when_null);
                when_present
            }
            ExprKind::Convert(_, operand) if expr.constant.is_none() => self.nullable(operand),
            _ => {
                self.expr(expr);
                self.state.clone()
            }
        }
    }

    fn assume_equal(&mut self, left: &Expr, right: &Expr) -> State {
        let (known, other) = if left.constant.is_some() { (left, right) } else { (right, left) };
        if let (Some(Constant::Bool(outcome)), TypeId::BOOL) = (&known.constant, other.ty) {
            return self.assume_outcome(other, *outcome);
        }
        let mut when_present = self.nullable(other);
        if is_null(known) {
            return when_present;
        }
        self.expr(known);
        if !self.is_never_null(known) {
            return self.state.clone();
        }
        when_present.include(&self.state);
        std::mem::replace(&mut self.state, when_present)
    }

    fn is_never_null(&self, expr: &Expr) -> bool {
        matches!(expr.kind, ExprKind::Convert(Conversion::Wrap, _))
            || expr.constant.is_some()
            || !self.symbols.can_be_null(expr.ty)
    }

    /// Evaluates the input of a match.
    pub fn examine(&mut self, input: &Match) -> Examined {
        let value = &input.value;
        let paths = if let Some(constant) = &value.constant {
            vec![(Known::Value(constant.clone()), self.leave())]
        } else if value.ty == TypeId::BOOL {
            let when_false = self.assume(value);
            vec![(Known::Value(Constant::Bool(true)), self.leave()), (Known::Value(Constant::Bool(false)), when_false)]
        } else if matches!(value.kind, ExprKind::ConditionalAccess { .. }) {
            vec![(Known::NotNull, self.nullable(value)), (Known::Value(Constant::Null), self.leave())]
        } else {
            self.expr(value);
            vec![(Known::Nothing, self.leave())]
        };
        let mut rest = State::unreachable();
        paths.iter().for_each(|(_, state)| rest.join(state, &self.variables));
        Examined { subject: input.subject, paths, rest }
    }

    /// Goes on as if the case were chosen.
    pub fn enter_case(&mut self, input: &mut Examined, case: &Case) {
        self.enter_pattern(input, &case.pattern, case.guard.as_ref());
    }

    fn enter_pattern(&mut self, input: &mut Examined, pattern: &Pattern, guard: Option<&Expr>) {
        let is_guarded = guard.is_some_and(|guard| guard.constant != Some(Constant::Bool(true)));
        let mut matched = State::unreachable();
        input.rest = State::unreachable();
        for (known, state) in &mut input.paths {
            self.state = state.clone();
            let failed = self.assume_match(pattern, input.subject, known);
            matched.join(&self.state, &self.variables);
            if !is_guarded {
                *state = failed;
            }
            input.rest.join(state, &self.variables);
        }
        self.state = matched;
        guard.iter().for_each(|guard| drop(self.assume(guard)));
    }

    /// Like `assume`, for a pattern on a subject of which something may be known.
    fn assume_match(&mut self, pattern: &Pattern, subject: PlaceholderId, known: &Known) -> State {
        let value = if let Known::Value(value) = known { Some(value) } else { None };
        let outcome = match pattern {
            Pattern::All(parts) | Pattern::Any(parts) => {
                let goes_on = matches!(pattern, Pattern::All(_));
                let mut decided = State::unreachable();
                for part in parts {
                    let failed = self.assume_match(part, subject, known);
                    decided.join(&self.swap_unless(goes_on, failed), &self.variables);
                }
                return self.swap_unless(goes_on, decided);
            }
            Pattern::Not(negated) => {
                let failed = self.assume_match(negated, subject, known);
                return self.swap_unless(false, failed);
            }
            Pattern::Assign(local, _) => {
                self.state.assign((*local).into());
                Some(true)
            }
            Pattern::Evaluate(_) => Some(true),
            Pattern::IsNull(tested) if *tested == subject && matches!(known, Known::NotNull) => Some(false),
            Pattern::IsNull(tested) => value.filter(|_| *tested == subject).map(|value| *value == Constant::Null),
            Pattern::IsType { subject: tested, .. } => {
                (*tested == subject && value == Some(&Constant::Null)).then_some(false)
            }
            Pattern::Compare { subject: tested, op, value: limit, .. } => {
                value.filter(|_| *tested == subject).and_then(|value| compare(value, *op, limit))
            }
        };
        match outcome {
            Some(true) => State::unreachable(),
            Some(false) => self.leave(),
            None => self.state.clone(),
        }
    }
}

fn is_null(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Convert(_, operand) if expr.constant.is_none() => is_null(operand),
        _ => expr.constant == Some(Constant::Null) || expr.constant.is_none() && matches!(expr.kind, ExprKind::Default),
    }
}

fn compare(value: &Constant, op: BinaryOp, limit: &Constant) -> Option<bool> {
    let order = match (value, limit) {
        (Constant::Bool(_) | Constant::String(_) | Constant::Null, _) => {
            return (op == BinaryOp::Equal).then(|| value == limit);
        }
        _ => value.as_integer()?.cmp(&limit.as_integer()?),
    };
    Some(match op {
        BinaryOp::Equal => order == Ordering::Equal,
        BinaryOp::Less => order.is_lt(),
        BinaryOp::LessOrEqual => order.is_le(),
        BinaryOp::Greater => order.is_gt(),
        BinaryOp::GreaterOrEqual => order.is_ge(),
        _ => return None,
    })
}
