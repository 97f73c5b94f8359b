//! Reads and writes variables of any type.

use whet_ir::{Access, Alias, Type as Scalar, Value};
use whet_symbols::TypeId;

use super::{Emitter, Operand};

/// A variable whose checks have all been made.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub base: Value,
    pub offset: u32,
    pub ty: TypeId,
    pub home: Home,
    pub volatile: bool,
}

/// What a variable is part of. That decides what it may alias, and whether a store needs the write barrier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Home {
    Frame,
    Static(u32),
    Field(u32),
    /// A word of an object that is written once.
    Fixed,
    Element,
    Anywhere,
}

impl Place {
    pub fn new(base: Value, offset: u32, ty: TypeId, home: Home) -> Place {
        Place { base, offset, ty, home, volatile: false }
    }

    /// A field of this struct.
    pub fn part(self, offset: u32, ty: TypeId) -> Place {
        Place { offset: self.offset + offset, ty, ..self }
    }

    fn access(self, scalar: Scalar) -> Access {
        let alias = match self.home {
            Home::Frame | Home::Anywhere => Alias::Any,
            Home::Static(field) | Home::Field(field) => Alias::Field(field),
            Home::Fixed => Alias::Immutable,
            // The only fields of vectors that a program can name are floats.
            Home::Element if scalar.is_vector() => Alias::Element(Scalar::F32),
            Home::Element => Alias::Element(scalar),
        };
        Access { volatile: self.volatile, ..alias.into() }
    }
}

impl Emitter<'_> {
    /// A new variable in the frame, with undefined contents.
    pub(super) fn temporary(&mut self, ty: TypeId) -> Place {
        let layout = self.program.layout(ty);
        Place::new(self.ir.slot(layout.size.max(1), layout.align), 0, ty, Home::Frame)
    }

    /// A variable in the frame that holds the value.
    pub(super) fn spill(&mut self, value: Operand, ty: TypeId) -> Place {
        if let Operand::Memory(copy) = value {
            return Place::new(copy, 0, ty, Home::Frame);
        }
        self.copied(value, ty)
    }

    pub(super) fn copied(&mut self, value: Operand, ty: TypeId) -> Place {
        let place = self.temporary(ty);
        self.write(place, value);
        place
    }

    pub(super) fn address_of(&mut self, place: Place) -> Value {
        self.ir.offset(place.base, place.offset as i32)
    }

    pub(super) fn read(&mut self, place: Place) -> Operand {
        let layout = self.program.layout(place.ty);
        let Some(scalars) = &layout.scalars else {
            let (copy, from) = (self.temporary(place.ty).base, self.address_of(place));
            self.ir.copy_bytes(copy, from, layout.size);
            return Operand::Memory(copy);
        };
        let load = |&(at, scalar)| self.ir.load(scalar, place.base, (place.offset + at) as i32, place.access(scalar));
        Operand::Scalars(scalars.iter().map(load).collect())
    }

    pub(super) fn write(&mut self, place: Place, value: Operand) {
        let layout = self.program.layout(place.ty);
        let in_heap = !matches!(place.home, Home::Frame | Home::Static(_));
        // A thread that finds a reference must see what was written to the object before, as on .NET.
        let publishes = self.program.platform.is_arm64() && !matches!(place.home, Home::Frame | Home::Fixed);
        let Some(scalars) = &layout.scalars else {
            let to = self.address_of(place);
            if publishes && !layout.references.is_empty() {
                self.ir.fence();
            }
            self.ir.copy_bytes(to, value.scalar(), layout.size);
            if in_heap && !layout.references.is_empty() {
                let size = self.size_of(place.ty);
                self.ir.write_barrier_range(to, size);
            }
            return;
        };
        // A pointer in a field may be a `ref` that a state machine keeps.
        let is_ref = matches!(place.home, Home::Field(_)) && self.symbols.is_pointer(place.ty);
        for (&(at, scalar), &part) in scalars.iter().zip(value.values()) {
            let ordered = publishes && layout.references.contains(&at) && self.ir.function.as_constant(part).is_none();
            self.ir.store(place.base, (place.offset + at) as i32, part, Access { ordered, ..place.access(scalar) });
            if in_heap && (is_ref || layout.references.contains(&at)) && self.ir.function.as_constant(part).is_none() {
                let slot = self.ir.offset(place.base, (place.offset + at) as i32);
                self.ir.write_barrier(slot);
            }
        }
    }

    pub(super) fn clear(&mut self, place: Place) {
        let layout = self.program.layout(place.ty);
        if layout.scalars.is_some() {
            let zero = self.default_value(place.ty);
            self.write(place, zero);
        } else {
            let address = self.address_of(place);
            self.ir.zero_bytes(address, layout.size);
        }
    }

    pub(super) fn default_value(&mut self, ty: TypeId) -> Operand {
        let Some(scalars) = &self.program.layout(ty).scalars else {
            let place = self.temporary(ty);
            self.clear(place);
            return Operand::Memory(place.base);
        };
        Operand::Scalars(scalars.iter().map(|&(_, scalar)| self.ir.zero(scalar)).collect())
    }

    /// The value in a temporary that is not used again.
    pub(super) fn take(&mut self, temporary: Place) -> Operand {
        if self.program.layout(temporary.ty).scalars.is_some() {
            self.read(temporary)
        } else {
            Operand::Memory(temporary.base)
        }
    }
}
