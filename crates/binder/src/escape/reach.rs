//! Measures how far each value, and a reference to each variable, may travel.

use whet_bound::{Argument, Capture, Conversion, Expr, ExprKind, LocalId, ScopeId, Step};
use whet_symbols::{Attribute, FieldKind, Member, MethodId, MethodKind, Param, RefKind};

use super::{Checker, FUNCTION, Input, Reach, Reaches, initialized_object, is_scoped};

impl<'a> Checker<'a> {
    /// The safe context of a value.
    pub(super) fn value(&mut self, expr: &'a Expr) -> Reach {
        if !self.symbols.is_ref_like(expr.ty) {
            return Reach::Anywhere;
        }
        if let Some(&reach) = self.values.get(&std::ptr::from_ref(expr)) {
            return reach;
        }
        let reach = self.measure_value(expr);
        if !matches!(expr.kind, ExprKind::Placeholder(_)) {
            self.values.insert(expr, reach);
        }
        reach
    }

    fn measure_value(&mut self, expr: &'a Expr) -> Reach {
        match &expr.kind {
            ExprKind::Local(local) => self.local(*local).value,
            ExprKind::Placeholder(it) => self.placeholders.get(it).map_or(Reach::Anywhere, |it| it.value),
            ExprKind::This
                if self
                    .function
                    .kind
                    .method()
                    .is_some_and(|it| self.symbols[it].kind == MethodKind::Constructor || self.symbols[it].is_init) =>
            {
                Reach::Return
            }
            ExprKind::StackAlloc { .. } => FUNCTION,
            ExprKind::NewSpan(elements) => {
                let is_constant = |it: &Expr| it.constant.is_some() && self.symbols.is_value_type(it.ty);
                let is_readonly = self.symbols.span_element(expr.ty).is_some_and(|(_, is_readonly)| is_readonly);
                let is_static = elements.is_empty() || (is_readonly && elements.iter().all(is_constant));
                if is_static { Reach::Anywhere } else { self.reach_of(self.block) }
            }
            ExprKind::Convert(Conversion::InlineArrayToSpan, array) => self.reference(array),
            ExprKind::Convert(_, inner) | ExprKind::Field(Some(inner), _) | ExprKind::Assign { value: inner, .. } => {
                self.value(inner)
            }
            ExprKind::Conditional { then, otherwise, .. } => self.value(then).max(self.value(otherwise)),
            ExprKind::Switch(it) => it.arms.iter().map(|(_, arm)| self.value(arm)).max().unwrap_or(Reach::Anywhere),
            ExprKind::Sequence(steps, last) => {
                self.run(steps);
                self.value(last)
            }
            _ => self.result(expr, false),
        }
    }

    /// The ref-safe context of a variable. Any other value would be put in a temporary.
    pub(super) fn reference(&mut self, expr: &'a Expr) -> Reach {
        let symbols = self.symbols;
        match &expr.kind {
            ExprKind::Local(local) => self.local(*local).reference,
            ExprKind::Placeholder(it) if let Some(reaches) = self.placeholders.get(it) => reaches.reference,
            ExprKind::This if self.function.kind.method().is_some_and(|it| self.exposes_this(it)) => Reach::Return,
            ExprKind::This => FUNCTION,
            ExprKind::Field(_, field) if matches!(symbols[field.def].kind, FieldKind::PrimaryParameter(_)) => FUNCTION,
            ExprKind::Field(Some(receiver), field) if symbols[field.def].ref_kind != RefKind::None => {
                self.value(receiver)
            }
            ExprKind::Field(Some(receiver), _) if symbols.is_value_type(receiver.ty) => self.reference(receiver),
            ExprKind::Field(..)
            | ExprKind::ArrayElement { .. }
            | ExprKind::Dereference(_)
            | ExprKind::CallPointer { .. }
            | ExprKind::Error(_) => Reach::Anywhere,
            ExprKind::Conditional { then, otherwise, by_ref: true, .. } => {
                self.reference(then).max(self.reference(otherwise))
            }
            ExprKind::Assign { target, by_ref: true, .. } => self.reference(target),
            ExprKind::Sequence(steps, last) => {
                self.run(steps);
                self.reference(last)
            }
            ExprKind::Call(call) if symbols.signature(call.method.def).return_ref != RefKind::None => {
                self.result(expr, true)
            }
            ExprKind::Property(it) if symbols.property_signature(it.property.def).return_ref != RefKind::None => {
                self.result(expr, true)
            }
            _ => self.reach_of(self.block),
        }
    }

