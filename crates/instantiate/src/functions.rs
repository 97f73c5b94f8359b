//! The functions of a program, and the calling convention.
//!
//! The receiver comes first. A small struct is passed and returned as its scalars. A large one is passed as the address
//! of a copy that the callee may change, and returned through an address that follows the arguments.

use whet_base::{Name, name};
use whet_binder::ImplOption;
use whet_ir::{Declaration, Fault, Growth, Inline, Linkage, Signature, Type as Scalar};
use whet_symbols::{Member, MethodBody, MethodId, MethodKind, MethodRef, TypeId, TypeList};

use crate::Instantiator;
use crate::reflection::stored_attributes::Placement;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Code {
    Method(MethodRef),
    /// A struct's method, called on a box.
    Unboxing(MethodRef),
    /// A static method, called through a delegate, which passes a target that it has no use for.
    IgnoringTarget(MethodRef),
    /// Calls each member of a combined delegate; the method is its type's `Invoke`.
    Multicast(MethodRef),
    /// Stands in for a reflective method that the build left out.
    NotCompiled(MethodRef),
    /// What native code calls for a static method; or, given a delegate's `Invoke`, for the one in a slot of a pool.
    Callback(MethodRef, Option<u32>),
    /// The code of a delegate whose target is the boxed address of a native function; the method is its `Invoke`.
    CallingNative(MethodRef),
    /// `object (object target, object[] arguments)`: reflection's way to use a member of a type, with these type
    /// arguments.
    Invoker(TypeId, Member, TypeList),
    /// `object ()`: makes an attribute.
    Attribute(Placement),
    /// `object[] ()`: an attribute's arguments, and then the name and value of each assignment.
    AttributeArguments(Placement),
    /// The code of a delegate that reflection made, which boxes its arguments; the method is its `Invoke`.
    Forwarding(MethodRef),
    /// `void (int site)`: throws for a failed check in the user's code.
    Thrower(Fault),
    AssemblyAttribute(whet_symbols::UnitId, u32),
    Entry,
    /// `int ()`: all that the entry runs under the handler of last resort.
    Program,
}

/// The types that a call passes and gets back.
pub(crate) struct Prototype {
    /// The receiver, if there is one, then the parameters.
    pub params: Vec<TypeId>,
    pub result: TypeId,
}

