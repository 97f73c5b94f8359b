//! Reads what the program fixes before it runs: constant data, descriptors and the answers to queries.

use whet_abi::object;
use whet_ir::*;

use super::Simplifier;

impl Simplifier<'_> {
    /// The value at a constant address. Mutable data counts only if the access says that the word is immutable.
    pub(super) fn static_load(&mut self, address: Value, offset: i32, ty: Type, immutable: bool) -> Option<Value> {
        let offset = u32::try_from(offset).ok().filter(|_| !ty.is_vector())?;
        let constant = match self.function.as_symbol(address)? {
            Symbol::Data(data) => read(&self.program.data(data), offset, ty, immutable)?,
            Symbol::Descriptor(descriptor) => {
                let descriptor = self.program.descriptor(descriptor);
                match (offset, ty) {
                    (object::HEADER, Type::Ptr) => Constant::Address(descriptor.header.into()),
                    (whet_abi::Descriptor::BASE_SIZE, Type::I32) => Constant::Bits(descriptor.base_size.into()),
                    (whet_abi::Descriptor::ELEMENT_SIZE, Type::I32) => Constant::Bits(descriptor.element_size.into()),
                    (whet_abi::Descriptor::ELEMENTS_OFFSET, Type::I16) => {
                        Constant::Bits(descriptor.elements_offset.into())
                    }
                    _ => return None,
                }
            }
            Symbol::Func(_) | Symbol::Runtime(_) => return None,
        };
        Some(self.function.constant(ty, constant))
    }

    pub(super) fn static_answer(&mut self, descriptor: Value, query: QueryId, ty: Type) -> Option<Value> {
        let Symbol::Descriptor(descriptor) = self.function.as_symbol(self.refined(descriptor))? else { return None };
        let constant = Constant::from(self.program.answer(descriptor, query));
        (ty == Type::Ptr || matches!(constant, Constant::Bits(_))).then(|| self.function.constant(ty, constant))
    }
}

fn read(data: &Data, offset: u32, ty: Type, immutable: bool) -> Option<Constant> {
    let end = offset.checked_add(ty.bytes()).filter(|&end| end <= data.size)?;
    let overlaps = |relocation: &&Relocation| relocation.offset < end && offset < relocation.offset + Type::Ptr.bytes();
    if let Some(relocation) = data.relocations.iter().find(overlaps) {
        let is_fixed = immutable || !data.mutable;
        return (is_fixed && (relocation.offset, ty) == (offset, Type::Ptr))
            .then_some(Constant::Address(relocation.target));
    }
    let byte = |at: u32| i64::from(data.bytes.get(at as usize).copied().unwrap_or(0));
    let bits = (offset..end).rev().fold(0, |bits, at| bits << 8 | byte(at));
    // A zero in mutable data may be a word that has yet to be written.
    (!data.mutable || (immutable && bits != 0)).then_some(Constant::Bits(bits))
}
