//! Makes and indexes arrays, and buffers in the frame.

use whet_abi::object;
use whet_base::name;
use whet_ir::{Alias, BinaryOp, Comparison, Fault, Type as Scalar, Value, Values};
use whet_lowered::{Expr, ExprKind};
use whet_symbols::{Constant, MethodRef, TypeId};

use super::Emitter;
use super::expressions::Use;
use super::memory::{Home, Place};
use crate::data::constant_bits;
use crate::descriptors::elements_offset;

/// `Array.MaxLength`
const MAX_LENGTH: i64 = 0x7FFF_FFC7;
/// Fewer constant elements than this are stored one by one.
const WORTH_COPYING: usize = 4;

impl Emitter<'_> {
    pub(super) fn length(&mut self, array: Value) -> Value {
        self.fixed_integer(array, object::LENGTH)
    }

    fn fixed_integer(&mut self, array: Value, offset: u32) -> Value {
        self.ir.load(Scalar::I32, array, offset as i32, Alias::Immutable)
    }

    fn array_shape(&self, ty: TypeId) -> (TypeId, u8) {
        self.symbols.as_array(ty).expect("lowering indexes and makes only arrays")
    }

    /// An index as an `i32` or an `i64`, whichever holds it.
    pub(super) fn array_index(&mut self, index: &Expr) -> Value {
        if self.type_of(index) == TypeId::INT { self.scalar(index) } else { self.native_integer(index) }
    }

    pub(super) fn element(&mut self, array: Value, ty: TypeId, indices: &[Value], usage: Use) -> Place {
        let (element, rank) = self.array_shape(ty);
        let position = if let [index] = *indices {
            self.check_index(array, index)
        } else {
            self.ir.check_null(array);
            self.row_major_position(array, indices)
        };
        self.check_covariance(array, ty, usage);
        self.element_at(array, element, rank, position)
    }

    pub(super) fn element_at(&mut self, array: Value, element: TypeId, rank: u8, position: Value) -> Place {
        let address = self.ir.index(array, position, self.program.layout(element).size);
        Place::new(address, elements_offset(rank), element, Home::Element)
    }

    pub(super) fn unchecked_element(&mut self, array: Value, element: TypeId, index: Value) -> Value {
        let position = self.ir.resize(index, Scalar::I64, false);
        let place = self.element_at(array, element, 1, position);
        self.address_of(place)
    }

    pub(super) fn trusted_element(&mut self, array: Value, element: TypeId, index: Value) -> Value {
        if self.program.may_race() {
            self.check_index(array, index);
        }
        self.unchecked_element(array, element, index)
    }

    /// The array of an empty range may be null.
    pub(super) fn trusted_range(&mut self, array: Value, element: TypeId, index: Value, count: Value) -> Value {
        if self.program.may_race() {
            let has_elements = self.ir.is_nonzero(count);
            self.when(has_elements, |this| {
                let [first, count] = [index, count].map(|value| this.ir.resize(value, Scalar::I64, false));
                let end = this.ir.binary(BinaryOp::Add, first, count);
                let last = this.ir.binary_with(BinaryOp::Sub, end, 1);
                this.check_index(array, last);
            });
        }
        self.unchecked_element(array, element, index)
    }

    fn check_index(&mut self, array: Value, index: Value) -> Value {
        self.ir.check_null(array);
        let length = self.length(array);
        self.bounded(index, length)
    }

    /// Checks an index, and widens it.
    fn bounded(&mut self, index: Value, length: Value) -> Value {
        let length = self.ir.resize(length, self.ir.ty(index), false);
        self.ir.check_bounds(index, length);
        self.ir.resize(index, Scalar::I64, false)
    }

    fn row_major_position(&mut self, array: Value, indices: &[Value]) -> Value {
        let mut position = self.ir.i64(0);
        for (dimension, &index) in (0..).zip(indices) {
            let length = self.fixed_integer(array, object::dimension_length(dimension));
            let lower = match self.program.may_have_lower_bounds() {
                true => self.fixed_integer(array, object::dimension_lower_bound(dimension)),
                false => self.ir.i32(0),
            };
            let lower = self.ir.resize(lower, self.ir.ty(index), true);
            let from_start = self.ir.binary(BinaryOp::Sub, index, lower);
            let (column, width) = (self.bounded(from_start, length), self.ir.resize(length, Scalar::I64, false));
            let rows = self.ir.binary(BinaryOp::Mul, position, width);
            position = self.ir.binary(BinaryOp::Add, rows, column);
        }
        position
    }

    /// §17.6: the array may be of a more derived type than it is known by.
    fn check_covariance(&mut self, array: Value, ty: TypeId, usage: Use) {
        let (element, _) = self.array_shape(ty);
        let stored = match usage {
            Use::Read => return,
            _ if !self.program.is_reference(element) || self.program.is_final(element) => return,
            Use::Store(Some(value)) if self.ir.function.as_bits(value).is_some() => return,
            Use::Store(value) => value,
            Use::Escape => None,
        };
        let (actual, expected) = (self.header(array), self.descriptor(ty));
        let differs = self.ir.compare(Comparison::Ne, actual, expected);
        self.seldom(differs, |this| match stored {
            Some(value) => drop(this.call_helper("Casts", "CheckStore", &[array, value])),
            None => drop(this.call_helper("Throw", "ArrayTypeMismatch", &[])),
        });
    }

    /// `GetLength` of a constant dimension reads the word that bounds checks read, so that they can be removed.
    pub(super) fn known_dimension(&mut self, method: MethodRef, receiver: &Expr, arguments: &[Expr]) -> Option<Value> {
        let array = if let ExprKind::Upcast(array) = &receiver.kind { array } else { receiver };
        let ([Expr { kind: ExprKind::Constant(Constant::Int(dimension)), .. }], true) =
            (arguments, method.owner == TypeId::ARRAY && self.symbols[method.def].name == name!("GetLength"))
        else {
            return None;
        };
        let (_, rank) = self.symbols.as_array(self.type_of(array))?;
        let dimension = u32::try_from(*dimension).ok().filter(|&dimension| dimension < rank.into())?;
        let array = self.non_null(array);
        Some(self.fixed_integer(array, if rank == 1 { object::LENGTH } else { object::dimension_length(dimension) }))
    }

    pub(super) fn new_array(&mut self, ty: TypeId, lengths: &[Expr], elements: &[Expr]) -> Value {
        let (element, rank) = self.array_shape(ty);
        let lengths: Values = lengths.iter().map(|length| self.native_integer(length)).collect();
        lengths.iter().for_each(|&length| self.check_array_length(length, false));
        let mut total = lengths[0];
        for &length in &lengths[1..] {
            total = self.ir.binary(BinaryOp::Mul, total, length);
            self.check_array_length(total, true);
        }
        let total = self.ir.resize(total, Scalar::I32, false);
        let array = self.allocate_array(ty, total);
        for (dimension, &length) in (0..).zip(&lengths).filter(|_| rank > 1) {
            let (length, zero) = (self.ir.resize(length, Scalar::I32, false), self.ir.i32(0));
            self.ir.store(array, object::dimension_length(dimension) as i32, length, Alias::Immutable);
            self.ir.store(array, object::dimension_lower_bound(dimension) as i32, zero, Alias::Immutable);
        }
        self.fill_array(Place::new(array, elements_offset(rank), element, Home::Element), elements);
        array
    }

    pub(super) fn allocate_array(&mut self, ty: TypeId, length: Value) -> Value {
        let (descriptor, element_size) = (self.descriptor(ty), self.size_of(self.array_shape(ty).0));
        self.ir.new_array(descriptor, length, element_size)
    }

    fn check_array_length(&mut self, length: Value, is_product: bool) {
        if self.ir.function.as_bits(length).is_some_and(|length| (0..=MAX_LENGTH).contains(&length)) {
            return;
        }
        let too_long = self.ir.compare_with(Comparison::UGt, length, MAX_LENGTH);
        self.seldom(too_long, |this| {
            let reported = if is_product { this.ir.i64(i32::MAX.into()) } else { length };
            this.call_helper("Throw", "ArrayLength", &[reported]);
        });
    }

    fn fill_array(&mut self, first: Place, elements: &[Expr]) {
        let size = self.program.layout(first.ty).size;
        let constants = elements.iter().map(|element| match &element.kind {
            ExprKind::Constant(constant) if constant_bits(constant).is_some() => Some(constant),
            _ => None,
        });
        if elements.len() >= WORTH_COPYING && size <= 16 && constants.clone().all(|constant| constant.is_some()) {
            let (to, from) = (self.address_of(first), self.constant_data(first.ty, constants.flatten()));
            return self.ir.copy_bytes(to, from, size * elements.len() as u32);
        }
        for (position, element) in (0..).zip(elements) {
            let value = self.evaluate(element);
            self.write(first.part(position * size, first.ty), value);
        }
    }

    pub(super) fn frame_buffer(&mut self, element: TypeId, count: u32) -> Value {
        let layout = self.program.layout(element);
        let buffer = self.ir.slot((layout.size * count).max(1), layout.align);
        self.ir.zero_bytes(buffer, layout.size * count);
        buffer
    }

    pub(super) fn stack_alloc(&mut self, element: TypeId, count: &Expr) -> Value {
        let (count, size) = (self.native_integer(count), self.size_of(element));
        let negative = self.ir.compare_with(Comparison::SLt, count, 0);
        self.ir.fail_if(negative, Fault::Overflow);
        let bytes = self.ir.binary(BinaryOp::Mul, count, size);
        self.ir.stack_alloc(bytes)
    }
}
