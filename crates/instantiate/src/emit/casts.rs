//! Boxing, unboxing, casts and type tests. Whatever the instance's types decide is decided here, with no box.

use whet_abi::object;
use whet_base::name;
use whet_ir::{Alias, Type as Scalar, Value};
use whet_lowered::{Expr, ExprKind};
use whet_symbols::TypeId;

use super::expressions::Use;
use super::memory::{Home, Place};
use super::{Emitter, Operand};
use crate::dispatch::Question;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cast {
    Safe,
    Checked,
    OrNull,
}

impl Emitter<'_> {
    pub(super) fn header(&mut self, object: Value) -> Value {
        self.ir.load(Scalar::Ptr, object, object::HEADER as i32, Alias::Immutable)
    }

    /// The expression without the conversions around it that cannot fail, which only lose knowledge of its type.
    pub(super) fn uncast<'e>(&self, expr: &'e Expr) -> &'e Expr {
        let (ExprKind::Upcast(operand) | ExprKind::Downcast(operand)) = &expr.kind else { return expr };
        let (inner, ty) = (self.uncast(operand), self.type_of(expr));
        let widens = || self.program.is_assignable(self.symbols.strip_nullable(self.type_of(inner)), ty);
        if self.program.is_reference(ty) && widens() { inner } else { expr }
    }

    pub(super) fn cast(&mut self, cast: Cast, operand: &Expr, to: TypeId) -> Operand {
        let operand = self.uncast(operand);
        let (from, value) = (self.type_of(operand), self.evaluate(operand));
        self.cast_value(cast, value, from, to)
    }

    pub(super) fn cast_value(&mut self, cast: Cast, value: Operand, from: TypeId, to: TypeId) -> Operand {
        if from == to {
            return value;
        }
        if from == self.symbols.strip_nullable(to) {
            return self.wrap(value, to);
        }
        let object = self.boxed(value, from);
        if !self.program.is_reference(to) {
            return self.unbox(cast, object, to);
        }
        if cast == Cast::Safe || self.symbols.is_subtype(from, to) {
            return object.into();
        }
        if cast == Cast::OrNull {
            let (passes, null) = (self.is_instance(object, to), self.ir.null());
            return self.ir.select(passes, object, null).into();
        }
        let present = self.ir.is_nonzero(object);
        self.when(present, |this| {
            let passes = this.has_type(object, to);
            let (fails, target) = (this.not(passes), this.descriptor(to));
            this.seldom(fails, |this| drop(this.call_helper("Throw", "InvalidCast", &[object, target])));
        });
        object.into()
    }

    /// The value as a reference.
    pub(super) fn boxed(&mut self, value: Operand, ty: TypeId) -> Value {
        if self.program.is_reference(ty) {
            return value.scalar();
        }
        if self.symbols.nullable_underlying(ty).is_some() {
            let nullable = self.spill(value, ty);
            let [flag, contents] = self.nullable_parts(nullable);
            let has_value = self.read(flag).scalar();
            let object = self.or_default(TypeId::OBJECT, has_value, |this| {
                let value = this.read(contents);
                this.boxed(value, contents.ty).into()
            });
            return object.scalar();
        }
        let (descriptor, size) = (self.descriptor(ty), object::FIELDS + self.program.layout(ty).size);
        let size = self.ir.i64(size.into());
        let object = self.ir.new_object(descriptor, size);
        self.write(box_contents(object, ty), value);
        object
    }

    fn unbox(&mut self, cast: Cast, object: Value, to: TypeId) -> Operand {
        if let Some(underlying) = self.symbols.nullable_underlying(to) {
            let present =
                if cast == Cast::OrNull { self.is_instance(object, underlying) } else { self.ir.is_nonzero(object) };
            return self.or_default(to, present, |this| {
                let value = this.box_value(object, underlying, false);
                this.wrap(value, to)
            });
        }
        self.ir.check_null(object);
        self.box_value(object, to, self.program.primitive(to).is_some())
    }

    /// Where `is_lenient`, an enum and its underlying type stand for each other.
    fn box_value(&mut self, object: Value, ty: TypeId, is_lenient: bool) -> Operand {
        let exact = self.has_type(object, ty);
        let (differs, target) = (self.not(exact), self.descriptor(ty));
        let (class, name) = if is_lenient { ("Casts", "CheckUnbox") } else { ("Throw", "InvalidCast") };
        self.seldom(differs, |this| drop(this.call_helper(class, name, &[object, target])));
        self.read(box_contents(object, ty))
    }

    fn wrap(&mut self, value: Operand, nullable: TypeId) -> Operand {
        let result = self.temporary(nullable);
        let ([flag, contents], yes) = (self.nullable_parts(result), self.ir.bool(true));
        self.write(flag, yes.into());
        self.write(contents, value);
        self.take(result)
    }

    fn nullable_parts(&self, nullable: Place) -> [Place; 2] {
        [name!("hasValue"), name!("value")].map(|name| {
            let field = self.symbols.find_field(nullable.ty, name).expect("`Nullable<T>` has these fields");
            nullable.part(self.program.layout(nullable.ty).offset_of(field.def), self.program.stored_type(field))
        })
    }

    pub(super) fn is(&mut self, operand: &Expr, target: TypeId) -> Value {
        let (operand, target) = (self.uncast(operand), self.symbols.strip_nullable(target));
        let ty = self.symbols.strip_nullable(self.type_of(operand));
        if self.program.is_assignable(ty, target) {
            let is_null = self.is_null(operand);
            return self.not(is_null);
        }
        let value = self.evaluate(operand);
        let could_be = self.program.is_reference(target) || self.program.is_assignable(target, ty);
        if self.program.is_final(ty) || !could_be {
            self.ir.bool(false)
        } else {
            self.is_instance(value.scalar(), target)
        }
    }

    pub(super) fn is_null(&mut self, operand: &Expr) -> Value {
        let operand = self.uncast(operand);
        let ty = self.type_of(operand);
        if self.symbols.nullable_underlying(ty).is_some() {
            let nullable = self.place(operand, Use::Read);
            let has_value = self.read(self.nullable_parts(nullable)[0]).scalar();
            return self.not(has_value);
        }
        let value = self.evaluate(operand);
        if self.program.is_reference(ty) || self.symbols.is_pointer(ty) {
            self.not(value.scalar())
        } else {
            self.ir.bool(false)
        }
    }

    fn is_instance(&mut self, object: Value, ty: TypeId) -> Value {
        let present = self.ir.is_nonzero(object);
        self.or_default(TypeId::BOOL, present, |this| this.has_type(object, ty).into()).scalar()
    }

    /// The object is not null.
    fn has_type(&mut self, object: Value, ty: TypeId) -> Value {
        let actual = self.header(object);
        if self.program.is_final(ty) {
            let expected = self.descriptor(ty);
            return self.equals(true, actual, expected);
        }
        self.ir.lookup(Scalar::I8, actual, self.program.query_of(Question::IsInstanceOf(ty)))
    }
}

fn box_contents(object: Value, ty: TypeId) -> Place {
    Place::new(object, object::FIELDS, ty, Home::Anywhere)
}
