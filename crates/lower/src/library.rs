//! Finds, by name, the members of the class library that lowered code uses.
//!
//! A member that is missing fails the lowering, and a stand-in takes its place until then.

use whet_base::{Diagnostic, Name, name};
use whet_lowered::{Callee, Dispatch, Expr, ExprKind};
use whet_symbols::{MethodRef, Param, RefKind, TypeId, TypeList, WellKnown};

use crate::code::Code;
use crate::nodes::{convert, default, direct, node};

/// The classes that only lowered code names.
#[derive(Clone, Copy)]
pub enum Class {
    Intrinsics,
    Defaults,
    Delegates,
    Selectors,
    Strings,
    ThreadStatics,
    Enumerator,
    Enumerable,
    AsyncEnumerator,
    AsyncEnumerable,
}

impl Class {
    fn name(self) -> &'static str {
        match self {
            Class::Intrinsics => "Whet.Intrinsics",
            Class::Defaults => "Whet.Defaults",
            Class::Delegates => "Whet.Lowering.Delegates",
            Class::Selectors => "Whet.Lowering.Selectors",
            Class::Strings => "Whet.Lowering.Strings",
            Class::ThreadStatics => "Whet.Lowering.ThreadStatics",
            Class::Enumerator => "Whet.Lowering.Enumerator",
            Class::Enumerable => "Whet.Lowering.Enumerable",
            Class::AsyncEnumerator => "Whet.Lowering.AsyncEnumerator",
            Class::AsyncEnumerable => "Whet.Lowering.AsyncEnumerable",
        }
    }
}

