//! The members of anonymous types (§12.8.17.7), which compare and print their properties.

use whet_base::Name;
use whet_lowered::ExprKind;
use whet_symbols::{FieldId, FieldKind};

use super::{HASH_FACTOR, Supplied};
use crate::nodes::{int, is_null, text, wrap};

impl Supplied<'_, '_> {
    pub(super) fn anonymous_constructor(&mut self) {
        for (field, value) in self.fields().into_iter().zip(self.parameters.clone()) {
            self.code.assign(self.own(field), value);
        }
    }

    pub(super) fn equals_anonymous(&mut self) {
        let other = self.code.copy(wrap(ExprKind::As, self.argument(), self.ty()));
        self.return_if_same(self.code.this_value(), other.clone());
        self.return_if(is_null(other.clone()), true, false);
        self.return_fields_equal(&other);
    }

    /// The seed is .NET's, which comes from the names that the fields have there.
    pub(super) fn hash_anonymous(&mut self) {
        let hashes = self.fields().into_iter().map(|field| fnv_hash(&format!("<{}>i__Field", self.name_of(field))));
        let seed = hashes.fold(0, |seed: i32, hash| seed.wrapping_mul(HASH_FACTOR).wrapping_add(hash));
        self.return_hash(int(seed));
    }

    /// `{ A = 1, B = x }`
    pub(super) fn anonymous_to_string(&mut self) {
        let mut parts = vec![text("{")];
        for (index, field) in self.fields().into_iter().enumerate() {
            parts.push(text(&format!("{} {} = ", if index == 0 { "" } else { "," }, self.name_of(field))));
            parts.push(self.code.text_of(self.own(field)));
        }
        parts.push(text(" }"));
        let whole = self.code.concat(parts);
        self.code.return_value(whole);
    }

    fn name_of(&self, field: FieldId) -> Name {
        match self.code.symbols[field].kind {
            FieldKind::PropertyBacking(property) => self.code.symbols[property].name,
            _ => self.code.symbols[field].name,
        }
    }
}

/// FNV-1a, over UTF-16 units.
fn fnv_hash(text: &str) -> i32 {
    text.encode_utf16().fold(0x811C_9DC5_u32, |hash, unit| (hash ^ u32::from(unit)).wrapping_mul(0x0100_0193)) as i32
}
