//! The extern methods of the class library that become instructions. `cs/Whet/Intrinsics.cs` says what each means.

use whet_abi::{Descriptor, ThreadState, object};
use whet_base::{Name, name};
use whet_ir::{Alias, AtomicOp, BinaryOp, Symbol, Type as Scalar, UnaryOp, Value};
use whet_symbols::{Accessibility, FieldRef, MethodRef, TypeId, TypeList, UnitId};

use super::memory::{Home, Place};
use super::regions::IN_FLIGHT;
use super::{Emitter, Operand};
use crate::Expansion;
use crate::data::Datum;
use crate::descriptors::BOUNDED_VECTOR;
use crate::dispatch::Question;
use crate::functions::Code;

impl Emitter<'_> {
    pub(super) fn intrinsic(&mut self, name: Name, types: &[TypeId], operands: &[Operand], result: TypeId) -> Operand {
        let name = name.as_str();
        let values: Vec<Value> = operands.iter().flat_map(Operand::values).copied().collect();
        if let Some(holds) = self.type_property(name, types) {
            return self.ir.bool(holds).into();
        }
        if let Some(op) = unary_instruction(name) {
            return self.ir.unary(op, values[0]).into();
        }
        if self.effect(name, types, &values) {
            return Operand::void();
        }
        let value = match (name, types, &values[..]) {
            ("Reinterpret", &[from, to], _) => return self.reinterpret(operands[0].clone(), from, to),
            ("Lacks", ..) => {
                let member = self.instance.map(|method| self.symbols.display_method(method)).unwrap_or_default();
                return self.unsupported(&format!("`{member}` on {}", self.program.platform.name()), result);
            }
            ("Construct", &[ty], _) => {
                self.default_constructor(ty).map(|constructor| self.construct(constructor, Vec::new()))
            }
            ("NativeSize" | "NativeOffsets" | "ReadNative" | "WriteNative", &[ty], _) => {
                self.structure_intrinsic(name, ty, operands)
            }
            ("VolatileRead", &[ty], &[address]) => Some(self.read(volatile(address, ty))),
            ("VolatileWrite", &[ty], &[address, ..]) => {
                self.write(volatile(address, ty), operands[1].clone());
                Some(Operand::void())
            }
            _ => self.scalar_intrinsic(name, types, &values).map(Operand::from),
        };
        // The library tests a type argument before it uses an intrinsic that does not suit every type.
        value.unwrap_or_else(|| self.impossible(result))
    }

    fn type_property(&self, name: &str, types: &[TypeId]) -> Option<bool> {
        let (program, &ty) = (self.program, types.first()?);
        Some(match name {
            "IsValueType" => !program.is_reference(ty),
            "IsEnum" => self.symbols.is_enum(ty),
            "IsNullable" => self.symbols.nullable_underlying(ty).is_some(),
            "ContainsReferences" => !program.layout(ty).references.is_empty(),
            "IsAssignable" => program.is_assignable(ty, types[1]),
            "IsIntegral" => self.integral(ty).is_some(),
            "IsSigned" => program.is_signed(ty),
            "HasDefaultConstructor" => self.default_constructor(ty).is_some(),
            _ => return None,
        })
    }

    fn integral(&self, ty: TypeId) -> Option<Scalar> {
        self.program.primitive(ty).map(crate::layout::scalar_of).filter(|scalar| scalar.is_integer())
    }

    /// Whether it was one of the intrinsics that give no value.
    fn effect(&mut self, name: &str, types: &[TypeId], values: &[Value]) -> bool {
        match (name, values) {
            ("CheckBounds", &[index, length]) => self.ir.check_bounds(index, length),
            ("CopyBytes", &[to, from, size]) => self.ir.copy(to, from, size),
            ("FillBytes", &[to, byte, size]) => self.ir.fill(to, byte, size),
            ("KeepAlive", &[value]) => self.ir.keep_alive(value),
            ("RunModuleInitialisers", []) => self.run_module_initialisers(),
            ("Fence", []) => self.ir.fence(),
            ("VisitFields", &[left, right, visitor]) => self.visit_fields(types[0], types[1], [visitor, left, right]),
            ("Finalize", &[object]) => {
                let finalizer = self.symbols.own_finalizer(TypeId::OBJECT).expect("`object` declares a finalizer");
                self.dispatch_call(finalizer, Some(TypeId::OBJECT), vec![object.into()]);
            }
            ("Unwind", _) => {
                IN_FLIGHT.iter().zip(values).for_each(|(&(offset, _), &value)| self.set_thread_word(offset, value));
                self.ir.unwind();
            }
            _ => return false,
        }
        true
    }

    fn scalar_intrinsic(&mut self, name: &str, types: &[TypeId], values: &[Value]) -> Option<Value> {
        Some(match (name, types, values) {
            ("SizeOf", &[ty], []) => self.ir.i32(self.program.layout(ty).size as i32),
            ("get_IsWindows", ..) => self.ir.bool(self.program.platform.is_windows()),
            ("get_IsArm64", ..) => self.ir.bool(self.program.platform.is_arm64()),
            ("ToBits", &[ty], &[value]) if self.integral(ty).is_some() => {
                self.ir.resize(value, Scalar::I64, self.program.is_signed(ty))
            }
            ("FromBits", &[ty], &[bits]) => self.ir.resize(bits, self.integral(ty)?, false),

            ("AddressOf" | "At", _, &[address]) => address,
            ("Add", &[ty], &[first, index]) => self.ir.index(first, index, self.program.layout(ty).size),
            ("Fields", _, &[object]) => self.ir.offset(object, object::FIELDS as i32),
            ("FirstElement", _, &[array]) => self.ir.offset(array, object::ARRAY_ELEMENTS as i32),
            ("UncheckedElement", &[ty], &[array, index]) => self.unchecked_element(array, ty, index),
            ("TrustedElement", &[ty], &[array, index]) => self.trusted_element(array, ty, index),
            ("TrustedRange", &[ty], &[array, index, count]) => self.trusted_range(array, ty, index, count),
            ("MayRace", ..) => self.ir.bool(self.program.may_race()),

            ("TypeOf", _, &[object]) => self.header(object),
            ("IsJustInTime", ..) => self.ir.bool(self.program.budget.expansion == Expansion::Unlimited),
            ("Apply", &[head], &[argument]) => self.ask(argument, Question::ArgumentOf(head), Scalar::Ptr),
            ("GetCurrentMethod", ..) => self.reflected_method(self.instance?),
            ("get_Length", _, &[array]) => self.length(array),
            ("get_BaseSize", _, &[ty]) => self.descriptor_field(ty, Descriptor::BASE_SIZE, Scalar::I32),
            ("get_ElementSize", _, &[ty]) => self.descriptor_field(ty, Descriptor::ELEMENT_SIZE, Scalar::I32),
            ("get_ElementsOffset", _, &[ty]) => self.descriptor_field(ty, Descriptor::ELEMENTS_OFFSET, Scalar::I16),
            ("ThreadObject", ..) => {
                let thread = self.ir.thread_state();
                self.ir.offset(thread, ThreadState::MANAGED_THREAD as i32)
            }
            ("SiteTable", ..) => self.ir.address(self.program.datum(Datum::Sites)),
            ("InnermostHandler", ..) => self.thread_word(ThreadState::HANDLER_CHAIN, Scalar::Ptr),

            ("Allocate", _, &[descriptor, size]) => self.ir.new_object(descriptor, size),
            ("AllocateString", _, &[length]) => {
                let (descriptor, size) = (self.descriptor(TypeId::STRING), self.size_of(TypeId::CHAR));
                self.ir.new_array(descriptor, length, size)
            }
            ("AllocateArray", _, &[descriptor, length]) => {
                let size = self.descriptor_field(descriptor, Descriptor::ELEMENT_SIZE, Scalar::I32);
                let size = self.ir.resize(size, Scalar::I64, false);
                self.ir.new_array(descriptor, length, size)
            }
            ("NewArrayOfRank", &[element], &[rank, length]) => {
                let rank = match self.ir.function.as_bits(rank)? {
                    0 => 1,
                    1 => BOUNDED_VECTOR,
                    rank => rank as u8,
                };
                self.allocate_array(self.symbols.array(element, rank), length)
            }

            ("Callbacks", &[ty], &[count]) => {
                let (invoke, count) = (self.symbols.delegate_invoke(ty)?, self.ir.function.as_bits(count)? as u32);
                let code = |slot| self.program.code_word(Code::Callback(invoke, Some(slot)));
                self.ir.address(self.program.datum(Datum::Array(TypeId::NINT, (0..count).map(code).collect())))
            }
            ("NativeDelegate", &[ty], &[target]) => self.native_delegate(ty, target)?,

            ("Specialise", &[ty], &[pattern, made]) => self.specialise(ty, pattern, made)?,

            ("IsGlobalizationInvariant", ..) => self.ir.bool(self.program.is_globalization_invariant()),
            // An intrinsic is expanded in its caller, so `instance` is the code that asks.
            ("GetExecutingAssembly", ..) => {
                let caller = self.instance.map(|method| self.program.home(method.owner));
                let unit = caller.filter(|&unit| unit != UnitId::LIBRARY).unwrap_or(UnitId::PROGRAM);
                let number = self.ir.i32(unit.index() as i32);
                self.call_helper("Assemblies", "Numbered", &[number]).scalar()
            }
            (_, [], []) if let Some(table) = self.program.assembly_table(name) => {
                self.ir.address(self.program.datum(table))
            }

            ("FetchAdd", _, &[address, value]) => self.ir.atomic(AtomicOp::Add, address, value),
            ("Exchange" | "CompareExchange", &[ty], &[address, value, ref expected @ ..]) => {
                self.exchange(ty, address, value, expected.first().copied())
            }

            ("FusedMultiplyAdd", _, &[left, right, addend]) => self.ir.fma(left, right, addend),
            ("RotateLeft", _, &[value, count]) => self.ir.binary(BinaryOp::RotateLeft, value, count),
            ("MultiplyHigh", _, &[left, right]) => self.ir.binary(BinaryOp::UMulHigh, left, right),
            _ => return None,
        })
    }

    fn specialise(&mut self, ty: TypeId, pattern: Value, made: Value) -> Option<Value> {
        let symbols = self.symbols;
        let [pattern, made] = [pattern, made].map(|value| match self.ir.function.as_symbol(value)? {
            Symbol::Descriptor(descriptor) => symbols.def_of(*self.program.descriptors.key(descriptor.0)),
            _ => None,
        });
        let Some(matched) = symbols.as_instance_of(ty, pattern?).filter(|_| !symbols.is_open(ty)) else {
            return Some(self.ir.null());
        };
        let made = symbols.erase(symbols.named(made?, &[&[ty], &*symbols.type_args(matched)].concat()));
        Some(self.construct(self.default_constructor(made)?, Vec::new()).scalar())
    }

    fn descriptor_field(&mut self, descriptor: Value, offset: u32, scalar: Scalar) -> Value {
        self.ir.load(scalar, descriptor, offset as i32, Alias::Immutable)
    }

    fn exchange(&mut self, ty: TypeId, address: Value, value: Value, expected: Option<Value>) -> Value {
        let scalar = self.ir.ty(value);
        let atomic = Scalar::integer(scalar.bytes()).filter(|_| scalar.is_float()).unwrap_or(scalar);
        let value = self.ir.bitcast(value, atomic);
        let old = match expected.map(|expected| self.ir.bitcast(expected, atomic)) {
            Some(expected) => self.ir.compare_exchange(address, expected, value),
            None => self.ir.atomic(AtomicOp::Exchange, address, value),
        };
        if self.program.is_reference(ty) {
            self.ir.write_barrier(address);
        }
        self.ir.bitcast(old, scalar)
    }

    fn reinterpret(&mut self, value: Operand, from: TypeId, to: TypeId) -> Operand {
        let (source, target) = (self.program.layout(from), self.program.layout(to));
        match (source.scalars.as_deref(), target.scalars.as_deref()) {
            _ if source.size != target.size => self.impossible(to),
            (source, target) if source == target => value,
            (Some(&[(_, old)]), Some(&[(0, scalar)]))
                if old.bytes() == scalar.bytes() && !old.max(scalar).is_vector() =>
            {
                self.ir.bitcast(value.scalar(), scalar).into()
            }
            _ => {
                let place = self.spill(value, from);
                self.read(Place { ty: to, ..place })
            }
        }
    }

    fn default_constructor(&self, ty: TypeId) -> Option<MethodRef> {
        let symbols = self.symbols;
        let def = symbols.def_of(ty).filter(|&def| !symbols[def].is_abstract())?;
        let constructor = symbols.constructors(def).find(|&constructor| {
            symbols[constructor].accessibility == Accessibility::Public
                && symbols.signature(constructor).params.is_empty()
        });
        Some(symbols.method_in(constructor?, ty))
    }

    fn visit_fields(&mut self, ty: TypeId, visitor: TypeId, [state, left, right]: [Value; 3]) {
        let visit = self.program.library_method(visitor, name!("Visit"), &[]);
        for &(def, offset) in &self.program.layout(ty).fields {
            let field = self.program.stored_type(FieldRef { def, owner: ty });
            let args = TypeList::new(&[if self.symbols.is_pointer(field) { TypeId::NINT } else { field }]);
            let [left, right] = [left, right].map(|value| self.ir.offset(value, offset as i32));
            self.call_direct(MethodRef { args, ..visit }, vec![state.into(), left.into(), right.into()]);
        }
    }
}

fn volatile(address: Value, ty: TypeId) -> Place {
    Place { volatile: true, ..Place::new(address, 0, ty, Home::Anywhere) }
}

fn unary_instruction(name: &str) -> Option<UnaryOp> {
    Some(match name {
        "Sqrt" => UnaryOp::Sqrt,
        "Abs" => UnaryOp::FAbs,
        "Floor" => UnaryOp::Floor,
        "Ceiling" => UnaryOp::Ceil,
        "Truncate" => UnaryOp::Trunc,
        "RoundToEven" => UnaryOp::Nearest,
        "PopCount" => UnaryOp::PopCount,
        "LeadingZeros" => UnaryOp::LeadingZeros,
        "TrailingZeros" => UnaryOp::TrailingZeros,
        "ReverseBytes" => UnaryOp::ByteSwap,
        _ => return None,
    })
}
