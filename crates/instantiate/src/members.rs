//! A type's members and attributes, as tables of words that `Whet.MemberRecord` and `Whet.AttributeRecord` read.
//!
//! Describing, invoking and attributes are separate facts, so a program pays only for the ones that it uses.

use whet_ir::Symbol;
use whet_symbols::{
    Accessibility, Attribute, Constant, DefaultValue, FieldKind, FieldRef, Member, MethodKind, Param, PropertyRef,
    RefKind, TypeId, TypeList,
};

use crate::data::{Datum, Word, constant_bits};
use crate::functions::Code;
use crate::{Expansion, Instantiator};

/// The kinds of member, as `System.Reflection.MemberTypes` numbers them.
const CONSTRUCTOR: u64 = 1;
const EVENT: u64 = 2;
const FIELD: u64 = 4;
const METHOD: u64 = 8;
const PROPERTY: u64 = 16;
const NESTED_TYPE: u64 = 128;

const NOTHING: Word = Word::Bits(0);

/// .NET keeps these as flags of metadata, so reflection does not find them among the attributes.
const NOT_STORED: &[&str] = &["AssemblyVersion", "MethodImpl", "StructLayout", "IndexerName"];

impl Instantiator<'_> {
    /// The members that reflection sees. The library shows only its public ones, and in a build only those of types
    /// whose members are data.
    fn reflected_members(&self, ty: TypeId) -> Option<Vec<Member>> {
        let symbols = self.symbols;
        let Some(def) = symbols.def_of(ty).filter(|_| !self.holds_refs(ty)) else { return Some(Vec::new()) };
        let mut members = symbols.members(def).to_vec();
        if self.is_library(def) {
            members.retain(|&member| symbols.header(member).accessibility == Accessibility::Public);
            let is_plain = matches!(ty, TypeId::OBJECT | TypeId::VALUE_TYPE) || symbols.is_enum(ty);
            if self.budget.expansion == Expansion::Limited && !is_plain && !self.is_data_carrier(ty) {
                return None;
            }
        }
        let stored = self.instance_fields(def);
        members.retain(|&member| match member {
            Member::Field(field) => symbols[field].is_static() || stored.contains(&field),
            Member::Method(method) => symbols[method].kind != MethodKind::TopLevel,
            Member::Property(_) | Member::Event(_) | Member::Type(_) => true,
        });
        Some(members)
    }

    /// The library's types that programs' own types derive from, or that they print and serialise by reflection.
    fn is_data_carrier(&self, ty: TypeId) -> bool {
        let name = self.symbols.def_of(ty).map(|def| self.symbols[def].name.as_str());
        matches!(name, Some("Attribute" | "Exception" | "EventArgs" | "KeyValuePair" | "Tuple" | "ValueTuple"))
    }

    pub(crate) fn member_records(&self, ty: TypeId) -> Option<Vec<Word>> {
        let members = self.reflected_members(ty)?;
        Some(members.iter().flat_map(|&member| self.member_record(ty, member, &members)).collect())
    }

    fn member_record(&self, owner: TypeId, member: Member, siblings: &[Member]) -> [Word; 6] {
        let symbols = self.symbols;
        let (header, substitution) = (symbols.header(member), symbols.substitution(owner));
        let number = |method| siblings.iter().position(|&sibling| Some(sibling) == Option::map(method, Member::Method));
        let accessors = |pair: [_; 2]| pair.map(number).map(|found| found.map_or(u32::MAX, |index| index as u32));
        let (mut is_special, mut is_constant, mut is_generic) = (false, false, false);
        let (kind, ty, params, [first, second]): (_, _, &[Param], _) = match member {
            Member::Method(def) => {
                let (method, signature) = (&symbols[def], symbols.signature(def));
                (is_special, is_generic) = (method.kind != MethodKind::Ordinary, method.is_generic());
                let is_constructor = matches!(method.kind, MethodKind::Constructor | MethodKind::StaticConstructor);
                (if is_constructor { CONSTRUCTOR } else { METHOD }, signature.return_type, &signature.params, [0; 2])
            }
            Member::Field(def) => {
                is_constant = symbols[def].is_const();
                (FIELD, symbols.field_type(FieldRef { def, owner }), &[], [0; 2])
            }
            Member::Property(def) => {
                let ty = symbols.property_type(PropertyRef { def, owner, args: TypeList::EMPTY });
                (
                    PROPERTY,
                    ty,
                    &symbols.property_signature(def).params,
                    accessors([symbols[def].getter(), symbols[def].setter()]),
                )
            }
            Member::Event(def) => {
                let ty = symbols.event_type(whet_symbols::EventRef { def, owner });
                (EVENT, ty, &[], accessors([symbols[def].adder(), symbols[def].remover()]))
            }
            Member::Type(def) => (NESTED_TYPE, symbols[def].ty, &[], [0; 2]),
        };
        // The bits of `Whet.MemberTraits`.
        let traits = [
            header.accessibility == Accessibility::Public,
            header.accessibility == Accessibility::Private,
            header.accessibility == Accessibility::Protected,
            header.accessibility == Accessibility::Internal,
            header.is_static(),
            header.is_virtual(),
            header.is_abstract(),
            header.is_override(),
            header.is_readonly() && kind == FIELD,
            is_constant,
            is_special,
            is_generic,
            header.is_required(),
        ];
        let traits: u64 = (32..).zip(traits).map(|(bit, holds)| u64::from(holds) << bit).sum();
        let described = |ty| match member {
            Member::Type(_) => Word::Address(self.descriptor_of(ty).into()),
            _ => Word::Address(self.descriptor_of(symbols.erase(symbols.substitute(ty, &substitution))).into()),
        };
        let text = |name: &str| Word::Address(self.string(name).into());
        let parameter = |param: &Param| {
            let traits = [param.ref_kind != RefKind::None, param.ref_kind == RefKind::Out, param.default.is_some()];
            [
                text(param.name.as_str()),
                described(param.ty),
                Word::Bits((0..).zip(traits).map(|(bit, holds)| u64::from(holds) << bit).sum()),
                self.default_object(param),
            ]
        };
        let params = Symbol::Data(self.datum(Datum::Array(TypeId::NINT, params.iter().flat_map(parameter).collect())));
        let (accessors, owner) =
            (u64::from(first) | u64::from(second) << 32, Word::Address(self.descriptor_of(owner).into()));
        [
            Word::Bits(kind | traits),
            text(self.reflected_name(member)),
            owner,
            described(ty),
            Word::Address(params),
            Word::Bits(accessors),
        ]
    }

    fn default_object(&self, param: &Param) -> Word {
        let Some(DefaultValue::Constant(constant, ty)) = whet_binder::default_argument(self.symbols, param) else {
            return NOTHING;
        };
        let datum = match (constant_bits(&constant), constant) {
            (_, Constant::String(units)) => Datum::String(units),
            (None, _) | (_, Constant::Null) => return NOTHING,
            (Some(bits), _) => Datum::Box(ty, bits),
        };
        Word::Address(self.datum(datum).into())
    }

    /// An indexer is known by the name that its accessors have after `get_` or `set_`.
    fn reflected_name(&self, member: Member) -> &'static str {
        let symbols = self.symbols;
        let accessor = match member {
            Member::Property(def) if symbols[def].is_indexer => symbols[def].getter().or(symbols[def].setter()),
            _ => None,
        };
        let name = accessor.and_then(|accessor| symbols[accessor].name.as_str().split_once('_'));
        name.map_or(symbols.header(member).name.as_str(), |(_, name)| name)
    }

    /// One function, or null, for each member.
    pub(crate) fn invokers(&self, ty: TypeId) -> Option<Vec<Word>> {
        let invoker = |member| match self.can_invoke(ty, member) {
            true => Word::Address(self.function(Code::Invoker(ty, member)).into()),
            false => NOTHING,
        };
        Some(self.reflected_members(ty)?.into_iter().map(invoker).collect())
    }

    /// Whether all that passes in and out can be an object.
    fn can_invoke(&self, owner: TypeId, member: Member) -> bool {
        let symbols = self.symbols;
        let fits = |ty| !symbols.is_open(ty) && !symbols.is_pointer(ty) && !symbols.is_ref_like(ty);
        fits(owner)
            && match member {
                Member::Method(def) => {
                    let (method, declared) = (symbols.method_in(def, owner), &symbols[def]);
                    let makes_abstract =
                        declared.kind == MethodKind::Constructor && symbols[declared.owner].is_abstract();
                    !(declared.is_generic() || makes_abstract || declared.is_static() && declared.is_abstract())
                        && declared.kind != MethodKind::StaticConstructor
                        && symbols.param_types(method).into_iter().chain([symbols.return_type(method)]).all(fits)
                }
                Member::Field(def) => {
                    fits(self.stored_type(FieldRef { def, owner }))
                        && !matches!(symbols[def].kind, FieldKind::FixedBuffer { .. })
                }
                Member::Property(_) | Member::Event(_) | Member::Type(_) => false,
            }
    }

    /// For each attribute: the number of its member or -1, its type, and the function that makes it.
    pub(crate) fn attribute_records(&self, ty: TypeId) -> Option<Vec<Word>> {
        let def = self.symbols.def_of(ty)?;
        let members = if self.is_library(def) { Vec::new() } else { self.reflected_members(ty)? };
        let mut words = Vec::new();
        for (position, member) in (-1i64..).zip([Member::Type(def)].into_iter().chain(members)) {
            for (number, attribute) in (0..).zip(self.symbols.attributes(member)) {
                let Some(class) = self.stored_attribute(attribute) else { continue };
                let make = self.function(Code::Attribute(member, number));
                words.extend([
                    Word::Bits(position as u64),
                    Word::Address(self.descriptor_of(class).into()),
                    Word::Address(make.into()),
                ]);
            }
        }
        (!words.is_empty()).then_some(words)
    }

    pub(crate) fn stored_attribute(&self, attribute: &Attribute) -> Option<TypeId> {
        let is_elsewhere = attribute.targets("return") || attribute.targets("param");
        let class = whet_binder::attribute_value(self.symbols, attribute)?.constructor.owner;
        let is_public = !self.is_library(self.symbols.def_of(class)?)
            || self.symbols[self.symbols.def_of(class)?].accessibility == Accessibility::Public;
        (is_public && !is_elsewhere && !NOT_STORED.contains(&attribute.name.as_str()))
            .then(|| self.symbols.erase(class))
    }
}
