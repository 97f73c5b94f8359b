//! The types of members.
//!
//! Invariant: each signature resolves on its own first use, and reports its errors then.

use std::sync::Arc;

use smallvec::SmallVec;
use whet_base::{Diagnostic, name};
use whet_syntax::ast::{self, FunctionId, MemberId, MemberKind, TypeDeclId, TypeDeclKind};

use crate::resolve::Resolver;
use crate::{
    DefaultArgument, EventRef, ExtensionId, FieldId, FieldKind, FieldRef, Lazy, MethodBody, MethodId, MethodKind,
    MethodRef, Modifier, Param, PropertyId, PropertyRef, RefKind, Scope, Signature, Symbols, Syntax, Synthesized,
    TypeId, TypeList, WellKnown, attributes,
};

impl Symbols {
    /// As declared: substitute with `method_substitution`.
    #[inline]
    pub fn signature(&self, method: MethodId) -> &Signature {
        self[method].signature.acyclic(|| self.resolve_signature(method))
    }

    /// The parameters under the names that the body uses, which for a partial member may not be those of callers.
    pub fn params_in_body(&self, method: MethodId) -> Vec<Param> {
        let mut params = self.signature(method).params.clone();
        for (param, written) in params.iter_mut().zip(&self[method].names_in_body) {
            (param.name, param.span) = (written.name, written.span);
        }
        params
    }

    pub fn return_type(&self, method: MethodRef) -> TypeId {
        self.substitute(self.signature(method.def).return_type, &self.method_substitution(method))
    }

    pub fn param_types(&self, method: MethodRef) -> SmallVec<[TypeId; 4]> {
        let substitution = self.method_substitution(method);
        self.signature(method.def).params.iter().map(|param| self.substitute(param.ty, &substitution)).collect()
    }

    fn resolve_signature(&self, id: MethodId) -> Signature {
        let method = &self[id];
        let value = |ty| Param { span: method.span, ..Param::new(name!("value"), ty) };
        let mut signature = match (method.kind, method.syntax, method.body) {
            (MethodKind::Getter(property), ..) => self.property_signature(property).clone(),
            (MethodKind::Setter(property), ..) => {
                let Signature { params, return_type, .. } = self.property_signature(property);
                Signature::new([params, &[value(*return_type)][..]].concat(), TypeId::VOID)
            }
            (MethodKind::Adder(def) | MethodKind::Remover(def), ..) => {
                let ty = self.event_type(EventRef { def, owner: self[method.owner].ty });
                Signature::new(vec![value(ty)], TypeId::VOID)
            }
            (MethodKind::TopLevel, Some(syntax), _) => self.top_level_signature(syntax),
            (MethodKind::DelegateInvoke, ..) => self.declaration_signature(self.declarations(method.owner)[0]),
            (_, _, MethodBody::Synthesized(Synthesized::PrimaryConstructor(part))) => self.declaration_signature(part),
            (_, Some(syntax), _) => {
                let node = self.node(syntax);
                self.reporting(|diagnostics| {
                    Resolver::new(self, syntax.scope.in_method(id), diagnostics)
                        .signature(&node.parameters, node.returns)
                })
            }
            (_, None, _) => Signature::new(Vec::new(), TypeId::VOID),
        };
        if let Some(definition) = method.definition {
            // Its types are those of the other part, though perhaps under other names.
            let mut ignored = Vec::new();
            let mut resolver = Resolver::new(self, definition.scope.in_method(id), &mut ignored);
            for (param, written) in signature.params.iter_mut().zip(&self.node(definition).parameters) {
                *param = Param { ty: param.ty, ..resolver.param(written) };
            }
        }
        if let Some(block) = method.extension.filter(|_| method.is_extension) {
            signature.params.insert(0, self.extension_receiver(block).clone());
        }
        signature
    }

