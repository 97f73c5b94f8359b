//! A type's members, as tables of words that `Whet.MemberRecord` reads.
//!
//! Describing, invoking and attributes are separate facts, so a program pays only for the ones that it uses.

use whet_base::Name;
use whet_ir::{DataId, Symbol};
use whet_symbols::{
    Accessibility, Constant, DefaultValue, FieldKind, FieldRef, Member, MethodKind, MethodRef, Param, PropertyRef,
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

    fn member_record(&self, owner: TypeId, member: Member, args: TypeList, siblings: &[Member]) -> [Word; 7] {
        let symbols = self.symbols;
        let header = symbols.header(member);
        let (substitution, args): (_, Vec<TypeId>) = match member {
            Member::Method(def) if !args.is_empty() => {
                (symbols.method_substitution(MethodRef { def, owner, args }), args.to_vec())
            }
            Member::Method(def) => {
                (symbols.substitution(owner), symbols[def].type_params.iter().map(|&param| symbols[param].ty).collect())
            }
            _ => (symbols.substitution(owner), Vec::new()),
        };
        let mut ref_kind = RefKind::None;
        let number = |method| siblings.iter().position(|&sibling| Some(sibling) == Option::map(method, Member::Method));
        let accessors = |pair: [_; 2]| pair.map(number).map(|found| found.map_or(u32::MAX, |index| index as u32));
        let (mut is_special, mut is_constant, mut is_generic) = (false, false, false);
        let (kind, ty, params, [first, second]): (_, _, &[Param], _) = match member {
            Member::Method(def) => {
                let (method, signature) = (&symbols[def], symbols.signature(def));
                let is_plain = matches!(
                    method.kind,
                    MethodKind::Ordinary | MethodKind::Lambda | MethodKind::LocalFunction | MethodKind::DelegateInvoke
                );
                (is_special, is_generic, ref_kind) = (!is_plain, method.is_generic(), signature.return_ref);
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
            header.is_sealed(),
            header.accessibility == Accessibility::ProtectedInternal,
        ];
        let traits: u64 = (32..).zip(traits).map(|(bit, holds)| u64::from(holds) << bit).sum();
        let descriptor = |ty| Word::Address(self.descriptor_of(ty).into());
        let described = |ty, ref_kind| {
            let ty = if kind == NESTED_TYPE { ty } else { symbols.erase(symbols.substitute(ty, &substitution)) };
            descriptor(if ref_kind == RefKind::None { ty } else { self.by_reference(ty) })
        };
        let text = |name: &str| Word::Address(self.string(name).into());
        let parameter = |param: &Param| {
            let is_in = !matches!(param.ref_kind, RefKind::None | RefKind::Ref | RefKind::Out);
            let traits = [is_in, param.ref_kind == RefKind::Out, param.default.is_some(), param.is_params];
            [
                text(param.name.as_str()),
                described(param.ty, param.ref_kind),
                Word::Bits((0..).zip(traits).map(|(bit, holds)| u64::from(holds) << bit).sum()),
                self.default_object(param),
            ]
        };
        let params = Symbol::Data(self.datum(Datum::Array(TypeId::NINT, params.iter().flat_map(parameter).collect())));
        let args = is_generic.then(|| {
            self.datum(Datum::Array(self.helper_type("RuntimeType"), args.into_iter().map(descriptor).collect()))
        });
        [
            Word::Bits(kind | traits),
            text(self.reflected_name(member)),
            descriptor(owner),
            described(ty, ref_kind),
            Word::Address(params),
            Word::Bits(u64::from(first) | u64::from(second) << 32),
            args.map_or(NOTHING, |args| Word::Address(args.into())),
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
        let (owner, arguments) = self.owner_and_arguments(ty)?;
        let invoker = |member| match (member, self.instance(owner, member, arguments)) {
            (_, Some(method)) if self.is_worth_invoking(method) && self.unfit_argument(method).is_none() => {
                self.method_invoker(method)
            }
            (Member::Field(def), _) if arguments.is_empty() && self.can_access(FieldRef { def, owner }) => {
                Word::Address(self.function(Code::Invoker(owner, member, arguments)).into())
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
            true => Word::Address(
                self.function(Code::Invoker(method.owner, Member::Method(method.def), method.args)).into(),
            ),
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
