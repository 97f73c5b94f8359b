//! The fixed part of a type's descriptor: what the collector needs to know of its instances.

use whet_abi::object;
use whet_ir::Descriptor;
use whet_symbols::TypeId;

use crate::Instantiator;

/// The rank that stands for `T[*]`: one dimension with a lower bound. Only reflection can make such an array.
pub(crate) const BOUNDED_VECTOR: u8 = 0;

/// The offset of the first element in an array of this rank.
pub(crate) fn elements_offset(rank: u8) -> u32 {
    if rank == 1 { object::ARRAY_ELEMENTS } else { object::rectangular_elements(rank.max(1).into()) }
}

impl Instantiator<'_> {
    pub(crate) fn describe(&self, ty: TypeId) -> Descriptor {
        let empty = Descriptor {
            header: self.descriptor_of(self.helper_type("RuntimeType")),
            base_size: object::FIELDS,
            element_size: 0,
            elements_offset: 0,
            references: Vec::new(),
            element_references: Vec::new(),
            interior_references: self.holds_refs(ty),
        };
        if self.symbols.is_open(ty) {
            empty
        } else if ty == TypeId::STRING {
            Descriptor {
                base_size: object::STRING_BASE_SIZE,
                element_size: 2,
                elements_offset: object::STRING_CHARS,
                ..empty
            }
        } else if let Some((element, rank)) = self.symbols.as_array(ty) {
            let (element, offset) = (self.layout(element), elements_offset(rank));
            let element_references = element.references.clone();
            Descriptor {
                base_size: offset,
                element_size: element.size,
                elements_offset: offset,
                element_references,
                ..empty
            }
        } else if self.is_reference(ty) {
            let layout = self.object_layout(ty);
            Descriptor { base_size: layout.size, references: layout.references.clone(), ..empty }
        } else {
            let value = self.layout(ty);
            let references = value.references.iter().map(|offset| object::FIELDS + offset).collect();
            Descriptor { base_size: object::FIELDS + value.size, references, ..empty }
        }
    }
}
