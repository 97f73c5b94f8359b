//! Ref safety (§9.7.2, §16.4.15): no reference, alone or inside a `ref struct`, outlives its variable.
//!
//! Each reference and each `ref struct` value has a [`Reach`]. It can be returned or stored only where nothing of a
//! wider reach would then hold it.

use whet_base::{Diagnostic, FxHashMap, Severity, Span};
use whet_bound::{
    Argument, Block, Body, Call, Capture, Conversion, Expr, ExprKind, Function, FunctionKind, Iteration, LocalId,
    LocalKind, Match, Pattern, PlaceholderId, ScopeId, Step, Stmt, StmtKind, Visitor, walk_expr, walk_pattern,
    walk_stmt,
};
use whet_symbols::{Attribute, Member, MethodId, MethodKind, Param, RefKind, Symbols};

/// How far something may travel. A greater value is narrower.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Anywhere,
    /// To the caller, but only as the result.
    Return,
    /// Within a block of this depth, where the function's own is 0.
    Block(usize),
}

const FUNCTION: Reach = Reach::Block(0);

/// The reach of a value, and that of a reference to where it is kept.
#[derive(Clone, Copy)]
struct Reaches {
    value: Reach,
    reference: Reach,
}

/// The receiver or an argument of a call, or a reference to one.
#[derive(Clone, Copy)]
struct Input<'a> {
    expr: &'a Expr,
    is_argument: bool,
    by_reference: bool,
}

/// Within `unsafe_regions`, mistakes are only warnings. A simple statement with an `earlier` error is passed over.
pub(crate) fn check(
    symbols: &Symbols,
    body: &Body,
    unsafe_regions: &[Span],
    earlier: &[Diagnostic],
) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    for function in &body.functions {
        let (locals, placeholders, sources, values) = Default::default();
        let block = function.scope;
        Checker {
            symbols,
            body,
            function,
            earlier,
            block,
            locals,
            placeholders,
            sources,
            values,
            diagnostics: &mut diagnostics,
        }
        .visit_stmt(&function.body);
    }
    for diagnostic in diagnostics.iter_mut().filter(|it| unsafe_regions.iter().any(|region| region.contains(it.span))) {
        diagnostic.severity = Severity::Warning;
    }
    diagnostics
}

