//! Calls, made directly wherever the instance's types leave one possible target.

use whet_base::name;
use whet_ir::{BinaryOp, Convention, FuncId, Program, Type as Scalar, Value, Values};
use whet_lowered::{Callee, Dispatch, Expr};
use whet_symbols::{Member, MethodBody, MethodKind, MethodRef, Type, TypeId, WellKnown};

use super::memory::{Home, Place};
use super::{Emitter, Operand};
use crate::dispatch::Question;
use crate::functions::Code;
use crate::interop::marshalling::NativeSignature;
use crate::reflection::facts::Fact;

impl Emitter<'_> {
    pub(super) fn call(&mut self, callee: &Callee, receiver: Option<&Expr>, arguments: &[Expr]) -> Operand {
        let Some(receiver) = receiver else {
            let (method, arguments) = (self.static_target(callee), self.evaluate_all(arguments));
            return self.call_direct(method, arguments);
        };
        let method = self.closed_method(callee.method);
        if let Some(length) = self.known_dimension(method, receiver, arguments) {
            return length.into();
        }
        match callee.dispatch {
            Dispatch::Constrained(ty) => {
                let variable = Place::new(self.scalar(receiver), 0, self.closed(ty), Home::Anywhere);
                if !self.program.is_reference(variable.ty) {
                    return self.call_on_struct(method, variable, arguments);
                }
                let object = self.read(variable).scalar();
                self.call_on_object(method, object, Some(variable.ty), true, arguments)
            }
            _ if !self.program.is_reference(method.owner) => {
                let mut operands = vec![self.evaluate(receiver)];
                operands.extend(self.evaluate_all(arguments));
                self.call_direct(method, operands)
            }
            Dispatch::Direct => {
                let object = self.scalar(receiver);
                self.call_on_object(method, object, None, !self.is_this(receiver), arguments)
            }
            Dispatch::Virtual => {
                let receiver = self.uncast(receiver);
                let (ty, value) = (self.type_of(receiver), self.evaluate(receiver));
                // A box that only this call would see is left out.
                if !self.program.is_reference(ty) && self.symbols.nullable_underlying(ty).is_none() {
                    let copy = self.spill(value, ty);
                    return self.call_on_struct(method, copy, arguments);
                }
                let (object, ty) = (self.boxed(value, ty), self.symbols.strip_nullable(ty));
                self.call_on_object(method, object, Some(ty), !self.is_this(receiver), arguments)
            }
        }
    }

    /// The method that a callee without a receiver names, which for a static abstract member depends on the instance.
    pub(super) fn static_target(&self, callee: &Callee) -> MethodRef {
        let method = self.closed_method(callee.method);
        match callee.dispatch {
            Dispatch::Constrained(ty) => self.program.implementation(self.closed(ty), method).unwrap_or(method),
            Dispatch::Direct | Dispatch::Virtual => method,
        }
    }

    fn call_on_struct(&mut self, method: MethodRef, variable: Place, arguments: &[Expr]) -> Operand {
        if let Some(result) = self.has_flag(method, variable, arguments) {
            return result.into();
        }
        match self.program.implementation(variable.ty, method).filter(|found| found.owner == variable.ty) {
            Some(own) => {
                let mut operands = vec![self.address_of(variable).into()];
                operands.extend(self.evaluate_all(arguments));
                self.call_direct(own, operands)
            }
            None => {
                let value = self.read(variable);
                let (object, ty) = (self.boxed(value, variable.ty), self.symbols.strip_nullable(variable.ty));
                self.call_on_object(method, object, Some(ty), true, arguments)
            }
        }
    }

    /// `Enum.HasFlag` would box both of its operands.
    fn has_flag(&mut self, method: MethodRef, variable: Place, arguments: &[Expr]) -> Option<Value> {
        let flag = self.uncast(arguments.first()?);
        let applies = method.owner == TypeId::ENUM && self.symbols[method.def].name == name!("HasFlag");
        (applies && self.type_of(flag) == variable.ty).then(|| {
            let (value, flag) = (self.read(variable).scalar(), self.scalar(flag));
            let common = self.ir.binary(BinaryOp::And, value, flag);
            self.equals(true, common, flag)
        })
    }

    /// `dispatch_on` is the receiver's static type, unless the call is not virtual.
    fn call_on_object(
        &mut self,
        method: MethodRef,
        object: Value,
        dispatch_on: Option<TypeId>,
        may_be_null: bool,
        arguments: &[Expr],
    ) -> Operand {
        let mut operands = vec![object.into()];
        operands.extend(self.evaluate_all(arguments));
        if may_be_null {
            self.ir.check_null(object);
        }
        self.dispatch_call(method, dispatch_on, operands)
    }

    /// The first operand is a reference that is not null.
    pub(super) fn dispatch_call(&mut self, method: MethodRef, on: Option<TypeId>, operands: Vec<Operand>) -> Operand {
        match on.map_or(Some(method), |ty| self.only_target(method, ty)) {
            Some(target) if self.program.is_reference(target.owner) => self.call_direct(target, operands),
            Some(target) => self.call_function(self.program.function(Code::Unboxing(target)), target, &operands),
            None => {
                let code = self.virtual_code(method, operands[0].scalar());
                self.call_code(code, Convention::Managed, &operands, self.program.prototype(method).result)
            }
        }
    }

    /// The method that a virtual call must run, if the receiver's static type leaves no choice.
    pub(super) fn only_target(&self, method: MethodRef, receiver: TypeId) -> Option<MethodRef> {
        let declared = &self.symbols[method.def];
        if !declared.is_virtual() || declared.is_sealed() || declared.kind == MethodKind::DelegateInvoke {
            return Some(method);
        }
        let known = self.program.is_final(receiver) && self.program.is_assignable(receiver, method.owner);
        known.then(|| self.program.implementation(receiver, method)).flatten()
    }

    pub(super) fn virtual_code(&mut self, method: MethodRef, object: Value) -> Value {
        let root = self.symbols.erase_method(self.symbols.root_method(method));
        let descriptor = self.header(object);
        self.ask(descriptor, Question::Implementation(root), Scalar::Ptr)
    }

    pub(super) fn ask(&mut self, descriptor: Value, question: Question, answer: Scalar) -> Value {
        self.ir.lookup(answer, descriptor, self.program.query_of(question))
    }

    /// `operands` start with the receiver, which has been checked.
    pub(super) fn call_direct(&mut self, method: MethodRef, operands: Vec<Operand>) -> Operand {
        let declared = &self.symbols[method.def];
        if declared.kind == MethodKind::DelegateInvoke {
            return self.invoke_delegate(method, operands);
        }
        if declared.body == MethodBody::Extern
            && let Some(result) = self.call_builtin(method, &operands)
        {
            return result;
        }
        if self.symbols.is_well_known(method.owner, WellKnown::Type) && declared.kind == MethodKind::Operator {
            let is_equality = declared.name == name!("op_Equality");
            return self.equals(is_equality, operands[0].scalar(), operands[1].scalar()).into();
        }
        self.call_function(self.program.function(Code::Method(method)), method, &operands)
    }

    /// Calls an extern method that has no function: an intrinsic, or a question to a type.
    pub(super) fn call_builtin(&mut self, method: MethodRef, operands: &[Operand]) -> Option<Operand> {
        let program = self.program;
        let result = program.prototype(method).result;
        if let Some(name) = program.intrinsic(method.def) {
            // The only generic class of intrinsics is `Lanes`.
            return Some(match &*self.symbols.type_args(method.owner) {
                [] => self.intrinsic(name, &method.args, operands, result),
                types => self.vector_intrinsic(name.as_str(), types, operands, result),
            });
        }
        let is_marked = |attribute| program.library_attribute(method.def, attribute).is_some();
        let code = if is_marked("TypeFact") {
            let fact = Fact::named(self.symbols[method.def].name)?;
            let scalar = program.layout(result).scalars.as_ref()?[0].1;
            return Some(self.ask(operands[0].scalar(), Question::Fact(fact), scalar).into());
        } else if is_marked("ForExactType") {
            let descriptor = self.header(operands[0].scalar());
            self.ask(descriptor, Question::ForExactType(method.def), Scalar::Ptr)
        } else if is_marked("ForDescribedType") {
            self.ask(operands[0].scalar(), Question::ForDescribedType(method.def), Scalar::Ptr)
        } else {
            return None;
        };
        Some(self.call_code(code, Convention::Managed, operands, result))
    }

    pub(super) fn call_helper(&mut self, class: &str, name: &str, arguments: &[Value]) -> Operand {
        let operands = arguments.iter().map(|&argument| argument.into()).collect();
        self.call_direct(self.program.helper(class, name), operands)
    }

    /// Calls a function that takes what `method` takes.
    fn call_function(&mut self, func: FuncId, method: MethodRef, operands: &[Operand]) -> Operand {
        let (declaration, prototype) = (self.program.declaration(func), self.program.prototype(method));
        let code = self.ir.address(func);
        let result = match declaration.convention() {
            Convention::Managed => self.call_code(code, Convention::Managed, operands, prototype.result),
            Convention::C => self.call_c(code, operands, &prototype.params, prototype.result),
        };
        if declaration.never_returns {
            self.ir.unreachable();
        }
        result
    }

    pub(super) fn call_code(
        &mut self,
        code: Value,
        convention: Convention,
        operands: &[Operand],
        result: TypeId,
    ) -> Operand {
        let mut arguments: Values = operands.iter().flat_map(Operand::values).copied().collect();
        let Some(scalars) = &self.program.layout(result).scalars else {
            let target = self.temporary(result).base;
            arguments.push(target);
            self.ir.call_indirect(code, convention, &arguments, &[]);
            return Operand::Memory(target);
        };
        let results: Vec<Scalar> = scalars.iter().map(|&(_, scalar)| scalar).collect();
        Operand::Scalars(self.ir.call_indirect(code, convention, &arguments, &results))
    }

    /// The library's own imports take only scalars, and return before any collection could matter.
    fn call_c(&mut self, code: Value, operands: &[Operand], types: &[TypeId], result: TypeId) -> Operand {
        let program = self.program;
        let widen = |(operand, &ty): (&Operand, &TypeId)| match self.ir.ty(operand.scalar()) {
            Scalar::I8 | Scalar::I16 => self.ir.resize(operand.scalar(), Scalar::I32, program.is_signed(ty)).into(),
            _ => operand.clone(),
        };
        let operands: Vec<Operand> = operands.iter().zip(types).map(widen).collect();
        self.call_code(code, Convention::C, &operands, result)
    }

    pub(super) fn call_pointer(&mut self, pointer: &Expr, arguments: &[Expr], result: TypeId) -> Operand {
        let (code, operands) = (self.scalar(pointer), self.evaluate_all(arguments));
        self.ir.check_null(code);
        if matches!(&self.symbols[self.type_of(pointer)], Type::FunctionPointer(shape) if shape.unmanaged) {
            let params = arguments.iter().map(|argument| self.program.unconverted(self.type_of(argument))).collect();
            let signature = NativeSignature { params, result: self.program.unconverted(result) };
            return self.call_native(code, &operands, &signature, false);
        }
        self.call_code(code, Convention::Managed, &operands, result)
    }

    pub(super) fn function_pointer(&mut self, callee: &Callee) -> Value {
        let method = self.static_target(callee);
        let for_native = self.symbols.find_attribute(Member::Method(method.def), "UnmanagedCallersOnly").is_some();
        self.code_address(if for_native { Code::Callback(method, None) } else { Code::Method(method) })
    }
}