    fn top_level_signature(&self, syntax: Syntax<FunctionId>) -> Signature {
        let node = self.node(syntax);
        let returns = match (node.has_await, node.returns_value) {
            (false, false) => TypeId::VOID,
            (false, true) => TypeId::INT,
            (true, false) => self.well_known_type(WellKnown::Task, &[]),
            (true, true) => self.well_known_type(WellKnown::TaskOf, &[TypeId::INT]),
        };
        Signature::new(vec![Param::new(name!("args"), self.array(TypeId::STRING, 1))], returns)
    }

    /// Of the parameter list that follows a type's name.
    fn declaration_signature(&self, part: Syntax<TypeDeclId>) -> Signature {
        let node = self.node(part);
        let returns = if let TypeDeclKind::Delegate { returns } = node.kind { Some(returns) } else { None };
        let parameters = node.parameters.as_deref().unwrap_or_default();
        self.reporting(|diagnostics| Resolver::for_header(self, part.scope, diagnostics).signature(parameters, returns))
    }

    pub fn extension_receiver(&self, block: ExtensionId) -> &Param {
        self[block].receiver.acyclic(|| {
            let first = self.declaration_signature(self[block].syntax).params.into_iter().next();
            Param { is_this: true, ..first.unwrap_or_else(|| Param::new(name!(""), TypeId::ERROR)) }
        })
    }

    /// Resolves a declared parameter; with no written type, it gets the error type.
    pub fn resolve_param(&self, scope: Scope, parameter: &ast::Parameter, diagnostics: &mut Vec<Diagnostic>) -> Param {
        Resolver::new(self, scope, diagnostics).param(parameter)
    }

    pub fn declared_field_type(&self, id: FieldId) -> TypeId {
        let field = &self[id];
        *field.ty.acyclic(|| match field.kind {
            FieldKind::PropertyBacking(property) => self.property_signature(property).return_type,
            FieldKind::EventBacking(def) => self.event_type(EventRef { def, owner: self[field.owner].ty }),
            FieldKind::PrimaryParameter(index) => {
                let constructor = self.primary_constructor(field.owner);
                constructor.map_or(TypeId::ERROR, |constructor| self.signature(constructor).params[index].ty)
            }
            _ => field.syntax.map_or(TypeId::ERROR, |syntax| self.member_signature(syntax).return_type),
        })
    }

    pub fn field_type(&self, field: FieldRef) -> TypeId {
        self.substitute(self.declared_field_type(field.def), &self.substitution(field.owner))
    }

    /// Its type is the return type; an indexer has parameters. An extension's receiver is not among them.
    pub fn property_signature(&self, property: PropertyId) -> &Signature {
        self[property].signature.acyclic(|| match self[property].syntax {
            Some(syntax) => self.member_signature(syntax),
            None => Signature::new(Vec::new(), TypeId::ERROR),
        })
    }

    pub fn property_type(&self, property: PropertyRef) -> TypeId {
        self.substitute(self.property_signature(property.def).return_type, &self.property_substitution(property))
    }

    pub fn event_type(&self, event: EventRef) -> TypeId {
        let declared = self[event.def].ty.acyclic(|| self.member_signature(self[event.def].syntax).return_type);
        self.substitute(*declared, &self.substitution(event.owner))
    }

    /// Of a field, property, indexer or event.
    fn member_signature(&self, syntax: Syntax<MemberId>) -> Signature {
        let (parameters, returns) = match &self.node(syntax).kind {
            MemberKind::Field(node) | MemberKind::EventField(node) => (&[][..], Some((node.ref_kind, node.ty))),
            MemberKind::Property(node) | MemberKind::Indexer(node) | MemberKind::Event(node) => {
                (&node.parameters[..], Some((node.ref_kind, node.ty)))
            }
            MemberKind::Type(_) | MemberKind::Function(_) | MemberKind::EnumMember { .. } => (&[][..], None),
        };
        let returns = returns.map(|(ref_kind, ty)| ast::RefType { ref_kind, ty });
        self.reporting(|diagnostics| Resolver::new(self, syntax.scope, diagnostics).signature(parameters, returns))
    }

