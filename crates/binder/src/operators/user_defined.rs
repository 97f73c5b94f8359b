//! Finds user-defined operators (§12.4.6): those of classes and structs, of constraints, and of extension blocks.

use whet_base::{Name, Span};
use whet_bound::Expr;
use whet_symbols::{Member, MethodId, MethodRef, Symbols, TypeId, TypeKind, WellKnown, names};
use whet_syntax::ast::OverloadedOperator;

use super::{Code, Operator};
use crate::context::Binder;
use crate::conversions::stand_in;
use crate::operand::{Operand, Qualifier};
use crate::overloads::Purpose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UserOperator {
    pub method: MethodRef,
    /// The type parameter whose implementation runs, or else the method's owner.
    through: TypeId,
}

impl<'a> Binder<'a> {
    /// Those that apply: from each operand's type, or from the nearest base class that has any.
    pub(super) fn user_operators(&mut self, op: OverloadedOperator, operands: &[&Operand]) -> Vec<Operator> {
        let symbols = self.symbols;
        let mut found = Vec::new();
        let sides = operands.iter().filter_map(|operand| operand.ty()).map(|ty| symbols.strip_nullable(ty));
        let sides = sides.filter(|side| side.special().is_none());
        for side in sides.clone() {
            for owner in self.operator_classes(side) {
                if self.offer_declared(op, side, owner, operands, &mut found) {
                    break;
                }
            }
        }
        if found.is_empty() {
            for side in sides.filter(|&side| symbols.is_interface(side) || symbols.as_type_param(side).is_some()) {
                let own = symbols.is_interface(side).then_some(side);
                for owner in own.into_iter().chain(symbols.all_interfaces(side).iter().copied()) {
                    self.offer_declared(op, side, owner, operands, &mut found);
                }
            }
            let owner =
                |operator: &Operator| if let Code::User(it) = operator.code { it.method.owner } else { TypeId::ERROR };
            let owners: Vec<_> = found.iter().map(owner).collect();
            found.retain(|it| !owners.iter().any(|&derived| symbols.all_interfaces(derived).contains(&owner(it))));
        }
        found
    }

    /// Whether any of the owner's operators applies.
    fn offer_declared(
        &mut self,
        op: OverloadedOperator,
        side: TypeId,
        owner: TypeId,
        operands: &[&Operand],
        to: &mut Vec<Operator>,
    ) -> bool {
        let mut declared = Vec::new();
        let (name, checked) = self.operator_names(op);
        self.declared_operators(side, owner, name, checked, &mut declared);
        let mut applicable = Vec::new();
        for operator in declared {
            self.offer_user(op, operator, operands, &mut applicable);
        }
        let any = !applicable.is_empty();
        applicable.retain(|operator| !to.contains(operator));
        to.extend(applicable);
        any
    }

    fn offer_user(
        &mut self,
        op: OverloadedOperator,
        user: UserOperator,
        operands: &[&Operand],
        to: &mut Vec<Operator>,
    ) {
        let params = self.symbols.param_types(user.method);
        if params.len() == operands.len() {
            self.offer(
                op,
                Operator::new(&params, self.symbols.return_type(user.method), Code::User(user)),
                operands,
                to,
            );
        }
    }

    /// The operator's name, and in a checked context that of its checked form.
    pub(super) fn operator_names(&self, op: OverloadedOperator) -> (Name, Option<Name>) {
        (names::operator(op, false), self.is_checked().then(|| names::operator(op, true)))
    }

