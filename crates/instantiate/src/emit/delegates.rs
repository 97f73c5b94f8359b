//! A delegate is a target and the address of code that takes the target first.

use whet_abi::{WORD, object};
use whet_ir::{BinaryOp, Comparison, Convention, Type as Scalar, Value};
use whet_lowered::{Callee, Dispatch, Expr};
use whet_symbols::{MethodRef, TypeId};

use super::memory::{Home, Place};
use super::{Emitter, Operand};
use crate::data::{DELEGATE_CODE, DELEGATE_TARGET, Datum};
use crate::functions::Code;

const INVOCATIONS_ITEMS: u32 = object::FIELDS;
const INVOCATIONS_COUNT: u32 = object::FIELDS + WORD;

/// The target and the code.
fn parts(delegate: Value, code_type: TypeId) -> [Place; 2] {
    [(DELEGATE_TARGET, TypeId::OBJECT), (DELEGATE_CODE, code_type)]
        .map(|(at, ty)| Place::new(delegate, at, ty, Home::Fixed))
}

impl Emitter<'_> {
    pub(super) fn new_delegate(&mut self, ty: TypeId, callee: &Callee, target: Option<&Expr>) -> Value {
        let method = self.static_target(callee);
        let (target, code) = match target {
            None => (self.ir.null(), self.code_address(Code::IgnoringTarget(method))),
            Some(target) if self.symbols[method.def].is_static() => {
                (self.scalar(target), self.code_address(Code::Method(method)))
            }
            Some(target) => {
                let (receiver, object) = (self.type_of(self.uncast(target)), self.scalar(target));
                let known = if callee.dispatch == Dispatch::Virtual {
                    self.only_target(method, receiver)
                } else {
                    Some(method)
                };
                (object, self.bound_code(method, known, object))
            }
        };
        self.note_delegate(code, method);
        self.make_delegate(ty, target, code)
    }

    pub(super) fn make_delegate(&mut self, ty: TypeId, target: Value, code: Value) -> Value {
        let delegate = self.allocate(ty);
        for (place, value) in parts(delegate, self.symbols.pointer(TypeId::VOID)).into_iter().zip([target, code]) {
            self.write(place, value.into());
        }
        delegate
    }

    fn bound_code(&mut self, method: MethodRef, known: Option<MethodRef>, object: Value) -> Value {
        if self.symbols[method.def].is_virtual() {
            self.ir.check_null(object);
        } else {
            let missing = self.ir.is_zero(object);
            self.seldom(missing, |this| drop(this.call_helper("Throw", "NullDelegateTarget", &[])));
        }
        match known {
            Some(known) => self.code_address(self.program.on_object(known)),
            None => self.virtual_code(method, object),
        }
    }

    pub(super) fn static_delegate(&mut self, ty: TypeId, callee: &Callee) -> Value {
        let method = self.static_target(callee);
        let code = self.program.function(Code::IgnoringTarget(method));
        let address = self.ir.address(code);
        self.note_delegate(address, method);
        self.ir.address(self.program.datum(Datum::Delegate(ty, code)))
    }

    pub(super) fn code_address(&mut self, code: Code) -> Value {
        self.ir.address(self.program.function(code))
    }

    /// The first operand is the delegate, which has been checked.
    pub(super) fn invoke_delegate(&mut self, invoke: MethodRef, mut operands: Vec<Operand>) -> Operand {
        let [target, code] =
            parts(operands[0].scalar(), self.symbols.pointer(TypeId::VOID)).map(|place| self.read(place));
        operands[0] = target;
        self.call_code(code.scalar(), Convention::Managed, &operands, self.program.prototype(invoke).result)
    }

    /// The code of a combined delegate, whose target is an `Invocations` of two or more. The last result counts.
    pub(super) fn multicast(&mut self, invoke: MethodRef, operands: Vec<Operand>) -> Operand {
        let fields = [(INVOCATIONS_ITEMS, TypeId::OBJECT), (INVOCATIONS_COUNT, TypeId::INT)];
        let [list, count] =
            fields.map(|(at, ty)| self.read(Place::new(operands[0].scalar(), at, ty, Home::Fixed)).scalar());
        let (count, types) = (self.ir.resize(count, Scalar::I64, false), self.program.prototype(invoke).params);
        // Each callee may change its own copy of an argument.
        let saved: Vec<Place> = operands.into_iter().zip(types).map(|(value, ty)| self.spill(value, ty)).collect();
        let (next, done, first) = (self.ir.block(), self.ir.block(), self.ir.i64(0));
        let index = self.ir.block_param(next, Scalar::I64);
        self.ir.jump(whet_ir::Edge::new(next, &[first]));
        self.ir.switch_to(next);
        let member = self.element_at(list, TypeId::DELEGATE, 1, index);
        let operands = [member].iter().chain(&saved[1..]).map(|&place| self.read(place)).collect();
        let result = self.invoke_delegate(invoke, operands);
        let following = self.ir.binary_with(BinaryOp::Add, index, 1);
        let more = self.ir.compare(Comparison::ULt, following, count);
        self.ir.branch(more, whet_ir::Edge::new(next, &[following]), done);
        self.ir.switch_to(done);
        result
    }
}
