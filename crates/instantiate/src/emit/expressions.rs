//! Evaluates expressions, and finds the variables that they name.

use whet_ir::{Type as Scalar, Value, Values};
use whet_lowered::{Expr, ExprKind};
use whet_symbols::{Constant, FieldRef, TypeId};

use super::casts::Cast;
use super::memory::{Home, Place};
use super::{Emitter, Operand};
use crate::data::{Datum, constant_bits};

/// A variable whose operands are evaluated, but whose own checks wait: an assignment evaluates its value first.
pub(super) enum Unchecked {
    Ready(Place),
    InObject(Place),
    Static(FieldRef),
    Element { array: Value, ty: TypeId, indices: Values },
}

/// What is about to happen to a variable. Array covariance cares.
#[derive(Clone, Copy)]
pub(super) enum Use {
    Read,
    Store(Option<Value>),
    Escape,
}

impl Emitter<'_> {
    pub(super) fn evaluate(&mut self, expr: &Expr) -> Operand {
        let outer = std::mem::replace(&mut self.ir.span, expr.span);
        let value = self.evaluate_kind(expr, self.type_of(expr));
        self.ir.span = outer;
        value
    }

    pub(super) fn scalar(&mut self, expr: &Expr) -> Value {
        self.evaluate(expr).scalar()
    }

    pub(super) fn evaluate_all(&mut self, exprs: &[Expr]) -> Vec<Operand> {
        exprs.iter().map(|expr| self.evaluate(expr)).collect()
    }

    fn evaluate_kind(&mut self, expr: &Expr, ty: TypeId) -> Operand {
        match &expr.kind {
            ExprKind::Constant(constant) => self.constant(constant, ty),
            ExprKind::Default => self.default_value(ty),
            ExprKind::Local(local) if let Some(value) = self.unchanged[local.index()] => value.into(),
            ExprKind::Local(_)
            | ExprKind::Field { .. }
            | ExprKind::StaticField(_)
            | ExprKind::Element { .. }
            | ExprKind::Deref(_) => {
                let place = self.place(expr, Use::Read);
                self.check_reference(expr, place);
                self.read(place)
            }
            ExprKind::AddressOf { place, writable } => {
                let place = self.place(place, if *writable { Use::Escape } else { Use::Read });
                self.address_of(place).into()
            }
            ExprKind::NotNull(operand) => self.non_null(operand).into(),
            ExprKind::Length(array) => {
                let array = self.non_null(array);
                self.length(array).into()
            }
            ExprKind::Unary { op, operand, checked } => self.unary(*op, operand, *checked).into(),
            ExprKind::Binary { op, left, right, checked } => self.binary(*op, left, right, *checked).into(),
            ExprKind::Offset { pointer, index } => {
                let (pointer, index) = (self.scalar(pointer), self.native_integer(index));
                let size = self.program.layout(self.pointee(ty)).size.max(1);
                self.ir.index(pointer, index, size).into()
            }
            ExprKind::Convert { operand, checked } => {
                let value = self.scalar(operand);
                self.convert_number(value, self.type_of(operand), ty, *checked).into()
            }
            ExprKind::Upcast(operand) => self.cast(Cast::Safe, operand, ty),
            ExprKind::Downcast(operand) => self.cast(Cast::Checked, operand, ty),
            ExprKind::As(operand) => self.cast(Cast::OrNull, operand, ty),
            ExprKind::Is { operand, target } => self.is(operand, self.closed(*target)).into(),
            ExprKind::IsNull(operand) => self.is_null(operand).into(),
            ExprKind::Call { callee, receiver, arguments } => self.call(callee, receiver.as_deref(), arguments),
            ExprKind::CallPointer { pointer, arguments } => self.call_pointer(pointer, arguments, ty),
            ExprKind::FunctionPointer(callee) => self.function_pointer(callee).into(),
            ExprKind::Delegate { callee, target } => self.new_delegate(ty, callee, target.as_deref()).into(),
            ExprKind::StaticDelegate(callee) => self.static_delegate(ty, callee).into(),
            ExprKind::New { constructor, arguments } => {
                let arguments = self.evaluate_all(arguments);
                self.construct(self.closed_method(*constructor), arguments)
            }
            ExprKind::Allocate if self.program.is_reference(ty) => self.allocate(ty).into(),
            ExprKind::AllocateInFrame if self.program.is_reference(ty) => self.allocate_in_frame(ty).into(),
            ExprKind::Allocate | ExprKind::AllocateInFrame => self.default_value(ty),
            ExprKind::NewArray { lengths, elements } => self.new_array(ty, lengths, elements).into(),
            ExprKind::FrameBuffer(count) => self.frame_buffer(self.pointee(ty), *count).into(),
            ExprKind::StackAlloc(count) => self.stack_alloc(self.pointee(ty), count).into(),
            ExprKind::ConstantData(constants) => self.constant_data(self.pointee(ty), constants.iter()).into(),
            ExprKind::TypeOf { ty, unbound } => self.descriptor(if *unbound { *ty } else { self.closed(*ty) }).into(),
            ExprKind::SizeOf(ty) => self.ir.i32(self.program.layout(self.closed(*ty)).size as i32).into(),
        }
    }

    /// Throws if the variable is reached through a null `ref`.
    pub(super) fn check_reference(&mut self, variable: &Expr, place: Place) {
        match &variable.kind {
            ExprKind::Field { object, .. } if !self.program.is_reference(self.type_of(object)) => {
                self.check_reference(object, place)
            }
            ExprKind::Deref(_) if self.body.origin.is_some() && self.program.may_have_null_refs() => {
                self.ir.check_null(place.base)
            }
            _ => {}
        }
    }

    fn pointee(&self, pointer: TypeId) -> TypeId {
        self.program.element_type(pointer).unwrap_or(TypeId::BYTE)
    }

    pub(super) fn constant(&mut self, constant: &Constant, ty: TypeId) -> Operand {
        match (constant, constant_bits(constant), &self.program.layout(ty).scalars) {
            (Constant::String(units), ..) => self.ir.address(self.program.datum(Datum::String(units.clone()))).into(),
            (_, Some(bits @ 1..), Some(scalars)) => Operand::Scalars(
                scalars.iter().map(|&(at, scalar)| self.ir.int(scalar, (bits >> (8 * at)) as i64)).collect(),
            ),
            _ => self.default_value(ty),
        }
    }

    pub(super) fn constant_data<'c>(
        &mut self,
        element: TypeId,
        constants: impl Iterator<Item = &'c Constant>,
    ) -> Value {
        let size = self.program.layout(element).size as usize;
        let bytes =
            constants.flat_map(|constant| constant_bits(constant).unwrap_or(0).to_le_bytes().into_iter().take(size));
        self.ir.address(self.program.datum(Datum::Bytes(bytes.collect())))
    }

    /// An index or count of any integer type, widened.
    pub(super) fn native_integer(&mut self, expr: &Expr) -> Value {
        let value = self.scalar(expr);
        self.ir.resize(value, Scalar::I64, self.program.is_signed(self.type_of(expr)))
    }

    pub(super) fn non_null(&mut self, expr: &Expr) -> Value {
        let value = self.scalar(expr);
        if !self.is_this(expr) {
            self.ir.check_null(value);
        }
        value
    }

    /// Callers check a receiver, so `this` is never null.
    pub(super) fn is_this(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Local(local) => {
                self.body.parameters.first() == Some(local) && !self.symbols[self.body.method].is_static()
            }
            ExprKind::Upcast(operand) => self.is_this(operand),
            _ => false,
        }
    }

    /// The variable that the expression names, or else a temporary that holds its value.
    pub(super) fn place(&mut self, expr: &Expr, usage: Use) -> Place {
        let unchecked = self.unchecked_place(expr);
        self.check_place(unchecked, usage)
    }

    pub(super) fn unchecked_place(&mut self, expr: &Expr) -> Unchecked {
        let ty = self.type_of(expr);
        match &expr.kind {
            ExprKind::Local(local) if self.unchanged[local.index()].is_none() => Unchecked::Ready(self.local(*local)),
            ExprKind::StaticField(field) => Unchecked::Static(self.closed_field(*field)),
            ExprKind::Field { object, field } => self.field(object, self.closed_field(*field), ty),
            ExprKind::Element { array, indices } => {
                let (ty, array) = (self.type_of(array), self.scalar(array));
                Unchecked::Element { array, ty, indices: indices.iter().map(|index| self.array_index(index)).collect() }
            }
            // Going through the address would forget what the variable may alias.
            ExprKind::Deref(pointer) => Unchecked::Ready(match &pointer.kind {
                ExprKind::AddressOf { place, writable: false } => Place { ty, ..self.place(place, Use::Read) },
                _ => Place::new(self.scalar(pointer), 0, ty, Home::Anywhere),
            }),
            _ => {
                let value = self.evaluate(expr);
                Unchecked::Ready(self.spill(value, ty))
            }
        }
    }

    pub(super) fn check_place(&mut self, place: Unchecked, usage: Use) -> Place {
        match place {
            Unchecked::Ready(place) => place,
            Unchecked::InObject(place) => {
                self.ir.check_null(place.base);
                place
            }
            Unchecked::Static(field) => self.static_field(field),
            Unchecked::Element { array, ty, indices } => self.element(array, ty, &indices, usage),
        }
    }

    fn closed_field(&self, field: FieldRef) -> FieldRef {
        FieldRef { def: field.def, owner: self.closed(field.owner) }
    }

    fn field(&mut self, object: &Expr, field: FieldRef, ty: TypeId) -> Unchecked {
        let (layout, declared) = (self.program.fields_layout(field.owner), &self.symbols[field.def]);
        let (offset, volatile) = (layout.offset_of(field.def), declared.is_volatile());
        if !self.program.is_reference(field.owner) {
            let whole = self.place(object, Use::Read);
            let home = if layout.explicit && whole.home == Home::Element { Home::Anywhere } else { whole.home };
            return Unchecked::Ready(Place { home, volatile, ..whole.part(offset, ty) });
        }
        let home = match () {
            _ if field.owner == TypeId::STRING && declared.is_readonly() => Home::Fixed,
            _ if layout.explicit => Home::Anywhere,
            _ => Home::Field(field.def.0),
        };
        let place = Place { volatile, ..Place::new(self.scalar(object), offset, ty, home) };
        if self.is_this(object) { Unchecked::Ready(place) } else { Unchecked::InObject(place) }
    }
}