impl Instantiator<'_> {
    pub(crate) fn prototype(&self, method: MethodRef) -> Prototype {
        let (symbols, owner) = (self.symbols, method.owner);
        let (signature, substitution) = (symbols.signature(method.def), symbols.method_substitution(method));
        let passed = |kind, ty| self.passed_type(kind, symbols.substitute(ty, &substitution));
        let receiver = || if self.is_reference(owner) { owner } else { symbols.pointer(owner) };
        let receiver = (!symbols[method.def].is_static()).then(receiver);
        let params = signature.params.iter().map(|param| passed(param.ref_kind, param.ty));
        Prototype {
            params: receiver.into_iter().chain(params).collect(),
            result: passed(signature.return_ref, signature.return_type),
        }
    }

    pub(crate) fn signature(&self, prototype: &Prototype) -> Signature {
        let scalars = |ty| self.layout(ty).scalars.as_ref().map(|all| all.iter().map(|&(_, scalar)| scalar));
        let mut signature = Signature::default();
        for &param in &prototype.params {
            match scalars(param) {
                Some(parts) => signature.params.extend(parts),
                None => signature.params.push(Scalar::Ptr),
            }
        }
        match scalars(prototype.result) {
            Some(parts) => signature.results.extend(parts),
            None => signature.params.push(Scalar::Ptr),
        }
        signature
    }

    pub(crate) fn declare(&self, code: Code) -> Declaration {
        let thunk = |signature, inline| Declaration {
            signature,
            linkage: Linkage::Managed,
            inline,
            growth: self.growth_of(code),
            never_returns: false,
            runs_seldom: false,
            source_size: 0,
        };
        let signature_of = |method| self.signature(&self.prototype(method));
        match code {
            Code::Method(method) => self.declare_method(method.def, signature_of(method)),
            Code::Unboxing(method) => thunk(signature_of(method), Inline::Default),
            Code::Multicast(method)
            | Code::NotCompiled(method)
            | Code::CallingNative(method)
            | Code::Forwarding(method) => thunk(signature_of(method), Inline::Never),
            Code::Callback(method, _) => {
                // A signature that cannot be marshalled is reported with the body.
                let signature = self.native_signature(method).map(|native| native.call(self.platform).signature);
                Declaration { linkage: Linkage::Callback, ..thunk(signature.unwrap_or_default(), Inline::Never) }
            }
            Code::IgnoringTarget(method) => {
                let mut signature = signature_of(method);
                signature.params.insert(0, Scalar::Ptr);
                thunk(signature, Inline::Default)
            }
            Code::Invoker(..) | Code::Attribute(_) | Code::AttributeArguments(_) | Code::AssemblyAttribute(..) => {
                let params = if let Code::Invoker(..) = code { vec![Scalar::Ptr; 2] } else { Vec::new() };
                thunk(Signature { params, results: vec![Scalar::Ptr] }, Inline::Never)
            }
            Code::Thrower(_) => {
                let signature = Signature { params: vec![Scalar::I32], results: Vec::new() };
                Declaration { never_returns: true, ..thunk(signature, Inline::Never) }
            }
            Code::Program => thunk(Signature { params: Vec::new(), results: vec![Scalar::I32] }, Inline::Never),
            Code::Entry => {
                thunk(Signature { params: vec![Scalar::I32, Scalar::Ptr], results: vec![Scalar::I32] }, Inline::Never)
            }
        }
    }

    fn declare_method(&self, method: MethodId, mut signature: Signature) -> Declaration {
        let import = self.named_by(method, "RuntimeImport");
        if import.is_some() {
            let narrow = signature.params.iter_mut().filter(|param| matches!(param, Scalar::I8 | Scalar::I16));
            narrow.for_each(|param| *param = Scalar::I32);
        }
        let never_returns = self.library_attribute(method, "DoesNotReturn").is_some();
        let has = |option| whet_binder::has_impl_option(self.symbols, method, option);
        let runs_once = self.symbols[method].kind == MethodKind::StaticConstructor;
        let inline = match () {
            _ if never_returns || runs_once || has(ImplOption::NoInlining) => Inline::Never,
            _ if self.debugging.for_debugger && !self.symbols.is_library(self.symbols[method].owner) => Inline::Never,
            _ if has(ImplOption::AggressiveInlining) => Inline::Always,
            _ => Inline::Default,
        };
        let source_size = match self.symbols[method].body {
            MethodBody::Syntax(_) | MethodBody::Added => self.symbols.body_span(method).range().len() as u32,
            MethodBody::Extern | MethodBody::Abstract | MethodBody::Omitted | MethodBody::Synthesized(_) => 0,
        };
        Declaration {
            signature,
            linkage: import.map_or(Linkage::Managed, Linkage::Import),
            inline,
            growth: if never_returns { Growth::Compact } else { self.growth(method) },
            never_returns,
            runs_seldom: self.is_marked_compact(method),
            source_size,
        }
    }

    fn growth_of(&self, code: Code) -> Growth {
        match code {
            Code::Unboxing(method) | Code::IgnoringTarget(method) => self.growth(method.def),
            Code::Invoker(..) | Code::Attribute(..) => Growth::Compact,
            _ => Growth::Free,
        }
    }

    /// Library code is compact if it is marked so, or if it spends its time waiting for a network.
    fn growth(&self, method: MethodId) -> Growth {
        let symbols = self.symbols;
        let owner = symbols[method].owner;
        let mut namespaces = std::iter::successors(Some(symbols[owner].namespace), |&inner| symbols[inner].parent);
        match () {
            _ if !self.symbols.is_library(owner) => Growth::Free,
            _ if self.is_marked_compact(method) => Growth::Compact,
            _ if namespaces.any(|it| symbols[it].name == name!("Net")) => Growth::Compact,
            _ => Growth::Modest,
        }
    }

    fn is_marked_compact(&self, method: MethodId) -> bool {
        let (symbols, owner) = (self.symbols, self.symbols[method].owner);
        let mut members = symbols.self_and_outers(owner).map(Member::Type).chain([Member::Method(method)]);
        symbols.is_library(owner) && members.any(|it| symbols.find_attribute(it, "Compact").is_some())
    }

    /// The name of an extern method that the compiler implements.
    pub(crate) fn intrinsic(&self, method: MethodId) -> Option<Name> {
        let declared = &self.symbols[method];
        let marked = |member| self.symbols.find_attribute(member, "Intrinsic").is_some();
        let is_intrinsic = declared.body == MethodBody::Extern
            && self.symbols.is_library(declared.owner)
            && (marked(Member::Type(declared.owner)) || marked(Member::Method(method)));
        is_intrinsic.then_some(declared.name)
    }

    pub(crate) fn code_name(&self, code: Code) -> String {
        let (method, role) = match code {
            Code::Method(method) => (method, ""),
            Code::Unboxing(method) => (method, " [on a box]"),
            Code::IgnoringTarget(method) => (method, " [for delegates]"),
            Code::Multicast(method) => (method, " [multicast]"),
            Code::Callback(method, _) => (method, " [for native code]"),
            Code::CallingNative(method) => (method, " [calling native code]"),
            Code::NotCompiled(method) => (method, " [not compiled]"),
            Code::Forwarding(method) => (method, " [forwarding]"),
            Code::Invoker(ty, member, _) => {
                return format!("{}.{} [for reflection]", self.symbols.display(ty), self.symbols.header(member).name);
            }
            Code::Attribute(Placement { member, number, .. })
            | Code::AttributeArguments(Placement { member, number, .. }) => {
                return format!("{} [attribute {number}]", self.symbols.display_member(member));
            }
            Code::Thrower(fault) => return format!("[throw {}]", fault.mnemonic()),
            Code::AssemblyAttribute(unit, number) => {
                return format!("{} [attribute {number}]", self.symbols[unit].name);
            }
            Code::Program => return "[program]".into(),
            Code::Entry => return "[entry]".into(),
        };
        self.symbols.display_method(method) + role
    }
}
