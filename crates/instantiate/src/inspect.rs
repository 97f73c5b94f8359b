//! Layouts as people want to see them, for `whet show frames`.

use whet_base::Diagnostic;
use whet_ir::{FuncId, Function, Slot};
use whet_lowered::LocalId;
use whet_symbols::{FieldRef, TypeId};

use crate::{Instantiator, emit};

/// A function's IR, and the slot and type of each local that has one.
pub type Frame = (Function, Vec<(Slot, LocalId, TypeId)>);

impl Instantiator<'_> {
    pub fn frame(&self, func: FuncId) -> Result<Frame, Diagnostic> {
        emit::function(self, func, emit::Places::All)
    }

    /// The size of a variable of the type.
    pub fn size_of(&self, ty: TypeId) -> u32 {
        self.layout(self.symbols.erase(ty)).size
    }

    /// The size of a struct, or of an object with its header; then each field's offset and size, inherited ones too.
    pub fn field_offsets(&self, ty: TypeId) -> (u32, Vec<(FieldRef, u32, u32)>) {
        let ty = self.symbols.erase(ty);
        let mut fields = Vec::new();
        for owner in self.symbols.self_and_bases(ty).map(|owner| self.symbols.erase(owner)) {
            let own = self.fields_layout(owner).fields.iter().map(|&(def, offset)| (FieldRef { def, owner }, offset));
            fields.extend(own.map(|(field, offset)| (field, offset, self.field_layout(field).size)));
        }
        fields.sort_by_key(|&(_, offset, _)| offset);
        (self.fields_layout(ty).size, fields)
    }
}
