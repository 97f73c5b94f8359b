//! Calls to native code, and from it.

use whet_abi::{ThreadState, WORD};
use whet_base::Name;
use whet_ir::{Alias, Convention, Type as Scalar, Value, Values};
use whet_symbols::{Constant, MethodRef, TypeId};

use super::memory::{Home, Place};
use super::{Emitter, Operand};
use crate::data::Datum;
use crate::functions::Code;
use crate::marshalling::{Marshalled, NativeSignature};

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
        let Some(signature) = self.native_signature(method) else { return self.impossible(self.result) };
        let (mut native, mut buffers) = (Vec::new(), Vec::new());
        for (&how, operand) in signature.params.iter().zip(&operands) {
            let (value, buffer) = self.for_native(how, operand.clone());
            native.push(value);
            buffers.push(buffer);
        }
        let result =
            self.call_native(code, &native, &signature.native_params(), signature.result.native_type(), sets_error);
        for ((&how, operand), buffer) in signature.params.iter().zip(&operands).zip(buffers) {
            self.after_call(how, operand, buffer);
        }
        let value = self.for_managed(signature.result, result.clone());
        if matches!(signature.result, Marshalled::Utf8 | Marshalled::Utf16) {
            self.call_helper("NativeCalls", "Free", result.values());
        }
        value
    }

    fn native_signature(&mut self, method: MethodRef) -> Option<NativeSignature> {
        let signature = self.program.native_signature(method);
        signature.map_err(|ty| self.cannot_pass(ty)).ok()
    }

    fn cannot_pass(&mut self, ty: TypeId) {
        self.unsupported(
            &format!("passing `{}` to or from native code in this way", self.symbols.display(ty)),
            TypeId::VOID,
        );
    }

    /// The value that native code gets, and what holds the memory that it points to.
    fn for_native(&mut self, how: Marshalled, value: Operand) -> (Operand, Option<Value>) {
        let buffer = match how {
            Marshalled::Same(_) => return (value, None),
            Marshalled::Resized(from, to) => {
                return (self.convert_number(value.scalar(), from, to, false).into(), None);
            }
            Marshalled::ResizedVariable(from, to) => {
                let current = self.read(Place::new(value.scalar(), 0, from, Home::Anywhere));
                let (resized, _) = self.for_native(Marshalled::Resized(from, to), current);
                let copy = self.spill(resized, to).base;
                return (self.ir.bitcast(copy, Scalar::I64).into(), Some(copy));
            }
            Marshalled::Delegate(ty) => {
                return (self.delegate_helper(ty, "AddressOf", value.scalar()), Some(value.scalar()));
            }
            Marshalled::Array => value.scalar(),
            Marshalled::Utf8 => self.call_helper("NativeCalls", "ToUtf8", value.values()).scalar(),
            Marshalled::Utf16 => self.call_helper("NativeCalls", "ToUtf16", value.values()).scalar(),
            Marshalled::Strings => self.call_helper("NativeCalls", "ToUtf8Table", value.values()).scalar(),
            Marshalled::Builder { wide } => {
                let wide = self.ir.bool(wide);
                self.call_helper("NativeCalls", "BufferFor", &[value.scalar(), wide]).scalar()
            }
        };
        (self.call_helper("NativeCalls", "FirstElement", &[buffer]), Some(buffer))
    }

    fn after_call(&mut self, how: Marshalled, original: &Operand, buffer: Option<Value>) {
        match (how, buffer) {
            (Marshalled::Builder { .. }, Some(buffer)) => {
                drop(self.call_helper("NativeCalls", "CopyBack", &[original.scalar(), buffer]))
            }
            (Marshalled::ResizedVariable(from, to), Some(copy)) => {
                let changed = self.read(Place::new(copy, 0, to, Home::Frame));
                let value = self.for_managed(Marshalled::Resized(from, to), changed);
                self.write(Place::new(original.scalar(), 0, from, Home::Anywhere), value);
            }
            (_, Some(buffer)) => self.ir.keep_alive(buffer),
            (Marshalled::Same(ty), None) if self.symbols.is_pointer(ty) => self.ir.keep_alive(original.scalar()),
            (_, None) => {}
        }
    }

    fn for_managed(&mut self, how: Marshalled, value: Operand) -> Operand {
        match how {
            Marshalled::Same(_) => value,
            Marshalled::Resized(TypeId::BOOL, _) => self.ir.is_nonzero(value.scalar()).into(),
            Marshalled::Resized(to, from) => self.convert_number(value.scalar(), from, to, false).into(),
            Marshalled::Utf8 => self.call_helper("NativeCalls", "FromUtf8", value.values()),
            Marshalled::Utf16 => self.call_helper("NativeCalls", "FromUtf16", value.values()),
            Marshalled::Delegate(ty) => self.delegate_helper(ty, "At", value.scalar()),
            Marshalled::ResizedVariable(..) | Marshalled::Builder { .. } | Marshalled::Array | Marshalled::Strings => {
                self.unsupported("arrays, builders and `ref bool` as parameters of a callback", TypeId::OBJECT)
            }
        }
    }

    /// Calls a method of `Whet.NativeDelegates<T>`.
    fn delegate_helper(&mut self, ty: TypeId, name: &str, argument: Value) -> Operand {
        let pool = self.symbols.named(self.program.helper_def("NativeDelegates", 1), &[ty]);
        self.call_direct(self.program.library_method(pool, Name::new(name), &[]), vec![argument.into()])
    }

    /// A call by the platform's convention, during which other threads may collect.
    pub(super) fn call_native(
        &mut self,
        code: Value,
        operands: &[Operand],
        types: &[TypeId],
        result: TypeId,
        sets_error: bool,
    ) -> Operand {
        let call = self.program.c_call(types, result);
        let mut arguments: Values = call.signature.params.iter().map(|&scalar| self.ir.zero(scalar)).collect();
        for ((operand, &ty), positions) in operands.iter().zip(types).zip(&call.arguments) {
            let words =
                self.words_of(operand.clone(), ty, positions.iter().map(|&position| call.signature.params[position]));
            positions.iter().zip(words).for_each(|(&position, word)| arguments[position] = word);
        }
        let returned = self.word_buffer(result);
        if call.returns_in_memory {
            arguments[0] = self.ir.bitcast(returned.base, Scalar::I64);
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
        self.read(returned)
    }

    /// A zeroed variable that is padded to whole words.
    fn word_buffer(&mut self, ty: TypeId) -> Place {
        let size = self.program.layout(ty).size.next_multiple_of(WORD).max(WORD);
        let buffer = self.ir.slot(size, WORD);
        self.ir.zero_bytes(buffer, size);
        Place::new(buffer, 0, ty, Home::Frame)
    }

    fn words_of(&mut self, value: Operand, ty: TypeId, classes: impl Iterator<Item = Scalar>) -> Values {
        if self.program.primitive(ty).is_some_and(|primitive| !primitive.is_floating()) {
            return smallvec::smallvec![self.ir.resize(value.scalar(), Scalar::I64, self.program.is_signed(ty))];
        }
        let buffer = self.word_buffer(ty);
        self.write(buffer, value);
        (0..)
            .zip(classes)
            .map(|(index, class)| self.ir.load(class, buffer.base, index * WORD as i32, Alias::Any))
            .collect()
    }

    fn store_words(&mut self, buffer: Place, words: &[Value]) {
        (0..).zip(words).for_each(|(index, &word)| self.ir.store(buffer.base, index * WORD as i32, word, Alias::Any));
    }

    /// The function that native code calls in place of a static method, or of the delegate in a slot of its type's pool.
    /// No handler is in reach from it, so an exception ends the program, as on .NET.
    pub(super) fn callback(&mut self, method: MethodRef, slot: Option<u32>) -> Operand {
        let Some(signature) = self.native_signature(method) else { return Operand::void() };
        let (types, result) = (signature.native_params(), signature.result.native_type());
        let call = self.program.c_call(&types, result);
        let outer_call = self.call_helper("NativeCalls", "EnterCallback", &[]);
        let (chain, null) = (self.thread_word(ThreadState::HANDLER_CHAIN, Scalar::Ptr), self.ir.null());
        self.set_thread_word(ThreadState::HANDLER_CHAIN, null);
        let never = self.ir.cold_block();
        self.ir.handler = Some(never);

        let slot = slot.map(|slot| self.ir.i32(slot as i32));
        let mut operands = Vec::from_iter(slot.map(|slot| self.delegate_helper(method.owner, "InSlot", slot)));
        for ((&how, &ty), positions) in signature.params.iter().zip(&types).zip(&call.arguments) {
            let (buffer, words) =
                (self.word_buffer(ty), positions.iter().map(|&position| self.ir.param(position)).collect::<Values>());
            self.store_words(buffer, &words);
            let value = self.read(buffer);
            operands.push(self.for_managed(how, value));
        }
        let value = self.call_direct(method, operands);
        if !matches!(signature.result, Marshalled::Same(_) | Marshalled::Resized(..) | Marshalled::Delegate(_)) {
            self.cannot_pass(TypeId::STRING);
        }
        let (value, _) = self.for_native(signature.result, value);
        let words = if call.returns_in_memory {
            let target = self.ir.bitcast(self.ir.param(0), Scalar::Ptr);
            self.write(Place::new(target, 0, result, Home::Frame), value);
            smallvec::smallvec![self.ir.param(0)]
        } else {
            self.words_of(value, result, call.signature.results.iter().copied())
        };
        self.set_thread_word(ThreadState::HANDLER_CHAIN, chain);
        self.call_helper("NativeCalls", "LeaveCallback", outer_call.values());
        Operand::Scalars(words)
    }

    /// A delegate that calls the native function whose address is in the box `target`.
    pub(super) fn native_delegate(&mut self, ty: TypeId, target: Value) -> Option<Value> {
        let code = self.code_address(Code::CallingNative(self.symbols.delegate_invoke(ty)?));
        Some(self.make_delegate(ty, target, code))
    }
}
