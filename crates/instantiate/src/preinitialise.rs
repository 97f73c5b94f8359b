//! Runs the simplest static constructors at compile time.
//!
//! ```text
//! static readonly int Modulus = 1000003;      →   constant data, which the optimiser folds
//! static readonly int[] Dx = { 1, 0, -1 };    →   the same, pointing to a static array
//! ```
//!
//! A constructor qualifies if all that it does is give its own type's fields constants, or arrays of them. Nothing can
//! then tell when it ran, so the type needs no test before use.

use whet_abi::{WORD, object};
use whet_ir::{Data, Relocation, Symbol};
use whet_lowered::{Expr, ExprKind, StmtKind};
use whet_symbols::{Constant, FieldId, FieldRef, TypeId};

use crate::Instantiator;
use crate::data::{Datum, constant_bits, variable};
use crate::descriptors::elements_offset;

/// Larger arrays stay in the heap, unless their elements are written out, so that zeros do not fill the executable.
const MAX_ZEROED_BYTES: u32 = 4096;

/// What a type's static constructor would have left.
#[derive(Default)]
pub(crate) struct Presets {
    fields: Vec<(FieldId, Data)>,
    arrays: Vec<Data>,
}

impl Presets {
    pub(crate) fn field(&self, field: FieldId) -> Option<&Data> {
        self.fields.iter().rfind(|(assigned, _)| *assigned == field).map(|(_, data)| data)
    }

    pub(crate) fn array(&self, index: u32) -> &Data {
        &self.arrays[index as usize]
    }
}

impl Instantiator<'_> {
    /// `None` if the type has no static constructor, or one that must run.
    pub(crate) fn presets(&self, ty: TypeId) -> Option<&Presets> {
        self.presets.value(self.presets.intern(ty), |&ty| self.evaluate_static_constructor(ty)).as_ref()
    }

    fn evaluate_static_constructor(&self, owner: TypeId) -> Option<Presets> {
        let symbols = self.symbols;
        let constructor = symbols.static_constructor(symbols.def_of(owner)?)?;
        if !symbols.type_args(owner).is_empty() {
            return None;
        }
        let mut evaluator = Evaluator { program: self, owner, presets: Presets::default() };
        for statement in &self.lowering.body(constructor).ok()?.statements {
            match &statement.kind {
                StmtKind::Assign { place: Expr { kind: ExprKind::StaticField(field), .. }, value } => {
                    evaluator.assign(*field, value)?;
                }
                StmtKind::Label(_) => {}
                StmtKind::Return(None) => break,
                _ => return None,
            }
        }
        Some(evaluator.presets)
    }
}

struct Evaluator<'a> {
    program: &'a Instantiator<'a>,
    owner: TypeId,
    presets: Presets,
}

impl Evaluator<'_> {
    fn assign(&mut self, field: FieldRef, value: &Expr) -> Option<()> {
        if field.owner != self.owner {
            return None;
        }
        let mut data = variable(&self.program.field_layout(field));
        if self.program.symbols[field.def].is_readonly() {
            (data.mutable, data.is_root) = (false, false);
        }
        self.write(&mut data, 0, self.program.stored_type(field), value)?;
        self.presets.fields.push((field.def, data));
        Some(())
    }

    /// Writes a value to a variable of type `ty`, which lies past all that has been written to `data`.
    fn write(&mut self, data: &mut Data, offset: u32, ty: TypeId, value: &Expr) -> Option<()> {
        if self.program.symbols.erase(value.ty) != ty {
            return None;
        }
        let target: Symbol = match &value.kind {
            ExprKind::Default | ExprKind::Constant(Constant::Null) => return Some(()),
            ExprKind::Constant(Constant::String(units)) => self.program.datum(Datum::String(units.clone())).into(),
            ExprKind::Constant(constant) => {
                put(data, offset, constant_bits(constant)?.to_le_bytes().get(..self.program.layout(ty).size as usize)?);
                return Some(());
            }
            ExprKind::NewArray { lengths, elements } => self.array(ty, lengths, elements)?,
            _ => return None,
        };
        put(data, offset, &[0; WORD as usize]);
        data.relocations.push(Relocation { offset, target, is_header: false });
        Some(())
    }

    fn array(&mut self, ty: TypeId, lengths: &[Expr], elements: &[Expr]) -> Option<Symbol> {
        let (element, rank) = self.program.symbols.as_array(ty)?;
        let layout = self.program.layout(element);
        let length = |length: &Expr| match length.kind {
            ExprKind::Constant(Constant::Int(length)) => u16::try_from(length).ok().map(u32::from),
            _ => None,
        };
        let lengths: Vec<u32> = lengths.iter().map(length).collect::<Option<_>>()?;
        let count = lengths.iter().try_fold(1, |count: u32, &length| count.checked_mul(length))?;
        let bytes =
            count.checked_mul(layout.size).filter(|&bytes| bytes <= MAX_ZEROED_BYTES || !elements.is_empty())?;

        let mut data = Data {
            size: (elements_offset(rank) + bytes).next_multiple_of(WORD),
            mutable: true,
            is_root: !layout.references.is_empty(),
            ..self.program.static_object(ty, &[])
        };
        put(&mut data, object::LENGTH, &count.to_le_bytes());
        for (dimension, length) in (0..).zip(lengths).filter(|_| rank > 1) {
            put(&mut data, object::dimension_length(dimension), &length.to_le_bytes());
        }
        for (position, value) in (0..).zip(elements) {
            self.write(&mut data, elements_offset(rank) + position * layout.size, element, value)?;
        }
        self.presets.arrays.push(data);
        Some(self.program.datum(Datum::PresetArray(self.owner, self.presets.arrays.len() as u32 - 1)).into())
    }
}

fn put(data: &mut Data, offset: u32, bytes: &[u8]) {
    data.bytes.resize(offset as usize, 0);
    data.bytes.extend(bytes);
}
