//! Static memory: variables, and objects that exist before the program starts.

use std::sync::Arc;

use whet_abi::{WORD, object};
use whet_ir::{Data, FuncId, Relocation, Symbol};
use whet_symbols::{Constant, FieldRef, MethodRef, TypeId};

use crate::Instantiator;
use crate::functions::Code;

/// The fields of `System.Delegate`.
pub(crate) const DELEGATE_TARGET: u32 = object::FIELDS;
pub(crate) const DELEGATE_CODE: u32 = object::FIELDS + WORD;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Datum {
    Static(FieldRef),
    /// The `Whet.StaticConstructor` of a type.
    Initialisation(TypeId),
    /// An array that the static constructor of a type would have made.
    PresetArray(TypeId, u32),
    /// The address of the native function behind a `[DllImport]`, once it is known.
    ImportAddress(MethodRef),
    /// Equal literals are one object (§6.4.5.6).
    String(Arc<[u16]>),
    Bytes(Arc<[u8]>),
    /// An array with elements of one word each.
    Array(TypeId, Arc<[Word]>),
    Delegate(TypeId, FuncId),
    /// The bits of a primitive, an enum or a `decimal`, boxed.
    Box(TypeId, u128),
    /// The table of sites, which the back end fills.
    Sites,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Word {
    Bits(u64),
    Address(Symbol),
}

impl Instantiator<'_> {
    pub(crate) fn string(&self, text: &str) -> whet_ir::DataId {
        self.datum(Datum::String(text.encode_utf16().collect()))
    }

    pub(crate) fn string_word(&self, text: &str) -> Word {
        Word::Address(self.string(text).into())
    }

    pub(crate) fn type_word(&self, ty: TypeId) -> Word {
        Word::Address(self.descriptor_of(ty).into())
    }

    pub(crate) fn code_word(&self, code: Code) -> Word {
        Word::Address(self.function(code).into())
    }

    pub(crate) fn datum_word(&self, datum: Datum) -> Word {
        Word::Address(self.datum(datum).into())
    }

    pub(crate) fn contents(&self, datum: &Datum) -> Data {
        match datum {
            Datum::Static(field) => match self.presets(field.owner).and_then(|presets| presets.field(field.def)) {
                Some(preset) => preset.clone(),
                None => variable(&self.field_layout(*field)),
            },
            Datum::PresetArray(ty, index) => self.presets(*ty).expect("presets name the array").array(*index).clone(),
            Datum::Initialisation(_) => variable(self.layout(self.helper_type("StaticConstructor"))),
            Datum::Sites => Data { align: WORD, ..Data::default() },
            Datum::ImportAddress(_) => variable(self.layout(TypeId::NINT)),
            Datum::Bytes(bytes) => {
                Data { size: bytes.len().max(1) as u32, align: WORD, bytes: bytes.to_vec(), ..Data::default() }
            }
            Datum::String(units) => {
                let mut string = self.static_object(TypeId::STRING, &[]);
                string.bytes.extend((units.len() as u32).to_le_bytes());
                string.bytes.extend(units.iter().flat_map(|unit| unit.to_le_bytes()));
                Data { size: (object::STRING_BASE_SIZE + 2 * units.len() as u32).next_multiple_of(WORD), ..string }
            }
            Datum::Array(element, words) => {
                let length = Word::Bits(words.len() as u64);
                self.static_object(self.symbols.array(*element, 1), &[&[length], &**words].concat())
            }
            Datum::Box(ty, bits) => self.static_object(*ty, &[*bits as u64, (bits >> 64) as u64].map(Word::Bits)),
            Datum::Delegate(ty, code) => self.static_object(*ty, &[Word::Bits(0), Word::Address((*code).into())]),
        }
    }

    pub(crate) fn static_object(&self, ty: TypeId, fields: &[Word]) -> Data {
        let mut data = Data { align: WORD, ..Data::default() };
        for &word in [self.type_word(ty)].iter().chain(fields) {
            let bits = match word {
                Word::Bits(bits) => bits,
                Word::Address(target) => {
                    data.relocations.push(Relocation {
                        offset: data.size,
                        target,
                        is_header: data.size == object::HEADER,
                    });
                    0
                }
            };
            data.bytes.extend(bits.to_le_bytes());
            data.size += WORD;
        }
        data
    }

    pub(crate) fn datum_name(&self, datum: &Datum) -> String {
        match datum {
            Datum::Static(field) => format!("{}.{}", self.symbols.display(field.owner), self.symbols[field.def].name),
            Datum::Initialisation(ty) => format!("{} [initialisation]", self.symbols.display(*ty)),
            Datum::PresetArray(ty, index) => format!("{} [array {index}]", self.symbols.display(*ty)),
            Datum::String(units) => format!("{:?}", String::from_utf16_lossy(&units[..units.len().min(40)])),
            Datum::ImportAddress(method) => format!("{} [address]", self.symbols.display_method(*method)),
            Datum::Sites => "[sites]".into(),
            Datum::Bytes(bytes) => format!("[{} bytes]", bytes.len()),
            Datum::Array(element, words) => format!("{}[{}]", self.symbols.display(*element), words.len()),
            Datum::Box(ty, bits) => format!("{} [box of {bits}]", self.symbols.display(*ty)),
            Datum::Delegate(ty, _) => format!("{} [delegate]", self.symbols.display(*ty)),
        }
    }
}

/// A static variable that starts as zero.
pub(crate) fn variable(layout: &crate::Layout) -> Data {
    let (size, is_root) = (layout.size.next_multiple_of(WORD), !layout.references.is_empty());
    Data { size, align: WORD, mutable: true, is_root, ..Data::default() }
}

/// The bits of a constant as it lies in memory, unless it is a string.
pub(crate) fn constant_bits(constant: &Constant) -> Option<u128> {
    Some(match *constant {
        Constant::Null => 0,
        Constant::Bool(value) => value.into(),
        Constant::Char(value) => value.into(),
        Constant::Int(value) => value as u128,
        Constant::Float(value) => value.to_bits().into(),
        Constant::Double(value) => value.to_bits().into(),
        Constant::Decimal(value) => {
            let flags = u128::from(value.scale) << 16 | u128::from(value.negative) << 31;
            flags | value.mantissa >> 64 << 32 | value.mantissa << 64
        }
        Constant::String(_) => return None,
    })
}
