//! The functions through which reflection uses members and makes attributes. The library has checked their arguments.

use whet_abi::object;
use whet_ir::Value;
use whet_symbols::{
    Attribute, AttributeArgument, Constant, FieldRef, Member, MethodKind, MethodRef, PropertyRef, RefKind, TypeId,
    TypeList,
};

use super::casts::Cast;
use super::memory::{Home, Place};
use super::{Emitter, Operand};
use crate::reflection::stored_attributes::Placement;

impl Emitter<'_> {
    pub(super) fn invoker(&mut self, owner: TypeId, member: Member, args: TypeList) -> Value {
        let (target, arguments) = (self.ir.param(0), self.ir.param(1));
        match member {
            Member::Field(def) => self.access_field(FieldRef { def, owner }, target, arguments),
            Member::Method(def) => self.invoke_method(MethodRef { def, owner, args }, target, arguments),
            Member::Property(_) | Member::Event(_) | Member::Type(_) => self.impossible(TypeId::OBJECT).scalar(),
        }
    }

    fn argument_slot(&mut self, arguments: Value, index: usize) -> Place {
        let position = self.ir.i64(index as i64);
        self.element_at(arguments, TypeId::OBJECT, 1, position)
    }

    /// Null stands for the default value of any type.
    fn unboxed_argument(&mut self, arguments: Value, index: usize, ty: TypeId) -> Operand {
        let slot = self.argument_slot(arguments, index);
        let object = self.read(slot);
        self.unboxed(object, ty)
    }

    fn unboxed(&mut self, object: Operand, ty: TypeId) -> Operand {
        let present = self.ir.is_nonzero(object.scalar());
        self.or_default(ty, present, |this| this.cast_value(Cast::Checked, object, TypeId::OBJECT, ty))
    }

    /// Given arguments, it stores the first. Either way it gives the field's value.
    fn access_field(&mut self, field: FieldRef, target: Value, arguments: Value) -> Value {
        let ty = self.program.stored_type(field);
        if let Some(constant) =
            self.symbols[field.def].is_const().then(|| whet_binder::constant_value(self.symbols, field.def)).flatten()
        {
            let value = self.constant(constant, ty);
            return self.boxed(value, ty);
        }
        let (place, stores) = (self.field_in(target, field), self.ir.is_nonzero(arguments));
        self.when(stores, |this| {
            let value = this.unboxed_argument(arguments, 0, ty);
            this.write(place, value);
        });
        let value = self.read(place);
        self.boxed(value, ty)
    }

    /// A static field, or a field of an object or a box.
    fn field_in(&mut self, object: Value, field: FieldRef) -> Place {
        if self.symbols[field.def].is_static() {
            return self.static_field(field);
        }
        let start = if self.program.is_reference(field.owner) { 0 } else { object::FIELDS };
        let offset = start + self.program.fields_layout(field.owner).offset_of(field.def);
        Place::new(object, offset, self.program.stored_type(field), Home::Anywhere)
    }

    fn invoke_method(&mut self, method: MethodRef, target: Value, arguments: Value) -> Value {
        let (declared, signature) = (&self.symbols[method.def], self.symbols.signature(method.def));
        let (mut operands, mut by_reference) = (Vec::new(), Vec::new());
        for (index, (param, ty)) in signature.params.iter().zip(self.symbols.param_types(method)).enumerate() {
            let ty = self.symbols.erase(ty);
            let mut value = self.unboxed_argument(arguments, index, ty);
            if param.ref_kind != RefKind::None {
                let variable = self.spill(value, ty);
                by_reference.push((index, variable));
                value = variable.base.into();
            }
            operands.push(value);
        }
        let mut result = self.symbols.erase(self.symbols.return_type(method));
        let mut value = if declared.kind == MethodKind::Constructor {
            result = method.owner;
            self.construct(method, operands)
        } else if declared.is_static() {
            self.call_direct(method, operands)
        } else {
            operands.insert(0, target.into());
            self.dispatch_call(method, Some(method.owner), operands)
        };
        for (index, variable) in by_reference {
            let (value, slot) = (self.read(variable), self.argument_slot(arguments, index));
            let object = self.boxed(value, variable.ty);
            self.write(slot, object.into());
        }
        if signature.return_ref != RefKind::None {
            value = self.read(Place::new(value.scalar(), 0, result, Home::Anywhere));
        }
        if result == TypeId::VOID { self.ir.null() } else { self.boxed(value, result) }
    }

    /// The inverse of an invoker: the first operand is a `Whet.BoundMethod`, which gets the others in an array.
    pub(super) fn forward(&mut self, invoke: MethodRef, operands: Vec<Operand>) -> Operand {
        let symbols = self.symbols;
        let (signature, length) = (symbols.signature(invoke.def), self.ir.i32(operands.len() as i32 - 1));
        let arguments = self.allocate_array(symbols.array(TypeId::OBJECT, 1), length);
        let mut by_reference = Vec::new();
        for (index, (param, ty)) in signature.params.iter().zip(symbols.param_types(invoke)).enumerate() {
            let (ty, mut value) = (symbols.erase(ty), operands[index + 1].clone());
            if param.ref_kind != RefKind::None {
                let variable = Place::new(value.scalar(), 0, ty, Home::Anywhere);
                by_reference.extend(matches!(param.ref_kind, RefKind::Ref | RefKind::Out).then_some((index, variable)));
                if param.ref_kind == RefKind::Out {
                    continue;
                }
                value = self.read(variable);
            }
            let (object, slot) = (self.boxed(value, ty), self.argument_slot(arguments, index));
            self.write(slot, object.into());
        }
        let result = self.call_helper("BoundMethod", "Call", &[operands[0].scalar(), arguments]);
        for (index, variable) in by_reference {
            let value = self.unboxed_argument(arguments, index, variable.ty);
            self.write(variable, value);
        }
        match self.result {
            TypeId::VOID => Operand::void(),
            ty if signature.return_ref != RefKind::None => self.impossible(ty),
            ty => self.unboxed(result, ty),
        }
    }

    /// The method's `MethodBase`.
    pub(super) fn reflected_method(&mut self, method: MethodRef) -> Value {
        let record = self.ir.address(self.program.lone_record(method));
        self.call_helper("Members", "Lone", &[record]).scalar()
    }

    /// Tells `Delegate.Method` what the code of one of the program's own delegates stands for.
    pub(super) fn note_delegate(&mut self, code: Value, method: MethodRef) {
        let is_own = self.instance.is_some_and(|maker| !self.program.symbols.is_library(self.symbols[maker.def].owner));
        if is_own && self.program.asks_for_methods_of_delegates() {
            let record = self.ir.address(self.program.lone_record(method));
            self.call_helper("DelegateMethods", "Note", &[code, record]);
        }
    }

    pub(super) fn attribute_arguments(&mut self, placement: Placement) -> Operand {
        let written = whet_binder::attribute_value(self.symbols, self.program.attribute_at(placement));
        let Some(written) = written else { return self.impossible(TypeId::OBJECT) };
        let named = written.assignments.iter().flat_map(|(member, argument)| {
            let name = Constant::String(self.symbols.header(*member).name.as_str().encode_utf16().collect());
            [AttributeArgument::Constant(name, TypeId::STRING), argument.clone()]
        });
        let items = written.arguments.iter().cloned().chain(named).collect();
        self.attribute_argument(&AttributeArgument::Array { element: TypeId::OBJECT, items }, TypeId::OBJECT)
    }

    pub(super) fn attribute(&mut self, attribute: &Attribute) -> Operand {
        let symbols = self.symbols;
        let written = whet_binder::attribute_value(symbols, attribute);
        let Some(written) = written else { return self.impossible(TypeId::OBJECT) };
        let constructor = symbols.erase_method(written.constructor);
        let arguments = written.arguments.iter().zip(symbols.param_types(constructor));
        let operands = arguments.map(|(argument, ty)| self.attribute_argument(argument, ty)).collect();
        let attribute = self.construct(constructor, operands);
        for (member, argument) in &written.assignments {
            let owner =
                symbols.as_instance_of(constructor.owner, symbols.header(*member).owner).unwrap_or(constructor.owner);
            if let Member::Field(def) = *member {
                let place = self.field_in(attribute.scalar(), FieldRef { def, owner });
                let value = self.attribute_argument(argument, place.ty);
                self.write(place, value);
            } else if let Member::Property(def) = *member
                && let Some(setter) = symbols.setter(PropertyRef { def, owner, args: TypeList::EMPTY })
            {
                let value = self.attribute_argument(argument, symbols.param_types(setter)[0]);
                self.dispatch_call(setter, Some(constructor.owner), vec![attribute.clone(), value]);
            }
        }
        attribute
    }

    fn attribute_argument(&mut self, argument: &AttributeArgument, to: TypeId) -> Operand {
        let (value, from) = match argument {
            AttributeArgument::Constant(constant, ty) => (self.constant(constant, *ty), *ty),
            AttributeArgument::TypeOf(ty) => (self.descriptor(self.symbols.erase(*ty)).into(), TypeId::OBJECT),
            AttributeArgument::Array { element, items } => {
                let (ty, length) = (self.symbols.array(*element, 1), self.ir.i32(items.len() as i32));
                let array = self.allocate_array(ty, length);
                for (position, item) in (0..).zip(items) {
                    let (value, position) = (self.attribute_argument(item, *element), self.ir.i64(position));
                    let slot = self.element_at(array, *element, 1, position);
                    self.write(slot, value);
                }
                (array.into(), ty)
            }
        };
        self.cast_value(Cast::Safe, value, from, to)
    }
}
