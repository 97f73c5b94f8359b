//! What reflection can learn of a type. Each fact is a `[TypeFact]` method of `Whet.RuntimeType`.

use std::collections::BTreeSet;

use whet_base::Name;
use whet_ir::Answer;
use whet_symbols::{Accessibility, FieldKind, Special, Type, TypeDefId, TypeId, TypeParamId, TypeParamOwner};
use whet_syntax::ast::{ExprKind, Literal, Variance};

use super::flags;
use crate::data::{Datum, Word};
use crate::functions::Code;
use crate::{Expansion, Instantiator};

/// `Public` and `Library` of `Whet.TypeTraits`, and then `ByReference`.
const TRAITS_OF_ELEMENT: i64 = 1 << 11 | 1 << 13;
const BY_REFERENCE: i64 = 1 << 14;

macro_rules! facts {
    ($($fact:ident)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Fact { $($fact,)+ }

        impl Fact {
            pub(crate) fn named(name: Name) -> Option<Fact> {
                match name.as_str() {
                    $(stringify!($fact) => Some(Fact::$fact),)+
                    _ => None,
                }
            }
        }
    };
}

facts! {
    SimpleName NamespaceName Text Traits Base Declaring Definition Arguments Interfaces Element Rank HoldsReferences
    Underlying EnumNames EnumValues MulticastInvoker Members Invokers Attributes Home ProgramTypes ProgramLiterals
    AttributeArguments Applications Constructed UnfitArgument ByReference Pointer Position Constraints Invoke Forwarder
    IsCollectable
}

