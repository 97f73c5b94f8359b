//! What reflection can learn of the program's units, as the tables that `cs/Whet/Reflection/Assemblies.cs` declares.

use whet_symbols::{Attribute, TypeId, UnitId};

use crate::Instantiator;
use crate::data::{Datum, Word};
use crate::functions::Code;

const LIBRARY_NAME: &str = "System.Private.CoreLib, Version=10.0.0.0, Culture=neutral, PublicKeyToken=7cec85d7bea7798e";

impl Instantiator<'_> {
    /// The unit that declares the type, or its elements.
    pub(crate) fn home(&self, ty: TypeId) -> UnitId {
        self.innermost_def(ty).map_or(UnitId::LIBRARY, |def| self.symbols[def].unit)
    }

    /// The array that the intrinsic of this name gives.
    pub(crate) fn assembly_table(&self, name: &str) -> Option<Datum> {
        let text = |text: &str| self.string_word(text);
        let units = self.symbols.user_units();
        let (element, words): (_, Vec<Word>) = match name {
            "AssemblyNames" => {
                let names = units.map(|unit| text(&self.full_name(unit)));
                (TypeId::STRING, [text(LIBRARY_NAME)].into_iter().chain(names).collect())
            }
            "AssemblyResources" => (TypeId::NINT, units.flat_map(|unit| self.resource_records(unit)).collect()),
            "AssemblyAttributes" => {
                (TypeId::NINT, units.flat_map(|unit| self.assembly_attribute_records(unit)).collect())
            }
            "HostSettings" => {
                let settings = self.symbols[UnitId::PROGRAM].host_settings.iter();
                (TypeId::STRING, settings.flat_map(|(key, value)| [text(key), text(value)]).collect())
            }
            _ => return None,
        };
        Some(Datum::Array(element, words.into()))
    }

    pub(crate) fn is_globalization_invariant(&self) -> bool {
        let mut settings = self.symbols[UnitId::PROGRAM].host_settings.iter();
        settings.any(|(key, value)| key == "System.Globalization.Invariant" && value.eq_ignore_ascii_case("true"))
    }

    fn full_name(&self, unit: UnitId) -> String {
        let written = Attribute::find(self.symbols.assembly_attributes(unit), "AssemblyVersion");
        let written = written.and_then(|it| self.first_argument(it)?.as_text()).unwrap_or_default();
        let numbers = written.split('.').map(|number| number.parse::<u16>().unwrap_or(0));
        let numbers: Vec<String> = numbers.chain([0; 4]).take(4).map(|number| number.to_string()).collect();
        format!("{}, Version={}, Culture=neutral, PublicKeyToken=null", self.symbols[unit].name, numbers.join("."))
    }

    fn resource_records(&self, unit: UnitId) -> impl Iterator<Item = Word> {
        self.symbols[unit].resources.iter().flat_map(move |(name, bytes)| {
            let (start, length) = (self.datum_word(Datum::Bytes(bytes.clone())), Word::Bits(bytes.len() as u64));
            [Word::Bits(unit.index() as u64), self.string_word(name), start, length]
        })
    }

    fn assembly_attribute_records(&self, unit: UnitId) -> impl Iterator<Item = Word> {
        let record = move |(number, attribute)| {
            let class = self.type_word(self.symbols.erase(self.stored_value(attribute)?.constructor.owner));
            Some([Word::Bits(unit.index() as u64), class, self.code_word(Code::AssemblyAttribute(unit, number))])
        };
        (0..).zip(self.symbols.assembly_attributes(unit)).filter_map(record).flatten()
    }
}
