//! Whether one candidate applies to an argument list (§12.6.4.2).

use smallvec::SmallVec;
use whet_symbols::{Attribute, MethodRef, Param, RefKind, TypeId, TypeList};

use super::{Candidate, Form, Purpose, Reason, Request};
use crate::context::Binder;
use crate::conversions::Route;
use crate::operand::{CallArgument, Operand};

type Applied<'a> = Result<Form<'a>, (MethodRef, Reason)>;

impl<'a> Binder<'a> {
    /// Tries the normal form, and then the expanded one.
    pub(super) fn apply_candidate(&mut self, candidate: &Candidate<'a>, request: Request) -> Applied<'a> {
        let explicit = request.type_arguments;
        if !explicit.is_empty() && explicit.len() != candidate.method.args.len() {
            return Err((candidate.method, Reason::TypeArgumentCount));
        }
        let normal = match self.apply_form(candidate, request, None) {
            Ok(form) => return Ok(form),
            Err(rejection) => rejection,
        };
        let collection = candidate.params.last().filter(|last| last.is_params && request.purpose == Purpose::Call);
        let Some(element) = collection.and_then(|param| self.collection_element_type(param.ty)) else {
            return Err(normal);
        };
        self.apply_form(candidate, request, Some(element))
            .map_err(|expanded| if normal.1.distance() < expanded.1.distance() { normal } else { expanded })
    }

    /// `element` is the declared element type of the `params` collection, for the expanded form.
    fn apply_form(&mut self, candidate: &Candidate<'a>, request: Request, element: Option<TypeId>) -> Applied<'a> {
        let (symbols, params, arguments) = (self.symbols, &candidate.params, request.arguments);
        let mut method = candidate.method;
        let positions =
            correspond(candidate.visible(), request, element.is_some()).map_err(|reason| (method, reason))?;
        let declared = |position: usize| match element {
            Some(element) if position + 1 == params.len() => (RefKind::None, element),
            _ => (params[position].ref_kind, params[position].ty),
        };

        if !request.type_arguments.is_empty() {
            method.args = request.type_arguments;
        } else if !method.args.is_empty() {
            let formals: SmallVec<[_; 4]> = positions.iter().map(|&position| declared(position)).collect();
            method.args = self.infer_from(method, arguments, &formals, request).map_err(|reason| (method, reason))?;
        }
        let substitution = symbols.method_substitution(method);
        let mut targets = SmallVec::new();
        for (index, (argument, &position)) in arguments.iter().zip(&positions).enumerate() {
            let (ref_kind, ty) = declared(position);
            let expected = symbols.substitute(ty, &substitution);
            if index == 0 && request.has_receiver {
                if !self.accepts_receiver(&argument.operand, expected, ref_kind, request.purpose) {
                    return Err((method, Reason::Receiver(expected)));
                }
            } else if !self.accepts_argument(argument, expected, ref_kind) {
                return Err((method, Reason::Argument { index, expected, ref_kind }));
            }
            targets.push((position, expected));
        }
        if !self.meets_constraints(method) {
            return Err((method, Reason::Constraint));
        }
        if matches!(request.purpose, Purpose::Delegate(Some(shape)) if !self.has_result_of(method, shape)) {
            return Err((method, Reason::Result));
        }
        Ok(Form { candidate: candidate.clone(), method, is_expanded: element.is_some(), targets })
    }

    fn infer_from(
        &mut self,
        method: MethodRef,
        arguments: &[CallArgument],
        formals: &[(RefKind, TypeId)],
        request: Request,
    ) -> Result<TypeList, Reason> {
        // Most extension methods of a name are for other receivers. Finding that first spares binding their lambdas.
        if request.has_receiver && !self.may_receive(method, &arguments[0].operand, formals[0].1) {
            return Err(Reason::ReceiverInference);
        }
        let operands: SmallVec<[&Operand; 4]> = arguments.iter().map(|argument| &argument.operand).collect();
        self.infer_type_arguments(method, &operands, formals).ok_or(Reason::Inference)
    }

    pub(crate) fn meets_constraints(&self, method: MethodRef) -> bool {
        let symbols = self.symbols;
        let params = &symbols[method.def].type_params;
        params.is_empty() || {
            let substitution = symbols.method_substitution(method);
            params.iter().zip(method.args.iter()).all(|(&param, &argument)| {
                symbols.contains_error(argument) || symbols.unsatisfied(param, argument, &substitution).is_none()
            })
        }
    }

    pub(crate) fn accepts_argument(&mut self, argument: &CallArgument, expected: TypeId, ref_kind: RefKind) -> bool {
        let symbols = self.symbols;
        match (argument.ref_kind, &argument.operand) {
            (RefKind::None, Operand::Interpolation(_)) if ref_kind == RefKind::Ref => {
                self.symbols.is_interpolation_handler(expected)
            }
            _ if !is_passable(argument.ref_kind, ref_kind) => false,
            (RefKind::None, operand) => self.converts(operand, expected),
            (_, operand) => operand.ty().is_none_or(|ty| {
                symbols.is_identical(ty, expected) || symbols.contains_error(ty) || symbols.contains_error(expected)
            }),
        }
    }

    /// §12.8.10.3
    pub(crate) fn accepts_receiver(&self, receiver: &Operand, to: TypeId, ref_kind: RefKind, purpose: Purpose) -> bool {
        receiver.ty().is_some_and(|from| match ref_kind {
            RefKind::Ref => self.symbols.is_identical(from, to),
            _ => self.is_receiver_conversion(from, to, purpose == Purpose::Call),
        })
    }

    fn is_receiver_conversion(&self, from: TypeId, to: TypeId, allows_span: bool) -> bool {
        match self.standard_type_route(from, to) {
            Some(Route::Error | Route::Identity | Route::Reference | Route::Boxing) => true,
            Some(Route::Span) => allows_span,
            _ => match (self.symbols.tuple_elements(from), self.symbols.tuple_elements(to)) {
                (Some(sources), Some(targets)) if sources.len() == targets.len() => {
                    sources.into_iter().zip(targets).all(|(from, to)| self.is_receiver_conversion(from, to, false))
                }
                _ => false,
            },
        }
    }
}

/// Whether an argument's modifier suits its parameter's.
pub(super) fn is_passable(argument: RefKind, parameter: RefKind) -> bool {
    argument == parameter || matches!(parameter, RefKind::In | RefKind::RefReadonly) && argument != RefKind::Out
}

/// The parameter of each argument (§12.6.2.2).
fn correspond(params: &[Param], request: Request, is_expanded: bool) -> Result<SmallVec<[usize; 4]>, Reason> {
    let mut positions = SmallVec::<[usize; 4]>::new();
    let mut out_of_position = None;
    for (index, argument) in request.arguments.iter().enumerate() {
        let position = match argument.name {
            Some(name) => {
                let position =
                    params.iter().position(|param| param.name == name.name).ok_or(Reason::UnknownName(index))?;
                if positions.contains(&position) {
                    return Err(Reason::NameAlreadyGiven(index));
                }
                out_of_position = out_of_position.or((position != index).then_some(index));
                position
            }
            None => match out_of_position {
                Some(named) => return Err(Reason::NameOutOfPosition(named)),
                // A `params` argument that is named stands alone.
                None if is_expanded && index >= params.len() && request.arguments[params.len() - 1].name.is_some() => {
                    return Err(Reason::TooManyArguments);
                }
                None if is_expanded => index.min(params.len() - 1),
                None if index < params.len() => index,
                None => return Err(Reason::TooManyArguments),
            },
        };
        positions.push(position);
    }
    if positions.len() < params.len() || is_expanded {
        let required = &params[..params.len() - usize::from(is_expanded)];
        let is_missing = |(index, param): (usize, &Param)| {
            !positions.contains(&index) && (request.purpose != Purpose::Call || !is_optional(param))
        };
        if let Some(parameter) = required.iter().enumerate().position(is_missing) {
            return Err(Reason::MissingArgument { parameter });
        }
    }
    Ok(positions)
}

fn is_optional(param: &Param) -> bool {
    param.default.is_some() || Attribute::find(&param.attributes, "Optional").is_some()
}
