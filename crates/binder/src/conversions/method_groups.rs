//! Converts method groups to delegates (§10.8) and function pointers, and finds their natural types.

use whet_base::{Diagnostic, Span};
use whet_bound::{Expr, ExprKind, Receiver};
use whet_symbols::{CallShape, Member, MethodBody, MethodRef, Param, RefKind, Signature, Type, TypeId};

use super::stand_in;
use crate::context::{Binder, error_expr};
use crate::invocation::Choice;
use crate::operand::{CallArgument, MethodGroup, Qualifier};
use crate::overloads::{Failure, Purpose, Reason};

impl Binder<'_> {
    pub(super) fn group_converts(&mut self, group: &MethodGroup, to: TypeId) -> bool {
        self.call_shape(to).is_some_and(|shape| self.choose_for_shape(group, &shape, true).is_ok())
    }

    pub(super) fn convert_group(&mut self, group: MethodGroup, to: TypeId) -> Expr {
        let (symbols, span) = (self.symbols, group.span);
        let Some(shape) = self.call_shape(to) else { return error_expr(span, self.discard_group(group)) };
        let checked = match self.choose_for_shape(&group, &shape, true) {
            Ok(choice) => self.check_target_method(&group, &choice, &shape, to).map(|()| choice),
            Err(failure) => Err(self.no_target_method(&group, &failure, to)),
        };
        let choice = match checked {
            Ok(choice) => choice,
            Err(mistake) => {
                self.report(mistake);
                return error_expr(span, self.discard_group(group));
            }
        };
        let method = choice.form.method;
        let (receiver, method) = match group.qualifier {
            Qualifier::Value(value) | Qualifier::TypeOrValue(value) if choice.takes_receiver => {
                let (_, method) = self.receiver_for(Qualifier::Type(method.owner), method, span);
                (Receiver::Value(self.convert(value.into(), symbols.param_types(method)[0])), method)
            }
            _ if choice.is_extension => self.receiver_for(Qualifier::Type(method.owner), method, span),
            qualifier => self.receiver_for(qualifier, method, span),
        };
        let node = if symbols.is_delegate(to) { ExprKind::Delegate } else { ExprKind::FunctionPointer };
        Expr::new(node(Box::new(receiver), method), to, span)
    }

    /// What the group would return if it were called with these parameters (§12.6.3.7).
    pub(crate) fn group_return_type(&mut self, group: &MethodGroup, shape: &CallShape) -> Option<TypeId> {
        let choice = self.choose_for_shape(group, shape, false).ok()?;
        Some(self.symbols.return_type(choice.form.method))
    }

    /// The signature of a delegate type or a function pointer.
    pub(crate) fn call_shape(&self, ty: TypeId) -> Option<CallShape> {
        match &self.symbols[ty] {
            Type::FunctionPointer(shape) => Some((**shape).clone()),
            _ => self.symbols.delegate_invoke(ty).map(|invoke| self.method_shape(invoke, 0)),
        }
    }

    /// Whether a function could keep a reference that the delegate says is `scoped`.
    pub(crate) fn breaks_scope(&self, own: &Signature, delegate: TypeId) -> bool {
        let symbols = self.symbols;
        symbols.delegate_invoke(delegate).is_some_and(|it| symbols.lets_escape(own, &symbols.signature(it.def).params))
    }

    fn method_shape(&self, method: MethodRef, skipped: usize) -> CallShape {
        let signature = self.symbols.signature(method.def);
        let kinds = signature.params.iter().map(|param| param.ref_kind);
        CallShape {
            params: kinds.zip(self.symbols.param_types(method)).skip(skipped).collect(),
            return_ref: signature.return_ref,
            return_type: self.symbols.return_type(method),
            unmanaged: false,
        }
    }

    /// The group's receiver, if it has one.
    pub(crate) fn discard_group(&self, group: MethodGroup) -> Vec<Expr> {
        match group.qualifier {
            Qualifier::Value(value) | Qualifier::Base(value) => vec![value],
            Qualifier::Implicit | Qualifier::Type(_) | Qualifier::TypeOrValue(_) => Vec::new(),
        }
    }
}

impl<'a> Binder<'a> {
    fn choose_for_shape(
        &mut self,
        group: &MethodGroup,
        shape: &CallShape,
        with_result: bool,
    ) -> Result<Choice<'a>, Failure<'a>> {
        let argument = |&(ref_kind, ty): &(RefKind, TypeId)| {
            let ref_kind = if ref_kind == RefKind::RefReadonly { RefKind::In } else { ref_kind };
            CallArgument { name: None, ref_kind, operand: stand_in(ty), span: Span::NONE }
        };
        let mut arguments = shape.params.iter().map(argument).collect();
        self.choose_method(group, &mut arguments, Purpose::Delegate(with_result.then_some(shape)))
    }

