//! What comparisons, patterns, `?.` and `??` teach about null.

use whet_bound::{Absent, BinaryOp, Case, Expr, ExprKind, Lifted, Mapping, Match, Pattern, PlaceholderId};
use whet_symbols::{Constant, TypeId};

use crate::Walker;
use crate::shape::Shape;
use crate::state::{Flow, Nullness};
use crate::values::Value;

impl Walker<'_> {
    /// What holds if the expression is true, and if it is false.
    pub(crate) fn condition(&mut self, expr: &Expr) -> [Flow; 2] {
        let value = self.eval(expr);
        self.outcomes(value)
    }

    pub(crate) fn outcomes(&self, value: Value) -> [Flow; 2] {
        value.outcomes.map_or_else(|| [self.flow.clone(), self.flow.clone()], |outcomes| *outcomes)
    }

    /// A Boolean with these outcomes. The walk goes on from both.
    pub(crate) fn decided(&mut self, outcomes: [Flow; 2]) -> Value {
        self.flow = outcomes[0].clone();
        self.join(&outcomes[1]);
        Value { outcomes: Some(Box::new(outcomes)), ..Value::default() }
    }

    /// The current state, after a lesson. The walk itself learns nothing.
    pub(crate) fn supposing(&mut self, learn: impl FnOnce(&mut Self)) -> Flow {
        let before = self.flow.clone();
        learn(self);
        self.switch_to(before)
    }

    pub(crate) fn binary(&mut self, op: BinaryOp, left: &Expr, right: &Expr) -> Value {
        match op {
            BinaryOp::ConditionalAnd | BinaryOp::ConditionalOr => {
                // The outcome of the left operand that settles the whole.
                let settling = usize::from(op == BinaryOp::ConditionalAnd);
                let first = self.condition(left);
                self.flow = first[1 - settling].clone();
                let mut outcomes = self.condition(right);
                outcomes[settling].join(&first[settling], &self.slots);
                self.decided(outcomes)
            }
            BinaryOp::Equal | BinaryOp::NotEqual => {
                let sides = [left, right].map(|side| (side, self.eval(side)));
                self.equality(sides, op == BinaryOp::Equal)
            }
            _ => self.eval_all([left, right]),
        }
    }

    pub(crate) fn equality(&mut self, mut sides: [(&Expr, Value); 2], is_equal: bool) -> Value {
        if sides[0].0.constant.is_some() || sides[1].1.nullness > sides[0].1.nullness && sides[1].0.constant.is_none() {
            sides.reverse();
        }
        let [(tested, value), (other, known)] = sides;
        let mut outcomes = match (&other.constant, &value.outcomes) {
            (Some(Constant::Null), _) => self.null_test(&value, tested.ty),
            (&Some(Constant::Bool(holds)), Some(outcomes)) => {
                let (same, different) = (outcomes[usize::from(!holds)].clone(), outcomes[usize::from(holds)].clone());
                [same, if tested.ty == TypeId::BOOL { different } else { self.flow.clone() }]
            }
            _ if known.nullness == Nullness::NotNull => {
                [self.supposing(|it| it.learn_not_null(&value)), self.flow.clone()]
            }
            _ => return Value::default(),
        };
        outcomes.rotate_left(usize::from(!is_equal));
        self.decided(outcomes)
    }

    /// What holds if the value is null, and if it is not.
    pub(crate) fn null_test(&mut self, value: &Value, ty: TypeId) -> [Flow; 2] {
        [self.supposing(|it| it.learn_null(value, ty)), self.supposing(|it| it.learn_not_null(value))]
    }

    pub(crate) fn lifted(&mut self, lifted: &Lifted, ty: TypeId) -> Value {
        let operands: Vec<_> = lifted.operands.iter().map(|(operand, _)| (operand, self.eval(operand))).collect();
        let nullness = operands.iter().map(|(_, value)| value.nullness).max().unwrap_or_default();
        let present = self.supposing(|it| operands.iter().for_each(|(_, value)| it.learn_not_null(value)));
        let is_equal = lifted.absent == Absent::Equal;
        match (lifted.absent, <[_; 2]>::try_from(operands)) {
            (Absent::Default, _) if ty == TypeId::BOOL => self.decided([present, self.flow.clone()]),
            (Absent::Default, _) => Value { if_present: Some(present), ..Value::new(nullness, Shape::default()) },
            (_, Ok(sides)) => self.equality(sides, is_equal),
            (_, Err(tested)) => {
                let mut outcomes = self.null_test(&tested[0].1, tested[0].0.ty);
                outcomes.rotate_left(usize::from(!is_equal));
                self.decided(outcomes)
            }
        }
    }

    pub(crate) fn conditional_access(&mut self, receiver: &Expr, access: &Mapping, ty: TypeId) -> Value {
        let (value, absent) = self.map_present(receiver, access);
        let if_present = Some(self.supposing(|it| it.learn_not_null(&value)));
        self.join(&absent);
        Value { nullness: self.default_of(ty), slot: None, if_present, ..value }
    }

    pub(crate) fn coalesce(&mut self, left: &Expr, present: &Mapping, right: &Expr) -> Value {
        let (first, absent) = self.map_present(left, present);
        let mut outcomes = self.outcomes(first.clone());
        self.flow = absent;
        let second = self.eval(right);
        let result = first.either(&second);
        for (all, one) in outcomes.iter_mut().zip(self.outcomes(second)) {
            all.join(&one, &self.slots);
        }
        Value { outcomes: self.decided(outcomes).outcomes, ..result }
    }

    pub(crate) fn begin_match(&mut self, input: &Match) {
        let value = match &input.value.kind {
            // Testing an element of `(a, b)` tests the variable that it was read from.
            ExprKind::Tuple(elements) if elements.len() < 8 => {
                let values: Vec<_> = elements.iter().map(|element| self.eval(element)).collect();
                let shapes = values.iter().zip(elements).map(|(value, element)| self.annotated(value, element.ty));
                let shape = Shape::of_parts(shapes);
                self.tuples.insert(input.subject, values);
                Value::new(Nullness::NotNull, shape)
            }
            _ => self.eval(&input.value),
        };
        let outcomes = value.outcomes.clone();
        self.alias(input.subject, value);
        self.placeholders.entry(input.subject).and_modify(|subject| subject.outcomes = outcomes);
    }

    /// What holds if the case matches. The walk goes on where it did not.
    pub(crate) fn case(&mut self, case: &Case, input: &Match) -> Flow {
        let [matched, failed] = self.pattern(&case.pattern, input, true);
        self.flow = matched;
        let [passed, refused] = match &case.guard {
            Some(guard) => self.condition(guard),
            None => [self.flow.clone(), Flow::UNREACHABLE],
        };
        self.flow = failed;
        self.join(&refused);
        passed
    }

    /// A test for null `is_deliberate` unless it only guards a larger pattern, and then it raises no suspicion.
    pub(crate) fn pattern(&mut self, pattern: &Pattern, input: &Match, is_deliberate: bool) -> [Flow; 2] {
        match pattern {
            Pattern::All(parts) | Pattern::Any(parts) => {
                let settling = usize::from(matches!(pattern, Pattern::All(_)));
                let mut settled = Flow::UNREACHABLE;
                for part in parts {
                    let is_guard = settling == 1 && parts.len() > 1 && matches!(part, Pattern::Not(_));
                    let outcomes = self.pattern(part, input, is_deliberate && !is_guard);
                    settled.join(&outcomes[settling], &self.slots);
                    self.flow = outcomes[1 - settling].clone();
                }
                let mut outcomes = [settled, self.flow.clone()];
                outcomes.rotate_left(settling);
                outcomes
            }
            Pattern::Not(negated) => {
                let [matched, failed] = self.pattern(negated, input, is_deliberate);
                [failed, matched]
            }
            &Pattern::IsNull(subject) => {
                let value = self.subject(subject, input);
                let [null, present] = self.null_test(&value, self.body[subject]);
                [if is_deliberate { null } else { self.flow.clone() }, present]
            }
            &Pattern::IsType { subject, ty, narrowed } => {
                let (value, failed) = (self.subject(subject, input), self.flow.clone());
                self.learn_not_null(&value);
                let shape = value.shape.viewed_as(self.symbols, self.body[subject], ty);
                self.placeholders
                    .insert(narrowed, Value { nullness: Nullness::NotNull, shape, if_present: None, ..value });
                [self.flow.clone(), failed]
            }
            Pattern::Compare { subject, value: constant, .. } => {
                let value = self.subject(*subject, input);
                let mut outcomes = [self.supposing(|it| it.learn_not_null(&value)), self.flow.clone()];
                if let (Some(known), &Constant::Bool(holds)) = (&value.outcomes, constant) {
                    outcomes[0].meet(&known[usize::from(!holds)], &self.slots);
                    outcomes[1].meet(&known[usize::from(holds)], &self.slots);
                }
                outcomes
            }
            Pattern::Evaluate(evaluation) => {
                // The binder reads a member only of what the pattern has found not null.
                let reported = self.warnings.len();
                self.steps(&input.evaluations[evaluation.index()], true);
                self.warnings.truncate(reported);
                [self.flow.clone(), Flow::UNREACHABLE]
            }
            &Pattern::Assign(local, source) => {
                let (place, value) = (self.local(local), self.subject(source, input));
                self.locals.insert(local, value.shape.clone());
                self.store(place.value.slot, &value);
                [self.flow.clone(), Flow::UNREACHABLE]
            }
        }
    }

    fn subject(&mut self, subject: PlaceholderId, input: &Match) -> Value {
        self.place(&Expr::new(ExprKind::Placeholder(subject), self.body[subject], input.value.span)).value
    }
}
