//! Type inference (§12.6.3).
//!
//! Invariant: parameter types stay as declared, so the only type parameters to be inferred are those that occur in
//! them. The same parameters may occur in the arguments' types, as in a recursive call, and are ordinary types there.

mod bounds;

use smallvec::SmallVec;
use whet_symbols::{CallShape, MethodRef, RefKind, Substitution, TypeId, TypeList, WellKnown};

use self::bounds::{Bound, Variable, Variables};
use crate::collections::Element;
use crate::context::Binder;
use crate::operand::Operand;

/// A lambda or method group, with the signature of the delegate that it is passed as.
struct Function<'o> {
    operand: &'o Operand,
    shape: CallShape,
}

impl Binder<'_> {
    /// The type arguments of `method`, whose parameters for these operands are `formals`.
    pub(crate) fn infer_type_arguments(
        &mut self,
        method: MethodRef,
        operands: &[&Operand],
        formals: &[(RefKind, TypeId)],
    ) -> Option<TypeList> {
        let mut variables = Variables::new(self.symbols, self.symbols[method.def].type_args);
        let mut functions = Vec::new();
        for (operand, &(ref_kind, formal)) in operands.iter().zip(formals) {
            let bound = if matches!(ref_kind, RefKind::Ref | RefKind::Out) { Bound::Exact } else { Bound::Lower };
            self.infer_from_operand(&mut variables, operand, formal, bound, &mut functions);
        }
        let owner = self.symbols.substitution(method.owner);
        loop {
            // §12.6.3.3
            let (ready, waiting): (Vec<_>, Vec<_>) =
                functions.into_iter().partition(|function| !has_unfixed_input(&variables, function));
            for function in ready {
                self.infer_from_output(&mut variables, &function, owner);
            }
            functions = waiting;
            if let Some(arguments) = variables.solution() {
                return Some(arguments);
            }
            for index in next_to_fix(&variables, &functions)? {
                let fixed = self.fix(&variables.all[index])?;
                variables.all[index].fixed = Some(fixed);
            }
        }
    }

    /// Whether the receiver gives a bound to each type parameter that occurs in the type that the method extends.
    pub(crate) fn may_receive(&self, method: MethodRef, receiver: &Operand, formal: TypeId) -> bool {
        let mut variables = Variables::new(self.symbols, self.symbols[method.def].type_args);
        let Some(ty) = receiver.ty() else { return false };
        variables.infer(ty, formal, Bound::Lower);
        // A receiver with several constructions of one interface leaves the choice to the other arguments, and so
        // does a string for a span.
        variables.unfixed_in(formal).all(|index| variables.all[index].has_bounds())
            || self.symbols.def_of(formal).is_some_and(|def| self.symbols.as_instance_of(ty, def).is_some())
            || ty == TypeId::STRING && self.symbols.is_well_known(formal, WellKnown::ReadOnlySpan)
    }

    /// §12.6.3.15
    pub(crate) fn best_common_type(&mut self, operands: &[&Operand]) -> Option<TypeId> {
        let mut variable = Variable::default();
        for operand in operands {
            match operand.ty() {
                Some(ty) => variable.add(ty, Bound::Lower),
                None => self.natural_type(operand).into_iter().for_each(|ty| variable.add(ty, Bound::Function)),
            }
        }
        self.fix(&variable)
    }

    /// The first phase (§12.6.3.2), which also gathers the functions for the second.
    fn infer_from_operand<'o>(
        &mut self,
        variables: &mut Variables,
        operand: &'o Operand,
        formal: TypeId,
        bound: Bound,
        functions: &mut Vec<Function<'o>>,
    ) {
        let symbols = self.symbols;
        if !symbols.is_open(formal) {
            return;
        }
        match operand {
            Operand::Lambda(_) | Operand::MethodGroup(_) if variables.index_of(formal).is_some() => {
                if let Some(ty) = self.natural_type(operand) {
                    variables.infer(ty, formal, Bound::Function);
                }
            }
            Operand::Lambda(_) | Operand::MethodGroup(_) | Operand::AddressOfMethod(_) => {
                let Some(shape) = self.call_shape(self.strip_expression_tree(formal)) else { return };
                if let Operand::Lambda(lambda) = operand {
                    for (param, &(_, formal)) in lambda.typed_parameters().into_iter().flatten().zip(&shape.params) {
                        variables.infer(param.ty, formal, Bound::Exact);
                    }
                    if let Some((_, ty)) = lambda.declared_return {
                        variables.infer(ty, shape.return_type, Bound::Exact);
                    }
                }
                functions.push(Function { operand, shape });
            }
            Operand::Collection(collection) => {
                let Some(formal) = self.collection_element_type(symbols.strip_nullable(formal)) else { return };
                for element in &collection.elements {
                    match element {
                        Element::Single(it) => self.infer_from_operand(variables, it, formal, Bound::Lower, functions),
                        Element::Spread { element, .. } => variables.infer(*element, formal, Bound::Lower),
                    }
                }
            }
            _ => match (operand, symbols.tuple_elements(symbols.strip_nullable(formal))) {
                (Operand::Tuple(tuple), Some(formals)) if formals.len() == tuple.elements.len() => {
                    for (element, formal) in tuple.elements.iter().zip(formals) {
                        self.infer_from_operand(variables, element, formal, bound, functions);
                    }
                }
                _ => operand.ty().into_iter().for_each(|ty| variables.infer(ty, formal, bound)),
            },
        }
    }

    /// §12.6.3.7
    fn infer_from_output(&mut self, variables: &mut Variables, function: &Function, owner: Substitution) {
        let (symbols, shape) = (self.symbols, &function.shape);
        let mut formal = shape.return_type;
        if variables.unfixed_in(formal).next().is_none() {
            return;
        }
        let substitution = variables.substitution(owner);
        let params = shape.params.iter().map(|&(kind, ty)| (kind, symbols.substitute(ty, &substitution))).collect();
        let known = CallShape { params, ..*shape };
        let returned = match function.operand {
            Operand::Lambda(lambda) => match (self.async_result_type(formal), lambda.is_async) {
                (Some(result), true) if lambda.declared_return.is_none() => {
                    formal = result;
                    self.lambda_result(lambda, &known.params)
                }
                _ => self.lambda_return_type(lambda, &known.params),
            },
            Operand::MethodGroup(group) | Operand::AddressOfMethod(group) => self.group_return_type(group, &known),
            _ => None,
        };
        if let Some(ty) = returned {
            variables.infer(ty, formal, Bound::Lower);
        }
    }

    /// §12.6.3.12
    fn fix(&mut self, variable: &Variable) -> Option<TypeId> {
        let symbols = self.symbols;
        // The natural type of a function counts only where nothing else says anything.
        let only_functions = variable.bounds.iter().all(|&(_, bound)| bound == Bound::Function);
        let bounds = variable.bounds.iter().filter(|&&(_, bound)| only_functions || bound != Bound::Function);
        let mut candidates = SmallVec::<[TypeId; 4]>::new();
        for &(ty, _) in bounds.clone() {
            match candidates.iter_mut().find(|candidate| symbols.is_identical(**candidate, ty)) {
                _ if ty == TypeId::ERROR => return Some(ty),
                Some(candidate) => *candidate = self.common_names(*candidate, ty),
                None => candidates.push(ty),
            }
        }
        if let [only] = candidates[..] {
            return Some(only);
        }
        for &(ty, bound) in bounds {
            candidates.retain(|&mut candidate| match bound {
                Bound::Exact | Bound::Function => symbols.is_identical(ty, candidate),
                Bound::Lower => self.type_converts(ty, candidate),
                Bound::Upper => self.type_converts(candidate, ty),
            });
        }
        let mut widest =
            candidates.iter().copied().filter(|&ty| candidates.iter().all(|&other| self.type_converts(other, ty)));
        widest.next().filter(|_| widest.next().is_none())
    }

    /// One of two identical types, keeping only the tuple element names on which they agree.
    fn common_names(&self, first: TypeId, second: TypeId) -> TypeId {
        let symbols = self.symbols;
        match (symbols.tuple_elements(first), symbols.tuple_elements(second)) {
            _ if first == second => first,
            (Some(a), Some(b)) => {
                let elements: Vec<_> = a.into_iter().zip(b).map(|(a, b)| self.common_names(a, b)).collect();
                let names = symbols.tuple_names(first).iter().zip(symbols.tuple_names(second));
                symbols.tuple(&elements, &names.map(|(a, b)| a.filter(|_| a == b)).collect::<Vec<_>>())
            }
            _ => symbols.erase(first),
        }
    }
}

