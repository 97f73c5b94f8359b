//! Exact, lower-bound and upper-bound inferences (§12.6.3.9 to §12.6.3.11).

use smallvec::SmallVec;
use whet_symbols::{RefKind, Substitution, Symbols, Type, TypeDefId, TypeId, TypeList, Variance, WellKnown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    Lower,
    Upper,
    /// The natural type of a lambda or method group.
    Function,
}

impl Bound {
    fn reversed(self) -> Bound {
        match self {
            Bound::Lower => Bound::Upper,
            Bound::Upper => Bound::Lower,
            Bound::Exact | Bound::Function => self,
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Variable {
    pub bounds: SmallVec<[(TypeId, Bound); 2]>,
    pub fixed: Option<TypeId>,
}

impl Variable {
    pub fn add(&mut self, ty: TypeId, bound: Bound) {
        if !self.bounds.contains(&(ty, bound)) {
            self.bounds.push((ty, bound));
        }
    }

    pub fn has_bounds(&self) -> bool {
        !self.bounds.is_empty()
    }
}

/// One variable for each type parameter of a method.
pub(super) struct Variables<'a> {
    symbols: &'a Symbols,
    params: TypeList,
    pub all: SmallVec<[Variable; 3]>,
}

impl<'a> Variables<'a> {
    pub fn new(symbols: &'a Symbols, params: TypeList) -> Variables<'a> {
        Variables { symbols, params, all: SmallVec::from_elem(Variable::default(), params.len()) }
    }

    pub fn index_of(&self, ty: TypeId) -> Option<usize> {
        self.params.iter().position(|&param| param == ty)
    }

    pub fn unfixed_in(&self, ty: TypeId) -> impl Iterator<Item = usize> {
        (0..self.all.len())
            .filter(move |&it| self.all[it].fixed.is_none() && self.symbols.mentions(ty, self.params[it]))
    }

    /// The type arguments, once all are fixed.
    pub fn solution(&self) -> Option<TypeList> {
        self.all
            .iter()
            .map(|variable| variable.fixed)
            .collect::<Option<SmallVec<[_; 4]>>>()
            .map(|it| TypeList::new(&it))
    }

    /// `owner`, and each fixed variable to its type.
    pub fn substitution(&self, owner: Substitution) -> Substitution {
        let known = self.all.iter().zip(self.params.iter()).map(|(variable, &param)| variable.fixed.unwrap_or(param));
        owner.and(self.params, known.collect())
    }

    /// Infers from `actual` to the declared type `formal`.
    pub fn infer(&mut self, actual: TypeId, formal: TypeId, bound: Bound) {
        let symbols = self.symbols;
        if !symbols.is_open(formal) || actual == TypeId::VOID {
            return;
        }
        if let Some(index) = self.index_of(formal) {
            return self.all[index].add(actual, bound);
        }
        // With a lower bound `actual` converts to `formal`, and with an upper one the reverse.
        let (narrow, wide) = if bound == Bound::Upper { (formal, actual) } else { (actual, formal) };
        let mut infer = |narrow: TypeId, wide: TypeId, variance: Variance, is_reference_only: bool| {
            let (actual, formal) = if bound == Bound::Upper { (wide, narrow) } else { (narrow, wide) };
            let inner = match variance {
                _ if is_reference_only && !symbols.is_reference_type(actual) => Bound::Exact,
                Variance::None => Bound::Exact,
                Variance::Out => bound,
                Variance::In => bound.reversed(),
            };
            self.infer(actual, formal, inner);
        };
        match (&symbols[narrow], &symbols[wide]) {
            (Type::Error, _) => {
                symbols[wide].parts().into_iter().for_each(|part| infer(narrow, part, Variance::None, false))
            }
            (&Type::Array { element: a, rank }, &Type::Array { element: b, rank: other }) if rank == other => {
                infer(a, b, Variance::Out, true);
            }
            (&Type::Pointer(a), &Type::Pointer(b)) => infer(a, b, Variance::None, false),
            (Type::FunctionPointer(a), Type::FunctionPointer(b)) if a.params.len() == b.params.len() => {
                let by_value = |kind, variance| if kind == RefKind::None { variance } else { Variance::None };
                for (&(kind, a), &(_, b)) in a.params.iter().zip(&b.params) {
                    infer(a, b, by_value(kind, Variance::In), true);
                }
                infer(a.return_type, b.return_type, by_value(a.return_ref, Variance::Out), true);
            }
            (_, &Type::Named { def, args }) => {
                if let Some((element, variance)) = sequence_element(symbols, narrow, wide, bound) {
                    return infer(element, args[0], variance, true);
                }
                let is_elementwise = symbols[def]
                    .well_known
                    .is_some_and(|which| which == WellKnown::Nullable || WellKnown::TUPLES.contains(&which));
                let Some(instance) = unique_instance(symbols, narrow, def, bound) else { return };
                let pairs = symbols.type_args(instance).as_slice().iter().zip(args.iter());
                for ((&a, &b), &param) in pairs.zip(symbols[def].type_args.iter()) {
                    let declared = symbols.as_type_param(param).map_or(Variance::None, |param| symbols[param].variance);
                    infer(a, b, if is_elementwise { Variance::Out } else { declared }, !is_elementwise);
                }
            }
            _ => {}
        }
    }
}

/// The element type of an array or span that converts to the span or list interface `wide`, and how it may vary.
fn sequence_element(symbols: &Symbols, narrow: TypeId, wide: TypeId, bound: Bound) -> Option<(TypeId, Variance)> {
    let which = symbols.as_well_known(wide)?;
    let vector = symbols.as_array(narrow).filter(|&(_, rank)| rank == 1).map(|(element, _)| element);
    match which {
        WellKnown::Span if bound != Bound::Upper => Some((vector?, Variance::None)),
        WellKnown::ReadOnlySpan if bound != Bound::Upper => {
            Some((vector.or_else(|| Some(symbols.span_element(narrow)?.0))?, Variance::Out))
        }
        _ if bound != Bound::Exact && WellKnown::ARRAY_INTERFACES.contains(&which) => Some((vector?, Variance::Out)),
        _ => None,
    }
}

/// The one construction of `def` that the type is, inherits from or implements.
fn unique_instance(symbols: &Symbols, ty: TypeId, def: TypeDefId, bound: Bound) -> Option<TypeId> {
    let is_instance = |&ty: &TypeId| symbols.def_of(ty) == Some(def);
    if is_instance(&ty) {
        return Some(ty);
    }
    if bound == Bound::Exact || symbols[def].is_sealed() {
        return None;
    }
    if !symbols[def].is_interface() {
        return symbols.self_and_bases(ty).find(is_instance);
    }
    let mut instances = symbols.all_interfaces(ty).as_slice().iter().copied().filter(is_instance);
    instances.next().filter(|&first| instances.all(|other| symbols.is_identical(first, other)))
}
