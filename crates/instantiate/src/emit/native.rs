//! Calls to native code, and from it.

use whet_abi::{ThreadState, WORD};
use whet_ir::{Alias, Convention, Type as Scalar, Value, Values};
use whet_symbols::{Constant, MethodRef, TypeId};

use super::marshal::Lifetime;
use super::{Emitter, Operand};
use crate::data::Datum;
use crate::functions::Code;
use crate::marshalling::{How, Marshalled, NativeSignature};

/// The room in the caller's frame where the runtime notes what the collector must scan while native code runs.
const SAVED_REGISTERS: u32 = 96;

impl Emitter<'_> {
    /// The body of a `[DllImport]` method. The symbol is looked up at the first call.
    pub(super) fn import(&mut self, method: MethodRef, operands: Vec<Operand>) -> Option<Operand> {
        let program = self.program;
        let attribute = program.import_attribute(method)?;
        let library = program.first_argument(attribute)?.as_text()?;
        let entry = program.setting(attribute, "EntryPoint").and_then(Constant::as_text);
        let entry = entry.unwrap_or_else(|| self.symbols[method.def].name.to_string());
        self.initialise_on_entry(method);
        let found = self.ir.address(program.datum(Datum::ImportAddress(method)));
        let [library, entry] = [library, entry].map(|text| self.ir.address(program.string(&text)));
        let code = self.call_helper("NativeCalls", "Resolve", &[found, library, entry]).scalar();
        let sets_error = program.setting(attribute, "SetLastError") == Some(&Constant::Bool(true));
        Some(self.marshalled_call(method, code, operands, sets_error))
    }

    pub(super) fn marshalled_call(
        &mut self,
        method: MethodRef,
        code: Value,
        operands: Vec<Operand>,
        sets_error: bool,
    ) -> Operand {
        match self.program.native_signature(method) {
            Ok(signature) => self.call_native(code, &operands, &signature, sets_error),
            Err(ty) => {
                self.cannot_pass(ty);
                self.impossible(self.result)
            }
        }
    }

    /// A call by the platform's convention, during which other threads may collect.
    pub(super) fn call_native(
        &mut self,
        code: Value,
        operands: &[Operand],
        signature: &NativeSignature,
        sets_error: bool,
    ) -> Operand {
        let call = signature.call();
        let mut arguments: Values = call.signature.params.iter().map(|&scalar| self.ir.zero(scalar)).collect();
        let mut buffers = Vec::new();
        for ((form, operand), positions) in signature.params.iter().zip(operands).zip(&call.arguments) {
            let buffer = self.native_buffer(&form.shape);
            self.marshal(form, operand.clone(), buffer, Lifetime::Call);
            let words =
                self.load_words(form, buffer, positions.iter().map(|&position| call.signature.params[position]));
            positions.iter().zip(words).for_each(|(&position, word)| arguments[position] = word);
            buffers.push(buffer);
        }
        let returned = self.native_buffer(&signature.result.shape);
        if call.returns_in_memory {
            arguments[0] = self.ir.bitcast(returned, Scalar::I64);
        }

        let (saved_registers, zero) = (self.ir.slot(SAVED_REGISTERS, WORD), self.ir.i32(0));
        let errno = sets_error.then(|| self.call_helper("NativeCalls", "ErrnoAddress", &[]).scalar());
        self.call_helper("NativeCalls", "Leave", &[saved_registers]);
        errno.inspect(|&errno| self.ir.store(errno, 0, zero, Alias::Any));
        let words = self.ir.call_indirect(code, Convention::C, &arguments, &call.signature.results);
        let error = errno.map(|errno| self.ir.load(Scalar::I32, errno, 0, Alias::Any));
        self.call_helper("NativeCalls", "Return", &[]);
        error.inspect(|&error| drop(self.call_helper("NativeCalls", "SaveError", &[error])));

        if !call.returns_in_memory {
            self.store_words(returned, &words);
        }
        let result = self.take_result(&signature.result, returned);
        for ((form, operand), buffer) in signature.params.iter().zip(operands).zip(buffers) {
            self.copy_back(form, operand, buffer);
        }
        result
    }

    /// The words of a native form. C expects a narrow integer to be extended with its sign.
    fn load_words(&mut self, form: &Marshalled, buffer: Value, classes: impl Iterator<Item = Scalar>) -> Values {
        let load = |(index, class)| self.ir.load(class, buffer, index * WORD as i32, Alias::Any);
        let mut words: Values = (0..).zip(classes).map(load).collect();
        if let Some(narrow) = Scalar::integer(form.shape.size).filter(|_| self.program.is_signed(form.ty)) {
            let value = self.ir.resize(words[0], narrow, true);
            words[0] = self.ir.resize(value, Scalar::I64, true);
        }
        words
    }

    fn store_words(&mut self, buffer: Value, words: &[Value]) {
        (0..).zip(words).for_each(|(index, &word)| self.ir.store(buffer, index * WORD as i32, word, Alias::Any));
    }

    /// The function that native code calls in place of a static method, or of the delegate in a slot of its type's pool.
    /// No handler is in reach from it, so an exception ends the program, as on .NET.
    pub(super) fn callback(&mut self, method: MethodRef, slot: Option<u32>) -> Operand {
        let signature = match self.program.native_signature(method) {
            Ok(signature) => signature,
            Err(ty) => {
                self.cannot_pass(ty);
                return Operand::void();
            }
        };
        let call = signature.call();
        let outer_call = self.call_helper("NativeCalls", "EnterCallback", &[]);
        let (chain, null) = (self.thread_word(ThreadState::HANDLER_CHAIN, Scalar::Ptr), self.ir.null());
        self.set_thread_word(ThreadState::HANDLER_CHAIN, null);
        let never = self.ir.cold_block();
        self.ir.handler = Some(never);

        let slot = slot.map(|slot| self.ir.i32(slot as i32));
        let mut operands = Vec::from_iter(slot.map(|slot| self.delegate_helper(method.owner, "InSlot", slot)));
        for (form, positions) in signature.params.iter().zip(&call.arguments) {
            let words: Values = positions.iter().map(|&position| self.ir.param(position)).collect();
            let buffer = self.native_buffer(&form.shape);
            self.store_words(buffer, &words);
            operands.push(self.unmarshal(form, buffer));
        }
        let (value, buffer) = (self.call_direct(method, operands), self.native_buffer(&signature.result.shape));
        self.marshal(&signature.result, value, buffer, Lifetime::UntilFreed);
        let words = if call.returns_in_memory {
            let target = self.ir.bitcast(self.ir.param(0), Scalar::Ptr);
            self.ir.copy_bytes(target, buffer, signature.result.shape.size);
            smallvec::smallvec![self.ir.param(0)]
        } else {
            self.load_words(&signature.result, buffer, call.signature.results.iter().copied())
        };
        self.set_thread_word(ThreadState::HANDLER_CHAIN, chain);
        self.call_helper("NativeCalls", "LeaveCallback", outer_call.values());
        Operand::Scalars(words)
    }

    /// The intrinsics behind `Marshal`. The size of a type that has no native form is -1, and the library stops there.
    pub(super) fn structure_intrinsic(&mut self, name: &str, ty: TypeId, operands: &[Operand]) -> Option<Operand> {
        let form = Some(ty).filter(|&ty| !self.symbols.is_open(ty)).and_then(|ty| self.program.native_form(ty).ok());
        Some(match name {
            "NativeSize" => self.ir.i32(form.map_or(-1, |form| form.shape.size as i32)).into(),
            "ReadNative" => self.unmarshal(&form?, operands[0].scalar()),
            _ => {
                let (form, to) = (form?, operands[1].scalar());
                if !matches!(form.how, How::Same) {
                    self.ir.zero_bytes(to, form.shape.size);
                }
                self.marshal(&form, operands[0].clone(), to, Lifetime::UntilFreed);
                Operand::void()
            }
        })
    }

    /// A delegate that calls the native function whose address is in the box `target`.
    pub(super) fn native_delegate(&mut self, ty: TypeId, target: Value) -> Option<Value> {
        let code = self.code_address(Code::CallingNative(self.symbols.delegate_invoke(ty)?));
        Some(self.make_delegate(ty, target, code))
    }
}
