//! Where the fields of values and objects lie.
//!
//! A struct without references keeps its declared order, as unsafe code and C expect. Everything else, tuples included,
//! is sorted by alignment, so that it needs no padding.

use std::cmp::Reverse;

use smallvec::{SmallVec, smallvec};
use whet_abi::{WORD, object};
use whet_base::{Diagnostic, Span};
use whet_ir::Type as Scalar;
use whet_symbols::{
    Attribute, FieldId, FieldKind, FieldRef, Member, RefKind, Special, Type, TypeDefId, TypeId, TypeOrigin,
};

use crate::Instantiator;

/// A struct of more scalars than this lives in memory, and is passed by address.
const MOST_SCALARS: usize = 4;
/// So does one whose vectors make it longer than this, since the JIT and the VM pass those as words.
const MOST_WORDS: u32 = 8;
/// The most bytes in a struct or an object. A size saturates just past this, so no sum of a few can overflow.
const MOST_BYTES: u32 = 128 << 20;

pub(crate) type Scalars = SmallVec<[(u32, Scalar); MOST_SCALARS]>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub size: u32,
    pub align: u32,
    /// The parts of a value that travels in registers, with their offsets.
    pub scalars: Option<Scalars>,
    /// The offsets of the words that the collector traces.
    pub references: Vec<u32>,
    /// The type's own instance fields, without inherited ones.
    pub fields: Vec<(FieldId, u32)>,
    /// Whether its fields may overlap.
    pub explicit: bool,
}

impl Layout {
    fn scalar(scalar: Scalar, is_reference: bool) -> Layout {
        let references = if is_reference { vec![0] } else { Vec::new() };
        let (size, align) = (scalar.bytes(), scalar.bytes());
        Layout { size, align, scalars: Some(smallvec![(0, scalar)]), references, ..Layout::default() }
    }

    fn repeated(&self, count: u32) -> Layout {
        if self.size.saturating_mul(count) > MOST_BYTES {
            return Layout { size: MOST_BYTES + 1, align: self.align, ..Layout::default() };
        }
        let references = (0..count).flat_map(|n| self.references.iter().map(move |at| n * self.size + at)).collect();
        Layout { size: self.size * count, scalars: None, references, ..self.clone() }
    }

    fn place(&mut self, field: FieldId, part: &Layout, offset: u32) {
        self.fields.push((field, offset));
        self.size = self.size.max(offset.saturating_add(part.size));
        if self.size > MOST_BYTES {
            (self.size, self.scalars) = (MOST_BYTES + 1, None);
            return self.references.clear();
        }
        self.references.extend(part.references.iter().map(|at| offset + at));
        self.scalars = self.scalars.take().zip(part.scalars.as_ref()).and_then(|(mut all, more)| {
            all.extend(more.iter().map(|&(at, scalar)| (offset + at, scalar)));
            let words: u32 = all.iter().map(|(_, scalar)| scalar.bytes().div_ceil(WORD)).sum();
            (all.len() <= MOST_SCALARS && words <= MOST_WORDS).then_some(all)
        });
    }

    pub fn offset_of(&self, field: FieldId) -> u32 {
        let found = self.fields.iter().find(|&&(each, _)| each == field);
        // The one field of a primitive is the value itself.
        found.map_or(0, |&(_, offset)| offset)
    }
}