    /// The type and its base classes, without those that can declare no operator that counts.
    pub(crate) fn operator_classes(&self, ty: TypeId) -> impl Iterator<Item = TypeId> + use<'a> {
        let symbols = self.symbols;
        let may_declare = move |&ty: &TypeId| {
            ty.special().is_none()
                && matches!(symbols.kind_of(ty), Some(TypeKind::Class | TypeKind::Struct))
                && !symbols.is_well_known(ty, WellKnown::Nullable)
        };
        let start = Some(ty).filter(|ty| may_declare(ty) || symbols.as_type_param(*ty).is_some());
        start.into_iter().flat_map(move |ty| symbols.self_and_bases(ty)).filter(may_declare)
    }

    /// Adds what `owner`, which is `side` or one of its bases, declares.
    pub(crate) fn declared_operators(
        &self,
        side: TypeId,
        owner: TypeId,
        name: Name,
        checked: Option<Name>,
        to: &mut Vec<UserOperator>,
    ) {
        let symbols = self.symbols;
        let Some(def) = symbols.def_of(owner) else { return };
        let named = |name| symbols.methods_named(def, name).filter(|&method| symbols[method].is_static());
        for method in with_checked(symbols, named(name), checked.into_iter().flat_map(named).collect()) {
            let is_dispatched = symbols[method].is_virtual();
            let operator = UserOperator {
                method: symbols.method_in(method, owner),
                through: if is_dispatched { side } else { owner },
            };
            if (!is_dispatched || symbols.as_type_param(side).is_some()) && !to.contains(&operator) {
                to.push(operator);
            }
        }
    }

    /// Those that apply, of the nearest scope that has any.
    pub(super) fn extension_operators(&mut self, op: OverloadedOperator, operands: &[&Operand]) -> Vec<Operator> {
        let symbols = self.symbols;
        let (name, checked) = self.operator_names(op);
        let in_scope = |name| symbols.extension_candidates(self.cx.scope, name);
        let checked: Vec<_> = checked.into_iter().flat_map(in_scope).flatten().filter_map(Member::as_method).collect();
        let mut found = Vec::new();
        for members in in_scope(name) {
            let regular: Vec<_> = members.into_iter().filter_map(Member::as_method).collect();
            let is_near = |method: &MethodId| regular.iter().any(|&it| symbols[it].owner == symbols[*method].owner);
            for method in
                with_checked(symbols, regular.iter().copied(), checked.iter().copied().filter(is_near).collect())
            {
                if let Some(method) = self.instantiate_extension_operator(method, operands) {
                    self.offer_user(op, UserOperator { method, through: method.owner }, operands, &mut found);
                }
            }
            if !found.is_empty() {
                break;
            }
        }
        found
    }

    /// Infers the block's type arguments, and checks that some operand is of the type that it extends.
    fn instantiate_extension_operator(&mut self, method: MethodId, operands: &[&Operand]) -> Option<MethodRef> {
        let symbols = self.symbols;
        let mut method = symbols.method_ref(method);
        let types = operands.iter().map(|operand| operand.ty());
        let unwrapped: Vec<_> = types.map(|ty| ty.map(|ty| stand_in(symbols.strip_nullable(ty)))).collect();
        let unwrapped: Vec<_> =
            unwrapped.iter().zip(operands).map(|(ty, &operand)| ty.as_ref().unwrap_or(operand)).collect();
        if !method.args.is_empty() {
            let formals: Vec<_> = symbols.signature(method.def).params.iter().map(|it| (it.ref_kind, it.ty)).collect();
            let inferred = self.infer_type_arguments(method, operands, &formals);
            method.args = inferred.or_else(|| self.infer_type_arguments(method, &unwrapped, &formals))?;
        }
        let receiver = symbols.extension_receiver(symbols[method.def].extension?);
        let extended = symbols.substitute(receiver.ty, &symbols.method_substitution(method));
        let is_extended =
            |operand: &&Operand| self.accepts_receiver(operand, extended, Default::default(), Purpose::Call);
        (self.meets_constraints(method) && operands.iter().chain(&unwrapped).any(is_extended)).then_some(method)
    }

    /// The arguments have the types of the operator's parameters.
    pub(crate) fn call_operator(&mut self, operator: UserOperator, arguments: Vec<Expr>, span: Span) -> Expr {
        let arguments = self.positional(operator.method, arguments);
        self.make_call(Qualifier::Type(operator.through), operator.method, arguments, span)
    }

    /// Calls the operator that `string`, `decimal` or `Delegate` declares on its own type.
    pub(super) fn call_own_operator(
        &mut self,
        owner: TypeId,
        op: OverloadedOperator,
        arguments: Vec<Expr>,
        span: Span,
    ) -> Expr {
        let method = self.symbols.find_method(owner, names::operator(op, false), arguments.len());
        self.call_library(method, arguments, span)
    }
}

/// The checked operators, and the regular ones that have no checked form.
pub(super) fn with_checked(
    symbols: &Symbols,
    regular: impl Iterator<Item = MethodId>,
    mut checked: Vec<MethodId>,
) -> Vec<MethodId> {
    let types = |method| {
        let signature = symbols.signature(method);
        signature.params.iter().map(|param| param.ty).chain([signature.return_type])
    };
    let pairs = checked.len();
    for method in regular {
        if !checked[..pairs].iter().any(|&other| types(other).eq(types(method))) {
            checked.push(method);
        }
    }
    checked
}
