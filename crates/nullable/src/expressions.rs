//! Evaluates expressions for what is known about null, in the order in which they run.

use whet_bound::{Capture, Conversion, Expr, ExprKind, Mapping, Step, UnaryOp};
use whet_symbols::Constant;

use crate::Walker;
use crate::shape::{Mark, Shape};
use crate::state::{Flow, Nullness};
use crate::values::{Destination, Value};

impl Walker<'_> {
    pub(crate) fn eval(&mut self, expr: &Expr) -> Value {
        let mut value = match &expr.constant {
            Some(Constant::Null) => Value::new(self.default_of(expr.ty), Shape::default()),
            Some(Constant::Bool(holds)) => {
                let mut outcomes = [self.flow.clone(), Flow::UNREACHABLE];
                outcomes.rotate_left(usize::from(!holds));
                Value { outcomes: Some(Box::new(outcomes)), ..Value::default() }
            }
            Some(_) => Value::default(),
            None => self.eval_kind(expr),
        };
        // An implicit conversion of a cast shares its span.
        let is_outer = match &expr.kind {
            ExprKind::Convert(_, operand) => operand.span == expr.span,
            ExprKind::Call(call) => matches!(&call.arguments[..], [only] if only.value.span == expr.span),
            _ => false,
        };
        if let Some(&syntax) = self.notes.casts.get(&expr.span).filter(|_| !is_outer) {
            let written = self.checker.written(expr.span, syntax, expr.ty);
            self.check_store(&value, expr, &written, Destination::Local);
            if written.mark == Mark::Nullable && self.symbols.nullable_underlying(expr.ty).is_none() {
                value.nullness = self.default_of(expr.ty);
            }
            value.shape = written;
        }
        if self.notes.forgiven.contains(&expr.span) {
            value.nullness = Nullness::NotNull;
        }
        value
    }

    fn eval_kind(&mut self, expr: &Expr) -> Value {
        match &expr.kind {
            ExprKind::Literal
            | ExprKind::Utf8(_)
            | ExprKind::TypeOf(_)
            | ExprKind::TypeOfDefinition(_)
            | ExprKind::SizeOf(_)
            | ExprKind::FunctionPointer(..) => Value::default(),
            ExprKind::Default => Value::new(self.default_of(expr.ty), Shape::default()),
            ExprKind::This
            | ExprKind::Local(_)
            | ExprKind::Placeholder(_)
            | ExprKind::Discard
            | ExprKind::Field(..)
            | ExprKind::ArrayElement { .. } => self.place(expr).value,
            ExprKind::Property(access) => self.read_property(access, expr),
            ExprKind::Error(parts) | ExprKind::Concat(parts) => self.eval_all(parts),
            ExprKind::Dereference(operand) | ExprKind::AddressOf(operand) => self.eval_all([&**operand]),
            ExprKind::StackAlloc { count, elements } => self.eval_all(std::iter::once(&**count).chain(elements)),
            ExprKind::CallPointer { pointer, arguments } => {
                self.eval_all(std::iter::once(&**pointer).chain(arguments.iter().map(|it| &it.value)))
            }
            ExprKind::Call(call) => self.call(call, expr),
            ExprKind::Omitted(call) => self.eval(call),
            ExprKind::New { constructor, arguments } => self.new_object(*constructor, arguments, expr),
            ExprKind::NewArray { lengths, elements } => {
                self.eval_all(lengths);
                self.new_sequence(elements, expr)
            }
            ExprKind::NewSpan(elements) => self.new_sequence(elements, expr),
            ExprKind::Tuple(elements) => self.tuple(elements),
            ExprKind::Lambda(_) => self.eval_as(expr, &Shape::default()),
            ExprKind::Delegate(receiver, method) => self.delegate(receiver, *method),
            ExprKind::Convert(conversion, operand) => self.convert(*conversion, operand, expr),
            ExprKind::As(operand) => {
                let operand = self.eval(operand);
                let if_present = Some(self.supposing(|it| it.learn_not_null(&operand)));
                Value { if_present, ..Value::new(self.default_of(expr.ty), Shape::default()) }
            }
            ExprKind::Unary { op: UnaryOp::Not, operand, .. } => {
                let [if_true, if_false] = self.condition(operand);
                self.decided([if_false, if_true])
            }
            ExprKind::Unary { operand, .. } => self.eval_all([&**operand]),
            ExprKind::Binary { op, left, right, .. } => self.binary(*op, left, right),
            ExprKind::Lifted(lifted) => self.lifted(lifted, expr.ty),
            ExprKind::Conditional { condition, then, otherwise, .. } => {
                let branches = self.condition(condition).into_iter().zip([&**then, otherwise]);
                self.merge_branches(branches.collect())
            }
            ExprKind::Coalesce { left, present, right } => self.coalesce(left, present, right),
            ExprKind::ConditionalAccess { receiver, access } => self.conditional_access(receiver, access, expr.ty),
            ExprKind::Assign { target, value, .. } => {
                let place = self.place(target);
                self.assign(&place, value)
            }
            ExprKind::CompoundAssign { target, update, .. } => {
                let place = self.place(target);
                self.hold(update.input, place.value.clone());
                self.assign(&place, &update.output)
            }
            ExprKind::CoalesceAssign { target, value } => self.assign_if_null(target, value),
            ExprKind::Deconstruct(deconstruction) => self.deconstruct(deconstruction),
            ExprKind::Is(input, pattern) => {
                self.begin_match(input);
                let outcomes = self.pattern(pattern, input, true);
                self.decided(outcomes)
            }
            ExprKind::Switch(switch) => {
                self.begin_match(&switch.input);
                let branches =
                    switch.arms.iter().map(|(case, value)| (self.case(case, &switch.input), value)).collect();
                self.merge_branches(branches)
            }
            ExprKind::Await(awaited) => {
                let awaiter = self.eval(&awaited.get_awaiter);
                self.hold(awaited.awaiter, awaiter);
                self.eval(&awaited.get_result)
            }
            ExprKind::Throw(exception) => self.throw(exception),
            ExprKind::Sequence(steps, last) => {
                self.steps(steps, false);
                self.eval(last)
            }
        }
    }

    /// Evaluates the operands of something that is never null.
    pub(crate) fn eval_all<'e>(&mut self, operands: impl IntoIterator<Item = &'e Expr>) -> Value {
        operands.into_iter().for_each(|operand| drop(self.eval(operand)));
        Value::default()
    }

    pub(crate) fn throw(&mut self, exception: &Expr) -> Value {
        let value = self.eval(exception);
        self.require(&value, 8597, exception.span, "what is thrown may be null");
        self.flow = Flow::UNREACHABLE;
        Value::default()
    }

    fn convert(&mut self, conversion: Conversion, operand: &Expr, expr: &Expr) -> Value {
        let value = self.eval(operand);
        let holds_null = self.default_of(expr.ty) != Nullness::NotNull;
        match conversion {
            Conversion::Identity => value,
            Conversion::Numeric { .. } | Conversion::InlineArrayToSpan => Value::default(),
            Conversion::Wrap => {
                Value { nullness: Nullness::NotNull, shape: Shape::of_parts([value.shape]), slot: None, ..value }
            }
            Conversion::Unwrap => self.unwrap(&value, expr.span),
            Conversion::Unbox if !holds_null => {
                self.require(&value, 8605, expr.span, "this may be null, which cannot be unboxed");
                Value::default()
            }
            Conversion::ImplicitReference | Conversion::ExplicitReference | Conversion::Box | Conversion::Unbox => {
                // From one type parameter to another is by way of `object`, which adds no suspicion.
                let is_kept = value.nullness == Nullness::NotNull
                    || matches!(operand.kind, ExprKind::Convert(Conversion::Box, _));
                let nullness = if is_kept { value.nullness } else { self.default_of(expr.ty) };
                Value {
                    nullness,
                    shape: value.shape.viewed_as(self.symbols, operand.ty, expr.ty),
                    outcomes: None,
                    ..value
                }
            }
        }
    }

    fn new_sequence(&mut self, elements: &[Expr], expr: &Expr) -> Value {
        let written = self.written_type(expr);
        let mut common = Shape::default();
        for element in elements {
            let value = self.eval(element);
            self.check_store(&value, element, &written.clone().unwrap_or_default().part(0), Destination::Storage);
            common = common.join(&self.annotated(&value, element.ty));
        }
        Value::new(Nullness::NotNull, written.unwrap_or_else(|| Shape::of_parts([common])))
    }

    fn tuple(&mut self, elements: &[Expr]) -> Value {
        let shape = |element: &Expr| {
            let value = self.eval(element);
            self.annotated(&value, element.ty)
        };
        let parts: Vec<_> = elements.iter().map(shape).collect();
        Value::new(Nullness::NotNull, Shape::of_parts(parts.into_iter().take(7)))
    }

    /// The shape that a creation names, or takes from its target.
    pub(crate) fn written_type(&self, expr: &Expr) -> Option<Shape> {
        match (self.notes.created.get(&expr.span), &self.expected) {
            (Some(&syntax), _) => Some(self.checker.written(expr.span, syntax, expr.ty)),
            (None, Some((span, shape))) if *span == expr.span && shape.mark != Mark::Oblivious => Some(shape.clone()),
            (None, _) => None,
        }
    }

    /// Evaluates each branch from its own state, and joins them.
    fn merge_branches(&mut self, branches: Vec<(Flow, &Expr)>) -> Value {
        let (mut result, mut outcomes) = (Value::default(), [Flow::UNREACHABLE, Flow::UNREACHABLE]);
        for (flow, branch) in branches {
            self.flow = flow;
            let value = self.eval(branch);
            if self.flow.is_reachable() {
                result = result.either(&value);
            }
            for (all, one) in outcomes.iter_mut().zip(self.outcomes(value)) {
                all.join(&one, &self.slots);
            }
        }
        Value { outcomes: self.decided(outcomes).outcomes, ..result }
    }

    /// Evaluates a mapping on a value that has been found not null. Gives also the state in which it was null.
    pub(crate) fn map_present(&mut self, tested: &Expr, mapping: &Mapping) -> (Value, Flow) {
        let mut value = self.eval(tested);
        let outcomes = value.outcomes.take();
        let before = self.flow.clone();
        self.learn_null(&value, tested.ty);
        let absent = self.switch_to(before);
        self.learn_not_null(&value);
        let is_wrapped = self.symbols.nullable_underlying(tested.ty).is_some();
        let shape = if is_wrapped { value.shape.part(0) } else { value.shape };
        self.alias(mapping.input, Value { slot: value.slot, ..Value::new(Nullness::NotNull, shape) });
        let mapped = self.eval(&mapping.output);
        let is_unchanged = matches!(mapping.output.kind, ExprKind::Placeholder(_));
        (Value { outcomes: if is_unchanged { outcomes } else { mapped.outcomes.clone() }, ..mapped }, absent)
    }

    /// With `aliases`, what is learnt of a placeholder is learnt of what it was read from.
    pub(crate) fn steps(&mut self, steps: &[Step], aliases: bool) {
        for step in steps {
            match step {
                Step::Let(placeholder, capture, value) => match self.eval(value) {
                    value if aliases || *capture != Capture::Value => self.alias(*placeholder, value),
                    value => self.hold(*placeholder, value),
                },
                Step::Declare(placeholder) => self.hold(*placeholder, Value::default()),
                Step::Effect(effect) => drop(self.eval(effect)),
                Step::Run(statement) => self.statement(statement),
            }
        }
    }
}
