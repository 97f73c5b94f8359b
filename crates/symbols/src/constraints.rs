//! The constraints of type parameters (§15.2.5), and whether arguments satisfy them (§8.4.5).
//!
//! Invariant: no type parameter depends on itself through the constraints that this module returns.

use whet_base::{Diagnostic, Span};
use whet_syntax::ast::{ConstraintClause, ConstraintKind, TypeSyntaxKind};

use crate::resolve::Resolver;
use crate::{
    Accessibility, Constraints, Member, MethodBody, MethodId, MethodRef, Scope, Substitution, Symbols, Synthesized,
    Type, TypeDefId, TypeId, TypeKind, TypeParamId, TypeParamOwner, Unsatisfied,
};

impl Symbols {
    #[inline]
    pub fn constraints(&self, param: TypeParamId) -> &Constraints {
        self[param].constraints.acyclic(|| {
            let mut constraints = self.written_constraints(param).clone();
            constraints.types.retain(|&bound| !self.constrains_through(bound, param, &mut Vec::new()));
            constraints
        })
    }

    /// Whether `bound` is `target`, or a type parameter that depends on it.
    pub fn constrains_through(&self, bound: TypeId, target: TypeParamId, seen: &mut Vec<TypeParamId>) -> bool {
        let Some(param) = self.as_type_param(bound).filter(|param| !seen.contains(param)) else { return false };
        seen.push(param);
        param == target
            || self.written_constraints(param).types.iter().any(|&next| self.constrains_through(next, target, seen))
    }

    pub fn written_constraints(&self, param: TypeParamId) -> &Constraints {
        self[param].written_constraints.acyclic(|| match self.inheriting_method(param) {
            Some(method) => self.inherited_constraints(method, self[param].ordinal).unwrap_or_default(),
            None => self.clause(param).map(|(scope, clause)| self.resolve_clause(scope, clause)).unwrap_or_default(),
        })
    }

    /// The override or explicit implementation that declares the parameter, if one does.
    fn inheriting_method(&self, param: TypeParamId) -> Option<MethodId> {
        let TypeParamOwner::Method(method) = self[param].owner() else { return None };
        (self[method].is_override() || self[method].explicit_interface.is_some()).then_some(method)
    }

    fn inherited_constraints(&self, method: MethodId, ordinal: usize) -> Option<Constraints> {
        let original = self.overridden_method(method).or_else(|| self.implemented_method(method))?;
        let substitution = self.method_substitution(original);
        let mut constraints = self.constraints(self[original.def].type_params[ordinal]).clone();
        constraints.types.iter_mut().for_each(|bound| *bound = self.substitute(*bound, &substitution));
        Some(constraints)
    }

    pub(crate) fn clause(&self, param: TypeParamId) -> Option<(Scope, &ConstraintClause)> {
        let is_its = |clause: &&ConstraintClause| clause.name.name == self[param].name;
        match self[param].owner() {
            TypeParamOwner::Type(def) => self
                .declarations(def)
                .iter()
                .find_map(|&part| Some((part.scope, self.node(part).constraints.iter().find(is_its)?))),
            TypeParamOwner::Extension(block) => {
                let syntax = self[block].syntax;
                Some((syntax.scope, self.node(syntax).constraints.iter().find(is_its)?))
            }
            TypeParamOwner::Method(method) => {
                let syntax = self[method].syntax?;
                Some((syntax.scope.in_method(method), self.node(syntax).constraints.iter().find(is_its)?))
            }
        }
    }

    /// Whether the constraint is the contextual keyword, rather than a type of that name.
    pub fn is_keyword_constraint(&self, scope: Scope, kind: ConstraintKind, keyword: &str) -> bool {
        let ConstraintKind::Type(syntax) = kind else { return false };
        matches!(&self.node(scope.at(syntax)).kind, TypeSyntaxKind::Name(name)
            if name.is_keyword(keyword) && self.lookup_name(scope, name.ident, &[], &mut Vec::new()).is_none())
    }

    pub fn resolve_clause(&self, scope: Scope, clause: &ConstraintClause) -> Constraints {
        let mut constraints = Constraints { span: Some(clause.span), ..Constraints::default() };
        for kind in clause.constraints.iter().map(|constraint| constraint.kind) {
            match kind {
                ConstraintKind::Class { .. } => constraints.class = true,
                ConstraintKind::Struct => constraints.value_type = true,
                ConstraintKind::New => constraints.constructor = true,
                ConstraintKind::AllowsRefStruct => constraints.allows_ref_struct = true,
                ConstraintKind::Default => {}
                _ if self.is_keyword_constraint(scope, kind, "notnull") => constraints.not_null = true,
                _ if self.is_keyword_constraint(scope, kind, "unmanaged") => {
                    (constraints.unmanaged, constraints.value_type) = (true, true);
                }
                ConstraintKind::Type(syntax) => {
                    let bound = self.reporting(|diagnostics| Resolver::for_header(self, scope, diagnostics).ty(syntax));
                    constraints.types.extend(Some(bound).filter(|&bound| bound != TypeId::ERROR));
                }
            }
        }
        constraints
    }

