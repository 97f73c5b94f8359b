//! Methods, constructors, finalisers and local functions (§15.6, §15.11 to §15.13).

use whet_base::Diagnostic;
use whet_symbols::Modifier::*;
use whet_symbols::{
    Accessibility, Member, MethodBody, MethodId, MethodKind, ModifierSet, RefKind, Synthesized, TypeId, TypeKind,
    Variance, WellKnown,
};
use whet_syntax::ast::{ConstructorInitializer, Function, FunctionKind};

use crate::Checker;
use crate::modifiers::ACCESS;

impl Checker<'_> {
    pub fn method(&mut self, id: MethodId) {
        let symbols = self.symbols;
        let method = &symbols[id];
        let Some(node) = method.syntax.map(|syntax| symbols.node(syntax)) else {
            match method.body {
                MethodBody::Synthesized(Synthesized::PrimaryConstructor(_)) => {
                    self.signature(id, Member::Method(id), (50, 51))
                }
                MethodBody::Synthesized(Synthesized::DelegateInvoke) => {
                    self.signature(id, Member::Type(self.def), (58, 59))
                }
                _ => {}
            }
            return;
        };
        let is_explicit = method.explicit_interface.is_some();
        let (is_sound, hidden) = match method.kind {
            MethodKind::Ordinary => {
                let allowed = self.allow(&node.modifiers, self.member_modifiers(is_explicit, &[Async]), "this method");
                (allowed && self.combine(Member::Method(id), node.modifiers.set, is_explicit), (50, 51))
            }
            MethodKind::Operator | MethodKind::Conversion => (self.operator(id, node), (56, 57)),
            MethodKind::Constructor | MethodKind::StaticConstructor => (self.constructor(id, node), (50, 51)),
            MethodKind::Finalizer => (self.finalizer(id, node), (50, 51)),
            MethodKind::Getter(_) | MethodKind::Setter(_) | MethodKind::Adder(_) | MethodKind::Remover(_) => {
                return self.external(id);
            }
            MethodKind::TopLevel | MethodKind::DelegateInvoke | MethodKind::LocalFunction | MethodKind::Lambda => {
                return;
            }
        };
        if is_sound {
            self.body(id);
        }
        self.signature(id, Member::Method(id), hidden);
        self.receiver(id, node);
        self.method_attributes(id);
        if is_explicit {
            self.useless_defaults(&node.parameters, "the interface's");
        }
        let is_nullary = node.parameters.is_empty() && node.type_parameters.is_empty();
        if method.kind == MethodKind::Ordinary && is_nullary && method.name == whet_symbols::names::finalizer() {
            let warning =
                Diagnostic::warning(465, method.span, "a method named `Finalize` can interfere with finalisers");
            self.diagnostics.extend((symbols.signature(id).return_type == TypeId::VOID).then_some(warning));
        }
    }

    pub fn local_function(&mut self, id: MethodId) {
        let (symbols, member) = (self.symbols, Member::Method(id));
        let Some(node) = symbols[id].syntax.map(|syntax| symbols.node(syntax)) else { return };
        self.allow(&node.modifiers, ModifierSet::of(&[Static, Async, Unsafe, Extern]), "a local function");
        let rules = [
            (node.modifiers.has(Extern) && node.body.is_some(), 179, "is extern, so it cannot have a body"),
            (
                node.parameters.iter().any(|parameter| parameter.modifiers.has(This)),
                1106,
                "is local, so it cannot be an extension",
            ),
        ];
        self.first_broken(member, node.name.span, &rules);
        self.signature(id, member, (50, 51));
        self.method_attributes(id);
    }

    /// `hidden` has the errors for a result and a parameter that are less accessible than `member`.
    fn signature(&mut self, id: MethodId, member: Member, hidden: (u16, u16)) {
        let symbols = self.symbols;
        let (method, signature) = (&symbols[id], symbols.signature(id));
        if let Some(syntax) = method.syntax {
            let node = symbols.node(syntax);
            self.type_parameters(
                syntax.scope.in_method(id),
                &method.type_params,
                &node.type_parameters,
                &node.constraints,
            );
        }
        let span = if method.is_implicit { symbols.type_span(self.def) } else { method.span };
        self.first_broken(
            member,
            span,
            &[(symbols.is_static_class(signature.return_type), 722, "cannot return a static class")],
        );
        if signature.return_type == TypeId::VOID && signature.return_ref != RefKind::None {
            self.error(1547, span, "there is no reference to `void`");
        }
        self.member_type(member, signature.return_type, (hidden.0, "return type"), span);
        self.parameters(member, &signature.params, hidden.1);
        if method.kind == MethodKind::DelegateInvoke || self.ty.is_interface() && method.is_virtual() {
            let position = if signature.return_ref == RefKind::None { Variance::Out } else { Variance::None };
            self.variance(signature.return_type, position, span);
            self.inputs(&signature.params);
        }
        self.asynchronous(id);
        self.external(id);
    }

    fn body(&mut self, id: MethodId) {
        let symbols = self.symbols;
        let method = &symbols[id];
        let has = |modifier| method.modifiers.has(modifier);
        let has_body = matches!(method.body, MethodBody::Syntax(_));
        let is_omitted = method.body == MethodBody::Omitted;
        let is_paired = |other: MethodId| {
            symbols[other].definition.is_some()
                && symbols.same_signature(symbols.method_ref(id), symbols.method_ref(other))
        };
        let is_alone = has(Partial)
            && has_body
            && method.definition.is_none()
            && !symbols.methods_named(self.def, method.name).any(is_paired);
        let signature = symbols.signature(id);
        let is_classic =
            has(Partial) && method.kind == MethodKind::Ordinary && Accessibility::written(method.modifiers).is_none();
        let rules = [
            (has_body && has(Abstract), 500, "is abstract, so it cannot have a body"),
            (has_body && has(Extern), 179, "is extern, so it cannot have a body"),
            (has(Async) && !has_body, 1994, "has no body, so it cannot be `async`"),
            (is_omitted && !has(Partial), 501, "needs a body, because it is not abstract, extern or partial"),
            (is_alone, 759, "implements a partial member that is not declared"),
            (
                is_classic && signature.return_type != TypeId::VOID,
                8796,
                "returns a value, so it needs an accessibility modifier",
            ),
            (
                is_classic && signature.params.iter().any(|it| it.ref_kind == RefKind::Out),
                8797,
                "has `out` parameters, so it needs an accessibility modifier",
            ),
            (
                is_omitted && !is_classic,
                if method.kind == MethodKind::Ordinary { 8795 } else { 9275 },
                "needs an implementing part",
            ),
        ];
        self.first_broken(Member::Method(id), method.span, &rules);
        self.method_parts(id);
    }

    /// §15.14
    pub fn iterator(&mut self, id: MethodId) {
        let symbols = self.symbols;
        let (method, signature) = (&symbols[id], symbols.signature(id));
        if !self.is_iterator(id) || signature.return_type == TypeId::ERROR {
            return;
        }
        let is_stream = self.is_stream(signature.return_type);
        let is_sequence = matches!(
            symbols.as_well_known(signature.return_type),
            Some(WellKnown::IEnumerable | WellKnown::IEnumerator | WellKnown::IEnumerableOf | WellKnown::IEnumeratorOf)
        );
        let rules = [
            (signature.return_ref != RefKind::None, 8154, "uses `yield`, so it cannot return by reference"),
            (!is_sequence && !is_stream, 1624, "uses `yield`, so it must return an enumerable or enumerator interface"),
            (is_stream && !method.is_async(), 8403, "yields an asynchronous stream, so it must be `async`"),
            (
                symbols.type_args(signature.return_type).iter().any(|&it| symbols.is_ref_like(it)),
                9267,
                "uses `yield`, so its elements cannot be ref structs",
            ),
        ];
        self.first_broken(Member::Method(id), method.span, &rules);
        if !method.is_async() {
            self.lasting_parameters(id, "an iterator", [1623, 1637]);
        }
    }

    fn is_iterator(&self, id: MethodId) -> bool {
        matches!(self.symbols[id].body, MethodBody::Syntax(code) if self.symbols.node(code).has_yield)
    }

    fn is_stream(&self, ty: TypeId) -> bool {
        matches!(self.symbols.as_well_known(ty), Some(WellKnown::IAsyncEnumerable | WellKnown::IAsyncEnumerator))
    }

    /// §15.15
    fn asynchronous(&mut self, id: MethodId) {
        let symbols = self.symbols;
        let (method, signature) = (&symbols[id], symbols.signature(id));
        if !method.is_async() {
            return;
        }
        let returns = signature.return_type;
        let has_builder = |member| symbols.find_attribute(member, "AsyncMethodBuilder").is_some();
        let tasks = [WellKnown::Task, WellKnown::TaskOf, WellKnown::ValueTask, WellKnown::ValueTaskOf];
        let is_allowed = matches!(returns, TypeId::VOID | TypeId::ERROR)
            || symbols.as_well_known(returns).is_some_and(|which| tasks.contains(&which))
            || self.is_stream(returns) && self.is_iterator(id)
            || has_builder(Member::Method(id))
            || symbols.def_of(returns).is_some_and(|def| has_builder(Member::Type(def)));
        let rules = [
            (signature.return_ref != RefKind::None, 1073, "is `async`, so it cannot return by reference"),
            (!is_allowed, 1983, "is `async`, so it must return `void`, a task or an asynchronous stream"),
        ];
        self.first_broken(Member::Method(id), method.span, &rules);
        self.lasting_parameters(id, "an async function", [1988, 4005]);
        for param in signature.params.iter().filter(|param| symbols.is_ref_like(param.ty)) {
            self.error(4012, param.span, "an async function cannot take a ref struct");
        }
    }

    /// The parameters of a function that suspends outlive its frame.
    fn lasting_parameters(&mut self, id: MethodId, what: &str, [by_reference, pointer]: [u16; 2]) {
        for param in &self.symbols.signature(id).params {
            if param.ref_kind != RefKind::None {
                self.error(by_reference, param.span, format!("{what} cannot take a parameter by reference"));
            } else if self.symbols.is_pointer(param.ty) {
                self.error(pointer, param.span, format!("{what} cannot take a pointer"));
            }
        }
    }

    /// §15.6.10
    fn receiver(&mut self, id: MethodId, node: &Function) {
        let symbols = self.symbols;
        if !node.parameters.first().is_some_and(|first| first.modifiers.has(This)) {
            return;
        }
        let (method, receiver) = (&symbols[id], &symbols.signature(id).params[0]);
        if !self.ty.is_static() || self.ty.is_generic() {
            let rules = [(true, 1106, "has an extension method, so it must be static and not generic")];
            self.first_broken(Member::Type(self.def), symbols.type_span(self.def), &rules);
            return;
        }
        let is_readonly = matches!(receiver.ref_kind, RefKind::In | RefKind::RefReadonly);
        let is_known = receiver.ty != TypeId::ERROR;
        let rules = [
            (method.kind != MethodKind::Ordinary || method.extension.is_some(), 27, "cannot have a `this` parameter"),
            (self.ty.outer.is_some(), 1109, "is an extension method, so it cannot be in a nested class"),
            (!method.is_static(), 1105, "is an extension method, so it must be static"),
            (symbols.is_pointer(receiver.ty), 1103, "cannot extend a pointer type"),
            (
                receiver.ref_kind == RefKind::Ref && is_known && !symbols.is_value_type(receiver.ty),
                8337,
                "takes `ref this`, which must be a value type",
            ),
            (
                is_readonly && is_known && !symbols.def_of(receiver.ty).is_some_and(|def| symbols[def].is_value_type()),
                8338,
                "takes `in this`, which must be a struct",
            ),
        ];
        self.first_broken(Member::Method(id), method.span, &rules);
    }

    fn constructor(&mut self, id: MethodId, node: &Function) -> bool {
        let (symbols, ty) = (self.symbols, self.ty);
        let method = &symbols[id];
        let allowed = ACCESS.union(ModifierSet::of(&[Static, Extern, Unsafe, Partial]));

        let (is_static, is_struct) = (method.is_static(), ty.kind == TypeKind::Struct);

        let rules = [
            (node.name.name != ty.name, 1520, "needs a return type, or the name of its type"),
            (
                is_static && Accessibility::written(node.modifiers.set).is_some(),
                515,
                "is static, so it has no accessibility modifier",
            ),
            (is_static && !node.parameters.is_empty(), 132, "is static, so it takes no parameters"),
            (is_static && initializer(node).is_some(), 514, "is static, so it cannot call another constructor"),
            (node.modifiers.has(Extern) && initializer(node).is_some(), 8091, "is extern, so it cannot call another"),
            (!is_static && ty.is_static(), 710, "is an instance constructor, which a static class cannot have"),
            (!is_static && ty.is_interface(), 526, "is an instance constructor, which an interface cannot have"),
            (
                !is_static && is_struct && node.parameters.is_empty() && method.accessibility != Accessibility::Public,
                8958,
                "takes no parameters, so in a struct it must be public",
            ),
        ];
        self.allow(&node.modifiers, allowed, "a constructor")
            && !self.first_broken(Member::Method(id), method.span, &rules)
            && self.fits_type(Member::Method(id), method.header)
    }

    pub fn constructor_initializer(&mut self, id: MethodId) {
        let symbols = self.symbols;
        let (MethodKind::Constructor, MethodBody::Syntax(code)) = (symbols[id].kind, symbols[id].body) else { return };
        let calls_base = initializer(symbols.node(code)).map(|initializer| initializer.is_base);
        let is_copy = symbols.record_member(self.def, Synthesized::RecordCopyConstructor) == Some(id);
        let must_chain = symbols.primary_constructor(self.def).is_some() && !is_copy;
        let rules = [
            (self.ty.is_value_type() && calls_base == Some(true), 522, "is in a struct, so it has no base to call"),
            (
                must_chain && calls_base != Some(false),
                8862,
                "must call `this(…)`, because its type has a parameter list",
            ),
        ];
        self.first_broken(Member::Method(id), symbols[id].span, &rules);
    }

    fn finalizer(&mut self, id: MethodId, node: &Function) -> bool {
        let rules = [
            (self.ty.kind != TypeKind::Class, 575, "is a finaliser, which only a class can have"),
            (self.ty.is_static(), 711, "is a finaliser, which a static class cannot have"),
            (node.name.name != self.ty.name, 574, "must be written with the name of its class"),
        ];
        self.allow(&node.modifiers, ModifierSet::of(&[Extern, Unsafe]), "a finaliser")
            && !self.first_broken(Member::Method(id), node.name.span, &rules)
    }
}

fn initializer(constructor: &Function) -> Option<&ConstructorInitializer> {
    if let FunctionKind::Constructor(initializer) = &constructor.kind { initializer.as_deref() } else { None }
}
