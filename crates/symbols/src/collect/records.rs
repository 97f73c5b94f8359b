//! The members that a record gets unless it declares them.

use whet_base::{Name, name};
use whet_syntax::ast::{AccessorKind, BinaryOp, OverloadedOperator};

use super::Collector;
use super::properties::accessor_header;
use crate::member::Accessors;
use crate::{
    Accessibility, Initializer, Lazy, Member, MemberHeader, MethodId, MethodKind, Modifier, Param, Property, RefKind,
    Signature, Synthesized, TypeId, WellKnown, names,
};

impl Collector<'_> {
    /// A property for each parameter, unless a concrete member of that name is declared or inherited.
    pub fn positional_properties(&mut self) {
        let symbols = self.symbols;
        let Some(constructor) = self.table.primary_constructor else { return };
        let ty = &symbols[self.def];
        let setter = if ty.is_value_type() && !ty.is_readonly() { AccessorKind::Set } else { AccessorKind::Init };
        for (index, param) in symbols.signature(constructor).params.iter().enumerate() {
            let mut header = MemberHeader { span: param.span, ..self.implicit_header(param.name) };
            if !self.table.named(param.name).is_empty() {
                continue;
            }
            match self.inherited_storage(param.name) {
                Some(inherited) if inherited.is_abstract() => header = header.with(Modifier::Override),
                Some(_) => continue,
                None => {}
            }
            let signature = Lazy::filled(Signature::new(Vec::new(), param.ty));
            let property = Property { positional: Some(index), signature, ..Property::new(header) };
            self.implicit_property(property, Some(setter), Some(Initializer::Parameter(index)));
        }
    }

    fn inherited_storage(&self, name: Name) -> Option<MemberHeader> {
        let symbols = self.symbols;
        let bases = symbols.self_and_bases(self.base_record()?).filter_map(|base| symbols.def_of(base));
        let members = bases.flat_map(|base| symbols.members_named(base, name));
        let storage = members.filter(|member| matches!(member, Member::Property(_) | Member::Field(_)));
        storage.map(|&member| symbols.header(member)).find(|header| header.accessibility != Accessibility::Private)
    }

    fn base_record(&self) -> Option<TypeId> {
        let symbols = self.symbols;
        symbols
            .base_type(symbols[self.def].ty)
            .filter(|&base| symbols.def_of(base).is_some_and(|def| symbols[def].is_record))
    }

    pub fn record_members(&mut self) {
        let symbols = self.symbols;
        let ty = &symbols[self.def];
        let base = self.base_record();
        let takes = |name: &str, ty| vec![Param::new(Name::new(name), ty)];
        let overriding = |this: &Self, name| this.implicit_header(name).with(Modifier::Override);

        if !ty.is_value_type() {
            self.equality_contract();
            let accessibility = if ty.is_sealed() { Accessibility::Private } else { Accessibility::Protected };
            let header = MemberHeader { accessibility, ..self.implicit_header(names::constructor()) };
            self.member(header, Synthesized::RecordCopyConstructor, takes("original", ty.ty), TypeId::VOID);
            let header = MemberHeader { accessibility: Accessibility::Public, ..self.chained(names::record_clone()) };
            let header = if ty.is_abstract() { header.with(Modifier::Abstract) } else { header };
            self.member(header, Synthesized::RecordClone, Vec::new(), ty.ty);
        }
        let inherited = base.and_then(|base| symbols.find_method(base, name!("ToString"), 0));
        if !inherited.is_some_and(|inherited| symbols[inherited.def].is_sealed()) {
            self.member(overriding(self, name!("ToString")), Synthesized::RecordToString, Vec::new(), TypeId::STRING);
        }
        let builder = takes("builder", symbols.well_known_type(WellKnown::StringBuilder, &[]));
        self.member(self.chained(name!("PrintMembers")), Synthesized::RecordPrintMembers, builder, TypeId::BOOL);
        for (op, kind) in [
            (BinaryOp::Equal, Synthesized::RecordEqualityOperator),
            (BinaryOp::NotEqual, Synthesized::RecordInequalityOperator),
        ] {
            let header = self.implicit_header(names::operator(OverloadedOperator::Binary(op), false));
            let params = [takes("left", ty.ty), takes("right", ty.ty)].concat();
            self.member(header.with(Modifier::Static), kind, params, TypeId::BOOL);
        }
        self.member(overriding(self, name!("GetHashCode")), Synthesized::RecordGetHashCode, Vec::new(), TypeId::INT);
        let equals = name!("Equals");
        self.member(
            overriding(self, equals),
            Synthesized::RecordEqualsObject,
            takes("obj", TypeId::OBJECT),
            TypeId::BOOL,
        );
        if let Some(base) = base {
            let header = overriding(self, equals).with(Modifier::Sealed);
            self.member(header, Synthesized::RecordEqualsBase, takes("other", base), TypeId::BOOL);
        }
        let header = self.implicit_header(equals);
        let header = if ty.is_sealed() { header } else { header.with(Modifier::Virtual) };
        self.member(header, Synthesized::RecordEquals, takes("other", ty.ty), TypeId::BOOL);

        let params =
            self.table.primary_constructor.map_or(&[][..], |constructor| &symbols.signature(constructor).params);
        if !params.is_empty() {
            let out =
                |param: &Param| Param { ref_kind: RefKind::Out, span: param.span, ..Param::new(param.name, param.ty) };
            let header = self.implicit_header(name!("Deconstruct"));
            self.member(header, Synthesized::RecordDeconstruct, params.iter().map(out).collect(), TypeId::VOID);
        }
    }

    /// The header of a protected member that each record in a hierarchy overrides.
    fn chained(&self, name: Name) -> MemberHeader {
        let header = MemberHeader { accessibility: Accessibility::Protected, ..self.implicit_header(name) };
        if self.base_record().is_some() {
            header.with(Modifier::Override)
        } else if self.symbols[self.def].is_sealed() {
            MemberHeader { accessibility: Accessibility::Private, ..header }
        } else {
            header.with(Modifier::Virtual)
        }
    }

    fn equality_contract(&mut self) {
        let (symbols, name) = (self.symbols, name!("EqualityContract"));
        let getter = if let [Member::Property(declared), ..] = *self.table.named(name) {
            symbols[declared].getter()
        } else {
            let header = self.chained(name);
            let signature = Lazy::filled(Signature::new(Vec::new(), symbols.well_known_type(WellKnown::Type, &[])));
            let property = self.add_property(Property { signature, ..Property::new(header) });
            let (header, kind) = (accessor_header(header, "get"), MethodKind::Getter(property));
            let first = Some(self.synthesize(header, kind, Synthesized::RecordEqualityContract, None));
            symbols[property].accessors.set(Accessors { first, ..Accessors::default() });
            first
        };
        self.table.record_members.extend(getter.map(|getter| (Synthesized::RecordEqualityContract, getter)));
    }

    fn member(&mut self, header: MemberHeader, body: Synthesized, params: Vec<Param>, returns: TypeId) {
        let symbols = self.symbols;
        let replaces = |&method: &MethodId| {
            !symbols[method].is_generic() && symbols.same_params(&symbols.signature(method).params, &params)
        };
        let declared = self.table.methods(header.name).find(replaces);
        let method = declared.unwrap_or_else(|| {
            let kind = match body {
                Synthesized::RecordCopyConstructor => MethodKind::Constructor,
                Synthesized::RecordEqualityOperator | Synthesized::RecordInequalityOperator => MethodKind::Operator,
                _ => MethodKind::Ordinary,
            };
            self.synthesize(header, kind, body, Some(Signature::new(params, returns)))
        });
        self.table.record_members.push((body, method));
    }
}