    /// Whether `T?` means `Nullable<T>`. Constraints may mention `T?`, so this reads only their syntax.
    pub(crate) fn question_mark_wraps(&self, ty: TypeId) -> bool {
        let Some(param) = self.as_type_param(ty) else { return self.is_value_type(ty) };
        let has = |test: &dyn Fn(Scope, ConstraintKind) -> bool| {
            self.clause(param).is_some_and(|(scope, clause)| clause.constraints.iter().any(|it| test(scope, it.kind)))
        };
        match self.inheriting_method(param) {
            Some(_) => !has(&|_, kind| matches!(kind, ConstraintKind::Class { .. } | ConstraintKind::Default)),
            None => has(&|scope, kind| {
                matches!(kind, ConstraintKind::Struct) || self.is_keyword_constraint(scope, kind, "unmanaged")
            }),
        }
    }

    pub fn effective_base_class(&self, param: TypeParamId) -> TypeId {
        let constraints = self.constraints(param);
        let classes = constraints.types.iter().filter_map(|&bound| match self.kind_of(bound) {
            Some(TypeKind::Class | TypeKind::Delegate) => Some(bound),
            _ => self.base_type(bound),
        });
        let least = if constraints.value_type { TypeId::VALUE_TYPE } else { TypeId::OBJECT };
        classes.fold(least, |best, class| if self.inherits(class, best) { class } else { best })
    }

    /// The first constraint that `argument` breaks; `substitution` is applied to the constraint types.
    pub fn unsatisfied(
        &self,
        param: TypeParamId,
        argument: TypeId,
        substitution: &Substitution,
    ) -> Option<Unsatisfied> {
        let constraints = self.constraints(param);
        let is_nullable = self.nullable_underlying(argument).is_some();
        let is_plain_value = || self.is_value_type(argument) && !is_nullable;
        Some(match () {
            () if self.contains_error(argument) => return None,
            () if argument == TypeId::VOID || self.is_pointer(argument) => Unsatisfied::NeverAnArgument,
            () if self.is_static_class(argument) => Unsatisfied::StaticClass,
            () if !constraints.allows_ref_struct && self.is_ref_like(argument) => Unsatisfied::RefLike,
            () if self.is_interface(argument) && self.lacks_static_member(argument) => {
                Unsatisfied::StaticAbstractMembers
            }
            () if constraints.class && !self.is_reference_type(argument) => Unsatisfied::Class,
            () if constraints.unmanaged && !(is_plain_value() && self.is_unmanaged(argument)) => Unsatisfied::Unmanaged,
            () if constraints.value_type && !is_plain_value() => Unsatisfied::ValueType,
            () => {
                for bound in constraints.types.iter().map(|&bound| self.substitute(bound, substitution)) {
                    if !self.is_identical(argument, bound)
                        && !self.inherits(argument, bound)
                        && !self.contains_error(bound)
                    {
                        return Some(Unsatisfied::Type(bound));
                    }
                }
                return constraints.constructor.then(|| self.unconstructible(argument)).flatten();
            }
        })
    }

    /// Whether the interface has or inherits a static abstract member that it does not implement.
    fn lacks_static_member(&self, interface: TypeId) -> bool {
        self.with_their_interfaces([interface].into_iter()).iter().any(|&owner| {
            let members = self.def_of(owner).map_or(&[][..], |def| self.members(def));
            members.iter().filter_map(|member| member.as_method()).any(|method| {
                let is_required = self[method].is_static() && self[method].is_abstract();
                is_required && self.find_implementation(interface, self.method_in(method, owner)).is_none()
            })
        })
    }

    /// Why the type does not satisfy `new()`.
    fn unconstructible(&self, ty: TypeId) -> Option<Unsatisfied> {
        let def = match self[ty] {
            Type::Named { def, .. } if !self[def].is_abstract() => def,
            Type::Param(param) if self.constraints(param).constructor || self.is_value_type(ty) => return None,
            _ => return Some(Unsatisfied::Constructor),
        };
        let constructor = self.constructors(def).find(|&constructor| self.signature(constructor).params.is_empty());
        if !constructor.map_or(self[def].is_value_type(), |it| self[it].accessibility == Accessibility::Public) {
            return Some(Unsatisfied::Constructor);
        }
        let sets_them = constructor.and_then(|it| self.find_attribute(Member::Method(it), "SetsRequiredMembers"));
        (sets_them.is_none() && self.has_required_members(def)).then_some(Unsatisfied::RequiredMembers)
    }

