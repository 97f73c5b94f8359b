//! Calls to native code, and from it.

use whet_abi::{ThreadState, WORD};
use whet_ir::{Alias, Convention, Type as Scalar, Value, Values};
use whet_symbols::{Constant, FieldId, MethodRef, TypeId};

use super::marshal::Lifetime;
use super::{Emitter, Operand};
use crate::data::Datum;
use crate::functions::Code;
use crate::interop::c_abi::Argument;
use crate::interop::marshalling::{How, Marshalled, NativeSignature};

/// What Windows asks of an argument that is passed by address.
const COPY_ALIGN: u32 = 16;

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
        let (helper, names) = match program.name_suffix(attribute) {
            None => ("Resolve", vec![library, entry]),
            Some('W') => ("ResolveEither", vec![library, format!("{entry}W"), entry]),
            Some(suffix) => ("ResolveEither", vec![library, entry.clone(), format!("{entry}{suffix}")]),
        };
        let names = names.iter().map(|text| self.ir.address(program.string(text)));
        let arguments: Vec<_> = [found].into_iter().chain(names).collect();
        let code = self.call_helper("NativeCalls", helper, &arguments).scalar();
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
        let call = signature.call(self.program.platform);
        let mut arguments: Values = call.signature.params.iter().map(|&scalar| self.ir.zero(scalar)).collect();
        let mut buffers = Vec::new();
        for ((form, operand), Argument { positions, is_by_address }) in
            signature.params.iter().zip(operands).zip(&call.arguments)
        {
            let buffer = self.native_buffer(&form.shape);
            self.marshal(form, operand.clone(), buffer, Lifetime::Call);
            let words = if *is_by_address {
                let copy = self.ir.slot(form.shape.size, COPY_ALIGN);
                self.ir.copy_bytes(copy, buffer, form.shape.size);
                smallvec::smallvec![self.ir.bitcast(copy, Scalar::I64)]
            } else {
                self.load_words(form, buffer, positions.iter().map(|&position| call.signature.params[position]))
            };
            positions.iter().zip(words).for_each(|(&position, word)| arguments[position] = word);
            buffers.push(buffer);
        }
        let returned = self.native_buffer(&signature.result.shape);
        if call.returns_in_memory {
            arguments[0] = self.ir.bitcast(returned, call.signature.params[0]);
        }

        // The runtime notes here what the collector must scan while native code runs.
        let (saved_registers, zero) =
            (self.ir.slot(self.program.platform.preserved_register_bytes(), WORD), self.ir.i32(0));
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
        let mut offset = 0;
        let load = |class: Scalar| {
            let word = self.ir.load(class, buffer, offset, Alias::Any);
            offset += class.bytes() as i32;
            word
        };
        let mut words: Values = classes.map(load).collect();
        if let Some(narrow) = Scalar::integer(form.shape.size).filter(|_| self.program.is_signed(form.ty)) {
            let value = self.ir.resize(words[0], narrow, true);
            words[0] = self.ir.resize(value, Scalar::I64, true);
        }
        words
    }

    fn store_words(&mut self, buffer: Value, words: &[Value]) {
        let mut offset = 0;
        for &word in words {
            self.ir.store(buffer, offset, word, Alias::Any);
            offset += self.ir.ty(word).bytes() as i32;
        }
    }

    /// The function that native code calls in place of a static method, or of the delegate in a slot of its type's
    /// pool.
    /// No handler is in reach from it, so an exception ends the program, as on .NET.
    pub(super) fn callback(&mut self, method: MethodRef, slot: Option<u32>) -> Operand {
        let signature = match self.program.native_signature(method) {
            Ok(signature) => signature,
            Err(ty) => {
                self.cannot_pass(ty);
                return Operand::void();
            }
        };
        let (call, thread) = (signature.call(self.program.platform), self.ir.thread_state());
        let outer_call = self.call_helper("NativeCalls", "EnterCallback", &[thread]);
        let (chain, null) = (self.thread_word(ThreadState::HANDLER_CHAIN, Scalar::Ptr), self.ir.null());
        self.set_thread_word(ThreadState::HANDLER_CHAIN, null);
        // No exception comes this far, but a rehearsal does.
        let (here, bottom) = (self.ir.current(), self.ir.cold_block());
        self.ir.switch_to(bottom);
        let frame = self.ir.slot(WORD, WORD);
        self.call_helper("Traces", "EndRehearsal", &[frame]);
        self.ir.switch_to(here);
        self.ir.handler = Some(bottom);
        if self.program.is_exported(method) {
            self.call_helper("Exports", "Initialise", &[]);
        }

        let slot = slot.map(|slot| self.ir.i32(slot as i32));
        let mut operands = Vec::from_iter(slot.map(|slot| self.delegate_helper(method.owner, "InSlot", slot)));
        for (form, Argument { positions, is_by_address }) in signature.params.iter().zip(&call.arguments) {
            let words: Values = positions.iter().map(|&position| self.ir.param(position)).collect();
            let buffer = self.native_buffer(&form.shape);
            if *is_by_address {
                let copy = self.ir.bitcast(words[0], Scalar::Ptr);
                self.ir.copy_bytes(buffer, copy, form.shape.size);
            } else {
                self.store_words(buffer, &words);
            }
            operands.push(self.unmarshal(form, buffer));
        }
        let (value, buffer) = (self.call_direct(method, operands), self.native_buffer(&signature.result.shape));
        self.marshal(&signature.result, value, buffer, Lifetime::UntilFreed);
        let words = if call.returns_in_memory {
            let target = self.ir.bitcast(self.ir.param(0), Scalar::Ptr);
            self.ir.copy_bytes(target, buffer, signature.result.shape.size);
            call.signature.results.iter().map(|_| self.ir.param(0)).collect()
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
            "NativeOffsets" => {
                let fields = match form.map(|form| form.how) {
                    Some(How::Fields(fields)) => fields.iter().map(|(field, offset, _)| (field.def, *offset)).collect(),
                    Some(_) => self.program.layout(ty).fields.to_vec(),
                    None => Vec::new(),
                };
                let entry = |&(field, offset): &(FieldId, u32)| format!("{}={offset}", self.symbols[field].name);
                let listed: Vec<String> = fields.iter().map(entry).collect();
                self.ir.address(self.program.string(&listed.join(" "))).into()
            }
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
