//! Makes objects, and runs static constructors when §15.12 says.

use whet_abi::{WORD, object};
use whet_base::name;
use whet_ir::{Access, Alias, Type as Scalar, Value};
use whet_symbols::{FieldRef, MethodKind, MethodRef, TypeId};

use super::memory::{Home, Place};
use super::{Emitter, Operand};
use crate::data::Datum;
use crate::functions::Code;

/// The alias class of the word that says whether a static constructor has finished.
const INITIALISED: Alias = Alias::Field(u32::MAX);

impl Emitter<'_> {
    pub(super) fn construct(&mut self, constructor: MethodRef, mut operands: Vec<Operand>) -> Operand {
        let ty = constructor.owner;
        if ty == TypeId::STRING {
            return self.call_direct(self.string_factory(constructor), operands);
        }
        if self.program.is_reference(ty) {
            let object = self.allocate(ty);
            operands.insert(0, object.into());
            self.call_direct(constructor, operands);
            return object.into();
        }
        let value = self.temporary(ty);
        self.clear(value);
        operands.insert(0, value.base.into());
        self.call_direct(constructor, operands);
        self.take(value)
    }

    /// A string's size depends on its constructor's arguments, so each has a static twin that allocates.
    fn string_factory(&self, constructor: MethodRef) -> MethodRef {
        let symbols = self.symbols;
        let factories = symbols.methods_named(symbols[constructor.def].owner, name!("Construct"));
        let mut factories = factories.map(|def| symbols.method_ref(def));
        let twin = factories.find(|&factory| symbols.param_types(factory) == symbols.param_types(constructor));
        twin.expect("each constructor of `string` has a `Construct`")
    }

    pub(super) fn allocate(&mut self, ty: TypeId) -> Value {
        let (descriptor, size) = (self.descriptor(ty), self.ir.i64(self.program.object_layout(ty).size.into()));
        let object = self.ir.new_object(descriptor, size);
        if self.program.has_finalizer(ty) {
            self.call_helper("Finalizers", "Register", &[object]);
        }
        object
    }

    pub(super) fn allocate_in_frame(&mut self, ty: TypeId) -> Value {
        let size = self.program.object_layout(ty).size.next_multiple_of(WORD);
        let (object, descriptor) = (self.ir.slot(size, WORD), self.descriptor(ty));
        self.ir.zero_bytes(object, size);
        self.ir.store(object, object::HEADER as i32, descriptor, Alias::Any);
        object
    }

    pub(super) fn static_field(&mut self, field: FieldRef) -> Place {
        if !self.is_initialised(field.owner) {
            self.initialise(field.owner);
        }
        let address = self.ir.address(self.program.datum(Datum::Static(field)));
        let place = Place::new(address, 0, self.program.stored_type(field), Home::Static(field.def.0));
        Place { volatile: self.symbols[field.def].is_volatile(), ..place }
    }

    /// A written static constructor runs before any constructor or static method of its type, and before any method of
    /// a struct. One that only has initialisers waits for a static field.
    pub(super) fn initialise_on_entry(&mut self, method: MethodRef) {
        let declared = &self.symbols[method.def];
        let triggers = match declared.kind {
            MethodKind::StaticConstructor => false,
            MethodKind::Constructor => true,
            _ => {
                declared.is_static()
                    || !self.program.is_reference(method.owner)
                    || self.symbols.is_interface(method.owner)
            }
        };
        if triggers && self.program.has_written_static_constructor(method.owner) {
            self.initialise(method.owner);
        }
    }

    /// Whether the type's static constructor has at least begun, wherever this function runs.
    fn is_initialised(&self, ty: TypeId) -> bool {
        self.instance.filter(|method| method.owner == ty).is_some_and(|method| {
            self.symbols[method.def].kind == MethodKind::StaticConstructor
                || self.program.has_written_static_constructor(ty)
        })
    }

    fn initialise(&mut self, ty: TypeId) {
        let Some(constructor) = self.program.static_constructor(ty).filter(|_| self.program.presets(ty).is_none())
        else {
            return;
        };
        let state = self.ir.address(self.program.datum(Datum::Initialisation(ty)));
        let access = Access { ordered: self.program.platform.is_arm64(), ..INITIALISED.into() };
        let done = self.ir.load(Scalar::I64, state, 0, access);
        let waiting = self.ir.is_zero(done);
        self.seldom(waiting, |this| {
            let code = this.code_address(Code::Method(constructor));
            let name = this.ir.address(this.program.string(&this.program.initialiser_name(ty)));
            this.call_helper("StaticConstructor", "Run", &[state, code, name]);
        });
    }
}
