//! Explains a failed overload resolution, by way of the candidate that came nearest.

use whet_base::{Diagnostic, Span};
use whet_bound::Expr;
use whet_symbols::{Member, MethodRef, RefKind, TypeId};

use super::applicability::is_passable;
use super::{Failure, Reason, Rejection};
use crate::context::Binder;
use crate::operand::{CallArgument, Operand};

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
        let symbols = self.symbols;
        let skipped = usize::from(nearest.has_receiver);
        let name_span = |index: usize| arguments[index - skipped].name.map_or(span, |name| name.span);
        let member = self.show_candidate(nearest.candidate.member, nearest.method);
        let error =
            |number, span| Diagnostic::error(number, span, format!("`{member}` {}", self.why(nearest, arguments)));
        let relevant = all.iter().filter(|it| it.reason != Reason::Receiver);
        let mut diagnostic = match nearest.reason {
            Reason::Constraint => {
                self.diagnostics.extend(symbols.method_constraint_errors(nearest.method, span));
                return;
            }
            Reason::Argument { index, expected, ref_kind } => {
                let argument = &mut arguments[index - skipped];
                if !is_passable(argument.ref_kind, ref_kind) {
                    let span = argument.span;
                    let message = format!("`{member}` {}", self.why(nearest, arguments));
                    Diagnostic::error(
                        if matches!(ref_kind, RefKind::Ref | RefKind::Out) { 1620 } else { 1615 },
                        span,
                        message,
                    )
                } else if matches!(argument.operand, Operand::Lambda(_))
                    || self.explains_mismatch(&argument.operand, expected)
                        && !matches!(argument.operand, Operand::MethodGroup(_))
                {
                    argument.operand = self.convert(argument.operand.clone(), expected).into();
                    return;
                } else {
                    match &argument.operand {
                        Operand::MethodGroup(group)
                            if group.methods.is_empty() && !self.has_extension_methods(group) =>
                        {
                            self.missing_member(group)
                        }
                        operand => {
                            let (found, span) = (self.describe(operand), operand.span());
                            let message = format!("`{member}` {}", self.why(nearest, arguments));
                            Diagnostic::error(1503, span, message).primary(format!("this is {found}"))
                        }
                    }
                }
            }
            Reason::Inference => error(411, span).help("write the type arguments after the name, in `<…>`"),
            Reason::UnknownName(index) => {
                error(if matches!(callee, Callee::Delegate(_)) { 1746 } else { 1739 }, name_span(index))
            }
            Reason::NameAlreadyGiven(index) => error(1744, name_span(index)),
            Reason::NameOutOfPosition(index) => error(8323, name_span(index)),
            Reason::TypeArgumentCount => error(if nearest.method.args.is_empty() { 308 } else { 305 }, span),
            Reason::Receiver => error(1929, span),
            Reason::MissingArgument { .. } if relevant.clone().count() == 1 => error(7036, span),
            Reason::MissingArgument { .. } | Reason::TooManyArguments | Reason::Result => {
                self.wrong_count(callee, Some(nearest.method), arguments.len(), span)
            }
        };
        if relevant.clone().count() > 1 {
            let mut listed: Vec<_> = relevant.collect();
            listed.sort_by_key(|rejection| rejection.reason.distance());
            for rejection in listed.into_iter().take(LISTED) {
                let member = self.show_candidate(rejection.candidate.member, rejection.method);
                diagnostic = diagnostic.help(format!("`{member}` {}", self.why(rejection, arguments)));
            }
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

    /// Completes a sentence whose subject is the candidate.
    fn why(&self, rejection: &Rejection, arguments: &[CallArgument]) -> String {
        let skipped = usize::from(rejection.has_receiver);
        let params = rejection.candidate.visible();
        let name = |index: usize| arguments[index - skipped].name.map_or("", |name| name.name.as_str());
        match rejection.reason {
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
            Reason::Receiver => "extends another type than that of this receiver".to_owned(),
            Reason::Result => "has the wrong return type".to_owned(),
            Reason::Argument { index, expected, ref_kind } => {
                let (argument, number) = (&arguments[index - skipped], index - skipped + 1);
                match ref_kind {
                    _ if is_passable(argument.ref_kind, ref_kind) => {
                        let (expected, found) = (self.show(expected), self.describe(&argument.operand));
                        format!("expects `{expected}` for argument {number}, not {found}")
                    }
                    RefKind::Ref | RefKind::Out => format!("needs `{}` before argument {number}", keyword(ref_kind)),
                    _ => format!("does not take argument {number} with `{}`", keyword(argument.ref_kind)),
                }
            }
        }
    }

    fn show_candidate(&self, member: Member, method: MethodRef) -> String {
        match member {
            Member::Method(_) => self.symbols.display_method(method),
            _ => self.symbols.display_member(member),
        }
    }
}

fn keyword(ref_kind: RefKind) -> &'static str {
    match ref_kind {
        RefKind::None => "",
        RefKind::Ref => "ref",
        RefKind::Out => "out",
        RefKind::In => "in",
        RefKind::RefReadonly => "ref readonly",
    }
}

/// "1 argument", "2 arguments".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