    /// Whether two lists have identical types, passed alike.
    pub(crate) fn same_params(&self, a: &[Param], b: &[Param]) -> bool {
        let same = |(a, b): (&Param, &Param)| passed_alike(a.ref_kind, b.ref_kind) && self.is_identical(a.ty, b.ty);
        a.len() == b.len() && a.iter().zip(b).all(same)
    }

    /// Whether `candidate` has the signature (§7.6) of `method`, taking `method`'s type arguments for its own.
    pub fn same_signature(&self, method: MethodRef, candidate: MethodRef) -> bool {
        if self[method.def].type_params.len() != self[candidate.def].type_params.len() {
            return false;
        }
        let (a, b) = (&self.signature(method.def).params, &self.signature(candidate.def).params);
        let erased = |method| self.param_types(method).into_iter().map(|ty| self.erase(ty));
        a.len() == b.len()
            && a.iter().zip(b).all(|(a, b)| passed_alike(a.ref_kind, b.ref_kind))
            && erased(method).eq(erased(MethodRef { args: method.args, ..candidate }))
    }

    /// Whether `candidate` returns what `method` does, taking `method`'s type arguments for its own.
    pub fn same_result(&self, method: MethodRef, candidate: MethodRef) -> bool {
        self.signature(method.def).return_ref == self.signature(candidate.def).return_ref
            && self
                .is_identical(self.return_type(method), self.return_type(MethodRef { args: method.args, ..candidate }))
    }

    /// Whether a function could keep a reference that its callers were promised would not escape.
    pub fn lets_escape(&self, own: &Signature, promised: &[Param]) -> bool {
        let is_written = |param: &Param| matches!(param.ref_kind, RefKind::Ref | RefKind::Out);
        let has_outlet = || {
            own.return_ref != RefKind::None
                || self.is_ref_like(own.return_type)
                || own.params.len() > 1 && own.params.iter().any(|it| is_written(it) && self.is_ref_like(it.ty))
        };
        // The receiver of an extension method, which a delegate does not pass, comes first.
        let mut pairs =
            own.params.iter().rev().zip(promised.iter().rev()).filter(|(own, _)| own.ref_kind != RefKind::Out);
        pairs.any(|(own, promised)| promised.is_scoped && !own.is_scoped && !promised.is_params) && has_outlet()
    }

    pub fn property_ref(&self, def: PropertyId) -> PropertyRef {
        let args = self[def].extension.map_or(TypeList::EMPTY, |block| self[block].type_args);
        PropertyRef { def, owner: self[self[def].owner].ty, args }
    }
}

fn passed_alike(a: RefKind, b: RefKind) -> bool {
    let is_readonly = |kind| matches!(kind, RefKind::In | RefKind::RefReadonly);
    a == b || is_readonly(a) && is_readonly(b)
}

impl Resolver<'_> {
    fn signature(&mut self, parameters: &[ast::Parameter], returns: Option<ast::RefType>) -> Signature {
        Signature {
            return_type: returns.map_or(TypeId::VOID, |returns| self.ty(returns.ty)),
            return_ref: returns.map_or(RefKind::None, |returns| returns.ref_kind),
            params: parameters.iter().map(|parameter| self.param(parameter)).collect(),
        }
    }

    fn param(&mut self, parameter: &ast::Parameter) -> Param {
        let default = |value| Arc::new(DefaultArgument { syntax: Some(self.scope.at(value)), value: Lazy::new() });
        let default = parameter.default.map(default);
        let ty = parameter.ty.map_or(TypeId::ERROR, |ty| self.ty(ty));
        let mut param = Param {
            span: parameter.name.span,
            ref_kind: parameter.ref_kind,
            is_params: parameter.modifiers.has(Modifier::Params),
            is_this: parameter.modifiers.has(Modifier::This),
            is_scoped: parameter.modifiers.has(Modifier::Scoped),
            default,
            ..Param::new(parameter.name.name, ty)
        };
        if !parameter.attributes.is_empty() {
            param.attributes = attributes::declare(self.symbols, self.scope, &parameter.attributes).collect();
        }
        param
    }
}
