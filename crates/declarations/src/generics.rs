//! Type parameters, their constraints (§15.2.5) and their variance (§18.2.3).

use whet_base::{Diagnostic, Span};
use whet_symbols::{Constraints, Member, Scope, Type, TypeId, TypeKind, TypeParamId, TypeParamOwner, Variance};
use whet_syntax::ast::{ConstraintClause, ConstraintKind, TypeParameter};

use crate::Checker;

impl Checker<'_> {
    /// `params` end with those that `written` declares.
    pub fn type_parameters(
        &mut self,
        scope: Scope,
        params: &[TypeParamId],
        written: &[TypeParameter],
        clauses: &[ConstraintClause],
    ) {
        let symbols = self.symbols;
        let params = &params[params.len().saturating_sub(written.len())..];
        for (index, (&param, node)) in params.iter().zip(written).enumerate() {
            let (name, span) = (node.name.name, node.name.span);
            let of_type = matches!(symbols[param].owner(), TypeParamOwner::Type(_));
            if written[..index].iter().any(|earlier| earlier.name.name == name) {
                self.error(692, span, format!("there is already a type parameter named `{name}`"));
            } else if of_type && name == self.ty.name {
                self.error(694, span, "a type parameter cannot have the name of its type");
            } else if node.variance != Variance::None
                && !(of_type && matches!(self.ty.kind, TypeKind::Interface | TypeKind::Delegate))
            {
                self.error(1960, span, "only the type parameters of interfaces and delegates can be variant");
            }
            let bounds = &symbols.written_constraints(param).types;
            let reaches =
                |target| bounds.iter().any(|&bound| symbols.constrains_through(bound, target, &mut Vec::new()));
            if reaches(param) && !params[..index].iter().any(|&earlier| reaches(earlier)) {
                self.error(454, span, format!("`{name}` depends on itself through its constraints"));
            }
            self.conflicting_constraints(param, span);
            let mut outer = symbols.self_and_outers(if of_type { self.ty.outer } else { Some(self.def) });
            if outer.any(|def| symbols[def].type_params.iter().any(|&other| symbols[other].name == name)) {
                let message = format!("`{name}` hides a type parameter of an enclosing type");
                self.diagnostics.push(Diagnostic::warning(693, span, message));
            }
        }
        for (index, clause) in clauses.iter().enumerate() {
            let (name, span) = (clause.name.name, clause.name.span);
            match params.iter().find(|&&param| symbols[param].name == name) {
                None if written.is_empty() => {
                    self.error(80, clause.span, "only a generic declaration can have constraints")
                }
                None => self.error(699, span, format!("this declaration has no type parameter named `{name}`")),
                Some(_) if clauses[..index].iter().any(|earlier| earlier.name.name == name) => {
                    self.error(409, span, format!("`{name}` already has a constraint clause"));
                }
                Some(&param) => self.clause(scope, param, clause),
            }
        }
    }

    /// The classes that a type parameter must derive from lie on one line of descent.
    fn conflicting_constraints(&mut self, param: TypeParamId, span: Span) {
        let symbols = self.symbols;
        let (all, base) = (symbols.constraints(param), symbols.effective_base_class(param));
        if !all.types.iter().any(|&bound| symbols.as_type_param(bound).is_some()) {
            return;
        }
        let classes = all.types.iter().filter_map(|&bound| match symbols.as_type_param(bound) {
            Some(other) => Some(symbols.effective_base_class(other)),
            None => Some(bound).filter(|&bound| symbols.kind_of(bound) == Some(TypeKind::Class) && !all.value_type),
        });
        if let Some(other) = classes.into_iter().find(|&class| !symbols.is_subtype(base, class)) {
            let (name, base, other) = (symbols[param].name, symbols.display(base), symbols.display(other));
            self.error(455, span, format!("`{name}` cannot derive from both `{base}` and `{other}`"));
        }
    }

    fn clause(&mut self, scope: Scope, param: TypeParamId, clause: &ConstraintClause) {
        let symbols = self.symbols;
        let method = if let TypeParamOwner::Method(method) = symbols[param].owner() { Some(method) } else { None };
        let inherits =
            method.is_some_and(|method| symbols[method].is_override() || symbols[method].explicit_interface.is_some());
        let all = symbols.written_constraints(param);
        if method.is_none()
            && all.span != Some(clause.span)
            && !same_constraints(all, &symbols.resolve_clause(scope, clause))
        {
            let message = format!("the parts of `{}` constrain `{}` differently", self.name(), clause.name.name);
            self.error(265, symbols.type_span(self.def), message);
            return;
        }
        let is_matched =
            method.is_some_and(|it| symbols.overridden_method(it).or(symbols.implemented_method(it)).is_some());
        let (is_class, is_struct) =
            (symbols.is_reference_type(symbols[param].ty), symbols.is_value_type(symbols[param].ty));
        let mut listed = Vec::new();
        for (index, constraint) in clause.constraints.iter().enumerate() {
            let is_keyword = |keyword| symbols.is_keyword_constraint(scope, constraint.kind, keyword);
            let is_last =
                clause.constraints[index + 1..].iter().all(|it| matches!(it.kind, ConstraintKind::AllowsRefStruct));
            let (number, problem) = match constraint.kind {
                ConstraintKind::Class { .. } if is_matched && !is_class => {
                    (8665, "the original allows a value type here")
                }
                ConstraintKind::Struct if is_matched && !is_struct => {
                    (8666, "the original allows a reference type here")
                }
                ConstraintKind::Default if is_matched && (is_class || is_struct) => {
                    (8822, "the original asks for a `class` or a `struct` here")
                }
                ConstraintKind::Class { .. } | ConstraintKind::Struct | ConstraintKind::Default
                    if inherits && index == 0 =>
                {
                    continue;
                }
                _ if inherits => (460, "an override or explicit implementation inherits its constraints"),
                ConstraintKind::Default => (8823, "only an override or explicit implementation can have `default`"),
                ConstraintKind::New if all.value_type => {
                    (if all.unmanaged { 8375 } else { 451 }, "a value type needs no `new()`")
                }
                ConstraintKind::New if !is_last => (401, "`new()` must come after the other constraints"),
                ConstraintKind::AllowsRefStruct if is_class => (9243, "a reference type cannot be a ref struct"),
                ConstraintKind::New | ConstraintKind::AllowsRefStruct => continue,
                ConstraintKind::Type(syntax) if !is_keyword("unmanaged") && !is_keyword("notnull") => {
                    let bound = symbols.resolve_type(scope, syntax, &mut Vec::new());
                    self.type_constraint(param, bound, index == 0, listed.contains(&bound), constraint.span);
                    listed.push(bound);
                    continue;
                }
                _ if index > 0 => (449, "this constraint must come first, and cannot be combined with others like it"),
                _ => continue,
            };
            self.error(number, constraint.span, problem);
        }
    }

    fn type_constraint(&mut self, param: TypeParamId, bound: TypeId, is_first: bool, is_repeated: bool, span: Span) {
        let symbols = self.symbols;
        let all = symbols.constraints(param);
        let is_class = symbols.kind_of(bound) == Some(TypeKind::Class);
        let as_param = symbols.as_type_param(bound);
        let rules = [
            (bound == TypeId::ERROR, 0, ""),
            (is_repeated, 405, "twice"),
            (
                matches!(bound, TypeId::OBJECT | TypeId::VALUE_TYPE | TypeId::ARRAY),
                702,
                "because it is a special class",
            ),
            (symbols.is_static_class(bound), 717, "because it is static"),
            (symbols.is_sealed(bound), 701, "because it is sealed"),
            (symbols.def_of(bound).is_none() && as_param.is_none(), 706, "because nothing derives from it"),
            (
                is_class
                    && (all.class || all.value_type)
                    && !matches!(bound, TypeId::ENUM | TypeId::DELEGATE | TypeId::MULTICAST_DELEGATE),
                450,
                "together with `class` or `struct`",
            ),
            (
                is_class && !is_first && !all.class && !all.value_type && !all.not_null,
                406,
                "here: a class must come first",
            ),
            (as_param.is_some_and(|other| symbols.constraints(other).value_type), 456, "because it is a value type"),
        ];
        match rules.iter().find(|rule| rule.0) {
            Some((_, 0, _)) => {}
            Some(&(_, number, reason)) => {
                self.error(number, span, format!("`{}` cannot be a constraint {reason}", symbols.display(bound)))
            }
            None => {
                self.diagnostics.extend(symbols.type_constraint_errors(bound, span));
                match symbols[param].owner() {
                    TypeParamOwner::Type(def) => self.exposes(Member::Type(def), bound, 703, "constraint"),
                    TypeParamOwner::Method(method) if symbols[method].parent.is_none() => {
                        self.exposes(Member::Method(method), bound, 703, "constraint");
                        self.variance(bound, Variance::In, span);
                    }
                    TypeParamOwner::Method(_) | TypeParamOwner::Extension(_) => {}
                }
            }
        }
    }

    /// Reports a variant type parameter that `ty` uses in the wrong direction. `position` says how values of `ty`
    /// flow: out of the member, into it, or both ways.
    pub fn variance(&mut self, ty: TypeId, position: Variance, span: Span) {
        let symbols = self.symbols;
        match symbols[ty] {
            _ if !symbols.is_open(ty) => {}
            Type::Param(param) if ![Variance::None, position].contains(&symbols[param].variance) => {
                let (keyword, flow) =
                    if symbols[param].variance == Variance::Out { ("out", "in") } else { ("in", "out") };
                let message =
                    format!("`{}` is declared `{keyword}`, but here it lets values {flow}", symbols[param].name);
                self.error(1961, span, message);
            }
            Type::Array { element, .. } => self.variance(element, position, span),
            Type::Named { def, args } => {
                for (&param, &argument) in symbols[def].type_args.iter().zip(args.iter()) {
                    let inner = match (symbols.as_type_param(param).map(|param| symbols[param].variance), position) {
                        (Some(Variance::Out), _) => position,
                        (Some(Variance::In), Variance::In) => Variance::Out,
                        (Some(Variance::In), Variance::Out) => Variance::In,
                        _ => Variance::None,
                    };
                    self.variance(argument, inner, span);
                }
            }
            _ => {}
        }
    }
}

fn same_constraints(a: &Constraints, b: &Constraints) -> bool {
    let kinds = |it: &Constraints| (it.class, it.value_type, it.unmanaged, it.constructor, it.allows_ref_struct);
    kinds(a) == kinds(b) && a.types.len() == b.types.len() && a.types.iter().all(|ty| b.types.contains(ty))
}
