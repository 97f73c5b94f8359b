//! Invocations of methods (§12.8.10) and indexers.

mod constructors;
mod delegates;
mod extensions;

use std::borrow::Cow;

use whet_base::{Diagnostic, Span};
use whet_bound::{Argument, Expr, ExprKind};
use whet_symbols::{Member, MethodBody, MethodId, MethodKind, MethodRef, PropertyRef, TypeId};
use whet_syntax::ast::{self, ExprId};

use crate::context::{Binder, error_expr};
use crate::conversions::stand_in;
use crate::directing::is_switched_off;
use crate::operand::{CallArgument, MethodGroup, Operand, Qualifier};
use crate::overloads::{Callee, Candidate, Failure, Form, Purpose, Request};

/// The method that a group means for some arguments.
pub(crate) struct Choice<'a> {
    pub form: Form<'a>,
    /// Whether it is an extension member, for which the form's argument 0 stands for the qualifier.
    pub is_extension: bool,
    /// Whether the qualifier is really passed, as it is not to a static member of an extension block.
    pub takes_receiver: bool,
}

impl<'a> Binder<'a> {
    pub(crate) fn bind_call(&mut self, id: ExprId) -> Operand {
        let tree = self.tree;
        let ast::Expr { span, kind: ast::ExprKind::Call { callee, arguments } } = &tree[id] else { unreachable!() };
        let callee = self.bind_callee(*callee);
        let arguments = self.bind_arguments(arguments);
        match callee {
            Operand::MethodGroup(group) => self.invoke(*group, arguments, *span),
            Operand::Value(_) | Operand::Conditional(_) | Operand::Switch(_) => {
                let callee = self.natural_value(callee);
                self.invoke_delegate(callee, arguments, *span)
            }
            _ => {
                self.error(149, callee.span(), format!("{} cannot be called", self.describe(&callee)));
                self.abandon_call(Some(callee), arguments, *span)
            }
        }
        .into()
    }

    pub(crate) fn bind_arguments(&mut self, arguments: &[ast::Argument]) -> Vec<CallArgument> {
        let bind = |(index, argument): (usize, &ast::Argument)| {
            let ast::Argument { span, mut name, ref_kind, .. } = *argument;
            let is_repeated = |name: &mut ast::Ident| {
                arguments[..index].iter().any(|it| it.name.is_some_and(|it| it.name == name.name))
            };
            if let Some(repeated) = name.take_if(is_repeated) {
                self.error(1740, repeated.span, format!("the argument `{}` is given twice", repeated.name));
                return CallArgument::new(error_expr(span, Vec::new()));
            }
            CallArgument { name, ref_kind, operand: self.bind_argument_value(argument), span }
        };
        arguments.iter().enumerate().map(bind).collect()
    }

    /// §12.8.10.2
    pub(crate) fn invoke(&mut self, group: MethodGroup, mut arguments: Vec<CallArgument>, span: Span) -> Expr {
        self.note_overloads(span, |binder| binder.methods_of(&group));
        let choice = match self.choose_method(&group, &mut arguments, Purpose::Call) {
            Ok(choice) => choice,
            Err(failure) => return self.refuse_invocation(group, failure, arguments, span),
        };
        let Choice { form, is_extension, takes_receiver } = choice;
        self.note_chosen(span, form.method);
        if self.symbols.find_attribute(Member::Method(form.method.def), "UnmanagedCallersOnly").is_some() {
            let error = Diagnostic::error(8901, span, format!("`{}` is only for native callers", group.name.name));
            self.report(error.help("take its address with `&`, and call the pointer"));
        }
        let mut qualifier = group.qualifier;
        if is_extension {
            let receiver = match std::mem::replace(&mut qualifier, Qualifier::Type(form.method.owner)) {
                Qualifier::Value(value) | Qualifier::TypeOrValue(value) if takes_receiver => {
                    let (ty, ref_kind) = (self.symbols.param_types(form.method)[0], form.candidate.params[0].ref_kind);
                    CallArgument {
                        ref_kind,
                        ..CallArgument::new(self.extension_receiver_argument(value, ty, ref_kind).value)
                    }
                }
                _ => CallArgument::new(stand_in(TypeId::ERROR)),
            };
            arguments.insert(0, receiver);
        }
        let (mut arguments, steps) =
            self.complete_arguments(&form, arguments, &mut qualifier, group.name.span.to(span));
        if is_extension && !takes_receiver {
            arguments.remove(0);
            arguments.iter_mut().for_each(|argument| argument.parameter -= 1);
        }
        let call = self.make_call(qualifier, form.method, arguments, span).after(steps);
        if call.ty == TypeId::VOID && self.is_omitted(form.method.def) {
            return Expr::new(ExprKind::Omitted(Box::new(call)), TypeId::VOID, span);
        }
        call
    }

