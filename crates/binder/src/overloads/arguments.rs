//! Completes the argument list of the chosen member (§12.6.2): conversions, `params` collections and defaults.

use whet_base::{Diagnostic, Span};
use whet_bound::{Argument, Capture, Expr, Step};
use whet_symbols::{Attribute, AttributeArgument, Constant, DefaultValue, Param, RefKind, TypeId};

use super::Form;
use crate::collections::{Element, UnconvertedCollection};
use crate::context::{Binder, error_expr, int_literal};
use crate::directing::attribute_constant;
use crate::operand::{CallArgument, Operand, Qualifier};
use crate::survey::Entity;
use crate::variables::Use;

/// How deeply `params` collections may nest before they are taken to recur.
const MAX_GATHERING: u32 = 16;

impl Binder<'_> {
    /// The steps, which are rare, come before the call: they hold what an interpolation handler needs to see.
    pub(crate) fn complete_arguments(
        &mut self,
        form: &Form,
        written: Vec<CallArgument>,
        qualifier: &mut Qualifier,
        span: Span,
    ) -> (Vec<Argument>, Vec<Step>) {
        let symbols = self.symbols;
        let (params, visible) = (&form.candidate.params, form.candidate.visible());
        let substitution = symbols.method_substitution(form.method);
        let texts = if written.len() < params.len() {
            form.targets.iter().zip(&written).map(|(&(position, _), it)| (position, it.operand.span())).collect()
        } else {
            Vec::new()
        };
        params.iter().for_each(|param| self.check_pointer_use(param.ty, span));
        let mut arguments = Vec::with_capacity(params.len());
        let mut steps = Vec::new();
        let mut elements = Vec::new();
        // Where the collection comes in the order of evaluation.
        let mut collection_at = None;

        for (argument, &(position, ty)) in written.into_iter().zip(&form.targets) {
            let param = &params[position];
            if let Some(name) = argument.name {
                self.note(name, |_| Some(Entity::of_parameter(&visible[position])));
            }
            if form.is_expanded && position + 1 == params.len() {
                collection_at.get_or_insert(arguments.len());
                elements.push(Element::Single(argument.operand));
                continue;
            }
            let value = match argument.operand {
                Operand::Interpolation(text) if self.symbols.is_interpolation_handler(ty) => {
                    let context = self.handler_context(form, param, qualifier, &mut arguments, &mut steps, text.span);
                    self.fill_handler(*text, ty, context)
                }
                _ => self.pass_argument(argument, ty, param.ref_kind),
            };
            arguments.push(Argument { value, parameter: position as u32, ref_kind: param.ref_kind });
        }
        if form.is_expanded {
            let position = params.len() - 1;
            let ty = symbols.substitute(params[position].ty, &substitution);
            let value = self.gather(UnconvertedCollection { span, elements }, ty);
            let collection = Argument { value, parameter: position as u32, ref_kind: RefKind::None };
            arguments.insert(collection_at.unwrap_or(arguments.len()), collection);
        }
        if arguments.len() < params.len() {
            for (position, param) in params.iter().enumerate() {
                if arguments.iter().all(|argument| argument.parameter as usize != position) {
                    let ty = symbols.substitute(param.ty, &substitution);
                    let value = match self.caller_information(&visible[position], visible, &texts, span) {
                        Some(value) => self.convert(value.into(), ty),
                        None => self.default_argument(&visible[position], ty, span),
                    };
                    arguments.push(Argument { value, parameter: position as u32, ref_kind: param.ref_kind });
                }
            }
        }
        (arguments, steps)
    }

    /// Builds a `params` collection, whose own constructor or `Add` may take another.
    fn gather(&mut self, collection: UnconvertedCollection, ty: TypeId) -> Expr {
        if self.gathering > MAX_GATHERING {
            self.error(9223, collection.span, format!("building `{}` for `params` would never end", self.show(ty)));
            return Expr { ty, ..self.abandon(collection.span, collection.into_operands()) };
        }
        self.gathering += 1;
        let built = self.finish_collection(collection, ty);
        self.gathering -= 1;
        built
    }

    /// Converts one argument that is known to suit its parameter.
    pub(crate) fn pass_argument(&mut self, argument: CallArgument, ty: TypeId, ref_kind: RefKind) -> Expr {
        let warning = match (argument.ref_kind, ref_kind, &argument.operand) {
            (RefKind::Ref, RefKind::In, _) => Some((9191, "`ref` means `in` for this parameter; write `in`")),
            (RefKind::None, RefKind::RefReadonly, Operand::Value(value)) if self.is_variable(value) => {
                Some((9192, "pass this argument with `ref` or `in`"))
            }
            (RefKind::None, RefKind::RefReadonly, _) => Some((9193, "a `ref readonly` parameter expects a variable")),
            _ => None,
        };
        if let Some((number, message)) = warning {
            self.report(Diagnostic::warning(number, argument.span, message));
        }
        self.convert(argument.operand, ty)
    }

    /// Argument 0 of an extension member, whose modifier is never written.
    pub(crate) fn extension_receiver_argument(&mut self, receiver: Expr, ty: TypeId, ref_kind: RefKind) -> Argument {
        let receiver = if ref_kind == RefKind::Ref { self.check_assignable(receiver, Use::Ref) } else { receiver };
        Argument { value: self.convert(receiver.into(), ty), parameter: 0, ref_kind }
    }

    fn default_argument(&mut self, param: &Param, ty: TypeId, span: Span) -> Expr {
        match self.default_value(param).or_else(|| self.attributed_default(param)) {
            Some(DefaultValue::Constant(Constant::Null, _) | DefaultValue::Zero) | None => self.default_of(ty, span),
            Some(DefaultValue::Constant(value, of)) => self.convert(Expr::literal(value, of, span).into(), ty),
            Some(DefaultValue::Error) => Expr { ty, ..error_expr(span, Vec::new()) },
        }
    }

    /// What `DefaultParameterValue` gives an `[Optional]` parameter.
    fn attributed_default(&self, param: &Param) -> Option<DefaultValue> {
        let attribute = Attribute::find(&param.attributes, "DefaultParameterValue")?;
        match crate::attribute_value(self.symbols, attribute)?.arguments.first()? {
            AttributeArgument::Constant(value, ty) => Some(DefaultValue::Constant(value.clone(), *ty)),
            _ => None,
        }
    }

    /// §22.5.6. `texts` has the place of the argument for each parameter that has one.
    fn caller_information(&self, param: &Param, params: &[Param], texts: &[(usize, Span)], call: Span) -> Option<Expr> {
        let has = |name| Attribute::find(&param.attributes, name);
        let string = |text: &str| Expr::literal(Constant::string(text), TypeId::STRING, call);
        let place = || {
            let file = self.symbols.sources.get(call.file)?;
            let (line, path) = self.tree.directives.mapped_line(file.position(call.start).line);
            Some((line, path.unwrap_or(&file.path)))
        };
        if param.attributes.is_empty() {
            None
        } else if has("CallerLineNumber").is_some() {
            Some(int_literal(place()?.0 as i32, call))
        } else if has("CallerFilePath").is_some() {
            Some(string(place()?.1))
        } else if has("CallerMemberName").is_some() {
            Some(string(self.caller_member_name(call)?.as_str()))
        } else {
            let name = attribute_constant(self.symbols, has("CallerArgumentExpression")?, 0)?.as_text()?;
            let (_, span) = texts.iter().find(|&&(position, _)| params[position].name.as_str() == name)?;
            Some(string(self.text(*span)))
        }
    }

    /// The arguments that `InterpolatedStringHandlerArgument` names. Everything evaluated so far moves into `steps`,
    /// so that the handler and the call see the same values.
    fn handler_context(
        &mut self,
        form: &Form,
        param: &Param,
        qualifier: &mut Qualifier,
        arguments: &mut [Argument],
        steps: &mut Vec<Step>,
        span: Span,
    ) -> Vec<CallArgument> {
        let symbols = self.symbols;
        let Some(attribute) = Attribute::find(&param.attributes, "InterpolatedStringHandlerArgument") else {
            return Vec::new();
        };
        if matches!(qualifier, Qualifier::Implicit) && !symbols[form.method.def].is_static() && self.has_this() {
            *qualifier = Qualifier::Value(Expr::new(whet_bound::ExprKind::This, self.containing_type(), span));
        }
        if let Qualifier::Value(receiver) | Qualifier::TypeOrValue(receiver) = qualifier {
            *receiver = self.capture(receiver.clone(), Capture::Receiver, steps);
        }
        for argument in arguments.iter_mut() {
            let is_reference = argument.ref_kind != RefKind::None && self.is_variable(&argument.value);
            let how = if is_reference { Capture::Reference } else { Capture::Value };
            argument.value = self.capture(argument.value.clone(), how, steps);
        }
        let names = (0..).map_while(|index| attribute_constant(symbols, attribute, index)?.as_text());
        let context = names.map(|name| {
            let params = &form.candidate.params;
            let named = arguments.iter().find(|argument| params[argument.parameter as usize].name.as_str() == name);
            match (named, &*qualifier) {
                (Some(argument), _) => {
                    let ref_kind =
                        if argument.ref_kind == RefKind::RefReadonly { RefKind::In } else { argument.ref_kind };
                    CallArgument { ref_kind, ..CallArgument::new(argument.value.clone()) }
                }
                (None, Qualifier::Value(it) | Qualifier::TypeOrValue(it) | Qualifier::Base(it)) if name.is_empty() => {
                    CallArgument::new(it.clone())
                }
                (None, _) => {
                    let message =
                        format!("this string's handler needs the argument `{name}`, which must come before it");
                    CallArgument::new(self.fail(Diagnostic::error(8950, span, message)))
                }
            }
        });
        context.collect()
    }
}
