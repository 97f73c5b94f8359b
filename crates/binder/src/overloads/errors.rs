//! Explains a failed overload resolution, by way of the candidate that came nearest.

use whet_base::{Code, Diagnostic, Span};
use whet_bound::Expr;
use whet_symbols::{Member, MethodRef, RefKind, TypeId};

use super::applicability::is_passable;
use super::{Failure, Reason, Rejection};
use crate::context::Binder;
use crate::operand::{CallArgument, Operand};
use crate::spelling::closest;

/// How many rejected overloads a message lists.
const LISTED: usize = 6;

/// What is being called, as a message names it.
#[derive(Clone, Copy)]
pub(crate) enum Callee {
    Method,
    Constructor(TypeId),
    Delegate(TypeId),
    Indexer,
}

impl Binder<'_> {
    /// Reports the failure, and gives the expression that stands for the call. `arguments` has no receiver.
    pub(crate) fn refuse_call(
        &mut self,
        failure: Failure,
        callee: Callee,
        mut arguments: Vec<CallArgument>,
        span: Span,
    ) -> Expr {
        let is_follow_on = arguments.iter().any(|it| it.operand.ty().is_some_and(|ty| self.symbols.contains_error(ty)));
        match &failure {
            Failure::Ambiguous(_) if is_follow_on => {}
            Failure::Ambiguous(_) => self.report(self.ambiguity(&failure, span)),
            Failure::Inapplicable(rejections) => match self.nearest(rejections, &arguments) {
                Some(Rejection { reason: Reason::Inference, .. }) if is_follow_on => {}
                Some(nearest) => self.blame(nearest, rejections, callee, &mut arguments, span),
                None => self.report(self.wrong_count(callee, None, arguments.len(), span)),
            },
        }
        self.abandon(span, arguments.into_iter().map(|argument| argument.operand))
    }

    /// Of candidates that came equally far, one whose delegate has the shape of the lambda is the likelier meant.
    fn nearest<'r, 'a>(&mut self, all: &'r [Rejection<'a>], arguments: &[CallArgument]) -> Option<&'r Rejection<'a>> {
        all.iter().min_by_key(|rejection| {
            let Reason::Argument { index, expected, .. } = rejection.reason else {
                return (rejection.reason.distance().0, 0, false);
            };
            let index = index - usize::from(rejection.has_receiver);
            let misfits = matches!(&arguments[index].operand, Operand::Lambda(it) if !self.lambda_fits(it, expected));
            (rejection.reason.distance().0, -(index as isize), misfits)
        })
    }

    pub(crate) fn ambiguity(&self, failure: &Failure, span: Span) -> Diagnostic {
        let mut diagnostic = Diagnostic::error(121, span, "this call is ambiguous");
        if let Failure::Ambiguous(forms) = failure {
            let [first, second] = forms.each_ref().map(|form| self.show_candidate(form.candidate.member, form.method));
            diagnostic.message = format!("this call could mean `{first}` or `{second}`");
        }
        diagnostic.help("cast an argument to choose between them")
    }

    fn blame(
        &mut self,
        nearest: &Rejection,
        all: &[Rejection],
        callee: Callee,
        arguments: &mut [CallArgument],
        span: Span,
    ) {
        let skipped = usize::from(nearest.has_receiver);
        let message = self.why(nearest, arguments);
        let error = |number, span| Diagnostic::error(number, span, message.clone());
        let name_span = |index: usize| arguments[index - skipped].name.map_or(span, |name| name.span);
        let mut relevant: Vec<_> = all.iter().filter(|it| !it.reason.is_receiver()).collect();
        let lacks_argument = |it: &&&Rejection| matches!(it.reason, Reason::MissingArgument { .. });
        let mut diagnostic = match nearest.reason {
            Reason::Constraint => {
                return self.diagnostics.extend(self.symbols.method_constraint_errors(nearest.method, span));
            }
            Reason::Argument { index, expected, ref_kind } => {
                let argument = &mut arguments[index - skipped];
                match &argument.operand {
                    _ if !is_passable(argument.ref_kind, ref_kind) => {
                        error(if matches!(ref_kind, RefKind::Ref | RefKind::Out) { 1620 } else { 1615 }, argument.span)
                    }
                    Operand::MethodGroup(group) if self.is_missing(group) => {
                        return self.report(self.missing_member(group));
                    }
                    // Converting these says which of their parts is at fault.
                    operand @ (Operand::Lambda(_) | Operand::Collection(_)) => {
                        argument.operand = self.convert(operand.clone(), expected).into();
                        return;
                    }
                    operand => error(1503, operand.span()).primary(format!("this is {}", self.describe(operand))),
                }
            }
            Reason::Inference => error(411, span).help("write the type arguments after the name, in `<…>`"),
            Reason::Receiver(_) => return self.report(error(1929, span)),
            Reason::ReceiverInference => return self.report(error(411, span)),
            Reason::UnknownName(index) => {
                let unknown = error(if matches!(callee, Callee::Delegate(_)) { 1746 } else { 1739 }, name_span(index));
                let params = nearest.candidate.visible().iter().map(|param| param.name);
                match arguments[index - skipped].name.and_then(|name| closest(name.name, params)) {
                    Some(similar) => unknown.help(format!("did you mean `{similar}`?")),
                    None => unknown,
                }
            }
            Reason::NameAlreadyGiven(index) => error(1744, name_span(index)),
            Reason::NameOutOfPosition(index) => error(8323, name_span(index)),
            Reason::TypeArgumentCount => error(if nearest.method.args.is_empty() { 308 } else { 305 }, span),
            Reason::MissingArgument { .. } if relevant.iter().filter(lacks_argument).count() == 1 => error(7036, span),
            Reason::MissingArgument { .. } | Reason::TooManyArguments | Reason::Result => {
                self.wrong_count(callee, Some(nearest.method), arguments.len(), span)
            }
        };
        relevant.sort_by_key(|rejection| rejection.reason.distance());
        let others = relevant.into_iter().map(|it| self.why(it, arguments)).filter(|why| *why != diagnostic.message);
        let others: Vec<_> = others.collect();
        diagnostic.help.extend(others.iter().take(LISTED).cloned());
        if others.len() > LISTED {
            diagnostic.help.push(format!("{} did not apply either", counted(others.len() - LISTED, "more overload")));
        }
        if matches!(diagnostic.code, Code::Cs(1501 | 1503 | 1729 | 7036)) {
            let types = std::iter::repeat_n(None, skipped).chain(arguments.iter().map(|it| it.operand.ty()));
            diagnostic =
                self.symbols.blame_missing_overload(diagnostic, nearest.method.def, &types.collect::<Vec<_>>());
        }
        self.report(diagnostic);
    }

    fn wrong_count(&self, callee: Callee, method: Option<MethodRef>, count: usize, span: Span) -> Diagnostic {
        let (number, subject) = match (callee, method) {
            (Callee::Constructor(ty), _) => (1729, format!("no constructor of `{}` takes", self.show(ty))),
            (Callee::Delegate(ty), _) => (1593, format!("the delegate `{}` does not take", self.show(ty))),
            (Callee::Method, Some(method)) => {
                (1501, format!("no overload of `{}` takes", self.symbols[method.def].name))
            }
            (Callee::Method | Callee::Indexer, _) => (1501, "no indexer takes".to_owned()),
        };
        Diagnostic::error(number, span, format!("{subject} {}", counted(count, "argument")))
    }

    /// A sentence about the candidate.
    fn why(&self, rejection: &Rejection, arguments: &[CallArgument]) -> String {
        let skipped = usize::from(rejection.has_receiver);
        let params = rejection.candidate.visible();
        let name = |index: usize| arguments[index - skipped].name.map_or("", |name| name.name.as_str());
        let predicate = match rejection.reason {
            Reason::TypeArgumentCount => format!("takes {}", counted(rejection.method.args.len(), "type argument")),
            Reason::TooManyArguments => format!("takes {}", counted(params.len() - skipped, "argument")),
            Reason::MissingArgument { parameter } => format!("needs an argument for `{}`", params[parameter].name),
            Reason::UnknownName(index) => format!("has no parameter named `{}`", name(index)),
            Reason::NameAlreadyGiven(index) => format!("already has an argument for `{}`", name(index)),
            Reason::NameOutOfPosition(index) => {
                format!("has `{}` in another position, so the arguments after it need names too", name(index))
            }
            Reason::Inference => "has type parameters that cannot be inferred from these arguments".to_owned(),
            Reason::Constraint => "has constraints that these type arguments break".to_owned(),
            Reason::Receiver(extended) => format!("extends `{}`, which this is not", self.show(extended)),
            Reason::ReceiverInference => format!("extends `{}`, which this is not", self.show(params[0].ty)),
            Reason::Result => "has the wrong return type".to_owned(),
            Reason::Argument { index, expected, ref_kind } => {
                let (argument, number) = (&arguments[index - skipped], index - skipped + 1);
                match ref_kind {
                    _ if is_passable(argument.ref_kind, ref_kind) => {
                        let (expected, found) = (self.show(expected), self.describe(&argument.operand));
                        format!("expects `{expected}` for argument {number}, not {found}")
                    }
                    RefKind::Ref | RefKind::Out => format!("needs `{}` before argument {number}", ref_kind.text()),
                    _ => format!("does not take argument {number} with `{}`", argument.ref_kind.text()),
                }
            }
        };
        format!("`{}` {predicate}", self.show_candidate(rejection.candidate.member, rejection.method))
    }

    fn show_candidate(&self, member: Member, method: MethodRef) -> String {
        match member {
            Member::Method(_) => self.symbols.display_method(method),
            _ => self.symbols.display_member(member),
        }
    }
}

/// "1 argument", "2 arguments".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