    /// Whether the method's result suits a delegate.
    pub(crate) fn has_result_of(&self, method: MethodRef, shape: &CallShape) -> bool {
        self.returns_as(self.symbols.signature(method.def).return_ref, self.symbols.return_type(method), shape)
    }

    fn check_target_method(
        &self,
        group: &MethodGroup,
        choice: &Choice,
        shape: &CallShape,
        to: TypeId,
    ) -> Result<(), Diagnostic> {
        let (symbols, method) = (self.symbols, choice.form.method);
        let (definition, is_delegate) = (&symbols[method.def], symbols.is_delegate(to));
        let refuse = |number, why: &str| {
            let (method, target) = (symbols.display_method(method), self.show(to));
            Err(Diagnostic::error(number, group.span, format!("`{method}` cannot be converted to `{target}`: {why}")))
        };
        let has = |attribute| symbols.find_attribute(Member::Method(method.def), attribute).is_some();
        if !self.is_callable_as(&self.method_shape(method, choice.takes_receiver.into()), shape) {
            refuse(if is_delegate { 123 } else { 8757 }, "their parameters differ")
        } else if !is_delegate && (choice.takes_receiver || !definition.is_static()) {
            refuse(8759, "it is not static")
        } else if shape.unmanaged != has("UnmanagedCallersOnly") {
            refuse(if is_delegate { 8902 } else { 8786 }, "their calling conventions differ")
        } else if choice.takes_receiver && !symbols.is_reference_type(symbols.param_types(method)[0]) {
            refuse(1113, "it extends a value type")
        } else if !definition.is_static() && symbols.nullable_underlying(method.owner).is_some() {
            refuse(1728, "it is a member of a nullable value")
        } else if matches!(&group.qualifier, Qualifier::Value(value) if symbols.is_ref_like(value.ty)) {
            refuse(29, "its receiver is a `ref struct`, which cannot be boxed")
        } else if self.breaks_scope(symbols.signature(method.def), to) {
            refuse(8986, "the same parameters must be `scoped`")
        } else if has("Conditional") {
            refuse(1618, "it is marked `Conditional`")
        } else if definition.body == MethodBody::Omitted {
            refuse(762, "it is a partial method with no implementation")
        } else {
            Ok(())
        }
    }

    fn no_target_method(&mut self, group: &MethodGroup, failure: &Failure, to: TypeId) -> Diagnostic {
        let (symbols, span, target) = (self.symbols, group.span, self.show(to));
        let Failure::Inapplicable(rejections) = failure else { return self.ambiguity(failure, span) };
        let Some(closest) = rejections.iter().min_by_key(|it| it.reason.distance()) else {
            return self.missing_member(group);
        };
        let method = symbols.display_method(closest.method);
        match closest.reason {
            Reason::Result => {
                let returned = self.show(symbols.return_type(closest.method));
                Diagnostic::error(407, span, format!("`{method}` returns `{returned}`, which does not suit `{target}`"))
            }
            Reason::Inference => Diagnostic::error(
                411,
                span,
                format!("the type arguments of `{method}` cannot be inferred from `{target}`"),
            ),
            _ => {
                let number = if symbols.is_delegate(to) { 123 } else { 8757 };
                Diagnostic::error(number, span, format!("no overload of `{}` matches `{target}`", group.name.name))
            }
        }
    }

    /// The delegate type of the signature that all methods of the nearest scope share.
    pub(super) fn natural_group_type(&mut self, group: &MethodGroup) -> Option<TypeId> {
        let symbols = self.symbols;
        let explicit = group.type_arguments;
        let own = group.methods.iter().filter(|method| self.suits_qualifier(&group.qualifier, method.def));
        let mut methods: Vec<(MethodRef, usize)> = own
            .filter(|method| symbols[method.def].type_params.len() == explicit.len())
            .map(|&method| (MethodRef { args: explicit, ..method }, 0))
            .collect();
        if methods.is_empty() {
            methods = self.extensions_for_receiver(group);
        }
        let (&(method, skipped), others) = methods.split_first()?;
        let shape = self.method_shape(method, skipped);
        if others.iter().any(|&(other, skipped)| self.method_shape(other, skipped) != shape) {
            return None;
        }
        let declared = &symbols.signature(method.def).params[skipped..];
        let params =
            declared.iter().zip(&shape.params).map(|(param, &(_, ty))| Param { ty, ..param.clone() }).collect();
        Some(symbols.delegate_type(&Signature { params, return_type: shape.return_type, return_ref: shape.return_ref }))
    }
}