impl Code<'_> {
    pub fn class(&self, class: Class, args: &[TypeId]) -> TypeId {
        let def = self.symbols.library_type(class.name(), args.len());
        self.required(def, || class.name().into()).map_or(TypeId::ERROR, |def| self.symbols.named(def, args))
    }

    pub fn well_known(&self, which: WellKnown) -> TypeId {
        let def = self.required(self.symbols.well_known(which), || which.name().0.into());
        def.map_or(TypeId::ERROR, |def| self.symbols[def].ty)
    }

    /// The first method of this name and number of parameters, in the type or its bases.
    pub fn method(&self, ty: TypeId, name: Name, type_args: &[TypeId], parameters: usize) -> Option<MethodRef> {
        let method = self.required_member(self.symbols.find_method(ty, name, parameters), ty, name)?;
        Some(MethodRef { args: TypeList::new(type_args), ..method })
    }

    /// The type's own method with exactly these parameters.
    pub fn overload(&self, ty: TypeId, name: Name, parameters: &[TypeId]) -> Option<MethodRef> {
        let types = |params: &[Param]| params.iter().map(|param| param.ty).eq(parameters.iter().copied());
        let mut methods = self.symbols.def_of(ty).into_iter().flat_map(|def| self.symbols.methods_named(def, name));
        let method = self.required_member(methods.find(|&it| types(&self.symbols.signature(it).params)), ty, name)?;
        Some(self.symbols.method_in(method, ty))
    }

    pub fn call_library(&self, class: Class, name: Name, type_args: &[TypeId], arguments: Vec<Expr>) -> Expr {
        self.call_static(self.method(self.class(class, &[]), name, type_args, arguments.len()), arguments)
    }

    pub fn call_static(&self, method: Option<MethodRef>, arguments: Vec<Expr>) -> Expr {
        method.map_or(default(TypeId::ERROR), |method| self.call(direct(method), None, arguments))
    }

    pub fn call_named(&self, receiver: Expr, name: Name, type_args: &[TypeId], arguments: Vec<Expr>) -> Expr {
        let method = self.method(receiver.ty, name, type_args, arguments.len());
        self.call_on(receiver, method, arguments)
    }

    /// Calls an instance method of an object or a struct, as `receiver.Method(arguments)` would.
    pub fn call_on(&self, receiver: Expr, method: Option<MethodRef>, arguments: Vec<Expr>) -> Expr {
        let Some(method) = method else { return default(TypeId::ERROR) };
        let callee = Callee { method, dispatch: self.dispatch(receiver.ty, method) };
        self.call(callee, Some(self.as_receiver(receiver)), arguments)
    }

    /// What is passed as `this`: the reference, or the address of anything else.
    pub fn as_receiver(&self, value: Expr) -> Expr {
        if self.symbols.is_reference_type(value.ty) { value } else { self.address(value, false) }
    }

    /// How an instance method is reached through a receiver of this type.
    pub fn dispatch(&self, receiver: TypeId, method: MethodRef) -> Dispatch {
        if self.symbols.is_value_type(method.owner) {
            Dispatch::Direct
        } else if !self.symbols.is_reference_type(receiver) {
            Dispatch::Constrained(receiver)
        } else if self.symbols[method.def].is_virtual() {
            Dispatch::Virtual
        } else {
            Dispatch::Direct
        }
    }

    pub fn property_named(&self, receiver: Expr, name: Name) -> Expr {
        self.indexed(receiver, name, Vec::new())
    }

    /// Reads the first property or indexer of this name.
    pub fn indexed(&self, receiver: Expr, name: Name, arguments: Vec<Expr>) -> Expr {
        let getter = self.symbols.find_property(receiver.ty, name).and_then(|property| self.symbols.getter(property));
        let getter = self.required_member(getter, receiver.ty, name);
        self.call_on(receiver, getter, arguments)
    }

    pub fn field_named(&self, object: Expr, name: Name) -> Expr {
        let field = self.required_member(self.symbols.find_field(object.ty, name), object.ty, name);
        field.map_or(default(TypeId::ERROR), |field| self.field(Some(object), field))
    }

    /// Calls the first constructor that takes this many arguments.
    pub fn construct(&self, ty: TypeId, arguments: Vec<Expr>) -> Expr {
        let count = arguments.len();
        self.construct_with(ty, |params| params.len() == count, arguments)
    }

    fn construct_with(&self, ty: TypeId, fits: impl Fn(&[Param]) -> bool, arguments: Vec<Expr>) -> Expr {
        let mut constructors = self.symbols.def_of(ty).into_iter().flat_map(|def| self.symbols.constructors(def));
        let found = constructors.find(|&it| fits(&self.symbols.signature(it).params));
        self.required_member(found, ty, whet_symbols::names::constructor()).map_or(default(ty), |constructor| {
            node(ExprKind::New { constructor: self.symbols.method_in(constructor, ty), arguments }, ty)
        })
    }

    /// A `Span<T>` or `ReadOnlySpan<T>` over `length` elements from `first`.
    pub fn span_over(&self, ty: TypeId, first: Expr, length: Expr) -> Expr {
        let by_ref = |params: &[Param]| matches!(params, [first, _] if first.ref_kind != RefKind::None);
        let first = convert(first, self.symbols.pointer(self.element_of(ty)));
        self.construct_with(ty, by_ref, vec![first, length])
    }

    /// The `T` of a span or of a `T*`.
    pub fn element_of(&self, ty: TypeId) -> TypeId {
        match self.symbols[ty] {
            whet_symbols::Type::Pointer(element) => element,
            _ => self.symbols.span_element(ty).map_or_else(|| self.internal("this kind of span").ty, |it| it.0),
        }
    }

    /// What a nullable holds, unchecked. Any other value stays as it is.
    pub fn unwrapped(&self, value: Expr) -> Expr {
        if self.is_nullable(value.ty) { self.field_named(value, name!("value")) } else { value }
    }

    pub fn is_nullable(&self, ty: TypeId) -> bool {
        self.symbols.nullable_underlying(ty).is_some()
    }

    fn required_member<T>(&self, found: Option<T>, ty: TypeId, name: Name) -> Option<T> {
        self.required(found, || format!("{}.{name}", self.symbols.display(ty)))
    }

    fn required<T>(&self, found: Option<T>, name: impl FnOnce() -> String) -> Option<T> {
        if found.is_none() {
            self.fail(Diagnostic::error(656, self.span, format!("this code needs `{}`, which is missing", name())));
        }
        found
    }
}
