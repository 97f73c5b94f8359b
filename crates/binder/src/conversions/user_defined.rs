//! User-defined conversions (§10.5), and their lifted forms (§10.6.2).

use smallvec::SmallVec;
use whet_base::Span;
use whet_bound::{Absent, Expr};
use whet_symbols::{MethodRef, TypeId, names};

use super::{Mode, Route, stand_in};
use crate::context::Binder;
use crate::operand::Operand;
use crate::operators::UserOperator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UserConversion {
    operator: UserOperator,
    is_lifted: bool,
}

/// An applicable operator, with the types by which it competes.
#[derive(Clone, Copy)]
struct Applicable {
    conversion: UserConversion,
    from: TypeId,
    to: TypeId,
}

impl Binder<'_> {
    /// §10.5.4 and §10.5.5
    pub(super) fn user_route(&mut self, operand: &Operand, to: TypeId, mode: Mode) -> Option<Route> {
        let operators = self.conversion_operators(operand.ty(), to, mode);
        let applicable: SmallVec<[Applicable; 4]> = operators
            .into_iter()
            .filter_map(|operator| self.applicable_conversion(operator, operand, to, mode))
            .collect();
        match applicable[..] {
            [] => None,
            [only] => Some(Route::User(only.conversion)),
            _ => Some(self.most_specific(&applicable, operand, to).map_or(Route::Ambiguous, Route::User)),
        }
    }

    fn conversion_operators(&self, from: Option<TypeId>, to: TypeId, mode: Mode) -> Vec<UserOperator> {
        let symbols = self.symbols;
        let mut operators = Vec::new();
        let is_sequence = |ty| symbols.as_array(ty).is_some() || symbols.span_element(ty).is_some();
        let is_builtin =
            |from: TypeId| from.special().is_some() && to.special().is_some() || is_sequence(from) && is_sequence(to);
        if from.is_some_and(|from| is_builtin(from) || symbols.is_interface(from)) || symbols.is_interface(to) {
            return operators;
        }
        let sides = from.map(|from| (from, true)).into_iter().chain([(to, mode == Mode::Explicit)]);
        for (side, with_bases) in sides {
            let side = symbols.strip_nullable(side);
            let interfaces = symbols.as_type_param(side).map(|_| symbols.all_interfaces(side).as_slice());
            let classes = self.operator_classes(side).take(if with_bases { usize::MAX } else { 1 });
            for owner in classes.chain(interfaces.unwrap_or_default().iter().copied()) {
                let implicit = names::conversion(false, false);
                self.declared_operators(side, owner, implicit, None, &mut operators);
                if mode == Mode::Explicit {
                    let checked = self.is_checked().then(|| names::conversion(true, true));
                    self.declared_operators(side, owner, names::conversion(true, false), checked, &mut operators);
                }
            }
        }
        operators
    }

    fn applicable_conversion(
        &mut self,
        operator: UserOperator,
        operand: &Operand,
        target: TypeId,
        mode: Mode,
    ) -> Option<Applicable> {
        let symbols = self.symbols;
        let [mut from] = symbols.param_types(operator.method)[..] else { return None };
        let mut to = symbols.return_type(operator.method);
        let is_nullable = |ty| symbols.nullable_underlying(ty).is_some();
        let unwraps = operand.ty().is_some_and(is_nullable) && self.is_liftable(from);
        let is_lifted = unwraps && self.accepts_null(target);
        if is_lifted || unwraps && mode == Mode::Explicit {
            from = symbols.nullable(from);
        }
        if (is_lifted || is_nullable(target)) && self.is_liftable(to) {
            to = symbols.nullable(to);
        }
        let is_explicit = mode == Mode::Explicit;
        let is_function = matches!(operand, Operand::Lambda(_) | Operand::MethodGroup(_));
        let takes = self.encompasses(from, operand)
            || is_explicit && is_function && symbols.is_delegate(from) && self.converts(operand, from)
            || is_explicit && operand.ty().is_some_and(|source| self.encompasses(source, &stand_in(from)));
        let gives = takes
            && (self.encompasses(target, &stand_in(to))
                || is_explicit
                    && self.encompasses(symbols.strip_nullable(to), &stand_in(symbols.strip_nullable(target))));
        gives.then_some(Applicable { conversion: UserConversion { operator, is_lifted }, from, to })
    }

    /// §10.5.3 excludes interfaces. Roslyn does not, so an operator from `T` takes a list when `T` is `IList<int>`.
    fn encompasses(&mut self, ty: TypeId, operand: &Operand) -> bool {
        self.standard_route(operand, ty).is_some()
    }

    fn most_specific(&mut self, all: &[Applicable], operand: &Operand, target: TypeId) -> Option<UserConversion> {
        let symbols = self.symbols;
        let sources: Vec<_> = all.iter().map(|it| it.from).collect();
        let wider: Vec<_> = sources.iter().copied().filter(|&ty| self.encompasses(ty, operand)).collect();
        let from = match operand.ty().filter(|&from| sources.iter().any(|&ty| symbols.is_identical(ty, from))) {
            Some(exact) => exact,
            None if wider.is_empty() => self.most_encompassing(&sources)?,
            None => self.most_encompassed(&wider)?,
        };
        let targets: Vec<_> = all.iter().map(|it| it.to).collect();
        let narrower: Vec<_> = targets.iter().copied().filter(|&ty| self.encompasses(target, &stand_in(ty))).collect();
        let to =
            if narrower.is_empty() { self.most_encompassed(&targets)? } else { self.most_encompassing(&narrower)? };

        // An operator that is declared on these very types beats one that needs lifting.
        let lifts = |it: &Applicable| {
            let method = it.conversion.operator.method;
            usize::from(symbols.param_types(method)[0] != it.from) + usize::from(symbols.return_type(method) != it.to)
        };
        let matching = all.iter().filter(|it| symbols.is_identical(it.from, from) && symbols.is_identical(it.to, to));
        let least = matching.clone().map(lifts).min()?;
        let mut best = matching.filter(|it| lifts(it) == least);
        best.next().filter(|_| best.next().is_none()).map(|it| it.conversion)
    }

    fn most_encompassing(&mut self, types: &[TypeId]) -> Option<TypeId> {
        types.iter().copied().find(|&ty| types.iter().all(|&other| self.encompasses(ty, &stand_in(other))))
    }

    fn most_encompassed(&mut self, types: &[TypeId]) -> Option<TypeId> {
        types.iter().copied().find(|&ty| types.iter().all(|&other| self.encompasses(other, &stand_in(ty))))
    }

    pub(super) fn apply_user(&mut self, operand: Operand, conversion: UserConversion, to: TypeId, span: Span) -> Expr {
        let parameter = self.symbols.param_types(conversion.operator.method)[0];
        let call = |binder: &mut Self, arguments: Vec<Expr>| {
            let result = binder.call_operator(conversion.operator, arguments, span);
            binder.standard_step(result.into(), to, span)
        };
        if conversion.is_lifted {
            let argument = self.standard_step(operand, self.symbols.nullable(parameter), span);
            self.lift(vec![argument], Absent::Default, span, call)
        } else {
            let argument = self.standard_step(operand, parameter, span);
            call(self, vec![argument])
        }
    }

    /// The conversion on either side of an operator.
    fn standard_step(&mut self, operand: Operand, to: TypeId, span: Span) -> Expr {
        match self.standard_route(&operand, to).or_else(|| self.target_route(&operand, to)) {
            Some(route) => self.apply(operand, route, to, Mode::Implicit, span),
            None => {
                let route = self.builtin_explicit_route(&operand, to).unwrap_or(Route::Ambiguous);
                self.apply(operand, route, to, Mode::Explicit, span)
            }
        }
    }

    /// The operator of a library type that performs a predefined conversion.
    pub(super) fn library_conversion(&self, owner: TypeId, from: TypeId, to: TypeId) -> Option<MethodRef> {
        let symbols = self.symbols;
        let def = symbols.def_of(owner)?;
        let declared =
            [false, true].map(|is_explicit| symbols.methods_named(def, names::conversion(is_explicit, false)));
        declared.into_iter().flatten().map(|method| symbols.method_in(method, owner)).find(|&method| {
            symbols.is_identical(symbols.return_type(method), to)
                && matches!(symbols.param_types(method)[..], [parameter] if symbols.is_identical(parameter, from))
        })
    }
}
