//! The attributes of a type, its members and their parameters, as tables of words that `Whet.AttributeRecord` reads.

use whet_symbols::{Accessibility, Attribute, AttributeValue, Member, TypeId};

use crate::Instantiator;
use crate::data::Word;
use crate::functions::Code;

/// .NET keeps these as flags of metadata, so reflection does not find them among the attributes.
const NOT_STORED: &[&str] = &["AssemblyVersion", "MethodImpl", "StructLayout", "IndexerName"];

/// Where an attribute is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Placement {
    pub member: Member,
    pub parameter: Option<u32>,
    /// Its place among the attributes there.
    pub number: u32,
}

struct Stored<'a> {
    placement: Placement,
    /// The number of the member or -1, and above it 0 for the member itself, 1 for its result, or 2 and up for a
    /// parameter.
    carrier: u64,
    value: &'a AttributeValue,
}

impl Instantiator<'_> {
    /// For each attribute: its carrier, its type, and the function that makes it.
    pub(crate) fn attribute_records(&self, ty: TypeId) -> Option<Vec<Word>> {
        let record = |Stored { placement, carrier, value }| {
            let class = self.type_word(self.symbols.erase(value.constructor.owner));
            [Word::Bits(carrier), class, self.code_word(Code::Attribute(placement))]
        };
        Some(self.stored_attributes(ty)?.into_iter().flat_map(record).collect())
    }

    /// For each attribute: the record of its constructor, and the function that lists its arguments.
    pub(crate) fn attribute_arguments(&self, ty: TypeId) -> Option<Vec<Word>> {
        let record = |Stored { placement, value, .. }| {
            let constructor = self.lone_record(self.symbols.erase_method(value.constructor));
            [Word::Address(constructor.into()), self.code_word(Code::AttributeArguments(placement))]
        };
        Some(self.stored_attributes(ty)?.into_iter().flat_map(record).collect())
    }

    pub(crate) fn attribute_at(&self, placement: Placement) -> &Attribute {
        &self.attributes_at(placement.member, placement.parameter)[placement.number as usize]
    }

    fn attributes_at(&self, member: Member, parameter: Option<u32>) -> &[Attribute] {
        match (member, parameter) {
            (Member::Method(method), Some(index)) => &self.symbols.signature(method).params[index as usize].attributes,
            _ => self.symbols.attributes(member),
        }
    }

    fn stored_attributes(&self, ty: TypeId) -> Option<Vec<Stored<'_>>> {
        let def = self.symbols.def_of(ty)?;
        let members = if self.symbols.is_library(def) { Vec::new() } else { self.reflected_members(ty)? };
        let mut stored = Vec::new();
        for (position, member) in (-1i32..).zip([Member::Type(def)].into_iter().chain(members)) {
            let count = member.as_method().map_or(0, |method| self.symbols.signature(method).params.len() as u32);
            for parameter in [None].into_iter().chain((0..count).map(Some)) {
                for (number, attribute) in (0..).zip(self.attributes_at(member, parameter)) {
                    let is_elsewhere = if parameter.is_some() { ["property", "field"] } else { ["param"; 2] };
                    let Some(value) = self.stored_value(attribute) else { continue };
                    if !is_elsewhere.iter().any(|target| attribute.targets(target)) {
                        let part = parameter.map_or(attribute.targets("return").into(), |index| index + 2);
                        let carrier = u64::from(position as u32) | u64::from(part) << 32;
                        stored.push(Stored { placement: Placement { member, parameter, number }, carrier, value });
                    }
                }
            }
        }
        (!stored.is_empty()).then_some(stored)
    }

    pub(crate) fn stored_value<'s>(&'s self, attribute: &'s Attribute) -> Option<&'s AttributeValue> {
        let value = whet_binder::attribute_value(self.symbols, attribute)?;
        let class = self.symbols.def_of(value.constructor.owner)?;
        let is_public = !self.symbols.is_library(class) || self.symbols[class].accessibility == Accessibility::Public;
        let is_dropped = NOT_STORED.contains(&attribute.name.as_str())
            || whet_binder::is_switched_off(self.symbols, Member::Type(class), attribute.scope.file);
        (is_public && !is_dropped).then_some(value)
    }
}
