//! Types, as a debugger shows them.

use whet_abi::object;
use whet_ir::{DebugType, DebugTypeId, ScalarKind};
use whet_symbols::{FieldKind, FieldRef, Special, Type, TypeId};

use crate::Instantiator;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Viewed {
    Variable(TypeId),
    /// What a variable of a class refers to.
    Object(TypeId),
}

impl Instantiator<'_> {
    pub(super) fn debug_type(&self, ty: TypeId) -> DebugTypeId {
        DebugTypeId(self.debug_types.intern(Viewed::Variable(ty)))
    }

    pub(super) fn describe_for_debugger(&self, id: DebugTypeId) -> DebugType {
        let symbols = self.symbols;
        let ty = match *self.debug_types.key(id.0) {
            Viewed::Variable(ty) => ty,
            Viewed::Object(ty) => return self.record(ty),
        };
        let (name, size) = (symbols.display(ty), self.layout(ty).size);
        let sequence = |element, lengths, elements| DebugType::Sequence {
            name: name.clone(),
            element: self.debug_type(element),
            lengths,
            elements,
        };
        match symbols[ty] {
            _ if ty == TypeId::STRING => sequence(TypeId::CHAR, vec![object::LENGTH], object::STRING_CHARS),
            Type::Array { element, rank: 1 } => sequence(element, vec![object::LENGTH], object::ARRAY_ELEMENTS),
            Type::Array { element, rank } => {
                let lengths = (0..rank.into()).map(object::dimension_length).collect();
                sequence(element, lengths, object::rectangular_elements(rank.into()))
            }
            Type::Pointer(target) if target != TypeId::VOID => DebugType::Pointer(Some(self.debug_type(target))),
            Type::Named { .. } if self.is_reference(ty) => {
                DebugType::Pointer(Some(DebugTypeId(self.debug_types.intern(Viewed::Object(ty)))))
            }
            Type::Named { .. } => match (symbols.enum_underlying(ty), self.primitive(ty)) {
                (Some(underlying), _) => {
                    let value = |bits: u64| if self.is_signed(ty) { i128::from(bits as i64) } else { bits.into() };
                    let members = self.enum_members(ty).into_iter().flatten();
                    let members = members.map(|(bits, name)| (name.to_string(), value(bits))).collect();
                    DebugType::Enum { name, size, underlying: self.debug_type(underlying), members }
                }
                (None, Some(primitive)) => DebugType::Scalar { name, size, kind: scalar_kind(primitive) },
                (None, None) => self.record(ty),
            },
            _ => DebugType::Pointer(None),
        }
    }

    /// Inherited fields come first, and each class's are in the order of the source.
    fn record(&self, ty: TypeId) -> DebugType {
        let (size, mut fields) = self.field_offsets(ty);
        let depth = |owner| self.symbols.self_and_bases(owner).count();
        fields.sort_by_key(|&(field, ..)| (depth(field.owner), self.symbols[field.def].span.start));
        let describe = |(field, offset, _)| (self.field_name(field), self.debug_type(self.stored_type(field)), offset);
        DebugType::Record { name: self.symbols.display(ty), size, fields: fields.into_iter().map(describe).collect() }
    }

    /// A field that the compiler declared goes by the name of the property or parameter that it holds.
    pub(super) fn field_name(&self, field: FieldRef) -> String {
        let declared = &self.symbols[field.def];
        let name = declared.name.as_str();
        match declared.kind {
            FieldKind::PropertyBacking(property) => self.symbols[property].name.to_string(),
            _ => name.strip_prefix('<').and_then(|rest| rest.split('>').next()).unwrap_or(name).into(),
        }
    }
}

fn scalar_kind(primitive: Special) -> ScalarKind {
    match primitive {
        Special::Bool => ScalarKind::Boolean,
        Special::Char => ScalarKind::Utf16,
        Special::Float | Special::Double => ScalarKind::Float,
        _ if primitive.is_signed_integer() => ScalarKind::Signed,
        _ => ScalarKind::Unsigned,
    }
}
