//! Converts values to and from their native forms, which lie in zeroed buffers.

use whet_abi::WORD;
use whet_base::Name;
use whet_ir::{Type as Scalar, Value};
use whet_symbols::{FieldRef, TypeId};

use super::memory::{Home, Place};
use super::{Emitter, Operand};
use crate::interop::c_abi::Shape;
use crate::interop::marshalling::{How, Marshalled};

/// How long the memory that a native form points to must last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lifetime {
    /// It is managed, and the buffer in the frame keeps it alive.
    Call,
    /// It comes from `malloc`.
    UntilFreed,
}

fn native(address: Value, ty: TypeId) -> Place {
    Place::new(address, 0, ty, Home::Frame)
}

impl Emitter<'_> {
    /// Zeroed room in the frame, padded to whole words.
    pub(super) fn native_buffer(&mut self, shape: &Shape) -> Value {
        let size = shape.size.next_multiple_of(WORD).max(WORD);
        let buffer = self.ir.slot(size, WORD);
        self.ir.zero_bytes(buffer, size);
        buffer
    }

    pub(super) fn marshal(&mut self, form: &Marshalled, value: Operand, to: Value, lifetime: Lifetime) {
        let pointer = match &form.how {
            How::Same => return self.write(native(to, form.ty), value),
            &How::Resized(integer) => {
                let resized = self.convert_number(value.scalar(), form.ty, integer, false);
                return self.write(native(to, integer), resized.into());
            }
            &How::InlineText { wide } => {
                return drop(self.sized_helper("WriteText", &[value.scalar(), to], form, wide));
            }
            &How::InlineArray { length } => {
                let length = self.ir.i32(length as i32);
                return drop(self.call_helper("NativeCalls", "WriteArray", &[value.scalar(), to, length]));
            }
            How::Fields(fields) if self.program.is_reference(form.ty) => {
                let present = self.ir.is_nonzero(value.scalar());
                return self.when(present, |this| this.marshal_fields(fields, value.scalar(), to, lifetime));
            }
            How::Fields(fields) => {
                let variable = self.spill(value, form.ty).base;
                return self.marshal_fields(fields, variable, to, lifetime);
            }
            How::Indirect { target, copies_in, .. } => {
                let (copy, present) = (self.native_buffer(&target.shape), self.ir.is_nonzero(value.scalar()));
                return self.when(present, |this| {
                    if *copies_in {
                        let is_object = this.program.is_reference(form.ty);
                        let pointed = if is_object {
                            value
                        } else {
                            this.read(Place::new(value.scalar(), 0, target.ty, Home::Anywhere))
                        };
                        this.marshal(target, pointed, copy, lifetime);
                    }
                    this.write(native(to, TypeId::OBJECT), copy.into());
                });
            }
            &How::Text { wide } => {
                let flags = [wide, lifetime == Lifetime::UntilFreed].map(|flag| self.ir.bool(flag));
                self.call_helper("NativeCalls", "TextPointer", &[value.scalar(), flags[0], flags[1]])
            }
            &How::Builder { wide } => {
                let wide = self.ir.bool(wide);
                self.call_helper("NativeCalls", "BufferFor", &[value.scalar(), wide])
            }
            How::Array => self.call_helper("NativeCalls", "FirstElement", value.values()),
            How::Handle => self.call_helper("NativeCalls", "BorrowHandle", value.values()),
            How::Strings => self.call_helper("NativeCalls", "Utf8Table", value.values()),
            How::Delegate => self.delegate_helper(form.ty, "AddressOf", value.scalar()),
        };
        self.write(native(to, TypeId::NINT), pointer);
    }

    /// `whole` is an object, or the address of a struct.
    fn marshal_fields(&mut self, fields: &[(FieldRef, u32, Marshalled)], whole: Value, to: Value, lifetime: Lifetime) {
        for (field, offset, form) in fields {
            let (place, to) = (self.managed_field(whole, *field), self.ir.offset(to, *offset as i32));
            if let How::Same = form.how {
                let from = self.address_of(place);
                self.ir.copy_bytes(to, from, form.shape.size);
            } else {
                let value = self.read(place);
                self.marshal(form, value, to, lifetime);
            }
        }
    }

    pub(super) fn unmarshal(&mut self, form: &Marshalled, from: Value) -> Operand {
        let pointer = |this: &mut Self| this.read(native(from, TypeId::NINT)).scalar();
        match &form.how {
            How::Same => self.read(native(from, form.ty)),
            &How::Resized(integer) => {
                let value = self.read(native(from, integer)).scalar();
                match form.ty {
                    TypeId::BOOL => self.ir.is_nonzero(value).into(),
                    ty => self.convert_number(value, integer, ty, false).into(),
                }
            }
            &How::Text { wide } => {
                let text = pointer(self);
                self.call_helper("NativeCalls", if wide { "FromUtf16" } else { "FromUtf8" }, &[text])
            }
            How::Delegate => {
                let code = pointer(self);
                self.delegate_helper(form.ty, "At", code)
            }
            How::Handle => {
                let symbols = self.symbols;
                let mut constructors = symbols.def_of(form.ty).into_iter().flat_map(|def| symbols.constructors(def));
                let Some(constructor) = constructors.find(|&def| symbols.signature(def).params.is_empty()) else {
                    return self.cannot_pass(form.ty);
                };
                let (number, handle) =
                    (pointer(self), self.construct(symbols.method_in(constructor, form.ty), Vec::new()));
                self.call_helper("NativeCalls", "AdoptHandle", &[handle.scalar(), number]);
                handle
            }
            &How::InlineText { wide } => self.sized_helper("ReadText", &[from], form, wide),
            &How::InlineArray { length } => {
                let length = self.ir.i32(length as i32);
                let array = self.allocate_array(form.ty, length);
                self.call_helper("NativeCalls", "ReadArray", &[array, from]);
                array.into()
            }
            How::Fields(fields) if self.program.is_reference(form.ty) => {
                let object = self.allocate(form.ty);
                self.unmarshal_fields(fields, from, object);
                object.into()
            }
            How::Fields(fields) => {
                let variable = self.temporary(form.ty);
                self.clear(variable);
                self.unmarshal_fields(fields, from, variable.base);
                self.take(variable)
            }
            How::Builder { .. } | How::Array | How::Strings | How::Indirect { .. } => self.cannot_pass(form.ty),
        }
    }

    fn unmarshal_fields(&mut self, fields: &[(FieldRef, u32, Marshalled)], from: Value, whole: Value) {
        for (field, offset, form) in fields {
            let (place, from) = (self.managed_field(whole, *field), self.ir.offset(from, *offset as i32));
            if let How::Same = form.how {
                let to = self.address_of(place);
                self.ir.copy_bytes(to, from, form.shape.size);
            } else {
                let value = self.unmarshal(form, from);
                self.write(place, value);
            }
        }
    }

    /// Carries back what native code changed through an argument, whose native form is in `buffer`.
    pub(super) fn copy_back(&mut self, form: &Marshalled, original: &Operand, buffer: Value) {
        match &form.how {
            &How::Builder { wide } => {
                let (text, wide) = (self.read(native(buffer, TypeId::NINT)).scalar(), self.ir.bool(wide));
                self.call_helper("NativeCalls", "CopyBack", &[original.scalar(), text, wide]);
            }
            How::Handle => drop(self.call_helper("NativeCalls", "ReturnHandle", original.values())),
            How::Indirect { target, copies_in, copies_out: true } => {
                let (copy, original) = (self.read(native(buffer, TypeId::OBJECT)).scalar(), original.scalar());
                let present = self.ir.is_nonzero(copy);
                self.when(present, |this| match &target.how {
                    How::Fields(fields) if this.program.is_reference(form.ty) => {
                        this.unmarshal_fields(fields, copy, original)
                    }
                    _ => {
                        let value =
                            if *copies_in { this.unmarshal(target, copy) } else { this.take_result(target, copy) };
                        this.write(Place::new(original, 0, target.ty, Home::Anywhere), value);
                    }
                });
            }
            _ => {}
        }
        // The collector must see the argument, and whatever was made for it, until the call is over.
        let pointers = original.values().iter().filter(|&&value| self.ir.ty(value) == Scalar::Ptr);
        for value in pointers.copied().chain([buffer]).collect::<Vec<_>>() {
            self.ir.keep_alive(value);
        }
    }

    /// Text that native code hands over is freed once it is read, as on .NET.
    pub(super) fn take_result(&mut self, form: &Marshalled, from: Value) -> Operand {
        let value = self.unmarshal(form, from);
        if let How::Text { .. } = form.how {
            let text = self.read(native(from, TypeId::NINT));
            self.call_helper("NativeCalls", "Free", text.values());
        }
        value
    }

    fn managed_field(&self, whole: Value, field: FieldRef) -> Place {
        let offset = self.program.fields_layout(field.owner).offset_of(field.def);
        Place::new(whole, offset, self.program.stored_type(field), Home::Anywhere)
    }

    fn sized_helper(&mut self, name: &str, leading: &[Value], form: &Marshalled, wide: bool) -> Operand {
        let trailing = [self.ir.i32(form.shape.size as i32), self.ir.bool(wide)];
        self.call_helper("NativeCalls", name, &[leading, &trailing].concat())
    }

    /// Calls a method of `Whet.NativeDelegates<T>`.
    pub(super) fn delegate_helper(&mut self, ty: TypeId, name: &str, argument: Value) -> Operand {
        let pool = self.symbols.named(self.program.helper_def("NativeDelegates", 1), &[ty]);
        self.call_direct(self.program.library_method(pool, Name::new(name), &[]), vec![argument.into()])
    }

    pub(super) fn cannot_pass(&mut self, ty: TypeId) -> Operand {
        self.unsupported(&format!("passing `{}` to or from native code in this way", self.symbols.display(ty)), ty)
    }
}