    /// Tries the group's own methods, and then extension members. It leaves `arguments` as they were.
    pub(crate) fn choose_method(
        &mut self,
        group: &MethodGroup,
        arguments: &mut Vec<CallArgument>,
        purpose: Purpose,
    ) -> Result<Choice<'a>, Failure<'a>> {
        self.best_method(group, arguments, purpose).inspect(|choice| self.note_choice(group, choice.form.method))
    }

    fn best_method(
        &mut self,
        group: &MethodGroup,
        arguments: &mut Vec<CallArgument>,
        purpose: Purpose,
    ) -> Result<Choice<'a>, Failure<'a>> {
        let own = |form| Choice { form, is_extension: false, takes_receiver: false };
        let resolve = |binder: &mut Self, arguments: &[CallArgument], suits: bool| {
            let methods = group.methods.iter().filter(|it| binder.suits_qualifier(&group.qualifier, it.def) == suits);
            let candidates: Vec<_> =
                methods.map(|&method| binder.candidate_through(&group.qualifier, method)).collect();
            let type_arguments = group.type_arguments;
            binder.resolve(&candidates, Request { arguments, type_arguments, has_receiver: false, purpose })
        };
        let mut rejections = match resolve(self, arguments, true) {
            Err(Failure::Inapplicable(rejections)) => rejections,
            decided => return decided.map(own),
        };
        match self.choose_extension(group, arguments, purpose) {
            // What extends other types says nothing about a call to the receiver's own method.
            Err(Failure::Inapplicable(more)) => {
                rejections.extend(more.into_iter().filter(|it| group.methods.is_empty() || !it.reason.is_receiver()));
            }
            decided => return decided,
        }
        // A static method through an instance, or the reverse, is chosen last; making the call then explains the
        // mistake.
        match resolve(self, arguments, false) {
            Err(Failure::Inapplicable(more)) => rejections.extend(more),
            decided => return decided.map(own),
        }
        Err(Failure::Inapplicable(rejections))
    }

    /// Whether the method is static, or not, as the qualifier needs.
    pub(crate) fn suits_qualifier(&self, qualifier: &Qualifier, method: MethodId) -> bool {
        let method = &self.symbols[method];
        match qualifier {
            Qualifier::Implicit => method.is_static() || method.kind == MethodKind::LocalFunction || self.has_this(),
            Qualifier::Type(_) => method.is_static(),
            Qualifier::Value(_) | Qualifier::Base(_) => !method.is_static(),
            Qualifier::TypeOrValue(_) => true,
        }
    }