impl Instantiator<'_> {
    /// The primitive that represents a primitive or an enum.
    pub(crate) fn primitive(&self, ty: TypeId) -> Option<Special> {
        let special = ty.special().or_else(|| self.symbols.enum_underlying(ty)?.special());
        special.filter(|special| special.is_primitive())
    }

    pub(crate) fn is_signed(&self, ty: TypeId) -> bool {
        self.primitive(ty).is_some_and(Special::is_signed_integer)
    }

    /// Whether a variable of the type holds the address of an object.
    pub(crate) fn is_reference(&self, ty: TypeId) -> bool {
        match self.symbols[ty] {
            Type::Named { def, .. } => !self.symbols[def].is_value_type(),
            Type::Array { .. } => true,
            Type::Error | Type::Void | Type::Pointer(_) | Type::FunctionPointer(_) | Type::Param(_) => false,
        }
    }

    /// The layout of a variable of the type.
    pub(crate) fn layout(&self, ty: TypeId) -> &Layout {
        let ty = if self.is_reference(ty) { TypeId::OBJECT } else { ty };
        self.value_layouts.value(self.value_layouts.intern(ty), |_| match self.symbols[ty] {
            _ if ty == TypeId::OBJECT => Layout::scalar(Scalar::Ptr, true),
            Type::Pointer(_) | Type::FunctionPointer(_) => Layout::scalar(Scalar::Ptr, false),
            Type::Named { def, .. } => match self.primitive(ty) {
                Some(primitive) => Layout::scalar(scalar_of(primitive), false),
                None => self.within_limit(self.struct_layout(ty, def), def),
            },
            _ => Layout { align: 1, scalars: Some(Scalars::new()), ..Layout::default() },
        })
    }

    /// The layout of an instance of a class, header included.
    pub(crate) fn object_layout(&self, ty: TypeId) -> &Layout {
        self.object_layouts.value(self.object_layouts.intern(ty), |_| {
            let (Some(def), Some(base)) = (self.symbols.def_of(ty), self.symbols.base_type(ty)) else {
                return Layout { size: object::FIELDS, align: WORD, ..Layout::default() };
            };
            let inherited = self.object_layout(self.symbols.erase(base));
            self.within_limit(self.add_fields(Layout { fields: Vec::new(), ..inherited.clone() }, ty, def), def)
        })
    }

    /// Layouts are asked for where nothing can fail, so the error waits for the end of the function being made.
    fn within_limit(&self, layout: Layout, def: TypeDefId) -> Layout {
        if layout.size <= MOST_BYTES {
            return layout;
        }
        self.oversized.get_or_init(|| def);
        Layout { size: MOST_BYTES + WORD, ..layout }
    }

    /// The error for a type that has been found too large.
    pub(crate) fn size_error(&self, at: Span) -> Option<Diagnostic> {
        let name = self.symbols[*self.oversized.get()?].name;
        Some(Diagnostic::limit(
            at,
            format!("a `{name}` here passes the limit of {} MB for one value", MOST_BYTES >> 20),
        ))
    }

    /// The layout in which the type's instance fields are found.
    pub(crate) fn fields_layout(&self, ty: TypeId) -> &Layout {
        if self.is_reference(ty) { self.object_layout(ty) } else { self.layout(ty) }
    }

    /// The type of what a field holds: a pointer, for a `ref` field.
    pub(crate) fn stored_type(&self, field: FieldRef) -> TypeId {
        self.passed_type(self.symbols[field.def].ref_kind, self.symbols.field_type(field))
    }

    pub(crate) fn passed_type(&self, kind: RefKind, ty: TypeId) -> TypeId {
        let ty = self.symbols.erase(ty);
        if kind == RefKind::None { ty } else { self.symbols.pointer(ty) }
    }

    fn struct_layout(&self, ty: TypeId, def: TypeDefId) -> Layout {
        let mut layout =
            self.add_fields(Layout { align: 1, scalars: Some(Scalars::new()), ..Layout::default() }, ty, def);
        layout.size = layout.size.max(1).next_multiple_of(layout.align);
        if let Some(size) = self.layout_argument(def, "Size").filter(|&size| size > layout.size) {
            layout = Layout { size, scalars: None, ..layout };
        }
        if let Some(vector) = self.vector_of(def) {
            layout.scalars = Some((0..layout.size).step_by(vector.bytes() as usize).map(|at| (at, vector)).collect());
        }
        let inline_array = self.symbols.find_attribute(Member::Type(def), "InlineArray");
        inline_array
            .and_then(|attribute| self.integer_argument(attribute))
            .map_or(layout.clone(), |n| layout.repeated(n))
    }

    /// The vectors that a struct of the library travels as, in place of its fields.
    fn vector_of(&self, def: TypeDefId) -> Option<Scalar> {
        let attribute =
            self.symbols.find_attribute(Member::Type(def), "InVectors").filter(|_| self.symbols.is_library(def))?;
        Scalar::vector(self.integer_argument(attribute)?)
    }

    fn add_fields(&self, mut layout: Layout, ty: TypeId, def: TypeDefId) -> Layout {
        let fields = self.instance_fields(def).into_iter();
        let mut parts: Vec<_> = fields.map(|def| (def, self.field_layout(FieldRef { def, owner: ty }))).collect();
        let has_references = parts.iter().any(|(_, part)| !part.references.is_empty());
        if has_references || self.is_reference(ty) || self.symbols.tuple_elements(ty).is_some() {
            parts.sort_by_key(|(_, part)| Reverse(part.align));
        }
        let pack = self.layout_argument(def, "Pack").filter(|&pack| pack > 0 && !has_references).unwrap_or(WORD);
        let start = layout.size;
        for (field, part) in &parts {
            let align = part.align.min(pack);
            layout.align = layout.align.max(align);
            let explicit = self.explicit_offset(*field);
            layout.explicit |= explicit.is_some();
            layout.place(*field, part, explicit.map_or(layout.size.next_multiple_of(align), |offset| start + offset));
        }
        if layout.explicit {
            layout.scalars = None;
            layout.references.sort_unstable();
            layout.references.dedup();
        }
        layout
    }

    /// The fields that take room. A primary constructor's parameter does only if a member uses it.
    pub(crate) fn instance_fields(&self, def: TypeDefId) -> Vec<FieldId> {
        whet_binder::resolve_captures(self.symbols, def);
        self.symbols.instance_fields(def)
    }

    pub(crate) fn field_layout(&self, field: FieldRef) -> Layout {
        let (ty, declared) = (self.stored_type(field), &self.symbols[field.def]);
        if let FieldKind::FixedBuffer { .. } = declared.kind {
            let length = whet_binder::constant_value(self.symbols, field.def).and_then(|length| length.as_integer());
            return self.layout(ty).repeated(length.unwrap_or(0) as u32);
        }
        let is_ref = declared.ref_kind != RefKind::None || self.symbols.is_pointer(ty) && self.holds_refs(field.owner);
        if is_ref { Layout::scalar(Scalar::Ptr, true) } else { self.layout(ty).clone() }
    }

    /// Whether the class is one of the compiler's own, whose pointer fields stand for `ref` variables.
    pub(crate) fn holds_refs(&self, ty: TypeId) -> bool {
        self.symbols.def_of(ty).is_some_and(|def| self.symbols[def].origin == TypeOrigin::Added)
    }

    pub(crate) fn explicit_offset(&self, field: FieldId) -> Option<u32> {
        self.integer_argument(self.symbols.find_attribute(Member::Field(field), "FieldOffset")?)
    }

    pub(crate) fn layout_argument(&self, def: TypeDefId, name: &str) -> Option<u32> {
        let attribute = self.symbols.find_attribute(Member::Type(def), "StructLayout")?;
        self.setting(attribute, name)?.as_integer()?.try_into().ok()
    }

    fn integer_argument(&self, attribute: &Attribute) -> Option<u32> {
        self.first_argument(attribute)?.as_integer()?.try_into().ok()
    }
}

pub(crate) fn scalar_of(primitive: Special) -> Scalar {
    match primitive {
        Special::Float => Scalar::F32,
        Special::Double => Scalar::F64,
        _ => primitive.size().and_then(Scalar::integer).expect("a primitive is one scalar"),
    }
}