impl Instantiator<'_> {
    pub(crate) fn fact(&self, ty: TypeId, fact: Fact) -> Answer {
        self.known_fact(ty, fact).unwrap_or(Answer::None)
    }

    fn known_fact(&self, ty: TypeId, fact: Fact) -> Option<Answer> {
        let symbols = self.symbols;
        let text = |text: String| Answer::Data(self.string(&text));
        let of_type = |ty| Answer::Descriptor(self.descriptor_of(symbols.erase(ty)));
        let array = |element, words: Vec<Word>| Answer::Data(self.datum(Datum::Array(element, words.into())));
        let of_types = |types: &[TypeId]| {
            let words = types.iter().map(|&ty| self.type_word(symbols.erase(ty)));
            (!types.is_empty()).then(|| array(self.helper_type("RuntimeType"), words.collect()))
        };
        if let Some(referent) = self.referent(ty) {
            return Some(match fact {
                Fact::SimpleName => text(self.simple_name(referent) + "&"),
                Fact::Text => text(self.type_text(referent) + "&"),
                Fact::NamespaceName => text(self.namespace_name(referent)?),
                Fact::Traits => Answer::Int(self.traits(referent) & TRAITS_OF_ELEMENT | BY_REFERENCE),
                Fact::Element => of_type(referent),
                Fact::Members => array(TypeId::NINT, Vec::new()),
                _ => return None,
            });
        }
        let declared = symbols.def_of(ty).map(|def| &symbols[def]);
        let is_element = self.element_type(ty).is_none() || self.budget.expansion == Expansion::Unlimited;
        Some(match fact {
            Fact::SimpleName => text(self.simple_name(ty)),
            Fact::NamespaceName => text(self.namespace_name(ty)?),
            Fact::Text => text(self.type_text(ty)),
            Fact::Traits => Answer::Int(self.traits(ty)),
            Fact::Base if ty == TypeId::VOID => of_type(TypeId::VALUE_TYPE),
            Fact::Base => of_type(symbols.base_type(ty)?),
            Fact::Declaring => of_type(match symbols.as_type_param(ty).map(|param| symbols[param].owner()) {
                Some(TypeParamOwner::Type(def)) => symbols[def].ty,
                _ => symbols[declared?.outer?].ty,
            }),
            Fact::Definition => of_type(declared.filter(|declared| declared.is_generic())?.ty),
            Fact::Arguments => of_types(&symbols.type_args(ty))?,
            Fact::Interfaces => of_types(&symbols.all_interfaces(ty))?,
            Fact::Element => of_type(self.element_type(ty)?),
            Fact::Rank => Answer::Int(symbols.as_array(ty)?.1.max(1).into()),
            Fact::HoldsReferences => Answer::Int((!self.describe(ty).element_references.is_empty()).into()),
            Fact::Underlying => of_type(symbols.enum_underlying(ty)?),
            Fact::EnumNames => {
                let names = self.enum_members(ty)?.into_iter().map(|(_, name)| self.string_word(name.as_str()));
                array(TypeId::STRING, names.collect())
            }
            Fact::EnumValues => {
                array(TypeId::ULONG, self.enum_members(ty)?.iter().map(|&(bits, _)| Word::Bits(bits)).collect())
            }
            Fact::Members => array(TypeId::NINT, self.member_records(ty)?),
            Fact::Invokers => array(TypeId::NINT, self.invokers(ty)?),
            Fact::Attributes => array(TypeId::NINT, self.attribute_records(ty)?),
            Fact::AttributeArguments => array(TypeId::NINT, self.attribute_arguments(ty)?),
            Fact::Applications => of_types(&self.foreseen_applications(ty))?,
            Fact::Constructed => of_type(self.constructed_type(ty)?.ok()?),
            Fact::UnfitArgument => Answer::Int(self.constructed_type(ty)?.err()? as i64),
            Fact::ByReference => of_type(self.by_reference(ty)),
            Fact::Pointer => of_type(is_element.then(|| symbols.pointer(ty))?),
            Fact::Position => Answer::Int(self.position(symbols.as_type_param(ty)?) as i64),
            Fact::Constraints => {
                let constraints = symbols.constraints(symbols.as_type_param(ty)?);
                let implied = constraints.value_type.then_some(TypeId::VALUE_TYPE);
                of_types(&constraints.types.iter().copied().chain(implied).collect::<Vec<_>>())?
            }
            Fact::IsCollectable => Answer::Int(self.is_collectable(ty).into()),
            Fact::Invoke => Answer::Data(self.lone_record(symbols.delegate_invoke(ty)?)),
            Fact::Forwarder => {
                let invoke = symbols.delegate_invoke(ty).filter(|&invoke| self.can_invoke(invoke))?;
                Answer::Data(self.datum(Datum::Delegate(ty, self.function(Code::Forwarding(invoke)))))
            }
            Fact::Home => Answer::Int(self.home(ty).index() as i64),
            Fact::ProgramTypes if ty == TypeId::OBJECT => {
                let declared = symbols.user_types().into_iter().map(|def| symbols[def].ty);
                of_types(&declared.chain(Special::ALL.iter().map(|special| special.ty())).collect::<Vec<_>>())?
            }
            Fact::ProgramLiterals if ty == TypeId::OBJECT => array(TypeId::STRING, self.program_literals()),
            Fact::ProgramTypes | Fact::ProgramLiterals => return None,
            Fact::MulticastInvoker => Answer::Func(self.function(Code::Multicast(symbols.delegate_invoke(ty)?))),
        })
    }

    /// The type `T&` is `Whet.ByReference<T>`.
    pub(crate) fn by_reference(&self, ty: TypeId) -> TypeId {
        self.symbols.named(self.helper_def("ByReference", 1), &[ty])
    }

    fn referent(&self, ty: TypeId) -> Option<TypeId> {
        Some(self.arguments_of_helper(ty, "ByReference")?[0])
    }

    /// The parameters of enclosing types come first.
    fn position(&self, param: TypeParamId) -> usize {
        let param = &self.symbols[param];
        let enclosing = match param.owner() {
            TypeParamOwner::Type(def) => self.symbols[def].type_args.len() - self.symbols[def].arity(),
            _ => 0,
        };
        enclosing + param.ordinal
    }

    /// The strings that `string.Intern` starts with.
    fn program_literals(&self) -> Vec<Word> {
        let symbols = self.symbols;
        let parts = symbols.user_types().into_iter().flat_map(|def| symbols.declarations(def));
        let files: BTreeSet<_> = parts.map(|part| part.scope.file).chain([symbols[self.main].span.file]).collect();
        let exprs = files.into_iter().flat_map(|file| symbols.tree(file).exprs());
        let strings = exprs.filter_map(|(_, expr)| match &expr.kind {
            ExprKind::Literal(Literal::String(units)) => Some(self.datum_word(Datum::String(units.clone().into()))),
            _ => None,
        });
        strings.collect()
    }

    /// The bits of `Whet.TypeTraits`.
    fn traits(&self, ty: TypeId) -> i64 {
        let symbols = self.symbols;
        let declared = symbols.def_of(ty).map(|def| &symbols[def]);
        let innermost = self.innermost_def(ty);
        let variance = symbols.as_type_param(ty).map(|param| symbols[param].variance);
        let traits = [
            declared.map_or(ty == TypeId::VOID, |declared| declared.is_value_type()),
            symbols.is_interface(ty),
            ty.special().is_some_and(|special| special.is_primitive()),
            declared.is_some_and(|declared| declared.is_abstract()),
            declared.map_or(symbols.as_array(ty).is_some(), |declared| declared.is_sealed()),
            matches!(symbols[ty], Type::Pointer(_)),
            matches!(symbols[ty], Type::Array { rank: 1, .. }),
            self.is_definition(ty),
            matches!(symbols[ty], Type::Param(_)),
            symbols.is_enum(ty) && symbols.type_attribute(ty, "Flags").is_some(),
            self.is_signed(ty),
            innermost.is_none_or(|def| symbols[def].accessibility == Accessibility::Public),
            declared.is_some_and(|declared| declared.is_ref_like()),
            innermost.is_none_or(|def| self.symbols.is_library(def)),
            false,
            declared.is_some_and(|declared| declared.accessibility == Accessibility::Private),
            declared.is_some_and(|declared| declared.accessibility == Accessibility::Protected),
            declared.is_some_and(|declared| declared.accessibility == Accessibility::Internal),
            variance == Some(Variance::Out),
            variance == Some(Variance::In),
        ];
        flags(traits) as i64
    }

    pub(crate) fn element_type(&self, ty: TypeId) -> Option<TypeId> {
        match self.symbols[ty] {
            Type::Array { element, .. } | Type::Pointer(element) => Some(element),
            _ => None,
        }
    }

    /// The definition of the type, or of what its arrays and pointers lead to.
    pub(super) fn innermost_def(&self, ty: TypeId) -> Option<TypeDefId> {
        self.symbols.def_of(std::iter::successors(Some(ty), |&ty| self.element_type(ty)).last()?)
    }

    /// The values, sign-extended, in ascending unsigned order.
    pub(crate) fn enum_members(&self, ty: TypeId) -> Option<Vec<(u64, Name)>> {
        let symbols = self.symbols;
        let fields = symbols.fields(symbols.def_of(ty).filter(|_| symbols.is_enum(ty))?).into_iter();
        let mut members: Vec<_> = fields
            .filter(|&field| matches!(symbols[field].kind, FieldKind::EnumMember { .. }))
            .filter_map(|field| {
                Some((whet_binder::constant_value(symbols, field)?.as_integer()? as u64, symbols[field].name))
            })
            .collect();
        members.sort_by_key(|&(bits, _)| bits);
        Some(members)
    }
}