/// The input types of a function (§12.6.3.4).
fn inputs<'f>(function: &'f Function) -> impl Iterator<Item = TypeId> + 'f {
    let is_typed = matches!(function.operand, Operand::Lambda(lambda) if lambda.typed_parameters().is_some());
    function.shape.params.iter().filter(move |_| !is_typed).map(|&(_, ty)| ty)
}

fn has_unfixed_input(variables: &Variables, function: &Function) -> bool {
    inputs(function).any(|ty| variables.unfixed_in(ty).next().is_some())
}

/// The variables with bounds that depend on no other (§12.6.3.6), or else those on which some other depends.
fn next_to_fix(variables: &Variables, waiting: &[Function]) -> Option<SmallVec<[usize; 4]>> {
    let bounded =
        (0..variables.all.len()).filter(|&it| variables.all[it].fixed.is_none() && variables.all[it].has_bounds());
    let occurs = |index: usize, ty: TypeId| variables.unfixed_in(ty).any(|it| it == index);
    let is_output = |index: usize| waiting.iter().any(|function| occurs(index, function.shape.return_type));
    let feeds_output = |index: usize| {
        waiting.iter().any(|function| {
            inputs(function).any(|ty| occurs(index, ty))
                && variables.unfixed_in(function.shape.return_type).next().is_some()
        })
    };
    let mut chosen: SmallVec<_> = bounded.clone().filter(|&index| !is_output(index)).collect();
    if chosen.is_empty() {
        chosen = bounded.filter(|&index| feeds_output(index)).collect();
    }
    (!chosen.is_empty()).then_some(chosen)
}
