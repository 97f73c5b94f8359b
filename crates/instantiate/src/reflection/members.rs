//! A type's members, as tables of words that `Whet.MemberRecord` reads.
//!
//! Describing, invoking and attributes are separate facts, so a program pays only for the ones that it uses.

use whet_base::Name;
use whet_ir::DataId;
use whet_symbols::{
    Accessibility, Constant, DefaultValue, EventRef, FieldKind, FieldRef, Member, MethodKind, MethodRef, Param,
    PropertyRef, RefKind, TypeId, TypeList,
};

use super::flags;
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

impl Instantiator<'_> {
    /// In a build, the library's types have none, except those that the program inspects and those that are data.
    pub(crate) fn reflected_members(&self, ty: TypeId) -> Option<Vec<Member>> {
        let is_withheld = self.is_sparing(ty) && !self.symbols.def_of(ty).is_some_and(|def| self.is_inspected(def));
        (!is_withheld).then(|| self.visible_members(ty))
    }

    /// Whether a build compiles reflection only for what the program names of this type.
    fn is_sparing(&self, ty: TypeId) -> bool {
        let is_plain = matches!(ty, TypeId::OBJECT | TypeId::VALUE_TYPE) || self.symbols.is_enum(ty);
        self.budget.expansion == Expansion::Limited
            && self.symbols.def_of(ty).is_some_and(|def| self.symbols.is_library(def))
            && !(is_plain || self.is_data_carrier(ty) || self.holds_refs(ty))
    }

    /// The library shows only its public members.
    fn visible_members(&self, ty: TypeId) -> Vec<Member> {
        let symbols = self.symbols;
        let Some(def) = symbols.def_of(ty).filter(|_| !self.holds_refs(ty)) else { return Vec::new() };
        let mut members = symbols.members(def).to_vec();
        if self.symbols.is_library(def) {
            members.retain(|&member| symbols.header(member).accessibility == Accessibility::Public);
        }
        let stored = self.instance_fields(def);
        members.retain(|&member| match member {
            Member::Field(field) => symbols[field].is_static() || stored.contains(&field),
            Member::Method(method) => symbols[method].kind != MethodKind::TopLevel,
            Member::Property(_) | Member::Event(_) | Member::Type(_) => true,
        });
        members
    }

    /// The library's types that programs' own types derive from, or that they print and serialise by reflection.
    fn is_data_carrier(&self, ty: TypeId) -> bool {
        let name = self.symbols.def_of(ty).map(|def| self.symbols[def].name.as_str());
        matches!(name, Some("Attribute" | "Exception" | "EventArgs" | "KeyValuePair" | "Tuple" | "ValueTuple"))
    }

    /// For an application, each generic method that takes its arguments is that instance.
    pub(crate) fn member_records(&self, ty: TypeId) -> Option<Vec<Word>> {
        let (owner, arguments) = self.owner_and_arguments(ty)?;
        let members = self.reflected_members(owner)?;
        let record = |&member: &Member| match self.instance(owner, member, arguments) {
            Some(method) => match self.unfit_argument(method) {
                None => self.member_record(owner, member, arguments, &members),
                // No kind, and the position of the argument.
                Some(position) => {
                    std::array::from_fn(|at| Word::Bits(if at == 0 { (position as u64 + 1) << 32 } else { 0 }))
                }
            },
            None if arguments.is_empty() => self.member_record(owner, member, arguments, &members),
            None => [NOTHING; 7],
        };
        Some(members.iter().flat_map(record).collect())
    }

    fn owner_and_arguments(&self, ty: TypeId) -> Option<(TypeId, TypeList)> {
        match self.application(ty) {
            Some(applied) => {
                (!self.is_definition(applied.head)).then(|| (applied.head, TypeList::new(&applied.arguments)))
            }
            None => Some((ty, TypeList::EMPTY)),
        }
    }

    /// The member as a method with these type arguments, if it has as many parameters and is to be compiled so.
    fn instance(&self, owner: TypeId, member: Member, args: TypeList) -> Option<MethodRef> {
        let def = member.as_method().filter(|&def| self.symbols[def].type_params.len() == args.len())?;
        let is_foreseen =
            args.is_empty() || self.budget.expansion == Expansion::Unlimited || self.is_spelled(self.symbols[def].name);
        is_foreseen.then_some(MethodRef { def, owner, args })
    }

    /// The record of a method that no table need hold, such as a lambda; then its number, and its invoker.
    pub(crate) fn lone_record(&self, method: MethodRef) -> DataId {
        let member = Member::Method(method.def);
        let number = self.visible_members(method.owner).iter().position(|&other| other == member);
        let mut words = self.member_record(method.owner, member, method.args, &[]).to_vec();
        words.extend([Word::Bits(number.map_or(u64::MAX, |number| number as u64)), self.method_invoker(method)]);
        self.datum(Datum::Array(TypeId::NINT, words.into()))
    }

    /// Its kind and traits, name, owner, type, parameters, accessors and type arguments.
    fn member_record(&self, owner: TypeId, member: Member, args: TypeList, siblings: &[Member]) -> [Word; 7] {
        let symbols = self.symbols;
        let (substitution, args): (_, Vec<TypeId>) = match member {
            Member::Method(def) if !args.is_empty() => {
                (symbols.method_substitution(MethodRef { def, owner, args }), args.to_vec())
            }
            Member::Method(def) => {
                (symbols.substitution(owner), symbols[def].type_params.iter().map(|&param| symbols[param].ty).collect())
            }
            _ => (symbols.substitution(owner), Vec::new()),
        };
        let described = |ty, ref_kind| {
            let is_nested_type = matches!(member, Member::Type(_));
            let ty = if is_nested_type { ty } else { symbols.erase(symbols.substitute(ty, &substitution)) };
            self.type_word(if ref_kind == RefKind::None { ty } else { self.by_reference(ty) })
        };
        let parameter = |param: &Param| {
            let is_in = !matches!(param.ref_kind, RefKind::None | RefKind::Ref | RefKind::Out);
            let traits = flags([is_in, param.ref_kind == RefKind::Out, param.default.is_some(), param.is_params]);
            let (name, ty) = (self.string_word(param.name.as_str()), described(param.ty, param.ref_kind));
            [name, ty, Word::Bits(traits), self.default_object(param)]
        };
        let type_arguments = || {
            let types = args.iter().map(|&ty| self.type_word(ty)).collect();
            self.datum_word(Datum::Array(self.helper_type("RuntimeType"), types))
        };
        let (ty, ref_kind, params) = self.member_signature(owner, member);
        [
            Word::Bits(self.member_kind(member) | self.member_traits(member) << 32),
            self.string_word(self.reflected_name(member)),
            self.type_word(owner),
            described(ty, ref_kind),
            self.datum_word(Datum::Array(TypeId::NINT, params.iter().flat_map(parameter).collect())),
            self.accessor_numbers(member, siblings),
            if args.is_empty() { NOTHING } else { type_arguments() },
        ]
    }

    fn member_signature(&self, owner: TypeId, member: Member) -> (TypeId, RefKind, &[Param]) {
        let symbols = self.symbols;
        match member {
            Member::Method(def) => {
                let signature = symbols.signature(def);
                (signature.return_type, signature.return_ref, &signature.params)
            }
            Member::Property(def) => {
                let ty = symbols.property_type(PropertyRef { def, owner, args: TypeList::EMPTY });
                (ty, RefKind::None, &symbols.property_signature(def).params)
            }
            Member::Field(def) => (symbols.field_type(FieldRef { def, owner }), RefKind::None, &[]),
            Member::Event(def) => (symbols.event_type(EventRef { def, owner }), RefKind::None, &[]),
            Member::Type(def) => (symbols[def].ty, RefKind::None, &[]),
        }
    }

    fn member_kind(&self, member: Member) -> u64 {
        match member {
            Member::Method(def) if self.symbols[def].is_any_constructor() => CONSTRUCTOR,
            Member::Method(_) => METHOD,
            Member::Field(_) => FIELD,
            Member::Property(_) => PROPERTY,
            Member::Event(_) => EVENT,
            Member::Type(_) => NESTED_TYPE,
        }
    }

    /// The bits of `Whet.MemberTraits`.
    fn member_traits(&self, member: Member) -> u64 {
        use MethodKind::{DelegateInvoke, Lambda, LocalFunction, Ordinary};
        let (header, method) = (self.symbols.header(member), member.as_method().map(|def| &self.symbols[def]));
        flags([
            header.accessibility == Accessibility::Public,
            header.accessibility == Accessibility::Private,
            header.accessibility == Accessibility::Protected,
            header.accessibility == Accessibility::Internal,
            header.is_static(),
            header.is_virtual(),
            header.is_abstract(),
            header.is_override(),
            header.is_readonly() && matches!(member, Member::Field(_)),
            matches!(member, Member::Field(def) if self.symbols[def].is_const()),
            method.is_some_and(|method| !matches!(method.kind, Ordinary | Lambda | LocalFunction | DelegateInvoke)),
            method.is_some_and(|method| method.is_generic()),
            header.is_required(),
            header.is_sealed(),
            header.accessibility == Accessibility::ProtectedInternal,
        ])
    }

    /// The places among `siblings` of a property's or event's two accessors, each -1 if absent.
    fn accessor_numbers(&self, member: Member, siblings: &[Member]) -> Word {
        let accessors = match member {
            Member::Property(def) => [self.symbols[def].getter(), self.symbols[def].setter()],
            Member::Event(def) => [self.symbols[def].adder(), self.symbols[def].remover()],
            Member::Method(_) | Member::Field(_) | Member::Type(_) => return NOTHING,
        };
        let [first, second] = accessors.map(|accessor| {
            let number = accessor.and_then(|def| siblings.iter().position(|&sibling| sibling == Member::Method(def)));
            number.map_or(u32::MAX, |number| number as u32)
        });
        Word::Bits(u64::from(first) | u64::from(second) << 32)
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
        self.datum_word(datum)
    }

    /// An indexer is known by the name that its accessors have after `get_` or `set_`.
    fn reflected_name(&self, member: Member) -> &'static str {
        let symbols = self.symbols;
        let accessor = match member {
            Member::Property(def) if symbols[def].is_indexer => symbols[def].any_accessor(),
            _ => None,
        };
        let name = accessor.and_then(|accessor| symbols[accessor].name.as_str().split_once('_'));
        name.map_or(symbols.header(member).name.as_str(), |(_, name)| name)
    }

    /// One function, or null, for each member.
    pub(crate) fn invokers(&self, ty: TypeId) -> Option<Vec<Word>> {
        let (owner, arguments) = self.owner_and_arguments(ty)?;
        let invoker = |member| match (member, self.instance(owner, member, arguments)) {
            (_, Some(method)) if self.is_worth_invoking(method) && self.unfit_argument(method).is_none() => {
                self.method_invoker(method)
            }
            (Member::Field(def), _) if arguments.is_empty() && self.can_access(FieldRef { def, owner }) => {
                self.code_word(Code::Invoker(owner, member, arguments))
            }
            _ => NOTHING,
        };
        Some(self.reflected_members(owner)?.into_iter().map(invoker).collect())
    }

    /// Of a library type, a build has the constructors, the getters and the members whose names the program spells.
    fn is_worth_invoking(&self, method: MethodRef) -> bool {
        let declared = &self.symbols[method.def];
        !self.is_sparing(method.owner)
            || match declared.kind {
                MethodKind::Constructor | MethodKind::Getter(_) => true,
                MethodKind::Setter(property) => {
                    self.is_spelled(Name::new(self.reflected_name(Member::Property(property))))
                }
                _ => self.is_spelled(declared.name),
            }
    }

    fn method_invoker(&self, method: MethodRef) -> Word {
        match self.can_invoke(method) {
            true => self.code_word(Code::Invoker(method.owner, Member::Method(method.def), method.args)),
            false => NOTHING,
        }
    }

    fn can_be_object(&self, ty: TypeId) -> bool {
        !self.symbols.is_open(ty) && !self.symbols.is_pointer(ty) && !self.symbols.is_ref_like(ty)
    }

    pub(crate) fn can_invoke(&self, method: MethodRef) -> bool {
        let (symbols, declared) = (self.symbols, &self.symbols[method.def]);
        let makes_abstract = declared.kind == MethodKind::Constructor && symbols[declared.owner].is_abstract();
        let mut types = symbols.param_types(method).into_iter().chain([symbols.return_type(method), method.owner]);
        let is_uncallable = makes_abstract
            || declared.is_static() && declared.is_abstract()
            || declared.kind == MethodKind::StaticConstructor
            || method.args.iter().any(|&ty| symbols.is_open(ty));
        !is_uncallable && types.all(|ty| self.can_be_object(ty))
    }

    fn can_access(&self, field: FieldRef) -> bool {
        self.can_be_object(field.owner)
            && self.can_be_object(self.stored_type(field))
            && !matches!(self.symbols[field.def].kind, FieldKind::FixedBuffer { .. })
    }
}
