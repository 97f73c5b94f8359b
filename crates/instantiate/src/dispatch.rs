//! The questions that running code asks of a type, and their answers by the rules of C# and .NET.

use whet_ir::{Answer, Domain, Query, Yields};
use whet_symbols::{Accessibility, Constant, MethodId, MethodRef, Special, Type, TypeId, WellKnown};

use crate::functions::Code;
use crate::reflection::facts::Fact;
use crate::{Expansion, Instantiator};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Question {
    /// What does this virtual or interface method run on an instance?
    Implementation(MethodRef),
    /// Is an instance also one of this type?
    IsInstanceOf(TypeId),
    /// Which type stands for this head with the type as one more argument? See `reflection::applications`.
    ArgumentOf(TypeId),
    /// What does this `[ForExactType]` method run on an instance?
    ForExactType(MethodId),
    /// What does this `[ForDescribedType]` method run for the type?
    ForDescribedType(MethodId),
    Fact(Fact),
}

impl Question {
    pub(crate) fn shape(self) -> Query {
        let (yields, domain) = match self {
            Question::Implementation(_) | Question::ForExactType(_) => (Yields::Function, Domain::Instantiated),
            Question::ForDescribedType(_) => (Yields::Function, Domain::All),
            Question::IsInstanceOf(_) => (Yields::Flag, Domain::Instantiated),
            Question::Fact(Fact::MulticastInvoker) => (Yields::Function, Domain::Instantiated),
            Question::Fact(_) | Question::ArgumentOf(_) => (Yields::Word, Domain::All),
        };
        Query { yields, domain }
    }
}