struct Checker<'a> {
    symbols: &'a Symbols,
    body: &'a Body,
    function: &'a Function,
    earlier: &'a [Diagnostic],
    block: ScopeId,
    /// What initialisers have decided. Only references and `ref struct`s are here.
    locals: FxHashMap<LocalId, Reaches>,
    placeholders: FxHashMap<PlaceholderId, Reaches>,
    /// What each placeholder stands for, to point at in its place.
    sources: FxHashMap<PlaceholderId, &'a Expr>,
    /// Each call in a chain asks about all that precedes it.
    values: FxHashMap<*const Expr, Reach>,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl<'a> Visitor<'a> for Checker<'a> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        let outer = self.block;
        match &stmt.kind {
            StmtKind::Expr(_) | StmtKind::Return(_)
                if self.earlier.iter().any(|it| it.is_error() && stmt.span.contains(it.span)) =>
            {
                return;
            }
            StmtKind::Block(Block { scope: Some(scope), .. }) => self.block = *scope,
            StmtKind::Loop(it) => self.block = it.scope,
            StmtKind::Switch(it) => self.enter_match(&it.input),
            StmtKind::ForEach(it) => {
                if let Iteration::Indexed { value, .. } | Iteration::Enumerator { get_enumerator: value, .. } =
                    &it.source
                {
                    let reach = self.value(value);
                    self.placeholders.insert(it.element, Reaches { value: reach, reference: reach });
                }
            }
            _ => {}
        }
        walk_stmt(self, stmt);
        match &stmt.kind {
            StmtKind::Declare(local, Some(value)) => self.declare(*local, value),
            StmtKind::Return(Some(value)) => self.check_return(value),
            _ => {}
        }
        self.block = outer;
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        match &expr.kind {
            ExprKind::Is(input, _) => self.enter_match(input),
            ExprKind::Switch(it) => self.enter_match(&it.input),
            _ => {}
        }
        walk_expr(self, expr);
        match &expr.kind {
            ExprKind::Assign { target, value, by_ref: true }
                if initialized_object(target).is_none() && self.reference(value) > self.reference(target) =>
            {
                let number = if self.reference(value) == Reach::Return { 9079 } else { 8374 };
                let message = "this variable may not live as long as the reference to it";
                self.diagnostics.push(Diagnostic::error(number, value.span, message));
            }
            ExprKind::Assign { target, value, by_ref: false }
                if self.symbols.is_ref_like(value.ty) && is_named(target) =>
            {
                let limit = self.value(target);
                self.check_value(value, limit);
            }
            ExprKind::Call(call) => {
                self.fill_out_arguments(expr);
                self.check_arguments(call);
            }
            ExprKind::Deconstruct(it) if it.targets.iter().any(|(target, _)| self.symbols.is_ref_like(target.ty)) => {
                self.run(&it.steps);
                for (target, value) in &it.targets {
                    match (self.declared_by(target), self.sources.get(value)) {
                        (Some(local), Some(source)) => self.declare(local, source),
                        (None, Some(&source)) if is_named(target) => {
                            let limit = self.value(target);
                            self.check_value(source, limit);
                        }
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        if let Pattern::Assign(local, value) = pattern
            && let Some(&Reaches { value, .. }) = self.placeholders.get(value)
        {
            self.infer(*local, value);
        }
        walk_pattern(self, pattern);
    }
}

impl<'a> Checker<'a> {
    fn enter_match(&mut self, input: &'a Match) {
        if self.symbols.is_ref_like(input.value.ty) {
            let reaches = Reaches { value: self.value(&input.value), reference: self.reach_of(self.block) };
            self.placeholders.insert(input.subject, reaches);
            input.evaluations.iter().for_each(|steps| self.run(steps));
        }
    }

    /// The local that an `out` argument or the target of a deconstruction declares.
    fn declared_by(&self, variable: &Expr) -> Option<LocalId> {
        match variable.kind {
            ExprKind::Local(local) if self.body[local].span == variable.span => Some(local),
            _ => None,
        }
    }

    /// Gives a local with no initialiser the reach of the value that it starts with.
    fn infer(&mut self, local: LocalId, value: Reach) {
        let own = self.reach_of(self.body[local].scope);
        self.locals
            .insert(local, Reaches { value: if self.body[local].is_scoped { own } else { value }, reference: own });
    }

    /// A new `out` variable may hold whatever the callee could return.
    fn fill_out_arguments(&mut self, expr: &'a Expr) {
        let ExprKind::Call(call) = &expr.kind else { return };
        for argument in
            call.arguments.iter().filter(|it| it.ref_kind == RefKind::Out && self.symbols.is_ref_like(it.value.ty))
        {
            let value = self.result(expr, false);
            if let Some(local) = self.declared_by(&argument.value) {
                self.infer(local, value);
            } else if let ExprKind::Placeholder(part) = argument.value.kind {
                self.placeholders.insert(part, Reaches { value, reference: self.reach_of(self.block) });
            }
        }
    }

    fn declare(&mut self, local: LocalId, initializer: &'a Expr) {
        let declared = &self.body[local];
        if declared.ref_kind == RefKind::None && !self.symbols.is_ref_like(declared.ty) {
            return;
        }
        let own = self.reach_of(declared.scope);
        let reaches = match (declared.ref_kind, declared.is_scoped) {
            (RefKind::None, true) => Reaches { value: own, reference: own },
            (RefKind::None, false) => Reaches { value: self.value(initializer), reference: own },
            (_, true) => Reaches { value: self.value(initializer), reference: own },
            (_, false) => Reaches { value: self.value(initializer), reference: self.reference(initializer) },
        };
        self.locals.insert(local, reaches);
    }

    /// A callee could store one argument in a `ref struct` that it gets by reference, so none may be narrower than that.
    fn check_arguments(&mut self, call: &'a Call) {
        let (symbols, method) = (self.symbols, &self.symbols[call.method.def]);
        let params = &symbols.signature(call.method.def).params;
        let is_mutable =
            |it: &&Expr| !method.is_readonly() && symbols.def_of(it.ty).is_some_and(|def| !symbols[def].is_readonly());
        let by_reference =
            call.arguments.iter().filter(|it| matches!(it.ref_kind, RefKind::Ref | RefKind::Out)).map(|it| &it.value);

        let holders: Vec<_> = call
            .receiver
            .expr()
            .filter(is_mutable)
            .into_iter()
            .chain(by_reference)
            .filter(|it| symbols.is_ref_like(it.ty) && is_named(it) && self.declared_by(it).is_none())
            .collect();
        for holder in holders {
            let limit = self.value(holder);
            let kept = call.arguments.iter().filter(|it| match it.ref_kind {
                RefKind::None => !is_scoped(&params[it.parameter as usize]),
                ref_kind => ref_kind != RefKind::Out,
            });
            if let Some(argument) =
                kept.map(|it| &it.value).chain(call.receiver.expr()).find(|it| self.value(it) > limit)
            {
                self.check_value(argument, limit);
                let message =
                    format!("`{}` could store one of its arguments in another that lives longer", method.name);
                self.diagnostics.push(
                    Diagnostic::error(8350, holder.span, message).help("if it does not, mark the parameter `scoped`"),
                );
            }
        }
    }

    fn check_return(&mut self, value: &'a Expr) {
        match self.function.return_ref {
            RefKind::None => self.check_value(value, Reach::Return),
            _ => self.check_reference(value, Reach::Return),
        }
    }

    fn check_value(&mut self, value: &'a Expr, limit: Reach) {
        if self.value(value) <= limit {
            return;
        }
        let (number, what) = match &value.kind {
            ExprKind::Convert(Conversion::InlineArrayToSpan, array) => return self.check_reference(array, limit),
            ExprKind::Convert(_, inner) | ExprKind::Field(Some(inner), _) | ExprKind::Sequence(_, inner) => {
                return self.check_value(inner, limit);
            }
            ExprKind::Conditional { then, otherwise, .. } => {
                return [then, otherwise].into_iter().for_each(|branch| self.check_value(branch, limit));
            }
            ExprKind::Placeholder(it)
                if let Some(&source) = self.sources.get(it)
                    && self.value(source) > limit =>
            {
                return self.check_value(source, limit);
            }
            ExprKind::Call(_) | ExprKind::Property(_) | ExprKind::New { .. } => {
                return self.blame_input(value, false, limit);
            }
            ExprKind::Local(local) => (8352, format!("`{}`", self.body[*local].name)),
            ExprKind::StackAlloc { .. } => (8353, "this `stackalloc`".to_owned()),
            ExprKind::NewSpan(_) => (9203, "this collection expression".to_owned()),
            _ => (8352, "this value".to_owned()),
        };
        let message = format!("{what} may refer to memory on the stack, which would be gone where it is used");
        self.diagnostics.push(Diagnostic::error(number, value.span, message));
    }

    fn check_reference(&mut self, variable: &'a Expr, limit: Reach) {
        if self.reference(variable) <= limit {
            return;
        }
        let mut root = variable;
        while let ExprKind::Field(Some(receiver), field) = &root.kind {
            if self.symbols[field.def].ref_kind != RefKind::None {
                return self.check_value(receiver, limit);
            }
            root = receiver;
        }
        let is_part = u16::from(!std::ptr::eq(root, variable));
        let (number, what) = match &root.kind {
            ExprKind::Sequence(_, last) => return self.check_reference(last, limit),
            ExprKind::Call(_) | ExprKind::Property(_)
                if self.inputs(root, true).into_iter().any(|it| self.reach(it) > limit) =>
            {
                return self.blame_input(root, true, limit);
            }
            ExprKind::This => (8170, "a struct's own storage".to_owned()),
            ExprKind::Local(local) => {
                let local = &self.body[*local];
                match (local.kind == LocalKind::Parameter, local.ref_kind) {
                    (true, RefKind::None) => (8166 + is_part, format!("the value parameter `{}`", local.name)),
                    (true, _) => (9075 + is_part, format!("the parameter `{}`", local.name)),
                    (false, RefKind::None) => (8168 + is_part, format!("the local `{}`", local.name)),
                    (false, _) => (8157 + is_part, format!("what `{}` refers to", local.name)),
                }
            }
            _ => (8156, "this temporary".to_owned()),
        };
        self.diagnostics.push(Diagnostic::error(
            number,
            variable.span,
            format!("a reference to {what} would outlive it"),
        ));
    }

    /// Reports the receiver or argument that makes the result of a call too narrow.
    fn blame_input(&mut self, call: &'a Expr, is_reference: bool, limit: Reach) {
        let Some(input) = self.inputs(call, is_reference).into_iter().find(|&it| self.reach(it) > limit) else {
            return;
        };
        if input.is_argument && input.expr.span != call.span {
            let error =
                Diagnostic::error(8347, call.span, "this result may refer to an argument that it would outlive");
            self.diagnostics.push(error.help("if it does not, mark the parameter `scoped`"));
        }
        if input.by_reference { self.check_reference(input.expr, limit) } else { self.check_value(input.expr, limit) }
    }

    fn reach_of(&self, scope: ScopeId) -> Reach {
        let enclosing = std::iter::successors(Some(scope), |&scope| self.body[scope].parent);
        Reach::Block(enclosing.take_while(|&it| it != self.function.scope).count().saturating_sub(1))
    }

    fn method(&self) -> Option<MethodId> {
        match self.function.kind {
            FunctionKind::Method(method) | FunctionKind::LocalFunction(method) => Some(method),
            FunctionKind::Lambda => None,
        }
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
        let param = self.method().map_or(&written, |method| &self.symbols.signature(method).params[index]);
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

    /// The safe context of a value.
    fn value(&mut self, expr: &'a Expr) -> Reach {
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
    fn reference(&mut self, expr: &'a Expr) -> Reach {
        let symbols = self.symbols;
        match &expr.kind {
            ExprKind::Local(local) => self.local(*local).reference,
            ExprKind::Placeholder(it) if let Some(reaches) = self.placeholders.get(it) => reaches.reference,
            ExprKind::This if self.method().is_some_and(|it| self.exposes_this(it)) => Reach::Return,
            ExprKind::This => FUNCTION,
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

    fn run(&mut self, steps: &'a [Step]) {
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

    fn result(&mut self, call: &'a Expr, is_reference: bool) -> Reach {
        self.inputs(call, is_reference).into_iter().map(|input| self.reach(input)).max().unwrap_or(Reach::Anywhere)
    }

    fn reach(&mut self, input: Input<'a>) -> Reach {
        if input.by_reference { self.reference(input.expr) } else { self.value(input.expr) }
    }

    /// Everything that a callee is allowed to keep in the value or the reference that it returns.
    fn inputs(&self, call: &'a Expr, is_reference: bool) -> Vec<Input<'a>> {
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
        is_unscoped(self.symbols.attributes(Member::Method(method)))
            || matches!(self.symbols[method].kind, MethodKind::Getter(it) if is_unscoped(self.symbols.attributes(Member::Property(it))))
    }
}

/// The object whose initialiser sets this field. It takes the reach of what is put in it.
fn initialized_object(target: &Expr) -> Option<PlaceholderId> {
    let ExprKind::Field(Some(receiver), _) = &target.kind else { return None };
    if let ExprKind::Placeholder(built) = receiver.kind { Some(built) } else { None }
}

/// Whether the program named this variable. One that the binder made takes the reach of what is put in it.
fn is_named(variable: &Expr) -> bool {
    match &variable.kind {
        ExprKind::Field(Some(receiver), _) => is_named(receiver),
        kind => matches!(kind, ExprKind::Local(_) | ExprKind::This),
    }
}

/// `out` and `params` parameters are scoped unless marked otherwise.
fn is_scoped(param: &Param) -> bool {
    param.is_scoped || ((param.ref_kind == RefKind::Out || param.is_params) && !is_unscoped(&param.attributes))
}

fn is_unscoped(attributes: &[Attribute]) -> bool {
    Attribute::find(attributes, "UnscopedRef").is_some()
}
