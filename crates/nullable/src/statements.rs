//! Walks functions and their statements.

use whet_bound::{Expr, ForEach, FunctionId, FunctionKind, Iteration, LocalKind, Loop, Stmt, StmtKind, Switch, Try};
use whet_symbols::{Constant, DefaultValue, Member, MethodId, MethodKind, Param, RefKind, TypeId};

use crate::shape::{Bindings, Contract, Mark, Shape};
use crate::state::{Flow, Nullness};
use crate::values::{Destination, Value};
use crate::{Junction, Walker};

/// The exits of the function being walked.
#[derive(Default)]
pub(crate) struct Returns {
    /// What a `return` or `yield return` may give.
    allowed: Shape,
    given: Shape,
    flow: Flow,
}

impl Walker<'_> {
    pub(crate) fn walk_body(&mut self) {
        for (index, function) in self.body.functions.iter().enumerate() {
            let id = FunctionId::new(index);
            match function.kind {
                FunctionKind::Method(method) => {
                    self.flow = Flow::start();
                    self.begin_construction(method);
                    self.method(id, method);
                    self.finish_construction(method);
                }
                // What it captures is as its callers leave it.
                FunctionKind::LocalFunction(method) => {
                    self.flow = Flow::UNREACHABLE;
                    self.pass(Junction::LocalFunction(id));
                    if !self.flow.is_reachable() {
                        self.flow = Flow::start();
                    }
                    self.method(id, method);
                }
                FunctionKind::Lambda => {}
            }
        }
    }

    fn method(&mut self, function: FunctionId, method: MethodId) {
        let (symbols, checker) = (self.symbols, self.checker);
        let (definition, signature) = (&symbols[method], symbols.signature(method));
        let declared = |name, ty| Contract::of(checker.declared_or_implied(name, ty).substitute(&Bindings::default()));
        let mut parameters: Vec<_> =
            signature.params.iter().map(|it| declared(it.span, it.ty).with(it.attributes.iter())).collect();
        let mut result = declared(definition.span, signature.return_type)
            .with(symbols.attributes(Member::Method(method)).iter().filter(|it| it.targets("return")));
        if let MethodKind::Getter(property) | MethodKind::Setter(property) = definition.kind {
            let ty = symbols.property_signature(property).return_type;
            result = declared(symbols[property].span, ty).with(symbols.attributes(Member::Property(property)));
            if let Some(value) = parameters.last_mut().filter(|_| signature.return_type == TypeId::VOID) {
                *value = Contract { output: result.input.clone(), ..result.clone() };
            }
        }
        signature.params.iter().zip(&parameters).for_each(|(param, contract)| self.check_default(param, contract));
        self.function(function, parameters, result.output);
    }

    fn check_default(&mut self, param: &Param, contract: &Contract) {
        let Some(default) = &param.default else { return };
        if let (Some(syntax), Some(DefaultValue::Constant(Constant::Null, _) | DefaultValue::Zero)) =
            (default.syntax, default.value.get())
        {
            let null = Expr::literal(Constant::Null, param.ty, self.symbols.node(syntax).span);
            let value = self.eval(&null);
            self.check_store(&value, &null, &contract.input, Destination::Parameter(param.name));
        }
    }

    /// Walks a function from the current state to its exits, and gives the shape of what it returns.
    pub(crate) fn function(&mut self, id: FunctionId, parameters: Vec<Contract>, result: Shape) -> Shape {
        let function = &self.body[id];
        for (&local, contract) in function.parameters.iter().zip(parameters) {
            let (ty, ref_kind) = (self.body[local].ty, self.body[local].ref_kind);
            // What the caller may pass or receive, the body may store.
            self.locals.insert(local, contract.input.marked(contract.input.mark.max(contract.output.mark)));
            let is_trusted = ref_kind == RefKind::Out || contract.refuses_null;
            let value = if is_trusted { Value::default() } else { self.read(contract.input, ty) };
            let slot = self.local(local).value.slot;
            self.store(slot, &value);
        }
        let is_wrapped = function.is_async || function.yields.is_some();
        let allowed = if is_wrapped { result.part(0) } else { result };
        let outer = std::mem::replace(&mut self.returns, Returns { allowed, ..Returns::default() });
        let interrupted = std::mem::take(&mut self.interrupted);
        self.statement(&function.body);
        self.interrupted = interrupted;
        let Returns { given, flow, .. } = std::mem::replace(&mut self.returns, outer);
        self.join(&flow);
        if is_wrapped { Shape::of_parts([given]).marked(Mark::NotNull) } else { given }
    }

    pub(crate) fn statement(&mut self, statement: &Stmt) {
        // A constructor begins with the field initialisers of every part of its type.
        if statement.span.file != self.file
            && let Some(notes) = self.checker.notes(statement.span)
        {
            (self.file, self.notes) = (statement.span.file, notes);
        }
        match &statement.kind {
            StmtKind::Empty | StmtKind::LocalFunction(_) | StmtKind::Declare(_, None) => {}
            StmtKind::Block(block) => block.statements.iter().for_each(|it| self.statement(it)),
            StmtKind::Expr(effect) => drop(self.eval(effect)),
            // `fixed` tests for null by itself.
            StmtKind::Declare(local, _) if self.body[*local].kind == LocalKind::Fixed => {}
            StmtKind::Declare(local, Some(value)) => {
                self.locals.remove(local);
                let place = self.local(*local);
                self.assign(&place, value);
            }
            StmtKind::If { condition, then, otherwise } => {
                let [if_true, if_false] = self.condition(condition);
                self.flow = if_true;
                self.statement(then);
                let after = self.switch_to(if_false);
                otherwise.iter().for_each(|it| self.statement(it));
                self.join(&after);
            }
            StmtKind::Loop(it) => self.repeat(it),
            StmtKind::ForEach(it) => self.for_each(it),
            StmtKind::Switch(it) => self.switch(it),
            StmtKind::Label(label) => self.pass(Junction::Label(*label)),
            StmtKind::Goto(label) => self.jump(Junction::Label(*label)),
            StmtKind::Return(value) => {
                value.iter().for_each(|value| self.give(value));
                let exit = self.switch_to(Flow::UNREACHABLE);
                self.returns.flow.join(&exit, &self.slots);
            }
            StmtKind::YieldReturn(value) => self.give(value),
            StmtKind::Throw(Some(exception)) => drop(self.throw(exception)),
            StmtKind::Throw(None) => self.flow = Flow::UNREACHABLE,
            StmtKind::Try(it) => self.attempt(it),
            StmtKind::Using(it) => {
                self.eval(&it.value);
                self.statement(&it.body);
            }
            StmtKind::Fixed { body, .. } => self.statement(body),
        }
    }

    fn give(&mut self, expr: &Expr) {
        let allowed = self.returns.allowed.clone();
        let value = self.eval_as(expr, &allowed);
        self.check_store(&value, expr, &allowed, Destination::Result);
        self.returns.given = self.returns.given.join(&self.annotated(&value, expr.ty));
    }

    fn jump(&mut self, junction: Junction) {
        self.arrive(junction);
        self.flow = Flow::UNREACHABLE;
    }

    fn repeat(&mut self, it: &Loop) {
        let test = |walker: &mut Self| {
            let Some(condition) = &it.condition else { return };
            let [if_true, if_false] = walker.condition(condition);
            walker.flow = if_false;
            walker.arrive(Junction::Label(it.break_label));
            walker.flow = if_true;
        };
        self.pass(Junction::Loop(it.continue_label));
        if it.tests_first {
            test(self);
        }
        self.statement(&it.body);
        self.pass(Junction::Label(it.continue_label));
        self.eval_all(&it.step);
        if !it.tests_first {
            test(self);
        }
        self.jump(Junction::Loop(it.continue_label));
        self.pass(Junction::Label(it.break_label));
    }

    fn for_each(&mut self, it: &ForEach) {
        let element = match &it.source {
            Iteration::Array(array) => {
                let shape = self.dereference(array).shape.part(0);
                self.read(shape, self.body[it.element])
            }
            Iteration::Indexed { value, collection: source, current, .. }
            | Iteration::Enumerator { get_enumerator: value, enumerator: source, current, .. } => {
                let shape = self.dereference(value).shape;
                self.hold(*source, Value::new(Nullness::NotNull, shape));
                self.eval(current)
            }
        };
        self.pass(Junction::Loop(it.continue_label));
        self.arrive(Junction::Label(it.break_label));
        self.hold(it.element, Value::new(element.nullness, element.shape));
        self.statement(&it.body);
        self.pass(Junction::Label(it.continue_label));
        self.jump(Junction::Loop(it.continue_label));
        self.pass(Junction::Label(it.break_label));
    }

    fn switch(&mut self, it: &Switch) {
        self.begin_match(&it.input);
        for (case, label) in &it.cases {
            let matched = self.case(case, &it.input);
            let rest = self.switch_to(matched);
            self.arrive(Junction::Label(*label));
            self.flow = rest;
        }
        if it.is_exhaustive {
            self.flow = Flow::UNREACHABLE;
        }
        self.jump(Junction::Label(it.default));
        for section in &it.sections {
            self.pass(Junction::Label(section.label));
            section.statements.iter().for_each(|it| self.statement(it));
        }
        self.pass(Junction::Label(it.break_label));
    }

    fn attempt(&mut self, it: &Try) {
        self.interrupted.push(self.flow.clone());
        self.statement(&it.body);
        let thrown = self.interrupted.last().cloned().unwrap_or_default();
        for catch in &it.catches {
            let finished = self.switch_to(thrown.clone());
            if let Some(filter) = &catch.filter {
                let [accepted, _] = self.condition(filter);
                self.flow = accepted;
            }
            self.statement(&catch.body);
            self.join(&finished);
        }
        let anyhow = self.interrupted.pop().unwrap_or_default();
        if let Some(finally) = &it.finally {
            let mut finished = self.switch_to(anyhow.clone());
            self.statement(finally);
            finished.replay(&anyhow, &self.flow, &self.slots);
            self.flow = finished;
        }
    }
}
