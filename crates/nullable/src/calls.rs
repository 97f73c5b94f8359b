//! Calls, properties and lambdas: what each asks of its arguments, and what it promises afterwards.

use whet_base::Span;
use whet_bound::{Argument, Call, Expr, ExprKind, FunctionId, Local, PropertyAccess, Receiver};
use whet_symbols::{
    Attribute, Member, MethodKind, MethodRef, Param, PropertyRef, RefKind, TypeId, TypeList, TypeOrigin,
};

use crate::places::Place;
use crate::shape::{Bindings, Contract, Mark, Shape};
use crate::state::{Flow, Nullness, Owner};
use crate::values::{Destination, Value};
use crate::{Junction, Walker};

/// An argument that has been evaluated.
pub(crate) struct Passed<'e> {
    pub param: &'e Param,
    pub expr: &'e Expr,
    pub place: Place,
}

impl Walker<'_> {
    pub(crate) fn call(&mut self, call: &Call, expr: &Expr) -> Value {
        let (symbols, method) = (self.symbols, self.nearest_override(&call.receiver, call.method));
        let (definition, signature) = (&symbols[method.def], symbols.signature(method.def));
        let receiver = self.receiver(&call.receiver);
        if matches!(definition.kind, MethodKind::Adder(_) | MethodKind::Remover(_)) {
            return self.eval_all(call.arguments.iter().map(|argument| &argument.value));
        }
        let mut bindings = self.owner_bindings(receiver.as_ref(), method.owner);
        let variables = self.bind_type_arguments(method, expr.span, &mut bindings);
        let passed = self.pass_arguments(&call.arguments, &signature.params, variables, &mut bindings);
        let owner = receiver.map_or(Owner::Type, |(value, _)| Owner::Value(value.slot));
        if let Some(function) = self.body.local_function(method.def) {
            self.arrive(Junction::LocalFunction(function));
        }
        if definition.kind == MethodKind::Constructor {
            self.chain_constructor(method);
        }

        let attributes = symbols.attributes(Member::Method(method.def));
        let declared = self.checker.declared_or_implied(definition.span, signature.return_type).substitute(&bindings);
        let returned = attributes.iter().filter(|it| it.targets("return"));
        let mut result = self.read(Contract::of(declared).with(returned.clone()).output, expr.ty);
        // Each of the library's own classes has some text to give, though it may not say so by overriding.
        let is_library = |ty| {
            ty != TypeId::OBJECT
                && symbols.def_of(ty).is_some_and(|def| symbols.is_library(def) && !symbols[def].is_interface())
        };
        let is_described = method.owner == TypeId::OBJECT && call.receiver.expr().is_some_and(|it| is_library(it.ty));
        if is_described || self.is_vouched_for(returned, &passed) {
            result.nullness = Nullness::NotNull;
        }
        for it in passed.iter().filter(|it| matches!(it.param.ref_kind, RefKind::Ref | RefKind::Out)) {
            if self.is_vouched_for(it.param.attributes.iter(), &passed) {
                self.learn_not_null(&it.place.value);
            }
        }
        if Attribute::find(attributes, "DoesNotReturn").is_some() {
            self.flow = Flow::UNREACHABLE;
        }
        self.ensure_members(attributes, None, owner, method.owner);
        if expr.ty == TypeId::BOOL {
            result = self.test_outcomes(method, &passed, owner);
        }
        result
    }

    /// An override may promise more than the method that the call names.
    fn nearest_override(&self, receiver: &Receiver, method: MethodRef) -> MethodRef {
        let symbols = self.symbols;
        let is_class_member = symbols[method.def].is_virtual() && !symbols.is_interface(method.owner);
        match receiver {
            Receiver::Value(value) if is_class_member && !symbols.is_interface(value.ty) => {
                symbols.find_override(value.ty, method)
            }
            _ => method,
        }
    }

    fn nearest_property(&self, access: &PropertyAccess) -> PropertyRef {
        let accessor = access.getter.or(access.setter).map(|it| self.nearest_override(&access.receiver, it));
        match accessor.map(|it| (self.symbols.associated_member(it.def), it.owner)) {
            Some((Member::Property(def), owner)) => PropertyRef { def, owner, ..access.property },
            _ => access.property,
        }
    }

    pub(crate) fn new_object(&mut self, constructor: MethodRef, arguments: &[Argument], expr: &Expr) -> Value {
        let symbols = self.symbols;
        let definition = &symbols[symbols[constructor.def].owner];
        let shape = self.written_type(expr).unwrap_or_default();
        let mut bindings = Bindings::of(symbols, expr.ty, &shape);
        let is_anonymous = definition.origin == TypeOrigin::Anonymous;
        let variables = if is_anonymous { definition.type_args } else { TypeList::EMPTY };
        self.pass_arguments(arguments, &symbols.signature(constructor.def).params, variables, &mut bindings);
        Value::new(Nullness::NotNull, Shape::implied(symbols, definition.ty).substitute(&bindings))
    }

    pub(crate) fn read_property(&mut self, access: &PropertyAccess, expr: &Expr) -> Value {
        let (symbols, property) = (self.symbols, self.nearest_property(access));
        if let (Receiver::Value(receiver), Some(_)) = (&access.receiver, symbols.nullable_underlying(property.owner)) {
            let value = self.eval(receiver);
            if symbols[property.def].name.as_str() == "HasValue" {
                let [absent, present] = self.null_test(&value, receiver.ty);
                return self.decided([present, absent]);
            }
            return self.unwrap(&value, receiver.span);
        }
        let (place, owner) = self.property(access, expr);
        let attributes = symbols.attributes(Member::Property(property.def));
        self.ensure_members(attributes, None, owner, property.owner);
        if expr.ty != TypeId::BOOL || attributes.is_empty() {
            return place.value;
        }
        let outcomes = [true, false]
            .map(|holds| self.supposing(|it| it.ensure_members(attributes, Some(holds), owner, property.owner)));
        self.decided(outcomes)
    }

    /// Also gives what it is reached through.
    pub(crate) fn property(&mut self, access: &PropertyAccess, expr: &Expr) -> (Place, Owner) {
        let (symbols, property) = (self.symbols, self.nearest_property(access));
        let (definition, signature) = (&symbols[property.def], symbols.property_signature(property.def));
        let receiver = self.receiver(&access.receiver);
        let mut bindings = self.owner_bindings(receiver.as_ref(), property.owner);
        let [getter, setter] =
            [access.getter, access.setter].map(|it| Some(self.nearest_override(&access.receiver, it?)));
        if let Some(accessor) = getter.or(setter) {
            let variables = self.bind_type_arguments(accessor, Span::NONE, &mut bindings);
            self.pass_arguments(&access.arguments, &symbols.signature(accessor.def).params, variables, &mut bindings);
        }
        let declared = self.checker.declared_or_implied(definition.span, signature.return_type).substitute(&bindings);
        let contract = Contract::of(declared).with(symbols.attributes(Member::Property(property.def)));
        let owner = receiver.map_or(Owner::Type, |(value, _)| Owner::Value(value.slot));
        let tracked = if access.arguments.is_empty() { owner } else { Owner::Value(None) };
        let place = self.member(tracked, self.checker.storage(Member::Property(property.def)), contract, expr);
        (Place { setter: setter.zip(Some(owner)), ..place }, owner)
    }

    pub(crate) fn delegate(&mut self, receiver: &Receiver, method: MethodRef) -> Value {
        match receiver.expr() {
            Some(extended) if self.symbols[method.def].is_static() => drop(self.eval(extended)),
            _ => drop(self.receiver(receiver)),
        }
        if let Some(function) = self.body.local_function(method.def) {
            self.arrive(Junction::LocalFunction(function));
        }
        Value::default()
    }

    fn receiver(&mut self, receiver: &Receiver) -> Option<(Value, TypeId)> {
        receiver.expr().map(|expr| (self.dereference(expr), expr.ty))
    }

    /// Binds the type arguments that the call writes, and gives the type parameters that are left to infer.
    fn bind_type_arguments(&self, method: MethodRef, call: Span, bindings: &mut Bindings) -> TypeList {
        let params = self.symbols[method.def].type_args;
        let written = self.notes.type_arguments.get(&call).filter(|written| written.len() == params.len());
        for (index, (&param, &argument)) in params.iter().zip(method.args.iter()).enumerate() {
            let shape = written.map(|written| self.checker.written(call, written[index], argument));
            bindings.bind(param, shape.unwrap_or_default());
        }
        if written.is_some() { TypeList::EMPTY } else { params }
    }

    /// Evaluates the arguments, infers `variables` from them, checks them, and assigns those passed by reference.
    fn pass_arguments<'e>(
        &mut self,
        arguments: &'e [Argument],
        params: &'e [Param],
        variables: TypeList,
        bindings: &mut Bindings,
    ) -> Vec<Passed<'e>> {
        let mut passed = Vec::with_capacity(arguments.len());
        for Argument { value: expr, parameter, ref_kind } in arguments {
            let param = &params[*parameter as usize];
            let formal = self.checker.declared_or_implied(param.span, param.ty);
            let place = match ref_kind {
                RefKind::Ref | RefKind::Out => self.place(expr),
                _ => {
                    let expected = formal.substitute(bindings);
                    Place::new(self.eval_expecting(expr, &expected, variables.is_empty()), Shape::default())
                }
            };
            if *ref_kind != RefKind::Out {
                bindings.infer(variables, &formal, &self.annotated(&place.value, expr.ty));
            }
            if let Some(halts) = Attribute::find(&param.attributes, "DoesNotReturnIf").and_then(|it| self.flag_of(it)) {
                self.flow = self.outcomes(place.value.clone())[usize::from(halts)].clone();
            }
            passed.push((Passed { param, expr, place }, formal));
        }
        passed.into_iter().map(|(passed, formal)| self.finish_argument(passed, formal.substitute(bindings))).collect()
    }

    fn finish_argument<'e>(&mut self, mut passed: Passed<'e>, formal: Shape) -> Passed<'e> {
        let Passed { param, expr, ref mut place } = passed;
        let contract = Contract::of(formal.clone()).with(param.attributes.iter());
        // A default is checked where it is declared.
        let is_default = param.default.is_some() && matches!(expr.kind, ExprKind::Literal | ExprKind::Default);
        if param.ref_kind != RefKind::Out && !is_default {
            self.check_store(&place.value, expr, &contract.input, Destination::Parameter(param.name));
        }
        if matches!(param.ref_kind, RefKind::Ref | RefKind::Out) {
            let written = self.read(contract.output, expr.ty);
            self.assign_value(place, written, expr);
            if self.notes.forgiven.contains(&expr.span) {
                self.learn_not_null(&place.value);
            }
            place.value.shape = formal;
        } else if contract.input.mark == Mark::NotNull && !self.is_unconstrained(expr.ty)
            || Attribute::find(&param.attributes, "NotNull").is_some()
        {
            self.learn_not_null(&place.value);
        }
        passed
    }

    /// Evaluates an expression for a place whose shape a lambda, a collection or `new()` takes over.
    pub(crate) fn eval_as(&mut self, expr: &Expr, expected: &Shape) -> Value {
        self.eval_expecting(expr, expected, true)
    }

    /// The shape `is_settled` unless it is still being inferred, perhaps from this very expression.
    fn eval_expecting(&mut self, expr: &Expr, expected: &Shape, is_settled: bool) -> Value {
        match (&expr.kind, self.symbols.delegate_invoke(expr.ty)) {
            (&ExprKind::Lambda(function), Some(invoke)) => self.lambda(function, invoke, expected, is_settled),
            (ExprKind::Lambda(_), None) => Value::default(),
            _ => {
                self.expected = is_settled.then(|| (expr.span, expected.clone()));
                self.eval(expr)
            }
        }
    }

    fn lambda(&mut self, function: FunctionId, invoke: MethodRef, expected: &Shape, is_settled: bool) -> Value {
        let symbols = self.symbols;
        let (definition, signature) = (&symbols[invoke.def], symbols.signature(invoke.def));
        let bindings = Bindings::of(symbols, invoke.owner, expected);
        let parameter = |(param, &local): (&Param, _)| {
            // Nothing carries what a `where` clause has proved to the next clause, so range variables are trusted.
            if self.body[function].is_query {
                return Contract::default();
            }
            let local: &Local = &self.body[local];
            let given = || self.checker.declared_or_implied(param.span, param.ty).substitute(&bindings);
            Contract::of(self.checker.declared(local.span, local.ty).unwrap_or_else(given))
                .with(param.attributes.iter())
        };
        let parameters = signature.params.iter().zip(&self.body[function].parameters).map(parameter).collect();
        let formal = self.checker.declared_or_implied(definition.span, signature.return_type);
        let result = if is_settled { formal.substitute(&bindings) } else { Shape::default() };
        let before = self.flow.clone();
        let returned = self.function(function, parameters, result);
        self.flow = before;
        // Of the delegate's own shape, only the result is news.
        let owner = &symbols[definition.owner];
        let mut found = Bindings::of(symbols, invoke.owner, &Shape::default());
        found.infer(owner.type_args, &formal, &returned);
        Value::new(Nullness::NotNull, Shape::implied(symbols, owner.ty).substitute(&found))
    }
}
