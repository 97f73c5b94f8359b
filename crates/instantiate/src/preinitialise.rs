//! Runs the simplest static constructors at compile time.
//!
//! ```text
//! static readonly int Modulus = 1000003;      →   constant data, which the optimiser folds
//! static readonly int[] Dx = { 1, 0, -1 };    →   the same, pointing to a static array
//! static readonly Point Up = new(0, -1);      →   the same, if the struct's constructor only stores its arguments
//! ```
//!
//! A constructor qualifies if all that it does is give its own type's fields constants, or arrays or structs of
//! them. Nothing can then tell when it ran, so the type needs no test before use.

use whet_abi::{WORD, object};
use whet_ir::{Data, Relocation, Symbol};
use whet_lowered::{Expr, ExprKind, StmtKind};
use whet_symbols::{Constant, FieldId, FieldRef, MethodBody, MethodRef, TypeId};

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
    pub(crate) fn static_constructor(&self, ty: TypeId) -> Option<MethodRef> {
        let constructor = self.symbols.static_constructor(self.symbols.def_of(ty)?)?;
        Some(self.symbols.method_in(constructor, ty))
    }

    pub(crate) fn has_written_static_constructor(&self, ty: TypeId) -> bool {
        self.static_constructor(ty).is_some_and(|method| matches!(self.symbols[method.def].body, MethodBody::Syntax(_)))
    }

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
        let Presets { fields, arrays } = &mut evaluator.presets;
        for data in fields.iter_mut().map(|(_, data)| data).chain(arrays) {
            data.relocations.sort_by_key(|relocation| relocation.offset);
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

    /// Writes a value to a variable of type `ty`, which is still zero.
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
            ExprKind::New { constructor, arguments } => return self.construct(data, offset, *constructor, arguments),
            ExprKind::NewArray { lengths, elements } => self.array(ty, lengths, elements)?,
            _ => return None,
        };
        put(data, offset, &[0; WORD as usize]);
        data.relocations.push(Relocation { offset, target, is_header: false });
        Some(())
    }

    /// A struct whose constructor gives each field, at most once, a constant or an argument that is one.
    fn construct(&mut self, data: &mut Data, offset: u32, constructor: MethodRef, arguments: &[Expr]) -> Option<()> {
        let (program, ty) = (self.program, constructor.owner);
        let is_constant = |value: &Expr| matches!(value.kind, ExprKind::Constant(_) | ExprKind::Default);
        if program.is_reference(ty)
            || !program.symbols.type_args(ty).is_empty()
            || program.primitive(ty).is_some()
            || program.has_written_static_constructor(ty)
            || !arguments.iter().all(is_constant)
        {
            return None;
        }
        let body = program.lowering.body(constructor.def).ok()?;
        let (this, parameters) = body.parameters.split_first()?;
        let mut locals: Vec<_> = parameters.iter().zip(arguments).collect();
        let mut assigned = Vec::new();
        for statement in &body.statements {
            let (place, value) = match &statement.kind {
                StmtKind::Assign { place, value } => (place, value),
                StmtKind::Label(_) => continue,
                StmtKind::Return(None) => break,
                _ => return None,
            };
            let value = match &value.kind {
                ExprKind::Local(local) => locals.iter().rfind(|(known, _)| *known == local)?.1,
                _ => Some(value).filter(|value| is_constant(value))?,
            };
            match &place.kind {
                ExprKind::Local(local) => locals.push((local, value)),
                ExprKind::Field { object, field } if !assigned.contains(field) => {
                    let ExprKind::Deref(pointer) = &object.kind else { return None };
                    if !matches!(pointer.kind, ExprKind::Local(local) if local == *this)
                        || program.explicit_offset(field.def).is_some()
                    {
                        return None;
                    }
                    assigned.push(*field);
                    let offset = offset + program.layout(ty).offset_of(field.def);
                    self.write(data, offset, program.stored_type(*field), value)?;
                }
                _ => return None,
            }
        }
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
    let end = offset as usize + bytes.len();
    data.bytes.resize(data.bytes.len().max(end), 0);
    data.bytes[offset as usize..end].copy_from_slice(bytes);
}