    /// Whether the type declares or inherits a `required` member.
    pub fn has_required_members(&self, def: TypeDefId) -> bool {
        let types = self.self_and_bases(self[def].ty).filter(|ty| ty.special().is_none());
        let mut members = types.filter_map(|ty| self.def_of(ty)).flat_map(|def| self.structural_members(def));
        members.any(|&member| {
            matches!(member, Member::Field(_) | Member::Property(_)) && self.header(member).is_required()
        })
    }

    /// Whether callers of the constructor need not set the required members.
    pub fn sets_required_members(&self, constructor: MethodId) -> bool {
        self.find_attribute(Member::Method(constructor), "SetsRequiredMembers").is_some()
            || self[constructor].body == MethodBody::Synthesized(Synthesized::RecordCopyConstructor)
                && self.has_required_members(self[constructor].owner)
    }

    pub fn method_constraint_errors(&self, method: MethodRef, span: Span) -> Vec<Diagnostic> {
        let substitution = self.method_substitution(method);
        let generic = || self.display_member(Member::Method(method.def));
        let pairs = self[method.def].type_params.iter().zip(method.args.iter());
        pairs
            .filter_map(|(&param, &argument)| self.constraint_error(param, argument, &substitution, &generic, span))
            .collect()
    }

    /// Of the type and of every type within it. Arrays are checked for their element types too.
    pub fn type_constraint_errors(&self, ty: TypeId, span: Span) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        self.check_within(ty, span, &mut errors);
        errors
    }

    fn check_within(&self, ty: TypeId, span: Span, errors: &mut Vec<Diagnostic>) {
        match self[ty] {
            Type::Named { def, args } if args != self[def].type_args => {
                let substitution = self.substitution(ty);
                let generic = || self.display(self[def].ty);
                let params = self[def].type_args.iter().filter_map(|&param| self.as_type_param(param));
                for (param, &argument) in params.zip(args.iter()) {
                    errors.extend(self.constraint_error(param, argument, &substitution, &generic, span));
                }
            }
            Type::Array { element, .. } if self.is_ref_like(element) || self.is_static_class(element) => {
                let number = if self.is_ref_like(element) { 611 } else { 719 };
                let message = format!("an array cannot hold `{}`", self.display(element));
                errors.push(Diagnostic::error(number, span, message));
            }
            _ => {}
        }
        self[ty].parts().into_iter().for_each(|part| self.check_within(part, span, errors));
    }

    fn constraint_error(
        &self,
        param: TypeParamId,
        argument: TypeId,
        substitution: &Substitution,
        generic: &dyn Fn() -> String,
        span: Span,
    ) -> Option<Diagnostic> {
        let (number, reason) = match self.unsatisfied(param, argument, substitution)? {
            Unsatisfied::NeverAnArgument => (306, "it can never be a type argument".to_owned()),
            Unsatisfied::StaticClass => (718, "it is a static class".to_owned()),
            Unsatisfied::RefLike => (9244, "it may be a ref struct".to_owned()),
            Unsatisfied::Class => (452, "it is not a reference type".to_owned()),
            Unsatisfied::ValueType => (453, "it is not a non-nullable value type".to_owned()),
            Unsatisfied::Unmanaged => (8377, "it is not a non-nullable unmanaged type".to_owned()),
            Unsatisfied::Constructor => {
                (310, "it is abstract, or has no public constructor without parameters".to_owned())
            }
            Unsatisfied::RequiredMembers => (9040, "`new()` would not set its required members".to_owned()),
            Unsatisfied::StaticAbstractMembers => (8920, "it leaves a static abstract member unimplemented".to_owned()),
            Unsatisfied::Type(bound) => {
                let number = match self.nullable_underlying(argument) {
                    Some(_) if self.is_interface(bound) => 313,
                    Some(_) => 312,
                    None if self.is_reference_type(argument) => 311,
                    None if self.as_type_param(argument).is_some() => 314,
                    None => 315,
                };
                let verb = if self.is_interface(bound) { "implement" } else { "derive from" };
                (number, format!("it does not {verb} `{}`", self.display(bound)))
            }
        };
        let message =
            format!("`{}` cannot be the `{}` of `{}`: {reason}", self.display(argument), self[param].name, generic());
        Some(Diagnostic::error(number, span, message))
    }
}