    pub(super) fn run(&mut self, steps: &'a [Step]) {
        for step in steps {
            match step {
                Step::Let(placeholder, how, value) => {
                    self.sources.insert(*placeholder, value);
                    let reference =
                        if *how == Capture::Value { self.reach_of(self.block) } else { self.reference(value) };
                    let value = self.value(value);
                    self.placeholders.insert(*placeholder, Reaches { value, reference });
                }
                Step::Effect(Expr { kind: ExprKind::Assign { target, value, by_ref }, .. })
                    if let Some(built) = initialized_object(target) =>
                {
                    let stored = if *by_ref { self.reference(value) } else { self.value(value) };
                    self.placeholders.entry(built).and_modify(|it| it.value = it.value.max(stored));
                }
                Step::Effect(call) => self.fill_out_arguments(call),
                Step::Declare(_) | Step::Run(_) => {}
            }
        }
    }

    pub(super) fn result(&mut self, call: &'a Expr, is_reference: bool) -> Reach {
        self.inputs(call, is_reference).into_iter().map(|input| self.reach(input)).max().unwrap_or(Reach::Anywhere)
    }

    pub(super) fn reach(&mut self, input: Input<'a>) -> Reach {
        if input.by_reference { self.reference(input.expr) } else { self.value(input.expr) }
    }

    /// Everything that a callee is allowed to keep in the value or the reference that it returns.
    pub(super) fn inputs(&self, call: &'a Expr, is_reference: bool) -> Vec<Input<'a>> {
        let (receiver, method, arguments): (_, _, &[Argument]) = match &call.kind {
            ExprKind::Call(call) => (call.receiver.expr(), call.method.def, &call.arguments),
            ExprKind::Property(it) if let Some(getter) = it.getter => (it.receiver.expr(), getter.def, &it.arguments),
            ExprKind::New { constructor, arguments } => (None, constructor.def, arguments),
            _ => return Vec::new(),
        };
        let signature = self.symbols.signature(method);
        // A reference to a `ref struct` can only have come from another, and the value is then that other's.
        let is_forwarded = signature.return_ref != RefKind::None && self.symbols.is_ref_like(call.ty);
        let mut inputs = Vec::new();
        let mut include = |expr: &'a Expr, is_argument: bool, keeps_value: bool, keeps_reference: bool| {
            if keeps_value && !(is_forwarded && is_reference) {
                inputs.push(Input { expr, is_argument, by_reference: false });
            }
            if keeps_reference && (!is_forwarded || is_reference && self.symbols.is_ref_like(expr.ty)) {
                inputs.push(Input { expr, is_argument, by_reference: true });
            }
        };
        if let Some(receiver) = receiver {
            include(receiver, false, true, self.symbols.is_value_type(receiver.ty) && self.exposes_this(method));
        }
        for argument in arguments {
            let param = &signature.params[argument.parameter as usize];
            match param.ref_kind {
                RefKind::None => include(&argument.value, true, !is_scoped(param), false),
                ref_kind => include(&argument.value, true, ref_kind != RefKind::Out, !is_scoped(param)),
            }
        }
        inputs
    }

    /// Whether a member of a struct is marked `[UnscopedRef]`.
    fn exposes_this(&self, method: MethodId) -> bool {
        let is_marked = |member| is_unscoped(self.symbols.attributes(member));
        is_marked(Member::Method(method))
            || matches!(self.symbols[method].kind, MethodKind::Getter(it) if is_marked(Member::Property(it)))
    }

    pub(super) fn reach_of(&self, scope: ScopeId) -> Reach {
        let enclosing = std::iter::successors(Some(scope), |&scope| self.body[scope].parent);
        Reach::Block(enclosing.take_while(|&it| it != self.function.scope).count().saturating_sub(1))
    }

    fn local(&self, id: LocalId) -> Reaches {
        let local = &self.body[id];
        if let Some(&reaches) = self.locals.get(&id) {
            return reaches;
        }
        let Some(index) = self.function.parameters.iter().position(|&it| it == id) else {
            let own = self.reach_of(local.scope);
            return Reaches { value: if local.is_scoped { own } else { Reach::Anywhere }, reference: own };
        };
        let written =
            Param { is_scoped: local.is_scoped, ref_kind: local.ref_kind, ..Param::new(local.name, local.ty) };
        let param =
            self.function.kind.method().map_or(&written, |method| &self.symbols.signature(method).params[index]);
        let value = match param.ref_kind {
            RefKind::None if is_scoped(param) => FUNCTION,
            RefKind::Out => Reach::Return,
            _ => Reach::Anywhere,
        };
        let reference = match param.ref_kind {
            RefKind::None => FUNCTION,
            _ if is_scoped(param) => FUNCTION,
            RefKind::Out => Reach::Return,
            _ if is_unscoped(&param.attributes) => Reach::Anywhere,
            _ => Reach::Return,
        };
        Reaches { value, reference }
    }
}

pub(super) fn is_unscoped(attributes: &[Attribute]) -> bool {
    Attribute::find(attributes, "UnscopedRef").is_some()
}
