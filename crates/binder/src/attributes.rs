//! The arguments of attributes (§22.3), and the attributes that the binder itself obeys.

use smallvec::SmallVec;
use whet_base::{Diagnostic, Name, Span};
use whet_bound::{Argument, Conversion, Expr, ExprKind};
use whet_symbols::{
    Accessibility, Attribute, AttributeArgument, AttributeValue, Constant, FieldKind, Member, MethodKind, Param,
    RefKind, Special, Symbols, TypeId, TypeList, UseSite, WellKnown,
};
use whet_syntax::ast::{ExprId, Ident, TypeSyntaxId};

use crate::attribute_usage::{Target, check_attributes};
use crate::constants::{detached, is_erroneous};
use crate::context::Binder;
use crate::directing::attribute_constant;
use crate::operand::{Qualifier, Term};
use crate::variables::Use;

/// The constructor and arguments of an attribute. They are absent after an error.
pub fn attribute_value<'a>(symbols: &Symbols, attribute: &'a Attribute) -> Option<&'a AttributeValue> {
    let bind = || detached(symbols, attribute.scope, |binder| binder.bind_attribute(attribute));
    attribute.value.force(symbols, bind)?.as_ref()
}

impl Binder<'_> {
    /// Binds and checks the attributes of a lambda or local function, and of its parameters.
    pub(crate) fn check_local_attributes(&mut self, own: &[Attribute], params: &[Param]) {
        let of_params = params.iter().map(|param| (&param.attributes[..], Target::Parameter));
        for (attributes, target) in of_params.chain([(own, Target::Method)]) {
            for attribute in attributes {
                attribute
                    .value
                    .force(self.symbols, || self.aside(attribute.scope, |binder| binder.bind_attribute(attribute)));
            }
            check_attributes(self.symbols, attributes, target);
        }
    }

    pub(crate) fn bind_attribute(&mut self, attribute: &Attribute) -> Option<AttributeValue> {
        let (syntax, ty) = (&attribute.syntax, self.symbols.attribute_type(attribute));
        if ty == TypeId::ERROR {
            return None;
        }
        self.check_obsolete_type(ty, syntax.span);
        if self.symbols.def_of(ty).is_some_and(|def| self.symbols[def].is_abstract()) {
            self.error(653, syntax.span, format!("`{}` is abstract, so it cannot be applied", self.show(ty)));
            return None;
        }
        self.check_attribute_class(syntax.name, ty);
        let arguments = self.bind_arguments(&syntax.arguments);
        let (constructor, mut arguments, _) = self.resolve_constructor(ty, arguments, false, syntax.span)?;
        for Argument { value, ref_kind, .. } in &arguments {
            if *ref_kind != RefKind::None {
                self.error(8358, syntax.span, "an attribute's constructor cannot take a reference");
            } else if value.constant.is_some() || matches!(value.kind, ExprKind::NewArray { .. }) {
                self.require_attribute_type(value.ty, 181, syntax.span)?;
            }
        }
        for (index, (name, _)) in syntax.assignments.iter().enumerate() {
            if syntax.assignments[..index].iter().any(|(earlier, _)| earlier.name == name.name) {
                self.error(643, name.span, format!("`{}` is set twice", name.name));
            }
        }
        let given: Vec<_> = syntax.assignments.iter().map(|(name, _)| (name.name, None)).collect();
        self.check_required_members(ty, Some(constructor), &given, syntax.span);
        arguments.sort_by_key(|argument| argument.parameter);
        let arguments: Vec<_> = arguments.iter().map(|argument| self.attribute_argument(&argument.value)).collect();
        let assignments: Vec<_> =
            syntax.assignments.iter().map(|&(name, value)| self.bind_attribute_assignment(ty, name, value)).collect();
        Some(AttributeValue {
            constructor,
            arguments: arguments.into_iter().collect::<Option<_>>()?,
            assignments: assignments.into_iter().collect::<Option<_>>()?,
        })
    }

    /// Metadata must be able to name a generic attribute's class in full.
    fn check_attribute_class(&mut self, name: TypeSyntaxId, ty: TypeId) {
        let (symbols, tree) = (self.symbols, self.tree);
        let arguments = whet_symbols::last_name(&tree[name].kind).map_or(&[][..], |name| &name.type_arguments);
        let span = tree[name].span;
        if symbols.is_open(ty) {
            self.error(8968, span, "an attribute's class cannot depend on a type parameter");
        } else if symbols.erase(ty) != ty {
            self.error(8970, span, "a tuple among an attribute's type arguments cannot name its elements");
        }
        for (&written, &argument) in arguments.iter().rev().zip(symbols.type_args(ty).iter().rev()) {
            self.forbid_annotation(written, argument, 8970);
        }
        self.diagnostics.extend(symbols.type_constraint_errors(ty, span));
    }

    /// §22.2.4
    fn require_attribute_type(&mut self, ty: TypeId, number: u16, span: Span) -> Option<()> {
        let symbols = self.symbols;
        let element = symbols.as_array(ty).filter(|&(_, rank)| rank == 1).map_or(ty, |(element, _)| element);
        let is_simple = self
            .representation(element)
            .is_some_and(|it| it.is_primitive() && !matches!(it, Special::NInt | Special::NUInt));
        if is_simple
            || matches!(element, TypeId::STRING | TypeId::OBJECT | TypeId::ERROR)
            || symbols.is_well_known(element, WellKnown::Type)
        {
            return Some(());
        }
        let error =
            Diagnostic::error(number, span, format!("an attribute cannot hold a value of type `{}`", self.show(ty)));
        self.report(error.help("it can hold primitives, strings, enums, types, and arrays of those"));
        None
    }

    fn bind_attribute_assignment(
        &mut self,
        ty: TypeId,
        name: Ident,
        value: ExprId,
    ) -> Option<(Member, AttributeArgument)> {
        let instance = self.placeholder(ty);
        let instance = Qualifier::Value(self.placeholder_expr(instance, name.span));
        let reported = self.diagnostics.len();
        let target = self.member_of(instance, name, TypeList::EMPTY, false, name.span);
        self.renumber(reported, 1061, 246);
        if matches!(&target, Term::Operand(operand) if operand.is_error()) {
            return None;
        }
        let target = self.attempt(|binder| Some(binder.term_to_assignable(target, Use::Initialize)));
        let member = target.as_ref().and_then(|target| match &target.kind {
            ExprKind::Field(_, field) => Some(Member::Field(field.def)),
            ExprKind::Property(access) => Some(Member::Property(access.property.def)),
            _ => None,
        });
        let is_public = |member: &Member| self.symbols.header(*member).accessibility == Accessibility::Public;
        let Some((member, target)) = member.filter(is_public).zip(target) else {
            let message = format!("`{}` must be a public field or property that can be assigned", name.name);
            self.error(617, name.span, message);
            return None;
        };
        self.require_attribute_type(target.ty, 655, name.span)?;
        let value = self.bind_to(value, target.ty);
        Some((member, self.attribute_argument(&value)?))
    }

    fn attribute_argument(&mut self, value: &Expr) -> Option<AttributeArgument> {
        match (&value.constant, &value.kind) {
            (Some(constant), _) => {
                self.require_attribute_type(value.ty, 182, value.span)?;
                Some(AttributeArgument::Constant(constant.clone(), value.ty))
            }
            (None, ExprKind::TypeOf(ty)) if self.symbols.is_open(*ty) => {
                self.error(416, value.span, "an attribute's argument cannot depend on a type parameter");
                None
            }
            (None, ExprKind::TypeOf(ty)) => Some(AttributeArgument::TypeOf(*ty)),
            (None, ExprKind::TypeOfDefinition(def)) => Some(AttributeArgument::TypeOf(self.symbols[*def].ty)),
            (
                None,
                ExprKind::Convert(Conversion::Box | Conversion::ImplicitReference | Conversion::Identity, inner),
            ) => self.attribute_argument(inner),
            (None, ExprKind::NewArray { lengths, elements })
                if lengths.len() == 1 && lengths[0].constant == Some(Constant::Int(elements.len() as i128)) =>
            {
                self.require_attribute_type(value.ty, 182, value.span)?;
                let items = elements.iter().map(|item| self.attribute_argument(item)).collect::<Option<_>>()?;
                Some(AttributeArgument::Array { element: self.symbols.as_array(value.ty)?.0, items })
            }
            // An empty `params` list shares one array.
            (None, ExprKind::Call(call))
                if call.method.owner == TypeId::ARRAY
                    && self.symbols[call.method.def].name == whet_base::name!("Empty") =>
            {
                Some(AttributeArgument::Array { element: self.symbols.as_array(value.ty)?.0, items: Vec::new() })
            }
            _ => {
                if !is_erroneous(value) {
                    self.error(
                        182,
                        value.span,
                        "an attribute's argument must be a constant, `typeof` or an array of them",
                    );
                }
                None
            }
        }
    }

    pub(crate) fn check_obsolete_type(&mut self, ty: TypeId, span: Span) {
        self.at_use_site(span, |symbols, site, found| symbols.obsolete_types(ty, site, found));
    }

    pub(crate) fn check_obsolete(&mut self, member: Member, span: Span) {
        self.at_use_site(span, |symbols, site, found| found.extend(symbols.obsolete_use(member, site)));
    }

    fn at_use_site(&mut self, span: Span, check: impl FnOnce(&Symbols, UseSite, &mut Vec<Diagnostic>)) {
        if self.is_user_code() && !self.cx.in_nameof {
            let members: SmallVec<[Member; 2]> = self
                .method
                .or(self.cx.scope.method)
                .map(Member::Method)
                .into_iter()
                .chain(self.written_member())
                .collect();
            check(self.symbols, UseSite { ty: self.cx.scope.ty, members: &members, span }, &mut self.diagnostics);
        }
    }

    /// The member whose code this is: for an accessor, its property or event.
    pub(crate) fn enclosing_member(&self) -> Option<Member> {
        let method = self.method?;
        Some(match self.symbols[method].kind {
            MethodKind::Getter(property) | MethodKind::Setter(property) => Member::Property(property),
            MethodKind::Adder(event) | MethodKind::Remover(event) => Member::Event(event),
            _ => Member::Method(method),
        })
    }

    /// The member whose declaration holds this code, which may be an initialiser.
    fn written_member(&self) -> Option<Member> {
        let Some(field) = self.cx.initialized else { return self.enclosing_member() };
        Some(match self.symbols[field].kind {
            FieldKind::PropertyBacking(property) => Member::Property(property),
            FieldKind::EventBacking(event) => Member::Event(event),
            _ => Member::Field(field),
        })
    }

    /// The member that has an attribute at this place.
    fn attributed_member(&self, place: Span) -> Option<Member> {
        let symbols = self.symbols;
        let is_there = |attribute: &Attribute| attribute.span.file == place.file && attribute.span.contains(place);
        let mut members = symbols.members(self.cx.scope.ty?).iter().copied();
        members.find(|&member| !matches!(member, Member::Type(_)) && symbols.attributes(member).iter().any(is_there))
    }

    /// What `[CallerMemberName]` gives to a call here.
    pub(crate) fn caller_member_name(&self, call: Span) -> Option<Name> {
        Some(match self.written_member().or_else(|| self.attributed_member(call))? {
            Member::Property(property) if self.symbols[property].is_indexer => {
                let attribute = self.symbols.find_attribute(Member::Property(property), "IndexerName");
                let name = attribute.and_then(|it| attribute_constant(self.symbols, it, 0)?.as_text());
                Name::new(name.as_deref().unwrap_or("Item"))
            }
            member => self.symbols.header(member).name,
        })
    }
}