impl Instantiator<'_> {
    pub(crate) fn reply(&self, ty: TypeId, question: Question) -> Answer {
        let code = match question {
            Question::IsInstanceOf(target) => {
                return Answer::Int(self.is_assignable(ty, target).into());
            }
            Question::ArgumentOf(head) => return Answer::Descriptor(self.descriptor_of(self.applied(head, ty))),
            Question::Fact(fact) => return self.fact(ty, fact),
            Question::Implementation(method) => {
                let applies = self.is_assignable(ty, method.owner);
                applies.then(|| self.implementation(ty, method)).flatten().map(|method| self.on_object(method))
            }
            Question::ForExactType(method) => self.for_exact_type(ty, method).map(Code::Method),
            Question::ForDescribedType(method) => Some(self.for_described_type(ty, method)),
        };
        code.map_or(Answer::None, |code| Answer::Func(self.function(code)))
    }

    /// The method that runs when `method` is called on a value of exactly this type.
    pub(crate) fn implementation(&self, ty: TypeId, method: MethodRef) -> Option<MethodRef> {
        let symbols = self.symbols;
        let found = if !symbols[method.def].is_virtual() {
            method
        } else if !symbols.is_interface(method.owner) {
            symbols.find_override(ty, method)
        } else if let Some(element) =
            self.array_interface_element(method.owner).filter(|_| symbols.as_array(ty).is_some())
        {
            let adapter = symbols.named(self.helper_def("ArrayInterfaces", 1), &[element]);
            self.library_method(adapter, symbols[method.def].name, &[])
        } else {
            symbols.find_implementation(ty, method)?
        };
        (!symbols[found.def].is_abstract()).then(|| symbols.erase_method(found))
    }

    /// Whether the class or a base class other than `object` declares a finalizer.
    pub(crate) fn has_finalizer(&self, ty: TypeId) -> bool {
        self.symbols
            .self_and_bases(ty)
            .any(|class| class != TypeId::OBJECT && self.symbols.own_finalizer(class).is_some())
    }

    /// The code that runs a method given a reference as its receiver.
    pub(crate) fn on_object(&self, method: MethodRef) -> Code {
        let on_struct = !self.is_reference(method.owner) && !self.symbols[method.def].is_static();
        if on_struct { Code::Unboxing(method) } else { Code::Method(method) }
    }

    /// Whether an object whose exact type is `from` passes a cast to `to`.
    pub(crate) fn is_assignable(&self, from: TypeId, to: TypeId) -> bool {
        let symbols = self.symbols;
        if from == to || from == symbols.strip_nullable(to) {
            return true;
        }
        if symbols.nullable_underlying(from).is_some() {
            return to == TypeId::OBJECT || to == TypeId::VALUE_TYPE;
        }
        symbols.is_subtype(from, to) || self.is_array_compatible(from, to)
    }

    /// .NET goes beyond C# here: an `int[]` is a `uint[]`, and an array of any enum over either.
    fn is_array_compatible(&self, from: TypeId, to: TypeId) -> bool {
        let Some((element, rank)) = self.symbols.as_array(from) else { return false };
        let target = self.symbols.as_array(to).or_else(|| Some((self.array_interface_element(to)?, 1)));
        target.is_some_and(|(target, target_rank)| {
            let same_integers =
                self.storage_class(element).is_some_and(|class| Some(class) == self.storage_class(target));
            rank == target_rank && (same_integers || self.is_array_compatible(element, target))
        })
    }

    /// The signed integer type that arrays of this element type are interchangeable with.
    fn storage_class(&self, ty: TypeId) -> Option<Special> {
        Some(match self.primitive(ty)? {
            Special::SByte | Special::Byte => Special::SByte,
            Special::Short | Special::UShort => Special::Short,
            Special::Int | Special::UInt => Special::Int,
            Special::Long | Special::ULong => Special::Long,
            Special::NInt | Special::NUInt => Special::NInt,
            _ => return None,
        })
    }

    /// Whether every object that passes a cast to the type has exactly that type.
    pub(crate) fn is_final(&self, ty: TypeId) -> bool {
        match self.symbols[ty] {
            Type::Array { element, .. } => self.storage_class(element).is_none() && self.is_final(element),
            // A generic delegate type may be variant.
            Type::Named { def, args } => {
                self.symbols[def].is_sealed() && (args.is_empty() || !self.symbols.is_delegate(ty))
            }
            Type::Error | Type::Void | Type::Pointer(_) | Type::FunctionPointer(_) | Type::Param(_) => true,
        }
    }

    fn array_interface_element(&self, ty: TypeId) -> Option<TypeId> {
        let which = self.symbols.as_well_known(ty)?;
        WellKnown::ARRAY_INTERFACES.contains(&which).then(|| self.symbols.type_args(ty)[0])
    }

    fn for_exact_type(&self, ty: TypeId, method: MethodId) -> Option<MethodRef> {
        let owner = self.symbols[self.symbols[method].owner].ty;
        let argument = self.symbols.as_array(ty).map_or(ty, |(element, _)| element);
        let name = self.named_by(method, "ForExactType")?;
        self.is_assignable(ty, owner).then(|| self.library_method(owner, name, &[argument]))
    }

    fn for_described_type(&self, ty: TypeId, method: MethodId) -> Code {
        let attribute = self.library_attribute(method, "ForDescribedType");
        let says =
            |name| attribute.and_then(|it| self.symbols.literal_named_argument(it, name)) == Some(Constant::Bool(true));
        let is_wanted = || match () {
            () if self.budget.expansion == Expansion::Unlimited => true,
            () if says("Creates") => self.is_commonplace(ty, 1),
            () => self.is_collectable(ty),
        };
        let compiled = !(says("Creates") || says("Collects")) || !self.symbols.is_open(ty) && is_wanted();
        let method = self.symbols.method_ref(method);
        match self.named_by(method.def, "ForDescribedType") {
            Some(name) if compiled => Code::Method(self.library_method(method.owner, name, &[ty])),
            _ => Code::NotCompiled(method),
        }
    }

    /// Whether the type has the `[ForDescribedType]` methods that are marked `Collects`.
    pub(crate) fn is_collectable(&self, ty: TypeId) -> bool {
        self.budget.expansion == Expansion::Unlimited
            || self.is_familiar(ty)
            || self.symbols.type_args(ty).is_empty() && self.is_commonplace(ty, 1)
    }

    /// Whether a program could well ask reflection for an instance of the type, or an array of it: the type is made of
    /// the program's own, the predefined ones, public value types and collections, with arrays nested at most so deep.
    fn is_commonplace(&self, ty: TypeId, arrays: u32) -> bool {
        match self.symbols[ty] {
            Type::Array { element, rank } => arrays > 0 && rank == 1 && self.is_commonplace(element, arrays - 1),
            Type::Named { def, args } => {
                let declared = &self.symbols[def];
                let is_collection = || {
                    self.symbols.display_namespace(declared.namespace).starts_with("System.Collections")
                        && declared.outer.is_none()
                        && !declared.is_abstract()
                };
                let is_public = declared.accessibility == Accessibility::Public;
                let known = !self.symbols.is_library(def) && !self.holds_refs(ty)
                    || ty.special().is_some()
                    || self.is_inspected(def) && !declared.is_ref_like() && !declared.is_static()
                    || is_public
                        && (declared.is_value_type() && !declared.is_ref_like() && declared.outer.is_none()
                            || is_collection());
                known && args.iter().all(|&argument| self.is_commonplace(argument, u32::from(self.is_inspected(def))))
            }
            Type::Error | Type::Void | Type::Pointer(_) | Type::FunctionPointer(_) | Type::Param(_) => false,
        }
    }

    pub(crate) fn question_name(&self, question: Question) -> String {
        match question {
            Question::Implementation(method) => self.symbols.display_method(method),
            Question::IsInstanceOf(ty) => format!("is {}", self.symbols.display(ty)),
            Question::ForExactType(method) | Question::ForDescribedType(method) => {
                self.symbols[method].name.to_string()
            }
            Question::ArgumentOf(ty) => format!("argument of {}", self.symbols.display(ty)),
            Question::Fact(fact) => format!("{fact:?}"),
        }
    }
}