    fn candidate_through(&self, qualifier: &Qualifier, method: MethodRef) -> Candidate<'a> {
        let overriding = self.renaming_override(qualifier, method).map(|it| &self.symbols.signature(it.def).params[..]);
        Candidate { overriding, ..self.method_candidate(method) }
    }

    /// The override that the qualifier has, if it might give the parameters other names or defaults.
    fn renaming_override(&self, qualifier: &Qualifier, method: MethodRef) -> Option<MethodRef> {
        let symbols = self.symbols;
        let receiver = self.instance_type(qualifier)?;
        let may_differ = symbols[method.def].is_virtual()
            && receiver != method.owner
            && !symbols.is_interface(method.owner)
            && !symbols.signature(method.def).params.is_empty();
        may_differ.then(|| symbols.find_override(receiver, method))
    }

    fn refuse_invocation(
        &mut self,
        group: MethodGroup,
        failure: Failure,
        arguments: Vec<CallArgument>,
        span: Span,
    ) -> Expr {
        let is_absent = matches!(&failure, Failure::Inapplicable(all) if all.is_empty());
        let call = if is_absent {
            self.report(self.missing_member(&group));
            self.abandon_call(None, arguments, span)
        } else {
            self.refuse_call(failure, Callee::Method, arguments, group.name.span)
        };
        let mut parts = self.discard_group(group);
        parts.push(call);
        error_expr(span, parts)
    }

    pub(crate) fn abandon_call(&mut self, callee: Option<Operand>, arguments: Vec<CallArgument>, span: Span) -> Expr {
        self.abandon(span, callee.into_iter().chain(arguments.into_iter().map(|argument| argument.operand)))
    }

    /// Whether calls are dropped: those of an unimplemented partial method, and by `Conditional` (§22.5.3).
    fn is_omitted(&self, method: MethodId) -> bool {
        self.symbols[method].body == MethodBody::Omitted
            || is_switched_off(self.symbols, Member::Method(method), self.cx.scope.file)
    }

    /// §12.8.12.3
    pub(crate) fn invoke_indexer(
        &mut self,
        mut qualifier: Qualifier,
        indexers: &[PropertyRef],
        arguments: Vec<CallArgument>,
        span: Span,
    ) -> Expr {
        let symbols = self.symbols;
        let candidate = |&indexer: &PropertyRef| {
            let method = symbols.getter(indexer).or_else(|| symbols.setter(indexer))?;
            let params = &symbols.property_signature(indexer.def).params[..];
            // An override may have only one of the accessors.
            let accessors = [symbols.getter(indexer), symbols.setter(indexer)].into_iter().flatten();
            let nearest = accessors.filter_map(|it| self.renaming_override(&qualifier, it));
            let nearest = nearest.max_by_key(|it| symbols.self_and_bases(it.owner).count());
            let overriding = nearest.and_then(|it| symbols.signature(it.def).params.get(..params.len()));
            Some(Candidate { method, member: Member::Property(indexer.def), params: Cow::Borrowed(params), overriding })
        };
        let candidates: Vec<_> = indexers.iter().filter_map(candidate).collect();
        match self.resolve(&candidates, Request::call(&arguments)) {
            Ok(form) => {
                let Member::Property(def) = form.candidate.member else {
                    unreachable!("every candidate is an indexer")
                };
                let indexer = PropertyRef { def, owner: form.method.owner, args: form.method.args };
                let (arguments, steps) = self.complete_arguments(&form, arguments, &mut qualifier, span);
                self.property_access(qualifier, indexer, arguments, span).after(steps)
            }
            Err(failure) => {
                let access = self.refuse_call(failure, Callee::Indexer, arguments, span);
                match qualifier {
                    Qualifier::Value(receiver) => error_expr(span, vec![receiver, access]),
                    _ => access,
                }
            }
        }
    }

    /// Calls a static method of the class library that a construct relies on. The arguments have their final types.
    pub(crate) fn call_library(&mut self, method: Option<MethodRef>, arguments: Vec<Expr>, span: Span) -> Expr {
        match method {
            Some(method) => {
                self.make_call(Qualifier::Type(method.owner), method, self.positional(method, arguments), span)
            }
            None => {
                self.fail(Diagnostic::internal(span, "the class library lacks a method that this expression needs"))
            }
        }
    }

    /// One value for each parameter, in order.
    pub(crate) fn positional(&self, method: MethodRef, values: Vec<Expr>) -> Vec<Argument> {
        let params = (0..).zip(&self.symbols.signature(method.def).params);
        params
            .zip(values)
            .map(|((parameter, param), value)| Argument { value, parameter, ref_kind: param.ref_kind })
            .collect()
    }
}
